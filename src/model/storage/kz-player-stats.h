#pragma once

#include "kz-rating.h"
#include "kz-results.h"
#include "kz-store.h"

/* How the player stands against one opponent, or on one board, after a game.
 *
 * Property: figures. */
#define KZ_TYPE_PLAYER_STATS (kz_player_stats_get_type ())
G_DECLARE_FINAL_TYPE (KzPlayerStats, kz_player_stats, KZ, PLAYER_STATS, GObject)

typedef struct {
  KzTally today, all;
  int place;        /* of the game among the best times, from 1; else 0 */
  int rank;         /* the player's, if this is the latest game that tells of it; else 0 */
  int earlier_rank; /* before the game, or 0 */
} KzFigures;

KzPlayerStats *kz_player_stats_new (KzStore *store);
void kz_player_stats_count (KzPlayerStats *self, KzResult result);
void kz_player_stats_look_up (KzPlayerStats *self, KzResult result);
const KzFigures *kz_player_stats_get_figures (KzPlayerStats *self);

/* The player's strength follows from at most so many games. */
#define KZ_RATED_GAMES 100

KzRating kz_rate_player (const GArray *rated_results, guint n_games, const char *game);
