#include "kz-mcp-player.h"

#include <glib/gi18n-lib.h>

struct _KzMcpPlayer {
  KzPerson parent_instance;

  GCancellable *request; /* of the latest, until it is answered */
};

static void kz_mcp_player_player_init (KzPlayerInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (KzMcpPlayer, kz_mcp_player, KZ_TYPE_PERSON,
                               G_IMPLEMENT_INTERFACE (KZ_TYPE_PLAYER, kz_mcp_player_player_init))

static KzPlayerInterface *person_iface;

static void
request_move (KzPlayer *player, const KzRecord *record, GTask *task)
{
  g_set_object (&KZ_MCP_PLAYER (player)->request, g_task_get_cancellable (task));
  person_iface->request_move (player, record, task);
}

static char *
describe_turn (KzPlayer *player, const char *side)
{
  return g_strdup_printf (_ ("%s to move: waiting for the AI app"), side);
}

static void
kz_mcp_player_player_init (KzPlayerInterface *iface)
{
  person_iface = g_type_interface_peek_parent (iface);
  iface->request_move = request_move;
  iface->describe_turn = describe_turn;
  iface->take_move = NULL;
}

static void
kz_mcp_player_finalize (GObject *object)
{
  g_clear_object (&KZ_MCP_PLAYER (object)->request);
  G_OBJECT_CLASS (kz_mcp_player_parent_class)->finalize (object);
}

static void
kz_mcp_player_class_init (KzMcpPlayerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kz_mcp_player_finalize;
}

static void
kz_mcp_player_init (KzMcpPlayer *self)
{
}

KzPlayer *
kz_mcp_player_new (const KzSeating *seating)
{
  return g_object_new (KZ_TYPE_MCP_PLAYER, NULL);
}

gboolean
kz_mcp_player_is_asked (KzMcpPlayer *self)
{
  return self->request && !g_cancellable_is_cancelled (self->request);
}

void
kz_mcp_player_answer (KzMcpPlayer *self, const KzAnswer *answer)
{
  g_clear_object (&self->request);
  person_iface->take_move (KZ_PLAYER (self), answer);
}
