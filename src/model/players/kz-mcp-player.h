#pragma once

#include "kz-player.h"

/* An AI application, which calls in through the KzMcpHost. */
#define KZ_TYPE_MCP_PLAYER (kz_mcp_player_get_type ())
G_DECLARE_FINAL_TYPE (KzMcpPlayer, kz_mcp_player, KZ, MCP_PLAYER, KzPlayer)

KzPlayerConstructor kz_mcp_player_new;
