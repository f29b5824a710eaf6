#include <string.h>

#include "kz-test.h"
#include "reply/kz-reply.h"

static const char *const results[] = { "move", "illegal", "none", "ambiguous" };

static KzReply
read_after (const char *moves, const char *text)
{
  KzPosition position = kz_test_position (&kz_rules_line, moves);
  const char *space = strrchr (moves, ' ');
  KzMove last_move = *moves ? kz_test_move (space ? space + 1 : moves) : (KzMove){ 0 };

  return kz_reply_read (&position, *moves ? &last_move : NULL, text);
}

static gboolean
is_as_labelled (const KzReply *reply, JsonObject *sample)
{
  const KzReading *reading = &reply->readings[0];

  if (!g_str_equal (results[reply->result], json_object_get_string_member (sample, "expect")))
    return FALSE;
  if (reply->n_readings != 1)
    return TRUE;
  return g_str_equal (reading->text.text, json_object_get_string_member (sample, "move")) &&
         g_str_equal (kz_fault_id (reading->fault),
                      json_object_get_string_member_with_default (sample, "why", "none"));
}

static void
test_samples (gconstpointer file)
{
  g_autoptr (GPtrArray) samples = kz_test_read_json_lines (file);
  guint n_right = 0;

  for (guint i = 0; i < samples->len; i++) {
    JsonObject *sample = samples->pdata[i];
    KzReply reply = read_after (json_object_get_string_member (sample, "moves"),
                                json_object_get_string_member (sample, "reply"));

    if (is_as_labelled (&reply, sample))
      n_right++;
    else
      g_test_message ("%s was read as %s %s %s", json_object_get_string_member (sample, "id"),
                      results[reply.result], reply.readings[0].text.text,
                      reply.readings[1].text.text);
  }
  g_assert_cmpuint (n_right, ==, samples->len);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/reply/samples", "chat-replies.jsonl", test_samples);
  return g_test_run ();
}
