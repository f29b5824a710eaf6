/* Finds and tests the points of docs/strategy.md: it counts what the engine does in its own games,
 * and plays simple players who follow a point against the same players without it. */

#include <math.h>

#include "kz-series.h"

#define STUDIED_PLAYER "rank-16"
#define RANDOM_MOVES 4

/* So many stones at each end are extreme, and so many on each side of 32½ are middle stones. */
#define BAND 8

enum {
  GUARD = 1 << 0, /* place no stone that can be turned at once */
  EDGE = 1 << 1,  /* prefer the edge, and keep off the cells that open it */
  SAVE = 1 << 2,  /* of stones that do as well, play the one nearest the middle */
  ALL = GUARD | EDGE | SAVE,
};

static const char *const point_names[] = { "guard", "edge", "save" };

typedef struct {
  int moves, captures, lost, exposed;
} Tally;

/* 0 on the edge, and 3 in the centre. */
static int
find_ring (int cell)
{
  int row = MIN (KZ_ROW (cell), KZ_SIDE - 1 - KZ_ROW (cell));
  int column = MIN (KZ_COLUMN (cell), KZ_SIDE - 1 - KZ_COLUMN (cell));

  return MIN (row, column);
}

static double
distance_from_middle (int stone)
{
  return fabs (stone - (KZ_STONES + 1) / 2.0);
}

static int
play (const KzRules *rules, KzPosition *position, KzMove move)
{
  KzChain chain;

  rules->apply (position, move, &chain);
  return kz_count_bits (kz_chain_turned (&chain));
}

/* Whether the side to move can turn the stone on `cell`. If any stone can, the lowest or highest
 * can, but for what the placed stone's number does later in a chain. */
static gboolean
can_turn (const KzRules *rules, const KzPosition *position, int cell)
{
  guint64 hand = position->hands[position->to_move];

  KZ_FOR_EACH_BIT (place, rules->legal_cells (position)) {
    const int stones[] = { kz_next_bit (hand, 0) + 1, KZ_STONES - __builtin_clzll (hand) };

    for (int i = 0; i < 2; i++) {
      KzPosition next = *position;

      rules->apply (&next, (KzMove){ stones[i], place }, NULL);
      if (next.stones[position->to_move] & KZ_BIT (cell))
        return TRUE;
    }
  }
  return FALSE;
}

/* Turns as many stones as it can. Its points only choose among such moves, and chance after them.
 */
static gboolean
choose_simply (const KzContestant *contestant, const KzRecord *game, guint32 seed, KzMove *move,
               GError **error)
{
  static const int liking[] = { 100, -100, 0, 0 }; /* by ring */
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  KzPosition position = kz_record_position (game, game->n_played);
  KzMove moves[KZ_MAX_MOVES];
  int n_moves = kz_rules_list_moves (game->rules, &position, moves);
  double best = -G_MAXDOUBLE;

  for (int i = 0; i < n_moves; i++) {
    KzPosition next = position;
    double appeal = 1000 * play (game->rules, &next, moves[i]) + g_rand_double (rand);

    if (contestant->amount & EDGE)
      appeal += liking[find_ring (moves[i].cell)];
    if (contestant->amount & SAVE)
      appeal -= distance_from_middle (moves[i].stone);
    if (contestant->amount & GUARD && appeal > best && can_turn (game->rules, &next, moves[i].cell))
      appeal -= 500;
    if (appeal > best) {
      best = appeal;
      *move = moves[i];
    }
  }
  return TRUE;
}

static void
compare (KzSeries series, const char *title, int points, int other_points)
{
  KzSeriesScore score;

  series.contestants[0] = (KzContestant){ choose_simply, points };
  series.contestants[1] = (KzContestant){ choose_simply, other_points };
  g_array_unref (kz_series_play (&series, &score, NULL));

  g_autofree char *text = kz_series_describe (&score);

  g_print ("  %s: %s\n", title, text);
}

enum {
  ANY,
  ON_EDGE,
  INSIDE,
  EXTREME,
  MIDDLE,
  RANDOM,
  GROUPS
};

static void
count_move (Tally *tally, const KzRules *rules, KzPosition position, KzMove move,
            const KzPosition *end)
{
  KzColor mover = position.to_move;

  tally->moves++;
  tally->captures += play (rules, &position, move) > 0;
  tally->exposed += can_turn (rules, &position, move.cell);
  tally->lost += !(end->stones[mover] & KZ_BIT (move.cell));
}

static void
count_game (Tally tallies[GROUPS], const KzRecord *game, GRand *rand)
{
  KzPosition end = kz_record_position (game, game->n_moves);

  for (int i = RANDOM_MOVES; i < game->n_moves; i++) {
    KzPosition position = kz_record_position (game, i);
    KzMove move = game->moves[i];
    double distance = distance_from_middle (move.stone);

    count_move (&tallies[ANY], game->rules, position, move, &end);
    count_move (&tallies[find_ring (move.cell) == 0 ? ON_EDGE : INSIDE], game->rules, position,
                move, &end);
    if (distance < BAND || distance > KZ_STONES / 2.0 - BAND)
      count_move (&tallies[distance < BAND ? MIDDLE : EXTREME], game->rules, position, move, &end);
    count_move (&tallies[RANDOM], game->rules, position,
                kz_rules_random_move (game->rules, &position, rand), &end);
  }
}

static void
study (KzSeries series)
{
  static const char *const names[GROUPS] = { "all",           "on the edge",
                                             "inside",        "extreme stones",
                                             "middle stones", "a random move" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (series.seed);
  Tally tallies[GROUPS] = { 0 };
  KzSeriesScore score;

  for (int i = 0; i < 2; i++)
    kz_contestant_find (STUDIED_PLAYER, &series.contestants[i]);

  g_autoptr (GArray) games = kz_series_play (&series, &score, NULL);

  for (guint i = 0; i < games->len; i++)
    count_game (tallies, &g_array_index (games, KzSeriesGame, i).record, rand);
  for (int i = 0; i < GROUPS; i++) {
    double percent = 100.0 / tallies[i].moves;

    g_print ("%s: %d moves, %.0f%% turn something, %.0f%% can be turned at once", names[i],
             tallies[i].moves, percent * tallies[i].captures, percent * tallies[i].exposed);
    if (i != RANDOM)
      g_print (", %.0f%% are lost at the end", percent * tallies[i].lost);
    g_print ("\n");
  }
}

int
main (int argc, char **argv)
{
  KzSeries series = { &kz_rules_line, .n_games = 200, .threads = g_get_num_processors (),
                      .seed = 1 };
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_INT, &series.n_games, "Games to study, or in each match (200)",
      "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &series.seed, "Seed of all random choices (1)", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("study|match");
  g_autoptr (GError) error = NULL;

  g_option_context_add_main_entries (context, entries, NULL);

  gboolean usable =
      g_option_context_parse (context, &argc, &argv, &error) && argc == 2 && series.n_games > 0;

  if (usable && g_str_equal (argv[1], "study")) {
    study (series);
  } else if (usable && g_str_equal (argv[1], "match")) {
    for (gsize i = 0; i < G_N_ELEMENTS (point_names); i++) {
      g_print ("%s\n", point_names[i]);
      compare (series, "alone", 1 << i, 0);
      compare (series, "beside the other two", ALL, ALL & ~(1 << i));
    }
  } else {
    g_printerr ("%s\n", error ? error->message : "Bad usage; try --help");
    return 2;
  }
  return 0;
}
