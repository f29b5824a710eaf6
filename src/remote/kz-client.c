#include "kz-client.h"

#include <glib/gi18n-lib.h>
#include <libsoup/soup.h>

#include "kz-address.h"
#include "kz-completion.h"
#include "kz-failure.h"
#include "kz-json.h"
#include "kz-model-list.h"
#include "kz-text.h"

#define MAX_RETRIES 3
#define MAX_WAIT_S 120
#define MAX_ERROR_BYTES (64 * 1024)
#define MAX_LIST_BYTES (16 * 1024 * 1024)
#define MAX_PAGES 100
#define MAX_MODEL_BYTES 1000
#define BLOCK_BYTES 16384

/* To lay out more would hold up the window. */
#define MAX_SHOWN_BYTES 30000

/* A server that only says that it is alive gets this many times the patience of a silent one. */
#define KEEP_ALIVE_FACTOR 5

/* For a server that will not answer without a limit. */
#define FALLBACK_TOKENS 4096

/* Our prompts are full of numbers and signs, so a token holds far less than this. */
#define MAX_TOKEN_BYTES 8

/* Unless it is set. Ollama drops the prompt from a full context, and says nothing. */
#define OLLAMA_CONTEXT 4096

struct KzClient {
  char *address, *key;
  int silence_s;

  /* What the server has objected to. */
  gboolean unstreamed, uncounted;
  int max_tokens;

  /* The requesting thread holds the lock to write what follows, and others to read it. */
  GMutex lock;
  KzCompletion *completion;
  gsize prompt_bytes;
  int n_replies;
  int earlier_in, earlier_out;
  char *setback;
  gint64 retry_at;
};

/* One request and its answer. */
typedef struct {
  SoupSession *session;
  SoupMessage *message;
  GInputStream *stream;
  char *refusal; /* the body that came with a bad status */
} Exchange;

static void
exchange_clear (Exchange *exchange)
{
  /* Else closing the stream would read it to its end, and the server would go on writing. */
  if (exchange->session)
    soup_session_abort (exchange->session);
  g_clear_object (&exchange->stream);
  g_clear_object (&exchange->message);
  g_clear_object (&exchange->session);
  g_clear_pointer (&exchange->refusal, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Exchange, exchange_clear)

/* Takes the address and the key as they were typed. The key may be NULL. */
KzClient *
kz_client_new (const char *address, const char *key, int silence_s, GError **error)
{
  g_autoptr (KzClient) self = g_new0 (KzClient, 1);

  g_mutex_init (&self->lock);
  self->completion = kz_completion_new ();
  self->silence_s = silence_s;
  self->address = kz_address_clean (address, error);
  if (self->address)
    self->key = kz_key_clean (key, self->address, error);
  return self->key && kz_address_check_allowed (self->address, error) ? g_steal_pointer (&self)
                                                                      : NULL;
}

void
kz_client_free (KzClient *self)
{
  g_mutex_clear (&self->lock);
  kz_completion_free (self->completion);
  g_free (self->address);
  g_free (self->key);
  g_free (self->setback);
  g_free (self);
}

/* Every failure goes through here, so that none holds the key. */
static gboolean
fail (KzClient *self, KzFailure failure, const char *words, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (words ? words : "", -1);
  g_autofree char *hidden = kz_key_hide (self->key, valid);

  kz_failure_set (error, failure, hidden);
  return FALSE;
}

static gboolean
fail_in_transport (KzClient *self, const GError *cause, GCancellable *cancellable, GError **error)
{
  return !g_cancellable_set_error_if_cancelled (cancellable, error) &&
         fail (self, kz_failure_from_error (cause), cause->message, error);
}

/* As much as comes, up to about `limit`, as UTF-8. */
static char *
read_body (GInputStream *stream, gsize limit, GCancellable *cancellable)
{
  g_autoptr (GString) body = g_string_new (NULL);
  char block[BLOCK_BYTES];
  gssize size;

  while (body->len < limit &&
         (size = g_input_stream_read (stream, block, sizeof block, cancellable, NULL)) > 0)
    g_string_append_len (body, block, size);
  return g_utf8_make_valid (body->str, body->len);
}

static const char *
get_header (const Exchange *exchange, const char *name)
{
  return soup_message_headers_get_one (soup_message_get_response_headers (exchange->message), name);
}

static gboolean
check_status (KzClient *self, Exchange *exchange, GCancellable *cancellable, GError **error)
{
  int status = soup_message_get_status (exchange->message);
  const char *location = get_header (exchange, "Location");
  const char *retry_after = get_header (exchange, "Retry-After");
  g_autofree char *complaint = NULL;
  g_autofree char *words = NULL;

  if (SOUP_STATUS_IS_SUCCESSFUL (status))
    return TRUE;
  exchange->refusal = read_body (exchange->stream, MAX_ERROR_BYTES, cancellable);
  complaint = SOUP_STATUS_IS_REDIRECTION (status) && location
                  ? g_strdup (location)
                  : kz_find_complaint (exchange->refusal, strlen (exchange->refusal));
  words = g_strdup_printf ("HTTP %d%s%s%s%s", status, retry_after ? ", Retry-After " : "",
                           retry_after ? retry_after : "", *complaint ? ": " : "", complaint);
  return fail (self, kz_failure_from_status (status, exchange->refusal), words, error);
}

/* Posts `body` or, with none, gets. On success the answer is ready to be read. */
static gboolean
send_request (KzClient *self, Exchange *exchange, const char *path, const char *body,
              GCancellable *cancellable, GError **error)
{
  g_autofree char *url = g_strconcat (self->address, path, NULL);
  g_autofree char *bearer = g_strconcat ("Bearer ", self->key, NULL);
  g_autoptr (GError) cause = NULL;
  SoupMessageHeaders *headers;

  exchange->message = soup_message_new (body ? "POST" : "GET", url);
  if (!exchange->message)
    return fail (self, KZ_FAILURE_UNREACHABLE, NULL, error);
  exchange->session = soup_session_new_with_options ("timeout", self->silence_s, "user-agent",
                                                     "Kazuhasami/" KZ_VERSION, NULL);
  if (kz_address_is_local (self->address))
    soup_session_set_proxy_resolver (exchange->session, NULL);
  soup_message_add_flags (exchange->message, SOUP_MESSAGE_NO_REDIRECT);
  headers = soup_message_get_request_headers (exchange->message);
  if (*self->key)
    soup_message_headers_replace (headers, "Authorization", bearer);
  if (body) {
    g_autoptr (GBytes) bytes = g_bytes_new (body, strlen (body));

    soup_message_set_request_body_from_bytes (exchange->message, "application/json", bytes);
  } else if (*self->key && kz_address_is_anthropic (self->address)) {
    /* Anthropic lists its models only for these, and OpenRouter would list others. */
    soup_message_headers_replace (headers, "x-api-key", self->key);
    soup_message_headers_replace (headers, "anthropic-version", "2023-06-01");
  }
  exchange->stream = soup_session_send (exchange->session, exchange->message, cancellable, &cause);
  return exchange->stream ? check_status (self, exchange, cancellable, error)
                          : fail_in_transport (self, cause, cancellable, error);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_ascii_strcasecmp (*(const char *const *) a, *(const char *const *) b);
}

/* A name must stay as the server knows it, unless it is too long to be one. */
static char *
copy_model_name (KzClient *self, const char *name)
{
  g_autofree char *hidden = kz_key_hide (self->key, name);

  return strlen (hidden) > MAX_MODEL_BYTES ? kz_text_bound_name (hidden)
                                           : g_steal_pointer (&hidden);
}

/* The first page if `after` is NULL. */
static JsonNode *
get_page (KzClient *self, const char *after, GCancellable *cancellable, GError **error)
{
  g_autofree char *escaped = after ? g_uri_escape_string (after, NULL, FALSE) : NULL;
  g_autofree char *path =
      g_strconcat ("/models", after ? "?limit=1000&after_id=" : NULL, escaped, NULL);
  g_auto (Exchange) exchange = { 0 };
  g_autoptr (JsonNode) root = NULL;
  g_autofree char *body = NULL;
  g_autofree char *complaint = NULL;

  if (!send_request (self, &exchange, path, NULL, cancellable, error))
    return NULL;
  body = read_body (exchange.stream, MAX_LIST_BYTES, cancellable);
  root = kz_json_parse (body, strlen (body), KZ_JSON_MAX_MESSAGE_VALUES, NULL);
  if (root && !kz_json_find (root, "error"))
    return g_steal_pointer (&root);
  complaint = kz_find_complaint (body, strlen (body));
  fail (self, KZ_FAILURE_FOREIGN, complaint, error);
  return NULL;
}

/* Those that can chat, sorted. May be empty. The names are for sending: show them through
 * kz_text_bound_name (). */
GStrv
kz_client_list_models (KzClient *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (GHashTable) found = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *after = NULL;
  GStrv names;
  guint n_names;

  for (int i = 0; i < MAX_PAGES; i++) {
    g_autoptr (JsonNode) page = get_page (self, after, cancellable, error);
    const char *next = kz_model_list_find_next (page);

    if (!page)
      return NULL;
    kz_model_list_read (page, found);
    if (!next || g_strcmp0 (next, after) == 0)
      break;
    g_free (after);
    after = g_strdup (next);
  }
  names = (GStrv) g_hash_table_get_keys_as_array (found, &n_names);
  for (guint i = 0; i < n_names; i++)
    names[i] = copy_model_name (self, names[i]);
  qsort (names, n_names, sizeof *names, compare_names);
  return names;
}

/* Servers refuse fields that they do not know, and differ on which they know. */
static char *
write_request (KzClient *self, const char *model, const char *prompt)
{
  JsonObject *request = json_object_new ();
  JsonObject *message = json_object_new ();

  json_object_set_string_member (message, "role", "user");
  json_object_set_string_member (message, "content", prompt);
  json_object_set_string_member (request, "model", model);
  json_array_add_object_element (kz_json_add_array (request, "messages"), message);
  if (!self->unstreamed)
    json_object_set_boolean_member (request, "stream", TRUE);
  if (!self->unstreamed && !self->uncounted)
    json_object_set_boolean_member (kz_json_add_object (request, "stream_options"), "include_usage",
                                    TRUE);
  if (self->max_tokens)
    json_object_set_int_member (request, "max_tokens", self->max_tokens);
  return kz_json_print (request, FALSE);
}

static KzFailure
name_failure (const KzCompletion *completion)
{
  static const KzFailure failures[] = {
    [KZ_COMPLETION_OPEN] = KZ_FAILURE_DROPPED,
    [KZ_COMPLETION_TRUNCATED] = KZ_FAILURE_TRUNCATED,
    [KZ_COMPLETION_FOREIGN] = KZ_FAILURE_FOREIGN,
    [KZ_COMPLETION_TOO_LONG] = KZ_FAILURE_TOO_LONG,
  };

  return completion->declined ? KZ_FAILURE_DECLINED
         : completion->state == KZ_COMPLETION_FAILED
             ? kz_failure_from_complaint (completion->complaint)
             : failures[completion->state];
}

static gboolean
read_reply (KzClient *self, GInputStream *stream, GCancellable *cancellable, GError **error)
{
  KzCompletion *completion = self->completion;
  gint64 patience = (gint64) self->silence_s * KEEP_ALIVE_FACTOR * G_USEC_PER_SEC;
  gint64 grew_at = g_get_monotonic_time ();
  g_autoptr (GError) cause = NULL;
  gssize size = 1;

  while (size > 0 && !completion->closed) {
    char block[BLOCK_BYTES];
    gsize idle_before = completion->idle_bytes;

    if (g_get_monotonic_time () - grew_at > patience)
      return fail (self, KZ_FAILURE_SILENCE, NULL, error);
    size = g_input_stream_read (stream, block, sizeof block, cancellable, &cause);
    g_mutex_lock (&self->lock);
    if (size > 0)
      kz_completion_feed (completion, block, size);
    else if (size == 0)
      kz_completion_end (completion);
    g_mutex_unlock (&self->lock);
    if (completion->idle_bytes < idle_before + size)
      grew_at = g_get_monotonic_time ();
  }
  if (completion->state == KZ_COMPLETION_FINISHED)
    return !g_cancellable_set_error_if_cancelled (cancellable, error);
  return cause ? fail_in_transport (self, cause, cancellable, error)
               : fail (self, name_failure (completion), completion->complaint, error);
}

/* Whether the refusal names something that the next request can do without. */
static gboolean
adapt (KzClient *self, const Exchange *exchange)
{
  int status = soup_message_get_status (exchange->message);
  const char *affordable = strstr (exchange->refusal, "afford ");
  gint64 tokens = affordable ? g_ascii_strtoll (affordable + strlen ("afford "), NULL, 10) : 0;

  if ((status == 400 || status == 422) && !self->uncounted &&
      (strstr (exchange->refusal, "stream_options") ||
       strstr (exchange->refusal, "include_usage"))) {
    self->uncounted = TRUE;
    return TRUE;
  }
  if (status == 400 && !self->unstreamed &&
      g_regex_match_simple ("\\bstream", exchange->refusal, G_REGEX_CASELESS, 0)) {
    self->unstreamed = TRUE;
    return TRUE;
  }
  if (status == 402 && !self->max_tokens && strstr (exchange->refusal, "max_tokens")) {
    self->max_tokens = tokens > 0 ? MIN (tokens, FALLBACK_TOKENS) : FALLBACK_TOKENS;
    return TRUE;
  }
  return FALSE;
}

/* The seconds until a refused request is worth sending again, or -1. */
static int
find_wait (const Exchange *exchange, KzFailure failure, int n_retries)
{
  int told = kz_failure_find_wait (get_header (exchange, "Retry-After"), exchange->refusal);

  if (n_retries == MAX_RETRIES || told > MAX_WAIT_S)
    return -1;
  if (failure == KZ_FAILURE_RATE_LIMIT || failure == KZ_FAILURE_BUSY)
    return told >= 0 ? told : 1 << n_retries;
  return soup_message_get_status (exchange->message) == 402 ? told : -1;
}

static void
set_setback (KzClient *self, const char *setback, int seconds)
{
  g_mutex_lock (&self->lock);
  g_free (self->setback);
  self->setback = g_strdup (setback);
  self->retry_at = g_get_monotonic_time () + (gint64) seconds * G_USEC_PER_SEC;
  g_mutex_unlock (&self->lock);
}

static void
wait_to_retry (KzClient *self, const char *setback, int seconds, GCancellable *cancellable)
{
  GPollFD cancelled;
  gboolean pollable = g_cancellable_make_pollfd (cancellable, &cancelled);
  gint64 left;

  set_setback (self, setback, seconds);
  while ((left = self->retry_at - g_get_monotonic_time ()) > 0 &&
         !g_cancellable_is_cancelled (cancellable))
    g_poll (&cancelled, pollable, left / 1000 + 1);
  if (pollable)
    g_cancellable_release_fd (cancellable);
  set_setback (self, NULL, 0);
}

static void
begin_reply (KzClient *self, const char *prompt)
{
  g_mutex_lock (&self->lock);
  self->prompt_bytes = strlen (prompt);
  self->n_replies++;
  self->earlier_in += self->completion->tokens_in;
  self->earlier_out += self->completion->tokens_out;
  kz_completion_free (self->completion);
  self->completion = kz_completion_new ();
  g_mutex_unlock (&self->lock);
}

/* The whole of a finished reply, less its reasoning. It is for reading a move: what is shown or
 * kept comes from the functions below. Only refusals are retried, since they cost nothing. */
char *
kz_client_complete (KzClient *self, const char *model, const char *prompt,
                    GCancellable *cancellable, GError **error)
{
  begin_reply (self, prompt);
  for (int n_retries = 0; !g_cancellable_set_error_if_cancelled (cancellable, error);) {
    g_autofree char *body = write_request (self, model, prompt);
    g_auto (Exchange) exchange = { 0 };
    g_autoptr (GError) failure = NULL;
    g_autofree char *reasoning = NULL;
    char *text;
    int wait;

    if (send_request (self, &exchange, "/chat/completions", body, cancellable, &failure) &&
        read_reply (self, exchange.stream, cancellable, &failure)) {
      kz_completion_split (self->completion, &text, &reasoning);
      return text;
    }
    if (exchange.refusal && adapt (self, &exchange))
      continue;
    wait = exchange.refusal ? find_wait (&exchange, failure->code, n_retries++) : -1;
    if (wait < 0) {
      g_propagate_error (error, g_steal_pointer (&failure));
      break;
    }
    wait_to_retry (self, failure->message, wait, cancellable);
  }
  return NULL;
}

/* The last reply, whole but for the key. Not while a request runs. */
char *
kz_client_dup_reply (KzClient *self)
{
  g_autofree char *text = NULL;
  g_autofree char *reasoning = NULL;

  kz_completion_split (self->completion, &text, &reasoning);
  return kz_key_hide (self->key, text);
}

static char *
prepare_to_show (KzClient *self, const char *text)
{
  g_autofree char *hidden = kz_key_hide (self->key, text);
  g_autofree char *end = kz_text_tail (hidden, MAX_SHOWN_BYTES);

  return kz_text_bound (end, G_MAXSIZE);
}

static char *
describe_overflow (KzClient *self)
{
  const KzCompletion *completion = self->completion;

  if (completion->tokens_in > 0 &&
      (gsize) completion->tokens_in < self->prompt_bytes / MAX_TOKEN_BYTES)
    return g_strdup_printf (
        _ ("The context seems to have overflowed: the server read only %d tokens of the request. Give the model a longer context."),
        completion->tokens_in);
  if (completion->is_ollama && completion->tokens_out > OLLAMA_CONTEXT - completion->tokens_in)
    return g_strdup_printf (
        _ ("The request and the reply passed %d tokens, which overflows Ollama’s usual context: the model then forgets the rules. Give it a longer context, if you have not."),
        OLLAMA_CONTEXT);
  return NULL;
}

KzProgress
kz_client_watch (KzClient *self)
{
  KzProgress progress;
  g_autofree char *text = NULL;
  g_autofree char *reasoning = NULL;

  g_mutex_lock (&self->lock);
  kz_completion_split (self->completion, &text, &reasoning);
  progress = (KzProgress){
    .text = prepare_to_show (self, text),
    .reasoning = prepare_to_show (self, reasoning),
    .n_replies = self->n_replies,
    .tokens_in = self->earlier_in + self->completion->tokens_in,
    .tokens_out = self->earlier_out + self->completion->tokens_out,
    .setback = g_strdup (self->setback),
    .wait_s = MAX (self->retry_at - g_get_monotonic_time (), 0) / G_USEC_PER_SEC + 1,
    .warning = describe_overflow (self),
  };
  g_mutex_unlock (&self->lock);
  return progress;
}

void
kz_progress_clear (KzProgress *progress)
{
  g_free (progress->text);
  g_free (progress->reasoning);
  g_free (progress->setback);
  g_free (progress->warning);
  *progress = (KzProgress){ 0 };
}
