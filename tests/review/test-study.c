#include <math.h>
#include <sqlite3.h>
#include <string.h>

#include "kz-story.h"
#include "kz-study-text.h"
#include "kz-test.h"
#include "review-test.h"

static void
check_line (const KzAppraisal *a, const KzLine *line)
{
  KzPosition position = a->position;

  for (int i = 0; i < kz_line_length (line); i++) {
    g_assert_cmpint (kz_rules_check (a->rules, &position, kz_line_move (line, i)), ==,
                     KZ_FAULT_NONE);
    a->rules->apply (&position, kz_line_move (line, i), NULL);
  }
  g_assert_cmpfloat (line->score, <=, a->lines[0].score);
  if (line->exact) {
    g_assert_true (kz_rules_is_over (a->rules, &position));
    g_assert_cmpfloat (line->score, ==, kz_position_final_score (&position, a->position.to_move));
  }
}

static void
check_appraisal (const KzAppraisal *a)
{
  guint64 cells = 0;

  for (int i = 0; i < a->n_lines; i++) {
    check_line (a, &a->lines[i]);
    cells |= KZ_BIT (a->lines[i].move.cell);
  }
  g_assert_cmphex (cells, ==, a->rules->legal_cells (&a->position));
  g_assert_cmpint (a->n_lines, ==, kz_count_bits (cells));
  g_assert_true (!a->solved || a->lines[0].exact);
  if (a->has_played) {
    const KzLine *cell = kz_appraisal_get_cell (a, a->played.move.cell);

    check_line (a, &a->played);
    g_assert_cmpfloat (a->played.score, <=, cell->score);
    g_assert_true (!kz_move_equal (cell->move, a->played.move) || cell->score == a->played.score);
  }
}

/* The graph moves by each loss, and by nothing else. */
static void
check_study (const KzStudy *study)
{
  for (int i = study->first; i < study->end; i++)
    check_appraisal (kz_study_get (study, i));
  for (int i = study->first; i < study->record.n_moves; i++) {
    const KzAppraisal *a = kz_study_get (study, i);
    double before = 0, after = 0;

    g_assert_true (kz_move_equal (a->played.move, study->record.moves[i]));
    g_assert_true (kz_study_get_outlook (study, i, a->position.to_move, &before));
    g_assert_true (kz_study_get_outlook (study, i + 1, a->position.to_move, &after));
    g_assert_cmpfloat_with_epsilon (before - after, kz_appraisal_get_loss (a), 1e-9);
  }
}

static int
solve (const KzRules *rules, const KzPosition *position, KzColor color)
{
  KzLimits limits = kz_limits_for_nodes (0);
  KzVerdict verdict = { .score = kz_position_final_score (position, position->to_move) };

  if (!kz_rules_is_over (rules, position))
    kz_engine_solve (rules, position, &limits, &verdict);
  return position->to_move == color ? verdict.score : -verdict.score;
}

static int
solve_move (const KzAppraisal *a, KzMove move)
{
  KzPosition after = kz_line_play (a->rules, &a->position, &(KzLine){ move }, 1);

  return solve (a->rules, &after, a->position.to_move);
}

static void
finish (KzStudy *study)
{
  while (!study->finished) {
    double progress = kz_study_get_progress (study);

    g_assert_true (kz_study_step (study, &repeatable));
    g_assert_cmpfloat (kz_study_get_progress (study), >=, progress);
    check_study (study);
  }
  g_assert_cmpfloat (kz_study_get_progress (study), ==, 1);
}

/* With no time at all, the proofs are still made. */
static void
test_ending (gconstpointer data)
{
  const KzRules *rules = data;
  KzRecord record = play_game (rules, 8, 3);
  int first = record.n_moves - (rules->numbered ? 10 : 17);
  g_autoptr (KzStudy) study = kz_study_new (&record, first);

  study->budget = 1;
  finish (study);
  g_assert_null (kz_study_get (study, first - 1));
  g_assert_null (kz_study_get (study, record.n_moves));
  for (int i = first; i < record.n_moves; i++) {
    const KzAppraisal *a = kz_study_get (study, i);

    g_assert_true (kz_appraisal_is_exact (a));
    g_assert_cmpfloat (a->lines[0].score, ==, solve (rules, &a->position, a->position.to_move));
  }
}

static void
test_unfinished_game (gconstpointer rules)
{
  KzRecord record = play_game (rules, 5, 4);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (KzStudy) study = NULL, copy = NULL;
  int least = G_MAXINT, most = 0;

  record.n_moves = record.n_played = 26;
  study = kz_study_new (&record, 16);
  study->budget = 700;
  g_cancellable_cancel (cancellable);
  g_assert_false (kz_study_step (study, &(KzMeans){ cancellable }));
  g_assert_null (kz_study_get (study, 16));
  g_assert_null (kz_study_to_text (study));
  g_assert_true (kz_study_step (study, &repeatable));
  copy = kz_study_copy (study);
  g_assert_false (kz_study_step (copy, &(KzMeans){ cancellable }));
  finish (copy);
  g_assert_false (study->finished);
  g_assert_false (kz_study_get (copy, 26)->has_played);
  g_assert_cmpint (copy->spent, <=, copy->budget);
  for (int i = 16; i <= 26; i++) {
    least = MIN (least, kz_study_get (copy, i)->effort);
    most = MAX (most, kz_study_get (copy, i)->effort);
  }
  g_assert_cmpint (least, >, KZ_ROUGH_MS);
  g_assert_cmpint (most, >, 2 * least);
}

/* Positions are deepened in any order, and by more time or less. */
static void
test_deepen (gconstpointer rules)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  KzRecord record = play_game (rules, 4, 5);
  g_autoptr (KzStudy) study = kz_study_new (&record, record.n_moves - 22);

  kz_study_step (study, &repeatable);
  for (int i = 0; i < 30; i++) {
    int index = g_rand_int_range (rand, study->first, study->end);
    KzAppraisal before = *kz_study_get (study, index);

    g_assert_true (kz_study_deepen (study, index, g_rand_int_range (rand, 1, 50), &repeatable));
    check_study (study);
    g_assert_cmpint (kz_study_get (study, index)->effort, >=, before.effort);
    g_assert_cmpint (kz_study_get (study, index)->solved, >=, before.solved);
  }
}

static void
check_tried (const KzAppraisal *a, GRand *rand)
{
  KzMove move = kz_rules_random_move (a->rules, &a->position, rand);
  const KzLine *cell = kz_appraisal_get_cell (a, move.cell);
  KzReport stones;
  KzLine line;

  g_assert_true (kz_appraise_move (a, move, 40, &repeatable, &line));
  g_assert_true (kz_move_equal (line.move, move));
  check_line (a, &line);
  if (a->solved)
    g_assert_cmpfloat (line.score, ==, solve_move (a, move));
  else
    g_assert_cmpfloat (line.score, <=, cell->score);
  kz_appraise_move (a, a->lines[0].move, 40, &repeatable, &line);
  g_assert_cmpfloat (kz_appraisal_get_loss_of (a, &line), ==, 0);

  g_assert_true (kz_appraise_stones (a, move.cell, 10, &repeatable, &stones));
  g_assert_cmpint (stones.n_lines, ==,
                   MAX (kz_count_bits (a->position.hands[a->position.to_move]), 1));
  g_assert_true (kz_move_equal (stones.lines[0].move, cell->move));
  g_assert_cmpfloat (stones.lines[0].score, ==, cell->score);
  for (int i = 0; i < stones.n_lines; i++)
    check_line (a, &stones.lines[i]);
}

static void
test_off_the_line (gconstpointer rules)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  KzRecord record = play_game (rules, 6, 6);

  for (int left = 1; left < 45; left *= 3) {
    KzPosition position = kz_record_position (&record, record.n_moves - left);
    KzAppraisal a;

    kz_appraisal_init (&a, rules, &position, NULL);
    g_assert_true (kz_appraise (&a, 40, &repeatable));
    check_appraisal (&a);
    g_assert_cmpint (a.solved, ==, left <= 9);
    check_tried (&a, rand);
    check_tried (&a, rand);
  }
}

static void
test_text (gconstpointer rules)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  KzRecord record = play_game (rules, 7, 7), other = play_game (rules, 7, 8);
  int first = record.n_moves - 16, n_refused = 0;
  g_autoptr (KzStudy) study = study_evenly (&record, first, 10);
  g_autofree char *text = kz_study_to_text (study);
  g_autoptr (KzStudy) read = kz_study_from_text (&record, first, text);

  check_study (read);
  for (int i = first; i < record.n_moves; i++) {
    const KzAppraisal *a = kz_study_get (study, i), *b = kz_study_get (read, i);

    g_assert_cmpint (kz_appraisal_is_exact (a), ==, kz_appraisal_is_exact (b));
    g_assert_cmpint (a->effort, ==, b->effort);
    g_assert_cmpfloat_with_epsilon (a->lines[0].score, b->lines[0].score, 0.02);
    g_assert_cmpfloat_with_epsilon (a->played.score, b->played.score, 0.02);
  }
  g_assert_null (kz_study_from_text (&other, first, text));
  g_assert_null (kz_study_from_text (&record, first + 1, text));
  g_assert_null (kz_study_from_text (&record, first, ""));

  /* A damaged text is refused, or is still consistent. */
  for (int i = 0; i < 60; i++) {
    g_autofree char *damaged = g_strdup (text);
    char *digit = strpbrk (damaged + g_rand_int_range (rand, 0, strlen (text) - 20), "0123456789");

    *digit = '0' + g_rand_int_range (rand, 0, 10);

    g_autoptr (KzStudy) salvaged = kz_study_from_text (&record, first, damaged);

    n_refused += !salvaged;
    if (salvaged)
      check_study (salvaged);
  }
  g_assert_cmpint (n_refused, >, 10);
}

static char *
query (const char *sql)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "data", "version-2", "library.db", NULL);
  g_autofree char *uri = g_strdup_printf ("file:%s?immutable=1", path);
  sqlite3 *db;
  sqlite3_stmt *statement;
  char *text;

  g_assert_cmpint (sqlite3_open_v2 (uri, &db, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, NULL), ==,
                   SQLITE_OK);
  sqlite3_prepare_v2 (db, sql, -1, &statement, NULL);
  g_assert_cmpint (sqlite3_step (statement), ==, SQLITE_ROW);
  text = g_strdup ((const char *) sqlite3_column_text (statement, 0));
  sqlite3_finalize (statement);
  sqlite3_close (db);
  return text;
}

static void
test_old_text (void)
{
  g_autofree char *text = query ("SELECT text FROM notes WHERE key LIKE 'review %'");
  g_autofree char *game =
      query ("SELECT games.text FROM games, notes WHERE key = 'review ' || line");
  g_auto (GStrv) words = g_strsplit_set (strstr (game, "Moves=") + strlen ("Moves="), " \n", -1);
  KzPosition start = kz_test_position (&kz_rules_line, "");
  KzRecord record = kz_record_new (&kz_rules_line, &start);
  g_autoptr (KzStudy) study = NULL;

  for (int i = 0; i < KZ_CELLS; i++)
    kz_record_play (&record, kz_test_move (words[i]));
  g_assert_null (kz_study_from_text (&record, 39, text));
  study = kz_study_from_text (&record, 40, text);
  g_assert_false (study->finished);
  g_assert_true (kz_appraisal_is_exact (kz_study_get (study, 60)));
  for (int step = 0; step < 2; step++) {
    g_assert_true (kz_move_equal (kz_study_get (study, 40)->lines[0].move, kz_test_move ("9@2,4")));
    g_assert_cmpfloat_with_epsilon (kz_appraisal_get_loss (kz_study_get (study, 40)), 3.5, 0.5);
    kz_study_step (study, &repeatable);
    check_study (study);
  }
}

static void
test_story (gconstpointer rules)
{
  KzRecord record = play_game (rules, 4, 9);
  g_autoptr (KzStudy) study = study_evenly (&record, 8, 4);
  KzStory story = kz_story_of (study);
  int worst[KZ_CELLS];

  g_assert_cmpint (story.sides[KZ_WHITE].n_moves + story.sides[KZ_BLACK].n_moves, ==,
                   record.n_moves - 8);
  g_assert_cmpfloat (kz_appraisal_get_loss (kz_study_get (study, story.turning_point)), >=, 1.5);
  g_assert_cmpfloat (kz_appraisal_get_loss (kz_study_get (study, story.best_move)), <, 0.25);
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
    const int *counts = story.sides[color].counts;
    int n_worst = kz_story_find_worst (study, &color, worst, KZ_CELLS);

    g_assert_cmpint (n_worst, ==,
                     story.sides[color].n_moves - counts[KZ_QUALITY_BEST] -
                         counts[KZ_QUALITY_GOOD]);
    for (int i = 1; i < n_worst; i++) {
      g_assert_cmpint (kz_study_get (study, worst[i])->position.to_move, ==, color);
      g_assert_cmpfloat (kz_appraisal_get_loss (kz_study_get (study, worst[i])), <=,
                         kz_appraisal_get_loss (kz_study_get (study, worst[i - 1])));
    }
  }

  KzRecord better = play_game (rules, 14, 9);
  g_autoptr (KzStudy) better_study = study_evenly (&better, 8, 4);

  g_assert_cmpint (kz_story_of (better_study).sides[KZ_WHITE].accuracy, >,
                   story.sides[KZ_WHITE].accuracy + 10);
}

static void
test_no_moves (void)
{
  KzRecord record = play_game (&kz_rules_line, 1, 1);
  g_autoptr (KzStudy) study = kz_study_new (&record, record.n_moves);

  g_assert_true (study->finished);
  g_assert_cmpint (kz_story_of (study).turning_point, ==, -1);
  g_assert_cmpint (kz_story_of (study).best_move, ==, -1);
}

static void
test_words (void)
{
  g_autofree char *estimate = kz_score_to_text (-2.46, FALSE), *exact = kz_score_to_text (4, TRUE);
  g_autofree char *outlook = kz_outlook_to_text (KZ_WHITE, -2, TRUE);

  g_assert_cmpstr (estimate, ==, "−2.5");
  g_assert_cmpstr (exact, ==, "+4");
  g_assert_cmpstr (outlook, ==, "Black +2");
  for (int loss = 2; loss <= 6; loss += 2)
    g_assert_cmpint (kz_quality_of_loss (loss), ==, KZ_QUALITY_GOOD + loss / 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_all_rules ("/study/ending", test_ending);
  add_for_all_rules ("/study/unfinished-game", test_unfinished_game);
  add_for_all_rules ("/study/deepen", test_deepen);
  add_for_all_rules ("/study/off-the-line", test_off_the_line);
  add_for_all_rules ("/study/text", test_text);
  add_for_all_rules ("/study/story", test_story);
  g_test_add_func ("/study/old-text", test_old_text);
  g_test_add_func ("/study/no-moves", test_no_moves);
  g_test_add_func ("/study/words", test_words);
  return g_test_run ();
}
