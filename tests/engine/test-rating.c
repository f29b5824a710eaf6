#include "kz-rating.h"
#include "kz-series.h"

#define GAMES 10

/* The engine at a rank stands in for a player, who takes the opponents that the rating gives. */
static double
simulate (const KzRules *rules, int rank, guint32 seed)
{
  KzRatedGame games[GAMES];

  for (int i = 0; i < GAMES; i++) {
    int opponent = kz_rating_estimate (rules, games, i).next;
    KzSeries series = { rules, .n_games = 1, .threads = 1, .seed = seed * GAMES + i };
    KzSeriesScore score;

    g_assert_true (kz_contestant_find (kz_rank_id (rank), &series.contestants[i % 2]));
    g_assert_true (kz_contestant_find (kz_rank_id (opponent), &series.contestants[1 - i % 2]));
    g_array_unref (kz_series_play (&series, &score, NULL));
    games[i] = (KzRatedGame){ opponent, i % 2 ? -score.lead : score.lead };
  }
  return kz_rating_estimate (rules, games, GAMES).rank;
}

/* With -m thorough, many more players, and a line of output for each rank. */
static void
test_simulated_players (gconstpointer rules)
{
  int n_each = g_test_thorough () ? 4 : 1, n_players = 0, n_near = 0;

  for (int rank = 1; rank <= (g_test_thorough () ? 16 : 13); rank++) {
    double worst = 0, sum = 0;

    for (int i = 0; i < n_each; i++, n_players++) {
      double miss = simulate (rules, rank, n_players) - rank;

      n_near += ABS (miss) <= 2;
      worst = MAX (worst, ABS (miss));
      sum += miss;
    }
    g_test_message ("rank %d: mean miss %+.1f, worst %.1f", rank, sum / n_each, worst);
  }
  g_test_message ("%d of %d within two ranks", n_near, n_players);
  g_assert_cmpint (n_near, >=, 0.9 * n_players);
}

static void
test_follows_results (void)
{
  const KzRules *rules = &kz_rules_line;
  KzRatedGame games[80];
  KzRating rating = kz_rating_estimate (rules, NULL, 0);

  g_assert_cmpint (rating.next, <=, 5);
  for (int i = 0; i < 80; i++) {
    KzRating before = rating;

    games[i] = (KzRatedGame){ before.next, i < 40 ? 10 : -30 };
    rating = kz_rating_estimate (rules, games, i + 1);
    if (i == 0 || i == 40)
      g_assert_cmpfloat ((rating.rank - before.rank) * games[i].margin, >, 0);
    if (i == 39)
      g_assert_cmpint (rating.next, ==, KZ_TOP_RANK);
  }
  g_assert_cmpint (rating.next, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/rating/simulated/line", &kz_rules_line, test_simulated_players);
  g_test_add_data_func ("/rating/simulated/each", &kz_rules_each, test_simulated_players);
  g_test_add_data_func ("/rating/simulated/reversi", &kz_rules_reversi, test_simulated_players);
  g_test_add_func ("/rating/follows-results", test_follows_results);
  return g_test_run ();
}
