/* What an AI application is told about a game. It is for a model to read, like the descriptions of
 * the tools, so all of it is in English. */

#pragma once

#include "kz-conversation.h"

char *kz_mcp_describe_end (KzOutcome outcome, KzColor color);
char *kz_mcp_describe_turn (const KzConversation *conversation, gboolean with_rules);
char *kz_mcp_describe_scene (const KzRecord *record, gboolean with_rules);
char *kz_mcp_describe_trial (const KzRecord *record, KzMove move);
char *kz_mcp_read_move (const KzRecord *record, const char *written, KzMove *move);
