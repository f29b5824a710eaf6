/* One table both sets the keys and lists them, so that the list stays true. */

#include "kz-shortcuts.h"

#include <glib/gi18n.h>
#include <string.h>

#include "common/kz-compat.h"

typedef struct {
  const char *title;
  const char *action; /* NULL where a widget handles the keys; a heading has no keys either */
  const char *keys[3];
  const char *shown; /* in place of the first of `keys` */
} Shortcut;

static const Shortcut shortcuts[] = {
  { N_ ("Playing") },
  { N_ ("Move over the board"), .shown = "← ↑ ↓ →" },
  { N_ ("Play or open the cell"), NULL, { "Return" } },
  { N_ ("Pick a stone by its number"), .shown = "1 … 64" },
  { N_ ("Pick the next higher stone"), "game.step-stone(1)", { "plus", "KP_Add" } },
  { N_ ("Pick the next lower stone"), "game.step-stone(-1)", { "minus", "KP_Subtract" } },
  { N_ ("Set or remove a flag"), NULL, { "f" } },
  { N_ ("Pause Minesweeper"), "game.pause", { "<Control>p", "Pause" } },
  { N_ ("Undo"), "game.undo", { "<Control>z" } },
  { N_ ("Redo"), "game.redo", { "<Control><Shift>z", "<Control>y" } },
  { N_ ("Hint"), "game.hint", { "<Control>h" } },
  { N_ ("Replay Last Move"), "game.replay", { "<Control>period" } },
  { N_ ("Review"), "game.review", { "<Control>e" } },
  { N_ ("Step through a review"), .shown = "← →" },
  { N_ ("Step along the played line, or the best"), .shown = "Shift+→ Shift+←" },
  { N_ ("New Game"), "game.new-game", { "<Control>n" } },
  { N_ ("Reset"), "game.reset", { "<Control><Shift>n" } },
  { N_ ("Chat AI") },
  { N_ ("Copy Text"), "game.copy", { "<Control>c" } },
  { N_ ("Paste Reply"), "game.paste", { "<Control>v" } },
  { N_ ("Copy with Rules"), "game.copy-with-rules", { "<Control>r" } },
  { N_ ("Copy Correction"), "game.copy-correction", { "<Control>k" } },
  { N_ ("Games") },
  { N_ ("Kazuhasami"), "app.game::kazuhasami", { "<Alt>1" } },
  { N_ ("Reversi"), "app.game::reversi", { "<Alt>2" } },
  { N_ ("Concentration"), "app.game::concentration", { "<Alt>3" } },
  { N_ ("Minesweeper"), "app.game::minesweeper", { "<Alt>4" } },
  { N_ ("Learn to Play"), "win.learn", { "<Alt>5" } },
  { N_ ("Puzzles"), "win.puzzles", { "<Alt>6" } },
  { N_ ("Games"), "win.games", { "<Control>l" } },
  { N_ ("Open Game"), "win.open", { "<Control>o" } },
  { N_ ("Save Game"), "win.save-as", { "<Control>s", "<Control><Shift>s" } },
  { N_ ("Copy Game"), "game.copy-game", { "<Control><Shift>c" } },
  { N_ ("Paste Game"), "game.paste-game", { "<Control><Shift>v" } },
  { N_ ("General") },
  { N_ ("How to Play"), "win.help", { "F1" } },
  { N_ ("Statistics"), "win.statistics", { "<Control>t" } },
  { N_ ("Preferences"), "win.preferences", { "<Control>comma" } },
  { N_ ("Keyboard Shortcuts"), "win.shortcuts", { "<Control>question" } },
  { N_ ("Quit"), "app.quit", { "<Control>q" } },
};

/* Whether a text field, or a dialog, may want the key for itself. */
static gboolean
must_yield (const Shortcut *shortcut)
{
  static const char *const actions[] = {
    "game.step-stone(1)", "game.step-stone(-1)", "game.undo", "game.redo",
    "game.copy",          "game.paste",          NULL
  };

  return g_strv_contains (actions, shortcut->action);
}

void
kz_shortcuts_install (GtkApplication *application)
{
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++) {
    if (shortcuts[i].action && !must_yield (&shortcuts[i]))
      gtk_application_set_accels_for_action (application, shortcuts[i].action, shortcuts[i].keys);
  }
  /* An open menu keeps every key from the window. */
  gtk_widget_class_add_binding_action (g_type_class_ref (GTK_TYPE_POPOVER), GDK_KEY_q,
                                       GDK_CONTROL_MASK, "app.quit", NULL);
  gtk_application_set_accels_for_action (application, "window.close",
                                         (const char *[]){ "<Control>w", NULL });
}

static gboolean
has_selection (GtkWidget *widget)
{
  return GTK_IS_TEXT_VIEW (widget)
             ? gtk_text_buffer_get_has_selection (gtk_text_view_get_buffer (GTK_TEXT_VIEW (widget)))
             : GTK_IS_LABEL (widget) &&
                   gtk_label_get_selection_bounds (GTK_LABEL (widget), NULL, NULL);
}

static gboolean
activate_unless_typing (GtkWidget *window, GVariant *unused, gpointer detailed_name)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_action_parse_detailed_name (detailed_name, &name, &target, NULL);
  if (focus && (GTK_IS_EDITABLE (focus) || kz_is_in_dialog (focus) ||
                (has_selection (focus) && g_str_equal (name, "game.copy"))))
    return FALSE;
  return gtk_widget_activate_action_variant (window, name, target);
}

static void
add_keys (GtkEventController *controller, const char *action, const char *const *keys)
{
  for (; *keys; keys++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new (
            gtk_shortcut_trigger_parse_string (*keys),
            gtk_callback_action_new (activate_unless_typing, g_strdup (action), g_free)));
}

/* The keys that are the game's only while nobody types. */
void
kz_shortcuts_add_to_window (GtkWidget *window)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++) {
    if (shortcuts[i].action && must_yield (&shortcuts[i]))
      add_keys (controller, shortcuts[i].action, shortcuts[i].keys);
  }
  for (int digit = 0; digit <= 9; digit++) {
    g_autofree char *action = g_strdup_printf ("game.type-digit(%d)", digit);
    g_autofree char *keypad = g_strdup_printf ("KP_%d", digit);

    add_keys (controller, action, (const char *[]){ keypad + strlen ("KP_"), keypad, NULL });
  }
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (window, controller);
}

static GtkWidget *
new_row (const Shortcut *shortcut)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (shortcut->title), NULL);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", shortcut->shown, "valign", GTK_ALIGN_CENTER, NULL);
  GdkModifierType modifiers;
  guint key;

  if (!shortcut->shown && gtk_accelerator_parse (shortcut->keys[0], &key, &modifiers)) {
    g_autofree char *text = gtk_accelerator_get_label (key, modifiers);

    gtk_label_set_text (GTK_LABEL (label), text);
  }
  gtk_widget_add_css_class (label, "keys");
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), label);
  return row;
}

GtkWidget *
kz_shortcuts_view_new (void)
{
  GtkWidget *page = adw_preferences_page_new ();
  AdwPreferencesGroup *group = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++) {
    if (shortcuts[i].keys[0] || shortcuts[i].shown) {
      adw_preferences_group_add (group, new_row (&shortcuts[i]));
    } else {
      group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (shortcuts[i].title), NULL);
      adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);
    }
  }
  return page;
}
