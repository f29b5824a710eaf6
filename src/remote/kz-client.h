/* Speaks OpenAI-style chat completions to one server. Its requests block, and are made one at a
 * time; any other thread may watch them. Nothing for the network exists between requests. */

#pragma once

#include <gio/gio.h>

/* Models may think in silence, and a local one has to be loaded first. */
#define KZ_DEFAULT_SILENCE_S 300
/* In the window, Stop is at hand. */
#define KZ_WINDOW_SILENCE_S 600

/* None of it holds the key, and all of it is fit to show. */
typedef struct {
  char *text, *reasoning;    /* of the present request; of a long one, the end */
  int n_replies;             /* that have been asked for */
  int tokens_in, tokens_out; /* of them all */
  char *setback;             /* if not NULL, why the request will be sent again */
  int wait_s;                /* and when */
  char *warning; /* if not NULL, how the token counts show that the context overflowed */
} KzProgress;

void kz_progress_clear (KzProgress *progress);

typedef struct KzClient KzClient;

KzClient *kz_client_new (const char *address, const char *key, int silence_s, GError **error);
void kz_client_free (KzClient *self);
GStrv kz_client_list_models (KzClient *self, GCancellable *cancellable, GError **error);
char *kz_client_complete (KzClient *self, const char *model, const char *prompt,
                          GCancellable *cancellable, GError **error);
char *kz_client_dup_reply (KzClient *self);
KzProgress kz_client_watch (KzClient *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KzProgress, kz_progress_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KzClient, kz_client_free)
