/* Plays full strength with a memory, as the top rank has it in the window, against a player of
 * `kazuhasami-cli match`. Nodes stand in for time, so a busy machine changes no result. */

#include "kz-series.h"

static int nodes = 30000;
static int pondered_nodes;

/* The pondering that would have gone on during the other side's move is made up for first. */
static gboolean
choose_with_memory (const KzContestant *contestant, const KzRecord *game, guint32 seed,
                    KzMove *move, GError **error)
{
  KzPosition before = kz_record_position (game, game->n_played - 1);
  KzPosition position = kz_record_position (game, game->n_played);
  KzLimits limits = kz_limits_for_nodes (pondered_nodes);
  KzVerdict verdict;

  limits.seed = seed;
  limits.memory = (KzMemory *) contestant->data;
  if (pondered_nodes > 0 && before.to_move != position.to_move)
    kz_engine_ponder (game->rules, &before, &limits);
  limits.nodes = nodes;
  kz_engine_choose (game->rules, &position, &limits, &verdict);
  *move = verdict.move;
  return TRUE;
}

int
main (int argc, char **argv)
{
  g_autoptr (KzMemory) memory = kz_memory_new ();
  KzSeries series = { .contestants = { { choose_with_memory, .data = memory } },
                      .n_games = 100,
                      .threads = 1,
                      .seed = 1 };
  g_autofree char *game = NULL;
  const GOptionEntry entries[] = {
    { "game", 0, 0, G_OPTION_ARG_STRING, &game, "The game", "kazuhasami|reversi" },
    { "games", 0, 0, G_OPTION_ARG_INT, &series.n_games, "Games to play (100)", "N" },
    { "nodes", 0, 0, G_OPTION_ARG_INT, &nodes, "Nodes for a move (30000)", "N" },
    { "ponder", 0, 0, G_OPTION_ARG_INT, &pondered_nodes, "Nodes on the other side's time (0)",
      "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &series.seed, "Seed of all random choices", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("OPPONENT");
  g_autoptr (GError) error = NULL;
  KzSeriesScore score;

  g_option_context_add_main_entries (context, entries, NULL);
  g_option_context_parse (context, &argc, &argv, &error);
  series.rules = game ? kz_rules_find (game, NULL) : &kz_rules_line;
  if (error || argc != 2 || !series.rules || series.n_games < 1 || nodes < 1 ||
      !kz_contestant_find (argv[1], &series.contestants[1])) {
    g_printerr ("%s\n", error ? error->message : "Bad usage; try --help");
    return 2;
  }
  g_array_unref (kz_series_play (&series, &score, NULL));

  g_autofree char *text = kz_series_describe (&score);

  g_print ("%s\n", text);
  return 0;
}
