/* The kernel for AVX2, with one of the four lines through a cell in each lane. */

#include "kz-reversi-kernel.h"

#ifdef KZ_REVERSI_HAS_AVX2

#include <immintrin.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#else
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif

typedef guint64 Lines __attribute__ ((vector_size (32)));

static const Lines steps = { 1, 7, 8, 9 };

static inline Lines
load_lines (const guint64 masks[4])
{
  return (Lines) _mm256_loadu_si256 ((const __m256i *) masks);
}

static inline guint64
join_lines (Lines lines)
{
  __m128i halves =
      _mm256_castsi256_si128 ((__m256i) lines) | _mm256_extracti128_si256 ((__m256i) lines, 1);

  return _mm_cvtsi128_si64 (halves | _mm_unpackhi_epi64 (halves, halves));
}

static inline guint64
find_moves (KzReversiBoard board)
{
  const Lines inner = { KZ_REVERSI_INNER_COLUMNS, KZ_REVERSI_INNER_COLUMNS, G_MAXUINT64,
                        KZ_REVERSI_INNER_COLUMNS };
  Lines own = { board.own, board.own, board.own, board.own };
  Lines runs = inner & board.other;
  Lines pairs = runs & runs << steps;
  Lines up = runs & own << steps;
  Lines down = runs & own >> steps;

  up |= runs & up << steps;
  down |= runs & down >> steps;
  up |= pairs & up << 2 * steps;
  down |= pairs >> steps & down >> 2 * steps;
  up |= pairs & up << 2 * steps;
  down |= pairs >> steps & down >> 2 * steps;
  return join_lines (up << steps | down >> steps) & kz_reversi_empty (board);
}

static inline guint64
find_flips (KzReversiBoard board, int cell)
{
  Lines up = load_lines (kz_reversi_geometry.rays[cell][0]);
  Lines down = load_lines (kz_reversi_geometry.rays[cell][1]);
  Lines stops = up & ~board.other;
  Lines up_end = stops & -stops & board.own;
  /* No instruction finds each lane's highest bit, so it is smeared down the ray. */
  Lines beyond = down & ~board.other;
  Lines down_run;

  beyond |= beyond >> steps;
  beyond |= beyond >> 2 * steps;
  beyond |= beyond >> 4 * steps;
  down_run = down & ~beyond;
  return join_lines (((up_end - 1) & up & ~(Lines) (up_end == 0)) |
                     (down_run & ~(Lines) ((down_run >> steps & down & board.own) == 0)));
}

#include "kz-reversi-search-inline.h"

#ifdef __clang__
#pragma clang attribute pop
#endif

const KzReversiKernel kz_reversi_kernel_avx2 = { find_moves, find_flips, search };

#endif
