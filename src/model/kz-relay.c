#include "kz-relay.h"

#include "kz-properties.h"
#include "kz-signal.h"
#include "kz-thinker.h"
#include "players/kz-chat-player.h"

struct _KzRelay {
  GObject parent_instance;

  KzMatch *match;
  KzLanguage language;

  /* These hold for one turn. */
  KzConversation aside; /* for a turn that is not a chat AI's */
  GCancellable *reading;
  gboolean counting;
  gboolean with_rules;
  gboolean correcting;
  KzReading offered; /* has no text until a reply's move is offered to the match */
};

G_DEFINE_FINAL_TYPE (KzRelay, kz_relay, G_TYPE_OBJECT)

enum {
  DUE,
  PLAYED,
  REFUSED,
  FAILED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

/* A reply on its way through a worker thread. */
typedef struct {
  KzConversation conversation;
  GBytes *reply;
} Question;

static KzConversation *
get_conversation (KzRelay *self)
{
  KzPlayer *player = kz_match_get_mover (self->match);

  return KZ_IS_CHAT_PLAYER (player) ? kz_chat_player_get_conversation (KZ_CHAT_PLAYER (player))
                                    : &self->aside;
}

char *
kz_relay_dup_message (KzRelay *self)
{
  const KzConversation *conversation = get_conversation (self);
  const KzPosition *position = kz_game_get_position (kz_match_get_game (self->match));
  g_autofree char *text = NULL;

  if (self->correcting)
    text = kz_conversation_correct (conversation, self->language);
  else if (conversation != &self->aside || self->with_rules)
    text = kz_conversation_prompt (conversation, self->with_rules, self->language);
  else
    text = kz_message_new (conversation->record.rules, position, self->language);
  return self->counting ? kz_message_add_count (text, position, self->language)
                        : g_steal_pointer (&text);
}

static void
begin_turn (KzRelay *self)
{
  const KzRecord *record = kz_game_get_record (kz_match_get_game (self->match));
  const KzMove *last = kz_record_last_move (record);
  KzReading offered = self->offered;

  kz_cancel (&self->reading);
  self->counting = self->with_rules = self->correcting = FALSE;
  self->offered = (KzReading){ 0 };
  kz_conversation_begin_turn (&self->aside, record);
  kz_notify_properties (self);
  /* Someone who looks back through the game keeps their clipboard. */
  if (get_conversation (self) != &self->aside && !kz_match_can_redo (self->match))
    g_signal_emit (self, signals[DUE], 0);
  if (*offered.text.text && last && kz_move_equal (*last, offered.move))
    g_signal_emit (self, signals[PLAYED], 0,
                   kz_record_position (record, record->n_played - 1).to_move, offered.text.text);
}

static void
act_on (KzRelay *self, KzReply reply)
{
  if (reply.result == KZ_REPLY_MOVE) {
    self->offered = reply.readings[0];
    kz_match_offer_move (self->match, reply.readings[0].move, NULL);
    return;
  }
  if (!reply.own_prompt) {
    get_conversation (self)->reply = reply;
    self->correcting = FALSE;
    kz_notify_properties (self);
  }
  g_signal_emit (self, signals[REFUSED], 0, &reply);
}

static void
question_free (gpointer data)
{
  g_bytes_unref (((Question *) data)->reply);
  g_free (data);
}

static void
read_reply (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Question *question = data;
  GError *error = NULL;

  if (kz_conversation_read (&question->conversation, question->reply, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_reply_read (GObject *source, GAsyncResult *result, gpointer self)
{
  const Question *question = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    act_on (self, question->conversation.reply);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_signal_emit (self, signals[FAILED], 0, error->message);
}

void
kz_relay_read_reply (KzRelay *self, GBytes *reply)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GTask) task = NULL;
  Question *question;

  if (!kz_match_takes_moves (self->match, &error)) {
    g_signal_emit (self, signals[FAILED], 0, error->message);
    return;
  }
  kz_cancel (&self->reading);
  self->reading = g_cancellable_new ();
  question = g_new (Question, 1);
  *question = (Question){ *get_conversation (self), g_bytes_ref (reply) };
  task = g_task_new (NULL, self->reading, on_reply_read, self);
  g_task_set_task_data (task, question, question_free);
  g_task_run_in_thread (task, read_reply);
}

/* Takes one of the readings of an ambiguous reply. */
void
kz_relay_choose_reading (KzRelay *self, int index)
{
  KzConversation settled = *get_conversation (self);

  if (kz_conversation_choose_reading (&settled, index))
    act_on (self, settled.reply);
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
  kz_cancel (&KZ_RELAY (object)->reading);
  g_clear_object (&KZ_RELAY (object)->match);
  G_OBJECT_CLASS (kz_relay_parent_class)->dispose (object);
}

static void
kz_relay_class_init (KzRelayClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kz_relay_dispose;
  kz_install_property (klass, "message", G_TYPE_STRING, G_CALLBACK (kz_relay_dup_message));
  signals[DUE] = KZ_SIGNAL_NEW (klass, "due", 0);
  signals[PLAYED] = KZ_SIGNAL_NEW (klass, "played", 2, G_TYPE_INT, G_TYPE_STRING);
  signals[REFUSED] = KZ_SIGNAL_NEW (klass, "refused", 1, G_TYPE_POINTER);
  signals[FAILED] = KZ_SIGNAL_NEW (klass, "failed", 1, G_TYPE_STRING);
}

static void
kz_relay_init (KzRelay *self)
{
}

KzRelay *
kz_relay_new (KzMatch *match)
{
  KzRelay *self = g_object_new (KZ_TYPE_RELAY, NULL);

  self->match = g_object_ref (match);
  g_signal_connect_object (match, "turn-began", G_CALLBACK (begin_turn), self, G_CONNECT_SWAPPED);
  begin_turn (self);
  return self;
}
