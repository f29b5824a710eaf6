/* The weak ranks err as people do. They look at only some cells, count the stones that a move turns
 * without following the chain, and see only part of what the other side can do about it. */

#include "kz-weak-play.h"

#include "kz-policy.h"

typedef struct {
  double cells;     /* how many are looked at, on average */
  double eye;       /* the chance of finding the stone that turns most at such a cell */
  double foresight; /* from 0, only the stones turned at once count, to 1, only the network */
  double hunches;   /* moves noticed because the policy likes them, on average */
  double haze;      /* the largest error in weighing a move, in stones */
} Habits;

static const Habits line_ranks[] = {
  { 1, 0, 0, 0, 0.4 },        /* 1 */
  { 1, 0.4, 0, 0, 0.4 },      /* 2 */
  { 1.4, 1, 0, 0, 0.4 },      /* 3 */
  { 4.4, 1, 0.02, 0, 0.4 },   /* 4 */
  { 9, 1, 0.1, 0, 0.4 },      /* 5 */
  { 15, 1, 0.3, 0, 0.8 },     /* 6 */
  { 18, 1, 0.5, 0, 1.3 },     /* 7 */
  { 22, 1, 0.72, 0.15, 1.8 }, /* 8 */
  { 24, 1, 0.85, 0.9, 2.5 },  /* 9 */
  { 24, 1, 0.9, 1.8, 2.1 },   /* 10 */
  { 24, 1, 0.9, 3, 1.4 },     /* 11 */
  { 24, 1, 0.93, 3.8, 0.8 },  /* 12 */
};

/* Chance counts for more under this rule, so it takes larger steps to tell ranks apart. */
static const Habits each_ranks[] = {
  { 1, 0, 0, 0, 0.4 },        /* 1 */
  { 2.2, 1, 0, 0, 0.4 },      /* 2 */
  { 5.8, 1, 0.05, 0, 0.4 },   /* 3 */
  { 9.5, 1, 0.12, 0, 0.45 },  /* 4 */
  { 12, 1, 0.21, 0, 0.6 },    /* 5 */
  { 15, 1, 0.3, 0, 0.8 },     /* 6 */
  { 16.5, 1, 0.4, 0, 1.05 },  /* 7 */
  { 18, 1, 0.5, 0, 1.3 },     /* 8 */
  { 20, 1, 0.6, 0.06, 1.5 },  /* 9 */
  { 22, 1, 0.7, 0.14, 1.75 }, /* 10 */
  { 24, 1, 0.83, 0.75, 2.4 }, /* 11 */
  { 24, 1, 0.9, 1.8, 2.1 },   /* 12 */
  { 24, 1, 0.92, 3.6, 1 },    /* 13 */
};

typedef struct {
  const KzState *state;
  const Habits *habits;
  GRand *rand;
  KzMove noticed[3 * KZ_CELLS];
  int n_noticed;
} Player;

/* One of the two whole numbers around `mean`. */
static int
draw_count (const Player *player, double mean)
{
  return mean + g_rand_double (player->rand);
}

static int
draw_bit (const Player *player, guint64 mask)
{
  for (int n = g_rand_int_range (player->rand, 0, kz_count_bits (mask)); n > 0; n--)
    mask &= mask - 1;
  return kz_lowest_bit (mask);
}

/* The stones turned on the lines through the cell, which is all that a weak rank follows. */
static int
count_obvious_turns (const KzState *state, KzMove move)
{
  KzState lines = *state;

  lines.own &= kz_geometry.in_line[move.cell];
  lines.other &= kz_geometry.in_line[move.cell];
  return kz_count_bits (kz_state_turned (&lines, move));
}

static guint64
find_keenest_stones (const KzState *state, int cell)
{
  guint64 cuts, keenest = 0;
  guint64 turning = kz_state_turning_stones (state, cell, &cuts);
  int most = 0;

  KZ_FOR_EACH_BIT (bit, turning) {
    int turns = count_obvious_turns (state, (KzMove){ bit + 1, cell });

    if (turns >= most)
      keenest = (turns == most ? keenest : 0) | KZ_BIT (bit);
    most = MAX (most, turns);
  }
  return keenest;
}

static void
look_at_cells (Player *player)
{
  guint64 unseen = kz_state_legal_cells (player->state);

  for (int n = draw_count (player, player->habits->cells); n > 0 && unseen; n--) {
    int cell = draw_bit (player, unseen);
    guint64 keenest =
        draw_count (player, player->habits->eye) ? find_keenest_stones (player->state, cell) : 0;

    unseen &= ~KZ_BIT (cell);
    player->noticed[player->n_noticed++] =
        (KzMove){ draw_bit (player, player->state->hand) + 1, cell };
    if (keenest)
      player->noticed[player->n_noticed++] = (KzMove){ draw_bit (player, keenest) + 1, cell };
  }
}

static void
follow_hunches (Player *player, const KzNet *net, KzActivations *activations)
{
  int n_hunches = draw_count (player, player->habits->hunches);
  KzCandidate moves[KZ_MAX_MOVES];

  if (n_hunches == 0)
    return;
  kz_net_evaluate_again (net, player->state, kz_vectors_best (), activations);

  int n_moves = kz_policy_rate (net, player->state, kz_vectors_best (), activations, moves);

  n_moves = kz_candidates_keep_best (moves, n_moves, n_hunches);
  for (int i = 0; i < n_moves; i++)
    player->noticed[player->n_noticed++] = kz_candidate_move (moves[i]);
}

int
kz_count_weak_ranks (const KzState *state)
{
  return state->each ? G_N_ELEMENTS (each_ranks) : G_N_ELEMENTS (line_ranks);
}

KzVerdict
kz_weak_play (const KzNet *net, const KzState *state, int rank, guint32 seed)
{
  /* With the position mixed in, one seed does not make the same slip all through a game. */
  g_autoptr (GRand) rand = g_rand_new_with_seed (kz_scramble (kz_state_key (state) + seed));
  Player player = { state, &(state->each ? each_ranks : line_ranks)[rank - 1], rand };
  double foresight = player.habits->foresight;
  KzActivations activations = { 0 };
  double best = -G_MAXDOUBLE;

  look_at_cells (&player);
  follow_hunches (&player, net, &activations);

  KzVerdict verdict = { .depth = 1, .nodes = player.n_noticed };

  for (int i = 0; i < player.n_noticed; i++) {
    KzMove move = player.noticed[i];
    float value = kz_net_judge_move (net, state, move, kz_vectors_best (), &activations);
    double appeal = foresight * value + (1 - foresight) * 2 * count_obvious_turns (state, move) +
                    player.habits->haze * g_rand_double_range (rand, -1, 1);

    if (appeal > best) {
      best = appeal;
      verdict.move = move;
      verdict.score = CLAMP (value, -KZ_CELLS, KZ_CELLS);
    }
  }
  return verdict;
}
