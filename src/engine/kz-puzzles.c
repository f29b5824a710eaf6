#include "kz-puzzles.h"

#include "kz-engine.h"
#include "kz-puzzles-resources.h"

#define PATH "/io/github/kazuhasami/Kazuhasami/engine/puzzles.tsv"

/* A prime, so that the days go through all puzzles, and through the difficulties in turn. */
#define DAILY_STRIDE 67

enum {
  ID,
  RULE,
  GOAL,
  TARGET,
  DIFFICULTY,
  SOLUTIONS,
  MOVES
};

static int
read_moves (const KzRules *rules, const char *text, KzMove *moves, int limit)
{
  int n_moves = 0;

  for (; text && *text && n_moves < limit; n_moves++)
    text = rules->parse (text + (n_moves > 0), &moves[n_moves]);
  return n_moves;
}

/* The file is the miner's, and a test proves it. */
static KzPuzzle
read_puzzle (const char *line)
{
  g_auto (GStrv) fields = g_strsplit (line, "\t", -1);
  const KzRules *rules = kz_rules_find ("kazuhasami", fields[RULE]);
  KzPuzzle puzzle = {
    .record = kz_record_new (rules, NULL),
    .goal = g_str_equal (fields[GOAL], kz_goal_id (KZ_GOAL_WIN)) ? KZ_GOAL_WIN : KZ_GOAL_TURN,
    .target = g_ascii_strtoll (fields[TARGET], NULL, 10),
    .difficulty = g_ascii_strtoll (fields[DIFFICULTY], NULL, 10),
  };

  g_strlcpy (puzzle.id, fields[ID], sizeof puzzle.id);
  puzzle.n_solutions = read_moves (rules, fields[SOLUTIONS], puzzle.solutions, KZ_MAX_SOLUTIONS);
  puzzle.record.n_played = puzzle.record.n_moves =
      read_moves (rules, fields[MOVES], puzzle.record.moves, KZ_CELLS);
  return puzzle;
}

static gpointer
load (gpointer unused)
{
  g_autoptr (GBytes) bytes =
      g_resource_lookup_data (kz_puzzles_get_resource (), PATH, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_auto (GStrv) lines = g_strsplit (g_bytes_get_data (bytes, NULL), "\n", -1);
  GArray *puzzles = g_array_new (FALSE, FALSE, sizeof (KzPuzzle));

  for (char **line = lines + 1; **line; line++) {
    KzPuzzle puzzle = read_puzzle (*line);

    g_array_append_val (puzzles, puzzle);
  }
  return puzzles;
}

/* The easiest come first. They last for ever. */
const KzPuzzle *
kz_puzzles_list (int *n_puzzles)
{
  static GOnce once = G_ONCE_INIT;
  GArray *puzzles = g_once (&once, load, NULL);

  *n_puzzles = puzzles->len;
  return &g_array_index (puzzles, KzPuzzle, 0);
}

/* NULL if there is none. */
const KzPuzzle *
kz_puzzles_find (const char *id)
{
  int n_puzzles;
  const KzPuzzle *puzzles = kz_puzzles_list (&n_puzzles);

  for (int i = 0; i < n_puzzles; i++) {
    if (g_str_equal (puzzles[i].id, id))
      return &puzzles[i];
  }
  return NULL;
}

const KzPuzzle *
kz_puzzles_get_daily (const GDate *date)
{
  int n_puzzles;
  const KzPuzzle *puzzles = kz_puzzles_list (&n_puzzles);

  return &puzzles[(guint64) g_date_get_julian (date) * DAILY_STRIDE % n_puzzles];
}

const char *
kz_goal_id (KzGoal goal)
{
  return goal == KZ_GOAL_WIN ? "win" : "turn";
}

/* Judges a legal move in the puzzle's position or, if the goal is to win, at a later turn of the
 * player's. */
KzTry
kz_puzzle_try (const KzPuzzle *puzzle, const KzPosition *position, KzMove move)
{
  const KzRules *rules = puzzle->record.rules;
  KzPosition next = *position;
  KzChain chain;

  rules->apply (&next, move, &chain);

  KzTry try = { .n_turned = kz_count_bits (kz_chain_turned (&chain)) };

  if (puzzle->goal == KZ_GOAL_TURN) {
    try.result = try.n_turned >= puzzle->target ? KZ_TRY_SOLVED : KZ_TRY_WRONG;
    return try;
  }
  try.score = kz_position_lead (&next, position->to_move);
  try.has_defence = !kz_rules_is_over (rules, &next);
  if (try.has_defence) {
    KzVerdict verdict;

    kz_engine_solve (rules, &next, &(KzLimits){ .threads = 1 }, &verdict);
    try.score = -verdict.score;
    try.defence = verdict.move;
  }
  if (try.score > 0)
    try.result = next.hands[position->to_move] ? KZ_TRY_RIGHT : KZ_TRY_SOLVED;
  return try;
}

/* A right move at the player's turn, and if the goal is to win, best play from there to the end. */
KzLine
kz_puzzle_solve (const KzPuzzle *puzzle, const KzPosition *position)
{
  KzLimits limits = { .deadline = KZ_NO_DEADLINE, .threads = 1 };
  KzReport report;

  if (puzzle->goal == KZ_GOAL_TURN)
    return (KzLine){ puzzle->solutions[0] };
  kz_engine_analyse (puzzle->record.rules, position, &(KzQuery){ KZ_SCOPE_BEST }, &limits, NULL,
                     NULL, &report);
  return report.lines[0];
}
