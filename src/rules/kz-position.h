#pragma once

#include "kz-bits.h"

/* A cell is row * 8 + column, from the top left. A set of cells is a mask with that bit set. */
#define KZ_SIDE 8
#define KZ_CELLS 64
#define KZ_CELL(row, column) (KZ_SIDE * (row) + (column))
#define KZ_ROW(cell) ((cell) / KZ_SIDE)
#define KZ_COLUMN(cell) ((cell) % KZ_SIDE)

/* Stones are numbered 1 to 64. In a hand, stone n is bit n - 1. */
#define KZ_STONES 64
#define KZ_STONE_BIT(stone) KZ_BIT (-1 + (stone))

#define KZ_DIRECTIONS 8

typedef enum {
  KZ_WHITE,
  KZ_BLACK,
} KzColor;

typedef struct {
  guint64 stones[2];        /* cells, by KzColor */
  guint64 hands[2];         /* stones not yet played; empty in Reversi */
  guint8 numbers[KZ_CELLS]; /* 0 on empty cells, and in Reversi */
  KzColor to_move;
} KzPosition;

/* Readers put what the text said here, so either field may be out of range until it is checked. */
typedef struct {
  int stone; /* 0 in Reversi */
  int cell;  /* KZ_OFF_BOARD for a cell that does not exist */
} KzMove;

#define KZ_OFF_BOARD (-1)

/* The cells that a move turned, step by step. */
typedef struct {
  int n_steps;
  guint64 steps[KZ_CELLS];
} KzChain;

static inline KzColor
kz_opponent (KzColor color)
{
  return color == KZ_WHITE ? KZ_BLACK : KZ_WHITE;
}

static inline gboolean
kz_move_equal (KzMove a, KzMove b)
{
  return a.stone == b.stone && a.cell == b.cell;
}

static inline guint64
kz_position_occupied (const KzPosition *position)
{
  return position->stones[KZ_WHITE] | position->stones[KZ_BLACK];
}

const char *kz_color_id (KzColor color);
int kz_cell_at (int row, int column);
int kz_cell_step (int cell, int direction);
guint64 kz_cells_around (guint64 cells);
guint64 kz_chain_turned (const KzChain *chain);
gboolean kz_position_equal (const KzPosition *a, const KzPosition *b);
int kz_position_count (const KzPosition *position, KzColor color);
int kz_position_lead (const KzPosition *position, KzColor color);
int kz_position_final_score (const KzPosition *position, KzColor color);
int kz_position_find_run (const KzPosition *position, KzColor color, int origin, int direction,
                          guint64 *run);
void kz_position_turn (KzPosition *position, KzColor color, guint64 cells);
