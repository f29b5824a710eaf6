#pragma once

#include "kz-appraise.h"
#include "kz-record.h"

/* The review of one line of play. It owns no pointers, but is too large for a stack.
 *
 * A position's index is the number of moves before it. The positions from `first` on are appraised,
 * with the one after the last move unless the game is over there. The value of each played move is
 * that of the position after it. */
typedef struct {
  KzRecord record;
  int first;
  int end;           /* the index after the last appraisal */
  int budget, spent; /* milliseconds, of kz_study_step () alone */
  gboolean finished;
  KzAppraisal searched[KZ_CELLS]; /* as each was found alone */
  KzAppraisal linked[KZ_CELLS];   /* with what the later positions tell */
} KzStudy;

KzStudy *kz_study_new (const KzRecord *record, int first);
KzStudy *kz_study_copy (const KzStudy *self);
const KzAppraisal *kz_study_get (const KzStudy *self, int index);
gboolean kz_study_get_outlook (const KzStudy *self, int index, KzColor color, double *score);
gboolean kz_study_deepen (KzStudy *self, int index, int milliseconds, const KzMeans *means);
void kz_study_link (KzStudy *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KzStudy, g_free)
