#include "kz-glance.h"

#include "kz-policy.h"

/* The weak levels err as people do: they notice only some moves, look no further than the move
 * itself, and at first think only of turning stones. */
typedef struct {
  double glances;  /* moves noticed at random, on average */
  int hunches;     /* moves noticed because the policy likes them */
  gboolean greedy; /* judges by the stones turned, and not by the network */
  double haze;     /* the largest error in judging a move, in stones */
} Habits;

static const Habits levels[KZ_GLANCING_LEVELS] = {
  { .glances = 1.05, .greedy = TRUE },
  { .glances = 24, .greedy = TRUE },
  { .glances = 9, .haze = 1 },
  { .glances = 10, .hunches = 2, .haze = 0.5 },
};

static int
notice_moves (const KzNet *net, const KzState *state, const Habits *habits, GRand *rand,
              KzCandidate noticed[KZ_MAX_MOVES])
{
  KzActivations activations;
  KzCandidate moves[KZ_MAX_MOVES];
  int n_noticed = (int) (habits->glances + g_rand_double (rand));

  kz_net_evaluate (net, state, kz_vectors_best (), &activations);

  int n_moves = kz_policy_rate (net, state, kz_vectors_best (), &activations, moves);

  for (int i = 0; i < n_noticed; i++)
    noticed[i] = moves[g_rand_int_range (rand, 0, n_moves)];
  if (habits->hunches == 0)
    return n_noticed;
  n_moves = kz_candidates_keep_best (moves, n_moves, habits->hunches);
  memcpy (noticed + n_noticed, moves, n_moves * sizeof *moves);
  return n_noticed + n_moves;
}

KzVerdict
kz_glance (const KzNet *net, const KzState *state, int level, guint32 seed)
{
  const Habits *habits = &levels[level - 1];
  /* With the position mixed in, one seed does not make the same slip all through a game. */
  g_autoptr (GRand) rand = g_rand_new_with_seed (kz_scramble (kz_state_key (state) + seed));
  KzCandidate moves[KZ_MAX_MOVES];
  int n_moves = notice_moves (net, state, habits, rand, moves);
  KzVerdict verdict = { .depth = 1, .nodes = n_moves };
  double best = -G_MAXDOUBLE;

  for (int i = 0; i < n_moves; i++) {
    KzMove move = kz_candidate_move (moves[i]);
    float value = kz_net_judge_move (net, state, move, kz_vectors_best ());
    double appeal = habits->greedy ? kz_count_bits (kz_state_turned (state, move))
                                   : value + habits->haze * (2 * g_rand_double (rand) - 1);

    if (appeal > best) {
      best = appeal;
      verdict.move = move;
      verdict.score = verdict.rival_score = CLAMP (value, -KZ_CELLS, KZ_CELLS);
    }
  }
  return verdict;
}
