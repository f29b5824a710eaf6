#pragma once

#include "kz-rules.h"

/* A run of enemy stones between two of the mover's, and what became of it. */
typedef struct {
  int step;   /* the chain step that judged it, from 0 */
  int origin; /* cell */
  int end;    /* cell */
  guint64 run;
  guint64 outside; /* the stones of the run whose numbers are not between the ends' */
  guint64 turned;
} KzSandwich;

GArray *kz_kazuhasami_explain (const KzRules *rules, const KzPosition *position, KzMove move);

static inline KzColor
kz_stone_owner (int stone)
{
  return stone % 2 ? KZ_WHITE : KZ_BLACK;
}
