#pragma once

#include "kz-position.h"

#define KZ_REVERSI_CORNERS G_GUINT64_CONSTANT (0x8100000000000081)
#define KZ_REVERSI_INNER_COLUMNS G_GUINT64_CONSTANT (0x7e7e7e7e7e7e7e7e)

/* A position as the side to move sees it. */
typedef struct {
  guint64 own;
  guint64 other;
} KzReversiBoard;

static inline KzReversiBoard
kz_reversi_board (const KzPosition *position)
{
  return (KzReversiBoard){ position->stones[position->to_move],
                           position->stones[kz_opponent (position->to_move)] };
}

static inline guint64
kz_reversi_empty (KzReversiBoard board)
{
  return ~(board.own | board.other);
}

static inline KzReversiBoard
kz_reversi_pass (KzReversiBoard board)
{
  return (KzReversiBoard){ board.other, board.own };
}

static inline KzReversiBoard
kz_reversi_play (KzReversiBoard board, int cell, guint64 flips)
{
  return (KzReversiBoard){ board.other ^ flips, board.own | flips | KZ_BIT (cell) };
}

/* The score of a finished game in stones, with empty cells going to the winner. */
static inline int
kz_reversi_final_score (KzReversiBoard board)
{
  int own = kz_count_bits (board.own);
  int other = kz_count_bits (board.other);

  return own > other ? KZ_CELLS - 2 * other : own < other ? 2 * own - KZ_CELLS : 0;
}

/* Removes the lowest cell of a set that is not empty. Inner loops use this in place of
 * KZ_FOR_EACH_BIT, which costs a shift and a branch more. */
static inline int
kz_reversi_take_cell (guint64 *cells)
{
  int cell = __builtin_ctzll (*cells);

  *cells &= *cells - 1;
  return cell;
}
