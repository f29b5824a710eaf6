#include "kz-advice.h"

#include <stdlib.h>

#include "kz-engine.h"

#define MAX_CAPTURES_OF_CELL 2

#define SHORTLIST_NODES 20000
#define MIN_SHORTLIST 3
/* Further moves are listed if they lose at most so many stones. */
#define SHORTLIST_MARGIN 1.5

/* The move of its lowest stone. */
KzMove
kz_fact_get_move (const KzFact *fact)
{
  return (KzMove){ kz_next_bit (fact->stones, 0) + 1, fact->cell };
}

static guint64
play (const KzRules *rules, KzPosition *position, KzMove move)
{
  guint64 enemies = position->stones[kz_opponent (position->to_move)];

  rules->apply (position, move, NULL);
  return enemies & ~position->stones[position->to_move];
}

/* The empty cells from which a run of enemy stones ends at one of the mover's. */
static guint64
find_sandwiching_cells (const KzRules *rules, const KzPosition *position)
{
  guint64 legal = rules->legal_cells (position);
  guint64 cells = 0;
  guint64 run;

  KZ_FOR_EACH_BIT (cell, legal) {
    for (int direction = 0; direction < KZ_DIRECTIONS; direction++) {
      if (kz_position_find_run (position, position->to_move, cell, direction, &run) != KZ_OFF_BOARD)
        cells |= KZ_BIT (cell);
    }
  }
  return cells;
}

static int
count_largest_capture (const KzRules *rules, const KzPosition *position)
{
  guint64 cells = find_sandwiching_cells (rules, position);
  int most = 0;

  KZ_FOR_EACH_BIT (cell, cells) {
    KZ_FOR_EACH_BIT (bit, position->hands[position->to_move]) {
      KzPosition after = *position;
      int count = kz_count_bits (play (rules, &after, (KzMove){ bit + 1, cell }));

      most = MAX (most, count);
    }
  }
  return most;
}

static KzFact
find_fact (const KzRules *rules, const KzPosition *position, KzMove move)
{
  KzPosition after = *position;
  guint64 turned = play (rules, &after, move);

  return (KzFact){ move.cell, KZ_STONE_BIT (move.stone), turned,
                   count_largest_capture (rules, &after) };
}

static void
add_captures_of_cell (GArray *captures, const KzRules *rules, const KzPosition *position, int cell)
{
  KzFact *range = NULL;

  KZ_FOR_EACH_BIT (bit, position->hands[position->to_move]) {
    KzPosition after = *position;
    KzMove move = { bit + 1, cell };
    KzFact fact;

    if (!play (rules, &after, move)) {
      range = NULL;
      continue;
    }
    fact = find_fact (rules, position, move);
    if (range && range->turned == fact.turned && range->reply == fact.reply) {
      range->stones |= fact.stones;
    } else {
      g_array_append_val (captures, fact);
      range = &g_array_index (captures, KzFact, captures->len - 1);
    }
  }
}

static int
compare_captures (gconstpointer first, gconstpointer second)
{
  const KzFact *a = first;
  const KzFact *b = second;
  int larger = kz_count_bits (b->turned) - kz_count_bits (a->turned);

  return larger ? larger : a->reply - b->reply;
}

static void
find_captures (KzAdvice *advice, const KzRules *rules, const KzPosition *position)
{
  g_autoptr (GArray) captures = g_array_new (FALSE, FALSE, sizeof (KzFact));
  guint64 cells = find_sandwiching_cells (rules, position);
  int n_listed[KZ_CELLS] = { 0 };

  KZ_FOR_EACH_BIT (cell, cells)
    add_captures_of_cell (captures, rules, position, cell);
  g_array_sort (captures, compare_captures);
  for (guint i = 0; i < captures->len && advice->n_captures < KZ_MAX_CAPTURES; i++) {
    const KzFact *capture = &g_array_index (captures, KzFact, i);

    if (n_listed[capture->cell]++ < MAX_CAPTURES_OF_CELL)
      advice->captures[advice->n_captures++] = *capture;
  }
}

static int
compare_moves (const void *first, const void *second)
{
  KzMove a = kz_fact_get_move (first);
  KzMove b = kz_fact_get_move (second);

  return a.cell != b.cell ? a.cell - b.cell : a.stone - b.stone;
}

static void
find_shortlist (KzAdvice *advice, const KzRules *rules, const KzPosition *position,
                GCancellable *cancellable)
{
  g_autofree KzReport *report = g_new (KzReport, 1);
  KzLimits limits = kz_limits_for_nodes (SHORTLIST_NODES);
  KzQuery query = { KZ_SCOPE_CELLS };

  limits.cancellable = cancellable;
  if (!kz_engine_analyse (rules, position, &query, &limits, NULL, NULL, report))
    return;
  for (int i = 0; i < MIN (report->n_lines, KZ_MAX_SHORTLIST); i++) {
    if (i < MIN_SHORTLIST || report->lines[i].score >= report->lines[0].score - SHORTLIST_MARGIN)
      advice->shortlist[advice->n_shortlist++] = find_fact (rules, position, report->lines[i].move);
  }
  qsort (advice->shortlist, advice->n_shortlist, sizeof (KzFact), compare_moves);
}

/* Blocks, and gives the same advice every time. Returns FALSE if it was cancelled. */
gboolean
kz_advice_find (KzAdvice *advice, const KzRules *rules, const KzPosition *position, KzAssist assist,
                GCancellable *cancellable)
{
  *advice = (KzAdvice){ kz_rules_is_over (rules, position) ? KZ_ASSIST_NONE : assist };
  if (advice->assist >= KZ_ASSIST_FACTS)
    find_captures (advice, rules, position);
  if (advice->assist == KZ_ASSIST_SHORTLIST)
    find_shortlist (advice, rules, position, cancellable);
  return !g_cancellable_is_cancelled (cancellable);
}
