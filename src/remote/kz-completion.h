/* A server's answer to a chat-completions request, put together as its bytes arrive: a stream of
 * events, or one JSON body. */

#pragma once

#include <glib.h>

typedef enum {
  KZ_COMPLETION_OPEN,      /* no end has been seen; `complaint` has any sign of trouble */
  KZ_COMPLETION_FINISHED,  /* the model ended its reply */
  KZ_COMPLETION_TRUNCATED, /* the server ended it, for the reason in `complaint` */
  KZ_COMPLETION_FAILED,    /* with the server's words in `complaint` */
  KZ_COMPLETION_FOREIGN,   /* it is no completion; `complaint` has what it is */
  KZ_COMPLETION_TOO_LONG,
} KzCompletionState;

typedef struct {
  KzCompletionState state;
  gboolean closed; /* nothing more is wanted */
  char *complaint;
  gboolean declined; /* it failed, or was ended, for what was asked or said */
  gboolean is_ollama;
  int tokens_in, tokens_out; /* 0 unless reported */
  gsize idle_bytes;          /* those that have come since the reply last grew */

  /* private */
  GString *content, *reasoning, *refusal;
  GString *line, *event, *body;
  gboolean after_return, is_stream, has_deltas;
  gboolean in_error_event, in_ping_event;
} KzCompletion;

KzCompletion *kz_completion_new (void);
void kz_completion_free (KzCompletion *self);
void kz_completion_feed (KzCompletion *self, const char *data, gsize size);
void kz_completion_end (KzCompletion *self);
void kz_completion_split (const KzCompletion *self, char **text, char **reasoning);

char *kz_find_complaint (const char *body, gsize size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KzCompletion, kz_completion_free)
