#include <string.h>

#include "kz-key-file.h"
#include "mines/kz-mines-logic.h"
#include "mines/kz-mines.h"

#define GROUP "Mines"

static char
letter (const KzMines *self, int index)
{
  const KzMinesCell *cell = &self->cells[index];

  if (index == self->exploded)
    return 'X';
  if (cell->mine)
    return cell->flag ? 'F' : '*';
  return cell->open ? 'o' : cell->flag ? 'f' : '.';
}

void
kz_mines_save (const KzMines *self, GKeyFile *file)
{
  char letters[KZ_MINES_MAX_HEIGHT][KZ_MINES_MAX_WIDTH + 1] = { 0 };
  const char *rows[KZ_MINES_MAX_HEIGHT];

  for (int row = 0; row < self->height; row++) {
    for (int column = 0; column < self->width; column++)
      letters[row][column] = letter (self, row * self->width + column);
    rows[row] = letters[row];
  }
  g_key_file_set_integer (file, GROUP, "mines", self->n_mines);
  g_key_file_set_boolean (file, GROUP, "no-guess", self->no_guess);
  g_key_file_set_uint64 (file, GROUP, "seed", self->seed);
  g_key_file_set_string_list (file, GROUP, "rows", rows, self->height);
}

static gboolean
load_cells (KzMines *self, char **rows)
{
  for (int row = 0; row < self->height; row++) {
    if (strlen (rows[row]) != (gsize) self->width || rows[row][strspn (rows[row], "o.*fFX")])
      return FALSE;
    for (int column = 0; column < self->width; column++) {
      int cell = row * self->width + column;
      char c = rows[row][column];

      if (c == 'X' && self->exploded >= 0)
        return FALSE;
      if (c == 'X')
        self->exploded = cell;
      if (strchr ("*FX", c))
        kz_mines_put_mine (self, cell);
      self->cells[cell].open = c == 'o';
      self->cells[cell].flag = c == 'f' || c == 'F';
    }
  }
  return TRUE;
}

/* Works out the state from the cells, and returns whether play could have led to them. */
static gboolean
find_state (KzMines *self)
{
  gboolean has_area = FALSE;
  int n_laid = 0;
  int n_open = 0;

  for (int cell = 0; cell < kz_mines_n_cells (self); cell++) {
    n_laid += self->cells[cell].mine;
    n_open += self->cells[cell].open;
    has_area |= self->cells[cell].open && self->cells[cell].number == 0;
  }
  if (n_laid == 0)
    return n_open == 0;
  if (n_laid != self->n_mines || !has_area || (self->no_guess && !kz_mines_is_solvable (self)))
    return FALSE;
  if (kz_mines_is_cleared (self)) {
    self->state = KZ_MINES_WON;
    return self->exploded < 0;
  }
  self->state = self->exploded < 0 ? KZ_MINES_PLAYING : KZ_MINES_LOST;
  return TRUE;
}

gboolean
kz_mines_load (KzMines *self, GKeyFile *file)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) rows = g_key_file_get_string_list (file, GROUP, "rows", NULL, NULL);
  gboolean no_guess = g_key_file_get_boolean (file, GROUP, "no-guess", &error);
  gboolean valid = !error && rows && rows[0];
  int n_mines = kz_key_file_get_number (file, GROUP, "mines", KZ_MINES_MAX_CELLS, &valid);
  guint32 seed = kz_key_file_get_number (file, GROUP, "seed", G_MAXUINT32, &valid);
  KzMines game;

  if (!valid || !rows ||
      !kz_mines_init (&game, strlen (rows[0]), g_strv_length (rows), n_mines, no_guess, seed) ||
      !load_cells (&game, rows) || !find_state (&game))
    return FALSE;
  *self = game;
  return TRUE;
}
