/* The weak ranks err as people do. They look at only some cells, count the stones that a move turns
 * without following the chain, and see only part of what the other side can do about it. */

#include "kz-glance.h"

#include "kz-policy.h"

typedef struct {
  double cells;     /* how many are looked at, on average */
  double eye;       /* the chance of finding the stone that turns most at such a cell */
  double foresight; /* from 0, only the stones turned at once count, to 1, only the network */
  double hunches;   /* moves noticed because the policy likes them, on average */
  double haze;      /* the largest error in weighing a move, in stones */
} Habits;

static const Habits ranks[KZ_GLANCING_RANKS] = {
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

typedef struct {
  const KzState *state;
  const Habits *habits;
  GRand *rand;
  KzMove noticed[3 * KZ_CELLS];
  int n_noticed;
} Glance;

/* One of the two whole numbers around `mean`. */
static int
draw_count (const Glance *glance, double mean)
{
  return mean + g_rand_double (glance->rand);
}

static int
draw_bit (const Glance *glance, guint64 mask)
{
  for (int n = g_rand_int_range (glance->rand, 0, kz_count_bits (mask)); n > 0; n--)
    mask &= mask - 1;
  return kz_lowest_bit (mask);
}

/* The stones turned on the lines through the cell, which is all that a glance follows. */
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
look_at_cells (Glance *glance)
{
  guint64 unseen = kz_state_legal_cells (glance->state);

  for (int n = draw_count (glance, glance->habits->cells); n > 0 && unseen; n--) {
    int cell = draw_bit (glance, unseen);
    guint64 keenest =
        draw_count (glance, glance->habits->eye) ? find_keenest_stones (glance->state, cell) : 0;

    unseen &= ~KZ_BIT (cell);
    glance->noticed[glance->n_noticed++] =
        (KzMove){ draw_bit (glance, glance->state->hand) + 1, cell };
    if (keenest)
      glance->noticed[glance->n_noticed++] = (KzMove){ draw_bit (glance, keenest) + 1, cell };
  }
}

static void
follow_hunches (Glance *glance, const KzNet *net, KzActivations *activations)
{
  int n_hunches = draw_count (glance, glance->habits->hunches);
  KzCandidate moves[KZ_MAX_MOVES];

  if (n_hunches == 0)
    return;
  kz_net_evaluate_again (net, glance->state, kz_vectors_best (), activations);

  int n_moves = kz_policy_rate (net, glance->state, kz_vectors_best (), activations, moves);

  n_moves = kz_candidates_keep_best (moves, n_moves, n_hunches);
  for (int i = 0; i < n_moves; i++)
    glance->noticed[glance->n_noticed++] = kz_candidate_move (moves[i]);
}

KzVerdict
kz_glance (const KzNet *net, const KzState *state, int rank, guint32 seed)
{
  /* With the position mixed in, one seed does not make the same slip all through a game. */
  g_autoptr (GRand) rand = g_rand_new_with_seed (kz_scramble (kz_state_key (state) + seed));
  Glance glance = { state, &ranks[rank - 1], rand };
  double foresight = glance.habits->foresight;
  KzActivations activations = { 0 };
  double best = -G_MAXDOUBLE;

  look_at_cells (&glance);
  follow_hunches (&glance, net, &activations);

  KzVerdict verdict = { .depth = 1, .nodes = glance.n_noticed };

  for (int i = 0; i < glance.n_noticed; i++) {
    KzMove move = glance.noticed[i];
    float value = kz_net_judge_move (net, state, move, kz_vectors_best (), &activations);
    double appeal = foresight * value + (1 - foresight) * 2 * count_obvious_turns (state, move) +
                    glance.habits->haze * g_rand_double_range (rand, -1, 1);

    if (appeal > best) {
      best = appeal;
      verdict.move = move;
      verdict.score = CLAMP (value, -KZ_CELLS, KZ_CELLS);
    }
  }
  return verdict;
}
