#include "kz-card-game.h"
#include "kz-mine-game.h"
#include "kz-test.h"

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

  kz_store_read (store, (KzErrand){ read_score, &score });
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
  kz_card_game_deal (game, KZ_DECK_C, 2);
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
      kz_card_game_deal (cards, KZ_DECK_A, 1);
      kz_mine_game_start (mines, &kz_mine_boards[KZ_MINE_BOARDS - 1], TRUE);
      kz_mine_game_open (mines, 0);
      RUN_UNTIL (kz_mine_game_get_state (mines)->state != KZ_MINES_READY);
      board = kz_mine_game_get_state (mines)->seed;
      kz_mine_game_start (mines, &kz_mine_boards[0], TRUE);
    } else {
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
  g_assert_cmpint (get_score (store, "minesweeper", board->id).best_ms, ==, stopped_at);

  kz_mine_game_start (game, board, TRUE);
  kz_mine_game_open (game, 100);
  RUN_UNTIL (mines->state == KZ_MINES_PLAYING);
  g_assert_true (kz_mine_game_hint (game, &hint));
  clear_the_board (game);
  g_assert_cmpint (get_score (store, "minesweeper", board->id).tally.wins, ==, 2);
  g_assert_cmpint (get_score (store, "minesweeper", board->id).best_ms, ==, stopped_at);
  kz_store_flush (store);
}

static void
test_version_1 (void)
{
  g_autoptr (KzStore) store = kz_store_new (kz_test_copy_version_1 ());
  g_autoptr (KzCardGame) cards = kz_card_game_new (store, 0);
  g_autoptr (KzMineGame) mines = kz_mine_game_new (store);

  g_assert_cmpint (kz_concentration_score (kz_card_game_get_state (cards), 0), ==, 1);
  g_assert_true (kz_concentration_is_shown (kz_card_game_get_state (cards), 1));
  g_assert_cmpint (kz_mine_game_get_milliseconds (mines), ==, 1068);
  g_assert_true (kz_mine_game_get_state (mines)->cells[2].open);
  g_assert_cmpint (get_score (store, "minesweeper", "9x9-10").best_ms, ==, 2678);
  g_assert_cmpint (get_score (store, "minesweeper", "9x9-10").tally.wins, ==, 1);
  g_assert_cmpint (get_score (store, "kazuhasami", "level-3").tally.losses, ==, 1);
  g_assert_cmpint (get_score (store, "reversi", "person").tally.wins, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/side-games/two-computers-play-cards", test_two_computers_play_cards);
  g_test_add_func ("/side-games/mine-clock-and-best-time", test_mine_clock_and_best_time);
  g_test_add_func ("/side-games/way-back-is-used-up", test_way_back_is_used_up);
  g_test_add_func ("/side-games/way-back-after-a-restart", test_way_back_after_a_restart);
  g_test_add_func ("/side-games/version-1", test_version_1);
  return g_test_run ();
}
