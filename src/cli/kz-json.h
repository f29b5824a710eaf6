#pragma once

#include <json-glib/json-glib.h>

#include "kz-rules.h"

char *kz_json_to_line (JsonObject *object);
void kz_json_set_score (JsonObject *object, const char *name, double score);
JsonArray *kz_json_add_array (JsonObject *object, const char *name);
void kz_json_add_moves (JsonObject *object, const char *name, const KzRules *rules,
                        const KzMove *moves, int n_moves);
