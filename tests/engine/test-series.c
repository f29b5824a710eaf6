/* The match runner, and the ranks that it measures. */

#include "kz-error.h"
#include "kz-series.h"

static GArray *
play (KzSeries series, const char *first, const char *second, KzSeriesScore *score)
{
  g_assert_true (kz_contestant_find (first, &series.contestants[0]));
  g_assert_true (kz_contestant_find (second, &series.contestants[1]));
  return kz_series_play (&series, score, NULL);
}

static void
test_repeats_on_any_threads (void)
{
  for (const KzRules *const *rules = kz_all_rules; *rules; rules++) {
    KzSeriesScore score, again;
    g_autoptr (GArray) alone = play ((KzSeries){ *rules, .n_games = 5, .threads = 1, .seed = 7 },
                                     "rank-4", "random", &score);
    g_autoptr (GArray) together = play ((KzSeries){ *rules, .n_games = 5, .threads = 3, .seed = 7 },
                                        "rank-4", "random", &again);

    g_assert_cmpint (kz_series_count (&score), ==, 5);
    g_assert_cmpmem (&score, sizeof score, &again, sizeof again);
    for (guint i = 0; i < alone->len; i++) {
      const KzSeriesGame *game = &g_array_index (alone, KzSeriesGame, i);

      g_assert_cmpint (game->first, ==, i % 2 ? KZ_BLACK : KZ_WHITE);
      g_assert_true (kz_record_is_finished (&game->record));
      g_assert_true (
          kz_record_begins_with (&game->record, &g_array_index (together, KzSeriesGame, i).record));
      g_assert_true (kz_move_equal (game->record.moves[3],
                                    g_array_index (alone, KzSeriesGame, i & ~1).record.moves[3]));
    }
  }
}

static gboolean
give_up (const KzContestant *contestant, const KzRecord *game, guint32 seed, KzMove *move,
         GError **error)
{
  return kz_fail (error, "No move");
}

static void
test_failure (void)
{
  KzSeries series = { &kz_rules_line, { { give_up }, { give_up } }, .n_games = 4, .threads = 2 };
  g_autoptr (GError) error = NULL;
  KzSeriesScore score;

  /* GLib sets errors up on first use, in ways that ThreadSanitizer takes for races. */
  g_error_free (g_error_new_literal (KZ_ERROR, KZ_ERROR_INVALID, "first"));
  g_assert_null (kz_series_play (&series, &score, &error));
  g_assert_true (g_pattern_match_simple ("Game ?: No move", error->message));
}

static void
test_interval (void)
{
  double low, high;

  kz_series_interval (&(KzSeriesScore){ .wins = 65, .draws = 10, .losses = 25 }, &low, &high);
  g_assert_cmpfloat_with_epsilon (low, 60.4, 0.1);
  g_assert_cmpfloat_with_epsilon (high, 78.1, 0.1);
  kz_series_interval (&(KzSeriesScore){ .wins = 10 }, &low, &high);
  g_assert_cmpfloat_with_epsilon (low, 72.2, 0.1);
  g_assert_cmpfloat_with_epsilon (high, 100, 0.001);
}

static void
test_seats (void)
{
  const char *others[] = { "rank-0", "rank-21", "level-7", "rank-", "rank-2x" };
  KzSeat seat;

  for (int rank = 1; rank <= KZ_TOP_RANK; rank++) {
    g_assert_true (kz_seat_parse (kz_rank_id (rank), &seat));
    g_assert_cmpint (seat.rank, ==, rank);
  }
  g_assert_false (kz_seat_parse ("level-6", &seat));
  g_assert_true (kz_seat_parse_stored ("level-6", &seat));
  g_assert_cmpint (seat.rank, ==, KZ_TOP_RANK);
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    g_assert_false (kz_seat_parse_stored (others[i], &seat));
}

/* Three ranks make a gap that few games show. The lowest need more, since their games vary most. */
static void
test_ladder (void)
{
  for (const KzRules *const *rules = kz_all_rules; *rules; rules++) {
    for (int rank = 4; rank <= 13; rank += 3) {
      KzSeriesScore score;

      g_array_unref (play ((KzSeries){ *rules, .n_games = rank == 4 ? 100 : 20, .threads = 2 },
                           kz_rank_id (rank), kz_rank_id (rank - 3), &score));
      g_assert_cmpfloat (kz_series_points (&score), >=, 70);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/series/repeats", test_repeats_on_any_threads);
  g_test_add_func ("/series/failure", test_failure);
  g_test_add_func ("/series/interval", test_interval);
  g_test_add_func ("/series/seats", test_seats);

  g_test_add_func ("/series/ladder", test_ladder);
  return g_test_run ();
}
