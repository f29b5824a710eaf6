#include "kz-file-queue.h"

#include "kz-error.h"

#include "kz-folder.h"
#include "kz-notify.h"
#include "kz-saved-game.h"
#include "kz-signal.h"
#include "kz-worker.h"

#define RETRY_SECONDS 3

typedef struct {
  char *path;
  char *text;      /* NULL to set the file aside */
  char *game;      /* the saved game that would be lost with it, or NULL */
  KzDamage damage; /* for which it is set aside */
  char *aside;
  GError *error;
} Job;

struct _KzFileQueue {
  GObject parent_instance;

  GPtrArray *waiting; /* jobs that failed, then new ones */
  gboolean has_new_jobs;
  GCancellable *writing;
  gboolean busy;
  guint retry_source;
  char *failure;
};

G_DEFINE_FINAL_TYPE (KzFileQueue, kz_file_queue, G_TYPE_OBJECT)

enum {
  PROP_BUSY = 1,
  PROP_FAILURE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint set_aside_signal;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_free (job->path);
  g_free (job->text);
  g_free (job->game);
  g_free (job->aside);
  kz_damage_clear (&job->damage);
  g_clear_error (&job->error);
  g_free (job);
}

/* Why a damaged file is still in the way of job number `index`, or NULL. */
static const GError *
find_obstacle (GPtrArray *batch, guint index)
{
  for (guint i = 0; i < index; i++) {
    const Job *job = batch->pdata[i];

    if (!job->text && g_str_equal (job->path, ((Job *) batch->pdata[index])->path))
      return job->error;
  }
  return NULL;
}

static void
write_batch (gpointer data, GCancellable *cancellable, GError **unused)
{
  GPtrArray *batch = data;

  for (guint i = 0; i < batch->len; i++) {
    Job *job = batch->pdata[i];
    const GError *obstacle = find_obstacle (batch, i);

    g_clear_error (&job->error);
    if (obstacle)
      job->error = g_error_copy (obstacle);
    else if (job->text)
      kz_folder_write (job->path, job->text, &job->error);
    else if (g_file_test (job->path, G_FILE_TEST_EXISTS))
      job->aside = kz_set_aside (job->path, &job->error);
  }
}

static gboolean
writes_to (gconstpointer job, gconstpointer path)
{
  return ((const Job *) job)->text && g_str_equal (((const Job *) job)->path, path);
}

static gboolean
on_retry_due (gpointer data)
{
  KZ_FILE_QUEUE (data)->retry_source = 0;
  kz_file_queue_retry (data);
  return G_SOURCE_REMOVE;
}

static void
on_written (gpointer owner, gpointer batch, const GError *unused)
{
  KzFileQueue *self = owner;
  char *failure = NULL;

  for (guint i = ((GPtrArray *) batch)->len; i-- > 0;) {
    Job *job = ((GPtrArray *) batch)->pdata[i];

    if (job->aside) {
      g_autofree char *message = kz_damage_describe (&job->damage, job->aside);

      g_signal_emit (self, set_aside_signal, 0, message);
    }
    if (job->error && !failure)
      failure = kz_explain_failed_write (
          job->path, g_error_matches (job->error, G_FILE_ERROR, G_FILE_ERROR_NOSPC));
    if (job->error && !(job->text && g_ptr_array_find_with_equal_func (self->waiting, job->path,
                                                                       writes_to, NULL)))
      g_ptr_array_insert (self->waiting, 0, g_ptr_array_steal_index (batch, i));
  }
  if (self->has_new_jobs)
    kz_file_queue_retry (self);
  else if (self->waiting->len > 0)
    self->retry_source = g_timeout_add_seconds (RETRY_SECONDS, on_retry_due, self);
  kz_take_string (self, properties[PROP_FAILURE], &self->failure, failure);
  kz_set_int (self, properties[PROP_BUSY], &self->busy, self->writing != NULL);
}

/* Tries what waits now. One batch runs at a time, so that an older text never lands on a newer. */
void
kz_file_queue_retry (KzFileQueue *self)
{
  self->has_new_jobs = self->waiting->len > 0;
  if (self->writing || !self->has_new_jobs)
    return;
  g_clear_handle_id (&self->retry_source, g_source_remove);
  self->has_new_jobs = FALSE;
  kz_work_start (&self->writing, (KzWork){ write_batch, self->waiting,
                                           (GDestroyNotify) g_ptr_array_unref, on_written, self });
  self->waiting = g_ptr_array_new_with_free_func (job_free);
  kz_set_int (self, properties[PROP_BUSY], &self->busy, TRUE);
}

static void
add_job (KzFileQueue *self, Job job)
{
  guint index;

  if (g_ptr_array_find_with_equal_func (self->waiting, job.path, writes_to, &index))
    g_ptr_array_remove_index (self->waiting, index);
  g_ptr_array_add (self->waiting, g_memdup2 (&job, sizeof job));
  kz_file_queue_retry (self);
}

/* Takes `text`. `game` is the text of a saved game that it holds, or NULL. */
void
kz_file_queue_write (KzFileQueue *self, const char *path, char *text, const char *game)
{
  add_job (self, (Job){ g_strdup (path), text, g_strdup (game) });
}

/* Takes `damage`. Nothing is written to the path until this is done. */
void
kz_file_queue_set_aside (KzFileQueue *self, const char *path, KzDamage damage)
{
  add_job (self, (Job){ g_strdup (path), .damage = damage });
}

gboolean
kz_file_queue_is_busy (KzFileQueue *self)
{
  return self->busy;
}

const char *
kz_file_queue_get_failure (KzFileQueue *self)
{
  return self->failure;
}

/* Of KzSavedGame, while it is not busy. */
GPtrArray *
kz_file_queue_list_unsaved (KzFileQueue *self)
{
  GPtrArray *games = g_ptr_array_new_with_free_func ((GDestroyNotify) kz_saved_game_free);

  for (guint i = 0; i < self->waiting->len; i++) {
    const Job *job = self->waiting->pdata[i];

    if (job->game)
      g_ptr_array_add (games, kz_saved_game_from_text (job->game, NULL));
  }
  return games;
}

static void
kz_file_queue_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_BUSY)
    g_value_set_boolean (value, KZ_FILE_QUEUE (object)->busy);
  else
    g_value_set_string (value, KZ_FILE_QUEUE (object)->failure);
}

static void
kz_file_queue_finalize (GObject *object)
{
  KzFileQueue *self = KZ_FILE_QUEUE (object);

  kz_cancel (&self->writing);
  g_clear_handle_id (&self->retry_source, g_source_remove);
  g_ptr_array_unref (self->waiting);
  g_free (self->failure);
  G_OBJECT_CLASS (kz_file_queue_parent_class)->finalize (object);
}

static void
kz_file_queue_class_init (KzFileQueueClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = kz_file_queue_get_property;
  object_class->finalize = kz_file_queue_finalize;
  properties[PROP_BUSY] = KZ_BOOLEAN_PROPERTY ("busy");
  properties[PROP_FAILURE] = KZ_STRING_PROPERTY ("failure");
  g_object_class_install_properties (object_class, N_PROPS, properties);
  set_aside_signal = KZ_SIGNAL_NEW (klass, "set-aside", 1, G_TYPE_STRING);
}

static void
kz_file_queue_init (KzFileQueue *self)
{
  self->waiting = g_ptr_array_new_with_free_func (job_free);
}
