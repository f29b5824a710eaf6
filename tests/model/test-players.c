/* Whole games with each kind of player, and no window. */

#include <glib/gstdio.h>
#include <libsoup/soup.h>

#include "kz-ai-settings.h"
#include "kz-line-reader.h"
#include "kz-mcp-host.h"
#include "kz-model-player.h"
#include "kz-model-results.h"
#include "kz-sessions.h"
#include "kz-test.h"

/* A person plays White. The rest stands in for whoever is behind Black's seat. */
typedef struct {
  GSettings *settings;
  KzSessions *sessions;
  KzSession *session;
  KzMatch *match;
  KzGame *game;
  GRand *rand;
  SoupServer *server;
  GSocketService *door;
  int n_requests;
  char *request; /* the last */
  gboolean errs; /* the model's every other reply has no legal move */
} Table;

static KzMove
pick (Table *table)
{
  return kz_rules_random_move (kz_game_get_rules (table->game),
                               kz_game_get_own_position (table->game), table->rand);
}

static void
complete_chat (SoupServer *server, SoupServerMessage *message, const char *path, GHashTable *query,
               gpointer data)
{
  Table *table = data;
  gboolean errs = table->errs && table->n_requests % 2 == 0;
  char *body = g_strdup_printf (
      "{\"choices\":[{\"finish_reason\":\"stop\",\"message\":{\"content\":\"<think>Hm</think>**Fine**.\\nMOVE: %s\"}}],"
      "\"usage\":{\"prompt_tokens\":1000,\"completion_tokens\":10}}",
      errs ? "99@9,9" : kz_rules_line.format (pick (table)).text);

  table->n_requests++;
  g_free (table->request);
  table->request = g_strndup (soup_server_message_get_request_body (message)->data,
                              soup_server_message_get_request_body (message)->length);
  soup_server_message_set_status (message, SOUP_STATUS_OK, NULL);
  soup_server_message_set_response (message, "application/json", SOUP_MEMORY_TAKE, body,
                                    strlen (body));
}

/* libsoup 3.2's own listener leaks each socket that it accepts. */
static gboolean
let_in (SoupServer *server, GSocketConnection *connection)
{
  g_autoptr (GSocketAddress) local = g_socket_connection_get_local_address (connection, NULL);
  g_autoptr (GSocketAddress) remote = g_socket_connection_get_remote_address (connection, NULL);

  return soup_server_accept_iostream (server, G_IO_STREAM (connection), local, remote, NULL);
}

/* Newer versions of libsecret warn that there is no session bus, as there must not be. */
static gboolean
is_fatal (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  return g_strcmp0 (domain, "libsecret") != 0;
}

static void
ignore (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
}

static void
launch (Table *table)
{
  g_clear_pointer (&table->sessions, kz_sessions_free);
  table->sessions = kz_sessions_new (kz_test_folder (), table->settings, 0);
  table->session = kz_sessions_get (table->sessions, "kazuhasami");
  table->match = kz_session_get_match (table->session);
  table->game = kz_match_get_game (table->match);
  kz_viewer_set_shown (kz_session_get_viewer (table->session), TRUE, TRUE);
}

static void
set_up (Table *table, gconstpointer black)
{
  KzRecord empty = kz_record_new (&kz_rules_line, NULL);
  g_autoptr (GSocketAddress) loopback = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (GSocketAddress) bound = NULL;
  g_autofree char *address = NULL;

  *table = (Table){ kz_test_settings (), .rand = g_rand_new_with_seed (1),
                    .server = soup_server_new (NULL, NULL) };
  g_test_log_set_fatal_handler (is_fatal, NULL);
  table->door = g_socket_service_new ();
  g_assert_true (g_socket_listener_add_address (G_SOCKET_LISTENER (table->door), loopback,
                                                G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL,
                                                &bound, NULL));
  g_signal_connect_swapped (table->door, "incoming", G_CALLBACK (let_in), table->server);
  soup_server_add_handler (table->server, NULL, complete_chat, table, NULL);
  address = g_strdup_printf ("http://127.0.0.1:%d",
                             g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound)));
  kz_settings_set_model (table->settings, KZ_BLACK, address, "stand-in");
  launch (table);
  kz_session_start (table->session, &empty, (KzSeat[]){ { KZ_SEAT_PERSON }, kz_test_seat (black) });
}

static void
tear_down (Table *table, gconstpointer data)
{
  kz_sessions_free (table->sessions);
  g_socket_service_stop (table->door);
  g_socket_listener_close (G_SOCKET_LISTENER (table->door));
  g_object_unref (table->door);
  soup_server_disconnect (table->server);
  g_object_unref (table->server);
  g_rand_free (table->rand);
  g_free (table->request);
}

static void
take_answer (const char *line, gsize length, gpointer answer)
{
  gboolean refused;

  *(char **) answer = kz_link_read_answer (line, &refused);
  g_assert_false (refused);
}

static char *
call_tool (KzTool tool, const char *move)
{
  g_autoptr (GSocketConnection) connection =
      kz_link_call (&(KzToolCall){ tool, "", (char *) move, "", "An app" });
  g_autoptr (GCancellable) reading = g_cancellable_new ();
  char *answer = NULL;

  kz_read_lines (g_io_stream_get_input_stream (G_IO_STREAM (connection)), reading, take_answer,
                 &answer);
  RUN_UNTIL (answer);
  g_cancellable_cancel (reading);
  return answer;
}

static int
count_moves (Table *table)
{
  return kz_game_get_own_record (table->game)->n_played;
}

static void
take_turn (Table *table)
{
  KzPlayer *mover = kz_match_get_mover (table->match);
  KzMove move = pick (table);
  char *line = g_strconcat ("MOVE: ", kz_rules_line.format (move).text, NULL);
  g_autoptr (GBytes) reply = g_bytes_new_take (line, strlen (line));
  int n_moves = count_moves (table);

  switch (kz_player_get_seating (mover)->seat.kind) {
  case KZ_SEAT_PERSON:
    g_assert_true (kz_viewer_choose (kz_session_get_viewer (table->session), move, NULL));
    break;
  case KZ_SEAT_CHAT:
    kz_turn_message_read_reply (kz_session_get_message (table->session), reply);
    break;
  case KZ_SEAT_MCP:
    g_free (call_tool (KZ_TOOL_WAIT_FOR_TURN, ""));
    g_free (call_tool (KZ_TOOL_PLAY_MOVE, kz_rules_line.format (move).text));
    break;
  default:
    break;
  }
  RUN_UNTIL (count_moves (table) > n_moves || kz_player_get_state (mover) >= KZ_PLAYER_UNSET);
}

static void
play_until (Table *table, int n_moves)
{
  for (int before; (before = count_moves (table)) < n_moves;) {
    take_turn (table);
    g_assert_cmpint (count_moves (table), >, before);
  }
}

static char *
snapshot (Table *table)
{
  g_autoptr (KzSavedGame) game = kz_match_save (table->match);

  return kz_saved_game_to_text (game);
}

static void
assert_resumes (Table *table)
{
  g_autofree char *before = snapshot (table);
  g_autofree char *after = NULL;

  launch (table);
  after = snapshot (table);
  g_assert_cmpstr (after, ==, before);
}

typedef struct {
  GArray *tallies, *rated;
} Results;

static void
read_results (KzDatabase *db, gpointer data)
{
  *(Results *) data = (Results){ kz_results_list_tallies (db, "kazuhasami"),
                                 kz_results_list_rated (db, "kazuhasami", 10) };
}

/* Returns the tally of the only game that has counted, and its rated lead, if it has one. */
static KzTally
get_tally (Table *table, int *lead)
{
  KzStore *store = kz_sessions_get_store (table->sessions);
  Results results = { 0 };
  KzTally tally;

  kz_store_read (store, (KzStoreJob){ read_results, &results });
  kz_store_flush (store);
  g_assert_cmpuint (results.tallies->len, ==, 1);
  tally = g_array_index (results.tallies, KzTally, 0);
  g_assert_cmpint (tally.wins + tally.losses + tally.draws, ==, 1);
  if (lead)
    *lead = g_array_index (results.rated, KzResult, 0).lead;
  g_array_unref (results.tallies);
  g_array_unref (results.rated);
  return tally;
}

static void
test_whole_game (Table *table, gconstpointer black)
{
  KzViewer *viewer;
  KzAnalysis *analysis;

  play_until (table, 30);
  assert_resumes (table);
  /* A model sends nothing after a restart until it is told to. */
  kz_match_go_on (table->match);
  play_until (table, KZ_CELLS);
  assert_resumes (table);
  g_assert_true (g_str_has_prefix (get_tally (table, NULL).opponent, black));

  viewer = kz_session_get_viewer (table->session);
  kz_viewer_start_review (viewer);
  analysis = kz_review_get_analysis (kz_viewer_get_review (viewer));
  RUN_UNTIL (kz_analysis_get_verdict (analysis, KZ_CELLS - 1));
}

static void
test_resignation (Table *table, gconstpointer black)
{
  g_autoptr (KzSavedGame) read = NULL;
  g_autofree char *text = NULL;
  KzOutcome outcome;
  int lead;

  play_until (table, 20);
  kz_match_resign (table->match);
  RUN_UNTIL (kz_game_is_over (table->game));
  assert_resumes (table);
  text = snapshot (table);
  read = kz_saved_game_from_text (text, NULL);
  outcome = kz_game_tree_get_last_outcome (read->tree);
  g_assert_cmpint (outcome.end, ==, KZ_END_RESIGNATION);
  g_assert_cmpint (outcome.winner, ==, KZ_BLACK);
  g_assert_cmpint (get_tally (table, &lead).losses, ==, 1);
  g_assert_cmpint (lead, <, 0);
  g_assert_cmpint (lead, ==, -outcome.margin);
  g_assert_false (kz_match_offer_move (table->match, pick (table), NULL));
}

static void
test_corrections_need_a_word (Table *table, gconstpointer black)
{
  KzPlayer *model = kz_match_get_player (table->match, KZ_BLACK);

  table->errs = TRUE;
  while (kz_player_get_state (model) != KZ_PLAYER_PAUSED)
    take_turn (table);
  g_assert_cmpint (table->n_requests, ==, 2 * KZ_CORRECTIONS_UNASKED);
  kz_match_go_on (table->match);
  play_until (table, count_moves (table) + 2);
}

static void
test_model_stays_across_colors (Table *table, gconstpointer black)
{
  kz_match_swap_seats (table->match);
  play_until (table, 2);
  assert_resumes (table);
  kz_match_go_on (table->match);
  play_until (table, 4);
  g_assert_cmpstr (kz_match_get_details (table->match)->seats[KZ_WHITE].name, ==, "stand-in");
}

static void
test_app_is_told_to_stop_waiting (Table *table, gconstpointer black)
{
  g_autoptr (KzMcpHost) host = kz_mcp_host_get ();
  g_autoptr (GHashTable) answers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  char *answer;

  g_object_set (host, "wait-ms", 1, NULL);
  do {
    answer = call_tool (KZ_TOOL_WAIT_FOR_TURN, "");
    g_assert_true (g_hash_table_add (answers, answer));
    g_assert_cmpuint (g_hash_table_size (answers) * KZ_LINK_WAIT_S, <=, 300);
  } while (!strstr (answer, "Stop waiting"));
  g_object_set (host, "wait-ms", G_MAXINT, NULL);
  play_until (table, 2);
}

static void
assert_transcript (Table *table, const char *expected)
{
  const GArray *remarks = kz_game_get_tree (table->game)->remarks;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < remarks->len; i++) {
    const KzRemark *remark = &g_array_index (remarks, KzRemark, i);

    g_string_append_printf (text, "%d%c %s|", remark->n_moves, "WBAR"[remark->speaker],
                            remark -> text);
  }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_model_talks (Table *table, gconstpointer black)
{
  KzPlayer *model = kz_match_get_player (table->match, KZ_BLACK);

  g_settings_set_string (table->settings, "ai-manner", "own");
  g_settings_set_string (table->settings, "ai-manner-words", "Like a pirate");
  g_assert_true (kz_match_say (table->match, "**Hello**"));
  RUN_UNTIL (!kz_player_is_talking (model));
  g_assert_nonnull (strstr (table->request, "Like a pirate"));
  play_until (table, 2);
  g_assert_nonnull (
      strstr (table->request, "Your opponent said: **Hello**\\nYou said earlier: Fine."));

  /* On its own turn too, the legal move in its answer is not played. */
  kz_player_pause (model);
  take_turn (table);
  kz_match_say (table->match, "Well?");
  RUN_UNTIL (!kz_player_is_talking (model));
  g_assert_cmpint (count_moves (table), ==, 3);
  g_assert_cmpint (table->n_requests, ==, 3);
  assert_resumes (table);
  assert_transcript (table, "0W **Hello**|0B Fine.|0R Hm|2B Fine.|2R Hm|3W Well?|3B Fine.|3R Hm|");
}

static void
test_undo_ends_talk (Table *table, gconstpointer black)
{
  play_until (table, 2);
  kz_match_say (table->match, "Oops");
  kz_match_step (table->match, -1);
  g_assert_false (kz_player_is_talking (kz_match_get_player (table->match, KZ_BLACK)));
  play_until (table, 2);
  g_assert_cmpint (table->n_requests, ==, 2);
  g_assert_null (strstr (table->request, "Oops"));
}

static void
test_chat_talks (Table *table, gconstpointer black)
{
  KzTurnMessage *message = kz_session_get_message (table->session);
  g_autoptr (GBytes) reply = g_bytes_new_static ("*Thanks*", strlen ("*Thanks*"));

  kz_match_say (table->match, "One");
  play_until (table, 1);
  RUN_UNTIL (kz_turn_message_is_ready (message));
  kz_match_say (table->match, "Two");
  g_assert_nonnull (
      strstr (kz_turn_message_get_text (message), "said: One\nYour opponent said: Two\n"));
  play_until (table, 3);
  RUN_UNTIL (kz_turn_message_is_ready (message));
  g_assert_null (strstr (kz_turn_message_get_text (message), "said:"));

  play_until (table, KZ_CELLS);
  kz_match_say (table->match, "Good game");
  g_assert_nonnull (strstr (kz_turn_message_get_text (message), "said: Good game\n"));
  kz_turn_message_read_reply (message, reply);
  kz_turn_message_read_reply (message, reply);
  assert_transcript (table, "0W One|1W Two|64W Good game|64B Thanks|");
}

static void
read_models (KzDatabase *db, gpointer records)
{
  *(GPtrArray **) records = kz_model_results_list (db, "kazuhasami");
}

static void
test_models_are_compared (Table *table, gconstpointer black)
{
  KzRecord empty = kz_record_new (&kz_rules_line, NULL);
  KzStore *store = kz_sessions_get_store (table->sessions);
  g_autoptr (GPtrArray) records = NULL;
  const KzModelRecord *record;
  int lead;

  table->errs = TRUE;
  kz_session_start (table->session, &empty,
                    (KzSeat[]){ kz_test_seat ("rank-2"), kz_test_seat (black) });
  RUN_UNTIL (table->n_requests == 6);
  table->errs = FALSE;
  RUN_UNTIL (kz_game_is_over (table->game));
  lead = kz_outcome_lead (kz_game_get_outcome (table->game), KZ_BLACK);
  kz_store_read (store, (KzStoreJob){ read_models, &records });
  kz_store_flush (store);
  g_assert_cmpuint (records->len, ==, 1);
  record = records->pdata[0];
  g_assert_cmpstr (record->total.opponent, ==, "model:facts:stand-in");
  g_assert_cmpint (record->total.wins - record->total.losses, ==, (lead > 0) - (lead < 0));
  g_assert_cmpmem (&record->usage, sizeof (KzUsage), (&(KzUsage){ 35, 3, 35000, 350 }),
                   sizeof (KzUsage));
  g_assert_cmpstr (g_array_index (record->tallies, KzTally, 0).opponent, ==, "rank-2");
  g_assert_cmpint (g_array_index (record->rated, KzResult, 0).lead, ==, lead);
}

int
main (int argc, char **argv)
{
  static const char *const seats[] = { "person", "rank-1", "chat", "model", "mcp" };
  g_autofree char *cache = g_dir_make_tmp (NULL, NULL);
  g_autofree char *sockets = g_build_filename (cache, "kazuhasami", "mcp", NULL);
  int status;

  /* Neither the player's keyring nor their window may be reached. */
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  g_setenv ("SECRET_BACKEND", "service", TRUE);
  g_setenv ("XDG_CACHE_HOME", cache, TRUE);
  g_setenv ("GIO_USE_PROXY_RESOLVER", "dummy", TRUE);
  g_test_init (&argc, &argv, NULL);
  g_log_set_handler ("libsecret", G_LOG_LEVEL_WARNING | G_LOG_FLAG_FATAL, ignore, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (seats); i++) {
    g_autofree char *name = g_strconcat ("/players/whole-game/", seats[i], NULL);

    g_test_add (name, Table, seats[i], set_up, test_whole_game, tear_down);
  }
  g_test_add ("/players/resignation", Table, "rank-7", set_up, test_resignation, tear_down);
  g_test_add ("/players/corrections", Table, "model", set_up, test_corrections_need_a_word,
              tear_down);
  g_test_add ("/players/colors", Table, "model", set_up, test_model_stays_across_colors, tear_down);
  g_test_add ("/players/stop-waiting", Table, "mcp", set_up, test_app_is_told_to_stop_waiting,
              tear_down);
  g_test_add ("/players/talk/model", Table, "model", set_up, test_model_talks, tear_down);
  g_test_add ("/players/talk/undo", Table, "model", set_up, test_undo_ends_talk, tear_down);
  g_test_add ("/players/talk/chat", Table, "chat", set_up, test_chat_talks, tear_down);
  g_test_add ("/players/comparison", Table, "model", set_up, test_models_are_compared, tear_down);
  status = g_test_run ();
  for (; g_str_has_prefix (sockets, cache); *strrchr (sockets, '/') = '\0')
    g_rmdir (sockets);
  return status;
}
