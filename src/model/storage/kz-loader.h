/* Reads files, streams and games on a worker, and takes in little more than a limit. `running` is
 * as for kz_work_start (). */

#pragma once

#include "kz-reader.h"
#include "kz-worker.h"

/* These get what was read, which they do not own, or else an error. */
typedef void (*KzContentsFunc) (gpointer owner, GBytes *contents, const GError *error);
typedef void (*KzEntriesFunc) (gpointer owner, GPtrArray *entries, const GError *error);

void kz_load_contents (GCancellable **running, GFile *file, gsize limit, KzContentsFunc done,
                       gpointer owner);
void kz_load_games (GCancellable **running, GFile *file, GBytes *text, KzEntriesFunc done,
                    gpointer owner);
void kz_read_stream_async (GInputStream *stream, gsize limit, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data);
GBytes *kz_read_stream_finish (GAsyncResult *result, GError **error);
