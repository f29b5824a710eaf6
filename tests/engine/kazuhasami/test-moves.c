#include "kazuhasami/kz-policy.h"
#include "kazuhasami/kz-shipped-net.h"
#include "kz-test.h"

static void
assert_state_is (const KzState *state, const KzRules *rules, const KzPosition *position)
{
  KzState expected = kz_state_from_position (rules, position);

  g_assert_cmphex (state->own, ==, position->stones[position->to_move]);
  g_assert_cmphex (state->other, ==, position->stones[kz_opponent (position->to_move)]);
  g_assert_cmphex (state->hand, ==, position->hands[position->to_move]);
  g_assert_cmphex (state->other_hand, ==, position->hands[kz_opponent (position->to_move)]);
  g_assert_cmpmem (state->numbers, KZ_CELLS, position->numbers, KZ_CELLS);
  g_assert_cmphex (kz_state_key (state), ==, kz_state_key (&expected));
}

static void
test_moves_follow_the_rules (gconstpointer data)
{
  const KzRules *rules = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int chains = 0;

  for (int i = 0; i < 4 * KZ_CELLS; i++) {
    KzPosition position = kz_test_random_position (rules, i % KZ_CELLS, rand);
    KzState state = kz_state_from_position (rules, &position);
    KzMove moves[KZ_MAX_MOVES];
    int n_moves = kz_rules_list_moves (rules, &position, moves);

    g_assert_cmphex (kz_state_legal_cells (&state), ==, rules->legal_cells (&position));
    for (int j = 0; j < n_moves; j++) {
      KzPosition after = position;
      KzState next;
      KzChain chain;
      guint64 cuts;
      guint64 turning = kz_state_turning_stones (&state, moves[j].cell, &cuts);

      rules->apply (&after, moves[j], &chain);
      kz_state_play (&state, moves[j], &next);
      assert_state_is (&next, rules, &after);
      g_assert_cmpint ((turning & KZ_STONE_BIT (moves[j].stone)) != 0, ==, chain.n_steps > 0);
      chains += chain.n_steps > 2;
    }
  }
  g_assert_cmpint (chains, >, 100);
}

static void
test_vectors_agree (gconstpointer data)
{
  const KzRules *rules = data;
  const KzNet *net = kz_shipped_net (rules);
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < 2 * KZ_CELLS; i++) {
    KzPosition position = kz_test_random_position (rules, i % KZ_CELLS, rand);
    KzState state = kz_state_from_position (rules, &position);
    KzActivations activations;
    KzCandidate expected[KZ_MAX_MOVES], rated[KZ_MAX_MOVES];
    KzMove legal[KZ_MAX_MOVES];
    float value = kz_net_evaluate (net, &state, KZ_VECTORS_PORTABLE, &activations);
    int n_moves = kz_policy_rate (net, &state, KZ_VECTORS_PORTABLE, &activations, expected);

    g_assert_cmpint (n_moves, ==, kz_rules_list_moves (rules, &position, legal));
    for (KzVectors vectors = 0; vectors <= kz_vectors_best (); vectors++) {
      g_assert_cmpfloat (kz_net_evaluate (net, &state, vectors, &activations), ==, value);
      kz_policy_rate (net, &state, vectors, &activations, rated);
      for (int j = 0; j < n_moves; j++) {
        g_assert_cmpint (kz_rules_check (rules, &position, kz_candidate_move (rated[j])), ==,
                         KZ_FAULT_NONE);
        g_assert_cmpfloat (rated[j].merit, ==, expected[j].merit);
      }
    }
  }
}

/* Turning the board a quarter brings every direction's features and gates into another's place. */
static void
test_value_ignores_rotation (void)
{
  const KzRules *rules = &kz_rules_line;
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int n_moves = 0; n_moves < KZ_CELLS; n_moves++) {
    KzPosition positions[2] = { kz_test_random_position (rules, n_moves, rand) };
    float values[2];

    positions[1] = positions[0];
    positions[1].stones[KZ_WHITE] = positions[1].stones[KZ_BLACK] = 0;
    for (int cell = 0; cell < KZ_CELLS; cell++) {
      int to = KZ_CELL (KZ_COLUMN (cell), KZ_SIDE - 1 - KZ_ROW (cell));

      positions[1].numbers[to] = positions[0].numbers[cell];
      for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++)
        positions[1].stones[color] |= (positions[0].stones[color] >> cell & 1) << to;
    }
    for (int i = 0; i < 2; i++) {
      KzState state = kz_state_from_position (rules, &positions[i]);
      KzActivations activations;

      values[i] =
          kz_net_evaluate (kz_shipped_net (rules), &state, kz_vectors_best (), &activations);
    }
    g_assert_cmpfloat (values[0], ==, values[1]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/moves/line", &kz_rules_line, test_moves_follow_the_rules);
  g_test_add_data_func ("/moves/each", &kz_rules_each, test_moves_follow_the_rules);
  g_test_add_data_func ("/net/vectors/line", &kz_rules_line, test_vectors_agree);
  g_test_add_data_func ("/net/vectors/each", &kz_rules_each, test_vectors_agree);
  g_test_add_func ("/net/rotation", test_value_ignores_rotation);
  return g_test_run ();
}
