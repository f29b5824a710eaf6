#include "kz-kazuhasami-engine.h"

#include "kz-memory.h"
#include "kz-shipped-net.h"
#include "kz-solver.h"
#include "kz-tree.h"
#include "kz-weak-play.h"

#define MIB ((gsize) 1 << 20)
#define PLAY_BYTES (36 * MIB)
#define ANALYSIS_BYTES (160 * MIB)

/* A typical ending of SOLVE_EMPTIES empty cells takes SOLVE_TIME microseconds on one thread, and
 * each further cell multiplies that by SOLVE_GROWTH. So do the longer chains of `each`. */
#define SOLVE_EMPTIES 8
#define SOLVE_TIME 1400
#define SOLVE_GROWTH 7

/* A limit on nodes counts as this much time for each. */
#define NODE_TIME 5

/* These take no longer to solve than to estimate, so even a late search solves them. */
#define INSTANT_EMPTIES 4

/* From here the top rank solves its move in time, so a tree would go unused. */
#define UNPONDERED_EMPTIES 10

/* However long an analysis may last, it does not try to solve more, and it goes on to the solver
 * after a share of the time that that will take. */
#define MAX_ANALYSED_EMPTIES 13
#define ESTIMATE_SHARE 4

/* Kept back for joining the threads and freeing memory, in microseconds and as a share. */
#define RESERVE_TIME 150
#define RESERVE_SHARE 50

/* The ranks above the weak ones. */
typedef struct {
  int nodes;
  int exact_empties;
} Rank;

static const Rank line_ranks[] = {
  { 30, 5 },     /* 13 */
  { 50, 5 },     /* 14 */
  { 110, 6 },    /* 15 */
  { 500, 7 },    /* 16 */
  { 2500, 8 },   /* 17 */
  { 12000, 9 },  /* 18 */
  { 55000, 10 }, /* 19 */
};

static const Rank each_ranks[] = {
  { 30, 4 },     /* 14 */
  { 90, 5 },     /* 15 */
  { 700, 7 },    /* 16 */
  { 7000, 9 },   /* 17 */
  { 22000, 9 },  /* 18 */
  { 55000, 10 }, /* 19 */
};

static double
solving_time (const KzState *state, int threads)
{
  double time = SOLVE_TIME * (state->each ? SOLVE_GROWTH : 1);

  for (int empties = SOLVE_EMPTIES; empties < kz_state_empties (state); empties++)
    time *= SOLVE_GROWTH;
  return time / threads;
}

/* The time that the search may take from `now`, or that its nodes stand for. Brings the deadline
 * forward to leave a reserve. */
static gint64
plan_time (KzLimits *limits, gint64 now)
{
  gint64 time = MAX (limits->deadline, now) - now;

  time -= RESERVE_TIME + time / RESERVE_SHARE;
  limits->deadline = now + time;
  return limits->nodes ? MIN (time, (gint64) limits->nodes * NODE_TIME) : time;
}

static gboolean
solve_until (const KzNet *net, const KzState *state, KzLimits limits, gint64 deadline,
             gboolean in_full, KzSurvey *survey)
{
  limits.deadline = kz_state_empties (state) <= INSTANT_EMPTIES ? KZ_NO_DEADLINE : deadline;
  return kz_solver_solve (net, state, &limits, in_full, survey);
}

static void
search_in_play (const KzNet *net, const KzState *state, const KzLimits *limits, KzSurvey *survey)
{
  if (limits->memory) {
    kz_kept_tree_move_to (&limits->memory->tree, state, PLAY_BYTES);
    kz_tree_search_on (net, &limits->memory->tree, limits, survey);
  } else {
    kz_tree_search (net, state, limits, PLAY_BYTES, TRUE, survey);
  }
}

static void
play_in_full (const KzNet *net, const KzState *state, KzLimits limits, KzSurvey *survey)
{
  gint64 now = g_get_monotonic_time ();
  gint64 time = plan_time (&limits, now);
  gboolean worth_solving = kz_state_empties (state) <= SOLVE_EMPTIES ||
                           solving_time (state, limits.threads) < 0.75 * time;

  /* The solver leaves some of the time for an estimate, in case it does not finish. */
  if (!worth_solving ||
      !solve_until (net, state, limits, now + (limits.deadline - now) / 4 * 3, FALSE, survey))
    search_in_play (net, state, &limits, survey);
}

static void
play_at_rank (const KzNet *net, const KzState *state, KzLimits limits, KzSurvey *survey)
{
  int index = limits.rank - kz_count_weak_ranks (state) - 1;
  Rank rank = state->each ? each_ranks[index] : line_ranks[index];

  limits.deadline = KZ_NO_DEADLINE;
  limits.threads = 1;
  limits.nodes = rank.nodes;
  if (kz_state_empties (state) > rank.exact_empties)
    kz_tree_search (net, state, &limits, PLAY_BYTES, TRUE, survey);
  else
    kz_solver_solve (net, state, &limits, FALSE, survey);
}

static KzVerdict
to_verdict (const KzSurvey *survey, const KzState *state)
{
  const KzLine *line = &survey->lines[0];

  return (KzVerdict){ line->move, line->score, line->exact,
                      line->exact ? kz_state_empties (state) : 1 + line->n_continuation,
                      survey->nodes };
}

KzVerdict
kz_kazuhasami_choose_with (const KzNet *net, const KzState *state, const KzLimits *limits)
{
  KzSurvey survey = { 1, { KZ_ANY_MOVE } };

  if (limits->rank == 0)
    play_in_full (net, state, *limits, &survey);
  else if (limits->rank > kz_count_weak_ranks (state))
    play_at_rank (net, state, *limits, &survey);
  else
    return kz_weak_play (net, state, limits->rank, limits->seed);
  return to_verdict (&survey, state);
}

gboolean
kz_kazuhasami_choose (const KzRules *rules, const KzPosition *position, const KzLimits *limits,
                      KzVerdict *verdict)
{
  KzState state = kz_state_from_position (rules, position);

  *verdict = kz_kazuhasami_choose_with (kz_shipped_net (rules), &state, limits);
  return !g_cancellable_is_cancelled (limits->cancellable);
}

void
kz_kazuhasami_ponder (const KzRules *rules, const KzPosition *position, const KzLimits *limits)
{
  KzState state = kz_state_from_position (rules, position);
  KzSurvey survey = { 1, { KZ_ANY_MOVE } };

  if (kz_state_empties (&state) - 1 > UNPONDERED_EMPTIES)
    search_in_play (kz_shipped_net (rules), &state, limits, &survey);
}

gboolean
kz_kazuhasami_solve (const KzRules *rules, const KzPosition *position, const KzLimits *limits,
                     KzVerdict *verdict)
{
  KzState state = kz_state_from_position (rules, position);
  KzSurvey survey = { 1, { KZ_ANY_MOVE } };
  gboolean solved =
      solve_until (kz_shipped_net (rules), &state, *limits, KZ_NO_DEADLINE, FALSE, &survey);

  *verdict = to_verdict (&survey, &state);
  return solved;
}

static void
list_choices (const KzState *state, const KzQuery *query, KzSurvey *survey)
{
  KzChoice *choice = survey->choices;

  for (const KzMove *move = query->given; move < query->given + query->n_given; move++)
    *choice++ = (KzChoice){ KZ_STONE_BIT (move->stone), KZ_BIT (move->cell), .given = TRUE };
  if (query->scope == KZ_SCOPE_BEST)
    *choice++ = KZ_ANY_MOVE;
  KZ_FOR_EACH_BIT (cell, query->scope == KZ_SCOPE_CELLS ? kz_state_legal_cells (state) : 0)
    *choice++ = (KzChoice){ G_MAXUINT64, KZ_BIT (cell) };
  KZ_FOR_EACH_BIT (bit, query->scope == KZ_SCOPE_STONES ? state->hand : 0)
    *choice++ = (KzChoice){ KZ_BIT (bit), KZ_BIT (query->cell) };
  survey->n_choices = choice - survey->choices;
}

/* Estimates come first, so that every choice has a line whenever the solver is stopped. */
gboolean
kz_kazuhasami_analyse (const KzRules *rules, const KzPosition *position, const KzQuery *query,
                       const KzLimits *limits, KzReport *report)
{
  const KzNet *net = kz_shipped_net (rules);
  KzState state = kz_state_from_position (rules, position);
  KzSurvey survey = { 0 };
  KzLimits all = *limits;
  gint64 time = plan_time (&all, g_get_monotonic_time ());
  double needed = solving_time (&state, all.threads);
  int empties = kz_state_empties (&state);

  list_choices (&state, query, &survey);
  /* Without a clock nothing would stop the solver, so there must be time for every choice. */
  if (empties <= SOLVE_EMPTIES ||
      (empties <= MAX_ANALYSED_EMPTIES && needed * (all.nodes ? survey.n_choices : 1) < time)) {
    KzLimits brief = all;

    brief.nodes = needed * all.threads / ESTIMATE_SHARE / NODE_TIME;
    kz_tree_search (net, &state, &brief, ANALYSIS_BYTES, FALSE, &survey);
    solve_until (net, &state, all, all.deadline, TRUE, &survey);
  } else {
    kz_tree_search (net, &state, &all, ANALYSIS_BYTES, FALSE, &survey);
  }
  kz_survey_to_report (&survey, report);
  return !g_cancellable_is_cancelled (limits->cancellable);
}
