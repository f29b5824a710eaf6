#pragma once

#include "kz-ending.h"
#include "kz-grid-view.h"

/* Holds a board and, when the game is over, its ending: beside the board where there is room, and
 * else below it. */
#define KZ_TYPE_SIDE_GAME_LAYOUT (kz_side_game_layout_get_type ())
G_DECLARE_FINAL_TYPE (KzSideGameLayout, kz_side_game_layout, KZ, SIDE_GAME_LAYOUT, GtkWidget)

void kz_side_game_layout_set_grid (KzSideGameLayout *self, KzGridView *grid);
KzEnding *kz_side_game_layout_set_over (KzSideGameLayout *self, gboolean over);
