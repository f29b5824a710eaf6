/* The results as each language model had them, whoever it played. */

#pragma once

#include "kz-results.h"

/* One model with one degree of help. Wins and leads are the model's. */
typedef struct {
  KzTally total; /* its `opponent` names the model itself */
  KzUsage usage;
  GArray *tallies; /* of KzTally, for each opponent */
  GArray *rated;   /* of KzResult: its fair games against the computer, oldest first */
} KzModelRecord;

GPtrArray *kz_model_results_list (KzDatabase *db, const char *game);
