#pragma once

#include "kz-game.h"
#include "kz-review-graph.h"

/* Reviews a game as it stands, and moves its cursor to the move that is chosen. Emits changed () as
 * the review goes on. Its buttons use the page's "close-review" and "play-on" actions. */
#define KZ_TYPE_REVIEW_PANEL (kz_review_panel_get_type ())
G_DECLARE_FINAL_TYPE (KzReviewPanel, kz_review_panel, KZ, REVIEW_PANEL, GtkBox)

KzReviewPanel *kz_review_panel_new (KzGame *game);
gboolean kz_review_panel_is_current (KzReviewPanel *self);
const KzJudgement *kz_review_panel_get_judgement (KzReviewPanel *self);
char *kz_review_panel_describe (KzReviewPanel *self);
void kz_review_panel_set_compact (KzReviewPanel *self, gboolean compact);
