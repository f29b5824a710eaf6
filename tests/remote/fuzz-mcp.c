/* A line from an MCP client, and the same as a line on the private socket. */

#include "kz-mcp.h"

int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

static void
check_answer (const char *line)
{
  g_autoptr (JsonNode) root = kz_json_parse (line, strlen (line), KZ_JSON_MAX_MESSAGE_VALUES, NULL);

  g_assert (kz_json_find (root, "result") || kz_json_find (root, "error.code"));
  g_assert (strchr (line, '\n') == line + strlen (line) - 1);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GString) line = g_string_new_len ((const char *) data, size);
  KzMcpPeer peer = { 0 };
  g_autoptr (KzMcpMessage) message = kz_mcp_read (&peer, line->str, line->len);
  KzToolCall call = { 0 };

  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  g_assert (g_utf8_validate (peer.name, -1, NULL));
  if (message->duty == KZ_MCP_ANSWER)
    check_answer (message->answer);
  if (message->duty == KZ_MCP_CALL) {
    g_autofree char *result = kz_mcp_write_result (message, FALSE, message->call.comment);

    check_answer (result);
  }
  kz_link_read_call (line->str, &call);
  kz_tool_call_clear (&call);
  return 0;
}
