#include "kz-glance.h"

#include "kz-policy.h"

/* The weak ranks err as people do. They notice only some moves, count the stones that a move turns
 * at once without following the chain, and see only part of what the other side can do about it. */
typedef struct {
  double glances;   /* moves noticed at random, on average */
  double hunches;   /* moves noticed because the policy likes them, on average */
  double foresight; /* from 0, only the stones turned at once count, to 1, only the network */
} Habits;

static const Habits ranks[KZ_GLANCING_RANKS] = {
  { 1.05 },          { 4 },         { 24 },         { 4, 0, 0.3 },    { 5, 0, 0.5 },
  { 6, 0, 0.7 },     { 8, 0, 0.8 }, { 12, 0, 0.9 }, { 12, 0.4, 0.9 }, { 12, 0.8, 0.9 },
  { 12, 1.5, 0.95 }, { 12, 4, 1 },
};

/* The stones turned on the lines through the cell, which is all that a glance follows. */
static int
count_obvious_turns (const KzState *state, KzMove move)
{
  KzState lines = *state;

  lines.own &= kz_geometry.in_line[move.cell];
  lines.other &= kz_geometry.in_line[move.cell];
  return kz_count_bits (kz_state_turned (&lines, move));
}

static int
notice_moves (const KzNet *net, const KzState *state, const Habits *habits, GRand *rand,
              KzCandidate noticed[KZ_MAX_MOVES])
{
  KzActivations activations;
  KzCandidate moves[KZ_MAX_MOVES];
  int n_noticed = (int) (habits->glances + g_rand_double (rand));
  int n_hunches = (int) (habits->hunches + g_rand_double (rand));

  kz_net_evaluate (net, state, kz_vectors_best (), &activations);

  int n_moves = kz_policy_rate (net, state, kz_vectors_best (), &activations, moves);

  for (int i = 0; i < n_noticed; i++)
    noticed[i] = moves[g_rand_int_range (rand, 0, n_moves)];
  if (n_hunches == 0)
    return n_noticed;
  n_moves = kz_candidates_keep_best (moves, n_moves, n_hunches);
  memcpy (noticed + n_noticed, moves, n_moves * sizeof *moves);
  return n_noticed + n_moves;
}

KzVerdict
kz_glance (const KzNet *net, const KzState *state, int rank, guint32 seed)
{
  const Habits *habits = &ranks[rank - 1];
  /* With the position mixed in, one seed does not make the same slip all through a game. */
  g_autoptr (GRand) rand = g_rand_new_with_seed (kz_scramble (kz_state_key (state) + seed));
  KzCandidate moves[KZ_MAX_MOVES];
  int n_moves = notice_moves (net, state, habits, rand, moves);
  KzVerdict verdict = { .depth = 1, .nodes = n_moves };
  KzActivations activations = { 0 };
  double best = -G_MAXDOUBLE;

  for (int i = 0; i < n_moves; i++) {
    KzMove move = kz_candidate_move (moves[i]);
    float value = kz_net_judge_move (net, state, move, kz_vectors_best (), &activations);
    double appeal =
        habits->foresight * value + (1 - habits->foresight) * 2 * count_obvious_turns (state, move);

    if (appeal > best) {
      best = appeal;
      verdict.move = move;
      verdict.score = CLAMP (value, -KZ_CELLS, KZ_CELLS);
    }
  }
  return verdict;
}
