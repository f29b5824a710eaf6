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
gint64 kz_select_number (KzDatabase *db, const char *sql);
void kz_execute_script (KzDatabase *db, const char *sql);
void kz_database_check (KzDatabase *db, int status);
void kz_database_open (KzDatabase *db, const char *path, gboolean creates);
void kz_database_fail (KzDatabase *db, GError *error);
void kz_database_note_damage (KzDatabase *db);
gboolean kz_database_is_damaged (const KzDatabase *db);
void kz_database_close (KzDatabase *db);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KzDatabase, kz_database_close)

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KzRows, sqlite3_finalize)
