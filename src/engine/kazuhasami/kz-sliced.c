#include "kz-sliced.h"

/* An ending has 128 lanes: 8 first moves, times 6 second moves (padded to 8 by repeating two),
 * times 2 third moves. Side 0 moves first. */
typedef guint64 Lanes __attribute__ ((vector_size (16)));
typedef guint64 Vector __attribute__ ((vector_size (64), aligned (64)));

#define VECTORS (KZ_SLICED_BATCH * (int) sizeof (Lanes) / (int) sizeof (Vector))
/* NOLINTNEXTLINE(bugprone-macro-parentheses): `v` is being declared. */
#define EACH_VECTOR(v) _Pragma ("GCC unroll 8") for (int v = 0; (v) < VECTORS; (v)++)

#define SLOTS_AND_RANKS (2 * KZ_SOURCE_EMPTIES + 1)

typedef union {
  Vector v[VECTORS];
  Lanes endings[KZ_SLICED_BATCH];
} Plane;

struct KzSliced {
  Plane ones;
  /* The source's empty cells are "slots", and the stones in its hands have ranks from 0. */
  Plane filled[KZ_SLICED_EMPTIES][KZ_SOURCE_EMPTIES];       /* by ply and slot */
  Plane at_least[KZ_SOURCE_EMPTIES][KZ_SOURCE_EMPTIES + 1]; /* by slot and rank */
  Plane higher[KZ_SOURCE_EMPTIES][KZ_SOURCE_EMPTIES];       /* by two slots, the earlier first */
  Plane colors[KZ_CELLS][2];                                /* only of the cells in `varied` */
  Plane turned[2][KZ_CELLS];                                /* by one chain step and the next */
  guint64 varied;
  guint64 possible[2]; /* the cells that are a side's in some lane */
  guint64 unknown;     /* the slots' cells */
  guint64 stones;
  guint8 slots[KZ_CELLS];  /* for a stone, KZ_SOURCE_EMPTIES and the rank that it would have */
  guint8 places[KZ_CELLS]; /* numbers; above them all come the slots, the earliest highest */
  const Plane *orders[SLOTS_AND_RANKS][SLOTS_AND_RANKS]; /* see compare () */
  const KzState *source;

  /* The lanes in which an ending's n-th empty cell is filled at each ply, and with each stone. */
  Lanes when[KZ_SLICED_EMPTIES][KZ_SLICED_EMPTIES];
  Lanes holds[KZ_SLICED_EMPTIES][KZ_SLICED_EMPTIES];

  /* Where the numbers allow a sandwich from a cell to end. */
  guint64 ends[KZ_CELLS];
  guint64 first_ends[2][KZ_CELLS];      /* for a stone that a side places on a slot */
  guint64 ends_if[KZ_CELLS][KZ_STONES]; /* for each stone on each cell of `open` */
  guint64 open;                         /* the ancestor's empty cells */
  KzVectors vectors;
};

static void
lay_out_lane (KzSliced *sliced, int lane)
{
  int first = lane / 16, second = lane / 2 % 8 % 6;
  const int picks[] = { first / 2, second / 2, lane % 2, 0 };
  const int stones[] = { first % 2, 2 + second % 2, 1 - first % 2, 3 - second % 2 };
  int cells[] = { 0, 1, 2, 3 };

  for (int ply = 0; ply < KZ_SLICED_EMPTIES; ply++) {
    int cell = cells[ply + picks[ply]];

    cells[ply + picks[ply]] = cells[ply];
    sliced->when[cell][ply][lane / 64] |= KZ_BIT (lane % 64);
    sliced->holds[cell][stones[ply]][lane / 64] |= KZ_BIT (lane % 64);
  }
}

KzSliced *
kz_sliced_new (KzVectors vectors)
{
  KzSliced *sliced = g_aligned_alloc (1, sizeof *sliced, G_ALIGNOF (KzSliced));

  sliced->vectors = vectors;
  memset (&sliced->ones, 255, sizeof sliced->ones);
  memset (sliced->when, 0, sizeof sliced->when);
  memset (sliced->holds, 0, sizeof sliced->holds);
  for (int lane = 0; lane < 128; lane++)
    lay_out_lane (sliced, lane);
  for (int a = 0; a < SLOTS_AND_RANKS; a++) {
    for (int b = 0; b <= a; b++)
      sliced->orders[a][b] = sliced->orders[b][a] =
          b >= KZ_SOURCE_EMPTIES   ? &sliced->ones
          : a >= KZ_SOURCE_EMPTIES ? &sliced->at_least[b][a - KZ_SOURCE_EMPTIES]
                                   : &sliced->higher[b][a];
  }
  return sliced;
}

void
kz_sliced_free (KzSliced *sliced)
{
  g_aligned_free (sliced);
}

/* Where a sandwich from `number` on `origin` could end, whatever the colours and the numbers on the
 * empty cells come to be. */
static guint64
find_ends (const KzState *state, int origin, int number)
{
  guint64 ends = 0;

  for (int direction = 0; direction < KZ_DIRECTIONS; direction++) {
    int low = number, high = number;

    for (int step = 1; step <= kz_geometry.room[direction][origin]; step++) {
      int cell = origin + step * kz_strides[direction];
      int next = state->numbers[cell];
      gboolean falling = high == number, rising = low == number;
      gboolean fits = next ? (falling & (next < low)) | (rising & (next > high)) : falling | rising;

      ends |= (guint64) (fits | state->each) << cell;
      low = MIN (low, next ? next : low);
      high = MAX (high, next);
    }
  }
  return ends & ~kz_geometry.around[origin];
}

/* Call this before judging what follows from `ancestor`. The nearer it is, the faster that goes. */
void
kz_sliced_prepare (KzSliced *sliced, const KzState *ancestor)
{
  sliced->open = ~(ancestor->own | ancestor->other);
  KZ_FOR_EACH_BIT (cell, ~sliced->open)
    sliced->ends[cell] = find_ends (ancestor, cell, ancestor->numbers[cell]);
  KZ_FOR_EACH_BIT (cell, sliced->open) {
    KZ_FOR_EACH_BIT (bit, ancestor->hand | ancestor->other_hand)
      sliced->ends_if[cell][bit] = find_ends (ancestor, cell, bit + 1);
  }
}

KZ_KERNEL int
rank (const KzSliced *sliced, guint64 stone_bit)
{
  return kz_count_bits (sliced->stones & (stone_bit - 1));
}

/* Gives a cell planes of its own, since it is about to differ between lanes. */
KZ_KERNEL void
vary (KzSliced *sliced, int cell)
{
  if (sliced->varied & KZ_BIT (cell))
    return;
  sliced->varied |= KZ_BIT (cell);
  EACH_VECTOR (v) {
    sliced->colors[cell][0].v[v] = (Vector){ 0 } - (sliced->source->own >> cell & 1);
    sliced->colors[cell][1].v[v] = (Vector){ 0 } - (sliced->source->other >> cell & 1);
  }
}

KZ_KERNEL void
load_source (KzSliced *sliced, const KzState *source)
{
  int slot = 0;

  sliced->source = source;
  sliced->unknown = ~(source->own | source->other);
  sliced->stones = source->hand | source->other_hand;
  sliced->possible[0] = source->own;
  sliced->possible[1] = source->other;
  sliced->varied = 0;
  memset (sliced->filled, 0, sizeof sliced->filled);
  memset (sliced->at_least, 0, sizeof sliced->at_least);
  memcpy (sliced->places, source->numbers, sizeof sliced->places);
  memset (sliced->slots, KZ_SOURCE_EMPTIES, sizeof sliced->slots);
  for (guint64 stones = sliced->stones; stones; stones &= stones - 1) {
    guint8 stone = kz_lowest_bit (stones) + 1;

    for (int cell = 0; cell < KZ_CELLS; cell++)
      sliced->slots[cell] += sliced->places[cell] > stone;
  }
  for (guint64 cells = sliced->open & ~sliced->unknown; cells; cells &= cells - 1) {
    int cell = kz_lowest_bit (cells);

    sliced->ends[cell] = sliced->ends_if[cell][source->numbers[cell] - 1];
  }
  for (guint64 cells = sliced->unknown; cells; cells &= cells - 1) {
    int cell = kz_lowest_bit (cells);

    sliced->places[cell] = G_MAXUINT8 - slot;
    sliced->slots[cell] = slot++;
    for (int side = 0; side < 2; side++) {
      guint64 ends = 0;

      for (guint64 hand = side ? source->other_hand : source->hand; hand; hand &= hand - 1)
        ends |= sliced->ends_if[cell][kz_lowest_bit (hand)];
      sliced->first_ends[side][cell] = ends;
    }
    sliced->ends[cell] = sliced->first_ends[0][cell] | sliced->first_ends[1][cell];
    vary (sliced, cell);
  }
}

/* Leaves `at_least` meaning "exactly", for compare_slots (). */
KZ_KERNEL void
load_ending (KzSliced *sliced, const KzState *ending, int index)
{
  const KzState *source = sliced->source;
  const Lanes none = { 0 };
  guint64 empty = ~(ending->own | ending->other);
  const int ranks[] = { rank (sliced, ending->hand & -ending->hand),
                        rank (sliced, ending->hand & (ending->hand - 1)),
                        rank (sliced, ending->other_hand & -ending->other_hand),
                        rank (sliced, ending->other_hand & (ending->other_hand - 1)) };

  sliced->possible[0] |= ending->own;
  sliced->possible[1] |= ending->other;
  for (guint64 cells = (ending->own ^ source->own) | (ending->other ^ source->other); cells;
       cells &= cells - 1) {
    int cell = kz_lowest_bit (cells);

    vary (sliced, cell);
    sliced->colors[cell][0].endings[index] = none - (ending->own >> cell & 1);
    sliced->colors[cell][1].endings[index] = none - (ending->other >> cell & 1);
  }
  for (guint64 cells = sliced->unknown & ~empty; cells; cells &= cells - 1) {
    int cell = kz_lowest_bit (cells);
    int stone = rank (sliced, KZ_STONE_BIT (ending->numbers[cell]));

    sliced->at_least[sliced->slots[cell]][stone].endings[index] = ~none;
  }
  for (int n = 0; n < KZ_SLICED_EMPTIES; n++, empty &= empty - 1) {
    int slot = sliced->slots[kz_lowest_bit (empty)];

#pragma GCC unroll 4
    for (int i = 0; i < KZ_SLICED_EMPTIES; i++) {
      sliced->filled[i][slot].endings[index] = sliced->when[n][i];
      sliced->at_least[slot][ranks[i]].endings[index] = sliced->holds[n][i];
    }
  }
}

KZ_KERNEL void
compare_slots (KzSliced *sliced)
{
  for (int a = 0; a < KZ_SOURCE_EMPTIES; a++) {
    Plane *at_least = sliced->at_least[a];

    for (int r = KZ_SOURCE_EMPTIES - 2; r >= 0; r--) {
      EACH_VECTOR (v)
        at_least[r].v[v] |= at_least[r + 1].v[v];
    }
    for (int b = 0; b < a; b++) {
      EACH_VECTOR (v) {
        Vector higher = { 0 };

#pragma GCC unroll 8
        for (int r = 1; r < KZ_SOURCE_EMPTIES; r++)
          higher |= sliced->at_least[b][r].v[v] & ~at_least[r].v[v];
        sliced->higher[b][a].v[v] = higher;
      }
    }
  }
}

/* The lanes in which the number on `a` is the higher, after an XOR with `invert`. */
KZ_KERNEL const Plane *
compare (const KzSliced *sliced, int a, int b, guint64 *invert)
{
  *invert ^= -(guint64) (sliced->places[a] < sliced->places[b]);
  return sliced->orders[sliced->slots[a]][sliced->slots[b]];
}

KZ_KERNEL void
keep_inside (const KzSliced *sliced, Plane *lanes, int origin, int cell, int end)
{
  guint64 invert = 0;
  const Plane *one = compare (sliced, origin, cell, &invert);
  const Plane *other = compare (sliced, end, cell, &invert);

  EACH_VECTOR (v)
    lanes->v[v] &= one->v[v] ^ other->v[v] ^ invert;
}

/* For a cell that is the side's in some lane. */
KZ_KERNEL void
keep_color (const KzSliced *sliced, Plane *lanes, int cell, int side)
{
  const Plane *color = sliced->varied & KZ_BIT (cell) ? &sliced->colors[cell][side] : &sliced->ones;

  EACH_VECTOR (v)
    lanes->v[v] &= color->v[v];
}

KZ_KERNEL gboolean
is_empty (const Plane *lanes)
{
  union {
    Vector vector;
    Lanes parts[4];
  } any = { 0 };

  EACH_VECTOR (v)
    any.vector |= lanes->v[v];

  Lanes folded = any.parts[0] | any.parts[1] | any.parts[2] | any.parts[3];

  return !(folded[0] | folded[1]);
}

/* One chain step: the lanes in which each cell turns. */
typedef struct {
  Plane *planes;
  guint64 cells; /* the other planes are stale */
} Step;

KZ_KERNEL void
mark (Step *step, int cell, const Plane *lanes)
{
  guint64 keep = -(step->cells >> cell & 1);

  EACH_VECTOR (v)
    step->planes[cell].v[v] = (step->planes[cell].v[v] & keep) | lanes->v[v];
  step->cells |= KZ_BIT (cell);
}

KZ_KERNEL void
judge_sandwich (const KzSliced *sliced, const Plane *fresh, int origin, int end, int side,
                Step *step)
{
  guint64 run = kz_geometry.between[origin][end];
  Plane lanes;

  EACH_VECTOR (v)
    lanes.v[v] = fresh->v[v];
  keep_color (sliced, &lanes, end, side);
  if (sliced->source->each) {
    for (guint64 rest = run; rest; rest &= rest - 1)
      keep_color (sliced, &lanes, kz_lowest_bit (rest), !side);
    for (; run; run &= run - 1) {
      Plane turning;

      EACH_VECTOR (v)
        turning.v[v] = lanes.v[v];
      keep_inside (sliced, &turning, origin, kz_lowest_bit (run), end);
      if (!is_empty (&turning))
        mark (step, kz_lowest_bit (run), &turning);
    }
    return;
  }
  for (guint64 rest = run; rest; rest &= rest - 1) {
    keep_color (sliced, &lanes, kz_lowest_bit (rest), !side);
    keep_inside (sliced, &lanes, origin, kz_lowest_bit (rest), end);
  }
  if (is_empty (&lanes))
    return;
  for (; run; run &= run - 1)
    mark (step, kz_lowest_bit (run), &lanes);
}

KZ_KERNEL void
play_ply (KzSliced *sliced, int ply)
{
  int side = ply % 2;
  const guint64 *all_ends = sliced->first_ends[side];
  Step step = { sliced->turned[0] };

  for (guint64 cells = sliced->unknown; cells; cells &= cells - 1) {
    const Plane *filled = &sliced->filled[ply][sliced->slots[kz_lowest_bit (cells)]];

    if (!is_empty (filled))
      mark (&step, kz_lowest_bit (cells), filled);
  }
  for (int bank = 1; step.cells; bank = !bank) {
    Step next = { sliced->turned[bank] };

    for (guint64 cells = step.cells; cells; cells &= cells - 1) {
      int cell = kz_lowest_bit (cells);

      vary (sliced, cell);
      EACH_VECTOR (v) {
        sliced->colors[cell][side].v[v] |= step.planes[cell].v[v];
        sliced->colors[cell][!side].v[v] &= ~step.planes[cell].v[v];
      }
    }
    sliced->possible[side] |= step.cells;
    for (guint64 cells = step.cells; cells; cells &= cells - 1) {
      int origin = kz_lowest_bit (cells);
      guint64 ends = 0;

      for (guint64 rest = all_ends[origin] & sliced->possible[side]; rest; rest &= rest - 1) {
        guint64 run = kz_geometry.between[origin][kz_lowest_bit (rest)];

        ends |= rest & -rest & -(guint64) !(run & ~sliced->possible[!side]);
      }
      for (; ends; ends &= ends - 1)
        judge_sandwich (sliced, &step.planes[origin], origin, kz_lowest_bit (ends), side, &next);
    }
    step = next;
    all_ends = sliced->ends;
  }
}

/* Finds the lanes in which side 0 ends `goal` or more ahead, with a binary counter in each that
 * starts so far below 64 that it then gets there. */
KZ_KERNEL void
count_stones (const KzSliced *sliced, int goal, Plane *reached)
{
  int needed = (KZ_CELLS + goal) / 2 - kz_count_bits (sliced->source->own & ~sliced->varied);
  guint64 start = KZ_CELLS - CLAMP (needed, 0, KZ_CELLS);

  for (int v = 0; v < VECTORS; v++) {
    Vector digits[7];

#pragma GCC unroll 7
    for (int d = 0; d < 7; d++)
      digits[d] = (Vector){ 0 } - (start >> d & 1);
    for (guint64 cells = sliced->varied; cells; cells &= cells - 1) {
      Vector carry = sliced->colors[kz_lowest_bit (cells)][0].v[v];

#pragma GCC unroll 6
      for (int d = 0; d < 6; d++) {
        digits[d] ^= carry;
        carry &= ~digits[d];
      }
      digits[6] |= carry;
    }
    reached->v[v] = digits[6];
  }
}

/* Is there a first move such that after every second move some third move reaches the goal? */
KZ_KERNEL gboolean
can_force (const KzSliced *sliced, const KzState *ending, Lanes reached)
{
  const guint64 firsts = G_MAXUINT64 / 0xffff;
  guint64 occupied = ending->own | ending->other;
  guint64 empty = ~occupied;

  /* With four empty cells one can still be out of reach, but not with three. */
  for (int n = 0; n < KZ_SLICED_EMPTIES; n++, empty &= empty - 1) {
    if (!(kz_geometry.around[kz_lowest_bit (empty)] & occupied))
      reached &= ~sliced->when[n][0];
  }
  reached |= reached >> 1;
  reached &= reached >> 2;
  reached &= reached >> 4;
  reached &= reached >> 8;
  return ((reached[0] | reached[1]) & firsts) != 0;
}

KZ_KERNEL void
judge (KzSliced *sliced, const KzState *source, const KzState *endings, int n_endings, int goal,
       guint32 *answers)
{
  Plane reached;

  load_source (sliced, source);
  for (int i = 0; i < n_endings; i++)
    load_ending (sliced, &endings[i], i);
  compare_slots (sliced);
  for (int ply = 0; ply < KZ_SLICED_EMPTIES; ply++)
    play_ply (sliced, ply);
  count_stones (sliced, goal, &reached);
  for (int i = 0; i < n_endings; i++)
    *answers |= (guint32) can_force (sliced, &endings[i], reached.endings[i]) << i;
}

KZ_VECTORIZE (judge,
              (KzSliced * sliced, const KzState *source, const KzState *endings, int n_endings,
               int goal, guint32 *answers),
              sliced, source, endings, n_endings, goal, answers);

/* Sets bit i if the side to move in endings[i] can end `goal` or more ahead. `goal` is even. */
guint32
kz_sliced_judge (KzSliced *sliced, const KzState *source, const KzState *endings, int n_endings,
                 int goal)
{
  guint32 answers = 0;

  judge_for[sliced->vectors](sliced, source, endings, n_endings, goal, &answers);
  return answers;
}
