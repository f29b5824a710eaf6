#pragma once

#include "kz-hint.h"
#include "kz-match.h"
#include "kz-review.h"

/* What the player does with a match besides playing it: looking back, a hint, the coach, a review.
 *
 * Properties: hint (KzHint), for the position on show or the blunder that led to it, or NULL;
 * review (KzReview), or NULL. */
#define KZ_TYPE_VIEWER (kz_viewer_get_type ())
G_DECLARE_FINAL_TYPE (KzViewer, kz_viewer, KZ, VIEWER, GObject)

KzViewer *kz_viewer_new (KzMatch *match, KzStore *store);
void kz_viewer_set_shown (KzViewer *self, gboolean shown, gboolean seen);
char *kz_viewer_describe (KzViewer *self);
gboolean kz_viewer_takes_moves (KzViewer *self);
gboolean kz_viewer_choose (KzViewer *self, KzMove move, GError **error);

gboolean kz_viewer_can_step (KzViewer *self, int direction);
void kz_viewer_step (KzViewer *self, int direction);
void kz_viewer_look (KzViewer *self, int n_played);
void kz_viewer_stop_looking (KzViewer *self);
void kz_viewer_play_from_here (KzViewer *self);

gboolean kz_viewer_can_hint (KzViewer *self);
void kz_viewer_request_hint (KzViewer *self);
KzHint *kz_viewer_get_hint (KzViewer *self);
gboolean kz_viewer_is_warning (KzViewer *self);
void kz_viewer_dismiss_coach (KzViewer *self);
gboolean kz_viewer_can_review (KzViewer *self);
void kz_viewer_start_review (KzViewer *self);
KzReview *kz_viewer_get_review (KzViewer *self);
