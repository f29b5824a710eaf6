/* Mines the puzzles from games between the ranks; see docs/puzzles.md. A seed gives the same file.
 */

#include "kz-puzzles.h"
#include "kz-series.h"

/* The games are between equals from these ranks, who still leave captures. */
#define LOWEST_PLAYER 7
#define HIGHEST_PLAYER 12

#define LEAST_TARGET 2
#define FIRST_TURN_MOVE 8
#define MOST_WIN_EMPTIES 8
#define LEAST_WIN_EMPTIES 3

/* Few endings are close, so a close game is played again from this move, at a low rank, so many
 * times. */
#define REPLAYED_FROM 48
#define REPLAYING_RANK 6
#define REPLAYS 24
#define CLOSE_LEAD 8

/* At most this part of the legal moves solve a puzzle. */
#define SOLVING_PART 5

/* A capture is a puzzle only if a search of so many nodes plays it. */
#define SOUND_NODES 600

/* Each of the ranks up to this one tries a puzzle so many times. */
#define TESTED_RANKS 15
#define TRIES 8

/* A puzzle is of a difficulty if at most so many ranks fail it. */
static const double failing_ranks[][KZ_DIFFICULTIES] = {
  [KZ_GOAL_TURN] = { 4, 5.5, 7, 8.5, TESTED_RANKS },
  [KZ_GOAL_WIN] = { 4.5, 9.75, 11.75, 13.75, TESTED_RANKS },
};

typedef struct {
  int quota;
  int counts[2][KZ_DIFFICULTIES]; /* by goal */
  GString *rows[KZ_DIFFICULTIES];
} Mine;

static int
count_turned (const KzRules *rules, KzPosition position, KzMove move)
{
  return kz_count_bits (kz_rules_try (rules, &position, move));
}

/* Tries every move. Returns whether few enough solve it, and tells whether a biggest capture does.
 */
static gboolean
find_solutions (KzPuzzle *puzzle, const KzPosition *position, gboolean *greed_solves)
{
  const KzRules *rules = puzzle->record.rules;
  KzMove moves[KZ_MAX_MOVES];
  int n_moves = kz_rules_list_moves (rules, position, moves);
  int most = 0;

  for (int i = 0; i < n_moves; i++)
    most = MAX (most, count_turned (rules, *position, moves[i]));
  puzzle->target = puzzle->goal == KZ_GOAL_TURN ? most : 0;
  if (most < (puzzle->goal == KZ_GOAL_TURN ? LEAST_TARGET : 1))
    return FALSE;
  *greed_solves = FALSE;
  for (int i = 0; i < n_moves; i++) {
    KzTry try = kz_puzzle_try (puzzle, position, moves[i]);

    if (try.result == KZ_TRY_WRONG)
      continue;
    if (puzzle->n_solutions == MIN (KZ_MAX_SOLUTIONS, n_moves / SOLVING_PART))
      return FALSE;
    puzzle->solutions[puzzle->n_solutions++] = moves[i];
    *greed_solves |= try.n_turned == most;
  }
  return puzzle->n_solutions > 0;
}

/* Plays the puzzle to its end. */
static gboolean
is_solved_by (const KzPuzzle *puzzle, KzPosition position, KzLimits limits)
{
  const KzRules *rules = puzzle->record.rules;

  for (;;) {
    KzVerdict verdict;

    kz_engine_choose (rules, &position, &limits, &verdict);

    KzTry try = kz_puzzle_try (puzzle, &position, verdict.move);

    if (try.result != KZ_TRY_RIGHT)
      return try.result == KZ_TRY_SOLVED;
    rules->apply (&position, verdict.move, NULL);
    rules->apply (&position, try.defence, NULL);
  }
}

static int
measure_difficulty (const KzPuzzle *puzzle, const KzPosition *position)
{
  int failures = 0, difficulty = 1;

  for (int rank = 1; rank <= TESTED_RANKS; rank++) {
    KzLimits limits = kz_limits_for_rank (rank);

    for (int i = 0; i < TRIES; i++) {
      limits.seed = rank * TRIES + i;
      failures += !is_solved_by (puzzle, *position, limits);
    }
  }
  while (failures > TRIES * failing_ranks[puzzle->goal][difficulty - 1])
    difficulty++;
  return difficulty;
}

static void
write_row (GString *row, const KzPuzzle *puzzle)
{
  const KzRules *rules = puzzle->record.rules;
  g_autofree char *moves = kz_record_format_moves (&puzzle->record, 0, puzzle->record.n_moves);
  g_autofree char *name = g_strconcat (rules->flip_rule, kz_goal_id (puzzle->goal), moves, NULL);
  g_autofree char *id = g_compute_checksum_for_string (G_CHECKSUM_SHA256, name, -1);

  g_string_append_printf (row, "%.8s\t%s\t%s\t%d\t%d", id, rules->flip_rule,
                          kz_goal_id (puzzle->goal), puzzle->target, puzzle->difficulty);
  for (int i = 0; i < puzzle->n_solutions; i++)
    g_string_append_printf (row, "%c%s", i ? ' ' : '\t', rules->format (puzzle->solutions[i]).text);
  g_string_append_printf (row, "\t%s\n", moves);
}

static gboolean
is_full (const Mine *mine, KzGoal goal)
{
  for (int i = 0; i < KZ_DIFFICULTIES; i++) {
    if (mine->counts[goal][i] < mine->quota)
      return FALSE;
  }
  return TRUE;
}

/* Returns whether the position after `n_moves` made a puzzle that is still wanted. */
static gboolean
assay (Mine *mine, const KzRecord *game, int n_moves, KzGoal goal)
{
  KzPuzzle puzzle = { .record = *game, .goal = goal };
  KzPosition position = kz_record_position (game, n_moves);
  gboolean greed_solves;

  puzzle.record.n_moves = puzzle.record.n_played = n_moves;
  if (is_full (mine, goal) || !find_solutions (&puzzle, &position, &greed_solves) ||
      (goal == KZ_GOAL_TURN &&
       !is_solved_by (&puzzle, position, kz_limits_for_nodes (SOUND_NODES))))
    return FALSE;
  if (goal == KZ_GOAL_WIN && greed_solves && mine->counts[goal][0] == mine->quota)
    return FALSE;
  puzzle.difficulty = measure_difficulty (&puzzle, &position);

  int *count = &mine->counts[goal][puzzle.difficulty - 1];

  if (*count == mine->quota || (goal == KZ_GOAL_WIN && greed_solves && puzzle.difficulty > 1))
    return FALSE;
  ++*count;
  write_row (mine->rows[puzzle.difficulty - 1], &puzzle);
  return TRUE;
}

static gboolean
assay_ending (Mine *mine, KzRecord game, GRand *rand)
{
  int n_moves = KZ_CELLS - g_rand_int_range (rand, LEAST_WIN_EMPTIES, MOST_WIN_EMPTIES + 1);
  KzPosition position = kz_record_position (&game, REPLAYED_FROM);
  KzLimits limits = kz_limits_for_rank (REPLAYING_RANK);
  KzVerdict verdict;

  limits.seed = g_rand_int (rand);
  for (int i = REPLAYED_FROM; i < n_moves; i++) {
    kz_engine_choose (game.rules, &position, &limits, &verdict);
    game.moves[i] = verdict.move;
    game.rules->apply (&position, verdict.move, NULL);
  }
  kz_engine_solve (game.rules, &position, &limits, &verdict);
  return verdict.score > 0 && assay (mine, &game, n_moves, KZ_GOAL_WIN);
}

/* A game gives at most one puzzle of each goal, so that no two are alike. */
static void
mine_game (Mine *mine, GRand *rand)
{
  KzSeries series = { &kz_rules_line, .n_games = 1, .threads = 1, .seed = g_rand_int (rand) };
  KzSeriesScore score;

  kz_contestant_find (kz_rank_id (g_rand_int_range (rand, LOWEST_PLAYER, HIGHEST_PLAYER + 1)),
                      &series.contestants[0]);
  series.contestants[1] = series.contestants[0];

  g_autoptr (GArray) games = kz_series_play (&series, &score, NULL);
  const KzRecord *game = &g_array_index (games, KzSeriesGame, 0).record;
  int n_moves = g_rand_int_range (rand, FIRST_TURN_MOVE, KZ_CELLS - 2 * MOST_WIN_EMPTIES);

  while (n_moves < KZ_CELLS - MOST_WIN_EMPTIES && !assay (mine, game, n_moves, KZ_GOAL_TURN))
    n_moves++;
  for (int i = 0; i < REPLAYS && ABS (score.lead) <= CLOSE_LEAD && !is_full (mine, KZ_GOAL_WIN);
       i++) {
    if (assay_ending (mine, *game, rand))
      break;
  }
}

int
main (int argc, char **argv)
{
  Mine mine = { .quota = 32 };
  int seed = 1, max_games = 5000, n_games = 0;
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Seed of all random choices (1)", "N" },
    { "quota", 0, 0, G_OPTION_ARG_INT, &mine.quota, "Puzzles of each goal and difficulty (32)",
      "N" },
    { "games", 0, 0, G_OPTION_ARG_INT, &max_games, "Give up after so many games (5000)", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("OUTPUT");
  g_autoptr (GError) error = NULL;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) || argc != 2) {
    g_printerr ("%s\n", error ? error->message : "Name one file to write the puzzles to");
    return 2;
  }

  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GString) file =
      g_string_new ("id\trule\tgoal\ttarget\tdifficulty\tsolutions\tmoves\n");

  for (int i = 0; i < KZ_DIFFICULTIES; i++)
    mine.rows[i] = g_string_new (NULL);
  for (; n_games < max_games && !(is_full (&mine, KZ_GOAL_TURN) && is_full (&mine, KZ_GOAL_WIN));
       n_games++)
    mine_game (&mine, rand);
  for (int i = 0; i < KZ_DIFFICULTIES; i++) {
    g_print ("difficulty %d: %d to turn and %d to win, from %d games\n", i + 1,
             mine.counts[KZ_GOAL_TURN][i], mine.counts[KZ_GOAL_WIN][i], n_games);
    g_string_append (file, mine.rows[i]->str);
    g_string_free (mine.rows[i], TRUE);
  }
  if (!g_file_set_contents (argv[1], file->str, file->len, &error)) {
    g_printerr ("%s\n", error->message);
    return 1;
  }
  return 0;
}
