#pragma once

#include <gio/gio.h>

#include "kz-reader.h"

void kz_read_stream_async (GInputStream *stream, gsize limit, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data);
GBytes *kz_read_stream_finish (GAsyncResult *result, GError **error);

void kz_load_file_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer data);
void kz_load_bytes_async (GBytes *bytes, GCancellable *cancellable, GAsyncReadyCallback callback,
                          gpointer data);
GPtrArray *kz_load_finish (GAsyncResult *result, GError **error);
