/* Keeps a verified copy of the library, and makes the library whole from all that is left. Its lock
 * must be held. What the player must be told is added to `news`. */

#pragma once

#include "kz-database.h"

#define KZ_LIBRARY_FILE "library.db"

gboolean kz_repair_library (const char *folder, int patience_ms, GPtrArray *news, GError **error);
gboolean kz_copy_is_stale (const char *folder);
void kz_renew_copy (KzDatabase *db, const char *folder);
gboolean kz_has_same_time (const char *path, const char *other);
void kz_give_same_time (const char *path, const char *other);
