#include "kz-thinker.h"

typedef struct {
  const KzRules *rules;
  KzPosition position;
  KzLimits limits;
  KzVerdict verdict;
  KzVerdictFunc done;
} Job;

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
