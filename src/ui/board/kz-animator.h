#pragma once

#include "kz-board-painter.h"
#include "kz-game.h"

/* Queues a game's signals and plays them one by one, so it holds the position that is on show. The
 * game never waits for it: a new move or a jump cuts it short.
 *
 * Signals: frame (); stage-changed (), when other stones move or none; step-shown (int step), with
 * 0 for the landing; settled (), when a step's stones have come to rest */
#define KZ_TYPE_ANIMATOR (kz_animator_get_type ())
G_DECLARE_FINAL_TYPE (KzAnimator, kz_animator, KZ, ANIMATOR, GObject)

KzAnimator *kz_animator_new (KzGame *game, GtkWidget *widget, GSettings *settings);
void kz_animator_replay (KzAnimator *self);
gboolean kz_animator_is_busy (KzAnimator *self);
const KzPosition *kz_animator_get_settled (KzAnimator *self);
void kz_animator_fill_scene (KzAnimator *self, KzScene *scene);
