#pragma once

#include "common/kz-page.h"
#include "kz-mine-game.h"

KzMineBoard kz_mines_get_chosen_board (GSettings *settings);
void kz_mines_ask_for_new_game (KzPage *page, GSettings *settings);
