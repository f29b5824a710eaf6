#pragma once

#include "kz-rules.h"

#define KZ_REVERSI_NOT_LISTED G_MININT

/* A line of an .obf file: 64 cells, the side to move, and moves with their exact scores. */
typedef struct {
  KzPosition position;
  int best_score;
  int scores[KZ_CELLS]; /* by cell, or KZ_REVERSI_NOT_LISTED */
} KzReversiProblem;

GArray *kz_reversi_problems_read (const char *path, GError **error);
