#include "kz-reversi-engine.h"

#include "kz-memory.h"
#include "kz-reversi-root.h"
#include "kz-reversi-weak-play.h"
#include "kz-seat.h"

/* About what one thread searches; only the table's size depends on it. */
#define NODES_PER_MICROSECOND 16

/* With more empty cells than this, every search gives up a little for the sake of variety. */
#define OPENING_EMPTIES 48
#define OPENING_WHIM KZ_REVERSI_STONE

#define RANK_MAX_NODES 4000000

/* The ranks above the weak ones. */
typedef struct {
  int depth;
  float whim; /* in stones */
  int exact_empties;
} Rank;

static const Rank searching_ranks[] = {
  { 2, 6, 4 },         /* 10 */
  { 2, 2, 8 },         /* 11 */
  { 3, 2, 8 },         /* 12 */
  { 4, 2, 10 },        /* 13 */
  { 5, 2, 12 },        /* 14 */
  { 6, 1, 14 },        /* 15 */
  { 8, 1, 14 },        /* 16 */
  { 10, 1, 16 },       /* 17 */
  { 13, 0.5, 18 },     /* 18 */
  { KZ_CELLS, 0, 20 }, /* 19: as far as its nodes go */
};

/* A weak rank reports the score of its move from a search of this depth. */
static const Rank scoring_rank = { .depth = 4 };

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

static gboolean
is_weak (int rank)
{
  return rank > 0 && rank <= KZ_REVERSI_WEAK_RANKS;
}

static void
limit_by_rank (KzReversiPlan *plan, int number)
{
  const Rank *rank =
      is_weak (number) ? &scoring_rank : &searching_ranks[number - KZ_REVERSI_WEAK_RANKS - 1];
  int empties = count_empties (plan);

  if (is_weak (number))
    plan->candidates =
        KZ_BIT (kz_reversi_weak_play (plan->kernel, plan->board, number, plan->rand));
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

static KzReversiTable *
recall_table (KzMemory *memory)
{
  if (!memory->table)
    memory->table = kz_reversi_table_new (G_MAXUINT64);
  memory->table->search++;
  return memory->table;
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
    limit_by_rank (&plan, limits->rank);
  } else {
    limit_by_time_and_nodes (&plan, limits);
    plan.table = limits->memory ? recall_table (limits->memory) : NULL;
  }
  if (count_empties (&plan) > OPENING_EMPTIES && !is_weak (limits->rank))
    plan.whim = MAX (plan.whim, OPENING_WHIM);
  return decide (&plan, verdict);
}

/* Choosing for the other side leaves in the table how to answer each of its moves. */
void
kz_reversi_ponder (const KzRules *rules, const KzPosition *position, const KzLimits *limits)
{
  KzVerdict verdict;

  kz_reversi_choose (rules, position, limits, &verdict);
}

gboolean
kz_reversi_analyse (const KzRules *rules, const KzPosition *position, const KzQuery *query,
                    const KzLimits *limits, KzReport *report)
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
