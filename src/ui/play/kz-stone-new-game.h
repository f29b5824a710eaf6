#pragma once

#include "common/kz-page.h"

void kz_stone_new_game_add (KzPage *page, KzMatch *match, KzStarter *starter, GSettings *settings);
