#include "kz-endings.h"

static gboolean
play_move (KzEnding *ending, const char *text)
{
  KzMove moves[KZ_MAX_MOVES];
  int n_moves = kz_rules_list_moves (ending->rules, &ending->position, moves);

  for (int i = 0; i < n_moves; i++) {
    if (g_str_equal (ending->rules->format (moves[i]).text, text)) {
      ending->rules->apply (&ending->position, moves[i], NULL);
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
read_ending (KzEnding *ending, const char *line)
{
  g_auto (GStrv) fields = g_strsplit_set (line, "\t ", -1);

  if (g_strv_length (fields) < 3 || !(ending->rules = kz_rules_find ("kazuhasami", fields[0])))
    return FALSE;
  ending->empties = g_ascii_strtoll (fields[1], NULL, 10);
  ending->score = g_ascii_strtoll (fields[2], NULL, 10);
  ending->rules->start (&ending->position);
  for (char **move = fields + 3; *move; move++) {
    if (!play_move (ending, *move))
      return FALSE;
  }
  return ending->empties > 0 &&
         ending->empties == kz_count_bits (~kz_position_occupied (&ending->position));
}

/* Reads KzEndings from a table with a heading and the columns rule, empties, score and moves. */
GArray *
kz_endings_load (const char *path, GError **error)
{
  g_autofree char *text = NULL;

  if (!g_file_get_contents (path, &text, NULL, error))
    return NULL;

  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);
  g_autoptr (GArray) endings = g_array_new (FALSE, FALSE, sizeof (KzEnding));

  for (guint i = 1; i < g_strv_length (lines); i++) {
    KzEnding ending;

    if (!read_ending (&ending, lines[i])) {
      g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "%s:%u: not an ending", path, i + 1);
      return NULL;
    }
    g_array_append_val (endings, ending);
  }
  return g_steal_pointer (&endings);
}
