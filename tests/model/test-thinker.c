/* Searches on behalf of the main thread. */

#include "kz-test.h"
#include "kz-thinker.h"

typedef struct {
  GThread *thread;
  int n_verdicts;
  GCancellable *search;
} Listener;

static void
on_verdict (gpointer data, const KzVerdict *verdict)
{
  Listener *listener = data;

  g_assert_true (g_thread_self () == listener->thread);
  g_assert_true (verdict->exact);
  listener->n_verdicts++;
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
start (Listener *listener)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  KzPosition position = kz_test_random_position (&kz_rules_line, 58, rand);

  *listener = (Listener){ g_thread_self () };
  kz_think (&listener->search, &kz_rules_line, &position, kz_limits_until_cancelled (), on_verdict,
            listener);
  return g_object_ref (listener->search);
}

static void
test_silent_once_cancelled (void)
{
  Listener listener;
  GCancellable *search = start (&listener);

  /* Only the verdict can be what waits. */
  kz_test_await_pending ();
  kz_cancel (&listener.search);
  drain (search);
  g_assert_cmpint (listener.n_verdicts, ==, 0);
}

static void
test_answers_once (void)
{
  Listener listener;

  drain (start (&listener));
  g_assert_cmpint (listener.n_verdicts, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/thinker/silent-once-cancelled", test_silent_once_cancelled);
  g_test_add_func ("/thinker/answers-once", test_answers_once);
  return g_test_run ();
}
