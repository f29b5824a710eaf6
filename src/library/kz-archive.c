/* An archive is a key file with a group for each row. It is read a group at a time, so that a large
 * one takes little more memory than its text. */

#include "kz-archive.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kz-encoding.h"
#include "kz-error.h"
#include "kz-rescue.h"
#include "kz-schema.h"

#define HEAD "Kazuhasami Library"
#define END "End"
#define SQLITE_MAGIC "SQLite format 3"

static GString *
begin (void)
{
  return g_string_new ("[" HEAD "]\nVersion=" G_STRINGIFY (KZ_LIBRARY_VERSION) "\n");
}

static void
append_row (GString *text, const KzRow *row, int number)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *group = g_strdup_printf ("%s %d", kz_table_name (row->table), number);
  g_autofree char *sum = kz_row_sum (row), *data = NULL;
  g_autoptr (GString) escaped = NULL;

  for (const char *const *column = kz_table_columns (row->table); *column; column++) {
    if (kz_row_get (row, *column))
      g_key_file_set_string (file, group, *column, kz_row_get (row, *column));
  }
  g_key_file_set_value (file, group, "sum", sum);
  data = g_key_file_to_data (file, NULL, NULL);
  escaped = g_string_new (data);
  /* So that a value's own last space is not taken for an editor's. */
  g_string_replace (escaped, " \n", "\\s\n", 0);
  g_string_append (g_string_append_c (text, '\n'), escaped->str);
}

/* The count shows a file that is cut short. */
static char *
end (GString *text, int n_rows)
{
  g_string_append_printf (text, "\n[" END "]\nRows=%d\n", n_rows);
  return g_string_free (text, FALSE);
}

char *
kz_archive_of_row (const KzRow *row)
{
  GString *text = begin ();

  append_row (text, row, 1);
  return end (text, 1);
}

/* It has no trace of what was deleted or cleared. */
char *
kz_archive_of_library (KzDatabase *db)
{
  GString *text = begin ();
  int n_rows = 0;

  for (KzTable table = KZ_TABLE_GAMES; table < KZ_N_TABLES; table++) {
    g_autofree char *sql = g_strconcat ("SELECT * FROM ", kz_table_name (table), NULL);
    g_autoptr (KzRows) rows = kz_select (db, sql, "");

    while (kz_rows_next (db, rows)) {
      g_autoptr (KzRow) row = kz_row_read (table, rows);

      if (!kz_row_is_whole (row))
        kz_database_note_damage (db);
      if (table != KZ_TABLE_GAMES || kz_row_get (row, "text"))
        append_row (text, row, ++n_rows);
    }
  }
  return end (text, n_rows);
}

/* Reads the group at `*text`, and goes on to the next. NULL if it is not one. */
static GKeyFile *
read_group (const char **text)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  const char *start = *text, *next = start;

  do
    next += strcspn (next, "\n") + (strchr (next, '\n') != NULL);
  while (*next && *next != '[');
  *text = next;
  return g_key_file_load_from_data (file, start, next - start, G_KEY_FILE_NONE, NULL)
             ? g_steal_pointer (&file)
             : NULL;
}

/* An editor may have put spaces after it. */
static char *
read_value (GKeyFile *file, const char *group, const char *key)
{
  g_autofree char *raw = g_key_file_get_value (file, group, key, NULL);

  if (raw)
    g_key_file_set_value (file, group, key, g_strchomp (raw));
  return g_key_file_get_string (file, group, key, NULL);
}

/* NULL if the group is not a row. */
static KzRow *
read_row (GKeyFile *file, const char *group)
{
  for (KzTable table = 0; table < KZ_N_TABLES; table++) {
    KzRow *row;

    if (!g_str_has_prefix (group, kz_table_name (table)) ||
        !g_key_file_has_key (file, group, "sum", NULL))
      continue;
    row = kz_row_new (table, NULL);
    for (const char *const *column = kz_table_columns (table); *column; column++) {
      g_autofree char *value = read_value (file, group, *column);

      kz_row_set (row, *column, value);
    }
    row->sum = g_strstrip (g_key_file_get_value (file, group, "sum", NULL));
    return row;
  }
  return NULL;
}

static gboolean
read_head (const char **text, GError **error)
{
  g_autoptr (GKeyFile) head = g_str_has_prefix (*text, "[" HEAD "]") ? read_group (text) : NULL;
  int version = head ? g_key_file_get_integer (head, HEAD, "Version", NULL) : 0;

  if (version > KZ_LIBRARY_VERSION)
    g_set_error (error, KZ_ERROR, KZ_ERROR_TOO_NEW,
                 _ ("The file is from a newer version of Kazuhasami (format %d)"), version);
  else if (version < KZ_LIBRARY_VERSION)
    kz_fail (error, _ ("This is not a library that Kazuhasami has exported"));
  return version == KZ_LIBRARY_VERSION;
}

static gboolean
merge_text (KzMerge *merge, const char *text, GError **error)
{
  int n_lost = merge->n_lost;

  /* Blank lines, and a byte order mark. */
  text += strspn (text, " \t\n\xEF\xBB\xBF");
  if (!read_head (&text, error))
    return FALSE;
  for (int n_rows = 0; *text && !merge->db->error; n_rows++) {
    g_autoptr (GKeyFile) file = read_group (&text);
    g_autofree char *group = file ? g_key_file_get_start_group (file) : NULL;
    g_autoptr (KzRow) row = group ? read_row (file, group) : NULL;

    if (g_strcmp0 (group, END) == 0 && !*text && g_key_file_has_key (file, END, "Rows", NULL) &&
        g_key_file_get_integer (file, END, "Rows", NULL) == n_rows)
      return TRUE;
    if (row)
      kz_merge_row (merge, row);
    if (*text && (!row || merge->n_lost > n_lost))
      return kz_fail (error, _ ("The file is damaged at its record %d"), n_rows + 1);
  }
  return merge->db->error || kz_fail (error, _ ("The file is damaged: a part of it is missing"));
}

static gboolean
merge_database (KzMerge *merge, const guchar *data, gsize size, GError **error)
{
  g_auto (KzDatabase) source = { 0 };

  kz_database_open (&source, ":memory:", TRUE);
  kz_database_check (&source, sqlite3_deserialize (source.handle, "main", (guchar *) data, size,
                                                   size, SQLITE_DESERIALIZE_READONLY));
  kz_schema_read_version (&source);
  if (g_error_matches (source.error, KZ_ERROR, KZ_ERROR_TOO_NEW))
    return kz_fail (error, "%s", source.error->message);
  kz_schema_check_pages (&source);
  kz_rescue_rows (merge, &source);
  merge->n_lost += source.error && merge->n_lost == 0;
  return merge->n_taken > 0 ||
         kz_fail (error, _ ("Nothing of a library can be read in this database"));
}

/* Also takes a library's own database. After a failure, nothing has been merged. */
gboolean
kz_archive_merge (KzMerge *merge, GBytes *archive, GError **error)
{
  gsize size;
  const guchar *data = g_bytes_get_data (archive, &size);
  g_autofree char *text = NULL;
  gboolean merged, doubtful;

  if (size > KZ_ARCHIVE_MAX_BYTES)
    return kz_fail (error, _ ("This is too large for a library: more than 256 MiB"));
  kz_execute_script (merge->db, "SAVEPOINT archive");
  if (size > sizeof SQLITE_MAGIC && memcmp (data, SQLITE_MAGIC, sizeof SQLITE_MAGIC) == 0)
    merged = merge_database (merge, data, size, error);
  else
    merged = (text = kz_encoding_decode (archive, &doubtful, error)) &&
             merge_text (merge, g_strdelimit (text, "\r", '\n'), error);
  if (!merged)
    kz_execute_script (merge->db, "ROLLBACK TO archive");
  kz_execute_script (merge->db, "RELEASE archive");
  return merged;
}

/* A KzLibraryFunc. */
void
kz_archive_import (KzDatabase *db, gpointer import)
{
  KzImport *self = import;

  self->merge = (KzMerge){ db, .only_adds = TRUE };
  g_clear_error (&self->error);
  kz_archive_merge (&self->merge, self->archive, &self->error);
}

void
kz_import_clear (KzImport *import)
{
  g_clear_pointer (&import->archive, g_bytes_unref);
  g_clear_error (&import->error);
}
