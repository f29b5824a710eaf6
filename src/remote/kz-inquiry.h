#pragma once

#include "kz-client.h"
#include "kz-conversation.h"

#define KZ_MAX_CORRECTIONS 3

/* As the player typed it. */
typedef struct {
  const char *address, *model;
  const char *key; /* may be NULL */
  int silence_s;
} KzServer;

/* After success, the move. After a failure, any legal moves that the model may have meant. */
typedef struct {
  int n_moves;
  KzMove moves[KZ_REPLY_MAX_READINGS];
  char *remark; /* of the reply that named them; may be NULL */
} KzInquiryResult;

/* Asks a model for one move, and corrects it until the move is sure. It is run once. */
#define KZ_TYPE_INQUIRY (kz_inquiry_get_type ())
G_DECLARE_FINAL_TYPE (KzInquiry, kz_inquiry, KZ, INQUIRY, GObject)

KzInquiry *kz_inquiry_new (const KzServer *server, const KzRecord *record, KzAssist assist,
                           KzLanguage language, GError **error);
gboolean kz_inquiry_run (KzInquiry *self, GCancellable *cancellable, GError **error);
void kz_inquiry_set_talk (KzInquiry *self, const KzTalk *talk);
void kz_inquiry_limit_corrections (KzInquiry *self, int n_corrections);
KzProgress kz_inquiry_watch (KzInquiry *self);
KzUsage kz_inquiry_get_usage (KzInquiry *self);
char *kz_inquiry_dup_reply (KzInquiry *self);
const KzInquiryResult *kz_inquiry_get_result (KzInquiry *self);
const char *kz_inquiry_get_model (KzInquiry *self);
KzAssist kz_inquiry_get_assist (KzInquiry *self);
