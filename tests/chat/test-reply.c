#include <string.h>

#include "kz-reply.h"
#include "kz-test.h"

static const char *const results[] = { "move", "illegal", "none", "ambiguous" };

static KzReply
read_after (const char *moves, const char *text)
{
  KzPosition position = kz_test_position (&kz_rules_line, moves);

  return kz_reply_read (&kz_rules_line, &position, text);
}

/* The label "unsure" allows anything but a sure move. */
static gboolean
is_as_labelled (const KzReply *reply, JsonObject *sample)
{
  const KzReading *reading = &reply->readings[0];
  const char *expected = json_object_get_string_member (sample, "expect");

  if (reply->sure != json_object_get_boolean_member_with_default (sample, "sure", reply->sure))
    return FALSE;
  if (!g_str_equal (results[reply->result], expected))
    return g_str_equal (expected, "unsure");
  if (reply->n_readings != 1)
    return TRUE;
  return g_str_equal (reading->text.text, json_object_get_string_member (sample, "move")) &&
         g_str_equal (kz_fault_id (reading->fault),
                      json_object_get_string_member_with_default (sample, "why", "none"));
}

/* A sample marked "missed" is one that the reader does not understand. It must not be sure there,
 * and the mark must go once it does understand. */
static void
test_samples (gconstpointer file)
{
  g_autoptr (GPtrArray) samples = kz_test_read_json_lines (file);
  guint n_right = 0;

  for (guint i = 0; i < samples->len; i++) {
    JsonObject *sample = samples->pdata[i];
    KzReply reply = read_after (json_object_get_string_member (sample, "moves"),
                                json_object_get_string_member (sample, "reply"));
    gboolean right = is_as_labelled (&reply, sample);

    n_right += right;
    if (right == json_object_has_member (sample, "missed") || (!right && reply.sure)) {
      g_test_message ("%s was read as %s %s", json_object_get_string_member (sample, "id"),
                      results[reply.result], reply.readings[0].text.text);
      g_test_fail ();
    }
  }
  g_test_message ("%u of %u read right", n_right, samples->len);
  g_assert_cmpuint (10 * n_right, >=, 9 * samples->len);
}

/* Any sample's text, and then the line that the prompt asks for. */
static void
test_closing_line (gconstpointer file)
{
  g_autoptr (GPtrArray) samples = kz_test_read_json_lines (file);
  guint n_moves = 0;
  guint n_sure = 0;

  for (guint i = 0; i < samples->len; i++) {
    JsonObject *sample = samples->pdata[i];
    g_autofree char *text = NULL;
    const char *move;
    KzReply reply;

    if (!g_str_equal (json_object_get_string_member (sample, "expect"), "move"))
      continue;
    move = json_object_get_string_member (sample, "move");
    text = g_strconcat (json_object_get_string_member (sample, "reply"), "\n\nMOVE: ", move, NULL);
    reply = read_after (json_object_get_string_member (sample, "moves"), text);
    g_assert_cmpstr (reply.readings[0].text.text, ==, move);
    n_moves++;
    n_sure += reply.sure;
  }
  g_test_message ("%u of %u are sure", n_sure, n_moves);
  g_assert_cmpuint (100 * n_sure, >=, 95 * n_moves);
}

static void
test_remark (void)
{
  g_autofree char *remark =
      kz_reply_dup_remark ("<think>Hm.</think>\nThe edge is safe.\n\n**MOVE: 7@5,4**\n<|im_end|>");

  g_assert_cmpstr (remark, ==, "The edge is safe.");
  g_assert_null (kz_reply_dup_remark ("ＭＯＶＥ</think>MOVE： 7@5,4"));
}

static void
test_readings (void)
{
  KzReply reply = read_after ("33@3,3", "2 at [2,2], or 33 at [3,9]?");

  g_assert_cmpint (reply.result, ==, KZ_REPLY_AMBIGUOUS);
  g_assert_cmpint (reply.n_readings, ==, 2);
  g_assert_true (kz_move_equal (reply.readings[0].move, kz_test_move ("2@2,2")));
  g_assert_cmpint (reply.readings[0].fault, ==, KZ_FAULT_NONE);
  g_assert_cmpstr (reply.readings[1].text.text, ==, "33@3,9");
  g_assert_cmpint (reply.readings[1].move.cell, ==, KZ_OFF_BOARD);

  reply = read_after ("", "1@3,3\n3@3,3\n5@3,3\n7@3,3\n9@3,3");
  g_assert_cmpint (reply.n_readings, ==, KZ_REPLY_MAX_READINGS);

  /* 2^32 + 1 is not stone 1. */
  reply = read_after ("", "MOVE: 4294967297@3,3");
  g_assert_cmpint (reply.readings[0].fault, ==, KZ_FAULT_NO_SUCH_STONE);
  reply = read_after ("", "MOVE: 1@[-3,3]");
  g_assert_cmpint (reply.readings[0].fault, ==, KZ_FAULT_CELL_OFF_BOARD);
  g_assert_cmpint (read_after ("", "").result, ==, KZ_REPLY_NONE);
}

/* Markup that is cut off, or never closed, hides nothing after it. */
static void
test_broken_markup (void)
{
  static const char *const pieces[] = {
    "<", "<span ", "<s>", "~~", "&#", "&#0;", "\\", "\\color{", "%s%n", "[", "[3,", "|", "\u0301",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pieces); i++) {
    g_autoptr (GString) text = g_string_new (NULL);

    while (text->len < 2000)
      g_string_append (text, pieces[i]);
    g_assert_cmpint (read_after ("", text->str).result, ==, KZ_REPLY_NONE);
    g_string_append (text, "\nMOVE: 1@3,3");
    g_assert_cmpint (read_after ("", text->str).result, ==, KZ_REPLY_MOVE);
  }
}

static void
test_largest_reply (void)
{
  static const char ending[] = "MOVE: 5@4,4";
  static const char musing[] = "If I play 1 at [3,3], you may answer 2 at [2,2].\n";
  g_autoptr (GString) text = g_string_new (NULL);
  KzReply reply;

  while (text->len + sizeof musing + sizeof ending < KZ_REPLY_MAX_BYTES)
    g_string_append (text, musing);
  g_string_append (text, ending);
  reply = read_after ("", text->str);
  g_assert_cmpint (reply.result, ==, KZ_REPLY_MOVE);
  g_assert_cmpstr (reply.readings[0].text.text, ==, "5@4,4");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/reply/samples/chat", "chat-replies.jsonl", test_samples);
  g_test_add_data_func ("/reply/samples/practice", "practice-replies.jsonl", test_samples);
  g_test_add_data_func ("/reply/samples/held-out", "held-out-replies.jsonl", test_samples);
  g_test_add_data_func ("/reply/samples/independent", "independent-replies.jsonl", test_samples);
  g_test_add_data_func ("/reply/samples/marked", "marked-replies.jsonl", test_samples);
  g_test_add_data_func ("/reply/closing-line/practice", "practice-replies.jsonl",
                        test_closing_line);
  g_test_add_data_func ("/reply/closing-line/independent", "independent-replies.jsonl",
                        test_closing_line);
  g_test_add_func ("/reply/remark", test_remark);
  g_test_add_func ("/reply/readings", test_readings);
  g_test_add_func ("/reply/broken-markup", test_broken_markup);
  g_test_add_func ("/reply/largest", test_largest_reply);
  return g_test_run ();
}
