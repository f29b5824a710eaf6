/* The trainer, and the evaluation that it made. */

#include <math.h>

#include "kz-reversi-learner.h"
#include "kz-test.h"

static GArray *
play_games (int n_games, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (KzReversiSample));

  for (int i = 0; i < n_games; i++)
    kz_reversi_self_play (kz_reversi_weights_get_default (), 2, rand, samples);
  return samples;
}

static int
evaluate (const KzReversiWeights *weights, KzReversiBoard board)
{
  KzReversiWorker worker = { .weights = weights };
  KzReversiNode node;

  kz_reversi_node_init (&node, board);
  return kz_reversi_kernel_get_fastest ()->search (&worker, &node, 0, -KZ_REVERSI_INFINITY,
                                                   KZ_REVERSI_INFINITY);
}

/* The root of the mean square error, in stones. */
static double
measure (const KzReversiWeights *weights, GArray *samples)
{
  double sum = 0;

  for (guint i = 0; i < samples->len; i++) {
    const KzReversiSample *sample = &g_array_index (samples, KzReversiSample, i);

    sum += pow (evaluate (weights, sample->board) - sample->score, 2);
  }
  return sqrt (sum / samples->len) / KZ_REVERSI_STONE;
}

static KzReversiWeights *
train (guint32 seed)
{
  g_autoptr (GArray) samples = play_games (60, seed);
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (KzReversiLearner) learner = kz_reversi_learner_new ();
  KzReversiWeights *weights = g_new (KzReversiWeights, 1);

  kz_reversi_learner_fit (learner, samples, rand);
  kz_reversi_learner_export (learner, weights);
  return weights;
}

static void
test_learns_and_repeats (void)
{
  g_autofree KzReversiWeights *zero = g_new0 (KzReversiWeights, 1);
  g_autofree KzReversiWeights *weights = train (1);
  g_autofree KzReversiWeights *again = train (1);
  g_autoptr (GArray) unseen = play_games (20, 2);

  g_assert_cmpmem (weights, sizeof *weights, again, sizeof *again);
  g_assert_cmpfloat (measure (weights, unseen), <, 0.8 * measure (zero, unseen));
  g_assert_cmpfloat (measure (kz_reversi_weights_get_default (), unseen), <,
                     0.5 * measure (weights, unseen));
}

static guint64
rotate (guint64 cells)
{
  guint64 rotated = 0;

  KZ_FOR_EACH_BIT (cell, cells)
    rotated |= KZ_BIT (KZ_CELL (KZ_COLUMN (cell), KZ_SIDE - 1 - KZ_ROW (cell)));
  return rotated;
}

static void
test_symmetry (void)
{
  const KzReversiWeights *weights = kz_reversi_weights_get_default ();
  g_autoptr (GArray) samples = play_games (10, 3);

  for (guint i = 0; i < samples->len; i++) {
    KzReversiBoard board = g_array_index (samples, KzReversiSample, i).board;
    KzReversiBoard rotated = { rotate (board.own), rotate (board.other) };
    KzReversiBoard mirrored = { GUINT64_SWAP_LE_BE (board.own), GUINT64_SWAP_LE_BE (board.other) };

    g_assert_cmpint (evaluate (weights, rotated), ==, evaluate (weights, board));
    g_assert_cmpint (evaluate (weights, mirrored), ==, evaluate (weights, board));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reversi/trainer/learns-and-repeats", test_learns_and_repeats);
  g_test_add_func ("/reversi/trainer/symmetry", test_symmetry);
  return g_test_run ();
}
