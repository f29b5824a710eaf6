#include "kz-question.h"

#include <glib/gi18n-lib.h>

#include "kz-address.h"
#include "kz-ai-settings.h"
#include "kz-error.h"
#include "kz-keys.h"
#include "kz-reply.h"
#include "kz-signal.h"
#include "kz-text.h"
#include "kz-worker.h"

/* It is counted, since the worker may outlast the question. */
typedef struct {
  KzClient *client;
  char *address, *model, *prompt, *answer;
} Request;

struct _KzQuestion {
  GObject parent_instance;

  Request *request;
  GCancellable *work;
  gint64 began, ended;
  char *problem;
};

G_DEFINE_FINAL_TYPE (KzQuestion, kz_question, G_TYPE_OBJECT)

static guint ended_signal;

static void
request_clear (gpointer data)
{
  Request *request = data;

  g_clear_pointer (&request->client, kz_client_free);
  g_free (request->address);
  g_free (request->model);
  g_free (request->prompt);
  g_free (request->answer);
}

static void
request_release (gpointer request)
{
  g_rc_box_release_full (request, request_clear);
}

static void
end (KzQuestion *self, const char *problem)
{
  self->ended = g_get_monotonic_time ();
  self->problem = g_strdup (problem);
  g_signal_emit (self, ended_signal, 0);
}

static void
send_request (gpointer data, GCancellable *cancellable, GError **error)
{
  Request *request = data;
  g_autofree char *whole =
      kz_client_complete (request->client, request->model, request->prompt, cancellable, error);
  g_autofree char *reply = whole ? kz_client_dup_reply (request->client) : NULL;

  request->answer = reply ? kz_reply_dup_remark (reply) : NULL;
  if (reply && !request->answer)
    kz_fail (error, _ ("The model had nothing to say."));
}

static void
on_answered (gpointer self, gpointer request, const GError *error)
{
  end (self, error ? error->message : NULL);
}

static void
on_key_found (const char *key, gboolean lasting, gpointer data)
{
  KzQuestion *self = data;
  g_autoptr (GError) error = NULL;

  if (key)
    self->request->client =
        kz_client_new (self->request->address, key, KZ_WINDOW_SILENCE_S, &error);
  if (self->request->client)
    kz_work_start (&self->work, (KzWork){ send_request, g_rc_box_acquire (self->request),
                                          request_release, on_answered, self });
  else
    end (self, error ? error->message : kz_keys_describe_lock ());
}

static void
kz_question_finalize (GObject *object)
{
  KzQuestion *self = KZ_QUESTION (object);

  kz_cancel (&self->work);
  request_release (self->request);
  g_free (self->problem);
  G_OBJECT_CLASS (kz_question_parent_class)->finalize (object);
}

static void
kz_question_class_init (KzQuestionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kz_question_finalize;
  ended_signal = KZ_SIGNAL_NEW (klass, "ended", 0);
}

static void
kz_question_init (KzQuestion *self)
{
  self->request = g_rc_box_new0 (Request);
  self->work = g_cancellable_new ();
  self->began = g_get_monotonic_time ();
}

KzQuestion *
kz_question_new (GSettings *settings, KzColor setup, const char *prompt)
{
  KzQuestion *self = g_object_new (KZ_TYPE_QUESTION, NULL);
  g_autofree char *server = kz_settings_dup_server (settings, setup);

  /* The client will say what is wrong with a bad address. */
  self->request->address = kz_address_clean (server, NULL) ?: g_strdup (server);
  self->request->model = g_strstrip (kz_settings_dup_model (settings, setup));
  self->request->prompt = g_strdup (prompt);
  kz_keys_look_up (self->request->address, self->work, on_key_found, self);
  return self;
}

gboolean
kz_question_is_open (KzQuestion *self)
{
  return self->ended == 0;
}

/* Why it has ended with no answer, or NULL. */
const char *
kz_question_get_problem (KzQuestion *self)
{
  return self->problem;
}

/* NULL until it has ended well. */
const char *
kz_question_get_answer (KzQuestion *self)
{
  return self->ended ? self->request->answer : NULL;
}

KzProgress
kz_question_watch (KzQuestion *self, int *elapsed_ms)
{
  *elapsed_ms = ((self->ended ? self->ended : g_get_monotonic_time ()) - self->began) / 1000;
  return self->request->client ? kz_client_watch (self->request->client) : (KzProgress){ 0 };
}

/* Once it has ended: adds any answer to what was said at the cursor of `line`. */
void
kz_question_write_down (KzQuestion *self, KzGame *game, const KzRecord *line, KzSpeaker speaker)
{
  int elapsed_ms;
  g_auto (KzProgress) progress = kz_question_watch (self, &elapsed_ms);
  g_autofree char *reasoning = kz_progress_dup_reasoning (&progress);

  if (self->problem)
    return;
  kz_game_add_remark (game, line, speaker, self->request->answer);
  if (reasoning)
    kz_game_add_remark (game, line, KZ_SPEAKER_REASONING, reasoning);
}

/* As much as a game keeps, which is the end; or NULL. */
char *
kz_progress_dup_reasoning (const KzProgress *progress)
{
  return progress->reasoning && *progress->reasoning
             ? kz_text_tail (progress->reasoning, KZ_MAX_REASONING_LENGTH - 1)
             : NULL;
}
