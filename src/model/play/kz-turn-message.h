#pragma once

#include "kz-match.h"

/* The message of a Kazuhasami match, and the way of a pasted reply to the player who is to move.
 *
 * Properties: text; ready, unless the text still lacks its help.
 *
 * Signals:
 *   outdated (): another turn has begun
 *   due (): a chat AI's turn has come, where play is, or the person has added words for it
 *   played (int color, const char *move): a reply's move has been played
 *   doubted (const KzReply *reply): a reply gave no sure move
 *   failed (const char *message): a reply could not be read, or not now */
#define KZ_TYPE_TURN_MESSAGE (kz_turn_message_get_type ())
G_DECLARE_FINAL_TYPE (KzTurnMessage, kz_turn_message, KZ, TURN_MESSAGE, GObject)

KzTurnMessage *kz_turn_message_new (KzMatch *match, GSettings *settings);
const char *kz_turn_message_get_text (KzTurnMessage *self);
gboolean kz_turn_message_is_ready (KzTurnMessage *self);
gboolean kz_turn_message_is_correcting (KzTurnMessage *self);
void kz_turn_message_add_count (KzTurnMessage *self);
void kz_turn_message_add_rules (KzTurnMessage *self);
void kz_turn_message_correct (KzTurnMessage *self);
void kz_turn_message_read_reply (KzTurnMessage *self, GBytes *reply);
void kz_turn_message_choose_reading (KzTurnMessage *self, int index);
