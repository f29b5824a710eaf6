#include "kz-review.h"

/* Exact losses are even, so 2 stones is an inaccuracy, 4 a mistake and 6 a blunder. */
KzGrade
kz_grade (double loss)
{
  static const double limits[KZ_GRADE_BLUNDER] = { 0.25, 1.5, 3, 6 };
  KzGrade grade = KZ_GRADE_BEST;

  while (grade < KZ_GRADE_BLUNDER && loss >= limits[grade])
    grade++;
  return grade;
}

/* Asks for the best move and the played one, searched equally deeply. */
KzQuery
kz_review_query (KzMove played)
{
  return (KzQuery){ .scope = KZ_SCOPE_BEST, .n_given = 1, .given = { played } };
}

/* `report` must have a line for `played`. */
KzJudgement
kz_review_judge (KzColor mover, KzMove played, const KzReport *report)
{
  const KzLine *best = &report->lines[0];
  const KzLine *line = kz_report_find (report, played);

  return (KzJudgement){
    .mover = mover,
    .played = played,
    .best = line->score < best->score ? best->move : played,
    .score = best->score,
    .loss = best->score - line->score,
    .exact = kz_report_is_exact (report),
  };
}
