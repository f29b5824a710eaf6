#pragma once

#include "kz-player.h"

/* The player for any seat that kz_seat_find () knows. */
KzPlayerConstructor kz_player_new;
