/* Who will end with each stone. `position` is the one before the lines' first moves. */

#pragma once

#include "kz-search.h"

/* Stones on the board, of both colours; none is in both sets. */
typedef struct {
  guint64 safe;     /* for good, by the rules */
  guint64 changing; /* probably the other colour's in the end */
} KzFates;

/* Stones on the board that the mover probably ends with after one move and not after the other. */
typedef struct {
  guint64 lost;   /* after the better move only */
  guint64 gained; /* after the played move only */
} KzFateChange;

void kz_expect_owners (const KzRules *rules, const KzPosition *position, const KzLine *line,
                       float owners[KZ_CELLS]);
KzFates kz_find_fates (const KzRules *rules, const KzPosition *position, const KzLine *best);
KzFateChange kz_compare_fates (const KzRules *rules, const KzPosition *position,
                               const KzLine *played, const KzLine *best);
