#pragma once

#include "kz-saved-game.h"

/* What the figures of language models need of a game. All zeroes if it has no such player. */
typedef struct {
  const char *players[2]; /* by KzColor, as opponents are named */
  KzUsage usage[2];
  int white_lead;
  gboolean is_fair; /* a usual start, and no move taken back */
} KzResultSeats;

KzResultSeats kz_result_seats_of_game (const KzSavedGame *game);
char *kz_result_seats_to_text (const KzResultSeats *seats);
KzResultSeats kz_result_seats_from_text (const char *text, const char *opponent, int lead);
