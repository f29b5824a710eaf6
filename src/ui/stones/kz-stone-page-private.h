/* Shared by the page's two halves: kz-stone-page.c shows the match, kz-stone-actions.c changes it.
 */

#pragma once

#include "common/kz-player-card.h"
#include "kz-board.h"
#include "kz-hands.h"
#include "kz-review-panel.h"
#include "kz-session.h"
#include "kz-stone-layout.h"
#include "kz-stone-page.h"

struct _KzStonePage {
  KzPage parent_instance;

  GSettings *settings;
  KzMatch *match;
  KzGame *game;
  KzSession *session;

  KzStoneLayout *layout;
  KzBoard *board;
  KzGridView *grid;
  KzPlayerCard *cards[2];
  GtkLabel *reasons;
  GtkLabel *move_number;
  GtkWidget *tools;
  GtkWidget *hint_button;
  GtkWidget *play_on_button; /* in its place while the computer waits at a redo line */
  GtkWidget *buttons;

  /* NULL in a game without numbers. */
  KzHands *hands;
  GtkWidget *rules_button;
  GtkWidget *message_toggle;

  KzReviewPanel *review; /* NULL unless one is open */
  int review_start;      /* the moves that were played when it opened */

  gboolean hint_seen;     /* the present hint has been put on the board */
  gboolean hint_in_front; /* and the player has pointed at nothing since */
};

const KzRules *kz_stone_page_choose_rules (const char *game, GSettings *settings);
void kz_stone_page_add_actions (KzStonePage *self);
void kz_stone_page_set_reviewing (KzStonePage *self, gboolean reviewing);
KzMove kz_stone_page_move_at (KzStonePage *self, int cell);
