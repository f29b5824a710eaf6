#pragma once

#include "kz-state.h"
#include "kz-vectors.h"

/* What is at a place. */
enum {
  KZ_KIND_EDGE,
  KZ_KIND_EMPTY,
  KZ_KIND_OWN,
  KZ_KIND_OTHER,
  KZ_KINDS,
};

/* How a run of stones of one colour ends: as a kind, or with a stone whose number is as follows. */
enum {
  KZ_END_INSIDE = KZ_KIND_EMPTY + 1,
  KZ_END_BELOW,
  KZ_END_ABOVE,
  KZ_ENDS,
};

#define KZ_UNORDERED_PAIRS(n) ((n) * ((n) + 1) / 2)

enum {
  KZ_CELL_KINDS = KZ_KINDS - 1,
  KZ_SLANTS = 2,      /* straight or diagonal */
  KZ_SQUARES = 10,    /* cells that differ under the board's symmetries */
  KZ_PHASES = 16,     /* eighths of the game, by who moves last */
  KZ_QUARTERS = 4,    /* of the game */
  KZ_RANKS = 8 * 8,   /* how many stones of a hand are below a number, and above it */
  KZ_LENGTHS = 3,     /* of a run */
  KZ_REACHES = 4 * 4, /* like a rank, for a run */
  KZ_NEIGHBOURS = 6,  /* edge, empty, or a lower or higher stone of either colour */
  KZ_PLAIN_OUTLOOKS = 1 + (KZ_NEIGHBOURS - 1) * KZ_NEIGHBOURS, /* the next two places */
  KZ_OUTLOOKS =
      KZ_PLAIN_OUTLOOKS + (KZ_NEIGHBOURS - KZ_KIND_OWN) * KZ_LENGTHS, /* or a linked run */
  KZ_LOADS = 6,                                                       /* counts of linked stones */
  KZ_PROSPECTS = 2 + 2 * 2 * 4, /* a run, seen from an empty cell */
  KZ_STEPS = 5,                 /* see kz_policy_list_terms () */
  KZ_TURNS = 12,                /* counts of turned stones */
  KZ_LINKS = 4,                 /* from a cell to its neighbour, and back */
  KZ_GATES = KZ_LINKS * KZ_CELL_KINDS * KZ_SLANTS * KZ_NEIGHBOURS * KZ_NEIGHBOURS,
  KZ_ROUNDS = 2, /* of messages between neighbours */
};

/* A feature is a row of the network's table. These are the first rows of each family. */
enum {
  /* Of a cell, on each axis. */
  KZ_ROW_OUTLOOKS = 0,
  KZ_ROW_RUN = KZ_ROW_OUTLOOKS + KZ_CELL_KINDS * KZ_SLANTS * KZ_UNORDERED_PAIRS (KZ_OUTLOOKS),
  KZ_ROW_PROSPECTS =
      KZ_ROW_RUN + 2 * KZ_SLANTS * KZ_LENGTHS * KZ_REACHES * KZ_UNORDERED_PAIRS (KZ_ENDS),
  /* Of a cell. */
  KZ_ROW_SQUARE = KZ_ROW_PROSPECTS + KZ_SLANTS * KZ_UNORDERED_PAIRS (KZ_PROSPECTS),
  KZ_ROW_NUMBER = KZ_ROW_SQUARE + KZ_CELL_KINDS * KZ_PHASES * KZ_SQUARES,
  KZ_ROW_RANK = KZ_ROW_NUMBER + KZ_CELL_KINDS * KZ_QUARTERS * KZ_STONES / 2,
  KZ_ROW_LOAD = KZ_ROW_RANK + KZ_CELL_KINDS * KZ_RANKS,
  /* Of the whole position. */
  KZ_ROW_EMPTIES = KZ_ROW_LOAD + KZ_CELL_KINDS * KZ_LOADS * KZ_LOADS,
  KZ_ROW_HAND_NUMBER = KZ_ROW_EMPTIES + KZ_CELLS + 1,
  KZ_ROW_HAND_RANK = KZ_ROW_HAND_NUMBER + 2 * KZ_QUARTERS * KZ_STONES / 2,
  /* Of a move. */
  KZ_ROW_MOVE_SQUARE = KZ_ROW_HAND_RANK + 2 * KZ_RANKS,
  KZ_ROW_MOVE_NUMBER = KZ_ROW_MOVE_SQUARE + KZ_PHASES * KZ_SQUARES,
  KZ_ROW_MOVE_RANK = KZ_ROW_MOVE_NUMBER + KZ_QUARTERS * KZ_STONES / 2,
  KZ_ROW_MOVE_TURNS = KZ_ROW_MOVE_RANK + 2 * KZ_RANKS,
  KZ_ROW_MOVE_STEPS = KZ_ROW_MOVE_TURNS + KZ_TURNS,
  /* Not features but factors: of a move's sum of rows, of a neighbour's message in each round, and
   * of a cell's own in the last. */
  KZ_ROW_MOVE_OUTPUT =
      KZ_ROW_MOVE_STEPS + 2 * KZ_LENGTHS * KZ_ENDS * KZ_KINDS * KZ_SLANTS * KZ_STEPS,
  KZ_ROW_GATES,
  KZ_ROW_OWN_GATES = KZ_ROW_GATES + KZ_ROUNDS * KZ_GATES,
  KZ_ROWS = KZ_ROW_OWN_GATES + KZ_CELL_KINDS,
};

/* Neighbours are read without a test for the edge. The gate that looks over it is the first of its
 * round, and is zero. */
#define KZ_MARGIN (KZ_SIDE + 1)

#define KZ_CELL_FEATURES (2 * KZ_AXES + 4)

/* For every cell, the run of one colour that starts next to it in one direction. The cell is
 * linked to the run if, with the right colour, it would turn it: by its number, or if it is empty
 * by some stone of a hand. Chains run along links. Under "each", a link is to the first stone. */
typedef struct {
  guint8 kind[KZ_CELLS];
  guint8 first[KZ_CELLS];
  guint8 low[KZ_CELLS];
  guint8 high[KZ_CELLS];
  guint8 length[KZ_CELLS];
  guint8 end_kind[KZ_CELLS];
  guint8 end[KZ_CELLS];
  guint8 linked[KZ_CELLS];
  guint8 taken[KZ_CELLS];     /* how many of its stones the cell would turn */
  guint8 neighbour[KZ_CELLS]; /* below KZ_NEIGHBOURS */
  guint8 outlook[KZ_CELLS];   /* below KZ_OUTLOOKS */
} KzRuns;

typedef struct {
  _Alignas(64) KzRuns runs[KZ_DIRECTIONS];
  guint16 cell_rows[KZ_CELL_FEATURES][KZ_CELLS];
  guint16 gates[KZ_DIRECTIONS][KZ_CELLS];
  guint8 kinds[KZ_CELLS];
  guint8 squares[KZ_CELLS];
  guint8 ranks[2][KZ_STONES + 1]; /* of each number, in the mover's hand and in the other */
  guint16 global_rows[2 * KZ_STONES + 1];
  int n_global_rows;
  int phase;
  int quarter;
  guint64 legal;
  guint64 active; /* the stones and the legal cells; the network skips the rest */
} KzFeatures;

void kz_features_find (KzFeatures *features, const KzState *state, KzVectors vectors);

KZ_KERNEL guint8
kz_end_type (guint8 kind, guint8 number, guint8 low, guint8 high)
{
  guint8 type = KZ_END_INSIDE + (number < low) + 2 * (number > high);

  return kind < KZ_KIND_OWN ? kind : type;
}
