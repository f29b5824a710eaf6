#include "kz-ends.h"

/* An empty cell may come to hold any number. A sandwich needs all of its stones to fit or, under
 * `each`, one. */
static guint64
find_ends (const KzState *state, int origin, int number)
{
  guint64 ends = 0;

  for (int direction = 0; direction < KZ_DIRECTIONS; direction++) {
    int low = number, high = number, next_above = G_MAXINT, next_below = 0;
    gboolean has_gap = FALSE;

    for (int step = 1; step <= kz_geometry.room[direction][origin]; step++) {
      int cell = origin + step * kz_strides[direction];
      int next = state->numbers[cell];
      gboolean falling = high == number, rising = low == number;
      gboolean all_fit =
          next ? (falling & (next < low)) | (rising & (next > high)) : falling | rising;
      gboolean one_fits = has_gap | !next | (next > next_above) | (next < next_below);

      ends |= (guint64) (state->each ? one_fits : all_fit) << cell;
      low = MIN (low, next ? next : low);
      high = MAX (high, next);
      next_above = next > number ? MIN (next_above, next) : next_above;
      next_below = next < number ? MAX (next_below, next) : next_below;
      has_gap |= !next;
    }
  }
  return ends & ~kz_geometry.around[origin];
}

/* Does the slow part once, for all positions that follow from `ancestor`. */
void
kz_ends_prepare (KzEnds *ends, const KzState *ancestor)
{
  ends->open = ~(ancestor->own | ancestor->other);
  KZ_FOR_EACH_BIT (cell, ~ends->open)
    ends->from[cell] = find_ends (ancestor, cell, ancestor->numbers[cell]);
  KZ_FOR_EACH_BIT (cell, ends->open) {
    KZ_FOR_EACH_BIT (bit, ancestor->hand | ancestor->other_hand)
      ends->from_if[cell][bit] = find_ends (ancestor, cell, bit + 1);
  }
}

static guint64
unite_hand (const KzEnds *ends, int cell, guint64 hand)
{
  guint64 united = 0;

  for (; hand; hand &= hand - 1)
    united |= ends->from_if[cell][kz_lowest_bit (hand)];
  return united;
}

/* Fills in the ancestor's empty cells, for a position that follows from it. */
void
kz_ends_narrow (KzEnds *ends, const KzState *state)
{
  guint64 occupied = state->own | state->other;

  for (guint64 cells = ends->open & occupied; cells; cells &= cells - 1) {
    int cell = kz_lowest_bit (cells);

    ends->from[cell] = ends->from_if[cell][state->numbers[cell] - 1];
  }
  for (guint64 cells = ~occupied; cells; cells &= cells - 1) {
    int cell = kz_lowest_bit (cells);

    ends->from_placed[0][cell] = unite_hand (ends, cell, state->hand);
    ends->from_placed[1][cell] = unite_hand (ends, cell, state->other_hand);
    ends->from[cell] = ends->from_placed[0][cell] | ends->from_placed[1][cell];
  }
}
