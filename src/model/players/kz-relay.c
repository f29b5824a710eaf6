#include "kz-relay.h"

#include <glib/gi18n-lib.h>

#include "kz-chat-player.h"
#include "kz-properties.h"
#include "kz-signal.h"
#include "kz-thinker.h"

/* A reply whose move was played. */
typedef struct {
  int n_played; /* before it */
  KzReading reading;
} Played;

struct _KzRelay {
  GObject parent_instance;

  KzMatch *match;
  KzLanguage language;
  KzAssist assists[2];
  GHashTable *played; /* by the reply's checksum */

  /* These hold for one turn. */
  KzConversation conversation;
  GCancellable *preparing;
  GCancellable *reading;
  gboolean counting;
  gboolean with_rules;
  gboolean correcting;
  char *checksum; /* of the conversation's reply */
  char *remark;
  KzReading offered; /* has no text until a reply's move is offered to the match */
};

G_DEFINE_FINAL_TYPE (KzRelay, kz_relay, G_TYPE_OBJECT)

enum {
  OUTDATED,
  READY,
  DUE,
  PLAYED,
  DOUBTED,
  FAILED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

/* What goes through a worker thread. */
typedef struct {
  KzConversation conversation;
  GBytes *reply; /* NULL to prepare the turn */
  char *remark;
} Job;

static const KzRecord *
get_record (KzRelay *self)
{
  return kz_game_get_record (kz_match_get_game (self->match));
}

static KzChatPlayer *
get_chat_mover (KzRelay *self)
{
  KzPlayer *player = kz_match_get_mover (self->match);

  return KZ_IS_CHAT_PLAYER (player) ? KZ_CHAT_PLAYER (player) : NULL;
}

KzMatch *
kz_relay_get_match (KzRelay *self)
{
  return self->match;
}

gboolean
kz_relay_is_chat (KzRelay *self, KzColor color)
{
  return KZ_IS_CHAT_PLAYER (kz_match_get_player (self->match, color));
}

static gboolean
white_chats (KzRelay *self)
{
  return kz_relay_is_chat (self, KZ_WHITE);
}

static gboolean
black_chats (KzRelay *self)
{
  return kz_relay_is_chat (self, KZ_BLACK);
}

gboolean
kz_relay_is_ready (KzRelay *self)
{
  return self->preparing == NULL;
}

char *
kz_relay_dup_message (KzRelay *self)
{
  const KzConversation *conversation = &self->conversation;
  const KzPosition *position = kz_game_get_position (kz_match_get_game (self->match));
  g_autofree char *text =
      self->correcting ? kz_conversation_correct (conversation, self->language) : NULL;

  if (!text && (get_chat_mover (self) || self->with_rules))
    text = kz_conversation_prompt (conversation, self->with_rules, self->language);
  else if (!text)
    text = kz_message_new (conversation->record.rules, position, self->language);
  return self->counting ? kz_message_add_count (text, position, self->language)
                        : g_steal_pointer (&text);
}

static char *
dup_text (GBytes *reply)
{
  gsize size;
  const char *data = g_bytes_get_data (reply, &size);

  return g_strstrip (g_strndup (size > 0 ? data : "", size));
}

static char *
dup_checksum (GBytes *reply)
{
  g_autofree char *text = dup_text (reply);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
}

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->reply, g_bytes_unref);

  g_free (job->remark);
  g_free (job);
}

static void
run_job (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;

  if (!job->reply) {
    kz_conversation_prepare (&job->conversation, cancellable);
  } else if (kz_conversation_read (&job->conversation, job->reply, &error)) {
    g_autofree char *text = dup_text (job->reply);

    job->remark = kz_reply_dup_remark (text);
  }
  if (error)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
start_job (KzRelay *self, GBytes *reply, GCancellable **cancellable, GAsyncReadyCallback done)
{
  g_autoptr (GTask) task = NULL;
  Job *job = g_new (Job, 1);

  *job = (Job){ self->conversation, reply ? g_bytes_ref (reply) : NULL };
  kz_cancel (cancellable);
  *cancellable = g_cancellable_new ();
  task = g_task_new (NULL, *cancellable, done, self);
  g_task_set_task_data (task, job, job_free);
  g_task_run_in_thread (task, run_job);
}

static void
on_prepared (GObject *source, GAsyncResult *result, gpointer data)
{
  const Job *job = g_task_get_task_data (G_TASK (result));
  KzRelay *self = data;

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;
  g_clear_object (&self->preparing);
  self->conversation.advice = job->conversation.advice;
  kz_notify_properties (self);
  g_signal_emit (self, signals[READY], 0);
}

/* Gives the message the help that its reader is to have. */
static void
prepare (KzRelay *self)
{
  KzChatPlayer *player = get_chat_mover (self);
  KzColor color = kz_game_get_position (kz_match_get_game (self->match))->to_move;

  kz_cancel (&self->preparing);
  self->conversation.joined_at = player ? kz_chat_player_get_joined_at (player) : 0;
  self->conversation.assist = player ? self->assists[color] : KZ_ASSIST_NONE;
  self->conversation.advice = (KzAdvice){ 0 };
  if (player) {
    start_job (self, NULL, &self->preparing, on_prepared);
    kz_chat_player_set_assist (player, self->assists[color]);
  }
  kz_notify_properties (self);
  /* Someone who looks back through the game keeps their clipboard. */
  if (player && !kz_match_can_redo (self->match))
    g_signal_emit (self, signals[DUE], 0);
}

static void
begin_turn (KzRelay *self)
{
  const KzRecord *record = get_record (self);
  const KzMove *last = kz_record_last_move (record);
  KzReading offered = self->offered;

  kz_cancel (&self->reading);
  self->counting = self->with_rules = self->correcting = FALSE;
  self->offered = (KzReading){ 0 };
  g_clear_pointer (&self->checksum, g_free);
  kz_conversation_begin_turn (&self->conversation, record);
  g_signal_emit (self, signals[OUTDATED], 0);
  prepare (self);
  if (*offered.text.text && last && kz_move_equal (*last, offered.move))
    g_signal_emit (self, signals[PLAYED], 0,
                   kz_record_position (record, record->n_played - 1).to_move, offered.text.text);
}

static void
offer (KzRelay *self, KzReading reading)
{
  Played played = { get_record (self)->n_played, reading };

  g_hash_table_insert (self->played, g_strdup (self->checksum), g_memdup2 (&played, sizeof played));
  self->offered = reading;
  kz_match_offer_answer (self->match, &(KzAnswer){ reading.move, self->remark }, NULL);
}

/* Takes one of the readings of the last reply. */
void
kz_relay_choose_reading (KzRelay *self, int index)
{
  KzReply *reply = &self->conversation.reply;

  if (index < 0 || index >= reply->n_readings)
    return;
  if (reply->readings[index].fault == KZ_FAULT_NONE) {
    offer (self, reply->readings[index]);
    return;
  }
  *reply = (KzReply){ KZ_REPLY_ILLEGAL, .n_readings = 1, .readings = { reply->readings[index] } };
  kz_match_propose (self->match, NULL, 0);
  g_signal_emit (self, signals[DOUBTED], 0, reply);
}

/* The proposals may be another player's. */
static void
on_accepted (KzRelay *self, int index)
{
  const KzReply *reply = &self->conversation.reply;

  for (int i = 0; i < reply->n_readings; i++) {
    if (reply->readings[i].fault == KZ_FAULT_NONE && index-- == 0) {
      offer (self, reply->readings[i]);
      return;
    }
  }
}

static void
propose (KzRelay *self, const KzReply *reply)
{
  KzMove moves[KZ_REPLY_MAX_READINGS];
  int n_moves = 0;

  for (int i = 0; i < reply->n_readings; i++) {
    if (reply->readings[i].fault == KZ_FAULT_NONE)
      moves[n_moves++] = reply->readings[i].move;
  }
  /* Taking the old ones away first makes the board turn to the new ones. */
  kz_match_propose (self->match, NULL, 0);
  kz_match_propose (self->match, moves, n_moves);
}

static gboolean
refuse_if_played (KzRelay *self, const char *checksum)
{
  const Played *played = g_hash_table_lookup (self->played, checksum);
  const KzRecord *record = get_record (self);
  g_autofree char *message = NULL;

  if (!played || played->n_played >= record->n_played ||
      !kz_move_equal (record->moves[played->n_played], played->reading.move))
    return FALSE;
  message = g_strdup_printf (_ ("That reply is already played: %s"), played->reading.text.text);
  g_signal_emit (self, signals[FAILED], 0, message);
  return TRUE;
}

static void
act_on (KzRelay *self, Job *job)
{
  const KzReply *reply = &job->conversation.reply;

  if (!reply->own_prompt) {
    g_free (self->checksum);
    g_free (self->remark);
    self->checksum = dup_checksum (job->reply);
    self->remark = g_steal_pointer (&job->remark);
    self->conversation.reply = *reply;
    self->correcting = FALSE;
    if (reply->sure) {
      offer (self, reply->readings[0]);
      return;
    }
    propose (self, reply);
    kz_notify_properties (self);
  }
  g_signal_emit (self, signals[DOUBTED], 0, reply);
}

static void
on_reply_read (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    act_on (self, g_task_get_task_data (G_TASK (result)));
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_signal_emit (self, signals[FAILED], 0, error->message);
}

/* A sure move is played. Others are proposed, and the same reply again plays the first of them. */
void
kz_relay_read_reply (KzRelay *self, GBytes *reply)
{
  g_autofree char *checksum = dup_checksum (reply);
  g_autoptr (GError) error = NULL;

  if (refuse_if_played (self, checksum))
    return;
  if (!kz_match_takes_moves (self->match, &error))
    g_signal_emit (self, signals[FAILED], 0, error->message);
  else if (g_strcmp0 (checksum, self->checksum) != 0 || !kz_match_accept_proposal (self->match, 0))
    start_job (self, reply, &self->reading, on_reply_read);
}

void
kz_relay_set_assist (KzRelay *self, KzColor color, KzAssist assist)
{
  if (self->assists[color] == assist)
    return;
  self->assists[color] = assist;
  if (color == kz_game_get_position (kz_match_get_game (self->match))->to_move)
    prepare (self);
}

void
kz_relay_set_language (KzRelay *self, KzLanguage language)
{
  self->language = language;
  kz_notify_properties (self);
}

void
kz_relay_add_count (KzRelay *self)
{
  self->counting = TRUE;
  kz_notify_properties (self);
}

void
kz_relay_add_rules (KzRelay *self)
{
  self->with_rules = TRUE;
  self->correcting = FALSE;
  kz_notify_properties (self);
}

/* Makes the message a correction of the last reply. */
void
kz_relay_correct (KzRelay *self)
{
  self->correcting = !kz_game_is_over (kz_match_get_game (self->match));
  kz_notify_properties (self);
}

gboolean
kz_relay_is_correcting (KzRelay *self)
{
  return self->correcting;
}

static void
kz_relay_dispose (GObject *object)
{
  KzRelay *self = KZ_RELAY (object);

  kz_cancel (&self->preparing);
  kz_cancel (&self->reading);
  g_clear_object (&self->match);
  g_clear_pointer (&self->played, g_hash_table_unref);
  g_clear_pointer (&self->checksum, g_free);
  g_clear_pointer (&self->remark, g_free);
  G_OBJECT_CLASS (kz_relay_parent_class)->dispose (object);
}

static void
kz_relay_class_init (KzRelayClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kz_relay_dispose;
  kz_install_property (klass, "message", G_TYPE_STRING, G_CALLBACK (kz_relay_dup_message));
  kz_install_property (klass, "white-chats", G_TYPE_BOOLEAN, G_CALLBACK (white_chats));
  kz_install_property (klass, "black-chats", G_TYPE_BOOLEAN, G_CALLBACK (black_chats));
  signals[OUTDATED] = KZ_SIGNAL_NEW (klass, "outdated", 0);
  signals[READY] = KZ_SIGNAL_NEW (klass, "ready", 0);
  signals[DUE] = KZ_SIGNAL_NEW (klass, "due", 0);
  signals[PLAYED] = KZ_SIGNAL_NEW (klass, "played", 2, G_TYPE_INT, G_TYPE_STRING);
  signals[DOUBTED] = KZ_SIGNAL_NEW (klass, "doubted", 1, G_TYPE_POINTER);
  signals[FAILED] = KZ_SIGNAL_NEW (klass, "failed", 1, G_TYPE_STRING);
}

static void
kz_relay_init (KzRelay *self)
{
  self->played = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

KzRelay *
kz_relay_new (KzMatch *match)
{
  KzRelay *self = g_object_new (KZ_TYPE_RELAY, NULL);

  self->match = g_object_ref (match);
  g_signal_connect_object (match, "turn-began", G_CALLBACK (begin_turn), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (match, "accepted", G_CALLBACK (on_accepted), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (match, "seated", G_CALLBACK (kz_notify_properties), self,
                           G_CONNECT_SWAPPED);
  begin_turn (self);
  return self;
}
