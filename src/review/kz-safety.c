#include "kz-safety.h"

/* What may yet happen in a game, for a stone of one colour. */
typedef struct {
  const KzRules *rules;
  const KzPosition *position;
  guint64 origins;      /* the cells from which a sandwich may yet be judged */
  guint64 may_be_own;   /* and so be part of a run with the stone */
  guint64 may_be_enemy; /* and so end that run */
  int lowest, highest;  /* of the stones not yet played */
} Future;

/* A cell that may end a run, and the numbers that the run has on the way there. */
typedef struct {
  int cell;
  int low, high;
} End;

static int
list_ends (const Future *future, int stone_cell, int direction, End ends[KZ_SIDE])
{
  const guint8 *numbers = future->position->numbers;
  End end = { stone_cell, numbers[stone_cell], numbers[stone_cell] };
  int n_ends = 0;

  while ((end.cell = kz_cell_step (end.cell, direction)) != KZ_OFF_BOARD) {
    if (future->may_be_enemy & KZ_BIT (end.cell))
      ends[n_ends++] = end;
    if (!(future->may_be_own & KZ_BIT (end.cell)))
      break;
    if (numbers[end.cell] && !future->rules->turns_each) {
      end.low = MIN (end.low, numbers[end.cell]);
      end.high = MAX (end.high, numbers[end.cell]);
    }
  }
  return n_ends;
}

static gboolean
may_enclose (const Future *future, End below, End above)
{
  const guint8 *numbers = future->position->numbers;
  int least = numbers[below.cell] ? numbers[below.cell] : future->lowest;
  int most = numbers[above.cell] ? numbers[above.cell] : future->highest;

  return least < MIN (below.low, above.low) && most > MAX (below.high, above.high);
}

static gboolean
may_turn_along (const Future *future, int cell, int direction)
{
  End ahead[KZ_SIDE], behind[KZ_SIDE];
  int n_ahead = list_ends (future, cell, direction, ahead);
  int n_behind = list_ends (future, cell, KZ_DIRECTIONS - 1 - direction, behind);

  for (const End *a = ahead; a < ahead + n_ahead; a++) {
    for (const End *b = behind; b < behind + n_behind; b++) {
      if (future->origins & (KZ_BIT (a->cell) | KZ_BIT (b->cell)) &&
          (!future->rules->numbered || may_enclose (future, *a, *b) ||
           may_enclose (future, *b, *a)))
        return TRUE;
    }
  }
  return FALSE;
}

/* The stones of `color` that could be the next to turn, if only those in `loose` have so far. */
static guint64
find_next_loose (Future future, KzColor color, guint64 loose)
{
  const KzPosition *position = future.position;
  guint64 empty = ~kz_position_occupied (position), found = 0;

  future.origins = future.rules->numbered ? empty | loose : empty;
  future.may_be_own = position->stones[color] | empty | loose;
  future.may_be_enemy = position->stones[kz_opponent (color)] | empty | loose;
  KZ_FOR_EACH_BIT (cell, position->stones[color] & ~loose) {
    for (int direction = 0; direction < KZ_DIRECTIONS / 2; direction++) {
      if (may_turn_along (&future, cell, direction))
        found |= KZ_BIT (cell);
    }
  }
  return found;
}

/* Stones of either colour that no sequence of moves can turn. There may be more. */
guint64
kz_find_safe_stones (const KzRules *rules, const KzPosition *position)
{
  guint64 hands = position->hands[KZ_WHITE] | position->hands[KZ_BLACK];
  Future future = { rules, position, .lowest = kz_next_bit (hands, 0) + 1,
                    .highest = hands ? KZ_STONES - __builtin_clzll (hands) : 0 };
  guint64 loose = 0, more;

  do {
    more = find_next_loose (future, KZ_WHITE, loose) | find_next_loose (future, KZ_BLACK, loose);
    loose |= more;
  } while (more);
  return kz_position_occupied (position) & ~loose;
}
