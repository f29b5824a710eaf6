#include "kz-insight.h"

#include <glib/gi18n.h>

#include "kz-comment.h"
#include "kz-fates.h"
#include "kz-lines.h"

static void
add_ghosts (KzInsight *insight, const KzAppraisal *appraisal, const KzLine *line, int n_moves)
{
  KzPosition position = appraisal->position;

  insight->n_ghosts = MIN (MIN (n_moves, kz_line_length (line)), KZ_MAX_GHOSTS);
  for (int i = 0; i < insight->n_ghosts; i++) {
    insight->ghosts[i] = (KzGhost){ kz_line_move (line, i), position.to_move };
    appraisal->rules->apply (&position, insight->ghosts[i].move, NULL);
  }
}

static void
add_mark (KzBoardSetting *setting, KzMark mark)
{
  if (setting->n_marks < KZ_MAX_MARKS)
    setting->marks[setting->n_marks++] = mark;
}

/* The better move, and what the reason is about. */
static KzQuality
show_comment (KzBoardSetting *setting, const KzAppraisal *appraisal)
{
  g_auto (KzComment) comment = kz_comment_on (appraisal);

  setting->insight.at_stake = comment.at_stake;
  setting->insight.doomed = comment.lost;
  if (comment.at_stake && comment.lost)
    setting->caption =
        _ ("Violet: what the explanation is about  ·  Dots: the stones that the move costs");
  else if (comment.lost)
    setting->caption = _ ("Dots: the stones that the move costs");
  else if (appraisal->has_played)
    setting->caption = comment.at_stake ? _ ("Violet: what the explanation is about") : "";
  add_ghosts (&setting->insight, appraisal, &appraisal->played, comment.n_shown);
  if (!appraisal->has_played || comment.quality > KZ_QUALITY_BEST)
    add_mark (setting, (KzMark){ KZ_MARK_ADVISED, kz_appraisal_get_best (appraisal)->move });
  return comment.quality;
}

void
kz_show_hint (KzBoardSetting *setting, KzHint *hint)
{
  const KzAppraisal *appraisal = kz_hint_get_appraisal (hint);

  if (!appraisal)
    return;
  show_comment (setting, appraisal);
  /* The preview shows these. */
  if (kz_hint_get_move (hint))
    setting->insight.at_stake &=
        ~kz_rules_try (appraisal->rules, &appraisal->position, *kz_hint_get_move (hint));
}

static void
show_drill (KzBoardSetting *setting, KzDrill *drill)
{
  const KzAppraisal *mistake = kz_drill_get_mistake (drill);
  KzDrillState state = kz_drill_get_state (drill);

  if (state == KZ_DRILL_GIVEN_UP)
    show_comment (setting, mistake);
  if (state == KZ_DRILL_GIVEN_UP || state == KZ_DRILL_ASKING)
    add_mark (setting,
              (KzMark){ KZ_MARK_PLAYED, mistake->played.move,
                        kz_quality_mark (kz_quality_of_loss (kz_appraisal_get_loss (mistake))) });
}

void
kz_show_review (KzBoardSetting *setting, KzReview *review, KzLineShown shown, gboolean with_fates)
{
  const KzAppraisal *appraisal = kz_review_get_appraisal (review);
  const KzLine *best = appraisal ? kz_appraisal_get_best (appraisal) : NULL;

  if (kz_review_get_drill (review))
    show_drill (setting, kz_review_get_drill (review));
  if (!appraisal)
    return;
  /* A line that is stepped through has the board to itself. */
  if (shown.n_moves > 0) {
    setting->aids = MIN (setting->aids, KZ_AIDS_PREVIEW);
    add_ghosts (&setting->insight, appraisal, kz_appraisal_get_line (appraisal, shown.is_best),
                shown.n_moves);
  } else {
    setting->cell_values = appraisal;
    setting->stone_values = kz_review_get_stones (review);
  }
  if (shown.n_moves == 0 && appraisal->has_played) {
    KzQuality quality = show_comment (setting, appraisal);

    add_mark (setting,
              (KzMark){ KZ_MARK_PLAYED, appraisal->played.move, kz_quality_mark (quality) });
  }
  if (with_fates) {
    KzFates fates = kz_find_fates (appraisal->rules, &appraisal->position, best);

    setting->insight.safe = fates.safe;
    setting->insight.doomed = fates.changing;
    setting->caption = _ ("Shields: safe for good  ·  Dots: will probably change hands");
  }
}
