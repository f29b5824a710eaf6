/* The database of games and results. It blocks, and serves one thread at a time. */

#pragma once

#include "kz-database.h"

typedef struct KzLibrary KzLibrary;

/* May run a second time, if the first found the database corrupt. */
typedef void (*KzLibraryFunc) (KzDatabase *db, gpointer data);

char *kz_data_folder (void);
KzLibrary *kz_library_new (const char *folder, gboolean tells_of_states);
void kz_library_free (KzLibrary *self);
gboolean kz_library_run (KzLibrary *self, gboolean writes, KzLibraryFunc func, gpointer data,
                         GError **error);
char *kz_library_take_news (KzLibrary *self);

char *kz_library_get_note (KzDatabase *db, const char *key);
void kz_library_set_note (KzDatabase *db, const char *key, const char *text);
GHashTable *kz_library_list_notes (KzDatabase *db, const char *prefix);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KzLibrary, kz_library_free)
