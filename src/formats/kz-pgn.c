/* Reversi in PGN: for each game, tags such as [Black "name"] and then a transcript. */

#include "kz-pgn.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kz-error.h"
#include "kz-text.h"
#include "kz-transcript.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"

/* The start of the value of the tag at `p`, or NULL if there is no tag. */
static const char *
tag_value (const char *p)
{
  gsize length = *p == '[' ? strspn (p + 1, LETTERS) : 0;

  if (length == 0)
    return NULL;
  p += 1 + length;
  p += *p == ' ';
  if (*p == '"')
    return p + 1;
  return g_str_has_prefix (p, "“") ? p + strlen ("“") : NULL;
}

/* The first tag, or NULL. */
const char *
kz_pgn_find (const char *text)
{
  while ((text = strchr (text, '[')) && !tag_value (text))
    text++;
  return text;
}

/* A FEN's rows, as in "8/8/8/3Pp3/3pP3/8/8/8 b", or 64 characters; programs differ in their
 * letters. */
static gboolean
check_fen (const char *fen, GError **error)
{
  guint64 stones[2] = { 0, 0 };
  int cell = 0;

  for (; *fen && *fen != ' ' && *fen != '"' && cell < KZ_CELLS; fen++) {
    if (g_ascii_isdigit (*fen))
      cell += *fen - '0';
    else if (*fen == '-' || *fen == '.')
      cell++;
    else if (*fen != '/')
      stones[strchr ("POoWwD", *fen) ? KZ_WHITE : KZ_BLACK] |= KZ_BIT (cell++);
  }
  return kz_check_start (stones[KZ_BLACK], stones[KZ_WHITE],
                         *fen == ' ' && fen[1] && strchr ("wWO", fen[1]) ? KZ_WHITE : KZ_BLACK,
                         error);
}

static gboolean
check_tags (GHashTable *tags, GError **error)
{
  static const char *const same_game[] = {
    "", "?", "standard", "normal", "reversi", "othello", NULL
  };
  const char *size = g_hash_table_lookup (tags, "boardsize");
  const char *variant = g_hash_table_lookup (tags, "variant");
  g_autofree char *name = g_ascii_strdown (variant ? variant : "", -1);

  if (!size)
    size = g_hash_table_lookup (tags, "size");
  if (size && !kz_check_board_size (size, error))
    return FALSE;
  return g_strv_contains (same_game, name) ||
         kz_fail (error, _ ("This is a game of %s, not of %s"), variant, "reversi");
}

/* Reads the tags at `p` into `tags`, by their names in lower case. */
static const char *
read_tags (const char *p, GHashTable *tags, GError **error)
{
  const char *value;

  while ((value = tag_value (p))) {
    char *name = g_ascii_strdown (p + 1, strspn (p + 1, LETTERS));

    if (g_str_equal (name, "fen") && !*error)
      check_fen (value, error);
    g_hash_table_insert (tags, name, kz_text_excerpt (value, "\"\n"));
    for (p = value;
         *p && *p != '\n' &&
         !(*p == ']' && (p[-1] == '"' || p[-1] == ' ' || g_str_has_prefix (p - strlen ("”"), "”")));
         p++)
      continue;
    p += strspn (p, "] \n");
  }
  return p;
}

/* Copies the moves up to the next game's tags, without comments and variations. */
static const char *
read_movetext (const char *p, GString *moves, gboolean *complete)
{
  int depth = 0;

  *complete = TRUE;
  for (; *p && !tag_value (p); p++) {
    if (*p == '{' || *p == ';' || (*p == '%' && p[-1] == '\n')) {
      const char *closer = *p == '{' ? "}" : "\n";

      p += strcspn (p, closer);
      if (*p == '\0') {
        *complete = *closer == '\n' && depth == 0;
        return p;
      }
      g_string_append_c (moves, ' ');
    } else if (*p == '(') {
      depth++;
    } else if (*p == ')' && depth > 0) {
      depth--;
      g_string_append_c (moves, ' ');
    } else if (depth == 0) {
      g_string_append_c (moves, *p);
    }
  }
  *complete = depth == 0;
  return p;
}

static const char *
read_game (const char *p, GPtrArray *entries)
{
  g_autoptr (GHashTable) tags = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GString) moves = g_string_new (NULL);
  guint first = entries->len;
  GError *error = NULL;
  gboolean complete;

  p = read_movetext (read_tags (p, tags, &error), moves, &complete);
  if (!error && check_tags (tags, &error) && !complete)
    kz_fail (&error, _ ("A comment or a variation is never closed"));
  if (!error)
    kz_transcript_read (moves->str, entries);
  if (entries->len == first) {
    if (!error)
      kz_fail (&error, _ ("No moves were found in the text"));
    kz_entries_add (entries, &(KzRecord){ .rules = &kz_rules_reversi }, NULL, error);
  }
  ((KzEntry *) entries->pdata[first])->title =
      kz_title_new (g_hash_table_lookup (tags, "black"), g_hash_table_lookup (tags, "white"),
                    g_hash_table_lookup (tags, "date"));
  return p;
}

void
kz_pgn_read (const char *text, GPtrArray *entries)
{
  text = kz_pgn_find (text);
  while (*text && entries->len <= KZ_MAX_GAMES)
    text = read_game (text, entries);
}
