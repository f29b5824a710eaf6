#include "kz-friend-window.h"

#include <glib/gi18n.h>

#include "common/kz-clipboard.h"
#include "common/kz-compat.h"
#include "kz-friend-text.h"
#include "kz-join-view.h"
#include "kz-reader.h"
#include "kz-signal.h"
#include "play/kz-stone-page.h"

#define DATA_KEY "kz-friend-window"

/* The window owns this. */
typedef struct {
  GtkWindow *window;
  KzSessions *sessions;
  KzFriends *friends;
  KzFriendWindowFuncs funcs;
} Part;

static Part *
part_of (gpointer window)
{
  return g_object_get_data (window, DATA_KEY);
}

static KzNotice *
get_notice (Part *self)
{
  return kz_page_get_notice (self->funcs.get_page (self->window));
}

/* The id of the game in view, or an empty one. */
static const char *
get_shown_id (Part *self)
{
  KzPage *page = self->funcs.get_page (self->window);

  if (!KZ_IS_STONE_PAGE (page))
    return "";
  return kz_match_get_details (
             kz_session_get_match (kz_stone_page_get_session (KZ_STONE_PAGE (page))))
      ->id;
}

static void
withdraw_notification (GtkWindow *window)
{
  Part *self = part_of (window);

  if (gtk_window_is_active (window) && kz_friends_find (self->friends, get_shown_id (self)))
    g_application_withdraw_notification (g_application_get_default (), get_shown_id (self));
}

static void
show_game (GtkWindow *window, KzFriendship *friendship)
{
  Part *self = part_of (window);
  KzSession *session = self->funcs.show_stone_game (window, friendship->mine.line.rules->game);

  if (!g_str_equal (get_shown_id (self), friendship->game->details.id) ||
      !kz_match_find_friend (kz_session_get_match (session)))
    kz_session_switch (session, friendship->game);
  g_settings_set_boolean (kz_sessions_get_settings (self->sessions), "show-welcome", FALSE);
  withdraw_notification (window);
}

static void
show_game_by_id (GSimpleAction *action, GVariant *id, gpointer window)
{
  KzFriendship *friendship =
      kz_friends_find (part_of (window)->friends, g_variant_get_string (id, NULL));

  if (friendship)
    show_game (window, friendship);
  gtk_window_present (window);
}

static void
open_link (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  Part *self = part_of (window);
  const char *link = g_variant_get_string (parameter, NULL);
  g_autofree char *sealed = kz_friend_link_to_sealed (link);
  g_autoptr (GError) error = NULL;
  KzFriendship *friendship = NULL;
  KzInvitation invitation;

  if (sealed)
    friendship = kz_friends_carry_in (self->friends, sealed, &error);
  else if (kz_invitation_read (link, &invitation, &error))
    friendship = kz_friends_find_invited (self->friends, &invitation);
  if (error) {
    kz_notice_show (get_notice (self), KZ_NOTICE_PROBLEM, "%s", error->message);
  } else if (friendship) {
    show_game (window, friendship);
    if (!sealed && friendship->role == KZ_ROLE_HOST)
      kz_notice_show (get_notice (self), KZ_NOTICE_LASTING, "%s",
                      _ ("That is your own invitation. Send it to your friend."));
  } else {
    GtkWidget *view =
        kz_join_view_new (self->friends, &invitation, kz_sessions_get_settings (self->sessions));

    kz_listen (view, "joined", show_game, window);
    kz_dialog_present (kz_dialog_new (_ ("Invitation"),
                                      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view,
                                                    "hscrollbar-policy", GTK_POLICY_NEVER, NULL),
                                      420, 400),
                       window);
  }
}

/* The name goes in the title, since some desktops take the body for markup. */
static void
send_notification (const KzFriendship *friendship, const char *text)
{
  g_autoptr (GNotification) notification = g_notification_new (text);
  g_autofree char *game = kz_invitation_describe (&friendship->invitation);
  const char *id = friendship->game->details.id;

  g_notification_set_body (notification, game);
  g_notification_set_default_action_and_target (notification, "app.friend-game", "s", id);
  g_application_send_notification (g_application_get_default (), id, notification);
}

static void
on_tidings (GtkWindow *window, KzFriendship *friendship, KzTidings tidings)
{
  Part *self = part_of (window);
  const KzSavedGame *game = friendship->previous ? friendship->previous : friendship->game;
  g_autofree char *text = kz_friendship_describe_tidings (friendship, tidings);
  g_autofree char *action = g_strdup_printf ("app.friend-game::%s", friendship->game->details.id);

  if (!gtk_window_is_active (window))
    send_notification (friendship, text);
  if (!g_str_equal (get_shown_id (self), game->details.id)) {
    kz_notice_show (get_notice (self), KZ_NOTICE_LASTING, "%s", text);
    kz_notice_add_button (get_notice (self), _ ("Show"), action);
  } else if (tidings == KZ_TIDINGS_TALK || tidings == KZ_TIDINGS_JOINED ||
             tidings == KZ_TIDINGS_ANSWER) {
    /* The board does not show these, and the panel may be folded away. */
    kz_notice_show (get_notice (self), KZ_NOTICE_BRIEF, "%s", text);
  }
}

static void
ignore_text (gpointer page, GBytes *text)
{
}

static void
paste_link (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  kz_clipboard_paste (page, KZ_RECORD_MAX_BYTES, ignore_text);
}

/* An invitation can be pasted even on a page that takes no other text. */
void
kz_friend_window_prepare_page (KzPage *page)
{
  static const GActionEntry actions[] = { { "paste", paste_link } };

  if (!g_action_group_has_action (kz_page_get_actions (page), "paste"))
    kz_page_add_actions (page, actions, G_N_ELEMENTS (actions), page);
}

static void
on_destroyed (GtkWindow *window)
{
  g_action_map_remove_action (G_ACTION_MAP (g_application_get_default ()), "friend-game");
}

void
kz_friend_window_add (GtkApplicationWindow *window, KzSessions *sessions, KzFriendWindowFuncs funcs)
{
  static const GActionEntry actions[] = { { "open-link", open_link, "s" } };
  /* A notification can name only the application's. */
  static const GActionEntry app_actions[] = { { "friend-game", show_game_by_id, "s" } };
  Part *self = g_new (Part, 1);

  *self = (Part){ GTK_WINDOW (window), sessions, kz_sessions_get_friends (sessions), funcs };
  g_object_set_data_full (G_OBJECT (window), DATA_KEY, self, g_free);
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  g_action_map_add_action_entries (G_ACTION_MAP (g_application_get_default ()), app_actions,
                                   G_N_ELEMENTS (app_actions), window);
  kz_listen (self->friends, "tidings", on_tidings, window);
  g_signal_connect (window, "notify::is-active", G_CALLBACK (withdraw_notification), NULL);
  g_signal_connect (window, "destroy", G_CALLBACK (on_destroyed), NULL);
}
