#include "kz-test.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <glib/gstdio.h>
#include <string.h>

/* Reads the "17@3,4" or "f5" at the start of `text`, apart from the program's own readers. */
KzMove
kz_test_move (const char *text)
{
  char *end;
  int stone;

  if (g_ascii_isalpha (text[0]))
    return (KzMove){ 0, kz_cell_at (text[1] - '1', text[0] - 'a') };
  stone = g_ascii_strtoll (text, &end, 10);
  g_assert_true (end[0] == '@');
  return (KzMove){ stone, kz_cell_at (end[1] - '0', end[3] - '0') };
}

/* The position after a clean list of legal moves. */
KzPosition
kz_test_position (const KzRules *rules, const char *moves)
{
  KzPosition position;

  rules->start (&position);
  while (*moves) {
    KzMove move = kz_test_move (moves);

    g_assert_cmpint (kz_rules_check (rules, &position, move), ==, KZ_FAULT_NONE);
    rules->apply (&position, move, NULL);
    moves += strlen (rules->format (move).text);
    moves += strspn (moves, " ");
  }
  return position;
}

/* The position after `n_moves` random moves, or at the game's end if that comes first. */
KzPosition
kz_test_random_position (const KzRules *rules, int n_moves, GRand *rand)
{
  KzPosition position;

  rules->start (&position);
  for (int i = 0; i < n_moves && !kz_rules_is_over (rules, &position); i++)
    rules->apply (&position, kz_rules_random_move (rules, &position, rand), NULL);
  return position;
}

GStrv
kz_test_read_lines (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  return g_strsplit (g_strchomp (text), "\n", -1);
}

/* One JsonObject for each line of a file in tests/data. */
GPtrArray *
kz_test_read_json_lines (const char *name)
{
  g_auto (GStrv) lines = kz_test_read_lines (g_test_get_filename (G_TEST_DIST, "data", name, NULL));
  GPtrArray *objects = g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref);

  for (int i = 0; lines[i]; i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (JsonNode) node = json_from_string (lines[i], &error);

    g_assert_no_error (error);
    g_ptr_array_add (objects, json_node_dup_object (node));
  }
  return objects;
}

/* The path of a file of the public Reversi data. Without that data, skips the test and returns
 * NULL. */
char *
kz_test_reversi_file (const char *name)
{
  const char *folder = g_getenv ("KZ_REVERSI_DATA");

  if (folder && *folder)
    return g_build_filename (folder, name, NULL);
  g_test_skip ("KZ_REVERSI_DATA is not set");
  return NULL;
}

static void
remove_folder (gpointer data)
{
  char **folder = data;
  g_autoptr (GDir) files = g_dir_open (*folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name (files));) {
    g_autofree char *path = g_build_filename (*folder, name, NULL);

    g_remove (path);
  }
  g_rmdir (*folder);
  g_clear_pointer (folder, g_free);
}

/* A folder that starts empty and lasts for one test. GLib's isolated folders leak, under
 * LeakSanitizer. */
const char *
kz_test_folder (void)
{
  static char *folder;

  if (!folder) {
    folder = g_dir_make_tmp (NULL, NULL);
    g_test_queue_destroy (remove_folder, &folder);
  }
  return folder;
}

/* Fills kz_test_folder () with what a release stored, and returns it. */
const char *
kz_test_copy_version (int version)
{
  g_autofree char *release = g_strdup_printf ("version-%d", version);
  const char *source = g_test_get_filename (G_TEST_DIST, "data", release, NULL);
  g_autoptr (GDir) files = g_dir_open (source, 0, NULL);

  for (const char *name; (name = g_dir_read_name (files));) {
    g_autofree char *from = g_build_filename (source, name, NULL);
    g_autofree char *to = g_build_filename (kz_test_folder (), name, NULL);
    g_autofree char *contents = NULL;
    gsize size;

    g_assert_true (g_file_get_contents (from, &contents, &size, NULL));
    g_assert_true (g_file_set_contents (to, contents, size, NULL));
  }
  return kz_test_folder ();
}

/* The program's settings at their defaults, for one test. */
GSettings *
kz_test_settings (void)
{
  g_autofree char *folder = g_build_filename (g_getenv ("KZ_BUILD"), "data", NULL);
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (folder, NULL, TRUE, NULL);
  g_autoptr (GSettingsSchema) schema =
      g_settings_schema_source_lookup (source, "io.github.kazuhasami.Kazuhasami", FALSE);
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();
  GSettings *settings = g_settings_new_full (schema, backend, NULL);

  g_test_queue_unref (settings);
  return settings;
}

KzSeat
kz_test_seat (const char *id)
{
  KzSeat seat;

  g_assert_true (kz_seat_parse (id, &seat));
  return seat;
}

/* Returns when something waits in the main loop, without running it. */
void
kz_test_await_pending (void)
{
  while (!g_main_context_pending (NULL))
    g_usleep (G_TIME_SPAN_MILLISECOND);
}
