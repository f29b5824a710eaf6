#include "kz-own-puzzles.h"

#include "kz-puzzle-text.h"
#include "kz-quality.h"

/* An answer is clear if the moves that are no mistake lie on at most so many cells. */
#define CLEAR_CELLS 2
#define STONES_MS 150

static gboolean
is_sound (const KzAppraisal *appraisal, const KzLine *line)
{
  return kz_quality_of_loss (kz_appraisal_get_loss_of (appraisal, line)) < KZ_QUALITY_MISTAKE;
}

static gboolean
add_solutions (const KzAppraisal *appraisal, int cell, const KzMeans *means, KzPuzzle *puzzle)
{
  g_autofree KzReport *stones = g_new (KzReport, 1);

  if (!kz_appraise_stones (appraisal, cell, STONES_MS, means, stones))
    return FALSE;
  for (const KzLine *line = stones->lines; line < stones->lines + stones->n_lines; line++) {
    if (!is_sound (appraisal, line))
      continue;
    if (puzzle->n_solutions == KZ_MAX_SOLUTIONS)
      return FALSE;
    puzzle->solutions[puzzle->n_solutions++] = line->move;
  }
  return TRUE;
}

/* Returns whether the move at `index` is a blunder with a clear answer. It then blocks for a
 * search, since every stone that is no mistake must be accepted. */
gboolean
kz_own_puzzle_pose (const KzStudy *study, int index, const KzMeans *means, KzPuzzle *puzzle)
{
  const KzAppraisal *appraisal = kz_study_get (study, index);
  int n_cells = 0;

  if (!study->record.rules->numbered || !appraisal || !appraisal->has_played ||
      !kz_appraisal_has_all_cells (appraisal) ||
      kz_quality_of_loss (kz_appraisal_get_loss (appraisal)) != KZ_QUALITY_BLUNDER)
    return FALSE;
  while (n_cells < appraisal->n_lines && is_sound (appraisal, &appraisal->lines[n_cells]))
    n_cells++;
  *puzzle = (KzPuzzle){ .record = study->record, .goal = KZ_GOAL_BEST };
  puzzle->record.n_moves = puzzle->record.n_played = index;
  kz_puzzle_make_id (puzzle);
  for (int i = 0; i < n_cells; i++) {
    if (n_cells > CLEAR_CELLS ||
        !add_solutions (appraisal, appraisal->lines[i].move.cell, means, puzzle))
      return FALSE;
  }
  return TRUE;
}

static gboolean
was_shown (const GArray *shown, const char *id)
{
  for (guint i = 0; i < shown->len; i++) {
    if (g_str_equal (g_array_index (shown, KzPuzzle, i).id, id))
      return TRUE;
  }
  return FALSE;
}

/* A time far ahead is from a wrong clock, which must not keep the puzzle away. */
static gboolean
is_due (const KzAttempt *last, gint64 now)
{
  return !last ||
         (last->result != KZ_ATTEMPT_SOLVED && ABS (now - last->time) >= KZ_RETURN_SECONDS);
}

/* Finds one that is new or has come back, and is not among the KzPuzzle in `shown`. */
gboolean
kz_own_puzzles_find_due (GHashTable *notes, const GArray *attempts, const GArray *shown, gint64 now,
                         KzPuzzle *puzzle)
{
  GHashTableIter iter;
  gpointer key, text;

  g_hash_table_iter_init (&iter, notes);
  while (g_hash_table_iter_next (&iter, &key, &text)) {
    if (!g_str_has_prefix (key, KZ_NOTE_OWN))
      continue;

    const char *id = (char *) key + strlen (KZ_NOTE_OWN);

    /* An imported note may say anything, and another goal could set the solver an endless task. */
    if (!was_shown (shown, id) && is_due (kz_attempts_find_last (attempts, id), now) &&
        kz_puzzle_from_text (text, puzzle) && g_str_equal (puzzle->id, id) &&
        puzzle->goal == KZ_GOAL_BEST && puzzle->rating == 0)
      return TRUE;
  }
  return FALSE;
}
