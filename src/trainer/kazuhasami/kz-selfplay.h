#pragma once

#include "kazuhasami/kz-policy.h"

/* How many moves of a position are played out and judged. */
#define KZ_TRIED 12

/* A position with what the network should have said of it. */
typedef struct {
  KzState state;
  float value;
  float fates[KZ_CELLS]; /* of each cell: 1 if the mover will end with it, -1 if the other side */
  int n_tried;
  KzCandidate tried[KZ_TRIED]; /* each merit is the move's share of the preference, in all 1 */
} KzLesson;

void kz_selfplay (const KzNet *net, const KzRules *rules, int nodes, GRand *rand,
                  KzLesson lessons[KZ_CELLS]);
void kz_lesson_mirror (KzLesson *lesson);
void kz_merits_to_shares (KzCandidate *moves, int n_moves);

KZ_KERNEL float
kz_dot (const float *restrict a, const float *restrict b)
{
  float parts[KZ_WIDE] = { 0 };

  kz_add_products (parts, a, b, KZ_WIDE);
  return kz_fold (parts);
}

KZ_KERNEL void
kz_widen (float *restrict units, const gint16 *restrict fixed, float one)
{
  for (int i = 0; i < KZ_WIDE; i++)
    units[i] = fixed[i] * (1 / one);
}

/* An active cell's part of the value, which is trained to be its fate. */
KZ_KERNEL float
kz_guess_fate (const KzOutputs *outputs, const KzActivations *seen, int cell)
{
  int kind = seen->features.kinds[cell];
  const float *weights = outputs->pool_value[seen->features.phase];
  float last[KZ_WIDE];

  kz_widen (last, seen->last[cell], KZ_WEIGHT_ONE);
  return (kind == KZ_KIND_OWN) - (kind == KZ_KIND_OTHER) +
         kz_dot (last, weights + (kind - KZ_KIND_EMPTY) * KZ_WIDE);
}
