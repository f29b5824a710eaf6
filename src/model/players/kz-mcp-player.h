#pragma once

#include "kz-person.h"

/* An AI application. Like a person it holds a request until a move is handed in, but the move
 * comes from a KzMcpHost and not from the window. */
#define KZ_TYPE_MCP_PLAYER (kz_mcp_player_get_type ())
G_DECLARE_FINAL_TYPE (KzMcpPlayer, kz_mcp_player, KZ, MCP_PLAYER, KzPerson)

KzPlayerConstructor kz_mcp_player_new;
gboolean kz_mcp_player_is_asked (KzMcpPlayer *self);
void kz_mcp_player_answer (KzMcpPlayer *self, const KzAnswer *answer);
