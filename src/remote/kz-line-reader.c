/* GDataInputStream would take in a line of any length. */

#include "kz-line-reader.h"

typedef struct {
  GCancellable *cancellable;
  KzLineFunc func;
  gpointer data;
  GString *line;
  gboolean skipping; /* the rest of a line that was too long */
  char block[16384];
} Reader;

static void
hand_over (Reader *reader)
{
  if (!reader->skipping && !g_cancellable_is_cancelled (reader->cancellable))
    reader->func (reader->line->str, reader->line->len, reader->data);
  g_string_truncate (reader->line, 0);
}

static void read_block (GInputStream *stream, Reader *reader);

static void
on_block (GObject *stream, GAsyncResult *result, gpointer data)
{
  Reader *reader = data;
  gssize size = g_input_stream_read_finish (G_INPUT_STREAM (stream), result, NULL);

  for (gssize i = 0; i < size; i++) {
    gboolean ends = reader->block[i] == '\n';

    if (!ends)
      g_string_append_c (reader->line, reader->block[i]);
    if (ends || reader->line->len > KZ_MAX_LINE_BYTES) {
      hand_over (reader);
      reader->skipping = !ends;
    }
  }
  if (size > 0) {
    read_block (G_INPUT_STREAM (stream), reader);
    return;
  }
  if (reader->line->len > 0)
    hand_over (reader);
  if (!g_cancellable_is_cancelled (reader->cancellable))
    reader->func (NULL, 0, reader->data);
  g_clear_object (&reader->cancellable);
  g_string_free (reader->line, TRUE);
  g_free (reader);
}

static void
read_block (GInputStream *stream, Reader *reader)
{
  g_input_stream_read_async (stream, reader->block, sizeof reader->block, G_PRIORITY_DEFAULT,
                             reader->cancellable, on_block, reader);
}

void
kz_read_lines (GInputStream *stream, GCancellable *cancellable, KzLineFunc func, gpointer data)
{
  Reader *reader = g_new (Reader, 1);

  *reader = (Reader){ g_object_ref (cancellable), func, data, g_string_new (NULL) };
  read_block (stream, reader);
}
