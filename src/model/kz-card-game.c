#include "kz-card-game.h"

#include "kz-key-file.h"
#include "kz-signal.h"

#define GAME "concentration"
#define FILE_NAME GAME ".state"

/* In beats. */
#define LOOK_AT_A_MISS 3
#define WATCH_A_SHUFFLE 3

struct _KzCardGame {
  GObject parent_instance;

  KzStore *store;
  KzStatistics *statistics;
  KzConcentration state;
  KzConcentration previous; /* the game in progress that was put away last */
  gboolean has_previous;
  int beat_ms;
  gboolean held;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (KzCardGame, kz_card_game, G_TYPE_OBJECT)

enum {
  TURN_ENDED,
  CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

/* The player's name in the statistics. */
const char *
kz_card_player_id (KzCardPlayer player)
{
  return player == KZ_CARD_PLAYER_PERFECT ? "perfect" : kz_seat_id ((KzSeat) player);
}

static void on_timeout (gpointer data);

static gboolean
is_computers_turn (KzCardGame *self)
{
  return self->state.players[self->state.to_move] != KZ_CARD_PLAYER_PERSON;
}

static void
schedule (KzCardGame *self, int beats)
{
  const KzConcentration *state = &self->state;

  g_clear_handle_id (&self->timeout, g_source_remove);
  if (self->held || kz_concentration_is_over (state) ||
      (state->n_shown < 2 && !is_computers_turn (self)))
    return;
  if (state->n_shown == 2 && state->faces[state->shown[0]] != state->faces[state->shown[1]])
    beats = LOOK_AT_A_MISS;
  self->timeout = g_timeout_add_once (beats * self->beat_ms, on_timeout, self);
}

static void
commit (KzCardGame *self, int beats)
{
  g_autoptr (GKeyFile) file = kz_key_file_new ();

  kz_concentration_save (&self->state, file);
  kz_store_save (self->store, FILE_NAME, file);
  schedule (self, beats);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
end_turn (KzCardGame *self)
{
  KzConcentration *state = &self->state;
  KzCardTurn turn = kz_concentration_end_turn (state);

  if (kz_concentration_is_over (state))
    kz_statistics_add_duel (self->statistics, GAME, kz_card_player_id (state->players[0]),
                            kz_card_player_id (state->players[1]),
                            kz_concentration_score (state, 0) - kz_concentration_score (state, 1));
  g_signal_emit (self, signals[TURN_ENDED], 0, &turn);
  commit (self, turn.shuffled ? WATCH_A_SHUFFLE : 1);
}

static void
on_timeout (gpointer data)
{
  KzCardGame *self = data;

  self->timeout = 0;
  if (self->state.n_shown == 2) {
    end_turn (self);
  } else {
    kz_concentration_show (&self->state, kz_concentration_choose (&self->state));
    commit (self, 1);
  }
}

static void
kz_card_game_dispose (GObject *object)
{
  KzCardGame *self = KZ_CARD_GAME (object);

  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_object (&self->store);
  g_clear_object (&self->statistics);
  G_OBJECT_CLASS (kz_card_game_parent_class)->dispose (object);
}

static void
kz_card_game_class_init (KzCardGameClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kz_card_game_dispose;
  signals[TURN_ENDED] = KZ_SIGNAL_NEW (klass, "turn-ended", 1, G_TYPE_POINTER);
  signals[CHANGED] = KZ_SIGNAL_NEW (klass, "changed", 0);
}

static void
kz_card_game_init (KzCardGame *self)
{
  self->held = TRUE;
}

static gboolean
resume (GKeyFile *file, gpointer state, GError **error)
{
  return kz_concentration_load (state, file) || kz_key_file_refuse ("Concentration", error);
}

/* A beat is the time between a computer's cards. The game starts held. */
KzCardGame *
kz_card_game_new (KzStore *store, KzStatistics *statistics, int beat_ms)
{
  KzCardGame *self = g_object_new (KZ_TYPE_CARD_GAME, NULL);

  self->store = g_object_ref (store);
  self->statistics = g_object_ref (statistics);
  self->beat_ms = beat_ms;
  if (!kz_store_load (store, FILE_NAME, resume, &self->state))
    kz_concentration_init (&self->state, KZ_DECK_A, 0, KZ_CARD_PLAYER_PERSON,
                           KZ_CARD_PLAYER_LEVEL_2, g_random_int ());
  return self;
}

const KzConcentration *
kz_card_game_get_state (KzCardGame *self)
{
  return &self->state;
}

/* Whether a new deal would lose nothing. */
gboolean
kz_card_game_is_fresh (KzCardGame *self)
{
  return kz_concentration_is_over (&self->state) ||
         (kz_concentration_table (&self->state) == KZ_ALL_PLACES && self->state.n_shown == 0);
}

static void
replace_state (KzCardGame *self, KzConcentration state)
{
  if (!kz_card_game_is_fresh (self)) {
    self->previous = self->state;
    self->has_previous = TRUE;
  }
  self->state = state;
  commit (self, 1);
}

void
kz_card_game_deal (KzCardGame *self, KzDeck deck, int lucky_bonus)
{
  KzConcentration dealt;

  kz_concentration_init (&dealt, deck, lucky_bonus, self->state.players[0], self->state.players[1],
                         g_random_int ());
  replace_state (self, dealt);
}

gboolean
kz_card_game_has_previous (KzCardGame *self)
{
  return self->has_previous;
}

void
kz_card_game_go_back (KzCardGame *self)
{
  g_return_if_fail (self->has_previous);
  self->has_previous = FALSE;
  replace_state (self, self->previous);
}

void
kz_card_game_set_player (KzCardGame *self, int seat, KzCardPlayer player)
{
  self->state.players[seat] = player;
  commit (self, 1);
}

/* A person's click. While two cards are up, it moves on. Returns whether it did anything. */
gboolean
kz_card_game_choose (KzCardGame *self, int place)
{
  KzConcentration *state = &self->state;

  if (state->n_shown == 2) {
    gboolean pair = state->faces[state->shown[0]] == state->faces[state->shown[1]];
    gboolean goes_again =
        pair && state->faces[state->shown[0]] != KZ_FACE_WHIRL && !is_computers_turn (self);

    end_turn (self);
    /* After a pair there is nothing to look at, so the click was meant for the next card. */
    if (goes_again)
      kz_card_game_choose (self, place);
    return TRUE;
  }
  if (is_computers_turn (self) || !kz_concentration_show (state, place))
    return FALSE;
  commit (self, 1);
  return TRUE;
}

/* While the game is held, nothing happens by itself. */
void
kz_card_game_set_held (KzCardGame *self, gboolean held)
{
  self->held = held;
  schedule (self, 1);
}
