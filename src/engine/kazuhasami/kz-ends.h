#pragma once

#include "kz-state.h"

/* Where the numbers allow a sandwich from each cell to end, whatever the colours come to be. */
typedef struct {
  guint64 from[KZ_CELLS];
  guint64 from_placed[2][KZ_CELLS];     /* for a stone of the mover's hand, and of the other */
  guint64 from_if[KZ_CELLS][KZ_STONES]; /* for each stone on each cell of `open` */
  guint64 open;                         /* the ancestor's empty cells */
} KzEnds;

void kz_ends_prepare (KzEnds *ends, const KzState *ancestor);
void kz_ends_narrow (KzEnds *ends, const KzState *state);
