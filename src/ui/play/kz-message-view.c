#include "kz-message-view.h"

#include "kz-signal.h"

struct _KzMessageView {
  GtkBox parent_instance;

  GtkScrolledWindow *scroller;
  GtkTextView *view;
};

G_DEFINE_FINAL_TYPE (KzMessageView, kz_message_view, GTK_TYPE_BOX)

static void
update_text (KzMessageView *self, GParamSpec *pspec, KzTurnMessage *message)
{
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->view),
                            kz_turn_message_get_text (message), -1);
  /* Else, within a frame, the view would measure its text while it is painted, and move the scroll
   * bar then. */
  gtk_widget_queue_resize (GTK_WIDGET (self->view));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
stop_scrolling (GtkAdjustment *place)
{
  gtk_adjustment_set_value (place, gtk_adjustment_get_value (place));
}

/* GTK stumbles over a text view that is hidden while it scrolls. */
static void
kz_message_view_unmap (GtkWidget *widget)
{
  stop_scrolling (gtk_scrolled_window_get_hadjustment (KZ_MESSAGE_VIEW (widget)->scroller));
  stop_scrolling (gtk_scrolled_window_get_vadjustment (KZ_MESSAGE_VIEW (widget)->scroller));
  GTK_WIDGET_CLASS (kz_message_view_parent_class)->unmap (widget);
}

static void
kz_message_view_class_init (KzMessageViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unmap = kz_message_view_unmap;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KZ_RESOURCES "/play/kz-message-view.ui");
  gtk_widget_class_bind_template_child (widget_class, KzMessageView, scroller);
  gtk_widget_class_bind_template_child (widget_class, KzMessageView, view);
}

static void
kz_message_view_init (KzMessageView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
kz_message_view_bind (KzMessageView *self, KzTurnMessage *message)
{
  kz_listen (message, "notify::text", update_text, self);
  update_text (self, NULL, message);
}
