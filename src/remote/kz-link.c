#include "kz-link.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixsocketaddress.h>
#include <glib/gstdio.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#define SOCKET_NAME "socket"

/* Only a peer that has stopped can keep the other waiting. */
#define STUCK_S 1

/* Clients start their servers with a bare environment, in which a Flatpak shares neither the
 * session bus nor the runtime folder with the window. The cache it does share. */
static char *
get_folder (void)
{
  return g_build_filename (g_get_user_cache_dir (), "kazuhasami", "mcp", NULL);
}

static void
remove_socket (void)
{
  g_autofree char *folder = get_folder ();
  g_autofree char *path = g_build_filename (folder, SOCKET_NAME, NULL);

  g_unlink (path);
}

/* Binds a new socket, or connects it. */
static GSocket *
open_socket (gboolean binding, GError **error)
{
  g_autofree char *folder = get_folder ();
  g_autofree char *path = g_build_filename (folder, SOCKET_NAME, NULL);
  g_autoptr (GSocket) socket =
      g_socket_new (G_SOCKET_FAMILY_UNIX, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_DEFAULT, error);
  g_autoptr (GSocketAddress) address = NULL;
  int folder_fd = -1;
  gboolean opened;

  if (!socket)
    return NULL;
  /* An address holds only 108 bytes of a path, but the open folder has a short one. */
  if (strlen (path) >= sizeof ((struct sockaddr_un *) NULL)->sun_path) {
    folder_fd = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
    g_free (path);
    path = g_strdup_printf ("/proc/self/fd/%d/" SOCKET_NAME, folder_fd);
  }
  address = g_unix_socket_address_new (path);
  opened = binding ? g_socket_bind (socket, address, FALSE, error)
                   : g_socket_connect (socket, address, NULL, error);
  if (folder_fd >= 0)
    close (folder_fd);
  return opened ? g_steal_pointer (&socket) : NULL;
}

/* Fails if another window is listening. */
GSocketService *
kz_link_listen (GError **error)
{
  g_autofree char *folder = get_folder ();
  g_autoptr (GSocket) rival = open_socket (FALSE, NULL);
  g_autoptr (GSocketService) service = g_socket_service_new ();
  g_autoptr (GSocket) socket = NULL;

  if (g_mkdir_with_parents (folder, 0700) != 0 || g_chmod (folder, 0700) != 0) {
    int cause = errno;

    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (cause), "%s: %s", folder,
                 g_strerror (cause));
    return NULL;
  }
  if (!rival)
    remove_socket ();
  socket = open_socket (TRUE, error);
  if (!socket)
    return NULL;
  g_socket_set_listen_backlog (socket, SOMAXCONN);
  if (!g_socket_listen (socket, error) ||
      !g_socket_listener_add_socket (G_SOCKET_LISTENER (service), socket, NULL, error))
    return NULL;
  return g_steal_pointer (&service);
}

/* Takes `service`. */
void
kz_link_stop_listening (GSocketService *service)
{
  remove_socket ();
  g_socket_service_stop (service);
  g_socket_listener_close (G_SOCKET_LISTENER (service));
  g_object_unref (service);
}

/* Takes `message`. A line that is lost shows as a connection that has ended. */
static void
send_line (GSocketConnection *connection, GVariant *message)
{
  GSocket *socket = g_socket_connection_get_socket (connection);
  g_autoptr (GVariant) owned = g_variant_ref_sink (message);
  g_autoptr (GString) line = g_string_append_c (g_variant_print_string (owned, NULL, FALSE), '\n');

  g_socket_set_timeout (socket, STUCK_S);
  if (!g_output_stream_write_all (g_io_stream_get_output_stream (G_IO_STREAM (connection)),
                                  line->str, line->len, NULL, NULL, NULL))
    g_socket_shutdown (socket, TRUE, TRUE, NULL);
  g_socket_set_timeout (socket, 0);
}

/* The connection on which the answer will come, or NULL if no window is listening. */
GSocketConnection *
kz_link_call (const KzToolCall *call)
{
  g_autoptr (GSocket) socket = open_socket (FALSE, NULL);
  GSocketConnection *connection;

  if (!socket)
    return NULL;
  connection = g_socket_connection_factory_create_connection (socket);
  send_line (connection, g_variant_new ("(issss)", call->tool, call->side, call->move,
                                        call->comment, call->client));
  return connection;
}

static GVariant *
parse_line (const char *type, const char *line)
{
  return g_utf8_validate (line, -1, NULL)
             ? g_variant_parse (G_VARIANT_TYPE (type), line, NULL, NULL, NULL)
             : NULL;
}

/* Clear `call` afterwards, whatever the result. */
gboolean
kz_link_read_call (const char *line, KzToolCall *call)
{
  g_autoptr (GVariant) message = parse_line ("(issss)", line);
  int tool = -1;

  if (message)
    g_variant_get (message, "(issss)", &tool, &call->side, &call->move, &call->comment,
                   &call->client);
  call->tool = tool;
  return tool >= 0 && tool < KZ_N_TOOLS;
}

void
kz_link_answer (GSocketConnection *connection, gboolean refused, const char *text)
{
  send_line (connection, g_variant_new ("(bs)", refused, text));
}

/* NULL if the line is no answer. */
char *
kz_link_read_answer (const char *line, gboolean *refused)
{
  g_autoptr (GVariant) message = parse_line ("(bs)", line);
  char *text = NULL;

  if (message)
    g_variant_get (message, "(bs)", refused, &text);
  return text;
}

void
kz_tool_call_clear (KzToolCall *call)
{
  g_clear_pointer (&call->side, g_free);
  g_clear_pointer (&call->move, g_free);
  g_clear_pointer (&call->comment, g_free);
  g_clear_pointer (&call->client, g_free);
}
