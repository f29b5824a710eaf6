/* A row's `origin` is the id in its saved game. Two rows share one when copies of a game have gone
 * different ways, as in two programs at once. A deleted game leaves a row with no text, so that an
 * older copy cannot bring it back. */

#include "kz-kept-games.h"

#include "kz-notes.h"
#include "kz-results.h"

/* Of the copies of a game, the one that was counted is the one that ends as the result did. */
#define SELECT_KEPT                                                                                \
  "SELECT row, EXISTS (SELECT 1 FROM results AS r WHERE r.game = g.game AND r.origin IN (g.origin, g.line) AND (r.line = g.line OR NOT EXISTS (SELECT 1 FROM games WHERE origin = g.origin AND +line = r.line))), * FROM games AS g WHERE "

void
kz_kept_game_free (KzKeptGame *kept)
{
  kz_row_free (kept->row);
  kz_saved_game_free (kept->game);
  g_free (kept);
}

/* Takes `rows`, which begins with SELECT_KEPT. */
static GPtrArray *
collect (KzDatabase *db, KzRows *rows)
{
  GPtrArray *games = g_ptr_array_new_with_free_func ((GDestroyNotify) kz_kept_game_free);

  while (kz_rows_next (db, rows)) {
    KzKeptGame *kept = g_new (KzKeptGame, 1);
    KzRow *row = kz_row_read (KZ_TABLE_GAMES, rows);
    const char *text = kz_row_get (row, "text");

    *kept = (KzKeptGame){ row, text ? kz_saved_game_from_text (text, NULL) : NULL,
                          sqlite3_column_int64 (rows, 0), sqlite3_column_int (rows, 1) };
    if (kz_row_is_whole (row) && !text == !kept->game) {
      g_ptr_array_add (games, kept);
    } else {
      kz_database_note_damage (db);
      kz_kept_game_free (kept);
    }
  }
  sqlite3_finalize (rows);
  return games;
}

/* Sets all that follows from the game. */
static void
describe (KzRow *row, const KzSavedGame *game)
{
  const KzRecord *record = &game->tree->current;
  g_autofree char *text = kz_saved_game_to_text (game);
  KzResult result = kz_result_of_game (game, 0);

  kz_row_set (row, "origin", game->details.id);
  kz_row_set (row, "game", record->rules->game);
  kz_row_set (row, "opponent", result.opponent);
  kz_row_set (row, "line", result.line);
  kz_row_set_number (row, "lead", result.lead);
  kz_row_set_number (row, "finished",
                     kz_game_tree_get_last_outcome (game->tree).end != KZ_END_NONE);
  kz_row_set (row, "text", text);
}

/* The game as it stands at `time`, which makes it the first on the way back to previous games. */
KzRow *
kz_game_to_row (const KzSavedGame *game, gint64 time)
{
  static const char *const times[] = { "created", "played", "changed", "place" };
  KzRow *row = kz_row_new (KZ_TABLE_GAMES, "id", game->details.id, NULL);

  describe (row, game);
  for (gsize i = 0; i < G_N_ELEMENTS (times); i++)
    kz_row_set_number (row, times[i], time);
  return row;
}

/* The row that deletes a game, or brings it back. Each outdates the one before, whatever the clock
 * says. */
KzRow *
kz_kept_game_to_row (KzKeptGame *kept, gboolean deleted)
{
  static const char *const lasting[] = { "id",     "origin",  "game", "created",
                                         "played", "changed", "place" };
  KzRow *row = kz_row_new (KZ_TABLE_GAMES, NULL);

  kz_row_set_number (kept->row, "changed",
                     MAX (kz_row_get_number (kept->row, "changed") + 1, g_get_real_time ()));
  for (gsize i = 0; i < G_N_ELEMENTS (lasting); i++)
    kz_row_set (row, lasting[i], kz_row_get (kept->row, lasting[i]));
  if (!deleted)
    describe (row, kept->game);
  return row;
}

static gboolean
is_later (const KzRow *row, const KzRow *other)
{
  return kz_row_get_number (row, "changed") > kz_row_get_number (other, "changed");
}

/* The game's result stays in the statistics. */
static void
merge_deletion (KzDatabase *db, KzRow *row, const KzKeptGame *kept)
{
  static const char *const gone[] = { "opponent", "line", "lead", "finished" };

  if (kept && !is_later (row, kept->row))
    return;
  if (kept)
    kz_execute (db, "DELETE FROM notes WHERE key = ? || ?", "tt", KZ_NOTE_REVIEW,
                kz_row_get (kept->row, "line"));
  for (gsize i = 0; i < G_N_ELEMENTS (gone); i++)
    kz_row_set (row, gone[i], NULL);
  kz_row_store (db, row);
}

/* `game`, of `row`, has every move of `kept`. */
static void
renew (KzDatabase *db, KzKeptGame *kept, const KzRow *row, KzSavedGame *game)
{
  gboolean has_new_moves = !kz_game_tree_includes (kept->game->tree, game->tree);

  if (!has_new_moves && !is_later (row, kept->row))
    return;
  if (has_new_moves)
    kz_row_set (kept->row, "played", kz_row_get (row, "played"));
  if (is_later (row, kept->row)) {
    kz_row_set (kept->row, "changed", kz_row_get (row, "changed"));
    kz_row_set (kept->row, "place", kz_row_get (row, "place"));
  }
  /* A result stays with those who played it. */
  if (kz_game_tree_get_last_outcome (kept->game->tree).end &&
      kz_record_begins_with (&game->tree->current, &kept->game->tree->current))
    game->details = kept->game->details;
  else
    kz_game_details_add_history (&game->details, &kept->game->details);
  describe (kept->row, game);
  kz_row_store (db, kept->row);
}

static gboolean
has_id (const KzRow *row, const char *id)
{
  return g_str_equal (kz_row_get (row, "id"), id);
}

/* No move that the library has is ever overwritten, but by the game's deletion. May change `row`.
 */
KzArrival
kz_kept_games_merge (KzDatabase *db, KzRow *row)
{
  const char *text = kz_row_get (row, "text"), *id = kz_row_get (row, "id");
  g_autoptr (KzSavedGame) game = text ? kz_saved_game_from_text (text, NULL) : NULL;
  g_autoptr (GPtrArray) copies = NULL;
  KzKeptGame *namesake = NULL, *part = NULL;
  gboolean is_known = FALSE, is_deleted = FALSE;

  if (text && !game)
    return KZ_ARRIVAL_UNREADABLE;
  copies = collect (db, kz_select (db, SELECT_KEPT "id = ? OR origin = ?", "tt", id,
                                   game ? game->details.id : NULL));
  for (guint i = 0; i < copies->len; i++) {
    KzKeptGame *kept = copies->pdata[i];
    gboolean is_namesake = has_id (kept->row, id);

    if (is_namesake)
      namesake = kept;
    if (!kept->game) {
      /* A row with no time is from a `.state` file, which does not know which copy it holds. */
      is_deleted |= is_namesake ? !is_later (row, kept->row) : !kz_row_get_number (row, "changed");
    } else if (game && g_str_equal (kept->game->details.id, game->details.id)) {
      is_known |= kz_game_tree_includes (kept->game->tree, game->tree);
      if (kz_game_tree_includes (game->tree, kept->game->tree) &&
          (is_namesake || (!part && has_id (row, game->details.id))))
        part = kept;
    }
  }
  if (!game)
    merge_deletion (db, row, namesake);
  else if (part)
    renew (db, part, row, game);
  if (!game || part || is_known)
    return KZ_ARRIVAL_KNOWN;
  if (is_deleted)
    return KZ_ARRIVAL_DELETED;
  if (namesake && namesake->game) {
    g_autofree char *other_id = g_uuid_string_random ();

    kz_row_set (row, "id", other_id);
  }
  describe (row, game);
  kz_row_store (db, row);
  return KZ_ARRIVAL_NEW;
}

/* Of KzKeptGame, newest first. */
GPtrArray *
kz_kept_games_list (KzDatabase *db, const KzGameFilter *filter)
{
  /* Each test is left out if it is not wanted, so that an index can serve. */
  g_autofree char *sql = g_strconcat (
      SELECT_KEPT "text IS NOT NULL", filter->game ? " AND game = ?1" : "",
      filter->opponent ? " AND opponent = ?2" : "", filter->unfinished ? " AND finished = 0" : "",
      filter->before_number ? " AND (played, row) < (?3, ?4)" : "",
      " ORDER BY played DESC, row DESC LIMIT ?5", NULL);

  return collect (db, kz_select (db, sql, "ttlli", filter->game, filter->opponent,
                                 filter->before_time, filter->before_number, filter->limit));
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

/* Takes `rows`. NULL if there are none. */
static KzSavedGame *
take_first (KzDatabase *db, KzRows *rows)
{
  g_autoptr (GPtrArray) games = collect (db, rows);

  return games->len > 0 ? g_steal_pointer (&((KzKeptGame *) games->pdata[0])->game) : NULL;
}

/* The game with the highest place besides `present`, or NULL. */
KzSavedGame *
kz_kept_games_find_previous (KzDatabase *db, const KzSavedGame *present)
{
  return take_first (
      db, kz_select (db,
                     SELECT_KEPT
                     "text IS NOT NULL AND game = ? AND origin != ? ORDER BY place DESC LIMIT 1",
                     "tt", present->tree->current.rules->game, present->details.id));
}

/* The game that a bare list is: a finished one with just its moves, or one between two people that
 * has them all or, `or_beginning`, the most of them. NULL if there is none. */
KzSavedGame *
kz_kept_games_find_line (KzDatabase *db, const KzRecord *list, gboolean or_beginning)
{
  KzRecord part = *list;
  KzSavedGame *found = NULL;

  do {
    g_autofree char *line = kz_record_fingerprint (&part);

    found = take_first (
        db,
        kz_select (
            db,
            SELECT_KEPT
            "line = ? AND iif (+finished, ?, +opponent = 'person') ORDER BY +played DESC LIMIT 1",
            "ti", line, kz_record_is_finished (&part)));
    part.n_played = --part.n_moves;
  } while (!found && or_beginning && part.n_moves > 0);
  return found;
}

/* Gives an earlier save of a game what has happened to the game since. */
void
kz_kept_games_recall (KzDatabase *db, KzSavedGame *game)
{
  g_autoptr (GPtrArray) copies = collect (
      db, kz_select (db, SELECT_KEPT "text IS NOT NULL AND origin = ?", "t", game->details.id));

  for (guint i = 0; i < copies->len; i++) {
    const KzSavedGame *kept = ((KzKeptGame *) copies->pdata[i])->game;

    /* It may have been resigned since, or talked about. */
    if (kz_game_tree_includes (game->tree, kept->tree) &&
        kz_game_tree_includes (kept->tree, game->tree) &&
        (kept->tree->resignation.place || kept->tree->remarks->len > game->tree->remarks->len)) {
      kz_game_tree_free (game->tree);
      game->tree = kz_game_tree_copy (kept->tree);
      game->details.ended |= kept->details.ended;
    }
    kz_game_details_add_history (&game->details, &kept->details);
    /* To go back to it takes moves back. */
    game->details.used_undo |=
        !game->details.ended && !kz_game_tree_includes (game->tree, kept->tree);
  }
}

/* When the library first saw a move of a game. Empty if it never has. */
KzDate
kz_kept_games_find_date (KzDatabase *db, const char *id)
{
  g_autoptr (KzRows) rows = kz_select (
      db, "SELECT created FROM games WHERE origin = ? AND +created > 0 ORDER BY +created", "t", id);

  return kz_rows_next (db, rows) ? kz_date_at (sqlite3_column_int64 (rows, 0)) : (KzDate){ 0 };
}
