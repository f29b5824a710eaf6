/* The shipped puzzles. They are read when one is first asked for. */

#pragma once

#include "kz-puzzle.h"

#define KZ_DAILY_DIFFICULTY 3

const KzPuzzle *kz_puzzles_list (int *n_puzzles);
const KzPuzzle *kz_puzzles_find (const char *id);
const KzPuzzle *kz_puzzles_get_daily (const GDate *date);
