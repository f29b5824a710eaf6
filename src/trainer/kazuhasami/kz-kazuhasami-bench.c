/* Measures the Kazuhasami engine; see docs/engine.md. */

#include <math.h>

#include "kazuhasami/kz-kazuhasami-engine.h"
#include "kazuhasami/kz-net.h"
#include "kazuhasami/kz-shipped-net.h"
#include "kz-endings.h"
#include "kz-engine.h"

#define RANDOM_PLAYER 0
#define OPENING_MOVES 4

static const KzRules *rules;
static int pairs = 50;
static int top_level_ms = 50;
static int seed = 1;

static double
seconds_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / G_TIME_SPAN_SECOND;
}

/* The top level gets one thread and little time, so that a match is short. */
static KzVerdict
ask_level (int level, const KzPosition *position, GRand *rand)
{
  KzLimits limits =
      level == KZ_LEVELS ? kz_limits_for_time (top_level_ms) : kz_limits_for_level (level);
  KzVerdict verdict = { .move = kz_rules_random_move (rules, position, rand) };

  limits.threads = 1;
  limits.seed = g_rand_int (rand);
  if (level != RANDOM_PLAYER)
    kz_kazuhasami_choose (rules, position, &limits, &verdict);
  return verdict;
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

/* Plays each level against the one below, in pairs of games with the colours swapped. */
static void
ladder (GRand *rand)
{
  for (int level = 1; level <= KZ_LEVELS; level++) {
    int half_points = 0, margins = 0;

    for (int pair = 0; pair < pairs; pair++) {
      KzPosition opening = random_opening (rand);

      for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
        KzPosition position = opening;

        while (!kz_rules_is_over (rules, &position)) {
          int mover = position.to_move == color ? level : level - 1;

          rules->apply (&position, ask_level (mover, &position, rand).move, NULL);
        }

        int margin = kz_position_lead (&position, color);

        half_points += (margin > 0) + (margin >= 0);
        margins += margin;
      }
    }
    g_print ("level %d against %d: %.0f%% of the points, mean margin %+.1f\n", level, level - 1,
             25.0 * half_points / pairs, 0.5 * margins / pairs);
  }
}

/* Compares the scores of level 5, playing itself, with the results and with one another. */
static void
scores (GRand *rand)
{
  double product = 0, square = 0, miss = 0, step = 0, swing = 0;
  int count = 0;

  for (int game = 0; game < 2 * pairs; game++) {
    KzPosition position = random_opening (rand);
    double for_white[KZ_CELLS] = { 0 };

    for (int ply = OPENING_MOVES; ply < KZ_CELLS; ply++) {
      KzVerdict verdict = ask_level (KZ_LEVELS - 1, &position, rand);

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
    rules->apply (&positions[ply], ask_level (4, &positions[ply], rand).move, NULL);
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
    { "pairs", 0, 0, G_OPTION_ARG_INT, &pairs, "Pairs of games", "N" },
    { "time", 0, 0, G_OPTION_ARG_INT, &top_level_ms, "Time of the top level", "MS" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Seed of all random choices", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("ladder|scores|speed|solve FILE");
  g_autoptr (GError) error = NULL;

  g_option_context_add_main_entries (context, entries, NULL);
  g_option_context_parse (context, &argc, &argv, &error);
  rules = kz_rules_find ("kazuhasami", rule ? rule : "line");

  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  const char *command = !error && rules && pairs > 0 && argc > 1 ? argv[1] : "";

  if (g_str_equal (command, "ladder")) {
    ladder (rand);
  } else if (g_str_equal (command, "scores")) {
    scores (rand);
  } else if (g_str_equal (command, "speed")) {
    speed (rand);
  } else {
    g_autoptr (GArray) endings =
        g_str_equal (command, "solve") && argc == 3 ? kz_endings_load (argv[2], &error) : NULL;

    if (endings)
      return !solve (endings);
    g_printerr ("%s\n", error ? error->message : "Bad usage; try --help");
    return 2;
  }
  return 0;
}
