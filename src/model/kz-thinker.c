/* Runs a search on a worker thread, which gets its own copy of everything. */

#include "kz-thinker.h"

#include <stdatomic.h>

typedef struct {
  const KzRules *rules;
  KzPosition position;
  KzLimits limits;
  KzVerdict verdict;
  KzVerdictFunc done;
} Job;

typedef struct {
  const KzRules *rules;
  KzPosition position;
  KzQuery query;
  KzLimits limits;
  KzReportFunc func;
  gpointer data;
  KzReport report;
  _Atomic (KzReport *) news; /* on its way to the main thread */
} Study;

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
  g_task_set_task_data (task, job, g_free);
  g_task_run_in_thread (task, search);
  return cancellable;
}

static gboolean
deliver_news (gpointer task)
{
  Study *study = g_task_get_task_data (task);
  g_autofree KzReport *news = atomic_exchange (&study->news, NULL);

  if (news && !g_cancellable_is_cancelled (study->limits.cancellable))
    study->func (news, FALSE, study->data);
  return G_SOURCE_REMOVE;
}

static void
post_news (const KzReport *report, gpointer task)
{
  Study *study = g_task_get_task_data (task);
  g_autofree KzReport *stale = atomic_exchange (&study->news, g_memdup2 (report, sizeof *report));

  if (!stale) {
    g_autoptr (GSource) source = g_idle_source_new ();

    g_task_attach_source (task, source, deliver_news);
  }
}

static void
analyse (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Study *study = data;
  gboolean done = kz_engine_analyse (study->rules, &study->position, &study->query, &study->limits,
                                     post_news, task, &study->report);

  /* No news may arrive after the final report. */
  g_free (atomic_exchange (&study->news, NULL));
  g_task_return_boolean (task, done);
}

static void
on_analysed (GObject *source, GAsyncResult *result, gpointer data)
{
  Study *study = g_task_get_task_data (G_TASK (result));

  if (g_task_propagate_boolean (G_TASK (result), NULL))
    study->func (&study->report, TRUE, data);
}

/* Starts a search for lines, and returns the means to cancel it. `func` gets a first report within
 * milliseconds and better ones a few times a second. With kz_limits_until_cancelled (), the final
 * one comes only if every line becomes exact. */
GCancellable *
kz_analyse (const KzRules *rules, const KzPosition *position, const KzQuery *query, KzLimits limits,
            KzReportFunc func, gpointer data)
{
  GCancellable *cancellable = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_analysed, data);
  Study *study = g_new (Study, 1);

  *study = (Study){ rules, *position, *query, limits, func, data };
  study->limits.cancellable = cancellable;
  g_task_set_task_data (task, study, g_free);
  g_task_run_in_thread (task, analyse);
  return cancellable;
}
