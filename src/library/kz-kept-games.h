/* The library's stone games. Times are in microseconds since 1970. */

#pragma once

#include "kz-row.h"
#include "kz-saved-game.h"

typedef struct {
  KzRow *row;
  KzSavedGame *game; /* NULL if it is deleted */
  gint64 number;     /* of the row */
  gboolean counted;
} KzKeptGame;

typedef struct {
  const char *game;     /* NULL for any */
  const char *opponent; /* NULL for any */
  gboolean unfinished;
  gint64 before_time, before_number; /* to go on after a game of an earlier answer; else 0 */
  int limit;                         /* -1 for none */
} KzGameFilter;

typedef enum {
  KZ_ARRIVAL_NEW,
  KZ_ARRIVAL_KNOWN,
  KZ_ARRIVAL_DELETED, /* and so left out */
  KZ_ARRIVAL_UNREADABLE,
} KzArrival;

KzRow *kz_game_to_row (const KzSavedGame *game, gint64 time);
KzRow *kz_kept_game_to_row (KzKeptGame *kept, gboolean deleted);
void kz_kept_game_free (KzKeptGame *kept);

KzArrival kz_kept_games_merge (KzDatabase *db, KzRow *row);
GPtrArray *kz_kept_games_list (KzDatabase *db, const KzGameFilter *filter);
GStrv kz_kept_games_list_opponents (KzDatabase *db);
KzSavedGame *kz_kept_games_find_previous (KzDatabase *db, const KzSavedGame *present);
KzSavedGame *kz_kept_games_find_line (KzDatabase *db, const KzRecord *list, gboolean or_beginning);
void kz_kept_games_recall (KzDatabase *db, KzSavedGame *game);
KzDate kz_kept_games_find_date (KzDatabase *db, const char *id);
