#include "kz-commands.h"

#include "kz-input.h"
#include "kz-json.h"
#include "kz-perft.h"
#include "kz-review.h"

static void
set_move (JsonObject *object, const char *name, const KzInput *input, KzMove move)
{
  json_object_set_string_member (object, name, input->record.rules->format (move).text);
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
  kz_json_set_score (result, "score", verdict->score);
  json_object_set_boolean_member (result, "exact", verdict->exact);
  json_object_set_int_member (result, "depth", verdict->depth);
  json_object_set_int_member (result, "nodes", verdict->nodes);
  return kz_json_to_line (result);
}

char *
kz_run_move (const KzOptions *options, GError **error)
{
  KzInput input;
  KzLimits limits;
  KzVerdict verdict;

  if (!kz_input_load (&input, options, error) || !kz_input_check_not_over (&input, error))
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

char *
kz_run_solve (const KzOptions *options, GError **error)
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

char *
kz_run_review (const KzOptions *options, GError **error)
{
  KzInput input;
  JsonObject *result;
  JsonArray *moves;

  if (!kz_input_load (&input, options, error))
    return NULL;
  result = json_object_new ();
  moves = kz_json_add_array (result, "moves");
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
    kz_json_set_score (item, "score", judgement.score);
    kz_json_set_score (item, "loss", judgement.loss);
    json_object_set_boolean_member (item, "exact", judgement.exact);
    json_array_add_object_element (moves, item);
  }
  return kz_json_to_line (result);
}

char *
kz_run_perft (const KzOptions *options, GError **error)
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
  return kz_json_to_line (result);
}
