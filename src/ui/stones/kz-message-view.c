#include "kz-message-view.h"

struct _KzMessageView {
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkTextView *view;
};

G_DEFINE_FINAL_TYPE (KzMessageView, kz_message_view, ADW_TYPE_BIN)

static void
set_text (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KzMessageView *self = KZ_MESSAGE_VIEW (object);

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->view), g_value_get_string (value), -1);
  /* Else, within a frame, the view would measure its text while it is painted, and move the scroll
   * bar then. */
  gtk_widget_queue_resize (GTK_WIDGET (self->view));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
kz_message_view_class_init (KzMessageViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = set_text;
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1,
                                   g_param_spec_string ("text", NULL, NULL, "", G_PARAM_WRITABLE));
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KZ_RESOURCES "/stones/kz-message-view.ui");
  gtk_widget_class_bind_template_child (widget_class, KzMessageView, scroller);
  gtk_widget_class_bind_template_child (widget_class, KzMessageView, view);
}

static void
kz_message_view_init (KzMessageView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
kz_message_view_bind (KzMessageView *self, KzRelay *relay, GSettings *settings)
{
  g_object_bind_property (relay, "message", self, "text", G_BINDING_SYNC_CREATE);
}
