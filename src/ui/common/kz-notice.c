#include "kz-notice.h"

#include <glib/gi18n.h>
#include <string.h>

#include "kz-compat.h"
#include "kz-widgets.h"

#define READING_MS 3500
#define DECIDING_MS 10000

struct _KzNotice {
  GtkBox parent_instance;

  GtkLabel *label;
  GtkWidget *buttons;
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
  g_object_set (self, "visible", FALSE, "vexpand", FALSE, "spacing", 2, "halign", GTK_ALIGN_CENTER,
                "valign", GTK_ALIGN_CENTER, NULL);
  self->label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "xalign", 0.0, "vexpand", TRUE, NULL);
  self->buttons = g_object_new (GTK_TYPE_BOX, "spacing", 4, "halign", GTK_ALIGN_END, "valign",
                                GTK_ALIGN_CENTER, NULL);
  self->close =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "tooltip-text",
                    _ ("Dismiss"), "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
  kz_set_name (self->close, _ ("Dismiss"));
  gtk_widget_add_css_class (self->close, "flat");
  g_signal_connect_swapped (self->close, "clicked", G_CALLBACK (kz_notice_dismiss), self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->label));
  gtk_box_append (GTK_BOX (self->buttons), self->close);
  gtk_box_append (GTK_BOX (self), self->buttons);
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
  for (GtkWidget *button; (button = gtk_widget_get_prev_sibling (self->close));)
    gtk_box_remove (GTK_BOX (self->buttons), button);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_HORIZONTAL);
  gtk_label_set_text (self->label, text);
  gtk_widget_set_visible (self->close, kind == KZ_NOTICE_LASTING || kind == KZ_NOTICE_PROBLEM);
  kz_set_class (self, "problem", kind >= KZ_NOTICE_PROBLEM);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  kz_announce (GTK_WIDGET (self), text);
  if (kind == KZ_NOTICE_BRIEF)
    self->timeout = g_timeout_add_once (READING_MS, on_timeout, self);
}

/* Adds a button to what is shown now. */
void
kz_notice_add_button (KzNotice *self, const char *label, const char *action)
{
  GtkWidget *button = gtk_button_new_with_label (label);
  int room = gtk_widget_get_width (gtk_widget_get_parent (GTK_WIDGET (self)));
  int for_buttons, for_all;

  /* Where room is short, a command may lose its end, but a move may not. */
  if (strlen (label) > strlen ("64@7,7"))
    gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                             PANGO_ELLIPSIZE_END);
  kz_set_name (button, label);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_box_insert_child_after (GTK_BOX (self->buttons), button,
                              gtk_widget_get_prev_sibling (self->close));
  gtk_widget_measure (self->buttons, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &for_buttons, NULL,
                      NULL);
  gtk_widget_measure (GTK_WIDGET (self), GTK_ORIENTATION_HORIZONTAL, -1, NULL, &for_all, NULL,
                      NULL);
  if (room > 0 && for_all > room && for_buttons > room / 3)
    gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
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

/* "" while it is hidden. */
const char *
kz_notice_get_text (KzNotice *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self)) ? gtk_label_get_text (self->label) : "";
}
