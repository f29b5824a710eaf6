/* The key file itself is the data: a group "Tally GAME OPPONENT" for each tally, and a group
 * "Finished GAME ID" for each finished game. It is read on first use, to keep start-up quick. */

#include "kz-statistics.h"

#include <string.h>

#include "kz-key-file.h"
#include "kz-saved-game.h"

#define FILE_NAME "statistics"
#define TALLY "Tally "
#define FINISHED "Finished "

struct _KzStatistics {
  GObject parent_instance;

  KzStore *store;
  GKeyFile *file;
};

G_DEFINE_FINAL_TYPE (KzStatistics, kz_statistics, G_TYPE_OBJECT)

static const char *const tally_keys[] = { "Wins", "Losses", "Draws", "BestMilliseconds" };

static void
kz_statistics_finalize (GObject *object)
{
  KzStatistics *self = KZ_STATISTICS (object);

  g_object_unref (self->store);
  g_clear_pointer (&self->file, g_key_file_unref);
  G_OBJECT_CLASS (kz_statistics_parent_class)->finalize (object);
}

static void
kz_statistics_class_init (KzStatisticsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kz_statistics_finalize;
}

static void
kz_statistics_init (KzStatistics *self)
{
}

KzStatistics *
kz_statistics_new (KzStore *store)
{
  KzStatistics *self = g_object_new (KZ_TYPE_STATISTICS, NULL);

  self->store = g_object_ref (store);
  return self;
}

static gboolean
read_tally (GKeyFile *file, const char *group, KzTally *tally, GError **error)
{
  int *fields[] = { &tally->wins, &tally->losses, &tally->draws, &tally->best_ms };

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++) {
    if (!kz_key_file_read_count (file, group, tally_keys[i], fields[i], error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
take_file (GKeyFile *file, gpointer data, GError **error)
{
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);

  for (int i = 0; groups[i]; i++) {
    g_autoptr (KzSavedGame) game = NULL;
    KzTally tally;

    if (g_str_has_prefix (groups[i], TALLY) && !read_tally (file, groups[i], &tally, error))
      return FALSE;
    if (g_str_has_prefix (groups[i], FINISHED) &&
        !(game = kz_saved_game_read (file, groups[i], error)))
      return FALSE;
  }
  KZ_STATISTICS (data)->file = g_key_file_ref (file);
  return TRUE;
}

static GKeyFile *
get_file (KzStatistics *self)
{
  if (!self->file &&
      !kz_store_load (self->store, FILE_NAME, KZ_SAVED_GAME_VERSION, take_file, self))
    self->file = kz_key_file_new ();
  return self->file;
}

KzTally
kz_statistics_get_tally (KzStatistics *self, const char *game, const char *opponent)
{
  g_autofree char *group = g_strconcat (TALLY, game, " ", opponent, NULL);
  KzTally tally = { 0 };

  read_tally (get_file (self), group, &tally, NULL);
  return tally;
}

static void
count (KzStatistics *self, const char *game, const char *opponent, int lead, int milliseconds)
{
  g_autofree char *group = g_strconcat (TALLY, game, " ", opponent, NULL);
  KzTally tally = kz_statistics_get_tally (self, game, opponent);
  gboolean quickest =
      lead > 0 && milliseconds > 0 && (tally.best_ms == 0 || milliseconds < tally.best_ms);
  int values[] = { tally.wins + (lead > 0), tally.losses + (lead < 0), tally.draws + (lead == 0),
                   quickest ? milliseconds : tally.best_ms };

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    g_key_file_set_integer (self->file, group, tally_keys[i], values[i]);
  kz_store_save (self->store, FILE_NAME, self->file);
}

/* Counts a game of two seats, given by their names in files, from the side of the person in it. */
void
kz_statistics_add_duel (KzStatistics *self, const char *game, const char *first_seat,
                        const char *second_seat, int first_lead)
{
  const char *person = KZ_SEAT_PERSON;

  if (g_str_equal (first_seat, person))
    count (self, game, second_seat, first_lead, 0);
  else if (g_str_equal (second_seat, person))
    count (self, game, first_seat, -first_lead, 0);
  else
    count (self, game, KZ_OPPONENT_NONE, first_lead, 0);
}

/* With 0 `milliseconds`, the game sets no best time. */
void
kz_statistics_add_solo (KzStatistics *self, const char *game, const char *board, gboolean won,
                        int milliseconds)
{
  count (self, game, board, won ? 1 : -1, milliseconds);
}

/* The opponents, or boards, that the game has a tally for, in the order of their first games. */
GStrv
kz_statistics_list_opponents (KzStatistics *self, const char *game)
{
  g_auto (GStrv) groups = g_key_file_get_groups (get_file (self), NULL);
  g_autofree char *prefix = g_strconcat (TALLY, game, " ", NULL);
  g_autoptr (GStrvBuilder) opponents = g_strv_builder_new ();

  for (int i = 0; groups[i]; i++) {
    if (g_str_has_prefix (groups[i], prefix))
      g_strv_builder_add (opponents, groups[i] + strlen (prefix));
  }
  return g_strv_builder_end (opponents);
}

/* Counts and keeps a finished game, unless one with its id has ended before. */
void
kz_statistics_add_record (KzStatistics *self, const KzSavedGame *game)
{
  const KzRecord *record = &game->lines->current;
  g_autofree char *group = g_strconcat (FINISHED, record->rules->game, " ", game->details.id, NULL);
  KzColor first = kz_record_position (record, 0).to_move;
  KzPosition end = kz_record_position (record, record->n_moves);

  if (g_key_file_has_group (get_file (self), group))
    return;
  g_key_file_set_int64 (self->file, group, "Time", g_get_real_time () / G_USEC_PER_SEC);
  kz_saved_game_write (game, self->file, group);
  kz_statistics_add_duel (self, record->rules->game, game->details.seats[first],
                          game->details.seats[kz_opponent (first)], kz_position_lead (&end, first));
}

static void
clear_finished (gpointer finished)
{
  kz_saved_game_free (((KzFinishedGame *) finished)->game);
}

/* An array of KzFinishedGame, oldest first. */
GArray *
kz_statistics_list_finished (KzStatistics *self, const char *game)
{
  GArray *games = g_array_new (FALSE, FALSE, sizeof (KzFinishedGame));
  g_auto (GStrv) groups = g_key_file_get_groups (get_file (self), NULL);
  g_autofree char *prefix = g_strconcat (FINISHED, game, " ", NULL);

  g_array_set_clear_func (games, clear_finished);
  for (int i = 0; groups[i]; i++) {
    KzFinishedGame finished;

    if (!g_str_has_prefix (groups[i], prefix) ||
        !(finished.game = kz_saved_game_read (self->file, groups[i], NULL)))
      continue;
    finished.time = g_key_file_get_int64 (self->file, groups[i], "Time", NULL);
    g_array_append_val (games, finished);
  }
  return games;
}

void
kz_statistics_clear (KzStatistics *self, const char *game)
{
  g_auto (GStrv) groups = g_key_file_get_groups (get_file (self), NULL);

  for (int i = 0; groups[i]; i++) {
    g_auto (GStrv) words = g_strsplit (groups[i], " ", 3);

    if (g_strv_length (words) == 3 && g_str_equal (words[1], game))
      g_key_file_remove_group (self->file, groups[i], NULL);
  }
  kz_store_save (self->store, FILE_NAME, self->file);
}
