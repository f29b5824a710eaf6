#include "kz-reversi-engine.h"

#include "kz-reversi-root.h"
#include "kz-seat.h"

/* About what one thread searches; only the table's size depends on it. */
#define NODES_PER_MICROSECOND 16

/* With more empty cells than this, full strength gives up a little for the sake of variety. */
#define OPENING_EMPTIES 48
#define OPENING_WHIM KZ_REVERSI_STONE

#define RANK_MAX_NODES 4000000

/* A simple player's liking for a move. */
typedef int RateFunc (int cell, int n_flips, GRand *rand);

typedef struct {
  RateFunc *rate; /* if set, it picks the move, and the search only gives the score */
  int depth;
  int whim; /* in stones */
  int exact_empties;
} Rank;

/* As a beginner does, goes for many stones and does not always see the most. */
static int
rate_greedily (int cell, int n_flips, GRand *rand)
{
  return n_flips + g_rand_int_range (rand, 0, 4);
}

/* The classic simple player: the best cell by a fixed table, and then the most stones. */
static int
rate_by_table (int cell, int n_flips, GRand *rand)
{
  static const gint8 quarter[4][4] = {
    { 9, -3, 3, 2 },
    { -3, -6, -1, -1 },
    { 3, -1, 1, 0 },
    { 2, -1, 0, 0 },
  };
  int row = MIN (KZ_ROW (cell), KZ_SIDE - 1 - KZ_ROW (cell));
  int column = MIN (KZ_COLUMN (cell), KZ_SIDE - 1 - KZ_COLUMN (cell));

  return quarter[row][column] * KZ_CELLS + n_flips;
}

static const Rank ranks[KZ_TOP_RANK - 1] = {
  { rate_greedily, 4 }, { rate_greedily, 4 }, { rate_by_table, 4 }, { NULL, 1, 40 },
  { NULL, 1, 28 },      { NULL, 1, 20, 2 },   { NULL, 1, 14, 4 },   { NULL, 1, 10, 4 },
  { NULL, 1, 6, 6 },    { NULL, 2, 7, 6 },    { NULL, 2, 4, 8 },    { NULL, 3, 4, 8 },
  { NULL, 3, 2, 10 },   { NULL, 4, 2, 12 },   { NULL, 5, 1, 12 },   { NULL, 6, 1, 14 },
  { NULL, 8, 1, 16 },   { NULL, 11, 1, 18 },  { NULL, 14, 1, 20 },
};

/* The best rated of the plan's candidates, with ties broken by chance. */
static int
pick_simply (const KzReversiPlan *plan, RateFunc *rate)
{
  int best = G_MININT, best_cell = 0, n_tied = 0;

  KZ_FOR_EACH_BIT (cell, plan->candidates) {
    int rating =
        rate (cell, kz_count_bits (plan->kernel->find_flips (plan->board, cell)), plan->rand);

    if (rating > best) {
      best = rating;
      n_tied = 0;
    }
    if (rating == best && g_rand_int_range (plan->rand, 0, ++n_tied) == 0)
      best_cell = cell;
  }
  return best_cell;
}

static int
count_empties (const KzReversiPlan *plan)
{
  return kz_count_bits (kz_reversi_empty (plan->board));
}

/* Each empty cell makes the tree of an exact search between two and three times as large. */
static guint64
estimate_solving_nodes (int empties)
{
  return KZ_BIT (MIN (empties * 4 / 3, 40));
}

static void
limit_by_rank (KzReversiPlan *plan, const Rank *rank)
{
  int empties = count_empties (plan);

  if (rank->rate)
    plan->candidates = KZ_BIT (pick_simply (plan, rank->rate));
  plan->max_depth = empties <= rank->exact_empties ? empties : rank->depth;
  plan->max_nodes = RANK_MAX_NODES;
  plan->expected_nodes = estimate_solving_nodes (rank->exact_empties);
  plan->threads = 1;
  plan->whim = rank->whim * KZ_REVERSI_STONE;
}

static void
limit_by_time_and_nodes (KzReversiPlan *plan, const KzLimits *limits)
{
  gint64 now = g_get_monotonic_time ();
  gint64 left = CLAMP (limits->deadline, now, now + G_TIME_SPAN_DAY) - now;

  /* Stopping the threads and giving back the table take time too. */
  plan->deadline = now + left - MIN (150 + left / 32, 25 * G_TIME_SPAN_MILLISECOND);
  if (limits->nodes)
    plan->max_nodes = limits->nodes / plan->threads;
  plan->expected_nodes =
      MIN (plan->expected_nodes, (guint64) left * NODES_PER_MICROSECOND * MIN (plan->threads, 4));
  plan->expected_nodes = MIN (plan->expected_nodes, plan->max_nodes);
}

/* A plan with no limit: it ends with the exact score. */
static KzReversiPlan
plan_to_solve (const KzPosition *position, const KzLimits *limits, GRand *rand)
{
  KzReversiPlan plan = { .kernel = kz_reversi_kernel_get_fastest (),
                         .board = kz_reversi_board (position),

                         .max_depth = KZ_CELLS,
                         .max_nodes = G_MAXUINT64,
                         .deadline = G_MAXINT64,
                         .threads = MAX (limits->threads, 1),
                         .rand = rand,
                         .cancellable = limits->cancellable };

  plan.candidates = plan.kernel->find_moves (plan.board);
  plan.expected_nodes = estimate_solving_nodes (count_empties (&plan));
  return plan;
}

/* The position is part of the seed, so that one seed for a whole game does not make the same draws
 * at every move. */
static GRand *
new_rand (const KzPosition *position, guint32 seed)
{
  guint32 seeds[] = { seed, (guint32) kz_reversi_key (kz_reversi_board (position)) };

  return g_rand_new_with_seed_array (seeds, G_N_ELEMENTS (seeds));
}

/* The score is exact only if no move was left out. */
static gboolean
decide (const KzReversiPlan *plan, KzVerdict *verdict)
{
  KzReport report;
  int depth = kz_reversi_think (plan, &report);
  const KzLine *best = &report.lines[0];

  *verdict = (KzVerdict){ best->move, best->score,
                          best->exact && plan->candidates == plan->kernel->find_moves (plan->board),
                          depth, report.nodes };
  return !g_cancellable_is_cancelled (plan->cancellable);
}

gboolean
kz_reversi_choose (const KzRules *rules, const KzPosition *position, const KzLimits *limits,
                   KzVerdict *verdict)
{
  g_autoptr (GRand) rand = new_rand (position, limits->seed);
  KzReversiPlan plan = plan_to_solve (position, limits, rand);

  g_return_val_if_fail (plan.candidates != 0, FALSE);
  g_return_val_if_fail (limits->rank >= 0 && limits->rank < KZ_TOP_RANK, FALSE);

  if (limits->rank > 0) {
    limit_by_rank (&plan, &ranks[limits->rank - 1]);
  } else {
    limit_by_time_and_nodes (&plan, limits);
    plan.whim = count_empties (&plan) > OPENING_EMPTIES ? OPENING_WHIM : 0;
  }
  return decide (&plan, verdict);
}

gboolean
kz_reversi_analyse (const KzRules *rules, const KzPosition *position, const KzQuery *query,
                    const KzLimits *limits, KzProgressFunc progress, gpointer data,
                    KzReport *report)
{
  g_autoptr (GRand) rand = new_rand (position, limits->seed);
  KzReversiPlan plan = plan_to_solve (position, limits, rand);

  if (query->scope == KZ_SCOPE_CELLS)
    plan.lined = plan.candidates;
  else if (query->scope == KZ_SCOPE_STONES)
    plan.lined = KZ_BIT (query->cell);
  for (int i = 0; i < query->n_given; i++)
    plan.lined |= KZ_BIT (query->given[i].cell);
  if (query->scope != KZ_SCOPE_BEST)
    plan.candidates = plan.lined;
  plan.in_full = TRUE;
  plan.progress = progress;
  plan.data = data;
  plan.expected_nodes *= 1 + kz_count_bits (plan.lined);
  limit_by_time_and_nodes (&plan, limits);
  kz_reversi_think (&plan, report);
  return !g_cancellable_is_cancelled (plan.cancellable);
}

gboolean
kz_reversi_solve (const KzRules *rules, const KzPosition *position, const KzLimits *limits,
                  KzVerdict *verdict)
{
  g_autoptr (GRand) rand = new_rand (position, limits->seed);
  KzReversiPlan plan = plan_to_solve (position, limits, rand);

  g_return_val_if_fail (plan.candidates != 0, FALSE);

  return decide (&plan, verdict);
}

static guint64
count_leaves (const KzReversiKernel *kernel, KzReversiBoard board, int depth)
{
  guint64 moves = kernel->find_moves (board);
  guint64 leaves = 0;

  if (depth == 1)
    return MAX (kz_count_bits (moves), 1);
  if (!moves) {
    board = kz_reversi_pass (board);
    return kernel->find_moves (board) ? count_leaves (kernel, board, depth - 1) : 1;
  }
  while (moves) {
    int cell = kz_reversi_take_cell (&moves);

    leaves += count_leaves (kernel, kz_reversi_play (board, cell, kernel->find_flips (board, cell)),
                            depth - 1);
  }
  return leaves;
}

guint64
kz_reversi_perft (const KzPosition *position, int depth)
{
  return depth > 0
             ? count_leaves (kz_reversi_kernel_get_fastest (), kz_reversi_board (position), depth)
             : 1;
}
