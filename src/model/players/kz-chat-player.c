#include "kz-chat-player.h"

#include <glib/gi18n-lib.h>

struct _KzChatPlayer {
  KzPerson parent_instance;

  int joined_at;
  KzAssist assist;
};

static void kz_chat_player_player_init (KzPlayerInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (KzChatPlayer, kz_chat_player, KZ_TYPE_PERSON,
                               G_IMPLEMENT_INTERFACE (KZ_TYPE_PLAYER, kz_chat_player_player_init))

static KzPlayerInterface *person_iface;

/* A move that the person enters for the AI had the same help. */
static void
take_move (KzPlayer *player, const KzAnswer *answer)
{
  KzAnswer helped = *answer;

  helped.assist = (char *) kz_assist_id (KZ_CHAT_PLAYER (player)->assist);
  person_iface->take_move (player, &helped);
}

static char *
describe_turn (KzPlayer *player, const char *side)
{
  if (KZ_CHAT_PLAYER (player)->assist == KZ_ASSIST_SHORTLIST)
    return g_strdup_printf (
        _ ("%s to move, helped by the engine: copy the message, then paste the AI’s reply"), side);
  return g_strdup_printf (_ ("%s to move: copy the message, then paste the AI’s reply"), side);
}

static void
kz_chat_player_player_init (KzPlayerInterface *iface)
{
  person_iface = g_type_interface_peek_parent (iface);
  iface->take_move = take_move;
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

  self->joined_at = seating->joined_at;
  return KZ_PLAYER (self);
}

int
kz_chat_player_get_joined_at (KzChatPlayer *self)
{
  return self->joined_at;
}

void
kz_chat_player_set_assist (KzChatPlayer *self, KzAssist assist)
{
  if (self->assist == assist)
    return;
  self->assist = assist;
  g_signal_emit_by_name (self, "changed");
}
