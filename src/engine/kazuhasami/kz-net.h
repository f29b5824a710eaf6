#pragma once

#include "kz-features.h"

#define KZ_WIDE 64

/* Weights are stored as 16-bit multiples of 1 / KZ_WEIGHT_ONE. */
#define KZ_WEIGHT_ONE 512

/* Messages and gates are scaled up so that the high half of their product has that unit too. */
#define KZ_MESSAGE_GAIN 8
#define KZ_GATE_GAIN 16
#define KZ_MAX_MESSAGE 4095 /* times its gain, it fits 16 bits */

/* Sums over the board and over the hands are scaled by this, to keep all weights of like size. */
#define KZ_POOL_SHIFT 3
#define KZ_POOL_SCALE (1.0f / (1 << KZ_POOL_SHIFT))

#define KZ_POOL_WIDE (KZ_CELL_KINDS * KZ_WIDE)

typedef struct {
  float top_value[KZ_WIDE];
  float pool_value[KZ_PHASES][KZ_POOL_WIDE];
} KzOutputs;

#define KZ_NET_WEIGHTS                                                                             \
  ((KZ_ROWS + KZ_POOL_WIDE) * KZ_WIDE + (int) (sizeof (KzOutputs) / sizeof (float)))

typedef struct {
  _Alignas(64) gint16 rows[KZ_ROWS][KZ_WIDE];
  gint16 top[KZ_WIDE][KZ_POOL_WIDE];
  union {
    KzOutputs outputs;
    float output_weights[sizeof (KzOutputs) / sizeof (float)];
  };
} KzNet;

/* All that the network worked out about one position. */
typedef struct {
  KzFeatures features;
  _Alignas(64) gint16 first[KZ_CELLS][KZ_WIDE];
  gint16 messages[KZ_ROUNDS][KZ_MARGIN + KZ_CELLS + KZ_MARGIN][KZ_WIDE];
  gint16 last[KZ_CELLS][KZ_WIDE];
  guint16 summed_rows[KZ_CELL_FEATURES][KZ_CELLS]; /* what `first` is the sum of */
  float pool[KZ_POOL_WIDE];
  float top[KZ_WIDE];
  guint64 summed_cells;
  float value; /* the expected final difference for the side to move */
} KzActivations;

void kz_net_unpack (KzNet *net, const gint16 weights[KZ_NET_WEIGHTS]);
gboolean kz_net_read (KzNet *net, const KzRules *rules, gconstpointer file, gsize size);
float kz_net_evaluate (const KzNet *net, const KzState *state, KzVectors vectors,
                       KzActivations *activations);
float kz_net_evaluate_again (const KzNet *net, const KzState *state, KzVectors vectors,
                             KzActivations *activations);
float kz_net_judge_move (const KzNet *net, const KzState *state, KzMove move, KzVectors vectors,
                         KzActivations *activations);

KZ_KERNEL float
kz_rectify (float value)
{
  return value > 0 ? value : 0;
}

KZ_KERNEL void
kz_add_scaled (float *restrict sum, const float *restrict terms, float factor, int count)
{
  for (int i = 0; i < count; i++)
    sum[i] += factor * terms[i];
}

KZ_KERNEL void
kz_add_products (float *restrict sum, const float *restrict a, const float *restrict b, int count)
{
  for (int i = 0; i < count; i++)
    sum[i] += a[i] * b[i];
}

KZ_KERNEL void
kz_add_row (gint16 *restrict sum, const gint16 *restrict row)
{
  for (int i = 0; i < KZ_WIDE; i++)
    sum[i] += row[i];
}

/* Sums KZ_WIDE floats in a fixed order. */
KZ_KERNEL float
kz_fold (const float *parts)
{
  float sums[8] = { 0 };

  for (int first = 0; first < KZ_WIDE; first += 8)
    kz_add_scaled (sums, parts + first, 1, 8);
  return ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]));
}
