#include "kz-store.h"

#include <glib/gi18n-lib.h>

#include "kz-archive.h"
#include "kz-error.h"
#include "kz-folder.h"
#include "kz-pending.h"
#include "kz-signal.h"
#include "kz-worker.h"

#define RETRY_SECONDS 3
#define COPY_SECONDS (60 * 60)

typedef struct {
  KzLibrary *library;
  KzStoreJob job;
  KzLibraryAccess access;
  gboolean only_copies;
} Visit;

struct _KzStore {
  GObject parent_instance;

  char *folder;
  KzFileQueue *files;
  GHashTable *off_limits; /* the paths of files that hold what we could not read */

  KzLibrary *library; /* the worker's, while there is a visit */
  GCancellable *visiting;
  GQueue visits;
  gboolean has_changes; /* that no visit has begun to take in */
  gboolean told_of_delay, is_closing;
  guint retry_source, copy_source;
};

G_DEFINE_FINAL_TYPE (KzStore, kz_store, G_TYPE_OBJECT)

static guint trouble_signal;

static void
tell (KzStore *self, const char *message)
{
  g_signal_emit (self, trouble_signal, 0, message);
}

static void
visit_free (gpointer data)
{
  Visit *visit = data;

  g_clear_weak_pointer (&visit->job.owner);
  if (visit->job.free_data)
    visit->job.free_data (visit->job.data);
  g_free (visit);
}

static void
pay_visit (gpointer data, GCancellable *cancellable, GError **error)
{
  Visit *visit = data;

  if (visit->only_copies)
    kz_library_renew_copy (visit->library, error);
  else
    kz_library_run (visit->library, visit->access, visit->job.run, visit->job.data, error);
}

static void go_on (KzStore *self);

static gboolean
on_retry_due (gpointer data)
{
  KzStore *self = data;

  self->retry_source = 0;
  self->has_changes = TRUE;
  go_on (self);
  return G_SOURCE_REMOVE;
}

/* A lock soon goes, and a folder that takes no file is told of already. */
static void
follow_delay (KzStore *self, const GError *delay)
{
  g_autofree char *message = NULL;

  g_clear_handle_id (&self->retry_source, g_source_remove);
  if (delay && !g_error_matches (delay, KZ_ERROR, KZ_ERROR_TOO_NEW))
    self->retry_source = g_timeout_add_seconds (RETRY_SECONDS, on_retry_due, self);
  if (!delay || self->told_of_delay || g_error_matches (delay, KZ_ERROR, KZ_ERROR_BUSY) ||
      kz_file_queue_get_failure (self->files))
    return;
  self->told_of_delay = TRUE;
  message = g_strdup_printf (_ ("New games are kept beside the library until it can take them. %s"),
                             delay->message);
  tell (self, message);
}

static void
on_visited (gpointer owner, gpointer data, const GError *error)
{
  KzStore *self = owner;
  const Visit *visit = data;

  follow_delay (self, kz_library_get_delay (self->library));
  for (char *news; !self->is_closing && (news = kz_library_take_news (self->library));
       g_free (news))
    tell (self, news);
  if (visit->job.owner)
    visit->job.done (visit->job.owner, visit->job.data, error);
  go_on (self);
}

/* A visit waits for the files, since it must find the changes in them. */
static void
go_on (KzStore *self)
{
  Visit *visit;

  if (self->visiting || kz_file_queue_is_busy (self->files) ||
      (!self->has_changes && self->visits.length == 0))
    return;
  visit = self->visits.length > 0 ? g_queue_pop_head (&self->visits) : g_new0 (Visit, 1);
  visit->library = self->library;
  self->has_changes = FALSE;
  kz_work_start (&self->visiting, (KzWork){ pay_visit, visit, visit_free, on_visited, self });
}

/* After a failure, the files that come late must be taken in too. */
static void
on_failure_changed (KzStore *self)
{
  self->has_changes = TRUE;
}

static void
add_visit (KzStore *self, Visit visit)
{
  Visit *added = g_memdup2 (&visit, sizeof visit);

  added->job.owner = NULL;
  g_set_weak_pointer (&added->job.owner, visit.job.owner);
  g_queue_push_tail (&self->visits, added);
  go_on (self);
}

static gboolean
on_copy_due (gpointer self)
{
  add_visit (self, (Visit){ .only_copies = TRUE });
  return G_SOURCE_CONTINUE;
}

static char *
get_state_path (KzStore *self, const char *game)
{
  return g_strdup_printf ("%s/%s.state", self->folder, game);
}

/* Hands a game's `.state` file to `reader`, if there is one. Returns whether it is damaged: it is
 * then set aside, and what was taken of it should be saved. Nothing that failed to load is ever
 * overwritten. */
gboolean
kz_store_load (KzStore *self, const char *game, int newest_version, KzStoreReader reader,
               gpointer data)
{
  g_autofree char *path = get_state_path (self, game), *text = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GKeyFile) file = NULL;
  KzDamage damage = { 0 };
  gsize size;

  if (g_file_test (path, G_FILE_TEST_EXISTS) && g_file_get_contents (path, &text, &size, &error))
    file = kz_key_file_salvage (text, size, newest_version, &error);
  if (file) {
    reader (file, data, &damage);
  } else if (error) {
    g_autofree char *shown = g_filename_display_name (path);
    g_autofree char *message = g_strdup_printf (
        _ ("%s is left alone, and nothing will be saved in it. %s"), shown, error->message);

    g_hash_table_add (self->off_limits, g_strdup (path));
    tell (self, message);
  }
  if (damage.n_lost > 0)
    kz_file_queue_set_aside (self->files, path, damage);
  return damage.n_lost > 0;
}

void
kz_store_save (KzStore *self, const char *game, GKeyFile *file)
{
  g_autofree char *path = get_state_path (self, game);

  if (!g_hash_table_contains (self->off_limits, path))
    kz_file_queue_write (self->files, path, g_key_file_to_data (file, NULL, NULL), NULL);
}

/* Takes `row`, which the library will merge: now, or at a later start. If an earlier one with the
 * same `key` is still on its way, this takes its place. */
void
kz_store_put (KzStore *self, const char *key, KzRow *row)
{
  g_autofree char *path = kz_pending_path (self->folder, key);

  self->has_changes = TRUE;
  kz_file_queue_write (self->files, path, kz_archive_of_row (row),
                       row->table == KZ_TABLE_GAMES ? kz_row_get (row, "text") : NULL);
  kz_row_free (row);
}

void
kz_store_read (KzStore *self, KzStoreJob job)
{
  add_visit (self, (Visit){ .job = job, .access = KZ_LIBRARY_READ });
}

/* For what the player has asked for and waits for. It is tried once. */
void
kz_store_write (KzStore *self, KzStoreJob job)
{
  add_visit (self, (Visit){ .job = job, .access = KZ_LIBRARY_WRITE });
}

KzFileQueue *
kz_store_get_files (KzStore *self)
{
  return self->files;
}

/* Runs the main loop until everything has been tried once more. */
void
kz_store_flush (KzStore *self)
{
  self->has_changes |= self->retry_source != 0;
  kz_file_queue_retry (self->files);
  go_on (self);
  while (self->visiting || kz_file_queue_is_busy (self->files))
    g_main_context_iteration (NULL, TRUE);
}

/* At quit, when nobody can be told anything. Blocks until the library's copy is renewed. */
void
kz_store_close (KzStore *self)
{
  for (GList *link = self->visits.head, *next; link; link = next) {
    next = link->next;
    if (((Visit *) link->data)->access == KZ_LIBRARY_READ) {
      visit_free (link->data);
      g_queue_delete_link (&self->visits, link);
    }
  }
  g_clear_handle_id (&self->retry_source, g_source_remove);
  self->has_changes = FALSE;
  self->is_closing = TRUE;
  kz_store_flush (self);
  kz_library_renew_copy (self->library, NULL);
}

static void
kz_store_finalize (GObject *object)
{
  KzStore *self = KZ_STORE (object);

  /* The worker has the library. */
  g_assert (self->visiting == NULL);
  g_clear_handle_id (&self->retry_source, g_source_remove);
  g_clear_handle_id (&self->copy_source, g_source_remove);
  g_queue_clear_full (&self->visits, visit_free);
  g_object_unref (self->files);
  g_hash_table_unref (self->off_limits);
  kz_library_free (self->library);
  g_free (self->folder);
  G_OBJECT_CLASS (kz_store_parent_class)->finalize (object);
}

static void
kz_store_class_init (KzStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kz_store_finalize;
  trouble_signal = KZ_SIGNAL_NEW (klass, "trouble", 1, G_TYPE_STRING);
}

static void
kz_store_init (KzStore *self)
{
  self->off_limits = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->files = g_object_new (KZ_TYPE_FILE_QUEUE, NULL);
  self->copy_source = g_timeout_add_seconds (COPY_SECONDS, on_copy_due, self);
  g_signal_connect_swapped (self->files, "notify::busy", G_CALLBACK (go_on), self);
  g_signal_connect_swapped (self->files, "notify::failure", G_CALLBACK (on_failure_changed), self);
  g_signal_connect_swapped (self->files, "set-aside", G_CALLBACK (tell), self);
}

/* Flush or close it before the last reference goes. */
KzStore *
kz_store_new (const char *folder)
{
  KzStore *self = g_object_new (KZ_TYPE_STORE, NULL);

  self->folder = g_strdup (folder);
  self->library = kz_library_new (folder, KZ_LIBRARY_FOR_WINDOW);
  /* The first visit takes in what the last run left pending, and finds any damage. */
  self->has_changes = TRUE;
  go_on (self);
  return self;
}
