#include "kazuhasami/kz-ending-proof.h"
#include "kazuhasami/kz-kazuhasami-engine.h"
#include "kazuhasami/kz-sliced.h"
#include "kz-endings.h"
#include "kz-test.h"

static int minimax (const KzRules *rules, const KzPosition *position);

static int
minimax_after (const KzRules *rules, KzPosition position, KzMove move)
{
  rules->apply (&position, move, NULL);
  return -minimax (rules, &position);
}

static int
minimax (const KzRules *rules, const KzPosition *position)
{
  guint64 cells = rules->legal_cells (position);
  int best = cells ? -KZ_CELLS : kz_position_lead (position, position->to_move);

  KZ_FOR_EACH_BIT (cell, cells) {
    KZ_FOR_EACH_BIT (bit, position->hands[position->to_move]) {
      int score = minimax_after (rules, *position, (KzMove){ bit + 1, cell });

      best = MAX (best, score);
    }
  }
  return best;
}

static void
test_against_minimax (gconstpointer data)
{
  const KzRules *rules = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 36; i++) {
    KzPosition position = kz_test_random_position (rules, KZ_CELLS - 1 - i % 6, rand);
    KzLimits limits = { .threads = 1 + i / 6 % 2 };
    KzVerdict verdict;

    /* From another start, Black can be the one to move when the hands are equal. */
    if (i >= 24)
      position.to_move = KZ_BLACK;
    g_assert_true (kz_kazuhasami_solve (rules, &position, &limits, &verdict));
    g_assert_true (verdict.exact);
    g_assert_cmpfloat (verdict.score, ==, minimax (rules, &position));
    g_assert_cmpint (kz_rules_check (rules, &position, verdict.move), ==, KZ_FAULT_NONE);
    g_assert_cmpfloat (verdict.score, ==, minimax_after (rules, position, verdict.move));
  }
}

/* A game whose moves keep out of the top left 2 by 2 cells until `empties` are left. */
static KzPosition
position_with_open_corner (const KzRules *rules, int empties, GRand *rand)
{
  KzPosition position = kz_test_random_position (rules, 0, rand);

  while (kz_count_bits (~kz_position_occupied (&position)) > empties) {
    KzMove move = kz_rules_random_move (rules, &position, rand);

    if (KZ_ROW (move.cell) > 1 || KZ_COLUMN (move.cell) > 1)
      rules->apply (&position, move, NULL);
  }
  return position;
}

/* Prepares `sliced` two moves before the position that it returns, or at it. */
static KzPosition
prepare_source (KzSliced *sliced, const KzRules *rules, gboolean open_corner, GRand *rand)
{
  KzPosition position = open_corner ? position_with_open_corner (rules, KZ_SOURCE_EMPTIES, rand)
                                    : kz_test_random_position (rules, KZ_CELLS - 8, rand);
  KzState ancestor = kz_state_from_position (rules, &position);

  kz_sliced_prepare (sliced, &ancestor);
  for (int empties = kz_state_empties (&ancestor); empties > KZ_SOURCE_EMPTIES; empties--)
    rules->apply (&position, kz_rules_random_move (rules, &position, rand), NULL);
  return position;
}

/* Returns the score of the ending. */
static int
draw_ending (const KzRules *rules, KzPosition position, GRand *rand, KzProbe *ending)
{
  ending->move = kz_rules_random_move (rules, &position, rand);
  rules->apply (&position, ending->move, NULL);
  ending->reply = kz_rules_random_move (rules, &position, rand);
  rules->apply (&position, ending->reply, NULL);
  ending->own = position.stones[position.to_move];
  ending->other = position.stones[kz_opponent (position.to_move)];
  return minimax (rules, &position);
}

/* Batches of every width follow one another, and the hints are as often wrong as right. */
static void
test_sliced_endings (gconstpointer data)
{
  const KzRules *rules = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  KzCellHints hints = { 0 };

  for (int i = 0; i < 60; i++) {
    g_autoptr (KzSliced) sliced = kz_sliced_new (i / 2 % (kz_vectors_best () + 1));
    KzPosition position = prepare_source (sliced, rules, i % 2 == 0, rand);
    KzState source = kz_state_from_position (rules, &position);
    KzProbe endings[KZ_MAX_PROBES];
    int scores[KZ_MAX_PROBES];

    for (int j = 0; j < KZ_MAX_PROBES; j++)
      scores[j] = draw_ending (rules, position, rand, &endings[j]);
    for (int goal = -KZ_CELLS; goal <= KZ_CELLS; goal += 2) {
      int n_endings = g_rand_int_range (rand, 1, KZ_MAX_PROBES + 1);
      KzEndingProof proofs[KZ_MAX_PROBES];
      KzBatch batch = { 0 };

      for (int j = 0; j < n_endings; j++)
        kz_ending_proof_start (&proofs[j], &endings[j], g_rand_boolean (rand), &hints, &batch);
      kz_sliced_judge (sliced, &source, &batch, goal);
      for (int j = 0; j < n_endings; j++) {
        KzEndingResult result = kz_ending_proof_read (&proofs[j], &hints, &batch);

        if (result == KZ_ENDING_UNDECIDED) {
          KzBatch rest = { 0 };

          kz_ending_proof_finish (&proofs[j], &hints, &rest);
          kz_sliced_judge (sliced, &source, &rest, goal);
          result = kz_ending_proof_read (&proofs[j], &hints, &rest);
        }
        g_assert_cmpint (result, ==, scores[j] >= goal ? KZ_ENDING_REACHED : KZ_ENDING_MISSED);
      }
    }
  }
}

static void
check_known_endings (int first, int last)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) endings =
      kz_endings_load (g_test_get_filename (G_TEST_DIST, "data", "endgames.tsv", NULL), &error);

  g_assert_no_error (error);
  g_assert_cmpuint (endings->len, >, last);
  for (int i = first; i <= last; i++) {
    const KzEnding *ending = &g_array_index (endings, KzEnding, i);
    KzLimits limits = { .threads = 1 + (i + 1) % 3 };
    KzPosition after = ending->position;
    KzVerdict verdict;

    g_assert_true (kz_kazuhasami_solve (ending->rules, &after, &limits, &verdict));
    g_assert_cmpfloat (verdict.score, ==, ending->score);
    ending->rules->apply (&after, verdict.move, NULL);
    g_assert_true (kz_kazuhasami_solve (ending->rules, &after, &limits, &verdict));
    g_assert_cmpfloat (verdict.score, ==, -ending->score);
  }
}

/* Twelve endings of 8 empty cells, and one of 10. */
static void
test_known_endings (void)
{
  check_known_endings (0, 12);
}

/* From 11 empty cells up the solver sketches first, and a wrong sketch must not reach the score.
 * The benchmark checks the longest endings too. */
static void
test_sketched_endings (void)
{
  check_known_endings (13, 25);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/solver/minimax/line", &kz_rules_line, test_against_minimax);
  g_test_add_data_func ("/solver/minimax/each", &kz_rules_each, test_against_minimax);
  g_test_add_data_func ("/solver/sliced/line", &kz_rules_line, test_sliced_endings);
  g_test_add_data_func ("/solver/sliced/each", &kz_rules_each, test_sliced_endings);
  g_test_add_func ("/solver/known-endings", test_known_endings);
  g_test_add_func ("/solver/sketched-endings", test_sketched_endings);
  return g_test_run ();
}
