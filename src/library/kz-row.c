#include "kz-row.h"

#include <string.h>

#define SUM_LENGTH 12

static const struct {
  const char *name;
  const char *columns[KZ_MAX_COLUMNS + 1];
} tables[] = {
  [KZ_TABLE_CLEARED] = { "cleared", { "game", "origin" } },
  [KZ_TABLE_GAMES] = { "games",
                       { "id", "origin", "game", "opponent", "line", "lead", "finished", "created",
                         "played", "changed", "place", "text" } },
  [KZ_TABLE_RESULTS] = { "results",
                         { "game", "origin", "line", "opponent", "lead", "milliseconds", "rated",
                           "time", "seats" } },
  [KZ_TABLE_OLD_TALLIES] = { "old_tallies",
                             { "game", "origin", "opponent", "wins", "losses", "draws" } },
  [KZ_TABLE_NOTES] = { "notes", { "key", "text", "changed" } },
};

const char *
kz_table_name (KzTable table)
{
  return tables[table].name;
}

/* All but `sum`, and then NULL. */
const char *const *
kz_table_columns (KzTable table)
{
  return tables[table].columns;
}

static int
find_column (KzTable table, const char *name)
{
  for (int i = 0; tables[table].columns[i]; i++) {
    if (g_str_equal (tables[table].columns[i], name))
      return i;
  }
  return -1;
}

KzRow *
kz_row_new (KzTable table, ...)
{
  KzRow *row = g_new0 (KzRow, 1);
  va_list args;

  row->table = table;
  va_start (args, table);
  for (const char *column; (column = va_arg (args, const char *));)
    kz_row_set (row, column, va_arg (args, const char *));
  va_end (args);
  return row;
}

/* The present row of a query. Columns are found by their names, and others are passed over. */
KzRow *
kz_row_read (KzTable table, KzRows *rows)
{
  KzRow *row = kz_row_new (table, NULL);

  for (int i = 0; i < sqlite3_column_count (rows); i++) {
    const char *name = sqlite3_column_name (rows, i);

    if (g_str_equal (name, "sum"))
      row->sum = g_strdup (kz_rows_text (rows, i));
    else if (find_column (table, name) >= 0)
      kz_row_set (row, name, (const char *) sqlite3_column_text (rows, i));
  }
  return row;
}

void
kz_row_free (KzRow *row)
{
  for (int i = 0; i < KZ_MAX_COLUMNS; i++)
    g_free (row->values[i]);
  g_free (row->sum);
  g_free (row);
}

const char *
kz_row_get (const KzRow *row, const char *column)
{
  int index = find_column (row->table, column);

  g_assert (index >= 0);
  return row->values[index];
}

/* 0 if there is none. */
gint64
kz_row_get_number (const KzRow *row, const char *column)
{
  const char *text = kz_row_get (row, column);

  return text ? g_ascii_strtoll (text, NULL, 10) : 0;
}

void
kz_row_set (KzRow *row, const char *column, const char *text)
{
  int index = find_column (row->table, column);
  char *copy = g_strdup (text);

  g_assert (index >= 0);
  g_free (row->values[index]);
  row->values[index] = copy;
}

void
kz_row_set_number (KzRow *row, const char *column, gint64 number)
{
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT, number);

  kz_row_set (row, column, text);
}

char *
kz_row_sum (const KzRow *row)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_MD5);

  for (int i = 0; tables[row->table].columns[i]; i++) {
    const char *text = row->values[i] ? row->values[i] : "\x01";

    g_checksum_update (sum, (const guchar *) text, strlen (text) + 1);
  }
  return g_strndup (g_checksum_get_string (sum), SUM_LENGTH);
}

/* For a row that was read. */
gboolean
kz_row_is_whole (const KzRow *row)
{
  g_autofree char *sum = kz_row_sum (row);

  return g_strcmp0 (sum, row->sum) == 0;
}

/* Takes the place of the row with the same key, if there is one. */
void
kz_row_store (KzDatabase *db, const KzRow *row)
{
  g_autofree char *names = g_strjoinv (", ", (GStrv) tables[row->table].columns);
  g_autoptr (GString) marks = g_string_new ("?1");
  int n_columns = g_strv_length ((GStrv) tables[row->table].columns);
  g_autofree char *sum = kz_row_sum (row), *sql = NULL;
  g_autoptr (KzRows) statement = NULL;

  for (int i = 0; i < n_columns; i++)
    g_string_append_printf (marks, ", ?%d", i + 2);
  sql = g_strdup_printf (
      "INSERT INTO %s (sum, %s) VALUES (%s) ON CONFLICT DO UPDATE SET (sum, %s) = (%s)",
      tables[row->table].name, names, marks->str, names, marks->str);
  statement = kz_select (db, sql, "t", sum);
  for (int i = 0; statement && i < n_columns; i++)
    kz_database_check (db, sqlite3_bind_text (statement, i + 2, row->values[i], -1, NULL));
  kz_rows_next (db, statement);
}
