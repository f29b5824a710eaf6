#include "kz-relay.h"

#include <glib/gi18n-lib.h>
#include <libsoup/soup.h>

#include "kz-address.h"
#include "kz-json.h"
#include "kz-line-reader.h"

/* ntfy stores in batches, and a stream misses what waits for one. So it is asked once more. */
#define POLL_AFTER_MS 3000
#define MAX_EVENT_BYTES 16384
#define MAX_EVENT_VALUES 200
#define HOUR 3600
#define DAY (24 * HOUR)
#define USUAL_LIFE (12 * (gint64) HOUR)
#define STATUS_TOO_MANY 429
#define CODE_DAILY_LIMIT 42908

typedef struct {
  KzRelay *relay;
  GCancellable *cancellable; /* NULL unless it is under way */
  SoupMessage *message;
  int code; /* ntfy's own, of a refusal */
  gint64 expires;
} Request;

/* Reading goes on when posting is refused, so each has its own. */
typedef struct {
  int n_failures;
  guint source;
  const char *problem;
} Backoff;

struct KzRelay {
  char *address, *topics, *posted;
  KzRelayFuncs funcs;
  gpointer data;
  SoupSession *session;
  Request stream, poll, post;
  Backoff reading, posting;
  gboolean is_open;
  guint poll_source;
};

static void
end_request (Request *request)
{
  g_cancellable_cancel (request->cancellable);
  g_clear_object (&request->cancellable);
  g_clear_object (&request->message);
}

static void
close_stream (KzRelay *self)
{
  self->is_open = FALSE;
  end_request (&self->stream);
  end_request (&self->poll);
  g_clear_handle_id (&self->poll_source, g_source_remove);
}

static gboolean
is_accepted (const Request *request)
{
  return soup_message_get_status (request->message) == SOUP_STATUS_OK;
}

/* Says why a request has failed, and returns the seconds to wait. A server that has refused is left
 * alone for longer than one that was not reached. */
static int
judge_failure (const Request *request, Backoff *backoff)
{
  guint status = soup_message_get_status (request->message);
  int factor = 1 << MIN (backoff->n_failures, 12);

  backoff->n_failures++;
  if (request->code == CODE_DAILY_LIMIT) {
    backoff->problem = _ ("The relay takes no more messages from this network today.");
    return MIN (DAY - (int) (g_get_real_time () / G_USEC_PER_SEC % (gint64) DAY) + 60, HOUR);
  }
  if (status == STATUS_TOO_MANY) {
    backoff->problem = _ ("The relay has asked us to slow down.");
    return MIN (30 * factor, HOUR);
  }
  if (status == SOUP_STATUS_UNAUTHORIZED || status == SOUP_STATUS_FORBIDDEN) {
    backoff->problem = _ ("The relay wants a login, which Kazuhasami cannot give.");
    return HOUR;
  }
  if (status > SOUP_STATUS_OK) {
    backoff->problem = _ ("The relay answers with an error.");
    return MIN (5 * factor, HOUR / 4);
  }
  backoff->problem = soup_message_get_tls_peer_certificate_errors (request->message)
                         ? _ ("The relay’s certificate cannot be trusted.")
                         : _ ("The relay cannot be reached.");
  return MIN (factor, status ? HOUR / 12 : 30);
}

static void open_stream (gpointer data);
static void start (Request *request, const char *path, const char *body);

static void
allow_posting (gpointer data)
{
  KzRelay *self = data;

  self->posting.source = 0;
  self->funcs.changed (self->data);
}

static gint64
count_seconds_left (gint64 expires)
{
  return expires > 0 ? CLAMP (expires - g_get_real_time () / G_USEC_PER_SEC, 0, USUAL_LIFE)
                     : USUAL_LIFE;
}

static void
finish (Request *request, gboolean is_whole)
{
  KzRelay *self = request->relay;
  gboolean succeeded = is_whole && is_accepted (request);

  if (request == &self->post && succeeded) {
    self->posting = (Backoff){ 0 };
    self->funcs.message (self->data, self->posted, count_seconds_left (request->expires));
  } else if (request == &self->post) {
    self->posting.source =
        g_timeout_add_once (1000 * judge_failure (request, &self->posting), allow_posting, self);
  } else if (request == &self->poll && succeeded) {
    self->reading.n_failures = 0;
    self->funcs.caught_up (self->data, self);
  } else {
    self->reading.source =
        g_timeout_add_once (1000 * judge_failure (request, &self->reading), open_stream, self);
    close_stream (self);
  }
  end_request (request);
  self->funcs.changed (self->data);
}

static void
poll_once (gpointer data)
{
  KzRelay *self = data;
  g_autofree char *path = g_strconcat (self->topics, "/json?poll=1&since=all", NULL);

  self->poll_source = 0;
  start (&self->poll, path, NULL);
}

static void
on_open (KzRelay *self)
{
  self->is_open = TRUE;
  self->reading.problem = NULL;
  self->poll_source = g_timeout_add_once (POLL_AFTER_MS, poll_once, self);
  self->funcs.opened (self->data, self);
  self->funcs.changed (self->data);
}

static void
on_line (const char *line, gsize length, gpointer data)
{
  Request *request = data;
  KzRelay *self = request->relay;
  g_autoptr (JsonNode) node = line && length <= MAX_EVENT_BYTES
                                  ? kz_json_parse (line, length, MAX_EVENT_VALUES, NULL)
                                  : NULL;
  const char *event = kz_json_find_string (node, "event");
  const char *text = kz_json_find_string (node, "message");
  JsonNode *expires = kz_json_find (node, "expires");

  if (!line) {
    /* A web page in the relay's place also answers 200. */
    finish (request, request != &self->post || request->expires >= 0);
  } else if (!is_accepted (request)) {
    request->code = kz_json_find_count (node, "code");
    finish (request, FALSE);
  } else if (request == &self->stream && !self->is_open && g_strcmp0 (event, "open") == 0) {
    on_open (self);
  } else if (text && g_strcmp0 (event, "message") == 0) {
    request->expires = expires && json_node_get_value_type (expires) == G_TYPE_INT64
                           ? MAX (json_node_get_int (expires), 0)
                           : 0;
    if (request != &self->post)
      self->funcs.message (self->data, text, count_seconds_left (request->expires));
  }
}

static void
on_answered (GObject *session, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) body = soup_session_send_finish (SOUP_SESSION (session), result, &error);
  Request *request = data;

  if (body)
    kz_read_lines (body, request->cancellable, on_line, request);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    finish (request, FALSE);
}

static void
start (Request *request, const char *path, const char *body)
{
  KzRelay *self = request->relay;
  g_autofree char *url = g_strjoin ("/", self->address, path, NULL);

  *request = (Request){ self, g_cancellable_new (), soup_message_new (body ? "POST" : "GET", url),
                        .expires = -1 };
  soup_message_add_flags (request->message, SOUP_MESSAGE_NO_REDIRECT);
  if (body) {
    g_autoptr (GBytes) bytes = g_bytes_new (body, strlen (body));

    /* Or ntfy.sh would hand the message to Google, for phones. */
    soup_message_headers_replace (soup_message_get_request_headers (request->message), "Firebase",
                                  "no");
    soup_message_set_request_body_from_bytes (request->message, "text/plain", bytes);
  }
  soup_session_send_async (self->session, request->message, G_PRIORITY_DEFAULT,
                           request->cancellable, on_answered, request);
}

static void
open_stream (gpointer data)
{
  KzRelay *self = data;
  g_autofree char *path = g_strconcat (self->topics, "/json?since=all", NULL);

  self->reading.source = 0;
  if (*self->topics)
    start (&self->stream, path, NULL);
}

/* For a clean address that is allowed. Nothing is contacted until there are topics. */
KzRelay *
kz_relay_new (const char *address, const KzRelayFuncs *funcs, gpointer data)
{
  KzRelay *self = g_new (KzRelay, 1);

  /* The default timeout is a little longer than the time between ntfy's signs of life. */
  *self = (KzRelay){ g_strdup (address),
                     g_strdup (""),
                     NULL,
                     *funcs,
                     data,
                     soup_session_new_with_options ("max-conns-per-host", 4, "user-agent",
                                                    "Kazuhasami/" KZ_VERSION, NULL) };
  self->stream.relay = self->poll.relay = self->post.relay = self;
  if (kz_address_is_local (address))
    soup_session_set_proxy_resolver (self->session, NULL);
  return self;
}

void
kz_relay_free (KzRelay *self)
{
  close_stream (self);
  end_request (&self->post);
  g_clear_handle_id (&self->reading.source, g_source_remove);
  g_clear_handle_id (&self->posting.source, g_source_remove);
  g_object_unref (self->session);
  g_free (self->address);
  g_free (self->topics);
  g_free (self->posted);
  g_free (self);
}

/* `topics` have commas between them. With none, the stream closes. */
void
kz_relay_listen (KzRelay *self, const char *topics)
{
  if (g_str_equal (topics, self->topics))
    return;
  g_free (self->topics);
  self->topics = g_strdup (topics);
  close_stream (self);
  if (!self->reading.source)
    open_stream (self);
}

/* Only with the stream open, so that the answer cannot be missed. */
gboolean
kz_relay_can_post (KzRelay *self)
{
  return self->is_open && !self->post.cancellable && !self->posting.source;
}

void
kz_relay_post (KzRelay *self, const char *topic, const char *text)
{
  g_return_if_fail (kz_relay_can_post (self));

  g_free (self->posted);
  self->posted = g_strdup (text);
  start (&self->post, topic, text);
}

/* A sentence, or NULL while it serves. */
const char *
kz_relay_get_problem (KzRelay *self)
{
  if (self->reading.problem)
    return self->reading.problem;
  return self->posting.source || self->post.cancellable ? self->posting.problem : NULL;
}
