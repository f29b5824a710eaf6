#include "kz-state.h"

KzGeometry kz_geometry;

static void
trace_ray (int origin, int direction)
{
  guint64 ray = 0;
  int cell = origin;

  for (int next = cell + kz_strides[direction];
       next >= 0 && next < KZ_CELLS && ABS (KZ_COLUMN (next) - KZ_COLUMN (cell)) <= 1;
       cell = next, next += kz_strides[direction]) {
    kz_geometry.between[origin][next] = ray;
    ray |= KZ_BIT (next);
  }
  kz_geometry.rays[origin][direction] = ray;
  kz_geometry.in_line[origin] |= ray;
  kz_geometry.room[direction][origin] = kz_count_bits (ray);
}

static gpointer
fill_geometry (gpointer unused)
{
  for (int cell = 0; cell < KZ_CELLS; cell++) {
    kz_geometry.around[cell] = kz_cells_around (KZ_BIT (cell));
    kz_geometry.within_two[cell] =
        kz_geometry.around[cell] | kz_cells_around (kz_geometry.around[cell]);
    for (int direction = 0; direction < KZ_DIRECTIONS; direction++)
      trace_ray (cell, direction);
  }
  return NULL;
}

static guint64
placement_key (KzMove move)
{
  return kz_scramble (kz_scramble (move.stone * KZ_CELLS + move.cell));
}

KzState
kz_state_from_position (const KzRules *rules, const KzPosition *position)
{
  static GOnce once = G_ONCE_INIT;
  KzColor mover = position->to_move;
  KzState state = { .own = position->stones[mover],
                    .other = position->stones[kz_opponent (mover)],
                    .hand = position->hands[mover],
                    .other_hand = position->hands[kz_opponent (mover)],
                    .each = rules->turns_each };

  g_once (&once, fill_geometry, NULL);
  KZ_FOR_EACH_BIT (cell, state.own | state.other) {
    state.numbers[cell] = position->numbers[cell];
    state.placement ^= placement_key ((KzMove){ position->numbers[cell], cell });
  }
  return state;
}

guint64
kz_state_legal_cells (const KzState *state)
{
  guint64 occupied = state->own | state->other;

  return occupied ? kz_cells_around (occupied) : kz_rules_line.legal_cells (&(KzPosition){ 0 });
}

/* The own stones that end a run of other stones from `origin`. */
static inline guint64
sandwich_ends (guint64 own, guint64 other, int origin)
{
  const guint64 *rays = kz_geometry.rays[origin];
  guint64 ends = 0;

#pragma GCC unroll 4
  for (int axis = 0; axis < KZ_AXES; axis++) {
    guint64 up = rays[axis] & ~other;
    guint64 down = rays[KZ_OPPOSITE (axis)] & ~other;

    ends |= (up & -up) | (down & KZ_BIT (63 ^ __builtin_clzll (down | 1)));
  }
  return ends & own & ~kz_geometry.around[origin];
}

/* The stones that a move turns, through its whole chain. */
guint64
kz_state_turned (const KzState *state, KzMove move)
{
  guint64 own = state->own | KZ_BIT (move.cell);
  guint64 other = state->other;

  for (guint64 origins = KZ_BIT (move.cell); origins;) {
    guint64 step = 0;

    for (; origins; origins &= origins - 1) {
      int origin = kz_lowest_bit (origins);
      int from = origin == move.cell ? move.stone : state->numbers[origin];

      for (guint64 ends = sandwich_ends (own, other, origin); ends; ends &= ends - 1) {
        int end = kz_lowest_bit (ends);
        int to = end == move.cell ? move.stone : state->numbers[end];
        guint64 run = kz_geometry.between[origin][end];
        guint64 inside = 0;

        for (guint64 rest = run; rest; rest &= rest - 1) {
          int number = state->numbers[kz_lowest_bit (rest)];

          inside |= rest & -rest & -(guint64) ((number < from) != (number < to));
        }
        step |= state->each || inside == run ? inside : 0;
      }
    }
    own |= step;
    other &= ~step;
    origins = step;
  }
  return state->other & ~other;
}

/* Judges the whole hand at one cell: returns the stones that turn something there. `cuts` gets the
 * numbers, as in a hand, on whose two sides the first chain step can differ. */
guint64
kz_state_turning_stones (const KzState *state, int cell, guint64 *cuts)
{
  guint64 turning = 0;

  *cuts = 0;
  for (guint64 ends = sandwich_ends (state->own, state->other, cell); ends; ends &= ends - 1) {
    int end = kz_lowest_bit (ends);
    guint64 any = 0;
    guint64 all = G_MAXUINT64;

    for (guint64 run = kz_geometry.between[cell][end]; run; run &= run - 1) {
      int number = state->numbers[kz_lowest_bit (run)];
      guint64 lower = KZ_STONE_BIT (number) - 1;
      guint64 beyond = number < state->numbers[end] ? lower : ~lower;

      any |= beyond;
      all &= beyond;
      *cuts |= KZ_STONE_BIT (number);
    }
    turning |= state->each ? any : all;
  }
  return turning & state->hand;
}

/* `next` must not be `state`. */
void
kz_state_play (const KzState *state, KzMove move, KzState *next)
{
  guint64 turned = kz_state_turned (state, move);

  *next = *state;
  next->own = state->other & ~turned;
  next->other = state->own | turned | KZ_BIT (move.cell);
  next->hand = state->other_hand;
  next->other_hand = state->hand & ~KZ_STONE_BIT (move.stone);
  next->placement ^= placement_key (move);
  next->numbers[move.cell] = move.stone;
}
