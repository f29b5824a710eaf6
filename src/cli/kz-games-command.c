#include "kz-commands.h"

#include <stdio.h>

#include "kz-json.h"
#include "kz-kept-games.h"
#include "kz-library.h"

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
  const KzRecord *record = &kept->game->lines->current;
  JsonObject *game = json_object_new ();
  JsonArray *moves;

  json_object_set_string_member (game, "id", kept->id);
  json_object_set_string_member (game, "game", record->rules->game);
  json_object_set_string_member (game, "rule", record->rules->flip_rule);
  moves = kz_json_add_array (game, "moves");
  for (int i = 0; i < record->n_moves; i++)
    json_array_add_string_element (moves, record->rules->format (record->moves[i]).text);
  json_object_set_boolean_member (game, "finished", kz_record_is_finished (record));
  json_object_set_boolean_member (game, "counted", kept->counted);
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++)
    json_object_set_string_member (game, kz_color_id (color), kept->game->details.seats[color]);
  json_object_set_boolean_member (game, "hints", kept->game->details.used_hints);
  json_object_set_boolean_member (game, "undo", kept->game->details.used_undo);
  return game;
}

char *
kz_run_games (const KzOptions *options, GError **error)
{
  g_autofree char *folder = kz_data_folder ();
  g_autoptr (KzLibrary) library = kz_library_new (folder, TRUE);
  Listing listing = { { options->game, .limit = -1 } };
  g_autoptr (GPtrArray) kept = NULL;
  JsonObject *result;
  JsonArray *games;
  gboolean listed;

  listed = kz_library_run (library, FALSE, list, &listing, error);
  kept = listing.games;
  for (char *news; (news = kz_library_take_news (library)); g_free (news))
    fprintf (stderr, "kazuhasami-cli: %s\n", news);
  if (!listed)
    return NULL;
  result = json_object_new ();
  games = kz_json_add_array (result, "games");
  for (guint i = 0; i < kept->len; i++) {
    const KzKeptGame *game = kept->pdata[i];

    if (!game->game)
      fprintf (stderr, "kazuhasami-cli: The game %s cannot be read\n", game->id);
    else if (!options->flip_rule ||
             g_strcmp0 (options->flip_rule, game->game->lines->current.rules->flip_rule) == 0)
      json_array_add_object_element (games, game_to_json (game));
  }
  return kz_json_to_line (result);
}
