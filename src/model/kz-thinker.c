#include "kz-thinker.h"

#include <stdatomic.h>

typedef struct {
  const KzRules *rules;
  KzPosition position;
  KzLimits limits;
  KzVerdict verdict;
  KzVerdictFunc done;
} Job;

/* Counted, since a report may be on its way when the work ends. */
typedef struct {
  const KzRules *rules;
  KzPosition position;
  KzQuery query;
  KzLimits limits;
  KzReportFunc func;
  gpointer owner;
  KzReport report;
  _Atomic (KzReport *) news;
} Study;

static Job *
job_new (Job job)
{
  if (job.limits.memory)
    kz_memory_ref (job.limits.memory);
  return g_memdup2 (&job, sizeof job);
}

static void
job_free (gpointer job)
{
  g_clear_pointer (&((Job *) job)->limits.memory, kz_memory_unref);
  g_free (job);
}

static void
search (gpointer data, GCancellable *cancellable, GError **error)
{
  Job *job = data;

  job->limits.cancellable = cancellable;
  kz_engine_choose (job->rules, &job->position, &job->limits, &job->verdict);
}

static void
on_searched (gpointer owner, gpointer data, const GError *error)
{
  ((Job *) data)->done (owner, &((Job *) data)->verdict);
}

void
kz_think (GCancellable **running, const KzRules *rules, const KzPosition *position, KzLimits limits,
          KzVerdictFunc done, gpointer owner)
{
  Job *job = job_new ((Job){ rules, *position, limits, .done = done });

  kz_work_start (running, (KzWork){ search, job, job_free, on_searched, owner });
}

static void
ponder (gpointer data, GCancellable *cancellable, GError **error)
{
  Job *job = data;

  job->limits.cancellable = cancellable;
  kz_engine_ponder (job->rules, &job->position, &job->limits);
}

/* Fills the memory in `limits`. */
void
kz_ponder (GCancellable **running, const KzRules *rules, const KzPosition *position,
           KzLimits limits)
{
  kz_work_start (running,
                 (KzWork){ ponder, job_new ((Job){ rules, *position, limits }), job_free });
}

static gboolean
deliver_news (gpointer data)
{
  Study *study = data;
  g_autofree KzReport *news = atomic_exchange (&study->news, NULL);

  /* The work has not ended while there is news, so its cancellable is still there. */
  if (news && !g_cancellable_is_cancelled (study->limits.cancellable))
    study->func (study->owner, news, FALSE);
  return G_SOURCE_REMOVE;
}

static void
post_news (const KzReport *report, gpointer data)
{
  Study *study = data;
  g_autofree KzReport *stale = atomic_exchange (&study->news, g_memdup2 (report, sizeof *report));

  if (!stale)
    g_idle_add_full (G_PRIORITY_DEFAULT, deliver_news, g_atomic_rc_box_acquire (study),
                     g_atomic_rc_box_release);
}

static void
analyse (gpointer data, GCancellable *cancellable, GError **error)
{
  Study *study = data;

  study->limits.cancellable = cancellable;
  kz_engine_analyse (study->rules, &study->position, &study->query, &study->limits, post_news,
                     study, &study->report);
  /* No news may arrive after the final report. */
  g_free (atomic_exchange (&study->news, NULL));
}

static void
on_analysed (gpointer owner, gpointer data, const GError *error)
{
  ((Study *) data)->func (owner, &((Study *) data)->report, TRUE);
}

/* `func` gets a first report within milliseconds and better ones a few times a second. With
 * kz_limits_until_cancelled (), the final one comes only if every line becomes exact. */
void
kz_analyse (GCancellable **running, const KzRules *rules, const KzPosition *position,
            const KzQuery *query, KzLimits limits, KzReportFunc func, gpointer owner)
{
  Study *study = g_atomic_rc_box_new (Study);

  *study = (Study){ rules, *position, *query, limits, func, owner };
  kz_work_start (running, (KzWork){ analyse, study, g_atomic_rc_box_release, on_analysed, owner });
}
