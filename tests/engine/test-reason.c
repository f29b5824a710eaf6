#include "kz-reason.h"
#include "kz-review.h"
#include "kz-test.h"

static KzLine
read_line (const KzRules *rules, const char *text, double score)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  KzLine line = { .score = score };

  g_assert_nonnull (rules->parse (words[0], &line.move));
  for (char **word = words + 1; *word; word++)
    g_assert_nonnull (rules->parse (*word, &line.continuation[line.n_continuation++]));
  return line;
}

#define ROW "11@3,3 20@3,4 1@2,2 22@3,5"
#define TO_CORNER "33@3,3 32@2,2"

static void
test_examples (void)
{
  static const struct {
    const char *moves, *best, *played; /* with no played line, the reason for the best */
    int loss;
    KzReasonKind kind;
    const char *move;
    int n_turned;
  } examples[] = {
    { ROW, "31@3,6", "31@4,4", 4, KZ_REASON_MISSES_CAPTURE, "31@3,6", 2 },
    { ROW, "31@3,6", "31@4,4", 12, KZ_REASON_NONE },
    { ROW, "31@3,6", "31@3,6", 0, KZ_REASON_NONE },
    { ROW " 33@4,4", "24@3,6 3@5,5", "24@2,1 31@3,6", 4, KZ_REASON_PUNISHED, "31@3,6", 2 },
    { TO_CORNER, "31@4,4 30@5,5", "31@1,1 34@0,0", 3, KZ_REASON_GIVES_CORNER, "34@0,0", 0 },
    { TO_CORNER " 31@1,1", "34@0,0", "34@4,4 29@0,0", 3, KZ_REASON_MISSES_CORNER, "34@0,0", 0 },
    { TO_CORNER, "31@4,4", "63@4,4", 2, KZ_REASON_SPENDS_EXTREME, "63@4,4", 0 },
    { TO_CORNER, "31@4,4", "61@4,4", 2, KZ_REASON_NONE },
    { ROW, "31@3,6", NULL, 0, KZ_REASON_CAPTURES, "31@3,6", 2 },
    { TO_CORNER " 31@1,1", "34@0,0", NULL, 0, KZ_REASON_TAKES_CORNER, "34@0,0", 0 },
    { ROW " 33@4,2", "2@3,6", NULL, 0, KZ_REASON_DEFENDS, "23@3,6", 2 },
    { "33@4,4 20@3,4 1@5,5 22@3,5", "11@3,3 64@2,3 31@3,6", NULL, 0, KZ_REASON_PREPARES, "31@3,6",
      2 },
    { TO_CORNER, "31@4,4", NULL, 0, KZ_REASON_NONE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++) {
    const KzRules *rules = &kz_rules_line;
    KzPosition position = kz_test_position (rules, examples[i].moves);
    KzLine best = read_line (rules, examples[i].best, examples[i].loss);
    KzLine played = examples[i].played ? read_line (rules, examples[i].played, 0) : best;
    KzReason reason = examples[i].played ? kz_reason_against (rules, &position, &played, &best)
                                         : kz_reason_for (rules, &position, &best);

    g_test_message ("example %zu", i);
    g_assert_cmpint (reason.kind, ==, examples[i].kind);
    g_assert_cmpint (reason.n_turned, ==, examples[i].n_turned);
    if (examples[i].move)
      g_assert_true (kz_move_equal (reason.move, kz_test_move (examples[i].move)));
  }
}

/* Whatever is said of a weak player's mistakes can be played out on the board. */
static void
test_facts_hold (gconstpointer data)
{
  const KzRules *rules = data;
  int n_mistakes = 0, n_explained = 0;

  for (guint32 seed = 0; seed < 3; seed++) {
    KzPosition position = kz_test_position (rules, "");

    while (!kz_rules_is_over (rules, &position)) {
      KzLimits weak = { .rank = 3, .threads = 1, .seed = seed }, limits = kz_limits_for_nodes (600);
      KzVerdict verdict;
      KzReport report;
      KzChain chain;

      kz_engine_choose (rules, &position, &weak, &verdict);

      KzQuery query = kz_review_query (verdict.move);

      kz_engine_analyse (rules, &position, &query, &limits, NULL, NULL, &report);

      const KzLine *played = kz_report_find (&report, verdict.move);
      KzReason reason = kz_reason_against (rules, &position, played, report.lines);
      KzPosition shown = position;

      rules->apply (&position, verdict.move, NULL);
      if (kz_grade (report.lines[0].score - played->score) >= KZ_GRADE_MISTAKE) {
        n_mistakes++;
        n_explained += reason.kind != KZ_REASON_NONE;
      }
      if (reason.kind == KZ_REASON_NONE)
        continue;
      if (reason.kind == KZ_REASON_PUNISHED || reason.kind == KZ_REASON_GIVES_CORNER) {
        g_assert_cmpint (position.to_move, !=, shown.to_move);
        shown = position;
      }
      g_assert_cmpint (kz_rules_check (rules, &shown, reason.move), ==, KZ_FAULT_NONE);
      rules->apply (&shown, reason.move, &chain);
      g_assert_cmphex (kz_chain_turned (&chain), ==, reason.cells);
      g_assert_true (reason.n_turned > 0 || (reason.kind != KZ_REASON_PUNISHED &&
                                             reason.kind != KZ_REASON_MISSES_CAPTURE));
    }
  }
  g_test_message ("%d of %d mistakes have a short reason", n_explained, n_mistakes);
  g_assert_cmpint (n_explained, >, 0);
}

static void
test_grades (void)
{
  g_assert_cmpint (kz_grade (0), ==, KZ_GRADE_BEST);
  g_assert_cmpint (kz_grade (1), ==, KZ_GRADE_GOOD);
  g_assert_cmpint (kz_grade (2), ==, KZ_GRADE_INACCURACY);
  g_assert_cmpint (kz_grade (4), ==, KZ_GRADE_MISTAKE);
  g_assert_cmpint (kz_grade (128), ==, KZ_GRADE_BLUNDER);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reason/examples", test_examples);
  g_test_add_data_func ("/reason/facts-hold/line", &kz_rules_line, test_facts_hold);
  g_test_add_data_func ("/reason/facts-hold/reversi", &kz_rules_reversi, test_facts_hold);
  g_test_add_func ("/reason/grades", test_grades);
  return g_test_run ();
}
