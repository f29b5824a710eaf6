/* A change goes to the library as a file of its own, which stays until the library has it. So play
 * never waits for the database, and what the database could not take comes in at the next start. */

#pragma once

#include "kz-merge.h"

char *kz_pending_path (const char *folder, const char *key);
GHashTable *kz_pending_merge (KzMerge *merge, const char *folder, GPtrArray *news);
void kz_pending_remove (GHashTable *merged);
