/* Shows a session. Whatever changes in it, the page is brought up to date once, before the next
 * event or frame. */

#include "kz-stone-page.h"

#include <glib/gi18n.h>

#include "common/kz-button.h"
#include "common/kz-compat.h"
#include "common/kz-player-card.h"
#include "common/kz-widgets.h"
#include "kz-chat-options.h"
#include "kz-lines-menu.h"
#include "kz-message-actions.h"
#include "kz-message-view.h"
#include "kz-names.h"
#include "kz-play-panel.h"
#include "kz-seat-actions.h"
#include "kz-signal.h"
#include "kz-stone-actions.h"
#include "kz-stone-new-game.h"
#include "review/kz-review-actions.h"

struct _KzStonePage {
  KzPage parent_instance;

  GSettings *settings;
  KzSession *session;
  KzMatch *match;
  KzGame *game;
  KzViewer *viewer;
  KzBoardController *controller;
  guint update_source;
  KzTopic topic;
  int pointed; /* the cell of a move in the panel */

  KzStoneLayout *layout;
  KzPlayerCard *white_card, *black_card;
  GtkLabel *move_number;
  GtkWidget *panel_toggle, *hint, *message, *paste;
  GtkCenterBox *buttons;
  KzPlayPanel *panel;
  GMenu *lines_section;
};

G_DEFINE_FINAL_TYPE (KzStonePage, kz_stone_page, KZ_TYPE_PAGE)

static KzNotice *
get_notice (KzStonePage *self)
{
  return kz_page_get_notice (KZ_PAGE (self));
}

static KzAnimator *
get_animator (KzStonePage *self)
{
  return kz_board_get_animator (kz_board_controller_get_board (self->controller));
}

static gboolean
is_animating (KzStonePage *self)
{
  return kz_animator_get_settled (get_animator (self)) != NULL;
}

/* The counts follow a move's animation. */
static int
count_shown (KzStonePage *self, KzColor color)
{
  const KzPosition *settled = kz_animator_get_settled (get_animator (self));

  return kz_position_count (settled ? settled : kz_game_get_position (self->game), color);
}

static void
update_card (KzStonePage *self, KzColor color)
{
  KzPlayer *player = kz_match_get_player (self->match, color);
  KzOutcome outcome = kz_game_get_outcome (self->game);
  const char *name = kz_player_get_name (player);

  kz_player_card_show (color == KZ_WHITE ? self->white_card : self->black_card,
                       name ? name : kz_side_name (kz_match_get_details (self->match), color),
                       count_shown (self, color),
                       outcome.end ? !is_animating (self) && kz_outcome_lead (outcome, color) > 0
                                   : kz_game_get_position (self->game)->to_move == color,
                       kz_player_get_state (player) == KZ_PLAYER_THINKING);
}

static gboolean
is_rated (KzStonePage *self)
{
  return !kz_match_get_details (self->match)->ended && !kz_match_why_unrated (self->match);
}

/* Marks the moves that wait for the player's word, or else the hint. Returns the caption, or NULL.
 */
static char *
fill_setting_for_play (KzStonePage *self, KzBoardSetting *setting)
{
  KzPlayer *mover = kz_game_is_looking (self->game) ? NULL : kz_match_get_mover (self->match);
  const GArray *proposals = mover ? kz_player_get_proposals (mover) : NULL;
  const KzGameDetails *details = kz_match_get_details (self->match);
  KzHint *hint = kz_viewer_get_hint (self->viewer);
  KzColor color;

  if (!setting->open && kz_game_details_find_player (details, &color))
    setting->front = color;
  if (!mover)
    return NULL;
  setting->message_in_front = kz_player_has (mover, KZ_TRAIT_READS_MESSAGE) &&
                              proposals->len == 0 && gtk_widget_get_visible (self->message);
  for (guint i = 0; i < MIN (proposals->len, KZ_MAX_MARKS); i++)
    setting->marks[setting->n_marks++] =
        (KzMark){ KZ_MARK_ADVISED, g_array_index (proposals, KzMove, i) };
  if (proposals->len == 0 && hint)
    kz_show_hint (setting, hint);
  setting->offers_first_mark = setting->n_marks > 0 && !kz_viewer_is_warning (self->viewer);
  /* A finger finds no tooltip, and the panel's word on it is out of sight. */
  if (kz_stone_layout_is_sliding (self->layout) && is_rated (self) &&
      kz_game_get_record (self->game)->n_moves < details->n_dealt + 2)
    return g_strdup (_ ("Hint, Undo or Review makes this game unrated."));
  return setting->offers_first_mark ? NULL : kz_lines_describe_fork (kz_game_get_tree (self->game));
}

static void
update_board (KzStonePage *self)
{
  KzReview *review = kz_viewer_get_review (self->viewer);
  KzBoardSetting setting = {
    .open = kz_viewer_takes_moves (self->viewer),
    .aids = g_settings_get_boolean (self->settings, "show-aids") ? KZ_AIDS_ALL : KZ_AIDS_NONE,
    .shows_threats = g_settings_get_boolean (self->settings, "show-threats"),
    .front = kz_game_get_position (self->game)->to_move,
  };
  g_autofree char *caption = review ? NULL : fill_setting_for_play (self, &setting);

  if (review)
    kz_show_review (&setting, review,
                    kz_review_panel_get_line (kz_play_panel_get_review (self->panel)),
                    g_settings_get_boolean (self->settings, "show-fates"));
  if (self->pointed != KZ_OFF_BOARD)
    setting.insight.pointed = KZ_BIT (self->pointed);
  if (caption)
    setting.caption = caption;
  kz_board_controller_set (self->controller, &setting);
}

/* The ending takes the focus, which cuts short what a screen reader is saying. */
static void
repeat_last_move (KzStonePage *self)
{
  g_autofree char *move = NULL;

  if (self->topic >= KZ_TOPIC_ENDING || is_animating (self) || kz_game_is_looking (self->game) ||
      kz_game_get_outcome (self->game).end != KZ_END_BOARD)
    return;
  move = kz_board_describe_last_move (kz_board_controller_get_board (self->controller));
  kz_announce (GTK_WIDGET (self), move);
}

static void
update_panel (KzStonePage *self)
{
  KzTopic topic = kz_play_panel_update (self->panel, is_animating (self),
                                        kz_stone_layout_is_sliding (self->layout));
  KzTopic before = self->topic;

  self->topic = topic;
  if (topic == before)
    return;
  kz_stone_layout_spare_message (self->layout, topic == KZ_TOPIC_WELCOME);
  g_object_set (self->layout, "panel-open", topic != KZ_TOPIC_NONE, NULL);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (topic >= KZ_TOPIC_ENDING)
    gtk_widget_grab_focus (GTK_WIDGET (self->panel));
  else if (before >= KZ_TOPIC_ENDING)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
update_controls (KzStonePage *self)
{
  const KzRecord *record = kz_game_get_record (self->game);
  gboolean is_full = kz_game_get_outcome (self->game).end == KZ_END_BOARD;
  g_autofree char *number =
      g_strdup_printf (_ ("Move %d"), kz_record_move_number (record, record->n_played) - is_full);
  const char *warning = is_rated (self) ? _ ("A hint makes this game unrated") : NULL;

  kz_set_text (self->move_number, number);
  if (g_strcmp0 (gtk_widget_get_tooltip_text (self->hint), warning) != 0)
    gtk_widget_set_tooltip_text (self->hint, warning);
  kz_set_description (self->hint, warning ? warning : "");

  kz_stone_actions_update (KZ_PAGE (self));
  kz_review_actions_update (KZ_PAGE (self), self->viewer);
}

static gboolean
update (gpointer data)
{
  KzStonePage *self = data;
  g_autofree char *status = NULL;

  self->update_source = 0;
  gtk_widget_set_visible (self->message,
                          kz_session_get_message (self->session) &&
                              g_settings_get_boolean (self->settings, "show-message"));
  if (kz_match_has (self->match, KZ_TRAIT_READS_MESSAGE) &&
      !gtk_center_box_get_start_widget (self->buttons))
    gtk_center_box_set_start_widget (
        self->buttons, kz_chat_options_new (self->match, self->settings, self->layout));
  update_card (self, KZ_WHITE);
  update_card (self, KZ_BLACK);
  status = is_animating (self) && kz_game_is_over (self->game) ? g_strdup ("")
                                                               : kz_viewer_describe (self->viewer);
  repeat_last_move (self);
  kz_page_set_status (KZ_PAGE (self), status);
  update_panel (self);
  update_board (self);
  update_controls (self);
  g_object_set (self, "subtitle",
                kz_game_get_rules (self->game)->numbered
                    ? kz_rule_name (kz_game_get_rules (self->game))
                    : NULL,
                NULL);
  return G_SOURCE_REMOVE;
}

static void
queue_update (KzStonePage *self)
{
  if (self->controller && !self->update_source)
    self->update_source = g_idle_add_full (G_PRIORITY_HIGH, update, self, NULL);
}

/* For a property whose value is an object that is shown too. */
static void
follow_part (KzStonePage *self, GParamSpec *pspec, GObject *owner)
{
  g_autoptr (GObject) part = NULL;

  g_object_get (owner, pspec->name, &part, NULL);
  if (part)
    kz_listen (part, "notify", queue_update, self);
}

/* The message is for a chat AI, so one who has never folded or unfolded it sees it only then. */
static void
on_seated (KzStonePage *self)
{
  g_autoptr (GVariant) chosen = g_settings_get_user_value (self->settings, "show-message");

  if (kz_match_has (self->match, KZ_TRAIT_READS_MESSAGE)) {
    g_settings_set_boolean (self->settings, "show-message", TRUE);
  } else if (!chosen && kz_session_get_message (self->session) &&
             kz_match_has (self->match, KZ_TRAIT_MOVES_ALONE)) {
    kz_stone_layout_keep_message_room (self->layout);
    g_settings_set_boolean (self->settings, "show-message", FALSE);
  }
}

static void
on_studied (KzStonePage *self, int cell)
{
  KzReview *review = kz_viewer_get_review (self->viewer);

  if (review)
    kz_review_study_cell (review, cell);
}

static void
on_chosen (KzStonePage *self, int stone, int cell)
{
  KzReview *review = kz_viewer_get_review (self->viewer);
  g_autoptr (GError) error = NULL;

  /* After a click, Left and Right must still step through the game. */
  if (review &&
      !gtk_window_get_focus_visible (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)))))
    gtk_widget_grab_focus (GTK_WIDGET (self->panel));
  if (kz_viewer_choose (self->viewer, (KzMove){ stone, cell }, &error))
    return;
  kz_page_say (KZ_PAGE (self), error->message);
  if (kz_game_is_looking (self->game) && !review) {
    kz_notice_add_button (get_notice (self), _ ("Back to the Game"), "game.close-review");
    kz_notice_add_button (get_notice (self), _ ("Play from Here"), "game.play-on");
  }
}

static void
on_pointed (KzStonePage *self, int cell)
{
  self->pointed = cell;
  queue_update (self);
}

static void
on_passed (KzNotice *notice, int color)
{
  kz_notice_show (notice, KZ_NOTICE_BRIEF, _ ("%s has no move and passes"), kz_color_name (color));
}

static void
on_opened (KzNotice *notice, int n_moves, gboolean put_away)
{
  kz_notice_show (notice, KZ_NOTICE_BRIEF,
                  ngettext ("Opened a game of %d move", "Opened a game of %d moves", n_moves),
                  n_moves);
  if (put_away)
    kz_notice_add_button (notice, _ ("Back to Previous Game"), "game.go-back");
}

static void
on_continued (KzNotice *notice, int n_new)
{
  kz_notice_show (notice, KZ_NOTICE_BRIEF,
                  ngettext ("The list continues this game: %d move played",
                            "The list continues this game: %d moves played", n_new),
                  n_new);
}

static void
on_failed (KzNotice *notice, const char *message)
{
  kz_notice_show (notice, KZ_NOTICE_PROBLEM, "%s", message);
}

static void
update_hold (KzStonePage *self)
{
  if (self->session)
    kz_viewer_set_shown (self->viewer, gtk_widget_get_mapped (GTK_WIDGET (self)),
                         kz_page_is_seen (KZ_PAGE (self)));
}

/* Only the counts change with each step, so that its frame is quick. */
static void
follow_animator (KzStonePage *self)
{
  kz_pace_set_animating (kz_match_get_pace (self->match), is_animating (self));
  kz_player_card_set_score (self->white_card, count_shown (self, KZ_WHITE));
  kz_player_card_set_score (self->black_card, count_shown (self, KZ_BLACK));
  if (!is_animating (self) && kz_game_is_over (self->game))
    queue_update (self);
}

static void
replay (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  kz_animator_replay (get_animator (self));
}

static gboolean
step_line (GtkWidget *page, GVariant *direction, gpointer data)
{
  KzReviewPanel *review = kz_play_panel_get_review (KZ_STONE_PAGE (page)->panel);

  if (review)
    kz_review_panel_step_line (review, g_variant_get_int32 (direction));
  return review != NULL;
}

static gboolean
prepare_menu (KzPage *page)
{
  KzStonePage *self = KZ_STONE_PAGE (page);
  g_autoptr (GMenuModel) lines = NULL;
  gboolean had_lines = g_menu_model_get_n_items (G_MENU_MODEL (self->lines_section)) > 0;

  g_menu_remove_all (self->lines_section);
  if (kz_game_tree_is_plain (kz_game_get_tree (self->game)))
    return had_lines;
  lines = kz_lines_menu_new (kz_game_get_tree (self->game));
  g_menu_append_submenu (self->lines_section, _ ("Lines"), lines);
  return TRUE;
}

static void
kz_stone_page_dispose (GObject *object)
{
  KzStonePage *self = KZ_STONE_PAGE (object);

  g_clear_object (&self->controller);
  g_clear_handle_id (&self->update_source, g_source_remove);
  g_clear_object (&self->session);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (kz_stone_page_parent_class)->dispose (object);
}

static void
kz_stone_page_class_init (KzStonePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kz_stone_page_dispose;
  KZ_PAGE_CLASS (klass)->prepare_menu = prepare_menu;
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, GDK_SHIFT_MASK, step_line, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, GDK_SHIFT_MASK, step_line, "i", +1);
  g_type_ensure (KZ_TYPE_BUTTON);
  g_type_ensure (KZ_TYPE_MESSAGE_VIEW);
  g_type_ensure (KZ_TYPE_PLAY_PANEL);
  g_type_ensure (KZ_TYPE_PLAYER_CARD);
  g_type_ensure (KZ_TYPE_STONE_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, KZ_RESOURCES "/play/kz-stone-page.ui");
  gtk_widget_class_bind_template_child (widget_class, KzStonePage, layout);
  gtk_widget_class_bind_template_child (widget_class, KzStonePage, white_card);
  gtk_widget_class_bind_template_child (widget_class, KzStonePage, black_card);
  gtk_widget_class_bind_template_child (widget_class, KzStonePage, move_number);
  gtk_widget_class_bind_template_child (widget_class, KzStonePage, panel_toggle);
  gtk_widget_class_bind_template_child (widget_class, KzStonePage, hint);
  gtk_widget_class_bind_template_child (widget_class, KzStonePage, message);
  gtk_widget_class_bind_template_child (widget_class, KzStonePage, paste);
  gtk_widget_class_bind_template_child (widget_class, KzStonePage, buttons);
  gtk_widget_class_bind_template_child (widget_class, KzStonePage, panel);
  gtk_widget_class_bind_template_child (widget_class, KzStonePage, lines_section);
  gtk_widget_class_bind_template_callback (widget_class, queue_update);
  gtk_widget_class_bind_template_callback (widget_class, update_hold);
}

static void
kz_stone_page_init (KzStonePage *self)
{
  self->pointed = KZ_OFF_BOARD;
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_bind_property (self->layout, "panel-open", self->panel_toggle, "active",
                          G_BINDING_BIDIRECTIONAL);
}

static void
listen (KzStonePage *self)
{
  KzNotice *notice = get_notice (self);

  /* What was said of one position does not hold for the next. */
  kz_listen (self->game, "stone-placed", kz_notice_dismiss, notice);
  kz_listen (self->game, "jumped", kz_notice_dismiss, notice);
  kz_listen (self->game, "passed", on_passed, notice);
  kz_listen (self->match, "failed", on_failed, notice);
  kz_listen (self->session, "opened", on_opened, notice);
  kz_listen (self->session, "continued", on_continued, notice);

  kz_listen (self->game, "notify", queue_update, self);
  kz_listen (self->game, "edited", queue_update, self);
  kz_listen (self->match, "notify", queue_update, self);
  kz_listen (self->viewer, "notify", queue_update, self);
  kz_listen (self->session, "notify", queue_update, self);
  kz_listen (self->settings, "changed", queue_update, self);
  kz_listen (self->viewer, "notify", follow_part, self);
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
    g_autofree char *signal = g_strconcat ("notify::", kz_color_id (color), NULL);

    kz_listen (kz_match_get_player (self->match, color), "notify", queue_update, self);
    kz_listen (self->match, signal, follow_part, self);
    kz_listen (self->match, signal, on_seated, self);
  }

  kz_listen (self->controller, "chosen", on_chosen, self);
  kz_listen (self->controller, "studied", on_studied, self);
  kz_listen (self->panel, "pointed", on_pointed, self);
  kz_listen (get_animator (self), "stage-changed", follow_animator, self);
  kz_listen (get_animator (self), "settled", follow_animator, self);
}

static void
add_setting_action (KzStonePage *self, const char *key)
{
  g_autoptr (GAction) action = g_settings_create_action (self->settings, key);

  g_action_map_add_action (G_ACTION_MAP (kz_page_get_actions (KZ_PAGE (self))), action);
}

KzPage *
kz_stone_page_new (const char *game, KzSessions *sessions)
{
  static const GActionEntry actions[] = { { "replay", replay } };
  KzStonePage *self = g_object_new (KZ_TYPE_STONE_PAGE, NULL);
  KzPage *page = KZ_PAGE (self);

  self->settings = g_object_ref (kz_sessions_get_settings (sessions));
  self->session = g_object_ref (kz_sessions_get (sessions, game));
  self->match = kz_session_get_match (self->session);
  self->game = kz_match_get_game (self->match);
  self->viewer = kz_session_get_viewer (self->session);
  self->controller = kz_board_controller_new (page, self->layout, self->game, self->settings);
  kz_play_panel_set_session (self->panel, self->session, self->settings,
                             kz_sessions_get_friends (sessions));
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
    g_autoptr (GMenuModel) players = kz_seat_menu_new (kz_game_get_rules (self->game), color);

    kz_player_card_set_up (color == KZ_WHITE ? self->white_card : self->black_card,
                           kz_color_name (color), players);
  }
  kz_page_add_actions (page, actions, G_N_ELEMENTS (actions), self);
  add_setting_action (self, "show-threats");
  add_setting_action (self, "show-fates");
  kz_stone_actions_add (page, self->session, self->settings);
  kz_seat_actions_add (page, self->match, self->settings);
  kz_review_actions_add (page, self->viewer);
  kz_stone_new_game_add (page, self->match, kz_sessions_get_starter (sessions, game),
                         self->settings);
  if (kz_session_get_message (self->session)) {
    add_setting_action (self, "show-message");
    kz_message_view_bind (KZ_MESSAGE_VIEW (self->message), kz_session_get_message (self->session));
    kz_message_actions_add (page, self->session, self->settings, self->paste);
  } else {
    kz_page_add_actions (page, &(GActionEntry){ "export-grades", .state = "false" }, 1, NULL);
  }
  on_seated (self);
  listen (self);
  update (self);
  return page;
}

KzSession *
kz_stone_page_get_session (KzStonePage *self)
{
  return self->session;
}

KzBoardController *
kz_stone_page_get_controller (KzStonePage *self)
{
  return self->controller;
}
