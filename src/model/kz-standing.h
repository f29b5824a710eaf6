#pragma once

#include "kz-results.h"
#include "kz-store.h"

/* How the player stands against one opponent, or on one board, after a game.
 *
 * Emits changed () when the library has answered. */
#define KZ_TYPE_STANDING (kz_standing_get_type ())
G_DECLARE_FINAL_TYPE (KzStanding, kz_standing, KZ, STANDING, GObject)

typedef struct {
  KzTally today, all;
  int place;        /* of the game among the best times, from 1; else 0 */
  int rank;         /* the player's, or 0 if it is not known */
  int earlier_rank; /* before the game */
} KzFigures;

KzStanding *kz_standing_new (KzStore *store);
void kz_standing_count (KzStanding *self, KzResult result, const KzSavedGame *game);
void kz_standing_look_up (KzStanding *self, KzResult result);
const KzFigures *kz_standing_get_figures (KzStanding *self);
