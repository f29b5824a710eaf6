/* Parts that many games never need are made when they are, and go again. */

#include "kz-play-panel.h"

#include <glib/gi18n.h>

#include "ai/kz-ai-view.h"
#include "ai/kz-ask-view.h"
#include "common/kz-compat.h"
#include "common/kz-sounds.h"
#include "common/kz-widgets.h"
#include "friend/kz-friend-list.h"
#include "friend/kz-friend-view.h"
#include "kz-friend-games.h"
#include "kz-move-list-view.h"
#include "kz-move-pointer.h"
#include "kz-names.h"
#include "kz-signal.h"
#include "kz-stone-ending.h"
#include "learn/kz-daily-button.h"

#define LEAST_LIST 96
/* Most explanations fit, so the list under them stays where it is. */
#define REVIEW_HEIGHT 410

struct _KzPlayPanel {
  GtkWidget parent_instance;

  KzSession *session;
  KzMatch *match;
  KzGame *game;
  KzViewer *viewer;
  GSettings *settings;
  KzFriends *friends;
  gboolean has_just_ended;
  int pointed;               /* the cell of a move in a sentence */
  char ended_id[KZ_ID_SIZE]; /* of the game that the ending is of */

  GtkWidget *scroller, *coach, *talk, *foot;
  GtkBox *head;
  GtkLabel *hint, *rating;
  KzMoveListView *moves;
  GtkWidget *welcome, *offer, *ending, *review, *friend, *friend_list,
      *players[2]; /* NULL unless shown */
  GtkWidget *ask;  /* in `review` */
};

G_DEFINE_FINAL_TYPE (KzPlayPanel, kz_play_panel, GTK_TYPE_WIDGET)

static guint pointed_signal;

/* The keys go back to the board if the part had them. */
static void
remove_part (KzPlayPanel *self, GtkWidget **part)
{
  if (!*part)
    return;
  if (gtk_widget_get_state_flags (*part) & GTK_STATE_FLAG_FOCUS_WITHIN)
    gtk_widget_grab_focus (gtk_widget_get_ancestor (GTK_WIDGET (self), KZ_TYPE_PAGE));
  gtk_box_remove (self->head, g_steal_pointer (part));
}

/* Shows a part of kz-welcome.ui, with the puzzle of the day at its end. */
static void
show_greeting (KzPlayPanel *self, GtkWidget **part, const char *id, gboolean wanted)
{
  if (!wanted) {
    remove_part (self, part);
  } else if (!*part) {
    g_autoptr (GtkBuilder) builder =
        gtk_builder_new_from_resource (KZ_RESOURCES "/play/kz-welcome.ui");

    *part = GTK_WIDGET (gtk_builder_get_object (builder, id));
    gtk_box_append (GTK_BOX (*part), kz_daily_button_new (kz_session_get_store (self->session)));
    gtk_box_prepend (self->head, *part);
  }
}

/* Whether the person has just chosen an opponent, or is inviting one. */
static gboolean
awaits_first_move (KzPlayPanel *self)
{
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
    const KzSeating *seating = kz_player_get_seating (kz_match_get_player (self->match, color));

    if (seating->seat.kind != KZ_SEAT_PERSON && !seating->resumed)
      return TRUE;
  }
  return kz_match_find_friend (self->match) != NULL;
}

/* Between games, those with friends are a click away. */
static void
update_friend_list (KzPlayPanel *self)
{
  if (!(self->offer || self->ending) || kz_match_find_friend (self->match))
    remove_part (self, &self->friend_list);
  else if (!self->friend_list)
    gtk_box_append (self->head, self->friend_list = kz_friend_list_new (self->friends));
}

/* The offer to a returning player is no topic, since it must not slide over the rack. */
static void
update_welcome (KzPlayPanel *self)
{
  gboolean is_numbered = kz_game_get_rules (self->game)->numbered;
  gboolean is_bare = is_numbered && !kz_position_occupied (kz_game_get_position (self->game));
  gboolean is_new = is_numbered && g_settings_get_boolean (self->settings, "show-welcome");

  if (is_new && !is_bare)
    g_settings_set_boolean (self->settings, "show-welcome", FALSE);
  show_greeting (self, &self->welcome, "welcome", is_bare && is_new);
  show_greeting (self, &self->offer, "offer",
                 is_bare && !is_new && !kz_game_is_looking (self->game) &&
                     !awaits_first_move (self));
}

static void
update_ending (KzPlayPanel *self, gboolean is_animating, gboolean is_low)
{
  const char *id = kz_match_get_details (self->match)->id;
  gboolean wanted = !kz_game_is_looking (self->game) && kz_game_is_over (self->game) &&
                    (!is_animating || self->ending);
  gboolean won;

  if (!wanted || !g_str_equal (id, self->ended_id))
    remove_part (self, &self->ending);
  if (wanted && !self->ending) {
    g_strlcpy (self->ended_id, id, sizeof self->ended_id);
    gtk_box_prepend (self->head, self->ending = kz_stone_ending_new (self->session, &won));
    if (self->has_just_ended)
      kz_sound_play (self->settings, won ? KZ_SOUND_WIN : KZ_SOUND_END, 0);
    self->has_just_ended = FALSE;
  }
  if (self->ending)
    g_object_set (self->ending, "compact", is_low, NULL);
}

/* Returns whether one of them needs the person. */
static gboolean
update_players (KzPlayPanel *self, gboolean has_room)
{
  gboolean needs_attention = FALSE;

  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
    KzPlayer *player = kz_match_get_player (self->match, color);

    if (!has_room || !kz_ai_view_is_needed (player)) {
      remove_part (self, &self->players[color]);
      continue;
    }
    if (!self->players[color])
      gtk_box_append (self->head, self->players[color] = g_object_new (KZ_TYPE_AI_VIEW, NULL));
    kz_ai_view_show (KZ_AI_VIEW (self->players[color]), player);
    /* Of two, the one that is stuck must be in view. */
    if (kz_player_needs_attention (player) && !needs_attention)
      gtk_box_reorder_child_after (self->head, self->players[color], GTK_WIDGET (self->hint));
    needs_attention |= kz_player_needs_attention (player);
  }
  return needs_attention;
}

/* Returns whether it needs the person. */
static gboolean
update_friend (KzPlayPanel *self, gboolean has_room, gboolean is_low)
{
  gboolean has_friend = kz_match_find_friend (self->match) != NULL;

  gtk_entry_set_max_length (GTK_ENTRY (self->talk),
                            has_friend ? KZ_MAX_TALK_CHARS : KZ_MAX_REMARK_LENGTH);
  if (!has_friend || !has_room) {
    remove_part (self, &self->friend);
    return FALSE;
  }
  if (!self->friend)
    gtk_box_append (self->head, self->friend = kz_friend_view_new (self->match, self->settings));
  return kz_friend_view_update (KZ_FRIEND_VIEW (self->friend), is_low);
}

static void
point (KzPlayPanel *self, int cell)
{
  if (self->pointed != cell)
    g_signal_emit (self, pointed_signal, 0, self->pointed = cell);
}

static void
on_motion (KzPlayPanel *self, double x, double y)
{
  point (self,
         kz_find_pointed_move (GTK_WIDGET (self->head), x, y, kz_game_get_rules (self->game)));
}

static void
on_leave (KzPlayPanel *self)
{
  point (self, KZ_OFF_BOARD);
}

static void
on_line_shown (KzPlayPanel *self)
{
  g_signal_emit (self, pointed_signal, 0, self->pointed = KZ_OFF_BOARD);
}

/* NULL outside a review. */
KzReviewPanel *
kz_play_panel_get_review (KzPlayPanel *self)
{
  return (KzReviewPanel *) self->review;
}

static void
update_review (KzPlayPanel *self, KzReview *review, gboolean is_low)
{
  if (!review) {
    remove_part (self, &self->review);
    return;
  }
  if (!self->review) {
    gtk_box_prepend (self->head, self->review = g_object_new (KZ_TYPE_REVIEW_PANEL, NULL));
    kz_listen (self->review, "line-shown", on_line_shown, self);
    gtk_box_append (GTK_BOX (self->review),
                    self->ask = kz_ask_view_new (self->game, self->settings));
  }
  kz_ask_view_show (KZ_ASK_VIEW (self->ask), review, is_low);
  kz_review_panel_show (KZ_REVIEW_PANEL (self->review), review, is_low);
}

static const KzRecord *
get_listed_line (KzPlayPanel *self)
{
  KzReview *review = kz_viewer_get_review (self->viewer);

  return review ? kz_analysis_get_record (kz_review_get_analysis (review))
                : kz_game_get_record (self->game);
}

static void
update_moves (KzPlayPanel *self, KzReview *review)
{
  kz_move_list_view_show (self->moves, kz_game_get_tree (self->game),
                          kz_match_get_details (self->match), get_listed_line (self),
                          review ? kz_review_get_analysis (review) : NULL);
  kz_move_list_view_select (self->moves, review ? kz_review_get_place (review)
                                                : kz_game_get_record (self->game)->n_played - 1);
}

static void
update_rating (KzPlayPanel *self)
{
  KzUnrated why = kz_match_why_unrated (self->match);

  kz_show_text (self->rating, kz_match_get_details (self->match)->ended ? NULL
                              : why                                     ? kz_describe_unrated (why)
                                    : _ ("Hint, Undo or Review makes this game unrated."));
}

static gboolean
is_requesting (KzPlayPanel *self)
{
  return kz_player_is_requesting (kz_match_get_player (self->match, KZ_WHITE)) ||
         kz_player_is_requesting (kz_match_get_player (self->match, KZ_BLACK));
}

/* After any change. Where the panel `is_low`, it shows only the most pressing of its parts. */
KzTopic
kz_play_panel_update (KzPlayPanel *self, gboolean is_animating, gboolean is_low)
{
  KzReview *review = kz_viewer_get_review (self->viewer);
  KzHint *hint = kz_viewer_get_hint (self->viewer);
  g_autofree char *advice = hint ? kz_hint_explain (hint) : NULL;
  gboolean needs_attention, has_head, has_talk;
  KzTopic topic;

  update_welcome (self);
  update_ending (self, is_animating, is_low);
  update_friend_list (self);
  update_review (self, review, is_low);
  needs_attention = update_players (self, !review && !(is_low && self->ending));
  needs_attention |= update_friend (self, !review, is_low);
  if (advice && !g_str_equal (advice, gtk_label_get_text (self->hint)))
    kz_announce_state (GTK_WIDGET (self), "explanation", advice);
  kz_show_text (self->hint, advice);
  gtk_widget_set_visible (self->coach, kz_viewer_is_warning (self->viewer));
  update_moves (self, review);
  update_rating (self);
  topic = review            ? KZ_TOPIC_REVIEW
          : self->ending    ? KZ_TOPIC_ENDING
          : needs_attention ? KZ_TOPIC_PLAYER
          : advice          ? KZ_TOPIC_HINT
          : self->welcome   ? KZ_TOPIC_WELCOME
                            : KZ_TOPIC_NONE;
  has_head = topic || (is_low ? is_requesting (self)
                              : self->players[KZ_WHITE] || self->players[KZ_BLACK] ||
                                    (self->friend && gtk_widget_get_visible (self->friend)));
  has_talk = kz_match_can_say (self->match) && !review && !(is_low && topic);
  gtk_widget_set_visible (self->scroller, has_head || self->offer);
  gtk_widget_set_visible (GTK_WIDGET (self->moves), !is_low || !has_head);
  gtk_widget_set_visible (self->talk, has_talk);
  gtk_widget_set_visible (self->foot, is_low ? !has_head && !has_talk
                                             : !review && !self->ending && !self->welcome);
  return topic;
}

static void
on_move_chosen (KzPlayPanel *self, int index)
{
  KzReview *review = kz_viewer_get_review (self->viewer);

  if (review)
    kz_review_go_to (review, index);
  else
    kz_viewer_look (self->viewer, index + 1);
}

static void
on_move_pointed (KzPlayPanel *self, int index)
{
  const KzRecord *line = self->session ? get_listed_line (self) : NULL;

  if (line)
    g_signal_emit (self, pointed_signal, 0,
                   index >= 0 && index < line->n_moves ? line->moves[index].cell : KZ_OFF_BOARD);
}

static void
on_said (KzPlayPanel *self, GtkEditable *entry)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (entry)));

  if (*text && kz_match_say (self->match, text))
    gtk_editable_set_text (entry, "");
}

/* The person's own words need no reading out, and the review reads its adviser's. */
static void
on_remarked (KzPlayPanel *self)
{
  const GArray *remarks = kz_game_get_tree (self->game)->remarks;
  const KzRemark *last = &g_array_index (remarks, KzRemark, remarks->len - 1);
  const KzGameDetails *details = kz_match_get_details (self->match);
  g_autofree char *words = NULL;

  if (last->speaker > KZ_SPEAKER_BLACK || details->seats[last->speaker].kind == KZ_SEAT_PERSON)
    return;
  words = g_strdup_printf ("%s: %s", kz_side_name (details, (KzColor) last->speaker), last->text);
  kz_announce (GTK_WIDGET (self), words);
}

static void
on_ended (KzPlayPanel *self)
{
  self->has_just_ended = TRUE;
}

static gboolean
kz_play_panel_grab_focus (GtkWidget *widget)
{
  KzPlayPanel *self = KZ_PLAY_PANEL (widget);

  if (self->ending)
    return gtk_widget_grab_focus (self->ending);
  return (gtk_widget_get_visible (GTK_WIDGET (self->moves)) &&
          gtk_widget_grab_focus (GTK_WIDGET (self->moves))) ||
         (self->review && gtk_widget_grab_focus (self->review));
}

static int
height_for (gpointer widget, int width)
{
  int minimum, natural = 0;

  if (gtk_widget_get_visible (widget)) {
    gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
    gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, MAX (width, minimum), NULL, &natural,
                        NULL, NULL);
  }
  return natural;
}

/* A box would not do: a scrolled window does not know how high its wrapped text is. */
static void
kz_play_panel_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  KzPlayPanel *self = KZ_PLAY_PANEL (widget);
  int foot = height_for (self->foot, width), talk = height_for (self->talk, width);
  int room = MAX (height - talk - foot, 0), head = 0;

  if (!gtk_widget_get_visible (GTK_WIDGET (self->moves)))
    head = room;
  else if (gtk_widget_get_visible (self->scroller))
    head = MIN (MAX (height_for (self->head, width), self->review ? REVIEW_HEIGHT : 0),
                MAX (room - LEAST_LIST, room / 2));
  kz_place (self->scroller, 0, 0, width, head);
  kz_place (GTK_WIDGET (self->moves), 0, head, width, room - head);
  kz_place (self->talk, 0, room, width, talk);
  kz_place (self->foot, 0, room + talk, width, foot);
}

static void
kz_play_panel_dispose (GObject *object)
{
  kz_unparent_children (GTK_WIDGET (object));
  g_clear_object (&KZ_PLAY_PANEL (object)->session);
  g_clear_object (&KZ_PLAY_PANEL (object)->settings);
  G_OBJECT_CLASS (kz_play_panel_parent_class)->dispose (object);
}

static void
kz_play_panel_class_init (KzPlayPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kz_play_panel_dispose;
  widget_class->size_allocate = kz_play_panel_size_allocate;
  widget_class->grab_focus = kz_play_panel_grab_focus;
  pointed_signal = KZ_SIGNAL_NEW (klass, "pointed", 1, G_TYPE_INT);
  g_type_ensure (KZ_TYPE_MOVE_LIST_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, KZ_RESOURCES "/play/kz-play-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, KzPlayPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, KzPlayPanel, coach);
  gtk_widget_class_bind_template_child (widget_class, KzPlayPanel, talk);
  gtk_widget_class_bind_template_child (widget_class, KzPlayPanel, foot);
  gtk_widget_class_bind_template_child (widget_class, KzPlayPanel, head);
  gtk_widget_class_bind_template_child (widget_class, KzPlayPanel, hint);
  gtk_widget_class_bind_template_child (widget_class, KzPlayPanel, rating);
  gtk_widget_class_bind_template_child (widget_class, KzPlayPanel, moves);
  gtk_widget_class_bind_template_callback (widget_class, on_move_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_move_pointed);
  gtk_widget_class_bind_template_callback (widget_class, on_said);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
}

static void
kz_play_panel_init (KzPlayPanel *self)
{
  self->pointed = KZ_OFF_BOARD;
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Call this once, before anything else. */
void
kz_play_panel_set_session (KzPlayPanel *self, KzSession *session, GSettings *settings,
                           KzFriends *friends)
{
  self->friends = friends;
  self->session = g_object_ref (session);
  self->settings = g_object_ref (settings);
  self->match = kz_session_get_match (session);
  self->game = kz_match_get_game (self->match);
  self->viewer = kz_session_get_viewer (session);
  kz_listen (self->match, "ended", on_ended, self);
  kz_listen (self->game, "remarked", on_remarked, self);
}
