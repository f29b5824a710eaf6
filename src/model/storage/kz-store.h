#pragma once

#include <gio/gio.h>

#include "kz-library.h"
#include "kz-salvage.h"

/* Does all reading and writing of the player's data, in order and off the main thread. A write that
 * fails is tried again until it succeeds.
 *
 * Properties: failure, why something is not saved, or ""; busy.
 * Emits trouble (const char *message) with what the player must be told once. */
#define KZ_TYPE_STORE (kz_store_get_type ())
G_DECLARE_FINAL_TYPE (KzStore, kz_store, KZ, STORE, GObject)

/* Takes the whole records of `file`, and notes the others in `damage`. */
typedef void (*KzStoreReader) (GKeyFile *file, gpointer data, KzDamage *damage);

/* Work on the library. `run` is called in a worker thread, with `data`. */
typedef struct {
  KzLibraryFunc run;
  gpointer data;
  GDestroyNotify free_data; /* may be NULL */
  /* May be NULL. It is called on the main thread, unless the object `owner` is gone. `error` is
   * NULL unless the work is given up. */
  void (*done) (gpointer owner, gpointer data, const GError *error);
  gpointer owner;
} KzStoreJob;

KzStore *kz_store_new (const char *folder);
gboolean kz_store_load (KzStore *self, const char *game, int newest_version, KzStoreReader reader,
                        gpointer data);
void kz_store_save (KzStore *self, const char *game, GKeyFile *file);
void kz_store_read (KzStore *self, KzStoreJob errand);
void kz_store_write (KzStore *self, const char *key, KzStoreJob errand);
void kz_store_retry (KzStore *self);
gboolean kz_store_is_busy (KzStore *self);
const char *kz_store_get_failure (KzStore *self);
void kz_store_flush (KzStore *self);
