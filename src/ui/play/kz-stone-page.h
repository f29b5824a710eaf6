#pragma once

#include "board/kz-board-controller.h"

/* The page of Kazuhasami or of Reversi. */
#define KZ_TYPE_STONE_PAGE (kz_stone_page_get_type ())
G_DECLARE_FINAL_TYPE (KzStonePage, kz_stone_page, KZ, STONE_PAGE, KzPage)

KzPage *kz_stone_page_new (const char *game, KzSessions *sessions);
KzSession *kz_stone_page_get_session (KzStonePage *self);
KzBoardController *kz_stone_page_get_controller (KzStonePage *self);
