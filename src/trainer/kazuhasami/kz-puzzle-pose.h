#pragma once

#include "kz-puzzle.h"

/* Sets the target and the solutions of a puzzle that has its record and goal. Returns whether they
 * make a puzzle. */
gboolean kz_puzzle_pose (KzPuzzle *puzzle);
gboolean kz_puzzle_yields_to_greed (const KzPuzzle *puzzle);
