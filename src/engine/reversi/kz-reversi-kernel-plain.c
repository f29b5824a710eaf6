/* The kernel for every processor, and the choice among kernels. */

#include "kz-reversi-kernel.h"

#include "kz-vectors.h"

/* The cells just beyond runs of `runs` that start next to `own`, both ways along one line. */
static inline guint64
find_run_ends (guint64 own, guint64 runs, int step)
{
  guint64 pairs = runs & runs << step;
  guint64 up = runs & own << step;
  guint64 down = runs & own >> step;

  up |= runs & up << step;
  down |= runs & down >> step;
  for (int i = 0; i < 2; i++) {
    up |= pairs & up << 2 * step;
    down |= pairs >> step & down >> 2 * step;
  }
  return up << step | down >> step;
}

static inline guint64
find_moves (KzReversiBoard board)
{
  guint64 inner = board.other & KZ_REVERSI_INNER_COLUMNS;

  return (find_run_ends (board.own, inner, 1) | find_run_ends (board.own, inner, 7) |
          find_run_ends (board.own, board.other, 8) | find_run_ends (board.own, inner, 9)) &
         kz_reversi_empty (board);
}

static inline guint64
find_flips (KzReversiBoard board, int cell)
{
  guint64 flips = 0;

  for (int line = 0; line < 4; line++) {
    guint64 up = kz_reversi_geometry.rays[cell][0][line];
    guint64 down = kz_reversi_geometry.rays[cell][1][line];
    /* A run ends at the ray's nearest cell that is not the opponent's. */
    guint64 stops = up & ~board.other;
    guint64 up_end = stops & -stops & board.own;
    guint64 down_end = KZ_BIT (63 - __builtin_clzll ((down & ~board.other) | 1)) & down & board.own;

    flips |= (up_end - (up_end != 0)) & up;
    flips |= -down_end << 1 & down;
  }
  return flips;
}

#include "kz-reversi-search-inline.h"

const KzReversiKernel *
kz_reversi_kernel_get_portable (void)
{
  static const KzReversiKernel kernel = { find_moves, find_flips, search };

  kz_reversi_geometry_init ();
  return &kernel;
}

const KzReversiKernel *
kz_reversi_kernel_get_fastest (void)
{
  const KzReversiKernel *kernel = kz_reversi_kernel_get_portable ();

#ifdef KZ_REVERSI_HAS_AVX2
  if (kz_vectors_best () >= KZ_VECTORS_AVX2)
    kernel = &kz_reversi_kernel_avx2;
#endif
  return kernel;
}
