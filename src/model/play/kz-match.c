#include "kz-match.h"

#include <glib/gi18n-lib.h>

#include "kz-error.h"
#include "kz-match-private.h"
#include "kz-notify.h"
#include "kz-players.h"
#include "kz-signal.h"
#include "kz-worker.h"

#define BOTH (KZ_BIT (KZ_WHITE) | KZ_BIT (KZ_BLACK))

G_DEFINE_FINAL_TYPE (KzMatch, kz_match, G_TYPE_OBJECT)

enum {
  PROP_WHITE = 1,
  PROP_BLACK,
  PROP_MOVER,
  PROP_DETAILS,
  N_PROPS
};
enum {
  ENDED,
  FAILED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
answer_free (KzAnswer *answer)
{
  g_free ((char *) answer->remark);
  g_free ((char *) answer->reasoning);
  g_free (answer);
}

void
kz_match_withdraw (KzMatch *self)
{
  kz_pace_stop (self->pace);
  kz_cancel (&self->resigning);
  g_clear_pointer (&self->answer, answer_free);
  if (self->mover)
    kz_player_withdraw (self->mover);
}

static void
let_ponder (KzMatch *self)
{
  gboolean may = self->seen && self->mover && !kz_player_has (self->mover, KZ_TRAIT_MOVES_ALONE);

  kz_player_ponder (self->players[KZ_WHITE], may);
  kz_player_ponder (self->players[KZ_BLACK], may);
}

static void
ask (KzMatch *self)
{
  const KzRecord *record = get_record (self);
  KzColor color = kz_game_get_own_position (self->game)->to_move;
  KzPlayer *before = self->mover;

  kz_match_withdraw (self);
  self->mover = kz_game_get_own_outcome (self->game).end ? NULL : self->players[color];
  if (self->mover && !(self->held && kz_player_has (self->mover, KZ_TRAIT_WAITS_UNSEEN))) {
    if (moves_alone (self, color) && !kz_player_has (self->mover, KZ_TRAIT_ELSEWHERE))
      kz_pace_start (self->pace,
                     record->n_played > 0 &&
                         kz_record_position (record, record->n_played - 1).to_move == color);
    kz_player_ask (self->mover);
  }
  let_ponder (self);
  if (self->mover != before)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MOVER]);
}

static void
play_if_ready (gpointer data)
{
  KzMatch *self = data;
  g_autoptr (GError) error = NULL;
  KzAnswer *answer;
  KzSeat *seat;

  if (!self->answer || !kz_pace_is_ready (self->pace))
    return;
  answer = g_steal_pointer (&self->answer);
  seat = &self->details.seats[kz_game_get_own_position (self->game)->to_move];
  /* These are saved with the move. Another model in the same seat is another player. */
  self->details.reseated |=
      answer->name && seat->name && answer->name != seat->name && !self->details.ended;
  if (answer->name)
    seat->name = answer->name;
  if (answer->has_assist)
    kz_seat_note_help (seat, answer->assist);
  kz_usage_add (&seat->usage, kz_player_take_usage (self->mover));
  if (!kz_game_play (self->game, answer->move, answer->remark, &error)) {
    /* One who moves alone would only fail again. */
    kz_player_pause (self->mover);
    g_signal_emit (self, signals[FAILED], 0, error->message);
  } else if (answer->reasoning) {
    kz_game_add_remark (self->game, get_record (self), KZ_SPEAKER_REASONING, answer->reasoning);
  }
  answer_free (answer);
}

static void
on_answered (KzMatch *self, const KzAnswer *answer)
{
  g_clear_pointer (&self->answer, answer_free);
  self->answer = g_memdup2 (answer, sizeof *answer);
  self->answer->remark = g_strdup (answer->remark);
  self->answer->reasoning = g_strdup (answer->reasoning);
  self->answer->name = g_intern_string (answer->name);
  play_if_ready (self);
}

/* A player who is stopped takes back a move that has yet to be played. */
static void
on_state_changed (KzMatch *self, GParamSpec *pspec, KzPlayer *player)
{
  if (kz_player_get_state (player) == KZ_PLAYER_PAUSED && player == self->mover)
    g_clear_pointer (&self->answer, answer_free);
}

static void
on_remarked (KzMatch *self)
{
  tell_both (self, KZ_NEWS_REMARK);
}

static void
on_moved (KzMatch *self)
{
  gboolean is_over = kz_game_get_own_outcome (self->game).end, had_ended = self->details.ended;

  kz_match_withdraw (self);
  if (is_over && lacks_a_person (self))
    pause_both (self);
  tell_both (self, is_over ? KZ_NEWS_END : self->jumping ? KZ_NEWS_TAKE_BACK : KZ_NEWS_MOVE);
  ask (self);
  if (is_over && !self->jumping) {
    self->details.ended = TRUE;
    g_signal_emit (self, signals[ENDED], 0, !had_ended);
  }
}

/* A player that has left hears of nothing more, whoever still holds it. */
static void
dismiss (KzPlayer *player)
{
  g_object_run_dispose (G_OBJECT (player));
  g_object_unref (player);
}

/* Seats the players of the details for the colours in `colors`. The caller must ask. */
static void
seat_players (KzMatch *self, guint64 colors, int joined_at, gboolean resumed)
{
  KzPlayer *old[2] = { self->players[KZ_WHITE], self->players[KZ_BLACK] };

  if (self->mover && colors & KZ_BIT (kz_player_get_seating (self->mover)->color)) {
    kz_match_withdraw (self);
    self->mover = NULL;
  }
  /* The new ones come first, so that an AI application stays connected. */
  KZ_FOR_EACH_BIT (color, colors) {
    self->players[color] =
        kz_player_new (&(KzSeating){ self->details.seats[color], color, self->game, self->settings,
                                     joined_at, resumed, &self->n_corrections });
    kz_listen (self->players[color], "answered", on_answered, self);
    kz_listen (self->players[color], "notify::state", on_state_changed, self);
  }
  KZ_FOR_EACH_BIT (color, colors)
    g_clear_pointer (&old[color], dismiss);
}

static void
announce_seats (KzMatch *self, guint64 colors)
{
  KZ_FOR_EACH_BIT (color, colors)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_WHITE + color]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MOVER]);
}

static void
kz_match_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  KzMatch *self = KZ_MATCH (object);

  if (id == PROP_DETAILS)
    g_value_set_pointer (value, &self->details);
  else
    g_value_set_object (value, id == PROP_MOVER ? self->mover : self->players[id - PROP_WHITE]);
}

static void
kz_match_finalize (GObject *object)
{
  KzMatch *self = KZ_MATCH (object);

  kz_match_withdraw (self);
  dismiss (self->players[KZ_WHITE]);
  dismiss (self->players[KZ_BLACK]);
  kz_pace_free (self->pace);
  g_object_unref (self->game);
  g_object_unref (self->settings);
  G_OBJECT_CLASS (kz_match_parent_class)->finalize (object);
}

static void
kz_match_class_init (KzMatchClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = kz_match_get_property;
  object_class->finalize = kz_match_finalize;
  properties[PROP_WHITE] = KZ_OBJECT_PROPERTY ("white", KZ_TYPE_PLAYER);
  properties[PROP_BLACK] = KZ_OBJECT_PROPERTY ("black", KZ_TYPE_PLAYER);
  properties[PROP_MOVER] = KZ_OBJECT_PROPERTY ("mover", KZ_TYPE_PLAYER);
  properties[PROP_DETAILS] = KZ_POINTER_PROPERTY ("details");
  g_object_class_install_properties (object_class, N_PROPS, properties);
  signals[ENDED] = KZ_SIGNAL_NEW (klass, "ended", 1, G_TYPE_BOOLEAN);
  signals[FAILED] = KZ_SIGNAL_NEW (klass, "failed", 1, G_TYPE_STRING);
}

static void
kz_match_init (KzMatch *self)
{
}

/* A new game between two people. A player who moves alone takes at least `pause_ms` for each. */
KzMatch *
kz_match_new (const KzRules *rules, GSettings *settings, int pause_ms)
{
  KzMatch *self = g_object_new (KZ_TYPE_MATCH, NULL);

  self->game = kz_game_new (rules);
  self->settings = g_object_ref (settings);
  self->pace = kz_pace_new (pause_ms, play_if_ready, self);
  kz_make_id (self->details.id);
  seat_players (self, BOTH, 0, FALSE);
  kz_listen (self->game, "moved", on_moved, self);
  kz_listen (self->game, "remarked", on_remarked, self);
  ask (self);
  return self;
}

KzGame *
kz_match_get_game (KzMatch *self)
{
  return self->game;
}

KzPace *
kz_match_get_pace (KzMatch *self)
{
  return self->pace;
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

KzUnrated
kz_match_why_unrated (KzMatch *self)
{
  return kz_why_unrated (
      &(KzSavedGame){ (KzGameTree *) kz_game_get_tree (self->game), self->details });
}

/* `resumed` is FALSE for a game whose seats have just been chosen. */
void
kz_match_load (KzMatch *self, const KzSavedGame *saved, gboolean resumed)
{
  self->details = saved->details;
  seat_players (self, BOTH, saved->details.n_dealt, resumed);
  self->n_corrections = 0;
  self->jumping = TRUE;
  kz_game_load (self->game, kz_game_tree_copy (saved->tree));
  self->jumping = FALSE;
  announce_seats (self, BOTH);
}

KzPlayer *
kz_match_get_player (KzMatch *self, KzColor color)
{
  return self->players[color];
}

KzPlayer *
kz_match_get_mover (KzMatch *self)
{
  return self->mover;
}

/* Whether either player has it. */
gboolean
kz_match_has (KzMatch *self, KzTrait trait)
{
  return kz_player_has (self->players[KZ_WHITE], trait) ||
         kz_player_has (self->players[KZ_BLACK], trait);
}

/* Whether both players do. */
gboolean
kz_match_allows (KzMatch *self, KzDeed deed)
{
  return kz_player_allows (self->players[KZ_WHITE], deed) &&
         kz_player_allows (self->players[KZ_BLACK], deed);
}

/* For a game that has none. It is saved with the next change. */
void
kz_match_give_date (KzMatch *self, KzDate date)
{
  if (!*self->details.date.text)
    self->details.date = date;
}

/* For a player whose name comes before its first move. `name` lasts for ever. */
void
kz_match_name_seat (KzMatch *self, KzColor color, const char *name)
{
  if (self->details.seats[color].name == name)
    return;
  self->details.seats[color].name = name;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DETAILS]);
}

static void
change_seats (KzMatch *self, guint64 colors)
{
  /* Each side has had a move. */
  self->details.reseated |=
      get_record (self)->n_moves >= self->details.n_dealt + 2 && !self->details.ended;
  seat_players (self, colors, get_record (self)->n_played, FALSE);
  if (!self->mover)
    ask (self);
  else
    let_ponder (self);
  announce_seats (self, colors);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DETAILS]);
}

void
kz_match_set_seat (KzMatch *self, KzColor color, KzSeat seat)
{
  if ((seat.kind == self->details.seats[color].kind &&
       seat.rank == self->details.seats[color].rank) ||
      !kz_match_allows (self, KZ_DEED_RESEAT))
    return;
  self->details.seats[color] = seat;
  change_seats (self, KZ_BIT (color));
}

/* Both at once, so that no computer moves for a person in between. */
void
kz_match_swap_seats (KzMatch *self)
{
  KzGameDetails before = self->details;

  if (!kz_match_allows (self, KZ_DEED_RESEAT))
    return;
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
    KzSeat *seat = &self->details.seats[kz_opponent (color)];

    *seat = before.seats[color];
    seat->setup = kz_seat_get_setup (*seat, color);
    seat->has_setup = seat->kind == KZ_SEAT_MODEL;
  }
  change_seats (self, BOTH);
}

/* While the match is held, as when nobody watches it, those who need an audience are not asked. */
void
kz_match_set_held (KzMatch *self, gboolean held)
{
  gboolean matters = self->held != held && self->mover && !self->resigning &&
                     kz_player_has (self->mover, KZ_TRAIT_WAITS_UNSEEN);

  self->held = held;
  if (matters)
    ask (self);
}

/* Whether the game's own position is before the person's eyes. */
void
kz_match_set_seen (KzMatch *self, gboolean seen)
{
  if (self->seen == seen)
    return;
  self->seen = seen;
  let_ponder (self);
}

/* The person's word that the players may move, and send requests, now and in later turns. */
void
kz_match_go_on (KzMatch *self)
{
  self->n_corrections = 0;
  kz_player_go_on (self->players[KZ_WHITE]);
  kz_player_go_on (self->players[KZ_BLACK]);
}

/* Hands a move that was chosen in the window to the player whose turn it is. */
gboolean
kz_match_offer_move (KzMatch *self, KzMove move, GError **error)
{
  KzFault fault = self->mover ? kz_rules_check (kz_game_get_rules (self->game),
                                                kz_game_get_own_position (self->game), move)
                              : KZ_FAULT_GAME_OVER;

  if (self->mover && !kz_match_allows (self, KZ_DEED_MOVE))
    return kz_fail (error, _ ("You cannot move now"));
  if (fault == KZ_FAULT_NONE && kz_player_take_move (self->mover, move))
    return TRUE;
  return kz_fail (error, "%s",
                  self->mover && kz_player_has (self->mover, KZ_TRAIT_MOVES_ALONE)
                      ? _ ("It is your opponent’s turn")
                  : fault == KZ_FAULT_NONE ? _ ("You cannot move now")
                                           : kz_fault_describe (fault));
}

/* The engine has been consulted. */
void
kz_match_note_hint (KzMatch *self)
{
  if (!self->details.ended)
    kz_set_int (self, properties[PROP_DETAILS], &self->details.used_hints, TRUE);
}
