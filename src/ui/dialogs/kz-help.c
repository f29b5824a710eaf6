/* Lays out the topics of How to Play. */

#include "kz-help.h"

#include <glib/gi18n.h>

#include "kz-help-picture.h"

#define KZ_TYPE_HELP_SECTION (kz_help_section_get_type ())
G_DECLARE_FINAL_TYPE (KzHelpSection, kz_help_section, KZ, HELP_SECTION, GtkBox)

struct _KzHelpSection {
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkLabel *text;
  GtkDrawingArea *picture;
  GtkLabel *caption;
};

G_DEFINE_FINAL_TYPE (KzHelpSection, kz_help_section, GTK_TYPE_BOX)

static void
kz_help_section_class_init (KzHelpSectionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KZ_RESOURCES "/dialogs/kz-help-section.ui");
  gtk_widget_class_bind_template_child (widget_class, KzHelpSection, heading);
  gtk_widget_class_bind_template_child (widget_class, KzHelpSection, text);
  gtk_widget_class_bind_template_child (widget_class, KzHelpSection, picture);
  gtk_widget_class_bind_template_child (widget_class, KzHelpSection, caption);
}

static void
kz_help_section_init (KzHelpSection *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
new_section (const KzHelpTopic *topic)
{
  KzHelpSection *self = g_object_new (KZ_TYPE_HELP_SECTION, NULL);
  g_autofree char *caption =
      topic->diagram.rules ? kz_help_picture_show (self->picture, &topic->diagram) : NULL;

  gtk_label_set_text (self->heading, _ (topic->heading));
  gtk_label_set_text (self->text, _ (topic->text));
  g_object_set (self->caption, "label", caption ? caption : "", "visible", caption != NULL, NULL);
  return GTK_WIDGET (self);
}

GtkWidget *
kz_help_new (const KzHelpTopic *topics)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  gtk_widget_add_css_class (column, "help");
  for (const KzHelpTopic *topic = topics; topic->heading; topic++)
    gtk_box_append (GTK_BOX (column), new_section (topic));
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", column, "hscrollbar-policy",
                       GTK_POLICY_NEVER, NULL);
}
