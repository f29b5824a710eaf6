/* A second solver, which shares no code and no rule with the game's: it supposes that a cell is a
 * mine, or is not, and tries every way to satisfy some of the numbers. */

#include "referee.h"

#define UNKNOWN (-1)

typedef struct {
  const KzMines *game;
  int values[KZ_MINES_MAX_CELLS]; /* 1 for a mine, 0 for none, or UNKNOWN */
} Notes;

/* The cell at an offset, or -1. Offsets run through a square of side `side`. */
static int
nearby (const KzMines *game, int cell, int offset, int side)
{
  int row = cell / game->width + offset / side - side / 2;
  int column = cell % game->width + offset % side - side / 2;

  if (row < 0 || row >= game->height || column < 0 || column >= game->width)
    return -1;
  return row * game->width + column;
}

/* Counts the cells around `cell` that have `value`, and tells the last of them. */
static int
count_around (const Notes *notes, int cell, int value, int *last)
{
  int count = 0;

  for (int offset = 0; offset < 9; offset++) {
    int other = nearby (notes->game, cell, offset, 3);

    if (other >= 0 && notes->values[other] == value) {
      *last = other;
      count++;
    }
  }
  return count;
}

/* Whether the unknown cells can be filled so that all of `numbers` are right. */
static gboolean
can_satisfy (Notes *notes, const guint16 *numbers, int n_numbers)
{
  int fewest = G_MAXINT;
  int free_cell = -1;
  gboolean possible = FALSE;

  for (int i = 0; i < n_numbers; i++) {
    int last = -1;
    int lacking =
        notes->game->cells[numbers[i]].number - count_around (notes, numbers[i], 1, &last);
    int n_unknown = count_around (notes, numbers[i], UNKNOWN, &last);

    if (lacking < 0 || lacking > n_unknown)
      return FALSE;
    if (n_unknown > 0 && MIN (lacking, n_unknown - lacking) < fewest) {
      fewest = MIN (lacking, n_unknown - lacking);
      free_cell = last;
    }
  }
  if (free_cell < 0)
    return TRUE;
  for (int value = 0; value <= 1 && !possible; value++) {
    notes->values[free_cell] = value;
    possible = can_satisfy (notes, numbers, n_numbers);
  }
  notes->values[free_cell] = UNKNOWN;
  return possible;
}

static gboolean
is_forced (Notes *notes, int cell, int value, const guint16 *numbers, int n_numbers)
{
  gboolean forced;

  notes->values[cell] = !value;
  forced = !can_satisfy (notes, numbers, n_numbers);
  notes->values[cell] = UNKNOWN;
  return forced;
}

static void
start (Notes *notes, const KzMines *game)
{
  *notes = (Notes){ game };
  for (int cell = 0; cell < game->width * game->height; cell++)
    notes->values[cell] = game->cells[cell].open ? 0 : UNKNOWN;
}

/* Tries to settle a cell from the numbers in a square of side `side` around it. */
static gboolean
settle (Notes *notes, int cell, int side)
{
  guint16 numbers[7 * 7];
  int n_numbers = 0;
  int last;

  if (notes->values[cell] != UNKNOWN || count_around (notes, cell, 0, &last) == 0)
    return FALSE;
  for (int offset = 0; offset < side * side; offset++) {
    int other = nearby (notes->game, cell, offset, side);

    if (other >= 0 && notes->values[other] == 0)
      numbers[n_numbers++] = other;
  }
  for (int value = 0; value <= 1; value++) {
    if (is_forced (notes, cell, value, numbers, n_numbers)) {
      g_assert_cmpint (value, ==, notes->game->cells[cell].mine);
      notes->values[cell] = value;
      return TRUE;
    }
  }
  return FALSE;
}

gboolean
referee_can_finish (const KzMines *game)
{
  int n_cells = game->width * game->height;
  int counts[2] = { 0 };
  Notes notes;

  start (&notes, game);
  for (int side = 3; side <= 7;) {
    gboolean progress = FALSE;

    for (int cell = 0; cell < n_cells; cell++)
      progress |= settle (&notes, cell, side);
    side = progress ? 3 : side + 4;
  }
  for (int cell = 0; cell < n_cells; cell++) {
    if (notes.values[cell] != UNKNOWN)
      counts[notes.values[cell]]++;
  }
  return counts[1] == game->n_mines || counts[0] == n_cells - game->n_mines;
}

/* Whether the hint follows from the numbers that it names, and from no others. */
gboolean
referee_accepts (const KzMines *game, const KzMinesHint *hint)
{
  int n_proved = 0;
  Notes notes;

  start (&notes, game);
  for (int i = 0; i < hint->n_proof; i++)
    g_assert_true (game->cells[hint->proof[i]].open);
  if (!hint->uses_total)
    return is_forced (&notes, hint->cell, hint->is_mine, hint->proof, hint->n_proof);
  for (int cell = 0; cell < game->width * game->height; cell++) {
    if (!game->cells[cell].open && cell != hint->cell)
      n_proved += is_forced (&notes, cell, 1, hint->proof, hint->n_proof);
  }
  return !hint->is_mine && n_proved == game->n_mines;
}
