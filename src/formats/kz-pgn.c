/* Reversi in PGN: for each game, tags such as [Black "name"] and then a transcript. */

#include "kz-pgn.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kz-error.h"
#include "kz-pgn-annotations.h"
#include "kz-positions.h"
#include "kz-text.h"
#include "kz-transcript.h"

#define NAME_CHARACTERS G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_-"
#define BLANKS " \t"
#define LINE_ENDS "\r\n"

static gsize
quote_length (const char *p)
{
  return *p == '"' ? 1 : g_str_has_prefix (p, "“") || g_str_has_prefix (p, "”") ? strlen ("“") : 0;
}

/* The start of the value of the tag at `p`, or NULL if there is no tag. */
static const char *
tag_value (const char *p)
{
  if (*p != '[')
    return NULL;
  p += 1 + strspn (p + 1, BLANKS);
  if (!g_ascii_isalpha (*p))
    return NULL;
  p += strspn (p, NAME_CHARACTERS);
  p += strspn (p, BLANKS);
  return quote_length (p) ? p + quote_length (p) : NULL;
}

/* The first tag, or NULL. */
const char *
kz_pgn_find (const char *text)
{
  while ((text = strchr (text, '[')) && !tag_value (text))
    text++;
  return text;
}

/* Copies a value up to the quotation mark and the bracket that close it, or to its line's end. */
static const char *
take_value (const char *p, GString *value)
{
  gboolean straight = p[-1] == '"';

  for (; !strchr (LINE_ENDS, *p); p++) {
    const char *next = p + (straight ? *p == '"' : quote_length (p));

    if (next > p && next[strspn (next, BLANKS)] == ']')
      return strchr (next, ']') + 1;
    p += *p == '\\' && (p[1] == '"' || p[1] == '\\');
    g_string_append_c (value, *p);
  }
  return p;
}

/* Reads the tags at `p` by their names in lower case. A second Event or Black is the next game's.
 */
static const char *
read_tags (const char *p, GHashTable *tags)
{
  const char *start;

  while ((start = tag_value (p))) {
    const char *written = p + 1 + strspn (p + 1, BLANKS);
    g_autofree char *name = g_ascii_strdown (written, strspn (written, NAME_CHARACTERS));
    GString *value;

    if ((g_str_equal (name, "event") || g_str_equal (name, "black")) &&
        g_hash_table_contains (tags, name))
      break;
    value = g_string_new (NULL);
    p = take_value (start, value);
    p += strspn (p, BLANKS LINE_ENDS);
    g_hash_table_insert (tags, g_steal_pointer (&name), g_string_free (value, FALSE));
  }
  return p;
}

/* Copies the moves up to the next game's tags, without comments and variations. */
static const char *
read_movetext (const char *p, GString *moves, gboolean *complete)
{
  int depth = 0;

  for (; *p && !tag_value (p); p++) {
    if (kz_pgn_starts_comment (p)) {
      gboolean braced = *p == '{';

      p = kz_pgn_find_comment_end (p);
      if (*p == '\0') {
        depth += braced;
        break;
      }
      g_string_append_c (moves, braced ? ' ' : '\n');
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

static void
mirror (KzPosition *position)
{
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++)
    position->stones[color] = GUINT64_SWAP_LE_BE (position->stones[color]);
}

/* A FEN with slashes runs from row 8, unless its moves fit only the other way up. */
static void
read_from_fen (const char *fen, const char *moves, GPtrArray *entries)
{
  KzDiagram start;

  kz_diagram_parse (fen, &start, NULL);
  if (strchr (fen, '/') && !start.is_fen)
    mirror (&start.position);
  kz_position_read_game (&start, moves, entries);
  if (!strchr (fen, '/') || !((KzEntry *) entries->pdata[entries->len - 1])->error)
    return;
  mirror (&start.position);
  kz_position_read_game (&start, moves, entries);
  g_ptr_array_remove_index (
      entries, entries->len - (((KzEntry *) entries->pdata[entries->len - 1])->error ? 1 : 2));
}

static gboolean
check_tags (GHashTable *tags, GError **error)
{
  const char *size = g_hash_table_lookup (tags, "boardsize");

  if (!size)
    size = g_hash_table_lookup (tags, "size");
  return (!size || kz_check_board_size (size, error)) &&
         kz_check_variant (g_hash_table_lookup (tags, "variant"), error);
}

/* The winner of a game that was resigned has the higher score. */
static gboolean
find_resigner (GHashTable *tags, KzColor *loser)
{
  const char *ending = g_hash_table_lookup (tags, "termination");
  const char *result = g_hash_table_lookup (tags, "result");
  const char *whites = result ? strchr (result, '-') : NULL;
  double lead = whites ? g_ascii_strtod (result, NULL) - g_ascii_strtod (whites + 1, NULL) : 0;

  *loser = lead > 0 ? KZ_WHITE : KZ_BLACK;
  return ending && strstr (ending, "esign") && lead != 0;
}

static gboolean
annotate (const char *source, KzGameTree *tree, GError **error)
{
  g_autoptr (GHashTable) tags = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  const char *movetext = read_tags (source, tags);
  KzColor loser;

  if (find_resigner (tags, &loser))
    kz_game_tree_resign (tree, &tree->current, loser, 1);
  return kz_pgn_read_annotations (movetext, tree, error);
}

static void
set_caption (KzEntry *entry, GHashTable *tags)
{
  const char *day = g_hash_table_lookup (tags, "date"), *time = g_hash_table_lookup (tags, "time");
  g_autofree char *date = g_strjoin (" ", day, time, NULL);

  kz_entry_set_caption (entry, (KzCaption){ g_hash_table_lookup (tags, "black"),
                                            g_hash_table_lookup (tags, "white"),
                                            g_hash_table_lookup (tags, "event"), day });
  entry->date = kz_date_read (date);
}

static const char *
read_game (const char *text, GPtrArray *entries)
{
  g_autoptr (GHashTable) tags = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GString) movetext = g_string_new (NULL);
  g_autofree char *moves = NULL;
  guint first = entries->len;
  GError *error = NULL;
  gboolean complete;
  const char *start = read_tags (text, tags), *end = read_movetext (start, movetext, &complete);
  KzColor loser;
  KzEntry *entry;

  moves = kz_text_fold (movetext->str);
  g_strstrip (moves);
  if (check_tags (tags, &error) && !complete)
    kz_fail (&error, _ ("A comment or a variation is never closed"));
  if (!error && g_hash_table_contains (tags, "fen")) {
    read_from_fen (g_hash_table_lookup (tags, "fen"), moves, entries);
  } else if (!error && g_str_equal (moves, "*")) {
    KzRecord unplayed = kz_record_new (&kz_rules_reversi, NULL);

    kz_entries_add (entries, &unplayed, NULL);
  } else if (!error) {
    kz_transcript_read (moves, entries);
  }
  if (entries->len == first)
    kz_entries_add_fault (entries, error);
  entry = entries->pdata[first];
  set_caption (entry, tags);
  /* The moves are shorter by what was left out. */
  if (movetext->len < (gsize) (end - start) || find_resigner (tags, &loser))
    entry->source = g_strndup (text, end - text);
  entry->annotate = annotate;
  return end;
}

void
kz_pgn_read (const char *text, GPtrArray *entries)
{
  const char *game = kz_pgn_find (text);

  kz_transcript_read_stray (text, game, entries);
  while (*game && !kz_entries_are_full (entries))
    game = read_game (game, entries);
}
