#include <glib/gstdio.h>

#include "kz-address.h"
#include "kz-client.h"
#include "kz-completion.h"
#include "kz-failure.h"
#include "kz-mcp.h"

#define EVENT(delta) "data: {\"choices\":[{\"delta\":" delta "}]}"
#define SAYS(text) EVENT ("{\"content\":\"" text "\"}")
#define SAYS_LAST(text) EVENT ("{\"content\":\"" text "\"},\"finish_reason\":\"stop\"")
#define ENDS(reason) EVENT ("{},\"finish_reason\":" reason)
#define DONE "data: [DONE]"

/* The pieces in which a stream arrives must not matter. */
static void
check_stream (const char *stream, KzCompletionState state, const char *text, const char *reasoning)
{
  for (gsize step = 1, length = strlen (stream); step <= length; step++) {
    g_autoptr (KzCompletion) completion = kz_completion_new ();
    g_autofree char *said = NULL;
    g_autofree char *thought = NULL;

    for (gsize i = 0; i < length; i += step)
      kz_completion_feed (completion, stream + i, MIN (step, length - i));
    kz_completion_end (completion);
    kz_completion_split (completion, &said, &thought);
    g_assert_cmpint (completion->state, ==, state);
    g_assert_cmpstr (said, ==, text);
    g_assert_cmpstr (thought, ==, reasoning);
  }
}

/* clang-format off */
static void
test_streams (void)
{
  check_stream ("\xef\xbb\xbf" SAYS ("数") "\r\n\r\n: alive\r\n\r\nevent: x\rid: 1\r" SAYS ("挟み") "\r\r" DONE,
                KZ_COMPLETION_FINISHED, "数挟み", "");
  check_stream ("data:{\"choices\":[]}\n\n" EVENT ("{\"content\":null}") "\n\ndata: {\"choices\":\r\n"
                "data: [{\"delta\":{\"content\":\"\\ud83d\\ude00\"},\"finish_reason\":\"stop\"}]}",
                KZ_COMPLETION_FINISHED, "😀", "");
  check_stream (EVENT ("{\"reasoning\":\"a\"}") "\n\n" EVENT ("{\"reasoning_content\":\"b\"}") "\n\n"
                SAYS ("<thi") "\n\n" SAYS ("nk>c</think> d") "\n\n" DONE "\n\n" SAYS ("e") "\n\n",
                KZ_COMPLETION_FINISHED, "d", "abc");
  check_stream (SAYS ("\\ud83d") "\n\n" SAYS ("\\ude00\\u0000\xe6 \\\\ud83d \\u0041") "\n\n" DONE,
                KZ_COMPLETION_FINISHED, "���� \\ud83d A", "");
  check_stream (SAYS ("<think>MOVE: 1@3,3") "\n\n" DONE, KZ_COMPLETION_FINISHED, "", "MOVE: 1@3,3");
  check_stream ("{\n\n\"choices\":[{\"message\":{\"content\":[{\"type\":\"text\",\"text\":\"a\"}]}}]}",
                KZ_COMPLETION_FINISHED, "a", "");
}

static void
test_broken_streams (void)
{
  check_stream (SAYS ("a") "\n\ndata: {\"choi", KZ_COMPLETION_OPEN, "a", "");
  check_stream (SAYS ("a") "\n\ndata: {\"choi\n\n" DONE, KZ_COMPLETION_FOREIGN, "a", "");
  check_stream (SAYS ("a") "\n\nerror: {\"message\":\"x\"}\n\n" DONE, KZ_COMPLETION_FAILED, "a", "");
  check_stream (SAYS ("a") "\n\n{\"error\":\"x\"}", KZ_COMPLETION_FAILED, "a", "");
  check_stream ("{\"choices\":[{\"message\":{\"content\":\"a\"},\"finish_reason\":\"length\"}]}",
                KZ_COMPLETION_TRUNCATED, "a", "");
  check_stream ("{\"choices\":7}", KZ_COMPLETION_FOREIGN, "", "");
}

static void
test_only_good_ends_count (void)
{
  static const struct {
    const char *ending;
    KzCompletionState state;
  } cases[] = {
    { ENDS ("\"STOP\""), KZ_COMPLETION_FINISHED },
    { ENDS ("\"end_turn\""), KZ_COMPLETION_FINISHED },
    { ENDS ("\"eos_token\""), KZ_COMPLETION_FINISHED },
    { ENDS ("\"stop\",\"native_finish_reason\":\"completed\""), KZ_COMPLETION_FINISHED },
    { ENDS ("\"null\""), KZ_COMPLETION_FINISHED },
    { ENDS ("\"network_error\""), KZ_COMPLETION_TRUNCATED },
    { ENDS ("\"MAX_TOKENS\""), KZ_COMPLETION_TRUNCATED },
    { ENDS ("\"content_filter: RECITATION\""), KZ_COMPLETION_TRUNCATED },
    { ENDS ("\"stopped_by_moderation\""), KZ_COMPLETION_TRUNCATED },
    { ENDS ("{\"type\":\"abort\"}"), KZ_COMPLETION_TRUNCATED },
    { ENDS ("\"stop\",\"native_finish_reason\":\"network_error\""), KZ_COMPLETION_TRUNCATED },
    { "data: {\"choices\":null,\"error_type\":\"x\",\"error_message\":\"y\"}", KZ_COMPLETION_FAILED },
    { "event: error\ndata: {\"choices\":[]}", KZ_COMPLETION_FAILED },
    { "event: error\ndata: Overloaded", KZ_COMPLETION_FAILED },
    { "data: {\"type\":\"error\"}\n\n" ENDS ("\"stop\""), KZ_COMPLETION_FAILED },
    { "data: {\"status\":500,\"text\":\"x\"}", KZ_COMPLETION_FAILED },
    { "{\"error\":\"x\"}", KZ_COMPLETION_FAILED },
    { "data: {\"choices\":[],\"message\":\"x\"}", KZ_COMPLETION_FAILED },
    { "Bad Gateway", KZ_COMPLETION_FAILED },
    { EVENT ("{\"refusal\":\"No\"}") "\n\n" ENDS ("\"stop\""), KZ_COMPLETION_FAILED },
    { ENDS ("\"stop\"") "\n\ndata: {\"cost\":1}", KZ_COMPLETION_FINISHED },
    { "data: {\"usage\":{},\"error\":false}", KZ_COMPLETION_FINISHED },
    { "data: null \n\ndata: {}\n\nevent: ping\ndata: 1", KZ_COMPLETION_FINISHED },
    { "data: {\"choices\":[{\"message\":{\"content\":\"ab\"}}]}", KZ_COMPLETION_FINISHED },
    { "data: {\"choices\":[{\"delta\":{},\"message\":{\"content\":\" ab\"}}]}", KZ_COMPLETION_FINISHED },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *stream =
        g_strconcat (SAYS ("a") "\n\n" SAYS ("b") "\n\n", cases[i].ending, "\n\n" DONE, NULL);

    g_test_message ("Case %zu", i);
    check_stream (stream, cases[i].state, "ab", "");
  }
  check_stream (SAYS ("a") "\n\n" ENDS ("\"stop\"") "\n\n" SAYS ("b") "\n\n", KZ_COMPLETION_OPEN, "ab", "");
  check_stream (SAYS ("1@3,3") "\n\n" SAYS_LAST ("1@3,3"), KZ_COMPLETION_FINISHED, "1@3,3", "");
  check_stream (SAYS ("1") "\n\n" SAYS_LAST ("1"), KZ_COMPLETION_FINISHED, "11", "");
}
/* clang-format on */

static void
test_addresses (void)
{
  static const char *const spellings[][2] = {
    { " HTTP://LocalHost:1/v1// ", "http://localhost:1/v1" },
    { "１２７．０．０．１：１／ｖ１", "http://127.0.0.1:1/v1" },
    { "[::1]:1/v1/chat/completions", "http://[::1]:1/v1" },
    { "a.invalid/v1", "https://a.invalid/v1" },
    { "https://a.invalid:443/", "https://a.invalid" },
    { "a.invalid:8443/v1", "https://a.invalid:8443/v1" },
    { "192.0.2.1:11434", "https://192.0.2.1:11434" },
    { "localhost:8443", "https://localhost:8443" },
    { "http://a.invalid:8443", "http://a.invalid:8443" },
    { "" },
    { "http://" },
    { "ftp://a.invalid" },
    { "http://a b" },
    { "http://me:secret@a.invalid" },
    { "http://a.invalid?key=secret" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++) {
    g_autofree char *clean = kz_address_clean (spellings[i][0], NULL);

    g_assert_cmpstr (clean, ==, spellings[i][1]);
  }
  for (const KzPreset *preset = kz_presets; preset->name; preset++) {
    g_autofree char *clean = kz_address_clean (preset->address, NULL);

    g_assert_cmpstr (clean, ==, preset->address);
    g_assert_false (kz_address_exposes_key (clean));
  }
  g_assert_false (kz_address_exposes_key ("http://[::1]:1"));
  g_assert_true (kz_address_exposes_key ("http://localhost.invalid"));
  g_assert_true (kz_address_exposes_key ("http://127.0.0.1.invalid"));
}

/* A new client has sent nothing, and one that cannot be made never will. */
static void
test_keys_are_never_exposed (void)
{
  static const char *const safe[] = {
    "https://a.invalid",  "a.invalid:8443",   "192.0.2.1:8080",
    "http://localhost:1", "http://127.8.0.1", "http://[::ffff:127.0.0.1]:1",
  };
  static const char *const exposed[] = {
    "http://a.invalid:443",     "HTTP://A.invalid",
    "ｈｔｔｐ://a.invalid",     "http://192.0.2.1",
    "http://[2001:db8::1]",     "http://[::ffff:192.0.2.1]",
    "http://localhost.invalid", "http://a.invalid/.localhost",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (safe); i++) {
    g_autoptr (KzClient) client = kz_client_new (safe[i], "key", 1, NULL);

    g_assert_nonnull (client);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (exposed); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (KzClient) keyless = kz_client_new (exposed[i], " ", 1, NULL);
    g_autoptr (KzClient) client = kz_client_new (exposed[i], "key", 1, &error);

    g_assert_nonnull (keyless);
    g_assert_null (client);
    g_assert_nonnull (strstr (error->message, "unencrypted"));
  }
}

static void
test_waits (void)
{
  g_assert_cmpint (kz_failure_find_wait ("7", ""), ==, 7);
  g_assert_cmpint (kz_failure_find_wait ("Wed, 21 Oct 2015 07:28:00 GMT", ""), ==, 0);
  g_assert_cmpint (kz_failure_find_wait ("Fri, 01 Jan 2100 00:00:00 GMT", ""), >, 3600);
  g_assert_cmpint (kz_failure_find_wait (NULL, "{\"retryDelay\": \"33.2s\"}"), ==, 34);
  g_assert_cmpint (kz_failure_find_wait ("soon", ""), ==, -1);
}

static void
test_mcp_text_is_bounded (void)
{
  g_autofree char *word = g_strnfill (20000, 'w');
  g_autofree char *line = g_strdup_printf (
      "{\"id\":1,\"method\":\"tools/call\",\"params\":{\"clientInfo\":{\"name\":\"\\u202e%s\"},"
      "\"name\":\"play_move\",\"arguments\":{\"move\":\"1@3,3\",\"comment\":\"\\u202e%s\"}}}",
      word, word);
  KzMcpPeer peer = { 0 };
  g_autoptr (KzMcpMessage) message = kz_mcp_read (&peer, line, strlen (line));

  g_assert_true (g_regex_match_simple ("^w{99}…$", message->call.client, 0, 0));
  g_assert_true (
      g_regex_match_simple ("^(w{1,100}\\x{200b}){19}w{1,100}…$", message->call.comment, 0, 0));
}

static void
test_only_anthropic_is_anthropic (void)
{
  for (const KzPreset *preset = kz_presets; preset->name; preset++)
    g_assert_cmpint (kz_address_is_anthropic (preset->address), ==,
                     g_str_equal (preset->name, "Anthropic"));
  g_assert_false (kz_address_is_anthropic ("https://api.anthropic.com.invalid/api.anthropic.com"));
}

/* main () has made the cache's path too long for a socket's address. */
static void
test_link (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "kazuhasami/mcp", NULL);
  KzToolCall call = { KZ_TOOL_GET_POSITION, "", "", "", "" };
  g_autoptr (GSocketConnection) connection = NULL;
  GSocketService *service;
  GStatBuf status;

  g_assert_null (kz_link_call (&call));
  service = kz_link_listen (NULL);
  g_assert_cmpint (g_stat (folder, &status), ==, 0);
  g_assert_cmpint (status.st_mode & 0777, ==, 0700);
  g_assert_null (kz_link_listen (NULL));
  connection = kz_link_call (&call);
  g_assert_nonnull (connection);
  kz_link_stop_listening (service);
  g_assert_null (kz_link_call (&call));
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

int
main (int argc, char **argv)
{
  g_autofree char *home = g_dir_make_tmp (NULL, NULL);
  g_autofree char *cache = g_strdup_printf ("%s/%0120d", home, 0);
  g_autofree char *folder = g_build_filename (cache, "kazuhasami/mcp", NULL);
  int status;

  g_setenv ("XDG_CACHE_HOME", cache, TRUE);
  g_unsetenv ("KAZUHASAMI_SERVERS");
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/remote/streams", test_streams);
  g_test_add_func ("/remote/broken-streams", test_broken_streams);
  g_test_add_func ("/remote/only-good-ends-count", test_only_good_ends_count);
  g_test_add_func ("/remote/addresses", test_addresses);
  g_test_add_func ("/remote/keys-are-never-exposed", test_keys_are_never_exposed);
  g_test_add_func ("/remote/anthropic", test_only_anthropic_is_anthropic);
  g_test_add_func ("/remote/waits", test_waits);
  g_test_add_func ("/remote/mcp-text-is-bounded", test_mcp_text_is_bounded);
  g_test_add_func ("/remote/link", test_link);
  status = g_test_run ();
  for (; strlen (folder) >= strlen (home); *strrchr (folder, '/') = '\0')
    g_rmdir (folder);
  return status;
}
