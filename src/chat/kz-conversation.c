#include "kz-conversation.h"

#include <glib/gi18n-lib.h>

#include "kz-chat.h"
#include "kz-error.h"

static KzPosition
get_position (const KzConversation *self)
{
  return kz_record_position (&self->record, self->record.n_played);
}

void
kz_conversation_begin_turn (KzConversation *self, const KzRecord *record)
{
  self->record = *record;
  self->joined_at = MIN (self->joined_at, record->n_played);
  self->advice = (KzAdvice){ 0 };
  self->reply = (KzReply){ .result = KZ_REPLY_NONE };
}

/* Finds the turn's advice. It may search, so a window calls it on a worker thread, with a copy of
 * the conversation. Returns FALSE if it was cancelled. */
gboolean
kz_conversation_prepare (KzConversation *self, GCancellable *cancellable)
{
  KzPosition position = get_position (self);

  return kz_advice_find (&self->advice, self->record.rules, &position, self->assist, cancellable);
}

/* The model's first turn brings the rules in full, whatever `with_rules` says. */
char *
kz_conversation_prompt (const KzConversation *self, gboolean with_rules, KzLanguage language)
{
  gboolean first = self->record.n_played < self->joined_at + 2;

  return kz_chat_prompt_new (&self->record, &self->advice, &self->talk, with_rules || first,
                             language);
}

/* Prepares the turn, and gives its prompt; NULL if it was cancelled. */
char *
kz_conversation_build_prompt (KzConversation *self, gboolean with_rules, KzLanguage language,
                              GCancellable *cancellable)
{
  return kz_conversation_prepare (self, cancellable)
             ? kz_conversation_prompt (self, with_rules, language)
             : NULL;
}

/* A chat AI's reply as a string. Unlike a file, it must be UTF-8. */
char *
kz_reply_to_text (GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (size > KZ_REPLY_MAX_BYTES) {
    kz_fail (error, _ ("This is too long for a reply: more than 1 MiB"));
    return NULL;
  }
  /* Some programs put their string's terminator on the clipboard too. */
  if (size > 0 && data[size - 1] == '\0')
    size--;
  if (size > 0 && !g_utf8_validate_len (data, size, NULL)) {
    kz_fail (error, _ ("The reply is not valid UTF-8 text"));
    return NULL;
  }
  return g_strndup (size > 0 ? data : "", size);
}

/* Sets `self->reply`. The game must not be over. A long reply takes a while to read. */
gboolean
kz_conversation_read (KzConversation *self, GBytes *reply, GError **error)
{
  g_autofree char *text = kz_reply_to_text (reply, error);
  KzPosition position = get_position (self);

  if (text)
    self->reply = kz_reply_read (self->record.rules, &position, text);
  return text != NULL;
}

/* What to send back for the last reply; NULL if its move is sure. */
char *
kz_conversation_correct (const KzConversation *self, KzLanguage language)
{
  KzPosition position = get_position (self);

  return kz_chat_correction_new (self->record.rules, &position, &self->reply, language);
}

/* The original's message at the cursor of `record`, or a prompt with the rules and no help. */
char *
kz_write_plain_message (const KzRecord *record, gboolean with_rules, KzLanguage language)
{
  KzPosition position = kz_record_position (record, record->n_played);

  return with_rules ? kz_chat_prompt_new (record, &(KzAdvice){ 0 }, &(KzTalk){ 0 }, TRUE, language)
                    : kz_message_new (record->rules, &position, language);
}
