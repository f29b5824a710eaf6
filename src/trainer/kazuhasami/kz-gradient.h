#pragma once

#include "kz-selfplay.h"

/* A number for each weight, in the order of the file. */
typedef union {
  struct {
    _Alignas(64) float rows[KZ_ROWS][KZ_WIDE];
    KzLayers layers;
  };
  float all[KZ_NET_WEIGHTS];
} KzWeights;

typedef struct {
  KzWeights slopes;
  double value_error; /* squared */
  double policy_loss; /* cross-entropy */
} KzGradient;

void kz_gradient_add (KzGradient *gradient, const KzNet *net, const KzWeights *weights,
                      const KzLesson *lesson);
