/* Times the laying of no-guess boards of 30×16 with 99 mines. Fails if fewer than 99 in 100 are
 * ready within 200 ms. */

#include <stdlib.h>

#include "mines/kz-mines.h"

#define N_BOARDS 1000
#define LIMIT_MS 200

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

int
main (void)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  double times[N_BOARDS];
  double percentile_99;

  for (int seed = 0; seed < N_BOARDS; seed++) {
    KzMines game;

    g_timer_start (timer);
    if (!kz_mines_init (&game, 30, 16, 99, TRUE, seed) ||
        !kz_mines_lay (&game, seed % KZ_MINES_MAX_CELLS, NULL))
      g_error ("Seed %d gave no board", seed);
    times[seed] = 1000 * g_timer_elapsed (timer, NULL);
  }
  qsort (times, N_BOARDS, sizeof *times, compare_times);
  percentile_99 = times[N_BOARDS * 99 / 100 - 1];
  g_print ("%d boards: median %.1f ms, 99th percentile %.1f ms, slowest %.1f ms\n", N_BOARDS,
           times[N_BOARDS / 2], percentile_99, times[N_BOARDS - 1]);
  return percentile_99 <= LIMIT_MS ? EXIT_SUCCESS : EXIT_FAILURE;
}
