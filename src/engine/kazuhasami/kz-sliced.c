#include "kz-sliced.h"

#include "kz-ends.h"

/* A missed branch costs as much as judging a sandwich here. So each chain step is a few flat loops,
 * which would rather do needless work than test for it. */

/* The stones inside all sandwiches that the board has room for, from either end. */
#define MAX_FITS 2576

typedef struct {
  KzPlane colors[2];
  KzPlane turned;  /* by the last chain step */
  KzPlane turning; /* by this one; empty between steps */
} Cell;

struct KzSliced {
  KzLanes lanes;
  Cell cells[KZ_CELLS];
  KzEnds ends;
  guint64 shown[2];    /* what the colours of the cells outside `varied` are */
  guint64 varied;      /* the cells that may differ between lanes */
  guint64 possible[2]; /* the cells that are a side's in some lane */
  guint64 unknown;     /* the slots' cells */
  KzVectors vectors;

  /* The lanes in which a sandwich's numbers fit, worked out when a batch first needs it. */
  int n_fits;
  guint64 weighed[KZ_CELLS];
  guint64 misfits[KZ_CELLS]; /* they fit in no lane */
  guint16 fit_index[KZ_CELLS][KZ_CELLS];
  KzPlane fits[MAX_FITS]; /* one for a sandwich, or under `each` for each of its stones */
};

KzSliced *
kz_sliced_new (KzVectors vectors)
{
  KzSliced *sliced = g_aligned_alloc (1, sizeof *sliced, G_ALIGNOF (KzSliced));

  memset (sliced, 0, offsetof (KzSliced, fits));
  sliced->vectors = vectors;
  kz_lanes_init (&sliced->lanes);
  return sliced;
}

void
kz_sliced_free (KzSliced *sliced)
{
  g_aligned_free (sliced);
}

/* Call this before judging what follows from `ancestor`. The nearer it is, the faster that goes. */
void
kz_sliced_prepare (KzSliced *sliced, const KzState *ancestor)
{
  kz_ends_prepare (&sliced->ends, ancestor);
}

/* Writes only the cells that differ from what the last batch left. */
KZ_KERNEL void
load_colors (KzSliced *sliced, const KzState *endings, int n_endings)
{
  KzWords halves[2][2] = { 0 };
  guint64 possible[2] = { 0 }, certain[2] = { G_MAXUINT64, G_MAXUINT64 };

  for (int i = 0; i < n_endings; i++) {
    KZ_UNROLLED (side, 2) {
      guint64 cells = side ? endings[i].other : endings[i].own;

      halves[0][side][i] = cells;
      halves[1][side][i] = cells >> 32;
      possible[side] |= cells;
      certain[side] &= cells;
    }
  }

  guint64 varied = (possible[0] ^ certain[0]) | (possible[1] ^ certain[1]);
  guint64 stale =
      sliced->varied | (sliced->shown[0] ^ certain[0]) | (sliced->shown[1] ^ certain[1]);

  for (guint64 cells = stale | varied; cells; cells &= cells - 1) {
    int cell = kz_lowest_bit (cells);

    KZ_UNROLLED (side, 2) {
      KzWords color = KZ_SPREAD_BIT (halves[cell / 32][side], cell % 32) |
                      -(guint32) (certain[side] >> cell & 1);

      KZ_UNROLLED (v, KZ_PLANE_VECTORS)
        sliced->cells[cell].colors[side].v[v] = color;
    }
  }
  sliced->varied = varied;
  memcpy (sliced->shown, certain, sizeof certain);
  memcpy (sliced->possible, possible, sizeof possible);
}

/* With four empty cells one can still be out of reach, but not with three. */
KZ_KERNEL void
find_illegal_lanes (const KzSliced *sliced, KzWords *illegal)
{
  *illegal = (KzWords){ 0 };
  for (guint64 cells = sliced->unknown; cells; cells &= cells - 1) {
    int cell = kz_lowest_bit (cells);

    if (kz_geometry.around[cell] & ~sliced->unknown)
      continue;

    KzWords alone = sliced->lanes.filled[0][sliced->lanes.slots[cell]].v[0];

    KZ_FOR_EACH_BIT (near, kz_geometry.around[cell])
      alone &= ~(sliced->cells[near].colors[0].v[0] | sliced->cells[near].colors[1].v[0]);
    *illegal |= alone;
  }
}

/* The kernels below are compiled once for each value of this. */
typedef struct {
  int side;
  gboolean each;
} Ply;

/* Sandwiches to work through. */
typedef struct {
  guint8 origins[KZ_CELLS + 1];
  guint64 ends[KZ_CELLS + 1];
} Jobs;

typedef guint64 Quad __attribute__ ((vector_size (32)));

KZ_KERNEL guint64
fold_quad (const Quad *quad)
{
  typedef guint64 Pair __attribute__ ((vector_size (16)));
  union {
    Quad quad;
    Pair pairs[2];
  } parts = { *quad };
  Pair pair = parts.pairs[0] | parts.pairs[1];

  return pair[0] | pair[1];
}

KZ_KERNEL gboolean
has_lanes (const KzWords *words)
{
  union {
    KzWords words;
    Quad quads[2];
  } parts = { *words };
  Quad quad = parts.quads[0] | parts.quads[1];

  return fold_quad (&quad) != 0;
}

/* Returns those of `cells` that turn in some lane. */
KZ_KERNEL guint64
apply_step (KzSliced *sliced, Ply ply, guint64 cells)
{
  guint64 turned = 0;

  for (; cells; cells &= cells - 1) {
    Cell *cell = &sliced->cells[kz_lowest_bit (cells)];
    KzWords any = { 0 };

    KZ_UNROLLED (v, KZ_PLANE_VECTORS) {
      KzWords turning = cell->turning.v[v];

      cell->turning.v[v] = (KzWords){ 0 };
      cell->turned.v[v] = turning;
      cell->colors[ply.side].v[v] |= turning;
      cell->colors[!ply.side].v[v] &= ~turning;
      any |= turning;
    }
    turned |= (guint64) has_lanes (&any) << kz_lowest_bit (cells);
  }
  sliced->varied |= turned;
  sliced->possible[ply.side] |= turned;
  return turned;
}

/* The cells on the rays from `origin` with none of `blockers` between. */
KZ_KERNEL guint64
find_in_sight (int origin, guint64 blockers)
{
  const Quad strides = { 1, 7, 8, 9 };
  Quad up, down;

  memcpy (&up, &kz_geometry.rays[origin][0], sizeof up);
  memcpy (&down, &kz_geometry.rays[origin][KZ_AXES], sizeof down);

  Quad first = up & blockers;
  Quad hidden = (down & blockers) >> strides;

  hidden |= hidden >> strides;
  hidden |= hidden >> 2 * strides;
  hidden |= hidden >> 4 * strides;

  Quad in_sight = (up & (first ^ (first - 1))) | (down & ~hidden);

  return fold_quad (&in_sight);
}

/* Returns the new count. */
KZ_KERNEL gsize
add_job (Jobs *jobs, gsize count, gsize origin, guint64 ends)
{
  jobs->origins[count] = origin;
  jobs->ends[count] = ends;
  return count + (ends != 0);
}

/* Takes the next sandwich, and moves `index` on if it was the last of its origin. */
KZ_KERNEL void
take_job (Jobs *jobs, gsize *index, gsize *origin, gsize *end)
{
  guint64 ends = jobs->ends[*index];

  *origin = jobs->origins[*index];
  *end = kz_lowest_bit (ends);
  jobs->ends[*index] = ends &= ends - 1;
  *index += !ends;
}

KZ_KERNEL void
weigh_sandwich (KzSliced *sliced, Ply ply, gsize origin, gsize end)
{
  KzPlane fit;
  KzWords any = { 0 };

  sliced->fit_index[origin][end] = sliced->fit_index[end][origin] = sliced->n_fits;
  KZ_UNROLLED (v, KZ_PLANE_VECTORS)
    fit.v[v] = ~(KzWords){ 0 };
  for (guint64 run = kz_geometry.between[origin][end]; run; run &= run - 1) {
    guint32 invert = 0;
    const KzPlane *one = kz_lanes_compare (&sliced->lanes, origin, kz_lowest_bit (run), &invert);
    const KzPlane *other = kz_lanes_compare (&sliced->lanes, end, kz_lowest_bit (run), &invert);

    KZ_UNROLLED (v, KZ_PLANE_VECTORS) {
      KzWords inside = one->v[v] ^ other->v[v] ^ invert;

      fit.v[v] &= inside;
      if (ply.each) {
        sliced->fits[sliced->n_fits].v[v] = inside;
        any |= inside;
      }
    }
    sliced->n_fits += ply.each;
  }
  if (!ply.each) {
    KZ_UNROLLED (v, KZ_PLANE_VECTORS) {
      sliced->fits[sliced->n_fits].v[v] = fit.v[v];
      any |= fit.v[v];
    }
    sliced->n_fits++;
  }

  guint64 misfit = !has_lanes (&any);

  sliced->weighed[origin] |= KZ_BIT (end);
  sliced->weighed[end] |= KZ_BIT (origin);
  sliced->misfits[origin] |= misfit << end;
  sliced->misfits[end] |= misfit << origin;
}

/* Returns its run. Most runs are a `single` stone, and then the loops compile away. */
KZ_KERNEL guint64
judge_sandwich (KzSliced *sliced, Ply ply, gsize origin, gsize end, gboolean single)
{
  const KzPlane *fit = &sliced->fits[sliced->fit_index[origin][end]];
  guint64 run = kz_geometry.between[origin][end];
  guint64 rest = run;
  KzPlane lanes;

  KZ_UNROLLED (v, KZ_PLANE_VECTORS) {
    lanes.v[v] = sliced->cells[origin].turned.v[v] & sliced->cells[end].colors[ply.side].v[v];
    if (!ply.each)
      lanes.v[v] &= fit->v[v];
  }
  do {
    KZ_UNROLLED (v, KZ_PLANE_VECTORS)
      lanes.v[v] &= sliced->cells[kz_lowest_bit (rest)].colors[!ply.side].v[v];
    rest &= rest - 1;
  } while (!single && rest);
  rest = run;
  do {
    KZ_UNROLLED (v, KZ_PLANE_VECTORS)
      sliced->cells[kz_lowest_bit (rest)].turning.v[v] |=
          ply.each ? lanes.v[v] & fit->v[v] : lanes.v[v];
    fit++;
    rest &= rest - 1;
  } while (!single && rest);
  return run;
}

/* Returns the cells that may turn. */
KZ_KERNEL guint64
judge_step (KzSliced *sliced, Ply ply, guint64 origins, const guint64 *allowed_ends)
{
  Jobs unweighed, singles, others;
  gsize n_unweighed = 0, n_singles = 0, n_others = 0, origin, end;
  guint64 own = sliced->possible[ply.side], blockers = ~sliced->possible[!ply.side];
  guint64 runs = 0;

  for (; origins; origins &= origins - 1) {
    origin = kz_lowest_bit (origins);

    guint64 ends =
        allowed_ends[origin] & own & ~sliced->misfits[origin] & find_in_sight (origin, blockers);

    n_unweighed = add_job (&unweighed, n_unweighed, origin, ends & ~sliced->weighed[origin]);
    n_singles = add_job (&singles, n_singles, origin, ends & kz_geometry.within_two[origin]);
    n_others = add_job (&others, n_others, origin, ends & ~kz_geometry.within_two[origin]);
  }
  for (gsize i = 0; i < n_unweighed;) {
    take_job (&unweighed, &i, &origin, &end);
    weigh_sandwich (sliced, ply, origin, end);
  }
  for (gsize i = 0; i < n_singles;) {
    take_job (&singles, &i, &origin, &end);
    runs |= judge_sandwich (sliced, ply, origin, end, TRUE);
  }
  for (gsize i = 0; i < n_others;) {
    take_job (&others, &i, &origin, &end);
    runs |= judge_sandwich (sliced, ply, origin, end, FALSE);
  }
  return runs;
}

KZ_KERNEL void
play_ply (KzSliced *sliced, Ply ply, const KzPlane filled[KZ_SOURCE_EMPTIES])
{
  const guint64 *allowed_ends = sliced->ends.from_placed[ply.side];
  guint64 cells = sliced->unknown;

  KZ_UNROLLED (slot, KZ_SOURCE_EMPTIES) {
    KZ_UNROLLED (v, KZ_PLANE_VECTORS)
      sliced->cells[kz_lowest_bit (cells)].turning.v[v] = filled[slot].v[v];
    cells &= cells - 1;
  }
  for (cells = sliced->unknown; (cells = apply_step (sliced, ply, cells));) {
    cells = judge_step (sliced, ply, cells, allowed_ends);
    allowed_ends = sliced->ends.from;
  }
}

KZ_KERNEL void
play_out (KzSliced *sliced, gboolean each)
{
  memset (sliced->weighed, 0, sizeof sliced->weighed);
  memset (sliced->misfits, 0, sizeof sliced->misfits);
  sliced->n_fits = 0;
  for (int ply = 0; ply < KZ_SLICED_EMPTIES; ply += 2) {
    play_ply (sliced, (Ply){ 0, each }, sliced->lanes.filled[ply]);
    play_ply (sliced, (Ply){ 1, each }, sliced->lanes.filled[ply + 1]);
  }
}

/* Finds the lanes in which side 0 ends `goal` or more ahead, with a binary counter in each that
 * starts so far below 64 that it then gets there. */
KZ_KERNEL void
count_stones (const KzSliced *sliced, int goal, KzPlane *reached)
{
  int needed = (KZ_CELLS + goal) / 2 - kz_count_bits (sliced->shown[0] & ~sliced->varied);
  guint32 start = KZ_CELLS - CLAMP (needed, 0, KZ_CELLS);
  KzPlane digits[7];

  KZ_UNROLLED (d, 7) {
    KZ_UNROLLED (v, KZ_PLANE_VECTORS)
      digits[d].v[v] = (KzWords){ 0 } - (start >> d & 1);
  }
  for (guint64 cells = sliced->varied; cells; cells &= cells - 1) {
    KZ_UNROLLED (v, KZ_PLANE_VECTORS) {
      KzWords carry = sliced->cells[kz_lowest_bit (cells)].colors[0].v[v];

      KZ_UNROLLED (d, 6) {
        digits[d].v[v] ^= carry;
        carry &= ~digits[d].v[v];
      }
      digits[6].v[v] |= carry;
    }
  }
  *reached = digits[6];
}

KZ_KERNEL void
judge (KzSliced *sliced, const KzState *source, const KzState *endings, int n_endings, int goal,
       guint32 *answers)
{
  KzPlane reached;
  KzWords illegal;

  sliced->unknown = ~(source->own | source->other);
  load_colors (sliced, endings, n_endings);
  find_illegal_lanes (sliced, &illegal);
  if (source->each)
    play_out (sliced, TRUE);
  else
    play_out (sliced, FALSE);
  count_stones (sliced, goal, &reached);
  reached.v[0] &= ~illegal;
  *answers = kz_lanes_can_force (&reached);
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

  kz_ends_narrow (&sliced->ends, source);
  kz_lanes_load (&sliced->lanes, source, endings, n_endings, sliced->vectors);
  judge_for[sliced->vectors](sliced, source, endings, n_endings, goal, &answers);
  return answers;
}
