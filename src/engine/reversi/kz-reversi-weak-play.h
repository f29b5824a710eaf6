#pragma once

#include "kz-reversi-kernel.h"

#define KZ_REVERSI_WEAK_RANKS 9

/* The cell that a weak rank plays, from 1 to KZ_REVERSI_WEAK_RANKS. */
int kz_reversi_weak_play (const KzReversiKernel *kernel, KzReversiBoard board, int rank,
                          GRand *rand);
