/* There may be thousands of games, so rows are made as they are seen, and a search goes on between
 * frames. */

#include "kz-game-chooser.h"

#include <string.h>

#include "common/kz-compat.h"
#include "common/kz-widgets.h"
#include "kz-names.h"
#include "kz-signal.h"
#include "kz-text.h"

struct _KzGameChooser {
  AdwBin parent_instance;

  GtkEditable *search;
  GtkWidget *nothing;
  GtkStringList *numbers; /* of the games, from 1 */
  GtkFilterListModel *found;

  GPtrArray *entries;
  GStrv terms;
};

G_DEFINE_FINAL_TYPE (KzGameChooser, kz_game_chooser, ADW_TYPE_BIN)

static guint chosen_signal;

static const KzEntry *
get_entry (KzGameChooser *self, GtkStringObject *number)
{
  return self->entries
      ->pdata[g_ascii_strtoull (gtk_string_object_get_string (number), NULL, 10) - 1];
}

/* Without case, width or accents, so that "rene" finds René. */
static char *
fold (const char *text)
{
  g_autofree char *decomposed = g_utf8_normalize (text, -1, G_NORMALIZE_ALL);
  g_autofree char *plain = kz_text_to_plain (decomposed);

  return g_utf8_casefold (plain, -1);
}

static gboolean
opens_with (const KzEntry *entry, const char *moves)
{
  const KzRecord *record = &entry->record;

  for (int i = 0; !entry->error && i < record->n_moves; i++) {
    KzMoveText move = record->rules->format (record->moves[i]);

    if (g_str_has_prefix (move.text, moves))
      return TRUE;
    if (!g_str_has_prefix (moves, move.text))
      break;
    moves += strlen (move.text);
  }
  return FALSE;
}

static gboolean
matches (gpointer number, gpointer data)
{
  KzGameChooser *self = data;
  const KzEntry *entry = get_entry (self, number);
  g_autofree char *title = fold (entry->title ? entry->title : "");
  g_autoptr (GString) moves = g_string_new (NULL);

  for (char **term = self->terms; *term; term++) {
    if (!strstr (title, *term) && !g_str_equal (*term, gtk_string_object_get_string (number)))
      g_string_append (moves, *term);
  }
  return moves->len == 0 || opens_with (entry, moves->str);
}

static void
on_search_changed (KzGameChooser *self)
{
  g_autofree char *text = fold (gtk_editable_get_text (self->search));
  g_autoptr (GtkCustomFilter) filter = *text ? gtk_custom_filter_new (matches, self, NULL) : NULL;

  g_strfreev (self->terms);
  self->terms = g_strsplit (text, " ", -1);
  gtk_filter_list_model_set_filter (self->found, GTK_FILTER (filter));
}

static void
update_nothing (KzGameChooser *self)
{
  gtk_widget_set_visible (self->nothing,
                          g_list_model_get_n_items (G_LIST_MODEL (self->found)) == 0 &&
                              gtk_filter_list_model_get_pending (self->found) == 0);
}

static void
set_up_row (KzGameChooser *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE,
                                               "wrap-mode", PANGO_WRAP_WORD_CHAR, "margin-top", 6,
                                               "margin-bottom", 6, NULL));
}

static void
bind_row (KzGameChooser *self, GtkListItem *item)
{
  GtkStringObject *number = gtk_list_item_get_item (item);
  const KzEntry *entry = get_entry (self, number);
  GtkWidget *label = gtk_list_item_get_child (item);
  g_autofree char *outcome =
      entry->error ? g_strdup (entry->error->message)
                   : kz_describe_line (&(KzGameTree){ entry->record }, &entry->record);
  g_autofree char *text =
      g_strdup_printf ("%s. %s%s%s", gtk_string_object_get_string (number),
                       entry->title ? entry->title : "", entry->title ? "\n" : "", outcome);

  gtk_label_set_text (GTK_LABEL (label), text);
  kz_set_name (gtk_widget_get_parent (label), text);
  kz_set_class (label, "dim-label", entry->error != NULL);
}

static void
on_activated (KzGameChooser *self, guint index)
{
  g_autoptr (GtkStringObject) number = g_list_model_get_item (G_LIST_MODEL (self->found), index);

  if (!number)
    return;
  g_signal_emit (self, chosen_signal, 0, get_entry (self, number));
  kz_dialog_close (GTK_WIDGET (self));
}

/* Enter may come before the search has begun. */
static void
open_first (KzGameChooser *self)
{
  gtk_filter_list_model_set_incremental (self->found, FALSE);
  on_search_changed (self);
  gtk_filter_list_model_set_incremental (self->found, TRUE);
  on_activated (self, 0);
}

/* A search that is under way must not outlive its chooser. */
static void
kz_game_chooser_dispose (GObject *object)
{
  KzGameChooser *self = KZ_GAME_CHOOSER (object);

  if (self->found) {
    g_signal_handlers_disconnect_by_data (self->found, self);
    gtk_filter_list_model_set_model (g_steal_pointer (&self->found), NULL);
  }
  G_OBJECT_CLASS (kz_game_chooser_parent_class)->dispose (object);
}

static void
kz_game_chooser_finalize (GObject *object)
{
  g_ptr_array_unref (KZ_GAME_CHOOSER (object)->entries);
  g_strfreev (KZ_GAME_CHOOSER (object)->terms);
  G_OBJECT_CLASS (kz_game_chooser_parent_class)->finalize (object);
}

static void
kz_game_chooser_class_init (KzGameChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kz_game_chooser_dispose;
  G_OBJECT_CLASS (klass)->finalize = kz_game_chooser_finalize;
  chosen_signal = KZ_SIGNAL_NEW (klass, "chosen", 1, G_TYPE_POINTER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KZ_RESOURCES "/library/kz-game-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, KzGameChooser, search);
  gtk_widget_class_bind_template_child (widget_class, KzGameChooser, nothing);
  gtk_widget_class_bind_template_child (widget_class, KzGameChooser, numbers);
  gtk_widget_class_bind_template_child (widget_class, KzGameChooser, found);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, open_first);
  gtk_widget_class_bind_template_callback (widget_class, update_nothing);
  gtk_widget_class_bind_template_callback (widget_class, kz_dialog_close);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
}

static void
kz_game_chooser_init (KzGameChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_filter_list_model_set_incremental (self->found, TRUE);
  gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (self->search), GTK_WIDGET (self));
}

/* `entries` holds KzEntry. */
GtkWidget *
kz_game_chooser_new (GPtrArray *entries)
{
  KzGameChooser *self = g_object_new (KZ_TYPE_GAME_CHOOSER, NULL);
  g_auto (GStrv) numbers = g_new0 (char *, entries->len + 1);

  self->entries = g_ptr_array_ref (entries);
  for (guint i = 0; i < entries->len; i++)
    numbers[i] = g_strdup_printf ("%u", i + 1);
  gtk_string_list_splice (self->numbers, 0, 0, (const char *const *) numbers);
  return GTK_WIDGET (self);
}
