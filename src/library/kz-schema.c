#include "kz-schema.h"

#include <glib/gi18n-lib.h>
#include <unistd.h>

#include "kz-error.h"
#include "kz-row.h"

static const char *const schema[] = {
  ("CREATE TABLE games (row INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, origin TEXT NOT NULL, "
   "game TEXT NOT NULL, opponent TEXT, line TEXT, lead INTEGER, finished INTEGER, "
   "created INTEGER NOT NULL, played INTEGER NOT NULL, changed INTEGER NOT NULL, "
   "place INTEGER NOT NULL, text TEXT, sum TEXT)"),
  "CREATE INDEX games_by_origin ON games (origin)",
  "CREATE INDEX games_by_line ON games (line)",
  "CREATE INDEX games_by_date ON games (played)",
  "CREATE INDEX games_by_game ON games (game, played)",
  "CREATE INDEX games_by_opponent ON games (opponent, played)",
  "CREATE INDEX games_by_state ON games (finished, played)",
  "CREATE INDEX games_by_place ON games (game, place)",
  ("CREATE TABLE results (game TEXT NOT NULL, origin TEXT NOT NULL, line TEXT, "
   "opponent TEXT NOT NULL, lead INTEGER NOT NULL, milliseconds INTEGER NOT NULL, "
   "rated INTEGER NOT NULL, time INTEGER NOT NULL, seats TEXT, sum TEXT, UNIQUE (game, origin))"),
  "CREATE INDEX results_by_date ON results (game, opponent, time, lead)",
  "CREATE INDEX results_by_speed ON results (game, opponent, milliseconds) WHERE milliseconds > 0",
  "CREATE INDEX rated_results ON results (game, time) WHERE rated",
  ("CREATE TABLE old_tallies (game TEXT NOT NULL, origin TEXT NOT NULL, opponent TEXT NOT NULL, "
   "wins INTEGER NOT NULL, losses INTEGER NOT NULL, draws INTEGER NOT NULL, sum TEXT, "
   "UNIQUE (game, origin))"),
  "CREATE TABLE cleared (game TEXT NOT NULL, origin TEXT NOT NULL, sum TEXT, UNIQUE (game, origin))",
  "CREATE TABLE notes (key TEXT PRIMARY KEY, text TEXT NOT NULL, changed INTEGER NOT NULL, sum TEXT)",
  ("CREATE VIEW counts (game, opponent, wins, losses, draws, time) AS "
   "SELECT game, opponent, lead > 0, lead < 0, lead = 0, time FROM results UNION ALL "
   "SELECT game, opponent, wins, losses, draws, 0 FROM old_tallies"),
  ("CREATE VIEW tallies (game, opponent, wins, losses, draws) AS SELECT game, opponent, "
   "sum (wins), sum (losses), sum (draws) FROM counts GROUP BY game, opponent"),
};

void
kz_schema_create (KzDatabase *db)
{
  for (gsize i = 0; i < G_N_ELEMENTS (schema); i++)
    kz_execute_script (db, schema[i]);
  kz_execute_script (db, "PRAGMA user_version = " G_STRINGIFY (KZ_LIBRARY_VERSION));
}

/* Fails for a later one than ours. */
int
kz_schema_read_version (KzDatabase *db)
{
  int version = kz_select_number (db, "PRAGMA user_version");

  if (version > KZ_LIBRARY_VERSION)
    db->error = g_error_new (
        KZ_ERROR, KZ_ERROR_TOO_NEW,
        _ ("The library is from a newer version of Kazuhasami (format %d), and is left alone"),
        version);
  return version;
}

/* Notes any damage that SQLite can find. */
void
kz_schema_check_pages (KzDatabase *db)
{
  g_autoptr (KzRows) rows = kz_select (db, "PRAGMA integrity_check (1)", "");

  if (!kz_rows_next (db, rows) || !g_str_equal (kz_rows_text (rows, 0), "ok"))
    kz_database_note_damage (db);
}

static void
check_statement (KzDatabase *db, const char *statement)
{
  g_autoptr (KzRows) rows =
      kz_select (db, "SELECT 1 FROM sqlite_schema WHERE sql = ?", "t", statement);

  if (!kz_rows_next (db, rows))
    kz_database_note_damage (db);
}

static void
check_sums (KzDatabase *db, KzTable table)
{
  g_autofree char *sql = g_strconcat ("SELECT * FROM ", kz_table_name (table), NULL);
  g_autoptr (KzRows) rows = kz_select (db, sql, "");

  while (kz_rows_next (db, rows)) {
    g_autoptr (KzRow) row = kz_row_read (table, rows);

    if (!kz_row_is_whole (row))
      kz_database_note_damage (db);
  }
}

/* Reads all of it, and notes damage unless it is a whole library of our version. */
void
kz_schema_verify (KzDatabase *db)
{
  if (kz_schema_read_version (db) != KZ_LIBRARY_VERSION)
    kz_database_note_damage (db);
  /* One byte of the header can forbid writing. */
  if (!db->error && sqlite3_db_readonly (db->handle, "main") &&
      access (sqlite3_db_filename (db->handle, "main"), W_OK) == 0)
    kz_database_note_damage (db);
  for (gsize i = 0; i < G_N_ELEMENTS (schema); i++)
    check_statement (db, schema[i]);
  kz_schema_check_pages (db);
  for (KzTable table = 0; table < KZ_N_TABLES; table++)
    check_sums (db, table);
}
