/* The searches that fill a KzAppraisal and add to it. Each blocks for about `milliseconds`, and
 * returns FALSE if it was cancelled; the appraisal is then still whole. */

#pragma once

#include "kz-appraisal.h"
#include "kz-means.h"

gboolean kz_appraise (KzAppraisal *appraisal, int milliseconds, const KzMeans *means);
gboolean kz_appraise_exactly (KzAppraisal *appraisal, int milliseconds, const KzMeans *means);
gboolean kz_appraise_move (const KzAppraisal *appraisal, KzMove move, int milliseconds,
                           const KzMeans *means, KzLine *line);
gboolean kz_appraise_stones (const KzAppraisal *appraisal, int cell, int milliseconds,
                             const KzMeans *means, KzReport *report);
