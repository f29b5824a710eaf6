/* Where the time of a review goes. */

#pragma once

#include "kz-study.h"

/* The milliseconds behind a first value. */
#define KZ_ROUGH_MS 8

int kz_exact_empties (const KzRules *rules);
gboolean kz_study_step (KzStudy *study, const KzMeans *means);
double kz_study_get_progress (const KzStudy *study);
