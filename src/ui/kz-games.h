#pragma once

#include "common/kz-game-info.h"

const KzGameInfo *kz_games_find (const char *id);

/* These have a page like a game's, but no file, no results and no place in the settings. */
extern const KzGameInfo kz_lessons_info, kz_puzzles_info;
