#pragma once

#include <gio/gio.h>
#include <stdatomic.h>

/* Tells the threads of one search when to stop. */
typedef struct {
  GCancellable *cancellable;
  gint64 deadline;
  atomic_bool stopped;
} KzStop;

static inline gboolean
kz_stop_is_set (KzStop *stop)
{
  return atomic_load_explicit (&stop->stopped, memory_order_relaxed);
}

static inline void
kz_stop_set (KzStop *stop)
{
  atomic_store_explicit (&stop->stopped, TRUE, memory_order_relaxed);
}

/* Like kz_stop_is_set (), but first looks at the clock and the cancellable. */
static inline gboolean
kz_stop_poll (KzStop *stop)
{
  if (g_cancellable_is_cancelled (stop->cancellable) || g_get_monotonic_time () >= stop->deadline)
    kz_stop_set (stop);
  return kz_stop_is_set (stop);
}

/* Runs `work` on this thread and on up to `n_threads` - 1 more, and waits for all of them. */
static inline void
kz_run_together (GThreadFunc work, gpointer data, int n_threads)
{
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();

  for (int i = 1; i < n_threads; i++) {
    GThread *thread = g_thread_try_new ("kazuhasami", work, data, NULL);

    if (thread)
      g_ptr_array_add (threads, thread);
  }
  work (data);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
}
