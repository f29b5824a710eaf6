#include "kz-puzzle.h"

#include "kz-engine.h"
#include "kz-position-text.h"

#define CHOOSING_NODES 1000

const char *
kz_goal_id (KzGoal goal)
{
  static const char *const ids[KZ_N_GOALS] = { "turn", "win", "defend", "best" };

  return ids[goal];
}

const char *
kz_theme_id (KzTheme theme)
{
  static const char *const ids[KZ_N_THEMES] = { "sacrifice", "quiet",   "safety", "chain",
                                                "range",     "defence", "ending", "capture" };

  return ids[theme];
}

static gboolean
closes_a_run (const KzPosition *position, int cell)
{
  guint64 run;

  for (int direction = 0; direction < KZ_DIRECTIONS; direction++) {
    if (kz_position_find_run (position, position->to_move, cell, direction, &run) != KZ_OFF_BOARD)
      return TRUE;
  }
  return FALSE;
}

/* The most stones that the side to move can turn in Kazuhasami. Sets `move` unless that is none. */
int
kz_find_biggest_capture (const KzRules *rules, const KzPosition *position, KzMove *move)
{
  guint64 cells = rules->legal_cells (position);
  int most = 0;

  KZ_FOR_EACH_BIT (cell, cells) {
    guint64 hand = closes_a_run (position, cell) ? position->hands[position->to_move] : 0;

    KZ_FOR_EACH_BIT (bit, hand) {
      int n_turned = kz_count_bits (kz_rules_try (rules, position, (KzMove){ bit + 1, cell }));

      if (n_turned > most) {
        most = n_turned;
        *move = (KzMove){ bit + 1, cell };
      }
    }
  }
  return most;
}

KzPosition
kz_puzzle_get_position (const KzPuzzle *puzzle)
{
  return kz_record_position (&puzzle->record, puzzle->record.n_moves);
}

/* Whether the move is among the solutions. */
gboolean
kz_puzzle_lists (const KzPuzzle *puzzle, KzMove move)
{
  for (int i = 0; i < puzzle->n_solutions; i++) {
    if (kz_move_equal (puzzle->solutions[i], move))
      return TRUE;
  }
  return FALSE;
}

void
kz_puzzle_make_id (KzPuzzle *puzzle)
{
  const KzRecord *record = &puzzle->record;
  g_autofree char *moves = kz_record_format_moves (record, 0, record->n_moves);
  g_autofree char *start = kz_record_has_standard_start (record)
                               ? NULL
                               : kz_position_to_text (record->rules, &record->start);
  g_autofree char *name =
      g_strconcat (record->rules->flip_rule, kz_goal_id (puzzle->goal), moves, start, NULL);
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, name, -1);

  g_strlcpy (puzzle->id, sum, sizeof puzzle->id);
}

static void
judge_ending (const KzRules *rules, const KzPosition *next, KzColor player, KzTry *try)
{
  try->score = kz_position_lead (next, player);
  try->has_defence = !kz_rules_is_over (rules, next);
  if (try->has_defence) {
    KzVerdict verdict;

    kz_engine_solve (rules, next, &(KzLimits){ .threads = 1 }, &verdict);
    try->score = -verdict.score;
    try->defence = verdict.move;
  }
  if (try->score > 0)
    try->result = next->hands[player] ? KZ_TRY_RIGHT : KZ_TRY_SOLVED;
}

/* Judges a legal move in the puzzle's position or, if the goal is to win, at a later turn of the
 * player's. */
KzTry
kz_puzzle_try (const KzPuzzle *puzzle, const KzPosition *position, KzMove move)
{
  const KzRules *rules = puzzle->record.rules;
  KzPosition next = *position;
  KzChain chain;

  rules->apply (&next, move, &chain);

  KzTry try = { .n_turned = kz_count_bits (kz_chain_turned (&chain)) };

  if (puzzle->goal == KZ_GOAL_WIN) {
    judge_ending (rules, &next, position->to_move, &try);
  } else if (puzzle->goal == KZ_GOAL_DEFEND) {
    try.n_lost = kz_find_biggest_capture (rules, &next, &try.defence);
    try.has_defence = try.n_lost >= puzzle->target;
    try.result = try.has_defence ? KZ_TRY_WRONG : KZ_TRY_SOLVED;
  } else if (puzzle->goal == KZ_GOAL_TURN ? try.n_turned >= puzzle->target
                                          : kz_puzzle_lists (puzzle, move)) {
    try.result = KZ_TRY_SOLVED;
  }
  return try;
}

/* The best move that reaches the goal at the player's turn. If that is to win, the line runs to the
 * end. */
KzLine
kz_puzzle_solve (const KzPuzzle *puzzle, const KzPosition *position)
{
  KzLimits limits = { .deadline = KZ_NO_DEADLINE, .threads = 1 };
  KzQuery query = { KZ_SCOPE_BEST };
  KzReport report;

  if (puzzle->goal == KZ_GOAL_BEST)
    return (KzLine){ puzzle->solutions[0] };
  if (puzzle->goal != KZ_GOAL_WIN) {
    limits.nodes = CHOOSING_NODES;
    query = (KzQuery){ KZ_SCOPE_GIVEN, .n_given = puzzle->n_solutions };
    memcpy (query.given, puzzle->solutions, sizeof puzzle->solutions);
  }
  kz_engine_analyse (puzzle->record.rules, position, &query, &limits, &report);
  return report.lines[0];
}
