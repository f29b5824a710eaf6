#include "kazuhasami/kz-kazuhasami-engine.h"
#include "kz-engine.h"
#include "kz-test.h"

static KzVerdict
choose (const KzRules *rules, const KzPosition *position, KzLimits limits)
{
  KzVerdict verdict;

  g_assert_true (kz_kazuhasami_choose (rules, position, &limits, &verdict));
  g_assert_cmpint (kz_rules_check (rules, position, verdict.move), ==, KZ_FAULT_NONE);
  g_assert_cmpfloat (ABS (verdict.score), <=, KZ_CELLS);
  return verdict;
}

static KzLimits
at_rank (int rank, guint32 seed)
{
  return (KzLimits){ .rank = rank, .threads = 1, .seed = seed };
}

static void
test_seeds_repeat (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int rank = 1; rank < KZ_TOP_RANK - 3; rank++) {
    for (int n_moves = 0; n_moves < KZ_CELLS; n_moves += 9) {
      const KzRules *rules = n_moves % 2 ? &kz_rules_each : &kz_rules_line;
      KzPosition position = kz_test_random_position (rules, n_moves, rand);
      KzVerdict first = choose (rules, &position, at_rank (rank, n_moves));
      KzVerdict again = choose (rules, &position, at_rank (rank, n_moves));

      g_assert_true (kz_move_equal (first.move, again.move));
      g_assert_cmpfloat (first.score, ==, again.score);
      g_assert_cmpuint (first.nodes, ==, again.nodes);
    }
  }
}

static void
test_games_vary (void)
{
  KzPosition start = kz_test_position (&kz_rules_line, "");

  for (int rank = 0; rank < KZ_TOP_RANK - 3; rank++) {
    guint64 stones = 0;

    for (int seed = 0; seed < 8; seed++)
      stones |= KZ_STONE_BIT (choose (&kz_rules_line, &start, at_rank (rank, seed)).move.stone);
    g_assert_cmpint (kz_count_bits (stones), >, 1);
  }
}

/* Any change to the weights, the search or the solver shows here. Update it if that is meant. */
static void
test_node_signature (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  guint64 nodes = 0, moves = 0;

  for (int n_moves = 2; n_moves < KZ_CELLS; n_moves += 6) {
    const KzRules *rules = n_moves % 4 ? &kz_rules_each : &kz_rules_line;
    KzPosition position = kz_test_random_position (rules, n_moves, rand);
    KzVerdict verdict = choose (rules, &position, at_rank (15, 1));

    nodes += verdict.nodes;
    moves += verdict.move.stone * KZ_CELLS + verdict.move.cell;
  }
  g_assert_cmpuint (nodes, ==, 898);
  g_assert_cmpuint (moves, ==, 19912);
}

static void
test_network_beats_greed (gconstpointer data)
{
  const KzRules *rules = data;

  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
    KzPosition position = kz_test_position (rules, "");

    while (!kz_rules_is_over (rules, &position)) {
      KzLimits limits = at_rank (position.to_move == color ? 12 : 3, 1);

      rules->apply (&position, choose (rules, &position, limits).move, NULL);
    }
    g_assert_cmpint (kz_position_lead (&position, color), >, 10);
  }
}

/* The deadline here is long past. */
static void
test_no_time (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int n_moves = 0; n_moves < KZ_CELLS; n_moves += 7) {
    KzPosition position = kz_test_random_position (&kz_rules_line, n_moves, rand);
    KzLimits limits = { .threads = 1 + n_moves % 3 };
    KzVerdict verdict = choose (&kz_rules_line, &position, limits);

    g_assert_cmpuint (verdict.nodes, <, 100);
    g_assert_cmpint (verdict.exact, ==, n_moves == KZ_CELLS - 1);
  }
}

static void
test_endings_are_exact (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  KzPosition position = kz_test_random_position (&kz_rules_each, KZ_CELLS - 7, rand);
  KzLimits limits = kz_limits_for_time (100000);
  KzVerdict solved;

  g_assert_true (kz_kazuhasami_solve (&kz_rules_each, &position, &limits, &solved));

  KzVerdict verdict = choose (&kz_rules_each, &position, limits);

  g_assert_true (verdict.exact);
  g_assert_cmpfloat (verdict.score, ==, solved.score);
}

static gpointer
cancel_soon (gpointer cancellable)
{
  g_usleep (20 * G_TIME_SPAN_MILLISECOND);
  g_cancellable_cancel (cancellable);
  return NULL;
}

/* The solver would never end these by itself. */
static void
test_cancel (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (int i = 0; i < 6; i++) {
    KzSearchFunc *search = i % 2 ? kz_kazuhasami_solve : kz_kazuhasami_choose;
    KzPosition position = kz_test_random_position (&kz_rules_line, i / 2 * 22, rand);
    g_autoptr (GCancellable) cancellable = g_cancellable_new ();
    GThread *thread = g_thread_new (NULL, cancel_soon, cancellable);
    KzLimits limits = kz_limits_for_time (1000000);
    KzVerdict verdict;

    limits.threads = 2;
    limits.cancellable = cancellable;
    g_assert_false (search (&kz_rules_line, &position, &limits, &verdict));
    g_thread_join (thread);

    limits.rank = 3 * i + 1;
    g_assert_false (kz_kazuhasami_choose (&kz_rules_line, &position, &limits, &verdict));
    g_assert_cmpuint (verdict.nodes, <, 100);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/play/seeds-repeat", test_seeds_repeat);
  g_test_add_func ("/play/games-vary", test_games_vary);
  g_test_add_data_func ("/play/beats-greed/line", &kz_rules_line, test_network_beats_greed);
  g_test_add_data_func ("/play/beats-greed/each", &kz_rules_each, test_network_beats_greed);
  g_test_add_func ("/play/no-time", test_no_time);

  g_test_add_func ("/play/exact-endings", test_endings_are_exact);
  g_test_add_func ("/play/cancel", test_cancel);
  g_test_add_func ("/play/node-signature", test_node_signature);
  return g_test_run ();
}
