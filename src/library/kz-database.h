/* Statements on an SQLite connection. After a failure they do nothing, so that a transaction needs
 * to look for an error only at its end. */

#pragma once

#include <glib.h>
#include <sqlite3.h>

typedef struct {
  sqlite3 *handle;
  GError *error; /* the first */
} KzDatabase;

typedef sqlite3_stmt KzRows;

/* `types` has a letter for each parameter: t for text or NULL, i for an int, l for a gint64. */
KzRows *kz_select (KzDatabase *db, const char *sql, const char *types, ...);
void kz_execute (KzDatabase *db, const char *sql, const char *types, ...);
gboolean kz_rows_next (KzDatabase *db, KzRows *rows);
const char *kz_rows_text (KzRows *rows, int column);
void kz_execute_script (KzDatabase *db, const char *sql);
void kz_database_check (KzDatabase *db, int status);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KzRows, sqlite3_finalize)
