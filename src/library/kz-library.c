/* The database is open only while the lock file is held, so that one program can put a repaired
 * library in its place under another. The lock file bears the time at which we last left the
 * library whole: if the library has another, something else has written to it. */

#include "kz-library.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "kz-error.h"
#include "kz-folder.h"
#include "kz-key-files.h"
#include "kz-pending.h"
#include "kz-repair.h"
#include "kz-schema.h"

#define LONG_PATIENCE_MS 10000
#define SHORT_PATIENCE_MS 500
#define LOCK_POLL_MS 5

struct KzLibrary {
  char *folder, *path, *lock_path, *news_path;
  KzLibraryUse use;
  gboolean is_checked, has_states;
  GError *delay;
  GPtrArray *news;
};

typedef struct {
  KzLibraryAccess access;
  gboolean renews_copy;
  KzLibraryFunc func; /* may be NULL */
  gpointer data;
} Visit;

/* Touches no file yet. */
KzLibrary *
kz_library_new (const char *folder, KzLibraryUse use)
{
  KzLibrary *self = g_new0 (KzLibrary, 1);

  self->folder = g_strdup (folder);
  self->path = g_build_filename (folder, KZ_LIBRARY_FILE, NULL);
  self->lock_path = g_build_filename (folder, "library.lock", NULL);
  self->news_path = g_build_filename (folder, "library.news", NULL);
  self->use = use;
  self->is_checked = use == KZ_LIBRARY_FOR_WINDOW;
  self->news = g_ptr_array_new_with_free_func (g_free);
  return self;
}

/* News that nobody has taken, as of a repair at quit, is left for the next start. */
void
kz_library_free (KzLibrary *self)
{
  if (self->news->len > 0) {
    g_autofree char *text = NULL;

    g_ptr_array_add (self->news, NULL);
    text = g_strjoinv ("\n", (GStrv) self->news->pdata);
    kz_folder_write (self->news_path, text, NULL);
  }
  g_free (self->folder);
  g_free (self->path);
  g_free (self->lock_path);
  g_free (self->news_path);
  g_clear_error (&self->delay);
  g_ptr_array_unref (self->news);
  g_free (self);
}

static void
find_left_news (KzLibrary *self)
{
  g_autofree char *text = NULL;

  if (g_file_get_contents (self->news_path, &text, NULL, NULL) && g_unlink (self->news_path) == 0)
    g_ptr_array_add (self->news, g_utf8_make_valid (text, -1));
}

static int
get_patience (KzLibrary *self)
{
  return self->use == KZ_LIBRARY_FOR_COMMAND ? LONG_PATIENCE_MS : SHORT_PATIENCE_MS;
}

/* Returns what to close, or -1. In a folder that cannot be written, nothing needs the lock. */
static int
take_lock (KzLibrary *self, KzDatabase *db)
{
  int lock;

  /* If this fails, so does the opening. */
  g_mkdir_with_parents (self->folder, 0700);
  lock = open (self->lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  for (int waited = 0; lock >= 0 && flock (lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
       waited += LOCK_POLL_MS) {
    if (waited >= LONG_PATIENCE_MS) {
      kz_database_check (db, SQLITE_BUSY);
      break;
    }
    g_usleep (LOCK_POLL_MS * G_TIME_SPAN_MILLISECOND);
  }
  return lock;
}

static void
visit_once (KzLibrary *self, KzDatabase *db, const Visit *visit, gboolean takes_changes)
{
  gboolean tells_of_states = self->use == KZ_LIBRARY_FOR_COMMAND && !self->has_states;
  g_autoptr (GHashTable) merged = NULL;
  KzMerge merge = { db };

  kz_execute_script (db, takes_changes ? "BEGIN IMMEDIATE" : "BEGIN");
  /* A newer program may share the folder. */
  if (kz_schema_read_version (db) != KZ_LIBRARY_VERSION)
    kz_database_note_damage (db);
  if (takes_changes && !db->error) {
    merged = kz_pending_merge (&merge, self->folder, self->news);
    if (!self->has_states)
      kz_merge_states (&merge, self->folder, tells_of_states ? self->news : NULL);
  }
  if (visit->func && !db->error)
    visit->func (db, visit->data);
  if (db->error)
    return;
  /* A reader has its answer, and need not wait for another reader to let the changes in. */
  if (visit->access == KZ_LIBRARY_READ)
    sqlite3_busy_timeout (db->handle, 0);
  kz_execute_script (db, "COMMIT");
  if (merged && !db->error) {
    kz_pending_remove (merged);
    self->has_states = TRUE;
  } else if (db->error && visit->access == KZ_LIBRARY_READ && !kz_database_is_damaged (db)) {
    self->delay = g_steal_pointer (&db->error);
    sqlite3_exec (db->handle, "ROLLBACK", NULL, NULL, NULL);
  }
}

static void
pay_visit (KzLibrary *self, KzDatabase *db, const Visit *visit)
{
  g_clear_error (&self->delay);
  kz_database_open (db, self->path, FALSE);
  sqlite3_busy_timeout (db->handle, get_patience (self));
  visit_once (self, db, visit, TRUE);
  /* What cannot be written can still be read. */
  if (db->error && visit->access == KZ_LIBRARY_READ && !kz_database_is_damaged (db)) {
    g_autoptr (GError) cause = g_steal_pointer (&db->error);

    sqlite3_exec (db->handle, "ROLLBACK", NULL, NULL, NULL);
    visit_once (self, db, visit, FALSE);
    if (!self->delay)
      self->delay = g_steal_pointer (&cause);
  }
  if (!db->error && (visit->renews_copy || kz_copy_is_stale (self->folder))) {
    kz_renew_copy (db, self->folder);
    /* What was asked for is done, and the copy is tried again at the next occasion. */
    if (!kz_database_is_damaged (db))
      g_clear_error (&db->error);
  }
}

static gboolean
run (KzLibrary *self, const Visit *visit, GError **error)
{
  g_auto (KzDatabase) db = { 0 };
  int lock = take_lock (self, &db);
  gboolean is_trusted =
      !db.error && self->is_checked && kz_has_same_time (self->path, self->lock_path);

  if (!self->has_states)
    kz_folder_sweep (self->folder);
  find_left_news (self);
  if (is_trusted)
    pay_visit (self, &db, visit);
  if (is_trusted ? kz_database_is_damaged (&db) : !db.error) {
    kz_database_close (&db);
    is_trusted = kz_repair_library (self->folder, get_patience (self), self->news, &db.error);
    self->is_checked = is_trusted;
    if (is_trusted)
      pay_visit (self, &db, visit);
  }
  sqlite3_close (g_steal_pointer (&db.handle));
  if (is_trusted)
    kz_give_same_time (self->path, self->lock_path);
  if (lock >= 0)
    close (lock);
  if (db.error) {
    g_autofree char *shown = g_filename_display_name (self->path);

    g_clear_error (&self->delay);
    self->delay = g_error_copy (db.error);
    g_propagate_prefixed_error (error, g_error_copy (db.error), "%s: ", shown);
  }
  return !db.error;
}

/* Takes in the changes that are pending, and runs `func`, which may be NULL, in one transaction. */
gboolean
kz_library_run (KzLibrary *self, KzLibraryAccess access, KzLibraryFunc func, gpointer data,
                GError **error)
{
  return run (self, &(Visit){ access, access == KZ_LIBRARY_WRITE, func, data }, error);
}

/* Takes no time if nothing has changed since the last one. */
gboolean
kz_library_renew_copy (KzLibrary *self, GError **error)
{
  return run (self, &(Visit){ KZ_LIBRARY_READ, TRUE }, error);
}

/* Why the last run left changes pending, or NULL. */
const GError *
kz_library_get_delay (KzLibrary *self)
{
  return self->delay;
}

/* The next thing that the player must be told, or NULL. */
char *
kz_library_take_news (KzLibrary *self)
{
  return self->news->len > 0 ? g_ptr_array_steal_index (self->news, 0) : NULL;
}
