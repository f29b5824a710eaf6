#pragma once

#include "kz-player.h"

/* The player for a seat. */
KzPlayerConstructor kz_player_new;
