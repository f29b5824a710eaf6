#pragma once

#include <adwaita.h>

#include "kz-insight.h"
#include "kz-viewer.h"

/* The review's part of the panel. Emits line-shown () when another part of a line is to be on the
 * board. */
#define KZ_TYPE_REVIEW_PANEL (kz_review_panel_get_type ())
G_DECLARE_FINAL_TYPE (KzReviewPanel, kz_review_panel, KZ, REVIEW_PANEL, GtkBox)

void kz_review_panel_show (KzReviewPanel *self, KzReview *review, gboolean is_low);
KzLineShown kz_review_panel_get_line (KzReviewPanel *self);
void kz_review_panel_step_line (KzReviewPanel *self, int direction);
