#include "kz-database.h"

#include "kz-error.h"

static KzError
classify (int status)
{
  switch (status) {
  case SQLITE_BUSY:
    return KZ_ERROR_BUSY;
  /* Our statements fit our schema, so one that is refused has met another. */
  case SQLITE_ERROR:
  case SQLITE_CONSTRAINT:
  case SQLITE_TOOBIG:
  case SQLITE_CORRUPT:
  case SQLITE_NOTADB:
    return KZ_ERROR_CORRUPT;
  default:
    return KZ_ERROR_INVALID;
  }
}

/* Notes the failure that `status` may tell of. */
void
kz_database_check (KzDatabase *db, int status)
{
  if (!db->error && status != SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE)
    db->error = g_error_new_literal (KZ_ERROR, classify (status), sqlite3_errstr (status));
}

/* Takes `error`, which may be NULL. */
void
kz_database_fail (KzDatabase *db, GError *error)
{
  if (error)
    g_propagate_error (db->error ? NULL : &db->error, error);
}

/* For damage that SQLite does not see. */
void
kz_database_note_damage (KzDatabase *db)
{
  kz_database_check (db, SQLITE_CORRUPT);
}

gboolean
kz_database_is_damaged (const KzDatabase *db)
{
  return g_error_matches (db->error, KZ_ERROR, KZ_ERROR_CORRUPT);
}

void
kz_database_open (KzDatabase *db, const char *path, gboolean creates)
{
  int flags = SQLITE_OPEN_READWRITE | (creates ? SQLITE_OPEN_CREATE : 0);

  kz_database_check (db, sqlite3_open_v2 (path, &db->handle, flags, NULL));
}

/* Forgets the error too. An open transaction is rolled back. */
void
kz_database_close (KzDatabase *db)
{
  sqlite3_close (g_steal_pointer (&db->handle));
  g_clear_error (&db->error);
}

static KzRows *
prepare (KzDatabase *db, const char *sql, const char *types, va_list args)
{
  KzRows *rows = NULL;

  if (!db->error)
    kz_database_check (db, sqlite3_prepare_v2 (db->handle, sql, -1, &rows, NULL));
  for (int i = 0; rows && types[i]; i++) {
    if (types[i] == 't')
      kz_database_check (
          db, sqlite3_bind_text (rows, i + 1, g_strdup (va_arg (args, const char *)), -1, g_free));
    else
      kz_database_check (db, sqlite3_bind_int64 (rows, i + 1,
                                                 types[i] == 'l' ? va_arg (args, gint64)
                                                                 : (gint64) va_arg (args, int)));
  }
  return rows;
}

KzRows *
kz_select (KzDatabase *db, const char *sql, const char *types, ...)
{
  KzRows *rows;
  va_list args;

  va_start (args, types);
  rows = prepare (db, sql, types, args);
  va_end (args);
  return rows;
}

void
kz_execute (KzDatabase *db, const char *sql, const char *types, ...)
{
  g_autoptr (KzRows) rows = NULL;
  va_list args;

  va_start (args, types);
  rows = prepare (db, sql, types, args);
  va_end (args);
  kz_rows_next (db, rows);
}

/* Returns whether there is another row. */
gboolean
kz_rows_next (KzDatabase *db, KzRows *rows)
{
  int status = db->error ? SQLITE_DONE : sqlite3_step (rows);

  kz_database_check (db, status);
  return status == SQLITE_ROW;
}

/* Never NULL. It lasts until the next row. */
const char *
kz_rows_text (KzRows *rows, int column)
{
  const char *text = (const char *) sqlite3_column_text (rows, column);

  return text ? text : "";
}

void
kz_execute_script (KzDatabase *db, const char *sql)
{
  if (!db->error)
    kz_database_check (db, sqlite3_exec (db->handle, sql, NULL, NULL, NULL));
}

/* The first column of the first row, or 0. */
gint64
kz_select_number (KzDatabase *db, const char *sql)
{
  g_autoptr (KzRows) rows = kz_select (db, sql, "");

  return kz_rows_next (db, rows) ? sqlite3_column_int64 (rows, 0) : 0;
}
