#include "kz-puzzle-text.h"

#include "kz-error.h"
#include "kz-position-text.h"

enum {
  ID,
  RULE,
  GOAL,
  TARGET,
  DIFFICULTY,
  RATING,
  THEMES,
  SOLUTIONS,
  MOVES,
  START
};

char *
kz_puzzle_to_text (const KzPuzzle *puzzle)
{
  const KzRecord *record = &puzzle->record;
  g_autofree char *moves = kz_record_format_moves (record, 0, record->n_moves);
  GString *row = g_string_new (NULL);

  g_string_printf (row, "%s\t%s\t%s\t%d\t%d\t%d\t", puzzle->id, record->rules->flip_rule,
                   kz_goal_id (puzzle->goal), puzzle->target, puzzle->difficulty, puzzle->rating);
  KZ_FOR_EACH_BIT (theme, puzzle->themes)
    g_string_append_printf (row, "%s%s", theme == kz_next_bit (puzzle->themes, 0) ? "" : " ",
                            kz_theme_id (theme));
  for (int i = 0; i < puzzle->n_solutions; i++)
    g_string_append_printf (row, "%c%s", i ? ' ' : '\t',
                            record->rules->format (puzzle->solutions[i]).text);
  g_string_append_printf (row, "\t%s", moves);
  if (!kz_record_has_standard_start (record)) {
    g_autofree char *start = kz_position_to_text (record->rules, &record->start);

    g_string_append_printf (row, "\t%s", start);
  }
  return g_string_free (row, FALSE);
}

/* Reads a legal move and the space after it. */
static gboolean
read_move (const KzDraft *draft, const char **text, KzMove *move)
{
  const KzRules *rules = draft->record.rules;
  const char *end = rules->parse (*text, move);

  if (!end || kz_rules_check (rules, &draft->position, *move) != KZ_FAULT_NONE)
    return FALSE;
  *text = end + (*end == ' ');
  return TRUE;
}

static gboolean
read_moves (char **fields, KzPuzzle *puzzle)
{
  const KzRules *rules = kz_rules_find ("kazuhasami", fields[RULE]);
  const char *moves = fields[MOVES], *solutions = fields[SOLUTIONS];
  KzPosition start;
  KzDraft draft;
  KzMove move;

  if (!rules || (fields[START] && !kz_start_from_text (rules, fields[START], &start, NULL)))
    return FALSE;
  kz_draft_init (&draft, rules, fields[START] ? &start : NULL);
  while (read_move (&draft, &moves, &move))
    kz_draft_play (&draft, move, "", NULL);
  while (puzzle->n_solutions < KZ_MAX_SOLUTIONS && read_move (&draft, &solutions, &move))
    puzzle->solutions[puzzle->n_solutions++] = move;
  puzzle->record = draft.record;
  return !*moves && !*solutions && puzzle->n_solutions > 0;
}

/* Returns whether the text is a puzzle, with legal moves and the id that belongs to them. */
gboolean
kz_puzzle_from_text (const char *text, KzPuzzle *puzzle)
{
  g_auto (GStrv) fields = g_strsplit (text, "\t", START + 1);

  *puzzle = (KzPuzzle){ 0 };
  if (g_strv_length (fields) <= MOVES || !read_moves (fields, puzzle))
    return FALSE;
  while (puzzle->goal < KZ_N_GOALS - 1 && !g_str_equal (fields[GOAL], kz_goal_id (puzzle->goal)))
    puzzle->goal++;
  for (KzTheme theme = 0; theme < KZ_N_THEMES; theme++)
    puzzle->themes |= strstr (fields[THEMES], kz_theme_id (theme)) ? KZ_BIT (theme) : 0;
  puzzle->target = g_ascii_strtoll (fields[TARGET], NULL, 10);
  puzzle->difficulty = g_ascii_strtoll (fields[DIFFICULTY], NULL, 10);
  puzzle->rating = g_ascii_strtoll (fields[RATING], NULL, 10);
  kz_puzzle_make_id (puzzle);
  return g_str_equal (puzzle->id, fields[ID]);
}

/* Of KzPuzzle, from the headings and a line for each. */
GArray *
kz_puzzles_from_table (const char *table, GError **error)
{
  g_auto (GStrv) lines = g_strsplit (table, "\n", -1);
  g_autoptr (GArray) puzzles = g_array_new (FALSE, FALSE, sizeof (KzPuzzle));

  for (int i = 0; lines[i]; i++) {
    KzPuzzle puzzle;

    if (!*lines[i] || g_str_equal (lines[i], KZ_PUZZLE_HEADINGS))
      continue;
    if (!kz_puzzle_from_text (lines[i], &puzzle)) {
      kz_fail (error, "Line %d is not a puzzle", i + 1);
      return NULL;
    }
    g_array_append_val (puzzles, puzzle);
  }
  return g_steal_pointer (&puzzles);
}
