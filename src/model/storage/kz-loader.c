

#include "kz-loader.h"

#include <glib/gi18n-lib.h>

#define BLOCK_SIZE (64 * 1024)

typedef struct {
  GByteArray *data;
  gsize limit;
} Reading;

static void
reading_free (gpointer data)
{
  g_byte_array_unref (((Reading *) data)->data);
  g_free (data);
}

static void
on_block (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Reading *reading = g_task_get_task_data (task);
  GError *error = NULL;
  g_autoptr (GBytes) block =
      g_input_stream_read_bytes_finish (G_INPUT_STREAM (source), result, &error);

  if (!block) {
    g_task_return_error (task, error);
    return;
  }
  g_byte_array_append (reading->data, g_bytes_get_data (block, NULL), g_bytes_get_size (block));
  if (g_bytes_get_size (block) == 0 || reading->data->len > reading->limit)
    g_task_return_pointer (task, g_bytes_new (reading->data->data, reading->data->len),
                           (GDestroyNotify) g_bytes_unref);
  else
    g_input_stream_read_bytes_async (G_INPUT_STREAM (source), BLOCK_SIZE, G_PRIORITY_DEFAULT,
                                     g_task_get_cancellable (task), on_block, g_object_ref (task));
}

/* Reads to the end, or until there is more than `limit`. */
void
kz_read_stream_async (GInputStream *stream, gsize limit, GCancellable *cancellable,
                      GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = g_task_new (stream, cancellable, callback, data);
  Reading *reading = g_new (Reading, 1);

  *reading = (Reading){ g_byte_array_new (), limit };
  g_task_set_task_data (task, reading, reading_free);
  g_input_stream_read_bytes_async (stream, BLOCK_SIZE, G_PRIORITY_DEFAULT, cancellable, on_block,
                                   task);
}

GBytes *
kz_read_stream_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

/* A program may drop a bare path, which leads nowhere inside a Flatpak. */
static void
explain_sandbox (GError **error)
{
  if (!g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) || !g_getenv ("FLATPAK_ID"))
    return;
  g_clear_error (error);
  g_set_error_literal (
      error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
      _ ("Kazuhasami runs in a sandbox, and cannot see this file from there. Choose it with Open instead."));
}

typedef struct {
  GFile *file; /* NULL if the contents are given */
  gsize limit;
  GBytes *contents;
  GPtrArray *entries;
  KzContentsFunc got_contents; /* or else */
  KzEntriesFunc got_entries;
} Loading;

static void
loading_free (gpointer data)
{
  Loading *loading = data;

  g_clear_object (&loading->file);
  g_clear_pointer (&loading->contents, g_bytes_unref);
  g_clear_pointer (&loading->entries, g_ptr_array_unref);
  g_free (loading);
}

static GBytes *
read_file (GFile *file, gsize limit, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  /* Only the pages that are filled take memory. */
  g_autofree char *buffer = g_malloc (limit + 1);
  gsize size;

  if (stream && g_input_stream_read_all (G_INPUT_STREAM (stream), buffer, limit + 1, &size,
                                         cancellable, error))
    return g_bytes_new_take (g_steal_pointer (&buffer), size);
  explain_sandbox (error);
  return NULL;
}

static void
load (gpointer data, GCancellable *cancellable, GError **error)
{
  Loading *loading = data;

  if (loading->file)
    loading->contents = read_file (loading->file, loading->limit, cancellable, error);
  if (loading->contents && loading->got_entries)
    loading->entries = kz_read_games_of_file (loading->contents, loading->file, NULL, error);
}

static void
on_loaded (gpointer owner, gpointer data, const GError *error)
{
  const Loading *loading = data;

  if (loading->got_entries)
    loading->got_entries (owner, loading->entries, error);
  else
    loading->got_contents (owner, loading->contents, error);
}

static void
start (GCancellable **running, Loading loading, gpointer owner)
{
  kz_work_start (running, (KzWork){ load, g_memdup2 (&loading, sizeof loading), loading_free,
                                    on_loaded, owner });
}

void
kz_load_contents (GCancellable **running, GFile *file, gsize limit, KzContentsFunc done,
                  gpointer owner)
{
  start (running, (Loading){ g_object_ref (file), limit, .got_contents = done }, owner);
}

/* From `file` or, if that is NULL, from `text`. The entries are those of kz_read_games (). */
void
kz_load_games (GCancellable **running, GFile *file, GBytes *text, KzEntriesFunc done,
               gpointer owner)
{
  start (running,
         (Loading){ file ? g_object_ref (file) : NULL, KZ_RECORD_MAX_BYTES,
                    file ? NULL : g_bytes_ref (text), .got_entries = done },
         owner);
}
