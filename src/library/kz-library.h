/* The database of games and results, which repairs itself. It blocks, and serves one thread at a
 * time. */

#pragma once

#include "kz-database.h"

typedef struct KzLibrary KzLibrary;

/* May run a second time, if the first met damage. */
typedef void (*KzLibraryFunc) (KzDatabase *db, gpointer data);

typedef enum {
  KZ_LIBRARY_READ,
  KZ_LIBRARY_WRITE, /* and the copy is renewed, so that no repair can undo it */
} KzLibraryAccess;

/* Who uses it. */
typedef enum {
  /* It checks all of the library first, waits long for a lock, and tells of damaged `.state` files.
   */
  KZ_LIBRARY_FOR_COMMAND,
  /* It checks all only if another program has touched the file, or damage shows. */
  KZ_LIBRARY_FOR_WINDOW,
} KzLibraryUse;

KzLibrary *kz_library_new (const char *folder, KzLibraryUse use);
void kz_library_free (KzLibrary *self);
gboolean kz_library_run (KzLibrary *self, KzLibraryAccess access, KzLibraryFunc func, gpointer data,
                         GError **error);
gboolean kz_library_renew_copy (KzLibrary *self, GError **error);
const GError *kz_library_get_delay (KzLibrary *self);
char *kz_library_take_news (KzLibrary *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KzLibrary, kz_library_free)
