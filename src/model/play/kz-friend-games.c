#include "kz-friend-games.h"

#include "kz-kept-games.h"
#include "kz-signal.h"

struct _KzFriendGames {
  GObject parent_instance;

  KzFriends *friends;
  KzStore *store;
  GPtrArray *sessions;
  guint source;
};

G_DEFINE_FINAL_TYPE (KzFriendGames, kz_friend_games, G_TYPE_OBJECT)

/* NULL unless a friend plays the person at the window. */
KzFriend *
kz_match_find_friend (KzMatch *match)
{
  KzColor color;
  gboolean has_player = kz_game_details_find_player (kz_match_get_details (match), &color);
  KzPlayer *other = kz_match_get_player (match, kz_opponent (color));

  return has_player && KZ_IS_FRIEND (other) ? KZ_FRIEND (other) : NULL;
}

/* The session that has `game` on its board, or NULL. */
static KzSession *
find_session (KzFriendGames *self, const KzSavedGame *game)
{
  for (guint i = 0; i < self->sessions->len; i++) {
    KzMatch *match = kz_session_get_match (self->sessions->pdata[i]);

    if (kz_match_find_friend (match) &&
        kz_game_get_rules (kz_match_get_game (match)) == game->tree->current.rules &&
        g_str_equal (kz_match_get_details (match)->id, game->details.id))
      return self->sessions->pdata[i];
  }
  return NULL;
}

/* The library counts a game once, however often it is given. */
static void
file_game (KzFriendGames *self, const KzSavedGame *game, gint64 time)
{
  g_autofree char *key = g_uuid_string_random (), *result_key = g_uuid_string_random ();
  KzResult result = kz_result_of_game (game, time);

  if (game->details.ended)
    kz_store_put (self->store, result_key, kz_result_to_row (&result));
  if (kz_saved_game_has_play (game))
    kz_store_put (self->store, key, kz_game_to_row (game, time));
}

static gboolean
stands_as (KzGame *game, const KzGameTree *truth)
{
  KzOutcome ours = kz_game_get_own_outcome (game), outcome = kz_game_tree_get_last_outcome (truth);
  const KzRecord *line = kz_game_get_own_record (game);

  return line->n_played == truth->current.n_moves &&
         kz_record_begins_with (line, &truth->current) && ours.end == outcome.end &&
         (!ours.end || ours.winner == outcome.winner);
}

static void
add_missing_remarks (KzGame *game, const KzGameTree *truth)
{
  guint counts[2] = { 0 };

  for (guint i = 0; i < truth->remarks->len; i++) {
    const KzRemark *remark = &g_array_index (truth->remarks, KzRemark, i);
    KzRecord line = truth->current;

    line.n_played = MIN (remark->n_moves, line.n_moves);
    if (remark->speaker <= KZ_SPEAKER_BLACK &&
        ++counts[remark->speaker] >
            kz_game_tree_count_remarks (kz_game_get_tree (game), remark->speaker))
      kz_game_add_remark (game, &line, remark->speaker, remark->text);
  }
}

/* The friend's moves are played, so that they show with their chains. For all else the board jumps.
 */
static void
bring_up (KzMatch *match, const KzSavedGame *truth)
{
  KzFriend *friend = kz_match_find_friend (match);
  KzColor color = kz_player_get_seating (KZ_PLAYER (friend))->color;

  kz_match_name_seat (match, color, truth->details.seats[color].name);
  while (kz_friend_hand_over_move (friend))
    continue;
  if (!stands_as (kz_match_get_game (match), truth->tree))
    kz_match_follow (match, truth->tree);
  add_missing_remarks (kz_match_get_game (match), truth->tree);
}

static void
follow_friendship (KzFriendGames *self, KzFriendship *friendship)
{
  g_autoptr (KzSavedGame) previous = g_steal_pointer (&friendship->previous);
  KzSession *session = previous ? find_session (self, previous) : NULL;

  if (session) {
    bring_up (kz_session_get_match (session), previous);
    kz_session_switch (session, friendship->game);
  } else if (previous) {
    file_game (self, previous, friendship->changed);
  }
  session = find_session (self, friendship->game);
  if (session)
    bring_up (kz_session_get_match (session), friendship->game);
  kz_friends_set_shown (self->friends, friendship, session != NULL);
}

static gboolean
follow_all (gpointer data)
{
  KzFriendGames *self = data;
  g_autoptr (GPtrArray) friendships = kz_friends_list (self->friends);

  for (guint i = 0; i < friendships->len; i++)
    follow_friendship (self, friendships->pdata[i]);
  self->source = 0;
  return G_SOURCE_REMOVE;
}

/* Not at once, since the game may be announcing a move; but before the player can do anything. */
static void
follow_soon (KzFriendGames *self)
{
  if (!self->source)
    self->source = g_idle_add_full (G_PRIORITY_HIGH, follow_all, self, NULL);
}

static void
on_tidings (KzFriendGames *self, KzFriendship *friendship)
{
  if (!find_session (self, friendship->game))
    file_game (self, friendship->game, friendship->changed);
}

static void
on_seated (KzFriendGames *self, GParamSpec *pspec, KzMatch *match)
{
  KzFriend *friend = kz_match_find_friend (match);

  if (friend)
    kz_friend_connect (friend, self->friends, kz_match_get_details (match)->id);
  follow_soon (self);
}

void
kz_friend_games_watch (KzFriendGames *self, KzSession *session)
{
  KzMatch *match = kz_session_get_match (session);

  g_ptr_array_add (self->sessions, g_object_ref (session));
  kz_listen (match, "notify::white", on_seated, self);
  kz_listen (match, "notify::black", on_seated, self);
  on_seated (self, NULL, match);
}

KzFriends *
kz_friend_games_get_friends (KzFriendGames *self)
{
  return self->friends;
}

static void
kz_friend_games_finalize (GObject *object)
{
  KzFriendGames *self = KZ_FRIEND_GAMES (object);

  g_clear_handle_id (&self->source, g_source_remove);
  g_ptr_array_unref (self->sessions);
  g_object_unref (self->friends);
  g_object_unref (self->store);
  G_OBJECT_CLASS (kz_friend_games_parent_class)->finalize (object);
}

static void
kz_friend_games_class_init (KzFriendGamesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kz_friend_games_finalize;
}

static void
kz_friend_games_init (KzFriendGames *self)
{
  self->sessions = g_ptr_array_new_with_free_func (g_object_unref);
}

/* `folder` is the player's. */
KzFriendGames *
kz_friend_games_new (const char *folder, KzStore *store)
{
  KzFriendGames *self = g_object_new (KZ_TYPE_FRIEND_GAMES, NULL);
  g_autofree char *path = g_build_filename (folder, "friends", NULL);
  g_autoptr (GPtrArray) friendships = NULL;

  self->store = g_object_ref (store);
  self->friends = kz_friends_new (path);
  kz_listen (self->friends, "tidings", on_tidings, self);
  kz_listen (self->friends, "changed", follow_soon, self);
  /* The last run may have been killed before the library had an ending. */
  friendships = kz_friends_list (self->friends);
  for (guint i = 0; i < friendships->len; i++) {
    if (kz_friendship_is_over (friendships->pdata[i]))
      on_tidings (self, friendships->pdata[i]);
  }
  return self;
}
