#include "kz-schedule.h"

#include <math.h>

#include "kz-quality.h"

/* The pass from the end backwards shares out this part of the time that is left, within bounds. */
#define PASS_SHARE 0.45
#define LEAST_PASS_MS 16
#define MOST_PASS_MS 200

/* A search starts afresh, so only a much longer one is worth its time. */
#define DEEPENING 4
#define MOST_DEEP_MS 1600

/* The usual error of a loss, in stones and as a share of it, and the least doubt worth time. */
#define USUAL_ERROR 0.6
#define RELATIVE_ERROR 0.1
#define LEAST_DOUBT 0.02

/* With at most so many empty cells, a finished review is exact. */
int
kz_exact_empties (const KzRules *rules)
{
  return rules->numbered ? 12 : 20;
}

static gboolean
lacks_cells (const KzAppraisal *appraisal)
{
  return !kz_appraisal_has_all_cells (appraisal);
}

static gboolean
lacks_proof (const KzAppraisal *appraisal)
{
  return !appraisal->solved &&
         kz_count_empties (&appraisal->position) <= kz_exact_empties (appraisal->rules);
}

static gboolean
is_rough (const KzAppraisal *appraisal)
{
  return appraisal->effort <= KZ_ROUGH_MS;
}

/* -1 if there is none. */
static int
find_last (const KzStudy *study, gboolean (*test) (const KzAppraisal *))
{
  for (int i = study->end - 1; i >= study->first; i--) {
    if (test (&study->searched[i]))
      return i;
  }
  return -1;
}

/* From 0 to 1: how easily the grade could be wrong. The more the next position has corrected the
 * search, the less that is to be trusted. */
static double
measure_doubt (const KzStudy *study, int index)
{
  const KzAppraisal *linked = &study->linked[index];
  double loss = kz_appraisal_get_loss (linked);
  double error = USUAL_ERROR + RELATIVE_ERROR * loss +
                 fabs (linked->played.score - study->searched[index].played.score) / 2;
  double distance = G_MAXDOUBLE;

  if (!linked->has_played || linked->solved)
    return 0;
  for (KzQuality quality = KZ_QUALITY_INACCURACY; quality <= KZ_QUALITY_BLUNDER; quality++)
    distance = MIN (distance, fabs (loss - kz_quality_least_loss (quality)));
  return exp (-distance / error);
}

/* The position whose doubt is cheapest to lessen in the time that is left, or -1. */
static int
find_doubtful (const KzStudy *study)
{
  double most = 0;
  int found = -1;

  for (int i = study->first; i < study->end; i++) {
    int cost = DEEPENING * study->searched[i].effort;
    double doubt = measure_doubt (study, i);

    if (cost <= MIN (MOST_DEEP_MS, study->budget - study->spent) && doubt >= LEAST_DOUBT &&
        doubt / cost > most) {
      most = doubt / cost;
      found = i;
    }
  }
  return found;
}

static int
allot_pass (const KzStudy *study, int index)
{
  int share = PASS_SHARE * (study->budget - study->spent) / (index - study->first + 1);

  return CLAMP (share, LEAST_PASS_MS, MOST_PASS_MS);
}

/* Returns the milliseconds that it allowed for the work, which is 0 if there was none. */
static int
work (KzStudy *study, const KzMeans *means)
{
  int rough = find_last (study, is_rough), unproved = find_last (study, lacks_proof);
  int index, milliseconds = 0;

  if (find_last (study, lacks_cells) >= 0) {
    while ((index = find_last (study, lacks_cells)) >= 0 &&
           kz_appraise (&study->searched[index], KZ_ROUGH_MS, means))
      milliseconds += KZ_ROUGH_MS;
  } else if (unproved > rough) {
    milliseconds = 1;
    kz_appraise_exactly (&study->searched[unproved], KZ_UNTIL_PROVED, means);
  } else if (rough >= 0) {
    milliseconds = allot_pass (study, rough);
    kz_appraise (&study->searched[rough], milliseconds, means);
  } else if ((index = find_doubtful (study)) >= 0) {
    milliseconds = DEEPENING * study->searched[index].effort;
    kz_appraise (&study->searched[index], milliseconds, means);
  }
  return milliseconds;
}

/* Improves a study that is not `finished`; the first step gives every position a value. Returns
 * FALSE if it was cancelled, and can then be called again. */
gboolean
kz_study_step (KzStudy *study, const KzMeans *means)
{
  gint64 start = g_get_monotonic_time ();
  int allowed = work (study, means);

  kz_study_link (study);
  if (g_cancellable_is_cancelled (means->cancellable))
    return FALSE;
  study->spent +=
      means->repeatable ? allowed : (g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND;
  study->finished = allowed == 0;
  return TRUE;
}

/* From 0 to 1, and never falling. */
double
kz_study_get_progress (const KzStudy *study)
{
  return study->finished ? 1 : MIN ((double) study->spent / study->budget, 0.99);
}
