/* Joins a table to a match, and shows the parts that the match's state calls for. Parts that many
 * games never need are made when they first are. */

#include "kz-stone-page.h"

#include <glib/gi18n.h>

#include "ai/kz-ai-panel.h"
#include "common/kz-button.h"
#include "common/kz-player-card.h"
#include "common/kz-sounds.h"
#include "kz-lines-menu.h"
#include "kz-message-view.h"
#include "kz-move-list-view.h"
#include "kz-names.h"
#include "kz-properties.h"
#include "kz-relay-actions.h"
#include "kz-stone-actions.h"
#include "kz-stone-new-game.h"
#include "review/kz-reviewer.h"

struct _KzStonePage {
  KzPage parent_instance;

  GSettings *settings;
  KzSession *session;
  KzMatch *match;
  KzGame *game;
  KzStarter *starter;
  KzBoardController *table;
  KzReviewer *reviewer;
  KzRelay *relay; /* NULL in a game without numbers */
  gboolean has_just_ended;

  KzStoneLayout *layout;
  GtkToggleButton *message_toggle, *threats_toggle, *moves_toggle;
  GtkMenuButton *lines_button;
  GtkWidget *white_card, *black_card;
  KzMessageView *message;
  GtkBox *panels;
  GtkWidget *ai_bin;
  KzAiPanel *ai_panel;
  GtkWidget *welcome, *ending, *moves; /* NULL unless shown */
};

G_DEFINE_FINAL_TYPE (KzStonePage, kz_stone_page, KZ_TYPE_PAGE)

static KzNotice *
get_notice (KzStonePage *self)
{
  return kz_page_get_notice (KZ_PAGE (self));
}

static void
update_welcome (KzStonePage *self)
{
  gboolean wanted = self->relay && g_settings_get_boolean (self->settings, "show-welcome");
  g_autoptr (GtkBuilder) builder = NULL;

  if (wanted && kz_position_occupied (kz_game_get_position (self->game))) {
    g_settings_set_boolean (self->settings, "show-welcome", FALSE);
    wanted = FALSE;
  }
  if (wanted == (self->welcome != NULL))
    return;
  builder = wanted ? gtk_builder_new_from_resource (KZ_RESOURCES "/play/kz-welcome.ui") : NULL;
  self->welcome = builder ? GTK_WIDGET (gtk_builder_get_object (builder, "welcome")) : NULL;
  kz_stone_layout_set (self->layout, KZ_SLOT_WELCOME, self->welcome);
}

static void
update_ending (KzStonePage *self)
{
  gboolean won;

  if (kz_match_is_at_end (self->match) == (self->ending != NULL))
    return;
  if (self->ending) {
    if (gtk_widget_get_focus_child (self->ending))
      gtk_widget_grab_focus (GTK_WIDGET (self));
    kz_stone_layout_set (self->layout, KZ_SLOT_ENDING, self->ending = NULL);
    return;
  }
  self->ending = g_object_new (KZ_TYPE_ENDING, NULL);
  g_object_bind_property (self->layout, "narrow", self->ending, "compact", G_BINDING_SYNC_CREATE);
  kz_stone_layout_set (self->layout, KZ_SLOT_ENDING, self->ending);
  kz_ending_set_stats (KZ_ENDING (self->ending), kz_session_get_stats (self->session));
  won = kz_stone_ending_tell (KZ_PAGE (self), KZ_ENDING (self->ending));
  if (self->has_just_ended)
    kz_sound_play (self->settings, won ? KZ_SOUND_WIN : KZ_SOUND_END, 0);
  self->has_just_ended = FALSE;
}

static void
on_move_chosen_in_list (KzStonePage *self, int index)
{
  kz_match_look (self->match, index + 1);
}

static void
update_panels (KzStonePage *self, gboolean reviewing)
{
  gboolean lists_moves = !reviewing && gtk_toggle_button_get_active (self->moves_toggle);
  gboolean has_ai = !reviewing && gtk_widget_get_visible (GTK_WIDGET (self->ai_panel));
  gboolean narrow;

  if (lists_moves && !self->moves) {
    self->moves = g_object_new (KZ_TYPE_MOVE_LIST_VIEW, NULL);
    g_signal_connect_swapped (self->moves, "chosen", G_CALLBACK (on_move_chosen_in_list), self);
    gtk_box_append (self->panels, self->moves);
  } else if (!lists_moves && self->moves) {
    gtk_box_remove (self->panels, g_steal_pointer (&self->moves));
  }
  if (self->moves) {
    kz_move_list_view_show (KZ_MOVE_LIST_VIEW (self->moves), kz_game_get_record (self->game), NULL);
    kz_move_list_view_select (KZ_MOVE_LIST_VIEW (self->moves),
                              kz_game_get_record (self->game)->n_played - 1);
  }
  /* In a column, the review needs their room. */
  g_object_get (self->layout, "narrow", &narrow, NULL);
  gtk_widget_set_visible (self->white_card, !(narrow && reviewing));
  gtk_widget_set_visible (self->black_card, !(narrow && reviewing));
  gtk_widget_set_visible (self->ai_bin, has_ai);
  gtk_widget_set_visible (GTK_WIDGET (self->panels), reviewing || lists_moves || has_ai);
  gtk_widget_set_visible (GTK_WIDGET (self->message),
                          self->relay && !reviewing &&
                              gtk_toggle_button_get_active (self->message_toggle));
}

/* Marks the moves that wait for the player's word, or else the hint. Returns the caption, or NULL.
 */
static char *
fill_setting_for_play (KzStonePage *self, KzBoardSetting *setting)
{
  const GArray *proposals = kz_match_get_proposals (self->match);
  const KzGameDetails *details = kz_match_get_details (self->match);
  KzHint *hint = kz_match_get_hint (self->match);
  gboolean is_chats_turn = g_str_equal (details->seats[setting->front], KZ_SEAT_CHAT);
  KzColor color;

  setting->open = kz_match_takes_moves (self->match, NULL) || proposals->len > 0;
  if (!setting->open && kz_game_details_find_player (details, &color))
    setting->front = color;
  setting->message_in_front =
      is_chats_turn && proposals->len == 0 && gtk_widget_get_visible (GTK_WIDGET (self->message));
  for (guint i = 0; i < MIN (proposals->len, KZ_MAX_MARKS); i++)
    setting->marks[setting->n_marks++] =
        (KzMark){ KZ_MARK_ADVISED, g_array_index (proposals, KzMove, i) };
  if (proposals->len == 0 && hint && kz_hint_get_move (hint))
    setting->marks[setting->n_marks++] = (KzMark){ KZ_MARK_ADVISED, *kz_hint_get_move (hint) };
  setting->offers_first_mark = setting->n_marks > 0;
  if (proposals->len > 0 || kz_match_is_looking (self->match))
    return NULL;
  return hint ? kz_hint_describe_others (hint)
              : kz_lines_describe_fork (kz_game_get_tree (self->game));
}

static void
update_status (KzStonePage *self)
{
  KzReview *study = kz_reviewer_follow_match (self->reviewer);
  g_autofree char *status = study ? kz_review_describe (study) : NULL;

  if (!study)
    g_object_get (self->match, "status", &status, NULL);
  kz_page_set_status (KZ_PAGE (self), status);
  update_ending (self);
}

static void
update (KzStonePage *self)
{
  KzBoardSetting setting = { 0 };
  g_autofree char *caption = NULL;
  KzReview *study;

  if (!self->reviewer)
    return;
  study = kz_reviewer_follow_match (self->reviewer);
  update_panels (self, study != NULL);
  update_welcome (self);
  setting.aids = g_settings_get_boolean (self->settings, "show-aids") ? KZ_AIDS_ALL : KZ_AIDS_NONE;
  setting.shows_threats = gtk_toggle_button_get_active (self->threats_toggle);
  setting.front = kz_game_get_position (self->game)->to_move;
  if (study)
    kz_reviewer_fill_setting (self->reviewer, &setting);
  else
    caption = fill_setting_for_play (self, &setting);
  setting.caption = caption;
  kz_board_controller_set (self->table, &setting);
  update_status (self);
  kz_page_enable_action (KZ_PAGE (self), "replay", kz_game_get_record (self->game)->n_played > 0);
  g_object_set (self, "subtitle",
                self->relay ? kz_rule_name (kz_game_get_rules (self->game)) : NULL, NULL);
}

static void
on_moves_toggled (KzStonePage *self)
{
  if (!gtk_toggle_button_get_active (self->moves_toggle) && !kz_match_is_reviewing (self->match))
    kz_match_stop_looking (self->match, FALSE);
  update (self);
}

static void
on_studied (KzStonePage *self, int cell)
{
  KzReview *study = kz_reviewer_follow_match (self->reviewer);

  if (study)
    kz_live_set_cell (kz_review_get_live (study), cell);
}

static void
on_chosen (KzStonePage *self, int stone, int cell)
{
  const GArray *proposals = kz_match_get_proposals (self->match);
  g_autoptr (GError) error = NULL;
  KzMove move = { stone, cell };

  for (guint i = 0; i < proposals->len; i++) {
    if (kz_move_equal (g_array_index (proposals, KzMove, i), move) &&
        kz_match_accept_proposal (self->match, i))
      return;
  }
  if (kz_match_is_reviewing (self->match) ? kz_reviewer_try (self->reviewer, move, &error)
                                          : kz_match_offer_move (self->match, move, &error))
    return;
  kz_page_say (KZ_PAGE (self), error->message);
  if (kz_match_is_looking (self->match) && !kz_match_is_reviewing (self->match)) {
    kz_notice_add_button (get_notice (self), _ ("Back to the Game"), "game.close-review");
    kz_notice_add_button (get_notice (self), _ ("Play from Here"), "game.play-on");
  }
}

static void
on_seated (KzStonePage *self, int color)
{
  if (g_str_equal (kz_match_get_details (self->match)->seats[color], KZ_SEAT_CHAT))
    g_settings_set_boolean (self->settings, "show-message", TRUE);
}

static void
on_ended (KzStonePage *self)
{
  self->has_just_ended = TRUE;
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

/* The computer plays on in a hidden window: its player may be away in a chat. */
static void
update_hold (KzStonePage *self)
{
  if (self->match)
    kz_match_set_held (self->match, !gtk_widget_get_mapped (GTK_WIDGET (self)));
}

static void
follow_animator (KzStonePage *self, KzAnimator *animator)
{
  kz_match_set_animated (self->match, kz_animator_get_settled (animator));
  if (kz_match_is_at_end (self->match))
    update_status (self);
}

static void
replay (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  kz_animator_replay (
      kz_board_get_animator (kz_board_controller_get_board (KZ_STONE_PAGE (self)->table)));
}

static void
fill_lines_menu (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GMenuModel) menu = kz_lines_menu_new (kz_game_get_tree (KZ_STONE_PAGE (data)->game));

  gtk_menu_button_set_menu_model (button, menu);
}

static char *
name_move (KzStonePage *self, int number)
{
  return g_strdup_printf (_ ("Move %d"), number);
}

static gboolean
offers_lines (KzStonePage *self, int n_lines, gboolean looking)
{
  return n_lines > 1 && !looking;
}

static void
kz_stone_page_dispose (GObject *object)
{
  KzStonePage *self = KZ_STONE_PAGE (object);

  g_clear_object (&self->reviewer);
  g_clear_object (&self->table);
  g_clear_object (&self->relay);
  g_clear_object (&self->starter);
  g_clear_object (&self->session);
  if (self->match)
    g_signal_handlers_disconnect_by_data (self->match, self);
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
  g_type_ensure (KZ_TYPE_BUTTON);
  g_type_ensure (KZ_TYPE_MESSAGE_VIEW);
  g_type_ensure (KZ_TYPE_PLAYER_CARD);
  g_type_ensure (KZ_TYPE_STONE_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, KZ_RESOURCES "/play/kz-stone-page.ui");
  gtk_widget_class_bind_template_child (widget_class, KzStonePage, layout);
  gtk_widget_class_bind_template_child (widget_class, KzStonePage, message_toggle);
  gtk_widget_class_bind_template_child (widget_class, KzStonePage, threats_toggle);
  gtk_widget_class_bind_template_child (widget_class, KzStonePage, moves_toggle);
  gtk_widget_class_bind_template_child (widget_class, KzStonePage, lines_button);
  gtk_widget_class_bind_template_child (widget_class, KzStonePage, message);
  gtk_widget_class_bind_template_child (widget_class, KzStonePage, white_card);
  gtk_widget_class_bind_template_child (widget_class, KzStonePage, black_card);
  gtk_widget_class_bind_template_child (widget_class, KzStonePage, panels);
  gtk_widget_class_bind_template_child (widget_class, KzStonePage, ai_bin);
  gtk_widget_class_bind_template_child (widget_class, KzStonePage, ai_panel);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, update_hold);
  gtk_widget_class_bind_template_callback (widget_class, on_moves_toggled);
  gtk_widget_class_bind_template_callback (widget_class, name_move);
  gtk_widget_class_bind_template_callback (widget_class, offers_lines);
}

static void
kz_stone_page_init (KzStonePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->lines_button, fill_lines_menu, self, NULL);
}

static void
connect_swapped (gpointer source, const char *signal, gpointer callback, gpointer receiver)
{
  g_signal_connect_object (source, signal, callback, receiver, G_CONNECT_SWAPPED);
}

static void
listen (KzStonePage *self)
{
  KzAnimator *animator = kz_board_get_animator (kz_board_controller_get_board (self->table));
  KzNotice *notice = get_notice (self);

  /* What was said of one position, or of one player, does not hold for the next. */
  connect_swapped (self->game, "stone-placed", kz_notice_dismiss, notice);
  connect_swapped (self->game, "jumped", kz_notice_dismiss, notice);
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++)
    connect_swapped (kz_match_get_side (self->match, color), "seat-chosen", kz_notice_dismiss,
                     notice);
  connect_swapped (self->game, "passed", on_passed, notice);
  connect_swapped (self->match, "failed", on_failed, notice);
  connect_swapped (self->session, "opened", on_opened, notice);
  connect_swapped (self->session, "continued", on_continued, notice);
  connect_swapped (self->match, "seated", on_seated, self);
  connect_swapped (self->match, "ended", on_ended, self);
  connect_swapped (self->match, "changed", update, self);
  connect_swapped (self->reviewer, "changed", update, self);
  connect_swapped (self->settings, "changed::show-aids", update, self);
  connect_swapped (self->settings, "changed::show-welcome", update_welcome, self);
  connect_swapped (self->table, "chosen", on_chosen, self);
  connect_swapped (self->table, "studied", on_studied, self);
  connect_swapped (animator, "stage-changed", follow_animator, self);
  connect_swapped (animator, "settled", follow_animator, self);
}

KzPage *
kz_stone_page_new (const char *game, KzSessions *sessions)
{
  static const GActionEntry actions[] = { { "replay", replay } };
  KzStonePage *self = g_object_new (KZ_TYPE_STONE_PAGE, NULL);
  KzPage *page = KZ_PAGE (self);

  self->settings = g_object_ref (kz_sessions_get_settings (sessions));
  self->session = g_object_ref (kz_sessions_get (sessions, game));
  self->match = g_object_ref (kz_session_get_match (self->session));
  self->game = kz_match_get_game (self->match);
  self->starter = kz_starter_new (self->session, kz_sessions_get_store (sessions));
  self->table = kz_board_controller_new (page, self->layout, self->game, self->settings);
  kz_page_add_actions (page, actions, G_N_ELEMENTS (actions), self);
  kz_stone_actions_add (page, self->session, self->settings);
  kz_stone_new_game_add (page, self->match, self->starter, self->settings);
  if (kz_game_get_rules (self->game)->numbered) {
    self->relay = kz_relay_new (self->match);
    kz_message_view_bind (self->message, self->relay, self->settings);
    kz_relay_actions_add (page, self->relay, self->game, self->settings);
    g_object_set (self->ai_panel, "match", self->match, "settings", self->settings, NULL);
    on_seated (self, KZ_WHITE);
    on_seated (self, KZ_BLACK);
  }
  g_settings_bind (self->settings, "show-message", self->message_toggle, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->settings, "show-threats", self->threats_toggle, "active",
                   G_SETTINGS_BIND_DEFAULT);
  self->reviewer =
      kz_reviewer_new (page, self->match, kz_sessions_get_store (sessions), self->panels);
  kz_notify_properties (self);
  listen (self);
  update (self);
  return page;
}

KzSession *
kz_stone_page_get_session (KzStonePage *self)
{
  return self->session;
}

KzStarter *
kz_stone_page_get_starter (KzStonePage *self)
{
  return self->starter;
}

KzBoardController *
kz_stone_page_get_table (KzStonePage *self)
{
  return self->table;
}
