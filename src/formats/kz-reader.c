/* Tells the formats apart. Their readers all take text from kz_text_fold (). */

#include "kz-reader.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kz-error.h"
#include "kz-key-file.h"
#include "kz-move-list.h"
#include "kz-pgn.h"
#include "kz-position-text.h"
#include "kz-sgf.h"
#include "kz-text.h"
#include "kz-transcript.h"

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

static void
read_saved_game (const char *text, GPtrArray *entries)
{
  GError *error = NULL;
  KzSavedGame *saved = kz_saved_game_from_text (text, &error);

  kz_entries_add (entries, saved ? &saved->lines->current : &(KzRecord){ 0 }, NULL, error)->saved =
      saved;
}

static void
read_move_list (const char *text, GPtrArray *entries)
{
  GError *error = NULL;
  KzDraft draft;

  kz_draft_init (&draft, &kz_rules_line, NULL);
  kz_move_list_read (text, &draft, &error);
  kz_entries_add (entries, &draft.record, NULL, error);
}

/* Reads a list with a line "start: POSITION", as Copy Game gives it. Returns whether it is one. */
static gboolean
read_list_with_start (const char *text, GPtrArray *entries)
{
  g_autoptr (GRegex) regex =
      g_regex_new ("^[^\\w\\n]{0,4}start ?: ?([-XO*. ]{16}.*|[-WB\\d, ]{15,}/.*)$",
                   G_REGEX_RAW | G_REGEX_MULTILINE | G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *position = NULL;
  g_autofree char *moves = NULL;
  const KzRules *rules;
  GError *error = NULL;
  KzPosition start;
  KzDraft draft = { 0 };

  if (!g_regex_match (regex, text, 0, &match))
    return FALSE;
  position = g_strchomp (g_match_info_fetch (match, 1));
  rules = strchr (position, '/') ? &kz_rules_line : &kz_rules_reversi;
  moves = g_regex_replace_literal (regex, text, -1, 0, "", 0, NULL);
  if (g_match_info_next (match, NULL)) {
    kz_fail (&error, _ ("The text has more than one starting position"));
  } else if (kz_start_from_text (rules, position, &start, &error)) {
    kz_draft_init (&draft, rules, &start);
    (rules->numbered ? kz_move_list_read : kz_transcript_read_one) (moves, &draft, &error);
  }
  kz_entries_add (entries, &draft.record, NULL, error);
  return TRUE;
}

static void
read_any_format (const char *text, const char *game, GPtrArray *entries)
{
  g_autofree char *saved_game = find_saved_game (text);
  KzRecord empty = kz_record_new (game ? kz_rules_find (game, NULL) : &kz_rules_line, NULL);

  if (!saved_game && read_list_with_start (text, entries))
    return;
  if (text[strspn (text, " \n")] == '\0')
    kz_entries_add (entries, &empty, NULL, NULL);
  else if (saved_game)
    read_saved_game (saved_game, entries);
  else if (kz_sgf_find (text))
    kz_sgf_read (text, entries);
  else if (kz_move_list_detect (text, TRUE))
    read_move_list (text, entries);
  else if (kz_pgn_find (text))
    kz_pgn_read (text, entries);
  else
    kz_transcript_read (text, entries);

  if (entries->len == 0 && kz_move_list_detect (text, FALSE))
    read_move_list (text, entries);
}

/* Reads the games in a text of any known format, as an array of at least one KzEntry. An empty text
 * is a new game. If `game` is not NULL, another game is an error. */
GPtrArray *
kz_read_games (GBytes *bytes, const char *game, GError **error)
{
  g_autoptr (GPtrArray) entries = kz_entries_new ();
  g_autofree char *decoded = NULL;
  g_autofree char *text = NULL;

  if (g_bytes_get_size (bytes) > KZ_RECORD_MAX_BYTES) {
    kz_fail (error, _ ("This is too large for a game: more than 16 MiB"));
    return NULL;
  }
  decoded = kz_text_decode (bytes, error);
  if (!decoded)
    return NULL;
  text = kz_text_fold (decoded);
  read_any_format (text, game, entries);

  if (entries->len == 0) {
    kz_fail (error, _ ("No moves were found in the text"));
    return NULL;
  }
  if (entries->len > KZ_MAX_GAMES) {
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
