/* Builds a stone page, and keeps it true to its match. */

#include <glib/gi18n.h>

#include "common/kz-compat.h"
#include "common/kz-names.h"
#include "common/kz-widgets.h"
#include "kz-relay.h"
#include "kz-stone-page-private.h"

#define COMPUTER_PAUSE_MS 600

G_DEFINE_FINAL_TYPE (KzStonePage, kz_stone_page, KZ_TYPE_PAGE)

/* The rules for a new game. */
const KzRules *
kz_stone_page_choose_rules (const char *game, GSettings *settings)
{
  g_autofree char *flip_rule = g_settings_get_string (settings, "flip-rule");

  return kz_rules_find (game, flip_rule);
}

/* The move that a click on `cell` asks for. */
KzMove
kz_stone_page_move_at (KzStonePage *self, int cell)
{
  return (KzMove){ self->hands ? kz_hands_get_picked (self->hands) : 0, cell };
}

/* The cell whose move the aids should explain, or KZ_OFF_BOARD. */
static int
find_aided_cell (KzStonePage *self)
{
  int cell = kz_grid_view_get_pointed (self->grid);

  if (cell < 0 || self->review || kz_match_is_computers_turn (self->match) ||
      !g_settings_get_boolean (self->settings, "show-aids"))
    return KZ_OFF_BOARD;
  return kz_game_get_rules (self->game)->legal_cells (kz_game_get_position (self->game)) &
                 KZ_BIT (cell)
             ? cell
             : KZ_OFF_BOARD;
}

/* Shows the pointed move; else the hint, or the review's best move. */
static void
update_marks (KzStonePage *self)
{
  const KzJudgement *judgement = self->review ? kz_review_panel_get_judgement (self->review) : NULL;
  const KzMove *advice = judgement ? &judgement->best : kz_match_get_hint (self->match);
  int cell = self->hint_in_front ? KZ_OFF_BOARD : find_aided_cell (self);
  KzPreview *preview = NULL;

  if (cell != KZ_OFF_BOARD || advice)
    preview = kz_preview_new (kz_game_get_rules (self->game), kz_game_get_position (self->game),
                              cell != KZ_OFF_BOARD ? kz_stone_page_move_at (self, cell) : *advice);
  gtk_label_set_text (self->reasons, preview ? preview->reasons : "");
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
  const KzMove *hint = kz_match_get_hint (self->match);

  if (hint && !self->hint_seen) {
    if (self->hands)
      kz_hands_pick (self->hands, hint->stone);
    kz_grid_view_set_cursor (self->grid, hint->cell);
  }
  self->hint_in_front = hint && (self->hint_in_front || !self->hint_seen);
  self->hint_seen = hint != NULL;
}

static char *
describe_state (KzStonePage *self)
{
  const KzPosition *position = kz_game_get_position (self->game);
  const char *side = kz_color_name (position->to_move);
  const KzMove *hint = kz_match_get_hint (self->match);

  if (kz_game_is_over (self->game))
    return kz_describe_final_position (position);
  if (self->review && kz_review_panel_get_judgement (self->review))
    return kz_review_panel_describe (self->review);
  if (hint)
    return g_strdup_printf (_ ("Hint for %s: %s"), side,
                            kz_game_get_rules (self->game)->format (*hint).text);
  if (kz_match_is_seeking_hint (self->match))
    return g_strdup (_ ("Looking for a good move…"));
  if (kz_match_is_thinking (self->match))
    return g_strdup_printf (_ ("%s is thinking…"), side);
  if (kz_match_get_seat (self->match, position->to_move) == KZ_SEAT_CHAT && !self->review)
    return g_strdup_printf (_ ("%s to move: copy the message, then paste the AI’s reply"), side);
  return g_strdup_printf (_ ("%s to move"), side);
}

static KzPlayerState
get_player_state (KzStonePage *self, KzColor color)
{
  const KzPosition *position = kz_game_get_position (self->game);

  if (kz_game_is_over (self->game))
    return kz_position_lead (position, color) > 0 ? KZ_PLAYER_WINNER : KZ_PLAYER_WAITING;
  if (position->to_move != color)
    return KZ_PLAYER_WAITING;
  return kz_match_is_thinking (self->match) ? KZ_PLAYER_THINKING : KZ_PLAYER_TO_MOVE;
}

static void
update_controls (KzStonePage *self)
{
  KzPage *page = KZ_PAGE (self);
  gboolean narrow = kz_stone_layout_is_narrow (self->layout);
  gboolean computers_turn = kz_match_is_computers_turn (self->match);
  gboolean stalled =
      computers_turn && !kz_match_is_thinking (self->match) && kz_match_can_redo (self->match);

  kz_page_enable (page, "undo",
                  self->review ? kz_match_can_undo (self->match)
                               : kz_session_can_undo (self->session));
  kz_page_enable (page, "redo", kz_match_can_redo (self->match));
  kz_page_enable (page, "go-back", kz_session_has_previous (self->session));
  kz_page_enable (page, "hint", !kz_game_is_over (self->game) && !computers_turn && !self->review);
  kz_page_enable (page, "review", kz_game_get_record (self->game)->n_moves > 0);
  kz_page_enable (page, "close-review", self->review != NULL);
  kz_page_enable (page, "play-on", self->review ? !kz_game_is_over (self->game) : stalled);
  gtk_widget_set_visible (self->hint_button, !stalled);
  gtk_widget_set_visible (self->play_on_button, stalled);
  if (self->hands) {
    gtk_widget_set_visible (self->message_toggle, narrow);
    gtk_widget_set_visible (self->rules_button,
                            !narrow && (kz_match_get_seat (self->match, KZ_WHITE) == KZ_SEAT_CHAT ||
                                        kz_match_get_seat (self->match, KZ_BLACK) == KZ_SEAT_CHAT));
  }
}

static void
update (KzStonePage *self)
{
  const KzPosition *position = kz_game_get_position (self->game);
  gboolean over = kz_game_is_over (self->game);
  g_autofree char *number =
      g_strdup_printf (_ ("Move %d"), kz_game_get_record (self->game)->n_played + !over);
  g_autofree char *state = NULL;

  if (self->review && !kz_review_panel_is_current (self->review))
    kz_stone_page_set_reviewing (self, FALSE);
  take_hint (self);
  state = describe_state (self);
  kz_page_set_status (KZ_PAGE (self), state, over);
  gtk_label_set_text (self->move_number, number);
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++)
    kz_player_card_update (self->cards[color], kz_match_get_seat (self->match, color),
                           kz_position_count (position, color), get_player_state (self, color));
  kz_stone_layout_set_turn (self->layout, position->to_move);
  update_controls (self);
  update_marks (self);
}

/* The computer plays on in a hidden window: its player may be away in a chat. */
static void
update_hold (KzStonePage *self)
{
  kz_match_set_held (self->match, self->review || !gtk_widget_get_mapped (GTK_WIDGET (self)));
}

static void
on_narrow_changed (KzStonePage *self)
{
  gboolean narrow = kz_stone_layout_is_narrow (self->layout);
  GtkWidget *rows[] = { self->tools, self->buttons };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    for (GtkWidget *child = gtk_widget_get_first_child (rows[i]); child;
         child = gtk_widget_get_next_sibling (child))
      kz_button_set_compact (child, narrow);
  }
  g_object_set (self->buttons, "halign", narrow ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER, "homogeneous",
                narrow, NULL);
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++)
    kz_player_card_set_compact (self->cards[color], narrow);
  if (self->review)
    kz_review_panel_set_compact (self->review, narrow);
  g_object_set (self->reasons, "wrap", narrow, "lines", narrow ? 2 : 1, NULL);
  update_controls (self);
}

void
kz_stone_page_set_reviewing (KzStonePage *self, gboolean reviewing)
{
  if (reviewing == (self->review != NULL))
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->review = reviewing ? kz_review_panel_new (self->game) : NULL;
  self->review_start = kz_game_get_record (self->game)->n_played;
  kz_stone_layout_set (self->layout, KZ_SLOT_REVIEW, self->review);
  if (reviewing) {
    kz_notice_dismiss (kz_page_get_notice (KZ_PAGE (self)));
    kz_review_panel_set_compact (self->review, kz_stone_layout_is_narrow (self->layout));
    g_signal_connect_swapped (self->review, "changed", G_CALLBACK (update), self);
  }
  update_hold (self);
  update (self);
}

static void
on_stage_changed (KzStonePage *self, KzAnimator *animator)
{
  kz_match_set_animating (self->match, kz_animator_is_busy (animator));
}

static void
on_message_toggled (KzStonePage *self, GtkToggleButton *button)
{
  kz_stone_layout_set_unfolded (self->layout, gtk_toggle_button_get_active (button));
}

static GtkWidget *
add_button (GtkWidget *row, const char *label, const char *icon_name, const char *action)
{
  GtkWidget *button = kz_button_new (label, icon_name, action);

  gtk_box_append (GTK_BOX (row), button);
  return button;
}

static GtkWidget *
build_steps (KzStonePage *self)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER, NULL);

  self->move_number = g_object_new (GTK_TYPE_LABEL, "width-chars", 8, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->move_number), "numeric");
  kz_button_set_compact (add_button (row, _ ("Undo"), "edit-undo-symbolic", "game.undo"), TRUE);
  gtk_box_append (GTK_BOX (row), GTK_WIDGET (self->move_number));
  kz_button_set_compact (add_button (row, _ ("Redo"), "edit-redo-symbolic", "game.redo"), TRUE);
  return row;
}

static void
build_shared_parts (KzStonePage *self, KzSeat last_seat)
{
  const char *seats[KZ_SEAT_CHAT + 2] = { NULL };

  for (KzSeat seat = KZ_SEAT_PERSON; seat <= last_seat; seat++)
    seats[seat] = kz_seat_name (kz_seat_id (seat));
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++)
    self->cards[color] = kz_player_card_new (kz_color_name (color), kz_color_id (color), seats);
  self->board = kz_board_new (self->game);
  self->grid = kz_board_get_grid (self->board);
  self->reasons = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "justify",
                                GTK_JUSTIFY_CENTER, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->reasons), "reasons");
  self->buttons = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER, NULL);
  self->tools = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);
  self->hint_button = add_button (self->tools, _ ("Hint"), "kz-hint-symbolic", "game.hint");
  self->play_on_button =
      add_button (self->tools, _ ("Play On"), "media-playback-start-symbolic", "game.play-on");
  add_button (self->tools, _ ("Review"), "kz-review-symbolic", "game.review");

  self->layout = g_object_new (KZ_TYPE_STONE_LAYOUT, NULL);
  kz_stone_layout_set (self->layout, KZ_SLOT_WHITE_CARD, self->cards[KZ_WHITE]);
  kz_stone_layout_set (self->layout, KZ_SLOT_BOARD, self->board);
  kz_stone_layout_set (self->layout, KZ_SLOT_BLACK_CARD, self->cards[KZ_BLACK]);
  kz_stone_layout_set (self->layout, KZ_SLOT_REASONS, self->reasons);
  kz_stone_layout_set (self->layout, KZ_SLOT_STEPS, build_steps (self));
  kz_stone_layout_set (self->layout, KZ_SLOT_TOOLS, self->tools);
  kz_stone_layout_set (self->layout, KZ_SLOT_BUTTONS, self->buttons);
  kz_page_set_content (KZ_PAGE (self), GTK_WIDGET (self->layout), GTK_WIDGET (self->grid));
  kz_stone_page_add_actions (self);
}

static void
build_for_numbers (KzStonePage *self)
{
  build_shared_parts (self, KZ_SEAT_CHAT);
  self->hands = kz_hands_new (KZ_PAGE (self), self->match, GTK_WIDGET (self->board));
  g_signal_connect_swapped (self->hands, "picked", G_CALLBACK (on_pointed), self);
  kz_stone_layout_set (self->layout, KZ_SLOT_WHITE_RACK, kz_hands_get_rack (self->hands, KZ_WHITE));
  kz_stone_layout_set (self->layout, KZ_SLOT_BLACK_RACK, kz_hands_get_rack (self->hands, KZ_BLACK));
  kz_stone_layout_set (self->layout, KZ_SLOT_MESSAGE,
                       kz_relay_new (KZ_PAGE (self), self->match, self->settings));

  self->message_toggle = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", "kz-message-symbolic",
                                       "tooltip-text", _ ("Show Message"), NULL);
  kz_set_name (self->message_toggle, _ ("Show Message"));
  g_signal_connect_swapped (self->message_toggle, "toggled", G_CALLBACK (on_message_toggled), self);
  gtk_box_append (GTK_BOX (self->buttons), self->message_toggle);
  add_button (self->buttons, _ ("Count Stones"), "kz-count-symbolic", "game.count-stones");
  add_button (self->buttons, _ ("Reset"), "view-refresh-symbolic", "game.reset");
  add_button (self->buttons, _ ("Copy Text"), "edit-copy-symbolic", "game.copy");
  add_button (self->buttons, _ ("Paste Reply"), "edit-paste-symbolic", "game.paste");
  self->rules_button =
      add_button (self->buttons, _ ("Copy with Rules"), NULL, "game.copy-with-rules");
}

static void
build_plain (KzStonePage *self)
{
  build_shared_parts (self, KZ_SEAT_LEVEL_6);
  add_button (self->buttons, _ ("Reset"), "view-refresh-symbolic", "game.reset");
  add_button (self->buttons, _ ("Copy Game"), "edit-copy-symbolic", "game.copy-game");
  add_button (self->buttons, _ ("Paste Game"), "edit-paste-symbolic", "game.paste-game");
}

static void
kz_stone_page_dispose (GObject *object)
{
  KzStonePage *self = KZ_STONE_PAGE (object);

  g_clear_object (&self->hands);
  g_clear_object (&self->session);
  g_clear_object (&self->match);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (kz_stone_page_parent_class)->dispose (object);
}

static void
kz_stone_page_class_init (KzStonePageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kz_stone_page_dispose;
}

static void
kz_stone_page_init (KzStonePage *self)
{
}

KzPage *
kz_stone_page_new (const char *game, const KzServices *services)
{
  KzStonePage *self = g_object_new (KZ_TYPE_STONE_PAGE, NULL);
  const KzRules *rules = kz_stone_page_choose_rules (game, services->settings);
  KzNotice *notice = kz_page_get_notice (KZ_PAGE (self));

  self->settings = g_object_ref (services->settings);
  self->match = kz_match_new (rules, COMPUTER_PAUSE_MS);
  self->game = kz_match_get_game (self->match);
  update_hold (self);
  self->session = kz_session_new (self->match, services->store, services->statistics);
  (rules->numbered ? build_for_numbers : build_plain) (self);

  /* What was said of one position does not hold for the next. */
  g_signal_connect_object (self->game, "stone-placed", G_CALLBACK (kz_notice_dismiss), notice,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "jumped", G_CALLBACK (kz_notice_dismiss), notice,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->match, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::show-aids", G_CALLBACK (update_marks), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->grid, "pointed", G_CALLBACK (on_pointed), self);
  g_signal_connect_swapped (self->layout, "narrow-changed", G_CALLBACK (on_narrow_changed), self);
  g_signal_connect_object (kz_board_get_animator (self->board), "stage-changed",
                           G_CALLBACK (on_stage_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (update_hold), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (update_hold), NULL);
  update (self);
  return KZ_PAGE (self);
}

KzRecord
kz_stone_page_get_record (KzStonePage *self)
{
  return kz_match_get_record (self->match);
}
