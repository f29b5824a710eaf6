#include "kz-message-view.h"

#include <glib/gi18n.h>

#include "kz-assist-chooser.h"

struct _KzMessageView {
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkTextView *view;
  GtkWidget *options;
  GtkLabel *summary;
  KzAssistChooser *white;
  KzAssistChooser *black;
  GtkWidget *auto_copy;

  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (KzMessageView, kz_message_view, ADW_TYPE_BIN)

static void
update_text (KzMessageView *self, GParamSpec *pspec, KzRelay *relay)
{
  g_autofree char *text = kz_relay_dup_message (relay);

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->view), text, -1);
  /* Else, within a frame, the view would measure its text while it is painted, and move the scroll
   * bar then. */
  gtk_widget_queue_resize (GTK_WIDGET (self->view));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

/* The button names the most help that any chat AI gets. */
static void
update_summary (KzMessageView *self)
{
  const char *const names[] = { _ ("No Help"), _ ("Help: Facts"), _ ("Engine Helps") };
  KzAssistChooser *const choosers[] = { self->white, self->black };
  int most = -1;

  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
    if (gtk_widget_get_visible (GTK_WIDGET (choosers[color])))
      most = MAX (most, g_settings_get_enum (self->settings, kz_assist_key (color)));
  }
  gtk_widget_set_visible (self->options, most >= 0);
  gtk_label_set_text (self->summary, names[MAX (most, 0)]);
}

static void
kz_message_view_dispose (GObject *object)
{
  g_clear_object (&KZ_MESSAGE_VIEW (object)->settings);
  G_OBJECT_CLASS (kz_message_view_parent_class)->dispose (object);
}

static void
kz_message_view_class_init (KzMessageViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kz_message_view_dispose;
  g_type_ensure (KZ_TYPE_ASSIST_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KZ_RESOURCES "/play/kz-message-view.ui");
  gtk_widget_class_bind_template_child (widget_class, KzMessageView, scroller);
  gtk_widget_class_bind_template_child (widget_class, KzMessageView, view);
  gtk_widget_class_bind_template_child (widget_class, KzMessageView, options);
  gtk_widget_class_bind_template_child (widget_class, KzMessageView, summary);
  gtk_widget_class_bind_template_child (widget_class, KzMessageView, white);
  gtk_widget_class_bind_template_child (widget_class, KzMessageView, black);
  gtk_widget_class_bind_template_child (widget_class, KzMessageView, auto_copy);
}

static void
kz_message_view_init (KzMessageView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
kz_message_view_bind (KzMessageView *self, KzRelay *relay, GSettings *settings)
{
  self->settings = g_object_ref (settings);
  kz_assist_chooser_bind (self->white, settings, KZ_WHITE);
  kz_assist_chooser_bind (self->black, settings, KZ_BLACK);
  g_settings_bind (settings, "auto-copy", self->auto_copy, "active", G_SETTINGS_BIND_DEFAULT);
  g_object_bind_property (relay, "white-chats", self->white, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (relay, "black-chats", self->black, "visible", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (self->white, "notify::visible", G_CALLBACK (update_summary), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->black, "notify::visible", G_CALLBACK (update_summary), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed", G_CALLBACK (update_summary), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (relay, "notify::message", G_CALLBACK (update_text), self,
                           G_CONNECT_SWAPPED);
  update_summary (self);
  update_text (self, NULL, relay);
}
