#include "kz-commands.h"

#include "kz-input.h"
#include "kz-json.h"
#include "kz-position-text.h"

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

char *
kz_run_replay (const KzOptions *options, GError **error)
{
  KzInput input;
  KzPosition position;
  const KzRules *rules;
  JsonObject *result;
  JsonArray *moves, *chains;
  gboolean finished;
  g_autofree char *start = NULL;

  if (!kz_input_load (&input, options, error))
    return NULL;
  rules = input.record.rules;
  result = json_object_new ();
  json_object_set_string_member (result, "game", rules->game);
  if (rules->flip_rule)
    json_object_set_string_member (result, "rule", rules->flip_rule);
  moves = kz_json_add_array (result, "moves");
  chains = kz_json_add_array (result, "chains");
  position = input.record.start;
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
  if (!kz_record_has_standard_start (&input.record))
    start = kz_position_to_text (rules, &input.record.start);
  json_object_set_string_member (result, "start", start);
  json_object_set_int_member (result, "lines", input.n_lines);
  return kz_json_to_line (result);
}
