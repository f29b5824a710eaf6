#pragma once

#include "kz-reversi-board.h"

/* The search and the weights count in eighths of a stone. */
#define KZ_REVERSI_STONE 8
#define KZ_REVERSI_MAX_SCORE (KZ_CELLS * KZ_REVERSI_STONE)

/* A pattern is one of a few shapes, turned or mirrored. Its code has a digit in base 3 for each
 * cell: 1 for the mover's stone, -1 for the opponent's and 0 for none. So a move adds to the
 * codes, and a change of turn negates them. */
#define KZ_REVERSI_PATTERNS 46

/* A stage's weights: one for each code of each shape, then one for each number of the mover's
 * moves, of the opponent's moves and of empty cells. */
#define KZ_REVERSI_MOBILITIES 32
#define KZ_REVERSI_OWN_MOBILITY 167265
#define KZ_REVERSI_OTHER_MOBILITY (KZ_REVERSI_OWN_MOBILITY + KZ_REVERSI_MOBILITIES)
#define KZ_REVERSI_TEMPO (KZ_REVERSI_OTHER_MOBILITY + KZ_REVERSI_MOBILITIES)
#define KZ_REVERSI_STAGE_SIZE (KZ_REVERSI_TEMPO + KZ_CELLS)
#define KZ_REVERSI_STAGES 12

/* Also the file's format. It is read in place, so a search starts with nothing to unpack. */
typedef struct {
  gint8 stages[KZ_REVERSI_STAGES][KZ_REVERSI_STAGE_SIZE];
} KzReversiWeights;

typedef gint16 KzReversiLanes __attribute__ ((vector_size (32), aligned (16)));

typedef union {
  gint16 of_pattern[KZ_REVERSI_PATTERNS];
  KzReversiLanes lanes[3];
} KzReversiCodes;

typedef struct {
  KzReversiBoard board;
  KzReversiCodes codes;
  int empties;
} KzReversiNode;

typedef struct {
  KzReversiCodes of_stone[KZ_CELLS];     /* the codes of one stone of the mover's */
  int zero_weights[KZ_REVERSI_PATTERNS]; /* where in a stage each pattern's code 0 is */
  /* The cells beyond a cell, in steps of 1, 7, 8 and 9: first upwards, then downwards. */
  guint64 rays[KZ_CELLS][2][4];
} KzReversiGeometry;

/* Constant once kz_reversi_geometry_init () has returned. */
extern KzReversiGeometry kz_reversi_geometry;

void kz_reversi_geometry_init (void);
void kz_reversi_node_init (KzReversiNode *node, KzReversiBoard board);
void kz_reversi_find_twins (int *mirrored, int *negated);
const KzReversiWeights *kz_reversi_weights_get_default (void);

static inline int
kz_reversi_stage (int empties)
{
  return MIN (empties / 5, KZ_REVERSI_STAGES - 1);
}

static inline int
kz_reversi_mobility (guint64 moves)
{
  return MIN (kz_count_bits (moves), KZ_REVERSI_MOBILITIES - 1);
}

static inline void
kz_reversi_node_play (const KzReversiNode *node, int cell, guint64 flips, KzReversiNode *next)
{
  const KzReversiLanes *placed = kz_reversi_geometry.of_stone[cell].lanes;
  KzReversiLanes first = { 0 }, second = { 0 }, third = { 0 };

  next->board = kz_reversi_play (node->board, cell, flips);
  next->empties = node->empties - 1;
  while (flips) {
    const KzReversiLanes *turned =
        kz_reversi_geometry.of_stone[kz_reversi_take_cell (&flips)].lanes;

    first += turned[0];
    second += turned[1];
    third += turned[2];
  }
  /* In this order, every partial sum is a code and so cannot overflow. */
  next->codes.lanes[0] = -(node->codes.lanes[0] + placed[0] + first + first);
  next->codes.lanes[1] = -(node->codes.lanes[1] + placed[1] + second + second);
  next->codes.lanes[2] = -(node->codes.lanes[2] + placed[2] + third + third);
}

static inline void
kz_reversi_node_pass (const KzReversiNode *node, KzReversiNode *next)
{
  next->board = kz_reversi_pass (node->board);
  next->empties = node->empties;
  for (gsize i = 0; i < G_N_ELEMENTS (node->codes.lanes); i++)
    next->codes.lanes[i] = -node->codes.lanes[i];
}
