#include "kz-lanes.h"

/* The lanes in which the first and the second move play the higher stone, and in which the third
 * takes the later of its cells. */
#define HIGH_FIRST 0xf0f0f0f0u
#define HIGH_SECOND 0xccccccccu
#define LATER_THIRD 0xaaaaaaaau

typedef gint8 Bytes __attribute__ ((vector_size (sizeof (KzWords))));

/* The moves in one vector of probes. Counted from the source, side 0 makes the even ones. */
typedef struct {
  KzWords cells[4];                  /* in each byte; the last two moves take what is left */
  KzWords stones[KZ_SOURCE_EMPTIES]; /* in each byte: the two played, then the lower, the higher */
} Moves;

void
kz_lanes_init (KzLanes *lanes)
{
  memset (lanes, 0, sizeof *lanes);
  memset (&lanes->ones, 255, sizeof lanes->ones);
  for (int slot = 0; slot < KZ_SOURCE_EMPTIES; slot++)
    lanes->at_least[slot][0] = lanes->ones;
  for (int a = 0; a < KZ_SLOTS_AND_RANKS; a++) {
    for (int b = 0; b <= a; b++)
      lanes->orders[a][b] = lanes->orders[b][a] = b >= KZ_SOURCE_EMPTIES ? &lanes->ones
                                                  : a >= KZ_SOURCE_EMPTIES
                                                      ? &lanes->at_least[b][a - KZ_SOURCE_EMPTIES]
                                                      : &lanes->higher[b][a];
  }
}

KZ_KERNEL void
list_bits (guint64 mask, int first, gint8 *list, int count)
{
  KZ_UNROLLED (i, count) {
    list[i] = first + kz_lowest_bit (mask);
    mask &= mask - 1;
  }
}

KZ_KERNEL void
find_slots (KzLanes *restrict lanes, const KzState *restrict source, const gint8 *restrict cells,
            const gint8 *restrict by_rank)
{
  for (int cell = 0; cell < KZ_CELLS; cell++) {
    guint8 slot = KZ_SOURCE_EMPTIES;

    KZ_UNROLLED (rank, KZ_SOURCE_EMPTIES)
      slot += (gint8) source->numbers[cell] > by_rank[rank];
    lanes->slots[cell] = slot;
    lanes->places[cell] = source->numbers[cell];
  }
  for (int slot = 0; slot < KZ_SOURCE_EMPTIES; slot++) {
    lanes->places[cells[slot]] = G_MAXUINT8 - slot;
    lanes->slots[cells[slot]] = slot;
  }
}

KZ_KERNEL KzWords
equal (KzWords bytes, gint8 value)
{
  return (KzWords) ((Bytes) bytes == value);
}

KZ_KERNEL KzWords
above (KzWords bytes, gint8 value)
{
  return (KzWords) ((Bytes) bytes > value);
}

KZ_KERNEL KzWords
choose (KzWords lanes, KzWords there, KzWords elsewhere)
{
  return elsewhere ^ (lanes & (there ^ elsewhere));
}

KZ_KERNEL void
gather_moves (Moves *moves, const KzState *source, const KzProbe *probes)
{
  const KzWords none = { 0 };
  guint32 cells[4][KZ_WORDS], played[2][KZ_WORDS];

  for (int i = 0; i < KZ_WORDS; i++) {
    cells[0][i] = probes[i].move.cell * KZ_EVERY_BYTE;
    cells[1][i] = probes[i].reply.cell * KZ_EVERY_BYTE;
    cells[2][i] = probes[i].firsts;
    cells[3][i] = probes[i].seconds;
    played[0][i] = probes[i].move.stone * KZ_EVERY_BYTE;
    played[1][i] = probes[i].reply.stone * KZ_EVERY_BYTE;
  }
  memcpy (moves->cells, cells, sizeof cells);
  memcpy (moves->stones, played, sizeof played);
  KZ_UNROLLED (side, 2) {
    gint8 hand[3];

    list_bits (side ? source->other_hand : source->hand, 1, hand, 3);
    moves->stones[2 + side] =
        choose (equal (moves->stones[side], hand[0]), none + hand[1] * KZ_EVERY_BYTE,
                none + hand[0] * KZ_EVERY_BYTE);
    moves->stones[4 + side] =
        choose (equal (moves->stones[side], hand[2]), none + hand[1] * KZ_EVERY_BYTE,
                none + hand[2] * KZ_EVERY_BYTE);
  }
}

/* Finds the lanes in which each move takes each slot. */
KZ_KERNEL void
place_moves (KzWords takes[][KZ_SOURCE_EMPTIES], const Moves *moves, const gint8 *cells)
{
  KzWords third = (KzWords){ 0 } + ~LATER_THIRD;

  KZ_UNROLLED (slot, KZ_SOURCE_EMPTIES) {
    KzWords left = ~(KzWords){ 0 };

    KZ_UNROLLED (move, 4) {
      takes[slot][move] = equal (moves->cells[move], cells[slot]);
      left &= ~takes[slot][move];
    }
    takes[slot][4] = left & third;
    takes[slot][5] = left & ~third;
    third ^= left;
  }
}

KZ_KERNEL void
load_vector (KzLanes *lanes, int v, const Moves *moves, const gint8 *cells, const gint8 *by_rank)
{
  KzWords takes[KZ_SOURCE_EMPTIES][KZ_SOURCE_EMPTIES];

  place_moves (takes, moves, cells);
  KZ_UNROLLED (slot, KZ_SOURCE_EMPTIES) {
    KZ_UNROLLED (ply, KZ_PROBE_EMPTIES)
      lanes->filled[ply][slot].v[v] = takes[slot][2 + ply];
  }
  for (int rank = 1; rank < KZ_SOURCE_EMPTIES; rank++) {
    KzWords high[KZ_SOURCE_EMPTIES];

    KZ_UNROLLED (stone, KZ_SOURCE_EMPTIES)
      high[stone] = above (moves->stones[stone], by_rank[rank - 1]);

    /* A lower stone that is high enough makes the higher one so too. */
    const KzWords by_move[] = { high[0],
                                high[1],
                                high[2] | (high[4] & HIGH_FIRST),
                                high[3] | (high[5] & HIGH_SECOND),
                                high[2] | (high[4] & ~HIGH_FIRST),
                                high[3] | (high[5] & ~HIGH_SECOND) };

    KZ_UNROLLED (slot, KZ_SOURCE_EMPTIES) {
      KzWords at_least = { 0 };

      KZ_UNROLLED (move, KZ_SOURCE_EMPTIES)
        at_least |= takes[slot][move] & by_move[move];
      lanes->at_least[slot][rank].v[v] = at_least;
    }
  }
}

KZ_KERNEL void
compare_slots (KzLanes *lanes, int a, int b, int n_vectors)
{
  for (int v = 0; v < n_vectors; v++) {
    KzWords higher = { 0 };

    KZ_UNROLLED (rank, KZ_SOURCE_EMPTIES - 1)
      higher |= lanes->at_least[a][rank + 1].v[v] & ~lanes->at_least[b][rank + 1].v[v];
    lanes->higher[a][b].v[v] = higher;
  }
}

void
kz_lanes_load (KzLanes *lanes, const KzState *source, const KzProbe *probes, int n_vectors)
{
  guint64 open = ~(source->own | source->other);
  gint8 cells[KZ_SOURCE_EMPTIES], by_rank[KZ_SOURCE_EMPTIES];

  list_bits (open, 0, cells, KZ_SOURCE_EMPTIES);
  list_bits (source->hand | source->other_hand, 1, by_rank, KZ_SOURCE_EMPTIES);
  find_slots (lanes, source, cells, by_rank);
  for (int v = 0; v < n_vectors; v++, probes += KZ_WORDS) {
    Moves moves;

    gather_moves (&moves, source, probes);
    load_vector (lanes, v, &moves, cells, by_rank);
  }
  /* Only numbers in one line are ever compared. */
  for (; open; open &= open - 1) {
    int cell = kz_lowest_bit (open);

    for (guint64 later = open & kz_geometry.in_line[cell]; later; later &= later - 1)
      compare_slots (lanes, lanes->slots[cell], lanes->slots[kz_lowest_bit (later)], n_vectors);
  }
}
