/* Searches on behalf of the main thread. */

#include "kz-test.h"
#include "kz-thinker.h"

typedef struct {
  GThread *thread;
  int n_reports;
  int n_final;
  GCancellable *search;
} Listener;

static void
on_report (gpointer data, const KzReport *report, gboolean final)
{
  Listener *listener = data;

  g_assert_true (g_thread_self () == listener->thread);
  g_assert_cmpint (listener->n_final, ==, 0);
  g_assert_true (!final || kz_report_is_exact (report));
  listener->n_reports++;
  listener->n_final += final;
}

/* Runs until the search has let go of its cancellable, and so can call nothing more. */
static void
drain (GCancellable *search)
{
  g_object_add_weak_pointer (G_OBJECT (search), (gpointer *) &search);
  g_object_unref (search);
  while (g_atomic_pointer_get (&search))
    g_main_context_iteration (NULL, FALSE);
}

static GCancellable *
start (int n_moves, Listener *listener)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  KzPosition position = kz_test_random_position (&kz_rules_line, n_moves, rand);

  *listener = (Listener){ g_thread_self () };
  kz_analyse (&listener->search, &kz_rules_line, &position, &(KzQuery){ KZ_SCOPE_CELLS },
              kz_limits_until_cancelled (), on_report, listener);
  return g_object_ref (listener->search);
}

static void
test_silent_once_cancelled (void)
{
  Listener listener;
  GCancellable *search = start (10, &listener);

  RUN_UNTIL (listener.n_reports >= 2);

  int n_reports = listener.n_reports;

  /* The search never ends, so only a report can be what waits. */
  kz_test_await_pending ();
  kz_cancel (&listener.search);
  drain (search);
  g_assert_cmpint (listener.n_reports, ==, n_reports);
  g_assert_cmpint (listener.n_final, ==, 0);
}

static void
test_ends_when_exact (void)
{
  Listener listener;

  drain (start (57, &listener));
  g_assert_cmpint (listener.n_final, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/thinker/silent-once-cancelled", test_silent_once_cancelled);
  g_test_add_func ("/thinker/ends-when-exact", test_ends_when_exact);
  return g_test_run ();
}
