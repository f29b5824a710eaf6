/* Joins the board and the racks to a match: what is pointed at is previewed, and what is clicked is
 * offered as a move. The rest of the page follows the match through its template. */

#include "kz-stone-page.h"

#include <glib/gi18n.h>

#include "ai/kz-ai-panel.h"
#include "common/kz-button.h"
#include "common/kz-compat.h"
#include "common/kz-player-card.h"
#include "kz-board.h"
#include "kz-hands.h"
#include "kz-lines-menu.h"
#include "kz-message-view.h"
#include "kz-names.h"
#include "kz-properties.h"
#include "kz-relay-actions.h"
#include "kz-review-panel.h"
#include "kz-stone-actions.h"
#include "kz-stone-layout.h"

#define COMPUTER_PAUSE_MS 600

struct _KzStonePage {
  KzPage parent_instance;

  GSettings *settings;
  KzSession *session;
  KzMatch *match;
  KzGame *game;

  KzStoneLayout *layout;
  KzBoard *board;
  KzGridView *grid;
  GtkLabel *reasons;
  KzMessageView *message;
  KzAiPanel *ai_panel;
  GtkMenuButton *lines_button;
  KzReviewPanel *review; /* NULL unless one is open */

  /* NULL in a game without numbers. */
  KzHands *hands;
  KzRelay *relay;

  gboolean hint_seen;     /* the present hint has been put on the board */
  gboolean hint_in_front; /* and the player has pointed at nothing since */
};

G_DEFINE_FINAL_TYPE (KzStonePage, kz_stone_page, KZ_TYPE_PAGE)

static KzNotice *
get_notice (KzStonePage *self)
{
  return kz_page_get_notice (KZ_PAGE (self));
}

/* The move that a click on `cell` asks for. */
static KzMove
move_at (KzStonePage *self, int cell)
{
  return (KzMove){ self->hands ? kz_hands_get_picked (self->hands) : 0, cell };
}

/* The cell whose move the aids should explain, or KZ_OFF_BOARD. */
static int
find_aided_cell (KzStonePage *self)
{
  int cell = kz_grid_view_get_pointed (self->grid);

  if (cell < 0 || !kz_match_takes_moves (self->match, NULL) ||
      !g_settings_get_boolean (self->settings, "show-aids"))
    return KZ_OFF_BOARD;
  return kz_game_get_rules (self->game)->legal_cells (kz_game_get_position (self->game)) &
                 KZ_BIT (cell)
             ? cell
             : KZ_OFF_BOARD;
}

/* A move that waits for the player's word, or the hint, or NULL. */
static const KzMove *
find_advice (KzStonePage *self)
{
  const GArray *proposals = kz_match_get_proposals (self->match);

  return proposals->len > 0 ? &g_array_index (proposals, KzMove, 0)
                            : kz_match_get_hint (self->match);
}

/* Shows the pointed move; else the hint, or the review's best move; else the lines that go on. */
static void
update_marks (KzStonePage *self)
{
  const KzJudgement *judgement = kz_match_get_judgement (self->match);
  const KzMove *advice = judgement ? &judgement->best : find_advice (self);
  int cell = self->hint_in_front ? KZ_OFF_BOARD : find_aided_cell (self);
  g_autofree char *fork =
      self->review ? g_strdup ("") : kz_lines_describe_fork (kz_game_get_lines (self->game));
  KzPreview *preview = NULL;

  if (cell != KZ_OFF_BOARD || advice)
    preview = kz_preview_new (kz_game_get_rules (self->game), kz_game_get_position (self->game),
                              cell != KZ_OFF_BOARD ? move_at (self, cell) : *advice);
  gtk_label_set_text (self->reasons, preview ? preview->reasons : fork);
  kz_board_set_marks (self->board, preview, advice ? advice->cell : KZ_OFF_BOARD);
  if (self->hands)
    kz_hands_show_counts (self->hands, cell);
}

static void
on_pointed (KzStonePage *self)
{
  self->hint_in_front = FALSE;
  update_marks (self);
  if (*gtk_label_get_text (self->reasons))
    kz_announce (GTK_WIDGET (self), gtk_label_get_text (self->reasons));
}

/* Picks a new hint's stone and goes to its cell, so that Enter or one click plays it. */
static void
take_hint (KzStonePage *self)
{
  const KzMove *hint = find_advice (self);

  if (hint && !self->hint_seen) {
    if (self->hands)
      kz_hands_pick (self->hands, hint->stone);
    kz_grid_view_set_cursor (self->grid, hint->cell);
  }
  self->hint_in_front = hint && (self->hint_in_front || !self->hint_seen);
  self->hint_seen = hint != NULL;
}

static void
follow_review (KzStonePage *self)
{
  KzAnalysis *analysis = kz_match_get_review (self->match);

  if ((analysis != NULL) == (self->review != NULL))
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->review = analysis ? kz_review_panel_new (self->game, analysis) : NULL;
  kz_stone_layout_set (self->layout, KZ_SLOT_REVIEW, self->review);
  if (self->review)
    g_object_bind_property (self->layout, "narrow", self->review, "compact", G_BINDING_SYNC_CREATE);
}

static void
on_match_changed (KzStonePage *self)
{
  follow_review (self);
  take_hint (self);
  update_marks (self);
}

static void
on_cell_activated (KzStonePage *self, int cell, gboolean first_tap)
{
  const GArray *proposals = kz_match_get_proposals (self->match);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < proposals->len; i++) {
    if (kz_move_equal (g_array_index (proposals, KzMove, i), move_at (self, cell)) &&
        kz_match_accept_proposal (self->match, i))
      return;
  }
  /* The first tap does what pointing does. */
  if (first_tap && find_aided_cell (self) == cell) {
    kz_page_say (KZ_PAGE (self), _ ("Tap again to play here"));
  } else if (!kz_match_offer_move (self->match, move_at (self, cell), &error)) {
    kz_page_say (KZ_PAGE (self), error->message);
    if (self->review)
      kz_notice_add_button (get_notice (self), _ ("Play from Here"), "game.play-on");
  }
}

static void
on_passed (KzNotice *notice, int color)
{
  kz_notice_show (notice, KZ_NOTICE_BRIEF, _ ("%s has no move and passes"), kz_color_name (color));
}

static void
on_failed (KzNotice *notice, const char *message)
{
  kz_notice_show (notice, KZ_NOTICE_PROBLEM, "%s", message);
}

/* The computer plays on in a hidden window: its player may be away in a chat. */
static void
update_hold (KzStonePage *self)
{
  if (self->match)
    kz_match_set_held (self->match, !gtk_widget_get_mapped (GTK_WIDGET (self)));
}

static void
on_stage_changed (KzStonePage *self, KzAnimator *animator)
{
  kz_match_set_animating (self->match, kz_animator_is_busy (animator));
}

static void
fill_lines_menu (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GMenuModel) menu = kz_lines_menu_new (kz_game_get_lines (KZ_STONE_PAGE (data)->game));

  gtk_menu_button_set_menu_model (button, menu);
}

static char *
name_move (KzStonePage *self, int number)
{
  return g_strdup_printf (_ ("Move %d"), number);
}

static gboolean
offers_lines (KzStonePage *self, int n_lines, gboolean reviewing)
{
  return n_lines > 1 && !reviewing;
}

static GtkAlign
align_buttons (KzStonePage *self, gboolean narrow)
{
  return narrow ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER;
}

static gboolean
both (KzStonePage *self, gboolean first, gboolean second)
{
  return first && second;
}

static gboolean
first_only (KzStonePage *self, gboolean first, gboolean second)
{
  return first && !second;
}

static void
kz_stone_page_dispose (GObject *object)
{
  KzStonePage *self = KZ_STONE_PAGE (object);

  g_clear_object (&self->hands);
  g_clear_object (&self->relay);
  g_clear_object (&self->session);
  g_clear_object (&self->match);
  self->game = NULL;
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (kz_stone_page_parent_class)->dispose (object);
}

static void
kz_stone_page_class_init (KzStonePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kz_stone_page_dispose;
  kz_install_field (klass, "match", KZ_TYPE_MATCH, offsetof (KzStonePage, match));
  kz_install_field (klass, "game", KZ_TYPE_GAME, offsetof (KzStonePage, game));

  g_type_ensure (KZ_TYPE_AI_PANEL);
  g_type_ensure (KZ_TYPE_BOARD);
  g_type_ensure (KZ_TYPE_BUTTON);
  g_type_ensure (KZ_TYPE_MESSAGE_VIEW);
  g_type_ensure (KZ_TYPE_PLAYER_CARD);
  g_type_ensure (KZ_TYPE_STONE_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KZ_RESOURCES "/stones/kz-stone-page.ui");
  gtk_widget_class_bind_template_child (widget_class, KzStonePage, layout);
  gtk_widget_class_bind_template_child (widget_class, KzStonePage, board);
  gtk_widget_class_bind_template_child (widget_class, KzStonePage, reasons);
  gtk_widget_class_bind_template_child (widget_class, KzStonePage, message);
  gtk_widget_class_bind_template_child (widget_class, KzStonePage, ai_panel);
  gtk_widget_class_bind_template_child (widget_class, KzStonePage, lines_button);
  gtk_widget_class_bind_template_callback (widget_class, update_hold);
  gtk_widget_class_bind_template_callback (widget_class, name_move);
  gtk_widget_class_bind_template_callback (widget_class, offers_lines);
  gtk_widget_class_bind_template_callback (widget_class, align_buttons);
  gtk_widget_class_bind_template_callback (widget_class, both);
  gtk_widget_class_bind_template_callback (widget_class, first_only);
}

static void
kz_stone_page_init (KzStonePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->grid = kz_board_get_grid (self->board);
  kz_page_set_board (KZ_PAGE (self), self->grid);
  gtk_menu_button_set_create_popup_func (self->lines_button, fill_lines_menu, self, NULL);
  g_signal_connect_swapped (self->grid, "pointed", G_CALLBACK (on_pointed), self);
  g_signal_connect_swapped (self->grid, "activated", G_CALLBACK (on_cell_activated), self);
}

static void
add_racks_and_relay (KzStonePage *self)
{
  self->hands = kz_hands_new (KZ_PAGE (self), self->match, GTK_WIDGET (self->board));
  g_signal_connect_swapped (self->hands, "picked", G_CALLBACK (on_pointed), self);
  kz_stone_layout_set (self->layout, KZ_SLOT_WHITE_RACK, kz_hands_get_rack (self->hands, KZ_WHITE));
  kz_stone_layout_set (self->layout, KZ_SLOT_BLACK_RACK, kz_hands_get_rack (self->hands, KZ_BLACK));
  g_object_set (self->ai_panel, "match", self->match, "settings", self->settings, NULL);
  self->relay = kz_relay_new (self->match);
  kz_message_view_bind (self->message, self->relay, self->settings);
  kz_relay_actions_add (KZ_PAGE (self), self->relay, self->game, self->settings);
}

static void
listen (KzStonePage *self)
{
  KzNotice *notice = get_notice (self);

  /* What was said of one position, or of one player, does not hold for the next. */
  g_signal_connect_object (self->game, "stone-placed", G_CALLBACK (kz_notice_dismiss), notice,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "jumped", G_CALLBACK (kz_notice_dismiss), notice,
                           G_CONNECT_SWAPPED);
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++)
    g_signal_connect_object (kz_match_get_side (self->match, color), "seat-chosen",
                             G_CALLBACK (kz_notice_dismiss), notice, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "passed", G_CALLBACK (on_passed), notice, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->match, "failed", G_CALLBACK (on_failed), notice,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->match, "changed", G_CALLBACK (on_match_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::show-aids", G_CALLBACK (update_marks), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (kz_board_get_animator (self->board), "stage-changed",
                           G_CALLBACK (on_stage_changed), self, G_CONNECT_SWAPPED);
}

KzPage *
kz_stone_page_new (const char *game, const KzServices *services)
{
  KzStonePage *self = g_object_new (KZ_TYPE_STONE_PAGE, NULL);

  self->settings = g_object_ref (services->settings);
  self->match = kz_match_new (kz_choose_rules (game, services->settings), COMPUTER_PAUSE_MS);
  self->game = kz_match_get_game (self->match);
  update_hold (self);
  self->session = kz_session_new (self->match, services->store);
  kz_board_set_game (self->board, self->game);
  kz_stone_actions_add (KZ_PAGE (self), self->session, self->settings);
  if (kz_game_get_rules (self->game)->numbered)
    add_racks_and_relay (self);
  kz_notify_properties (self);
  kz_page_bind_status (KZ_PAGE (self), self->match, self->game);
  listen (self);
  on_match_changed (self);
  return KZ_PAGE (self);
}

KzSession *
kz_stone_page_get_session (KzStonePage *self)
{
  return self->session;
}
