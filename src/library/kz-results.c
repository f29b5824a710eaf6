/* A result that is cleared leaves its origin in `cleared`, so that an older copy cannot bring it
 * back. `old_tallies` has the games of which version 1 kept only the count. */

#include "kz-results.h"

#define SELECT_TALLY                                                                               \
  "SELECT opponent, total (wins), total (losses), total (draws) FROM counts WHERE game = ?"
#define SELECT_COUNTED                                                                             \
  "SELECT game, origin FROM results UNION ALL SELECT game, origin FROM old_tallies"
#define SELECT_RESULT "SELECT game, opponent, origin, lead, milliseconds, rated, time FROM results"

/* Whether wins and losses against it are the player's. */
gboolean
kz_opponent_faces_player (const char *opponent)
{
  static const char *const others[] = { KZ_OPPONENT_PERSON, KZ_OPPONENT_NONE, KZ_OPPONENT_MIXED,
                                        NULL };

  return !g_strv_contains (others, opponent);
}

/* From the side of the person in the game. */
KzResult
kz_result_of_duel (const char *game, const char *first_seat, const char *second_seat,
                   int first_lead)
{
  if (g_str_equal (first_seat, KZ_OPPONENT_PERSON))
    return (KzResult){ game, second_seat, .lead = first_lead };
  if (g_str_equal (second_seat, KZ_OPPONENT_PERSON))
    return (KzResult){ game, first_seat, .lead = -first_lead };
  return (KzResult){ game, KZ_OPPONENT_NONE, .lead = first_lead };
}

KzUnrated
kz_why_unrated (const KzSavedGame *game)
{
  const KzGameDetails *details = &game->details;
  KzColor color;

  if (!kz_game_details_find_player (details, &color) ||
      details->seats[kz_opponent (color)].kind != KZ_SEAT_COMPUTER)
    return KZ_UNRATED_OPPONENT;
  return details->reseated                      ? KZ_UNRATED_RESEATED
         : !kz_saved_game_has_fair_start (game) ? KZ_UNRATED_START
         : details->seats[color].coached        ? KZ_UNRATED_COACH
         : details->used_hints                  ? KZ_UNRATED_HINTS
         : details->used_undo                   ? KZ_UNRATED_UNDO
                                                : KZ_UNRATED_NOT;
}

/* Version 2 gave every game that began with the same pasted list one id, a UUID of version 8. */
static gboolean
may_be_shared (const char *id)
{
  return id[sizeof "12345678-1234"] == '8';
}

/* At the end of the game's current line. */
KzResult
kz_result_of_game (const KzSavedGame *game, gint64 time)
{
  const KzRecord *record = &game->tree->current;
  const KzGameDetails *details = &game->details;
  KzColor first = kz_record_new (record->rules, NULL).start.to_move;
  int lead = kz_outcome_lead (kz_game_tree_get_last_outcome (game->tree), first);
  g_autofree char *line = kz_record_fingerprint (record);
  KzResult result =
      details->reseated
          ? (KzResult){ record->rules->game, KZ_OPPONENT_MIXED, .lead = lead }
          : kz_result_of_duel (record->rules->game, kz_seat_to_opponent (details->seats[first]),
                               kz_seat_to_opponent (details->seats[kz_opponent (first)]), lead);

  g_strlcpy (result.line, line, sizeof result.line);
  g_strlcpy (result.origin, may_be_shared (details->id) ? line : details->id, sizeof result.origin);
  result.rated = kz_why_unrated (game) == KZ_UNRATED_NOT;
  result.time = time;
  result.seats = kz_result_seats_of_game (game);
  return result;
}

KzRow *
kz_result_to_row (const KzResult *result)
{
  g_autofree char *seats = kz_result_seats_to_text (&result->seats);
  KzRow *row = kz_row_new (KZ_TABLE_RESULTS, "game", result->game, "origin", result->origin, "line",
                           *result->line ? result->line : NULL, "opponent", result->opponent,
                           "seats", seats, NULL);

  kz_row_set_number (row, "lead", result->lead);
  kz_row_set_number (row, "milliseconds", result->milliseconds);
  kz_row_set_number (row, "rated", result->rated);
  kz_row_set_number (row, "time", result->time);
  return row;
}

/* For a row of `results`, `old_tallies` or `cleared`. A game's first result is the one that counts.
 */
void
kz_results_merge (KzDatabase *db, const KzRow *row)
{
  const char *game = kz_row_get (row, "game"), *origin = kz_row_get (row, "origin");
  g_autoptr (KzRows) known = NULL;

  if (row->table == KZ_TABLE_CLEARED) {
    kz_execute (db, "DELETE FROM results WHERE game = ? AND origin = ?", "tt", game, origin);
    kz_execute (db, "DELETE FROM old_tallies WHERE game = ? AND origin = ?", "tt", game, origin);
  }
  known = kz_select (db,
                     "SELECT 1 FROM (" SELECT_COUNTED
                     " UNION ALL SELECT game, origin FROM cleared) WHERE game = ? AND origin = ?",
                     "tt", game, origin);
  if (!kz_rows_next (db, known))
    kz_row_store (db, row);
}

void
kz_results_clear (KzDatabase *db, const char *game)
{
  g_autoptr (KzRows) rows =
      kz_select (db, "SELECT * FROM (" SELECT_COUNTED ") WHERE game = ?", "t", game);

  while (kz_rows_next (db, rows)) {
    g_autoptr (KzRow) row = kz_row_read (KZ_TABLE_CLEARED, rows);

    kz_row_store (db, row);
  }
  kz_execute (db, "DELETE FROM results WHERE game = ?", "t", game);
  kz_execute (db, "DELETE FROM old_tallies WHERE game = ?", "t", game);
}

static KzTally
read_tally (KzRows *rows)
{
  return (KzTally){ g_intern_string (kz_rows_text (rows, 0)), sqlite3_column_int (rows, 1),
                    sqlite3_column_int (rows, 2), sqlite3_column_int (rows, 3) };
}

/* Of KzTally, in the order of their first games. */
GArray *
kz_results_list_tallies (KzDatabase *db, const char *game)
{
  g_autoptr (KzRows) rows =
      kz_select (db, SELECT_TALLY " GROUP BY opponent ORDER BY min (time)", "t", game);
  GArray *tallies = g_array_new (FALSE, FALSE, sizeof (KzTally));

  while (kz_rows_next (db, rows))
    g_array_append_vals (tallies, (KzTally[]){ read_tally (rows) }, 1);
  return tallies;
}

/* Of all time, if `since` is 0. */
KzTally
kz_results_get_tally (KzDatabase *db, const char *game, const char *opponent, gint64 since)
{
  g_autoptr (KzRows) rows =
      kz_select (db, SELECT_TALLY " AND opponent = ? AND time >= ? GROUP BY opponent", "ttl", game,
                 opponent, since);

  return kz_rows_next (db, rows) ? read_tally (rows) : (KzTally){ opponent };
}

/* Takes `rows`, which begins with SELECT_RESULT. */
static GArray *
collect (KzDatabase *db, KzRows *rows)
{
  GArray *results = g_array_new (FALSE, FALSE, sizeof (KzResult));

  while (kz_rows_next (db, rows)) {
    KzResult result = { g_intern_string (kz_rows_text (rows, 0)),
                        g_intern_string (kz_rows_text (rows, 1)),
                        "",
                        sqlite3_column_int (rows, 3),
                        sqlite3_column_int (rows, 4),
                        sqlite3_column_int (rows, 5),
                        sqlite3_column_int64 (rows, 6) };

    g_strlcpy (result.origin, kz_rows_text (rows, 2), sizeof result.origin);
    g_array_append_val (results, result);
  }
  sqlite3_finalize (rows);
  return results;
}

/* Of KzResult, quickest first. */
GArray *
kz_results_list_best (KzDatabase *db, const char *game, const char *board)
{
  return collect (
      db,
      kz_select (
          db,
          SELECT_RESULT
          " WHERE game = ? AND opponent = ? AND milliseconds > 0 ORDER BY milliseconds, rowid LIMIT ?",
          "tti", game, board, KZ_BEST_TIMES));
}

/* Of KzResult: the latest games against the computer with no hint, undo or change of seat, oldest
 * first. */
GArray *
kz_results_list_rated (KzDatabase *db, const char *game, int limit)
{
  return collect (db,
                  kz_select (db,
                             "SELECT * FROM (" SELECT_RESULT
                             " WHERE game = ? AND rated ORDER BY time DESC LIMIT ?) ORDER BY time",
                             "ti", game, limit));
}
