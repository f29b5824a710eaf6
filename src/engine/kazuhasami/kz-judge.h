#pragma once

#include "kz-policy.h"

#define KZ_JUDGE_SLOTS 16384

/* One thread's use of the network. Searches come to the same position by many ways, and to similar
 * ones in turn, so it remembers recent values and keeps the last sums for each side to move. */
typedef struct {
  const KzNet *net;
  KzVectors vectors;
  KzActivations activations[2];
  struct {
    guint32 check; /* the high half of the position's key */
    float value;
  } known[KZ_JUDGE_SLOTS];
} KzJudge;

KzJudge *kz_judge_new (const KzNet *net);
void kz_judge_free (KzJudge *judge);
float kz_judge_estimate (KzJudge *judge, const KzState *state);
float kz_judge_move (KzJudge *judge, const KzState *state, KzMove move);
int kz_judge_rate_moves (KzJudge *judge, const KzState *state, KzCandidate moves[KZ_MAX_MOVES]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KzJudge, kz_judge_free)
