#include "kz-reversi-line.h"

/* The best cell by a search of one ply, for where the table has none. */
static int
guess_cell (const KzReversiKernel *kernel, KzReversiWorker *worker, const KzReversiNode *node,
            guint64 moves)
{
  int best = G_MININT, best_cell = 0;

  KZ_FOR_EACH_BIT (cell, moves) {
    KzReversiNode next;

    kz_reversi_node_play (node, cell, kernel->find_flips (node->board, cell), &next);

    int score = -kernel->search (worker, &next, 0, -KZ_REVERSI_INFINITY, KZ_REVERSI_INFINITY);

    if (score > best) {
      best = score;
      best_cell = cell;
    }
  }
  return best_cell;
}

/* A cell that keeps the exact `score`, trying `likely` first. */
static int
prove_cell (const KzReversiKernel *kernel, KzReversiWorker *worker, const KzReversiNode *node,
            guint64 moves, int likely, int score)
{
  int cell = likely;

  for (moves &= ~KZ_BIT (cell); moves; cell = kz_reversi_take_cell (&moves)) {
    KzReversiNode next;

    kz_reversi_node_play (node, cell, kernel->find_flips (node->board, cell), &next);
    if (-kernel->search (worker, &next, next.empties, -score, KZ_REVERSI_FINAL_STEP - score) >=
        score)
      break;
  }
  return cell;
}

void
kz_reversi_continue_line (const KzReversiKernel *kernel, KzReversiWorker *worker,
                          const KzReversiNode *root, int depth, KzLine *line)
{
  int length = MIN (MAX (depth - 1, 1), KZ_MAX_CONTINUATION);
  int score = line->score * KZ_REVERSI_STONE;
  int cell = line->move.cell;
  KzReversiNode node = *root;

  while (line->n_continuation < length) {
    KzReversiBoard board =
        kz_reversi_play (node.board, cell, kernel->find_flips (node.board, cell));

    if (kernel->find_moves (board))
      score = -score;
    else
      board = kz_reversi_pass (board);

    guint64 moves = kernel->find_moves (board);

    if (!moves)
      return;
    kz_reversi_node_init (&node, board);
    cell = (guint8) kz_reversi_table_find (worker->table, kz_reversi_key (board)).cell;
    if (cell >= KZ_CELLS || !(moves & KZ_BIT (cell))) {
      /* A second guess would make a line that no search has looked at. */
      length = line->exact ? length : line->n_continuation + 1;
      cell = guess_cell (kernel, worker, &node, moves);
    }
    if (line->exact)
      cell = prove_cell (kernel, worker, &node, moves, cell, score);
    if (worker->stopped)
      return;
    line->continuation[line->n_continuation++] = (KzMove){ 0, cell };
  }
}
