/* Reads JSON from other programs, in which any member may be missing or of another type.
 *
 * A path is members' names between dots, with 0 for an array's first element, or "" for the node
 * itself. A node may be NULL. */

#pragma once

#include <json-glib/json-glib.h>

#define KZ_BYTE_ORDER_MARK "\xef\xbb\xbf"

JsonNode *kz_json_parse (const char *text, gsize length);
JsonNode *kz_json_find (JsonNode *node, const char *path);
const char *kz_json_find_string (JsonNode *node, const char *path);
JsonArray *kz_json_find_array (JsonNode *node, const char *path);
int kz_json_find_count (JsonNode *node, const char *path);
char *kz_json_print (GVariant *value, gboolean pretty);
