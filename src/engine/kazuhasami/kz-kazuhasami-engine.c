#include "kz-kazuhasami-engine.h"

#include "kz-glance.h"
#include "kz-shipped-net.h"
#include "kz-solver.h"
#include "kz-stop.h"
#include "kz-tree.h"

/* Level 5 searches this many nodes, and solves from this many empty cells down. */
#define LEVEL_5_NODES 500
#define LEVEL_5_EMPTIES 8

/* A typical ending of SOLVE_EMPTIES empty cells takes SOLVE_TIME microseconds on one thread, and
 * each further cell multiplies that by SOLVE_GROWTH. */
#define SOLVE_EMPTIES 8
#define SOLVE_TIME 2000
#define SOLVE_GROWTH 7

/* These take no longer to solve than to estimate, so even a late search solves them. */
#define INSTANT_EMPTIES 4

/* Kept back for joining the threads and freeing memory, in microseconds and as a share. */
#define RESERVE_TIME 150
#define RESERVE_SHARE 50

static gboolean
is_worth_solving (const KzState *state, gint64 time, int threads)
{
  double needed = SOLVE_TIME;

  for (int empties = SOLVE_EMPTIES; empties < kz_state_empties (state); empties++)
    needed *= SOLVE_GROWTH;
  return kz_state_empties (state) <= SOLVE_EMPTIES || needed < (double) time * threads;
}

static KzVerdict
choose_in_time (const KzNet *net, const KzState *state, KzLimits limits)
{
  gint64 now = g_get_monotonic_time ();
  gint64 time = MAX (limits.deadline, now) - now;
  KzVerdict verdict = { 0 };

  time -= RESERVE_TIME + time / RESERVE_SHARE;
  /* The solver leaves some of the time for an estimate, in case it does not finish. */
  limits.deadline =
      kz_state_empties (state) <= INSTANT_EMPTIES ? KZ_NO_DEADLINE : now + time / 4 * 3;
  if (is_worth_solving (state, time / 4 * 3, limits.threads) &&
      kz_solver_solve (net, state, &limits, &verdict))
    return verdict;

  guint64 solver_nodes = verdict.nodes;

  limits.deadline = now + time;
  verdict = kz_tree_search (net, state, &limits, G_MAXINT);
  verdict.nodes += solver_nodes;
  return verdict;
}

static KzVerdict
choose_at_level (const KzNet *net, const KzState *state, const KzLimits *limits)
{
  KzLimits repeatable = { .deadline = KZ_NO_DEADLINE,
                          .threads = 1,
                          .seed = limits->seed,
                          .cancellable = limits->cancellable };
  KzVerdict verdict = { 0 };

  if (limits->level <= KZ_GLANCING_LEVELS)
    return kz_glance (net, state, limits->level, limits->seed);
  if (kz_state_empties (state) > LEVEL_5_EMPTIES)
    return kz_tree_search (net, state, &repeatable, LEVEL_5_NODES);
  kz_solver_solve (net, state, &repeatable, &verdict);
  return verdict;
}

gboolean
kz_kazuhasami_choose (const KzRules *rules, const KzPosition *position, const KzLimits *limits,
                      KzVerdict *verdict)
{
  const KzNet *net = kz_shipped_net (rules);
  KzState state = kz_state_from_position (rules, position);

  *verdict =
      limits->level ? choose_at_level (net, &state, limits) : choose_in_time (net, &state, *limits);
  return !g_cancellable_is_cancelled (limits->cancellable);
}

gboolean
kz_kazuhasami_solve (const KzRules *rules, const KzPosition *position, const KzLimits *limits,
                     KzVerdict *verdict)
{
  KzState state = kz_state_from_position (rules, position);
  KzLimits endless = *limits;

  endless.deadline = KZ_NO_DEADLINE;
  *verdict = (KzVerdict){ 0 };
  return kz_solver_solve (kz_shipped_net (rules), &state, &endless, verdict);
}
