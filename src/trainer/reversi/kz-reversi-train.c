/* Learns the Reversi evaluation from nothing, by self-play. The same options give the same file. */

#include <stdlib.h>

#include "kz-reversi-learner.h"

/* Each round plays with the weights of the last and learns from its own games, so the early rounds
 * are short and shallow. The late ones are good enough to be learned from again. */
static const struct {
  int percent; /* of all games */
  int depth;
  gboolean keeps_samples; /* those of the rounds before */
} rounds[] = {
  { 1, 1, FALSE },  { 1, 1, FALSE }, { 2, 2, FALSE }, { 4, 2, FALSE }, { 8, 2, FALSE },
  { 14, 3, FALSE }, { 20, 3, TRUE }, { 24, 3, TRUE }, { 26, 4, TRUE },
};

static void
train (KzReversiWeights *weights, int n_games, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (KzReversiLearner) learner = kz_reversi_learner_new ();
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (KzReversiSample));
  g_autoptr (GTimer) timer = g_timer_new ();

  for (gsize round = 0; round < G_N_ELEMENTS (rounds); round++) {
    int games = (gint64) n_games * rounds[round].percent / 100;
    guint n_old = rounds[round].keeps_samples ? samples->len : 0;
    double error;

    g_array_set_size (samples, n_old);
    for (int game = 0; game < games; game++)
      kz_reversi_self_play (weights, rounds[round].depth, rand, samples);
    error = kz_reversi_learner_measure (learner, &g_array_index (samples, KzReversiSample, n_old),
                                        samples->len - n_old);
    kz_reversi_learner_fit (learner, samples, rand);
    kz_reversi_learner_export (learner, weights);
    g_print ("%6d games at depth %d: error %5.2f stones before learning from them, %4.0f s\n",
             games, rounds[round].depth, error, g_timer_elapsed (timer, NULL));
  }
}

int
main (int argc, char **argv)
{
  int seed = 1, games = 250000;
  const GOptionEntry options[] = {
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "The seed (1)", "N" },
    { "games", 0, 0, G_OPTION_ARG_INT, &games, "Games in all, from 100 to 1000000 (250000)", "N" },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("OUTPUT");
  g_autofree KzReversiWeights *weights = g_new0 (KzReversiWeights, 1);
  g_autoptr (GError) error = NULL;

  g_option_context_add_main_entries (context, options, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) || argc != 2 || games < 100 ||
      games > 1000000) {
    g_printerr ("%s\n", error ? error->message : "Bad arguments; see --help");
    return 2;
  }
  train (weights, games, seed);
  if (!g_file_set_contents (argv[1], (const char *) weights, sizeof *weights, &error)) {
    g_printerr ("%s\n", error->message);
    return EXIT_FAILURE;
  }
  return EXIT_SUCCESS;
}
