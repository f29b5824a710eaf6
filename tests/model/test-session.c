#include <signal.h>
#include <string.h>
#include <sys/resource.h>

#include "kz-session.h"
#include "kz-test.h"

/* All that one run of the program has. */
typedef struct {
  KzStore *store;
  KzStatistics *statistics;
  KzMatch *match;
  KzSession *session;
  KzGame *game;
  GString *troubles;
} Run;

static void
note_trouble (GString *troubles, const char *message)
{
  g_string_append_printf (troubles, "%s\n", message);
}

static Run
launch (void)
{
  Run run = { .store = kz_store_new (kz_test_folder ()), .troubles = g_string_new (NULL) };

  g_signal_connect_swapped (run.store, "trouble", G_CALLBACK (note_trouble), run.troubles);
  run.statistics = kz_statistics_new (run.store);
  run.match = kz_match_new (&kz_rules_line, 0);
  run.game = kz_match_get_game (run.match);
  kz_match_set_held (run.match, TRUE);
  run.session = kz_session_new (run.match, run.store, run.statistics);
  return run;
}

static void
quit (Run *run)
{
  kz_store_flush (run->store);
  g_object_unref (run->session);
  g_object_unref (run->match);
  g_object_unref (run->statistics);
  g_object_unref (run->store);
  g_string_free (run->troubles, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, quit)

static void
relaunch (Run *run)
{
  quit (run);
  *run = launch ();
}

static void
play (Run *run, int n_moves, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

  for (int i = 0; i < n_moves; i++)
    g_assert_true (kz_game_play (run->game,
                                 kz_rules_random_move (kz_game_get_rules (run->game),
                                                       kz_game_get_position (run->game), rand),
                                 NULL, NULL));
}

static char *
snapshot (Run *run)
{
  g_autoptr (KzSavedGame) game = kz_match_save (run->match);

  return kz_saved_game_to_text (game);
}

static void
assert_shows (Run *run, const char *expected)
{
  g_autofree char *text = snapshot (run);

  g_assert_cmpstr (text, ==, expected);
}

static void
reset (Run *run, const KzRules *rules)
{
  kz_session_reset (run->session, rules, kz_match_get_details (run->match)->seats);
}

static void
write_file (const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (kz_test_folder (), name, NULL);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
assert_file (const char *name, const char *expected)
{
  g_autofree char *path = g_build_filename (kz_test_folder (), name, NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
}

static void
test_resume_and_way_back (void)
{
  g_auto (Run) run = launch ();
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;
  KzRecord list = kz_record_new (&kz_rules_line, NULL);

  reset (&run, &kz_rules_each);
  play (&run, 20, 1);
  kz_game_seek (run.game, 15);
  kz_match_set_seat (run.match, KZ_BLACK, KZ_SEAT_CHAT);
  first = snapshot (&run);
  relaunch (&run);
  assert_shows (&run, first);

  reset (&run, &kz_rules_line);
  reset (&run, &kz_rules_line);
  g_assert_false (kz_match_can_redo (run.match));
  kz_session_undo (run.session);
  assert_shows (&run, first);

  reset (&run, &kz_rules_line);
  play (&run, 5, 2);
  second = snapshot (&run);
  list.moves[0] = kz_test_move ("1@3,3");
  list.n_moves = list.n_played = 1;
  g_assert_true (kz_session_open_list (run.session, &list));
  relaunch (&run);
  kz_session_go_back (run.session);
  assert_shows (&run, second);
  kz_session_go_back (run.session);
  assert_shows (&run, first);
  g_assert_cmpstr (run.troubles->str, ==, "");
}

static void
test_list_goes_on (void)
{
  g_auto (Run) run = launch ();
  KzRecord list;

  play (&run, 10, 1);
  list = *kz_game_get_record (run.game);
  reset (&run, &kz_rules_line);
  play (&run, 9, 1);
  g_assert_false (kz_session_open_list (run.session, &list));
  g_assert_true (kz_record_begins_with (kz_game_get_record (run.game), &list));
}

static void
test_damaged_file (void)
{
  Run run;

  write_file ("kazuhasami.state.damaged-1", "older");
  write_file ("kazuhasami.state", "[Kazuhasami]\nVersion=1\nGame=kazu");
  run = launch ();
  g_assert_nonnull (strstr (run.troubles->str, "set aside"));
  play (&run, 2, 1);
  relaunch (&run);
  g_assert_cmpint (kz_game_get_record (run.game)->n_moves, ==, 2);
  quit (&run);
  assert_file ("kazuhasami.state.damaged-1", "older");
  assert_file ("kazuhasami.state.damaged-2", "[Kazuhasami]\nVersion=1\nGame=kazu");
}

static void
test_newer_file (void)
{
  Run run;

  write_file ("kazuhasami.state", "[Kazuhasami]\nVersion=3\n");
  run = launch ();
  g_assert_nonnull (strstr (run.troubles->str, "newer version"));
  play (&run, 2, 1);
  quit (&run);
  assert_file ("kazuhasami.state", "[Kazuhasami]\nVersion=3\n");
}

/* A limit on the size of files stands in for a full disk, and holds for root too. */
static void
test_full_disk (void)
{
  g_auto (Run) run = launch ();
  struct rlimit usual;
  g_autofree char *saved = NULL;

  play (&run, 3, 1);
  kz_store_flush (run.store);
  saved = snapshot (&run);

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 10, usual.rlim_max });
  for (int i = 0; i < 3; i++) {
    play (&run, 1, 1);
    kz_store_flush (run.store);
  }
  setrlimit (RLIMIT_FSIZE, &usual);

  g_assert_true (g_str_has_prefix (run.troubles->str, "Games cannot be saved"));
  g_assert_cmpstr (strchr (run.troubles->str, '\n'), ==, "\n");
  relaunch (&run);
  assert_shows (&run, saved);
}

static int
count_games (Run *run, const char *opponent)
{
  KzTally tally = kz_statistics_get_tally (run->statistics, "kazuhasami", opponent);

  return tally.wins + tally.losses + tally.draws;
}

static void
replay_last_move (Run *run)
{
  kz_game_seek (run->game, KZ_CELLS - 1);
  play (run, 1, 1);
}

static void
test_counts_once (void)
{
  g_auto (Run) run = launch ();
  g_autoptr (KzSavedGame) game = NULL;
  int lead;

  kz_match_set_seat (run.match, KZ_WHITE, "level-3");
  play (&run, KZ_CELLS, 1);
  lead = kz_position_lead (kz_game_get_position (run.game), KZ_BLACK);
  game = kz_match_save (run.match);
  replay_last_move (&run);
  relaunch (&run);
  replay_last_move (&run);
  for (int as_list = 0; as_list < 2; as_list++) {
    reset (&run, &kz_rules_line);
    if (as_list)
      kz_session_open_list (run.session, &game->lines->current);
    else
      kz_session_open (run.session, game);
    replay_last_move (&run);
  }
  g_assert_cmpint (count_games (&run, "level-3"), ==, 1);
  g_assert_cmpint (lead, !=, 0);
  g_assert_cmpint (kz_statistics_get_tally (run.statistics, "kazuhasami", "level-3").wins, ==,
                   lead > 0);

  reset (&run, &kz_rules_line);
  play (&run, KZ_CELLS, 1);
  g_assert_cmpint (count_games (&run, "level-3"), ==, 2);

  kz_statistics_add_solo (run.statistics, "mines", "small", TRUE, 9000);
  kz_statistics_add_solo (run.statistics, "mines", "small", FALSE, 10);
  kz_statistics_add_solo (run.statistics, "mines", "small", TRUE, 9500);
  kz_statistics_clear (run.statistics, "kazuhasami");
  relaunch (&run);
  g_assert_cmpint (count_games (&run, "level-3"), ==, 0);
  g_assert_cmpint (kz_statistics_get_tally (run.statistics, "mines", "small").best_ms, ==, 9000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/session/resume-and-way-back", test_resume_and_way_back);
  g_test_add_func ("/session/list-goes-on", test_list_goes_on);
  g_test_add_func ("/session/damaged-file", test_damaged_file);
  g_test_add_func ("/session/newer-file", test_newer_file);
  g_test_add_func ("/session/full-disk", test_full_disk);
  g_test_add_func ("/session/counts-once", test_counts_once);
  return g_test_run ();
}
