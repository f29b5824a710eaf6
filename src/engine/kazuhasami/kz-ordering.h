#pragma once

#include "kz-bounds.h"
#include "kz-judge.h"

/* How well each move has served. Threads share this so that they pick up the same habits; an update
 * that one overwrites does no harm. */
typedef struct {
  _Atomic float of[KZ_CELLS][KZ_STONES];
} KzSuccesses;

/* Chooses the order in which one thread of the solver tries moves. */
typedef struct {
  KzJudge *judge;
  KzBoundsTable *table;
  KzSuccesses *successes;
} KzOrdering;

int kz_ordering_list (KzOrdering *ordering, const KzState *state, gboolean exhaustive,
                      KzCandidate *moves);
KzMove kz_ordering_find_habit (KzOrdering *ordering, const KzState *state, int goal,
                               KzCandidate *scratch);
void kz_ordering_note_success (KzOrdering *ordering, const KzState *state, KzMove move);
