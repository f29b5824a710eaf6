#pragma once

#include "kz-conversation.h"
#include "kz-match.h"

/* The message of a Kazuhasami match, and the replies that are pasted for it. It serves a person's
 * turn as well as a chat AI's, since anyone may ask a chat for advice.
 *
 * Properties: message; white-chats and black-chats (a chat AI has that seat).
 *
 * Signals:
 *   outdated (): another turn has begun
 *   ready (): the message has its advice
 *   due (): a chat AI's turn has come, where play is
 *   played (int color, const char *move): a reply's move has been played
 *   doubted (const KzReply *reply): a reply gave no sure move; its legal readings are proposed
 *   failed (const char *message): a reply could not be read, or not now */
#define KZ_TYPE_RELAY (kz_relay_get_type ())
G_DECLARE_FINAL_TYPE (KzRelay, kz_relay, KZ, RELAY, GObject)

KzRelay *kz_relay_new (KzMatch *match);
KzMatch *kz_relay_get_match (KzRelay *self);
gboolean kz_relay_is_chat (KzRelay *self, KzColor color);
gboolean kz_relay_is_ready (KzRelay *self);
char *kz_relay_dup_message (KzRelay *self);
void kz_relay_set_language (KzRelay *self, KzLanguage language);
void kz_relay_set_assist (KzRelay *self, KzColor color, KzAssist assist);
void kz_relay_add_count (KzRelay *self);
void kz_relay_add_rules (KzRelay *self);
void kz_relay_correct (KzRelay *self);
gboolean kz_relay_is_correcting (KzRelay *self);
void kz_relay_read_reply (KzRelay *self, GBytes *reply);
void kz_relay_choose_reading (KzRelay *self, int index);
