#include "kz-store.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "kz-error.h"
#include "kz-key-file.h"
#include "kz-signal.h"

struct _KzStore {
  GObject parent_instance;

  char *folder;
  GHashTable *pending;    /* path to the newest text that is not yet being written */
  GHashTable *off_limits; /* paths of files that hold something that we could not read */
  gboolean writing;
  gboolean told_of_failure;
};

G_DEFINE_FINAL_TYPE (KzStore, kz_store, G_TYPE_OBJECT)

static guint trouble_signal;

static void
kz_store_finalize (GObject *object)
{
  KzStore *self = KZ_STORE (object);

  g_free (self->folder);
  g_hash_table_unref (self->pending);
  g_hash_table_unref (self->off_limits);
  G_OBJECT_CLASS (kz_store_parent_class)->finalize (object);
}

static void
kz_store_class_init (KzStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kz_store_finalize;
  trouble_signal = KZ_SIGNAL_NEW (klass, "trouble", 1, G_TYPE_STRING);
}

static GHashTable *
new_table (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

static void
kz_store_init (KzStore *self)
{
  self->pending = new_table ();
  self->off_limits = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

KzStore *
kz_store_new (const char *folder)
{
  KzStore *self = g_object_new (KZ_TYPE_STORE, NULL);

  self->folder = g_strdup (folder);
  return self;
}

/* Takes `message`. */
static void
report (KzStore *self, char *message)
{
  g_signal_emit (self, trouble_signal, 0, message);
  g_free (message);
}

static gboolean
read_file (const char *path, int newest_version, KzStoreReader reader, gpointer data,
           GError **error)
{
  g_autofree char *text = NULL;
  g_autoptr (GKeyFile) file = NULL;
  gsize size;

  if (!g_file_get_contents (path, &text, &size, error))
    return FALSE;
  if (!g_utf8_validate_len (text, size, NULL))
    return kz_fail (error, _ ("This is not text"));
  file = kz_key_file_parse (text, newest_version, error);
  return file && reader (file, data, error);
}

/* Returns the file's new path, or NULL if it cannot be moved. */
static char *
set_aside (const char *path)
{
  for (int number = 1;; number++) {
    g_autofree char *aside = g_strdup_printf ("%s.damaged-%d", path, number);

    if (!g_file_test (aside, G_FILE_TEST_EXISTS))
      return g_rename (path, aside) == 0 ? g_steal_pointer (&aside) : NULL;
  }
}

/* Returns whether the file is there and `reader` took it. Nothing that failed to load is ever
 * overwritten. */
gboolean
kz_store_load (KzStore *self, const char *name, int newest_version, KzStoreReader reader,
               gpointer data)
{
  g_autofree char *path = g_build_filename (self->folder, name, NULL);
  g_autofree char *aside = NULL;
  g_autofree char *shown = NULL;
  g_autoptr (GError) error = NULL;

  if (read_file (path, newest_version, reader, data, &error))
    return TRUE;
  if (g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT) ||
      g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOTDIR))
    return FALSE;

  if (g_error_matches (error, KZ_ERROR, KZ_ERROR_INVALID))
    aside = set_aside (path);
  shown = g_filename_display_name (aside ? aside : path);
  if (aside) {
    report (self, g_strdup_printf (_ ("Saved data could not be read, and was set aside as %s. %s"),
                                   shown, error->message));
  } else {
    report (self, g_strdup_printf (_ ("%s is left alone, and nothing will be saved in it. %s"),
                                   shown, error->message));
    g_hash_table_add (self->off_limits, g_steal_pointer (&path));
  }
  return FALSE;
}

static void
write_files (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  GHashTableIter iter;
  gpointer path, text;

  /* If this fails, so does the writing, which names the cause. */
  g_mkdir_with_parents (KZ_STORE (source)->folder, 0700);
  g_hash_table_iter_init (&iter, data);
  while (g_hash_table_iter_next (&iter, &path, &text))
    g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600,
                              error ? NULL : &error);
  if (error)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void write_pending (KzStore *self);

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  KzStore *self = KZ_STORE (source);
  g_autoptr (GError) error = NULL;

  self->writing = FALSE;
  write_pending (self);
  if (!g_task_propagate_boolean (G_TASK (result), &error) && !self->told_of_failure) {
    self->told_of_failure = TRUE;
    report (self,
            g_strdup_printf (_ ("Games cannot be saved, but you can play on. %s"), error->message));
  }
}

/* One batch at a time, so that an older text never lands on a newer one. */
static void
write_pending (KzStore *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->writing || g_hash_table_size (self->pending) == 0)
    return;
  task = g_task_new (self, NULL, on_written, NULL);
  g_task_set_task_data (task, self->pending, (GDestroyNotify) g_hash_table_unref);
  self->pending = new_table ();
  self->writing = TRUE;
  g_task_run_in_thread (task, write_files);
}

void
kz_store_save (KzStore *self, const char *name, GKeyFile *file)
{
  g_autofree char *path = g_build_filename (self->folder, name, NULL);

  if (g_hash_table_contains (self->off_limits, path))
    return;
  g_hash_table_insert (self->pending, g_steal_pointer (&path),
                       g_key_file_to_data (file, NULL, NULL));
  write_pending (self);
}

/* Runs the main loop until all is written. */
void
kz_store_flush (KzStore *self)
{
  while (self->writing)
    g_main_context_iteration (NULL, TRUE);
}
