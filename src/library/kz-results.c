/* The tallies are kept beside the results, since version 1 stored little else. */

#include "kz-results.h"

#define SELECT_RESULT "SELECT game, opponent, origin, lead, milliseconds, rated, time FROM results"

/* From the side of the person in the game. */
KzResult
kz_result_of_duel (const char *game, const char *first_seat, const char *second_seat,
                   int first_lead)
{
  if (g_str_equal (first_seat, KZ_SEAT_PERSON))
    return (KzResult){ game, second_seat, .lead = first_lead };
  if (g_str_equal (second_seat, KZ_SEAT_PERSON))
    return (KzResult){ game, first_seat, .lead = -first_lead };
  return (KzResult){ game, KZ_OPPONENT_NONE, .lead = first_lead };
}

static const char *
name_side (const KzGameDetails *details, KzColor color)
{
  const char *seat = details->seats[color];
  g_autofree char *name = NULL;

  /* What is known of a model may be from an earlier player of this side. */
  if (g_str_equal (seat, KZ_SEAT_PERSON) || kz_seat_rank (seat) > 0)
    return seat;
  name = g_strjoin (":", seat, details->assists[color],
                    g_str_equal (seat, KZ_SEAT_CHAT) ? NULL : details->models[color], NULL);
  return g_intern_string (name);
}

/* At the end of the game's current line. */
KzResult
kz_result_of_game (const KzSavedGame *game, gint64 time)
{
  const KzRecord *record = &game->lines->current;
  const KzGameDetails *details = &game->details;
  KzPosition end = kz_record_position (record, record->n_moves), standard;
  KzResult result;

  record->rules->start (&standard);
  result = kz_result_of_duel (record->rules->game, name_side (details, standard.to_move),
                              name_side (details, kz_opponent (standard.to_move)),
                              kz_position_lead (&end, standard.to_move));
  g_strlcpy (result.origin, details->id, sizeof result.origin);
  result.rated = kz_seat_rank (result.opponent) > 0 && !details->used_hints &&
                 !details->used_undo && !details->reseated;
  result.time = time;
  return result;
}

/* Adds a result to no tally. `game` and its `row` are for a stone game; else NULL and 0. Returns
 * FALSE if the game has a result already, as has a bare list that ends as a counted game did. */
gboolean
kz_results_note (KzDatabase *db, const KzResult *result, const KzSavedGame *game, gint64 row)
{
  g_autofree char *line = game ? kz_record_fingerprint (&game->lines->current) : NULL;

  kz_execute (
      db,
      "INSERT OR IGNORE INTO results SELECT ?1, nullif (?2, ''), ?3, ?4, ?5, ?6, ?7, ?8, ?9 WHERE NOT (?10 AND EXISTS (SELECT 1 FROM results WHERE line = ?3))",
      "tttltiiili", result->game, result->origin, line, row, result->opponent, result->lead,
      result->milliseconds, result->rated, result->time, game && kz_saved_game_is_from_list (game));
  return sqlite3_changes (db->handle) > 0;
}

/* As kz_results_note (), but adds it to its tally. */
gboolean
kz_results_count (KzDatabase *db, const KzResult *result, const KzSavedGame *game, gint64 row)
{
  if (!kz_results_note (db, result, game, row))
    return FALSE;
  kz_results_add_tally (
      db, result->game,
      (KzTally){ result->opponent, result->lead > 0, result->lead < 0, result->lead == 0 });
  return TRUE;
}

void
kz_results_add_tally (KzDatabase *db, const char *game, KzTally tally)
{
  kz_execute (
      db,
      "INSERT INTO tallies VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET wins = wins + ?3, losses = losses + ?4, draws = draws + ?5",
      "ttiii", game, tally.opponent, tally.wins, tally.losses, tally.draws);
}

void
kz_results_clear (KzDatabase *db, const char *game)
{
  kz_execute (db, "DELETE FROM results WHERE game = ?", "t", game);
  kz_execute (db, "DELETE FROM tallies WHERE game = ?", "t", game);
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
  g_autoptr (KzRows) rows = kz_select (
      db, "SELECT opponent, wins, losses, draws FROM tallies WHERE game = ? ORDER BY rowid", "t",
      game);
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
      since
          ? kz_select (
                db,
                "SELECT ?2, total (lead > 0), total (lead < 0), total (lead = 0) FROM results WHERE game = ?1 AND opponent = ?2 AND time >= ?3",
                "ttl", game, opponent, since)
          : kz_select (
                db,
                "SELECT opponent, wins, losses, draws FROM tallies WHERE game = ? AND opponent = ?",
                "tt", game, opponent);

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
