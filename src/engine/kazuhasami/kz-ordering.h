#pragma once

#include "kz-bounds.h"
#include "kz-policy.h"

/* How well each move has served. Threads share this so that they pick up the same habits; an update
 * that one overwrites does no harm. */
typedef struct {
  _Atomic float of[KZ_CELLS][KZ_STONES];
} KzSuccesses;

#define KZ_ESTIMATE_SLOTS 16384

/* What the network said of a position whose key has `check` as its high half. */
typedef struct {
  guint32 check;
  float value;
} KzEstimate;

/* Chooses the order in which one thread of the solver tries moves. */
typedef struct {
  const KzNet *net;
  KzVectors vectors;
  KzBoundsTable *table;
  KzSuccesses *successes;
  KzActivations activations;
  KzEstimate estimates[KZ_ESTIMATE_SLOTS];
} KzOrdering;

float kz_ordering_estimate (KzOrdering *ordering, const KzState *state);
int kz_ordering_list (KzOrdering *ordering, const KzState *state, KzCandidate *moves);
KzMove kz_ordering_find_habit (KzOrdering *ordering, const KzState *state, int goal,
                               KzCandidate *scratch);
void kz_ordering_note_success (KzOrdering *ordering, const KzState *state, KzMove move);
