#include "kz-fates.h"
#include "kz-safety.h"
#include "kz-test.h"
#include "review-test.h"

/* All that any play from here turns. */
static guint64
find_ever_turned (const KzRules *rules, const KzPosition *position)
{
  KzMove moves[KZ_MAX_MOVES];
  guint64 turned = 0;

  for (int i = kz_rules_list_moves (rules, position, moves) - 1; i >= 0; i--) {
    KzPosition next = *position;
    KzChain chain;

    rules->apply (&next, moves[i], &chain);
    turned |= kz_chain_turned (&chain) | find_ever_turned (rules, &next);
  }
  return turned;
}

static void
test_safe (gconstpointer data)
{
  const KzRules *rules = data;
  int n_safe = 0, n_unturned = 0;

  for (int seed = 0; seed < 40; seed++) {
    KzRecord record = play_game (rules, 1 + seed % 6, seed);
    KzPosition position = record.start;
    guint64 safe = 0;

    for (int i = 0; i < record.n_moves; i++) {
      g_assert_cmphex (safe & ~kz_find_safe_stones (rules, &position), ==, 0);
      safe = kz_find_safe_stones (rules, &position);
      g_assert_cmphex (kz_rules_try (rules, &position, record.moves[i]) & safe, ==, 0);
      if (kz_count_empties (&position) == 5) {
        guint64 turned = find_ever_turned (rules, &position);

        g_assert_cmphex (turned & safe, ==, 0);
        n_safe += kz_count_bits (safe);
        n_unturned += kz_count_bits (kz_position_occupied (&position) & ~turned);
      }
      rules->apply (&position, record.moves[i], NULL);
    }
  }
  g_test_message ("%d proved of the %d that no play turns", n_safe, n_unturned);
  g_assert_cmpint (2 * n_safe, >, n_unturned);
}

static void
test_extremes_are_safe (void)
{
  KzPosition position = kz_test_position (&kz_rules_line, "1@3,3 64@3,4 31@4,4 2@4,3");

  g_assert_cmphex (kz_find_safe_stones (&kz_rules_line, &position), ==,
                   KZ_BIT (KZ_CELL (3, 3)) | KZ_BIT (KZ_CELL (3, 4)));
}

static void
test_exact (gconstpointer rules)
{
  KzRecord record = play_game (rules, 3, 7);
  g_autoptr (KzStudy) study = study_evenly (&record, record.n_moves - 7, 20);
  int n_errors = 0;

  for (int i = study->first; i < record.n_moves; i++) {
    const KzAppraisal *a = kz_study_get (study, i);
    KzColor mover = a->position.to_move;
    KzPosition good = kz_line_play (rules, &a->position, &a->lines[0], KZ_CELLS);
    KzPosition bad = kz_line_play (rules, &a->position, &a->played, KZ_CELLS);
    KzFateChange change = kz_compare_fates (rules, &a->position, &a->played, &a->lines[0]);
    guint64 stones = kz_position_occupied (&a->position);

    g_assert_true (kz_appraisal_is_exact (a));
    g_assert_cmphex (kz_find_fates (rules, &a->position, &a->lines[0]).changing, ==,
                     stones & (good.stones[mover] ^ a->position.stones[mover]));
    g_assert_cmphex (change.lost, ==, stones & good.stones[mover] & ~bad.stones[mover]);
    g_assert_cmphex (change.gained, ==, stones & bad.stones[mover] & ~good.stones[mover]);
    n_errors += change.lost != 0;
  }
  g_assert_cmpint (n_errors, >, 0);
}

/* A stone that is said to change hands does so more often than not, and far more than others. */
static void
test_guess (void)
{
  int n_marked = 0, n_right = 0, n_others = 0, n_missed = 0;

  for (int seed = 0; seed < 12; seed++) {
    KzRecord record = play_game (seed % 2 ? &kz_rules_line : &kz_rules_each, 13, seed);
    KzPosition end = kz_record_position (&record, record.n_moves);

    for (int i = 30; i < 56; i += 5) {
      KzPosition position = kz_record_position (&record, i);
      KzFates fates = kz_find_fates (record.rules, &position, &(KzLine){ record.moves[i] });
      guint64 stones = kz_position_occupied (&position);
      guint64 changed = stones & (position.stones[KZ_WHITE] ^ end.stones[KZ_WHITE]);

      n_marked += kz_count_bits (fates.changing);
      n_right += kz_count_bits (fates.changing & changed);
      n_others += kz_count_bits (stones & ~fates.changing);
      n_missed += kz_count_bits (changed & ~fates.changing);
    }
  }
  g_test_message ("%d of %d marked changed; %d of %d others", n_right, n_marked, n_missed,
                  n_others);
  g_assert_cmpint (2 * n_right, >, n_marked);
  g_assert_cmpint (5 * n_missed, <, n_others);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_all_rules ("/fates/safe", test_safe);
  add_for_all_rules ("/fates/exact", test_exact);
  g_test_add_func ("/fates/extremes-are-safe", test_extremes_are_safe);
  g_test_add_func ("/fates/guess", test_guess);
  return g_test_run ();
}
