#pragma once

#include "kz-saved-game.h"
#include "kz-store.h"

/* The results of all four games, and the finished games of the two stone games. */
#define KZ_TYPE_STATISTICS (kz_statistics_get_type ())
G_DECLARE_FINAL_TYPE (KzStatistics, kz_statistics, KZ, STATISTICS, GObject)

/* The opponent in a game in which no person sat. */
#define KZ_OPPONENT_NONE "none"

/* With two people, or none, wins and losses are those of the side that moves first. */
typedef struct {
  int wins, losses, draws;
  int best_ms; /* the quickest win, or 0 */
} KzTally;

typedef struct {
  KzSavedGame *game;
  gint64 time; /* in seconds since 1970 */
} KzFinishedGame;

KzStatistics *kz_statistics_new (KzStore *store);
void kz_statistics_add_duel (KzStatistics *self, const char *game, const char *first_seat,
                             const char *second_seat, int first_lead);
void kz_statistics_add_solo (KzStatistics *self, const char *game, const char *board, gboolean won,
                             int milliseconds);
void kz_statistics_add_record (KzStatistics *self, const KzSavedGame *game);
GStrv kz_statistics_list_opponents (KzStatistics *self, const char *game);
KzTally kz_statistics_get_tally (KzStatistics *self, const char *game, const char *opponent);
GArray *kz_statistics_list_finished (KzStatistics *self, const char *game);
void kz_statistics_clear (KzStatistics *self, const char *game);
