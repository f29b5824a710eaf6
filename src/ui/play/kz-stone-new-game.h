/* The ways to begin a stone game, and the ending that leads to the next. */

#pragma once

#include "common/kz-ending.h"
#include "common/kz-page.h"
#include "kz-starter.h"

void kz_stone_new_game_add (KzPage *page, KzMatch *match, KzStarter *starter, GSettings *settings);
gboolean kz_stone_ending_tell (KzPage *page, KzEnding *ending);
