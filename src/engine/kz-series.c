#include "kz-series.h"

#include <math.h>
#include <pthread.h>
#include <string.h>

#include "kz-stop.h"

#define KAZUHASAMI_OPENING 4
#define REVERSI_OPENING 6

/* 95% of a normal distribution lies within this many standard deviations. */
#define Z 1.96

typedef struct {
  const KzSeries *series;
  GArray *games;
  /* Guards the rest. ThreadSanitizer cannot see a GMutex. */
  pthread_mutex_t mutex;
  int n_started;
  KzSeriesScore score;
  GError *error;
} Run;

static gboolean
choose_randomly (const KzContestant *contestant, const KzRecord *game, guint32 seed, KzMove *move,
                 GError **error)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  KzPosition position = kz_record_position (game, game->n_played);

  *move = kz_rules_random_move (game->rules, &position, rand);
  return TRUE;
}

/* Each game has one core. */
static gboolean
choose_within (KzLimits limits, const KzRecord *game, guint32 seed, KzMove *move)
{
  KzPosition position = kz_record_position (game, game->n_played);
  KzVerdict verdict;

  limits.threads = 1;
  limits.seed = seed;
  kz_engine_choose (game->rules, &position, &limits, &verdict);
  *move = verdict.move;
  return TRUE;
}

static gboolean
choose_at_rank (const KzContestant *contestant, const KzRecord *game, guint32 seed, KzMove *move,
                GError **error)
{
  return choose_within (kz_limits_for_rank (contestant->amount), game, seed, move);
}

static gboolean
choose_in_time (const KzContestant *contestant, const KzRecord *game, guint32 seed, KzMove *move,
                GError **error)
{
  return choose_within (kz_limits_for_time (contestant->amount), game, seed, move);
}

static gboolean
choose_in_nodes (const KzContestant *contestant, const KzRecord *game, guint32 seed, KzMove *move,
                 GError **error)
{
  return choose_within (kz_limits_for_nodes (contestant->amount), game, seed, move);
}

/* 0 unless `name` is `prefix` and a number. */
static int
read_amount (const char *name, const char *prefix)
{
  guint64 amount = 0;

  if (g_str_has_prefix (name, prefix))
    g_ascii_string_to_unsigned (name + strlen (prefix), 10, 1, G_MAXINT, &amount, NULL);
  return amount;
}

/* Knows "random", "rank-N", "time-MS" and "nodes-N". */
gboolean
kz_contestant_find (const char *name, KzContestant *contestant)
{
  if (g_str_equal (name, "random"))
    *contestant = (KzContestant){ choose_randomly };
  else if (kz_rank_from_id (name))
    *contestant = (KzContestant){ choose_at_rank, kz_rank_from_id (name) };
  else if (read_amount (name, "time-"))
    *contestant = (KzContestant){ choose_in_time, read_amount (name, "time-") };
  else if (read_amount (name, "nodes-"))
    *contestant = (KzContestant){ choose_in_nodes, read_amount (name, "nodes-") };
  else
    return FALSE;
  return TRUE;
}

/* All chance comes from the seed and `index`, so the number of threads changes no game. */
static gboolean
play_game (const KzSeries *series, int index, KzSeriesGame *game, GError **error)
{
  const KzRules *rules = series->rules;
  g_autoptr (GRand) opening =
      g_rand_new_with_seed_array ((guint32[]){ series->seed, index / 2 }, 2);
  g_autoptr (GRand) rand = g_rand_new_with_seed_array ((guint32[]){ series->seed, index, 0 }, 3);
  KzDraft draft;

  game->first = index % 2 ? KZ_BLACK : KZ_WHITE;
  kz_draft_init (&draft, rules, NULL);
  while (!kz_rules_is_over (rules, &draft.position)) {
    const KzContestant *mover = &series->contestants[draft.position.to_move != game->first];
    KzMove move;

    if (draft.record.n_moves < (rules->numbered ? KAZUHASAMI_OPENING : REVERSI_OPENING))
      move = kz_rules_random_move (rules, &draft.position, opening);
    else if (!mover->choose (mover, &draft.record, g_rand_int (rand), &move, error))
      return FALSE;
    if (!kz_draft_play (&draft, move, rules->format (move).text, error))
      return FALSE;
  }
  game->record = draft.record;
  return TRUE;
}

static void
count_game (Run *run, const KzSeriesGame *game)
{
  KzPosition end = kz_record_position (&game->record, game->record.n_moves);
  int lead = kz_position_lead (&end, game->first);

  run->score.wins += lead > 0;
  run->score.draws += lead == 0;
  run->score.losses += lead < 0;
  run->score.lead += lead;
  if (run->series->finished)
    g_array_append_vals (run->series->finished, game, 1);
  if (run->series->progress)
    run->series->progress (&run->score, run->series->n_games);
}

static gpointer
play_games (gpointer data)
{
  Run *run = data;

  pthread_mutex_lock (&run->mutex);
  while (run->n_started < run->series->n_games && !run->error) {
    int index = run->n_started++;
    KzSeriesGame *game = &g_array_index (run->games, KzSeriesGame, index);
    g_autoptr (GError) error = NULL;

    pthread_mutex_unlock (&run->mutex);

    gboolean played = play_game (run->series, index, game, &error);

    pthread_mutex_lock (&run->mutex);
    if (played)
      count_game (run, game);
    else if (!run->error)
      g_propagate_prefixed_error (&run->error, g_steal_pointer (&error), "Game %d: ", index + 1);
  }
  pthread_mutex_unlock (&run->mutex);
  return NULL;
}

/* Returns every KzSeriesGame, or NULL if a contestant failed. */
GArray *
kz_series_play (const KzSeries *series, KzSeriesScore *score, GError **error)
{
  g_autoptr (GArray) games = g_array_new (FALSE, TRUE, sizeof (KzSeriesGame));
  Run run = { series, g_array_set_size (games, series->n_games), PTHREAD_MUTEX_INITIALIZER };
  gboolean serial = series->contestants[0].one_at_a_time || series->contestants[1].one_at_a_time;

  kz_run_together (play_games, &run, serial ? 1 : MIN (series->threads, series->n_games));
  pthread_mutex_destroy (&run.mutex);
  *score = run.score;
  if (!run.error)
    return g_steal_pointer (&games);
  g_propagate_error (error, run.error);
  return NULL;
}

int
kz_series_count (const KzSeriesScore *score)
{
  return score->wins + score->draws + score->losses;
}

/* In percent; a draw is half a point. */
double
kz_series_points (const KzSeriesScore *score)
{
  return (100.0 * score->wins + 50.0 * score->draws) / kz_series_count (score);
}

/* The mean lead at the end, in stones. */
double
kz_series_margin (const KzSeriesScore *score)
{
  return (double) score->lead / kz_series_count (score);
}

/* Wilson's 95% interval of the points, which holds at 0% and 100% too. */
void
kz_series_interval (const KzSeriesScore *score, double *low, double *high)
{
  double n = kz_series_count (score);
  double share = kz_series_points (score) / 100;
  double middle = (n * share + Z * Z / 2) / (n + Z * Z);
  double half = Z * sqrt (n * share * (1 - share) + Z * Z / 4) / (n + Z * Z);

  *low = 100 * MAX (middle - half, 0);
  *high = 100 * MIN (middle + half, 1);
}

char *
kz_series_describe (const KzSeriesScore *score)
{
  double low, high;

  kz_series_interval (score, &low, &high);
  return g_strdup_printf ("%d games, %.1f%% of the points (%.0f-%.0f), margin %+.1f",
                          kz_series_count (score), kz_series_points (score), low, high,
                          kz_series_margin (score));
}
