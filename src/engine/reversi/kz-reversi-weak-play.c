/* The weak ranks think as learners do: first of turning stones, then of good and bad cells, and
 * then more and more of the position that a move leaves. None looks at the reply. */

#include "kz-reversi-weak-play.h"

/* What a move's appeal is made of. */
typedef struct {
  double greed;     /* for each stone turned */
  double lore;      /* for each point of the cell in the classic table */
  double foresight; /* for each stone of the evaluation */
  double haze;      /* the largest error */
} Habits;

static const Habits ranks[KZ_REVERSI_WEAK_RANKS] = {
  { 1, 0, 0, 20 },     /* 1 */
  { 1, 0.25, 0, 6 },   /* 2 */
  { 1, 0.7, 0, 4.5 },  /* 3 */
  { 0.4, 1, 0, 2 },    /* 4 */
  { 0.1, 1, 0.1, 1 },  /* 5 */
  { 0.1, 1, 0.24, 1 }, /* 6 */
  { 0.1, 1, 0.5, 1 },  /* 7 */
  { 0, 0.8, 1, 1 },    /* 8 */
  { 0, 0, 1, 0.5 },    /* 9 */
};

static int
look_up_cell (int cell)
{
  static const gint8 quarter[4][4] = {
    { 9, -3, 3, 2 },
    { -3, -6, -1, -1 },
    { 3, -1, 1, 0 },
    { 2, -1, 0, 0 },
  };
  int row = MIN (KZ_ROW (cell), KZ_SIDE - 1 - KZ_ROW (cell));
  int column = MIN (KZ_COLUMN (cell), KZ_SIDE - 1 - KZ_COLUMN (cell));

  return quarter[row][column];
}

static double
evaluate (const KzReversiKernel *kernel, KzReversiBoard board)
{
  KzReversiWorker worker = { .weights = kz_reversi_weights_get_default () };
  KzReversiNode node;

  kz_reversi_node_init (&node, board);
  return (double) kernel->search (&worker, &node, 0, -KZ_REVERSI_INFINITY, KZ_REVERSI_INFINITY) /
         KZ_REVERSI_STONE;
}

int
kz_reversi_weak_play (const KzReversiKernel *kernel, KzReversiBoard board, int rank, GRand *rand)
{
  const Habits *habits = &ranks[rank - 1];
  guint64 moves = kernel->find_moves (board);
  double best = -G_MAXDOUBLE;
  int best_cell = KZ_OFF_BOARD;

  KZ_FOR_EACH_BIT (cell, moves) {
    guint64 flips = kernel->find_flips (board, cell);
    double appeal = habits->greed * kz_count_bits (flips) + habits->lore * look_up_cell (cell) -
                    habits->foresight * evaluate (kernel, kz_reversi_play (board, cell, flips)) +
                    habits->haze * g_rand_double_range (rand, -1, 1);

    if (appeal > best) {
      best = appeal;
      best_cell = cell;
    }
  }
  return best_cell;
}
