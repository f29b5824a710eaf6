#pragma once

#include "kz-drill.h"
#include "kz-live.h"
#include "kz-saved-game.h"

/* A review of a match's game: the verdicts, live values, moves that are tried, and the drill.
 *
 * Property: view, all that it has on show. */
#define KZ_TYPE_REVIEW (kz_review_get_type ())
G_DECLARE_FINAL_TYPE (KzReview, kz_review, KZ, REVIEW, GObject)

KzReview *kz_review_new (KzGame *game, const KzGameDetails *details, KzStore *store);
void kz_review_set_held (KzReview *self, gboolean held);
KzAnalysis *kz_review_get_analysis (KzReview *self);
KzLive *kz_review_get_live (KzReview *self);
int kz_review_get_place (KzReview *self);
const KzFinding *kz_review_get_finding (KzReview *self);
gboolean kz_review_hides_answer (KzReview *self);
char *kz_review_describe (KzReview *self);
char *kz_review_explain (KzReview *self);
char *kz_review_summarise (KzReview *self);
gboolean kz_review_is_trying (KzReview *self);
gboolean kz_review_is_drilling (KzReview *self);
gboolean kz_review_can_play_out (KzReview *self);
gboolean kz_review_can_drill (KzReview *self);

void kz_review_go_to (KzReview *self, int place);
gboolean kz_review_takes_moves (KzReview *self);
gboolean kz_review_try (KzReview *self, KzMove move, GError **error);
gboolean kz_review_back (KzReview *self);
void kz_review_play_out (KzReview *self);
void kz_review_drill_next (KzReview *self);
void kz_review_give_up (KzReview *self);
