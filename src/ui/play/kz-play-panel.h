#pragma once

#include <adwaita.h>

#include "kz-friends.h"
#include "kz-session.h"
#include "review/kz-review-panel.h"

/* The one part of a stone game's page that changes: the welcome; the moves, with what was said
 * between them; a hint; the ending; the review.
 *
 * Emits pointed (int cell) when the board should show another of its moves, or with KZ_OFF_BOARD
 * none. */
#define KZ_TYPE_PLAY_PANEL (kz_play_panel_get_type ())
G_DECLARE_FINAL_TYPE (KzPlayPanel, kz_play_panel, KZ, PLAY_PANEL, GtkWidget)

/* What it has that the player should see now. */
typedef enum {
  KZ_TOPIC_NONE,
  KZ_TOPIC_WELCOME,
  KZ_TOPIC_HINT,
  KZ_TOPIC_PLAYER,
  KZ_TOPIC_ENDING,
  KZ_TOPIC_REVIEW,
} KzTopic;

void kz_play_panel_set_session (KzPlayPanel *self, KzSession *session, GSettings *settings,
                                KzFriends *friends);
KzReviewPanel *kz_play_panel_get_review (KzPlayPanel *self);
KzTopic kz_play_panel_update (KzPlayPanel *self, gboolean is_animating, gboolean is_low);
