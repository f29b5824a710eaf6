#include "kz-json.h"

#include <glib/gi18n-lib.h>

#include "kz-error.h"
#include "kz-pattern.h"
#include "kz-text.h"

/* JSON-GLib's parser calls itself for each level, and older versions have no limit. */
#define MAX_DEPTH 64

#define MAX_MESSAGE_CHARS 200
#define SPACES " \t\r\n"

/* What the brackets and commas of an array or an object tell, before it is parsed. */
typedef struct {
  const char *end;
  gsize n_values;
  /* It has comments or single quotes. JSON-GLib takes those, so they could hide its true shape. */
  gboolean lax;
} Outline;

static gboolean
find_outline (const char *text, Outline *outline, GError **error)
{
  gboolean quoted = FALSE;
  int depth = 0;

  *outline = (Outline){ 0 };
  for (const char *p = text; *p && depth <= MAX_DEPTH; p++) {
    if (quoted) {
      quoted = *p != '"';
      p += *p == '\\' && p[1];
      continue;
    }
    quoted = *p == '"';
    depth += (*p == '[' || *p == '{') - (*p == ']' || *p == '}');
    outline->n_values += *p == '[' || *p == '{' || *p == ',';
    outline->lax |= *p == '\'' || *p == '/' || *p == '#';
    if (depth == 0) {
      outline->end = p + 1;
      return TRUE;
    }
  }
  kz_fail (error,
           depth > MAX_DEPTH ? _ ("The JSON is nested too deeply") : _ ("The JSON is cut off"));
  return FALSE;
}

/* The end of the array or object that begins `text`, by its brackets alone; NULL if it has none. */
const char *
kz_json_skip (const char *text, GError **error)
{
  Outline outline;

  return find_outline (text, &outline, error) ? outline.end : NULL;
}

static gboolean
check_outline (const char *text, int max_values, GError **error)
{
  Outline outline;

  text += strspn (text, SPACES);
  if (*text != '{' && *text != '[')
    return kz_fail (error, _ ("The text is not one JSON object or array"));
  if (!find_outline (text, &outline, error))
    return FALSE;
  if (outline.lax)
    return kz_fail (error, _ ("The JSON is not valid: %s"), _ ("It has comments or single quotes"));
  if (outline.end[strspn (outline.end, SPACES)] != '\0')
    return kz_fail (error, _ ("The text is not one JSON object or array"));
  return outline.n_values <= (gsize) max_values ||
         kz_fail (error, _ ("The JSON holds more than %d values"), max_values);
}

/* A server may cut a character between two events. That must spoil only the character. */
static char *
mend_characters (const char *text, gsize length)
{
  static KzPattern bad_escape = {
    "\\\\(?:[^u0-7]|ud[89ab][0-9a-f]{2}\\\\ud[c-f][0-9a-f]{2}|u(?!d[89a-f]|0000)[0-9a-f]{4})"
    "(*SKIP)(*FAIL)|\\\\(?:u[0-9a-f]{0,4}|[0-7]{1,3})"
  };
  g_autofree char *valid = g_utf8_make_valid (text, length);

  return kz_pattern_replace (&bad_escape, valid, "�");
}

/* Reads one object or array. All of its strings are valid UTF-8. */
JsonNode *
kz_json_parse (const char *text, gsize length, int max_values, GError **error)
{
  g_autofree char *mended = mend_characters (text, length);
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) cause = NULL;
  g_autofree char *message = NULL;

  if (!check_outline (mended, max_values, error))
    return NULL;
  if (json_parser_load_from_data (parser, mended, -1, &cause))
    return json_node_copy (json_parser_get_root (parser));
  /* The parser may quote half a character, or an endless word. */
  message = kz_text_bound (cause->message, MAX_MESSAGE_CHARS);
  kz_fail (error, _ ("The JSON is not valid: %s"), message);
  return NULL;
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

JsonObject *
kz_json_add_object (JsonObject *object, const char *name)
{
  JsonObject *member = json_object_new ();

  json_object_set_object_member (object, name, member);
  return member;
}

JsonArray *
kz_json_add_array (JsonObject *object, const char *name)
{
  JsonArray *array = json_array_new ();

  json_object_set_array_member (object, name, array);
  return array;
}

void
kz_json_add_strings (JsonObject *object, const char *name, const char *const *strings)
{
  JsonArray *array = kz_json_add_array (object, name);

  for (; *strings; strings++)
    json_array_add_string_element (array, *strings);
}

/* Takes `object`. */
char *
kz_json_print (JsonObject *object, gboolean pretty)
{
  /* JSON-GLib leaves this one control character unescaped. */
  static KzPattern unit_separator = { "\\x1f" };
  g_autoptr (JsonNode) node = json_node_new (JSON_NODE_OBJECT);
  g_autofree char *text = NULL;

  json_node_take_object (node, object);
  text = json_to_string (node, pretty);
  return kz_pattern_replace (&unit_separator, text, "\\\\u001f");
}

/* Takes `object`. */
char *
kz_json_to_line (JsonObject *object)
{
  g_autofree char *text = kz_json_print (object, FALSE);

  return g_strconcat (text, "\n", NULL);
}
