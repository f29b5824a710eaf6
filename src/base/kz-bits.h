/* Sets of up to 64 things, as masks. */

#pragma once

#include <glib.h>

#define KZ_BIT(index) (G_GUINT64_CONSTANT (1) << (index))

/* Declares `index` and runs through the set bits of `mask`, lowest first. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a declared name takes none */
#define KZ_FOR_EACH_BIT(index, mask)                                                               \
  for (int index = kz_next_bit (mask, 0); (index) < 64; (index) = kz_next_bit (mask, (index) + 1))
/* NOLINTEND(bugprone-macro-parentheses) */

static inline int
kz_count_bits (guint64 mask)
{
  return __builtin_popcountll (mask);
}

/* The lowest set bit at or above `from`, or 64. */
static inline int
kz_next_bit (guint64 mask, int from)
{
  return from < 64 && mask >> from ? from + __builtin_ctzll (mask >> from) : 64;
}
