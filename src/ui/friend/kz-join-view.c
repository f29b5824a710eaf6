#include "kz-join-view.h"

#include <glib/gi18n.h>

#include "common/kz-compat.h"
#include "common/kz-widgets.h"
#include "kz-friend-text.h"
#include "kz-names.h"
#include "kz-signal.h"

struct _KzJoinView {
  GtkBox parent_instance;

  KzFriends *friends;
  KzInvitation invitation;

  GtkLabel *game, *color, *relay, *problem;
  GtkEntry *name;
};

G_DEFINE_FINAL_TYPE (KzJoinView, kz_join_view, GTK_TYPE_BOX)

static void
on_join (KzJoinView *self)
{
  g_autoptr (GError) error = NULL;
  /* The same link may have been opened twice. */
  KzFriendship *friendship = kz_friends_find_invited (self->friends, &self->invitation);

  if (!friendship)
    friendship = kz_friends_join (self->friends, &self->invitation,
                                  gtk_editable_get_text (GTK_EDITABLE (self->name)), &error);
  if (!friendship) {
    kz_show_text (self->problem, error->message);
    return;
  }
  g_signal_emit_by_name (self, "joined", friendship);
  kz_dialog_close (GTK_WIDGET (self));
}

static void
kz_join_view_dispose (GObject *object)
{
  g_clear_object (&KZ_JOIN_VIEW (object)->friends);
  G_OBJECT_CLASS (kz_join_view_parent_class)->dispose (object);
}

static void
kz_join_view_class_init (KzJoinViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kz_join_view_dispose;
  KZ_SIGNAL_NEW (klass, "joined", 1, G_TYPE_POINTER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KZ_RESOURCES "/friend/kz-join-view.ui");
  gtk_widget_class_bind_template_child (widget_class, KzJoinView, game);
  gtk_widget_class_bind_template_child (widget_class, KzJoinView, color);
  gtk_widget_class_bind_template_child (widget_class, KzJoinView, relay);
  gtk_widget_class_bind_template_child (widget_class, KzJoinView, problem);
  gtk_widget_class_bind_template_child (widget_class, KzJoinView, name);
  gtk_widget_class_bind_template_callback (widget_class, on_join);
}

static void
kz_join_view_init (KzJoinView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (self->name, KZ_MAX_FRIEND_NAME_CHARS);
}

GtkWidget *
kz_join_view_new (KzFriends *friends, const KzInvitation *invitation, GSettings *settings)
{
  KzJoinView *self = g_object_new (KZ_TYPE_JOIN_VIEW, NULL);
  g_autofree char *game = kz_invitation_describe (invitation);
  g_autofree char *color =
      g_strdup_printf (_ ("You play %s."), kz_color_name (kz_opponent (invitation->host)));
  g_autofree char *relay = g_strdup_printf (
      _ ("Moves go through the relay %s, which cannot read them."), invitation->relay);

  self->friends = g_object_ref (friends);
  self->invitation = *invitation;
  gtk_label_set_text (self->game, game);
  gtk_label_set_text (self->color, color);
  gtk_label_set_text (self->relay, relay);
  g_settings_bind (settings, "player-name", self->name, "text", G_SETTINGS_BIND_DEFAULT);
  return GTK_WIDGET (self);
}
