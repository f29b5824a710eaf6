#pragma once

#include "kz-state.h"
#include "kz-vectors.h"

/* Lays out all 96 ways to finish each of a batch of endings, one bit ("lane") for each way. An
 * ending has a word in each vector of a plane. The vector says where the second move goes. In the
 * word, 8 first moves have 4 bits each: 2 stones for the second move, times 2 cells for the third.
 * Side 0 moves first. */

#define KZ_SLICED_EMPTIES 4
#define KZ_SLICED_BATCH 16

/* The endings of a batch follow from one position, their source, with this many empty cells. */
#define KZ_SOURCE_EMPTIES 6

#define KZ_PLANE_VECTORS 3
#define KZ_SLOTS_AND_RANKS (2 * KZ_SOURCE_EMPTIES + 1)

/* NOLINTNEXTLINE(bugprone-macro-parentheses): `v` is being declared. */
#define KZ_UNROLLED(v, n) _Pragma ("GCC unroll 8") for (int v = 0; (v) < (n); (v)++)

typedef guint32 KzWords __attribute__ ((vector_size (4 * KZ_SLICED_BATCH), aligned (64)));

typedef struct {
  KzWords v[KZ_PLANE_VECTORS];
} KzPlane;

/* The source's empty cells are "slots", and the stones in its hands have ranks from 0. */
typedef struct {
  KzPlane filled[KZ_SLICED_EMPTIES][KZ_SOURCE_EMPTIES];       /* by ply and slot */
  KzPlane at_least[KZ_SOURCE_EMPTIES][KZ_SOURCE_EMPTIES + 1]; /* by slot and rank */
  KzPlane higher[KZ_SOURCE_EMPTIES][KZ_SOURCE_EMPTIES];       /* by two slots, the earlier first */
  KzPlane ones;
  const KzPlane *orders[KZ_SLOTS_AND_RANKS][16]; /* see kz_lanes_compare () */
  guint8 slots[KZ_CELLS];  /* for a stone, KZ_SOURCE_EMPTIES and the rank that it would have */
  guint8 places[KZ_CELLS]; /* numbers; above them all come the slots, the earliest highest */

  /* The lanes in which an ending's n-th empty cell is filled at each ply, and with each stone. */
  guint32 when[KZ_SLICED_EMPTIES][KZ_SLICED_EMPTIES][KZ_PLANE_VECTORS];
  guint32 holds[KZ_SLICED_EMPTIES][KZ_SLICED_EMPTIES][KZ_PLANE_VECTORS];
} KzLanes;

void kz_lanes_init (KzLanes *lanes);
void kz_lanes_load (KzLanes *lanes, const KzState *source, const KzState *endings, int n_endings,
                    KzVectors vectors);

/* Fills each word with one of its own bits. */
#define KZ_SPREAD_BIT(words, bit) (-((words) >> (bit) &1))

/* The lanes in which the number on `a` is the higher, after an XOR with `invert`. */
KZ_KERNEL const KzPlane *
kz_lanes_compare (const KzLanes *lanes, int a, int b, guint32 *invert)
{
  *invert ^= -(guint32) (lanes->places[a] < lanes->places[b]);
  return lanes->orders[lanes->slots[a]][lanes->slots[b]];
}

/* Sets bit i if ending i has a first move such that, after every second move, some third move is in
 * `good`. */
KZ_KERNEL guint32
kz_lanes_can_force (const KzPlane *good)
{
  KzWords forced = ~(KzWords){ 0 };
  guint32 answers = 0;

  KZ_UNROLLED (v, KZ_PLANE_VECTORS)
    forced &= good->v[v] | good->v[v] >> 1;
  forced &= forced >> 2 & 0x11111111;
  for (int i = 0; i < KZ_SLICED_BATCH; i++)
    answers |= (guint32) (forced[i] != 0) << i;
  return answers;
}
