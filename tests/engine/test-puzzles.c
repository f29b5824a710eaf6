/* Proves every shipped puzzle. */

#include "kz-engine.h"
#include "kz-outline.h"
#include "kz-puzzle-text.h"
#include "kz-puzzles.h"
#include "kz-safety.h"
#include "kz-test.h"

static const KzPuzzle *puzzles;
static int n_puzzles;
static char *miner;

static KzPosition
replay (const KzPuzzle *puzzle)
{
  KzDraft draft;

  kz_draft_init (&draft, puzzle->record.rules, NULL);
  for (int i = 0; i < puzzle->record.n_moves; i++)
    g_assert_true (kz_draft_play (&draft, puzzle->record.moves[i], "", NULL));
  return draft.position;
}

static int
count_turned (const KzRules *rules, const KzPosition *position, KzMove move)
{
  KzPosition next = *position;

  rules->apply (&next, move, NULL);
  return kz_position_count (position, next.to_move) - kz_position_count (&next, next.to_move);
}

/* Plays every reply until one turns `target` stones. `likely` comes first, and is set to that. */
static gboolean
can_turn (const KzRules *rules, const KzPosition *position, int target, KzMove *likely)
{
  KzMove replies[KZ_MAX_MOVES];

  if (kz_rules_check (rules, position, *likely) == KZ_FAULT_NONE &&
      count_turned (rules, position, *likely) >= target)
    return TRUE;
  for (int i = kz_rules_list_moves (rules, position, replies); i-- > 0;) {
    *likely = replies[i];
    if (count_turned (rules, position, replies[i]) >= target)
      return TRUE;
  }
  return FALSE;
}

static gboolean
reaches_goal (const KzPuzzle *puzzle, const KzPosition *position, KzMove move, KzMove *reply)
{
  const KzRules *rules = puzzle->record.rules;
  KzPosition next = *position;
  KzVerdict verdict;

  rules->apply (&next, move, NULL);
  if (puzzle->goal == KZ_GOAL_TURN)
    return count_turned (rules, position, move) >= puzzle->target;
  if (puzzle->goal == KZ_GOAL_DEFEND)
    return !can_turn (rules, &next, puzzle->target, reply);
  g_assert_cmpint (puzzle->goal, ==, KZ_GOAL_WIN);
  kz_engine_solve (rules, &next, &(KzLimits){ .threads = 1 }, &verdict);
  return verdict.score < 0;
}

static void
check_themes (const KzPuzzle *puzzle, const KzPosition *position, KzMove solution)
{
  KzPosition next = *position;
  KzChain chain;

  puzzle->record.rules->apply (&next, solution, &chain);
  if (puzzle->themes & KZ_BIT (KZ_THEME_CHAIN))
    g_assert_cmpint (chain.n_steps, >=, 3);
  if (puzzle->themes & KZ_BIT (KZ_THEME_QUIET))
    g_assert_cmpint (chain.n_steps, ==, 0);
  if (puzzle->themes & KZ_BIT (KZ_THEME_SACRIFICE))
    g_assert_true (kz_find_reach (puzzle->record.rules, &next, next.to_move).cells &
                   KZ_BIT (solution.cell));
  if (puzzle->themes & KZ_BIT (KZ_THEME_SAFETY))
    g_assert_cmpint (kz_count_bits (kz_find_safe_stones (puzzle->record.rules, &next) &
                                    next.stones[position->to_move]),
                     >=, 3);
}

static void
prove (const KzPuzzle *puzzle)
{
  const KzRules *rules = puzzle->record.rules;
  KzPosition position = replay (puzzle);
  KzMove moves[KZ_MAX_MOVES], reply = { 0 };
  int n_moves = kz_rules_list_moves (rules, &position, moves);
  int n_solving = 0, most_turned[2] = { 0 }; /* by whether the move solves it */

  for (int i = 0; i < n_moves; i++) {
    int turned = count_turned (rules, &position, moves[i]);
    gboolean solves = reaches_goal (puzzle, &position, moves[i], &reply);

    g_assert_cmpint (kz_puzzle_lists (puzzle, moves[i]), ==, solves);
    g_assert_cmpint (kz_puzzle_try (puzzle, &position, moves[i]).result != KZ_TRY_WRONG, ==,
                     solves);
    if (solves)
      check_themes (puzzle, &position, moves[i]);
    most_turned[solves] = MAX (most_turned[solves], turned);
    n_solving += solves;
  }
  g_assert_cmpint (n_solving, ==, puzzle->n_solutions);
  g_assert_cmpint (n_solving, >, 0);
  g_assert_cmpint (5 * n_solving, <=, n_moves);
  if (puzzle->goal == KZ_GOAL_TURN)
    g_assert_cmpint (most_turned[TRUE], ==, puzzle->target);
  else if (puzzle->goal == KZ_GOAL_WIN && puzzle->difficulty > 1)
    g_assert_cmpint (most_turned[FALSE], >, most_turned[TRUE]);
}

static void
test_proofs (void)
{
  int counts[KZ_N_GOALS][KZ_DIFFICULTIES] = { 0 };

  g_assert_cmpint (n_puzzles, >=, 1000);
  for (const KzPuzzle *puzzle = puzzles; puzzle < puzzles + n_puzzles; puzzle++) {
    prove (puzzle);
    g_assert_true (kz_puzzles_find (puzzle->id) == puzzle);
    g_assert_cmpint (puzzle->difficulty, >=, puzzle > puzzles ? puzzle[-1].difficulty : 1);
    g_assert_cmpint (puzzle->difficulty, <=, KZ_DIFFICULTIES);
    counts[puzzle->goal][puzzle->difficulty - 1]++;
  }
  for (int i = 0; i < KZ_DIFFICULTIES; i++)
    g_assert_cmpint (MIN (counts[KZ_GOAL_TURN][i], counts[KZ_GOAL_WIN][i]), >=, 20);
  g_assert_null (kz_puzzles_find ("none"));
}

static int
compare_ratings (gconstpointer a, gconstpointer b)
{
  return ((const KzPuzzle *) a)->rating - ((const KzPuzzle *) b)->rating;
}

static void
test_variety (void)
{
  g_autofree KzPuzzle *sorted = g_memdup2 (puzzles, n_puzzles * sizeof *puzzles);
  int counts[KZ_N_THEMES] = { 0 }, n_defences = 0;

  for (const KzPuzzle *puzzle = puzzles; puzzle < puzzles + n_puzzles; puzzle++) {
    g_assert_cmpuint (puzzle->themes, !=, 0);
    KZ_FOR_EACH_BIT (theme, puzzle->themes)
      counts[theme]++;
    n_defences += puzzle->goal == KZ_GOAL_DEFEND;
  }
  for (KzTheme theme = 0; theme < KZ_N_THEMES; theme++)
    g_assert_cmpint (counts[theme], >=, 30);
  g_assert_cmpint (n_defences, >=, 100);
  qsort (sorted, n_puzzles, sizeof *sorted, compare_ratings);
  for (int i = 0; i < 10; i++)
    g_assert_cmpint (sorted[i].record.n_moves, <=, 12);
}

static void
test_released_ids_stay (void)
{
  g_auto (GStrv) ids =
      kz_test_read_lines (g_test_get_filename (G_TEST_DIST, "data", "version-2-puzzles.txt", NULL));

  g_assert_cmpuint (g_strv_length (ids), ==, 320);
  for (char **id = ids; *id; id++)
    g_assert_nonnull (kz_puzzles_find (*id));
}

static void
test_text (void)
{
  KzPosition start = kz_test_position (&kz_rules_each, "11@3,3 20@3,4");
  KzPuzzle puzzle = { .record = kz_record_new (&kz_rules_each, &start),
                      .goal = KZ_GOAL_BEST,
                      .n_solutions = 1,
                      .solutions = { kz_test_move ("31@3,5") } };
  KzPuzzle read;

  kz_puzzle_make_id (&puzzle);

  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *written = kz_puzzle_to_text (&puzzle);

  g_assert_true (kz_puzzle_from_text (written, &read));
  g_assert_true (read.record.rules == &kz_rules_each);
  g_assert_true (kz_position_equal (&read.record.start, &start));
  g_assert_true (kz_puzzle_lists (&read, puzzle.solutions[0]));
  for (gsize length = 0; length < strlen (written); length++)
    g_assert_false (kz_puzzle_from_text (
        g_string_truncate (g_string_assign (text, written), length)->str, &read));
  g_string_replace (g_string_assign (text, written), "31@3,5", "31@3,4", 1);
  g_assert_false (kz_puzzle_from_text (text->str, &read));
}

static void
test_played_to_the_end (void)
{
  for (const KzPuzzle *puzzle = puzzles; puzzle < puzzles + n_puzzles; puzzle++) {
    const KzRules *rules = puzzle->record.rules;
    KzPosition position = replay (puzzle);
    KzColor player = position.to_move;
    KzTry try;

    do {
      KzMove move = kz_puzzle_solve (puzzle, &position).move;

      try = kz_puzzle_try (puzzle, &position, move);
      rules->apply (&position, move, NULL);
      if (try.has_defence) {
        g_assert_cmpint (kz_rules_check (rules, &position, try.defence), ==, KZ_FAULT_NONE);
        rules->apply (&position, try.defence, NULL);
      }
    } while (try.result == KZ_TRY_RIGHT);
    g_assert_cmpint (try.result, ==, KZ_TRY_SOLVED);
    if (puzzle->goal == KZ_GOAL_WIN) {
      g_assert_true (kz_rules_is_over (rules, &position));
      g_assert_cmpint (kz_position_lead (&position, player), ==, try.score);
    }
  }
}

static void
test_daily (void)
{
  g_autoptr (GDate) date = g_date_new_dmy (1, G_DATE_JANUARY, 2027);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (int i = 0; puzzles[i].difficulty <= KZ_DAILY_DIFFICULTY; i++, g_date_add_days (date, 1)) {
    g_assert_cmpint (kz_puzzles_get_daily (date)->difficulty, <=, KZ_DAILY_DIFFICULTY);
    g_assert_true (g_hash_table_add (seen, (gpointer) kz_puzzles_get_daily (date)));
  }
}

/* The ratings rest on the ranks. If those change, this fails until the puzzles are mined
 * again. */
static void
test_miner_repeats (void)
{
  g_autofree char *path = g_build_filename (kz_test_folder (), "puzzles", NULL);
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL, miner, "--games=8", path, NULL);

  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));

  g_auto (GStrv) lines = kz_test_read_lines (path);

  g_assert_cmpuint (g_strv_length (lines), >, 2);
  for (char **line = lines + 1; *line; line++) {
    KzPuzzle mined;

    g_assert_true (kz_puzzle_from_text (*line, &mined));
    g_assert_nonnull (kz_puzzles_find (mined.id));

    g_autofree char *shipped = kz_puzzle_to_text (kz_puzzles_find (mined.id));

    g_assert_cmpstr (*line, ==, shipped);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  miner = argv[1];
  puzzles = kz_puzzles_list (&n_puzzles);
  g_test_add_func ("/puzzles/proofs", test_proofs);
  g_test_add_func ("/puzzles/played-to-the-end", test_played_to_the_end);
  g_test_add_func ("/puzzles/variety", test_variety);
  g_test_add_func ("/puzzles/released-ids-stay", test_released_ids_stay);
  g_test_add_func ("/puzzles/text", test_text);
  g_test_add_func ("/puzzles/daily", test_daily);
  g_test_add_func ("/puzzles/miner-repeats", test_miner_repeats);
  return g_test_run ();
}
