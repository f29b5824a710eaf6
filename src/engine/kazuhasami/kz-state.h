#pragma once

#include "kz-rules.h"

/* A position as the side to move sees it. */
typedef struct {
  guint64 own;
  guint64 other;
  guint64 hand;
  guint64 other_hand;
  guint64 placement; /* a hash of which number is on which cell */
  guint8 numbers[KZ_CELLS];
  gboolean each; /* the flip rule */
} KzState;

/* Direction d + 4 is opposite to d, odd directions are diagonal, and the first four ascend. */
#define KZ_AXES 4
#define KZ_OPPOSITE(direction) ((direction) ^ KZ_AXES)
static const int kz_strides[KZ_DIRECTIONS] = { 1, 7, 8, 9, -1, -7, -8, -9 };

typedef struct {
  guint64 rays[KZ_CELLS][KZ_DIRECTIONS];
  guint64 in_line[KZ_CELLS]; /* all rays together */
  guint64 around[KZ_CELLS];
  guint64 within_two[KZ_CELLS];
  guint64 between[KZ_CELLS][KZ_CELLS];
  guint8 room[KZ_DIRECTIONS][KZ_CELLS]; /* steps to the edge */
} KzGeometry;

/* Filled by the first kz_state_from_position (), and constant from then on. */
extern KzGeometry kz_geometry;

KzState kz_state_from_position (const KzRules *rules, const KzPosition *position);
guint64 kz_state_legal_cells (const KzState *state);
guint64 kz_state_turned (const KzState *state, KzMove move);
guint64 kz_state_turning_stones (const KzState *state, int cell, guint64 *cuts);
void kz_state_play (const KzState *state, KzMove move, KzState *next);

static inline int
kz_lowest_bit (guint64 mask)
{
  return __builtin_ctzll (mask);
}

static inline guint64
kz_scramble (guint64 value)
{
  value *= G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  value = (value ^ value >> 32) * G_GUINT64_CONSTANT (0xd6e8feb86659fd93);
  return value ^ value >> 32;
}

static inline guint64
kz_state_key (const KzState *state)
{
  return state->placement ^ kz_scramble (state->own);
}

static inline int
kz_state_empties (const KzState *state)
{
  return kz_count_bits (~(state->own | state->other));
}

static inline int
kz_state_lead (const KzState *state)
{
  return kz_count_bits (state->own) - kz_count_bits (state->other);
}
