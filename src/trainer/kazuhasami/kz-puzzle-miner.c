/* Mines the puzzles from games between the ranks; see docs/puzzles.md. A seed gives the same file.
 */

#include "kz-engine.h"
#include "kz-puzzle-measure.h"
#include "kz-puzzle-pose.h"
#include "kz-puzzle-text.h"

/* The games are between equals from these ranks, who still leave captures. */
#define LOWEST_PLAYER 2
#define HIGHEST_PLAYER 9

/* A game's puzzles are at least so many moves apart, so that no two are alike. */
#define LEAST_GAP 8

/* Few endings are close, so a close game is played again from this move, at a low rank, so many
 * times. */
#define REPLAYED_FROM 52
#define REPLAYING_RANK 6
#define REPLAYS 40
#define CLOSE_LEAD 6
#define FIRST_ENDING 57
#define LAST_ENDING 60

/* A kind of puzzle, with `from` to `to` stones on the board, and how many are still wanted. */
typedef struct {
  KzGoal goal;
  KzTheme theme;
  int from, to;
  int n_wanted;
} Want;

static Want wants[] = {
  { KZ_GOAL_TURN, KZ_THEME_CAPTURE, 8, 12, 70 },
  { KZ_GOAL_TURN, KZ_THEME_RANGE, 8, 12, 50 },
  { KZ_GOAL_DEFEND, KZ_THEME_DEFENCE, 8, 12, 40 },
  { KZ_GOAL_TURN, KZ_THEME_CHAIN, 8, 28, 60 },
  { KZ_GOAL_TURN, KZ_THEME_RANGE, 13, 28, 70 },

  { KZ_GOAL_DEFEND, KZ_THEME_SAFETY, 16, 50, 40 },
  { KZ_GOAL_TURN, KZ_THEME_SAFETY, 16, 44, 50 },
  { KZ_GOAL_DEFEND, KZ_THEME_DEFENCE, 13, 28, 110 },
  { KZ_GOAL_TURN, KZ_THEME_CHAIN, 29, 44, 50 },
  { KZ_GOAL_DEFEND, KZ_THEME_DEFENCE, 29, 50, 80 },
  { KZ_GOAL_WIN, KZ_THEME_SACRIFICE, FIRST_ENDING, LAST_ENDING, 35 },
  { KZ_GOAL_WIN, KZ_THEME_QUIET, FIRST_ENDING, LAST_ENDING, 40 },
  { KZ_GOAL_WIN, KZ_THEME_ENDING, FIRST_ENDING, LAST_ENDING, 40 },
};

/* The first want that is open to a puzzle with one of these themes; else NULL. */
static Want *
find_want (KzGoal goal, guint64 themes, int n_stones)
{
  for (Want *want = wants; want < wants + G_N_ELEMENTS (wants); want++) {
    if (want->n_wanted > 0 && want->goal == goal && themes & KZ_BIT (want->theme) &&
        want->from <= n_stones && n_stones <= want->to)
      return want;
  }
  return NULL;
}

/* The most stones that a puzzle which is still wanted may have; 0 if none is. */
static int
find_last_wanted (void)
{
  int last = 0;

  for (const Want *want = wants; want < wants + G_N_ELEMENTS (wants); want++)
    last = MAX (last, want->n_wanted > 0 ? want->to : 0);
  return last;
}

/* Returns whether the game's last position made a puzzle that is still wanted. */
static gboolean
assay (GArray *puzzles, const KzRecord *game, KzGoal goal)
{
  KzPuzzle puzzle = { .record = *game, .goal = goal };

  if (!find_want (goal, G_MAXUINT64, game->n_moves) || !kz_puzzle_pose (&puzzle) ||
      (goal == KZ_GOAL_WIN && kz_puzzle_yields_to_greed (&puzzle)))
    return FALSE;

  Want *want = find_want (goal, kz_puzzle_find_themes (&puzzle), game->n_moves);

  if (!want)
    return FALSE;
  want->n_wanted--;
  kz_puzzle_make_id (&puzzle);
  g_array_append_val (puzzles, puzzle);
  return TRUE;
}

/* Returns the score that the mover expects. */
static double
play_move (KzDraft *game, const KzLimits *limits)
{
  KzVerdict verdict;

  kz_engine_choose (game->record.rules, &game->position, limits, &verdict);
  kz_draft_play (game, verdict.move, "", NULL);
  return verdict.score;
}

static gboolean
mine_ending (GArray *puzzles, KzDraft game, GRand *rand)
{
  int n_moves = g_rand_int_range (rand, FIRST_ENDING, LAST_ENDING + 1);
  KzLimits limits = kz_limits_for_rank (REPLAYING_RANK);
  KzVerdict verdict;

  limits.seed = g_rand_int (rand);
  while (game.record.n_moves < n_moves)
    play_move (&game, &limits);
  kz_engine_solve (game.record.rules, &game.position, &limits, &verdict);
  return verdict.score > 0 && assay (puzzles, &game.record, KZ_GOAL_WIN);
}

static void
mine_game (GArray *puzzles, GRand *rand)
{
  KzLimits limits = kz_limits_for_rank (g_rand_int_range (rand, LOWEST_PLAYER, HIGHEST_PLAYER + 1));
  int next = 0;
  double score = 0;
  KzDraft game;

  limits.seed = g_rand_int (rand);
  kz_draft_init (&game, &kz_rules_line, NULL);
  while (game.record.n_moves < MIN (REPLAYED_FROM, find_last_wanted ())) {
    score = play_move (&game, &limits);
    if (game.record.n_moves >= next && (assay (puzzles, &game.record, KZ_GOAL_TURN) ||
                                        assay (puzzles, &game.record, KZ_GOAL_DEFEND)))
      next = game.record.n_moves + LEAST_GAP;
  }
  for (int i = 0; i < REPLAYS && ABS (score) <= CLOSE_LEAD && find_last_wanted () > REPLAYED_FROM;
       i++) {
    if (mine_ending (puzzles, game, rand))
      break;
  }
}

/* Players have progress under the ids in an earlier file, so its puzzles stay. */
static GArray *
read_earlier (const char *path, GError **error)
{
  g_autofree char *table = NULL;

  if (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_get_contents (path, &table, NULL, error))
    return NULL;
  return kz_puzzles_from_table (table ? table : "", error);
}

static int
compare_hardness (gconstpointer a, gconstpointer b)
{
  const KzPuzzle *first = a, *second = b;

  if (first->difficulty != second->difficulty)
    return first->difficulty - second->difficulty;
  return first->rating != second->rating ? first->rating - second->rating
                                         : strcmp (first->id, second->id);
}

static void
measure_all (GArray *puzzles)
{
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = puzzles->len; i-- > 0;) {
    KzPuzzle *puzzle = &g_array_index (puzzles, KzPuzzle, i);

    if (g_hash_table_add (ids, g_strdup (puzzle->id))) {
      puzzle->themes = kz_puzzle_find_themes (puzzle);
      kz_puzzle_measure (puzzle);
    } else {
      g_array_remove_index (puzzles, i);
    }
  }
  g_array_sort (puzzles, compare_hardness);
}

static gboolean
write_table (const char *path, const GArray *puzzles, GError **error)
{
  g_autoptr (GString) table = g_string_new (KZ_PUZZLE_HEADINGS "\n");

  for (guint i = 0; i < puzzles->len; i++) {
    g_autofree char *row = kz_puzzle_to_text (&g_array_index (puzzles, KzPuzzle, i));

    g_string_append_printf (table, "%s\n", row);
  }
  return g_file_set_contents (path, table->str, table->len, error);
}

static gboolean
mine (const char *path, int seed, int max_games, GError **error)
{
  g_autoptr (GArray) puzzles = read_earlier (path, error);
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  int n_games = 0;

  if (!puzzles)
    return FALSE;
  for (; n_games < max_games && find_last_wanted () > 0; n_games++)
    mine_game (puzzles, rand);
  for (const Want *want = wants; want < wants + G_N_ELEMENTS (wants); want++) {
    if (want->n_wanted > 0)
      g_print ("%d short: %s, %s, %d to %d stones\n", want->n_wanted, kz_goal_id (want->goal),
               kz_theme_id (want->theme), want->from, want->to);
  }
  measure_all (puzzles);
  g_print ("%u puzzles after %d games\n", puzzles->len, n_games);
  return write_table (path, puzzles, error);
}

int
main (int argc, char **argv)
{
  int seed = 1, max_games = 5000;
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Seed of all random choices (1)", "N" },
    { "games", 0, 0, G_OPTION_ARG_INT, &max_games, "Give up after so many games (5000)", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("FILE");
  g_autoptr (GError) error = NULL;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) || argc != 2) {
    g_printerr ("%s\n", error ? error->message : "Name one file to add the puzzles to");
    return 2;
  }
  if (!mine (argv[1], seed, max_games, &error)) {
    g_printerr ("%s: %s\n", argv[1], error->message);
    return 1;
  }
  return 0;
}
