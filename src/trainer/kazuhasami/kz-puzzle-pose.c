#include "kz-puzzle-pose.h"

#include "kz-engine.h"

/* One stone is enough to turn only on a bare board. */
#define LEAST_TARGET 2
#define BARE_BOARD 12

/* At most this part of the legal moves solve a puzzle, on at most so many cells. */
#define SOLVING_PART 5
#define SOLVING_CELLS 2

/* Before the ending, a move is the answer only if a search of so many nodes plays it. */
#define SOUND_NODES 600

static KzMove
find_sound_move (const KzRules *rules, const KzPosition *position)
{
  KzLimits limits = kz_limits_for_nodes (SOUND_NODES);
  KzVerdict verdict;

  kz_engine_choose (rules, position, &limits, &verdict);
  return verdict.move;
}

/* Most moves fail to defend against the reply that beat the one before, and that is quick to see.
 */
static gboolean
is_refuted (const KzPuzzle *puzzle, KzPosition position, KzMove move, KzMove reply)
{
  const KzRules *rules = puzzle->record.rules;

  rules->apply (&position, move, NULL);
  return kz_rules_check (rules, &position, reply) == KZ_FAULT_NONE &&
         kz_count_bits (kz_rules_try (rules, &position, reply)) >= puzzle->target;
}

/* Tries every move. Returns whether few enough solve it. */
static gboolean
find_solutions (KzPuzzle *puzzle, const KzPosition *position)
{
  KzMove moves[KZ_MAX_MOVES], reply = { 0 };
  int n_moves = kz_rules_list_moves (puzzle->record.rules, position, moves);
  guint64 cells = 0;

  for (int i = 0; i < n_moves; i++) {
    if (puzzle->goal == KZ_GOAL_DEFEND && is_refuted (puzzle, *position, moves[i], reply))
      continue;

    KzTry try = kz_puzzle_try (puzzle, position, moves[i]);

    if (try.result == KZ_TRY_WRONG) {
      reply = try.defence;
      continue;
    }
    cells |= KZ_BIT (moves[i].cell);
    if (puzzle->n_solutions == MIN (KZ_MAX_SOLUTIONS, n_moves / SOLVING_PART) ||
        kz_count_bits (cells) > SOLVING_CELLS)
      return FALSE;
    puzzle->solutions[puzzle->n_solutions++] = moves[i];
  }
  return puzzle->n_solutions > 0;
}

/* The target is as strict as the sound move allows, and the other side already threatens it. */
static gboolean
pose_defence (KzPuzzle *puzzle, const KzPosition *position)
{
  const KzRules *rules = puzzle->record.rules;
  KzPosition passed = *position;
  KzMove threat;

  passed.to_move = kz_opponent (position->to_move);

  int threatened = kz_find_biggest_capture (rules, &passed, &threat);

  if (threatened < LEAST_TARGET)
    return FALSE;

  int n_lost = kz_puzzle_try (puzzle, position, find_sound_move (rules, position)).n_lost;

  puzzle->target = MAX (n_lost + 1, LEAST_TARGET);
  return puzzle->target <= threatened && find_solutions (puzzle, position);
}

gboolean
kz_puzzle_pose (KzPuzzle *puzzle)
{
  const KzRules *rules = puzzle->record.rules;
  KzPosition position = kz_puzzle_get_position (puzzle);
  KzMove capture;
  int most = kz_find_biggest_capture (rules, &position, &capture);

  if (puzzle->goal == KZ_GOAL_DEFEND)
    return pose_defence (puzzle, &position);
  if (puzzle->goal == KZ_GOAL_WIN)
    return most > 0 && find_solutions (puzzle, &position);
  puzzle->target = most;
  return most >= (puzzle->record.n_moves <= BARE_BOARD ? 1 : LEAST_TARGET) &&
         find_solutions (puzzle, &position) &&
         kz_puzzle_lists (puzzle, find_sound_move (rules, &position));
}

/* Whether a biggest capture solves it. */
gboolean
kz_puzzle_yields_to_greed (const KzPuzzle *puzzle)
{
  const KzRules *rules = puzzle->record.rules;
  KzPosition position = kz_puzzle_get_position (puzzle);
  KzMove capture;
  int most = kz_find_biggest_capture (rules, &position, &capture);

  for (int i = 0; i < puzzle->n_solutions; i++) {
    if (kz_count_bits (kz_rules_try (rules, &position, puzzle->solutions[i])) == most)
      return TRUE;
  }
  return FALSE;
}
