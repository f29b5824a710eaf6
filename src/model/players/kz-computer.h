#pragma once

#include "kz-player.h"

/* The program's own engine, at its seat's rank. */
#define KZ_TYPE_COMPUTER (kz_computer_get_type ())
G_DECLARE_FINAL_TYPE (KzComputer, kz_computer, KZ, COMPUTER, KzPlayer)

KzPlayerConstructor kz_computer_new;
