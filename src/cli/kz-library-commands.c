#include "kz-commands.h"

#include <stdio.h>

#include "kz-archive.h"
#include "kz-folder.h"
#include "kz-input.h"
#include "kz-json.h"
#include "kz-kept-games.h"
#include "kz-library.h"

/* Tells of any repair on standard error, and leaves the library's copy up to date. */
static gboolean
use_library (KzLibraryAccess access, KzLibraryFunc func, gpointer data, GError **error)
{
  g_autofree char *folder = kz_data_folder ();
  g_autoptr (KzLibrary) library = kz_library_new (folder, KZ_LIBRARY_FOR_COMMAND);
  gboolean done = kz_library_run (library, access, func, data, error);

  if (done)
    kz_library_renew_copy (library, NULL);
  for (char *news; (news = kz_library_take_news (library)); g_free (news))
    fprintf (stderr, "kazuhasami-cli: %s\n", news);
  return done;
}

typedef struct {
  KzGameFilter filter;
  GPtrArray *games;
} Listing;

static void
list (KzDatabase *db, gpointer data)
{
  Listing *listing = data;

  g_clear_pointer (&listing->games, g_ptr_array_unref);
  listing->games = kz_kept_games_list (db, &listing->filter);
}

static JsonObject *
game_to_json (const KzKeptGame *kept)
{
  const KzRecord *record = &kept->game->tree->current;
  JsonObject *game = json_object_new ();
  KzOutcome outcome = kz_game_tree_get_last_outcome (kept->game->tree);
  JsonArray *moves;

  json_object_set_string_member (game, "id", kz_row_get (kept->row, "id"));
  json_object_set_string_member (game, "game", record->rules->game);
  json_object_set_string_member (game, "rule", record->rules->flip_rule);
  moves = kz_json_add_array (game, "moves");
  for (int i = 0; i < record->n_moves; i++)
    json_array_add_string_element (moves, record->rules->format (record->moves[i]).text);
  json_object_set_boolean_member (game, "finished", outcome.end != KZ_END_NONE);
  json_object_set_string_member (
      game, "resigned",
      outcome.end == KZ_END_RESIGNATION ? kz_color_id (kz_opponent (outcome.winner)) : NULL);
  json_object_set_boolean_member (game, "counted", kept->counted);
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++)
    json_object_set_string_member (game, kz_color_id (color),
                                   kz_seat_id (kept->game->details.seats[color]));
  json_object_set_boolean_member (game, "hints", kept->game->details.used_hints);
  json_object_set_boolean_member (game, "undo", kept->game->details.used_undo);
  return game;
}

char *
kz_run_games (const KzOptions *options, GError **error)
{

  Listing listing = { { options->game, .limit = -1 } };
  g_autoptr (GPtrArray) kept = NULL;
  JsonObject *result;
  JsonArray *games;
  gboolean listed;

  listed = use_library (KZ_LIBRARY_READ, list, &listing, error);
  kept = listing.games;
  if (!listed)
    return NULL;
  result = json_object_new ();
  games = kz_json_add_array (result, "games");
  for (guint i = 0; i < kept->len; i++) {
    const KzKeptGame *game = kept->pdata[i];

    if (!options->flip_rule ||
        g_strcmp0 (options->flip_rule, game->game->tree->current.rules->flip_rule) == 0)
      json_array_add_object_element (games, game_to_json (game));
  }
  return kz_json_to_line (result);
}

static void
write_archive (KzDatabase *db, gpointer text)
{
  g_free (*(char **) text);
  *(char **) text = kz_archive_of_library (db);
}

char *
kz_run_export (const KzOptions *options, GError **error)
{
  g_autofree char *text = NULL;

  if (options->game || options->flip_rule) {
    kz_misuse (error, "export takes the whole library, and no --game or --rule");
    return NULL;
  }
  return use_library (KZ_LIBRARY_READ, write_archive, &text, error) ? g_steal_pointer (&text)
                                                                    : NULL;
}

char *
kz_run_import (const KzOptions *options, GError **error)
{
  g_auto (KzImport) import = { 0 };
  g_autofree char *left_out = NULL;
  JsonObject *result;

  if (options->game || options->flip_rule) {
    kz_misuse (error, "import takes the whole file, and no --game or --rule");
    return NULL;
  }
  import.archive = kz_input_read_file (options->operands[0], KZ_ARCHIVE_MAX_BYTES, error);
  if (!import.archive || !use_library (KZ_LIBRARY_WRITE, kz_archive_import, &import, error))
    return NULL;
  if (import.error) {
    g_propagate_error (error, g_steal_pointer (&import.error));
    return NULL;
  }
  left_out = kz_merge_describe_left_out (&import.merge);
  if (left_out)
    fprintf (stderr, "kazuhasami-cli: %s\n", left_out);
  result = json_object_new ();
  json_object_set_int_member (result, "added", import.merge.n_added);
  return kz_json_to_line (result);
}
