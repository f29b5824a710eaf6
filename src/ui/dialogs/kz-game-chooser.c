/* There may be thousands of games, so rows are made as they are seen. */

#include "kz-game-chooser.h"

#include "common/kz-compat.h"
#include "common/kz-widgets.h"
#include "kz-names.h"
#include "kz-signal.h"

struct _KzGameChooser {
  AdwBin parent_instance;

  GtkStringList *places;
  GPtrArray *entries;
};

G_DEFINE_FINAL_TYPE (KzGameChooser, kz_game_chooser, ADW_TYPE_BIN)

static guint chosen_signal;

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
  guint index = gtk_list_item_get_position (item);
  const KzEntry *entry = self->entries->pdata[index];
  GtkWidget *label = gtk_list_item_get_child (item);
  g_autofree char *outcome =
      entry->error ? g_strdup (entry->error->message) : kz_describe_outcome (&entry->record);
  g_autofree char *text = g_strdup_printf (
      "%u. %s%s%s", index + 1, entry->title ? entry->title : "", entry->title ? "\n" : "", outcome);

  gtk_label_set_text (GTK_LABEL (label), text);
  kz_set_name (gtk_widget_get_parent (label), text);
  kz_set_class (label, "dim-label", entry->error != NULL);
}

static void
on_activated (KzGameChooser *self, guint index)
{
  g_signal_emit (self, chosen_signal, 0, self->entries->pdata[index]);
  kz_dialog_close (GTK_WIDGET (self));
}

static void
kz_game_chooser_finalize (GObject *object)
{
  g_ptr_array_unref (KZ_GAME_CHOOSER (object)->entries);
  G_OBJECT_CLASS (kz_game_chooser_parent_class)->finalize (object);
}

static void
kz_game_chooser_class_init (KzGameChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kz_game_chooser_finalize;
  chosen_signal = KZ_SIGNAL_NEW (klass, "chosen", 1, G_TYPE_POINTER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KZ_RESOURCES "/dialogs/kz-game-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, KzGameChooser, places);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
}

static void
kz_game_chooser_init (KzGameChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* `entries` holds KzEntry. */
GtkWidget *
kz_game_chooser_new (GPtrArray *entries)
{
  KzGameChooser *self = g_object_new (KZ_TYPE_GAME_CHOOSER, NULL);
  g_autofree const char **blanks = g_new0 (const char *, entries->len + 1);

  self->entries = g_ptr_array_ref (entries);
  for (guint i = 0; i < entries->len; i++)
    blanks[i] = "";
  gtk_string_list_splice (self->places, 0, 0, blanks);
  return GTK_WIDGET (self);
}
