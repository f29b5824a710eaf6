#include "kz-owners.h"

#include "kz-shipped-net.h"

/* A cell's part of the network's value is trained to be its final owner. */
void
kz_kazuhasami_guess_owners (const KzRules *rules, const KzPosition *position,
                            float owners[KZ_CELLS])
{
  const KzNet *net = kz_shipped_net (rules);
  KzState state = kz_state_from_position (rules, position);
  KzActivations seen;

  kz_net_evaluate (net, &state, kz_vectors_best (), &seen);
  memset (owners, 0, KZ_CELLS * sizeof *owners);
  KZ_FOR_EACH_BIT (cell, seen.features.active) {
    int kind = seen.features.kinds[cell];
    const float *weights =
        net->outputs.pool_value[seen.features.phase] + (kind - KZ_KIND_EMPTY) * KZ_WIDE;
    float owner = (kind == KZ_KIND_OWN) - (kind == KZ_KIND_OTHER);

    for (int i = 0; i < KZ_WIDE; i++)
      owner += weights[i] * seen.last[cell][i] / KZ_WEIGHT_ONE;
    owners[cell] = CLAMP (owner, -1, 1);
  }
}
