/* What was made of a chat AI's reply. */

#pragma once

#include "kz-rules.h"

#define KZ_REPLY_MAX_READINGS 4

typedef enum {
  KZ_REPLY_MOVE,
  KZ_REPLY_ILLEGAL,
  KZ_REPLY_NONE,
  KZ_REPLY_AMBIGUOUS,
} KzReplyResult;

typedef struct {
  KzMove move;
  KzMoveText text; /* "17@3,9": as read, even off the board */
  KzFault fault;
} KzReading;

typedef struct {
  KzReplyResult result;
  gboolean sure; /* MOVE, and marked as the answer: it can be played without asking */
  /* NONE, and the text is one of our prompts or corrections, of any turn or language. */
  gboolean own_prompt;
  int n_readings; /* 1 for MOVE and ILLEGAL, 2 or more for AMBIGUOUS */
  KzReading readings[KZ_REPLY_MAX_READINGS];
} KzReply;

/* Whether it counts against the model: it has an illegal move, or none. */
static inline gboolean
kz_reply_is_illegal (const KzReply *reply)
{
  return reply->result == KZ_REPLY_ILLEGAL || reply->result == KZ_REPLY_NONE;
}
