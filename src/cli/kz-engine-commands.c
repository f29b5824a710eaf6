#include "kz-commands.h"

#include "kz-engine.h"
#include "kz-error.h"
#include "kz-input.h"
#include "kz-json-values.h"
#include "kz-model-commands.h"
#include "kz-perft.h"

#define ANALYSIS_MS 1000

static void
set_move (JsonObject *object, const char *name, const KzInput *input, KzMove move)
{
  json_object_set_string_member (object, name, input->record.rules->format (move).text);
}

static KzLimits
add_threads (KzLimits limits, const KzOptions *options)
{
  if (options->threads != KZ_UNSET && limits.rank == 0)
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

/* The time is the whole process's, so some is kept for starting and leaving. */
static gint64
find_deadline (const KzOptions *options, gint64 milliseconds)
{
  gint64 span = milliseconds * G_TIME_SPAN_MILLISECOND;

  return options->started + span - MIN (span / 2, 4 * G_TIME_SPAN_MILLISECOND + span / 50);
}

char *
kz_run_move (const KzOptions *options, GError **error)
{
  int rank = options->rank;
  KzInput input;
  KzLimits limits;
  KzVerdict verdict;

  if (kz_options_name_a_model (options))
    return kz_run_model_move (options, error);
  if (!kz_input_load (&input, options, error) || !kz_input_check_not_over (&input, error))
    return NULL;
  limits = add_threads (kz_limits_for_rank (rank == KZ_UNSET ? KZ_TOP_RANK : rank), options);
  if (options->time != KZ_UNSET)
    limits.deadline = find_deadline (options, options->time);
  limits.seed = kz_options_get_seed (options);
  kz_engine_choose (input.record.rules, &input.position, &limits, &verdict);
  return verdict_to_line (&input, &verdict);
}

static gboolean
find_cell (const KzInput *input, const char *name, int *found, GError **error)
{
  const KzRules *rules = input->record.rules;

  for (int cell = 0; cell < KZ_CELLS; cell++) {
    if (g_ascii_strcasecmp (rules->format ((KzMove){ 0, cell }).text, name) != 0)
      continue;
    *found = cell;
    return rules->legal_cells (&input->position) & KZ_BIT (cell) ||
           kz_fail (error, "The cell %s cannot be played here", name);
  }
  return kz_misuse (error, "--cell takes a cell such as %s, not \"%s\"",
                    rules->format ((KzMove){ 0, KZ_CELL (2, 3) }).text, name);
}

static JsonObject *
line_to_object (const KzInput *input, const KzLine *line)
{
  JsonObject *object = json_object_new ();
  JsonArray *moves;

  set_move (object, "move", input, line->move);
  kz_json_set_score (object, "score", line->score);
  json_object_set_boolean_member (object, "exact", line->exact);
  moves = kz_json_add_array (object, "line");
  for (int i = 0; i <= line->n_continuation; i++)
    json_array_add_string_element (
        moves, input->record.rules->format (i ? line->continuation[i - 1] : line->move).text);
  return object;
}

char *
kz_run_analyse (const KzOptions *options, GError **error)
{
  KzQuery query = { options->cell ? KZ_SCOPE_STONES : KZ_SCOPE_CELLS };
  KzLimits limits = add_threads (kz_limits_until_cancelled (), options);
  KzInput input;
  KzReport report;
  JsonObject *result;
  JsonArray *moves;

  if (!kz_input_load (&input, options, error) || !kz_input_check_not_over (&input, error) ||
      (options->cell && !find_cell (&input, options->cell, &query.cell, error)))
    return NULL;
  limits.deadline =
      find_deadline (options, options->time == KZ_UNSET ? ANALYSIS_MS : options->time);
  kz_engine_analyse (input.record.rules, &input.position, &query, &limits, &report);
  result = json_object_new ();
  moves = kz_json_add_array (result, "moves");
  for (int i = 0; i < report.n_lines; i++)
    json_array_add_object_element (moves, line_to_object (&input, &report.lines[i]));
  json_object_set_int_member (result, "nodes", report.nodes);
  return kz_json_to_line (result);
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
kz_run_perft (const KzOptions *options, GError **error)
{
  KzInput input;
  JsonObject *result;
  KzPerft perft;
  gint64 depth;

  if (!kz_parse_number ("DEPTH", options->operands[0], 0, KZ_CELLS, &depth, error) ||
      !kz_input_load (&input, options, error))
    return NULL;
  perft = kz_perft (input.record.rules, &input.position, depth);
  result = json_object_new ();
  json_object_set_int_member (result, "leaves", perft.leaves);
  if (input.record.rules->numbered)
    json_object_set_int_member (result, "turned", perft.turned);
  return kz_json_to_line (result);
}
