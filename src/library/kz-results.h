/* The results of all four games. Times are in microseconds since 1970.
 *
 * An opponent is what kz_seat_to_opponent () gives; a player of Concentration; KZ_OPPONENT_NONE;
 * KZ_OPPONENT_MIXED; or a Minesweeper board. Such strings last for ever.
 */

#pragma once

#include "kz-result-seats.h"
#include "kz-row.h"
#include "kz-saved-game.h"

#define KZ_OPPONENT_PERSON "person"
/* The opponent in a game in which no person sat. */
#define KZ_OPPONENT_NONE "none"
/* And in one in which a side changed hands. */
#define KZ_OPPONENT_MIXED "mixed"

#define KZ_BEST_TIMES 10

/* With two people, none or a change of them, leads, wins and losses are those of the side that
 * moves first. */
typedef struct {
  const char *game;
  const char *opponent;
  char origin[KZ_ID_SIZE]; /* a game counts once under this */
  int lead;
  int milliseconds; /* of a win that may set a best time; else 0 */
  gboolean rated;   /* it tells how strong the player is */
  gint64 time;
  char line[KZ_ID_SIZE]; /* the fingerprint of a stone game's moves */
  KzResultSeats seats;
} KzResult;

typedef struct {
  const char *opponent;
  int wins, losses, draws;
} KzTally;

typedef enum {
  KZ_UNRATED_NOT,
  KZ_UNRATED_OPPONENT, /* it is not a person's game against the computer */
  KZ_UNRATED_RESEATED,
  KZ_UNRATED_START,
  KZ_UNRATED_COACH,
  KZ_UNRATED_HINTS,
  KZ_UNRATED_UNDO,
} KzUnrated;

gboolean kz_opponent_faces_player (const char *opponent);
KzResult kz_result_of_duel (const char *game, const char *first_seat, const char *second_seat,
                            int first_lead);
KzUnrated kz_why_unrated (const KzSavedGame *game);
KzResult kz_result_of_game (const KzSavedGame *game, gint64 time);

KzRow *kz_result_to_row (const KzResult *result);

void kz_results_merge (KzDatabase *db, const KzRow *row);
void kz_results_clear (KzDatabase *db, const char *game);

GArray *kz_results_list_tallies (KzDatabase *db, const char *game);
KzTally kz_results_get_tally (KzDatabase *db, const char *game, const char *opponent, gint64 since);
GArray *kz_results_list_best (KzDatabase *db, const char *game, const char *board);
GArray *kz_results_list_rated (KzDatabase *db, const char *game, int limit);
