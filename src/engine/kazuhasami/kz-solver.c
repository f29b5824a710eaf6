#include "kz-solver.h"

#include "kz-bounds.h"
#include "kz-last-moves.h"
#include "kz-policy.h"
#include "kz-stop.h"

/* From these counts of empty cells up, the policy's first moves are ordered again by the value of
 * what they lead to, and moves are shared out between threads. */
#define VALUE_EMPTIES 8
#define VALUED_MOVES 8
#define SHARED_EMPTIES 8

/* Here the search of the last moves is prepared. */
#define PREPARED_EMPTIES 10

/* Beyond this no search ends, and more threads would only take more memory. */
#define HOPELESS_EMPTIES 24

/* How many of the most successful moves are looked up in the table, and judged by the network. */
#define REMEMBERED_HABITS 16
#define JUDGED_HABITS 3

/* A habit is tried even if it looks this many stones short: the table repays the misses. */
#define HABIT_TOLERANCE 1

#define BUSY_SLOTS 1024

/* All threads walk the same tree. Each puts off the moves that another is busy with, and finds
 * their results in the table when it comes back to them. */
typedef struct {
  const KzNet *net;
  const KzState *root;
  const KzMove *rival;
  KzVectors vectors;
  KzBoundsTable *table;
  KzStop stop;
  _Alignas(64) _Atomic guint64 busy[BUSY_SLOTS];
  _Atomic guint64 nodes;
  atomic_bool solved;
  KzVerdict verdict; /* written by the thread that set `solved` */
} Solver;

typedef struct {
  Solver *solver;
  KzLastMoves last;
  KzActivations activations;
  float successes[KZ_CELLS][KZ_STONES];          /* of each move, in settling a question */
  KzCandidate moves[KZ_CELLS + 1][KZ_MAX_MOVES]; /* by empty cells; mostly never touched */
} Worker;

/* Can the side to move end `goal` or more ahead? Scores and goals are even. */
typedef struct {
  const KzState *state;
  int empties;
  int goal;
  KzMove move; /* one that does; its stone is 0 until one is found */
} Question;

static gboolean reach (Worker *worker, const KzState *state, int goal);

static float
estimate (Worker *worker, const KzState *state)
{
  return kz_net_evaluate (worker->solver->net, state, worker->solver->vectors,
                          &worker->activations);
}

static int
list_moves (const KzState *state, KzCandidate *moves)
{
  guint64 legal = kz_state_legal_cells (state);
  int n_moves = 0;

  KZ_FOR_EACH_BIT (bit, state->hand) {
    KZ_FOR_EACH_BIT (cell, legal)
      moves[n_moves++] = (KzCandidate){ 0, bit + 1, cell };
  }
  return n_moves;
}

static int
order_moves (Worker *worker, const Question *question, KzCandidate *moves)
{
  Solver *solver = worker->solver;

  if (question->empties < KZ_SOURCE_EMPTIES)
    return list_moves (question->state, moves);
  estimate (worker, question->state);

  int n_moves =
      kz_policy_rate (solver->net, question->state, solver->vectors, &worker->activations, moves);

  kz_candidates_keep_best (moves, n_moves, n_moves);
  if (question->empties >= VALUE_EMPTIES) {
    int n_valued = MIN (n_moves, VALUED_MOVES << MIN (question->empties - VALUE_EMPTIES, 3));

    for (int i = 0; i < n_valued; i++)
      moves[i].merit = kz_net_judge_move (solver->net, question->state,
                                          kz_candidate_move (moves[i]), solver->vectors);
    kz_candidates_keep_best (moves, n_valued, n_valued);
  }
  return n_moves;
}

/* Returns FALSE if it put the move off. */
static gboolean
try_move (Worker *worker, Question *question, KzMove move, gboolean may_put_off)
{
  _Atomic guint64 *slot = NULL;
  KzState next;

  kz_state_play (question->state, move, &next);
  worker->last.nodes++;
  if (question->empties >= SHARED_EMPTIES) {
    guint64 key = kz_state_key (&next);

    slot = &worker->solver->busy[key % BUSY_SLOTS];
    if (may_put_off && atomic_load_explicit (slot, memory_order_relaxed) == key)
      return FALSE;
    atomic_store_explicit (slot, key, memory_order_relaxed);
  }
  if (!reach (worker, &next, 2 - question->goal)) {
    question->move = move;
    /* A success counts for about as much as the tree below it is large. */
    worker->successes[move.cell][move.stone - 1] += KZ_BIT (3 * MIN (question->empties, 20));
  }
  if (slot)
    atomic_store_explicit (slot, 0, memory_order_relaxed);
  return TRUE;
}

static gboolean
is_open (Worker *worker, const Question *question)
{
  return !question->move.stone && !kz_stop_is_set (&worker->solver->stop);
}

/* A move after which the table already shows the goal reached. */
static KzMove
find_proven_move (Worker *worker, const Question *question, const KzCandidate *moves, int n_moves)
{
  for (int i = 0; i < n_moves; i++) {
    KzState next;

    kz_state_play (question->state, kz_candidate_move (moves[i]), &next);
    if (-kz_bounds_table_get (worker->solver->table, kz_state_key (&next)).upper >= question->goal)
      return kz_candidate_move (moves[i]);
  }
  return (KzMove){ 0 };
}

/* One of the moves that have served most often, if it looks good enough here. Keeping to the same
 * few answers makes far more positions come together in the table. */
static KzMove
find_habit (Worker *worker, const Question *question, KzCandidate *moves)
{
  int n_moves = list_moves (question->state, moves);

  for (int i = 0; i < n_moves; i++)
    moves[i].merit = worker->successes[moves[i].cell][moves[i].stone - 1];
  n_moves = kz_candidates_keep_best (moves, n_moves, REMEMBERED_HABITS);

  KzMove proven = find_proven_move (worker, question, moves, n_moves);

  for (int i = 0; i < MIN (n_moves, JUDGED_HABITS) && !proven.stone && moves[i].merit > 0; i++) {
    KzMove move = kz_candidate_move (moves[i]);

    if (kz_net_judge_move (worker->solver->net, question->state, move, worker->solver->vectors) >
        question->goal - HABIT_TOLERANCE)
      return move;
  }
  return proven;
}

static void
try_moves (Worker *worker, Question *question, KzMove first)
{
  KzCandidate *moves = worker->moves[question->empties];
  int n_put_off = 0;

  if (question->empties == KZ_SOURCE_EMPTIES) {
    if (kz_last_moves_reach (&worker->last, question->state, question->goal))
      question->move = worker->last.killer;
    return;
  }
  kz_stop_poll (&worker->solver->stop);
  if (question->empties == PREPARED_EMPTIES)
    kz_sliced_prepare (worker->last.sliced, question->state);
  if (!first.stone && question->empties > KZ_SOURCE_EMPTIES)
    first = find_habit (worker, question, moves);
  if (first.stone)
    try_move (worker, question, first, FALSE);
  if (!is_open (worker, question))
    return;

  int n_moves = order_moves (worker, question, moves);

  for (int i = 0; i < n_moves && is_open (worker, question); i++) {
    KzMove move = kz_candidate_move (moves[i]);

    /* The first move is likely to settle the question, so all threads work on it together. */
    if (!kz_move_equal (move, first) && !try_move (worker, question, move, i > 0))
      moves[n_put_off++] = moves[i];
  }
  for (int i = 0; i < n_put_off && is_open (worker, question); i++)
    try_move (worker, question, kz_candidate_move (moves[i]), FALSE);
}

/* Meaningless once the search has stopped. */
static gboolean
reach (Worker *worker, const KzState *state, int goal)
{
  Solver *solver = worker->solver;
  Question question = { state, kz_state_empties (state), goal };
  guint64 key = kz_state_key (state);

  if (question.empties == 0)
    return kz_state_lead (state) >= goal;

  KzBounds bounds = kz_bounds_table_get (solver->table, key);

  if (bounds.lower >= goal || bounds.upper < goal)
    return bounds.lower >= goal;
  try_moves (worker, &question, (KzMove){ bounds.stone, bounds.cell });
  if (kz_stop_is_set (&solver->stop))
    return FALSE;

  if (question.move.stone)
    bounds = (KzBounds){ goal, bounds.upper, question.move.stone, question.move.cell };
  else
    bounds.upper = goal - 2;
  bounds.empties = question.empties;
  kz_bounds_table_put (solver->table, key, bounds);
  return question.move.stone != 0;
}

/* Closes in on the score from the network's estimate. */
static int
find_score (Worker *worker, const KzState *state, KzMove *move)
{
  int lower = -KZ_CELLS - 2, upper = KZ_CELLS;

  *move = (KzMove){ 0 };
  if (!state->hand)
    return kz_state_lead (state);

  int goal = 2 * (int) ((estimate (worker, state) + KZ_CELLS + 1) / 2) - KZ_CELLS;

  while (lower < upper && !kz_stop_poll (&worker->solver->stop)) {
    goal = CLAMP (goal, lower + 2, upper);

    Question question = { state, kz_state_empties (state), goal };

    try_moves (worker, &question, *move);
    if (question.move.stone) {
      lower = goal;
      *move = question.move;
    } else {
      upper = goal - 2;
    }
  }
  return lower;
}

static gpointer
work (gpointer data)
{
  Solver *solver = data;
  g_autoptr (KzSliced) sliced = kz_sliced_new (solver->vectors);
  Worker *worker = g_aligned_alloc (1, sizeof (Worker), G_ALIGNOF (Worker));
  KzVerdict verdict = { .exact = TRUE, .depth = kz_state_empties (solver->root) };

  memset (worker, 0, offsetof (Worker, moves));
  worker->solver = solver;
  worker->last.sliced = sliced;
  if (verdict.depth < PREPARED_EMPTIES)
    kz_sliced_prepare (sliced, solver->root);
  verdict.score = verdict.rival_score = find_score (worker, solver->root, &verdict.move);
  if (solver->rival && !kz_move_equal (*solver->rival, verdict.move)) {
    KzState next;
    KzMove reply;

    kz_state_play (solver->root, *solver->rival, &next);
    verdict.rival_score = -find_score (worker, &next, &reply);
  }
  if (!kz_stop_is_set (&solver->stop) && !atomic_exchange (&solver->solved, TRUE))
    solver->verdict = verdict;
  kz_stop_set (&solver->stop);
  solver->nodes += worker->last.nodes;
  g_aligned_free (worker);
  return NULL;
}

gboolean
kz_solver_solve (const KzNet *net, const KzState *state, const KzLimits *limits, KzVerdict *verdict)
{
  g_autofree KzBoundsTable *table = kz_bounds_table_new (kz_state_empties (state));
  Solver solver = { .net = net,
                    .root = state,
                    .rival = limits->rival,
                    .vectors = kz_vectors_best (),
                    .table = table,
                    .stop = { limits->cancellable, limits->deadline } };
  guint64 nodes = verdict->nodes;

  kz_run_together (work, &solver,
                   kz_state_empties (state) > HOPELESS_EMPTIES ? 1 : limits->threads);
  if (solver.solved)
    *verdict = solver.verdict;
  verdict->nodes = nodes + solver.nodes;
  return solver.solved;
}
