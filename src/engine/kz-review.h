#pragma once

#include "kz-engine.h"

/* How long a review thinks about each move, unless told otherwise. */
#define KZ_REVIEW_MS 200

/* What the engine thinks of one move of a game. */
typedef struct {
  KzColor mover;
  KzMove played;
  KzMove best;  /* `played`, if nothing is better */
  double score; /* of the best move, for the mover */
  double loss;  /* what `played` gives away, at least 0 */
  gboolean exact;
} KzJudgement;

typedef enum {
  KZ_GRADE_BEST,
  KZ_GRADE_GOOD,
  KZ_GRADE_INACCURACY,
  KZ_GRADE_MISTAKE,
  KZ_GRADE_BLUNDER,
} KzGrade;

KzGrade kz_grade (double loss);
KzQuery kz_review_query (KzMove played);
KzJudgement kz_review_judge (KzColor mover, KzMove played, const KzReport *report);
