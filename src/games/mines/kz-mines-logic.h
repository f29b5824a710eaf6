#pragma once

#include "mines/kz-mines.h"

/* Stands for a number with no cells around it, which makes one number a special case of two. */
#define KZ_NO_NUMBER (-1)
/* The cells near enough to share a neighbour with a given one, and KZ_NO_NUMBER. */
#define KZ_MAX_PARTNERS 25

/* What a player has worked out, from the open cells alone. */
typedef struct {
  const KzMines *board;
  int mines_left;
  int n_unsettled;
  guint8 settled[KZ_MINES_MAX_CELLS];
  guint8 unsettled_around[KZ_MINES_MAX_CELLS];
  guint8 mines_around[KZ_MINES_MAX_CELLS]; /* settled ones */
} KzMinesLogic;

/* The one rule. If the number `more` lacks as many mines more than `fewer` as it has unsettled
 * cells to itself, then those are mines, and the cells that `fewer` has to itself are safe. */
typedef struct {
  int more;
  int fewer;
  int n_mines;
  int n_cells;
  int cells[2 * KZ_MINES_MAX_NEIGHBOURS]; /* the mines first */
} KzDeduction;

void kz_mines_logic_init (KzMinesLogic *logic, const KzMines *board);
void kz_mines_logic_settle (KzMinesLogic *logic, int cell, gboolean is_mine);
int kz_mines_logic_deduce (const KzMinesLogic *logic, int cell, gboolean with_pairs,
                           KzDeduction deductions[KZ_MAX_PARTNERS]);
gboolean kz_mines_is_solvable (const KzMines *self);
