/* What a puzzle was about, in words. */

#pragma once

#include "kz-puzzle.h"

const char *kz_theme_name (KzTheme theme);
char *kz_puzzle_explain (const KzPuzzle *puzzle, const KzRecord *solved, guint64 *cells);
