/* Reversi in SGF and in GGF, which has the same syntax: "(;GM[2]SZ[8];B[fe]…)". */

#include "kz-sgf.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kz-error.h"
#include "kz-pattern.h"
#include "kz-sgf-annotations.h"
#include "kz-sgf-properties.h"
#include "kz-transcript.h"

/* Longer than any value that is needed whole. */
#define VALUE_LENGTH 400

#define SPACES " \t\r\n"

/* The "(" of the first game, or NULL. */
const char *
kz_sgf_find (const char *text)
{
  for (; (text = strchr (text, '(')); text++) {
    const char *p = text + 1 + strspn (text + 1, SPACES);
    const char *name;

    if (*p != ';')
      continue;
    for (name = p += strspn (p, SPACES ";"); g_ascii_isalpha (*p); p++)
      continue;
    if (p > name && p[strspn (p, SPACES)] == '[')
      return text;
  }
  return NULL;
}

/* Follows the main line, which ends at the first ")". */
static const char *
read_tree (const char *p, KzSgfGame *game)
{
  g_autoptr (GString) name = g_string_new (NULL);
  g_autoptr (GString) value = g_string_new (NULL);
  gboolean main_line = TRUE;
  int depth = 0;

  for (; *p; p++) {
    if (g_ascii_isalpha (*p)) {
      p = kz_sgf_take_name (p, name) - 1;
    } else if (*p == '[') {
      p = kz_sgf_take_value (p, VALUE_LENGTH, value);
      if (*p == '\0')
        break;
      if (main_line)
        kz_sgf_read_property (game, name->str, value->str);
      game->is_annotated |= !main_line;
    } else if (*p == ';') {
      g_string_truncate (name, 0);
    } else if (*p == '(') {
      depth++;
    } else if (*p == ')') {
      main_line = FALSE;
      if (--depth == 0)
        return p + 1;
    }
  }
  if (!game->error)
    kz_draft_refuse_cut_off (&game->draft, "…", &game->error);
  return p;
}

static const char *
read_game (const char *text, GPtrArray *entries)
{
  KzSgfGame game = { 0 };
  const char *end;
  KzEntry *entry;

  kz_draft_init (&game.draft, &kz_rules_reversi, NULL);
  game.setup = game.draft.position;
  end = read_tree (text, &game);
  if (!game.error && !game.begun)
    kz_sgf_begin (&game, KZ_BLACK);
  entry = kz_entries_add (entries, &game.draft.record, game.error);
  kz_entry_set_caption (
      entry, (KzCaption){ game.names[KZ_BLACK], game.names[KZ_WHITE], game.event, game.date });
  entry->opens_with_pass = game.draft.record.start.to_move != game.setup.to_move;
  entry->source = game.is_annotated ? g_strndup (text, end - text) : NULL;
  entry->annotate = kz_sgf_annotate;
  g_free (game.names[KZ_WHITE]);
  g_free (game.names[KZ_BLACK]);
  g_free (game.event);
  g_free (game.date);
  return end;
}

/* Moves outside any game come of a lost or a stray bracket, which may have cut the game before
 * short. */
static void
read_between (const char *start, const char *end, GPtrArray *entries)
{
  static KzPattern move = { "(?<![a-z])(?:b|w|black|white) ?\\[[a-h][a-h1-8][]/]" };
  g_autofree char *text = g_strndup (start, end - start);
  KzEntry *last = entries->len > 0 ? entries->pdata[entries->len - 1] : NULL;
  GError *error = NULL;

  if (!kz_pattern_match (&move, text, NULL)) {
    kz_transcript_read_stray (start, end, entries);
    return;
  }
  kz_fail (&error, _ ("Moves stand outside the brackets of a game"));
  if (last && !last->error && !strstr (text, "GM["))
    last->error = error;
  else
    kz_entries_add_fault (entries, error);
}

void
kz_sgf_read (const char *text, GPtrArray *entries)
{
  while (*text && !kz_entries_are_full (entries)) {
    const char *game = kz_sgf_find (text);

    read_between (text, game ? game : strchr (text, '\0'), entries);
    text = game ? read_game (game, entries) : "";
  }
}
