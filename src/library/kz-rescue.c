/* Reads another database row by row, and steps over whatever is broken in it. */

#include "kz-rescue.h"

#include "kz-upgrade.h"

/* So many row numbers in a row may lie in broken pages before a table is given up. */
#define MAX_MISSES 100000

static void
rescue_table (KzUpgrade *upgrade, KzDatabase *source, KzTable table, const char *name)
{
  g_autofree char *sql =
      g_strdup_printf ("SELECT rowid, * FROM %s NOT INDEXED WHERE rowid >= ? ORDER BY rowid", name);
  g_autoptr (KzRows) rows = NULL;
  gint64 last = 0;

  sqlite3_prepare_v2 (source->handle, sql, -1, &rows, NULL);
  for (int n_misses = 0; rows && n_misses < MAX_MISSES && !upgrade->merge->db->error; n_misses++) {
    int status;

    sqlite3_bind_int64 (rows, 1, last + 1 + n_misses);
    while ((status = sqlite3_step (rows)) == SQLITE_ROW && !upgrade->merge->db->error) {
      g_autoptr (KzRow) row = kz_row_read (table, rows);

      if (row->sum)
        kz_merge_row (upgrade->merge, row);
      else
        kz_upgrade_row (upgrade, row);
      if (sqlite3_column_int64 (rows, 0) > last) {
        last = MIN (sqlite3_column_int64 (rows, 0), G_MAXINT64 / 2);
        n_misses = 0;
      }
    }
    if (status == SQLITE_DONE)
      return;
    /* What is only locked is not lost, and must not be left behind. */
    if (status == SQLITE_BUSY)
      kz_database_check (upgrade->merge->db, status);
    sqlite3_reset (rows);
  }
}

/* Merges every row that can be read of a library of any version. */
void
kz_rescue_rows (KzMerge *merge, KzDatabase *source)
{
  g_auto (KzUpgrade) upgrade = kz_upgrade_new (merge);

  /* A view could be any program. Today's `tallies` is one, and version 1's is a table. */
  sqlite3_db_config (source->handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
  /* With this SQLite reads a file that is cut, or whose schema is partly broken. */
  sqlite3_exec (source->handle, "PRAGMA writable_schema = ON; PRAGMA cell_size_check = ON", NULL,
                NULL, NULL);
  for (KzTable table = 0; table < KZ_N_TABLES; table++)
    rescue_table (&upgrade, source, table, kz_table_name (table));
  rescue_table (&upgrade, source, KZ_TABLE_OLD_TALLIES, "tallies");
}
