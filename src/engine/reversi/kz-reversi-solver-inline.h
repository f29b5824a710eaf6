/* The exact search of the last few cells, with a null window and no evaluation. It is part of each
 * kernel, which defines find_moves () and find_flips () first. */

#pragma once

#include "kz-reversi-kernel.h"

/* From these numbers of empty cells on, sorting moves and using the table repay their cost. */
#define SORT_EMPTIES 7
#define TABLE_EMPTIES 8

typedef struct {
  guint64 flips;
  int cell;
  int promise; /* the higher, the sooner it is tried */
} Move;

/* Swaps the most promising of the moves to the front. Most nodes need only the first. */
static inline const Move *
pick_move (Move *moves, int n_moves)
{
  Move first = moves[0];
  int best = 0;

  for (int i = 1; i < n_moves; i++) {
    if (moves[i].promise > moves[best].promise)
      best = i;
  }
  moves[0] = moves[best];
  moves[best] = first;
  return moves;
}

static inline int
final_score (KzReversiBoard board)
{
  return kz_reversi_final_score (board) * KZ_REVERSI_STONE;
}

/* The opponent's moves after a move, with corners counted twice. */
static inline int
count_replies (KzReversiBoard next)
{
  guint64 replies = find_moves (next);

  return kz_count_bits (replies) + kz_count_bits (replies & KZ_REVERSI_CORNERS);
}

static inline int
effort_of (int depth, KzReversiCertainty certainty)
{
  return depth * KZ_REVERSI_CERTAINTIES + certainty;
}

/* Whether the entry answers the search, and if so with which score. */
static inline gboolean
settles (KzReversiEntry entry, int effort, int alpha, int beta, int *score)
{
  if (entry.effort < effort)
    return FALSE;
  *score = entry.lower >= beta ? entry.lower : entry.upper;
  return entry.lower >= beta || entry.upper <= alpha || entry.lower == entry.upper;
}

static inline void
remember (KzReversiWorker *worker, guint64 key, int effort, int alpha, int beta, int score,
          int cell)
{
  KzReversiEntry entry = { .lower = score > alpha ? score : -KZ_REVERSI_INFINITY,
                           .upper = score < beta ? score : KZ_REVERSI_INFINITY,
                           .effort = effort,
                           .cell = cell };

  if (!worker->stopped)
    kz_reversi_table_store (worker->table, key, entry);
}

/* The cells that share a line of this step with an empty cell. `last` is the column or row from
 * which a step upwards would leave the board, `first` the same downwards. */
static inline guint64
find_open_lines (guint64 empty, int step, guint64 first, guint64 last)
{
  guint64 up = empty, may_rise = ~last;
  guint64 down = empty, may_fall = ~first;

#pragma GCC unroll 3
  for (int i = 0; i < 3; i++) {
    up |= (up & may_rise) << (step << i);
    may_rise &= may_rise >> (step << i);
    down |= (down & may_fall) >> (step << i);
    may_fall &= may_fall << (step << i);
  }
  return up | down;
}

/* Some of the opponent's stones that can never turn: on each of its four lines, such a stone has
 * no empty cell, or is next to the edge or to another of them. */
static inline guint64
find_stable (KzReversiBoard board)
{
  const guint64 left = G_GUINT64_CONSTANT (0x0101010101010101), right = left << 7;
  const guint64 ends = G_GUINT64_CONSTANT (0xff000000000000ff), rim = left | right | ends;
  guint64 empty = kz_reversi_empty (board);
  guint64 safe_1 = ~find_open_lines (empty, 1, left, right) | left | right;
  guint64 safe_7 = ~find_open_lines (empty, 7, right, left) | rim;
  guint64 safe_8 = ~find_open_lines (empty, 8, 0, 0) | ends;
  guint64 safe_9 = ~find_open_lines (empty, 9, left, right) | rim;
  guint64 stable = 0, before;

  do {
    before = stable;
    stable = board.other & (safe_1 | before << 1 | before >> 1) &
             (safe_7 | before << 7 | before >> 7) & (safe_8 | before << 8 | before >> 8) &
             (safe_9 | before << 9 | before >> 9);
  } while (stable != before);
  return stable;
}

static inline int
score_without (guint64 lost)
{
  return (KZ_CELLS - 2 * kz_count_bits (lost)) * KZ_REVERSI_STONE;
}

/* An upper bound on the final score. It is worked out only where it may well be at most alpha. */
static inline int
bound_by_stability (KzReversiBoard board, int empties, int alpha)
{
  if (alpha < (2 * empties - 8) * KZ_REVERSI_STONE || score_without (board.other) > alpha)
    return KZ_REVERSI_MAX_SCORE;
  return score_without (find_stable (board));
}

static inline guint64
quadrant_of (int cell)
{
  return G_GUINT64_CONSTANT (0x0f0f0f0f) << (cell & KZ_CELL (4, 4));
}

static inline int
solve_last (KzReversiWorker *worker, KzReversiBoard board, int cell)
{
  int lead = 2 * kz_count_bits (board.own) - (KZ_CELLS - 1);
  guint64 flips = find_flips (board, cell);

  worker->nodes++;
  if (flips)
    return (lead + 1 + 2 * kz_count_bits (flips)) * KZ_REVERSI_STONE;
  flips = find_flips (kz_reversi_pass (board), cell);
  return (lead + (flips || lead < 0 ? -1 : 1) - 2 * kz_count_bits (flips)) * KZ_REVERSI_STONE;
}

/* The mover's score with two empty cells, or -KZ_REVERSI_INFINITY if neither is a move. */
static inline int
try_last_two (KzReversiWorker *worker, KzReversiBoard board, int alpha)
{
  guint64 empty = kz_reversi_empty (board);
  int first = kz_reversi_take_cell (&empty);
  int second = kz_reversi_take_cell (&empty);
  guint64 flips = find_flips (board, first);
  int best = -KZ_REVERSI_INFINITY;

  if (flips)
    best = -solve_last (worker, kz_reversi_play (board, first, flips), second);
  if (best > alpha)
    return best;
  flips = find_flips (board, second);
  if (flips) {
    int score = -solve_last (worker, kz_reversi_play (board, second, flips), first);

    best = MAX (best, score);
  }
  return best;
}

static inline int
solve_last_two (KzReversiWorker *worker, KzReversiBoard board, int alpha)
{
  int score = try_last_two (worker, board, alpha);

  worker->nodes++;
  if (score > -KZ_REVERSI_INFINITY)
    return score;
  score = -try_last_two (worker, kz_reversi_pass (board), -alpha - KZ_REVERSI_FINAL_STEP);
  return score < KZ_REVERSI_INFINITY ? score : final_score (board);
}

/* For 3 or more empty cells. `odd` is the quadrants with an odd number of them: a move there tends
 * to get the quadrant's last cell, so those come first. */
static int
solve_unsorted (KzReversiWorker *worker, KzReversiBoard board, int empties, guint64 odd, int alpha)
{
  int reply_alpha = -alpha - KZ_REVERSI_FINAL_STEP;
  int best = -KZ_REVERSI_INFINITY;
  guint64 moves;

  worker->nodes++;
  if (empties > 3) {
    int bound = bound_by_stability (board, empties, alpha);

    if (bound <= alpha)
      return bound;
  }
  moves = find_moves (board);
  if (!moves) {
    return find_moves (kz_reversi_pass (board))
               ? -solve_unsorted (worker, kz_reversi_pass (board), empties, odd, reply_alpha)
               : final_score (board);
  }
  while (moves && best <= alpha) {
    int cell = __builtin_ctzll (moves & odd ? moves & odd : moves);
    KzReversiBoard next = kz_reversi_play (board, cell, find_flips (board, cell));
    int score = empties == 3 ? -solve_last_two (worker, next, reply_alpha)
                             : -solve_unsorted (worker, next, empties - 1, odd ^ quadrant_of (cell),
                                                reply_alpha);

    best = MAX (best, score);
    moves ^= KZ_BIT (cell);
  }
  return best;
}

/* Tries first the moves that leave the fewest replies, since their trees are the smallest. */
static int
solve_sorted (KzReversiWorker *worker, KzReversiBoard board, int empties, guint64 odd, int alpha)
{
  int beta = alpha + KZ_REVERSI_FINAL_STEP;
  int effort = effort_of (empties, KZ_REVERSI_CERTAIN);
  int best, best_cell = KZ_OFF_BOARD, n_moves = 0;
  Move moves[KZ_REVERSI_SOLVER_EMPTIES];
  guint64 cells, key = 0;

  if (empties < SORT_EMPTIES)
    return solve_unsorted (worker, board, empties, odd, alpha);
  worker->nodes++;
  if (kz_reversi_worker_poll (worker))
    return alpha;
  if (empties >= TABLE_EMPTIES) {
    key = kz_reversi_key (board);
    __builtin_prefetch (kz_reversi_table_bucket (worker->table, key));
  }
  best = bound_by_stability (board, empties, alpha);
  if (best <= alpha)
    return best;
  cells = find_moves (board);
  if (!cells) {
    return find_moves (kz_reversi_pass (board))
               ? -solve_sorted (worker, kz_reversi_pass (board), empties, odd, -beta)
               : final_score (board);
  }
  while (cells) {
    int cell = kz_reversi_take_cell (&cells);
    guint64 flips = find_flips (board, cell);
    int promise = -4 * count_replies (kz_reversi_play (board, cell, flips)) +
                  2 * (int) (odd >> cell & 1) + 3 * (int) (KZ_REVERSI_CORNERS >> cell & 1);

    moves[n_moves++] = (Move){ flips, cell, promise };
  }
  if (empties >= TABLE_EMPTIES) {
    KzReversiEntry entry = kz_reversi_table_find (worker->table, key);

    if (settles (entry, effort, alpha, beta, &best))
      return best;
    for (int i = 0; i < n_moves && entry.effort == effort; i++) {
      if (moves[i].cell == entry.cell)
        moves[i].promise = G_MAXINT;
    }
  }

  best = -KZ_REVERSI_INFINITY;
  for (int i = 0; i < n_moves && best <= alpha; i++) {
    const Move *move = pick_move (moves + i, n_moves - i);
    int score = -solve_sorted (worker, kz_reversi_play (board, move->cell, move->flips),
                               empties - 1, odd ^ quadrant_of (move->cell), -beta);

    if (score > best) {
      best = score;
      best_cell = move->cell;
    }
  }
  if (empties >= TABLE_EMPTIES)
    remember (worker, key, effort, alpha, beta, best, best_cell);
  return best;
}

/* A lower bound above alpha, or an upper bound at or below it. For 3 to KZ_REVERSI_SOLVER_EMPTIES
 * empty cells. */
static int
solve (KzReversiWorker *worker, KzReversiBoard board, int empties, int alpha)
{
  guint64 odd = 0;

  for (guint64 empty = kz_reversi_empty (board); empty;)
    odd ^= quadrant_of (kz_reversi_take_cell (&empty));
  return solve_sorted (worker, board, empties, odd, alpha);
}
