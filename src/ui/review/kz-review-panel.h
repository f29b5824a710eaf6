#pragma once

#include <adwaita.h>

#include "board/kz-board-controller.h"
#include "kz-game-review.h"

/* The review's part of the panel. */
#define KZ_TYPE_REVIEW_PANEL (kz_review_panel_get_type ())
G_DECLARE_FINAL_TYPE (KzReviewPanel, kz_review_panel, KZ, REVIEW_PANEL, GtkBox)

void kz_review_panel_show (KzReviewPanel *self, KzReview *review);
void kz_review_fill_setting (KzReview *review, KzBoardSetting *setting);
void kz_review_actions_add (KzPage *page, KzViewer *viewer);
