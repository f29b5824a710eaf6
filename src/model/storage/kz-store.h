#pragma once

#include <gio/gio.h>

#include "kz-file-queue.h"
#include "kz-library.h"
#include "kz-row.h"

/* The player's data. A change is written to a small file at once, and the library takes it from
 * there on a worker of its own, so that play never waits for the database.
 *
 * Emits trouble (const char *message) with what the player must be told once. */
#define KZ_TYPE_STORE (kz_store_get_type ())
G_DECLARE_FINAL_TYPE (KzStore, kz_store, KZ, STORE, GObject)

/* Takes the whole records of `file`, and notes the others in `damage`. */
typedef void (*KzStoreReader) (GKeyFile *file, gpointer data, KzDamage *damage);

/* Work on the library, which sees every change that was put before. `run` is called on a worker
 * thread, with `data`. */
typedef struct {
  KzLibraryFunc run;
  gpointer data;
  GDestroyNotify free_data; /* may be NULL */
  /* Called on the main thread, unless the object `owner` is gone or NULL. */
  void (*done) (gpointer owner, gpointer data, const GError *error);
  gpointer owner;
} KzStoreJob;

KzStore *kz_store_new (const char *folder);
KzFileQueue *kz_store_get_files (KzStore *self);
gboolean kz_store_load (KzStore *self, const char *game, int newest_version, KzStoreReader reader,
                        gpointer data);
void kz_store_save (KzStore *self, const char *game, GKeyFile *file);
void kz_store_put (KzStore *self, const char *key, KzRow *row);
void kz_store_read (KzStore *self, KzStoreJob job);
void kz_store_write (KzStore *self, KzStoreJob job);
void kz_store_flush (KzStore *self);
void kz_store_close (KzStore *self);
