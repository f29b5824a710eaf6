#pragma once

#include "kz-rules.h"

typedef enum {
  KZ_END_NONE, /* the game goes on */
  KZ_END_BOARD,
  KZ_END_RESIGNATION,
} KzEnd;

/* Who won, by how much and why. */
typedef struct {
  KzEnd end;
  KzColor winner;
  int margin;    /* in stones, 0 for a draw; after a resignation, the engine's estimate */
  int counts[2]; /* on the board, by KzColor */
} KzOutcome;

KzOutcome kz_outcome_of_position (const KzRules *rules, const KzPosition *position);
int kz_outcome_lead (KzOutcome outcome, KzColor color);
