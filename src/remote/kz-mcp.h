/* The Model Context Protocol, from 2024-11-05 to 2026-07-28, as a server with our tools.
 * It turns lines into answers and calls, and does no input or output. */

#pragma once

#include "kz-json.h"
#include "kz-link.h"
#include "kz-text.h"

typedef enum {
  KZ_MCP_IGNORE,
  KZ_MCP_ANSWER, /* send `answer` */
  KZ_MCP_CALL,   /* make `call`, then send kz_mcp_write_result () */
  KZ_MCP_CANCEL, /* drop the call that has `id` */
  KZ_MCP_BATCH,  /* do each of `parts`, and send their answers as one array */
} KzMcpDuty;

typedef struct {
  KzMcpDuty duty;
  JsonNode *id;
  gboolean modern; /* of the generation that has no handshake */
  char *answer;
  KzToolCall call;
  GPtrArray *parts; /* of KzMcpMessage, none of which is a batch */
} KzMcpMessage;

/* What is known of the client. Starts zeroed. */
typedef struct {
  char name[4 * KZ_MAX_NAME_CHARS + 1];
} KzMcpPeer;

KzMcpMessage *kz_mcp_read (KzMcpPeer *peer, const char *line, gsize length);
char *kz_mcp_write_result (const KzMcpMessage *message, gboolean refused, const char *text);
void kz_mcp_message_free (KzMcpMessage *message);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KzMcpMessage, kz_mcp_message_free)
