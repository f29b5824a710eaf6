#include "kz-player.h"

#include "kz-signal.h"

G_DEFINE_INTERFACE (KzPlayer, kz_player, G_TYPE_OBJECT)

static void
kz_player_default_init (KzPlayerInterface *iface)
{
  KZ_SIGNAL_NEW (iface, "changed", 0);
}

void
kz_answer_free (KzAnswer *answer)
{
  g_free (answer->remark);
  g_free (answer->model);
  g_free (answer->assist);
  g_free (answer);
}

/* Asks for the move at the cursor of `record`, where the game must not be over. */
void
kz_player_request_move_async (KzPlayer *self, const KzRecord *record, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer data)
{
  KZ_PLAYER_GET_IFACE (self)->request_move (self, record,
                                            g_task_new (self, cancellable, callback, data));
}

/* A request that was cancelled fails, even if it had been answered. */
KzAnswer *
kz_player_request_move_finish (KzPlayer *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

char *
kz_player_describe_turn (KzPlayer *self, const char *side)
{
  return KZ_PLAYER_GET_IFACE (self)->describe_turn (self, side);
}

gboolean
kz_player_moves_alone (KzPlayer *self)
{
  return KZ_PLAYER_GET_IFACE (self)->take_move == NULL;
}

gboolean
kz_player_is_stuck (KzPlayer *self)
{
  return KZ_PLAYER_GET_IFACE (self)->is_stuck && KZ_PLAYER_GET_IFACE (self)->is_stuck (self);
}

void
kz_player_take_move (KzPlayer *self, const KzAnswer *answer)
{
  KZ_PLAYER_GET_IFACE (self)->take_move (self, answer);
}

/* Copies `answer`. */
void
kz_player_return_answer (GTask *task, const KzAnswer *answer)
{
  KzAnswer *copy = g_new (KzAnswer, 1);

  *copy = (KzAnswer){ answer->move, g_strdup (answer->remark), g_strdup (answer->model),
                      g_strdup (answer->assist) };
  g_task_return_pointer (task, copy, (GDestroyNotify) kz_answer_free);
}
