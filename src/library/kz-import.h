/* Brings key files into the library, and leaves them as they are. What the player must be told is
 * added to `news`. */

#pragma once

#include "kz-database.h"
#include "kz-salvage.h"
#include "kz-saved-game.h"

void kz_import_statistics (KzDatabase *db, const char *folder, GPtrArray *news);
void kz_import_states (KzDatabase *db, const char *folder, gboolean first_time, GPtrArray *news);
GPtrArray *kz_state_read_games (GKeyFile *file, const char *game, KzDamage *damage);
