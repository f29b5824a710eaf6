#pragma once

#include <glib-object.h>

#include "kz-salvage.h"

/* Writes small files, in order and off the main thread. A write that fails is tried again until it
 * succeeds, or a later text for the same file takes its place.
 *
 * Properties: busy; failure, why something is not written, or NULL.
 * Emits set-aside (const char *message). */
#define KZ_TYPE_FILE_QUEUE (kz_file_queue_get_type ())
G_DECLARE_FINAL_TYPE (KzFileQueue, kz_file_queue, KZ, FILE_QUEUE, GObject)

void kz_file_queue_write (KzFileQueue *self, const char *path, char *text, const char *game);
void kz_file_queue_set_aside (KzFileQueue *self, const char *path, KzDamage damage);
void kz_file_queue_retry (KzFileQueue *self);
gboolean kz_file_queue_is_busy (KzFileQueue *self);
const char *kz_file_queue_get_failure (KzFileQueue *self);
GPtrArray *kz_file_queue_list_unsaved (KzFileQueue *self);
