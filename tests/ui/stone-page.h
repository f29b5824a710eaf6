/* The parts of a stone page. */

#pragma once

#include "board/kz-board.h"
#include "play/kz-stone-page.h"

static inline KzBoard *
board_of (KzStonePage *page)
{
  return kz_board_controller_get_board (kz_stone_page_get_controller (page));
}

static inline KzMatch *
match_of (KzStonePage *page)
{
  return kz_session_get_match (kz_stone_page_get_session (page));
}

static inline KzGame *
game_of (KzStonePage *page)
{
  return kz_match_get_game (match_of (page));
}
