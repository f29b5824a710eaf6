/* The library's stone games. Times are in microseconds since 1970. */

#pragma once

#include "kz-database.h"
#include "kz-saved-game.h"

/* A game's place orders the way back to previous games: the highest comes first. */
#define KZ_PLACE_SAME 0
#define KZ_PLACE_LAST (-1)

typedef struct {
  gint64 row;
  char *id;
  KzSavedGame *game; /* NULL if what is stored cannot be read */
  gint64 played;     /* when its last move was added */
  gboolean counted;
} KzKeptGame;

typedef struct {
  const char *game;     /* NULL for any */
  const char *opponent; /* NULL for any */
  gboolean unfinished;
  gint64 before_time, before_row; /* to go on after a game of an earlier answer; else 0 */
  int limit;                      /* -1 for none */
} KzGameFilter;

gint64 kz_kept_games_put (KzDatabase *db, const KzSavedGame *game, gint64 time, gint64 place);
gboolean kz_kept_games_was_deleted (KzDatabase *db, const KzSavedGame *game);
void kz_kept_games_delete (KzDatabase *db, gint64 row);
void kz_kept_games_restore (KzDatabase *db, gint64 row, const KzSavedGame *game);
GPtrArray *kz_kept_games_list (KzDatabase *db, const KzGameFilter *filter);
GPtrArray *kz_kept_games_list_previous (KzDatabase *db, const char *game, int limit);
GStrv kz_kept_games_list_opponents (KzDatabase *db);
void kz_kept_game_free (KzKeptGame *kept);
