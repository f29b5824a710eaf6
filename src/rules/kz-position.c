#include "kz-position.h"

#include <string.h>

#define LEFT_COLUMN G_GUINT64_CONSTANT (0x0101010101010101)
#define RIGHT_COLUMN G_GUINT64_CONSTANT (0x8080808080808080)

/* The colour's name in files and in JSON. */
const char *
kz_color_id (KzColor color)
{
  return color == KZ_WHITE ? "white" : "black";
}

/* The cell, or KZ_OFF_BOARD. */
int
kz_cell_at (int row, int column)
{
  if (row < 0 || row >= KZ_SIDE || column < 0 || column >= KZ_SIDE)
    return KZ_OFF_BOARD;
  return KZ_CELL (row, column);
}

/* The next cell in one of the KZ_DIRECTIONS, or KZ_OFF_BOARD. */
int
kz_cell_step (int cell, int direction)
{
  static const int down[KZ_DIRECTIONS] = { -1, -1, -1, 0, 0, 1, 1, 1 };
  static const int right[KZ_DIRECTIONS] = { -1, 0, 1, -1, 1, -1, 0, 1 };

  return kz_cell_at (KZ_ROW (cell) + down[direction], KZ_COLUMN (cell) + right[direction]);
}

/* The cells that touch `cells` and are not among them. */
guint64
kz_cells_around (guint64 cells)
{
  guint64 wide = cells | (cells & ~LEFT_COLUMN) >> 1 | (cells & ~RIGHT_COLUMN) << 1;

  return (wide | wide << KZ_SIDE | wide >> KZ_SIDE) & ~cells;
}

guint64
kz_chain_turned (const KzChain *chain)
{
  guint64 turned = 0;

  for (int step = 0; step < chain->n_steps; step++)
    turned |= chain->steps[step];
  return turned;
}

gboolean
kz_position_equal (const KzPosition *a, const KzPosition *b)
{
  return a->to_move == b->to_move && memcmp (a->stones, b->stones, sizeof a->stones) == 0 &&
         memcmp (a->hands, b->hands, sizeof a->hands) == 0 &&
         memcmp (a->numbers, b->numbers, sizeof a->numbers) == 0;
}

int
kz_position_count (const KzPosition *position, KzColor color)
{
  return kz_count_bits (position->stones[color]);
}

int
kz_position_lead (const KzPosition *position, KzColor color)
{
  return kz_position_count (position, color) - kz_position_count (position, kz_opponent (color));
}

/* The lead in a finished game as the engines count it: empty cells go to the winner. */
int
kz_position_final_score (const KzPosition *position, KzColor color)
{
  int lead = kz_position_lead (position, color);

  return lead + ((lead > 0) - (lead < 0)) * kz_count_bits (~kz_position_occupied (position));
}

/* Looks from `origin` for a run of enemy stones that a stone of `color` closes.
 * Returns the closing cell and sets `run`, or returns KZ_OFF_BOARD. */
int
kz_position_find_run (const KzPosition *position, KzColor color, int origin, int direction,
                      guint64 *run)
{
  guint64 enemies = position->stones[kz_opponent (color)];
  int cell = kz_cell_step (origin, direction);

  *run = 0;
  while (cell != KZ_OFF_BOARD && enemies & KZ_BIT (cell)) {
    *run |= KZ_BIT (cell);
    cell = kz_cell_step (cell, direction);
  }
  if (*run == 0 || cell == KZ_OFF_BOARD || !(position->stones[color] & KZ_BIT (cell)))
    return KZ_OFF_BOARD;
  return cell;
}

/* Gives `cells` to `color`, whether they were empty or the opponent's. */
void
kz_position_turn (KzPosition *position, KzColor color, guint64 cells)
{
  position->stones[color] |= cells;
  position->stones[kz_opponent (color)] &= ~cells;
}
