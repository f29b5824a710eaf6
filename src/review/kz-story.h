#pragma once

#include "kz-quality.h"
#include "kz-study.h"

/* A game in short. Moves are indices in the record, or -1 where there is none. */
typedef struct {
  struct {
    int n_moves;
    int accuracy; /* 0 to 100; 100 with no moves */
    double mean_loss;
    int counts[KZ_QUALITIES];
  } sides[2];        /* by KzColor */
  int turning_point; /* the error that cost most of the chance to win */
  int best_move;     /* the best move that was furthest ahead of any other cell */
} KzStory;

KzStory kz_story_of (const KzStudy *study);
int kz_story_find_worst (const KzStudy *study, const KzColor *color, int *indices, int limit);
