#pragma once

#include "kz-probe.h"
#include "kz-state.h"
#include "kz-vectors.h"

/* Lays out the 32 ways to finish each of a batch of probes, one bit ("lane") for each way. In a
 * plane, a probe has a word, and a pair of cells has a byte of that: 2 stones for the first move,
 * times 2 for the second, times 2 cells for the third. Side 0 moves first. */

/* The build gives the words in a vector as KZ_WORDS, and a suffix for this version's names. */
#define KZ_VERSIONED(name) G_PASTE (name, KZ_SUFFIX)
#define kz_lanes_init KZ_VERSIONED (kz_lanes_init)
#define kz_lanes_load KZ_VERSIONED (kz_lanes_load)

#define KZ_PLANE_VECTORS (KZ_MAX_PROBES / KZ_WORDS)
#define KZ_SLOTS_AND_RANKS (2 * KZ_SOURCE_EMPTIES + 1)

/* NOLINTNEXTLINE(bugprone-macro-parentheses): `v` is being declared. */
#define KZ_UNROLLED(v, n) _Pragma ("GCC unroll 12") for (int v = 0; (v) < (n); (v)++)

typedef guint32 KzWords __attribute__ ((vector_size (4 * KZ_WORDS), aligned (4 * KZ_WORDS)));

typedef struct {
  KzWords v[KZ_PLANE_VECTORS];
} KzPlane;

/* The source's empty cells are "slots", and the stones in its hands have ranks from 0. */
typedef struct {
  KzPlane filled[KZ_PROBE_EMPTIES][KZ_SOURCE_EMPTIES];        /* by ply and slot */
  KzPlane at_least[KZ_SOURCE_EMPTIES][KZ_SOURCE_EMPTIES + 1]; /* by slot and rank */
  KzPlane higher[KZ_SOURCE_EMPTIES][KZ_SOURCE_EMPTIES];       /* by two slots, the earlier first */
  KzPlane ones;
  const KzPlane *orders[KZ_SLOTS_AND_RANKS][16]; /* see kz_lanes_compare () */
  guint8 slots[KZ_CELLS];  /* for a stone, KZ_SOURCE_EMPTIES and the rank that it would have */
  guint8 places[KZ_CELLS]; /* numbers; above them all come the slots, the earliest highest */
} KzLanes;

void kz_lanes_init (KzLanes *lanes);
void kz_lanes_load (KzLanes *lanes, const KzState *source, const KzProbe *probes, int n_vectors);

/* The lanes in which the number on `a` is the higher, after an XOR with `invert`. */
KZ_KERNEL const KzPlane *
kz_lanes_compare (const KzLanes *lanes, int a, int b, guint32 *invert)
{
  *invert ^= -(guint32) (lanes->places[a] < lanes->places[b]);
  return lanes->orders[lanes->slots[a]][lanes->slots[b]];
}

/* From the lanes that reach the goal: some third move must, after either second stone. */
KZ_KERNEL KzWords
kz_lanes_answer (KzWords reached)
{
  KzWords answered = reached | reached >> 1;

  return answered & answered >> 2 & KZ_PROBE_ANSWERS;
}
