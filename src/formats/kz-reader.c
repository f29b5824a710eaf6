/* Tells the formats apart. Their readers all take text from kz_text_fold (). */

#include "kz-reader.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kz-error.h"
#include "kz-key-file.h"
#include "kz-move-list.h"
#include "kz-pgn.h"
#include "kz-saved-game.h"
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
  g_autoptr (GKeyFile) file = kz_key_file_parse (text, &error);
  KzRecord record = { 0 };

  if (file)
    kz_saved_game_read (file, KZ_FILE_GROUP, &record, &error);
  kz_entries_add (entries, &record, NULL, error);
}

static void
read_move_list (const char *text, GPtrArray *entries)
{
  GError *error = NULL;
  KzDraft draft;

  kz_draft_init (&draft, &kz_rules_line);
  kz_move_list_read (text, &draft, &error);
  kz_entries_add (entries, &draft.record, NULL, error);
}

static void
read_any_format (const char *text, const char *game, GPtrArray *entries)
{
  g_autofree char *saved_game = find_saved_game (text);

  if (text[strspn (text, " \n")] == '\0')
    kz_entries_add (entries,
                    &(KzRecord){ .rules = game ? kz_rules_find (game, NULL) : &kz_rules_line },
                    NULL, NULL);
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
