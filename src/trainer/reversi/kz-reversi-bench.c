/* Measures the Reversi engine's speed and strength. */

#include <stdlib.h>

#include "kz-reversi-gtp.h"
#include "kz-reversi-problems.h"
#include "reversi/kz-reversi-engine.h"

#define PERFT_DEPTH 11
#define LATENCY_TRIALS 40

static int n_games = 40;
static int threads = 1;
static int seed = 1;
static int max_problems = G_MAXINT;

static gboolean
run_perft (char **arguments, GError **error)
{
  KzPosition start;

  kz_rules_reversi.start (&start);
  for (int depth = 1; depth <= PERFT_DEPTH; depth++) {
    g_autoptr (GTimer) timer = g_timer_new ();
    guint64 leaves = kz_reversi_perft (&start, depth);

    g_print ("depth %2d: %9" G_GUINT64_FORMAT " leaves, %.3f s\n", depth, leaves,
             g_timer_elapsed (timer, NULL));
  }
  return TRUE;
}

static gboolean
run_solve (char **arguments, GError **error)
{
  g_autoptr (GArray) problems = kz_reversi_problems_read (arguments[0], error);
  g_autoptr (GTimer) total = g_timer_new ();
  KzLimits limits = { .threads = threads, .seed = seed };
  guint64 nodes = 0;
  int n_wrong = 0;

  if (!problems)
    return FALSE;
  g_print ("problem empty move score       nodes  seconds\n");
  for (int i = 0; i < MIN ((int) problems->len, max_problems); i++) {
    const KzReversiProblem *problem = &g_array_index (problems, KzReversiProblem, i);
    g_autoptr (GTimer) timer = g_timer_new ();
    KzVerdict verdict;
    gboolean right;

    kz_reversi_solve (&kz_rules_reversi, &problem->position, &limits, &verdict);
    right = verdict.score == problem->best_score &&
            problem->scores[verdict.move.cell] == problem->best_score;
    g_print ("%7d %5d %4s %+5.0f %11" G_GUINT64_FORMAT " %8.3f%s\n", i + 1, verdict.depth,
             kz_rules_reversi.format (verdict.move).text, verdict.score, verdict.nodes,
             g_timer_elapsed (timer, NULL), right ? "" : " WRONG");
    nodes += verdict.nodes;
    n_wrong += !right;
  }
  g_print ("%-24s %11" G_GUINT64_FORMAT " %8.3f\n", "total", nodes, g_timer_elapsed (total, NULL));
  if (n_wrong > 0)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "Wrong answers: %d", n_wrong);
  return n_wrong == 0;
}

static gboolean
run_gtp (char **arguments, GError **error)
{
  KzSeries series = { &kz_rules_reversi, .n_games = n_games, .threads = 1, .seed = seed };
  g_autoptr (KzGtp) gtp = NULL;
  g_autoptr (GArray) games = NULL;
  g_autofree char *text = NULL;
  KzSeriesScore score;

  if (!kz_contestant_find (arguments[0], &series.contestants[0])) {
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, "No such player: %s", arguments[0]);
    return FALSE;
  }
  gtp = kz_gtp_new (arguments[1], error);
  if (!gtp)
    return FALSE;
  series.contestants[1] = kz_gtp_get_contestant (gtp);
  games = kz_series_play (&series, &score, error);
  if (!games)
    return FALSE;
  text = kz_series_describe (&score);
  g_print ("%s\n", text);
  return TRUE;
}

static int
compare_spans (gconstpointer a, gconstpointer b)
{
  return (*(const GTimeSpan *) a > *(const GTimeSpan *) b) -
         (*(const GTimeSpan *) a < *(const GTimeSpan *) b);
}

static void
print_spans (GTimeSpan spans[LATENCY_TRIALS])
{
  int middle = LATENCY_TRIALS / 2;

  qsort (spans, LATENCY_TRIALS, sizeof *spans, compare_spans);
  g_print ("median %7.2f ms, longest %7.2f ms\n", spans[middle] / 1000.0,
           spans[LATENCY_TRIALS - 1] / 1000.0);
}

typedef struct {
  GCancellable *cancellable;
  gint64 time;
} Cancellation;

static gpointer
cancel_soon (gpointer data)
{
  Cancellation *cancellation = data;

  g_usleep (100 * G_TIME_SPAN_MILLISECOND);
  cancellation->time = g_get_monotonic_time ();
  g_cancellable_cancel (cancellation->cancellable);
  return NULL;
}

static GTimeSpan
time_cancellation (const KzPosition *position)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  KzLimits limits = { .threads = threads, .cancellable = cancellable };
  Cancellation cancellation = { cancellable };
  GThread *thread = g_thread_new ("cancel", cancel_soon, &cancellation);
  KzVerdict verdict;
  gint64 returned;

  kz_reversi_solve (&kz_rules_reversi, position, &limits, &verdict);
  returned = g_get_monotonic_time ();
  g_thread_join (thread);
  return returned - cancellation.time;
}

static GTimeSpan
time_move (const KzPosition *position, int milliseconds)
{
  gint64 start = g_get_monotonic_time ();
  KzLimits limits = kz_limits_for_time (milliseconds);
  KzVerdict verdict;

  limits.threads = threads;
  kz_reversi_choose (&kz_rules_reversi, position, &limits, &verdict);
  return g_get_monotonic_time () - start;
}

static void
draw_position (GRand *rand, KzPosition *position)
{
  const KzRules *rules = &kz_rules_reversi;

  do {
    rules->start (position);
    for (int n = g_rand_int_range (rand, 0, 32); n > 0 && !kz_rules_is_over (rules, position); n--)
      rules->apply (position, kz_rules_random_move (rules, position, rand), NULL);
  } while (kz_rules_is_over (rules, position));
}

static gboolean
run_latency (char **arguments, GError **error)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  KzPosition positions[LATENCY_TRIALS];
  GTimeSpan spans[LATENCY_TRIALS];

  for (int i = 0; i < LATENCY_TRIALS; i++)
    draw_position (rand, &positions[i]);
  for (int milliseconds = 1; milliseconds <= 100; milliseconds *= 10) {
    for (int i = 0; i < LATENCY_TRIALS; i++)
      spans[i] = time_move (&positions[i], milliseconds);
    g_print ("a move within %3d ms: ", milliseconds);
    print_spans (spans);
  }
  for (int i = 0; i < LATENCY_TRIALS; i++)
    spans[i] = time_cancellation (&positions[i]);
  g_print ("cancelling a solve:   ");
  print_spans (spans);
  return TRUE;
}

static const struct {
  const char *name;
  int n_arguments;
  gboolean (*run) (char **arguments, GError **error);
} commands[] = {
  { "perft", 0, run_perft },
  { "solve", 1, run_solve },
  { "gtp", 2, run_gtp },
  { "latency", 0, run_latency },
};

static gboolean
run_command (int argc, char **argv, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands) && n_games > 0 && threads > 0; i++) {
    if (argc == 2 + commands[i].n_arguments && g_str_equal (argv[1], commands[i].name))
      return commands[i].run (argv + 2, error);
  }
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, "Bad arguments; see --help");
  return FALSE;
}

int
main (int argc, char **argv)
{
  const GOptionEntry options[] = {
    { "threads", 0, 0, G_OPTION_ARG_INT, &threads, "Threads at full strength (1)", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "The seed (1)", "N" },
    { "games", 0, 0, G_OPTION_ARG_INT, &n_games, "Games in a match (40)", "N" },
    { "problems", 0, 0, G_OPTION_ARG_INT, &max_problems, "Solve only the first N", "N" },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("COMMAND");
  g_autoptr (GError) error = NULL;

  g_option_context_set_summary (
      context, "  perft                 Count leaves to depth 11\n"
               "  solve FILE.obf        Solve endgame problems and check the answers\n"
               "  gtp PLAYER COMMAND    Play as in kazuhasami-cli match against a GTP program\n"
               "  latency               Time deadlines and cancellation");
  g_option_context_add_main_entries (context, options, NULL);
  if (g_option_context_parse (context, &argc, &argv, &error) && run_command (argc, argv, &error))
    return EXIT_SUCCESS;
  g_printerr ("%s\n", error->message);
  return error->domain == G_OPTION_ERROR ? 2 : EXIT_FAILURE;
}
