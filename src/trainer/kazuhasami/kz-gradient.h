#pragma once

#include "kz-selfplay.h"

/* The loss is half the squared error of the value, plus these times half the squared errors of the
 * fates and the cross-entropy of the policy. */
#define KZ_FATE_WEIGHT 8.0f
#define KZ_POLICY_WEIGHT 8.0f

/* A number for each weight, in the order of the file. */
typedef union {
  struct {
    _Alignas(64) float rows[KZ_ROWS][KZ_WIDE];
    float top[KZ_WIDE][KZ_POOL_WIDE];
    KzOutputs outputs;
  };
  float all[KZ_NET_WEIGHTS];
} KzWeights;

typedef struct {
  KzWeights slopes;
  int n_lessons;
  double value_error; /* squared */
  double policy_loss; /* cross-entropy */
} KzGradient;

void kz_weights_pack (const KzWeights *weights, gint16 packed[KZ_NET_WEIGHTS]);
void kz_weights_unpack (KzWeights *weights, const gint16 packed[KZ_NET_WEIGHTS]);
void kz_gradient_add (KzGradient *gradient, const KzNet *net, const KzWeights *weights,
                      const KzLesson *lesson);
