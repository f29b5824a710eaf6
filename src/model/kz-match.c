#include "kz-match.h"

#include "kz-signal.h"
#include "kz-thinker.h"

#define HINT_MS 800

/* A pass takes longer to notice than a move. */
#define PAUSES_AFTER_PASS 3

struct _KzMatch {
  GObject parent_instance;

  KzGame *game;
  KzSeat seats[2];
  int pause_ms;
  gboolean held;
  gboolean animating;
  gboolean passed;

  /* The computer's move is played once it is found and the pause is over. */
  GCancellable *search;
  gboolean found;
  KzMove move;
  guint pause_source;

  GCancellable *hint_search;
  gboolean has_hint;
  KzMove hint;
};

G_DEFINE_FINAL_TYPE (KzMatch, kz_match, G_TYPE_OBJECT)

static guint changed_signal;

static void
stop_searches (KzMatch *self)
{
  kz_cancel (&self->search);
  kz_cancel (&self->hint_search);
  g_clear_handle_id (&self->pause_source, g_source_remove);
  self->found = FALSE;
  self->has_hint = FALSE;
}

static void
play_if_ready (KzMatch *self)
{
  if (self->found && !self->animating && !self->pause_source)
    kz_game_play (self->game, self->move, NULL);
}

static void
on_move_found (const KzVerdict *verdict, gpointer data)
{
  KzMatch *self = data;

  self->move = verdict->move;
  self->found = TRUE;
  play_if_ready (self);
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
  g_clear_handle_id (&self->pause_source, g_source_remove);
  self->pause_source = g_timeout_add_once (self->pause_ms * (self->passed ? PAUSES_AFTER_PASS : 1),
                                           on_pause_over, self);
}

/* Unless `insist`, the computer leaves a redo line alone: its move would destroy it. */
static void
restart (KzMatch *self, gboolean insist)
{
  stop_searches (self);
  if (kz_match_is_computers_turn (self) && !self->held && (insist || !kz_match_can_redo (self))) {
    const KzPosition *position = kz_game_get_position (self->game);
    KzLimits limits = kz_limits_for_level (kz_seat_level (self->seats[position->to_move]));

    limits.seed = g_random_int ();
    self->search = kz_think (kz_game_get_rules (self->game), position, limits, on_move_found, self);
    start_pause (self);
  }
  g_signal_emit (self, changed_signal, 0);
}

static void
on_game_changed (KzMatch *self)
{
  int n_played = kz_game_get_record (self->game)->n_played;

  self->passed = n_played > 0 && kz_game_get_position_at (self->game, n_played - 1)->to_move ==
                                     kz_game_get_position (self->game)->to_move;
  restart (self, FALSE);
}

static void
kz_match_dispose (GObject *object)
{
  KzMatch *self = KZ_MATCH (object);

  stop_searches (self);
  g_clear_object (&self->game);
  G_OBJECT_CLASS (kz_match_parent_class)->dispose (object);
}

static void
kz_match_class_init (KzMatchClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kz_match_dispose;
  changed_signal = KZ_SIGNAL_NEW (klass, "changed", 0);
}

static void
kz_match_init (KzMatch *self)
{
}

/* The computer waits at least `pause_ms` before each move, so that people can follow. */
KzMatch *
kz_match_new (const KzRules *rules, int pause_ms)
{
  KzMatch *self = g_object_new (KZ_TYPE_MATCH, NULL);

  self->game = kz_game_new (rules);
  self->pause_ms = pause_ms;
  g_signal_connect_object (self->game, "changed", G_CALLBACK (on_game_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

KzGame *
kz_match_get_game (KzMatch *self)
{
  return self->game;
}

/* The game's record, with the present seats. */
KzRecord
kz_match_get_record (KzMatch *self)
{
  KzRecord record = *kz_game_get_record (self->game);

  record.seats[KZ_WHITE] = self->seats[KZ_WHITE];
  record.seats[KZ_BLACK] = self->seats[KZ_BLACK];
  return record;
}

void
kz_match_load (KzMatch *self, const KzRecord *record)
{
  self->seats[KZ_WHITE] = record->seats[KZ_WHITE];
  self->seats[KZ_BLACK] = record->seats[KZ_BLACK];
  kz_game_load (self->game, record);
}

KzSeat
kz_match_get_seat (KzMatch *self, KzColor color)
{
  return self->seats[color];
}

void
kz_match_set_seat (KzMatch *self, KzColor color, KzSeat seat)
{
  if (self->seats[color] == seat)
    return;
  self->seats[color] = seat;
  restart (self,
           kz_match_is_thinking (self) || color == kz_game_get_position (self->game)->to_move);
}

static gboolean
is_computers_turn_at (KzMatch *self, int n_played)
{
  const KzPosition *position = kz_game_get_position_at (self->game, n_played);

  return kz_seat_level (self->seats[position->to_move]) > 0 &&
         !kz_rules_is_over (kz_game_get_rules (self->game), position);
}

gboolean
kz_match_is_computers_turn (KzMatch *self)
{
  return is_computers_turn_at (self, kz_game_get_record (self->game)->n_played);
}

gboolean
kz_match_is_thinking (KzMatch *self)
{
  return self->search != NULL;
}

/* Lets the computer move although there is a redo line. */
void
kz_match_play_on (KzMatch *self)
{
  restart (self, TRUE);
}

/* While the match is held, as in a review or out of sight, the computer does nothing. */
void
kz_match_set_held (KzMatch *self, gboolean held)
{
  if (self->held == held)
    return;
  self->held = held;
  restart (self, FALSE);
}

/* The computer's pause counts from the end of the last move's animation. */
void
kz_match_set_animating (KzMatch *self, gboolean animating)
{
  if (self->animating && !animating && kz_match_is_thinking (self))
    start_pause (self);
  self->animating = animating;
}

/* Where undo (-1) or redo (+1) leads: past the computer's turns, unless it has all of them. May be
 * outside the game. */
static int
find_stop (KzMatch *self, int direction)
{
  const KzRecord *record = kz_game_get_record (self->game);
  gboolean stepwise = self->held || (kz_seat_level (self->seats[KZ_WHITE]) &&
                                     kz_seat_level (self->seats[KZ_BLACK]));
  int stop = record->n_played + direction;

  while (!stepwise && stop >= 0 && stop < record->n_moves && is_computers_turn_at (self, stop))
    stop += direction;
  return stop;
}

gboolean
kz_match_can_undo (KzMatch *self)
{
  return find_stop (self, -1) >= 0;
}

gboolean
kz_match_can_redo (KzMatch *self)
{
  return find_stop (self, +1) <= kz_game_get_record (self->game)->n_moves;
}

void
kz_match_undo (KzMatch *self)
{
  if (kz_match_can_undo (self))
    kz_game_seek (self->game, find_stop (self, -1));
}

void
kz_match_redo (KzMatch *self)
{
  if (kz_match_can_redo (self))
    kz_game_seek (self->game, find_stop (self, +1));
}

static void
on_hint_found (const KzVerdict *verdict, gpointer data)
{
  KzMatch *self = data;

  g_clear_object (&self->hint_search);
  self->hint = verdict->move;
  self->has_hint = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

void
kz_match_request_hint (KzMatch *self)
{
  if (self->hint_search || kz_game_is_over (self->game))
    return;
  self->has_hint = FALSE;
  self->hint_search = kz_think (kz_game_get_rules (self->game), kz_game_get_position (self->game),
                                kz_limits_for_time (HINT_MS), on_hint_found, self);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
kz_match_is_seeking_hint (KzMatch *self)
{
  return self->hint_search != NULL;
}

/* The hint for the present position, or NULL. */
const KzMove *
kz_match_get_hint (KzMatch *self)
{
  return self->has_hint ? &self->hint : NULL;
}
