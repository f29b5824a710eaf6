/* Tells the formats apart. One with a grammar is read as it stands; only what people type is
 * folded. */

#include "kz-reader.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kz-encoding.h"
#include "kz-error.h"
#include "kz-json-games.h"
#include "kz-key-file.h"
#include "kz-move-list.h"
#include "kz-pattern.h"
#include "kz-pgn.h"
#include "kz-positions.h"
#include "kz-sgf.h"
#include "kz-text.h"
#include "kz-transcript.h"
#include "kz-wthor.h"

/* The saved game in `text`, without a title or a code fence around it; or NULL. */
static char *
find_saved_game (const char *text)
{
  const char *start = strstr (text, "[" KZ_FILE_GROUP "]");
  const char *fence;

  if (!start || !strstr (start, "\nVersion"))
    return NULL;
  fence = strstr (start, "\n```");
  return fence ? g_strndup (start, fence - start) : g_strdup (start);
}

/* Returns whether the text is a saved game. A damaged one counts only if the text is `folded`,
 * which mends what a messenger may have done to it. */
static gboolean
read_saved_game (const char *text, gboolean folded, GPtrArray *entries)
{
  g_autofree char *found = find_saved_game (text);
  GError *error = NULL;
  KzSavedGame *saved = found ? kz_saved_game_from_text (found, folded ? &error : NULL) : NULL;

  if (saved || error)
    kz_entries_add (entries, saved ? &saved->tree->current : &(KzRecord){ 0 }, error)->saved =
        saved;
  return saved || error;
}

static gboolean
is_first (const char *place, const char *other)
{
  return place && (!other || place < other);
}

/* Returns whether the text has one of these formats. One may quote another, so the first counts. */
static gboolean
read_structured (const char *text, GPtrArray *entries)
{
  /* Tags above a list of Kazuhasami moves are only its title. */
  static KzPattern numbered_list = { "^[^[{;\\n]{0,40}[0-9]@[0-9],[0-9]" };
  const char *json = kz_json_games_find (text);
  const char *sgf = kz_sgf_find (text);
  const char *pgn = kz_pgn_find (text);

  if (is_first (json, sgf) && is_first (json, pgn))
    kz_json_games_read (text, entries);
  else if (is_first (sgf, pgn))
    kz_sgf_read (text, entries);
  else if (pgn && !kz_pattern_match (&numbered_list, text, NULL))
    kz_pgn_read (text, entries);
  return entries->len > 0;
}

static void
read_typed (const char *folded, GPtrArray *entries)
{
  static KzPattern named_start = { "^[^a-z0-9\\n]{0,4}start ?: ?[-XO*. ]{16}" };

  if (kz_move_list_detect (folded, TRUE)) {
    kz_move_list_read_game (folded, entries);
  } else if (kz_positions_read (folded, entries)) {
    return;
  } else if (kz_pattern_match (&named_start, folded, NULL)) {
    kz_position_read_game (&(KzDiagram){ .broken = TRUE }, "", entries);
  } else {
    kz_transcript_read (folded, entries);
    if (entries->len == 0 && kz_move_list_detect (folded, FALSE))
      kz_move_list_read_game (folded, entries);
  }
}

static void
read_text (const char *text, const char *game, GPtrArray *entries)
{
  KzRecord empty = kz_record_new (game ? kz_rules_find (game, NULL) : &kz_rules_line, NULL);
  g_autofree char *folded = NULL;

  if (g_str_has_prefix (text, KZ_BYTE_ORDER_MARK))
    text += strlen (KZ_BYTE_ORDER_MARK);
  if (read_saved_game (text, FALSE, entries) ||
      (!strstr (text, "[" KZ_FILE_GROUP "]\n") && read_structured (text, entries)))
    return;
  folded = kz_text_fold (text);
  if (folded[strspn (folded, " \n")] == '\0')
    kz_entries_add (entries, &empty, NULL);
  else if (!read_saved_game (folded, TRUE, entries) && !read_structured (folded, entries))
    read_typed (folded, entries);
}

/* ICU takes text that is nearly all ASCII for Western, which garbles any Japanese in it, though a
 * move or a rule may have stood there. In SGF it is a name or a comment, which matters only if it
 * may have taken the bracket after it. */
static gboolean
may_hide_moves (const char *text)
{
  static const char eats_bracket[] =
      "[^[:ascii:]]\\\\|[^[:ascii:]\\p{Latin}]\\s*+(?:[;()]|[A-Z]++\\[)";
  static const char not_western[] = "[^[:ascii:]\\xa0-ž–—‘’“”…•]|(?![’“ß-ÿ]\\p{L})[^[:ascii:]]{2}";

  return g_regex_match_simple (g_str_has_prefix (text, "(;") ? eats_bracket : not_western, text, 0,
                               0);
}

static gboolean
read_bytes (GBytes *bytes, const char *game, GPtrArray *entries, GError **error)
{
  gboolean doubtful;
  g_autofree char *text = kz_encoding_decode (bytes, &doubtful, error);

  if (!text)
    return FALSE;
  if (doubtful && may_hide_moves (text))
    return kz_encoding_refuse (error);
  read_text (text, game, entries);
  return TRUE;
}

/* Reads the games in any known format, as an array of at least one KzEntry. An empty text is a new
 * game. If `game` is not NULL, another game is an error. `file` is where the bytes come from, or
 * NULL. */
GPtrArray *
kz_read_games_of_file (GBytes *bytes, GFile *file, const char *game, GError **error)
{
  g_autoptr (GPtrArray) entries = kz_entries_new ();

  if (g_bytes_get_size (bytes) > KZ_RECORD_MAX_BYTES) {
    kz_fail (error, _ ("This is too large for a file of games: more than 64 MiB"));
    return NULL;
  }
  if (kz_wthor_detect (bytes) ? !kz_wthor_read (bytes, file, entries, error)
                              : !read_bytes (bytes, game, entries, error))
    return NULL;
  if (entries->len == 0) {
    kz_fail (
        error,
        _ ("No moves were found in the text. The known kinds of file are saved games, lists of moves, positions, PGN, SGF, GGF, JSON and WTHOR."));
    return NULL;
  }
  if (kz_entries_are_full (entries)) {
    kz_fail (error, _ ("The text holds too many games"));
    return NULL;
  }
  for (guint i = 0; game && i < entries->len; i++) {
    KzEntry *entry = entries->pdata[i];

    if (!entry->error && !g_str_equal (entry->record.rules->game, game))
      kz_fail (&entry->error, _ ("This is a game of %s, not of %s"), entry->record.rules->game,
               game);
  }
  return g_steal_pointer (&entries);
}

GPtrArray *
kz_read_games (GBytes *bytes, const char *game, GError **error)
{
  return kz_read_games_of_file (bytes, NULL, game, error);
}
