/* Runs a search on a worker thread, which gets its own copy of everything. */

#include "kz-thinker.h"

typedef struct {
  const KzRules *rules;
  KzPosition position;
  KzLimits limits;
  KzMove rival;
  KzVerdict verdict;
  KzVerdictFunc done;
} Job;

static void
search (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  g_task_return_boolean (
      task, kz_engine_choose (job->rules, &job->position, &job->limits, &job->verdict));
}

static void
on_searched (GObject *source, GAsyncResult *result, gpointer data)
{
  Job *job = g_task_get_task_data (G_TASK (result));

  /* A cancelled task propagates FALSE, even if its search had ended. */
  if (g_task_propagate_boolean (G_TASK (result), NULL))
    job->done (&job->verdict, data);
}

/* Starts a search, and returns the means to cancel it. */
GCancellable *
kz_think (const KzRules *rules, const KzPosition *position, KzLimits limits, KzVerdictFunc done,
          gpointer data)
{
  GCancellable *cancellable = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_searched, data);
  Job *job = g_new (Job, 1);

  *job = (Job){ .rules = rules, .position = *position, .limits = limits, .done = done };
  job->limits.cancellable = cancellable;
  if (limits.rival) {
    job->rival = *limits.rival;
    job->limits.rival = &job->rival;
  }
  g_task_set_task_data (task, job, g_free);
  g_task_run_in_thread (task, search);
  return cancellable;
}

/* Cancels and clears, if there is anything to cancel. */
void
kz_cancel (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
}
