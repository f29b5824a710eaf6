#pragma once

#include "kz-net.h"

#define KZ_HAND (KZ_STONES / 2)

/* A move's merit is trained so that one more means about this many stones more. */
#define KZ_STONES_PER_MERIT 0.4f

typedef struct {
  float merit;
  guint8 stone;
  guint8 cell;
} KzCandidate;

/* The mover's stones, ascending. */
typedef struct {
  int size;
  guint8 stones[KZ_HAND];
  guint8 below[KZ_STONES + 1]; /* how many of them are below each number */
  guint16 rows[KZ_HAND][3];
} KzHandTerms;

/* The features of all moves at one cell. */
typedef struct {
  int n_steps;
  struct {
    guint16 row;
    guint16 from; /* the row counts for the stones from this place in the hand on */
  } steps[1 + KZ_DIRECTIONS * KZ_STEPS];
  guint8 turns[KZ_HAND]; /* below KZ_TURNS */
} KzCellTerms;

void kz_policy_list_hand (const KzState *state, const KzFeatures *features, KzHandTerms *hand);
void kz_policy_list_terms (const KzState *state, const KzFeatures *features,
                           const KzHandTerms *hand, int cell, KzCellTerms *terms);
int kz_policy_rate (const KzNet *net, const KzState *state, KzVectors vectors,
                    const KzActivations *activations, KzCandidate moves[KZ_MAX_MOVES]);
int kz_candidates_keep_best (KzCandidate *moves, int n_moves, int limit);

static inline KzMove
kz_candidate_move (KzCandidate candidate)
{
  return (KzMove){ candidate.stone, candidate.cell };
}
