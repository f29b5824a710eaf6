#include "kz-comment.h"

#include "kz-fates.h"
#include "kz-lines.h"
#include "kz-why-text.h"

/* So much of the line stands in for a reason. */
#define SHOWN_UNEXPLAINED 4

static int
count_up_to (const KzLine *line, KzMove move)
{
  for (int i = 1; i < kz_line_length (line); i++) {
    if (kz_move_equal (kz_line_move (line, i), move))
      return i + 1;
  }
  return 0;
}

/* On the played move, or else on the best. */
KzComment
kz_comment_on (const KzAppraisal *appraisal)
{
  const KzPosition *position = &appraisal->position;
  const KzLine *best = kz_appraisal_get_best (appraisal);
  const KzLine *played = appraisal->has_played ? &appraisal->played : best;
  KzQuality quality = kz_quality_of_loss (kz_appraisal_get_loss (appraisal));
  KzWhy why = quality > KZ_QUALITY_GOOD ? kz_why_bad (appraisal->rules, position, played, best)
                                        : kz_why_good (appraisal->rules, position, played);
  KzComment comment = { quality, kz_why_to_text (&why),
                        why.fault.cells ? why.fault.cells : why.merit.cells };

  if (quality >= KZ_QUALITY_MISTAKE)
    comment.lost = kz_compare_fates (appraisal->rules, position, played, best).lost;
  if (quality > KZ_QUALITY_GOOD)
    comment.n_shown = comment.reason ? count_up_to (played, why.fault.move)
                                     : MIN (kz_line_length (played), SHOWN_UNEXPLAINED);
  return comment;
}

void
kz_comment_clear (KzComment *comment)
{
  g_clear_pointer (&comment->reason, g_free);
}
