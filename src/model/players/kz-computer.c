#include "kz-computer.h"

#include <glib/gi18n-lib.h>

#include "kz-engine.h"
#include "kz-seat.h"

struct _KzComputer {
  GObject parent_instance;

  int rank;
};

static void kz_computer_player_init (KzPlayerInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (KzComputer, kz_computer, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (KZ_TYPE_PLAYER, kz_computer_player_init))

static void
think (GTask *task, gpointer computer, gpointer data, GCancellable *cancellable)
{
  const KzRecord *record = data;
  KzPosition position = kz_record_position (record, record->n_played);
  KzLimits limits = kz_limits_for_rank (KZ_COMPUTER (computer)->rank);
  KzVerdict verdict;

  limits.seed = g_random_int ();
  limits.cancellable = cancellable;
  kz_engine_choose (record->rules, &position, &limits, &verdict);
  if (!g_task_return_error_if_cancelled (task))
    kz_player_return_answer (task, &(KzAnswer){ verdict.move });
}

static void
request_move (KzPlayer *player, const KzRecord *record, GTask *task)
{
  g_task_set_task_data (task, g_memdup2 (record, sizeof *record), g_free);
  g_task_run_in_thread (task, think);
  g_object_unref (task);
}

static char *
describe_turn (KzPlayer *player, const char *side)
{
  return g_strdup_printf (_ ("%s is thinking…"), side);
}

static void
kz_computer_player_init (KzPlayerInterface *iface)
{
  iface->request_move = request_move;
  iface->describe_turn = describe_turn;
}

static void
kz_computer_class_init (KzComputerClass *klass)
{
}

static void
kz_computer_init (KzComputer *self)
{
}

KzPlayer *
kz_computer_new (const KzSeating *seating)
{
  KzComputer *self = g_object_new (KZ_TYPE_COMPUTER, NULL);

  self->rank = kz_seat_rank (seating->seat);
  return KZ_PLAYER (self);
}
