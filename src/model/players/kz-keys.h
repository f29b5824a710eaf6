/* The keys of models' servers, each tied to a clean address. They live in the keyring, or until
 * the program ends where that fails. For the main thread only. */

#pragma once

#include <gio/gio.h>

/* `key` is empty if there is none, and NULL if the keyring has one but was left locked. `lasting`
 * is FALSE if the keyring could not be used. Never called after a cancellation: `data` may be gone
 * by then. */
typedef void (*KzKeyFunc) (const char *key, gboolean lasting, gpointer data);

const char *kz_keys_describe_lock (void);
void kz_keys_look_up (const char *address, GCancellable *cancellable, KzKeyFunc func,
                      gpointer data);
void kz_keys_store (const char *address, const char *key, GCancellable *cancellable, KzKeyFunc func,
                    gpointer data);
