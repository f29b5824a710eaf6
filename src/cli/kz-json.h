#pragma once

#include <json-glib/json-glib.h>

char *kz_json_to_line (JsonObject *object);
void kz_json_set_score (JsonObject *object, const char *name, double score);
JsonArray *kz_json_add_array (JsonObject *object, const char *name);
