#include "kz-fates.h"

#include "kazuhasami/kz-owners.h"
#include "kz-lines.h"
#include "kz-safety.h"

/* Of an estimated line, no more moves are trusted. */
#define TRUSTED_MOVES 8

/* On the scale of the owners: a chance of 60%, and a change of the chance by 40 points. */
#define PROBABLE 0.2
#define CLEAR_CHANGE 0.8

/* From 1 for a cell that the mover will surely end with, to -1 for one of the other side's. It is
 * the end of an exact line. Else it is the network's guess after the line, or in Reversi the board
 * there. */
void
kz_expect_owners (const KzRules *rules, const KzPosition *position, const KzLine *line,
                  float owners[KZ_CELLS])
{
  KzPosition end = kz_line_play (rules, position, line, line->exact ? KZ_CELLS : TRUSTED_MOVES);
  gboolean guessed = rules->numbered && !kz_rules_is_over (rules, &end);
  guint64 known = guessed ? kz_find_safe_stones (rules, &end) : kz_position_occupied (&end);

  memset (owners, 0, KZ_CELLS * sizeof *owners);
  if (guessed)
    kz_kazuhasami_guess_owners (rules, &end, owners);
  for (int cell = 0; cell < KZ_CELLS; cell++) {
    if (known & KZ_BIT (cell))
      owners[cell] = end.stones[position->to_move] & KZ_BIT (cell) ? 1 : -1;
    else if (end.to_move != position->to_move)
      owners[cell] = -owners[cell];
  }
}

KzFates
kz_find_fates (const KzRules *rules, const KzPosition *position, const KzLine *best)
{
  KzFates fates = { kz_find_safe_stones (rules, position) };
  float owners[KZ_CELLS];

  kz_expect_owners (rules, position, best, owners);
  KZ_FOR_EACH_BIT (cell, kz_position_occupied (position) & ~fates.safe) {
    gboolean is_movers = (position->stones[position->to_move] & KZ_BIT (cell)) != 0;

    if ((is_movers ? -owners[cell] : owners[cell]) >= PROBABLE)
      fates.changing |= KZ_BIT (cell);
  }
  return fates;
}

KzFateChange
kz_compare_fates (const KzRules *rules, const KzPosition *position, const KzLine *played,
                  const KzLine *best)
{
  KzFateChange change = { 0 };
  float after_played[KZ_CELLS], after_best[KZ_CELLS];

  kz_expect_owners (rules, position, played, after_played);
  kz_expect_owners (rules, position, best, after_best);
  KZ_FOR_EACH_BIT (cell, kz_position_occupied (position)) {
    if (after_best[cell] - after_played[cell] >= CLEAR_CHANGE)
      change.lost |= KZ_BIT (cell);
    else if (after_played[cell] - after_best[cell] >= CLEAR_CHANGE)
      change.gained |= KZ_BIT (cell);
  }
  return change;
}
