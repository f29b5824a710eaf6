#include "kz-ordering.h"

/* From this count of empty cells up, the network rates the moves. */
#define POLICY_EMPTIES 7

/* From this one up, the policy's first moves are ordered again by what they lead to. */
#define VALUE_EMPTIES 8
#define VALUED_MOVES 8

/* Up to this one, the network costs more than a wrong guess. So the best habit is tried unseen, and
 * where all moves will be tried, they go by their successes. */
#define CHEAP_EMPTIES 8

/* How many of the most successful moves are looked up in the table, and judged by the network. */
#define REMEMBERED_HABITS 10
#define JUDGED_HABITS 3

/* A habit is tried even if it looks this many stones short: the table repays the misses. */
#define HABIT_TOLERANCE 1

static float
get_successes (const KzOrdering *ordering, KzMove move)
{
  return atomic_load_explicit (&ordering->successes->of[move.cell][move.stone - 1],
                               memory_order_relaxed);
}

static int
list_unsorted (const KzOrdering *ordering, const KzState *state, KzCandidate *moves)
{
  guint64 legal = kz_state_legal_cells (state);
  int n_moves = 0;

  KZ_FOR_EACH_BIT (bit, state->hand) {
    KZ_FOR_EACH_BIT (cell, legal)
      moves[n_moves++] =
          (KzCandidate){ get_successes (ordering, (KzMove){ bit + 1, cell }), bit + 1, cell };
  }
  return n_moves;
}

/* All moves, the likeliest first. `exhaustive` says that all of them will probably be tried. */
int
kz_ordering_list (KzOrdering *ordering, const KzState *state, gboolean exhaustive,
                  KzCandidate *moves)
{
  int empties = kz_state_empties (state);

  if (empties < POLICY_EMPTIES)
    return list_unsorted (ordering, state, moves);

  gboolean by_successes = exhaustive && empties <= CHEAP_EMPTIES;
  int n_moves = by_successes ? list_unsorted (ordering, state, moves)
                             : kz_judge_rate_moves (ordering->judge, state, moves);

  kz_candidates_keep_best (moves, n_moves, n_moves);
  if (!by_successes && empties >= VALUE_EMPTIES) {
    int n_valued = MIN (n_moves, VALUED_MOVES << MIN (empties - VALUE_EMPTIES, 3));

    for (int i = 0; i < n_valued; i++)
      moves[i].merit = kz_judge_move (ordering->judge, state, kz_candidate_move (moves[i]));
    kz_candidates_keep_best (moves, n_valued, n_valued);
  }
  return n_moves;
}

/* A move after which the table already shows the goal reached. */
static KzMove
find_known_move (KzOrdering *ordering, const KzState *state, int goal, const KzCandidate *habits,
                 int n_habits)
{
  guint64 keys[REMEMBERED_HABITS];

  for (int i = 0; i < n_habits; i++) {
    KzState next;

    kz_state_play (state, kz_candidate_move (habits[i]), &next);
    keys[i] = kz_state_key (&next);
    kz_bounds_table_prefetch (ordering->table, keys[i]);
  }
  for (int i = 0; i < n_habits; i++) {
    KzBounds bounds = kz_bounds_table_get (ordering->table, keys[i]);

    if (-MIN (bounds.proved.upper, bounds.sketched.upper) >= goal)
      return kz_candidate_move (habits[i]);
  }
  return (KzMove){ 0 };
}

/* One of the moves that have served most often, if it looks good enough here. Keeping to the same
 * few answers makes far more positions come together in the table. */
KzMove
kz_ordering_find_habit (KzOrdering *ordering, const KzState *state, int goal, KzCandidate *scratch)
{
  if (kz_state_empties (state) < POLICY_EMPTIES)
    return (KzMove){ 0 };

  int n_moves = list_unsorted (ordering, state, scratch);
  int n_habits = kz_candidates_keep_best (scratch, n_moves, REMEMBERED_HABITS);
  KzMove known = find_known_move (ordering, state, goal, scratch, n_habits);

  for (int i = 0; i < MIN (n_habits, JUDGED_HABITS) && !known.stone && scratch[i].merit > 0; i++) {
    KzMove move = kz_candidate_move (scratch[i]);

    if (kz_state_empties (state) <= CHEAP_EMPTIES ||
        kz_judge_move (ordering->judge, state, move) > goal - HABIT_TOLERANCE)
      return move;
  }
  return known;
}

/* A success counts for about as much as the tree below it is large. */
void
kz_ordering_note_success (KzOrdering *ordering, const KzState *state, KzMove move)
{
  float weight = KZ_BIT (3 * MIN (kz_state_empties (state), 20));

  atomic_store_explicit (&ordering->successes->of[move.cell][move.stone - 1],
                         get_successes (ordering, move) + weight, memory_order_relaxed);
}
