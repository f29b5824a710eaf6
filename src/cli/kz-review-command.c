#include "kz-commands.h"

#include "kz-input.h"
#include "kz-json-values.h"
#include "kz-schedule.h"
#include "kz-why-text.h"

static void
add_line (JsonObject *object, const char *name, const KzRules *rules, const KzLine *line)
{
  JsonArray *moves = kz_json_add_array (object, name);

  for (int i = 0; i < kz_line_length (line); i++)
    json_array_add_string_element (moves, rules->format (kz_line_move (line, i)).text);
}

static void
add_reason (JsonObject *object, const KzAppraisal *appraisal)
{
  KzWhy why = kz_why_bad (appraisal->rules, &appraisal->position, &appraisal->played,
                          kz_appraisal_get_best (appraisal));
  g_autofree char *reason = kz_why_to_text (&why);
  JsonArray *cells;

  if (reason)
    json_object_set_string_member (object, "reason", reason);
  else
    json_object_set_null_member (object, "reason");
  cells = kz_json_add_array (object, "cells");
  KZ_FOR_EACH_BIT (cell, kz_why_get_cells (&why))
    json_array_add_string_element (cells, why.rules->format ((KzMove){ 0, cell }).text);
}

static JsonObject *
appraisal_to_object (const KzAppraisal *appraisal)
{
  const KzRules *rules = appraisal->rules;
  const KzLine *best = kz_appraisal_get_best (appraisal);
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "side", kz_color_id (appraisal->position.to_move));
  json_object_set_string_member (object, "played", rules->format (appraisal->played.move).text);
  json_object_set_string_member (object, "best", rules->format (best->move).text);
  kz_json_set_score (object, "score", best->score);
  kz_json_set_score (object, "loss", kz_appraisal_get_loss (appraisal));
  json_object_set_boolean_member (object, "exact", kz_appraisal_is_exact (appraisal));
  add_line (object, "line", rules, &appraisal->played);
  add_line (object, "best_line", rules, best);
  add_reason (object, appraisal);
  return object;
}

/* It lists every move up to the cursor, dealt ones too, so that a move's place is its number. */
char *
kz_run_review (const KzOptions *options, GError **error)
{
  KzMeans means = { .threads = options->threads == KZ_UNSET ? 0 : options->threads };
  g_autoptr (KzStudy) study = NULL;
  KzInput input;
  JsonObject *result;
  JsonArray *moves;

  if (!kz_input_load (&input, options, error))
    return NULL;
  input.record.n_moves = input.record.n_played;
  study = kz_study_new (&input.record, 0);
  if (options->time != KZ_UNSET) {
    for (int i = study->end - 1; i >= 0; i--)
      kz_study_deepen (study, i, options->time, &means);
  } else {
    while (!study->finished)
      kz_study_step (study, &means);
  }
  result = json_object_new ();
  moves = kz_json_add_array (result, "moves");
  for (int i = 0; i < input.record.n_moves; i++)
    json_array_add_object_element (moves, appraisal_to_object (kz_study_get (study, i)));
  return kz_json_to_line (result);
}
