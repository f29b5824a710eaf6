#pragma once

#include "kz-sliced-sizes.h"
#include "kz-state.h"
#include "kz-vectors.h"

/* Lays out all 96 ways to finish each of a batch of endings, one bit ("lane") for each way. In a
 * plane, an ending has a word for each of the 3 cells that the second move can take. In the word, 8
 * first moves have 4 bits each: 2 stones for the second move, times 2 cells for the third. Side 0
 * moves first. */

/* The build gives the words in a vector as KZ_WORDS, and a suffix for this version's names. */
#define KZ_VERSIONED(name) G_PASTE (name, KZ_SUFFIX)
#define kz_lanes_init KZ_VERSIONED (kz_lanes_init)
#define kz_lanes_load KZ_VERSIONED (kz_lanes_load)

/* The words of a batch fill KZ_PARTS vectors, for one cell of the second move after another. */
#define KZ_SECOND_CELLS 3
#define KZ_PARTS (KZ_SLICED_BATCH / KZ_WORDS)
#define KZ_PLANE_VECTORS (KZ_SECOND_CELLS * KZ_PARTS)
#define KZ_SLOTS_AND_RANKS (2 * KZ_SOURCE_EMPTIES + 1)

/* NOLINTNEXTLINE(bugprone-macro-parentheses): `v` is being declared. */
#define KZ_UNROLLED(v, n) _Pragma ("GCC unroll 12") for (int v = 0; (v) < (n); (v)++)

typedef guint32 KzWords __attribute__ ((vector_size (4 * KZ_WORDS), aligned (4 * KZ_WORDS)));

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
  guint32 when[KZ_SLICED_EMPTIES][KZ_SLICED_EMPTIES][KZ_SECOND_CELLS];
  guint32 holds[KZ_SLICED_EMPTIES][KZ_SLICED_EMPTIES][KZ_SECOND_CELLS];
} KzLanes;

void kz_lanes_init (KzLanes *lanes);
void kz_lanes_load (KzLanes *lanes, const KzState *source, const KzState *endings, int n_endings);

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
  guint32 answers = 0;

  KZ_UNROLLED (part, KZ_PARTS) {
    KzWords forced = ~(KzWords){ 0 };

    for (int v = part; v < KZ_PLANE_VECTORS; v += KZ_PARTS)
      forced &= good->v[v] | good->v[v] >> 1;
    forced &= forced >> 2 & 0x11111111;
    for (int i = 0; i < KZ_WORDS; i++)
      answers |= (guint32) (forced[i] != 0) << (part * KZ_WORDS + i);
  }
  return answers;
}
