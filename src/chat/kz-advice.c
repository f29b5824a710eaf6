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
kz_tip_get_move (const KzTip *fact)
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

static void
find_replies (KzTip *tip, const KzRules *rules, const KzPosition *position)
{
  guint64 cells = find_sandwiching_cells (rules, position);

  KZ_FOR_EACH_BIT (cell, cells) {
    KZ_FOR_EACH_BIT (bit, position->hands[position->to_move]) {
      KzPosition after = *position;
      KzMove move = { bit + 1, cell };
      guint64 turned = play (rules, &after, move);

      tip->exposed |= turned;
      if (kz_count_bits (turned) > tip->reply) {
        tip->reply = kz_count_bits (turned);
        tip->rebuttal = move;
      }
    }
  }
}

/* The move must be legal. */
KzTip
kz_tip_find (const KzRules *rules, const KzPosition *position, KzMove move)
{
  KzPosition after = *position;
  KzTip tip = { move.cell, KZ_STONE_BIT (move.stone), play (rules, &after, move) };

  find_replies (&tip, rules, &after);
  return tip;
}

static void
add_captures_of_cell (GArray *captures, const KzRules *rules, const KzPosition *position, int cell,
                      gboolean with_replies)
{
  KzTip *range = NULL;

  KZ_FOR_EACH_BIT (bit, position->hands[position->to_move]) {
    KzPosition after = *position;
    KzTip tip = { cell, KZ_BIT (bit), play (rules, &after, (KzMove){ bit + 1, cell }) };

    if (!tip.turned) {
      range = NULL;
      continue;
    }
    if (with_replies)
      find_replies (&tip, rules, &after);
    if (range && range->turned == tip.turned && range->reply == tip.reply) {
      range->stones |= tip.stones;
    } else {
      g_array_append_val (captures, tip);
      range = &g_array_index (captures, KzTip, captures->len - 1);
    }
  }
}

static int
compare_captures (gconstpointer first, gconstpointer second)
{
  const KzTip *a = first;
  const KzTip *b = second;
  int larger = kz_count_bits (b->turned) - kz_count_bits (a->turned);

  return larger ? larger : a->reply - b->reply;
}

/* The largest first. */
static GArray *
list_captures (const KzRules *rules, const KzPosition *position, gboolean with_replies)
{
  GArray *captures = g_array_new (FALSE, FALSE, sizeof (KzTip));
  guint64 cells = find_sandwiching_cells (rules, position);

  KZ_FOR_EACH_BIT (cell, cells)
    add_captures_of_cell (captures, rules, position, cell, with_replies);
  g_array_sort (captures, compare_captures);
  return captures;
}

static void
find_captures (KzAdvice *advice, const KzRules *rules, const KzPosition *position)
{
  g_autoptr (GArray) captures = list_captures (rules, position, TRUE);
  int n_listed[KZ_CELLS] = { 0 };

  for (guint i = 0; i < captures->len && advice->n_captures < KZ_MAX_CAPTURES; i++) {
    const KzTip *capture = &g_array_index (captures, KzTip, i);

    if (n_listed[capture->cell]++ < MAX_CAPTURES_OF_CELL)
      advice->captures[advice->n_captures++] = *capture;
  }
}

/* Each threat that is listed names a stone that those before it do not. */
static void
find_threats (KzAdvice *advice, const KzRules *rules, KzPosition position)
{
  g_autoptr (GArray) captures = NULL;
  guint64 named = 0;

  position.to_move = kz_opponent (position.to_move);
  captures = list_captures (rules, &position, FALSE);
  for (guint i = 0; i < captures->len && advice->n_threats < KZ_MAX_THREATS; i++) {
    const KzTip *threat = &g_array_index (captures, KzTip, i);

    if (threat->turned & ~named)
      advice->threats[advice->n_threats++] = *threat;
    named |= threat->turned;
  }
}

/* Lower is better: an edge is safe, and the line inside it opens the edge to the opponent. */
static int
rate_cell (int cell)
{
  static const int lines[KZ_SIDE] = { -2, 1, 0, 0, 0, 0, 1, -2 };

  return lines[KZ_ROW (cell)] + lines[KZ_COLUMN (cell)];
}

/* Extreme numbers are worth keeping. */
static int
rate_stone (const KzTip *tip)
{
  return abs (2 * kz_tip_get_move (tip).stone - KZ_STONES - 1);
}

static int
compare_quiet (gconstpointer first, gconstpointer second)
{
  const KzTip *a = first;
  const KzTip *b = second;
  int cells = rate_cell (a->cell) - rate_cell (b->cell);

  return a->reply != b->reply ? a->reply - b->reply
         : cells              ? cells
                              : rate_stone (a) - rate_stone (b);
}

static void
find_quiet (KzAdvice *advice, const KzRules *rules, const KzPosition *position)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (KzTip));
  guint64 cells = rules->legal_cells (position), listed = 0;

  KZ_FOR_EACH_BIT (cell, cells) {
    KZ_FOR_EACH_BIT (bit, position->hands[position->to_move]) {
      KzTip tip = kz_tip_find (rules, position, (KzMove){ bit + 1, cell });

      if (!tip.turned && !(tip.exposed & KZ_BIT (cell)))
        g_array_append_val (moves, tip);
    }
  }
  g_array_sort (moves, compare_quiet);
  for (guint i = 0; i < moves->len && advice->n_quiet < KZ_MAX_QUIET; i++) {
    const KzTip *tip = &g_array_index (moves, KzTip, i);

    if (!(listed & KZ_BIT (tip->cell)))
      advice->quiet[advice->n_quiet++] = *tip;
    listed |= KZ_BIT (tip->cell);
  }
}

static int
compare_moves (const void *first, const void *second)
{
  KzMove a = kz_tip_get_move (first);
  KzMove b = kz_tip_get_move (second);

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
  if (!kz_engine_analyse (rules, position, &query, &limits, report))
    return;
  for (int i = 0; i < MIN (report->n_lines, KZ_MAX_SHORTLIST); i++) {
    if (i < MIN_SHORTLIST || report->lines[i].score >= report->lines[0].score - SHORTLIST_MARGIN)
      advice->shortlist[advice->n_shortlist++] =
          kz_tip_find (rules, position, report->lines[i].move);
  }
  qsort (advice->shortlist, advice->n_shortlist, sizeof (KzTip), compare_moves);
}

/* Blocks, and gives the same advice every time. Returns FALSE if it was cancelled. */
gboolean
kz_advice_find (KzAdvice *advice, const KzRules *rules, const KzPosition *position, KzAssist assist,
                GCancellable *cancellable)
{
  *advice = (KzAdvice){ kz_rules_is_over (rules, position) ? KZ_ASSIST_NONE : assist };
  if (advice->assist >= KZ_ASSIST_FACTS) {
    find_captures (advice, rules, position);
    find_threats (advice, rules, *position);
  }
  /* The engine's list has better quiet moves. */
  if (advice->assist == KZ_ASSIST_FACTS)
    find_quiet (advice, rules, position);
  if (advice->assist == KZ_ASSIST_SHORTLIST)
    find_shortlist (advice, rules, position, cancellable);
  return !g_cancellable_is_cancelled (cancellable);
}
