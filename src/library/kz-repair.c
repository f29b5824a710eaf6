#include "kz-repair.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/stat.h>

#include "kz-key-files.h"
#include "kz-rescue.h"
#include "kz-schema.h"

#define COPY_FILE "library-copy.db"

/* Whether both files are there, and were last changed at the same time. */
gboolean
kz_has_same_time (const char *path, const char *other)
{
  struct stat one, two;

  return stat (path, &one) == 0 && stat (other, &two) == 0 &&
         one.st_mtim.tv_sec == two.st_mtim.tv_sec && one.st_mtim.tv_nsec == two.st_mtim.tv_nsec;
}

/* `other` gets the time of `path`. */
void
kz_give_same_time (const char *path, const char *other)
{
  struct stat status;

  if (stat (path, &status) == 0)
    utimensat (AT_FDCWD, other, (struct timespec[]){ status.st_mtim, status.st_mtim }, 0);
}

static void
remove_journal (const char *path)
{
  g_autofree char *journal = g_strconcat (path, "-journal", NULL);

  g_unlink (journal);
}

/* Opens an empty database at `path`, where a program that was killed may have left one. */
static void
open_draft (KzDatabase *db, const char *path)
{
  g_unlink (path);
  remove_journal (path);
  kz_database_open (db, path, TRUE);
}

static void
put_in_place (KzDatabase *db, const char *draft, const char *path)
{
  if (!db->error)
    remove_journal (path);
  if (!db->error && g_rename (draft, path) != 0)
    db->error =
        g_error_new_literal (G_FILE_ERROR, g_file_error_from_errno (errno), g_strerror (errno));
  g_unlink (draft);
}

/* Whether the copy is missing, or is of the library as it was more than a day ago. */
gboolean
kz_copy_is_stale (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, COPY_FILE, NULL);
  struct stat status;

  return stat (path, &status) != 0 ||
         ABS (g_get_real_time () - status.st_mtime * G_USEC_PER_SEC) > G_TIME_SPAN_DAY;
}

/* Does nothing if the library has not changed since the last copy. The old copy stays unless the
 * new one is whole, and since it has the same pages, that tells of the library too. */
void
kz_renew_copy (KzDatabase *db, const char *folder)
{
  g_autofree char *path = g_build_filename (folder, COPY_FILE, NULL);
  g_autofree char *draft = g_strconcat (path, ".new", NULL);
  g_auto (KzDatabase) copy = { 0 };
  sqlite3_backup *backup;

  if (db->error || kz_has_same_time (sqlite3_db_filename (db->handle, "main"), path))
    return;
  open_draft (&copy, draft);
  backup = copy.error ? NULL : sqlite3_backup_init (copy.handle, "main", db->handle, "main");
  kz_database_check (&copy, backup ? sqlite3_backup_step (backup, -1) : SQLITE_CANTOPEN);
  sqlite3_backup_finish (backup);
  kz_schema_verify (&copy);
  kz_database_fail (db, g_steal_pointer (&copy.error));
  kz_database_close (&copy);
  kz_give_same_time (sqlite3_db_filename (db->handle, "main"), draft);
  put_in_place (db, draft, path);
}

/* Returns whether there is a copy. */
static gboolean
merge_copy (KzMerge *merge, const char *folder)
{
  g_autofree char *path = g_build_filename (folder, COPY_FILE, NULL);
  g_auto (KzDatabase) copy = { 0 };
  int n_taken = merge->n_taken;

  kz_database_open (&copy, path, FALSE);
  if (!copy.error)
    kz_rescue_rows (merge, &copy);
  return merge->n_taken > n_taken;
}

/* `aside` is NULL if there was no file. */
static char *
describe_repair (KzDatabase *db, const char *aside, gboolean had_copy)
{
  g_autofree char *shown = aside ? g_filename_display_name (aside) : NULL;
  int n_games = kz_select_number (db, "SELECT count (text) FROM games");
  g_autofree char *cause =
      aside ? g_strdup_printf (_ ("The library was damaged, and was set aside as %s."), shown)
            : g_strdup (_ ("The library was missing."));

  /* Translators: %s is a sentence on what had happened to the library. */
  return g_strdup_printf (
      had_copy
          ? ngettext (
                "%s It is restored from its last copy and all that could still be read, with %d game.",
                "%s It is restored from its last copy and all that could still be read, with %d games.",
                n_games)
          : ngettext (
                "%s There was no copy, so it is made anew from all that could still be read, with %d game.",
                "%s There was no copy, so it is made anew from all that could still be read, with %d games.",
                n_games),
      cause, n_games);
}

/* Makes the first library too, and migrates one of version 1. `old` has no handle if there is no
 * file, and an error if it is damaged. */
static gboolean
rebuild (const char *folder, KzDatabase *old, GPtrArray *news, GError **error)
{
  g_autofree char *path = g_build_filename (folder, KZ_LIBRARY_FILE, NULL);
  g_autofree char *draft = g_strconcat (path, ".new", NULL), *aside = NULL;
  g_autoptr (GPtrArray) told = g_ptr_array_new_with_free_func (g_free);
  g_auto (KzDatabase) db = { 0 };
  KzMerge merge = { &db };
  gboolean had_copy, is_damaged;

  open_draft (&db, draft);
  kz_execute_script (&db, "BEGIN");
  kz_schema_create (&db);
  had_copy = merge_copy (&merge, folder);
  merge.n_lost = 0;
  if (old->handle)
    kz_rescue_rows (&merge, old);
  is_damaged = old->error || merge.n_lost > 0;
  /* A library that has lost results cannot be told from one in which they were cleared. */
  if (!had_copy && (!old->handle || is_damaged))
    kz_merge_statistics (&merge, folder, merge.n_taken == 0, told);
  kz_merge_states (&merge, folder, NULL);
  kz_execute_script (&db, "COMMIT");
  /* First, so that a kill between the two renamings loses nothing. */
  kz_renew_copy (&db, folder);
  if (is_damaged && !db.error)
    aside = kz_set_aside (path, &db.error);
  if (aside || (had_copy && !old->handle))
    g_ptr_array_add (told, describe_repair (&db, aside, had_copy));
  put_in_place (&db, draft, path);
  if (db.error) {
    g_propagate_error (error, g_steal_pointer (&db.error));
    return FALSE;
  }
  g_ptr_array_extend_and_steal (news, g_steal_pointer (&told));
  return TRUE;
}

/* A whole library may still be an older one that was put in the newer's place. */
static void
catch_up (KzDatabase *db, const char *folder, GPtrArray *news)
{
  g_autofree char *copy = g_build_filename (folder, COPY_FILE, NULL);
  KzMerge merge = { db };

  if (kz_has_same_time (sqlite3_db_filename (db->handle, "main"), copy) ||
      sqlite3_db_readonly (db->handle, "main"))
    return;
  kz_execute_script (db, "BEGIN IMMEDIATE");
  merge_copy (&merge, folder);
  kz_execute_script (db, "COMMIT");
  if (merge.n_added > 0 && !db->error)
    g_ptr_array_add (
        news,
        g_strdup_printf (ngettext ("The library lacked %d game, which is restored from its copy.",
                                   "The library lacked %d games, which are restored from its copy.",
                                   merge.n_added),
                         merge.n_added));
}

/* Reads all of the library. Unless this fails, it is then there, whole and of our version. */
gboolean
kz_repair_library (const char *folder, int patience_ms, GPtrArray *news, GError **error)
{
  g_autofree char *path = g_build_filename (folder, KZ_LIBRARY_FILE, NULL);
  g_auto (KzDatabase) db = { 0 };
  gboolean is_old;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return rebuild (folder, &db, news, error);
  kz_database_open (&db, path, FALSE);
  sqlite3_busy_timeout (db.handle, patience_ms);
  is_old = kz_schema_read_version (&db) == 1;
  if (is_old) {
    kz_schema_check_pages (&db);
    kz_execute_script (
        &db,
        "SELECT g.text, r.game_row, t.wins, n.text FROM games AS g, results AS r, tallies AS t, notes AS n LIMIT 0");
  } else {
    kz_schema_verify (&db);
  }
  if (kz_database_is_damaged (&db) || (is_old && !db.error))
    return rebuild (folder, &db, news, error);
  if (!db.error)
    catch_up (&db, folder, news);
  if (!db.error)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&db.error));
  return FALSE;
}
