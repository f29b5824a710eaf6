/* A series of games between two contestants: the project's one match runner. */

#pragma once

#include "kz-engine.h"
#include "kz-record.h"

typedef struct KzContestant KzContestant;

/* Chooses the next move of `game`, which is not over. Games run on several threads at once. */
typedef gboolean KzContestantFunc (const KzContestant *contestant, const KzRecord *game,
                                   guint32 seed, KzMove *move, GError **error);

struct KzContestant {
  KzContestantFunc *choose;
  int amount;             /* a rank, milliseconds or the like */
  gconstpointer data;     /* whatever else `choose` needs; it stays the caller's */
  gboolean one_at_a_time; /* then all games are played on the calling thread */
};

typedef struct {
  KzColor first; /* the first contestant's colour */
  KzRecord record;
} KzSeriesGame;

/* For the first contestant. */
typedef struct {
  int wins, draws, losses;
  int lead; /* in stones, over all games */
} KzSeriesScore;

/* Games come in pairs, from one random opening with the colours swapped. */
typedef struct {
  const KzRules *rules;
  KzContestant contestants[2];
  int n_games;
  int threads; /* games at once */
  guint32 seed;
  /* After each game, one call at a time. May be NULL. */
  void (*progress) (const KzSeriesScore *so_far, int n_games);
  /* Gets each KzSeriesGame as it ends, so that a later failure does not lose it. May be NULL. */
  GArray *finished;
} KzSeries;

gboolean kz_contestant_find (const char *name, KzContestant *contestant);

GArray *kz_series_play (const KzSeries *series, KzSeriesScore *score, GError **error);
int kz_series_count (const KzSeriesScore *score);
double kz_series_points (const KzSeriesScore *score);
double kz_series_margin (const KzSeriesScore *score);
void kz_series_interval (const KzSeriesScore *score, double *low, double *high);
char *kz_series_describe (const KzSeriesScore *score);
