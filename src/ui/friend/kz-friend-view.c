#include "kz-friend-view.h"

#include <glib/gi18n.h>

#include "common/kz-clipboard.h"
#include "common/kz-widgets.h"
#include "kz-friend-games.h"
#include "kz-friend-text.h"

struct _KzFriendView {
  GtkBox parent_instance;

  KzMatch *match;
  GSettings *settings;

  GtkLabel *state, *check, *problem, *note;
  GtkWidget *name, *invite, *answers, *carry, *anew, *leave;
};

G_DEFINE_FINAL_TYPE (KzFriendView, kz_friend_view, GTK_TYPE_BOX)

static KzPage *
get_page (KzFriendView *self)
{
  return KZ_PAGE (gtk_widget_get_ancestor (GTK_WIDGET (self), KZ_TYPE_PAGE));
}

static KzFriends *
get_friends (KzFriendView *self)
{
  return kz_friend_get_friends (kz_match_find_friend (self->match));
}

static KzFriendship *
get_friendship (KzFriendView *self)
{
  KzFriend *friend = kz_match_find_friend (self->match);

  return friend ? kz_friend_get_friendship (friend) : NULL;
}

/* A press by key takes a moment, in which the game may have become another. */
static gboolean
is_too_late (GtkWidget *button)
{
  return !gtk_widget_is_visible (button);
}

/* Copies `text`, or says why there is none. */
static void
copy (KzFriendView *self, const char *text, const char *confirmation, const GError *error)
{
  if (error)
    kz_notice_show (kz_page_get_notice (get_page (self)), KZ_NOTICE_PROBLEM, "%s", error->message);
  else
    kz_clipboard_copy (get_page (self), text, confirmation);
  gtk_widget_grab_focus (GTK_WIDGET (get_page (self)));
}

static void
on_invite (KzFriendView *self, GtkWidget *button)
{
  g_autofree char *relay = g_settings_get_string (self->settings, "relay");
  g_autofree char *name = g_settings_get_string (self->settings, "player-name"), *link = NULL;
  g_autoptr (KzSavedGame) game = kz_match_save (self->match);
  g_autoptr (GError) error = NULL;
  KzFriendship *friendship = get_friendship (self);

  if (is_too_late (button))
    return;
  if (!friendship)
    friendship = kz_friends_invite (get_friends (self), game, relay, name, &error);
  if (friendship)
    link = kz_invitation_write (&friendship->invitation);
  copy (self, link, _ ("Invitation copied. Send it to your friend."), error);
}

static void
on_carry (KzFriendView *self, GtkWidget *button)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *link = NULL;

  if (is_too_late (button))
    return;
  link = kz_friends_carry_out (get_friends (self), get_friendship (self), &error);
  copy (self, link, _ ("Move copied. Send it to your friend."), error);
}

static void
answer (KzFriendView *self, GtkWidget *button, gboolean consents)
{
  if (is_too_late (button))
    return;
  kz_friendship_answer (get_friendship (self), consents);
  kz_friends_commit (get_friends (self), get_friendship (self));
  gtk_widget_grab_focus (GTK_WIDGET (get_page (self)));
}

static void
on_allow (KzFriendView *self, GtkWidget *button)
{
  answer (self, button, TRUE);
}

static void
on_decline (KzFriendView *self, GtkWidget *button)
{
  answer (self, button, FALSE);
}

static void
on_leave (KzFriendView *self, GtkWidget *button)
{
  if (is_too_late (button))
    return;
  kz_friends_leave (get_friends (self), get_friendship (self));
  gtk_widget_grab_focus (GTK_WIDGET (get_page (self)));
}

static void
on_anew (KzFriendView *self, GtkWidget *button)
{
  g_autoptr (KzSavedGame) game = NULL;

  if (is_too_late (button))
    return;
  game = kz_saved_game_begin (&get_friendship (self)->invitation.opening,
                              kz_match_get_details (self->match)->seats);
  on_leave (self, button);
  kz_match_load (self->match, game, FALSE);
}

static char *
describe_relay (KzFriendView *self, const KzFriendship *friendship)
{
  g_autofree char *typed = g_settings_get_string (self->settings, "relay");
  g_autoptr (GError) error = NULL;
  g_autofree char *relay = kz_relay_address_clean (typed, &error);

  if (!friendship && !relay)
    return g_strdup (error->message);
  return g_strdup_printf (_ ("Moves go through the relay %s, which cannot read them."),
                          friendship ? friendship->invitation.relay : relay);
}

/* Until each side has moved, someone who is not the friend can be sent away. */
static gboolean
is_beginning (const KzFriendship *friendship)
{
  return friendship && kz_friendship_is_joined (friendship) && !friendship->halt &&
         friendship->mine.game == 0 && !kz_friendship_is_over (friendship) &&
         friendship->mine.line.n_moves < friendship->invitation.opening.n_moves + 2;
}

static char *
describe_check (const KzFriendship *friendship)
{
  return g_strdup_printf (_ ("Check: %03d %03d. %s should see the same."), friendship->check / 1000,
                          friendship->check % 1000, kz_friendship_get_name (friendship));
}

static char *
describe_state (KzFriend *friend, const KzFriendship *friendship, gboolean is_low)
{
  KzDelivery delivery;

  /* The status line says the same, and the buttons need the room. */
  if (is_low &&
      !(friendship && (kz_friendship_is_over (friendship) || kz_friendship_is_asked (friendship))))
    return NULL;
  if (kz_friend_can_be_invited (friend))
    return g_strdup (_ ("Invite a Friend"));
  if (!friendship)
    return NULL;
  if (!kz_friendship_is_over (friendship) || friendship->mine.again ||
      kz_friendship_is_offered_rematch (friendship))
    return kz_friendship_describe (friendship);
  /* The ending has the result. */
  delivery = kz_friendship_get_delivery (friendship);
  return delivery == KZ_DELIVERY_SEEN ? NULL : g_strdup (kz_delivery_describe (delivery));
}

/* After any change, while the match has a friend. Returns whether it needs the person. */
gboolean
kz_friend_view_update (KzFriendView *self, gboolean is_low)
{
  KzFriend *friend = kz_match_find_friend (self->match);
  KzFriendship *friendship = kz_friend_get_friendship (friend);
  const char *problem = kz_player_get_problem (KZ_PLAYER (friend));
  gboolean is_new = kz_friend_can_be_invited (friend);
  gboolean is_lost = !friendship && !is_new && kz_match_get_mover (self->match);
  gboolean is_alone = friendship && !kz_friendship_is_joined (friendship);
  gboolean is_host = friendship && friendship->role == KZ_ROLE_HOST;
  gboolean is_asked = friendship && kz_friendship_is_asked (friendship);
  gboolean can_carry = problem && friendship && !friendship->halt && friendship->has_keys;
  g_autofree char *state = describe_state (friend, friendship, is_low);
  g_autofree char *check = is_beginning (friendship) ? describe_check (friendship) : NULL;
  g_autofree char *relay = is_new || is_alone ? describe_relay (self, friendship) : NULL;

  kz_show_text (self->state, state);
  kz_show_text (self->check, check);
  kz_show_text (self->problem, problem);
  kz_show_text (
      self->note,
      can_carry
          ? _ ("Until it works, send your move by any messenger, and paste your friend’s here.")
      : is_lost
          ? _ ("This computer has no link to the friend for this game. To play on here, click their name and choose another player.")
          : relay);
  gtk_widget_set_visible (self->name, is_new);
  gtk_widget_set_visible (self->invite, is_new || (is_alone && is_host));
  gtk_widget_set_visible (self->answers, is_asked);
  gtk_widget_set_visible (self->carry, can_carry);
  gtk_widget_set_visible (self->anew, is_host && check);
  gtk_widget_set_visible (self->leave, is_alone || (friendship && friendship->halt));
  gtk_widget_set_visible (GTK_WIDGET (self), state || check || relay || problem || is_lost);
  return is_new || is_alone || is_asked || is_lost ||
         (problem && (friendship->halt || kz_friendship_get_mail (friendship) == KZ_MAIL_NEWS));
}

static void
kz_friend_view_dispose (GObject *object)
{
  g_clear_object (&KZ_FRIEND_VIEW (object)->match);
  g_clear_object (&KZ_FRIEND_VIEW (object)->settings);
  G_OBJECT_CLASS (kz_friend_view_parent_class)->dispose (object);
}

static void
kz_friend_view_class_init (KzFriendViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kz_friend_view_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KZ_RESOURCES "/friend/kz-friend-view.ui");
  gtk_widget_class_bind_template_child (widget_class, KzFriendView, state);
  gtk_widget_class_bind_template_child (widget_class, KzFriendView, check);
  gtk_widget_class_bind_template_child (widget_class, KzFriendView, problem);
  gtk_widget_class_bind_template_child (widget_class, KzFriendView, note);
  gtk_widget_class_bind_template_child (widget_class, KzFriendView, name);
  gtk_widget_class_bind_template_child (widget_class, KzFriendView, invite);
  gtk_widget_class_bind_template_child (widget_class, KzFriendView, answers);
  gtk_widget_class_bind_template_child (widget_class, KzFriendView, carry);
  gtk_widget_class_bind_template_child (widget_class, KzFriendView, anew);
  gtk_widget_class_bind_template_child (widget_class, KzFriendView, leave);
  gtk_widget_class_bind_template_callback (widget_class, on_invite);
  gtk_widget_class_bind_template_callback (widget_class, on_carry);
  gtk_widget_class_bind_template_callback (widget_class, on_allow);
  gtk_widget_class_bind_template_callback (widget_class, on_decline);
  gtk_widget_class_bind_template_callback (widget_class, on_anew);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
}

static void
kz_friend_view_init (KzFriendView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (GTK_ENTRY (self->name), KZ_MAX_FRIEND_NAME_CHARS);
}

GtkWidget *
kz_friend_view_new (KzMatch *match, GSettings *settings)
{
  KzFriendView *self = g_object_new (KZ_TYPE_FRIEND_VIEW, NULL);

  self->match = g_object_ref (match);
  self->settings = g_object_ref (settings);
  g_settings_bind (settings, "player-name", self->name, "text", G_SETTINGS_BIND_DEFAULT);
  return GTK_WIDGET (self);
}
