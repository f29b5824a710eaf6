#include "kz-store.h"

#include <glib/gi18n-lib.h>

#include "kz-error.h"
#include "kz-properties.h"
#include "kz-signal.h"
#include "kz-state-files.h"

#define RETRY_SECONDS 3

typedef enum {
  READ,
  WRITE,
  SAVE_STATE,      /* the errand's data is the text */
  SET_STATE_ASIDE, /* the errand's data is the KzDamage */
} JobKind;

typedef struct {
  JobKind kind;
  char *key; /* a later job with the same one makes this needless; may be NULL */
  const char *path;
  KzStoreJob errand;
  GError *error;
} Job;

struct _KzStore {
  GObject parent_instance;

  GThread *preloading;
  GHashTable *states;     /* of KzStateFile */
  GHashTable *off_limits; /* the paths of files that hold what we could not read */

  /* While there is a batch, it and these belong to the worker. */
  GPtrArray *batch;
  KzLibrary *library;
  GPtrArray *news;

  GPtrArray *waiting; /* writes that failed, then new jobs */
  gboolean has_new_jobs;
  guint retry_source;
  char *failure;
  gboolean told_of_version;
};

G_DEFINE_FINAL_TYPE (KzStore, kz_store, G_TYPE_OBJECT)

static guint trouble_signal;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_weak_pointer (&job->errand.owner);
  if (job->errand.free_data)
    job->errand.free_data (job->errand.data);
  g_clear_error (&job->error);
  g_free (job->key);
  g_free (job);
}

static GHashTable *
get_states (KzStore *self)
{
  if (self->preloading)
    self->states = g_thread_join (g_steal_pointer (&self->preloading));
  return self->states;
}

static char *
dup_failure (KzStore *self)
{
  return g_strdup (self->failure ? self->failure : "");
}

static void
kz_store_finalize (GObject *object)
{
  KzStore *self = KZ_STORE (object);

  g_clear_handle_id (&self->retry_source, g_source_remove);
  g_ptr_array_unref (self->waiting);
  g_ptr_array_unref (self->news);
  g_hash_table_unref (get_states (self));
  g_hash_table_unref (self->off_limits);
  kz_library_free (self->library);
  g_free (self->failure);
  G_OBJECT_CLASS (kz_store_parent_class)->finalize (object);
}

static void
kz_store_class_init (KzStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kz_store_finalize;
  kz_install_property (klass, "failure", G_TYPE_STRING, G_CALLBACK (dup_failure));
  kz_install_property (klass, "busy", G_TYPE_BOOLEAN, G_CALLBACK (kz_store_is_busy));
  trouble_signal = KZ_SIGNAL_NEW (klass, "trouble", 1, G_TYPE_STRING);
}

static void
kz_store_init (KzStore *self)
{
  self->waiting = g_ptr_array_new_with_free_func (job_free);
  self->news = g_ptr_array_new_with_free_func (g_free);
  self->off_limits = g_hash_table_new (NULL, NULL);
}

static gpointer
preload (gpointer folder)
{
  GHashTable *states = kz_state_files_read (folder);

  g_free (folder);
  return states;
}

KzStore *
kz_store_new (const char *folder)
{
  KzStore *self = g_object_new (KZ_TYPE_STORE, NULL);

  self->library = kz_library_new (folder, FALSE);
  self->preloading = g_thread_new ("preload", preload, g_strdup (folder));
  return self;
}

static void
do_nothing (KzDatabase *db, gpointer data)
{
}

static void
set_state_aside (KzStore *self, Job *job)
{
  g_autofree char *aside = NULL;

  /* Opening the library takes the file's whole games in. */
  kz_library_run (self->library, FALSE, do_nothing, NULL, NULL);
  aside = kz_set_aside (job->path, &job->error);
  if (aside)
    g_ptr_array_add (self->news, kz_damage_describe (job->errand.data, aside));
  else if (g_error_matches (job->error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    g_clear_error (&job->error);
}

/* Why a damaged file is still in the way of job number `index`, or NULL. */
static const GError *
find_obstacle (GPtrArray *batch, guint index)
{
  for (guint i = 0; i < index; i++) {
    const Job *job = batch->pdata[i];

    if (job->kind == SET_STATE_ASIDE && job->path == ((Job *) batch->pdata[index])->path)
      return job->error;
  }
  return NULL;
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  KzStore *self = source;

  for (guint i = 0; i < self->batch->len; i++) {
    Job *job = self->batch->pdata[i];
    const GError *obstacle = find_obstacle (self->batch, i);

    g_clear_error (&job->error);
    if (obstacle)
      job->error = g_error_copy (obstacle);
    else if (job->kind == SAVE_STATE)
      kz_state_file_write (job->path, job->errand.data, &job->error);
    else if (job->kind == SET_STATE_ASIDE)
      set_state_aside (self, job);
    else
      kz_library_run (self->library, job->kind == WRITE, job->errand.run, job->errand.data,
                      &job->error);
  }
  for (char *text; (text = kz_library_take_news (self->library));)
    g_ptr_array_add (self->news, text);
  g_task_return_boolean (task, TRUE);
}

static gboolean
has_key (gconstpointer job, gconstpointer key)
{
  return g_strcmp0 (((const Job *) job)->key, key) == 0;
}

static gboolean
on_retry_due (gpointer data)
{
  KZ_STORE (data)->retry_source = 0;
  kz_store_retry (data);
  return G_SOURCE_REMOVE;
}

/* Takes `job`. A failed write goes back to wait, behind the `n_kept` before it. */
static void
end_job (KzStore *self, Job *job, guint *n_kept)
{
  gboolean too_new = g_error_matches (job->error, KZ_ERROR, KZ_ERROR_TOO_NEW);

  if (too_new && !self->told_of_version) {
    self->told_of_version = TRUE;
    g_ptr_array_add (self->news, g_strdup (job->error->message));
  }
  if (!job->error || job->kind == READ || too_new) {
    if (job->errand.owner)
      job->errand.done (job->errand.owner, job->errand.data, job->error);
    job_free (job);
    return;
  }
  if (!self->failure)
    self->failure = g_strdup (job->error->message);
  if (job->key && g_ptr_array_find_with_equal_func (self->waiting, job->key, has_key, NULL))
    job_free (job);
  else
    g_ptr_array_insert (self->waiting, (*n_kept)++, job);
}

static void start_batch (KzStore *self);

static void
on_batch_done (GObject *source, GAsyncResult *result, gpointer data)
{
  KzStore *self = KZ_STORE (source);
  guint n_kept = 0;

  g_clear_pointer (&self->failure, g_free);
  while (self->batch->len > 0)
    end_job (self, g_ptr_array_steal_index (self->batch, 0), &n_kept);
  for (guint i = 0; i < self->news->len; i++)
    g_signal_emit (self, trouble_signal, 0, self->news->pdata[i]);
  g_ptr_array_set_size (self->news, 0);
  g_clear_pointer (&self->batch, g_ptr_array_unref);
  if (self->has_new_jobs)
    start_batch (self);
  else if (self->waiting->len > 0)
    self->retry_source = g_timeout_add_seconds (RETRY_SECONDS, on_retry_due, self);
  kz_notify_properties (self);
}

/* One batch at a time, so that an older text never lands on a newer one. */
static void
start_batch (KzStore *self)
{
  g_autoptr (GTask) task = NULL;

  self->has_new_jobs = self->waiting->len > 0;
  if (self->batch || !self->has_new_jobs)
    return;
  g_clear_handle_id (&self->retry_source, g_source_remove);
  self->has_new_jobs = FALSE;
  self->batch = self->waiting;
  self->waiting = g_ptr_array_new_with_free_func (job_free);
  task = g_task_new (self, NULL, on_batch_done, NULL);
  g_task_run_in_thread (task, work);
}

static void
add_job (KzStore *self, Job job)
{
  Job *added = g_memdup2 (&job, sizeof job);
  guint index;

  if (job.key && g_ptr_array_find_with_equal_func (self->waiting, job.key, has_key, &index))
    g_ptr_array_remove_index (self->waiting, index);
  added->errand.owner = NULL;
  g_set_weak_pointer (&added->errand.owner, job.errand.owner);
  g_ptr_array_add (self->waiting, added);
  start_batch (self);
}

static void
damage_free (gpointer damage)
{
  kz_damage_clear (damage);
  g_free (damage);
}

/* Hands a game's `.state` file to `reader`, if there is one. Returns whether it is damaged: it is
 * then set aside, and what was taken of it should be saved. Nothing that failed to load is ever
 * overwritten. */
gboolean
kz_store_load (KzStore *self, const char *game, int newest_version, KzStoreReader reader,
               gpointer data)
{
  KzStateFile *state = g_hash_table_lookup (get_states (self), game);
  g_autoptr (GKeyFile) file =
      state->text ? kz_key_file_salvage (state->text, state->size, newest_version, &state->error)
                  : NULL;
  KzDamage damage = { 0 };

  g_clear_pointer (&state->text, g_free);
  if (file) {
    reader (file, data, &damage);
  } else if (state->error) {
    g_autofree char *shown = g_filename_display_name (state->path);
    g_autofree char *message = g_strdup_printf (
        _ ("%s is left alone, and nothing will be saved in it. %s"), shown, state->error->message);

    g_hash_table_add (self->off_limits, state->path);
    g_signal_emit (self, trouble_signal, 0, message);
  }
  if (damage.n_lost > 0)
    add_job (self,
             (Job){ SET_STATE_ASIDE,
                    NULL,
                    state->path,
                    { .data = g_memdup2 (&damage, sizeof damage), .free_data = damage_free } });
  return damage.n_lost > 0;
}

void
kz_store_save (KzStore *self, const char *game, GKeyFile *file)
{
  const KzStateFile *state = g_hash_table_lookup (get_states (self), game);

  if (!g_hash_table_contains (self->off_limits, state->path))
    add_job (self, (Job){ SAVE_STATE,
                          g_strdup (state->path),
                          state->path,
                          { .data = g_key_file_to_data (file, NULL, NULL), .free_data = g_free } });
}

/* It sees what every earlier write has done. */
void
kz_store_read (KzStore *self, KzStoreJob errand)
{
  add_job (self, (Job){ READ, .errand = errand });
}

/* If `key` is not NULL, this takes the place of a write with the same key that is not done yet. A
 * write is given up only if the library is from a newer version. */
void
kz_store_write (KzStore *self, const char *key, KzStoreJob errand)
{
  add_job (self, (Job){ WRITE, g_strdup (key), .errand = errand });
}

void
kz_store_retry (KzStore *self)
{
  start_batch (self);
}

gboolean
kz_store_is_busy (KzStore *self)
{
  return self->batch != NULL;
}

/* NULL while all is well. */
const char *
kz_store_get_failure (KzStore *self)
{
  return self->failure;
}

/* Runs the main loop until everything has been tried once more. */
void
kz_store_flush (KzStore *self)
{
  start_batch (self);
  while (self->batch)
    g_main_context_iteration (NULL, TRUE);
}
