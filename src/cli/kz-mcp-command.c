/* An MCP server on standard input and output, which passes its tools' calls on to the window. */

#include "kz-commands.h"

#include <errno.h>
#include <gio/gunixinputstream.h>
#include <stdio.h>
#include <unistd.h>

#include "kz-error.h"
#include "kz-line-reader.h"
#include "kz-mcp.h"

/* The window answers every call sooner, unless it hangs. */
#define PATIENCE_MS (KZ_LINK_WAIT_S * 1000 + 3000)

/* A script may close our input as soon as it has written its requests. */
#define LINGER_MS 1500

#define NO_SEAT                                                                                    \
  "No Kazuhasami window has a seat for you. Ask the person to open Kazuhasami and to choose "      \
  "\"AI App\" (in Japanese, \"AIアプリ\") as the player of White or Black. Then call again."

typedef struct Call Call;

typedef struct {
  KzMcpPeer peer;
  GPtrArray *calls; /* that await their answers */
  Call *presence;   /* the last that was answered: its connection shows that we are here */
  gboolean input_ended;
  int write_error;
} Server;

/* The answers to one line. It is counted, and they are sent when the last holder lets go. */
typedef struct {
  Server *server;
  gboolean is_batch;
  GString *answers;
} Response;

struct Call {
  Server *server;
  Response *response; /* NULL once it is answered */
  KzMcpMessage *message;
  GSocketConnection *connection;
  GCancellable *reading;
  guint timer;
};

static void
send_response (gpointer data)
{
  Response *response = data;
  g_autoptr (GString) answers = response->answers;

  if (answers->len > 0 &&
      (printf (response->is_batch ? "[%s]\n" : "%s\n", answers->str) < 0 || fflush (stdout) == EOF))
    response->server->write_error = errno;
}

static void
release (Response *response)
{
  g_rc_box_release_full (response, send_response);
}

static void
add_answer (Response *response, const char *line)
{
  if (response->answers->len > 0)
    g_string_append_c (response->answers, ',');
  g_string_append_len (response->answers, line, strcspn (line, "\n"));
}

static void
call_free (Call *call)
{
  g_clear_pointer (&call->response, release);
  g_cancellable_cancel (call->reading);
  g_clear_object (&call->reading);
  g_clear_object (&call->connection);
  g_clear_handle_id (&call->timer, g_source_remove);
  kz_mcp_message_free (call->message);
  g_free (call);
}

static void
send_result (Call *call, gboolean refused, const char *text)
{
  g_autofree char *line = kz_mcp_write_result (call->message, refused, text);

  add_answer (call->response, line);
  g_clear_pointer (&call->response, release);
}

static void
drop_call (Call *call)
{
  g_ptr_array_remove (call->server->calls, call);
  call_free (call);
}

static void
on_no_answer (gpointer data)
{
  Call *call = data;

  call->timer = 0;
  if (!call->server->input_ended)
    send_result (call, TRUE, "The window did not answer. Call get_position to see how things are.");
  drop_call (call);
}

static void
set_timer (Call *call, guint milliseconds)
{
  g_clear_handle_id (&call->timer, g_source_remove);
  call->timer = g_timeout_add_once (milliseconds, on_no_answer, call);
}

static void
on_answer (const char *line, gsize length, gpointer data)
{
  Call *call = data;
  Server *server = call->server;
  gboolean refused = TRUE;
  g_autofree char *text = line ? kz_link_read_answer (line, &refused) : NULL;

  send_result (call, refused, text ? text : NO_SEAT);
  g_cancellable_cancel (call->reading);
  g_clear_handle_id (&call->timer, g_source_remove);
  g_ptr_array_remove (server->calls, call);
  g_clear_pointer (&server->presence, call_free);
  server->presence = call;
}

/* Takes `message`. */
static void
begin_call (Response *response, KzMcpMessage *message)
{
  Server *server = response->server;
  Call *call = g_new (Call, 1);

  *call = (Call){ server, g_rc_box_acquire (response), message, kz_link_call (&message->call),
                  g_cancellable_new () };
  g_ptr_array_add (server->calls, call);
  set_timer (call, PATIENCE_MS);
  if (call->connection)
    kz_read_lines (g_io_stream_get_input_stream (G_IO_STREAM (call->connection)), call->reading,
                   on_answer, call);
  else
    on_answer (NULL, 0, call);
}

static void
cancel_call (Server *server, JsonNode *id)
{
  for (guint i = 0; i < server->calls->len; i++) {
    Call *call = server->calls->pdata[i];

    if (json_node_equal (call->message->id, id)) {
      drop_call (call);
      return;
    }
  }
}

/* Takes `message`. */
static void
obey (Response *response, KzMcpMessage *message)
{
  if (message->duty == KZ_MCP_CALL) {
    begin_call (response, message);
    return;
  }
  if (message->duty == KZ_MCP_ANSWER)
    add_answer (response, message->answer);
  else if (message->duty == KZ_MCP_CANCEL)
    cancel_call (response->server, message->id);
  kz_mcp_message_free (message);
}

static void
on_request (const char *line, gsize length, gpointer data)
{
  Server *server = data;
  g_autoptr (KzMcpMessage) message = line ? kz_mcp_read (&server->peer, line, length) : NULL;
  Response *response;

  if (!message) {
    server->input_ended = TRUE;
    for (guint i = 0; i < server->calls->len; i++)
      set_timer (server->calls->pdata[i], LINGER_MS);
    return;
  }
  response = g_rc_box_new (Response);
  *response = (Response){ server, message->duty == KZ_MCP_BATCH, g_string_new (NULL) };
  while (response->is_batch && message->parts->len > 0)
    obey (response, g_ptr_array_steal_index (message->parts, 0));
  if (!response->is_batch)
    obey (response, g_steal_pointer (&message));
  release (response);
}

char *
kz_run_mcp (const KzOptions *options, GError **error)
{
  g_autoptr (GInputStream) input = g_unix_input_stream_new (STDIN_FILENO, FALSE);
  g_autoptr (GCancellable) reading = g_cancellable_new ();
  g_autoptr (GPtrArray) calls = g_ptr_array_new ();
  Server server = { .calls = calls };

  kz_read_lines (input, reading, on_request, &server);
  while (!server.write_error && (!server.input_ended || calls->len > 0))
    g_main_context_iteration (NULL, TRUE);

  g_cancellable_cancel (reading);
  while (calls->len > 0)
    call_free (g_ptr_array_steal_index (calls, 0));
  g_clear_pointer (&server.presence, call_free);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  if (server.write_error) {
    kz_fail (error, "Cannot write the result: %s", g_strerror (server.write_error));
    return NULL;
  }
  return g_strdup ("");
}
