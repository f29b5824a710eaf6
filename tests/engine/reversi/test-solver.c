/* Whatever the engine calls exact, against plain searches and published answers. */

#include "kz-engine.h"
#include "kz-reversi-problems.h"
#include "kz-test.h"
#include "reversi/kz-reversi-engine.h"
#include "reversi/kz-reversi-kernel.h"

static const KzRules *const rules = &kz_rules_reversi;

static int minimax (const KzPosition *position);

static int
minimax_after (const KzPosition *position, KzMove move)
{
  KzPosition next = *position;

  rules->apply (&next, move, NULL);
  return next.to_move == position->to_move ? minimax (&next) : -minimax (&next);
}

static int
minimax (const KzPosition *position)
{
  guint64 legal = rules->legal_cells (position);
  int lead = kz_position_lead (position, position->to_move);
  int empties = KZ_CELLS - kz_count_bits (kz_position_occupied (position));
  int best = -KZ_CELLS;

  if (!legal)
    return lead + ((lead > 0) - (lead < 0)) * empties;
  KZ_FOR_EACH_BIT (cell, legal) {
    int score = minimax_after (position, (KzMove){ 0, cell });

    best = MAX (best, score);
  }
  return best;
}

/* No table, no order and no stability, but fast enough for the depths at which those work. */
static int
alpha_beta (const KzReversiKernel *kernel, KzReversiBoard board, int alpha, int beta)
{
  guint64 moves = kernel->find_moves (board);

  if (!moves) {
    return kernel->find_moves (kz_reversi_pass (board))
               ? -alpha_beta (kernel, kz_reversi_pass (board), -beta, -alpha)
               : kz_reversi_final_score (board);
  }
  while (moves && alpha < beta) {
    int cell = kz_reversi_take_cell (&moves);
    KzReversiBoard next = kz_reversi_play (board, cell, kernel->find_flips (board, cell));
    int score = -alpha_beta (kernel, next, -beta, -alpha);

    alpha = MAX (alpha, score);
  }
  return alpha;
}

/* From a random game, or scattered and often one-sided, which brings passes and early ends. */
static KzPosition
draw_ending (int empties, GRand *rand)
{
  KzPosition position;

  do {
    double white = g_rand_double (rand);

    position = kz_test_random_position (rules, KZ_CELLS - 4 - empties, rand);
    if (g_rand_boolean (rand))
      continue;
    KZ_FOR_EACH_BIT (cell, kz_position_occupied (&position))
      kz_position_turn (&position, g_rand_double (rand) < white ? KZ_WHITE : KZ_BLACK,
                        KZ_BIT (cell));
  } while (kz_rules_is_over (rules, &position));
  return position;
}

static KzVerdict
solve (const KzPosition *position, int threads)
{
  KzLimits limits = { .threads = threads, .rank = 1 };
  KzVerdict verdict;

  g_assert_true (kz_reversi_solve (rules, position, &limits, &verdict));
  g_assert_true (verdict.exact);
  g_assert_cmpint (kz_rules_check (rules, position, verdict.move), ==, KZ_FAULT_NONE);
  return verdict;
}

static double
score_move (const KzPosition *position, KzMove move, int threads)
{
  KzLimits limits = { .deadline = KZ_NO_DEADLINE, .threads = threads };
  KzQuery query = { KZ_SCOPE_BEST, .n_given = 1, .given = { move } };
  KzReport report;

  g_assert_true (kz_reversi_analyse (rules, position, &query, &limits, &report));
  g_assert_true (kz_report_is_exact (&report));
  return kz_report_find (&report, move)->score;
}

static void
test_minimax (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 210; i++) {
    KzPosition position = draw_ending (1 + i % 7, rand);
    KzMove other = kz_rules_random_move (rules, &position, rand);
    KzVerdict solved = solve (&position, 1);

    g_assert_cmpfloat (solved.score, ==, minimax (&position));
    g_assert_cmpfloat (solved.score, ==, minimax_after (&position, solved.move));

    g_assert_cmpfloat (score_move (&position, other, 1), ==, minimax_after (&position, other));
  }
}

static void
test_alpha_beta (void)
{
  const KzReversiKernel *kernel = kz_reversi_kernel_get_fastest ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < 72; i++) {
    KzPosition position = draw_ending (8 + i % 6, rand);
    int score = (int) solve (&position, 1 + i % 4).score;

    g_assert_cmpint (alpha_beta (kernel, kz_reversi_board (&position), score - 1, score + 1), ==,
                     score);
  }
}

static void
test_levels_are_honest (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  int n_exact = 0;

  for (int i = 0; i < 300; i++) {
    KzPosition position = draw_ending (1 + i % 6, rand);
    KzLimits limits = kz_limits_for_rank (1 + i % (KZ_TOP_RANK - 1));
    KzVerdict verdict;

    g_assert_true (kz_reversi_choose (rules, &position, &limits, &verdict));
    if (verdict.exact) {
      g_assert_cmpfloat (verdict.score, ==, minimax (&position));
      g_assert_cmpfloat (verdict.score, ==, minimax_after (&position, verdict.move));
      n_exact++;
    }
  }
  g_assert_cmpint (n_exact, >, 100);
}

static void
test_threads_agree (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (int i = 0; i < 8; i++) {
    KzPosition position = draw_ending (16, rand);
    KzVerdict alone = solve (&position, 1);
    KzVerdict together = solve (&position, 2 + i % 3);

    g_assert_cmpfloat (together.score, ==, alone.score);
    g_assert_cmpfloat (score_move (&position, together.move, 2), ==, alone.score);
  }
}

static void
test_ffo (void)
{
  g_autofree char *path = kz_test_reversi_file ("fforum-1-19.obf");
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autoptr (GArray) problems = NULL;
  g_autoptr (GError) error = NULL;

  if (!path)
    return;
  problems = kz_reversi_problems_read (path, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (problems->len, ==, 19);
  for (guint i = 0; i < problems->len; i++) {
    const KzReversiProblem *problem = &g_array_index (problems, KzReversiProblem, i);
    KzMove other = kz_rules_random_move (rules, &problem->position, rand);
    KzVerdict verdict = solve (&problem->position, 1 + i % 2);

    g_assert_cmpfloat (verdict.score, ==, problem->best_score);
    g_assert_cmpint (problem->scores[verdict.move.cell], ==, problem->best_score);
    g_assert_cmpfloat (score_move (&problem->position, other, 1), ==, problem->scores[other.cell]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reversi/solver/minimax", test_minimax);
  g_test_add_func ("/reversi/solver/alpha-beta", test_alpha_beta);
  g_test_add_func ("/reversi/solver/levels-are-honest", test_levels_are_honest);
  g_test_add_func ("/reversi/solver/threads-agree", test_threads_agree);
  g_test_add_func ("/reversi/solver/ffo", test_ffo);
  return g_test_run ();
}
