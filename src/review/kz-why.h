/* Why a move is bad or good, in facts that a player can check on the board. `position` is the one
 * before the move. */

#pragma once

#include "kz-fact.h"
#include "kz-search.h"

/* Either fact may be KZ_FACT_NONE. */
typedef struct {
  const KzRules *rules;
  gboolean is_mistake;
  KzMove played, best;
  KzFact fault; /* of the played move */
  KzFact merit; /* of the best */
} KzWhy;

KzWhy kz_why_bad (const KzRules *rules, const KzPosition *position, const KzLine *played,
                  const KzLine *best);
KzWhy kz_why_good (const KzRules *rules, const KzPosition *position, const KzLine *line);
guint64 kz_why_get_cells (const KzWhy *why);
