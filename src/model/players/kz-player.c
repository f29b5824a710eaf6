#include "players/kz-player.h"

G_DEFINE_INTERFACE (KzPlayer, kz_player, G_TYPE_OBJECT)

static void
kz_player_default_init (KzPlayerInterface *iface)
{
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
gboolean
kz_player_request_move_finish (KzPlayer *self, GAsyncResult *result, KzMove *move, GError **error)
{
  g_autofree KzMove *answer = g_task_propagate_pointer (G_TASK (result), error);

  if (answer)
    *move = *answer;
  return answer != NULL;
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

void
kz_player_take_move (KzPlayer *self, KzMove move)
{
  KZ_PLAYER_GET_IFACE (self)->take_move (self, move);
}

void
kz_player_return_move (GTask *task, KzMove move)
{
  g_task_return_pointer (task, g_memdup2 (&move, sizeof move), g_free);
}
