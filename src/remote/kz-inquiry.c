#include "kz-inquiry.h"

#include <glib/gi18n-lib.h>

#include "kz-error.h"
#include "kz-text.h"

struct _KzInquiry {
  GObject parent_instance;

  KzClient *client;
  char *model, *shown_model;
  KzLanguage language;
  int max_corrections;
  int n_read, n_illegal; /* atomic */
  KzConversation conversation;
  KzInquiryResult result;
};

G_DEFINE_FINAL_TYPE (KzInquiry, kz_inquiry, G_TYPE_OBJECT)

static void
kz_inquiry_finalize (GObject *object)
{
  KzInquiry *self = KZ_INQUIRY (object);

  g_clear_pointer (&self->client, kz_client_free);
  g_free (self->model);
  g_free (self->shown_model);
  g_free (self->result.remark);
  G_OBJECT_CLASS (kz_inquiry_parent_class)->finalize (object);
}

static void
kz_inquiry_class_init (KzInquiryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kz_inquiry_finalize;
}

static void
kz_inquiry_init (KzInquiry *self)
{
  self->max_corrections = KZ_MAX_CORRECTIONS;
}

/* For the move at the cursor of `record`. Sends nothing yet. */
KzInquiry *
kz_inquiry_new (const KzServer *server, const KzRecord *record, KzAssist assist,
                KzLanguage language, GError **error)
{
  g_autoptr (KzInquiry) self = g_object_new (KZ_TYPE_INQUIRY, NULL);

  self->model = g_strstrip (g_utf8_make_valid (server->model, -1));
  self->shown_model = kz_text_bound_name (self->model);
  self->language = language;
  self->conversation.assist = assist;
  kz_conversation_begin_turn (&self->conversation, record);
  self->client = kz_client_new (server->address, server->key, server->silence_s, error);
  if (!self->client || !(*self->model || kz_fail (error, _ ("The model’s name is missing"))))
    return NULL;
  return g_steal_pointer (&self);
}

static void
note_result (KzInquiry *self)
{
  const KzReply *reply = &self->conversation.reply;
  g_autofree char *text = kz_client_dup_reply (self->client);
  KzInquiryResult result = { 0 };

  for (int i = 0; i < reply->n_readings; i++) {
    if (reply->readings[i].fault == KZ_FAULT_NONE)
      result.moves[result.n_moves++] = reply->readings[i].move;
  }
  if (result.n_moves == 0)
    return;
  result.remark = kz_reply_dup_remark (text);
  g_free (self->result.remark);
  self->result = result;
}

/* For a reply with no sure move. Nobody is at hand to confirm an unsure one, so it counts as none.
 */
static char *
write_correction (const KzConversation *conversation, KzLanguage language)
{
  KzConversation strict = *conversation;

  if (strict.reply.result == KZ_REPLY_MOVE)
    strict.reply = (KzReply){ .result = KZ_REPLY_NONE };
  return kz_conversation_correct (&strict, language);
}

static gboolean
give_up (const KzReply *reply, GError **error)
{
  if (reply->result == KZ_REPLY_ILLEGAL)
    return kz_fail (error, _ ("After three corrections, the model’s move %s is still illegal: %s"),
                    reply->readings[0].text.text, kz_fault_describe (reply->readings[0].fault));
  return kz_fail (error, "%s",
                  reply->result == KZ_REPLY_NONE
                      ? _ ("After three corrections, the model’s reply still has no move.")
                      : _ ("After three corrections, the model’s move is still unclear."));
}

/* Every request stands alone, with the rules: a server may cut a long history without a word. */
gboolean
kz_inquiry_run (KzInquiry *self, GCancellable *cancellable, GError **error)
{
  g_autofree char *prompt =
      kz_conversation_build_prompt (&self->conversation, TRUE, self->language, cancellable);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  for (int n_corrections = 0; n_corrections <= self->max_corrections; n_corrections++) {
    g_autofree char *correction =
        n_corrections > 0 ? write_correction (&self->conversation, self->language) : NULL;
    g_autofree char *message = correction ? g_strconcat (prompt, "\n", correction, NULL) : NULL;
    char *text = kz_client_complete (self->client, self->model, message ? message : prompt,
                                     cancellable, error);
    g_autoptr (GBytes) reply = text ? g_bytes_new_take (text, strlen (text)) : NULL;

    if (!reply || !kz_conversation_read (&self->conversation, reply, error))
      return FALSE;
    note_result (self);
    g_atomic_int_inc (&self->n_read);
    g_atomic_int_add (&self->n_illegal, kz_reply_is_illegal (&self->conversation.reply));
    if (self->conversation.reply.sure)
      return TRUE;
  }
  if (self->max_corrections < KZ_MAX_CORRECTIONS) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK,
                         "No more corrections are allowed");
    return FALSE;
  }
  return give_up (&self->conversation.reply, error);
}

/* Before it runs. */
void
kz_inquiry_set_talk (KzInquiry *self, const KzTalk *talk)
{
  self->conversation.talk = *talk;
}

/* To fewer than KZ_MAX_CORRECTIONS. If they do not do, the error is G_IO_ERROR_WOULD_BLOCK. */
void
kz_inquiry_limit_corrections (KzInquiry *self, int n_corrections)
{
  self->max_corrections = MIN (n_corrections, KZ_MAX_CORRECTIONS);
}

/* May be called while it runs. */
KzProgress
kz_inquiry_watch (KzInquiry *self)
{
  return kz_client_watch (self->client);
}

/* So may this. */
KzUsage
kz_inquiry_get_usage (KzInquiry *self)
{
  g_auto (KzProgress) progress = kz_client_watch (self->client);

  return (KzUsage){ g_atomic_int_get (&self->n_read), g_atomic_int_get (&self->n_illegal),
                    progress.tokens_in, progress.tokens_out };
}

/* This and the next only once it has run. */
char *
kz_inquiry_dup_reply (KzInquiry *self)
{
  return kz_client_dup_reply (self->client);
}

const KzInquiryResult *
kz_inquiry_get_result (KzInquiry *self)
{
  return &self->result;
}

/* The name to show and to keep. */
const char *
kz_inquiry_get_model (KzInquiry *self)
{
  return self->shown_model;
}

KzAssist
kz_inquiry_get_assist (KzInquiry *self)
{
  return self->conversation.assist;
}
