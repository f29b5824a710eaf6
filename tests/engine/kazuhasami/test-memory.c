/* What a player keeps from move to move, in both games. */

#include "kazuhasami/kz-kept-tree.h"
#include "kazuhasami/kz-shipped-net.h"
#include "kazuhasami/kz-tree.h"
#include "kz-engine.h"
#include "kz-test.h"

static KzVerdict
choose (const KzRules *rules, const KzPosition *position, KzLimits limits, KzMemory *memory)
{
  KzVerdict verdict;

  limits.memory = memory;
  g_assert_true (kz_engine_choose (rules, position, &limits, &verdict));
  g_assert_cmpint (kz_rules_check (rules, position, verdict.move), ==, KZ_FAULT_NONE);
  return verdict;
}

static void
ponder (const KzRules *rules, const KzPosition *position, KzLimits limits, KzMemory *memory)
{
  limits.memory = memory;
  kz_engine_ponder (rules, position, &limits);
}

static void
test_pondering_deepens (gconstpointer data)
{
  const KzRules *rules = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (KzMemory) memory = kz_memory_new ();
  KzLimits brief = kz_limits_for_nodes (rules->numbered ? 1 : 2000);
  KzLimits lengthy = kz_limits_for_nodes (rules->numbered ? 2000 : 200000);
  int gain = 0;

  for (int i = 0; i < 4; i++) {
    KzPosition position = kz_test_random_position (rules, 12 + 6 * i, rand);

    ponder (rules, &position, lengthy, memory);
    rules->apply (&position, choose (rules, &position, lengthy, NULL).move, NULL);
    gain += choose (rules, &position, brief, memory).depth -
            choose (rules, &position, brief, NULL).depth;
  }
  g_assert_cmpint (gain, >=, 8);
}

static void
assert_same_verdict (KzVerdict a, KzVerdict b)
{
  g_assert_true (kz_move_equal (a.move, b.move));
  g_assert_cmpfloat (a.score, ==, b.score);
  g_assert_cmpuint (a.nodes, ==, b.nodes);
}

/* The ranks repeat, and exact scores stay right, whatever the memory has seen. */
static void
test_whole_game (gconstpointer data)
{
  const KzRules *rules = data;
  g_autoptr (KzMemory) memory = kz_memory_new ();
  KzPosition position = kz_test_position (rules, "");
  KzLimits limits = kz_limits_for_nodes (rules->numbered ? 200 : 20000);
  int n_exact = 0;

  while (!kz_rules_is_over (rules, &position)) {
    KzVerdict verdict = choose (rules, &position, limits, memory), solved;

    assert_same_verdict (choose (rules, &position, kz_limits_for_rank (13), memory),
                         choose (rules, &position, kz_limits_for_rank (13), NULL));
    if (verdict.exact) {
      g_assert_true (kz_engine_solve (rules, &position, &limits, &solved));
      g_assert_cmpfloat (verdict.score, ==, solved.score);
      n_exact++;
    }
    rules->apply (&position, verdict.move, NULL);
    ponder (rules, &position, limits, memory);
  }
  g_assert_cmpint (n_exact, >=, 8);
}

static void
test_other_rule_forgets (void)
{
  g_autoptr (KzMemory) memory = kz_memory_new ();
  KzPosition start = kz_test_position (&kz_rules_line, "");
  KzLimits limits = kz_limits_for_nodes (300);

  ponder (&kz_rules_line, &start, limits, memory);
  assert_same_verdict (choose (&kz_rules_each, &start, limits, memory),
                       choose (&kz_rules_each, &start, limits, NULL));
}

static guint32
count_below (const KzNodes *pool, const KzNode *node)
{
  guint32 count = 0;

  KZ_FOR_EACH_CHILD (child, pool, node)
    count += 1 + count_below (pool, child);
  return count;
}

/* The pool is so small that it fills up, too. */
static void
test_no_node_is_lost (void)
{
  KzPosition position = kz_test_position (&kz_rules_line, "");
  KzLimits limits = kz_limits_for_nodes (1500);
  KzKeptTree tree = { 0 };

  for (int ply = 0; ply < 16; ply++) {
    KzState state = kz_state_from_position (&kz_rules_line, &position);
    KzSurvey survey = { 1, { KZ_ANY_MOVE } };

    kz_kept_tree_move_to (&tree, &state, 1000 * sizeof (KzNode));
    g_assert_cmpuint (tree.pool.n_used, ==, 1 + count_below (&tree.pool, &tree.root));
    g_assert_cmpint (tree.root.visits > 0, ==, ply > 0);
    kz_tree_search_on (kz_shipped_net (&kz_rules_line), &tree, &limits, &survey);
    kz_rules_line.apply (&position, survey.lines[0].move, NULL);
  }
  kz_nodes_clear (&tree.pool);
}

typedef struct {
  const KzRules *rules;
  KzPosition position;
  KzLimits limits;
} Pondering;

static gpointer
ponder_aside (gpointer data)
{
  Pondering *pondering = data;

  kz_engine_ponder (pondering->rules, &pondering->position, &pondering->limits);
  return NULL;
}

/* As in the window, the next move is asked for before the pondering has returned. */
static void
test_move_follows_cancel (gconstpointer data)
{
  const KzRules *rules = data;
  g_autoptr (KzMemory) memory = kz_memory_new ();
  KzPosition position = kz_test_position (rules, "");

  for (int i = 0; i < 4; i++) {
    g_autoptr (GCancellable) cancellable = g_cancellable_new ();
    Pondering pondering = {
      rules,
      position,
      { .deadline = KZ_NO_DEADLINE, .threads = 2, .cancellable = cancellable, .memory = memory }
    };
    GThread *thread = g_thread_new (NULL, ponder_aside, &pondering);

    g_usleep (G_TIME_SPAN_MILLISECOND * 10 * i);
    g_cancellable_cancel (cancellable);
    rules->apply (&position, choose (rules, &position, kz_limits_for_nodes (500), memory).move,
                  NULL);
    g_thread_join (thread);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/memory/deepens/line", &kz_rules_line, test_pondering_deepens);
  g_test_add_data_func ("/memory/deepens/reversi", &kz_rules_reversi, test_pondering_deepens);
  g_test_add_data_func ("/memory/whole-game/line", &kz_rules_line, test_whole_game);
  g_test_add_data_func ("/memory/whole-game/reversi", &kz_rules_reversi, test_whole_game);
  g_test_add_data_func ("/memory/cancel/line", &kz_rules_line, test_move_follows_cancel);
  g_test_add_data_func ("/memory/cancel/reversi", &kz_rules_reversi, test_move_follows_cancel);
  g_test_add_func ("/memory/other-rule-forgets", test_other_rule_forgets);
  g_test_add_func ("/memory/no-node-is-lost", test_no_node_is_lost);
  return g_test_run ();
}
