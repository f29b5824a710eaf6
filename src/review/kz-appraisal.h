#pragma once

#include "kz-lines.h"

/* All that a review holds true of one position, as a plain value. Scores are for the side to move.
 * The best move is the first line, no line is above it, and the played move is not above the line
 * of its cell. An exact line runs to the end of the game. */
typedef struct {
  const KzRules *rules;
  KzPosition position;
  int n_lines;            /* 0 until it is searched */
  KzLine lines[KZ_CELLS]; /* each playable cell with its best stone, the best first */
  gboolean solved;        /* no move is better than the first line, and that is exact */
  gboolean has_played;
  KzLine played;
  int effort; /* the milliseconds behind the estimates */
} KzAppraisal;

void kz_appraisal_init (KzAppraisal *self, const KzRules *rules, const KzPosition *position,
                        const KzMove *played);
const KzLine *kz_appraisal_get_line (const KzAppraisal *self, gboolean best);
const KzLine *kz_appraisal_get_best (const KzAppraisal *self);
const KzLine *kz_appraisal_get_cell (const KzAppraisal *self, int cell);
double kz_appraisal_get_loss (const KzAppraisal *self);
double kz_appraisal_get_loss_of (const KzAppraisal *self, const KzLine *line);
gboolean kz_appraisal_is_exact (const KzAppraisal *self);
gboolean kz_appraisal_has_all_cells (const KzAppraisal *self);

/* These add knowledge and keep the whole consistent. */
void kz_appraisal_take_report (KzAppraisal *self, const KzReport *report, int effort);
void kz_appraisal_take_proof (KzAppraisal *self, const KzLine *best);
void kz_appraisal_take_outcome (KzAppraisal *self, const KzLine *played);
