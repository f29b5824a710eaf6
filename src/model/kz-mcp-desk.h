#pragma once

#include "kz-match.h"

/* Where AI applications call to play their seats of a match. It listens for as long as it lives.
 *
 * Emits changed () when an assistant comes or goes. */
#define KZ_TYPE_MCP_DESK (kz_mcp_desk_get_type ())
G_DECLARE_FINAL_TYPE (KzMcpDesk, kz_mcp_desk, KZ, MCP_DESK, GObject)

KzMcpDesk *kz_mcp_desk_new (KzMatch *match, GSettings *settings);
const char *kz_mcp_desk_get_problem (KzMcpDesk *self);
const char *kz_mcp_desk_get_client (KzMcpDesk *self, KzColor color);
