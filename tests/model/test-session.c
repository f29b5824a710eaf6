#include <signal.h>
#include <string.h>
#include <sys/resource.h>

#include "kz-kept-games.h"
#include "kz-session.h"
#include "kz-test.h"

/* All that one run of the program has. */
typedef struct {
  KzStore *store;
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
  run.session = kz_session_new (&kz_rules_line, kz_test_settings (), run.store, 0);
  run.match = kz_session_get_match (run.session);
  run.game = kz_match_get_game (run.match);
  kz_store_flush (run.store);
  return run;
}

static void
quit (Run *run)
{
  g_object_unref (run->session);

  kz_store_close (run->store);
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
  KzRecord empty = kz_record_new (rules, NULL);

  kz_session_start (run->session, &empty, kz_match_get_details (run->match)->seats);
}

static void
open_entry (Run *run, KzEntry entry, gboolean pasted)
{
  g_assert_true (kz_session_open_entry (run->session, &entry, (KzOpening){ pasted }, NULL));
  kz_store_flush (run->store);
}

static void
open_list (Run *run, const KzRecord *list)
{
  open_entry (run, (KzEntry){ *list }, FALSE);
}

static void
go_back (Run *run)
{
  kz_store_flush (run->store);
  g_assert_true (kz_session_has_previous (run->session));
  kz_session_go_back (run->session);
}

static const char *
get_failure (Run *run)
{
  return kz_file_queue_get_failure (kz_store_get_files (run->store));
}

/* Another program's connection. */
static sqlite3 *
run_sql (const char *sql)
{
  g_autofree char *path = g_build_filename (kz_test_folder (), "library.db", NULL);
  sqlite3 *db;

  g_assert_cmpint (sqlite3_open (path, &db), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (db, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  return db;
}

static void
read_games (KzDatabase *db, gpointer games)
{
  *(GPtrArray **) games = kz_kept_games_list (db, &(KzGameFilter){ .limit = -1 });
}

/* Of KzKeptGame. */
static GPtrArray *
list_games (Run *run)
{
  GPtrArray *games = NULL;

  kz_store_read (run->store, (KzStoreJob){ read_games, &games });
  kz_store_flush (run->store);
  g_assert_nonnull (games);
  return games;
}

static void
assert_library (Run *run, guint n_games, int n_counted)
{
  g_autoptr (GPtrArray) games = list_games (run);

  g_assert_cmpuint (games->len, ==, n_games);
  for (guint i = 0; i < games->len; i++)
    n_counted -= ((KzKeptGame *) games->pdata[i])->counted;
  g_assert_cmpint (n_counted, ==, 0);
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
  kz_match_set_seat (run.match, KZ_BLACK, (KzSeat){ KZ_SEAT_CHAT });
  first = snapshot (&run);
  relaunch (&run);
  assert_shows (&run, first);

  reset (&run, &kz_rules_line);
  reset (&run, &kz_rules_line);
  g_assert_false (kz_match_can_step (run.match, +1));
  kz_session_undo (run.session);
  assert_shows (&run, first);

  reset (&run, &kz_rules_line);
  play (&run, 5, 2);
  second = snapshot (&run);
  list.moves[0] = kz_test_move ("1@3,3");
  list.n_moves = list.n_played = 1;
  open_list (&run, &list);
  relaunch (&run);
  go_back (&run);
  assert_shows (&run, second);
  go_back (&run);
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
  kz_match_set_seat (run.match, KZ_WHITE, kz_test_seat ("rank-20"));
  g_assert_false (kz_match_continue (run.match, &list));
  kz_match_set_seat (run.match, KZ_WHITE, (KzSeat){ KZ_SEAT_PERSON });
  g_assert_true (kz_match_continue (run.match, &list));
  g_assert_true (kz_record_begins_with (kz_game_get_record (run.game), &list));
}

static void
test_damaged_file (void)
{
  Run run;

  write_file ("kazuhasami.state.damaged-1", "older");
  write_file ("kazuhasami.state", "[Kazuhasami]\nVersion=1\nGame=kazu");
  run = launch ();
  g_assert_nonnull (strstr (run.troubles->str, "kazuhasami.state.damaged-2"));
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

  write_file ("kazuhasami.state", "[Kazuhasami]\nVersion=4\n");
  run = launch ();
  g_assert_nonnull (strstr (run.troubles->str, "newer version"));
  play (&run, 2, 1);
  quit (&run);
  assert_file ("kazuhasami.state", "[Kazuhasami]\nVersion=4\n");
}

/* A limit on the size of files stands in for a full disk, and holds for root too. */
static void
set_disk_full (gboolean full)
{
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ full ? 10 : limit.rlim_max, limit.rlim_max });
}

static void
test_full_disk (void)
{
  g_auto (Run) run = launch ();
  g_autofree char *saved = NULL;

  for (guint outage = 1; outage <= 2; outage++) {
    g_autoptr (GPtrArray) unsaved = NULL;

    set_disk_full (TRUE);
    play (&run, KZ_CELLS, outage);
    reset (&run, &kz_rules_line);
    kz_store_flush (run.store);
    set_disk_full (FALSE);
    g_assert_nonnull (get_failure (&run));
    unsaved = kz_file_queue_list_unsaved (kz_store_get_files (run.store));
    g_assert_cmpuint (unsaved->len, ==, 1);
    /* Once by itself, and once at quit. */
    if (outage == 1)
      RUN_UNTIL (!get_failure (&run));
    else
      relaunch (&run);
    assert_library (&run, outage, outage);
  }

  play (&run, 3, 1);
  kz_store_flush (run.store);
  saved = snapshot (&run);
  set_disk_full (TRUE);
  play (&run, 1, 1);
  quit (&run);
  set_disk_full (FALSE);
  run = launch ();
  assert_shows (&run, saved);
}

static void
test_opening_loses_nothing (void)
{
  g_auto (Run) run = launch ();
  g_autofree char *unfinished = NULL;
  KzRecord finished;

  play (&run, KZ_CELLS, 1);
  finished = *kz_game_get_record (run.game);
  reset (&run, &kz_rules_line);
  play (&run, 40, 2);
  kz_viewer_start_review (kz_session_get_viewer (run.session));
  unfinished = snapshot (&run);
  for (int i = 0; i < 30; i++)
    kz_viewer_step (kz_session_get_viewer (run.session), -1);
  relaunch (&run);
  assert_shows (&run, unfinished);

  for (int i = 0; i < 11; i++)
    open_list (&run, &finished);
  assert_library (&run, 2, 1);
  relaunch (&run);
  go_back (&run);
  assert_shows (&run, unfinished);
}

static void
test_way_back_goes_through_all (void)
{
  g_auto (Run) run = launch ();

  for (int n_moves = 1; n_moves <= 25; n_moves++) {
    reset (&run, &kz_rules_line);
    play (&run, n_moves, n_moves);
  }
  relaunch (&run);
  for (int step = 1; step <= 30; step++) {
    go_back (&run);
    g_assert_cmpint (kz_game_get_record (run.game)->n_moves, ==, (49 - step) % 25 + 1);
    if (step % 7 == 0)
      relaunch (&run);
  }
}

static void
test_two_writers (void)
{
  g_auto (Run) one = launch ();
  g_auto (Run) other = { 0 };

  play (&one, 10, 1);
  kz_store_flush (one.store);
  other = launch ();
  for (int i = 10; i < KZ_CELLS; i++) {
    play (&one, 1, i);
    play (&other, 1, i + KZ_CELLS);
  }
  reset (&one, &kz_rules_line);
  reset (&other, &kz_rules_line);
  play (&one, KZ_CELLS, 2);
  play (&other, KZ_CELLS, 3);
  kz_store_flush (other.store);
  /* The game that both resumed is kept both ways, and counts once. */
  assert_library (&one, 4, 3);
}

static void
set_deleted (Run *run, KzKeptGame *kept, gboolean deleted)
{
  kz_store_put (run->store, kz_row_get (kept->row, "id"), kz_kept_game_to_row (kept, deleted));
}

static void
test_version_1 (void)
{
  g_auto (Run) run = { 0 };
  g_autoptr (GPtrArray) games = NULL;

  kz_test_copy_version (1);
  run = launch ();
  g_assert_cmpstr (run.troubles->str, ==, "");
  g_assert_cmpint (kz_match_get_details (run.match)->seats[KZ_BLACK].kind, ==, KZ_SEAT_CHAT);
  g_assert_cmpint (kz_game_get_record (run.game)->n_played, ==, 4);
  g_assert_cmpint (kz_game_get_record (run.game)->n_moves, ==, 5);
  assert_library (&run, 6, 2);
  go_back (&run);
  g_assert_cmpint (kz_game_get_record (run.game)->n_moves, ==, 6);
  go_back (&run);
  g_assert_true (kz_game_is_over (run.game));

  /* The old file of Reversi still has its games, and must not bring them back. */
  games = list_games (&run);
  for (guint i = 0; i < games->len; i++) {
    if (((KzKeptGame *) games->pdata[i])->game->tree->current.rules == &kz_rules_reversi)
      set_deleted (&run, games->pdata[i], TRUE);
  }
  relaunch (&run);
  assert_library (&run, 3, 1);
}

static void
test_cut_previous_game (void)
{
  g_autofree char *path = g_build_filename (kz_test_copy_version (1), "kazuhasami.state", NULL);
  g_autofree char *text = NULL;
  g_auto (Run) run = { 0 };
  gsize size;

  g_assert_true (g_file_get_contents (path, &text, &size, NULL));
  text[size - 10] = '\0';
  write_file ("kazuhasami.state", text);
  run = launch ();
  g_assert_true (g_str_has_prefix (run.troubles->str, "1 record could not be read"));
  relaunch (&run);
  g_assert_cmpstr (run.troubles->str, ==, "");
  g_assert_cmpint (kz_game_get_record (run.game)->n_moves, ==, 5);
  go_back (&run);
  g_assert_cmpint (kz_game_get_record (run.game)->n_moves, ==, 6);
  assert_file ("kazuhasami.state.damaged-1", text);
}

static void
test_newer_library (void)
{
  g_auto (Run) run = launch ();
  g_autofree char *first = NULL;

  sqlite3_close (run_sql ("PRAGMA user_version = 3"));
  play (&run, 5, 1);
  first = snapshot (&run);
  reset (&run, &kz_rules_line);
  relaunch (&run);
  g_assert_nonnull (strstr (run.troubles->str, "newer version"));
  g_assert_null (get_failure (&run));
  sqlite3_close (run_sql ("PRAGMA user_version = 2"));
  relaunch (&run);
  go_back (&run);
  assert_shows (&run, first);
}

static void
read_tally (KzDatabase *db, gpointer data)
{
  KzTally *tally = data;

  *tally = kz_results_get_tally (db, "kazuhasami", tally->opponent, 0);
}

static KzTally
get_tally (Run *run, const char *opponent)
{
  KzTally tally = { opponent };

  kz_store_read (run->store, (KzStoreJob){ read_tally, &tally });
  kz_store_flush (run->store);
  return tally;
}

static int
count_games (Run *run, const char *opponent)
{
  KzTally tally = get_tally (run, opponent);

  return tally.wins + tally.losses + tally.draws;
}

static void
clear_results (KzDatabase *db, gpointer game)
{
  kz_results_clear (db, game);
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

  kz_match_set_seat (run.match, KZ_WHITE, kz_test_seat ("rank-7"));
  play (&run, KZ_CELLS, 1);
  lead = kz_position_lead (kz_game_get_position (run.game), KZ_BLACK);
  game = kz_match_save (run.match);
  replay_last_move (&run);
  relaunch (&run);
  replay_last_move (&run);
  for (int as_list = 0; as_list < 2; as_list++) {
    reset (&run, &kz_rules_line);
    if (as_list)
      open_list (&run, &game->tree->current);
    else
      kz_session_open (run.session, game);
    replay_last_move (&run);
  }
  g_assert_cmpint (count_games (&run, "rank-7"), ==, 1);
  g_assert_cmpint (count_games (&run, KZ_OPPONENT_PERSON), ==, 0);
  g_assert_cmpint (lead, !=, 0);
  g_assert_cmpint (get_tally (&run, "rank-7").wins, ==, lead > 0);

  reset (&run, &kz_rules_line);
  kz_match_set_seat (run.match, KZ_WHITE, kz_test_seat ("rank-7"));
  play (&run, KZ_CELLS, 1);
  g_assert_cmpint (count_games (&run, "rank-7"), ==, 2);

  kz_store_write (run.store, (KzStoreJob){ clear_results, "reversi" });
  g_assert_cmpint (count_games (&run, "rank-7"), ==, 2);
  kz_store_write (run.store, (KzStoreJob){ clear_results, "kazuhasami" });
  relaunch (&run);
  g_assert_cmpint (count_games (&run, "rank-7"), ==, 0);
}

static KzRecord
list_of (const KzRecord *record, int n_moves)
{
  KzRecord list = *record;

  list.n_moves = list.n_played = n_moves;
  return list;
}

static void
test_games_from_one_list_count_apart (void)
{
  g_auto (Run) run = launch ();
  KzRecord opening = kz_record_new (&kz_rules_line, NULL);

  kz_record_play (&opening, kz_test_move ("1@3,3"));
  for (int seed = 1; seed <= 4; seed++) {
    open_entry (&run, (KzEntry){ opening }, TRUE);
    /* The first is left unfinished, and the second goes the same way. */
    play (&run, seed == 1 ? 5 : KZ_CELLS - 1, MAX (seed, 2));
  }
  assert_library (&run, 4, 3);
  g_assert_cmpint (count_games (&run, KZ_OPPONENT_PERSON), ==, 3);
}

static void
test_pasted_list_continues_a_kept_game (void)
{
  g_auto (Run) run = launch ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  KzRecord list = kz_record_new (&kz_rules_line, NULL);

  while (!kz_record_is_finished (&list)) {
    KzPosition position = kz_record_position (&list, list.n_moves);

    kz_record_play (&list, kz_rules_random_move (list.rules, &position, rand));
    if (list.n_moves % 16 == 0) {
      open_entry (&run, (KzEntry){ list }, TRUE);
      g_assert_cmpint (kz_game_get_record (run.game)->n_played, ==, list.n_moves);
      reset (&run, &kz_rules_line);
    }
  }
  assert_library (&run, 1, 1);
}

static void
test_earlier_save_keeps_the_flags (void)
{
  g_auto (Run) run = launch ();
  g_autoptr (KzSavedGame) early = NULL;

  play (&run, 4, 1);
  early = kz_match_save (run.match);
  kz_viewer_request_hint (kz_session_get_viewer (run.session));
  reset (&run, &kz_rules_line);
  open_entry (&run, (KzEntry){ .saved = early }, FALSE);
  g_assert_true (kz_match_get_details (run.match)->used_hints);
  g_assert_false (kz_match_get_details (run.match)->used_undo);
  play (&run, 2, 1);
  open_entry (&run, (KzEntry){ .saved = early }, FALSE);
  g_assert_true (kz_match_get_details (run.match)->used_undo);
}

static void
read_rated (KzDatabase *db, gpointer n_rated)
{
  g_autoptr (GArray) rated = kz_results_list_rated (db, "kazuhasami", 100);

  *(int *) n_rated = rated->len;
}

static int
count_rated (Run *run)
{
  int n_rated = -1;

  kz_store_read (run->store, (KzStoreJob){ read_rated, &n_rated });
  kz_store_flush (run->store);
  return n_rated;
}

static void
test_only_fair_games_are_rated (void)
{
  static const KzSeat seats[] = { { KZ_SEAT_PERSON }, { KZ_SEAT_COMPUTER, 20 } };
  g_auto (Run) run = launch ();
  KzRecord whole, start = kz_record_new (&kz_rules_line, NULL);

  kz_session_start (run.session, &start, seats);
  play (&run, KZ_CELLS, 1);
  whole = *kz_game_get_record (run.game);
  start = list_of (&whole, KZ_CELLS - KZ_SHORT_GAME_EMPTIES);
  kz_session_start (run.session, &start, seats);
  play (&run, KZ_SHORT_GAME_EMPTIES, 2);
  g_assert_cmpint (count_rated (&run), ==, 2);

  start = list_of (&whole, 62);
  kz_session_start (run.session, &start, seats);
  play (&run, 2, 1);
  start = kz_record_new (&kz_rules_line, kz_game_get_position_at (run.game, 62));
  kz_session_start (run.session, &start, seats);
  play (&run, 2, 1);
  g_assert_cmpint (count_games (&run, "rank-20"), ==, 4);

  reset (&run, &kz_rules_line);
  play (&run, 62, 3);
  kz_match_swap_seats (run.match);
  play (&run, 2, 1);
  g_assert_cmpint (count_games (&run, "rank-20"), ==, 4);
  g_assert_cmpint (count_games (&run, KZ_OPPONENT_MIXED), ==, 1);
  g_assert_cmpint (count_rated (&run), ==, 2);
}

static void
test_locked_library (gconstpointer lock)
{
  g_auto (Run) run = launch ();
  g_autofree char *text = NULL;
  sqlite3 *other = run_sql (lock);

  play (&run, KZ_CELLS, 1);
  reset (&run, &kz_rules_line);
  play (&run, 6, 2);
  RUN_UNTIL (!kz_file_queue_is_busy (kz_store_get_files (run.store)));
  text = snapshot (&run);
  assert_file ("kazuhasami.state", text);
  g_assert_null (get_failure (&run));
  quit (&run);
  sqlite3_close (other);
  run = launch ();
  assert_library (&run, 2, 1);
  g_assert_cmpstr (run.troubles->str, ==, "");
}

static void
test_undone_deletion_is_not_retried (void)
{
  g_auto (Run) run = launch ();
  g_autoptr (GPtrArray) games = NULL;
  sqlite3 *other;

  play (&run, 3, 1);
  reset (&run, &kz_rules_line);
  games = list_games (&run);
  other = run_sql ("BEGIN IMMEDIATE");
  set_deleted (&run, games->pdata[0], TRUE);
  kz_store_flush (run.store);
  sqlite3_close (other);
  set_deleted (&run, games->pdata[0], FALSE);
  relaunch (&run);
  assert_library (&run, 1, 0);
}

static void
test_repair_brings_nothing_back (void)
{
  g_auto (Run) run = { 0 };
  g_autoptr (GPtrArray) games = NULL;

  kz_test_copy_version (1);
  run = launch ();
  games = list_games (&run);
  set_deleted (&run, games->pdata[games->len - 1], TRUE);
  kz_store_write (run.store, (KzStoreJob){ clear_results, "kazuhasami" });
  kz_store_flush (run.store);
  /* While the program runs, and with no quit to renew the copy. */
  write_file ("library.db", "");
  play (&run, 1, 1);
  assert_library (&run, 5, 1);
  g_assert_cmpint (count_games (&run, "rank-7"), ==, 0);
  g_assert_nonnull (strstr (run.troubles->str, "restored from its last copy"));
}

static void
test_repair_at_quit_is_told_next_time (void)
{
  g_auto (Run) run = launch ();

  play (&run, KZ_CELLS, 1);
  relaunch (&run);
  write_file ("library.db", "no database");
  relaunch (&run);
  g_assert_nonnull (strstr (run.troubles->str, "library.db.damaged-1"));
  assert_library (&run, 1, 1);
}

static void
test_version_2 (void)
{
  g_auto (Run) run = { 0 };
  g_autofree char *text = NULL;

  kz_test_copy_version (2);
  run = launch ();
  g_assert_cmpstr (run.troubles->str, ==, "");
  text = snapshot (&run);
  g_assert_nonnull (strstr (text, "Moves=63@4,4\n"));
  assert_library (&run, 11, 3);
  g_assert_cmpint (count_rated (&run), ==, 1);
  go_back (&run);
  g_assert_cmpint (kz_game_get_record (run.game)->n_moves, ==, 2);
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
  g_test_add_func ("/session/opening-loses-nothing", test_opening_loses_nothing);
  g_test_add_func ("/session/way-back-goes-through-all", test_way_back_goes_through_all);
  g_test_add_func ("/session/two-writers", test_two_writers);
  g_test_add_func ("/session/version-1", test_version_1);
  g_test_add_func ("/session/cut-previous-game", test_cut_previous_game);
  g_test_add_func ("/session/newer-library", test_newer_library);
  g_test_add_func ("/session/version-2", test_version_2);
  g_test_add_func ("/session/one-list", test_games_from_one_list_count_apart);
  g_test_add_func ("/session/list-continues-a-kept-game", test_pasted_list_continues_a_kept_game);
  g_test_add_func ("/session/earlier-save", test_earlier_save_keeps_the_flags);
  g_test_add_func ("/session/rated", test_only_fair_games_are_rated);
  g_test_add_data_func ("/session/locked/by-a-reader", "BEGIN; SELECT * FROM games",
                        test_locked_library);
  g_test_add_data_func ("/session/locked/by-a-writer", "BEGIN EXCLUSIVE", test_locked_library);
  g_test_add_func ("/session/undone-deletion", test_undone_deletion_is_not_retried);
  g_test_add_func ("/session/repair/brings-nothing-back", test_repair_brings_nothing_back);
  g_test_add_func ("/session/repair/at-quit", test_repair_at_quit_is_told_next_time);
  return g_test_run ();
}
