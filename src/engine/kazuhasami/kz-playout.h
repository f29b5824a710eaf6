#pragma once

#include "kz-ends.h"
#include "kz-probe.h"

/* What does the work of kz-sliced.h. kz-playout.c and kz-lanes.c are compiled once for each of
 * KzVectors, since GCC makes slow code of vectors that are wider than the processor's. */
typedef struct {
  gpointer (*new_planes) (void); /* free them with g_aligned_free () */
  void (*judge) (gpointer planes, const KzEnds *ends, const KzState *source, KzBatch *batch,
                 int goal);
} KzPlayout;

extern const KzPlayout kz_playout_portable, kz_playout_avx2, kz_playout_avx512;
