#include "kz-notice.h"

#include <glib/gi18n.h>

#include "kz-compat.h"
#include "kz-widgets.h"

#define READING_MS 3500
#define DECIDING_MS 10000

struct _KzNotice {
  GtkBox parent_instance;

  GtkLabel *label;
  GtkFlowBox *buttons;
  GtkWidget *close;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (KzNotice, kz_notice, GTK_TYPE_BOX)

static void
on_timeout (gpointer data)
{
  KZ_NOTICE (data)->timeout = 0;
  kz_notice_dismiss (data);
}

static void
kz_notice_dispose (GObject *object)
{
  g_clear_handle_id (&KZ_NOTICE (object)->timeout, g_source_remove);
  G_OBJECT_CLASS (kz_notice_parent_class)->dispose (object);
}

static void
kz_notice_class_init (KzNoticeClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kz_notice_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "notice");
}

static void
kz_notice_init (KzNotice *self)
{
  g_object_set (self, "visible", FALSE, "spacing", 8, "halign", GTK_ALIGN_CENTER, "valign",
                GTK_ALIGN_CENTER, NULL);
  self->label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "width-chars", 10, "xalign", 0.0, NULL);
  self->buttons =
      g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "valign",
                    GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  self->close =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "tooltip-text",
                    _("Dismiss"), "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
  kz_set_name (self->close, _("Dismiss"));
  gtk_widget_add_css_class (self->close, "flat");
  g_signal_connect_swapped (self->close, "clicked", G_CALLBACK (kz_notice_dismiss), self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->label));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->buttons));
  gtk_box_append (GTK_BOX (self), self->close);
}

void
kz_notice_show (KzNotice *self, KzNoticeKind kind, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);

  kz_notice_dismiss (self);
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (self->buttons)));)
    gtk_flow_box_remove (self->buttons, child);
  gtk_widget_set_visible (GTK_WIDGET (self->buttons), FALSE);
  gtk_label_set_text (self->label, text);
  gtk_widget_set_visible (self->close, kind == KZ_NOTICE_PROBLEM);
  kz_set_class (self, "problem", kind == KZ_NOTICE_PROBLEM);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  kz_announce (GTK_WIDGET (self), text);
  if (kind == KZ_NOTICE_BRIEF)
    self->timeout = g_timeout_add_once (READING_MS, on_timeout, self);
}

/* Adds a button to what is shown now. */
void
kz_notice_add_button (KzNotice *self, const char *label, const char *action)
{
  GtkWidget *button = kz_button_new (label, NULL, action);
  GtkWidget *child = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_flow_box_append (self->buttons, child);
  gtk_flow_box_set_max_children_per_line (
      self->buttons, gtk_flow_box_child_get_index (GTK_FLOW_BOX_CHILD (child)) + 1);
  gtk_widget_set_visible (GTK_WIDGET (self->buttons), TRUE);
  if (self->timeout) {
    g_source_remove (self->timeout);
    self->timeout = g_timeout_add_once (DECIDING_MS, on_timeout, self);
  }
}

void
kz_notice_dismiss (KzNotice *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
