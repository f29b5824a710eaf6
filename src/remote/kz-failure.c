#include "kz-failure.h"

#include <glib/gi18n-lib.h>
#include <libsoup/soup.h>
#include <math.h>

#include "kz-text.h"

#define MAX_QUOTED_LENGTH 400
#define DAY_S 86400

G_DEFINE_QUARK (kz - failure - quark, kz_failure)

/* clang-format off */
static const struct {
  const char *cause, *advice;
} texts[] = {
  [KZ_FAILURE_NOT_LISTENING] = {
    N_ ("Nothing is listening at this address."), N_ ("Start the server, or check the address.") },
  [KZ_FAILURE_UNREACHABLE] = {
    N_ ("The server could not be reached."), N_ ("Check the address and the network.") },
  [KZ_FAILURE_CERTIFICATE] = {
    N_ ("No secure connection could be made, so nothing was sent."),
    N_ ("Check the address and the server’s certificate. A server without encryption needs http:// before its address.") },
  [KZ_FAILURE_SILENCE] = {
    N_ ("The server was silent for too long, and the request timed out."),
    N_ ("Try again, or choose a faster model.") },
  [KZ_FAILURE_REDIRECT] = {
    N_ ("The server redirects to another address, which is not followed."),
    N_ ("If you trust that address, use it instead.") },
  [KZ_FAILURE_KEY] = {
    N_ ("The server did not accept the key."), N_ ("Check the key and its permissions.") },
  [KZ_FAILURE_CREDIT] = {
    N_ ("The account has no credit left."), N_ ("Add credit, or raise its spending limit.") },
  [KZ_FAILURE_DAILY_QUOTA] = {
    N_ ("The account’s daily quota is used up."), N_ ("Try again tomorrow, or choose another model.") },
  [KZ_FAILURE_MEMORY] = {
    N_ ("The server has too little memory for this model."),
    N_ ("Choose a smaller model, or close other programs.") },
  [KZ_FAILURE_UNFIT] = {
    N_ ("This model does not take chat requests."), N_ ("Choose another model.") },
  [KZ_FAILURE_DECLINED] = {
    N_ ("The model or its provider declined to answer."), N_ ("Try again, or choose another model.") },
  [KZ_FAILURE_NOT_FOUND] = {
    N_ ("The server does not know this model or address."),
    N_ ("Check the model’s name, and the address, which usually ends in /v1.") },
  [KZ_FAILURE_RATE_LIMIT] = {
    N_ ("The server’s rate limit has been reached."), N_ ("Try again later.") },
  [KZ_FAILURE_BUSY] = {
    N_ ("The server is busy or out of order."), N_ ("Try again later.") },
  [KZ_FAILURE_REFUSED] = {
    N_ ("The server refused the request."), N_ ("Check the model and the server’s settings.") },
  [KZ_FAILURE_IN_STREAM] = {
    N_ ("The server reported an error instead of finishing the reply."),
    N_ ("Try again, or check the model and the server’s settings.") },
  [KZ_FAILURE_DROPPED] = {
    N_ ("The connection was cut off before the reply was complete."), N_ ("Try again.") },
  [KZ_FAILURE_TRUNCATED] = {
    N_ ("The server cut off the reply."),
    N_ ("Allow the model a longer context or reply, or choose another.") },
  [KZ_FAILURE_TOO_LONG] = {
    N_ ("The reply is longer than 1 MiB."), N_ ("Try again, or choose another model.") },
  [KZ_FAILURE_FOREIGN] = {
    N_ ("The answer is not one that a model’s server gives."),
    N_ ("Check the address, which usually ends in /v1.") },
};
/* clang-format on */

KzFailure
kz_failure_from_error (const GError *error)
{
  if (error->domain == G_TLS_ERROR && error->code != G_TLS_ERROR_EOF)
    return KZ_FAILURE_CERTIFICATE;
  if (error->domain == SOUP_SESSION_ERROR)
    return KZ_FAILURE_FOREIGN;
  switch (error->domain == G_IO_ERROR ? error->code : G_IO_ERROR_FAILED) {
  case G_IO_ERROR_CONNECTION_REFUSED:
    return KZ_FAILURE_NOT_LISTENING;
  case G_IO_ERROR_TIMED_OUT:
    return KZ_FAILURE_SILENCE;
  case G_IO_ERROR_PARTIAL_INPUT:
  case G_IO_ERROR_CONNECTION_CLOSED:
    return KZ_FAILURE_DROPPED;
  default:
    return KZ_FAILURE_UNREACHABLE;
  }
}

static gboolean
mentions (const char *body, const char *pattern)
{
  return g_regex_match_simple (pattern, body, G_REGEX_CASELESS, 0);
}

/* For an error that came with no status of its own. */
KzFailure
kz_failure_from_complaint (const char *complaint)
{
  if (mentions (complaint, "insufficient[ _](quota|balance|credits|funds)|credit balance|"
                           "spend(ing)?[ _](cap|limit)|API usage limits"))
    return KZ_FAILURE_CREDIT;
  if (mentions (complaint,
                "more (system )?memory|(out of|insufficient|not enough) (system |GPU )?memory|"
                "(unable|failed) to allocate|insufficient system resources"))
    return KZ_FAILURE_MEMORY;
  if (mentions (complaint, "v1/responses|not a chat model|does not support chat"))
    return KZ_FAILURE_UNFIT;
  if (mentions (complaint, "content[ _](policy|filter|management)|was flagged|requires moderation"))
    return KZ_FAILURE_DECLINED;
  return KZ_FAILURE_IN_STREAM;
}

/* Providers differ on the status for one cause, so the body, in UTF-8, has a say. */
KzFailure
kz_failure_from_status (int status, const char *body)
{
  KzFailure named = kz_failure_from_complaint (body);
  gboolean is_limit = status == 429 || status == 403;

  if (SOUP_STATUS_IS_REDIRECTION (status))
    return KZ_FAILURE_REDIRECT;
  if (named != KZ_FAILURE_IN_STREAM)
    return named;
  if (is_limit && mentions (body, "per.?day|daily"))
    return KZ_FAILURE_DAILY_QUOTA;
  /* Gemini calls the limit of a minute a quota too. */
  if (status == 402 ||
      (is_limit && mentions (body, "quota|balance\\b|credits|(key|monthly|usage) limit") &&
       !mentions (body, "per.?min|retryDelay")))
    return KZ_FAILURE_CREDIT;
  if (status == 401 || status == 403 || (status == 400 && mentions (body, "API[ _]key")))
    return KZ_FAILURE_KEY;
  if (status == 404 || status == 405)
    return KZ_FAILURE_NOT_FOUND;
  if (status == 429)
    return KZ_FAILURE_RATE_LIMIT;
  return status == 408 || status >= 500 ? KZ_FAILURE_BUSY : KZ_FAILURE_REFUSED;
}

/* The seconds that the server asks us to wait, or -1. The header may be NULL. */
int
kz_failure_find_wait (const char *retry_after, const char *body)
{
  g_autoptr (GDateTime) date =
      retry_after ? soup_date_time_new_from_http_string (retry_after) : NULL;
  const char *delay = strstr (body, "\"retryDelay\"");
  const char *number = retry_after;
  double seconds;

  if (!number && delay)
    number = delay + strcspn (delay, "0123456789");
  if (date)
    seconds = g_date_time_to_unix (date) - (double) g_get_real_time () / G_USEC_PER_SEC;
  else if (number && g_ascii_isdigit (*number))
    seconds = g_ascii_strtod (number, NULL);
  else
    return -1;
  return ceil (CLAMP (seconds, 0, DAY_S));
}

/* `words` are the server's or the system's, in UTF-8 and without the key. They may be empty. */
void
kz_failure_set (GError **error, KzFailure failure, const char *words)
{
  const char *cause = _ (texts[failure].cause), *advice = _ (texts[failure].advice);
  g_autofree char *quoted = g_strdelimit (kz_text_bound (words, MAX_QUOTED_LENGTH), "\n\t", ' ');

  if (*quoted)
    /* Translators: what failed, what to do, and the server's own words. */
    g_set_error (error, KZ_FAILURE, failure, C_ ("failure", "%s %s (%s)"), cause, advice, quoted);
  else
    /* Translators: what failed, and what to do. */
    g_set_error (error, KZ_FAILURE, failure, C_ ("failure", "%s %s"), cause, advice);
}
