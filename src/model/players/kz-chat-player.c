#include "players/kz-chat-player.h"

#include <glib/gi18n-lib.h>

struct _KzChatPlayer {
  KzPerson parent_instance;

  KzConversation conversation;
};

static void kz_chat_player_player_init (KzPlayerInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (KzChatPlayer, kz_chat_player, KZ_TYPE_PERSON,
                               G_IMPLEMENT_INTERFACE (KZ_TYPE_PLAYER, kz_chat_player_player_init))

static KzPlayerInterface *person_iface;

static void
request_move (KzPlayer *player, const KzRecord *record, GTask *task)
{
  kz_conversation_begin_turn (&KZ_CHAT_PLAYER (player)->conversation, record);
  person_iface->request_move (player, record, task);
}

static char *
describe_turn (KzPlayer *player, const char *side)
{
  return g_strdup_printf (_ ("%s to move: copy the message, then paste the AI’s reply"), side);
}

static void
kz_chat_player_player_init (KzPlayerInterface *iface)
{
  person_iface = g_type_interface_peek_parent (iface);
  iface->request_move = request_move;
  iface->describe_turn = describe_turn;
}

static void
kz_chat_player_class_init (KzChatPlayerClass *klass)
{
}

static void
kz_chat_player_init (KzChatPlayer *self)
{
}

KzPlayer *
kz_chat_player_new (const KzSeating *seating)
{
  KzChatPlayer *self = g_object_new (KZ_TYPE_CHAT_PLAYER, NULL);

  self->conversation.joined_at = seating->joined_at;
  return KZ_PLAYER (self);
}

KzConversation *
kz_chat_player_get_conversation (KzChatPlayer *self)
{
  return &self->conversation;
}
