/* Walking along the engine's lines. `position` is always the one before a line's first move. */

#pragma once

#include "kz-search.h"

static inline int
kz_line_length (const KzLine *line)
{
  return 1 + line->n_continuation;
}

static inline KzMove
kz_line_move (const KzLine *line, int index)
{
  return index == 0 ? line->move : line->continuation[index - 1];
}

static inline int
kz_count_empties (const KzPosition *position)
{
  return kz_count_bits (~kz_position_occupied (position));
}

KzPosition kz_line_play (const KzRules *rules, const KzPosition *position, const KzLine *line,
                         int n_moves);
gboolean kz_line_ends_game (const KzRules *rules, const KzPosition *position, const KzLine *line);
KzLine kz_line_join (const KzRules *rules, const KzPosition *position, KzMove move,
                     const KzLine *rest);
KzLine kz_line_rest (const KzRules *rules, const KzPosition *position, const KzLine *line);
