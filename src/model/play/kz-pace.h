/* Holds back the move of one who moves alone, so that people can follow: until the last move has
 * been shown, and for a pause after that. */

#pragma once

#include <glib.h>

typedef struct KzPace KzPace;

KzPace *kz_pace_new (int pause_ms, GSourceOnceFunc on_ready, gpointer data);
void kz_pace_free (KzPace *self);
void kz_pace_start (KzPace *self, gboolean after_pass);
void kz_pace_stop (KzPace *self);
void kz_pace_set_animating (KzPace *self, gboolean animating);
gboolean kz_pace_is_ready (KzPace *self);
