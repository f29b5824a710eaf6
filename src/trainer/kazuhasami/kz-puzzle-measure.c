#include "kz-puzzle-measure.h"

#include <math.h>

#include "kz-engine.h"
#include "kz-safety.h"

#define LONG_CHAIN 3
#define MANY_SAFE 3

/* The range matters if at most this part of the hand solves it, and the hand is not small. */
#define RANGE_PART 4
#define RANGE_HAND 12

/* Each of the ranks up to this one tries a puzzle so many times. */
#define TESTED_RANKS 15
#define TRIES 8

#define BASE_RATING 100
#define RATING_PER_RANK 100

/* A rank takes in a crowded board as fast as a bare one, but a person does not. So the rating
 * grows by this much for each step in the square root of the stones. */
#define RATING_OF_CROWD 100

/* A puzzle is of a difficulty if at most so many ranks fail it. */
static const double failing_ranks[][KZ_DIFFICULTIES] = {
  [KZ_GOAL_TURN] = { 4, 5.5, 7, 8.5, TESTED_RANKS },
  [KZ_GOAL_WIN] = { 4.5, 9.75, 11.75, 13.75, TESTED_RANKS },
  [KZ_GOAL_DEFEND] = { 4.5, 7, 9, 11, TESTED_RANKS },
};

static int
count_own_safe (const KzRules *rules, const KzPosition *position, KzColor color)
{
  return kz_count_bits (kz_find_safe_stones (rules, position) & position->stones[color]);
}

/* Whether a reply can turn the placed stone, and more stones than the move did. */
static gboolean
is_sacrifice (const KzRules *rules, KzPosition position, KzMove move)
{
  int n_turned = kz_count_bits (kz_rules_try (rules, &position, move));
  KzMove replies[KZ_MAX_MOVES];

  rules->apply (&position, move, NULL);
  for (int i = kz_rules_list_moves (rules, &position, replies); i-- > 0;) {
    guint64 lost = kz_rules_try (rules, &position, replies[i]);

    if (lost & KZ_BIT (move.cell) && kz_count_bits (lost) > n_turned)
      return TRUE;
  }
  return FALSE;
}

static guint64
find_ending_themes (const KzPuzzle *puzzle, const KzPosition *position, KzMove move)
{
  gboolean is_quiet = !kz_rules_try (puzzle->record.rules, position, move);

  return KZ_BIT (KZ_THEME_ENDING) | (is_quiet ? KZ_BIT (KZ_THEME_QUIET) : 0);
}

static guint64
find_middle_themes (const KzPuzzle *puzzle, const KzPosition *position, KzMove move)
{
  const KzRules *rules = puzzle->record.rules;
  KzColor player = position->to_move;
  int hand = kz_count_bits (position->hands[player]);
  guint64 themes = puzzle->goal == KZ_GOAL_DEFEND ? KZ_BIT (KZ_THEME_DEFENCE) : 0;
  KzPosition next = *position;
  KzChain chain;

  rules->apply (&next, move, &chain);
  if (chain.n_steps >= LONG_CHAIN)
    themes |= KZ_BIT (KZ_THEME_CHAIN);
  if (puzzle->goal == KZ_GOAL_TURN && hand >= RANGE_HAND &&
      puzzle->n_solutions <= hand / RANGE_PART)
    themes |= KZ_BIT (KZ_THEME_RANGE);
  if (count_own_safe (rules, &next, player) >= count_own_safe (rules, position, player) + MANY_SAFE)
    themes |= KZ_BIT (KZ_THEME_SAFETY);
  return themes;
}

/* A theme holds only if it holds for every solution. */
guint64
kz_puzzle_find_themes (const KzPuzzle *puzzle)
{
  KzPosition position = kz_puzzle_get_position (puzzle);
  guint64 themes = G_MAXUINT64;

  for (int i = 0; i < puzzle->n_solutions; i++) {
    KzMove move = puzzle->solutions[i];
    guint64 found = (puzzle->goal == KZ_GOAL_WIN ? find_ending_themes
                                                 : find_middle_themes) (puzzle, &position, move);

    if (themes & KZ_BIT (KZ_THEME_SACRIFICE) && puzzle->goal != KZ_GOAL_TURN &&
        is_sacrifice (puzzle->record.rules, position, move))
      found |= KZ_BIT (KZ_THEME_SACRIFICE);
    themes &= found;
  }
  return themes ? themes : KZ_BIT (KZ_THEME_CAPTURE);
}

/* Plays the puzzle to its end. */
static gboolean
is_solved_by (const KzPuzzle *puzzle, KzPosition position, const KzLimits *limits)
{
  const KzRules *rules = puzzle->record.rules;
  KzVerdict verdict;

  kz_engine_choose (rules, &position, limits, &verdict);
  if (!kz_puzzle_lists (puzzle, verdict.move))
    return FALSE;
  while (puzzle->goal == KZ_GOAL_WIN) {
    KzTry try = kz_puzzle_try (puzzle, &position, verdict.move);

    if (try.result != KZ_TRY_RIGHT)
      return try.result == KZ_TRY_SOLVED;
    rules->apply (&position, verdict.move, NULL);
    rules->apply (&position, try.defence, NULL);
    kz_engine_choose (rules, &position, limits, &verdict);
  }
  return TRUE;
}

/* Sets the difficulty and the rating. */
void
kz_puzzle_measure (KzPuzzle *puzzle)
{
  KzPosition position = kz_puzzle_get_position (puzzle);
  int failures = 0;

  for (int rank = 1; rank <= TESTED_RANKS; rank++) {
    KzLimits limits = kz_limits_for_rank (rank);

    for (int i = 0; i < TRIES; i++) {
      limits.seed = rank * TRIES + i;
      failures += !is_solved_by (puzzle, position, &limits);
    }
  }
  puzzle->difficulty = 1;
  while (failures > TRIES * failing_ranks[puzzle->goal][puzzle->difficulty - 1])
    puzzle->difficulty++;
  puzzle->rating =
      BASE_RATING + RATING_PER_RANK * failures / TRIES +
      (int) (RATING_OF_CROWD * sqrt (kz_count_bits (kz_position_occupied (&position))));
}
