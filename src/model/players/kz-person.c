#include "kz-person.h"

#include "kz-conversation.h"
#include "kz-worker.h"

typedef struct {
  GCancellable *reading;
  char *remark; /* of the reply that was read last in this turn */
} KzPersonPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (KzPerson, kz_person, KZ_TYPE_PLAYER)

typedef struct {
  KzConversation conversation;
  GBytes *reply;
  char *remark;
} Reading;

static KzPersonPrivate *
private_of (gpointer self)
{
  return kz_person_get_instance_private (self);
}

static void
ask (KzPlayer *player)
{
  kz_player_set_state (player, KZ_PLAYER_AT_THE_WINDOW);
}

static void
withdraw (KzPlayer *player)
{
  kz_cancel (&private_of (player)->reading);
  g_clear_pointer (&private_of (player)->remark, g_free);
}

static void
answer (gpointer self, KzMove move, gboolean is_from_reply)
{
  g_autofree char *remark = is_from_reply ? g_steal_pointer (&private_of (self)->remark) : NULL;
  KzAnswer answer = { move, remark };

  KZ_PERSON_GET_CLASS (self)->complete (self, &answer);
  kz_player_answer (self, &answer);
}

static gboolean
take_move (KzPlayer *player, KzMove move)
{
  answer (player, move, kz_player_proposes (player, move));
  return TRUE;
}

static void
reading_free (gpointer reading)
{
  g_bytes_unref (((Reading *) reading)->reply);
  g_free (((Reading *) reading)->remark);
  g_free (reading);
}

static void
read_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  Reading *reading = data;
  gsize size;
  const char *bytes = g_bytes_get_data (reading->reply, &size);
  g_autofree char *text = NULL;

  if (!kz_conversation_read (&reading->conversation, reading->reply, error))
    return;
  text = g_strndup (size > 0 ? bytes : "", size);
  reading->remark = kz_reply_dup_remark (g_strstrip (text));
}

/* A sure move is played, and others are proposed. */
static void
on_read (gpointer self, gpointer data, const GError *error)
{
  Reading *reading = data;
  const KzReply *reply = &reading->conversation.reply;
  KzMove moves[KZ_REPLY_MAX_READINGS];
  int n_moves = 0;

  g_signal_emit_by_name (self, "replied", error ? NULL : reply, error ? error->message : NULL);
  if (error || reply->own_prompt)
    return;
  g_free (private_of (self)->remark);
  private_of (self)->remark = g_steal_pointer (&reading->remark);
  for (int i = 0; i < reply->n_readings; i++) {
    if (reply->readings[i].fault == KZ_FAULT_NONE)
      moves[n_moves++] = reply->readings[i].move;
  }
  if (reply->sure)
    answer (self, reply->readings[0].move, TRUE);
  else
    kz_player_propose (self, moves, n_moves);
}

static void
read_reply (KzPlayer *player, GBytes *reply)
{
  Reading *reading = g_new0 (Reading, 1);

  reading->reply = g_bytes_ref (reply);
  kz_conversation_begin_turn (&reading->conversation,
                              kz_game_get_own_record (kz_player_get_game (player)));
  kz_work_start (&private_of (player)->reading,
                 (KzWork){ read_in_thread, reading, reading_free, on_read, player });
}

static void
complete_nothing (KzPerson *self, KzAnswer *answer)
{
}

static void
kz_person_class_init (KzPersonClass *klass)
{
  KzPlayerClass *player_class = KZ_PLAYER_CLASS (klass);

  player_class->ask = ask;
  player_class->withdraw = withdraw;
  player_class->take_move = take_move;
  player_class->read_reply = read_reply;
  klass->complete = complete_nothing;
}

static void
kz_person_init (KzPerson *self)
{
}

KzPlayer *
kz_person_new (const KzSeating *seating)
{
  return kz_player_construct (KZ_TYPE_PERSON, seating);
}
