/* Reads streams and games without blocking, and without taking in more than a limit. */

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

static void
return_games (GTask *task, GBytes *bytes, GFile *file)
{
  GError *error = NULL;
  GPtrArray *entries = kz_read_games_of_file (bytes, file, NULL, &error);

  if (entries)
    g_task_return_pointer (task, entries, (GDestroyNotify) g_ptr_array_unref);
  else
    g_task_return_error (task, error);
}

static void
load_bytes (GTask *task, gpointer source, gpointer bytes, GCancellable *cancellable)
{
  return_games (task, bytes, NULL);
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

static void
load_file (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, &error);
  g_autofree char *buffer = g_malloc (KZ_RECORD_MAX_BYTES + 1);
  g_autoptr (GBytes) bytes = NULL;
  gsize size;

  if (!stream || !g_input_stream_read_all (G_INPUT_STREAM (stream), buffer, KZ_RECORD_MAX_BYTES + 1,
                                           &size, cancellable, &error)) {
    explain_sandbox (&error);
    g_task_return_error (task, error);
    return;
  }
  bytes = g_bytes_new_take (g_steal_pointer (&buffer), size);
  return_games (task, bytes, file);
}

void
kz_load_file_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                    gpointer data)
{
  g_autoptr (GTask) task = g_task_new (file, cancellable, callback, data);

  g_task_run_in_thread (task, load_file);
}

void
kz_load_bytes_async (GBytes *bytes, GCancellable *cancellable, GAsyncReadyCallback callback,
                     gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_task_data (task, g_bytes_ref (bytes), (GDestroyNotify) g_bytes_unref);
  g_task_run_in_thread (task, load_bytes);
}

/* The result of kz_read_games (). */
GPtrArray *
kz_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
