/* A row of one of the library's tables, apart from any database. All that enters the library is
 * one. Its `sum` of the other columns shows damage that SQLite cannot see. */

#pragma once

#include "kz-database.h"

#define KZ_MAX_COLUMNS 12

typedef enum {
  KZ_TABLE_CLEARED,
  KZ_TABLE_GAMES,
  KZ_TABLE_RESULTS,
  KZ_TABLE_OLD_TALLIES,
  KZ_TABLE_NOTES,
  KZ_N_TABLES,
} KzTable;

typedef struct {
  KzTable table;
  char *values[KZ_MAX_COLUMNS]; /* numbers too are text; NULL is SQL's */
  char *sum;                    /* as it was read; NULL in a new row, or one of version 1 */
} KzRow;

const char *kz_table_name (KzTable table);
const char *const *kz_table_columns (KzTable table);

/* Takes pairs of a column and its text. */
KzRow *kz_row_new (KzTable table, ...) G_GNUC_NULL_TERMINATED;
KzRow *kz_row_read (KzTable table, KzRows *rows);
void kz_row_free (KzRow *row);
const char *kz_row_get (const KzRow *row, const char *column);
gint64 kz_row_get_number (const KzRow *row, const char *column);
void kz_row_set (KzRow *row, const char *column, const char *text);
void kz_row_set_number (KzRow *row, const char *column, gint64 number);
char *kz_row_sum (const KzRow *row);
gboolean kz_row_is_whole (const KzRow *row);
void kz_row_store (KzDatabase *db, const KzRow *row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KzRow, kz_row_free)
