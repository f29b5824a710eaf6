#include "kz-gradient.h"

#include <math.h>

/* Back-propagation through kz-net.c and kz-policy.c. `net` is `weights`, rounded. */

/* The slope of the loss at each cell's sum after each round. */
typedef struct {
  _Alignas(64) float after[KZ_ROUNDS][KZ_CELLS][KZ_WIDE];
} CellSlopes;

typedef struct {
  _Alignas(64) float units[KZ_WIDE];
  int rows[KZ_DIRECTIONS * KZ_STEPS + 5];
  int n_rows;
} MoveSum;

/* No slope passes a unit that was cut off at zero. */
KZ_KERNEL void
mask (float *restrict slopes, const float *restrict units, int count)
{
  for (int i = 0; i < count; i++) {
    float slope = slopes[i];

    slopes[i] = units[i] > 0 ? slope : 0;
  }
}

KZ_KERNEL float
sum_move (MoveSum *restrict sum, const KzWeights *restrict weights, const KzState *state,
          const KzActivations *restrict seen, const KzHandTerms *hand, KzCandidate move)
{
  int place = hand->below[move.stone];
  float units[KZ_WIDE];
  KzCellTerms terms;
  int n = 0;

  kz_policy_list_terms (state, &seen->features, hand, move.cell, &terms);
  for (int j = 0; j < terms.n_steps; j++) {
    sum->rows[n] = terms.steps[j].row;
    n += terms.steps[j].from <= place;
  }
  for (gsize j = 0; j < G_N_ELEMENTS (hand->rows[place]); j++)
    sum->rows[n++] = hand->rows[place][j];
  sum->rows[n++] = KZ_ROW_MOVE_TURNS + terms.turns[place];
  sum->n_rows = n;

  kz_widen (units, seen->last[move.cell], KZ_WEIGHT_ONE);
  for (int j = 0; j < n; j++)
    kz_add_scaled (units, weights->rows[sum->rows[j]], 1, KZ_WIDE);
  for (int i = 0; i < KZ_WIDE; i++)
    sum->units[i] = kz_rectify (units[i]);
  return kz_dot (sum->units, weights->rows[KZ_ROW_MOVE_OUTPUT]);
}

KZ_KERNEL void
blame_policy (KzGradient *restrict gradient, const KzWeights *restrict weights,
              const KzLesson *lesson, const KzActivations *restrict seen,
              CellSlopes *restrict cells)
{
  KzWeights *slopes = &gradient->slopes;
  KzCandidate guesses[KZ_TRIED] = { 0 };
  MoveSum sums[KZ_TRIED];
  KzHandTerms hand;

  kz_policy_list_hand (&lesson->state, &seen->features, &hand);
  for (int k = 0; k < lesson->n_tried; k++)
    guesses[k].merit = sum_move (&sums[k], weights, &lesson->state, seen, &hand, lesson->tried[k]);
  kz_merits_to_shares (guesses, lesson->n_tried);

  for (int k = 0; k < lesson->n_tried; k++) {
    float error = KZ_POLICY_WEIGHT * (guesses[k].merit - lesson->tried[k].merit);
    int cell = lesson->tried[k].cell;
    float units[KZ_WIDE] = { 0 };

    gradient->policy_loss -= lesson->tried[k].merit * logf (guesses[k].merit);
    kz_add_scaled (slopes->rows[KZ_ROW_MOVE_OUTPUT], sums[k].units, error, KZ_WIDE);
    kz_add_scaled (units, weights->rows[KZ_ROW_MOVE_OUTPUT], error, KZ_WIDE);
    mask (units, sums[k].units, KZ_WIDE);
    for (int j = 0; j < sums[k].n_rows; j++)
      kz_add_scaled (slopes->rows[sums[k].rows[j]], units, 1, KZ_WIDE);
    kz_add_scaled (cells->after[1][cell], units, 1, KZ_WIDE);
  }
}

/* Adds the slopes at the sums over the board to `pool`. */
KZ_KERNEL void
blame_value (KzGradient *restrict gradient, const KzWeights *restrict weights, float target,
             const KzActivations *restrict seen, float *restrict pool)
{
  KzWeights *slopes = &gradient->slopes;
  float miss = seen->value - target;
  float error = CLAMP (miss, -8, 8) / KZ_POOL_SCALE;
  float top[KZ_WIDE] = { 0 };
  int phase = seen->features.phase;

  gradient->value_error += miss * miss;
  kz_add_scaled (slopes->outputs.top_value, seen->top, error, KZ_WIDE);
  kz_add_scaled (slopes->outputs.pool_value[phase], seen->pool, error, KZ_POOL_WIDE);
  kz_add_scaled (pool, weights->outputs.pool_value[phase], error, KZ_POOL_WIDE);
  kz_add_scaled (top, weights->outputs.top_value, error, KZ_WIDE);
  mask (top, seen->top, KZ_WIDE);
  for (int j = 0; j < seen->features.n_global_rows; j++)
    kz_add_scaled (slopes->rows[seen->features.global_rows[j]], top, KZ_POOL_SCALE, KZ_WIDE);
  for (int i = 0; i < KZ_WIDE; i++) {
    if (top[i] == 0)
      continue;
    kz_add_scaled (slopes->top[i], seen->pool, top[i], KZ_POOL_WIDE);
    kz_add_scaled (pool, weights->top[i], top[i], KZ_POOL_WIDE);
  }
}

KZ_KERNEL void
blame_fate (KzWeights *restrict slopes, const KzWeights *restrict weights,
            const KzActivations *restrict seen, CellSlopes *restrict cells, const float *pool,
            int cell, float fate)
{
  int part = (seen->features.kinds[cell] - KZ_KIND_EMPTY) * KZ_WIDE;
  int phase = seen->features.phase;
  float error = KZ_FATE_WEIGHT * (kz_guess_fate (&weights->outputs, seen, cell) - fate);
  float *units = cells->after[1][cell];
  float last[KZ_WIDE];

  kz_widen (last, seen->last[cell], KZ_WEIGHT_ONE);
  kz_add_scaled (slopes->outputs.pool_value[phase] + part, last, error, KZ_WIDE);
  kz_add_scaled (units, weights->outputs.pool_value[phase] + part, error, KZ_WIDE);
  kz_add_scaled (units, pool + part, KZ_POOL_SCALE, KZ_WIDE);
  mask (units, last, KZ_WIDE);
}

/* Follows a cell's message to all that got it. Adds to `units` the slopes at what it was made of.
 */
KZ_KERNEL void
blame_message (KzWeights *restrict slopes, const KzWeights *restrict weights,
               const KzActivations *restrict seen, const CellSlopes *restrict cells, int round,
               int cell, float *restrict units)
{
  float message[KZ_WIDE], headroom[KZ_WIDE];

  kz_widen (message, seen->messages[round][KZ_MARGIN + cell], KZ_WEIGHT_ONE * KZ_MESSAGE_GAIN);
  for (int d = 0; d < KZ_DIRECTIONS; d++) {
    int neighbour = cell + kz_strides[d];

    if (kz_geometry.room[d][cell] == 0 || !(seen->features.active & KZ_BIT (neighbour)))
      continue;

    int gate = KZ_ROW_GATES + round * KZ_GATES + seen->features.gates[KZ_OPPOSITE (d)][neighbour];

    kz_add_products (slopes->rows[gate], cells->after[round][neighbour], message, KZ_WIDE);
    kz_add_products (units, cells->after[round][neighbour], weights->rows[gate], KZ_WIDE);
  }
  if (round == KZ_ROUNDS - 1) {
    int gate = KZ_ROW_OWN_GATES + seen->features.kinds[cell] - KZ_KIND_EMPTY;

    kz_add_products (slopes->rows[gate], cells->after[round][cell], message, KZ_WIDE);
    kz_add_products (units, cells->after[round][cell], weights->rows[gate], KZ_WIDE);
  }
  for (int i = 0; i < KZ_WIDE; i++)
    headroom[i] = (float) KZ_MAX_MESSAGE / KZ_WEIGHT_ONE - message[i];
  mask (units, headroom, KZ_WIDE);
  mask (units, message, KZ_WIDE);
}

KZ_KERNEL void
add (KzGradient *restrict gradient, const KzWeights *restrict weights, const KzLesson *lesson,
     const KzActivations *restrict seen)
{
  KzWeights *slopes = &gradient->slopes;
  float pool[KZ_POOL_WIDE] = { 0 };
  CellSlopes cells;

  memset (cells.after[1], 0, sizeof cells.after[1]);
  blame_policy (gradient, weights, lesson, seen, &cells);
  blame_value (gradient, weights, lesson->value, seen, pool);
  KZ_FOR_EACH_BIT (cell, seen->features.active)
    blame_fate (slopes, weights, seen, &cells, pool, cell, lesson->fates[cell]);
  KZ_FOR_EACH_BIT (cell, seen->features.active) {
    float swapped[KZ_WIDE] = { 0 };

    blame_message (slopes, weights, seen, &cells, 1, cell, swapped);
    for (int i = 0; i < KZ_WIDE / 2; i++) {
      cells.after[0][cell][i] = cells.after[1][cell][i] + swapped[KZ_WIDE / 2 + i];
      cells.after[0][cell][KZ_WIDE / 2 + i] = cells.after[1][cell][KZ_WIDE / 2 + i] + swapped[i];
    }
  }
  KZ_FOR_EACH_BIT (cell, seen->features.active) {
    float units[KZ_WIDE] = { 0 };

    blame_message (slopes, weights, seen, &cells, 0, cell, units);
    kz_add_scaled (units, cells.after[0][cell], 1, KZ_WIDE);
    for (int j = 0; j < KZ_CELL_FEATURES; j++)
      kz_add_scaled (slopes->rows[seen->features.cell_rows[j][cell]], units, 1, KZ_WIDE);
  }
}

KZ_VECTORIZE (add,
              (KzGradient *restrict gradient, const KzWeights *restrict weights,
               const KzLesson *lesson, const KzActivations *restrict seen),
              gradient, weights, lesson, seen);

void
kz_gradient_add (KzGradient *gradient, const KzNet *net, const KzWeights *weights,
                 const KzLesson *lesson)
{
  KzActivations seen;

  gradient->n_lessons++;
  kz_net_evaluate (net, &lesson->state, kz_vectors_best (), &seen);
  add_for[kz_vectors_best ()](gradient, weights, lesson, &seen);
}

KZ_KERNEL void
pack (const KzWeights *restrict weights, gint16 *restrict packed)
{
  for (int i = 0; i < KZ_NET_WEIGHTS; i++) {
    float scaled = weights->all[i] * KZ_WEIGHT_ONE;

    packed[i] = GINT16_TO_LE ((gint32) (scaled + copysignf (0.5f, scaled)));
  }
}

KZ_VECTORIZE (pack, (const KzWeights *restrict weights, gint16 *restrict packed), weights, packed);

/* Rounds the weights as the file holds them. */
void
kz_weights_pack (const KzWeights *weights, gint16 packed[KZ_NET_WEIGHTS])
{
  pack_for[kz_vectors_best ()](weights, packed);
}

void
kz_weights_unpack (KzWeights *weights, const gint16 packed[KZ_NET_WEIGHTS])
{
  for (int i = 0; i < KZ_NET_WEIGHTS; i++)
    weights->all[i] = GINT16_FROM_LE (packed[i]) * (1.0f / KZ_WEIGHT_ONE);
}
