#include "kz-why.h"

#include "kz-faults.h"
#include "kz-merits.h"
#include "kz-quality.h"

/* A fact is told if it weighs over so many stones. For a large loss it must weigh a share of that,
 * up to a bound, and beside another fact a share of the other. */
#define LEAST_WEIGHT 1.0
#define LOSS_SHARE 0.12
#define ENOUGH_WEIGHT 2.0
#define LEAST_SHARE 0.35

/* A move that is graded good or best gets no facts. */
KzWhy
kz_why_bad (const KzRules *rules, const KzPosition *position, const KzLine *played,
            const KzLine *best)
{
  KzWhy why = { rules, TRUE, played->move, best->move };
  double loss = best->score - played->score;
  double least = CLAMP (LOSS_SHARE * loss, LEAST_WEIGHT, ENOUGH_WEIGHT);
  KzOutline bad, good;

  if (kz_quality_of_loss (loss) <= KZ_QUALITY_GOOD)
    return why;
  kz_outline_init (&bad, rules, position, played);
  kz_outline_init (&good, rules, position, best);
  /* No network guesses on from a Reversi line, so the longer may show only what the other hides. */
  if (!rules->numbered && !(played->exact && best->exact))
    bad.n_quoted = good.n_quoted = MIN (bad.n_quoted, good.n_quoted);
  why.fault = kz_find_fault (&bad, &good, least);
  why.merit = kz_find_merit (&good, &bad, &why.fault, MAX (least, LEAST_SHARE * why.fault.weight));
  if (why.merit.kind != KZ_FACT_NONE && why.fault.weight < LEAST_SHARE * why.merit.weight)
    why.fault = (KzFact){ KZ_FACT_NONE };
  return why;
}

/* The move is set against the position as it stands. */
KzWhy
kz_why_good (const KzRules *rules, const KzPosition *position, const KzLine *line)
{
  KzWhy why = { rules, FALSE, line->move, line->move };
  KzOutline good, idle;

  kz_outline_init (&good, rules, position, line);
  kz_outline_init (&idle, rules, position, NULL);
  why.merit = kz_find_merit (&good, &idle, &why.fault, LEAST_WEIGHT);
  return why;
}

guint64
kz_why_get_cells (const KzWhy *why)
{
  return why->fault.cells | why->merit.cells;
}
