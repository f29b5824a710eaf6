#pragma once

#include "common/kz-game-info.h"

const KzGameInfo *kz_games_find (const char *id);
