#pragma once

#include "board/kz-board-controller.h"
#include "kz-game-review.h"

/* A stone page's review: it opens and closes with the match's, and has its actions and keys.
 * Emits changed (). */
#define KZ_TYPE_REVIEWER (kz_reviewer_get_type ())
G_DECLARE_FINAL_TYPE (KzReviewer, kz_reviewer, KZ, REVIEWER, GObject)

KzReviewer *kz_reviewer_new (KzPage *page, KzMatch *match, KzStore *store, GtkBox *panels);
KzReview *kz_reviewer_follow_match (KzReviewer *self);
void kz_reviewer_fill_setting (KzReviewer *self, KzBoardSetting *setting);
gboolean kz_reviewer_try (KzReviewer *self, KzMove move, GError **error);
