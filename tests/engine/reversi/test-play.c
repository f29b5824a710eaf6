/* The ranks, the limits and the seed. */

#include "kz-engine.h"
#include "kz-test.h"
#include "reversi/kz-reversi-engine.h"
#include "reversi/kz-reversi-root.h"

/* Changes whenever the search or the weights do. A change that is only faster must keep it. */
#define SIGNATURE 719026

static const KzRules *const rules = &kz_rules_reversi;

static KzVerdict
choose (const KzPosition *position, KzLimits limits, guint32 seed)
{
  KzVerdict verdict;

  limits.seed = seed;
  g_assert_true (kz_reversi_choose (rules, position, &limits, &verdict));
  g_assert_cmpint (kz_rules_check (rules, position, verdict.move), ==, KZ_FAULT_NONE);
  g_assert_cmpfloat (ABS (verdict.score), <=, KZ_CELLS);
  return verdict;
}

static void
assert_same_verdict (KzVerdict a, KzVerdict b)
{
  g_assert_cmpint (a.move.cell, ==, b.move.cell);
  g_assert_cmpfloat (a.score, ==, b.score);
  g_assert_cmpuint (a.nodes, ==, b.nodes);
}

static KzVerdict
think (const KzReversiKernel *kernel, const KzPosition *position, int depth)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  KzReversiPlan plan = { .kernel = kernel,
                         .board = kz_reversi_board (position),
                         .candidates = rules->legal_cells (position),

                         .max_depth = depth,
                         .max_nodes = G_MAXUINT64,
                         .deadline = G_MAXINT64,
                         .expected_nodes = 1 << 20,
                         .threads = 1,
                         .rand = rand };
  KzReport report;

  kz_reversi_think (&plan, &report);
  return (KzVerdict){ report.lines[0].move, report.lines[0].score, .nodes = report.nodes };
}

static void
test_signature (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint64 nodes = 0;

  for (int n_moves = 4; n_moves < 60; n_moves += 5) {
    KzPosition position = kz_test_random_position (rules, n_moves, rand);
    int depth = n_moves < 44 ? 8 : KZ_CELLS;
    KzVerdict verdict = think (kz_reversi_kernel_get_portable (), &position, depth);

    assert_same_verdict (verdict, think (kz_reversi_kernel_get_fastest (), &position, depth));
    nodes += verdict.nodes;
  }
  g_assert_cmpuint (nodes, ==, SIGNATURE);
}

static void
test_seeds_repeat (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < 55; i++) {
    KzPosition position = kz_test_random_position (rules, i, rand);
    KzLimits limits = kz_limits_for_rank (1 + i % (KZ_TOP_RANK - 2));

    assert_same_verdict (choose (&position, limits, i), choose (&position, limits, i));
  }
}

static gpointer
choose_after_opening (gpointer verdict)
{
  KzPosition position = kz_test_position (rules, "f5d6c3d3c4");

  *(KzVerdict *) verdict = choose (&position, kz_limits_for_rank (16), 1);
  return NULL;
}

/* Runs first, so that the threads also race to set the engine up. */
static void
test_searches_at_once (void)
{
  KzVerdict verdicts[3], alone;
  GThread *threads[G_N_ELEMENTS (verdicts)];

  for (gsize i = 0; i < G_N_ELEMENTS (threads); i++)
    threads[i] = g_thread_new ("search", choose_after_opening, &verdicts[i]);
  choose_after_opening (&alone);
  for (gsize i = 0; i < G_N_ELEMENTS (threads); i++) {
    g_thread_join (threads[i]);
    assert_same_verdict (verdicts[i], alone);
  }
}

/* Mirror images of one opening would not count, so the games start after the first move. */
static void
test_seeds_vary (void)
{
  for (int rank = 0; rank < KZ_TOP_RANK - 3; rank++) {
    g_autoptr (GHashTable) games = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

    for (guint32 seed = 0; seed < 8; seed++) {
      KzPosition position = kz_test_position (rules, "f5");
      GString *game = g_string_new (NULL);

      for (int i = 0; i < 8; i++) {
        /* With its time already up, full strength depends on the seed alone. */
        KzMove move = choose (&position, (KzLimits){ .rank = rank, .threads = 1 }, seed).move;

        g_string_append (game, rules->format (move).text);
        rules->apply (&position, move, NULL);
      }
      g_hash_table_add (games, g_string_free (game, FALSE));
    }
    g_assert_cmpuint (g_hash_table_size (games), >=, 3);
  }
}

/* The ranks that go by the classic table pass no corner by, for greed or by a slip. */
static void
test_takes_corner (void)
{
  /* a1 turns one stone. d4, a poorer cell, turns three. */
  KzPosition position = { .to_move = KZ_BLACK };

  position.stones[KZ_WHITE] = KZ_BIT (1) | KZ_BIT (28) | KZ_BIT (29) | KZ_BIT (30);
  position.stones[KZ_BLACK] = KZ_BIT (2) | KZ_BIT (31) | KZ_BIT (60);
  for (guint32 seed = 0; seed < 16; seed++)
    g_assert_cmpint (choose (&position, kz_limits_for_rank (4 + seed % 2), seed).move.cell, ==, 0);
}

static void
test_deadline (void)
{
  KzPosition position = kz_test_position (rules, "f5d6c3");
  KzVerdict verdict = choose (&position, (KzLimits){ .deadline = G_MININT64, .threads = 2 }, 0);

  g_assert_cmpint (verdict.depth, ==, 1);
  g_assert_false (verdict.exact);
  g_assert_false (choose (&position, kz_limits_for_time (20), 0).exact);
}

static gpointer
cancel_soon (gpointer cancellable)
{
  g_usleep (30 * G_TIME_SPAN_MILLISECOND);
  g_cancellable_cancel (cancellable);
  return NULL;
}

/* Nothing else would end these searches. */
static void
test_cancel (void)
{
  KzSearchFunc *searches[] = { kz_reversi_choose, kz_reversi_solve };
  KzPosition position = kz_test_position (rules, "f5d6c3");

  for (int i = 0; i < 4; i++) {
    g_autoptr (GCancellable) cancellable = g_cancellable_new ();
    KzLimits limits = { .deadline = G_MAXINT64, .threads = 1 + i / 2, .cancellable = cancellable };
    GThread *thread = g_thread_new ("cancel", cancel_soon, cancellable);
    KzVerdict verdict;

    g_assert_false (searches[i % 2](rules, &position, &limits, &verdict));
    g_thread_join (thread);
    for (limits.rank = 1; limits.rank < KZ_TOP_RANK; limits.rank++)
      g_assert_false (kz_reversi_choose (rules, &position, &limits, &verdict));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reversi/play/searches-at-once", test_searches_at_once);
  g_test_add_func ("/reversi/play/seeds-repeat", test_seeds_repeat);
  g_test_add_func ("/reversi/play/seeds-vary", test_seeds_vary);
  g_test_add_func ("/reversi/play/takes-corner", test_takes_corner);

  g_test_add_func ("/reversi/play/deadline", test_deadline);
  g_test_add_func ("/reversi/play/cancel", test_cancel);

  g_test_add_func ("/reversi/play/signature", test_signature);
  return g_test_run ();
}
