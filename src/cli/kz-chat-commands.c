#include "kz-commands.h"

#include "kz-conversation.h"
#include "kz-error.h"
#include "kz-input.h"
#include "kz-json.h"

static gboolean
load_for_chat (KzInput *input, const KzOptions *options, GError **error)
{
  if (!kz_input_load (input, options, error))
    return FALSE;
  if (input->record.rules->numbered)
    return TRUE;
  g_set_error_literal (error, options->game ? G_OPTION_ERROR : KZ_ERROR, 0,
                       "Reversi has no messages or replies");
  return FALSE;
}

static char *
describe_prompt (const KzConversation *conversation, const char *text)
{
  const KzRules *rules = conversation->record.rules;
  const KzAdvice *advice = &conversation->advice;
  JsonObject *result = json_object_new ();
  JsonArray *list;

  json_object_set_string_member (result, "text", text);
  list = kz_json_add_array (result, "captures");
  for (const KzTip *fact = advice->captures; fact < advice->captures + advice->n_captures; fact++) {
    JsonObject *capture = json_object_new ();
    JsonArray *stones;

    json_object_set_string_member (capture, "cell", rules->format ((KzMove){ 0, fact->cell }).text);
    stones = kz_json_add_array (capture, "stones");
    KZ_FOR_EACH_BIT (bit, fact->stones)
      json_array_add_int_element (stones, bit + 1);
    json_object_set_int_member (capture, "turns", kz_count_bits (fact->turned));
    json_object_set_int_member (capture, "reply", fact->reply);
    json_array_add_object_element (list, capture);
  }
  list = kz_json_add_array (result, "shortlist");
  for (int i = 0; i < advice->n_shortlist; i++)
    json_array_add_string_element (list,
                                   rules->format (kz_tip_get_move (&advice->shortlist[i])).text);
  return kz_json_to_line (result);
}

char *
kz_run_message (const KzOptions *options, GError **error)
{
  KzConversation conversation = { .assist = KZ_ASSIST_FACTS };
  g_autofree char *text = NULL;
  KzInput input;

  if (options->assist && !options->chat) {
    kz_misuse (error, "--assist needs --chat");
    return NULL;
  }
  if (!load_for_chat (&input, options, error))
    return NULL;
  kz_assist_parse (options->assist, &conversation.assist);
  kz_conversation_begin_turn (&conversation, &input.record);
  text = options->chat
             ? kz_conversation_build_prompt (&conversation, FALSE, options->language, NULL)
             : kz_message_new (input.record.rules, &input.position, options->language);
  return options->json ? describe_prompt (&conversation, text) : g_steal_pointer (&text);
}

char *
kz_run_reply (const KzOptions *options, GError **error)
{
  static const char *const results[] = { [KZ_REPLY_MOVE] = "move",
                                         [KZ_REPLY_ILLEGAL] = "illegal",
                                         [KZ_REPLY_NONE] = "none",
                                         [KZ_REPLY_AMBIGUOUS] = "ambiguous" };
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *correction = NULL;
  JsonObject *result;
  KzConversation conversation = { 0 };
  KzInput input;
  KzReply reply;

  if (!load_for_chat (&input, options, error) || !kz_input_check_not_over (&input, error))
    return NULL;
  bytes = kz_input_read_file ("-", KZ_REPLY_MAX_BYTES, error);
  kz_conversation_begin_turn (&conversation, &input.record);
  if (!bytes || !kz_conversation_read (&conversation, bytes, error))
    return NULL;
  reply = conversation.reply;

  result = json_object_new ();
  json_object_set_string_member (result, "result", results[reply.result]);
  json_object_set_boolean_member (result, "sure", reply.sure);
  if (reply.result == KZ_REPLY_MOVE || reply.result == KZ_REPLY_ILLEGAL)
    json_object_set_string_member (result, "move", reply.readings[0].text.text);
  if (reply.result == KZ_REPLY_ILLEGAL)
    json_object_set_string_member (result, "why", kz_fault_id (reply.readings[0].fault));
  if (reply.result == KZ_REPLY_NONE)
    json_object_set_boolean_member (result, "own_prompt", reply.own_prompt);
  if (reply.result == KZ_REPLY_AMBIGUOUS) {
    JsonArray *candidates = kz_json_add_array (result, "candidates");

    for (int i = 0; i < reply.n_readings; i++)
      json_array_add_string_element (candidates, reply.readings[i].text.text);
  }
  correction = kz_conversation_correct (&conversation, options->language);
  if (reply.result != KZ_REPLY_MOVE)
    json_object_set_string_member (result, "correction", correction);
  return kz_json_to_line (result);
}
