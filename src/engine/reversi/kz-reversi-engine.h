#pragma once

#include "kz-search.h"

/* Plays at level 1 to 5, or at full strength until the deadline. */
KzSearchFunc kz_reversi_choose;

/* Finds the exact score, with empty cells going to the winner. Ignores level and deadline. */
KzSearchFunc kz_reversi_solve;

/* Counts leaves. A pass is a ply, and a finished game is one leaf at every later depth. */
guint64 kz_reversi_perft (const KzPosition *position, int depth);
