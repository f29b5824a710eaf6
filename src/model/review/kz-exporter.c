/* The game on a board of Reversi, for another program. */

#include "kz-exporter.h"

#include "kz-names.h"
#include "kz-quality.h"

static void
add_grades (KzGameTree *tree, KzAnalysis *analysis)
{
  const KzRecord *line = kz_analysis_get_record (analysis);

  for (int i = 0; i < line->n_moves; i++) {
    const KzAppraisal *verdict = kz_analysis_get_verdict (analysis, i);
    g_autofree char *reason = NULL, *text = NULL;

    if (!verdict)
      continue;
    reason = kz_verdict_to_text (line->rules, &verdict->played, verdict->lines,
                                 kz_appraisal_is_exact (verdict));
    text = g_strdup_printf (
        "%s: %s", kz_quality_name (kz_quality_of_loss (kz_appraisal_get_loss (verdict))), reason);
    kz_game_tree_add_remark (tree, line, i + 1, KZ_SPEAKER_COMMENT, text);
  }
}

/* `own_name`, unless it is empty, stands for the one person of a game. The grades are those of the
 * review that is open. */
char *
kz_export_session (KzSession *session, KzExportFormat format, const char *own_name,
                   gboolean with_grades)
{
  g_autoptr (KzSavedGame) game = kz_match_save (kz_session_get_match (session));
  KzReview *review = kz_viewer_get_review (kz_session_get_viewer (session));
  const KzSeat *seats = game->details.seats;
  const char *names[] = { kz_seat_name (seats[KZ_WHITE]), kz_seat_name (seats[KZ_BLACK]) };
  KzColor own;

  if (*own_name && kz_game_details_find_player (&game->details, &own) && !seats[own].name)
    names[own] = own_name;
  if (review && with_grades)
    add_grades (game->tree, kz_review_get_analysis (review));
  return kz_export (game, format, names);
}
