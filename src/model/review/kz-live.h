#pragma once

#include "kz-game.h"
#include "kz-search.h"

/* Values for the position that a game has on show, which deepen while it stays. Property: values.
 */
#define KZ_TYPE_LIVE (kz_live_get_type ())
G_DECLARE_FINAL_TYPE (KzLive, kz_live, KZ, LIVE, GObject)

KzLive *kz_live_new (KzGame *game);
void kz_live_set_held (KzLive *self, gboolean held);
void kz_live_set_cell (KzLive *self, int cell);
const KzReport *kz_live_get_cells (KzLive *self);
const KzReport *kz_live_get_stones (KzLive *self);
