/* Iterative deepening at the root. All threads run the same round on one table, and the first to
 * finish it moves the others on to the next. */

#include "kz-reversi-root.h"

#include <pthread.h>
#include <string.h>

#include "kz-reversi-line.h"
#include "kz-stop.h"

#define MAX_THREADS 32

/* Helpers start once the search has lasted long enough to repay their start. */
#define SOLO_NODES 20000

/* A bold search to the end costs about as much as one that stops this many plies short of it. */
#define ENDGAME_LEAP 11

typedef struct {
  int depth;
  KzReversiCertainty endgame;
} Round;

typedef struct {
  int cell;
  int favour;
  int score; /* without the favour; kept up only for the best and the lined */
} Candidate;

/* What the last round found. */
typedef struct {
  Candidate candidates[KZ_CELLS]; /* the best first */
} Standing;

typedef struct {
  const KzReversiPlan *plan;
  KzStop stop;
  KzReversiNode node;
  int n_candidates;
  Round rounds[KZ_CELLS + KZ_REVERSI_CERTAINTIES];
  int n_rounds;

  /* For `standing` and `report`, and for changing `rounds_done`. ThreadSanitizer cannot see a
   * GMutex. */
  pthread_mutex_t lock;
  Standing standing;
  KzReport *report;
  atomic_int rounds_done;
} Root;

typedef struct {
  KzReversiWorker worker;
  Root *root;
  int round;
  Standing standing;
} Thread;

typedef struct {
  Thread threads[MAX_THREADS];
  atomic_int n_started;
} Crew;

static gboolean
is_out_of_time (const Thread *thread)
{
  return thread->worker.nodes >= thread->root->plan->max_nodes ||
         kz_stop_poll (&thread->root->stop);
}

static gboolean
should_stop (KzReversiWorker *worker)
{
  const Thread *thread = (Thread *) worker;

  return thread->root->rounds_done > thread->round || is_out_of_time (thread);
}

static gboolean
reaches_end (const Thread *thread)
{
  return thread->root->rounds[thread->round].depth == thread->root->node.empties;
}

static int
favour_of (const Thread *thread, Candidate candidate)
{
  return reaches_end (thread) ? 0 : candidate.favour;
}

static void
publish (Thread *thread, gboolean round_is_done)
{
  Root *root = thread->root;
  const KzReversiPlan *plan = root->plan;
  const Round *round = &root->rounds[thread->round];
  gboolean exact = round_is_done && reaches_end (thread) && round->endgame == KZ_REVERSI_CERTAIN;
  KzReport report;

  report.n_lines = 0;
  for (int i = 0; i < root->n_candidates; i++) {
    const Candidate *candidate = &thread->standing.candidates[i];
    KzLine line = { { 0, candidate->cell }, (double) candidate->score / KZ_REVERSI_STONE, exact };

    if (i > 0 && !(plan->lined & KZ_BIT (candidate->cell)))
      continue;
    if (plan->in_full)
      kz_reversi_continue_line (plan->kernel, &thread->worker, &root->node, round->depth, &line);
    kz_report_add (&report, &line);
  }

  pthread_mutex_lock (&root->lock);
  if (root->rounds_done == thread->round) {
    root->standing = thread->standing;
    root->rounds_done += round_is_done;
    memcpy (root->report->lines, report.lines, report.n_lines * sizeof *report.lines);
    root->report->n_lines = report.n_lines;
  }
  pthread_mutex_unlock (&root->lock);
}

/* The window and the result include the candidate's favour. */
static int
search_candidate (Thread *thread, Candidate candidate, int alpha, int beta)
{
  const Root *root = thread->root;
  const KzReversiKernel *kernel = root->plan->kernel;
  int favour = favour_of (thread, candidate);
  KzReversiNode next;

  kz_reversi_node_play (&root->node, candidate.cell,
                        kernel->find_flips (root->node.board, candidate.cell), &next);
  return favour - kernel->search (&thread->worker, &next, root->rounds[thread->round].depth - 1,
                                  favour - beta, favour - alpha);
}

/* Moves each candidate that beats alpha to the front. */
static int
search_candidates (Thread *thread, Candidate *candidates, int n_candidates, int alpha, int beta)
{
  int step = reaches_end (thread) ? KZ_REVERSI_FINAL_STEP : 1;
  int best = G_MININT;

  for (int i = 0; i < n_candidates && best < beta; i++) {
    Candidate candidate = candidates[i];
    int scout_beta = i == 0 ? beta : alpha + step;
    int score = search_candidate (thread, candidate, alpha, scout_beta);

    if (score >= scout_beta && score < beta)
      score = search_candidate (thread, candidate, alpha, beta);
    if (thread->worker.stopped)
      break;
    best = MAX (best, score);
    if (score <= alpha)
      continue;
    alpha = score;
    memmove (candidates + 1, candidates, i * sizeof *candidates);
    candidates[0] = candidate;
    /* A new best move is worth playing even if the round is never finished, but other lines
     * would be a round behind. */
    if (i > 0 && !thread->root->plan->in_full) {
      candidates[0].score = score - favour_of (thread, candidate);
      publish (thread, FALSE);
    }
  }
  return best;
}

/* Closes in on the best candidate's score with narrow windows, starting around `guess`. */
static int
find_score (Thread *thread, Candidate *candidates, int n_candidates, int guess)
{
  gboolean to_end = reaches_end (thread);
  int width = to_end ? KZ_REVERSI_FINAL_STEP : 3 * KZ_REVERSI_STONE / 2;
  int lower = -KZ_REVERSI_INFINITY;
  int upper = KZ_REVERSI_INFINITY + (to_end ? 0 : thread->root->plan->whim);

  guess = to_end ? kz_reversi_floor_final (guess + KZ_REVERSI_STONE) : guess + candidates[0].favour;
  while (lower < upper) {
    int alpha = MAX (guess - width, lower);
    int beta = MIN (guess + width, upper);

    guess = search_candidates (thread, candidates, n_candidates, alpha, beta);
    if (thread->worker.stopped)
      break;
    if (guess > alpha)
      lower = guess;
    if (guess < beta)
      upper = guess;
    if (!to_end)
      width *= 2;
  }
  return CLAMP (lower - favour_of (thread, candidates[0]), -KZ_REVERSI_MAX_SCORE,
                KZ_REVERSI_MAX_SCORE);
}

/* A selective search can rate one of these above the move that it chose. Then that is the best. */
static void
score_lined (Thread *thread)
{
  Candidate *candidates = thread->standing.candidates;

  for (int i = 1; i < thread->root->n_candidates && !thread->worker.stopped; i++) {
    Candidate candidate = candidates[i];

    if (!(thread->root->plan->lined & KZ_BIT (candidate.cell)))
      continue;
    candidate.score = find_score (thread, &candidate, 1, candidate.score);
    candidates[i] = candidate;
    if (candidate.score > candidates[0].score) {
      candidates[i] = candidates[0];
      candidates[0] = candidate;
    }
  }
}

/* Returns FALSE when the search is over. The first round is always played, to have a move. */
static gboolean
play_round (Thread *thread)
{
  Root *root = thread->root;
  Standing *standing = &thread->standing;

  pthread_mutex_lock (&root->lock);
  thread->round = root->rounds_done;
  *standing = root->standing;
  pthread_mutex_unlock (&root->lock);
  if (thread->round == root->n_rounds || (thread->round > 0 && is_out_of_time (thread)))
    return FALSE;

  thread->worker.stopped = FALSE;
  thread->worker.endgame = root->rounds[thread->round].endgame;

  int score =
      find_score (thread, standing->candidates, root->n_candidates, standing->candidates[0].score);

  standing->candidates[0].score = score;
  score_lined (thread);
  if (!thread->worker.stopped)
    publish (thread, TRUE);
  return TRUE;
}

static gpointer
play_rounds (gpointer data)
{
  Crew *crew = data;
  Thread *thread = &crew->threads[crew->n_started++];

  while (play_round (thread))
    continue;
  return NULL;
}

static void
plan_rounds (Root *root)
{
  int empties = root->node.empties;
  gboolean to_end = root->plan->max_depth >= empties;
  int last_depth = to_end ? MAX (1, empties - ENDGAME_LEAP) : root->plan->max_depth;
  int certainty = empties > KZ_REVERSI_SOLVER_EMPTIES + 3 ? KZ_REVERSI_BOLD : KZ_REVERSI_CERTAIN;

  for (int depth = 1; depth <= last_depth; depth++)
    root->rounds[root->n_rounds++] = (Round){ depth, KZ_REVERSI_CERTAIN };
  for (; to_end && certainty <= KZ_REVERSI_CERTAIN; certainty++)
    root->rounds[root->n_rounds++] = (Round){ empties, certainty };
}

static void
draw_candidates (Root *root)
{
  const KzReversiPlan *plan = root->plan;
  Candidate *candidates = root->standing.candidates;

  KZ_FOR_EACH_BIT (cell, plan->candidates) {
    int place = g_rand_int_range (plan->rand, 0, root->n_candidates + 1);

    candidates[root->n_candidates++] = candidates[place];
    candidates[place] = (Candidate){ cell, g_rand_int_range (plan->rand, 0, plan->whim + 1) };
  }
}

/* Returns the number of nodes. */
static guint64
run_threads (Root *root)
{
  int n_threads = CLAMP (root->plan->threads, 1, MAX_THREADS);
  g_autoptr (KzReversiTable) own_table =
      root->plan->table ? NULL : kz_reversi_table_new (root->plan->expected_nodes);
  Crew crew = { 0 };
  Thread fresh = { .root = root,
                   .worker = { .weights = kz_reversi_weights_get_default (),
                               .table = own_table ? own_table : root->plan->table,
                               .shares_table = n_threads > 1,
                               .midgame = KZ_REVERSI_BOLD,
                               .should_stop = should_stop } };
  gboolean goes_on = TRUE;
  guint64 nodes = 0;

  for (int i = 0; i < n_threads; i++)
    crew.threads[i] = fresh;
  while (goes_on && crew.threads[0].worker.nodes < SOLO_NODES)
    goes_on = play_round (&crew.threads[0]);
  if (root->rounds_done < root->n_rounds && !is_out_of_time (&crew.threads[0]))
    kz_run_together (play_rounds, &crew, n_threads);
  for (int i = 0; i < n_threads; i++)
    nodes += crew.threads[i].worker.nodes;
  return nodes;
}

int
kz_reversi_think (const KzReversiPlan *plan, KzReport *report)
{
  Root root = { .plan = plan,
                .stop = { plan->cancellable, plan->deadline },
                .lock = PTHREAD_MUTEX_INITIALIZER,
                .report = report };

  kz_reversi_node_init (&root.node, plan->board);
  plan_rounds (&root);
  draw_candidates (&root);
  report->nodes = run_threads (&root);
  pthread_mutex_destroy (&root.lock);
  return root.rounds[root.rounds_done - 1].depth;
}
