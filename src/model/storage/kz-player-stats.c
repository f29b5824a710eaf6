#include "kz-player-stats.h"

#include "kz-notify.h"

struct _KzPlayerStats {
  GObject parent_instance;

  KzStore *store;
  KzFigures figures;
  guint n_asked, n_answered;
};

G_DEFINE_FINAL_TYPE (KzPlayerStats, kz_player_stats, G_TYPE_OBJECT)

static GParamSpec *figures_property;

typedef struct {
  KzResult result;
  guint number;
  KzFigures figures;
} Question;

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

    games[i] = (KzRatedGame){ MAX (kz_rank_from_id (result->opponent), 1),
                              CLAMP (result->lead, -KZ_CELLS, KZ_CELLS) };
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
on_answered (gpointer owner, gpointer data, const GError *error)
{
  KzPlayerStats *self = owner;
  const Question *question = data;

  if (error || question->number != self->n_asked)
    return;
  self->figures = question->figures;
  self->n_answered = question->number;
  g_object_notify_by_pspec (owner, figures_property);
}

/* Counts a game that has just ended. */
void
kz_player_stats_count (KzPlayerStats *self, KzResult result)
{
  g_autofree char *key = g_uuid_string_random ();

  result.time = g_get_real_time ();
  kz_store_put (self->store, key, kz_result_to_row (&result));
  kz_player_stats_look_up (self, result);
}

/* For a game that ended earlier. */
void
kz_player_stats_look_up (KzPlayerStats *self, KzResult result)
{
  Question question = { result, ++self->n_asked };

  g_object_notify_by_pspec (G_OBJECT (self), figures_property);
  kz_store_read (self->store, (KzStoreJob){ look_up, g_memdup2 (&question, sizeof question), g_free,
                                            on_answered, self });
}

/* NULL until the library has answered. */
const KzFigures *
kz_player_stats_get_figures (KzPlayerStats *self)
{
  return self->n_asked > 0 && self->n_answered == self->n_asked ? &self->figures : NULL;
}

static void
kz_player_stats_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_pointer (value, (gpointer) kz_player_stats_get_figures (KZ_PLAYER_STATS (object)));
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
  G_OBJECT_CLASS (klass)->get_property = kz_player_stats_get_property;
  figures_property = KZ_POINTER_PROPERTY ("figures");
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, figures_property);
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
