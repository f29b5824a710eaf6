#include "kz-worker.h"

#include "kz-heap.h"

typedef struct {
  KzWork work;
  GCancellable **running;
  GError *error;
} Run;

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Run *run = data;

  run->work.run (run->work.data, cancellable, &run->error);
  g_task_return_boolean (task, TRUE);
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Run *run = data;

  /* A cancelled task propagates FALSE, even if its work had ended. */
  if (g_task_propagate_boolean (G_TASK (result), NULL)) {
    g_clear_object (run->running);
    if (run->work.done)
      run->work.done (run->work.owner, run->work.data, run->error);
  }
  if (run->work.free_data)
    run->work.free_data (run->work.data);
  g_clear_error (&run->error);
  kz_heap_shrink_soon ();
}

/* `*running` is a field of the owner. It is set until the work is done, and any work that it stands
 * for now is cancelled. */
void
kz_work_start (GCancellable **running, KzWork work)
{
  Run *run = g_new (Run, 1);
  g_autoptr (GTask) task = NULL;

  *run = (Run){ work, running };
  kz_cancel (running);
  *running = g_cancellable_new ();
  task = g_task_new (NULL, *running, on_done, run);
  g_task_set_task_data (task, run, NULL);
  g_task_run_in_thread (task, run_in_thread);
}

/* Cancels and clears, if there is anything to cancel. */
void
kz_cancel (GCancellable **running)
{
  g_cancellable_cancel (*running);
  g_clear_object (running);
}
