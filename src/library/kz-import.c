#include "kz-import.h"

#include <glib/gstdio.h>
#include <string.h>

#include "kz-error.h"
#include "kz-kept-games.h"
#include "kz-key-file.h"
#include "kz-results.h"

typedef struct {
  char *path;
  GKeyFile *file;  /* NULL if there is none that we may read */
  gboolean is_cut; /* it ends in the middle of a line */
  KzDamage damage;
} Source;

static Source
open_source (const char *folder, const char *name, int newest_version, GError **error)
{
  Source source = { g_build_filename (folder, name, NULL) };
  g_autofree char *text = NULL;
  gsize size;

  if (g_file_test (source.path, G_FILE_TEST_EXISTS) &&
      g_file_get_contents (source.path, &text, &size, error)) {
    source.file = kz_key_file_salvage (text, size, newest_version, error);
    source.is_cut = size > 0 && !g_ascii_isspace (text[size - 1]);
  }
  return source;
}

static void
close_source (Source *source, GPtrArray *news)
{
  if (news && source->damage.n_lost > 0)
    g_ptr_array_add (news, kz_damage_describe (&source->damage, source->path));
  g_free (source->path);
  g_clear_pointer (&source->file, g_key_file_unref);
  kz_damage_clear (&source->damage);
}

/* The group is "Tally GAME OPPONENT". */
static gboolean
import_tally (KzDatabase *db, GKeyFile *file, const char *group, gboolean may_be_cut,
              GError **error)
{
  g_auto (GStrv) words = g_strsplit (group, " ", 3);
  KzResult best = { .lead = 1 };
  KzTally tally;

  if (g_strv_length (words) != 3)
    return kz_key_file_refuse (group, error);
  if (!kz_key_file_read_count (file, group, "Wins", &tally.wins, error) ||
      !kz_key_file_read_count (file, group, "Losses", &tally.losses, error) ||
      !kz_key_file_read_count (file, group, "Draws", &tally.draws, error) ||
      !kz_key_file_read_count (file, group, "BestMilliseconds", &best.milliseconds, error))
    return FALSE;
  best.game = words[1];
  best.opponent = tally.opponent = words[2];
  kz_results_add_tally (db, best.game, tally);
  /* A time that has lost its last digits would be a record for ever. */
  if (best.milliseconds > 0 && may_be_cut)
    return kz_key_file_refuse ("BestMilliseconds", error);
  if (best.milliseconds > 0)
    kz_results_note (db, &best, NULL, 0);
  return TRUE;
}

static gboolean
import_finished (KzDatabase *db, GKeyFile *file, const char *group, GError **error)
{
  g_autoptr (KzSavedGame) game = kz_saved_game_read (file, group, error);
  gint64 seconds = g_key_file_get_int64 (file, group, "Time", NULL);
  gint64 time = CLAMP (seconds, 0, G_MAXUINT32) * G_USEC_PER_SEC;
  KzResult result;

  if (!game)
    return FALSE;
  if (!kz_record_is_finished (&game->lines->current))
    return kz_key_file_refuse ("Moves", error);
  result = kz_result_of_game (game, time);
  /* Version 1 did not note hints and undo. */
  result.rated = FALSE;
  kz_results_note (db, &result, game, kz_kept_games_put (db, game, time, KZ_PLACE_SAME));
  return TRUE;
}

/* The statistics of version 1. If they are there and cannot be had, the transaction fails. */
void
kz_import_statistics (KzDatabase *db, const char *folder, GPtrArray *news)
{
  g_autoptr (GError) error = NULL;
  Source source = open_source (folder, "statistics", 1, &error);
  g_auto (GStrv) groups = source.file ? g_key_file_get_groups (source.file, NULL) : NULL;

  if (g_error_matches (error, KZ_ERROR, KZ_ERROR_TOO_NEW) ||
      g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_ISDIR))
    kz_damage_note (&source.damage, g_steal_pointer (&error));
  else if (error && !db->error)
    db->error = g_steal_pointer (&error);
  for (char **group = groups; group && *group; group++) {
    GError *cause = NULL;

    if (g_str_has_prefix (*group, "Tally "))
      import_tally (db, source.file, *group, source.is_cut && !group[1], &cause);
    else if (!g_str_equal (*group, KZ_FILE_GROUP) ||
             g_key_file_has_key (source.file, *group, "Game", NULL))
      import_finished (db, source.file, *group, &cause);
    if (cause)
      kz_damage_note (&source.damage, cause);
  }
  /* A lost tally of a stone game can be made again from its games. */
  kz_execute_script (
      db,
      "INSERT OR IGNORE INTO tallies SELECT game, opponent, sum (lead > 0), sum (lead < 0), sum (lead = 0) FROM results GROUP BY game, opponent");
  close_source (&source, news);
}

/* The whole games of a stone game's `.state` file: the present one, or NULL if it is lost, and then
 * the previous ones, latest first. */
GPtrArray *
kz_state_read_games (GKeyFile *file, const char *game, KzDamage *damage)
{
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);
  GPtrArray *games = g_ptr_array_new_with_free_func ((GDestroyNotify) kz_saved_game_free);

  g_ptr_array_add (games, NULL);
  for (char **group = groups; *group; group++) {
    GError *cause = NULL;
    g_autoptr (KzSavedGame) saved = kz_saved_game_read (file, *group, &cause);

    if (saved && !g_str_equal (saved->lines->current.rules->game, game))
      kz_key_file_refuse ("Game", &cause);
    if (cause)
      kz_damage_note (damage, cause);
    else if (g_str_equal (*group, KZ_FILE_GROUP))
      games->pdata[0] = g_steal_pointer (&saved);
    else
      g_ptr_array_add (games, g_steal_pointer (&saved));
  }
  return games;
}

static void
import_state (KzDatabase *db, const char *folder, const char *game, gboolean first_time,
              GPtrArray *news)
{
  g_autofree char *name = g_strconcat (game, ".state", NULL);
  Source source = open_source (folder, name, KZ_SAVED_GAME_VERSION, NULL);
  g_autoptr (GPtrArray) games =
      source.file ? kz_state_read_games (source.file, game, &source.damage) : NULL;
  GStatBuf status = { 0 };

  g_stat (source.path, &status);
  for (guint i = games ? games->len : 0; i-- > 0;) {
    const KzSavedGame *saved = games->pdata[i];
    /* The end of the file's second, so that these come after the games that ended in it. */
    gint64 time = (status.st_mtime + 1) * G_USEC_PER_SEC - 1 - i;

    time = MIN (time, g_get_real_time ());
    if (saved && kz_saved_game_has_play (saved) && !kz_kept_games_was_deleted (db, saved))
      kz_kept_games_put (db, saved, time, first_time ? time : KZ_PLACE_SAME);
  }
  close_source (&source, news);
}

/* This is done at every opening, since a `.state` file also holds what was played while the library
 * could not be written. `news` may be NULL. */
void
kz_import_states (KzDatabase *db, const char *folder, gboolean first_time, GPtrArray *news)
{
  import_state (db, folder, kz_rules_reversi.game, first_time, news);
  import_state (db, folder, kz_rules_line.game, first_time, news);
}
