/* Brings the games and results of key files into the library, and leaves the files as they are.
 * What the player must be told is added to `news`. */

#pragma once

#include "kz-merge.h"
#include "kz-salvage.h"
#include "kz-saved-game.h"

void kz_merge_statistics (KzMerge *merge, const char *folder, gboolean with_results,
                          GPtrArray *news);
void kz_merge_states (KzMerge *merge, const char *folder, GPtrArray *news);
GPtrArray *kz_state_read_games (GKeyFile *file, const char *game, KzDamage *damage);
KzRow *kz_state_game_to_row (const KzSavedGame *game, gint64 time);
