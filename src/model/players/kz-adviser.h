#pragma once

#include "kz-question.h"
#include "kz-review.h"

/* A language model that explains a review's moves from the engine's findings. Its answers become
 * remarks of the game.
 *
 * Property: question (KzQuestion), the latest, or NULL; it is also notified when that ends. */
#define KZ_TYPE_ADVISER (kz_adviser_get_type ())
G_DECLARE_FINAL_TYPE (KzAdviser, kz_adviser, KZ, ADVISER, GObject)

KzAdviser *kz_adviser_new (KzGame *game, GSettings *settings);
gboolean kz_adviser_can_explain (KzReview *review);
char *kz_adviser_dup_model (KzAdviser *self, KzReview *review);
char *kz_adviser_write_prompt (KzAdviser *self, KzReview *review, const char *words);
void kz_adviser_ask (KzAdviser *self, KzReview *review, const char *words);
void kz_adviser_stop (KzAdviser *self);
KzQuestion *kz_adviser_get_question (KzAdviser *self, KzReview *review);
