#include "kz-turn-message.h"

#include <glib/gi18n-lib.h>

#include "kz-ai-settings.h"
#include "kz-chat.h"
#include "kz-conversation.h"
#include "kz-names.h"
#include "kz-notify.h"
#include "kz-signal.h"

/* A reply whose move was played. */
typedef struct {
  int n_played; /* before it */
  KzReading reading;
} Played;

struct _KzTurnMessage {
  GObject parent_instance;

  KzMatch *match;
  KzGame *game;
  GSettings *settings;
  GSignalGroup *mover;
  GHashTable *played; /* by the reply's checksum */
  char *text;
  gboolean ready;

  /* These hold for one turn. */
  gboolean counting, with_rules, correcting;
  char *pasted, *checksum; /* of the reply that is being read, and of the last that was */
  KzReply reply;
  int n_played;
};

G_DEFINE_FINAL_TYPE (KzTurnMessage, kz_turn_message, G_TYPE_OBJECT)

enum {
  PROP_TEXT = 1,
  PROP_READY,
  N_PROPS
};
enum {
  OUTDATED,
  DUE,
  PLAYED,
  DOUBTED,
  FAILED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

/* NULL if nobody is to move in the position on show. */
static KzPlayer *
get_mover (KzTurnMessage *self)
{
  return kz_game_is_looking (self->game) ? NULL : kz_match_get_mover (self->match);
}

/* Once the game is over no turn carries the person's words, so they become a message of their own.
 * Returns it, or NULL if no chat AI owes an answer. */
static char *
write_parting_talk (KzTurnMessage *self, KzColor *chat)
{
  const KzGameTree *tree = kz_game_get_tree (self->game);
  const KzRemark *last = tree->remarks->len > 0
                             ? &g_array_index (tree->remarks, KzRemark, tree->remarks->len - 1)
                             : NULL;
  KzLanguage language = kz_settings_get_language (self->settings);
  KzTalk talk = kz_settings_get_manner (self->settings);
  KzColor person;

  if (kz_match_get_mover (self->match) || kz_game_is_looking (self->game) ||
      !kz_game_details_find_player (kz_match_get_details (self->match), &person) ||
      !kz_match_has (self->match, KZ_TRAIT_READS_MESSAGE) || !last ||
      last->speaker != (KzSpeaker) person || last->n_moves != tree->current.n_played)
    return NULL;
  *chat = kz_opponent (person);
  kz_talk_quote_latest (&talk, tree, *chat, language);
  return kz_chat_talk_new (tree, *chat, &talk, language);
}

static void
update (KzTurnMessage *self)
{
  const KzPosition *position = kz_game_get_position (self->game);
  KzLanguage language = kz_settings_get_language (self->settings);
  g_autofree char *text = self->correcting
                              ? kz_chat_correction_new (kz_game_get_rules (self->game), position,
                                                        &self->reply, language)
                              : NULL;
  gboolean ready;
  KzColor chat;

  if (!text)
    text = write_parting_talk (self, &chat);
  if (!text && get_mover (self))
    text = kz_player_dup_prompt (get_mover (self), self->with_rules);
  ready = text || !get_mover (self);
  if (!text)
    text = kz_write_plain_message (kz_game_get_record (self->game), self->with_rules, language);
  kz_take_string (self, properties[PROP_TEXT], &self->text,
                  self->counting ? kz_message_add_count (text, position, language)
                                 : g_steal_pointer (&text));
  kz_set_int (self, properties[PROP_READY], &self->ready, ready);
}

static void
on_prompt_changed (KzTurnMessage *self)
{
  KzPlayer *mover = get_mover (self);

  update (self);
  /* Someone who steps back through the game keeps their clipboard. */
  if (mover && kz_player_has (mover, KZ_TRAIT_READS_MESSAGE) && !self->ready &&
      !kz_match_can_step (self->match, +1))
    g_signal_emit (self, signals[DUE], 0);
}

/* A copy that was made before the person spoke is out of date. */
static void
on_remarked (KzTurnMessage *self)
{
  g_autofree char *before = g_strdup (self->text);
  KzColor chat;
  g_autofree char *parting = write_parting_talk (self, &chat);

  /* A remark that comes with a move is ahead of the new turn. */
  if (kz_game_get_own_record (self->game)->n_played != self->n_played)
    return;
  update (self);
  if (!g_str_equal (before, self->text) && (parting || get_mover (self)))
    g_signal_emit (self, signals[DUE], 0);
}

/* Tells of it if the last move is one that the reply may have meant. */
static void
note_played (KzTurnMessage *self)
{
  const KzRecord *record = kz_game_get_own_record (self->game);

  for (int i = 0; record->n_played == self->n_played + 1 && i < self->reply.n_readings; i++) {
    Played played = { self->n_played, self->reply.readings[i] };

    if (played.reading.fault != KZ_FAULT_NONE ||
        !kz_move_equal (played.reading.move, *kz_record_last_move (record)))
      continue;
    g_hash_table_insert (self->played, g_strdup (self->checksum),
                         g_memdup2 (&played, sizeof played));
    g_signal_emit (self, signals[PLAYED], 0, kz_record_position (record, self->n_played).to_move,
                   played.reading.text.text);
    return;
  }
}

static void
begin_turn (KzTurnMessage *self)
{
  g_signal_emit (self, signals[OUTDATED], 0);
  note_played (self);
  self->counting = self->with_rules = self->correcting = FALSE;
  self->reply = (KzReply){ .result = KZ_REPLY_NONE };
  self->n_played = kz_game_get_own_record (self->game)->n_played;
  g_clear_pointer (&self->checksum, g_free);
  g_signal_group_set_target (self->mover, get_mover (self));
  on_prompt_changed (self);
}

static void
on_replied (KzTurnMessage *self, const KzReply *reply, const char *failure)
{
  if (!reply) {
    g_signal_emit (self, signals[FAILED], 0, failure);
    return;
  }
  if (!reply->own_prompt) {
    g_free (self->checksum);
    self->checksum = g_steal_pointer (&self->pasted);
    self->reply = *reply;
    self->correcting = FALSE;
    update (self);
  }
  if (!reply->sure)
    g_signal_emit (self, signals[DOUBTED], 0, reply);
}

/* Takes one of the readings of the last reply. */
void
kz_turn_message_choose_reading (KzTurnMessage *self, int index)
{
  KzReply *reply = &self->reply;

  if (index < 0 || index >= reply->n_readings)
    return;
  if (reply->readings[index].fault == KZ_FAULT_NONE) {
    kz_match_offer_move (self->match, reply->readings[index].move, NULL);
    return;
  }
  *reply = (KzReply){ KZ_REPLY_ILLEGAL, .n_readings = 1, .readings = { reply->readings[index] } };
  kz_player_propose (get_mover (self), NULL, 0);
  g_signal_emit (self, signals[DOUBTED], 0, reply);
}

static char *
dup_checksum (GBytes *reply)
{
  gsize size;
  const char *data = g_bytes_get_data (reply, &size);
  g_autofree char *text = g_strndup (size > 0 ? data : "", size);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, g_strstrip (text), -1);
}

/* Why a reply cannot be taken now, or NULL. */
static char *
find_objection (KzTurnMessage *self, const char *checksum)
{
  const Played *played = g_hash_table_lookup (self->played, checksum);
  const KzRecord *record = kz_game_get_own_record (self->game);
  KzPlayer *mover = get_mover (self);
  KzColor color = kz_game_get_own_position (self->game)->to_move;

  if (played && played->n_played < record->n_played &&
      kz_move_equal (record->moves[played->n_played], played->reading.move))
    return g_strdup_printf (_ ("That reply is already played: %s"), played->reading.text.text);
  if (kz_game_is_looking (self->game))
    return g_strdup (_ ("You are looking through the game"));
  if (!mover)
    return g_strdup (kz_fault_describe (KZ_FAULT_GAME_OVER));
  if (kz_player_has (mover, KZ_TRAIT_MOVES_ALONE))
    return g_strdup (_ ("It is your opponent’s turn"));
  if (!kz_player_has (mover, KZ_TRAIT_READS_MESSAGE) &&
      kz_match_has (self->match, KZ_TRAIT_READS_MESSAGE))
    return g_strdup_printf (
        _ ("It is your turn, as %s. Move first, and then send the AI the message."),
        kz_color_name (color));
  return NULL;
}

/* Returns whether `reply` was awaited as words alone. */
static gboolean
read_parting_reply (KzTurnMessage *self, GBytes *reply)
{
  KzColor chat;
  g_autofree char *message = write_parting_talk (self, &chat);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = message ? kz_reply_to_text (reply, &error) : NULL;
  g_autofree char *remark = text ? kz_reply_dup_remark (text) : NULL;

  if (error)
    g_signal_emit (self, signals[FAILED], 0, error->message);
  else if (text && g_str_equal (g_strstrip (text), g_strstrip (message)))
    g_signal_emit (self, signals[DOUBTED], 0, &(KzReply){ KZ_REPLY_NONE, .own_prompt = TRUE });
  else if (remark)
    kz_game_add_remark (self->game, kz_game_get_own_record (self->game), (KzSpeaker) chat, remark);
  return error || remark;
}

/* A sure move is played. Others are proposed, and the same reply again plays the first of them. */
void
kz_turn_message_read_reply (KzTurnMessage *self, GBytes *reply)
{
  g_autofree char *checksum = dup_checksum (reply);
  g_autofree char *objection = find_objection (self, checksum);
  const GArray *proposals = objection ? NULL : kz_player_get_proposals (get_mover (self));

  if (read_parting_reply (self, reply))
    return;
  if (objection) {
    g_signal_emit (self, signals[FAILED], 0, objection);
  } else if (proposals->len > 0 && g_strcmp0 (checksum, self->checksum) == 0) {
    kz_match_offer_move (self->match, g_array_index (proposals, KzMove, 0), NULL);
  } else {
    g_free (self->pasted);
    self->pasted = g_steal_pointer (&checksum);
    kz_player_read_reply (get_mover (self), reply);
  }
}

void
kz_turn_message_add_count (KzTurnMessage *self)
{
  self->counting = TRUE;
  update (self);
}

void
kz_turn_message_add_rules (KzTurnMessage *self)
{
  self->with_rules = TRUE;
  self->correcting = FALSE;
  update (self);
}

/* Makes the message a correction of the last reply. */
void
kz_turn_message_correct (KzTurnMessage *self)
{
  self->correcting = !kz_game_is_over (self->game);
  update (self);
}

const char *
kz_turn_message_get_text (KzTurnMessage *self)
{
  return self->text;
}

gboolean
kz_turn_message_is_ready (KzTurnMessage *self)
{
  return self->ready;
}

gboolean
kz_turn_message_is_correcting (KzTurnMessage *self)
{
  return self->correcting;
}

static void
kz_turn_message_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_TEXT)
    g_value_set_string (value, KZ_TURN_MESSAGE (object)->text);
  else
    g_value_set_boolean (value, KZ_TURN_MESSAGE (object)->ready);
}

static void
kz_turn_message_finalize (GObject *object)
{
  KzTurnMessage *self = KZ_TURN_MESSAGE (object);

  g_object_unref (self->mover);
  g_object_unref (self->match);
  g_object_unref (self->settings);
  g_hash_table_unref (self->played);
  g_free (self->text);
  g_free (self->pasted);
  g_free (self->checksum);
  G_OBJECT_CLASS (kz_turn_message_parent_class)->finalize (object);
}

static void
kz_turn_message_class_init (KzTurnMessageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = kz_turn_message_get_property;
  object_class->finalize = kz_turn_message_finalize;
  properties[PROP_TEXT] = KZ_STRING_PROPERTY ("text");
  properties[PROP_READY] = KZ_BOOLEAN_PROPERTY ("ready");
  g_object_class_install_properties (object_class, N_PROPS, properties);
  signals[OUTDATED] = KZ_SIGNAL_NEW (klass, "outdated", 0);
  signals[DUE] = KZ_SIGNAL_NEW (klass, "due", 0);
  signals[PLAYED] = KZ_SIGNAL_NEW (klass, "played", 2, G_TYPE_INT, G_TYPE_STRING);
  signals[DOUBTED] = KZ_SIGNAL_NEW (klass, "doubted", 1, G_TYPE_POINTER);
  signals[FAILED] = KZ_SIGNAL_NEW (klass, "failed", 1, G_TYPE_STRING);
}

static void
kz_turn_message_init (KzTurnMessage *self)
{
  self->played = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->mover = g_signal_group_new (KZ_TYPE_PLAYER);
  g_signal_group_connect_swapped (self->mover, "notify::prompt", G_CALLBACK (on_prompt_changed),
                                  self);
  g_signal_group_connect_swapped (self->mover, "replied", G_CALLBACK (on_replied), self);
}

KzTurnMessage *
kz_turn_message_new (KzMatch *match, GSettings *settings)
{
  KzTurnMessage *self = g_object_new (KZ_TYPE_TURN_MESSAGE, NULL);

  self->match = g_object_ref (match);
  self->game = kz_match_get_game (match);
  self->settings = g_object_ref (settings);
  kz_listen (self->game, "notify::position", begin_turn, self);
  kz_listen (self->game, "remarked", on_remarked, self);
  kz_listen (match, "notify::white", begin_turn, self);
  kz_listen (match, "notify::black", begin_turn, self);
  kz_listen (settings, "changed::message-language", update, self);
  begin_turn (self);
  return self;
}
