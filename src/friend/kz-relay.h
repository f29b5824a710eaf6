/* One ntfy server: a stream for all topics, and one message out at a time. It tries again by
 * itself, and ever more slowly. */

#pragma once

#include <glib.h>

typedef struct KzRelay KzRelay;

/* None is called from within a call to the relay, and none may free it. */
typedef struct {
  /* A stream has opened, and the backlog follows. */
  void (*opened) (gpointer data, KzRelay *relay);
  /* Also for what we have posted. It may come many times. */
  void (*message) (gpointer data, const char *text, gint64 seconds_left);
  /* All that the server holds has come. */
  void (*caught_up) (gpointer data, KzRelay *relay);
  /* The problem may be another, or it may be possible to post. */
  void (*changed) (gpointer data);
} KzRelayFuncs;

KzRelay *kz_relay_new (const char *address, const KzRelayFuncs *funcs, gpointer data);
void kz_relay_free (KzRelay *self);
void kz_relay_listen (KzRelay *self, const char *topics);
gboolean kz_relay_can_post (KzRelay *self);
void kz_relay_post (KzRelay *self, const char *topic, const char *text);
const char *kz_relay_get_problem (KzRelay *self);
