#include "kz-solver.h"

#include "kz-last-moves.h"
#include "kz-ordering.h"
#include "kz-stop.h"

/* From this count of empty cells up, moves are shared out between threads. */
#define SHARED_EMPTIES 7

/* From this one up, a move is sketched before it is proved: searched with only the likeliest moves
 * of each position, and half as many near the end. That shows most bad moves up cheaply. */
#define SKETCHED_EMPTIES 11
#define SKETCHED_MOVES 12
#define NARROW_EMPTIES 8

/* So many of the first moves in a position are expected to reach its goal, unless it is doomed. */
#define HOPEFUL_MOVES 2

/* Here the search of the last moves is prepared. */
#define PREPARED_EMPTIES 10

/* Beyond this no search ends, and more threads would only take more memory. */
#define HOPELESS_EMPTIES 24

#define BUSY_SLOTS 1024

/* All threads walk the same tree. Each puts off the moves that another is busy with, and finds
 * their results in the table when it comes back to them. */
typedef struct {
  _Alignas(64) _Atomic guint64 busy[BUSY_SLOTS];
  KzSuccesses successes;
  _Atomic guint64 nodes;
  const KzNet *net;
  const KzState *root;
  const KzChoice *choice;
  const KzLine *guess; /* its stone is 0 if there is none */
  const KzLine *floor; /* may be NULL */
  gboolean in_full;

  KzBoundsTable *table;
  KzStop stop;
  atomic_bool solved;
  KzLine line; /* written by the thread that set `solved` */
} Solver;

typedef struct {
  KzOrdering ordering;
  Solver *solver;
  KzLastMoves last;
  gboolean sketching;
  KzCandidate moves[KZ_CELLS + 1][KZ_MAX_MOVES]; /* by empty cells; mostly never touched */
} Worker;

/* Can the side to move end `goal` or more ahead? Scores and goals are even. */
typedef struct {
  const KzState *state;
  int empties;
  int goal;
  int last_cell;
  gboolean doomed; /* the answer is expected to be no, so all moves will be tried */
  int n_tried;
  const KzChoice *choice; /* of the moves that count; NULL for all */
  KzMove move;            /* one that does; its stone is 0 until one is found */
} Question;

static gboolean reach (Worker *worker, const KzState *state, int last_cell, int goal,
                       gboolean doomed);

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

  gboolean hopeful = !question->doomed && question->n_tried++ < HOPEFUL_MOVES;

  if (!reach (worker, &next, move.cell, 2 - question->goal, hopeful)) {
    question->move = move;
    kz_ordering_note_success (&worker->ordering, question->state, move);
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

static void
try_moves (Worker *worker, Question *question, KzMove first, int max_moves)
{
  KzCandidate *moves = worker->moves[question->empties];
  int n_put_off = 0;

  if (!first.stone && !question->doomed)
    first = kz_ordering_find_habit (&worker->ordering, question->state, question->goal, moves);
  if (first.stone && (!question->choice || kz_choice_allows (question->choice, first)))
    try_move (worker, question, first, FALSE);
  if (!is_open (worker, question))
    return;

  int n_moves = kz_ordering_list (&worker->ordering, question->state,
                                  question->doomed && !worker->sketching, moves);

  if (question->choice)
    n_moves = kz_choice_filter (question->choice, moves, n_moves);
  n_moves = MIN (n_moves, max_moves);
  for (int i = 0; i < n_moves && is_open (worker, question); i++) {
    KzMove move = kz_candidate_move (moves[i]);

    /* The first move is likely to settle the question, so all threads work on it together. */
    if (!kz_move_equal (move, first) && !try_move (worker, question, move, i > 0))
      moves[n_put_off++] = moves[i];
  }
  for (int i = 0; i < n_put_off && is_open (worker, question); i++)
    try_move (worker, question, kz_candidate_move (moves[i]), FALSE);
}

/* Tries the moves that a sketch expects to reach the goal, one by one and with all threads. One
 * that fails is proved bad in the table, so the next sketch finds another. */
static void
try_promising_moves (Worker *worker, Question *question, KzMove first)
{
  for (int i = 0; i < SKETCHED_MOVES && is_open (worker, question); i++) {
    Question sketch = *question;

    worker->sketching = TRUE;
    try_moves (worker, &sketch, first, KZ_MAX_MOVES);
    worker->sketching = FALSE;
    if (!sketch.move.stone)
      return;
    try_move (worker, question, sketch.move, FALSE);
  }
}

static void
answer (Worker *worker, Question *question, KzMove first)
{
  if (question->empties == KZ_SOURCE_EMPTIES && !question->choice) {
    question->move = kz_last_moves_reach (&worker->last, question->state, question->last_cell,
                                          question->goal, !question->doomed);
    return;
  }
  kz_stop_poll (&worker->solver->stop);
  if (question->empties == PREPARED_EMPTIES)
    kz_sliced_prepare (worker->last.sliced, question->state);
  if (worker->sketching) {
    try_moves (worker, question, first, SKETCHED_MOVES >> (question->empties <= NARROW_EMPTIES));
    return;
  }
  if (question->empties >= SKETCHED_EMPTIES)
    try_promising_moves (worker, question, first);
  if (is_open (worker, question))
    try_moves (worker, question, first, KZ_MAX_MOVES);
}

static gboolean
settles (KzRange range, int goal)
{
  return range.lower >= goal || range.upper < goal;
}

/* Meaningless once the search has stopped. */
static gboolean
reach (Worker *worker, const KzState *state, int last_cell, int goal, gboolean doomed)
{
  Solver *solver = worker->solver;
  Question question = { state, kz_state_empties (state), goal, last_cell, doomed };
  guint64 key = kz_state_key (state);

  if (question.empties == 0)
    return kz_state_lead (state) >= goal;

  KzBounds bounds = kz_bounds_table_get (solver->table, key);
  /* The last moves are always played out in full. */
  gboolean exact = !worker->sketching || question.empties <= KZ_SOURCE_EMPTIES;
  KzRange *range = exact || settles (bounds.proved, goal) ? &bounds.proved : &bounds.sketched;

  if (settles (*range, goal))
    return range->lower >= goal;
  answer (worker, &question, (KzMove){ bounds.stone, bounds.cell });
  if (kz_stop_is_set (&solver->stop))
    return FALSE;

  if (question.move.stone) {
    range->lower = goal;
    bounds.stone = question.move.stone;
    bounds.cell = question.move.cell;
  } else {
    range->upper = goal - 2;
  }
  bounds.empties = question.empties;
  kz_bounds_table_put (solver->table, key, bounds);
  return question.move.stone != 0;
}

/* Closes in on the score from `goal`, trying `move` first. */
static int
close_in (Worker *worker, const KzState *state, const KzChoice *choice, int goal, KzMove *move)
{
  const KzLine *floor = worker->solver->floor;
  int lower = floor ? floor->score : -KZ_CELLS - 2, upper = KZ_CELLS;

  while (lower < upper && !kz_stop_poll (&worker->solver->stop)) {
    goal = CLAMP (goal, lower + 2, upper);

    Question question = { state, kz_state_empties (state), goal, .choice = choice };

    answer (worker, &question, *move);
    if (question.move.stone) {
      lower = goal;
      *move = question.move;
    } else {
      upper = goal - 2;
    }
  }
  return lower;
}

static void
find_score (Worker *worker, const KzState *state, const KzChoice *choice, KzLine *line)
{
  float estimate =
      line->move.stone ? line->score : kz_judge_estimate (worker->ordering.judge, state);
  int guess = 2 * (int) ((estimate + KZ_CELLS + 1) / 2) - KZ_CELLS;

  if (kz_state_empties (state) >= SKETCHED_EMPTIES) {
    worker->sketching = TRUE;
    guess = close_in (worker, state, choice, guess, &line->move);
    worker->sketching = FALSE;
  }
  line->score = close_in (worker, state, choice, guess, &line->move);
  line->exact = TRUE;
  line->n_continuation = 0;
}

/* Each move is one that keeps the score. The table has the proof of most. */
static void
find_continuation (Worker *worker, KzState state, KzLine *line)
{
  KzMove move = line->move;

  for (int goal = -line->score;
       kz_state_empties (&state) > 1 && line->n_continuation < KZ_MAX_CONTINUATION; goal = -goal) {
    KzState before = state;

    kz_state_play (&before, move, &state);

    Question question = { &state, kz_state_empties (&state), goal, move.cell };
    KzBounds bounds = kz_bounds_table_get (worker->solver->table, kz_state_key (&state));

    if (question.empties >= KZ_SOURCE_EMPTIES && question.empties < PREPARED_EMPTIES)
      kz_sliced_prepare (worker->last.sliced, &state);
    answer (worker, &question, (KzMove){ bounds.stone, bounds.cell });
    if (kz_stop_is_set (&worker->solver->stop))
      return;
    move = line->continuation[line->n_continuation++] = question.move;
  }
}

static gpointer
work (gpointer data)
{
  Solver *solver = data;
  g_autoptr (KzSliced) sliced = kz_sliced_new (kz_vectors_best ());
  g_autoptr (KzJudge) judge = kz_judge_new (solver->net);
  Worker *worker = g_aligned_alloc (1, sizeof (Worker), G_ALIGNOF (Worker));
  KzLine line = *solver->guess;

  memset (worker, 0, offsetof (Worker, moves));
  worker->solver = solver;
  worker->last.sliced = sliced;
  worker->ordering.judge = judge;
  worker->ordering.table = solver->table;
  worker->ordering.successes = &solver->successes;
  if (kz_state_empties (solver->root) < PREPARED_EMPTIES)
    kz_sliced_prepare (sliced, solver->root);
  find_score (worker, solver->root, solver->choice, &line);
  if (solver->floor && line.score == solver->floor->score)
    line = *solver->floor;
  else if (solver->in_full && !kz_stop_is_set (&solver->stop))
    find_continuation (worker, *solver->root, &line);
  if (!kz_stop_is_set (&solver->stop) && !atomic_exchange (&solver->solved, TRUE))
    solver->line = line;
  kz_stop_set (&solver->stop);
  solver->nodes += worker->last.nodes;
  g_aligned_free (worker);
  return NULL;
}

/* Given moves come last: the exact line of one that also leads a wider choice would pass for that
 * choice's. -1 if all are exact. */
static int
find_best_unsolved (const KzSurvey *survey)
{
  double most = -G_MAXDOUBLE;
  int best = -1;

  for (int i = 0; i < survey->n_choices; i++) {
    double urgency = survey->lines[i].score - (survey->choices[i].given ? 4 * KZ_CELLS : 0);

    if (!survey->lines[i].exact && urgency > most) {
      most = urgency;
      best = i;
    }
  }
  return best;
}

gboolean
kz_solver_solve (const KzNet *net, const KzState *state, const KzLimits *limits, gboolean in_full,
                 KzSurvey *survey)
{
  g_autofree KzBoundsTable *table = kz_bounds_table_new (kz_state_empties (state));
  int threads = kz_state_empties (state) > HOPELESS_EMPTIES ? 1 : limits->threads;
  Solver solver = { .net = net,
                    .root = state,
                    .floor = survey->floor,
                    .in_full = in_full,

                    .table = table,
                    .stop = { limits->cancellable, limits->deadline } };

  for (int i = find_best_unsolved (survey); i >= 0; i = find_best_unsolved (survey)) {
    const KzChoice *choice = &survey->choices[i];

    solver.choice = ~(choice->stones & choice->cells) ? choice : NULL;
    solver.guess = &survey->lines[i];
    solver.stop.stopped = solver.solved = FALSE;
    kz_run_together (work, &solver, threads);
    survey->nodes += atomic_exchange (&solver.nodes, 0);
    if (!solver.solved)
      return FALSE;
    survey->lines[i] = solver.line;
  }
  return TRUE;
}
