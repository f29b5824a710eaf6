#include "kz-reversi-problems.h"

#include <gio/gio.h>

static gboolean
parse_problem (const char *line, KzReversiProblem *problem)
{
  g_auto (GStrv) fields = g_strsplit (line, ";", -1);

  if (!g_regex_match_simple ("^[-XO]{64} [XO](; *[A-H][1-8]:[-+]?\\d\\d?)+;?$", line, 0, 0))
    return FALSE;
  *problem = (KzReversiProblem){ .best_score = KZ_REVERSI_NOT_LISTED };
  problem->position.to_move = line[KZ_CELLS + 1] == 'X' ? KZ_BLACK : KZ_WHITE;
  for (int cell = 0; cell < KZ_CELLS; cell++) {
    problem->scores[cell] = KZ_REVERSI_NOT_LISTED;
    if (line[cell] != '-')
      problem->position.stones[line[cell] == 'X' ? KZ_BLACK : KZ_WHITE] |= KZ_BIT (cell);
  }
  for (int i = 1; fields[i] && *g_strstrip (fields[i]); i++) {
    const char *field = fields[i];
    int score = g_ascii_strtoll (field + 3, NULL, 10);

    problem->scores[KZ_CELL (field[1] - '1', field[0] - 'A')] = score;
    problem->best_score = MAX (problem->best_score, score);
  }
  return !kz_rules_is_over (&kz_rules_reversi, &problem->position);
}

/* Returns an array of KzReversiProblem, or NULL. */
GArray *
kz_reversi_problems_read (const char *path, GError **error)
{
  g_autoptr (GArray) problems = g_array_new (FALSE, FALSE, sizeof (KzReversiProblem));
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  if (!g_file_get_contents (path, &text, NULL, error))
    return NULL;
  lines = g_strsplit (text, "\n", -1);
  for (int i = 0; lines[i]; i++) {
    KzReversiProblem problem;

    if (!*g_strstrip (lines[i]))
      continue;
    if (!parse_problem (lines[i], &problem)) {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                   "%s:%d: not a position with scored moves", path, i + 1);
      return NULL;
    }
    g_array_append_val (problems, problem);
  }
  return g_steal_pointer (&problems);
}
