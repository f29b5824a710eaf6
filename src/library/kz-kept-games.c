/* A row's `origin` is the id in its saved game. Two rows share one when copies of a game have gone
 * different ways, as in two programs at once. A deleted game leaves a row with no text, so that an
 * old `.state` file cannot bring it back. */

#include "kz-kept-games.h"

#include "kz-results.h"

#define SELECT_KEPT                                                                                \
  "SELECT row, id, text, played, EXISTS (SELECT 1 FROM results WHERE game_row = games.row) FROM games WHERE text IS NOT NULL"

void
kz_kept_game_free (KzKeptGame *kept)
{
  g_free (kept->id);
  g_clear_pointer (&kept->game, kz_saved_game_free);
  g_free (kept);
}

/* Takes `rows`, which begins with SELECT_KEPT. */
static GPtrArray *
collect (KzDatabase *db, KzRows *rows)
{
  GPtrArray *games = g_ptr_array_new_with_free_func ((GDestroyNotify) kz_kept_game_free);

  while (kz_rows_next (db, rows)) {
    KzKeptGame kept = { sqlite3_column_int64 (rows, 0), g_strdup (kz_rows_text (rows, 1)),
                        kz_saved_game_from_text (kz_rows_text (rows, 2), NULL),
                        sqlite3_column_int64 (rows, 3), sqlite3_column_int (rows, 4) };

    g_ptr_array_add (games, g_memdup2 (&kept, sizeof kept));
  }
  sqlite3_finalize (rows);
  return games;
}

/* Writes a game into a row that is there already. */
void
kz_kept_games_restore (KzDatabase *db, gint64 row, const KzSavedGame *game)
{
  const KzRecord *record = &game->lines->current;
  g_autofree char *text = kz_saved_game_to_text (game);
  g_autofree char *line = kz_record_fingerprint (record);
  KzResult result = kz_result_of_game (game, 0);

  kz_execute (
      db,
      "UPDATE games SET text = ?2, line = ?3, opponent = ?4, lead = ?5, finished = ?6 WHERE row = ?1 AND text IS NOT ?2",
      "ltttii", row, text, line, result.opponent, result.lead, kz_record_is_finished (record));
}

static gint64
add (KzDatabase *db, const KzSavedGame *game, gint64 time)
{
  g_autofree char *other_id = g_uuid_string_random ();
  gint64 row;

  kz_execute (
      db,
      "INSERT INTO games (id, origin, game, created, played, place) VALUES (iif (EXISTS (SELECT 1 FROM games WHERE id = ?1), ?2, ?1), ?1, ?3, ?4, ?4, ?4)",
      "tttl", game->details.id, other_id, game->lines->current.rules->game, time);
  row = sqlite3_last_insert_rowid (db->handle);
  kz_kept_games_restore (db, row, game);
  return row;
}

static void
renew (KzDatabase *db, const KzKeptGame *kept, const KzSavedGame *game, gint64 time)
{
  KzSavedGame renewed = *game;

  if (!kz_game_tree_includes (kept->game->lines, game->lines))
    kz_execute (db, "UPDATE games SET played = ? WHERE row = ?", "ll", time, kept->row);
  /* A result stays with those who played it. */
  if (kz_record_is_finished (&kept->game->lines->current) &&
      kz_record_begins_with (&game->lines->current, &kept->game->lines->current)) {
    renewed.details = kept->game->details;
    g_strlcpy (renewed.details.id, game->details.id, KZ_ID_SIZE);
  }
  kz_kept_games_restore (db, kept->row, &renewed);
}

/* The row that now has all of `game`, or 0 if none could take it without a loss. */
static gint64
merge (KzDatabase *db, const KzSavedGame *game, gint64 time)
{
  g_autofree char *line =
      kz_saved_game_is_from_list (game) ? kz_record_fingerprint (&game->lines->current) : NULL;
  g_autoptr (GPtrArray) copies =
      collect (db, kz_select (db, SELECT_KEPT " AND (origin = ? OR line = ?)", "tt",
                              game->details.id, line));
  const KzKeptGame *whole = NULL, *part = NULL;

  for (guint i = 0; i < copies->len; i++) {
    const KzKeptGame *kept = copies->pdata[i];

    if (kept->game && kz_game_tree_includes (kept->game->lines, game->lines))
      whole = kept;
    if (kept->game && g_str_equal (kept->game->details.id, game->details.id) &&
        kz_game_tree_includes (game->lines, kept->game->lines))
      part = kept;
  }
  if (part)
    renew (db, part, game, time);
  return part ? part->row : whole ? whole->row : 0;
}

/* Keeps `game`, and returns its row. No move that the library has is ever overwritten. */
gint64
kz_kept_games_put (KzDatabase *db, const KzSavedGame *game, gint64 time, gint64 place)
{
  gint64 row = merge (db, game, time);

  if (!row)
    row = add (db, game, time);
  if (place == KZ_PLACE_LAST)
    kz_execute (
        db,
        "UPDATE games SET place = (SELECT min (place) - 1 FROM games WHERE game = ?) WHERE row = ?",
        "tl", game->lines->current.rules->game, row);
  else if (place != KZ_PLACE_SAME)
    kz_execute (db, "UPDATE games SET place = ? WHERE row = ?", "ll", place, row);
  return row;
}

gboolean
kz_kept_games_was_deleted (KzDatabase *db, const KzSavedGame *game)
{
  g_autoptr (KzRows) rows = kz_select (db, "SELECT 1 FROM games WHERE origin = ? AND text IS NULL",
                                       "t", game->details.id);

  return kz_rows_next (db, rows);
}

/* Its result stays in the statistics. */
void
kz_kept_games_delete (KzDatabase *db, gint64 row)
{
  kz_execute (db,
              "DELETE FROM notes WHERE key = 'review ' || (SELECT line FROM games WHERE row = ?)",
              "l", row);
  kz_execute (
      db,
      "UPDATE games SET text = NULL, line = NULL, opponent = NULL, finished = NULL WHERE row = ?",
      "l", row);
}

/* Of KzKeptGame, newest first. */
GPtrArray *
kz_kept_games_list (KzDatabase *db, const KzGameFilter *filter)
{
  /* Each test is left out if it is not wanted, so that an index can serve. */
  g_autofree char *sql = g_strconcat (SELECT_KEPT, filter->game ? " AND game = ?1" : "",
                                      filter->opponent ? " AND opponent = ?2" : "",
                                      filter->unfinished ? " AND finished = 0" : "",
                                      filter->before_row ? " AND (played, row) < (?3, ?4)" : "",
                                      " ORDER BY played DESC, row DESC LIMIT ?5", NULL);

  return collect (db, kz_select (db, sql, "ttlli", filter->game, filter->opponent,
                                 filter->before_time, filter->before_row, filter->limit));
}

/* Of KzKeptGame, by place. */
GPtrArray *
kz_kept_games_list_previous (KzDatabase *db, const char *game, int limit)
{
  return collect (db, kz_select (db, SELECT_KEPT " AND game = ? ORDER BY place DESC LIMIT ?", "ti",
                                 game, limit));
}

GStrv
kz_kept_games_list_opponents (KzDatabase *db)
{
  /* Leaps through the index, where DISTINCT would read all of it. */
  g_autoptr (KzRows) rows = kz_select (
      db,
      "WITH RECURSIVE found (name) AS (SELECT min (opponent) FROM games UNION ALL SELECT (SELECT min (opponent) FROM games WHERE opponent > name) FROM found WHERE name IS NOT NULL) SELECT name FROM found WHERE name IS NOT NULL",
      "");
  g_autoptr (GStrvBuilder) opponents = g_strv_builder_new ();

  while (kz_rows_next (db, rows))
    g_strv_builder_add (opponents, kz_rows_text (rows, 0));
  return g_strv_builder_end (opponents);
}
