#include "kz-reversi-patterns.h"

#include <pthread.h>

#include "reversi/kz-reversi-resources.h"

#define SYMMETRIES 8
#define MAX_SHAPE_CELLS 10

G_STATIC_ASSERT (sizeof (KzReversiWeights) <= 2 << 20);

typedef struct {
  int n_cells;
  guint8 cells[MAX_SHAPE_CELLS];
} Shape;

static const Shape shapes[] = {
  { 9, { 0, 1, 2, 8, 9, 10, 16, 17, 18 } },    /* a corner, 3 by 3 */
  { 10, { 0, 1, 2, 3, 4, 8, 9, 10, 11, 12 } }, /* a corner, 2 by 5 */
  { 10, { 9, 0, 1, 2, 3, 4, 5, 6, 7, 14 } },   /* an edge with b2 and g2 */
  { 8, { 8, 9, 10, 11, 12, 13, 14, 15 } },     /* the inner rows */
  { 8, { 16, 17, 18, 19, 20, 21, 22, 23 } },
  { 8, { 24, 25, 26, 27, 28, 29, 30, 31 } },
  { 8, { 0, 9, 18, 27, 36, 45, 54, 63 } }, /* the diagonals */
  { 7, { 1, 10, 19, 28, 37, 46, 55 } },
  { 6, { 2, 11, 20, 29, 38, 47 } },
  { 5, { 3, 12, 21, 30, 39 } },
  { 4, { 4, 13, 22, 31 } },
};

static const int powers_of_3[] = { 1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683, 59049 };

KzReversiGeometry kz_reversi_geometry;
static const KzReversiWeights *default_weights;

static int
transform (int cell, int symmetry)
{
  int row = symmetry & 1 ? KZ_SIDE - 1 - KZ_ROW (cell) : KZ_ROW (cell);
  int column = symmetry & 2 ? KZ_SIDE - 1 - KZ_COLUMN (cell) : KZ_COLUMN (cell);

  return symmetry & 4 ? KZ_CELL (column, row) : KZ_CELL (row, column);
}

static guint64
covered_cells (const Shape *shape, int symmetry)
{
  guint64 cells = 0;

  for (int i = 0; i < shape->n_cells; i++)
    cells |= KZ_BIT (transform (shape->cells[i], symmetry));
  return cells;
}

static gboolean
covers_new_cells (const Shape *shape, int symmetry)
{
  for (int earlier = 0; earlier < symmetry; earlier++) {
    if (covered_cells (shape, earlier) == covered_cells (shape, symmetry))
      return FALSE;
  }
  return TRUE;
}

static void
lay_patterns (KzReversiGeometry *geometry)
{
  int pattern = 0;
  int first_weight = 0;

  for (const Shape *shape = shapes; shape < shapes + G_N_ELEMENTS (shapes); shape++) {
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
      if (!covers_new_cells (shape, symmetry))
        continue;
      for (int i = 0; i < shape->n_cells; i++)
        geometry->of_stone[transform (shape->cells[i], symmetry)].of_pattern[pattern] =
            powers_of_3[i];
      geometry->zero_weights[pattern++] = first_weight + powers_of_3[shape->n_cells] / 2;
    }
    first_weight += powers_of_3[shape->n_cells];
  }
  g_assert (pattern == KZ_REVERSI_PATTERNS && first_weight == KZ_REVERSI_OWN_MOBILITY);
}

static guint64
cast_ray (int cell, int down, int right)
{
  int next = kz_cell_at (KZ_ROW (cell) + down, KZ_COLUMN (cell) + right);

  return next == KZ_OFF_BOARD ? 0 : KZ_BIT (next) | cast_ray (next, down, right);
}

static void
build_geometry (void)
{
  static const int steps[4][2] = { { 0, 1 }, { 1, -1 }, { 1, 0 }, { 1, 1 } };

  lay_patterns (&kz_reversi_geometry);
  for (int cell = 0; cell < KZ_CELLS; cell++) {
    for (int line = 0; line < 4; line++) {
      kz_reversi_geometry.rays[cell][0][line] = cast_ray (cell, steps[line][0], steps[line][1]);
      kz_reversi_geometry.rays[cell][1][line] = cast_ray (cell, -steps[line][0], -steps[line][1]);
    }
  }
}

void
kz_reversi_geometry_init (void)
{
  /* ThreadSanitizer cannot see g_once_init_leave (). */
  static pthread_once_t once = PTHREAD_ONCE_INIT;

  pthread_once (&once, build_geometry);
}

void
kz_reversi_node_init (KzReversiNode *node, KzReversiBoard board)
{
  KzReversiLanes first = { 0 }, second = { 0 }, third = { 0 };

  kz_reversi_geometry_init ();
  for (guint64 stones = board.own | board.other; stones;) {
    int cell = kz_reversi_take_cell (&stones);
    const KzReversiLanes *lanes = kz_reversi_geometry.of_stone[cell].lanes;
    gint16 digit = 2 * (board.own >> cell & 1) - 1;

    first += digit * lanes[0];
    second += digit * lanes[1];
    third += digit * lanes[2];
  }
  *node = (KzReversiNode){ .board = board,
                           .codes.lanes = { first, second, third },
                           .empties = kz_count_bits (kz_reversi_empty (board)) };
}

/* Renumbers a shape's weight, counted from its first, for the symmetry that maps the shape onto
 * itself. */
static int
mirror_weight (const Shape *shape, int symmetry, int weight)
{
  int mirrored = 0;

  for (int from = 0; from < shape->n_cells; from++, weight /= 3) {
    int image = transform (shape->cells[from], symmetry);

    for (int to = 0; to < shape->n_cells; to++) {
      if (shape->cells[to] == image)
        mirrored += weight % 3 * powers_of_3[to];
    }
  }
  return mirrored;
}

/* For each of a stage's weights, gives the one that stands for the mirror image and the one that
 * stands for the colours swapped. Either may be the weight itself. */
void
kz_reversi_find_twins (int *mirrored, int *negated)
{
  int first = 0;

  for (const Shape *shape = shapes; shape < shapes + G_N_ELEMENTS (shapes); shape++) {
    int size = powers_of_3[shape->n_cells];
    int symmetry = SYMMETRIES - 1;

    while (covered_cells (shape, symmetry) != covered_cells (shape, 0))
      symmetry--;
    for (int i = 0; i < size; i++) {
      mirrored[first + i] = first + mirror_weight (shape, symmetry, i);
      negated[first + i] = first + size - 1 - i;
    }
    first += size;
  }
  for (int i = first; i < KZ_REVERSI_STAGE_SIZE; i++)
    mirrored[i] = negated[i] = i;
}

static void
find_default_weights (void)
{
  g_autoptr (GBytes) bytes = g_resource_lookup_data (
      kz_reversi_get_resource (), "/io/github/kazuhasami/Kazuhasami/reversi.weights", 0, NULL);

  g_assert (bytes && g_bytes_get_size (bytes) == sizeof (KzReversiWeights));
  /* The resource is not compressed, so the data is the program's own and outlives `bytes`. */
  default_weights = g_bytes_get_data (bytes, NULL);
}

const KzReversiWeights *
kz_reversi_weights_get_default (void)
{
  static pthread_once_t once = PTHREAD_ONCE_INIT;

  pthread_once (&once, find_default_weights);
  return default_weights;
}
