/* Proves every shipped puzzle. */

#include "kz-engine.h"
#include "kz-puzzles.h"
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

static gboolean
is_listed (const KzPuzzle *puzzle, KzMove move)
{
  for (int i = 0; i < puzzle->n_solutions; i++) {
    if (kz_move_equal (puzzle->solutions[i], move))
      return TRUE;
  }
  return FALSE;
}

static void
prove (const KzPuzzle *puzzle)
{
  const KzRules *rules = puzzle->record.rules;
  KzPosition position = replay (puzzle);
  KzMove moves[KZ_MAX_MOVES];
  int n_moves = kz_rules_list_moves (rules, &position, moves);
  int n_solving = 0, most_turned[2] = { 0 }; /* by whether the move solves it */

  for (int i = 0; i < n_moves; i++) {
    KzPosition next = position;
    KzVerdict verdict = { 0 };

    rules->apply (&next, moves[i], NULL);
    if (puzzle->goal == KZ_GOAL_WIN)
      kz_engine_solve (rules, &next, &(KzLimits){ .threads = 1 }, &verdict);

    int turned =
        kz_position_count (&position, next.to_move) - kz_position_count (&next, next.to_move);
    gboolean solves = puzzle->goal == KZ_GOAL_WIN ? verdict.score < 0 : turned >= puzzle->target;

    g_assert_cmpint (is_listed (puzzle, moves[i]), ==, solves);
    g_assert_cmpint (kz_puzzle_try (puzzle, &position, moves[i]).result != KZ_TRY_WRONG, ==,
                     solves);
    most_turned[solves] = MAX (most_turned[solves], turned);
    n_solving += solves;
  }
  g_assert_cmpint (n_solving, ==, puzzle->n_solutions);
  g_assert_cmpint (n_solving, >, 0);
  g_assert_cmpint (5 * n_solving, <=, n_moves);
  if (puzzle->goal == KZ_GOAL_TURN)
    g_assert_cmpint (most_turned[TRUE], ==, puzzle->target);
  else if (puzzle->difficulty > 1)
    g_assert_cmpint (most_turned[FALSE], >, most_turned[TRUE]);
}

static void
test_proofs (void)
{
  int counts[2][KZ_DIFFICULTIES] = { 0 };

  g_assert_cmpint (n_puzzles, >=, 300);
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

  for (int i = 0; i < n_puzzles; i++, g_date_add_days (date, 1))
    g_assert_true (g_hash_table_add (seen, (gpointer) kz_puzzles_get_daily (date)));
}

/* The difficulties rest on the ranks. If those change, this fails until the puzzles are mined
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
    g_auto (GStrv) fields = g_strsplit (*line, "\t", -1);
    const KzPuzzle *shipped = kz_puzzles_find (fields[0]);

    g_assert_nonnull (shipped);
    g_assert_cmpint (shipped->difficulty, ==, g_ascii_digit_value (*fields[4]));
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
  g_test_add_func ("/puzzles/daily", test_daily);
  g_test_add_func ("/puzzles/miner-repeats", test_miner_repeats);
  return g_test_run ();
}
