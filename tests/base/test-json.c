#include "kz-json.h"

static JsonNode *
parse (const char *text, GError **error)
{
  return kz_json_parse (text, strlen (text), 100, error);
}

static void
check_refused (const char *text, const char *cause)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) root = parse (text, &error);

  g_assert_null (root);
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_refusals (void)
{
  g_autofree char *deep = g_strnfill (65, '[');
  g_autoptr (GString) crowded = g_string_new ("[0");

  for (int i = 0; i < 100; i++)
    g_string_append (crowded, ",0");
  check_refused (g_string_append_c (crowded, ']')->str, "more than 100 values");
  check_refused (deep, "too deeply");
  check_refused ("[[']'],1]", "single quotes");
  check_refused ("[[/*]*/]]", "comments");
  check_refused ("[\"]\\", "cut off");
  check_refused ("[1 2]", "not valid");
  check_refused ("[] []", "not one");
  check_refused ("null", "not one");
  check_refused ("", "not one");
}

static void
test_paths (void)
{
  g_autoptr (JsonNode) root =
      parse (" {\"a\":[{\"b\":\"'/#]\\377\\ud83d\xff\"}],\"n\":7,\"z\":null}\n", NULL);

  g_assert_cmpstr (kz_json_find_string (root, "a.0.b"), ==, "'/#]���");
  g_assert_cmpint (kz_json_find_count (root, "n"), ==, 7);
  g_assert_null (kz_json_find_string (root, "n"));
  g_assert_null (kz_json_find_array (root, "a.0"));
  g_assert_null (kz_json_find (root, "z"));
  g_assert_null (kz_json_find (NULL, "a"));
}

static void
test_writing (void)
{
  JsonObject *object = json_object_new ();
  g_autofree char *line = NULL;

  kz_json_add_strings (kz_json_add_object (object, "a"), "b",
                       (const char *[]){ "\"\n\x1e\x1f", "数", NULL });
  line = kz_json_to_line (object);
  g_assert_cmpstr (line, ==, "{\"a\":{\"b\":[\"\\\"\\n\\u001e\\u001f\",\"数\"]}}\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/json/refusals", test_refusals);
  g_test_add_func ("/json/paths", test_paths);
  g_test_add_func ("/json/writing", test_writing);
  return g_test_run ();
}
