#include "kz-lanes.h"

/* A rank is written as that many set bits, so "at least r" is one bit. */
#define RANK_BITS (KZ_SOURCE_EMPTIES - 1)

/* An ending has filled this many slots, so its n-th empty cell is slot n or up to so many later. */
#define FILLED_SLOTS (KZ_SOURCE_EMPTIES - KZ_SLICED_EMPTIES)

/* What tells the endings of one part of a batch apart. */
typedef struct {
  KzWords empty;   /* by slot and n: it is the n-th empty cell */
  KzWords in_hand; /* the rank of each stone in the hands */
  KzWords placed;  /* the rank of the stone on each slot that is filled already */
} Part;

static void
lay_out_lane (KzLanes *lanes, int v, int bit)
{
  int first = bit / 4, second_stone = bit / 2 % 2;
  const int picks[] = { first / 2, v, bit % 2, 0 };
  const int stones[] = { first % 2, 2 + second_stone, 1 - first % 2, 3 - second_stone };
  int cells[] = { 0, 1, 2, 3 };

  for (int ply = 0; ply < KZ_SLICED_EMPTIES; ply++) {
    int cell = cells[ply + picks[ply]];

    cells[ply + picks[ply]] = cells[ply];
    lanes->when[cell][ply][v] |= 1u << bit;
    lanes->holds[cell][stones[ply]][v] |= 1u << bit;
  }
}

void
kz_lanes_init (KzLanes *lanes)
{
  memset (lanes, 0, sizeof *lanes);
  memset (&lanes->ones, 255, sizeof lanes->ones);
  for (int slot = 0; slot < KZ_SOURCE_EMPTIES; slot++)
    lanes->at_least[slot][0] = lanes->ones;
  for (int v = 0; v < KZ_SECOND_CELLS; v++) {
    for (int bit = 0; bit < 32; bit++)
      lay_out_lane (lanes, v, bit);
  }
  for (int a = 0; a < KZ_SLOTS_AND_RANKS; a++) {
    for (int b = 0; b <= a; b++)
      lanes->orders[a][b] = lanes->orders[b][a] = b >= KZ_SOURCE_EMPTIES ? &lanes->ones
                                                  : a >= KZ_SOURCE_EMPTIES
                                                      ? &lanes->at_least[b][a - KZ_SOURCE_EMPTIES]
                                                      : &lanes->higher[b][a];
  }
}

KZ_KERNEL void
find_slots (KzLanes *restrict lanes, const KzState *restrict source)
{
  guint64 stones = source->hand | source->other_hand;
  guint64 cells = ~(source->own | source->other);
  gint8 by_rank[KZ_SOURCE_EMPTIES];

  KZ_UNROLLED (rank, KZ_SOURCE_EMPTIES) {
    by_rank[rank] = kz_lowest_bit (stones) + 1;
    stones &= stones - 1;
  }
  for (int cell = 0; cell < KZ_CELLS; cell++) {
    guint8 slot = KZ_SOURCE_EMPTIES;

    KZ_UNROLLED (rank, KZ_SOURCE_EMPTIES)
      slot += (gint8) source->numbers[cell] > by_rank[rank];
    lanes->slots[cell] = slot;
    lanes->places[cell] = source->numbers[cell];
  }
  for (int slot = 0; slot < KZ_SOURCE_EMPTIES; slot++, cells &= cells - 1) {
    lanes->places[kz_lowest_bit (cells)] = G_MAXUINT8 - slot;
    lanes->slots[kz_lowest_bit (cells)] = slot;
  }
}

KZ_KERNEL guint32
write_rank (const KzState *source, guint64 stone_bit, int field)
{
  int rank = kz_count_bits ((source->hand | source->other_hand) & (stone_bit - 1));

  return ((1u << rank) - 1) << field * RANK_BITS;
}

KZ_KERNEL void
describe_ending (const KzLanes *lanes, const KzState *source, const KzState *ending, int index,
                 Part *about)
{
  const guint64 stones[] = { ending->hand & -ending->hand, ending->hand & (ending->hand - 1),
                             ending->other_hand & -ending->other_hand,
                             ending->other_hand & (ending->other_hand - 1) };
  guint64 open = ~(ending->own | ending->other);
  guint64 taken = ~(source->own | source->other) & ~open;
  guint32 empty = 0, in_hand = 0, placed = 0;

  KZ_UNROLLED (n, KZ_SLICED_EMPTIES) {
    empty |= 1u << (lanes->slots[kz_lowest_bit (open)] * KZ_SLICED_EMPTIES + n);
    in_hand |= write_rank (source, stones[n], n);
    open &= open - 1;
  }
  KZ_UNROLLED (n, FILLED_SLOTS) {
    int cell = kz_lowest_bit (taken);

    placed |= write_rank (source, KZ_STONE_BIT (ending->numbers[cell]), lanes->slots[cell]);
    taken &= taken - 1;
  }
  about->empty[index] = empty;
  about->in_hand[index] = in_hand;
  about->placed[index] = placed;
}

/* `in_hand` is that of `about`, with each bit spread over its word. */
KZ_KERNEL void
load_slot (KzLanes *lanes, const Part *about, const KzWords *in_hand, int part, int slot)
{
  KZ_UNROLLED (v, KZ_SECOND_CELLS) {
    KzWords filled[KZ_SLICED_EMPTIES] = { 0 }, held[KZ_SLICED_EMPTIES] = { 0 };

    for (int n = MAX (slot - FILLED_SLOTS, 0); n <= MIN (slot, KZ_SLICED_EMPTIES - 1); n++) {
      KzWords is_nth = KZ_SPREAD_BIT (about->empty, slot * KZ_SLICED_EMPTIES + n);

      KZ_UNROLLED (i, KZ_SLICED_EMPTIES) {
        filled[i] |= is_nth & lanes->when[n][i][v];
        held[i] |= is_nth & lanes->holds[n][i][v];
      }
    }
    KZ_UNROLLED (i, KZ_SLICED_EMPTIES)
      lanes->filled[i][slot].v[v * KZ_PARTS + part] = filled[i];
    KZ_UNROLLED (bit, RANK_BITS) {
      KzWords at_least = KZ_SPREAD_BIT (about->placed, slot * RANK_BITS + bit);

      KZ_UNROLLED (i, KZ_SLICED_EMPTIES)
        at_least |= held[i] & in_hand[i * RANK_BITS + bit];
      lanes->at_least[slot][bit + 1].v[v * KZ_PARTS + part] = at_least;
    }
  }
}

KZ_KERNEL void
compare_slots (KzLanes *lanes, int a, int b)
{
  KZ_UNROLLED (v, KZ_PLANE_VECTORS) {
    KzWords higher = { 0 };

    KZ_UNROLLED (bit, RANK_BITS)
      higher |= lanes->at_least[a][bit + 1].v[v] & ~lanes->at_least[b][bit + 1].v[v];
    lanes->higher[a][b].v[v] = higher;
  }
}

void
kz_lanes_load (KzLanes *lanes, const KzState *source, const KzState *endings, int n_endings)
{
  Part parts[KZ_PARTS] = { 0 };

  find_slots (lanes, source);
  for (int i = 0; i < n_endings; i++)
    describe_ending (lanes, source, &endings[i], i % KZ_WORDS, &parts[i / KZ_WORDS]);
  for (int part = 0; part < KZ_PARTS; part++) {
    const Part copy = parts[part];
    KzWords in_hand[KZ_SLICED_EMPTIES * RANK_BITS];

    for (int bit = 0; bit < KZ_SLICED_EMPTIES * RANK_BITS; bit++)
      in_hand[bit] = KZ_SPREAD_BIT (copy.in_hand, bit);
    for (int slot = 0; slot < KZ_SOURCE_EMPTIES; slot++)
      load_slot (lanes, &copy, in_hand, part, slot);
  }
  /* Only numbers in one line are ever compared. */
  for (guint64 cells = ~(source->own | source->other); cells; cells &= cells - 1) {
    int cell = kz_lowest_bit (cells);

    for (guint64 later = cells & kz_geometry.in_line[cell]; later; later &= later - 1)
      compare_slots (lanes, lanes->slots[cell], lanes->slots[kz_lowest_bit (later)]);
  }
}
