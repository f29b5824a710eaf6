#include "kz-player-stats.h"

#include "kz-kept-games.h"
#include "kz-signal.h"

struct _KzPlayerStats {
  GObject parent_instance;

  KzStore *store;
  KzFigures figures;
  guint n_asked, n_answered;
};

G_DEFINE_FINAL_TYPE (KzPlayerStats, kz_player_stats, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
  KzResult result;
  KzSavedGame *game;
  guint number;
  KzFigures figures;
} Question;

static void
question_free (gpointer data)
{
  kz_saved_game_free (((Question *) data)->game);
  g_free (data);
}

static gint64
find_midnight (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) midnight =
      g_date_time_new_local (g_date_time_get_year (now), g_date_time_get_month (now),
                             g_date_time_get_day_of_month (now), 0, 0, 0);

  return g_date_time_to_unix (midnight) * G_USEC_PER_SEC;
}

/* From the first `n_games` that kz_results_list_rated () gave. */
KzRating
kz_rate_player (const GArray *rated_results, guint n_games, const char *game)
{
  KzRatedGame games[KZ_RATED_GAMES] = { 0 };

  for (guint i = 0; i < n_games; i++) {
    const KzResult *result = &g_array_index (rated_results, KzResult, i);

    games[i] = (KzRatedGame){ kz_seat_rank (result->opponent), result->lead };
  }
  return kz_rating_estimate (kz_rules_find (game, NULL), games, n_games);
}

static void
look_up (KzDatabase *db, gpointer data)
{
  Question *question = data;
  const KzResult *result = &question->result;
  g_autoptr (GArray) best = kz_results_list_best (db, result->game, result->opponent);
  g_autoptr (GArray) rated = kz_results_list_rated (db, result->game, KZ_RATED_GAMES);

  question->figures =
      (KzFigures){ kz_results_get_tally (db, result->game, result->opponent, find_midnight ()),
                   kz_results_get_tally (db, result->game, result->opponent, 0) };
  for (guint i = 0; i < best->len; i++) {
    if (g_str_equal (g_array_index (best, KzResult, i).origin, result->origin))
      question->figures.place = i + 1;
  }
  if (rated->len > 0 &&
      g_str_equal (g_array_index (rated, KzResult, rated->len - 1).origin, result->origin)) {
    question->figures.rank = kz_rate_player (rated, rated->len, result->game).next;
    question->figures.earlier_rank =
        rated->len > 1 ? kz_rate_player (rated, rated->len - 1, result->game).next : 0;
  }
}

static void
count (KzDatabase *db, gpointer data)
{
  const Question *question = data;
  gint64 row = question->game
                   ? kz_kept_games_put (db, question->game, question->result.time, KZ_PLACE_SAME)
                   : 0;

  kz_results_count (db, &question->result, question->game, row);
  look_up (db, data);
}

static void
on_answered (gpointer owner, gpointer data, const GError *error)
{
  KzPlayerStats *self = owner;
  const Question *question = data;

  if (error || question->number != self->n_asked)
    return;
  self->figures = question->figures;
  self->n_answered = question->number;
  g_signal_emit (self, changed_signal, 0);
}

static KzStoreJob
new_errand (KzPlayerStats *self, KzLibraryFunc run, Question question)
{
  question.number = ++self->n_asked;
  g_signal_emit (self, changed_signal, 0);
  return (KzStoreJob){ run, g_memdup2 (&question, sizeof question), question_free, on_answered,
                       self };
}

/* Counts a game that has just ended. `game` is NULL unless it is a stone game. */
void
kz_player_stats_count (KzPlayerStats *self, KzResult result, const KzSavedGame *game)
{
  result.time = g_get_real_time ();
  kz_store_write (
      self->store, NULL,
      new_errand (self, count, (Question){ result, game ? kz_saved_game_copy (game) : NULL }));
}

/* For a game that ended earlier. */
void
kz_player_stats_look_up (KzPlayerStats *self, KzResult result)
{
  kz_store_read (self->store, new_errand (self, look_up, (Question){ result }));
}

/* NULL until the library has answered. */
const KzFigures *
kz_player_stats_get_figures (KzPlayerStats *self)
{
  return self->n_asked > 0 && self->n_answered == self->n_asked ? &self->figures : NULL;
}

static void
kz_player_stats_finalize (GObject *object)
{
  g_object_unref (KZ_PLAYER_STATS (object)->store);
  G_OBJECT_CLASS (kz_player_stats_parent_class)->finalize (object);
}

static void
kz_player_stats_class_init (KzPlayerStatsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kz_player_stats_finalize;
  changed_signal = KZ_SIGNAL_NEW (klass, "changed", 0);
}

static void
kz_player_stats_init (KzPlayerStats *self)
{
}

KzPlayerStats *
kz_player_stats_new (KzStore *store)
{
  KzPlayerStats *self = g_object_new (KZ_TYPE_PLAYER_STATS, NULL);

  self->store = g_object_ref (store);
  return self;
}
