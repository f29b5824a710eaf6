#pragma once

#include "kz-drill.h"
#include "kz-saved-game.h"

/* A walk through an analysed game: its story, the verdict on each move, moves that are tried, and
 * the drill.
 *
 * Property: view, all that it has on show. */
#define KZ_TYPE_REVIEW (kz_review_get_type ())
G_DECLARE_FINAL_TYPE (KzReview, kz_review, KZ, REVIEW, GObject)

KzReview *kz_review_new (KzGame *game, const KzGameDetails *details, KzStore *store);
void kz_review_set_held (KzReview *self, gboolean held);
KzAnalysis *kz_review_get_analysis (KzReview *self);
const KzGameDetails *kz_review_get_details (KzReview *self);
KzDrill *kz_review_get_drill (KzReview *self);

int kz_review_get_place (KzReview *self);
gboolean kz_review_is_trying (KzReview *self);
gboolean kz_review_shows_story (KzReview *self);
const KzAppraisal *kz_review_get_appraisal (KzReview *self);
void kz_review_study_cell (KzReview *self, int cell);
const KzReport *kz_review_get_stones (KzReview *self);
char *kz_review_describe (KzReview *self);

void kz_review_go_to (KzReview *self, int place);
int kz_review_find_mistake (KzReview *self, const KzColor *color, int after);
gboolean kz_review_takes_moves (KzReview *self);
gboolean kz_review_try (KzReview *self, KzMove move, GError **error);
void kz_review_play_out (KzReview *self, const KzLine *line, int n_moves);
gboolean kz_review_back (KzReview *self);
gboolean kz_review_can_drill (KzReview *self);
void kz_review_drill_next (KzReview *self);
