#include "kz-key-files.h"

#include <glib/gstdio.h>
#include <string.h>

#include "kz-error.h"
#include "kz-kept-games.h"
#include "kz-key-file.h"
#include "kz-results.h"
#include "kz-upgrade.h"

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

/* Takes `row`. */
static void
upgrade_row (KzUpgrade *upgrade, KzRow *row)
{
  kz_upgrade_row (upgrade, row);
  kz_row_free (row);
}

/* The group is "Tally GAME OPPONENT". */
static gboolean
merge_tally (KzUpgrade *upgrade, GKeyFile *file, const char *group, gboolean may_be_cut,
             GError **error)
{
  static const char *const keys[][2] = { { "Wins", "wins" },
                                         { "Losses", "losses" },
                                         { "Draws", "draws" } };
  g_auto (GStrv) words = g_strsplit (group, " ", 3);
  g_autoptr (KzRow) tally = NULL;
  KzResult best = { .lead = 1 };
  int count;

  if (g_strv_length (words) != 3)
    return kz_key_file_refuse (group, error);
  best.game = words[1];
  best.opponent = words[2];
  tally = kz_row_new (KZ_TABLE_OLD_TALLIES, "game", best.game, "opponent", best.opponent, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    if (!kz_key_file_read_count (file, group, keys[i][0], &count, error))
      return FALSE;
    kz_row_set_number (tally, keys[i][1], count);
  }
  if (!kz_key_file_read_count (file, group, "BestMilliseconds", &best.milliseconds, error))
    return FALSE;
  /* A time that has lost its last digits would be a record for ever. */
  if (best.milliseconds > 0 && !may_be_cut) {
    KzRow *row = kz_result_to_row (&best);

    kz_row_set (row, "origin", NULL);
    upgrade_row (upgrade, row);
  }
  kz_upgrade_row (upgrade, tally);
  return best.milliseconds == 0 || !may_be_cut || kz_key_file_refuse ("BestMilliseconds", error);
}

static gboolean
merge_finished (KzUpgrade *upgrade, GKeyFile *file, const char *group, gboolean with_result,
                GError **error)
{
  g_autoptr (KzSavedGame) game = kz_saved_game_read (file, group, error);
  gint64 seconds = g_key_file_get_int64 (file, group, "Time", NULL);
  gint64 time = CLAMP (seconds, 0, G_MAXUINT32) * G_USEC_PER_SEC;
  KzResult result;

  if (!game)
    return FALSE;
  if (!kz_record_is_finished (&game->tree->current))
    return kz_key_file_refuse ("Moves", error);
  result = kz_result_of_game (game, time);
  /* Version 1 did not note hints and undo. */
  result.rated = FALSE;
  upgrade_row (upgrade, kz_game_to_row (game, time));
  if (with_result)
    upgrade_row (upgrade, kz_result_to_row (&result));
  return TRUE;
}

/* The statistics of version 1. If they are there and cannot be had, the transaction fails. */
void
kz_merge_statistics (KzMerge *merge, const char *folder, gboolean with_results, GPtrArray *news)
{
  g_autoptr (GError) error = NULL;
  Source source = open_source (folder, "statistics", 1, &error);
  g_auto (GStrv) groups = source.file ? g_key_file_get_groups (source.file, NULL) : NULL;
  g_auto (KzUpgrade) upgrade = kz_upgrade_new (merge);

  if (g_error_matches (error, KZ_ERROR, KZ_ERROR_TOO_NEW) ||
      g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_ISDIR))
    kz_damage_note (&source.damage, g_steal_pointer (&error));
  kz_database_fail (merge->db, g_steal_pointer (&error));
  for (int tallies = FALSE; tallies <= with_results; tallies++) {
    for (char **group = groups; group && *group; group++) {
      GError *cause = NULL;

      if (g_str_has_prefix (*group, "Tally ") != tallies)
        continue;
      if (tallies)
        merge_tally (&upgrade, source.file, *group, source.is_cut && !group[1], &cause);
      else if (!g_str_equal (*group, KZ_FILE_GROUP) ||
               g_key_file_has_key (source.file, *group, "Game", NULL))
        merge_finished (&upgrade, source.file, *group, with_results, &cause);
      if (cause)
        kz_damage_note (&source.damage, cause);
    }
  }
  close_source (&source, news);
}

/* The whole games of a stone game's `.state` file: the present one, or NULL if it is lost, and then
 * those that versions 1 and 2 kept there as previous ones, latest first. */
GPtrArray *
kz_state_read_games (GKeyFile *file, const char *game, KzDamage *damage)
{
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);
  GPtrArray *games = g_ptr_array_new_with_free_func ((GDestroyNotify) kz_saved_game_free);

  g_ptr_array_add (games, NULL);
  for (char **group = groups; *group; group++) {
    GError *cause = NULL;
    g_autoptr (KzSavedGame) saved = kz_saved_game_read (file, *group, &cause);

    if (saved && !g_str_equal (saved->tree->current.rules->game, game))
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

/* A `.state` file may be old, so its row outdates nothing: it only brings new moves. */
KzRow *
kz_state_game_to_row (const KzSavedGame *game, gint64 time)
{
  KzRow *row = kz_game_to_row (game, time);

  kz_row_set_number (row, "changed", 0);
  return row;
}

static void
merge_state (KzMerge *merge, const char *folder, const char *game, GPtrArray *news)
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
    gint64 time = MIN ((status.st_mtime + 1) * G_USEC_PER_SEC - 1, g_get_real_time ()) - i;

    if (saved && (i > 0 || kz_saved_game_has_play (saved))) {
      g_autoptr (KzRow) row = kz_state_game_to_row (saved, time);

      kz_merge_row (merge, row);
    }
  }
  close_source (&source, news);
}

/* The games on the boards. `news` may be NULL. */
void
kz_merge_states (KzMerge *merge, const char *folder, GPtrArray *news)
{
  merge_state (merge, folder, kz_rules_reversi.game, news);
  merge_state (merge, folder, kz_rules_line.game, news);
}
