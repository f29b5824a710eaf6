#include "kz-match.h"

#include <glib/gi18n-lib.h>

#include "kz-error.h"
#include "kz-match-fields.h"
#include "kz-names.h"
#include "kz-players.h"
#include "kz-properties.h"
#include "kz-signal.h"
#include "kz-thinker.h"

/* A pass takes longer to notice than a move. */
#define PAUSES_AFTER_PASS 3

G_DEFINE_FINAL_TYPE (KzMatch, kz_match, G_TYPE_OBJECT)

enum {
  TURN_BEGAN,
  CHANGED,
  ENDED,
  SEATED,
  ACCEPTED,
  FAILED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static const KzRecord *
get_record (KzMatch *self)
{
  return kz_game_get_record (self->game);
}

static KzColor
get_to_move (KzMatch *self)
{
  return kz_game_get_position (self->game)->to_move;
}

static KzSideState
get_side_state (KzMatch *self, KzColor color)
{
  if (kz_game_is_over (self->game))
    return !self->animating && kz_position_lead (kz_game_get_position (self->game), color) > 0
               ? KZ_SIDE_WINNER
               : KZ_SIDE_WAITING;
  if (get_to_move (self) != color)
    return KZ_SIDE_WAITING;
  return kz_match_is_thinking (self) && !kz_player_is_stuck (self->players[color])
             ? KZ_SIDE_THINKING
             : KZ_SIDE_TO_MOVE;
}

static const char *
as_offered (const char *seat)
{
  return kz_seat_rank (seat) > 0 ? kz_seat_for_rank (kz_seat_rank (seat)) : seat;
}

static void
show_state (KzMatch *self)
{
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++)
    kz_side_update (self->sides[color], as_offered (self->details.seats[color]),
                    self->animating ? self->shown_counts[color]
                                    : kz_position_count (kz_game_get_position (self->game), color),
                    get_side_state (self, color));
  kz_notify_properties (self);
}

static void
announce_change (KzMatch *self)
{
  show_state (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
cancel_request (KzMatch *self)
{
  kz_cancel (&self->request);
  g_clear_handle_id (&self->pause_source, g_source_remove);
  g_clear_pointer (&self->answer, kz_answer_free);
}

static void ask (KzMatch *self);

static void
fail (KzMatch *self, const GError *error)
{
  /* One who moves alone would only fail again. */
  if (kz_match_is_thinking (self))
    cancel_request (self);
  else
    ask (self);
  announce_change (self);
  g_signal_emit (self, signals[FAILED], 0, error->message);
}

static void
play_if_ready (KzMatch *self)
{
  g_autoptr (GError) error = NULL;
  KzAnswer *answer;

  if (!self->answer || self->pause_source || (self->animating && kz_match_is_thinking (self)))
    return;
  answer = g_steal_pointer (&self->answer);
  kz_game_details_note_model (&self->details, get_to_move (self), answer->model, answer->assist);
  if (!kz_game_play (self->game, answer->move, answer->remark, &error))
    fail (self, error);
  kz_answer_free (answer);
}

static void
on_answer (GObject *player, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  KzMatch *self = data;
  KzAnswer *answer = kz_player_request_move_finish (KZ_PLAYER (player), result, &error);

  if (answer) {
    self->answer = answer;
    play_if_ready (self);
  } else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    fail (self, error);
  }
}

static void
on_pause_over (gpointer data)
{
  KzMatch *self = data;

  self->pause_source = 0;
  play_if_ready (self);
}

static void
start_pause (KzMatch *self)
{
  int n_played = get_record (self)->n_played;
  gboolean passed = n_played > 0 && kz_game_get_position_at (self->game, n_played - 1)->to_move ==
                                        get_to_move (self);

  g_clear_handle_id (&self->pause_source, g_source_remove);
  self->pause_source =
      g_timeout_add_once (self->pause_ms * (passed ? PAUSES_AFTER_PASS : 1), on_pause_over, self);
}

static void
ask (KzMatch *self)
{
  KzPlayer *player = kz_match_get_mover (self);

  cancel_request (self);
  if (!player || (self->held && kz_player_moves_alone (player)))
    return;
  self->request = g_cancellable_new ();
  kz_player_request_move_async (player, get_record (self), self->request, on_answer, self);
  if (kz_player_moves_alone (player))
    start_pause (self);
}

void
kz_match_begin_turn (KzMatch *self)
{
  g_clear_object (&self->hint);
  g_array_set_size (self->proposals, 0);
  ask (self);
  g_signal_emit (self, signals[TURN_BEGAN], 0);
  announce_change (self);
}

static void
on_stone_placed (KzMatch *self)
{
  gboolean had_ended = self->details.ended;

  if (self->mode != KZ_MATCH_PLAYING || !kz_game_is_over (self->game))
    return;
  self->details.ended = TRUE;
  g_signal_emit (self, signals[ENDED], 0, !had_ended);
}

static void
seat_player (KzMatch *self, KzSeating seating)
{
  KzPlayer **player = &self->players[seating.color];
  g_autoptr (KzPlayer) old = *player;

  if (old)
    g_signal_handlers_disconnect_by_data (old, self);
  seating.seat = self->details.seats[seating.color] = g_intern_string (seating.seat);
  *player = kz_player_new (&seating);
  g_signal_connect_object (*player, "changed", G_CALLBACK (announce_change), self,
                           G_CONNECT_SWAPPED);
  g_signal_emit (self, signals[SEATED], 0, seating.color);
}

static void
on_seat_chosen (KzMatch *self, const char *seat, KzSide *side)
{
  kz_match_set_seat (self, side == self->sides[KZ_WHITE] ? KZ_WHITE : KZ_BLACK, seat);
}

static char *
describe_state (KzMatch *self)
{
  const char *side = kz_color_name (get_to_move (self));

  if (kz_game_is_over (self->game))
    return self->animating ? g_strdup ("")
                           : kz_describe_final_position (kz_game_get_position (self->game));
  if (self->mode == KZ_MATCH_LOOKING)
    return g_strdup (_ ("Looking through the game"));
  if (self->hint)
    return kz_hint_describe (self->hint);
  if (self->request)
    return kz_player_describe_turn (kz_match_get_mover (self), side);
  return g_strdup_printf (_ ("%s to move"), side);
}

static gboolean
can_hint (KzMatch *self)
{
  return kz_match_takes_moves (self, NULL);
}

static gboolean
can_play_on (KzMatch *self)
{
  return self->mode != KZ_MATCH_PLAYING && !kz_game_is_over (self->game);
}

static void
kz_match_dispose (GObject *object)
{
  KzMatch *self = KZ_MATCH (object);

  cancel_request (self);
  g_clear_object (&self->hint);
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
    g_clear_object (&self->players[color]);
    g_clear_object (&self->sides[color]);
  }
  g_clear_object (&self->game);
  g_clear_pointer (&self->proposals, g_array_unref);
  G_OBJECT_CLASS (kz_match_parent_class)->dispose (object);
}

static void
kz_match_class_init (KzMatchClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kz_match_dispose;
  kz_install_field (klass, "game", KZ_TYPE_GAME, offsetof (KzMatch, game));
  kz_install_field (klass, "white", KZ_TYPE_SIDE, offsetof (KzMatch, sides[KZ_WHITE]));
  kz_install_field (klass, "black", KZ_TYPE_SIDE, offsetof (KzMatch, sides[KZ_BLACK]));
  kz_install_property (klass, "status", G_TYPE_STRING, G_CALLBACK (describe_state));
  kz_install_property (klass, "reviewing", G_TYPE_BOOLEAN, G_CALLBACK (kz_match_is_reviewing));
  kz_install_property (klass, "looking", G_TYPE_BOOLEAN, G_CALLBACK (kz_match_is_looking));
  kz_install_property (klass, "can-redo", G_TYPE_BOOLEAN, G_CALLBACK (kz_match_can_redo));
  kz_install_property (klass, "can-hint", G_TYPE_BOOLEAN, G_CALLBACK (can_hint));
  kz_install_property (klass, "can-review", G_TYPE_BOOLEAN, G_CALLBACK (kz_match_can_review));
  kz_install_property (klass, "can-play-on", G_TYPE_BOOLEAN, G_CALLBACK (can_play_on));
  signals[TURN_BEGAN] = KZ_SIGNAL_NEW (klass, "turn-began", 0);
  signals[CHANGED] = KZ_SIGNAL_NEW (klass, "changed", 0);
  signals[ENDED] = KZ_SIGNAL_NEW (klass, "ended", 1, G_TYPE_BOOLEAN);
  signals[SEATED] = KZ_SIGNAL_NEW (klass, "seated", 1, G_TYPE_INT);
  signals[ACCEPTED] = KZ_SIGNAL_NEW (klass, "accepted", 1, G_TYPE_INT);
  signals[FAILED] = KZ_SIGNAL_NEW (klass, "failed", 1, G_TYPE_STRING);
}

static void
kz_match_init (KzMatch *self)
{
  self->proposals = g_array_new (FALSE, FALSE, sizeof (KzMove));
}

/* The ranks come last, since they are many, and stand for the levels too. */
static GStrv
list_offered_seats (const KzRules *rules)
{
  g_auto (GStrv) seats = kz_seats_list (rules);
  g_autoptr (GStrvBuilder) offered = g_strv_builder_new ();

  for (char **seat = seats; *seat; seat++) {
    if (kz_seat_rank (*seat) == 0)
      g_strv_builder_add (offered, *seat);
  }
  for (int rank = 1; rank <= KZ_TOP_RANK; rank++)
    g_strv_builder_add (offered, kz_seat_for_rank (rank));
  return g_strv_builder_end (offered);
}

/* A new game between two people. A player who moves alone takes at least `pause_ms` for each. */
KzMatch *
kz_match_new (const KzRules *rules, int pause_ms)
{
  KzMatch *self = g_object_new (KZ_TYPE_MATCH, NULL);

  self->game = kz_game_new (rules);
  self->details = kz_game_details_new (KZ_SEAT_PERSON, KZ_SEAT_PERSON);
  self->pause_ms = pause_ms;
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
    seat_player (self, (KzSeating){ KZ_SEAT_PERSON, color });
    self->sides[color] = kz_side_new (kz_color_name (color), list_offered_seats (rules));
    g_signal_connect_object (self->sides[color], "seat-chosen", G_CALLBACK (on_seat_chosen), self,
                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  }
  g_signal_connect_object (self->game, "stone-placed", G_CALLBACK (on_stone_placed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "changed", G_CALLBACK (kz_match_begin_turn), self,
                           G_CONNECT_SWAPPED);
  kz_match_begin_turn (self);
  return self;
}

KzGame *
kz_match_get_game (KzMatch *self)
{
  return self->game;
}

const KzGameDetails *
kz_match_get_details (KzMatch *self)
{
  return &self->details;
}

KzSavedGame *
kz_match_save (KzMatch *self)
{
  return kz_saved_game_new (kz_game_tree_copy (kz_game_get_tree (self->game)), self->details);
}

/* `resumed` is FALSE for a game whose seats have just been chosen. */
void
kz_match_load (KzMatch *self, const KzSavedGame *saved, gboolean resumed)
{
  cancel_request (self);
  self->mode = KZ_MATCH_PLAYING;
  self->details = saved->details;
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++)
    seat_player (
        self, (KzSeating){ saved->details.seats[color], color, saved->details.n_dealt, resumed });
  kz_game_load (self->game, kz_game_tree_copy (saved->lines));
}

KzSide *
kz_match_get_side (KzMatch *self, KzColor color)
{
  return self->sides[color];
}

void
kz_match_set_seat (KzMatch *self, KzColor color, const char *seat)
{
  if (g_str_equal (self->details.seats[color], seat))
    return;
  /* Each side has had a move. */
  self->details.reseated |=
      get_record (self)->n_moves >= self->details.n_dealt + 2 && !self->details.ended;
  if (color == get_to_move (self))
    cancel_request (self);
  seat_player (self, (KzSeating){ seat, color, get_record (self)->n_played });
  if (color == get_to_move (self))
    kz_match_begin_turn (self);
  else
    announce_change (self);
}

/* Both at once, so that no computer moves for a person in between. */
void
kz_match_swap_seats (KzMatch *self)
{
  KzGameDetails before = self->details;

  cancel_request (self);
  self->details.reseated |= get_record (self)->n_moves >= before.n_dealt + 2 && !before.ended;
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
    self->details.models[color] = before.models[kz_opponent (color)];
    self->details.assists[color] = before.assists[kz_opponent (color)];
    seat_player (
        self, (KzSeating){ before.seats[kz_opponent (color)], color, get_record (self)->n_played });
  }
  kz_match_begin_turn (self);
}

KzPlayer *
kz_match_get_player (KzMatch *self, KzColor color)
{
  return self->players[color];
}

/* The player to move. There is none while anyone looks, or when the game is over. */
KzPlayer *
kz_match_get_mover (KzMatch *self)
{
  return self->mode != KZ_MATCH_PLAYING || kz_game_is_over (self->game)
             ? NULL
             : self->players[get_to_move (self)];
}

gboolean
kz_match_is_thinking (KzMatch *self)
{
  return self->request && kz_player_moves_alone (self->players[get_to_move (self)]);
}

/* Whether a move can be made in the window now. */
gboolean
kz_match_takes_moves (KzMatch *self, GError **error)
{
  if (self->mode != KZ_MATCH_PLAYING)
    return kz_fail (error, self->mode == KZ_MATCH_REVIEWING
                               ? _ ("This is a review")
                               : _ ("You are looking through the game"));
  if (kz_game_is_over (self->game))
    return kz_fail (error, "%s", kz_fault_describe (KZ_FAULT_GAME_OVER));
  return !kz_player_moves_alone (kz_match_get_mover (self)) ||
         kz_fail (error, _ ("It is the computer’s turn"));
}

/* Hands a move that came through the window to the player whose turn it is. */
gboolean
kz_match_offer_answer (KzMatch *self, const KzAnswer *answer, GError **error)
{
  KzFault fault = kz_rules_check (kz_game_get_rules (self->game), kz_game_get_position (self->game),
                                  answer->move);

  if (!kz_match_takes_moves (self, error))
    return FALSE;
  if (fault != KZ_FAULT_NONE)
    return kz_fail (error, "%s", kz_fault_describe (fault));
  kz_player_take_move (kz_match_get_mover (self), answer);
  return TRUE;
}

gboolean
kz_match_offer_move (KzMatch *self, KzMove move, GError **error)
{
  return kz_match_offer_answer (self, &(KzAnswer){ move }, error);
}

/* Legal moves that a language model may have meant, best first, for the board to show until the
 * turn ends or others are proposed. */
void
kz_match_propose (KzMatch *self, const KzMove *moves, int n_moves)
{
  g_array_append_vals (g_array_set_size (self->proposals, 0), moves, n_moves);
  announce_change (self);
}

const GArray *
kz_match_get_proposals (KzMatch *self)
{
  return self->proposals;
}

gboolean
kz_match_accept_proposal (KzMatch *self, guint index)
{
  if (index >= self->proposals->len)
    return FALSE;
  g_signal_emit (self, signals[ACCEPTED], 0, index);
  return TRUE;
}

/* Between two people, plays the rest of a list that goes on from the current line. Returns whether
 * it did. */
gboolean
kz_match_continue (KzMatch *self, const KzRecord *list)
{
  int n_known = kz_game_get_tree (self->game)->current.n_moves;

  if (n_known == 0 || list->n_moves <= n_known ||
      !kz_record_begins_with (list, &kz_game_get_tree (self->game)->current) ||
      !g_str_equal (self->details.seats[KZ_WHITE], KZ_SEAT_PERSON) ||
      !g_str_equal (self->details.seats[KZ_BLACK], KZ_SEAT_PERSON))
    return FALSE;
  self->mode = KZ_MATCH_PLAYING;
  kz_game_seek (self->game, n_known);
  for (int i = n_known; i < list->n_moves; i++)
    kz_game_play (self->game, list->moves[i], NULL, NULL);
  return TRUE;
}

/* While the match is held, as when it is out of sight, nobody moves alone. */
void
kz_match_set_held (KzMatch *self, gboolean held)
{
  KzPlayer *player = kz_match_get_mover (self);
  gboolean matters = self->held != held && player && kz_player_moves_alone (player);

  self->held = held;
  if (matters)
    kz_match_begin_turn (self);
}

/* `shown` is the position that a move's animation has reached, or NULL when there is none. The
 * counts follow it, and the pause counts from its end. */
void
kz_match_set_animated (KzMatch *self, const KzPosition *shown)
{
  gboolean was_animating = self->animating;

  if (was_animating && !shown && kz_match_is_thinking (self))
    start_pause (self);
  self->animating = shown != NULL;
  for (KzColor color = KZ_WHITE; shown && color <= KZ_BLACK; color++) {
    self->shown_counts[color] = kz_position_count (shown, color);
    kz_side_set_score (self->sides[color], self->shown_counts[color]);
  }
  if (!was_animating || !shown)
    show_state (self);
}

void
kz_match_request_hint (KzMatch *self)
{
  if (!can_hint (self) || (self->hint && !kz_hint_get_move (self->hint)))
    return;
  self->details.used_hints |= !self->details.ended;
  g_clear_object (&self->hint);
  self->hint = kz_hint_new (kz_game_get_rules (self->game), kz_game_get_position (self->game));
  g_signal_connect_object (self->hint, "found", G_CALLBACK (announce_change), self,
                           G_CONNECT_SWAPPED);
  announce_change (self);
}

/* NULL unless one was asked for in the present position. */
KzHint *
kz_match_get_hint (KzMatch *self)
{
  return self->hint;
}
