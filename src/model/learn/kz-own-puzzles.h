/* Puzzles from the blunders in the player's games. Each is a note, and has no rating. */

#pragma once

#include "kz-attempts.h"
#include "kz-study.h"

/* One that was missed comes back after so long. */
#define KZ_RETURN_SECONDS ((gint64) 3 * 24 * 60 * 60)

gboolean kz_own_puzzle_pose (const KzStudy *study, int index, const KzMeans *means,
                             KzPuzzle *puzzle);
gboolean kz_own_puzzles_find_due (GHashTable *notes, const GArray *attempts, const GArray *shown,
                                  gint64 now, KzPuzzle *puzzle);
