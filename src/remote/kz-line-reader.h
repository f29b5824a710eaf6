#pragma once

#include <gio/gio.h>

#define KZ_MAX_LINE_BYTES (1024 * 1024)

/* `line` is NULL at the end of the stream. One that is too long comes cut, with a `length` above
 * the limit. Never called once the reading is cancelled: `data` may be gone by then. */
typedef void (*KzLineFunc) (const char *line, gsize length, gpointer data);

void kz_read_lines (GInputStream *stream, GCancellable *cancellable, KzLineFunc func,
                    gpointer data);
