/* Lays the mines at the first opening. */

#include "mines/kz-mines-logic.h"
#include "mines/kz-mines.h"

/* About one in ten layouts of 30×16 with 99 mines needs no guess, so only a far more crowded board
 * can use up this many. */
#define MAX_LAYOUTS 20000

static void
scatter (KzMines *self, int first, GRand *rand)
{
  for (int n_laid = 0; n_laid < self->n_mines;) {
    int cell = g_rand_int_range (rand, 0, kz_mines_n_cells (self));

    if (!self->cells[cell].mine && !kz_mines_touch (self, cell, first)) {
      kz_mines_put_mine (self, cell);
      n_laid++;
    }
  }
}

/* Drawing whole layouts until one will do makes every solvable layout equally likely. */
gboolean
kz_mines_lay (KzMines *self, int cell, GCancellable *cancellable)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (self->seed);

  if (self->state != KZ_MINES_READY || !kz_mines_can_open (self, cell))
    return FALSE;
  for (int i = 0; i < MAX_LAYOUTS && !g_cancellable_is_cancelled (cancellable); i++) {
    KzMines board = *self;

    scatter (&board, cell, rand);
    board.state = KZ_MINES_PLAYING;
    kz_mines_open (&board, cell);
    if (!board.no_guess || kz_mines_is_solvable (&board)) {
      *self = board;
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
restart_at (KzMines *self, int first)
{
  KzMines board;

  if (first < 0 || first >= kz_mines_n_cells (self) || !self->cells[first].open ||
      self->cells[first].number > 0)
    return FALSE;
  board = *self;
  for (int cell = 0; cell < kz_mines_n_cells (self); cell++)
    board.cells[cell].open = board.cells[cell].flag = FALSE;
  kz_mines_open (&board, first);
  if (board.no_guess && !kz_mines_is_solvable (&board))
    return FALSE;
  *self = board;
  return TRUE;
}

void
kz_mines_restart (KzMines *self, int first)
{
  kz_mines_take_back (self);
  for (int cell = 0; !restart_at (self, first) && cell < kz_mines_n_cells (self); cell++)
    first = cell;
}
