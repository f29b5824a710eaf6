/* Lessons, puzzles, the review, and the ways to start a game. */

#include <string.h>

#include "kz-course.h"
#include "kz-deal.h"
#include "kz-review.h"
#include "kz-starter.h"
#include "kz-test.h"

static KzExerciseState
try_move (KzExercise *exercise, KzMove move)
{
  g_assert_true (kz_exercise_try (exercise, move, NULL));
  RUN_UNTIL (kz_exercise_get_state (exercise) != KZ_EXERCISE_PLAYING);
  return kz_exercise_get_state (exercise);
}

static void
test_every_move_of_every_lesson (void)
{
  g_autoptr (KzExercise) exercise = kz_exercise_new (0);
  int n_lessons;
  const KzLesson *lessons = kz_lessons_list (&n_lessons);

  g_assert_cmpint (n_lessons, ==, 10);
  for (int i = 0; i < n_lessons; i++) {
    KzPosition position = kz_record_position (&lessons[i].record, lessons[i].record.n_moves);
    KzMove moves[KZ_MAX_MOVES];
    int n_moves = kz_rules_list_moves (&kz_rules_line, &position, moves), n_right = 0;

    g_assert_cmpint (position.to_move, ==, KZ_WHITE);
    for (int m = 0; m < n_moves; m++) {
      g_autofree char *feedback = NULL;

      kz_exercise_set_lesson (exercise, &lessons[i]);
      n_right += try_move (exercise, moves[m]) == KZ_EXERCISE_SOLVED;
      g_object_get (exercise, "feedback", &feedback, NULL);
      g_assert_cmpstr (feedback, !=, "");
    }
    g_assert_cmpint (n_right, >, 0);
    /* Only the first takes any move. */
    g_assert_cmpint (n_right == n_moves, ==, i == 0);
    kz_exercise_set_lesson (exercise, &lessons[i]);
    kz_exercise_show_solution (exercise);
    g_assert_cmpint (kz_exercise_get_state (exercise), ==, KZ_EXERCISE_SOLVED);
  }
}

static void
test_lessons_are_translated (void)
{
  g_auto (GStrv) lines = kz_test_read_lines (
      g_test_get_filename (G_TEST_DIST, "..", "src", "model", "learn", "lessons.ini", NULL));

  for (char **line = lines; *line; line++) {
    if (g_regex_match_simple ("^(Title|Text|Right|Wrong)=", *line, 0, 0))
      g_assert_nonnull (strstr (line[1], "[ja]="));
  }
}

static void
play_at_random (KzGame *game, int n_moves, gboolean tries, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

  for (int i = 0; i < n_moves && !kz_game_is_over (game); i++) {
    KzMove move =
        kz_rules_random_move (kz_game_get_rules (game), kz_game_get_position (game), rand);

    g_assert_true (tries ? kz_game_try (game, move, TRUE, NULL)
                         : kz_game_play (game, move, NULL, NULL));
  }
}

static void
count_ending (int *n_endings, gboolean for_the_first_time)
{
  *n_endings += for_the_first_time;
}

static void
test_trying_changes_no_game (void)
{
  g_autoptr (KzMatch) match = kz_match_new (&kz_rules_line, kz_test_settings (), 0);
  KzGame *game = kz_match_get_game (match);
  g_autoptr (KzSavedGame) saved = NULL, read = NULL;
  g_autofree char *text = NULL;
  KzRecord played;
  int n_endings = 0;

  g_signal_connect_swapped (match, "ended", G_CALLBACK (count_ending), &n_endings);
  play_at_random (game, 60, FALSE, 1);
  played = *kz_game_get_record (game);
  kz_game_look (game, 60);
  play_at_random (game, 4, TRUE, 2);
  g_assert_true (kz_game_is_over (game));
  kz_game_look (game, 10);
  play_at_random (game, 3, TRUE, 3);
  saved = kz_match_save (match);
  text = kz_saved_game_to_text (saved);
  read = kz_saved_game_from_text (text, NULL);
  g_assert_cmpint (read->tree->n_lines, ==, 2);
  g_assert_true (kz_game_tree_includes (read->tree, saved->tree));

  kz_match_load (match, read, TRUE);
  g_assert_true (kz_record_begins_with (&played, kz_game_get_record (game)));
  g_assert_cmpint (kz_game_get_record (game)->n_played, ==, 60);
  g_assert_cmpint (n_endings, ==, 0);
  play_at_random (game, 4, FALSE, 2);
  g_assert_cmpint (n_endings, ==, 1);
}

static void
test_review_is_kept (void)
{
  g_autoptr (KzStore) store = kz_store_new (kz_test_folder ());
  g_autoptr (KzGame) game = kz_game_new (&kz_rules_reversi);
  g_autoptr (KzAnalysis) first = NULL, second = NULL;
  g_autoptr (KzDrill) drill = NULL;
  g_autofree char *summary = NULL;

  play_at_random (game, KZ_CELLS, FALSE, 1);
  first = kz_analysis_new (kz_game_get_record (game), 48, store);
  RUN_UNTIL (kz_analysis_get_study (first)->finished);
  second = kz_analysis_new (kz_game_get_record (game), 48, store);
  kz_analysis_set_held (second, TRUE);
  kz_store_flush (store);
  g_assert_true (kz_analysis_get_study (second)->finished);
  g_assert_null (kz_analysis_get_verdict (second, 47));
  for (int i = 48; i < kz_game_get_record (game)->n_moves; i++) {
    const KzAppraisal *a = kz_analysis_get_verdict (first, i),
                      *b = kz_analysis_get_verdict (second, i);

    g_assert_cmpfloat (kz_appraisal_get_loss (a), ==, kz_appraisal_get_loss (b));
    g_assert_true (
        kz_move_equal (kz_appraisal_get_best (a)->move, kz_appraisal_get_best (b)->move));
  }

  drill = kz_drill_new (game, kz_analysis_get_study (second), NULL);
  for (int best = 0; best < 2; best++) {
    const KzAppraisal *mistake = kz_drill_get_mistake (drill);

    g_assert_true (kz_position_equal (kz_game_get_position (game), &mistake->position));
    g_assert_true (
        kz_drill_try (drill, best ? mistake->lines[0].move : mistake->played.move, NULL));
    RUN_UNTIL (kz_drill_get_state (drill) != KZ_DRILL_JUDGING);
    g_assert_cmpint (kz_drill_get_state (drill), ==, best ? KZ_DRILL_SOLVED : KZ_DRILL_ASKING);
  }
  while (kz_drill_get_state (drill) != KZ_DRILL_ENDED)
    kz_drill_next (drill);
  summary = kz_drill_explain (drill);
  g_assert_true (g_str_has_prefix (summary, "At the first try: 0\nAfter more tries: 1\n"));
  g_assert_cmpint (kz_game_get_tree (game)->n_lines, ==, 1);
}

static void
count_win (KzStore *store)
{
  KzResult win = { "reversi", "rank-12", .lead = 30, .rated = TRUE, .time = 1 };

  g_snprintf (win.origin, sizeof win.origin, "%u", g_random_int ());
  kz_store_put (store, win.origin, kz_result_to_row (&win));
}

static void
test_dealt_start_at_my_strength (void)
{
  g_autoptr (KzStore) store = kz_store_new (kz_test_folder ());
  GSettings *settings = kz_test_settings ();
  g_autoptr (KzSession) session = kz_session_new (&kz_rules_reversi, settings, store, 0);
  g_autoptr (KzStarter) starter = kz_starter_new (session, settings, store);
  KzMatch *match = kz_session_get_match (session);

  for (int i = 0; i < 5; i++)
    count_win (store);
  kz_starter_start (
      starter,
      (KzPlan){ &kz_rules_reversi, { [KZ_WHITE] = { KZ_SEAT_COMPUTER } }, KZ_START_OPENING });
  RUN_UNTIL (kz_game_get_record (kz_match_get_game (match))->n_moves > 0);
  g_assert_cmpint (kz_match_get_details (match)->n_dealt, ==, KZ_OPENING_MOVES);
  g_assert_cmpint (kz_match_get_details (match)->seats[KZ_WHITE].rank, >, 12);
  g_assert_false (kz_match_can_step (match, -1));

  kz_store_flush (store);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/learning/every-move-of-every-lesson", test_every_move_of_every_lesson);
  g_test_add_func ("/learning/lessons-are-translated", test_lessons_are_translated);

  g_test_add_func ("/learning/trying-changes-no-game", test_trying_changes_no_game);
  g_test_add_func ("/learning/review-is-kept", test_review_is_kept);
  g_test_add_func ("/learning/dealt-start-at-my-strength", test_dealt_start_at_my_strength);
  return g_test_run ();
}
