/* The lines that both games' searches report. */

#include "kz-engine.h"
#include "kz-test.h"

typedef struct {
  const KzRules *rules;
  KzPosition position;
  KzQuery query;
} Study;

/* Returns the position at the line's end. */
static KzPosition
follow (const Study *study, const KzLine *line)
{
  KzPosition position = study->position;

  for (int i = 0; i <= line->n_continuation; i++) {
    KzMove move = i ? line->continuation[i - 1] : line->move;

    g_assert_cmpint (kz_rules_check (study->rules, &position, move), ==, KZ_FAULT_NONE);
    study->rules->apply (&position, move, NULL);
  }
  return position;
}

static void
check_report (const KzReport *report, const Study *study)
{
  const KzQuery *query = &study->query;
  guint64 cells = 0, stones = 0;

  for (int i = 0; i < report->n_lines; i++) {
    const KzLine *line = &report->lines[i];

    follow (study, line);
    g_assert_true (kz_report_find (report, line->move) == line);
    g_assert_cmpfloat (line->score, <=, i ? report->lines[i - 1].score : KZ_CELLS);
    cells |= KZ_BIT (line->move.cell);
    stones |= line->move.stone ? KZ_STONE_BIT (line->move.stone) : 0;
  }
  for (int i = 0; i < query->n_given; i++)
    g_assert_nonnull (kz_report_find (report, query->given[i]));
  if (query->scope == KZ_SCOPE_CELLS) {
    g_assert_cmphex (cells, ==, study->rules->legal_cells (&study->position));
    g_assert_cmpint (report->n_lines, ==, kz_count_bits (cells));
  } else if (query->scope == KZ_SCOPE_STONES) {
    g_assert_cmphex (cells, ==, KZ_BIT (query->cell));
    g_assert_cmphex (stones, ==, study->position.hands[study->position.to_move]);
  } else {
    g_assert_cmpint (report->n_lines, <=, query->n_given + (query->scope == KZ_SCOPE_BEST));
  }
}

static Study
draw_study (const KzRules *rules, int empties, KzScope scope, GRand *rand)
{
  Study study = { rules, .query.scope = scope };

  do
    study.position = kz_test_random_position (rules, (rules->numbered ? 64 : 60) - empties, rand);
  while (kz_rules_is_over (rules, &study.position));
  study.query.cell = kz_rules_random_move (rules, &study.position, rand).cell;
  for (; (scope == KZ_SCOPE_BEST || scope == KZ_SCOPE_GIVEN) && study.query.n_given < 2;
       study.query.n_given++)
    study.query.given[study.query.n_given] = kz_rules_random_move (rules, &study.position, rand);
  return study;
}

static void
analyse (Study *study, KzLimits limits, KzReport *report)
{
  g_assert_true (
      kz_engine_analyse (study->rules, &study->position, &study->query, &limits, report));
  check_report (report, study);
}

/* Some of the deadlines are past. */
static void
test_estimates (gconstpointer rules)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int empties = 1; empties <= 60; empties++) {
    Study study = draw_study (rules, empties, empties % 4, rand);
    KzLimits limits = kz_limits_for_time (empties % 5 * 3);
    KzReport report;

    limits.threads = 1 + empties % 3;
    analyse (&study, limits, &report);
  }
}

static double
solve_move (const Study *study, KzMove move)
{
  KzPosition next = study->position;
  KzVerdict verdict;

  study->rules->apply (&next, move, NULL);
  if (kz_rules_is_over (study->rules, &next))
    return kz_position_final_score (&next, study->position.to_move);
  kz_engine_solve (study->rules, &next, &(KzLimits){ .threads = 1 }, &verdict);
  return next.to_move == study->position.to_move ? verdict.score : -verdict.score;
}

/* An exact line runs to the end of the game, and ends with its score. */
static void
test_exact (gconstpointer data)
{
  const KzRules *rules = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < 28; i++) {
    Study study = draw_study (rules, rules->numbered ? 1 + i / 4 : 1 + i / 2, i % 4, rand);
    KzLimits limits = { .deadline = KZ_NO_DEADLINE, .threads = 1 + i % 2 };
    KzMove moves[KZ_MAX_MOVES];
    int n_moves = kz_rules_list_moves (rules, &study.position, moves);
    KzReport report;

    analyse (&study, limits, &report);
    g_assert_true (kz_report_is_exact (&report));
    for (const KzLine *line = report.lines; line < report.lines + report.n_lines; line++) {
      KzPosition end = follow (&study, line);

      g_assert_true (kz_rules_is_over (rules, &end));
      g_assert_cmpfloat (line->score, ==, kz_position_final_score (&end, study.position.to_move));
      g_assert_cmpfloat (line->score, ==, solve_move (&study, line->move));
      for (int j = 0; j < n_moves; j++) {
        if ((study.query.scope == KZ_SCOPE_CELLS && moves[j].cell == line->move.cell) ||
            (study.query.scope == KZ_SCOPE_BEST && line == report.lines))
          g_assert_cmpfloat (solve_move (&study, moves[j]), <=, line->score);
      }
    }
  }
}

static gpointer
cancel_soon (gpointer cancellable)
{
  g_usleep (30 * G_TIME_SPAN_MILLISECOND);
  g_cancellable_cancel (cancellable);
  return NULL;
}

static void
test_until_cancelled (gconstpointer rules)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Study study = draw_study (rules, 45, KZ_SCOPE_CELLS, rand);
  KzLimits limits = kz_limits_until_cancelled ();
  GThread *thread = g_thread_new (NULL, cancel_soon, cancellable);
  KzReport report;

  limits.cancellable = cancellable;
  g_assert_false (kz_engine_analyse (rules, &study.position, &study.query, &limits, &report));
  g_thread_join (thread);
  check_report (&report, &study);
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *name;
    GTestDataFunc func;
  } tests[] = {
    { "estimates", test_estimates },
    { "exact", test_exact },
    { "until-cancelled", test_until_cancelled },
  };

  g_test_init (&argc, &argv, NULL);
  for (const KzRules *const *rules = kz_all_rules; *rules; rules++) {
    for (gsize i = 0; i < G_N_ELEMENTS (tests); i++) {
      g_autofree char *path = g_strdup_printf (
          "/lines/%s/%s", (*rules)->numbered ? (*rules)->flip_rule : (*rules)->game, tests[i].name);

      g_test_add_data_func (path, *rules, tests[i].func);
    }
  }
  return g_test_run ();
}
