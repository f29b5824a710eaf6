#include "kz-commands.h"

#include "kz-json-values.h"
#include "kz-puzzles.h"

static JsonObject *
puzzle_to_object (const KzPuzzle *puzzle)
{
  const KzRecord *record = &puzzle->record;
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "id", puzzle->id);
  json_object_set_string_member (object, "rule", record->rules->flip_rule);
  kz_json_add_moves (object, "moves", record->rules, record->moves, record->n_moves);
  json_object_set_string_member (object, "goal", kz_goal_id (puzzle->goal));
  if (puzzle->goal != KZ_GOAL_WIN)
    json_object_set_int_member (object, "target", puzzle->target);
  else
    json_object_set_null_member (object, "target");
  kz_json_add_moves (object, "solutions", record->rules, puzzle->solutions, puzzle->n_solutions);
  json_object_set_int_member (object, "difficulty", puzzle->difficulty);
  json_object_set_int_member (object, "rating", puzzle->rating);

  JsonArray *themes = kz_json_add_array (object, "themes");

  KZ_FOR_EACH_BIT (theme, puzzle->themes)
    json_array_add_string_element (themes, kz_theme_id (theme));
  return object;
}

char *
kz_run_puzzles (const KzOptions *options, GError **error)
{
  JsonObject *result = json_object_new ();
  JsonArray *array = kz_json_add_array (result, "puzzles");
  int n_puzzles;
  const KzPuzzle *puzzles = kz_puzzles_list (&n_puzzles);

  for (int i = 0; i < n_puzzles; i++) {
    const KzRules *rules = puzzles[i].record.rules;

    if ((!options->game || g_str_equal (options->game, rules->game)) &&
        (!options->flip_rule || g_str_equal (options->flip_rule, rules->flip_rule)))
      json_array_add_object_element (array, puzzle_to_object (&puzzles[i]));
  }
  return kz_json_to_line (result);
}
