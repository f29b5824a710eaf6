#include "kz-json-values.h"

#include <math.h>

/* Estimates are rounded to eighths of a stone, which print exactly. */
#define SCORE_STEPS 8

void
kz_json_set_score (JsonObject *object, const char *name, double score)
{
  double rounded = round (score * SCORE_STEPS) / SCORE_STEPS;

  if (rounded == floor (rounded))
    json_object_set_int_member (object, name, (gint64) rounded);
  else
    json_object_set_double_member (object, name, rounded);
}

void
kz_json_add_moves (JsonObject *object, const char *name, const KzRules *rules, const KzMove *moves,
                   int n_moves)
{
  JsonArray *array = kz_json_add_array (object, name);

  for (int i = 0; i < n_moves; i++)
    json_array_add_string_element (array, rules->format (moves[i]).text);
}
