#include "kz-library.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "kz-error.h"
#include "kz-import.h"
#include "kz-salvage.h"

#define VERSION 1
#define PATIENCE_MS 10000

/* docs/files.md says what the columns hold. */
static const char schema[] =
    "CREATE TABLE games (row INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, origin TEXT NOT NULL,"
    "  game TEXT NOT NULL, opponent TEXT, line TEXT, lead INTEGER, finished INTEGER,"
    "  created INTEGER NOT NULL, played INTEGER NOT NULL, place INTEGER NOT NULL, text TEXT);"
    "CREATE INDEX games_by_origin ON games (origin);"
    "CREATE INDEX games_by_line ON games (line);"
    "CREATE INDEX games_by_date ON games (played);"
    "CREATE INDEX games_by_game ON games (game, played);"
    "CREATE INDEX games_by_opponent ON games (opponent, played);"
    "CREATE INDEX games_by_state ON games (finished, played);"
    "CREATE INDEX games_by_place ON games (game, place);"
    "CREATE TABLE results (game TEXT NOT NULL, origin TEXT, line TEXT, game_row INTEGER,"
    "  opponent TEXT NOT NULL, lead INTEGER NOT NULL, milliseconds INTEGER NOT NULL,"
    "  rated INTEGER NOT NULL, time INTEGER NOT NULL, UNIQUE (game, origin));"
    "CREATE INDEX results_by_line ON results (line);"
    "CREATE INDEX results_by_row ON results (game_row);"
    "CREATE INDEX results_by_date ON results (game, opponent, time);"
    "CREATE INDEX results_by_speed ON results (game, opponent, milliseconds) WHERE milliseconds > 0;"
    "CREATE INDEX rated_results ON results (game, time) WHERE rated;"
    "CREATE TABLE tallies (game TEXT NOT NULL, opponent TEXT NOT NULL, wins INTEGER NOT NULL,"
    "  losses INTEGER NOT NULL, draws INTEGER NOT NULL, UNIQUE (game, opponent));"
    "CREATE TABLE notes (key TEXT PRIMARY KEY, text TEXT NOT NULL);"
    "PRAGMA user_version = " G_STRINGIFY (VERSION);

struct KzLibrary {
  char *folder;
  char *path;
  KzDatabase db;
  gboolean tells_of_states;
  GPtrArray *news;
};

char *
kz_data_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "kazuhasami", NULL);
}

/* Touches no file yet. Damage to a `.state` file is news only if `tells_of_states`. */
KzLibrary *
kz_library_new (const char *folder, gboolean tells_of_states)
{
  KzLibrary *self = g_new0 (KzLibrary, 1);

  self->folder = g_strdup (folder);
  self->path = g_build_filename (folder, "library.db", NULL);
  self->tells_of_states = tells_of_states;
  self->news = g_ptr_array_new_with_free_func (g_free);
  return self;
}

static void
disconnect (KzLibrary *self)
{
  sqlite3_close (g_steal_pointer (&self->db.handle));
}

void
kz_library_free (KzLibrary *self)
{
  disconnect (self);
  g_free (self->folder);
  g_free (self->path);
  g_ptr_array_unref (self->news);
  g_free (self);
}

static int
read_version (KzDatabase *db)
{
  g_autoptr (KzRows) rows = kz_select (db, "PRAGMA user_version", "");
  int version = kz_rows_next (db, rows) ? sqlite3_column_int (rows, 0) : VERSION;

  if (version > VERSION)
    db->error = g_error_new (
        KZ_ERROR, KZ_ERROR_TOO_NEW,
        _ ("The library is from a newer version of Kazuhasami (format %d), and is left alone"),
        version);
  return version;
}

/* Looks at the version each time, since a newer program may share the folder. */
static void
transact (KzDatabase *db, gboolean writes, KzLibraryFunc func, gpointer data)
{
  kz_execute_script (db, writes ? "BEGIN IMMEDIATE" : "BEGIN");
  read_version (db);
  if (!db->error)
    func (db, data);
  kz_execute_script (db, "COMMIT");
  if (db->error)
    sqlite3_exec (db->handle, "ROLLBACK", NULL, NULL, NULL);
}

static void
bring_up_to_date (KzDatabase *db, gpointer data)
{
  KzLibrary *self = data;
  gboolean is_new = read_version (db) < VERSION;

  if (is_new) {
    kz_execute_script (db, schema);
    kz_import_statistics (db, self->folder, self->news);
  }
  kz_import_states (db, self->folder, is_new, self->tells_of_states ? self->news : NULL);
}

static void
connect_to_file (KzLibrary *self)
{
  KzDatabase *db = &self->db;
  guint n_news = self->news->len;
  gboolean exists;

  /* If this fails, so does the opening. */
  g_mkdir_with_parents (self->folder, 0700);
  kz_database_check (db, sqlite3_open (self->path, &db->handle));
  sqlite3_busy_timeout (db->handle, PATIENCE_MS);
  exists = read_version (db) == VERSION && !db->error;
  if (!db->error)
    transact (db, TRUE, bring_up_to_date, self);
  if (db->error)
    g_ptr_array_set_size (self->news, n_news);
  /* It can still be read, and the games that could not come in stay where they are. */
  if (exists && g_error_matches (db->error, KZ_ERROR, KZ_ERROR_INVALID))
    g_clear_error (&db->error);
}

static gboolean
attempt (KzLibrary *self, gboolean writes, KzLibraryFunc func, gpointer data)
{
  if (!self->db.handle)
    connect_to_file (self);
  if (!self->db.error)
    transact (&self->db, writes, func, data);
  if (!self->db.error)
    return TRUE;
  /* A new connection sees a folder that has been made writable. */
  disconnect (self);
  return FALSE;
}

static gboolean
set_aside (KzLibrary *self)
{
  g_autofree char *aside = kz_set_aside (self->path, NULL);
  g_autofree char *shown = aside ? g_filename_display_name (aside) : NULL;

  if (!aside)
    return FALSE;
  g_ptr_array_add (
      self->news,
      g_strdup_printf (_ ("The library was damaged, and was set aside as %s. A new one is begun."),
                       shown));
  g_clear_error (&self->db.error);
  return TRUE;
}

/* Runs `func` in one transaction. On first use, this brings in what version 1 stored. */
gboolean
kz_library_run (KzLibrary *self, gboolean writes, KzLibraryFunc func, gpointer data, GError **error)
{
  g_autofree char *shown = NULL;

  if (attempt (self, writes, func, data) ||
      (g_error_matches (self->db.error, KZ_ERROR, KZ_ERROR_CORRUPT) && set_aside (self) &&
       attempt (self, writes, func, data)))
    return TRUE;
  shown = g_filename_display_name (self->path);
  g_propagate_prefixed_error (error, g_steal_pointer (&self->db.error), "%s: ", shown);
  return FALSE;
}

/* The next thing that the player must be told, or NULL. */
char *
kz_library_take_news (KzLibrary *self)
{
  return self->news->len > 0 ? g_ptr_array_steal_index (self->news, 0) : NULL;
}

/* Notes hold reviews, and the progress in lessons and puzzles. NULL if there is none. */
char *
kz_library_get_note (KzDatabase *db, const char *key)
{
  g_autoptr (KzRows) rows = kz_select (db, "SELECT text FROM notes WHERE key = ?", "t", key);

  return kz_rows_next (db, rows) ? g_strdup (kz_rows_text (rows, 0)) : NULL;
}

void
kz_library_set_note (KzDatabase *db, const char *key, const char *text)
{
  kz_execute (db, "REPLACE INTO notes VALUES (?, ?)", "tt", key, text);
}

/* The notes whose keys begin with `prefix`, by key. */
GHashTable *
kz_library_list_notes (KzDatabase *db, const char *prefix)
{
  g_autoptr (KzRows) rows =
      kz_select (db, "SELECT key, text FROM notes WHERE key BETWEEN ?1 AND ?1 || '~'", "t", prefix);
  GHashTable *notes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  while (kz_rows_next (db, rows))
    g_hash_table_insert (notes, g_strdup (kz_rows_text (rows, 0)),
                         g_strdup (kz_rows_text (rows, 1)));
  return notes;
}
