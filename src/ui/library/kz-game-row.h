#pragma once

#include <adwaita.h>

#include "kz-game-list.h"

/* A game of the library, with a picture of its last position. Emits export () and delete (). */
#define KZ_TYPE_GAME_ROW (kz_game_row_get_type ())
G_DECLARE_FINAL_TYPE (KzGameRow, kz_game_row, KZ, GAME_ROW, AdwActionRow)

GtkWidget *kz_game_row_new (KzGameItem *item);
KzGameItem *kz_game_row_get_item (KzGameRow *self);
