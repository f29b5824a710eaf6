/* Two sides do whatever they may, through a relay that loses, repeats, reorders and forgets. Each
 * is killed now and then, and comes back with only what it had stored. A message is lost only as
 * ntfy loses it: with the relay's memory, which ends the streams, or for a side that is away. */

#include "friend-test.h"

#define N_SERIES 150
#define GAMES_IN_SERIES 2
#define MAX_STEPS 20000

typedef struct {
  KzFriendship *friendship;
  char *stored;
  gboolean is_connected;
  GPtrArray *arriving;
  char *endings[GAMES_IN_SERIES];
  int n_said;
} Side;

typedef struct {
  GRand *rand;
  Side sides[2];
  GPtrArray *relay;
} World;

static int n_take_backs, n_resignations, n_finished;

static gboolean
happens (World *world, int one_in)
{
  return g_rand_int_range (world->rand, 0, one_in) == 0;
}

static void
note_ending (Side *side, int number, const KzSavedGame *game)
{
  KzOutcome outcome = kz_game_tree_get_last_outcome (game->tree);
  g_autofree char *moves = kz_record_to_list (&game->tree->current);

  g_assert_cmpint (outcome.end, !=, KZ_END_NONE);
  g_free (side->endings[number]);
  side->endings[number] = g_strdup_printf ("%d %d %s", outcome.end, outcome.winner, moves);
}

static void
store (Side *side)
{
  g_autoptr (KzSavedGame) previous = g_steal_pointer (&side->friendship->previous);

  g_assert_cmpint (side->friendship->halt, ==, KZ_HALT_NONE);
  if (previous)
    note_ending (side, side->friendship->mine.game - 1, previous);
  g_free (side->stored);
  side->stored = kz_friendship_to_text (side->friendship);
}

static void
disconnect (Side *side)
{
  side->is_connected = FALSE;
  g_ptr_array_set_size (side->arriving, 0);
}

static void
kill_side (Side *side)
{
  g_autoptr (GError) error = NULL;

  kz_friendship_free (side->friendship);
  side->friendship = kz_friendship_from_text (side->stored, &error);
  g_assert_no_error (error);
  disconnect (side);
}

static void
take (Side *side, const char *sealed)
{
  KzTidings tidings;

  kz_friendship_open (side->friendship, sealed, TRUE, &tidings);
  g_assert_cmpint (tidings, !=, KZ_TIDINGS_HALT);
}

static void
connect_side (World *world, Side *side)
{
  kz_friendship_doubt_relay (side->friendship);
  for (guint i = 0; i < world->relay->len; i++)
    take (side, world->relay->pdata[i]);
  kz_friendship_believe_relay (side->friendship);
  side->is_connected = TRUE;
}

/* Returns whether there was anything to send. */
static gboolean
post (World *world, Side *side)
{
  KzChannel channel;
  char *sealed;

  if (!side->is_connected || !kz_friendship_get_mail (side->friendship))
    return FALSE;
  store (side);
  sealed = kz_friendship_seal_next (side->friendship, &channel);
  g_assert_cmpuint (strlen (sealed), <=, KZ_MAX_SEALED_BYTES);
  g_ptr_array_add (world->relay, sealed);
  for (int i = 0; i < 2; i++) {
    if (world->sides[i].is_connected)
      g_ptr_array_add (world->sides[i].arriving, g_strdup (sealed));
  }
  /* When the relay's answer is lost, the message is sent twice. */
  if (!happens (world, 10))
    take (side, sealed);
  return TRUE;
}

static gboolean
receive (World *world, Side *side)
{
  guint index;

  if (side->arriving->len == 0)
    return FALSE;
  index = g_rand_int_range (world->rand, 0, side->arriving->len);
  take (side, side->arriving->pdata[index]);
  if (!happens (world, 5))
    g_ptr_array_remove_index (side->arriving, index);
  return TRUE;
}

static void
talk (World *world, Side *side)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int n = happens (world, 2) ? 1 : KZ_MAX_TALK_CHARS; n > 0; n--)
    g_string_append (text, "🙂");
  for (int n = g_rand_int_range (world->rand, 1, 5); n > 0; n--, side->n_said++)
    kz_friendship_say (side->friendship, text->str);
}

static void
act (World *world, Side *side)
{
  KzFriendship *friendship = side->friendship;

  if (friendship->previous)
    store (side);
  if (kz_friendship_is_joined (friendship) && happens (world, 40))
    talk (world, side);
  else if (kz_friendship_is_over (friendship) && friendship->mine.game + 1 < GAMES_IN_SERIES)
    kz_friendship_offer_rematch (friendship);
  else if (happens (world, friendship->mine.line.n_moves > 56 ? 25 : 200) ||
           (friendship == world->sides[0].friendship && world->sides[1].friendship->mine.resigned))
    kz_friendship_resign (friendship);
  else if (kz_friendship_is_asked (friendship) && happens (world, 2))
    kz_friendship_answer (friendship, happens (world, 2));
  else if (happens (world, 15))
    kz_friendship_ask (friendship);
  else if (kz_friendship_is_my_turn (friendship))
    kz_friendship_play (friendship, choose_move (&friendship->mine.line, world->rand));
  store (side);
}

static void
step (World *world)
{
  Side *side = &world->sides[happens (world, 2)];

  if (happens (world, 60)) {
    kill_side (side);
  } else if (happens (world, 60)) {
    disconnect (side);
  } else if (happens (world, 30)) {
    g_ptr_array_remove_range (world->relay, 0,
                              g_rand_int_range (world->rand, 0, world->relay->len + 1));
    if (happens (world, 2))
      g_ptr_array_set_size (world->relay, 0);
    disconnect (&world->sides[0]);
    disconnect (&world->sides[1]);
  } else if (!side->is_connected && happens (world, 4)) {
    connect_side (world, side);
  } else if (happens (world, 4)) {
    act (world, side);
  } else if (happens (world, 2) || !post (world, side)) {
    receive (world, side);
  }
}

static gboolean
is_done (const Side *side)
{
  return side->friendship->mine.game + 1 == GAMES_IN_SERIES &&
         kz_friendship_is_over (side->friendship);
}

/* Once all works, the messages must come to an end. */
static void
settle (World *world)
{
  int n_steps = 0;

  for (int i = 0; i < 2; i++) {
    if (!world->sides[i].is_connected)
      connect_side (world, &world->sides[i]);
  }
  while (receive (world, &world->sides[0]) || receive (world, &world->sides[1]) ||
         post (world, &world->sides[0]) || post (world, &world->sides[1]))
    g_assert_cmpint (n_steps++, <, 500);
}

static void
check_and_clear (World *world)
{
  for (int i = 0; i < 2; i++) {
    Side *side = &world->sides[i];

    store (side);
    g_assert_true (is_done (side));
    g_assert_cmpint (kz_friendship_get_delivery (side->friendship), ==, KZ_DELIVERY_SEEN);
    g_assert_cmpint (side->friendship->mine.heard, ==, world->sides[1 - i].n_said);
    note_ending (side, GAMES_IN_SERIES - 1, side->friendship->game);
  }
  for (int game = 0; game < GAMES_IN_SERIES; game++)
    g_assert_cmpstr (world->sides[0].endings[game], ==, world->sides[1].endings[game]);
  n_take_backs += world->sides[0].friendship->mine.epoch;
  *(world->sides[0].friendship->mine.resigned ? &n_resignations : &n_finished) += 1;
  for (int i = 0; i < 2; i++) {
    for (int game = 0; game < GAMES_IN_SERIES; game++)
      g_free (world->sides[i].endings[game]);
    kz_friendship_free (world->sides[i].friendship);
    g_free (world->sides[i].stored);
    g_ptr_array_unref (world->sides[i].arriving);
  }
}

static void
play_series (guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GPtrArray) relay = g_ptr_array_new_with_free_func (g_free);
  KzRecord opening = deal (kz_all_rules[seed % 3], seed % 5 == 0 ? 0 : 40 + seed % 15, rand);
  World world = { rand, { { host_game (&opening, seed % 2, KZ_DEFAULT_RELAY) } }, relay };

  world.sides[1].friendship = join_game (world.sides[0].friendship, "Gen");
  for (int i = 0; i < 2; i++) {
    world.sides[i].arriving = g_ptr_array_new_with_free_func (g_free);
    store (&world.sides[i]);
  }
  for (int n_steps = 0; !is_done (&world.sides[0]) && !is_done (&world.sides[1]); n_steps++) {
    g_assert_cmpint (n_steps, <, MAX_STEPS);
    step (&world);
  }
  /* Only what was stored can be relied on, so this is where both may come back from. */
  for (int i = 0; i < 2; i++)
    store (&world.sides[i]);
  for (int i = 0; i < 30; i++)
    step (&world);
  settle (&world);
  check_and_clear (&world);
}

static void
test_same_games (void)
{
  for (guint32 seed = 0; seed < N_SERIES; seed++)
    play_series (seed);
  g_test_message ("In the last games: %d take-backs, %d resignations, %d played out", n_take_backs,
                  n_resignations, n_finished);
  g_assert_cmpint (MIN (n_take_backs, MIN (n_resignations, n_finished)), >, N_SERIES / 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/chaos/same-games", test_same_games);
  return g_test_run ();
}
