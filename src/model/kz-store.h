#pragma once

#include <gio/gio.h>

/* A folder of key files that are written atomically, off the main thread.
 *
 * Emits trouble (const char *message) with what the player must be told. */
#define KZ_TYPE_STORE (kz_store_get_type ())
G_DECLARE_FINAL_TYPE (KzStore, kz_store, KZ, STORE, GObject)

/* Takes what it needs from `file`. If it returns FALSE, it must have changed nothing. */
typedef gboolean (*KzStoreReader) (GKeyFile *file, gpointer data, GError **error);

KzStore *kz_store_new (const char *folder);
gboolean kz_store_load (KzStore *self, const char *name, int newest_version, KzStoreReader reader,
                        gpointer data);
void kz_store_save (KzStore *self, const char *name, GKeyFile *file);
void kz_store_flush (KzStore *self);
