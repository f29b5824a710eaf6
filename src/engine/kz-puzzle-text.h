/* A puzzle as one row of tab-separated fields. A start that is not the standard one comes last. */

#pragma once

#include "kz-puzzle.h"

#define KZ_PUZZLE_HEADINGS "id\trule\tgoal\ttarget\tdifficulty\trating\tthemes\tsolutions\tmoves"

char *kz_puzzle_to_text (const KzPuzzle *puzzle);
gboolean kz_puzzle_from_text (const char *text, KzPuzzle *puzzle);
GArray *kz_puzzles_from_table (const char *table, GError **error);
