#pragma once

#include "kz-search.h"

/* Replaces `line`, a guess at the best move, with the exact best line to the end of the game.
 * `floor` is an exact line of the same position, or NULL; only better moves are then looked for.
 * Returns FALSE, and leaves `line` alone, if the deadline passed or it was cancelled. */
gboolean kz_kazuhasami_prove (const KzRules *rules, const KzPosition *position, const KzLine *floor,
                              const KzLimits *limits, KzLine *line);
