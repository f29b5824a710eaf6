#pragma once

#include "kz-search.h"

KzSearchFunc kz_reversi_choose;
KzAnalyseFunc kz_reversi_analyse;
KzPonderFunc kz_reversi_ponder;

/* Finds the exact score, with empty cells going to the winner. Ignores the rank, the nodes and the
 * deadline. */
KzSearchFunc kz_reversi_solve;

/* Counts leaves. A pass is a ply, and a finished game is one leaf at every later depth. */
guint64 kz_reversi_perft (const KzPosition *position, int depth);
