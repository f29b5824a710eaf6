#pragma once

#include "kz-link.h"
#include "kz-position.h"

/* One call of a tool by an AI application, until it is answered or the application hangs up. */
#define KZ_TYPE_MCP_CALL (kz_mcp_call_get_type ())
G_DECLARE_FINAL_TYPE (KzMcpCall, kz_mcp_call, KZ, MCP_CALL, GObject)

const KzToolCall *kz_mcp_call_get (KzMcpCall *self);
gboolean kz_mcp_call_is_for (KzMcpCall *self, KzColor color);
gboolean kz_mcp_call_is_overdue (KzMcpCall *self);
void kz_mcp_call_put_off (KzMcpCall *self);
void kz_mcp_call_answer (KzMcpCall *self, gboolean refused, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* The socket that AI applications call. There is one, for as long as any seat holds it.
 *
 * Properties: calls, those that are connected; wait-ms, after which a call is overdue.
 *
 * Emits gboolean called (KzMcpCall *call, gboolean insists) until a seat takes the call: first for
 * the seat that is to move, and then, insisting, for any. */
#define KZ_TYPE_MCP_HOST (kz_mcp_host_get_type ())
G_DECLARE_FINAL_TYPE (KzMcpHost, kz_mcp_host, KZ, MCP_HOST, GObject)

KzMcpHost *kz_mcp_host_get (void);
const char *kz_mcp_host_get_problem (KzMcpHost *self);
const char *kz_mcp_host_get_client (KzMcpHost *self, KzColor color);
void kz_mcp_host_offer_again (KzMcpHost *self);
