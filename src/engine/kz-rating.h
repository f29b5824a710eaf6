/* Estimates a player's rank from games against the computer. */

#pragma once

#include "kz-rules.h"

typedef struct {
  int opponent; /* a rank */
  int margin;   /* the player's lead in stones at the end; 0 is a draw */
} KzRatedGame;

typedef struct {
  double rank;  /* from 1 to KZ_TOP_RANK */
  double doubt; /* its standard deviation, in ranks */
  int next;     /* the rank to play next */
} KzRating;

/* `games` are the oldest first, and may be none. Later ones count for more. */
KzRating kz_rating_estimate (const KzRules *rules, const KzRatedGame *games, int n_games);
