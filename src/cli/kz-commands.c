#include "kz-commands.h"

#include <json-glib/json-glib.h>
#include <math.h>

#include "kz-error.h"
#include "kz-input.h"
#include "kz-perft.h"
#include "kz-review.h"
#include "kz-text.h"
#include "reply/kz-chat.h"

/* Estimates are rounded to eighths of a stone, which print exactly. */
#define SCORE_STEPS 8

/* Takes `object`. */
static char *
to_line (JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_new (JSON_NODE_OBJECT);
  g_autofree char *text = NULL;

  json_node_take_object (node, object);
  text = json_to_string (node, FALSE);
  return g_strconcat (text, "\n", NULL);
}

static void
set_move (JsonObject *object, const char *name, const KzInput *input, KzMove move)
{
  json_object_set_string_member (object, name, input->record.rules->format (move).text);
}

static void
set_score (JsonObject *object, const char *name, double score)
{
  double rounded = round (score * SCORE_STEPS) / SCORE_STEPS;

  if (rounded == floor (rounded))
    json_object_set_int_member (object, name, (gint64) rounded);
  else
    json_object_set_double_member (object, name, rounded);
}

static JsonArray *
add_array (JsonObject *object, const char *name)
{
  JsonArray *array = json_array_new ();

  json_object_set_array_member (object, name, array);
  return array;
}

static JsonArray *
chain_to_json (const KzRules *rules, const KzChain *chain)
{
  JsonArray *steps = json_array_new ();

  for (int step = 0; step < chain->n_steps; step++) {
    JsonArray *cells = json_array_new ();

    KZ_FOR_EACH_BIT (cell, chain->steps[step])
      json_array_add_string_element (cells, rules->format ((KzMove){ 0, cell }).text);
    json_array_add_array_element (steps, cells);
  }
  return steps;
}

static char *
run_replay (const KzOptions *options, GError **error)
{
  KzInput input;
  KzPosition position;
  const KzRules *rules;
  JsonObject *result;
  JsonArray *moves, *chains;
  gboolean finished;

  if (!kz_input_load (&input, options, error))
    return NULL;
  rules = input.record.rules;
  result = json_object_new ();
  json_object_set_string_member (result, "game", rules->game);
  if (rules->flip_rule)
    json_object_set_string_member (result, "rule", rules->flip_rule);
  moves = add_array (result, "moves");
  chains = add_array (result, "chains");
  rules->start (&position);
  for (int i = 0; i < input.record.n_played; i++) {
    KzChain chain;

    rules->apply (&position, input.record.moves[i], &chain);
    json_array_add_string_element (moves, rules->format (input.record.moves[i]).text);
    json_array_add_array_element (chains, chain_to_json (rules, &chain));
  }
  finished = kz_rules_is_over (rules, &position);
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++)
    json_object_set_int_member (result, kz_color_id (color), kz_position_count (&position, color));
  json_object_set_boolean_member (result, "finished", finished);
  json_object_set_string_member (result, "to_move",
                                 finished ? NULL : kz_color_id (position.to_move));
  json_object_set_int_member (result, "games", input.n_games);
  return to_line (result);
}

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

static gboolean
check_not_over (const KzInput *input, GError **error)
{
  return !kz_rules_is_over (input->record.rules, &input->position) ||
         kz_fail (error, "The game is over, or the side to move has no move");
}

static char *
run_message (const KzOptions *options, GError **error)
{
  KzInput input;

  if (!load_for_chat (&input, options, error))
    return NULL;
  if (!options->chat)
    return kz_message_new (&input.position, options->language);
  /* Each side's first turn opens a chat, so it brings the rules. */
  return kz_chat_prompt_new (input.record.rules, &input.position,
                             kz_record_last_move (&input.record), input.record.n_played < 2,
                             options->language);
}

static char *
run_reply (const KzOptions *options, GError **error)
{
  static const char *const results[] = { [KZ_REPLY_MOVE] = "move",
                                         [KZ_REPLY_ILLEGAL] = "illegal",
                                         [KZ_REPLY_NONE] = "none",
                                         [KZ_REPLY_AMBIGUOUS] = "ambiguous" };
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *text = NULL;
  g_autofree char *correction = NULL;
  JsonObject *result;
  KzInput input;
  KzReply reply;

  if (!load_for_chat (&input, options, error) || !check_not_over (&input, error))
    return NULL;
  bytes = kz_input_read_file ("-", KZ_REPLY_MAX_BYTES, error);
  text = bytes ? kz_text_from_reply (bytes, error) : NULL;
  if (!text)
    return NULL;
  reply = kz_reply_read (&input.position, kz_record_last_move (&input.record), text);

  result = json_object_new ();
  json_object_set_string_member (result, "result", results[reply.result]);
  if (reply.result == KZ_REPLY_MOVE || reply.result == KZ_REPLY_ILLEGAL)
    json_object_set_string_member (result, "move", reply.readings[0].text.text);
  if (reply.result == KZ_REPLY_ILLEGAL)
    json_object_set_string_member (result, "why", kz_fault_id (reply.readings[0].fault));
  if (reply.result == KZ_REPLY_NONE)
    json_object_set_boolean_member (result, "own_prompt", reply.own_prompt);
  if (reply.result == KZ_REPLY_AMBIGUOUS) {
    JsonArray *candidates = add_array (result, "candidates");

    for (int i = 0; i < reply.n_readings; i++)
      json_array_add_string_element (candidates, reply.readings[i].text.text);
  }
  correction = kz_chat_correction_new (&input.position, &reply, options->language);
  if (correction)
    json_object_set_string_member (result, "correction", correction);
  return to_line (result);
}

static KzLimits
add_threads (KzLimits limits, const KzOptions *options)
{
  if (options->threads != KZ_UNSET && limits.level == 0)
    limits.threads = options->threads;
  return limits;
}

/* Takes `verdict`'s move only if the side to move has one. */
static char *
verdict_to_line (const KzInput *input, const KzVerdict *verdict)
{
  JsonObject *result = json_object_new ();

  if (kz_rules_is_over (input->record.rules, &input->position))
    json_object_set_null_member (result, "move");
  else
    set_move (result, "move", input, verdict->move);
  set_score (result, "score", verdict->score);
  json_object_set_boolean_member (result, "exact", verdict->exact);
  json_object_set_int_member (result, "depth", verdict->depth);
  json_object_set_int_member (result, "nodes", verdict->nodes);
  return to_line (result);
}

static char *
run_move (const KzOptions *options, GError **error)
{
  KzInput input;
  KzLimits limits;
  KzVerdict verdict;

  if (!kz_input_load (&input, options, error) || !check_not_over (&input, error))
    return NULL;
  limits = add_threads (
      kz_limits_for_level (options->level == KZ_UNSET ? KZ_LEVELS : options->level), options);
  if (options->time != KZ_UNSET) {
    /* The time is the whole process's, so some is kept for starting and leaving. */
    gint64 span = options->time * G_TIME_SPAN_MILLISECOND;

    limits.deadline =
        options->started + span - MIN (span / 2, 4 * G_TIME_SPAN_MILLISECOND + span / 50);
  }
  limits.seed =
      options->seed == KZ_UNSET ? g_random_int () : (guint32) (options->seed ^ options->seed >> 32);
  kz_engine_choose (input.record.rules, &input.position, &limits, &verdict);
  return verdict_to_line (&input, &verdict);
}

static char *
run_solve (const KzOptions *options, GError **error)
{
  KzLimits limits = add_threads (kz_limits_for_time (0), options);
  KzVerdict verdict = { .exact = TRUE };
  KzInput input;
  KzPosition passed;

  if (!kz_input_load (&input, options, error))
    return NULL;
  passed = input.position;
  passed.to_move = kz_opponent (passed.to_move);
  if (!kz_rules_is_over (input.record.rules, &input.position)) {
    kz_engine_solve (input.record.rules, &input.position, &limits, &verdict);
  } else if (!kz_rules_is_over (input.record.rules, &passed)) {
    /* Only --position can give the turn to a side that must pass. */
    kz_engine_solve (input.record.rules, &passed, &limits, &verdict);
    verdict.score = -verdict.score;
  } else {
    verdict.score = kz_position_final_score (&input.position, input.position.to_move);
  }
  return verdict_to_line (&input, &verdict);
}

static char *
run_review (const KzOptions *options, GError **error)
{
  KzInput input;
  JsonObject *result;
  JsonArray *moves;

  if (!kz_input_load (&input, options, error))
    return NULL;
  result = json_object_new ();
  moves = add_array (result, "moves");
  for (int i = 0; i < input.record.n_played; i++) {
    KzLimits limits = kz_limits_for_time (options->time == KZ_UNSET ? KZ_REVIEW_MS : options->time);
    JsonObject *item = json_object_new ();
    KzPosition position = kz_record_position (&input.record, i);
    KzJudgement judgement;
    KzVerdict verdict;

    limits = add_threads (limits, options);
    limits.rival = &input.record.moves[i];
    kz_engine_choose (input.record.rules, &position, &limits, &verdict);
    judgement = kz_review_judge (position.to_move, input.record.moves[i], &verdict);
    json_object_set_string_member (item, "side", kz_color_id (judgement.mover));
    set_move (item, "played", &input, judgement.played);
    set_move (item, "best", &input, judgement.best);
    set_score (item, "score", judgement.score);
    set_score (item, "loss", judgement.loss);
    json_object_set_boolean_member (item, "exact", judgement.exact);
    json_array_add_object_element (moves, item);
  }
  return to_line (result);
}

static char *
run_perft (const KzOptions *options, GError **error)
{
  KzInput input;
  JsonObject *result;
  KzPerft perft;

  if (!kz_input_load (&input, options, error))
    return NULL;
  perft = kz_perft (input.record.rules, &input.position, options->depth);
  result = json_object_new ();
  json_object_set_int_member (result, "leaves", perft.leaves);
  if (input.record.rules->numbered)
    json_object_set_int_member (result, "turned", perft.turned);
  return to_line (result);
}

const KzCommand kz_commands[] = {
  { "replay", "", FALSE, run_replay },
  { "message", "--lang --chat", FALSE, run_message },
  { "reply", "--lang", FALSE, run_reply },
  { "move", "--level --time --threads --seed --position", FALSE, run_move },
  { "solve", "--threads --position", FALSE, run_solve },
  { "review", "--time --threads", FALSE, run_review },
  { "perft", "", TRUE, run_perft },
  { NULL },
};
