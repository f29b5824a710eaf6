#pragma once

#include "kz-match.h"

/* Where AI applications call to play their seats of a match. It listens for as long as it lives.
 *
 * Emits changed () when an assistant comes or goes. */
#define KZ_TYPE_MCP_HOST (kz_mcp_host_get_type ())
G_DECLARE_FINAL_TYPE (KzMcpHost, kz_mcp_host, KZ, MCP_HOST, GObject)

KzMcpHost *kz_mcp_host_new (KzMatch *match, GSettings *settings);
const char *kz_mcp_host_get_problem (KzMcpHost *self);
const char *kz_mcp_host_get_client (KzMcpHost *self, KzColor color);
