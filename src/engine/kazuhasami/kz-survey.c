#include "kz-survey.h"

gboolean
kz_choice_allows (const KzChoice *choice, KzMove move)
{
  return choice->stones & KZ_STONE_BIT (move.stone) && choice->cells & KZ_BIT (move.cell);
}

/* Keeps the moves that are allowed, in order, and counts them. */
int
kz_choice_filter (const KzChoice *choice, KzCandidate *moves, int n_moves)
{
  int n_kept = 0;

  for (int i = 0; i < n_moves; i++) {
    if (kz_choice_allows (choice, kz_candidate_move (moves[i])))
      moves[n_kept++] = moves[i];
  }
  return n_kept;
}

/* Where two choices found one move, an exact line counts, and else that of the earlier choice. */
void
kz_survey_to_report (const KzSurvey *survey, KzReport *report)
{
  report->n_lines = 0;
  report->nodes = survey->nodes;
  for (int exact = TRUE; exact >= FALSE; exact--) {
    for (int i = 0; i < survey->n_choices; i++) {
      if (survey->lines[i].exact == exact)
        kz_report_add (report, &survey->lines[i]);
    }
  }
}
