#include "kz-outline.h"

#include <math.h>

#include "kz-fates.h"
#include "kz-safety.h"

/* Of an estimated line, no more moves are quoted. */
#define QUOTED_MOVES 10

/* In Reversi, turning many stones is no merit until so few cells are empty. */
#define COUNTING_EMPTIES 8

/* In stones: about 6 for twice as many moves. */
#define CHOICE_WEIGHT 9.0

guint64
kz_find_playable (const KzRules *rules, const KzPosition *position, KzColor color)
{
  KzPosition turn = *position;

  turn.to_move = color;
  return rules->numbered && !turn.hands[color] ? 0 : rules->legal_cells (&turn);
}

KzReach
kz_find_reach (const KzRules *rules, const KzPosition *position, KzColor color)
{
  KzPosition turn = *position;
  KzMove moves[KZ_MAX_MOVES];
  KzReach reach = { 0 };

  turn.to_move = color;
  for (int i = kz_rules_list_moves (rules, &turn, moves) - 1; i >= 0; i--) {
    guint64 turned = kz_rules_try (rules, &turn, moves[i]);

    KZ_FOR_EACH_BIT (cell, turned & ~reach.cells)
      reach.by[cell] = moves[i];
    reach.cells |= turned;
    reach.most[moves[i].cell] = MAX (reach.most[moves[i].cell], kz_count_bits (turned));
    if (kz_count_bits (turned) > kz_count_bits (reach.biggest.turned))
      reach.biggest = (KzPly){ moves[i], .turned = turned };
  }
  return reach;
}

/* The stones that are next to an empty cell. */
guint64
kz_find_frontier (const KzPosition *position)
{
  return kz_cells_around (~kz_position_occupied (position));
}

static void
play_out (KzOutline *self, const KzLine *line)
{
  KzPosition position = self->before;

  self->exact = line->exact;
  self->n_plies = kz_line_length (line);
  self->n_quoted = line->exact ? self->n_plies : MIN (self->n_plies, QUOTED_MOVES);
  for (int i = 0; i < self->n_plies; i++) {
    gboolean is_movers = position.to_move == self->before.to_move;
    KzChain chain;

    self->rules->apply (&position, kz_line_move (line, i), &chain);
    self->plies[i] = (KzPly){ kz_line_move (line, i), is_movers, kz_chain_turned (&chain),
                              chain.n_steps, position };
  }
  self->after = self->plies[0].after;
  kz_expect_owners (self->rules, &self->before, line, self->owners);
}

/* With no `line`, it is the position as it stands. */
void
kz_outline_init (KzOutline *self, const KzRules *rules, const KzPosition *position,
                 const KzLine *line)
{
  KzColor opponent = kz_opponent (position->to_move);

  *self = (KzOutline){ rules, *position, *position, .plies[0].move.cell = KZ_OFF_BOARD };
  if (line)
    play_out (self, line);
  self->replies = kz_find_playable (rules, &self->after, opponent);
  self->exposure = kz_find_reach (rules, &self->after, opponent);
  self->safe = kz_find_safe_stones (rules, &self->after);
}

/* NULL if the line has none. */
const KzPly *
kz_outline_get_reply (const KzOutline *self)
{
  return self->n_plies > 1 && !self->plies[1].is_movers ? &self->plies[1] : NULL;
}

/* NULL if the line leaves the cell alone. */
const KzPly *
kz_outline_find_cell (const KzOutline *self, int cell)
{
  for (int i = 0; i < self->n_plies; i++) {
    if (self->plies[i].move.cell == cell)
      return &self->plies[i];
  }
  return NULL;
}

/* The same, among the plies that may be named. */
const KzPly *
kz_outline_quote_cell (const KzOutline *self, int cell)
{
  const KzPly *ply = kz_outline_find_cell (self, cell);

  return ply && ply < self->plies + self->n_quoted ? ply : NULL;
}

/* Whether this line has a capture of another too: its move, or half of its stones. */
gboolean
kz_outline_matches (const KzOutline *self, const KzPly *capture)
{
  guint64 turned = 0;

  for (const KzPly *ply = self->plies; ply < self->plies + self->n_plies; ply++) {
    if (ply->is_movers != capture->is_movers)
      continue;
    if (ply->turned && kz_move_equal (ply->move, capture->move))
      return TRUE;
    turned |= ply->turned;
  }
  return 2 * kz_count_bits (capture->turned & turned) >= kz_count_bits (capture->turned);
}

/* The mover's stones after the first move. */
guint64
kz_outline_get_own (const KzOutline *self)
{
  return self->after.stones[self->before.to_move];
}

/* Whether turning stones is worth anything in itself. */
gboolean
kz_outline_counts_stones (const KzOutline *self)
{
  return self->rules->numbered || kz_count_empties (&self->before) <= COUNTING_EMPTIES;
}

/* How many stones of the difference between two lines are on `cells`. Against not moving, a cell
 * counts as far as the mover will keep it. */
double
kz_outline_weigh (const KzOutline *better, const KzOutline *worse, guint64 cells)
{
  double weight = 0;

  KZ_FOR_EACH_BIT (cell, cells)
    weight += better->owners[cell] - (worse->n_plies > 0 ? worse->owners[cell] : -1);
  return weight;
}

/* Whether the opponent could turn the placed stone at once. */
gboolean
kz_outline_stands_open (const KzOutline *self)
{
  return self->n_plies > 0 && self->exposure.cells & KZ_BIT (self->plies[0].move.cell);
}

/* In stones. A corner wins its edges less surely the more the numbers must fit. */
double
kz_weigh_corner (const KzRules *rules)
{
  return !rules->numbered ? 8 : rules->turns_each ? 5 : 2;
}

/* Each move matters more to a side that has few. */
double
kz_weigh_choices (int more, int fewer)
{
  return CHOICE_WEIGHT * log ((more + 1.0) / (fewer + 1.0));
}

/* Keeps the weightier fact, and of equals the earlier. */
void
kz_fact_offer (KzFact *chosen, KzFact fact)
{
  if (fact.weight > chosen->weight)
    *chosen = fact;
}
