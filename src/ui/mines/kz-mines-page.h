#pragma once

#include "common/kz-page.h"

#define KZ_TYPE_MINES_PAGE (kz_mines_page_get_type ())
G_DECLARE_FINAL_TYPE (KzMinesPage, kz_mines_page, KZ, MINES_PAGE, KzPage)

KzPage *kz_mines_page_new (const char *game, KzSessions *sessions);
