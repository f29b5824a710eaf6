#include "kz-export.h"

#include <glib/gi18n-lib.h>

#include "kz-export-walk.h"

static const char *const suffixes[] = { "pgn", "sgf", "ggf" };

const char *
kz_export_suffix (KzExportFormat format)
{
  return suffixes[format];
}

gboolean
kz_export_find (const char *suffix, KzExportFormat *format)
{
  for (KzExportFormat each = KZ_EXPORT_PGN; each <= KZ_EXPORT_GGF; each++) {
    if (g_ascii_strcasecmp (suffix, suffixes[each]) == 0) {
      *format = each;
      return TRUE;
    }
  }
  return FALSE;
}

static void
free_comment (gpointer comment)
{
  g_string_free (comment, TRUE);
}

static GHashTable *
gather_comments (const KzGameTree *tree, const char *const names[2])
{
  GHashTable *comments = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_comment);

  for (guint i = 0; i < tree->remarks->len; i++) {
    const KzRemark *remark = &g_array_index (tree->remarks, KzRemark, i);
    GString *comment = g_hash_table_lookup (comments, remark->place);

    if (comment)
      g_string_append_c (comment, '\n');
    else
      g_hash_table_insert (comments, remark->place, comment = g_string_new (NULL));
    if (remark->speaker != KZ_SPEAKER_COMMENT)
      g_string_append_printf (
          comment,
          "%s: ", remark->speaker <= KZ_SPEAKER_BLACK ? names[remark->speaker] : _ ("The model"));
    g_string_append (comment, remark->text);
  }
  return comments;
}

/* A game of Reversi, from any start. Its main line ends at the cursor. `names` are by KzColor. */
char *
kz_export (const KzSavedGame *saved, KzExportFormat format, const char *const names[2])
{
  static void (*const writers[]) (KzExport *) = { kz_write_pgn, kz_write_sgf, kz_write_ggf };
  const KzRecord *record = &saved->tree->current;
  const char *date = saved->details.date.text;
  KzOutcome outcome = kz_game_tree_get_outcome (saved->tree, record, record->n_played);
  KzPosition end = kz_record_position (record, record->n_played);
  g_autoptr (GHashTable) comments = gather_comments (saved->tree, names);
  KzExport game = { g_string_new (NULL),
                    saved->tree,
                    record,
                    names,
                    g_str_equal (date, KZ_DATE_UNKNOWN) ? "" : date,
                    comments,
                    outcome.end != KZ_END_NONE,
                    outcome.end == KZ_END_RESIGNATION,
                    kz_position_final_score (&end, KZ_BLACK) };

  if (game.resigned) {
    /* Scores that add up to 64 differ by an even number. */
    game.lead = kz_outcome_lead (outcome, KZ_BLACK);
    game.lead += game.lead % 2;
  }
  writers[format](&game);
  return g_string_free (g_string_append_c (game.text, '\n'), FALSE);
}
