/* Back-propagation against finite differences of the network that plays. That one rounds, and has
 * kinks, so one weight at a time would show only noise. Instead a whole family of weights moves in
 * random directions, and the changes in the loss must follow those that the slopes predict. */

#include <math.h>

#include "kz-gradient.h"

#define DIRECTIONS 24

#define ROW(row) ((row) *KZ_WIDE)
#define LAYER(name) ((int) (offsetof (KzWeights, name) / sizeof (float)))

typedef struct {
  const char *name;
  int first, end;
  float step; /* in the least change that a stored weight can make */
} Family;

static const Family families[] = {
  { "cells", 0, ROW (KZ_ROW_EMPTIES), 4 },
  { "hands", ROW (KZ_ROW_EMPTIES), ROW (KZ_ROW_MOVE_SQUARE), 4 },
  { "moves", ROW (KZ_ROW_MOVE_SQUARE), ROW (KZ_ROW_MOVE_OUTPUT), 4 },
  { "move-output", ROW (KZ_ROW_MOVE_OUTPUT), ROW (KZ_ROW_GATES), 4 },
  { "first-gates", ROW (KZ_ROW_GATES), ROW (KZ_ROW_GATES + KZ_GATES), 4 },
  { "last-gates", ROW (KZ_ROW_GATES + KZ_GATES), ROW (KZ_ROW_OWN_GATES), 4 },
  { "own-gates", ROW (KZ_ROW_OWN_GATES), LAYER (top), 4 },
  /* Its inputs are sums over the board, so a longer step would pass kinks. */
  { "top", LAYER (top), LAYER (outputs.top_value), 1 },
  { "top-value", LAYER (outputs.top_value), LAYER (outputs.pool_value), 4 },
  { "pool-value", LAYER (outputs.pool_value), KZ_NET_WEIGHTS, 4 },
};

static KzWeights weights, moved;
static KzNet net;
static KzGradient gradient;
static KzLesson lessons[KZ_CELLS];
static const KzLesson *const lesson = &lessons[30];

/* These stay zero. */
static gboolean
looks_over_edge (int weight)
{
  int gate = weight / KZ_WIDE - KZ_ROW_GATES;

  return gate == 0 || gate == KZ_GATES;
}

static void
load (const KzWeights *from)
{
  static gint16 packed[KZ_NET_WEIGHTS];

  kz_weights_pack (from, packed);
  kz_net_unpack (&net, packed);
}

static double
find_loss (void)
{
  KzActivations seen;
  KzCandidate moves[KZ_MAX_MOVES];
  double loss =
      pow (kz_net_evaluate (&net, &lesson->state, kz_vectors_best (), &seen) - lesson->value, 2) /
      2;
  int n_moves = kz_policy_rate (&net, &lesson->state, kz_vectors_best (), &seen, moves);
  double total = 0;

  KZ_FOR_EACH_BIT (cell, seen.features.active)
    loss += KZ_FATE_WEIGHT *
            pow (kz_guess_fate (&net.outputs, &seen, cell) - lesson->fates[cell], 2) / 2;
  for (const KzCandidate *tried = lesson->tried; tried < lesson->tried + lesson->n_tried; tried++) {
    for (int i = 0; i < n_moves; i++) {
      if (kz_move_equal (kz_candidate_move (moves[i]), kz_candidate_move (*tried))) {
        loss -= KZ_POLICY_WEIGHT * tried->merit * moves[i].merit;
        total += expf (moves[i].merit);
      }
    }
  }
  return loss + KZ_POLICY_WEIGHT * log (total);
}

/* Returns the loss, and what the slopes make of the step. */
static double
step (const Family *family, int direction, float sign, double *predicted)
{
  float length = sign * family->step / KZ_WEIGHT_ONE;

  moved = weights;
  *predicted = 0;
  for (int i = family->first; i < family->end; i++) {
    float change = looks_over_edge (i)                            ? 0
                   : kz_scramble (i * DIRECTIONS + direction) & 1 ? length
                                                                  : -length;

    moved.all[i] += change;
    *predicted += change * gradient.slopes.all[i];
  }
  load (&moved);
  return find_loss ();
}

static void
test_family (gconstpointer family)
{
  double square = 0, product = 0, miss = 0;

  for (int direction = 0; direction < DIRECTIONS; direction++) {
    double predicted;
    double before = step (family, direction, -1, &predicted);
    double measured = (step (family, direction, 1, &predicted) - before) / 2;

    square += predicted * predicted;
    product += predicted * measured;
    miss += pow (predicted - measured, 2);
  }
  g_test_message ("ratio %.3f, scatter %.3f", product / square, sqrt (miss / square));
  g_assert_cmpfloat_with_epsilon (product / square, 1, 0.06);
  g_assert_cmpfloat (sqrt (miss / square), <, 0.15);
}

int
main (int argc, char **argv)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  KzActivations seen;

  g_test_init (&argc, &argv, NULL);
  for (int i = 0; i < KZ_NET_WEIGHTS; i++) {
    int most = i < LAYER (top) ? KZ_WEIGHT_ONE / 2 : KZ_WEIGHT_ONE / 16;

    weights.all[i] =
        looks_over_edge (i) ? 0 : (float) g_rand_int_range (rand, -most, most + 1) / KZ_WEIGHT_ONE;
  }
  load (&weights);
  kz_selfplay (&net, &kz_rules_line, 0, rand, lessons);
  /* A far target would be clipped. */
  lessons[30].value = kz_net_evaluate (&net, &lesson->state, kz_vectors_best (), &seen) - 4;
  kz_gradient_add (&gradient, &net, &weights, lesson);
  for (gsize i = 0; i < G_N_ELEMENTS (families); i++) {
    g_autofree char *path = g_strconcat ("/gradient/", families[i].name, NULL);

    g_test_add_data_func (path, &families[i], test_family);
  }
  return g_test_run ();
}
