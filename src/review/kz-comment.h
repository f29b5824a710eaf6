/* What there is to say of an appraised position, and to show with it. */

#pragma once

#include "kz-appraisal.h"
#include "kz-quality.h"

typedef struct {
  KzQuality quality; /* of the played move; the best, if there is none */
  char *reason;      /* NULL if there is none to give */
  guint64 at_stake;  /* the cells that the reason is about: its first sentence, if it has two */
  guint64 lost;      /* the stones that a mistake costs in the end */
  int n_shown;       /* the moves of the played line that it takes to follow the reason */
} KzComment;

KzComment kz_comment_on (const KzAppraisal *appraisal);
void kz_comment_clear (KzComment *comment);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KzComment, kz_comment_clear)
