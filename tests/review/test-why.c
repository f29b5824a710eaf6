/* Checks each fact afresh, by the rules alone. */

#include <string.h>

#include "kz-quality.h"
#include "kz-safety.h"
#include "kz-why-text.h"
#include "review-test.h"

#define CORNERS (KZ_BIT (0) | KZ_BIT (7) | KZ_BIT (56) | KZ_BIT (63))

/* A line, with the position before each of its moves and after the last. */
typedef struct {
  const KzRules *rules;
  const KzLine *line;
  int length;
  KzColor me, foe;
  KzPosition at[KZ_MAX_CONTINUATION + 2];
} Walk;

/* With no line, nothing is played, but it is the opponent's turn. */
static Walk
walk (const KzRules *rules, const KzPosition *position, const KzLine *line)
{
  Walk w = { rules,
             line,
             line ? kz_line_length (line) : 0,
             position->to_move,
             kz_opponent (position->to_move),
             { *position, *position } };

  w.at[1].to_move = w.foe;
  for (int i = 0; i < w.length; i++) {
    w.at[i + 1] = w.at[i];
    g_assert_cmpint (kz_rules_check (rules, &w.at[i], kz_line_move (line, i)), ==, KZ_FAULT_NONE);
    rules->apply (&w.at[i + 1], kz_line_move (line, i), NULL);
  }
  return w;
}

static int
cell_of (const Walk *w, int ply)
{
  return ply < w->length ? kz_line_move (w->line, ply).cell : KZ_OFF_BOARD;
}

static guint64
bit_of (const Walk *w, int ply)
{
  return ply < w->length ? KZ_BIT (cell_of (w, ply)) : 0;
}

/* What `color` turns with that ply of the line. */
static guint64
turned_at (const Walk *w, int ply, KzColor color)
{
  return ply < w->length ? w->at[ply].stones[kz_opponent (color)] & w->at[ply + 1].stones[color]
                         : 0;
}

static guint64
try_as (const Walk *w, KzPosition position, KzColor color, KzMove move)
{
  position.to_move = color;
  return kz_rules_check (w->rules, &position, move) == KZ_FAULT_NONE
             ? kz_rules_try (w->rules, &position, move)
             : 0;
}

static guint64
playable (const Walk *w, KzPosition position, KzColor color)
{
  position.to_move = color;
  return w->rules->legal_cells (&position);
}

/* All that the opponent can turn after the first move, from some cells. */
static guint64
exposed (const Walk *w, guint64 cells)
{
  guint64 turned = 0;

  KZ_FOR_EACH_BIT (cell, cells) {
    for (int stone = 0; stone <= KZ_STONES; stone++)
      turned |= try_as (w, w->at[1], w->foe, (KzMove){ stone, cell });
  }
  return turned;
}

static gboolean
replies_with (const Walk *w, KzMove move)
{
  return w->length > 1 && w->at[1].to_move == w->foe &&
         kz_move_equal (kz_line_move (w->line, 1), move);
}

static gboolean
turns_later (const Walk *w, KzColor color, const KzFact *fact)
{
  for (int ply = 1; ply < w->length; ply++) {
    if (kz_move_equal (kz_line_move (w->line, ply), fact->move) &&
        turned_at (w, ply, color) == fact->cells)
      return TRUE;
  }
  return FALSE;
}

static gboolean
ever_turns (const Walk *w, KzColor color, guint64 cells)
{
  for (int ply = 0; ply < w->length; ply++)
    cells &= ~turned_at (w, ply, color);
  return !cells;
}

static gboolean
gets (const Walk *w, KzColor color, guint64 corner)
{
  return corner & CORNERS & ~kz_position_occupied (&w->at[0]) & w->at[w->length].stones[color]
             ? TRUE
             : FALSE;
}

static gboolean
is_on_edge (int cell)
{
  return cell != KZ_OFF_BOARD && (KZ_ROW (cell) % 7 == 0 || KZ_COLUMN (cell) % 7 == 0);
}

static gboolean
is_extreme (int stone)
{
  return stone <= 10 || stone >= 55;
}

static guint64
beside_empty (const Walk *w, guint64 cells)
{
  guint64 found = 0;

  KZ_FOR_EACH_BIT (cell, cells) {
    if (kz_cells_around (KZ_BIT (cell)) & ~kz_position_occupied (&w->at[1]))
      found |= KZ_BIT (cell);
  }
  return found;
}

static guint64
safe_of (const Walk *w, int ply, KzColor color)
{
  const KzPosition *position = &w->at[MIN (ply, MAX (w->length, 1))];

  return kz_find_safe_stones (w->rules, position) & position->stones[color];
}

static gboolean
are_safe (const Walk *w, int ply, KzColor color, guint64 cells)
{
  return !(cells & ~safe_of (w, ply, color));
}

/* The moves up to the opponent's `move` and with it, or 0. */
static int
count_until (const Walk *w, KzMove move)
{
  for (int ply = 0; ply < w->length; ply++) {
    if (w->at[ply].to_move == w->foe && kz_move_equal (kz_line_move (w->line, ply), move))
      return ply + 1;
  }
  return 0;
}

static gboolean
plays_last (const Walk *w, guint64 region)
{
  gboolean mine = FALSE;

  for (int ply = 0; ply < w->length; ply++)
    mine = region & bit_of (w, ply) ? w->at[ply].to_move == w->me : mine;
  return mine;
}

static void
check_reply_capture (const KzFact *fact, const Walk *bad, const Walk *good)
{
  int n = kz_count_bits (fact->cells);
  KzPosition after = bad->at[1];
  KzChain chain;

  g_assert_true (replies_with (bad, fact->move));
  g_assert_false (replies_with (good, fact->move));
  g_assert_cmphex (turned_at (bad, 1, bad->foe), ==, fact->cells);
  g_assert_cmpint (kz_count_bits (turned_at (good, 1, good->foe)), <, n);
  for (int stone = 0; stone <= KZ_STONES; stone++)
    g_assert_cmpint (
        kz_count_bits (try_as (good, good->at[1], good->foe, (KzMove){ stone, fact->move.cell })),
        <, n);
  bad->rules->apply (&after, fact->move, &chain);
  if (fact->kind == KZ_FACT_ALLOWS_CHAIN)
    g_assert_cmpint (chain.n_steps, >, 1);
  if (fact->kind == KZ_FACT_EXPOSES_ITSELF)
    g_assert_true (fact->cells & bit_of (bad, 0));
  if (fact->kind == KZ_FACT_IGNORES_THREAT)
    g_assert_cmphex (try_as (bad, bad->at[0], bad->foe, fact->move), ==, fact->cells);
}

static gboolean
fault_holds (const KzFact *fact, const Walk *bad, const Walk *good)
{
  KzColor me = bad->me, foe = bad->foe;
  guint64 cells = fact->cells, empty = ~kz_position_occupied (&good->at[1]);
  int n = kz_count_bits (cells), other = fact->other_count;
  int later = count_until (bad, fact->move);

  switch (fact->kind) {
  case KZ_FACT_EXPOSES_ITSELF:
  case KZ_FACT_IGNORES_THREAT:
  case KZ_FACT_ALLOWS_CHAIN:
  case KZ_FACT_ALLOWS_CAPTURE:
    check_reply_capture (fact, bad, good);
    return TRUE;
  case KZ_FACT_ALLOWS_LATER:
    return turns_later (bad, foe, fact) && !ever_turns (good, foe, cells);
  case KZ_FACT_STANDS_OPEN:
    return try_as (bad, bad->at[1], foe, fact->move) & bit_of (bad, 0) &&
           !(exposed (good, G_MAXUINT64) & bit_of (good, 0));
  case KZ_FACT_WIPED_OUT:
    return !bad->at[bad->length].stones[me] && good->at[good->length].stones[me];
  case KZ_FACT_ALLOWS_SAFETY:
    return replies_with (bad, fact->move) && !replies_with (good, fact->move) &&
           are_safe (bad, 2, foe, cells) && !are_safe (bad, 1, foe, cells) &&
           !are_safe (good, good->at[1].to_move == foe ? 2 : 1, foe, cells);
  case KZ_FACT_OPENS_CORNER:
    return gets (bad, foe, cells) && !gets (good, foe, cells) &&
           playable (bad, bad->at[1], foe) & ~playable (good, good->at[1], foe) & cells;
  case KZ_FACT_LOSES_CORNER:
    return gets (bad, foe, cells) && !gets (good, foe, cells);
  case KZ_FACT_BESIDE_CORNER:
    return kz_cells_around (bit_of (bad, 0)) & CORNERS & ~kz_position_occupied (&bad->at[1]) &
               cells &&
           !(kz_cells_around (bit_of (good, 0)) & CORNERS & empty);
  case KZ_FACT_OPENS_EDGE:
  case KZ_FACT_OPENS_CELL:
    return replies_with (bad, fact->move) && cells == bit_of (bad, 1) &&
           (fact->kind == KZ_FACT_OPENS_CELL || is_on_edge (fact->move.cell)) &&
           !(cells & (playable (bad, bad->at[0], foe) | playable (good, good->at[1], foe)));
  case KZ_FACT_SPENDS_NEEDED:
    return fact->move.stone == bad->line->move.stone && turns_later (good, me, fact) &&
           !ever_turns (bad, me, cells);
  case KZ_FACT_SPENDS_EXTREME:
    return is_extreme (bad->line->move.stone) && !is_extreme (good->line->move.stone);
  case KZ_FACT_GIVES_MOVES:
    return cells == playable (bad, bad->at[1], foe) && n > other &&
           other == kz_count_bits (playable (good, good->at[1], foe));
  case KZ_FACT_LOSES_MOVES:
    return replies_with (bad, fact->move) && cells == playable (bad, bad->at[2], me) && n < other &&
           other == kz_count_bits (playable (good, good->at[2], me));
  case KZ_FACT_SQUEEZED:
    return later > 2 && later <= good->length && cells == playable (bad, bad->at[later], me) &&
           n < other && other == kz_count_bits (playable (good, good->at[later], me));
  case KZ_FACT_LOSES_GROUND:
    return later > 2 && later <= good->length && cells == safe_of (bad, later, foe) && n > other &&
           other == kz_count_bits (safe_of (good, later, foe));
  case KZ_FACT_BARES_STONES:
    return cells == beside_empty (bad, turned_at (bad, 0, me)) && n > other &&
           other == kz_count_bits (beside_empty (good, turned_at (good, 0, me)));
  case KZ_FACT_LOSES_STONES:
    return bad->line->exact && good->line->exact &&
           !(cells & ~(bad->at[bad->length].stones[foe] & good->at[good->length].stones[me]));
  default:
    return FALSE;
  }
}

static gboolean
leaves_fewest (const Walk *good, int n)
{
  KZ_FOR_EACH_BIT (cell, playable (good, good->at[0], good->me)) {
    Walk other = walk (good->rules, &good->at[0], &(KzLine){ { 0, cell } });

    if (kz_count_bits (playable (good, other.at[1], good->foe)) < n)
      return FALSE;
  }
  return TRUE;
}

static gboolean
merit_holds (const KzFact *fact, const Walk *good, const Walk *bad)
{
  KzColor me = good->me, foe = good->foe;
  guint64 cells = fact->cells, replies = playable (good, good->at[1], foe);
  int n = kz_count_bits (cells);

  switch (fact->kind) {
  case KZ_FACT_CAPTURES:
    return cells == turned_at (good, 0, me) && n > kz_count_bits (turned_at (bad, 0, me));
  case KZ_FACT_TAKES_CORNER:
    return bit_of (good, 0) & CORNERS && !(bit_of (bad, 0) & CORNERS);
  case KZ_FACT_WINS_CORNER:
    return gets (good, me, cells) && !gets (bad, me, cells);
  case KZ_FACT_TAKES_EDGE:
    return is_on_edge (cell_of (good, 0)) && !is_on_edge (cell_of (bad, 0));
  case KZ_FACT_TAKES_KEY:
    return bad->at[1].to_move == foe && cell_of (bad, 1) == cell_of (good, 0);
  case KZ_FACT_STOPS_REPLY:
    return replies_with (bad, fact->move) && turned_at (bad, 1, foe) &&
           !exposed (good, KZ_BIT (fact->move.cell));
  case KZ_FACT_MAKES_SAFE:
    return are_safe (good, 1, me, cells) && !are_safe (bad, 1, me, cells) &&
           !(cells & kz_find_safe_stones (good->rules, &good->at[0]));
  case KZ_FACT_PROTECTS:
    return !(cells & ~good->at[1].stones[me]) && !(cells & exposed (good, G_MAXUINT64)) &&
           !(cells & ~exposed (bad, G_MAXUINT64));
  case KZ_FACT_GIVES_NOTHING:
    return !exposed (good, G_MAXUINT64) && exposed (bad, G_MAXUINT64);
  case KZ_FACT_STANDS_FIRM:
    return !(exposed (good, G_MAXUINT64) & bit_of (good, 0)) &&
           (!bad->line || exposed (bad, G_MAXUINT64) & bit_of (bad, 0));
  case KZ_FACT_PREPARES:
    return turns_later (good, me, fact) && !ever_turns (bad, me, cells);
  case KZ_FACT_THREATENS:
    return try_as (good, good->at[1], me, fact->move) == cells &&
           kz_count_bits (try_as (bad, bad->at[1], me, fact->move)) < n;
  case KZ_FACT_FORCES_PASS:
    return !replies && good->at[1].to_move == me && playable (bad, bad->at[1], foe);
  case KZ_FACT_LIMITS_MOVES:
    return cells == replies && n < fact->other_count &&
           fact->other_count == kz_count_bits (playable (bad, bad->at[1], foe));
  case KZ_FACT_LEAVES_FEWEST:
    return !bad->line && cells == replies && leaves_fewest (good, n);
  case KZ_FACT_STAYS_INSIDE:
    return !beside_empty (good, turned_at (good, 0, me)) &&
           (!bad->line || beside_empty (bad, turned_at (bad, 0, me)));
  case KZ_FACT_TURNS_LITTLE:
    return !bad->line && cells == turned_at (good, 0, me) && n == 1;
  case KZ_FACT_GAINS_MOVES:
    return !bad->line && replies_with (good, fact->move) &&
           cells == playable (good, good->at[2], me) && n > fact->other_count &&
           fact->other_count == kz_count_bits (playable (good, good->at[0], me));
  case KZ_FACT_ENDS_REGION:
    return n % 2 == 1 && cells & bit_of (good, 0) &&
           !(cells & kz_position_occupied (&good->at[0])) &&
           !(kz_cells_around (cells) & ~kz_position_occupied (&good->at[0])) &&
           plays_last (good, cells) && !plays_last (bad, cells);
  default:
    return FALSE;
  }
}

/* Returns whether there is a reason. `played` is NULL for a hint. */
static gboolean
check_reason (const KzAppraisal *appraisal, const KzLine *played, guint64 *kinds)
{
  const KzRules *rules = appraisal->rules;
  const KzPosition *position = &appraisal->position;
  const KzLine *best = kz_appraisal_get_best (appraisal);
  Walk good = walk (rules, position, best), bad = walk (rules, position, played);
  KzWhy why =
      played ? kz_why_bad (rules, position, played, best) : kz_why_good (rules, position, best);
  g_autofree char *text = kz_why_to_text (&why);

  if ((why.fault.kind && !(why.fault.cells && fault_holds (&why.fault, &bad, &good))) ||
      (why.merit.kind && !(why.merit.cells && merit_holds (&why.merit, &good, &bad))))
    g_error ("Untrue: %s", text);
  g_assert_cmpint (text != NULL, ==, why.fault.kind || why.merit.kind);
  g_assert_cmpint (text != NULL, ==, kz_why_get_cells (&why) != 0);
  if (why.fault.kind)
    g_assert_nonnull (strstr (text, rules->format (why.played).text));
  if (why.merit.kind)
    g_assert_nonnull (strstr (text, rules->format (best->move).text));
  if (played && kz_quality_of_loss (best->score - played->score) <= KZ_QUALITY_GOOD)
    g_assert_null (text);
  *kinds |= KZ_BIT (why.fault.kind) | KZ_BIT (why.merit.kind);
  return text != NULL;
}

/* The other cells are mistakes too, and cost no search. */
static void
test_facts (gconstpointer rules)
{
  int n_games = g_test_thorough () ? 60 : 4, n_mistakes = 0, n_explained = 0;
  guint64 kinds = 0;

  for (int game = 0; game < n_games; game++) {
    KzRecord record = play_game (rules, 2 + game % 4 * 3, 100 + game);
    g_autoptr (KzStudy) study = study_evenly (&record, 0, 6);

    for (int i = 0; i < record.n_moves; i++) {
      const KzAppraisal *appraisal = kz_study_get (study, i);
      gboolean explained = check_reason (appraisal, &appraisal->played, &kinds);

      if (kz_appraisal_get_loss (appraisal) >= 3) {
        n_mistakes++;
        n_explained += explained;
      }
      check_reason (appraisal, NULL, &kinds);
      for (int other = 1; other < appraisal->n_lines; other *= 3)
        check_reason (appraisal, &appraisal->lines[other], &kinds);
    }
  }
  g_test_message ("%d of %d explained; %d kinds", n_explained, n_mistakes, kz_count_bits (kinds));
  g_assert_cmpint (n_mistakes, >=, 20);
  g_assert_cmpint (5 * n_explained, >=, 4 * n_mistakes);
  g_assert_cmpint (kz_count_bits (kinds), >=, 18);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_all_rules ("/why/facts", test_facts);
  return g_test_run ();
}
