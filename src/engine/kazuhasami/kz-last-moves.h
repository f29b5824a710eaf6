#pragma once

#include "kz-ending-proof.h"
#include "kz-sliced.h"

/* One thread's search of positions with KZ_SOURCE_EMPTIES empty cells. Start the rest zeroed. */
typedef struct {
  KzSliced *sliced;
  KzMove killer;                           /* the last move that reached its goal */
  KzMove answers[KZ_CELLS];                /* the same, by the cell of the move before */
  KzMove refutations[KZ_CELLS][KZ_STONES]; /* the last reply that stopped each move */
  KzCellHints hints;
  guint64 nodes;
} KzLastMoves;

KzMove kz_last_moves_reach (KzLastMoves *last, const KzState *state, int last_cell, int goal,
                            gboolean hopeful);
