#pragma once

#include "reversi/kz-reversi-kernel.h"

/* A position whose side to move has a move, and the score that it should evaluate to. */
typedef struct {
  KzReversiBoard board;
  float score; /* in eighths of a stone */
} KzReversiSample;

void kz_reversi_self_play (const KzReversiWeights *weights, int depth, GRand *rand,
                           GArray *samples);
