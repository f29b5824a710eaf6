/* Measures the Kazuhasami engine; see docs/engine.md. */

#include <math.h>

#include "kazuhasami/kz-kazuhasami-engine.h"
#include "kazuhasami/kz-net.h"
#include "kazuhasami/kz-shipped-net.h"
#include "kz-endings.h"
#include "kz-error.h"
#include "kz-series.h"
#define OPENING_MOVES 4
#define SCORED_NODES 500

static const KzRules *rules;
static int n_games = 100;
static int milliseconds;
static int max_nodes = 1000;
static int seed = 1;

static double
seconds_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / G_TIME_SPAN_SECOND;
}

static KzVerdict
search (const KzPosition *position, GRand *rand)
{
  KzLimits limits = kz_limits_for_nodes (SCORED_NODES);
  KzVerdict verdict;

  limits.seed = g_rand_int (rand);
  kz_kazuhasami_choose (rules, position, &limits, &verdict);
  return verdict;
}

static gboolean
choose_with_net (const KzContestant *contestant, const KzRecord *game, guint32 move_seed,
                 KzMove *move, GError **error)
{
  KzPosition position = kz_record_position (game, game->n_played);
  KzState state = kz_state_from_position (rules, &position);
  KzLimits limits =
      milliseconds ? kz_limits_for_time (milliseconds) : kz_limits_for_nodes (max_nodes);

  limits.threads = 1;
  limits.seed = move_seed;
  *move = kz_kazuhasami_choose_with (contestant->data, &state, &limits).move;
  return TRUE;
}

static gboolean
load_net (KzNet *net, const char *path, GError **error)
{
  g_autofree char *data = NULL;
  gsize size;

  if (!g_file_get_contents (path, &data, &size, error))
    return FALSE;
  return kz_net_read (net, rules, data, size) ||
         kz_fail (error, "%s does not hold networks of this shape", path);
}

/* Plays the first file of weights against the second. */
static gboolean
compare (char **paths, GError **error)
{
  static KzNet nets[2];
  KzSeries series = { rules, .n_games = n_games, .threads = g_get_num_processors (), .seed = seed };
  KzSeriesScore score;

  for (int i = 0; i < 2; i++) {
    if (!load_net (&nets[i], paths[i], error))
      return FALSE;
    series.contestants[i] = (KzContestant){ choose_with_net, .data = &nets[i] };
  }

  g_autoptr (GArray) games = kz_series_play (&series, &score, error);
  g_autofree char *text = kz_series_describe (&score);

  g_print ("%s\n", text);
  return games != NULL;
}

static KzPosition
random_opening (GRand *rand)
{
  KzPosition position;

  rules->start (&position);
  for (int i = 0; i < OPENING_MOVES; i++)
    rules->apply (&position, kz_rules_random_move (rules, &position, rand), NULL);
  return position;
}

/* Compares the scores of a short search, playing itself, with the results and with one another. */
static void
scores (GRand *rand)
{
  double product = 0, square = 0, miss = 0, step = 0, swing = 0;
  int count = 0;

  for (int game = 0; game < n_games; game++) {
    KzPosition position = random_opening (rand);
    double for_white[KZ_CELLS] = { 0 };

    for (int ply = OPENING_MOVES; ply < KZ_CELLS; ply++) {
      KzVerdict verdict = search (&position, rand);

      for_white[ply] = position.to_move == KZ_WHITE ? verdict.score : -verdict.score;
      rules->apply (&position, verdict.move, NULL);
    }

    int result = kz_position_lead (&position, KZ_WHITE);

    for (int ply = OPENING_MOVES; ply < KZ_CELLS - 1; ply++, count++) {
      double change = for_white[ply] - for_white[ply + 1];

      product += for_white[ply] * result;
      square += for_white[ply] * for_white[ply];
      miss += fabs (for_white[ply] - result);
      step += fabs (change);
      swing += ply % 2 ? -change : change;
    }
  }
  g_print ("result per stone of score %.2f, mean miss %.2f, mean step %.2f, odd/even swing %+.2f\n",
           product / square, miss / count, step / count, swing / count);
}

static void
speed (GRand *rand)
{
  static const char *const names[] = { "portable", "AVX2", "AVX-512" };
  const int repeats = 1000;
  KzPosition positions[KZ_CELLS];

  rules->start (&positions[0]);
  for (int ply = 1; ply < KZ_CELLS; ply++) {
    positions[ply] = positions[ply - 1];
    rules->apply (&positions[ply], search (&positions[ply], rand).move, NULL);
  }
  for (KzVectors vectors = 0; vectors <= kz_vectors_best (); vectors++) {
    gint64 start = g_get_monotonic_time ();

    for (int ply = 0; ply < KZ_CELLS; ply++) {
      KzState state = kz_state_from_position (rules, &positions[ply]);
      KzActivations activations;

      for (int i = 0; i < repeats; i++)
        kz_net_evaluate (kz_shipped_net (rules), &state, vectors, &activations);
    }
    g_print ("%s: %.0f evaluations a second\n", names[vectors],
             KZ_CELLS * repeats / seconds_since (start));
  }
  for (int threads = 1; threads <= 2; threads++) {
    gint64 start = g_get_monotonic_time ();
    double nodes = 0;

    for (int ply = 0; ply < 48; ply += 4) {
      KzLimits limits = kz_limits_for_time (200);
      KzVerdict verdict;

      limits.threads = threads;
      kz_kazuhasami_choose (rules, &positions[ply], &limits, &verdict);
      nodes += verdict.nodes;
    }
    g_print ("search, %d thread(s): %.0f nodes a second\n", threads, nodes / seconds_since (start));
  }
}

/* Returns whether every score is right. */
static gboolean
solve (GArray *endings)
{
  double seconds[KZ_CELLS + 1][2] = { 0 };
  int counts[KZ_CELLS + 1] = { 0 };
  int wrong = 0;

  for (guint i = 0; i < endings->len; i++) {
    const KzEnding *ending = &g_array_index (endings, KzEnding, i);

    counts[ending->empties]++;
    for (int threads = 1; threads <= 2; threads++) {
      gint64 start = g_get_monotonic_time ();
      KzVerdict verdict;

      kz_kazuhasami_solve (ending->rules, &ending->position, &(KzLimits){ .threads = threads },
                           &verdict);
      seconds[ending->empties][threads - 1] += seconds_since (start);
      wrong += verdict.score != ending->score;
    }
  }
  for (int empties = 0; empties <= KZ_CELLS; empties++) {
    if (counts[empties])
      g_print ("%d empty cells, %d endings: mean %.3f s on one thread, %.2f times as fast on two\n",
               empties, counts[empties], seconds[empties][0] / counts[empties],
               seconds[empties][0] / seconds[empties][1]);
  }
  g_print ("%d wrong scores\n", wrong);
  return wrong == 0;
}

int
main (int argc, char **argv)
{
  g_autofree char *rule = NULL;
  const GOptionEntry entries[] = {
    { "rule", 0, 0, G_OPTION_ARG_STRING, &rule, "Flip rule", "line|each" },
    { "games", 0, 0, G_OPTION_ARG_INT, &n_games, "Games to play (100)", "N" },
    { "nodes", 0, 0, G_OPTION_ARG_INT, &max_nodes, "Nodes for a move in compare (1000)", "N" },
    { "time", 0, 0, G_OPTION_ARG_INT, &milliseconds,
      "Time for a move in compare, in place of nodes", "MS" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Seed of all random choices", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context =
      g_option_context_new ("compare WEIGHTS WEIGHTS|scores|speed|solve FILE");
  g_autoptr (GError) error = NULL;

  g_option_context_add_main_entries (context, entries, NULL);
  g_option_context_parse (context, &argc, &argv, &error);
  rules = kz_rules_find ("kazuhasami", rule ? rule : "line");

  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  gboolean usable =
      !error && rules && n_games > 0 && max_nodes > 0 && milliseconds >= 0 && argc > 1;
  const char *command = usable ? argv[1] : "";

  if (g_str_equal (command, "scores")) {
    scores (rand);
    return 0;
  }
  if (g_str_equal (command, "speed")) {
    speed (rand);
    return 0;
  }
  if (g_str_equal (command, "compare") && argc == 4 && compare (argv + 2, &error))
    return 0;

  g_autoptr (GArray) endings =
      g_str_equal (command, "solve") && argc == 3 ? kz_endings_load (argv[2], &error) : NULL;

  if (endings)
    return !solve (endings);
  g_printerr ("%s\n", error ? error->message : "Bad usage; try --help");
  return 2;
}
