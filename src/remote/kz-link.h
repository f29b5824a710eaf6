/* The private socket between `kazuhasami-cli mcp` and the window.
 *
 * A connection carries one call and its result, each a line in GVariant's text form. To close it
 * early cancels the call. To keep it open afterwards shows that the assistant is still there. */

#pragma once

#include <gio/gio.h>

/* MCP clients give up after a minute, and a person may think for longer. */
#define KZ_LINK_WAIT_S 20

typedef enum {
  KZ_TOOL_GET_POSITION,
  KZ_TOOL_WAIT_FOR_TURN,
  KZ_TOOL_PLAY_MOVE,
  KZ_TOOL_SAY,
  KZ_TOOL_TRY_MOVE,
  KZ_TOOL_REVIEW_GAME,
  KZ_N_TOOLS,
} KzTool;

/* The texts are UTF-8, and empty if they were not given. */
typedef struct {
  KzTool tool;
  char *side, *move;
  char *comment; /* or the text to say */
  char *client;  /* the application's name */
} KzToolCall;

void kz_tool_call_clear (KzToolCall *call);

GSocketService *kz_link_listen (GError **error);
void kz_link_stop_listening (GSocketService *service);
GSocketConnection *kz_link_call (const KzToolCall *call);
gboolean kz_link_read_call (const char *line, KzToolCall *call);
void kz_link_answer (GSocketConnection *connection, gboolean refused, const char *text);
char *kz_link_read_answer (const char *line, gboolean *refused);
