#pragma once

#include "kz-policy.h"
#include "kz-search.h"

/* The moves among which a line's first is chosen: any of some stones on any of some cells. */
typedef struct {
  guint64 stones;
  guint64 cells;
  gboolean given; /* searched as deeply as the best, however bad it is */
} KzChoice;

#define KZ_ANY_MOVE ((KzChoice){ G_MAXUINT64, G_MAXUINT64 })

/* The best line of each choice. */
typedef struct {
  int n_choices;
  KzChoice choices[KZ_MAX_REPORTED];
  KzLine lines[KZ_MAX_REPORTED];
  const KzLine *floor; /* for the solver: an exact line that every choice allows, or NULL */
  guint64 nodes;
} KzSurvey;

gboolean kz_choice_allows (const KzChoice *choice, KzMove move);
int kz_choice_filter (const KzChoice *choice, KzCandidate *moves, int n_moves);
void kz_survey_to_report (const KzSurvey *survey, KzReport *report);
