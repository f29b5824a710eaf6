#include "kz-playout.h"

#include "kz-lanes.h"

/* A missed branch costs as much as judging a sandwich here. So each chain step is a few flat loops,
 * which would rather do needless work than test for it. */

/* The stones inside all sandwiches that the board has room for, from either end. */
#define MAX_FITS 2576

typedef struct {
  KzPlane colors[2];
  KzPlane turned;  /* by the last chain step */
  KzPlane turning; /* by this one; empty between steps */
} Cell;

typedef struct {
  KzLanes lanes;
  Cell cells[KZ_CELLS];
  const KzEnds *ends;
  guint64 shown[2];    /* what the colours of the cells outside `varied` are */
  guint64 varied;      /* the cells that may differ between lanes */
  guint64 possible[2]; /* the cells that are a side's in some lane */
  guint64 unknown;     /* the slots' cells */

  /* The lanes in which a sandwich's numbers fit, worked out when a batch first needs it. */
  int n_fits;
  guint64 weighed[KZ_CELLS];
  guint64 misfits[KZ_CELLS]; /* they fit in no lane */
  guint16 fit_index[KZ_CELLS][KZ_CELLS];
  KzPlane fits[MAX_FITS]; /* one for a sandwich, or under `each` for each of its stones */
} Planes;

static gpointer
new_planes (void)
{
  Planes *planes = g_aligned_alloc (1, sizeof *planes, G_ALIGNOF (Planes));

  memset (planes, 0, offsetof (Planes, fits));
  kz_lanes_init (&planes->lanes);
  return planes;
}

/* Writes only the cells that differ from what the last batch left. */
KZ_KERNEL void
load_colors (Planes *planes, const KzProbe *probes, int n_vectors)
{
  KzWords halves[2][2][KZ_PLANE_VECTORS];
  guint64 possible[2] = { 0 }, certain[2] = { G_MAXUINT64, G_MAXUINT64 };

  for (int i = 0; i < n_vectors * KZ_WORDS; i++) {
    KZ_UNROLLED (side, 2) {
      guint64 cells = side ? probes[i].other : probes[i].own;

      halves[0][side][i / KZ_WORDS][i % KZ_WORDS] = cells;
      halves[1][side][i / KZ_WORDS][i % KZ_WORDS] = cells >> 32;
      possible[side] |= cells;
      certain[side] &= cells;
    }
  }

  guint64 varied = (possible[0] ^ certain[0]) | (possible[1] ^ certain[1]);
  guint64 stale =
      planes->varied | (planes->shown[0] ^ certain[0]) | (planes->shown[1] ^ certain[1]);

  /* The next batch may be wider than this one. */
  for (guint64 cells = stale & ~varied; cells; cells &= cells - 1) {
    int cell = kz_lowest_bit (cells);

    KZ_UNROLLED (side, 2) {
      KZ_UNROLLED (v, KZ_PLANE_VECTORS)
        planes->cells[cell].colors[side].v[v] =
            (KzWords){ 0 } - (guint32) (certain[side] >> cell & 1);
    }
  }
  for (guint64 cells = varied; cells; cells &= cells - 1) {
    int cell = kz_lowest_bit (cells);

    KZ_UNROLLED (side, 2) {
      KZ_UNROLLED (v, n_vectors)
        planes->cells[cell].colors[side].v[v] = -(halves[cell / 32][side][v] >> cell % 32 & 1);
    }
  }
  planes->varied = varied;
  memcpy (planes->shown, certain, sizeof certain);
  memcpy (planes->possible, possible, sizeof possible);
}

/* With four empty cells one can still be out of reach, but not with three. */
KZ_KERNEL KzWords
find_illegal_lanes (const Planes *planes, int v)
{
  KzWords illegal = { 0 };

  for (guint64 cells = planes->unknown; cells; cells &= cells - 1) {
    int cell = kz_lowest_bit (cells);

    if (kz_geometry.around[cell] & ~planes->unknown)
      continue;

    KzWords alone = planes->lanes.filled[0][planes->lanes.slots[cell]].v[v];

    KZ_FOR_EACH_BIT (near, kz_geometry.around[cell])
      alone &= ~(planes->cells[near].colors[0].v[v] | planes->cells[near].colors[1].v[v]);
    illegal |= alone;
  }
  return illegal;
}

/* The kernels below are compiled once for each value of this. */
typedef struct {
  int side;
  gboolean each;
  int n_vectors;
} Ply;

/* Sandwiches to work through. */
typedef struct {
  guint8 origins[KZ_CELLS + 1];
  guint64 ends[KZ_CELLS + 1];
} Jobs;

KZ_KERNEL gboolean
has_lanes (const KzWords *words)
{
  typedef guint64 Pair __attribute__ ((vector_size (16)));
  union {
    KzWords words;
    Pair pairs[KZ_WORDS / 4];
  } parts = { *words };
  Pair any = { 0 };

  KZ_UNROLLED (i, KZ_WORDS / 4)
    any |= parts.pairs[i];
  return (any[0] | any[1]) != 0;
}

/* Returns those of `cells` that turn in some lane. */
KZ_KERNEL guint64
apply_step (Planes *planes, Ply ply, guint64 cells)
{
  guint64 turned = 0;

  for (; cells; cells &= cells - 1) {
    Cell *cell = &planes->cells[kz_lowest_bit (cells)];
    KzWords any = { 0 };

    KZ_UNROLLED (v, ply.n_vectors) {
      KzWords turning = cell->turning.v[v];

      cell->turning.v[v] = (KzWords){ 0 };
      cell->turned.v[v] = turning;
      cell->colors[ply.side].v[v] |= turning;
      cell->colors[!ply.side].v[v] &= ~turning;
      any |= turning;
    }
    turned |= (guint64) has_lanes (&any) << kz_lowest_bit (cells);
  }
  return turned;
}

/* The cells on the rays from `origin` with none of `blockers` between. */
KZ_KERNEL guint64
find_in_sight (int origin, guint64 blockers)
{
  typedef guint64 Quad __attribute__ ((vector_size (32)));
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

  return (in_sight[0] | in_sight[2]) | (in_sight[1] | in_sight[3]);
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
weigh_sandwich (Planes *planes, Ply ply, gsize origin, gsize end)
{
  KzPlane fit;
  KzWords any = { 0 };

  planes->fit_index[origin][end] = planes->fit_index[end][origin] = planes->n_fits;
  KZ_UNROLLED (v, ply.n_vectors)
    fit.v[v] = ~(KzWords){ 0 };
  for (guint64 run = kz_geometry.between[origin][end]; run; run &= run - 1) {
    guint32 invert = 0;
    const KzPlane *one = kz_lanes_compare (&planes->lanes, origin, kz_lowest_bit (run), &invert);
    const KzPlane *other = kz_lanes_compare (&planes->lanes, end, kz_lowest_bit (run), &invert);

    KZ_UNROLLED (v, ply.n_vectors) {
      KzWords inside = one->v[v] ^ other->v[v] ^ invert;

      fit.v[v] &= inside;
      if (ply.each) {
        planes->fits[planes->n_fits].v[v] = inside;
        any |= inside;
      }
    }
    planes->n_fits += ply.each;
  }
  if (!ply.each) {
    KZ_UNROLLED (v, ply.n_vectors) {
      planes->fits[planes->n_fits].v[v] = fit.v[v];
      any |= fit.v[v];
    }
    planes->n_fits++;
  }

  guint64 misfit = !has_lanes (&any);

  planes->weighed[origin] |= KZ_BIT (end);
  planes->weighed[end] |= KZ_BIT (origin);
  planes->misfits[origin] |= misfit << end;
  planes->misfits[end] |= misfit << origin;
}

/* Returns its run. Most runs are a `single` stone, and then the loops compile away. */
KZ_KERNEL guint64
judge_sandwich (Planes *planes, Ply ply, gsize origin, gsize end, gboolean single)
{
  const KzPlane *fit = &planes->fits[planes->fit_index[origin][end]];
  guint64 run = kz_geometry.between[origin][end];
  guint64 rest = run;
  KzPlane lanes;

  KZ_UNROLLED (v, ply.n_vectors) {
    lanes.v[v] = planes->cells[origin].turned.v[v] & planes->cells[end].colors[ply.side].v[v];
    if (!ply.each)
      lanes.v[v] &= fit->v[v];
  }
  do {
    KZ_UNROLLED (v, ply.n_vectors)
      lanes.v[v] &= planes->cells[kz_lowest_bit (rest)].colors[!ply.side].v[v];
    rest &= rest - 1;
  } while (!single && rest);
  rest = run;
  do {
    KZ_UNROLLED (v, ply.n_vectors)
      planes->cells[kz_lowest_bit (rest)].turning.v[v] |=
          ply.each ? lanes.v[v] & fit->v[v] : lanes.v[v];
    fit++;
    rest &= rest - 1;
  } while (!single && rest);
  return run;
}

/* Returns the cells that may turn. */
KZ_KERNEL guint64
judge_step (Planes *planes, Ply ply, guint64 origins, const guint64 *allowed_ends)
{
  Jobs unweighed, singles, others;
  gsize n_unweighed = 0, n_singles = 0, n_others = 0, origin, end;
  guint64 own = planes->possible[ply.side], blockers = ~planes->possible[!ply.side];
  guint64 runs = 0;

  for (; origins; origins &= origins - 1) {
    origin = kz_lowest_bit (origins);

    guint64 ends =
        allowed_ends[origin] & own & ~planes->misfits[origin] & find_in_sight (origin, blockers);

    n_unweighed = add_job (&unweighed, n_unweighed, origin, ends & ~planes->weighed[origin]);
    n_singles = add_job (&singles, n_singles, origin, ends & kz_geometry.within_two[origin]);
    n_others = add_job (&others, n_others, origin, ends & ~kz_geometry.within_two[origin]);
  }
  for (gsize i = 0; i < n_unweighed;) {
    take_job (&unweighed, &i, &origin, &end);
    weigh_sandwich (planes, ply, origin, end);
  }
  for (gsize i = 0; i < n_singles;) {
    take_job (&singles, &i, &origin, &end);
    runs |= judge_sandwich (planes, ply, origin, end, TRUE);
  }
  for (gsize i = 0; i < n_others;) {
    take_job (&others, &i, &origin, &end);
    runs |= judge_sandwich (planes, ply, origin, end, FALSE);
  }
  return runs;
}

/* Returns the cells that get a stone in some lane. */
KZ_KERNEL guint64
place_stones (Planes *planes, Ply ply, const KzPlane filled[KZ_SOURCE_EMPTIES])
{
  guint64 cells = planes->unknown, placed = 0;

  KZ_UNROLLED (slot, KZ_SOURCE_EMPTIES) {
    Cell *cell = &planes->cells[kz_lowest_bit (cells)];
    KzWords any = { 0 };

    KZ_UNROLLED (v, ply.n_vectors) {
      KzWords lanes = filled[slot].v[v];

      cell->turned.v[v] = lanes;
      cell->colors[ply.side].v[v] |= lanes;
      any |= lanes;
    }
    placed |= (guint64) has_lanes (&any) << kz_lowest_bit (cells);
    cells &= cells - 1;
  }
  return placed;
}

KZ_KERNEL void
play_ply (Planes *planes, Ply ply, const KzPlane filled[KZ_SOURCE_EMPTIES])
{
  const guint64 *allowed_ends = planes->ends->from_placed[ply.side];
  guint64 origins = place_stones (planes, ply, filled);

  while (origins) {
    guint64 turned = apply_step (planes, ply, judge_step (planes, ply, origins, allowed_ends));

    /* Only now: a lane has one new stone, so no new stone ends another's sandwich. */
    planes->possible[ply.side] |= origins | turned;
    planes->varied |= origins;
    origins = turned;
    allowed_ends = planes->ends->from;
  }
}

KZ_KERNEL void
play_out (Planes *planes, gboolean each, int n_vectors)
{
  memset (planes->weighed, 0, sizeof planes->weighed);
  memset (planes->misfits, 0, sizeof planes->misfits);
  planes->n_fits = 0;
  for (int ply = 0; ply < KZ_PROBE_EMPTIES; ply += 2) {
    play_ply (planes, (Ply){ 0, each, n_vectors }, planes->lanes.filled[ply]);
    play_ply (planes, (Ply){ 1, each, n_vectors }, planes->lanes.filled[ply + 1]);
  }
}

/* The lanes in which side 0 ends `goal` or more ahead, found with a binary counter in each that
 * starts so far below 64 that it then gets there. */
KZ_KERNEL KzWords
count_stones (const Planes *planes, int v, int goal)
{
  int needed = (KZ_CELLS + goal) / 2 - kz_count_bits (planes->shown[0] & ~planes->varied);
  guint32 start = KZ_CELLS - CLAMP (needed, 0, KZ_CELLS);
  KzWords digits[7];

  KZ_UNROLLED (d, 7)
    digits[d] = (KzWords){ 0 } - (start >> d & 1);
  for (guint64 cells = planes->varied; cells; cells &= cells - 1) {
    KzWords carry = planes->cells[kz_lowest_bit (cells)].colors[0].v[v];

    KZ_UNROLLED (d, 6) {
      digits[d] ^= carry;
      carry &= ~digits[d];
    }
    digits[6] |= carry;
  }
  return digits[6];
}

KZ_KERNEL void
judge_vectors (Planes *planes, const KzState *source, KzBatch *batch, int goal, int n_words)
{
  int n_vectors = (n_words + KZ_WORDS - 1) / KZ_WORDS;
  KzWords illegal[KZ_PLANE_VECTORS];

  /* Copies add no sandwich to judge. */
  for (int i = batch->n_probes; i < n_vectors * KZ_WORDS; i++)
    batch->probes[i] = batch->probes[0];
  kz_lanes_load (&planes->lanes, source, batch->probes, n_vectors);
  load_colors (planes, batch->probes, n_vectors);
  for (int v = 0; v < n_vectors; v++)
    illegal[v] = find_illegal_lanes (planes, v);
  if (source->each)
    play_out (planes, TRUE, n_vectors);
  else
    play_out (planes, FALSE, n_vectors);
  for (int v = 0; v < n_vectors; v++) {
    KzWords answers = kz_lanes_answer (count_stones (planes, v, goal) & ~illegal[v]);

    memcpy (&batch->answers[v * (gsize) KZ_WORDS], &answers, sizeof answers);
  }
}

static void
judge (gpointer data, const KzEnds *ends, const KzState *source, KzBatch *batch, int goal)
{
  Planes *planes = data;

  planes->unknown = ~(source->own | source->other);
  planes->ends = ends;
  if (batch->n_probes <= 8)
    judge_vectors (planes, source, batch, goal, 8);
  else if (batch->n_probes <= 16)
    judge_vectors (planes, source, batch, goal, 16);
  else if (batch->n_probes <= 24)
    judge_vectors (planes, source, batch, goal, 24);
  else
    judge_vectors (planes, source, batch, goal, KZ_MAX_PROBES);
}

const KzPlayout KZ_VERSIONED (kz_playout) = { new_planes, judge };
