/* The logic behind no-guess boards and hints. Whatever it can deduce, it can still deduce when more
 * cells are open, so a board that it solves from the first click it solves from any later point. */

#include "mines/kz-mines-logic.h"
#include "mines/kz-mines.h"

void
kz_mines_logic_settle (KzMinesLogic *logic, int cell, gboolean is_mine)
{
  int neighbours[KZ_MINES_MAX_NEIGHBOURS];

  logic->settled[cell] = TRUE;
  logic->n_unsettled--;
  logic->mines_left -= is_mine;
  for (int i = kz_mines_neighbours (logic->board, cell, neighbours) - 1; i >= 0; i--) {
    logic->unsettled_around[neighbours[i]]--;
    logic->mines_around[neighbours[i]] += is_mine;
  }
}

void
kz_mines_logic_init (KzMinesLogic *logic, const KzMines *board)
{
  int neighbours[KZ_MINES_MAX_NEIGHBOURS];

  *logic = (KzMinesLogic){ board, board->n_mines, kz_mines_n_cells (board) };
  for (int cell = 0; cell < kz_mines_n_cells (board); cell++)
    logic->unsettled_around[cell] = kz_mines_neighbours (board, cell, neighbours);
  for (int cell = 0; cell < kz_mines_n_cells (board); cell++) {
    if (board->cells[cell].open)
      kz_mines_logic_settle (logic, cell, FALSE);
  }
}

static gboolean
is_clue (const KzMinesLogic *logic, int cell)
{
  return logic->board->cells[cell].open && logic->unsettled_around[cell] > 0;
}

static int
mines_lacking (const KzMinesLogic *logic, int number)
{
  return number == KZ_NO_NUMBER ? 0
                                : logic->board->cells[number].number - logic->mines_around[number];
}

/* Adds the unsettled cells that `number` touches and `other` does not. */
static void
add_own_cells (const KzMinesLogic *logic, int number, int other, KzDeduction *deduction)
{
  int neighbours[KZ_MINES_MAX_NEIGHBOURS];
  int count = number == KZ_NO_NUMBER ? 0 : kz_mines_neighbours (logic->board, number, neighbours);

  for (int i = 0; i < count; i++) {
    if (!logic->settled[neighbours[i]] &&
        (other == KZ_NO_NUMBER || !kz_mines_touch (logic->board, neighbours[i], other)))
      deduction->cells[deduction->n_cells++] = neighbours[i];
  }
}

static gboolean
compare (const KzMinesLogic *logic, int more, int fewer, KzDeduction *deduction)
{
  int difference = mines_lacking (logic, more) - mines_lacking (logic, fewer);

  if (difference < 0)
    return FALSE;
  *deduction = (KzDeduction){ more, fewer, difference };
  add_own_cells (logic, more, fewer, deduction);
  if (deduction->n_cells != difference)
    return FALSE;
  add_own_cells (logic, fewer, more, deduction);
  return deduction->n_cells > 0;
}

/* What the number at `cell` settles alone or, if that is nothing and `with_pairs` is set, together
 * with one other number. Returns how many deductions there are. */
int
kz_mines_logic_deduce (const KzMinesLogic *logic, int cell, gboolean with_pairs,
                       KzDeduction deductions[KZ_MAX_PARTNERS])
{
  const KzMines *board = logic->board;
  int row = cell / board->width;
  int column = cell % board->width;
  int count = 0;

  if (!is_clue (logic, cell))
    return 0;
  if (mines_lacking (logic, cell) == 0)
    return compare (logic, KZ_NO_NUMBER, cell, deductions);
  if (mines_lacking (logic, cell) == logic->unsettled_around[cell])
    return compare (logic, cell, KZ_NO_NUMBER, deductions);
  for (int r = MAX (row - 2, 0); with_pairs && r <= MIN (row + 2, board->height - 1); r++) {
    for (int c = MAX (column - 2, 0); c <= MIN (column + 2, board->width - 1); c++) {
      int partner = r * board->width + c;

      if (partner != cell && is_clue (logic, partner))
        count += compare (logic, cell, partner, &deductions[count]);
    }
  }
  return count;
}

/* One pass over the board that opens what it proves safe. Returns whether it settled anything. */
static gboolean
sweep (KzMinesLogic *logic, KzMines *board, gboolean with_pairs)
{
  int n_before = logic->n_unsettled;

  for (int cell = 0; cell < kz_mines_n_cells (board); cell++) {
    KzDeduction deductions[KZ_MAX_PARTNERS];

    if (kz_mines_logic_deduce (logic, cell, with_pairs, deductions) == 0)
      continue;
    for (int i = 0; i < deductions->n_cells; i++) {
      gboolean is_mine = i < deductions->n_mines;

      kz_mines_logic_settle (logic, deductions->cells[i], is_mine);
      board->cells[deductions->cells[i]].open = !is_mine;
    }
  }
  return logic->n_unsettled < n_before;
}

/* Whether logic finishes the game from the cells that are open now. */
gboolean
kz_mines_is_solvable (const KzMines *self)
{
  KzMines board = *self;
  KzMinesLogic logic;

  kz_mines_logic_init (&logic, &board);
  while (sweep (&logic, &board, FALSE) || sweep (&logic, &board, TRUE))
    ;
  return logic.mines_left == 0 || logic.mines_left == logic.n_unsettled;
}
