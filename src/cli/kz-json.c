#include "kz-json.h"

#include <math.h>

/* Estimates are rounded to eighths of a stone, which print exactly. */
#define SCORE_STEPS 8

/* Takes `object`. */
char *
kz_json_to_line (JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_new (JSON_NODE_OBJECT);
  g_autofree char *text = NULL;

  json_node_take_object (node, object);
  text = json_to_string (node, FALSE);
  return g_strconcat (text, "\n", NULL);
}

void
kz_json_set_score (JsonObject *object, const char *name, double score)
{
  double rounded = round (score * SCORE_STEPS) / SCORE_STEPS;

  if (rounded == floor (rounded))
    json_object_set_int_member (object, name, (gint64) rounded);
  else
    json_object_set_double_member (object, name, rounded);
}

JsonArray *
kz_json_add_array (JsonObject *object, const char *name)
{
  JsonArray *array = json_array_new ();

  json_object_set_array_member (object, name, array);
  return array;
}

void
kz_json_add_moves (JsonObject *object, const char *name, const KzRules *rules, const KzMove *moves,
                   int n_moves)
{
  JsonArray *array = kz_json_add_array (object, name);

  for (int i = 0; i < n_moves; i++)
    json_array_add_string_element (array, rules->format (moves[i]).text);
}
