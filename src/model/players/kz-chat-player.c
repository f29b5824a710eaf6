#include "kz-chat-player.h"

#include <glib/gi18n-lib.h>

#include "kz-ai-settings.h"
#include "kz-conversation.h"
#include "kz-signal.h"
#include "kz-worker.h"

struct _KzChatPlayer {
  KzPerson parent_instance;

  KzConversation conversation;
  GCancellable *preparing;
};

G_DEFINE_FINAL_TYPE (KzChatPlayer, kz_chat_player, KZ_TYPE_PERSON)

static KzAssist
get_assist (gpointer self)
{
  return kz_settings_get_assist (kz_player_get_settings (self),
                                 kz_player_get_seating (self)->color);
}

static void
find_advice (gpointer conversation, GCancellable *cancellable, GError **error)
{
  kz_conversation_prepare (conversation, cancellable);
}

static void
on_prepared (gpointer self, gpointer conversation, const GError *error)
{
  KZ_CHAT_PLAYER (self)->conversation = *(KzConversation *) conversation;
  g_object_notify (self, "prompt");
}

/* Gives the message the help that its reader is to have. */
static void
prepare (KzChatPlayer *self)
{
  self->conversation.joined_at = kz_player_get_seating (KZ_PLAYER (self))->joined_at;
  self->conversation.assist = get_assist (self);
  kz_conversation_begin_turn (&self->conversation,
                              kz_game_get_own_record (kz_player_get_game (self)));
  kz_work_start (&self->preparing,
                 (KzWork){ find_advice, g_memdup2 (&self->conversation, sizeof self->conversation),
                           g_free, on_prepared, self });
  g_object_notify (G_OBJECT (self), "prompt");
}

static void
on_settings_changed (KzChatPlayer *self)
{
  if (kz_player_get_state (KZ_PLAYER (self)) != KZ_PLAYER_IDLE &&
      self->conversation.assist != get_assist (self))
    prepare (self);
  else
    g_object_notify (G_OBJECT (self), "prompt");
}

static void
ask (KzPlayer *player)
{
  prepare (KZ_CHAT_PLAYER (player));
  KZ_PLAYER_CLASS (kz_chat_player_parent_class)->ask (player);
}

static void
withdraw (KzPlayer *player)
{
  kz_cancel (&KZ_CHAT_PLAYER (player)->preparing);
  KZ_PLAYER_CLASS (kz_chat_player_parent_class)->withdraw (player);
}

/* The chat has its own history, so the message quotes only what is new to it. */
static char *
dup_prompt (KzPlayer *player, gboolean with_rules)
{
  KzChatPlayer *self = KZ_CHAT_PLAYER (player);
  KzLanguage language = kz_settings_get_language (kz_player_get_settings (self));

  if (self->preparing || kz_player_get_state (player) == KZ_PLAYER_IDLE)
    return NULL;
  self->conversation.talk = kz_settings_get_manner (kz_player_get_settings (self));
  kz_talk_quote_unanswered (&self->conversation.talk, kz_game_get_tree (kz_player_get_game (self)),
                            kz_player_get_seating (player)->color, language);
  return kz_conversation_prompt (&self->conversation, with_rules, language);
}

static void
count_reply (KzChatPlayer *self, const KzReply *reply)
{
  if (reply && !reply->own_prompt)
    kz_player_note_usage (self, (KzUsage){ 1, kz_reply_is_illegal (reply) });
}

static char *
describe_turn (KzPlayer *player, const char *side)
{
  if (get_assist (player) == KZ_ASSIST_SHORTLIST)
    return g_strdup_printf (
        _ ("%s to move, helped by the engine: copy the message, then paste the AI’s reply"), side);
  return g_strdup_printf (_ ("%s to move: copy the message, then paste the AI’s reply"), side);
}

/* A move that the person enters for the AI had the same help. */
static void
complete (KzPerson *self, KzAnswer *answer)
{
  answer->has_assist = TRUE;
  answer->assist = get_assist (self);
}

static void
kz_chat_player_class_init (KzChatPlayerClass *klass)
{
  KzPlayerClass *player_class = KZ_PLAYER_CLASS (klass);

  player_class->traits = KZ_TRAIT_READS_MESSAGE | KZ_TRAIT_LISTENS;
  player_class->ask = ask;
  player_class->withdraw = withdraw;
  player_class->dup_prompt = dup_prompt;
  player_class->describe_turn = describe_turn;
  KZ_PERSON_CLASS (klass)->complete = complete;
}

static void
kz_chat_player_init (KzChatPlayer *self)
{
  g_signal_connect (self, "replied", G_CALLBACK (count_reply), NULL);
}

KzPlayer *
kz_chat_player_new (const KzSeating *seating)
{
  KzPlayer *self = kz_player_construct (KZ_TYPE_CHAT_PLAYER, seating);

  kz_listen (seating->settings, "changed", on_settings_changed, self);
  return self;
}
