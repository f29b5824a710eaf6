#pragma once

#include "common/kz-page.h"

/* The page of the lessons or of the puzzles. It has a game of its own. */
#define KZ_TYPE_LEARN_PAGE (kz_learn_page_get_type ())
G_DECLARE_FINAL_TYPE (KzLearnPage, kz_learn_page, KZ, LEARN_PAGE, KzPage)

/* `id` is "lessons" or "puzzles". */
KzPage *kz_learn_page_new (const char *id, KzSessions *sessions);
