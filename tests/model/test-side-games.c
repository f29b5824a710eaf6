#include "kz-card-game.h"
#include "kz-mine-game.h"
#include "kz-test.h"

static void
test_two_computers_play_cards (void)
{
  g_autoptr (KzStore) store = kz_store_new (kz_test_folder ());
  g_autoptr (KzStatistics) statistics = kz_statistics_new (store);
  g_autoptr (KzCardGame) game = kz_card_game_new (store, statistics, 0);
  g_autoptr (KzCardGame) resumed = NULL;
  KzTally tally;

  kz_card_game_set_player (game, 0, KZ_CARD_PLAYER_PERFECT);
  kz_card_game_deal (game, KZ_DECK_C, 2);
  g_assert_false (kz_card_game_choose (game, 0));
  kz_card_game_set_held (game, FALSE);
  RUN_UNTIL (kz_concentration_is_over (kz_card_game_get_state (game)));
  kz_store_flush (store);

  resumed = kz_card_game_new (store, statistics, 0);
  g_assert_cmpint (kz_concentration_score (kz_card_game_get_state (resumed), 0) +
                       kz_concentration_score (kz_card_game_get_state (resumed), 1),
                   ==, 14 + 2 * 2);
  tally = kz_statistics_get_tally (statistics, "concentration", KZ_OPPONENT_NONE);
  g_assert_cmpint (tally.wins + tally.losses + tally.draws, ==, 1);
}

static void
test_way_back_is_used_up (void)
{
  g_autoptr (KzStore) store = kz_store_new (kz_test_folder ());
  g_autoptr (KzStatistics) statistics = kz_statistics_new (store);
  g_autoptr (KzCardGame) cards = kz_card_game_new (store, statistics, 0);
  g_autoptr (KzMineGame) mines = kz_mine_game_new (store, statistics);

  g_assert_true (kz_card_game_choose (cards, 7));
  g_assert_false (kz_card_game_has_previous (cards));
  kz_card_game_deal (cards, KZ_DECK_B, 0);
  kz_card_game_deal (cards, KZ_DECK_C, 0);
  kz_card_game_go_back (cards);
  g_assert_true (kz_concentration_is_shown (kz_card_game_get_state (cards), 7));
  g_assert_false (kz_card_game_has_previous (cards));

  kz_mine_game_start (mines, &kz_mine_boards[KZ_MINE_BOARDS - 1], TRUE);
  kz_mine_game_open (mines, 0);
  RUN_UNTIL (kz_mine_game_get_state (mines)->state == KZ_MINES_PLAYING);
  g_assert_false (kz_mine_game_has_previous (mines));
  kz_mine_game_start (mines, &kz_mine_boards[0], TRUE);
  kz_mine_game_go_back (mines);
  g_assert_true (kz_mine_game_get_state (mines)->cells[0].open);
  g_assert_false (kz_mine_game_has_previous (mines));
  kz_store_flush (store);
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
  g_autoptr (KzStatistics) statistics = kz_statistics_new (store);
  g_autoptr (KzMineGame) game = kz_mine_game_new (store, statistics);
  const KzMineBoard *board = &kz_mine_boards[kz_mine_board_find ("30x16-99")];
  const KzMines *mines = kz_mine_game_get_state (game);
  KzMinesHint hint;
  int stopped_at;

  /* The board that was being laid for the old game must not land in the new one. */
  kz_mine_game_open (game, 0);
  kz_mine_game_start (game, board, TRUE);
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
  g_assert_cmpint (kz_statistics_get_tally (statistics, "minesweeper", board->id).best_ms, ==,
                   stopped_at);

  kz_mine_game_start (game, board, TRUE);
  kz_mine_game_open (game, 100);
  RUN_UNTIL (mines->state == KZ_MINES_PLAYING);
  g_assert_true (kz_mine_game_hint (game, &hint));
  clear_the_board (game);
  g_assert_cmpint (kz_statistics_get_tally (statistics, "minesweeper", board->id).wins, ==, 2);
  g_assert_cmpint (kz_statistics_get_tally (statistics, "minesweeper", board->id).best_ms, ==,
                   stopped_at);
  kz_store_flush (store);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/side-games/two-computers-play-cards", test_two_computers_play_cards);
  g_test_add_func ("/side-games/mine-clock-and-best-time", test_mine_clock_and_best_time);
  g_test_add_func ("/side-games/way-back-is-used-up", test_way_back_is_used_up);
  return g_test_run ();
}
