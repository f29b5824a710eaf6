/* What saves the search memory and work must not change what it finds. */

#include "kazuhasami/kz-shipped-net.h"
#include "kazuhasami/kz-tree.h"
#include "kz-engine.h"
#include "kz-test.h"

#define NODES 10000

/* Room for a third of the nodes. */
#define SMALL_BYTES 72000

static void
test_full_tree_goes_on (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int threads = 1; threads <= 3; threads++) {
    KzPosition position = kz_test_random_position (&kz_rules_line, 12 * threads, rand);
    KzState state = kz_state_from_position (&kz_rules_line, &position);
    KzLimits limits = kz_limits_for_nodes (NODES);
    KzSurvey roomy = { 1, { KZ_ANY_MOVE } }, cramped = roomy;

    kz_tree_search (kz_shipped_net (&kz_rules_line), &state, &limits, G_MAXSIZE, FALSE, &roomy);
    limits.threads = threads;
    kz_tree_search (kz_shipped_net (&kz_rules_line), &state, &limits, SMALL_BYTES, FALSE, &cramped);
    g_assert_cmpuint (cramped.nodes, >, NODES / 2);
    g_assert_cmpint (kz_rules_check (&kz_rules_line, &position, cramped.lines[0].move), ==,
                     KZ_FAULT_NONE);
    g_assert_cmpfloat_with_epsilon (cramped.lines[0].score, roomy.lines[0].score, 1);
  }
}

static void
test_evaluate_again (void)
{
  const KzNet *net = kz_shipped_net (&kz_rules_each);
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  KzActivations kept = { 0 }, fresh;

  for (int i = 0; i < 100; i++) {
    KzPosition parent = kz_test_random_position (&kz_rules_each, i * 17 % 63, rand);

    for (int child = 0; child < 4; child++) {
      KzPosition position = parent;

      kz_rules_each.apply (&position, kz_rules_random_move (&kz_rules_each, &position, rand), NULL);

      KzState state = kz_state_from_position (&kz_rules_each, &position);

      g_assert_cmpfloat (kz_net_evaluate_again (net, &state, i % (kz_vectors_best () + 1), &kept),
                         ==, kz_net_evaluate (net, &state, KZ_VECTORS_PORTABLE, &fresh));
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/nodes/full-tree-goes-on", test_full_tree_goes_on);
  g_test_add_func ("/nodes/evaluate-again", test_evaluate_again);
  return g_test_run ();
}
