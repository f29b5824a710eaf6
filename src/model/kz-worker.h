/* The one way to leave the main thread. */

#pragma once

#include <gio/gio.h>

typedef struct {
  /* Called on a worker thread. It must touch nothing that the main thread does meanwhile. */
  void (*run) (gpointer data, GCancellable *cancellable, GError **error);
  gpointer data;
  GDestroyNotify free_data; /* may be NULL */
  /* May be NULL. It is called on the main thread, and never once the work is cancelled: `owner` may
   * be gone by then.
   */
  void (*done) (gpointer owner, gpointer data, const GError *error);
  gpointer owner;
} KzWork;

void kz_work_start (GCancellable **running, KzWork work);
void kz_cancel (GCancellable **running);
