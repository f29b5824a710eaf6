/* What a puzzle is about, and how hard it is. Both need its solutions. */

#pragma once

#include "kz-puzzle.h"

guint64 kz_puzzle_find_themes (const KzPuzzle *puzzle);
void kz_puzzle_measure (KzPuzzle *puzzle);
