#include "kz-why-text.h"

#include <glib/gi18n-lib.h>

static char *
tell_capture (const KzFact *fact, const char *played, const char *move)
{
  int n = kz_count_bits (fact->cells);

  switch (fact->kind) {
  case KZ_FACT_EXPOSES_ITSELF:
    if (n == 1)
      return g_strdup_printf (_ ("%s is turned at once by the reply %s."), played, move);
    return g_strdup_printf (
        ngettext ("%s is turned at once by the reply %s, along with %d other stone.",
                  "%s is turned at once by the reply %s, along with %d other stones.", n - 1),
        played, move, n - 1);
  case KZ_FACT_IGNORES_THREAT:
    return g_strdup_printf (ngettext ("%s ignores a threat: the reply %s turns %d stone.",
                                      "%s ignores a threat: the reply %s turns %d stones.", n),
                            played, move, n);
  case KZ_FACT_ALLOWS_CHAIN:
    return g_strdup_printf (ngettext ("%s lets the reply %s turn %d stone in a chain.",
                                      "%s lets the reply %s turn %d stones in a chain.", n),
                            played, move, n);
  case KZ_FACT_ALLOWS_CAPTURE:
    return g_strdup_printf (
        ngettext ("%s lets the reply %s turn %d stone.", "%s lets the reply %s turn %d stones.", n),
        played, move, n);
  default:
    return g_strdup_printf (
        ngettext ("After %s, the opponent can go on to play %s and turn %d stone.",
                  "After %s, the opponent can go on to play %s and turn %d stones.", n),
        played, move, n);
  }
}

static char *
tell_fault (const KzWhy *why)
{
  const KzFact *fact = &why->fault;
  KzMoveText played = why->rules->format (why->played), best = why->rules->format (why->best);
  KzMoveText move = why->rules->format (fact->move);
  int n = kz_count_bits (fact->cells);

  switch (fact->kind) {
  case KZ_FACT_EXPOSES_ITSELF:
  case KZ_FACT_IGNORES_THREAT:
  case KZ_FACT_ALLOWS_CHAIN:
  case KZ_FACT_ALLOWS_CAPTURE:
  case KZ_FACT_ALLOWS_LATER:
    return tell_capture (fact, played.text, move.text);
  case KZ_FACT_STANDS_OPEN:
    return g_strdup_printf (_ ("%s places a stone that can be turned at once, as by %s."),
                            played.text, move.text);
  case KZ_FACT_WIPED_OUT:
    return g_strdup_printf (_ ("After %s, the opponent can turn every last stone, ending with %s."),
                            played.text, move.text);
  case KZ_FACT_ALLOWS_SAFETY:
    return g_strdup_printf (
        ngettext ("%s lets the reply %s make %d of the opponent’s stones safe for good.",
                  "%s lets the reply %s make %d of the opponent’s stones safe for good.", n),
        played.text, move.text, n);
  case KZ_FACT_OPENS_CORNER:
    return g_strdup_printf (_ ("%s lets the opponent take the corner %s."), played.text, move.text);
  case KZ_FACT_LOSES_CORNER:
    if (kz_cells_around (fact->cells) & KZ_BIT (why->played.cell))
      return g_strdup_printf (
          _ ("%s is next to the corner %s, and the opponent can go on to win it."), played.text,
          move.text);
    return g_strdup_printf (_ ("After %s, the opponent can go on to win the corner %s."),
                            played.text, move.text);
  case KZ_FACT_BESIDE_CORNER:
    return g_strdup_printf (
        _ ("%s is next to the empty corner %s, which puts that corner at risk."), played.text,
        move.text);
  case KZ_FACT_OPENS_EDGE:
    return g_strdup_printf (
        _ ("%s opens the edge to the reply %s, and edge stones are hard to turn."), played.text,
        move.text);
  case KZ_FACT_OPENS_CELL:
    return g_strdup_printf (_ ("%s gives the opponent a good new move, %s."), played.text,
                            move.text);
  case KZ_FACT_SPENDS_NEEDED:
    return g_strdup_printf (
        ngettext ("%s uses up the %d, which could later turn %d stone from %s.",
                  "%s uses up the %d, which could later turn %d stones from %s.", n),
        played.text, why->played.stone, n,
        why->rules->format ((KzMove){ 0, fact->move.cell }).text);
  case KZ_FACT_SPENDS_EXTREME:
    return g_strdup_printf (
        _ ("%s uses up the %d; very high and very low stones sandwich best, so they are worth saving."),
        played.text, why->played.stone);
  case KZ_FACT_GIVES_MOVES:
    return g_strdup_printf (
        ngettext ("%s gives the opponent %d move to choose from, against %d after %s.",
                  "%s gives the opponent %d moves to choose from, against %d after %s.", n),
        played.text, n, fact->other_count, best.text);
  case KZ_FACT_LOSES_MOVES:
    return g_strdup_printf (
        ngettext (
            "After %s and the reply %s, the player has only %d move to choose from, against %d after %s.",
            "After %s and the reply %s, the player has only %d moves to choose from, against %d after %s.",
            n),
        played.text, move.text, n, fact->other_count, best.text);
  case KZ_FACT_SQUEEZED:
    return g_strdup_printf (
        ngettext (
            "After %s, the player runs short of moves: once the opponent has played %s, only %d is left, against %d after %s.",
            "After %s, the player runs short of moves: once the opponent has played %s, only %d are left, against %d after %s.",
            n),
        played.text, move.text, n, fact->other_count, best.text);
  case KZ_FACT_LOSES_GROUND:
    return g_strdup_printf (
        ngettext (
            "After %s, the opponent has %d stone safe for good once %s is played, against %d after %s.",
            "After %s, the opponent has %d stones safe for good once %s is played, against %d after %s.",
            n),
        played.text, n, move.text, fact->other_count, best.text);
  case KZ_FACT_BARES_STONES:
    return g_strdup_printf (
        ngettext (
            "%s turns %d stone next to empty cells, against %d for %s; such stones give the opponent moves.",
            "%s turns %d stones next to empty cells, against %d for %s; such stones give the opponent moves.",
            n),
        played.text, n, fact->other_count, best.text);
  case KZ_FACT_LOSES_STONES:
    return g_strdup_printf (
        ngettext (
            "With best play after %s, the opponent ends with %d stone that %s would have secured.",
            "With best play after %s, the opponent ends with %d stones that %s would have secured.",
            n),
        played.text, n, best.text);
  default:
    return NULL;
  }
}

/* A clause, for kz_why_to_text () to make a sentence of. */
static char *
tell_merit (const KzWhy *why)
{
  const KzFact *fact = &why->merit;
  KzMoveText move = why->rules->format (fact->move);
  int n = kz_count_bits (fact->cells);

  switch (fact->kind) {
  case KZ_FACT_CAPTURES:
    return g_strdup_printf (ngettext ("it turns %d stone", "it turns %d stones", n), n);
  case KZ_FACT_TAKES_CORNER:
    return g_strdup (_ ("it takes a corner, which can never be turned"));
  case KZ_FACT_WINS_CORNER:
    if (fact->cells == why->fault.cells)
      return g_strdup (_ ("it leads to winning that corner instead"));
    return g_strdup_printf (_ ("it leads to winning the corner %s"), move.text);
  case KZ_FACT_TAKES_EDGE:
    return g_strdup (_ ("it takes the edge, where a stone is hard to sandwich"));
  case KZ_FACT_TAKES_KEY:
    if (why->fault.kind != KZ_FACT_NONE && why->fault.move.cell == why->best.cell)
      return g_strdup (_ ("it takes that cell first"));
    return g_strdup (_ ("it takes the cell that the opponent wants"));
  case KZ_FACT_STOPS_REPLY:
    return g_strdup_printf (_ ("it stops %s from turning anything"), move.text);
  case KZ_FACT_MAKES_SAFE:
    if (fact->cells == KZ_BIT (why->best.cell))
      return g_strdup (_ ("its stone can never be turned"));
    return g_strdup_printf (
        ngettext ("it makes %d stone safe for good", "it makes %d stones safe for good", n), n);
  case KZ_FACT_PROTECTS:
    return g_strdup_printf (ngettext ("it protects %d stone that could be turned at once",
                                      "it protects %d stones that could be turned at once", n),
                            n);
  case KZ_FACT_GIVES_NOTHING:
    return g_strdup (_ ("no reply to it can turn anything"));
  case KZ_FACT_STANDS_FIRM:
    return g_strdup (_ ("no reply can turn its stone"));
  case KZ_FACT_PREPARES:
    return g_strdup_printf (ngettext ("it prepares %s, which turns %d stone",
                                      "it prepares %s, which turns %d stones", n),
                            move.text, n);
  case KZ_FACT_THREATENS:
    return g_strdup_printf (ngettext ("it threatens %s, which would turn %d stone",
                                      "it threatens %s, which would turn %d stones", n),
                            move.text, n);
  case KZ_FACT_FORCES_PASS:
    return g_strdup (_ ("the opponent has no move and must pass"));
  case KZ_FACT_LIMITS_MOVES:
    return g_strdup_printf (ngettext ("it holds the opponent to %d move instead of %d",
                                      "it holds the opponent to %d moves instead of %d", n),
                            n, fact->other_count);
  case KZ_FACT_LEAVES_FEWEST:
    return g_strdup_printf (ngettext ("it leaves the opponent %d move, and no move leaves fewer",
                                      "it leaves the opponent %d moves, and no move leaves fewer",
                                      n),
                            n);
  case KZ_FACT_STAYS_INSIDE:
    return g_strdup (_ ("it turns only inner stones, which gives the opponent little to use"));
  case KZ_FACT_TURNS_LITTLE:
    return g_strdup (_ ("it turns just one stone, and until the ending fewer is usually better"));
  case KZ_FACT_GAINS_MOVES:
    return g_strdup_printf (
        ngettext ("after the reply %s there is %d move to choose from, up from %d",
                  "after the reply %s there are %d moves to choose from, up from %d", n),
        move.text, n, fact->other_count);
  case KZ_FACT_ENDS_REGION:
    if (n == 1)
      return g_strdup (_ ("it fills a lone empty cell, so the opponent has no answer nearby"));
    return g_strdup_printf (ngettext ("it gets the last move in an area of %d empty cell",
                                      "it gets the last move in an area of %d empty cells", n),
                            n);
  default:
    return NULL;
  }
}

char *
kz_why_to_text (const KzWhy *why)
{
  g_autofree char *fault = tell_fault (why), *merit = tell_merit (why);
  KzMoveText best = why->rules->format (why->best);

  /* Two counts of moves, each against another, are more than a reader can hold. */
  if (!merit || (fault && why->fault.other_count > 0 && why->merit.other_count > 0))
    return g_steal_pointer (&fault);
  if (fault)
    /* Translators: a sentence on a mistake, the better move, and a clause on what that does. */
    return g_strdup_printf (_ ("%s %s is better: %s."), fault, best.text, merit);
  /* Translators: a move, and a clause on what it does, such as "it turns 3 stones". */
  return g_strdup_printf (why->is_mistake ? _ ("%s is better: %s.") : _ ("%s is good: %s."),
                          best.text, merit);
}
