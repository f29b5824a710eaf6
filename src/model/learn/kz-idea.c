#include "kz-idea.h"

#include <glib/gi18n-lib.h>

#include "kz-outline.h"
#include "kz-safety.h"
#include "kz-why-text.h"

static const struct {
  const char *name, *moral;
} themes[KZ_N_THEMES] = {
  [KZ_THEME_SACRIFICE] = { N_ ("Sacrifices"), N_ ("Offering a stone can pay.") },
  [KZ_THEME_QUIET] = { N_ ("Quiet Wins"), N_ ("A move that turns nothing can win.") },
  [KZ_THEME_SAFETY] = { N_ ("Safe Stones"), N_ ("Stones that cannot be turned back count most.") },
  [KZ_THEME_CHAIN] = { N_ ("Long Chains"), N_ ("Turned stones go on to turn others.") },
  [KZ_THEME_RANGE] = { N_ ("The Right Stone"), N_ ("Only a few numbers had the range.") },
  [KZ_THEME_DEFENCE] = { N_ ("Defence"), N_ ("Look first at what the other side can turn.") },
  [KZ_THEME_ENDING] = { N_ ("Endings"), N_ ("The last moves can be counted out.") },
  [KZ_THEME_CAPTURE] = { N_ ("Captures"), N_ ("Look for numbers that lie between two of yours.") },
};

const char *
kz_theme_name (KzTheme theme)
{
  return _ (themes[theme].name);
}

/* The review tells what weighs most in the game, which need not be what the puzzle asked for. This
 * is the fact that answers a puzzle before the ending. Its cells may be none. */
static KzFact
find_asked_fact (const KzPuzzle *puzzle, const KzPosition *before, KzMove move)
{
  const KzRules *rules = puzzle->record.rules;
  KzColor player = before->to_move;
  KzPosition after = *before;

  rules->apply (&after, move, NULL);
  if (puzzle->themes & KZ_BIT (KZ_THEME_SAFETY))
    return (KzFact){ KZ_FACT_MAKES_SAFE, move,
                     kz_find_safe_stones (rules, &after) & after.stones[player] &
                         ~(kz_find_safe_stones (rules, before) & before->stones[player]) };
  if (puzzle->goal == KZ_GOAL_TURN)
    return (KzFact){ KZ_FACT_CAPTURES, move, kz_rules_try (rules, before, move) };
  if (puzzle->goal == KZ_GOAL_DEFEND)
    return (KzFact){ KZ_FACT_PROTECTS, move,
                     kz_find_reach (rules, before, after.to_move).cells &
                         ~kz_find_reach (rules, &after, after.to_move).cells };
  return (KzFact){ KZ_FACT_NONE };
}

/* `solved` goes on from the puzzle's record with a solution. Sets `cells` to those that the
 * review's reason is about. */
char *
kz_puzzle_explain (const KzPuzzle *puzzle, const KzRecord *solved, guint64 *cells)
{
  KzPosition position = kz_puzzle_get_position (puzzle);
  int first = puzzle->record.n_moves;
  KzLine line = { solved->moves[first], .exact = puzzle->goal == KZ_GOAL_WIN };

  for (int i = first + 1; i < solved->n_played; i++)
    line.continuation[line.n_continuation++] = solved->moves[i];

  KzWhy why = kz_why_good (solved->rules, &position, &line);
  KzFact asked = find_asked_fact (puzzle, &position, line.move);

  if (asked.cells)
    why.merit = asked;

  g_autofree char *reason = kz_why_to_text (&why);
  const char *moral = puzzle->themes ? _ (themes[kz_next_bit (puzzle->themes, 0)].moral) : NULL;

  *cells = kz_why_get_cells (&why);
  if (reason && moral)
    return g_strdup_printf (C_ ("two sentences", "%s %s"), reason, moral);
  return g_strdup (reason ? reason : moral);
}
