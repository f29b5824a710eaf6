#include "kz-commands.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

#include "kz-json-values.h"
#include "kz-model-commands.h"
#include "kz-series.h"

#define MODEL "model"
#define DEFAULT_GAMES 20

static gboolean
find_contestant (const KzOptions *options, const char *name, KzContestant *contestant,
                 GError **error)
{
  if (g_str_equal (name, MODEL))
    return kz_model_contestant_init (contestant, options, error);
  return kz_contestant_find (name, contestant) ||
         kz_misuse (error,
                    "A player is random, rank-1 to rank-%d,  time-MS, nodes-N or model, not \"%s\"",
                    KZ_TOP_RANK, name);
}

static void
show_progress (const KzSeriesScore *so_far, int n_games)
{
  g_autofree char *text = kz_series_describe (so_far);

  fprintf (stderr, "\r%3d%%: %-60s", 100 * kz_series_count (so_far) / n_games, text);
}

/* Rounded to 1/16, which prints exactly. */
static double
tidy (double number)
{
  return round (number * 16) / 16 + 0.0;
}

static JsonObject *
game_to_object (const KzSeriesGame *game)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "first", kz_color_id (game->first));
  kz_json_add_moves (object, "moves", game->record.rules, game->record.moves, game->record.n_moves);
  return object;
}

static char *
series_to_line (const KzSeries *series, const KzSeriesScore *score, GArray *games)
{
  JsonObject *result = json_object_new ();
  JsonArray *array;
  double low, high;

  kz_series_interval (score, &low, &high);
  json_object_set_double_member (result, "points", kz_series_points (score));
  array = kz_json_add_array (result, "interval");
  json_array_add_double_element (array, tidy (low));
  json_array_add_double_element (array, tidy (high));
  json_object_set_double_member (result, "margin", kz_series_margin (score));
  json_object_set_int_member (result, "wins", score->wins);
  json_object_set_int_member (result, "draws", score->draws);
  json_object_set_int_member (result, "losses", score->losses);
  json_object_set_int_member (result, "seed", series->seed);
  array = kz_json_add_array (result, "games");
  for (guint i = 0; i < games->len; i++)
    json_array_add_object_element (array, game_to_object (&g_array_index (games, KzSeriesGame, i)));
  return kz_json_to_line (result);
}

char *
kz_run_match (const KzOptions *options, GError **error)
{
  const char *game = options->game ? options->game : "kazuhasami";
  g_autoptr (GArray) finished = g_array_new (FALSE, FALSE, sizeof (KzSeriesGame));
  KzSeries series = {
    .rules = kz_rules_find (game, options->flip_rule),
    .n_games = options->games == KZ_UNSET ? DEFAULT_GAMES : options->games,
    .threads = options->threads == KZ_UNSET ? g_get_num_processors () : options->threads,
    .seed = kz_options_get_seed (options),
    .progress = isatty (STDERR_FILENO) ? show_progress : NULL,
    .finished = finished,
  };
  g_autoptr (GArray) games = NULL;
  KzSeriesScore score;

  for (int i = 0; i < 2; i++) {
    if (!find_contestant (options, options->operands[i], &series.contestants[i], error))
      return NULL;
  }
  if (kz_options_name_a_model (options) && !g_str_equal (options->operands[0], MODEL) &&
      !g_str_equal (options->operands[1], MODEL)) {
    kz_misuse (error, "--model, --base-url, --assist and --timeout need the player \"model\"");
    return NULL;
  }
  games = kz_series_play (&series, &score, error);
  if (series.progress && kz_series_count (&score) > 0)
    fputc ('\n', stderr);
  /* A model's games may have been paid for. */
  if (!games && finished->len > 0) {
    g_autofree char *line = series_to_line (&series, &score, finished);

    fputs (line, stdout);
  }
  return games ? series_to_line (&series, &score, games) : NULL;
}
