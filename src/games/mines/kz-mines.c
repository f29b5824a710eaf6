#include "mines/kz-mines.h"

gboolean
kz_mines_init (KzMines *self, int width, int height, int n_mines, gboolean no_guess, guint32 seed)
{
  if (width < 1 || width > KZ_MINES_MAX_WIDTH || height < 1 || height > KZ_MINES_MAX_HEIGHT ||
      n_mines < 1 || n_mines > width * height - KZ_MINES_KEPT_CLEAR)
    return FALSE;
  *self = (KzMines){ width, height, n_mines, no_guess, seed, KZ_MINES_READY, .exploded = -1 };
  return TRUE;
}

int
kz_mines_n_cells (const KzMines *self)
{
  return self->width * self->height;
}

int
kz_mines_neighbours (const KzMines *self, int cell, int neighbours[KZ_MINES_MAX_NEIGHBOURS])
{
  int row = cell / self->width;
  int column = cell % self->width;
  int count = 0;

  for (int r = MAX (row - 1, 0); r <= MIN (row + 1, self->height - 1); r++) {
    for (int c = MAX (column - 1, 0); c <= MIN (column + 1, self->width - 1); c++) {
      if (r != row || c != column)
        neighbours[count++] = r * self->width + c;
    }
  }
  return count;
}

/* Whether two cells are neighbours, or the same. */
gboolean
kz_mines_touch (const KzMines *self, int a, int b)
{
  return ABS (a / self->width - b / self->width) <= 1 &&
         ABS (a % self->width - b % self->width) <= 1;
}

int
kz_mines_counter (const KzMines *self)
{
  int counter = self->n_mines;

  for (int cell = 0; cell < kz_mines_n_cells (self); cell++)
    counter -= self->cells[cell].flag;
  return counter;
}

int
kz_mines_count_open (const KzMines *self)
{
  int count = 0;

  for (int cell = 0; cell < kz_mines_n_cells (self); cell++)
    count += self->cells[cell].open;
  return count;
}

void
kz_mines_put_mine (KzMines *self, int cell)
{
  int neighbours[KZ_MINES_MAX_NEIGHBOURS];

  self->cells[cell].mine = TRUE;
  for (int i = kz_mines_neighbours (self, cell, neighbours) - 1; i >= 0; i--)
    self->cells[neighbours[i]].number++;
}

gboolean
kz_mines_is_cleared (const KzMines *self)
{
  return kz_mines_count_open (self) + self->n_mines == kz_mines_n_cells (self);
}

static gboolean
is_cell (const KzMines *self, int cell)
{
  return cell >= 0 && cell < kz_mines_n_cells (self);
}

gboolean
kz_mines_can_open (const KzMines *self, int cell)
{
  return is_cell (self, cell) && !self->cells[cell].open && !self->cells[cell].flag;
}

static void
open_area (KzMines *self, int cell)
{
  int neighbours[KZ_MINES_MAX_NEIGHBOURS];

  self->cells[cell].open = TRUE;
  if (self->cells[cell].number > 0)
    return;
  for (int i = kz_mines_neighbours (self, cell, neighbours) - 1; i >= 0; i--) {
    if (kz_mines_can_open (self, neighbours[i]))
      open_area (self, neighbours[i]);
  }
}

gboolean
kz_mines_open (KzMines *self, int cell)
{
  if (self->state != KZ_MINES_PLAYING || !kz_mines_can_open (self, cell))
    return FALSE;
  if (self->cells[cell].mine) {
    self->state = KZ_MINES_LOST;
    self->exploded = cell;
    return TRUE;
  }
  open_area (self, cell);
  if (kz_mines_is_cleared (self)) {
    self->state = KZ_MINES_WON;
    for (int i = 0; i < kz_mines_n_cells (self); i++)
      self->cells[i].flag = self->cells[i].mine;
  }
  return TRUE;
}

gboolean
kz_mines_toggle_flag (KzMines *self, int cell)
{
  if (self->state > KZ_MINES_PLAYING || !is_cell (self, cell) || self->cells[cell].open)
    return FALSE;
  self->cells[cell].flag = !self->cells[cell].flag;
  return TRUE;
}

gboolean
kz_mines_chord (KzMines *self, int cell)
{
  int neighbours[KZ_MINES_MAX_NEIGHBOURS];
  int n_neighbours;
  int n_flags = 0;
  gboolean changed = FALSE;

  if (!is_cell (self, cell) || !self->cells[cell].open)
    return FALSE;
  n_neighbours = kz_mines_neighbours (self, cell, neighbours);
  for (int i = 0; i < n_neighbours; i++)
    n_flags += self->cells[neighbours[i]].flag;
  if (n_flags != self->cells[cell].number)
    return FALSE;
  for (int i = 0; i < n_neighbours; i++) {
    if (self->cells[neighbours[i]].mine && kz_mines_open (self, neighbours[i]))
      return TRUE;
  }
  for (int i = 0; i < n_neighbours; i++)
    changed |= kz_mines_open (self, neighbours[i]);
  return changed;
}

void
kz_mines_take_back (KzMines *self)
{
  g_return_if_fail (self->state == KZ_MINES_LOST);

  self->state = KZ_MINES_PLAYING;
  self->exploded = -1;
}
