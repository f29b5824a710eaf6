#include "kz-deal.h"
#include "kz-engine.h"

#define DEALS 6

static gboolean
deal (const KzRules *rules, guint32 seed, GCancellable *cancellable, KzRecord *record)
{
  return rules ? kz_deal_short_game (rules, seed, cancellable, record)
               : kz_deal_opening (seed, cancellable, record);
}

/* With no rules, tests the openings. A deeper search than the dealer's judges the balance. */
static void
test_deal (gconstpointer data)
{
  const KzRules *rules = data;
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  KzRecord records[DEALS], again;
  double imbalance = 0;

  for (int seed = 0; seed < DEALS; seed++) {
    KzRecord *record = &records[seed];

    g_assert_true (deal (rules, seed, cancellable, record));

    KzPosition position = kz_record_position (record, record->n_played);
    int empties = kz_count_bits (~kz_position_occupied (&position));
    KzLimits limits = kz_limits_for_nodes (record->rules->numbered ? 15000 : 900000);
    KzVerdict verdict;

    g_assert_cmpint (empties, ==, rules ? KZ_SHORT_GAME_EMPTIES : 60 - KZ_OPENING_MOVES);
    g_assert_cmpint (position.to_move, ==, record->start.to_move);
    for (KzColor color = KZ_WHITE; color <= KZ_BLACK && record->rules->numbered; color++)
      g_assert_cmpint (kz_count_bits (position.hands[color]), ==, empties / 2);
    g_assert_false (seed > 0 && kz_record_begins_with (record, &records[seed - 1]));
    kz_engine_choose (record->rules, &position, &limits, &verdict);
    imbalance += ABS (verdict.score) / DEALS;
  }
  g_assert_cmpfloat (imbalance, <, 2);
  g_assert_true (deal (rules, 0, NULL, &again));
  g_assert_true (kz_record_begins_with (&again, &records[0]));
  g_cancellable_cancel (cancellable);
  g_assert_false (deal (rules, 0, cancellable, &again));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/deal/line", &kz_rules_line, test_deal);
  g_test_add_data_func ("/deal/each", &kz_rules_each, test_deal);
  g_test_add_data_func ("/deal/reversi", &kz_rules_reversi, test_deal);
  g_test_add_data_func ("/deal/opening", NULL, test_deal);
  return g_test_run ();
}
