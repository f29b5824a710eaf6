#include "kz-friend.h"

#include <glib/gi18n-lib.h>

#include "kz-friend-text.h"
#include "kz-signal.h"

struct _KzFriend {
  KzPlayer parent_instance;

  KzFriends *friends; /* NULL until it is connected */
  char game_id[KZ_ID_SIZE];
};

G_DEFINE_FINAL_TYPE (KzFriend, kz_friend, KZ_TYPE_PLAYER)

KzFriends *
kz_friend_get_friends (KzFriend *self)
{
  return self->friends;
}

/* NULL before the invitation, and for a game that has come without its keys. */
KzFriendship *
kz_friend_get_friendship (KzFriend *self)
{
  return self->friends ? kz_friends_find (self->friends, self->game_id) : NULL;
}

static KzColor
get_color (KzFriend *self)
{
  return kz_player_get_seating (KZ_PLAYER (self))->color;
}

gboolean
kz_friend_can_be_invited (KzFriend *self)
{
  KzGame *game = kz_player_get_game (self);
  const KzRecord *line = kz_game_get_own_record (game);

  return self->friends && !kz_friend_get_friendship (self) && !kz_game_get_own_outcome (game).end &&
         kz_record_has_standard_start (line) && line->n_played == line->n_moves &&
         line->n_moves == kz_player_get_seating (KZ_PLAYER (self))->joined_at;
}

/* Answers with the friend's next move, if the board lacks one. Returns whether it did. */
gboolean
kz_friend_hand_over_move (KzFriend *self)
{
  KzFriendship *friendship = kz_friend_get_friendship (self);
  KzRecord played = *kz_game_get_own_record (kz_player_get_game (self));

  played.n_moves = played.n_played;
  if (!friendship || kz_player_get_state (KZ_PLAYER (self)) == KZ_PLAYER_IDLE ||
      friendship->mine.line.n_moves == played.n_moves ||
      !kz_record_begins_with (&friendship->mine.line, &played))
    return FALSE;
  kz_player_answer (self, &(KzAnswer){ friendship->mine.line.moves[played.n_moves] });
  return kz_game_get_own_record (kz_player_get_game (self))->n_played > played.n_played;
}

/* Not as thinking: a spinner would draw for days. */
static void
ask (KzPlayer *player)
{
  kz_player_set_state (player, KZ_PLAYER_AT_THE_WINDOW);
}

static void
pass_on_play (KzFriend *self, KzFriendship *friendship)
{
  KzGame *game = kz_player_get_game (self);
  const KzRecord *line = kz_game_get_own_record (game);
  KzOutcome outcome = kz_game_get_own_outcome (game);

  if (line->n_played == friendship->mine.line.n_moves + 1 &&
      kz_record_begins_with (line, &friendship->mine.line))
    kz_friendship_play (friendship, *kz_record_last_move (line));
  else if (outcome.end == KZ_END_RESIGNATION && outcome.winner == get_color (self))
    kz_friendship_resign (friendship);
}

static void
pass_on_talk (KzFriend *self, KzFriendship *friendship)
{
  const KzGameTree *tree = kz_game_get_tree (kz_player_get_game (self));
  const KzRemark *last = &g_array_index (tree->remarks, KzRemark, tree->remarks->len - 1);
  KzSpeaker person = (KzSpeaker) kz_opponent (get_color (self));

  if (last->speaker == person && kz_game_tree_count_remarks (tree, person) >
                                     kz_game_tree_count_remarks (friendship->game->tree, person))
    kz_friendship_say (friendship, last->text);
}

static void
hear (KzPlayer *player, KzNews news)
{
  KzFriend *self = KZ_FRIEND (player);
  KzFriendship *friendship = kz_friend_get_friendship (self);
  int n_before = friendship ? friendship->mine.n : 0;

  if (!friendship)
    return;
  if (news == KZ_NEWS_MOVE || news == KZ_NEWS_END)
    pass_on_play (self, friendship);
  else if (news == KZ_NEWS_REMARK)
    pass_on_talk (self, friendship);
  else if (news == KZ_NEWS_TAKE_BACK_WISH)
    kz_friendship_ask (friendship);
  else if (news == KZ_NEWS_REMATCH_WISH)
    kz_friendship_offer_rematch (friendship);
  if (friendship->mine.n != n_before)
    kz_friends_commit (self->friends, friendship);
}

static gboolean
allows (KzPlayer *player, KzDeed deed)
{
  KzFriendship *friendship = kz_friend_get_friendship (KZ_FRIEND (player));
  gboolean is_live = friendship && !friendship->halt;
  gboolean is_joined = is_live && kz_friendship_is_joined (friendship);
  gboolean is_over = kz_game_get_own_outcome (kz_player_get_game (player)).end;

  switch (deed) {
  case KZ_DEED_MOVE:
    return is_live && !kz_friendship_is_asking (friendship);
  case KZ_DEED_CONSULT:
    return is_over || (!is_live && !kz_friend_can_be_invited (KZ_FRIEND (player)));
  case KZ_DEED_RESEAT:
    return is_over || !is_live;
  case KZ_DEED_TAKE_BACK:
    return friendship && kz_friendship_can_ask (friendship);
  case KZ_DEED_TALK:
  case KZ_DEED_RESIGN:
    return is_joined;
  case KZ_DEED_REMATCH:
    return is_joined && is_over;
  default:
    return FALSE;
  }
}

static char *
describe_turn (KzPlayer *player, const char *side)
{
  KzFriendship *friendship = kz_friend_get_friendship (KZ_FRIEND (player));

  if (friendship)
    return kz_friendship_describe (friendship);
  return g_strdup (kz_friend_can_be_invited (KZ_FRIEND (player)) ? _ ("Invite a friend to begin")
                                                                 : _ ("This game has stopped"));
}

static void
follow_friends (KzFriend *self)
{
  KzFriendship *friendship = kz_friend_get_friendship (self);

  if (friendship)
    kz_player_set_name (self, friendship->theirs.name);
  kz_player_set_problem (self, !friendship ? NULL
                               : friendship->halt
                                   ? kz_halt_describe (friendship->halt)
                                   : kz_friends_get_problem (self->friends, friendship));
  g_object_notify (G_OBJECT (self), "state");
}

/* `game_id` is that of the game in which it sits. */
void
kz_friend_connect (KzFriend *self, KzFriends *friends, const char *game_id)
{
  if (self->friends)
    return;
  self->friends = g_object_ref (friends);
  g_strlcpy (self->game_id, game_id, sizeof self->game_id);
  kz_listen (friends, "changed", follow_friends, self);
  follow_friends (self);
}

static void
kz_friend_dispose (GObject *object)
{
  g_clear_object (&KZ_FRIEND (object)->friends);
  G_OBJECT_CLASS (kz_friend_parent_class)->dispose (object);
}

static void
kz_friend_class_init (KzFriendClass *klass)
{
  KzPlayerClass *player_class = KZ_PLAYER_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kz_friend_dispose;
  player_class->traits = KZ_TRAIT_MOVES_ALONE | KZ_TRAIT_LISTENS | KZ_TRAIT_ELSEWHERE;
  player_class->ask = ask;
  player_class->hear = hear;
  player_class->allows = allows;
  player_class->describe_turn = describe_turn;
}

static void
kz_friend_init (KzFriend *self)
{
}

KzPlayer *
kz_friend_new (const KzSeating *seating)
{
  return kz_player_construct (KZ_TYPE_FRIEND, seating);
}
