#include "kz-card-game.h"

#include <glib/gi18n-lib.h>

#include "kz-key-file.h"
#include "kz-names.h"
#include "kz-notify.h"
#include "kz-put-away.h"

#include "kz-signal.h"

#define VERSION 1
#define GAME "concentration"

/* In beats. */
#define LOOK_AT_A_MISS 3
#define WATCH_A_SHUFFLE 3

struct _KzCardGame {
  GObject parent_instance;

  KzStore *store;
  KzPlayerStats *stats;
  KzConcentration state;

  gboolean untouched; /* no card of this deal has been seen */
  GQueue previous;
  gboolean was_reset; /* and no person has moved since */
  int beat_ms;
  gint64 shown_at; /* when the latest card was turned up */
  gboolean held;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (KzCardGame, kz_card_game, G_TYPE_OBJECT)

enum {
  CARD_SHOWN,
  TURN_ENDED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];
static GParamSpec *state_property;

/* By KzCardPlayer, as the statistics have them. */
static const char *const seats[] = { "person",  "level-1", "level-2", "level-3",
                                     "level-4", "level-5", "perfect", NULL };

const char *
kz_card_player_get_seat (KzCardPlayer player)
{
  return seats[player];
}

const char *
kz_card_game_name_seat (int seat)
{
  return seat == 0 ? _ ("Player 1") : _ ("Player 2");
}

const char *
kz_deck_describe (KzDeck deck)
{
  static const char *const decks[] = {
    [KZ_DECK_A] = N_ ("Deck A: four each of 1–7, and two 0s."),
    [KZ_DECK_B] = N_ (
        "Deck B: four each of 1–7, and two Whirls. After a Whirl is shown, the table is shuffled."),
    [KZ_DECK_C] = N_ (
        "Deck C: four each of 1–7, a 0 and a Whirl, which are left over. After the Whirl is shown, the table is shuffled."),
    [KZ_DECK_D] =
        N_ ("Deck D: four each of 1–7, and a fifth card of two numbers. Two cards are left over."),
  };

  return _ (decks[deck]);
}

char *
kz_card_game_describe_rules (KzCardGame *self)
{
  return g_strjoin (" ", kz_deck_describe (self->state.deck),
                    _ ("A pair scores 1 and another turn."), NULL);
}

const char *
kz_card_game_name_deck (KzCardGame *self)
{
  static const char *const names[] = { N_ ("Deck A"), N_ ("Deck B"), N_ ("Deck C"), N_ ("Deck D") };

  return _ (names[self->state.deck]);
}

static gboolean
shows_a_pair (const KzConcentration *state)
{
  return state->n_shown == 2 && state->faces[state->shown[0]] == state->faces[state->shown[1]];
}

char *
kz_card_game_describe (KzCardGame *self)
{
  const KzConcentration *state = &self->state;
  int leader = kz_concentration_score (state, 1) > kz_concentration_score (state, 0);

  if (kz_concentration_is_over (state))
    return kz_describe_result (kz_card_game_name_seat (leader),
                               kz_concentration_score (state, leader),
                               kz_concentration_score (state, !leader));
  if (state->n_shown < 2)
    return g_strdup_printf (_ ("%s to move"), kz_card_game_name_seat (state->to_move));
  return g_strdup (shows_a_pair (state) ? _ ("A pair!") : _ ("No pair"));
}

gboolean
kz_card_game_undoes_reset (KzCardGame *self)
{
  return self->was_reset;
}

static gboolean
is_over (KzCardGame *self)
{
  return kz_concentration_is_over (&self->state);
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
  if (state->n_shown == 2 && !shows_a_pair (state))
    beats = LOOK_AT_A_MISS;
  self->timeout = g_timeout_add_once (beats * self->beat_ms, on_timeout, self);
}

static GKeyFile *
write_game (KzCardGame *self)
{
  GKeyFile *file = kz_key_file_new (VERSION);

  if (self->untouched)
    g_key_file_set_boolean (file, KZ_FILE_GROUP, "Untouched", TRUE);
  kz_concentration_save (&self->state, file);
  return file;
}

static void
commit (KzCardGame *self, int beats)
{
  g_autoptr (GKeyFile) file = NULL;

  self->untouched &= self->state.n_shown == 0;
  file = write_game (self);
  if (self->was_reset)
    g_key_file_set_boolean (file, KZ_FILE_GROUP, "WasReset", TRUE);
  kz_put_away_write (&self->previous, file);
  kz_store_save (self->store, GAME, file);
  schedule (self, beats);
  g_object_notify_by_pspec (G_OBJECT (self), state_property);
}

static KzResult
get_result (KzCardGame *self)
{
  const KzConcentration *state = &self->state;
  int lead = kz_concentration_score (state, 0) - kz_concentration_score (state, 1);
  KzResult result = state->reseated ? (KzResult){ GAME, KZ_OPPONENT_MIXED, .lead = lead }
                                    : kz_result_of_duel (GAME, seats[state->players[0]],
                                                         seats[state->players[1]], lead);

  g_snprintf (result.origin, sizeof result.origin, "%u", state->seed);
  return result;
}

static void
end_turn (KzCardGame *self)
{
  KzConcentration *state = &self->state;
  KzCardTurn turn = kz_concentration_end_turn (state);

  if (kz_concentration_is_over (state))
    kz_player_stats_count (self->stats, get_result (self));
  g_signal_emit (self, signals[TURN_ENDED], 0, &turn);
  commit (self, turn.shuffled ? WATCH_A_SHUFFLE : 1);
}

static void
commit_showing (KzCardGame *self)
{
  self->shown_at = g_get_monotonic_time ();
  g_signal_emit (self, signals[CARD_SHOWN], 0);
  commit (self, 1);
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
    commit_showing (self);
  }
}

static void
kz_card_game_dispose (GObject *object)
{
  KzCardGame *self = KZ_CARD_GAME (object);

  g_clear_handle_id (&self->timeout, g_source_remove);

  g_clear_object (&self->store);
  g_clear_object (&self->stats);
  kz_put_away_clear (&self->previous);
  G_OBJECT_CLASS (kz_card_game_parent_class)->dispose (object);
}

static void
kz_card_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_pointer (value, &KZ_CARD_GAME (object)->state);
}

static void
kz_card_game_class_init (KzCardGameClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kz_card_game_dispose;
  G_OBJECT_CLASS (klass)->get_property = kz_card_game_get_property;
  state_property = KZ_POINTER_PROPERTY ("state");
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, state_property);
  signals[CARD_SHOWN] = KZ_SIGNAL_NEW (klass, "card-shown", 0);
  signals[TURN_ENDED] = KZ_SIGNAL_NEW (klass, "turn-ended", 1, G_TYPE_POINTER);
}

static void
kz_card_game_init (KzCardGame *self)
{
  self->held = TRUE;
}

static gboolean
read_game (GKeyFile *file, gpointer state, GError **error)
{
  return kz_concentration_load (state, file) || kz_key_file_refuse ("Concentration", error);
}

static void
resume (GKeyFile *file, gpointer data, KzDamage *damage)
{
  KzCardGame *self = data;
  KzConcentration scratch;
  GError *cause = NULL;

  if (read_game (file, &self->state, &cause))
    self->untouched = g_key_file_get_boolean (file, KZ_FILE_GROUP, "Untouched", NULL);
  else
    kz_damage_note (damage, cause);
  kz_put_away_read (&self->previous, file, read_game, &scratch, damage);
  self->was_reset = kz_card_game_has_previous (self) &&
                    g_key_file_get_boolean (file, KZ_FILE_GROUP, "WasReset", NULL);
}

/* A beat is the time between a computer's cards. The game starts held. */
KzCardGame *
kz_card_game_new (KzStore *store, int beat_ms)
{
  KzCardGame *self = g_object_new (KZ_TYPE_CARD_GAME, NULL);

  self->store = g_object_ref (store);
  self->stats = kz_player_stats_new (store);
  self->beat_ms = beat_ms;
  self->untouched = TRUE;
  kz_concentration_init (&self->state, KZ_DECK_A, 0, KZ_CARD_PLAYER_PERSON, KZ_CARD_PLAYER_LEVEL_2,
                         g_random_int ());
  if (kz_store_load (store, GAME, VERSION, resume, self))
    commit (self, 1);
  if (is_over (self))
    kz_player_stats_look_up (self->stats, get_result (self));
  return self;
}

const KzConcentration *
kz_card_game_get_state (KzCardGame *self)
{
  return &self->state;
}

KzPlayerStats *
kz_card_game_get_stats (KzCardGame *self)
{
  return self->stats;
}

void
kz_card_game_set_beat (KzCardGame *self, int beat_ms)
{
  self->beat_ms = beat_ms;
}

/* Whether a new deal would lose nothing. */
gboolean
kz_card_game_is_fresh (KzCardGame *self)
{
  return self->untouched || is_over (self);
}

/* `players` are the two seats' own, or NULL for the same as now. */
void
kz_card_game_deal (KzCardGame *self, KzDeck deck, int lucky_bonus, const KzCardPlayer *players)
{
  if (!players)
    players = self->state.players;
  if (!kz_card_game_is_fresh (self)) {
    kz_put_away_add (&self->previous, write_game (self), TRUE);
    self->was_reset = TRUE;
  }
  kz_concentration_init (&self->state, deck, lucky_bonus, players[0], players[1], g_random_int ());
  self->untouched = TRUE;
  commit (self, 1);
}

gboolean
kz_card_game_has_previous (KzCardGame *self)
{
  return self->previous.length > 0;
}

/* The present game goes to the back of the queue. */
void
kz_card_game_go_back (KzCardGame *self)
{
  g_autoptr (GKeyFile) latest = g_queue_pop_head (&self->previous);

  g_return_if_fail (latest != NULL);
  if (!kz_card_game_is_fresh (self))
    kz_put_away_add (&self->previous, write_game (self), FALSE);
  read_game (latest, &self->state, NULL);
  self->untouched = self->was_reset = FALSE;
  commit (self, 1);
}

void
kz_card_game_set_player (KzCardGame *self, int seat, KzCardPlayer player)
{
  self->state.reseated |= player != self->state.players[seat] && !is_over (self) &&
                          (self->state.taken[0] | self->state.taken[1]);
  self->state.players[seat] = player;
  commit (self, 1);
}

/* Whether a click would take the two cards away before anyone has seen them, as the second half of
 * a double click would. */
static gboolean
is_too_hasty (KzCardGame *self, int place)
{
  return place == self->state.shown[1] ||
         (!shows_a_pair (&self->state) &&
          g_get_monotonic_time () - self->shown_at < self->beat_ms * G_TIME_SPAN_MILLISECOND);
}

/* A person's click. While two cards are up, it moves on, unless it is too hasty. Returns FALSE if
 * the click is a mistake. */
gboolean
kz_card_game_choose (KzCardGame *self, int place)
{
  KzConcentration *state = &self->state;

  if (state->n_shown == 2) {
    gboolean goes_again = shows_a_pair (state) && state->faces[state->shown[0]] != KZ_FACE_WHIRL &&
                          !is_computers_turn (self);

    if (is_too_hasty (self, place))
      return TRUE;
    end_turn (self);
    /* After a pair there is nothing to look at, so the click was meant for the next card. */
    if (goes_again)
      kz_card_game_choose (self, place);
    return TRUE;
  }
  if (is_computers_turn (self))
    return FALSE;
  if (!kz_concentration_show (state, place))
    return kz_concentration_is_shown (state, place);
  self->was_reset = FALSE;
  commit_showing (self);
  return TRUE;
}

/* While the game is held, nothing happens by itself. */
void
kz_card_game_set_held (KzCardGame *self, gboolean held)
{
  self->held = held;
  schedule (self, 1);
}
