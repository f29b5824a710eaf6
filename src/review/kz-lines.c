#include "kz-lines.h"

/* The position after the line's first `n_moves`, or after all if it has fewer. */
KzPosition
kz_line_play (const KzRules *rules, const KzPosition *position, const KzLine *line, int n_moves)
{
  KzPosition after = *position;

  for (int i = 0; i < MIN (n_moves, kz_line_length (line)); i++)
    rules->apply (&after, kz_line_move (line, i), NULL);
  return after;
}

gboolean
kz_line_ends_game (const KzRules *rules, const KzPosition *position, const KzLine *line)
{
  KzPosition end = kz_line_play (rules, position, line, kz_line_length (line));

  return kz_rules_is_over (rules, &end);
}

/* `move` and then `rest`, which is NULL if the move ends the game. A line that is too long to hold
 * is not called exact. */
KzLine
kz_line_join (const KzRules *rules, const KzPosition *position, KzMove move, const KzLine *rest)
{
  KzLine line = { move, .exact = TRUE };
  KzPosition after = kz_line_play (rules, position, &line, 1);

  if (!rest) {
    line.score = kz_position_final_score (&after, position->to_move);
    return line;
  }
  line.score = after.to_move == position->to_move ? rest->score : -rest->score;
  line.exact = rest->exact && kz_line_length (rest) <= KZ_MAX_CONTINUATION;
  line.n_continuation = MIN (kz_line_length (rest), KZ_MAX_CONTINUATION);
  for (int i = 0; i < line.n_continuation; i++)
    line.continuation[i] = kz_line_move (rest, i);
  return line;
}

/* The line from its second move on, of which it must have one. */
KzLine
kz_line_rest (const KzRules *rules, const KzPosition *position, const KzLine *line)
{
  KzPosition after = kz_line_play (rules, position, line, 1);
  KzLine rest = { line->continuation[0],
                  after.to_move == position->to_move ? line->score : -line->score, line->exact,
                  line->n_continuation - 1 };

  for (int i = 0; i < rest.n_continuation; i++)
    rest.continuation[i] = line->continuation[i + 1];
  return rest;
}
