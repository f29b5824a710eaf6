#include "kz-json-view.h"

#include "kz-pattern.h"

#define MAX_DEPTH 64

/* JSON-GLib's parser calls itself for each level, and older versions have no limit. They also take
 * comments and single quotes, which could hide the depth from this count, and leak a second value.
 */
static gboolean
is_one_shallow_value (const char *text, gsize length)
{
  gboolean quoted = FALSE, begun = FALSE;
  int depth = 0;

  for (gsize i = 0; i < length && depth <= MAX_DEPTH; i++) {
    char c = text[i];
    gboolean opens = c == '[' || c == '{';

    if (quoted) {
      quoted = c != '"';
      i += c == '\\';
    } else if (!g_ascii_isspace (c)) {
      if (depth == 0 ? begun || !opens : strchr ("'/#", c) != NULL)
        return FALSE;
      begun = TRUE;
      quoted = c == '"';
      depth += opens - (c == ']' || c == '}');
    }
  }
  return begun && depth == 0;
}

/* A server may cut a character between two events. That must spoil only the character. */
static char *
mend_characters (const char *text, gsize length)
{
  static KzPattern bad_escape = {
    "\\\\(?:[^u]|ud[89ab][0-9a-f]{2}\\\\ud[c-f][0-9a-f]{2}|u(?!d[89a-f]|0000)[0-9a-f]{4})"
    "(*SKIP)(*FAIL)|\\\\u[0-9a-f]{0,4}"
  };
  g_autofree char *valid = g_utf8_make_valid (text, length);

  return kz_pattern_replace (&bad_escape, valid, "�");
}

/* NULL unless the text is an object or an array. */
JsonNode *
kz_json_parse (const char *text, gsize length)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autofree char *mended = mend_characters (text, length);
  JsonNode *root;

  if (!is_one_shallow_value (mended, strlen (mended)) ||
      !json_parser_load_from_data (parser, mended, -1, NULL))
    return NULL;
  root = json_parser_get_root (parser);
  return root ? json_node_copy (root) : NULL;
}

/* A null counts as missing. */
JsonNode *
kz_json_find (JsonNode *node, const char *path)
{
  g_auto (GStrv) names = g_strsplit (path, ".", -1);

  for (char **name = names; node && *name; name++) {
    if (JSON_NODE_HOLDS_OBJECT (node))
      node = json_object_get_member (json_node_get_object (node), *name);
    else if (JSON_NODE_HOLDS_ARRAY (node) && g_str_equal (*name, "0") &&
             json_array_get_length (json_node_get_array (node)) > 0)
      node = json_array_get_element (json_node_get_array (node), 0);
    else
      node = NULL;
  }
  return node && !JSON_NODE_HOLDS_NULL (node) ? node : NULL;
}

/* Escapes can make the string invalid UTF-8. */
const char *
kz_json_find_string (JsonNode *node, const char *path)
{
  node = kz_json_find (node, path);
  return node && json_node_get_value_type (node) == G_TYPE_STRING ? json_node_get_string (node)
                                                                  : NULL;
}

JsonArray *
kz_json_find_array (JsonNode *node, const char *path)
{
  node = kz_json_find (node, path);
  return node && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
}

/* 0 if there is none. It is small enough to be added to others. */
int
kz_json_find_count (JsonNode *node, const char *path)
{
  node = kz_json_find (node, path);
  return node && json_node_get_value_type (node) == G_TYPE_INT64
             ? CLAMP (json_node_get_int (node), 0, G_MAXINT / 16)
             : 0;
}

/* Takes `value` if it is floating. */
char *
kz_json_print (GVariant *value, gboolean pretty)
{
  g_autoptr (GVariant) owned = g_variant_ref_sink (value);
  g_autoptr (JsonNode) node = json_gvariant_serialize (owned);

  return json_to_string (node, pretty);
}
