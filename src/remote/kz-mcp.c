#include "kz-mcp.h"

#include "kz-game-tree.h"
#include "kz-line-reader.h"
#include "kz-text.h"

#define META_PREFIX "io.modelcontextprotocol/"
#define MODERN_VERSION "2026-07-28"
#define MAX_MOVE_LENGTH 100
#define MAX_BATCH 100
#define CACHE_MS 3600000

enum {
  PARSE_ERROR = -32700,
  INVALID_REQUEST = -32600,
  UNKNOWN_METHOD = -32601,
  INVALID_PARAMS = -32602,
  UNKNOWN_VERSION = -32022,
};

/* Newest first. All but the first begin with a handshake. */
static const char *const versions[] = {
  MODERN_VERSION, "2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05", NULL,
};

static const char *const tool_names[KZ_N_TOOLS] = {
  "get_position", "wait_for_turn", "play_move", "say", "try_move", "review_game"
};

/* clang-format off */
#define INSTRUCTIONS \
  "You play one side of a game of Kazuhasami, in a window on the person's screen. " \
  "Call get_position for the rules. Then call wait_for_turn and play_move in turn until the game " \
  "is over, without asking the person in between. The person talks to you in that window: " \
  "wait_for_turn brings their words, and you answer with say."

#define SIDE \
  "\"side\":{\"type\":\"string\",\"enum\":[\"white\",\"black\"]," \
  "\"description\":\"Your colour. Needed only if AI applications play both.\"}"

#define MOVE "\"move\":{\"type\":\"string\",\"description\":\"number@row,column, as in 17@3,4\"}"

#define TOOLS \
  "[" \
  "{\"name\":\"get_position\"," \
  "\"description\":\"Gives the rules of Kazuhasami, your colour, whose turn it is and the board.\"," \
  "\"inputSchema\":{\"type\":\"object\",\"properties\":{" SIDE "}}," \
  "\"annotations\":{\"readOnlyHint\":true,\"openWorldHint\":false}}," \
  "{\"name\":\"wait_for_turn\"," \
  "\"description\":\"Waits until it is your turn, the person says something or the game is over. " \
  "After " G_STRINGIFY (KZ_LINK_WAIT_S) " seconds it says to wait on; then call it again, until it says to stop.\"," \
  "\"inputSchema\":{\"type\":\"object\",\"properties\":{" \
  "\"attempt\":{\"type\":\"integer\",\"description\":\"As the last result gave it, if it did\"}," \
  SIDE "}}," \
  "\"annotations\":{\"readOnlyHint\":true,\"openWorldHint\":false}}," \
  "{\"name\":\"play_move\"," \
  "\"description\":\"Plays your move. If it is illegal, says why, and it is still your turn.\"," \
  "\"inputSchema\":{\"type\":\"object\",\"properties\":{" \
  MOVE "," \
  "\"comment\":{\"type\":\"string\",\"description\":\"A short remark to show beside the board\"}," \
  SIDE "},\"required\":[\"move\"]}," \
  "\"annotations\":{\"destructiveHint\":false,\"openWorldHint\":false}}," \
  "{\"name\":\"say\"," \
  "\"description\":\"Says something to the person, beside the board, at any time. It plays no move.\"," \
  "\"inputSchema\":{\"type\":\"object\",\"properties\":{" \
  "\"text\":{\"type\":\"string\",\"description\":\"A few sentences of plain text\"}," \
  SIDE "},\"required\":[\"text\"]}," \
  "\"annotations\":{\"destructiveHint\":false,\"openWorldHint\":false}}," \
  "{\"name\":\"try_move\"," \
  "\"description\":\"On your turn, tells what a move would flip and what could be flipped in reply, without playing it.\"," \
  "\"inputSchema\":{\"type\":\"object\",\"properties\":{" MOVE "," SIDE "},\"required\":[\"move\"]}," \
  "\"annotations\":{\"readOnlyHint\":true,\"openWorldHint\":false}}," \
  "{\"name\":\"review_game\"," \
  "\"description\":\"Once the game is over, gives its moves and a strong engine's review of them.\"," \
  "\"inputSchema\":{\"type\":\"object\",\"properties\":{" SIDE "}}," \
  "\"annotations\":{\"readOnlyHint\":true,\"openWorldHint\":false}}]"
/* clang-format on */

static void
add_server_info (JsonObject *object, const char *name)
{
  JsonObject *info = kz_json_add_object (object, name);

  json_object_set_string_member (info, "name", "kazuhasami");
  json_object_set_string_member (info, "title", "Kazuhasami");
  json_object_set_string_member (info, "version", KZ_VERSION);
}

/* Takes `content`, which is the "result" or the "error". */
static char *
write_answer (const KzMcpMessage *message, const char *kind, JsonObject *content)
{
  JsonObject *answer = json_object_new ();

  json_object_set_string_member (answer, "jsonrpc", "2.0");
  json_object_set_member (
      answer, "id", message->id ? json_node_copy (message->id) : json_node_new (JSON_NODE_NULL));
  json_object_set_object_member (answer, kind, content);
  return kz_json_to_line (answer);
}

/* Takes `result`. */
static char *
write_result (const KzMcpMessage *message, JsonObject *result)
{
  if (message->modern) {
    json_object_set_string_member (result, "resultType", "complete");
    add_server_info (kz_json_add_object (result, "_meta"), META_PREFIX "serverInfo");
  }
  return write_answer (message, "result", result);
}

/* The same, for a result that never changes. */
static char *
write_lasting_result (const KzMcpMessage *message, JsonObject *result)
{
  if (message->modern) {
    json_object_set_int_member (result, "ttlMs", CACHE_MS);
    json_object_set_string_member (result, "cacheScope", "public");
  }
  return write_result (message, result);
}

char *
kz_mcp_write_result (const KzMcpMessage *message, gboolean refused, const char *text)
{
  JsonObject *result = json_object_new ();
  JsonObject *part = json_object_new ();

  json_object_set_string_member (part, "type", "text");
  json_object_set_string_member (part, "text", text);
  json_array_add_object_element (kz_json_add_array (result, "content"), part);
  json_object_set_boolean_member (result, "isError", refused);
  return write_result (message, result);
}

static JsonObject *
new_error (int code, const char *text)
{
  JsonObject *error = json_object_new ();

  json_object_set_int_member (error, "code", code);
  json_object_set_string_member (error, "message", text);
  return error;
}

static char *
write_error (const KzMcpMessage *message, int code, const char *text)
{
  return write_answer (message, "error", new_error (code, text));
}

static char *
refuse_version (const KzMcpMessage *message, const char *version)
{
  JsonObject *error = new_error (UNKNOWN_VERSION, "Unsupported protocol version");
  JsonObject *data = kz_json_add_object (error, "data");

  kz_json_add_strings (data, "supported", versions);
  json_object_set_string_member (data, "requested", version);
  return write_answer (message, "error", error);
}

static JsonObject *
new_introduction (void)
{
  JsonObject *result = json_object_new ();

  kz_json_add_object (kz_json_add_object (result, "capabilities"), "tools");
  json_object_set_string_member (result, "instructions", INSTRUCTIONS);
  return result;
}

static char *
initialize (const KzMcpMessage *message, const char *wanted)
{
  const char *const *handshaking = versions + 1;
  JsonObject *result = new_introduction ();

  json_object_set_string_member (result, "protocolVersion",
                                 wanted && g_strv_contains (handshaking, wanted) ? wanted
                                                                                 : *handshaking);
  add_server_info (result, "serverInfo");
  return write_result (message, result);
}

static char *
discover (KzMcpMessage *message)
{
  JsonObject *result = new_introduction ();

  kz_json_add_strings (result, "supportedVersions", versions);
  message->modern = TRUE;
  return write_lasting_result (message, result);
}

static char *
list_tools (const KzMcpMessage *message)
{
  JsonObject *result = json_object_new ();

  json_object_set_member (result, "tools",
                          kz_json_parse (TOOLS, strlen (TOOLS), KZ_JSON_MAX_MESSAGE_VALUES, NULL));
  return write_lasting_result (message, result);
}

static char *
copy_argument (JsonNode *arguments, const char *name, int most)
{
  return kz_text_bound (kz_json_find_string (arguments, name) ?: "", most);
}

/* Returns an answer only if there is no call to make. Faults in the arguments are results and not
 * errors, so that the model sees them. */
static char *
read_call (KzMcpMessage *message, const KzMcpPeer *peer, JsonNode *params)
{
  const char *name = kz_json_find_string (params, "name");
  JsonNode *arguments = kz_json_find (params, "arguments");
  KzToolCall *call = &message->call;

  while (call->tool < KZ_N_TOOLS && g_strcmp0 (name, tool_names[call->tool]) != 0)
    call->tool++;
  if (call->tool == KZ_N_TOOLS)
    return write_error (message, INVALID_PARAMS, "Unknown tool: tools/list has the names");
  call->side = copy_argument (arguments, "side", MAX_MOVE_LENGTH);
  call->move = copy_argument (arguments, "move", MAX_MOVE_LENGTH);
  call->comment = copy_argument (arguments, call->tool == KZ_TOOL_SAY ? "text" : "comment",
                                 KZ_MAX_REMARK_LENGTH);
  call->client = g_strdup (peer->name);
  if ((call->tool == KZ_TOOL_PLAY_MOVE || call->tool == KZ_TOOL_TRY_MOVE) &&
      (!*call->move || g_utf8_strlen (call->move, -1) == MAX_MOVE_LENGTH))
    return kz_mcp_write_result (
        message, TRUE, "This tool needs \"move\": a short string of the form number@row,column.");
  if (call->tool == KZ_TOOL_SAY && !*g_strstrip (call->comment))
    return kz_mcp_write_result (message, TRUE, "This tool needs \"text\": what to say.");
  message->duty = KZ_MCP_CALL;
  return NULL;
}

/* These keys have dots in them, which a path cannot hold. */
static JsonNode *
find_meta (JsonNode *params, const char *key)
{
  JsonNode *meta = kz_json_find (params, "_meta");

  return meta && JSON_NODE_HOLDS_OBJECT (meta)
             ? json_object_get_member (json_node_get_object (meta), key)
             : NULL;
}

static void
learn_name (KzMcpPeer *peer, JsonNode *info)
{
  const char *title = kz_json_find_string (info, "title");
  g_autofree char *name = kz_text_bound_name (title ? title : kz_json_find_string (info, "name"));

  if (name)
    g_strlcpy (peer->name, name, sizeof peer->name);
}

static char *
read_request (KzMcpMessage *message, KzMcpPeer *peer, const char *method, JsonNode *params)
{
  const char *version = kz_json_find_string (find_meta (params, META_PREFIX "protocolVersion"), "");

  if (version && !g_strv_contains (versions, version))
    return refuse_version (message, version);
  message->modern = g_strcmp0 (version, MODERN_VERSION) == 0;
  learn_name (peer, find_meta (params, META_PREFIX "clientInfo"));
  learn_name (peer, kz_json_find (params, "clientInfo"));

  if (g_str_equal (method, "initialize"))
    return initialize (message, kz_json_find_string (params, "protocolVersion"));
  if (g_str_equal (method, "server/discover"))
    return discover (message);
  if (g_str_equal (method, "ping"))
    return write_result (message, json_object_new ());
  if (g_str_equal (method, "tools/list"))
    return list_tools (message);
  if (g_str_equal (method, "tools/call"))
    return read_call (message, peer, params);
  return write_error (message, UNKNOWN_METHOD, "Method not found");
}

/* NULL unless it is a whole number or a string. */
static JsonNode *
read_id (JsonNode *node)
{
  return node && (json_node_get_value_type (node) == G_TYPE_INT64 || kz_json_find_string (node, ""))
             ? json_node_copy (node)
             : NULL;
}

static char *
read_message (KzMcpMessage *message, KzMcpPeer *peer, JsonNode *root)
{
  const char *method = kz_json_find_string (root, "method");
  JsonNode *id = kz_json_find (root, "id");

  if (!id && g_strcmp0 (method, "notifications/cancelled") == 0) {
    message->id = read_id (kz_json_find (root, "params.requestId"));
    message->duty = message->id ? KZ_MCP_CANCEL : KZ_MCP_IGNORE;
    return NULL;
  }
  /* Notifications and responses get no answer. */
  if (method ? !id : kz_json_find (root, "result") || kz_json_find (root, "error"))
    return NULL;
  message->id = read_id (id);
  if (!method || !message->id)
    return write_error (message, INVALID_REQUEST,
                        "A request is one object with an id and a method");
  return read_request (message, peer, method, kz_json_find (root, "params"));
}

static char *
read_batch (KzMcpMessage *message, KzMcpPeer *peer, JsonArray *requests)
{
  if (json_array_get_length (requests) == 0 || json_array_get_length (requests) > MAX_BATCH)
    return write_error (message, INVALID_REQUEST,
                        "A batch has 1 to " G_STRINGIFY (MAX_BATCH) " requests");
  message->duty = KZ_MCP_BATCH;
  message->parts = g_ptr_array_new_with_free_func ((GDestroyNotify) kz_mcp_message_free);
  for (guint i = 0; i < json_array_get_length (requests); i++) {
    KzMcpMessage *part = g_new0 (KzMcpMessage, 1);

    part->answer = read_message (part, peer, json_array_get_element (requests, i));
    if (part->answer)
      part->duty = KZ_MCP_ANSWER;
    g_ptr_array_add (message->parts, part);
  }
  return NULL;
}

/* `line` ends with a NUL, after `length` bytes. */
KzMcpMessage *
kz_mcp_read (KzMcpPeer *peer, const char *line, gsize length)
{
  KzMcpMessage *message = g_new0 (KzMcpMessage, 1);
  gsize mark = g_str_has_prefix (line, KZ_BYTE_ORDER_MARK) ? strlen (KZ_BYTE_ORDER_MARK) : 0;
  g_autoptr (GError) fault = NULL;
  g_autoptr (JsonNode) root =
      kz_json_parse (line + mark, length - mark, KZ_JSON_MAX_MESSAGE_VALUES, &fault);

  if (length > KZ_MAX_LINE_BYTES)
    message->answer = write_error (message, INVALID_REQUEST, "The line is longer than 1 MiB");
  else if (root && JSON_NODE_HOLDS_ARRAY (root))
    message->answer = read_batch (message, peer, json_node_get_array (root));
  else if (root)
    message->answer = read_message (message, peer, root);
  else if (mark + strspn (line + mark, " \t\r") < length)
    message->answer = write_error (message, PARSE_ERROR, fault->message);
  if (message->answer)
    message->duty = KZ_MCP_ANSWER;
  return message;
}

void
kz_mcp_message_free (KzMcpMessage *message)
{
  kz_tool_call_clear (&message->call);
  g_clear_pointer (&message->id, json_node_unref);
  g_clear_pointer (&message->parts, g_ptr_array_unref);
  g_free (message->answer);
  g_free (message);
}
