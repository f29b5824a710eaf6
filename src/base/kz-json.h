/* All reading and writing of JSON.
 *
 * In what other programs write, any member may be missing or of another type. So members are found
 * by a path: names between dots, with 0 for an array's first element, or "" for the node itself.
 * The node may be NULL.
 *
 * What we write is built as a JsonObject. */

#pragma once

#include <json-glib/json-glib.h>

/* A value takes up to 500 bytes of memory, however few it took in the text. */
#define KZ_JSON_MAX_FILE_VALUES 1500000
#define KZ_JSON_MAX_MESSAGE_VALUES 200000

const char *kz_json_skip (const char *text, GError **error);
JsonNode *kz_json_parse (const char *text, gsize length, int max_values, GError **error);
JsonNode *kz_json_find (JsonNode *node, const char *path);
const char *kz_json_find_string (JsonNode *node, const char *path);
JsonArray *kz_json_find_array (JsonNode *node, const char *path);
int kz_json_find_count (JsonNode *node, const char *path);

JsonObject *kz_json_add_object (JsonObject *object, const char *name);
JsonArray *kz_json_add_array (JsonObject *object, const char *name);
void kz_json_add_strings (JsonObject *object, const char *name, const char *const *strings);
char *kz_json_print (JsonObject *object, gboolean pretty);
char *kz_json_to_line (JsonObject *object);
