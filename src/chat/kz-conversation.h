#pragma once

#include "kz-advice.h"
#include "kz-message.h"
#include "kz-record.h"
#include "kz-reply.h"
#include "kz-talk.h"

/* One side's talk with a language model: a position becomes a prompt, and a reply a move or a
 * correction. How the texts travel is the caller's affair. It is copied by value. */
typedef struct {
  KzRecord record; /* its cursor is at the present turn */
  int joined_at;   /* the moves that were played before the model came in */
  KzAssist assist;
  KzTalk talk;
  KzAdvice advice; /* empty until the turn is prepared */
  KzReply reply;   /* the last of this turn */
} KzConversation;

void kz_conversation_begin_turn (KzConversation *self, const KzRecord *record);
gboolean kz_conversation_prepare (KzConversation *self, GCancellable *cancellable);
char *kz_conversation_build_prompt (KzConversation *self, gboolean with_rules, KzLanguage language,
                                    GCancellable *cancellable);
char *kz_conversation_prompt (const KzConversation *self, gboolean with_rules, KzLanguage language);
gboolean kz_conversation_read (KzConversation *self, GBytes *reply, GError **error);
char *kz_conversation_correct (const KzConversation *self, KzLanguage language);
char *kz_write_plain_message (const KzRecord *record, gboolean with_rules, KzLanguage language);
char *kz_reply_to_text (GBytes *bytes, GError **error);
