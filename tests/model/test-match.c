#include <time.h>

#include "kz-appraise.h"
#include "kz-position-text.h"
#include "kz-test.h"
#include "kz-viewer.h"

static const KzRecord *
record_of (KzMatch *match)
{
  return kz_game_get_record (kz_match_get_game (match));
}

static gboolean
is_thinking (KzMatch *match)
{
  return kz_player_get_state (kz_match_get_mover (match)) == KZ_PLAYER_THINKING;
}

static KzStore *
open_store (void)
{
  KzStore *store = kz_store_new (kz_test_folder ());

  g_test_queue_unref (store);
  g_test_queue_destroy ((GDestroyNotify) kz_store_close, store);
  return store;
}

static KzViewer *
view (KzMatch *match)
{
  KzViewer *viewer = kz_viewer_new (match, open_store ());

  kz_viewer_set_shown (viewer, TRUE, TRUE);
  return viewer;
}

static void
play_any (KzMatch *match)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  KzGame *game = kz_match_get_game (match);

  g_assert_true (kz_game_play (
      game, kz_rules_random_move (kz_game_get_rules (game), kz_game_get_position (game), rand),
      NULL, NULL));
}

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

/* Gives a search that should have been dropped the time to come back. */
static void
run_a_while (void)
{
  gboolean done = FALSE;

  g_timeout_add_once (150, set_flag, &done);
  RUN_UNTIL (done);
}

static void
test_undo_while_thinking (void)
{
  g_autoptr (KzMatch) match = kz_match_new (&kz_rules_line, kz_test_settings (), 0);

  kz_match_set_seat (match, KZ_BLACK, kz_test_seat ("rank-1"));
  /* With the pace held, only the search's result can be what waits. */
  kz_pace_set_animating (kz_match_get_pace (match), TRUE);
  g_assert_false (g_main_context_pending (NULL));
  play_any (match);
  kz_test_await_pending ();
  g_assert_true (is_thinking (match));
  kz_match_step (match, -1);
  kz_pace_set_animating (kz_match_get_pace (match), FALSE);
  g_assert_false (is_thinking (match));
  run_a_while ();
  g_assert_cmpint (record_of (match)->n_played, ==, 0);

  kz_match_step (match, +1);
  RUN_UNTIL (record_of (match)->n_played == 2);
  kz_match_step (match, -1);
  g_assert_cmpint (record_of (match)->n_played, ==, 0);
  kz_match_step (match, +1);
  g_assert_cmpint (record_of (match)->n_played, ==, 2);
}

static void
test_computer_opens (void)
{
  g_autoptr (KzMatch) match = kz_match_new (&kz_rules_line, kz_test_settings (), 0);

  kz_match_set_seat (match, KZ_WHITE, kz_test_seat ("rank-4"));
  RUN_UNTIL (record_of (match)->n_played == 1);
  g_assert_false (kz_match_can_step (match, -1));
  play_any (match);
  RUN_UNTIL (record_of (match)->n_played == 3);
  kz_match_step (match, -1);
  run_a_while ();
  g_assert_cmpint (record_of (match)->n_played, ==, 1);
}

static void
test_seat_change_cancels (void)
{
  g_autoptr (KzMatch) match = kz_match_new (&kz_rules_line, kz_test_settings (), 0);

  kz_match_set_seat (match, KZ_WHITE, kz_test_seat ("rank-20"));
  kz_match_set_seat (match, KZ_WHITE, kz_test_seat ("rank-1"));
  kz_match_set_seat (match, KZ_WHITE, (KzSeat){ KZ_SEAT_CHAT });
  run_a_while ();
  g_assert_cmpint (record_of (match)->n_moves, ==, 0);

  /* A match that goes away in mid-search must never be called back. */
  kz_match_set_seat (match, KZ_WHITE, kz_test_seat ("rank-1"));
  g_clear_object (&match);
  run_a_while ();
}

static void
test_waits_for_the_view (void)
{
  g_autoptr (KzMatch) match = kz_match_new (&kz_rules_reversi, kz_test_settings (), 0);

  kz_match_set_held (match, TRUE);
  kz_match_set_seat (match, KZ_BLACK, kz_test_seat ("rank-1"));
  g_assert_false (is_thinking (match));
  kz_pace_set_animating (kz_match_get_pace (match), TRUE);
  kz_match_set_held (match, FALSE);
  run_a_while ();
  g_assert_cmpint (record_of (match)->n_moves, ==, 0);
  kz_pace_set_animating (kz_match_get_pace (match), FALSE);
  RUN_UNTIL (record_of (match)->n_moves == 1);
}

static void
test_undo_across_a_pass (void)
{
  g_autoptr (KzMatch) match = kz_match_new (&kz_rules_reversi, kz_test_settings (), 0);
  g_auto (GStrv) moves = g_strsplit ("d3 c3 b3 b2 f5 a3 a1 c1", " ", -1);

  for (int i = 0; moves[i]; i++)
    g_assert_true (kz_game_play (kz_match_get_game (match), kz_test_move (moves[i]), NULL, NULL));
  kz_match_set_seat (match, KZ_WHITE, kz_test_seat ("rank-1"));
  RUN_UNTIL (record_of (match)->n_moves >= 9);
  kz_match_step (match, -1);
  g_assert_cmpint (record_of (match)->n_played, ==, 6);
}

static void
test_two_computers (gconstpointer rules)
{
  g_autoptr (KzMatch) match = kz_match_new (rules, kz_test_settings (), 0);

  int n_moves;

  kz_match_set_seat (match, KZ_WHITE, kz_test_seat ("rank-1"));
  kz_match_set_seat (match, KZ_BLACK, kz_test_seat ("rank-1"));
  RUN_UNTIL (kz_game_is_over (kz_match_get_game (match)));
  n_moves = record_of (match)->n_moves;

  /* With nobody in the game, an undo waits for the word to go on. */
  kz_match_step (match, -1);
  run_a_while ();
  g_assert_cmpint (record_of (match)->n_played, ==, n_moves - 1);
  kz_match_go_on (match);
  g_assert_true (is_thinking (match));
  RUN_UNTIL (record_of (match)->n_played >= n_moves);
}

static void
offer (KzMatch *match, const char *move)
{
  int n_played = record_of (match)->n_played;

  g_assert_true (kz_match_offer_move (match, kz_test_move (move), NULL));
  RUN_UNTIL (record_of (match)->n_played > n_played);
}

static int
count_lines (KzMatch *match)
{
  return kz_game_get_tree (kz_match_get_game (match))->n_lines;
}

static void
test_offers (void)
{
  g_autoptr (KzMatch) match = kz_match_new (&kz_rules_line, kz_test_settings (), 0);

  g_assert_false (kz_match_offer_move (match, kz_test_move ("2@3,3"), NULL));
  offer (match, "1@3,3");
  kz_match_set_seat (match, KZ_BLACK, (KzSeat){ KZ_SEAT_CHAT });
  offer (match, "2@3,4");

  kz_match_step (match, -1);

  kz_match_set_seat (match, KZ_BLACK, kz_test_seat ("rank-1"));
  g_assert_false (kz_match_offer_move (match, kz_test_move ("2@3,4"), NULL));
}

static void
test_every_way_to_branch_keeps_the_old_line (void)
{
  g_autoptr (KzMatch) match = kz_match_new (&kz_rules_reversi, kz_test_settings (), 0);
  g_autoptr (KzViewer) viewer = view (match);
  g_autoptr (KzSavedGame) before = NULL;

  offer (match, "f5");
  offer (match, "d6");
  offer (match, "c3");
  before = kz_match_save (match);

  kz_match_step (match, -1);
  offer (match, "c4");
  g_assert_cmpint (count_lines (match), ==, 2);
  kz_match_choose_line (match, 2, 0);
  g_assert_true (kz_record_begins_with (record_of (match), &before->tree->current));

  kz_viewer_start_review (viewer);
  kz_viewer_step (viewer, -1);
  kz_viewer_step (viewer, -1);
  g_assert_cmpint (kz_game_get_tree (kz_match_get_game (match))->current.n_played, ==, 3);
  kz_viewer_play_from_here (viewer);
  offer (match, "f6");
  g_assert_cmpint (count_lines (match), ==, 3);

  kz_match_step (match, -1);
  kz_match_set_seat (match, KZ_WHITE, kz_test_seat ("rank-1"));
  RUN_UNTIL (record_of (match)->n_played == 2);
  g_assert_true (
      kz_game_tree_includes (kz_game_get_tree (kz_match_get_game (match)), before->tree));
}

/* Black begins this Kazuhasami game, which the standard start never allows. */
static void
test_computers_from_another_start (void)
{
  static const char *const starts[] = {
    "B1,-,-,-,-,-,-,W64/-,-,-,-,-,-,-,-/-,-,-,-,-,-,-,-/-,-,-,-,-,-,-,-/"
    "-,-,-,-,-,-,-,-/-,-,-,-,-,-,-,-/-,-,-,-,-,-,-,-/-,-,-,-,-,-,-,- B",
    "---------------------------OX----------------------------------- O",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (starts); i++) {
    const KzRules *rules = i == 0 ? &kz_rules_line : &kz_rules_reversi;
    g_autoptr (KzMatch) match = kz_match_new (rules, kz_test_settings (), 0);
    g_autoptr (KzSavedGame) game = NULL;
    g_autoptr (KzAnalysis) analysis = NULL;
    KzRecord record = kz_record_new (rules, NULL);
    const KzAppraisal *first;

    g_assert_true (kz_start_from_text (rules, starts[i], &record.start, NULL));
    game = kz_saved_game_begin (&record,
                                (KzSeat[]){ kz_test_seat ("rank-15"), kz_test_seat ("rank-7") });
    kz_match_load (match, game, TRUE);
    RUN_UNTIL (kz_game_is_over (kz_match_get_game (match)));
    analysis = kz_analysis_new (record_of (match), 0, open_store ());
    RUN_UNTIL ((first = kz_analysis_get_verdict (analysis, 0)));
    g_assert_cmpint (first->position.to_move, ==, record.start.to_move);
    g_assert_cmpint (kz_rules_check (rules, &record.start, kz_appraisal_get_best (first)->move), ==,
                     KZ_FAULT_NONE);
  }
}

static void
test_swapping_seats_plays_nothing (void)
{
  g_autoptr (KzMatch) match = kz_match_new (&kz_rules_reversi, kz_test_settings (), 0);

  kz_match_set_seat (match, KZ_BLACK, kz_test_seat ("rank-1"));
  kz_match_swap_seats (match);
  run_a_while ();
  g_assert_cmpint (record_of (match)->n_moves, ==, 0);
  g_assert_cmpstr (kz_seat_id (kz_match_get_details (match)->seats[KZ_WHITE]), ==, "rank-1");
}

static void
test_hint (void)
{
  g_autoptr (KzMatch) match = kz_match_new (&kz_rules_line, kz_test_settings (), 0);
  g_autoptr (KzViewer) viewer = view (match);

  kz_viewer_request_hint (viewer);
  RUN_UNTIL (kz_hint_get_move (kz_viewer_get_hint (viewer)));
  g_assert_true (kz_match_get_details (match)->used_hints);
  g_assert_true (kz_game_play (kz_match_get_game (match),
                               *kz_hint_get_move (kz_viewer_get_hint (viewer)), NULL, NULL));
  g_assert_null (kz_viewer_get_hint (viewer));
}

/* The worst move if a blunder is `wanted`, else the best. */
static KzMove
find_blunder (const KzPosition *position, gboolean wanted)
{
  KzAppraisal appraisal;

  kz_appraisal_init (&appraisal, &kz_rules_reversi, position, NULL);
  kz_appraise (&appraisal, 1000, &(KzMeans){ .repeatable = TRUE });
  g_assert_true (appraisal.solved);
  g_assert_cmpfloat (kz_appraisal_get_loss_of (&appraisal, &appraisal.lines[appraisal.n_lines - 1]),
                     >=, 6);
  return appraisal.lines[wanted ? appraisal.n_lines - 1 : 0].move;
}

static void
test_coach (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  KzPosition start = kz_test_random_position (&kz_rules_reversi, 52, rand);
  KzRecord empty = kz_record_new (&kz_rules_reversi, &start);
  g_autoptr (KzMatch) match = kz_match_new (&kz_rules_reversi, kz_test_settings (), 0);
  g_autoptr (KzViewer) viewer = view (match);
  g_autoptr (KzSavedGame) game = NULL, read = NULL;
  g_autofree char *text = NULL;
  KzSeat seats[2];

  seats[start.to_move] = (KzSeat){ .coached = TRUE };
  seats[kz_opponent (start.to_move)] = kz_test_seat ("rank-1");
  game = kz_saved_game_begin (&empty, seats);
  text = kz_saved_game_to_text (game);
  read = kz_saved_game_from_text (text, NULL);
  kz_match_load (match, read, TRUE);

  for (int takes_back = TRUE; takes_back >= FALSE; takes_back--) {
    g_assert_true (kz_viewer_choose (viewer, find_blunder (&start, TRUE), NULL));
    RUN_UNTIL (kz_viewer_is_warning (viewer));
    run_a_while ();
    g_assert_cmpint (record_of (match)->n_played, ==, 1);
    if (takes_back)
      kz_viewer_step (viewer, -1);
  }
  kz_viewer_dismiss_coach (viewer);
  RUN_UNTIL (record_of (match)->n_played > 1);

  kz_match_load (match, read, TRUE);
  g_assert_true (kz_viewer_choose (viewer, find_blunder (&start, FALSE), NULL));
  RUN_UNTIL (record_of (match)->n_played > 1);
  g_assert_true (kz_match_get_details (match)->used_hints);
}

/* In seconds of the whole process, over a while. */
static double
measure_work (void)
{
  clock_t before = clock ();

  run_a_while ();
  return (double) (clock () - before) / CLOCKS_PER_SEC;
}

static void
test_pondering_needs_an_audience (void)
{
  g_autoptr (KzMatch) match = kz_match_new (&kz_rules_line, kz_test_settings (), 0);
  g_autoptr (KzViewer) viewer = view (match);
  double work = 0;

  kz_match_set_seat (match, KZ_BLACK, kz_test_seat ("rank-20"));
  for (int n_waits = 0; work < 0.5; n_waits++) {
    g_assert_cmpint (n_waits, <, 200);
    work += measure_work ();
  }
  kz_viewer_set_shown (viewer, TRUE, FALSE);
  for (int n_waits = 0; measure_work () > 0.005; n_waits++)
    g_assert_cmpint (n_waits, <, 100);
  play_any (match);
  RUN_UNTIL (record_of (match)->n_played == 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match/undo-while-thinking", test_undo_while_thinking);
  g_test_add_func ("/match/computer-opens", test_computer_opens);
  g_test_add_func ("/match/seat-change-cancels", test_seat_change_cancels);
  g_test_add_func ("/match/waits-for-the-view", test_waits_for_the_view);
  g_test_add_func ("/match/undo-across-a-pass", test_undo_across_a_pass);
  g_test_add_data_func ("/match/two-computers/kazuhasami", &kz_rules_each, test_two_computers);
  g_test_add_data_func ("/match/two-computers/reversi", &kz_rules_reversi, test_two_computers);
  g_test_add_func ("/match/offers", test_offers);
  g_test_add_func ("/match/branches", test_every_way_to_branch_keeps_the_old_line);
  g_test_add_func ("/match/another-start", test_computers_from_another_start);
  g_test_add_func ("/match/coach", test_coach);
  g_test_add_func ("/match/pondering", test_pondering_needs_an_audience);
  g_test_add_func ("/match/hint", test_hint);
  g_test_add_func ("/match/swap", test_swapping_seats_plays_nothing);
  return g_test_run ();
}
