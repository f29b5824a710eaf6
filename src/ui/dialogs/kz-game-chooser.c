/* Offers the games of a file that holds several. There may be thousands, so rows are made as they
 * are seen. */

#include "kz-game-chooser.h"

#include <glib/gi18n.h>

#include "common/kz-compat.h"
#include "common/kz-names.h"
#include "common/kz-widgets.h"

typedef struct {
  GtkWidget *parent;
  GPtrArray *entries;
  KzEntryFunc chosen;
} Choice;

static void
choice_free (gpointer data, GClosure *closure)
{
  g_ptr_array_unref (((Choice *) data)->entries);
  g_free (data);
}

static void
set_up_row (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE,
                                               "wrap-mode", PANGO_WRAP_WORD_CHAR, "margin-top", 6,
                                               "margin-bottom", 6, NULL));
}

static char *
describe (const KzEntry *entry)
{
  KzPosition end;

  if (entry->error)
    return g_strdup (entry->error->message);
  end = kz_record_position (&entry->record, entry->record.n_moves);
  if (kz_rules_is_over (entry->record.rules, &end))
    return kz_describe_final_position (&end);
  return g_strdup_printf (
      ngettext ("Unfinished, after %d move", "Unfinished, after %d moves", entry->record.n_moves),
      entry->record.n_moves);
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *item, Choice *choice)
{
  guint index = gtk_list_item_get_position (item);
  const KzEntry *entry = choice->entries->pdata[index];
  GtkWidget *label = gtk_list_item_get_child (item);
  g_autofree char *outcome = describe (entry);
  g_autofree char *text = g_strdup_printf (
      "%u. %s%s%s", index + 1, entry->title ? entry->title : "", entry->title ? "\n" : "", outcome);

  gtk_label_set_text (GTK_LABEL (label), text);
  kz_set_name (gtk_widget_get_parent (label), text);
  kz_set_class (label, "dim-label", entry->error != NULL);
}

static void
on_activated (GtkWidget *list, guint index, Choice *choice)
{
  choice->chosen (choice->parent, choice->entries->pdata[index]);
  kz_dialog_close (list);
}

/* `entries` holds KzEntry. */
void
kz_game_chooser_present (GtkWidget *parent, GPtrArray *entries, KzEntryFunc chosen)
{
  Choice *choice = g_new (Choice, 1);
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkStringList *places = gtk_string_list_new (NULL);
  GtkWidget *list;

  *choice = (Choice){ parent, g_ptr_array_ref (entries), chosen };
  for (guint i = 0; i < entries->len; i++)
    gtk_string_list_append (places, "");
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_row), NULL);
  g_signal_connect_data (factory, "bind", G_CALLBACK (bind_row), choice, choice_free, 0);
  list = gtk_list_view_new (GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (places))),
                            factory);
  gtk_list_view_set_single_click_activate (GTK_LIST_VIEW (list), TRUE);
  gtk_widget_add_css_class (list, "navigation-sidebar");
  kz_set_name (list, _ ("Games"));
  g_signal_connect (list, "activate", G_CALLBACK (on_activated), choice);
  kz_dialog_present (kz_dialog_new (_ ("Choose a Game"),
                                    g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list,
                                                  "hscrollbar-policy", GTK_POLICY_NEVER, NULL),
                                    460, 520),
                     parent);
}
