#include "kz-features.h"

/* Every loop over the cells is free of branches, so that it becomes a few vector instructions. */

/* A board with margins, so that it can be read shifted by up to seven diagonal steps. */
typedef struct {
  _Alignas(64) guint8 kinds[3 * KZ_CELLS];
  guint8 numbers[3 * KZ_CELLS];
} Padded;

/* For counting the stones of a hand beyond a number: its 1st, 2nd and 5th from each end. */
#define MARKS 3
typedef struct {
  guint8 low[MARKS];
  guint8 high[MARKS];
} Marks;

KZ_KERNEL guint8
pick (gboolean condition, guint8 yes, guint8 no)
{
  guint8 mask = -condition;

  return (yes & mask) | (no & ~mask);
}

KZ_KERNEL guint8
least (guint8 a, guint8 b)
{
  return MIN (a, b);
}

KZ_KERNEL guint8
most (guint8 a, guint8 b)
{
  return MAX (a, b);
}

/* The same for both orders, which makes the network blind to mirroring. */
KZ_KERNEL guint16
pair (guint8 a, guint8 b)
{
  guint16 high = most (a, b);

  return (guint16) (high * (high + 1)) / 2 + least (a, b);
}

/* Eight bits as eight bytes in memory. */
KZ_KERNEL guint64
spread (guint8 bits)
{
  const guint64 ones = G_MAXUINT64 / 255;
  guint64 isolated = bits * ones & G_GUINT64_CONSTANT (0x8040201008040201);

  return GUINT64_TO_LE ((isolated + 0x7f * ones) >> 7 & ones);
}

KZ_KERNEL void
pad (Padded *restrict board, const KzState *restrict state)
{
  *board = (Padded){ 0 };
  for (int first = 0; first < KZ_CELLS; first += KZ_SIDE) {
    guint64 row = spread (255) + spread (state->own >> first) + 2 * spread (state->other >> first);

    memcpy (board->kinds + KZ_CELLS + first, &row, sizeof row);
  }
  /* An empty cell compares its neighbours with the middle number. */
  for (int cell = 0; cell < KZ_CELLS; cell++)
    board->numbers[KZ_CELLS + cell] =
        pick (state->numbers[cell] == 0, KZ_STONES / 2, state->numbers[cell]);
}

KZ_KERNEL guint8
neighbour_type (guint8 kind, guint8 number, guint8 centre)
{
  return kind + pick ((kind >= KZ_KIND_OWN) & (number > centre), 2, 0);
}

KZ_KERNEL void
find_runs (KzRuns *restrict runs, const Padded *restrict board, const Marks *restrict marks,
           const guint8 *restrict room, int stride, guint8 each)
{
  const guint8 *kinds = board->kinds + KZ_CELLS;
  const guint8 *numbers = board->numbers + KZ_CELLS;

  for (int cell = 0; cell < KZ_CELLS; cell++) {
    guint8 kind = pick (room[cell] >= 1, kinds[cell + stride], KZ_KIND_EDGE);
    guint8 second_kind = pick (room[cell] >= 2, kinds[cell + 2 * stride], KZ_KIND_EDGE);
    guint8 first = numbers[cell + stride];
    guint8 neighbour = neighbour_type (kind, first, numbers[cell]);
    guint8 second = neighbour_type (second_kind, numbers[cell + 2 * stride], numbers[cell]);
    guint8 low = first, high = first, length = 1, end_kind = KZ_KIND_EDGE, end = 0;
    guint8 going = 255;

#pragma GCC unroll 6
    for (int step = 2; step < KZ_SIDE; step++) {
      guint8 next_kind = pick (room[cell] >= step, kinds[cell + step * stride], KZ_KIND_EDGE);
      guint8 next = numbers[cell + step * stride];
      guint8 stops = pick (next_kind != kind, going, 0);

      end_kind |= next_kind & stops;
      end |= next & stops;
      going ^= stops;
      low = least (low, next | ~going);
      high = most (high, next & going);
      length -= going;
    }

    gboolean is_empty = kinds[cell] == KZ_KIND_EMPTY;
    guint8 lowest = pick (is_empty, pick (kind == KZ_KIND_OWN, marks[1].low[0], marks[0].low[0]),
                          numbers[cell]);
    guint8 highest = pick (is_empty, pick (kind == KZ_KIND_OWN, marks[1].high[0], marks[0].high[0]),
                           numbers[cell]);
    guint8 bottom = pick (each, first, low), top = pick (each, first, high);
    guint8 closed = (kind >= KZ_KIND_OWN) & (end_kind >= KZ_KIND_OWN);
    guint8 linked =
        closed & (((lowest < bottom) & (end > top)) | ((highest > top) & (end < bottom)));
    guint8 rising = 0, falling = 0;

#pragma GCC unroll 6
    for (int step = 1; each && step < KZ_SIDE - 1; step++) {
      guint8 number = numbers[cell + step * stride];

      rising += (length >= step) & (lowest < number) & (number < end);
      falling += (length >= step) & (highest > number) & (number > end);
    }

    guint8 taken = pick (each, most (rising, falling) & -closed, length & -linked);
    guint8 plain = pick (kind == KZ_KIND_EDGE, 0, 1 + (neighbour - 1) * KZ_NEIGHBOURS + second);

    runs->kind[cell] = kind;
    runs->first[cell] = first;
    runs->low[cell] = low;
    runs->high[cell] = high;
    runs->length[cell] = length;
    runs->end_kind[cell] = end_kind;
    runs->end[cell] = end;
    runs->neighbour[cell] = neighbour;
    runs->linked[cell] = linked;
    runs->taken[cell] = taken;
    runs->outlook[cell] = pick (taken > 0,
                                KZ_PLAIN_OUTLOOKS + (neighbour - KZ_KIND_OWN) * KZ_LENGTHS +
                                    least (taken, KZ_LENGTHS) - 1,
                                plain);
  }
}

/* What the run beside an empty cell offers to the side that could turn it. */
KZ_KERNEL guint8
prospect (const KzRuns *runs, int cell)
{
  guint8 kind = runs->kind[cell], taken = runs->taken[cell];
  guint8 size = pick (taken > 0, taken, runs->length[cell]);
  guint8 code = 2 + pick (kind == KZ_KIND_OWN, 0, 8) + pick (size > 1, 4, 0) +
                least (runs->end_kind[cell], KZ_END_INSIDE) + (taken > 0);

  return pick (kind < KZ_KIND_OWN, kind, code);
}

/* Under "each": whether a stone of the same colour, if it were turned, would turn this one. */
KZ_KERNEL guint8
is_exposed (const KzRuns *behind, int cell, gboolean in_run, guint8 number, guint8 end_ahead)
{
  return in_run & (((end_ahead == KZ_END_ABOVE) & (behind->low[cell] < number)) |
                   ((end_ahead == KZ_END_BELOW) & (behind->high[cell] > number)));
}

/* The whole run that a stone is part of: its length, its ends, and who could outflank it. */
KZ_KERNEL guint16
run_code (const KzRuns *a, const KzRuns *b, int cell, guint8 kind, guint8 number,
          const Marks marks[2], guint8 each)
{
  gboolean in_a = a->kind[cell] == kind, in_b = b->kind[cell] == kind;
  guint8 low = least (pick (in_a, a->low[cell], number), pick (in_b, b->low[cell], number));
  guint8 high = most (pick (in_a, a->high[cell], number), pick (in_b, b->high[cell], number));
  guint8 extra = pick (in_a, a->length[cell], 0) + pick (in_b, b->length[cell], 0);

  low = pick (each, number, least (low, number));
  high = pick (each, number, most (high, number));

  guint8 end_a = kz_end_type (pick (in_a, a->end_kind[cell], a->kind[cell]),
                              pick (in_a, a->end[cell], a->first[cell]), low, high);
  guint8 end_b = kz_end_type (pick (in_b, b->end_kind[cell], b->kind[cell]),
                              pick (in_b, b->end[cell], b->first[cell]), low, high);
  guint8 reach = 0;

#pragma GCC unroll 3
  for (int i = 0; i < MARKS; i++) {
    reach += pick (pick (kind == KZ_KIND_OWN, marks[1].low[i], marks[0].low[i]) < low, 4, 0);
    reach += pick (pick (kind == KZ_KIND_OWN, marks[1].high[i], marks[0].high[i]) > high, 1, 0);
  }
  reach = pick ((end_a == KZ_KIND_EMPTY) | (end_b == KZ_KIND_EMPTY), reach, 0);

  guint8 exposed =
      is_exposed (a, cell, in_a, number, end_b) | is_exposed (b, cell, in_b, number, end_a);
  guint8 shape =
      reach * KZ_LENGTHS + pick (each, (extra > 0) + exposed, least (extra, KZ_LENGTHS - 1));

  return shape * KZ_UNORDERED_PAIRS (KZ_ENDS) + pair (end_a, end_b);
}

KZ_KERNEL void
find_axis_rows (KzFeatures *restrict features, const Padded *restrict board,
                const Marks *restrict marks, int axis, guint8 each)
{
  const KzRuns *a = &features->runs[axis], *b = &features->runs[KZ_OPPOSITE (axis)];
  guint8 slant = axis % 2;

  for (int cell = 0; cell < KZ_CELLS; cell++) {
    guint8 kind = board->kinds[KZ_CELLS + cell];
    guint8 family = (kind - KZ_KIND_EMPTY) * KZ_SLANTS + slant;
    guint16 run =
        KZ_ROW_RUN +
        (guint8) (family - KZ_SLANTS) * (KZ_LENGTHS * KZ_REACHES * KZ_UNORDERED_PAIRS (KZ_ENDS)) +
        run_code (a, b, cell, kind, board->numbers[KZ_CELLS + cell], marks, each);
    guint16 prospects = KZ_ROW_PROSPECTS + slant * KZ_UNORDERED_PAIRS (KZ_PROSPECTS) +
                        pair (prospect (a, cell), prospect (b, cell));
    guint16 empty = -(kind == KZ_KIND_EMPTY);

    features->cell_rows[axis][cell] = KZ_ROW_OUTLOOKS + family * KZ_UNORDERED_PAIRS (KZ_OUTLOOKS) +
                                      pair (a->outlook[cell], b->outlook[cell]);
    features->cell_rows[KZ_AXES + axis][cell] = (prospects & empty) | (run & ~empty);
  }
}

KZ_KERNEL void
find_gates (KzFeatures *restrict features, const Padded *restrict board, int direction)
{
  const KzRuns *ahead = &features->runs[direction],
               *behind = &features->runs[KZ_OPPOSITE (direction)];
  guint8 linked_back[KZ_MARGIN + KZ_CELLS + KZ_MARGIN] = { 0 };

  memcpy (linked_back + KZ_MARGIN, behind->linked, KZ_CELLS);
  for (int cell = 0; cell < KZ_CELLS; cell++) {
    guint8 links = 2 * ahead->linked[cell] + linked_back[KZ_MARGIN + cell + kz_strides[direction]];
    guint8 kind = board->kinds[KZ_CELLS + cell] - KZ_KIND_EMPTY;
    guint8 family = (links * KZ_CELL_KINDS + kind) * KZ_SLANTS + direction % 2;
    guint8 setting = family * KZ_NEIGHBOURS + ahead->neighbour[cell];
    guint16 inside = -(ahead->kind[cell] != KZ_KIND_EDGE);

    features->gates[direction][cell] = (setting * KZ_NEIGHBOURS + behind->neighbour[cell]) & inside;
  }
}

/* How many stones of one kind a cell would turn. */
KZ_KERNEL guint8
load (const KzRuns runs[KZ_DIRECTIONS], int cell, guint8 kind)
{
  guint8 stones = 0;

#pragma GCC unroll 8
  for (int d = 0; d < KZ_DIRECTIONS; d++)
    stones += pick (runs[d].kind[cell] == kind, runs[d].taken[cell], 0);
  return least (stones, KZ_LOADS - 1);
}

/* 0 to 7, finer for small counts. */
KZ_KERNEL guint8
coarsen (guint8 count)
{
  return least (count, 3) + (count > 4) + (count > 6) + (count > 9) + (count > 14);
}

KZ_KERNEL void
rank_numbers (guint8 *restrict ranks, Marks *restrict marks, guint64 hand)
{
  static const int depths[MARKS] = { 0, 1, 4 };
  guint8 stones[KZ_STONES / 2];
  guint8 below[KZ_STONES];
  guint8 size = 0;

  for (int first = 0; first < KZ_STONES; first += 8) {
    const guint64 ones = G_MAXUINT64 / 255;
    guint64 before = kz_count_bits (hand & (KZ_BIT (first) - 1));
    guint64 sums =
        GUINT64_TO_LE (((GUINT64_FROM_LE (spread (hand >> first)) << 8) + before) * ones);

    memcpy (below + first, &sums, sizeof sums);
  }
  for (; hand; hand &= hand - 1)
    stones[size++] = kz_lowest_bit (hand) + 1;
  for (int i = 0; i < KZ_STONES; i++)
    ranks[i + 1] = coarsen (below[i]) * 8 + coarsen (size - below[i]);
  for (int i = 0; i < MARKS; i++) {
    marks->low[i] = depths[i] < size ? stones[depths[i]] : KZ_STONES;
    marks->high[i] = depths[i] < size ? stones[size - 1 - depths[i]] : 0;
  }
}

KZ_KERNEL void
find_cell_rows (KzFeatures *restrict features, const Padded *restrict board)
{
  guint16 *ranks = features->cell_rows[2 * KZ_AXES + 2];
  guint8 phase = features->phase, quarter = features->quarter;

  for (int cell = 0; cell < KZ_CELLS; cell++) {
    guint8 kind = board->kinds[KZ_CELLS + cell] - KZ_KIND_EMPTY;
    guint8 number = board->numbers[KZ_CELLS + cell] - 1;
    guint8 square = pair (least (kz_geometry.room[0][cell], kz_geometry.room[KZ_AXES][cell]),
                          least (kz_geometry.room[2][cell], kz_geometry.room[KZ_AXES + 2][cell]));

    features->kinds[cell] = kind + KZ_KIND_EMPTY;
    features->squares[cell] = square;
    features->cell_rows[2 * KZ_AXES][cell] =
        KZ_ROW_SQUARE + (guint8) (kind * KZ_PHASES + phase) * KZ_SQUARES + square;
    features->cell_rows[2 * KZ_AXES + 1][cell] =
        KZ_ROW_NUMBER + (guint8) (kind * KZ_QUARTERS + quarter) * (KZ_STONES / 2) + number / 2;
    features->cell_rows[2 * KZ_AXES + 3][cell] =
        KZ_ROW_LOAD +
        (guint8) ((kind * KZ_LOADS + load (features->runs, cell, KZ_KIND_OWN)) * KZ_LOADS +
                  load (features->runs, cell, KZ_KIND_OTHER));
  }
  /* A stone fears the hand of the other colour. */
  for (int cell = 0; cell < KZ_CELLS; cell++) {
    int kind = features->kinds[cell];

    ranks[cell] = KZ_ROW_RANK + (kind - KZ_KIND_EMPTY) * KZ_RANKS +
                  features->ranks[kind == KZ_KIND_OWN][board->numbers[KZ_CELLS + cell]];
  }
}

KZ_KERNEL void
find_global_rows (KzFeatures *features, const guint64 hands[2], int empties)
{
  guint16 *row = features->global_rows;

  *row++ = KZ_ROW_EMPTIES + empties;
  for (int side = 0; side < 2; side++) {
    int numbers = KZ_ROW_HAND_NUMBER + (side * KZ_QUARTERS + features->quarter) * KZ_STONES / 2;

    for (guint64 hand = hands[side]; hand; hand &= hand - 1) {
      *row++ = numbers + kz_lowest_bit (hand) / 2;
      *row++ =
          KZ_ROW_HAND_RANK + side * KZ_RANKS + features->ranks[!side][kz_lowest_bit (hand) + 1];
    }
  }
  features->n_global_rows = row - features->global_rows;
}

KZ_KERNEL void
find (KzFeatures *restrict features, const KzState *restrict state)
{
  const guint64 hands[2] = { state->hand, state->other_hand };
  int empties = kz_state_empties (state);
  Padded board;
  Marks marks[2];

  features->phase = (empties - 1) / 8 * 2 + empties % 2;
  features->quarter = (empties - 1) / 16;
  features->legal = kz_state_legal_cells (state);
  features->active = features->legal | state->own | state->other;
  pad (&board, state);
  for (int side = 0; side < 2; side++)
    rank_numbers (features->ranks[side], &marks[side], hands[side]);
  for (int d = 0; d < KZ_DIRECTIONS; d++) {
    /* A constant rule lets each copy of the loop leave out the other's work. */
    if (state->each)
      find_runs (&features->runs[d], &board, marks, kz_geometry.room[d], kz_strides[d], TRUE);
    else
      find_runs (&features->runs[d], &board, marks, kz_geometry.room[d], kz_strides[d], FALSE);
  }
#pragma GCC unroll 8
  for (int direction = 0; direction < KZ_DIRECTIONS; direction++)
    find_gates (features, &board, direction);
#pragma GCC unroll 4
  for (int axis = 0; axis < KZ_AXES; axis++)
    find_axis_rows (features, &board, marks, axis, state->each);
  find_cell_rows (features, &board);
  find_global_rows (features, hands, empties);
}

KZ_VECTORIZE (find, (KzFeatures *restrict features, const KzState *restrict state), features,
              state);

/* The game must not be over. */
void
kz_features_find (KzFeatures *features, const KzState *state, KzVectors vectors)
{
  find_for[vectors](features, state);
}
