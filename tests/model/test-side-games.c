#include "kz-card-game.h"
#include "kz-mine-game.h"
#include "kz-test.h"

static const KzMineBoard small = { 9, 9, 8 }, large = { 30, 16, 99 };

typedef struct {
  const char *game, *opponent;
  KzTally tally;
  int best_ms;
} Score;

static void
read_score (KzDatabase *db, gpointer data)
{
  Score *score = data;
  g_autoptr (GArray) best = kz_results_list_best (db, score->game, score->opponent);

  score->tally = kz_results_get_tally (db, score->game, score->opponent, 0);
  score->best_ms = best->len > 0 ? g_array_index (best, KzResult, 0).milliseconds : 0;
}

static Score
get_score (KzStore *store, const char *game, const char *opponent)
{
  Score score = { game, opponent };

  kz_store_read (store, (KzStoreJob){ read_score, &score });
  kz_store_flush (store);
  return score;
}

static void
test_two_computers_play_cards (void)
{
  g_autoptr (KzStore) store = kz_store_new (kz_test_folder ());
  g_autoptr (KzCardGame) game = kz_card_game_new (store, 0);
  g_autoptr (KzCardGame) resumed = NULL;
  g_autoptr (KzStore) later = NULL;
  KzTally tally;

  kz_card_game_set_player (game, 0, KZ_CARD_PLAYER_PERFECT);
  kz_card_game_deal (game, KZ_DECK_C, 2, NULL);
  g_assert_false (kz_card_game_choose (game, 0));
  kz_card_game_set_held (game, FALSE);
  RUN_UNTIL (kz_concentration_is_over (kz_card_game_get_state (game)));
  kz_store_flush (store);

  later = kz_store_new (kz_test_folder ());
  resumed = kz_card_game_new (later, 0);
  kz_store_flush (later);
  g_assert_cmpint (kz_concentration_score (kz_card_game_get_state (resumed), 0) +
                       kz_concentration_score (kz_card_game_get_state (resumed), 1),
                   ==, 14 + 2 * 2);
  tally = get_score (store, "concentration", KZ_OPPONENT_NONE).tally;
  g_assert_cmpint (tally.wins + tally.losses + tally.draws, ==, 1);
}

static void
test_way_back_is_used_up (void)
{
  g_autoptr (KzStore) store = kz_store_new (kz_test_folder ());
  g_autoptr (KzCardGame) cards = kz_card_game_new (store, 0);
  g_autoptr (KzMineGame) mines = kz_mine_game_new (store);

  g_assert_true (kz_card_game_choose (cards, 7));
  g_assert_false (kz_card_game_has_previous (cards));
  kz_card_game_deal (cards, KZ_DECK_B, 0, NULL);
  kz_card_game_deal (cards, KZ_DECK_C, 0, NULL);
  kz_card_game_go_back (cards);
  g_assert_true (kz_concentration_is_shown (kz_card_game_get_state (cards), 7));
  g_assert_false (kz_card_game_has_previous (cards));

  kz_mine_game_start (mines, large, TRUE);
  kz_mine_game_open (mines, 0);
  RUN_UNTIL (kz_mine_game_get_state (mines)->state == KZ_MINES_PLAYING);
  g_assert_false (kz_mine_game_has_previous (mines));
  kz_mine_game_start (mines, small, TRUE);
  kz_mine_game_go_back (mines);
  g_assert_true (kz_mine_game_get_state (mines)->cells[0].open);
  g_assert_false (kz_mine_game_has_previous (mines));
  kz_store_flush (store);
}

static void
test_way_back_after_a_restart (void)
{
  guint32 deal = 0, board = 0;

  for (int run = 0; run < 2; run++) {
    g_autoptr (KzStore) store = kz_store_new (kz_test_folder ());
    g_autoptr (KzCardGame) cards = kz_card_game_new (store, 0);
    g_autoptr (KzMineGame) mines = kz_mine_game_new (store);
    const KzConcentration *table = kz_card_game_get_state (cards);
    int other = 1;

    if (run == 0) {
      while (table->faces[other] == table->faces[0])
        other++;
      /* A miss, and then the click that turns both cards down again. */
      kz_card_game_choose (cards, 0);
      kz_card_game_choose (cards, other);
      kz_card_game_choose (cards, 0);
      g_assert_cmpint (table->n_shown, ==, 0);
      deal = table->seed;
      kz_card_game_deal (cards, KZ_DECK_A, 1, NULL);
      kz_mine_game_start (mines, large, TRUE);
      kz_mine_game_open (mines, 0);
      RUN_UNTIL (kz_mine_game_get_state (mines)->state != KZ_MINES_READY);
      board = kz_mine_game_get_state (mines)->seed;
      kz_mine_game_start (mines, small, TRUE);
    } else {
      gboolean cards_undo, mines_undo;

      cards_undo = kz_card_game_undoes_reset (cards);
      mines_undo = kz_mine_game_can_undo (mines);
      g_assert_true (cards_undo && mines_undo);
      kz_card_game_go_back (cards);
      kz_mine_game_go_back (mines);
      g_assert_cmpuint (table->seed, ==, deal);
      g_assert_cmpuint (kz_mine_game_get_state (mines)->seed, ==, board);
    }
    kz_store_flush (store);
  }
}

static void
clear_the_board (KzMineGame *game)
{
  const KzMines *mines = kz_mine_game_get_state (game);

  for (int cell = 0; cell < kz_mines_n_cells (mines); cell++) {
    if (!mines->cells[cell].mine)
      kz_mine_game_open (game, cell);
  }
  g_assert_cmpint (mines->state, ==, KZ_MINES_WON);
}

static void
test_mine_clock_and_best_time (void)
{
  g_autoptr (KzStore) store = kz_store_new (kz_test_folder ());
  g_autoptr (KzMineGame) game = kz_mine_game_new (store);
  const KzMines *mines = kz_mine_game_get_state (game);
  KzMinesHint hint;
  int stopped_at;

  /* The board that was being laid for the old game must not land in the new one. */
  kz_mine_game_open (game, 0);
  kz_mine_game_start (game, large, TRUE);
  kz_mine_game_set_held (game, FALSE);
  kz_mine_game_open (game, 100);
  RUN_UNTIL (mines->state == KZ_MINES_PLAYING);
  g_assert_cmpint (mines->width, ==, 30);

  g_usleep (20 * G_TIME_SPAN_MILLISECOND);
  kz_mine_game_set_held (game, TRUE);
  stopped_at = kz_mine_game_get_milliseconds (game);
  g_assert_cmpint (stopped_at, >=, 20);
  g_usleep (20 * G_TIME_SPAN_MILLISECOND);
  clear_the_board (game);
  g_assert_cmpint (get_score (store, "minesweeper", "30x16-99").best_ms, ==, stopped_at);

  kz_mine_game_start (game, large, TRUE);
  kz_mine_game_open (game, 100);
  RUN_UNTIL (mines->state == KZ_MINES_PLAYING);
  g_assert_true (kz_mine_game_hint (game, &hint));
  clear_the_board (game);
  g_assert_cmpint (get_score (store, "minesweeper", "30x16-99").tally.wins, ==, 2);
  g_assert_cmpint (get_score (store, "minesweeper", "30x16-99").best_ms, ==, stopped_at);
  kz_store_flush (store);
}

static void
lose (KzMineGame *game)
{
  const KzMines *mines = kz_mine_game_get_state (game);

  for (int cell = 0; cell < kz_mines_n_cells (mines); cell++) {
    if (mines->cells[cell].mine)
      kz_mine_game_open (game, cell);
  }
  g_assert_cmpint (mines->state, ==, KZ_MINES_LOST);
}

static void
assert_same_cells (const KzMines *a, const KzMines *b)
{
  g_assert_cmpint (a->state, ==, b->state);
  g_assert_cmpmem (a->cells, sizeof a->cells, b->cells, sizeof b->cells);
}

static void
test_other_tries_do_not_count (void)
{
  KzMines opened = { 0 }, before = { 0 };

  for (int run = 0; run < 2; run++) {
    g_autoptr (KzStore) store = kz_store_new (kz_test_folder ());
    g_autoptr (KzMineGame) game = kz_mine_game_new (store);
    const KzMines *mines = kz_mine_game_get_state (game);
    KzMinesHint hint;
    Score score;

    if (run == 0) {
      kz_mine_game_start (game, (KzMineBoard){ KZ_MINES_MAX_WIDTH, KZ_MINES_MAX_HEIGHT, 250 },
                          TRUE);
      kz_mine_game_open (game, 777);
      RUN_UNTIL (mines->state == KZ_MINES_PLAYING);
      opened = *mines;
      for (int i = 0; i < 20 && kz_mines_hint (mines, &hint); i++)
        (hint.is_mine ? kz_mine_game_flag : kz_mine_game_open) (game, hint.cell);
      before = *mines;
      lose (game);
    } else {
      kz_mine_game_take_back (game);
      assert_same_cells (mines, &before);
      lose (game);
      kz_mine_game_try_again (game);
      assert_same_cells (mines, &opened);
      clear_the_board (game);
    }
    score = get_score (store, "minesweeper", "50x30-250");
    g_assert_cmpint (score.tally.losses, ==, 1);
    g_assert_cmpint (score.tally.wins + score.best_ms, ==, 0);
  }
}

static void
set_true (gboolean *flag)
{
  *flag = TRUE;
}

static void
test_crowded_board (void)
{
  g_autoptr (KzStore) store = kz_store_new (kz_test_folder ());
  g_autoptr (KzMineGame) game = kz_mine_game_new (store);
  const KzMines *mines = kz_mine_game_get_state (game);
  gboolean failed = FALSE;

  g_signal_connect_swapped (game, "failed", G_CALLBACK (set_true), &failed);
  kz_mine_game_start (game, (KzMineBoard){ 50, 30, 700 }, TRUE);
  kz_mine_game_open (game, 777);
  RUN_UNTIL (failed);
  g_assert_cmpint (mines->state, ==, KZ_MINES_READY);
  kz_mine_game_allow_guessing (game);
  RUN_UNTIL (mines->state == KZ_MINES_PLAYING);
  g_assert_true (mines->cells[777].open);
  kz_store_flush (store);
}

static void
test_hasty_clicks_hide_no_card (void)
{
  g_autoptr (KzStore) store = kz_store_new (kz_test_folder ());
  g_autoptr (KzCardGame) game = kz_card_game_new (store, 600000);
  const KzConcentration *table = kz_card_game_get_state (game);
  int other = 1;

  while (table->faces[other] == table->faces[0])
    other++;
  kz_card_game_choose (game, 0);
  kz_card_game_choose (game, other);
  kz_card_game_choose (game, KZ_CARDS - 1);
  kz_card_game_set_beat (game, 0);
  kz_card_game_choose (game, other);
  g_assert_cmpint (table->n_shown, ==, 2);
  kz_card_game_choose (game, KZ_CARDS - 1);
  g_assert_cmpint (table->n_shown, ==, 0);
  kz_store_flush (store);
}

static void
test_changed_seat_counts_against_nobody (void)
{
  g_autoptr (KzStore) store = kz_store_new (kz_test_folder ());
  g_autoptr (KzCardGame) game = kz_card_game_new (store, 0);
  const KzConcentration *table = kz_card_game_get_state (game);
  KzTally tally;

  kz_card_game_set_held (game, FALSE);
  kz_card_game_set_player (game, 0, KZ_CARD_PLAYER_PERFECT);
  RUN_UNTIL (table->taken[0] | table->taken[1]);
  kz_card_game_set_player (game, 1, KZ_CARD_PLAYER_PERFECT);
  RUN_UNTIL (kz_concentration_is_over (table));
  tally = get_score (store, "concentration", KZ_OPPONENT_MIXED).tally;
  g_assert_cmpint (tally.wins + tally.losses + tally.draws, ==, 1);
}

static void
test_version_1 (void)
{
  g_autoptr (KzStore) store = kz_store_new (kz_test_copy_version (1));
  g_autoptr (KzCardGame) cards = kz_card_game_new (store, 0);
  g_autoptr (KzMineGame) mines = kz_mine_game_new (store);

  g_assert_cmpint (kz_concentration_score (kz_card_game_get_state (cards), 0), ==, 1);
  g_assert_true (kz_concentration_is_shown (kz_card_game_get_state (cards), 1));
  g_assert_cmpint (kz_mine_game_get_milliseconds (mines), ==, 1068);
  g_assert_true (kz_mine_game_get_state (mines)->cells[2].open);
  g_assert_cmpint (get_score (store, "minesweeper", "9x9-10").best_ms, ==, 2678);
  g_assert_cmpint (get_score (store, "minesweeper", "9x9-10").tally.wins, ==, 1);
  g_assert_cmpint (get_score (store, "kazuhasami", "rank-7").tally.losses, ==, 1);
  g_assert_cmpint (get_score (store, "reversi", "person").tally.wins, ==, 1);

  /* The file does not say which cell was the first. */
  lose (mines);
  kz_mine_game_try_again (mines);
  g_assert_true (kz_mine_game_get_state (mines)->cells[2].open);
  clear_the_board (mines);
  kz_store_flush (store);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/side-games/two-computers-play-cards", test_two_computers_play_cards);
  g_test_add_func ("/side-games/mine-clock-and-best-time", test_mine_clock_and_best_time);
  g_test_add_func ("/side-games/way-back-is-used-up", test_way_back_is_used_up);
  g_test_add_func ("/side-games/way-back-after-a-restart", test_way_back_after_a_restart);
  g_test_add_func ("/side-games/other-tries-do-not-count", test_other_tries_do_not_count);
  g_test_add_func ("/side-games/crowded-board", test_crowded_board);
  g_test_add_func ("/side-games/hasty-clicks-hide-no-card", test_hasty_clicks_hide_no_card);
  g_test_add_func ("/side-games/changed-seat", test_changed_seat_counts_against_nobody);
  g_test_add_func ("/side-games/version-1", test_version_1);
  return g_test_run ();
}
