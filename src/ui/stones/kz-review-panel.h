#pragma once

#include "kz-game.h"
#include "kz-review-graph.h"

/* Shows a review as it goes on, and looks at the move that is chosen. Its buttons use the page's
 * "close-review" and "play-on" actions. Property: compact. */
#define KZ_TYPE_REVIEW_PANEL (kz_review_panel_get_type ())
G_DECLARE_FINAL_TYPE (KzReviewPanel, kz_review_panel, KZ, REVIEW_PANEL, GtkBox)

KzReviewPanel *kz_review_panel_new (KzGame *game, KzAnalysis *analysis);
