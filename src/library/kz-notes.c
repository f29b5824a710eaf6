#include "kz-notes.h"

KzRow *
kz_note_to_row (const char *key, const char *text)
{
  KzRow *row = kz_row_new (KZ_TABLE_NOTES, "key", key, "text", text, NULL);

  kz_row_set_number (row, "changed", g_get_real_time ());
  return row;
}

/* What was once solved alone stays so. Otherwise the later note holds. */
void
kz_notes_merge (KzDatabase *db, const KzRow *row)
{
  g_autoptr (KzRows) better =
      kz_select (db, "SELECT 1 FROM notes WHERE key = ?1 AND (text = ?2, changed) >= (?3 = ?2, ?4)",
                 "tttl", kz_row_get (row, "key"), KZ_SOLVED_ALONE, kz_row_get (row, "text"),
                 kz_row_get_number (row, "changed"));

  if (!kz_rows_next (db, better))
    kz_row_store (db, row);
}

/* NULL if there is none. */
char *
kz_notes_get (KzDatabase *db, const char *key)
{
  g_autoptr (KzRows) rows = kz_select (db, "SELECT text FROM notes WHERE key = ?", "t", key);

  return kz_rows_next (db, rows) ? g_strdup (kz_rows_text (rows, 0)) : NULL;
}

/* The notes whose keys begin with `prefix`, by key. */
GHashTable *
kz_notes_list (KzDatabase *db, const char *prefix)
{
  g_autoptr (KzRows) rows =
      kz_select (db, "SELECT key, text FROM notes WHERE key BETWEEN ?1 AND ?1 || '~'", "t", prefix);
  GHashTable *notes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  while (kz_rows_next (db, rows))
    g_hash_table_insert (notes, g_strdup (kz_rows_text (rows, 0)),
                         g_strdup (kz_rows_text (rows, 1)));
  return notes;
}

/* Of double, for the results of `game` that have one, the oldest first. */
GArray *
kz_notes_list_accuracies (KzDatabase *db, const char *game)
{
  g_autoptr (KzRows) rows = kz_select (
      db, "SELECT text FROM results JOIN notes ON key = ? || line WHERE game = ? ORDER BY time",
      "tt", KZ_NOTE_ACCURACY, game);
  GArray *accuracies = g_array_new (FALSE, FALSE, sizeof (double));

  while (kz_rows_next (db, rows)) {
    double accuracy = CLAMP (sqlite3_column_int (rows, 0), 0, 100);

    g_array_append_val (accuracies, accuracy);
  }
  return accuracies;
}
