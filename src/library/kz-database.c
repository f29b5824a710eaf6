#include "kz-database.h"

#include "kz-error.h"

/* Notes the failure that `status` may tell of. */
void
kz_database_check (KzDatabase *db, int status)
{
  if (db->error || status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE)
    return;
  db->error = g_error_new_literal (
      KZ_ERROR,
      status == SQLITE_CORRUPT || status == SQLITE_NOTADB ? KZ_ERROR_CORRUPT : KZ_ERROR_INVALID,
      sqlite3_errmsg (db->handle));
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
