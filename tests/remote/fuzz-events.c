/* A server's bytes, whole and in pieces, as a stream and as the body of an error. */

#include "kz-completion.h"
#include "kz-failure.h"

int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

static char *
read_in_pieces (const char *data, gsize size, gsize step)
{
  g_autoptr (KzCompletion) completion = kz_completion_new ();
  g_autofree char *text = NULL;
  g_autofree char *reasoning = NULL;

  for (gsize i = 0; i < size; i += step)
    kz_completion_feed (completion, data + i, MIN (step, size - i));
  kz_completion_end (completion);
  kz_completion_split (completion, &text, &reasoning);
  return g_strdup_printf ("%d %s %s %s", completion->state, text, reasoning,
                          completion->complaint ? completion->complaint : "");
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autofree char *whole = read_in_pieces ((const char *) data, size, size);
  g_autofree char *pieces = read_in_pieces ((const char *) data, size, 1 + size % 7);
  g_autofree char *body = g_utf8_make_valid ((const char *) data, size);
  g_autofree char *complaint = kz_find_complaint (body, strlen (body));
  g_autoptr (GError) error = NULL;

  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  g_assert_cmpstr (whole, ==, pieces);
  g_assert (g_utf8_validate (whole, -1, NULL));
  g_assert (kz_failure_find_wait (size % 2 ? body : NULL, body) >= -1);
  kz_failure_set (&error, kz_failure_from_status (400, body), complaint);
  g_assert (g_utf8_validate (error->message, -1, NULL) && !strchr (error->message, '\n'));
  return 0;
}
