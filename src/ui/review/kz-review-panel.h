#pragma once

#include <adwaita.h>

#include "kz-game-review.h"

/* A review's explanation, graph and list of moves. */
#define KZ_TYPE_REVIEW_PANEL (kz_review_panel_get_type ())
G_DECLARE_FINAL_TYPE (KzReviewPanel, kz_review_panel, KZ, REVIEW_PANEL, AdwBin)

void kz_review_panel_set_study (KzReviewPanel *self, KzReview *study);
