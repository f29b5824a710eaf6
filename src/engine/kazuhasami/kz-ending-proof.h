#pragma once

#include "kz-probe.h"
#include "kz-state.h"

/* Decides an ending of four empty cells with as few probes as it can. Three cover it in full, but
 * one mostly does if it has the right cells: a good first cell against all answers, or a good
 * answer to each first cell. */

#define KZ_PROBES_IN_FULL (KZ_PROBE_EMPTIES - 1)

/* The cells that served when the last guess did not. Start them zeroed. */
typedef struct {
  guint8 firsts[KZ_CELLS][KZ_STONES]; /* by the reply before */
  guint8 seconds[KZ_CELLS][KZ_CELLS]; /* by the cell of the source's move, and the first cell */
} KzCellHints;

typedef enum {
  KZ_ENDING_REACHED,
  KZ_ENDING_MISSED,
  KZ_ENDING_UNDECIDED,
} KzEndingResult;

typedef struct {
  KzProbe probe;   /* its `firsts` are the four cells, and its `seconds` the last that were asked */
  guint32 alive;   /* as in an answer: the first moves that no second cell has stopped */
  guint8 n_tried;  /* second cells, against each first */
  guint8 index;    /* of its first probe in the batch */
  guint8 n_probes; /* there that try second cells */
} KzEndingProof;

void kz_ending_proof_start (KzEndingProof *proof, const KzProbe *ending, gboolean hopeful,
                            const KzCellHints *hints, KzBatch *batch);
void kz_ending_proof_finish (KzEndingProof *proof, const KzCellHints *hints, KzBatch *batch);
KzEndingResult kz_ending_proof_read (KzEndingProof *proof, KzCellHints *hints,
                                     const KzBatch *batch);
