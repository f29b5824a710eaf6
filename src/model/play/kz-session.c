#include "kz-session.h"

#include "kz-kept-games.h"
#include "kz-key-file.h"
#include "kz-key-files.h"
#include "kz-notify.h"
#include "kz-signal.h"

struct _KzSession {
  GObject parent_instance;

  KzMatch *match;
  KzViewer *viewer;
  KzTurnMessage *message;
  KzStore *store;
  KzPlayerStats *stats;
  const char *game;

  char *key; /* of the present game's changes; each game that comes on the board has another */
  gboolean must_rewrite; /* the file that it was resumed from */
  KzSavedGame *previous; /* NULL if there is none, or the library has yet to say */
  gboolean was_reset;    /* it was put away by a reset */
};

G_DEFINE_FINAL_TYPE (KzSession, kz_session, G_TYPE_OBJECT)

enum {
  OPENED,
  CONTINUED,
  N_SIGNALS
};

static GParamSpec *has_previous_property;
static guint signals[N_SIGNALS];

/* A question to the library about `game`. */
typedef struct {
  KzSavedGame *game, *found;
  char *key;
  gboolean is_list;
  KzOpening opening;
} Question;

static void
question_free (gpointer data)
{
  Question *question = data;

  kz_saved_game_free (question->game);
  kz_saved_game_free (question->found);
  g_free (question->key);
  g_free (question);
}

/* Undo also takes back a reset, until a move of the new game can be undone or redone. */
static gboolean
undoes_reset (KzSession *self)
{
  return self->was_reset && self->previous && !kz_match_has (self->match, KZ_TRAIT_ELSEWHERE) &&
         !kz_game_is_looking (kz_match_get_game (self->match)) &&
         !kz_match_can_step (self->match, -1) && !kz_match_can_step (self->match, +1);
}

/* Takes `game`, which may be NULL. */
static void
set_previous (KzSession *self, KzSavedGame *game)
{
  g_autoptr (KzSavedGame) old = self->previous;

  self->previous = game;
  if (!old != !game)
    g_object_notify_by_pspec (G_OBJECT (self), has_previous_property);
}

static void
save_state (KzSession *self, const KzSavedGame *game)
{
  g_autoptr (GKeyFile) file = kz_saved_game_write (game);

  kz_store_save (self->store, self->game, file);
}

static void
save (KzSession *self)
{
  const KzRecord *record = kz_game_get_own_record (kz_match_get_game (self->match));
  g_autoptr (KzSavedGame) game = NULL;

  if (record->n_moves == kz_match_get_details (self->match)->n_dealt + 1)
    kz_match_give_date (self->match, kz_date_at (g_get_real_time ()));
  game = kz_match_save (self->match);

  save_state (self, game);
  if (kz_saved_game_has_play (game))
    kz_store_put (self->store, self->key, kz_game_to_row (game, g_get_real_time ()));
}

static void
find_previous (KzDatabase *db, gpointer data)
{
  Question *question = data;

  kz_saved_game_free (question->found);
  question->found = kz_kept_games_find_previous (db, question->game);
}

static void
on_previous_found (gpointer owner, gpointer data, const GError *error)
{
  Question *question = data;
  KzSession *self = owner;

  if (!error && !self->previous && g_str_equal (question->key, self->key))
    set_previous (self, g_steal_pointer (&question->found));
}

/* Asks the library, unless the previous game is at hand. */
void
kz_session_find_previous (KzSession *self)
{
  Question *question;

  if (self->previous)
    return;
  question = g_new (Question, 1);
  *question = (Question){ kz_match_save (self->match), .key = g_strdup (self->key) };
  kz_store_read (self->store,
                 (KzStoreJob){ find_previous, question, question_free, on_previous_found, self });
}

static void
find_date (KzDatabase *db, gpointer data)
{
  KzGameDetails *details = data;

  details->date = kz_kept_games_find_date (db, details->id);
}

static void
on_date_found (gpointer match, gpointer data, const GError *error)
{
  const KzGameDetails *details = data;

  if (g_str_equal (details->id, kz_match_get_details (match)->id))
    kz_match_give_date (match, details->date);
}

static void
look_around (KzSession *self)
{
  g_autoptr (KzSavedGame) game = kz_match_save (self->match);

  if (kz_game_tree_get_last_outcome (game->tree).end)
    kz_player_stats_look_up (self->stats, kz_result_of_game (game, 0));
  /* Earlier versions saved none with a game. */
  if (!*game->details.date.text && kz_saved_game_has_play (game))
    kz_store_read (self->store,
                   (KzStoreJob){ find_date, g_memdup2 (&game->details, sizeof game->details),
                                 g_free, on_date_found, self->match });
  kz_session_find_previous (self);
}

static void
load (KzSession *self, const KzSavedGame *game, gboolean resumed)
{
  g_free (self->key);
  self->key = g_uuid_string_random ();

  kz_match_load (self->match, game, resumed);
  look_around (self);
}

/* The match signals this before the change, so that a result is written before the state is. */
static void
count_result (KzSession *self, gboolean for_the_first_time)
{
  g_autoptr (KzSavedGame) game = kz_match_save (self->match);

  (for_the_first_time ? kz_player_stats_count
                      : kz_player_stats_look_up) (self->stats, kz_result_of_game (game, 0));
}

/* Returns the present game, or NULL if it has no move to keep. `goes_last` on the way back. */
static KzSavedGame *
put_away (KzSession *self, gboolean goes_last)
{
  g_autoptr (KzSavedGame) game = kz_match_save (self->match);
  gint64 now = g_get_real_time ();
  KzRow *row;

  if (!kz_saved_game_has_play (game))
    return NULL;
  row = kz_game_to_row (game, now);
  kz_row_set_number (row, "place", goes_last ? -now : now);
  kz_store_put (self->store, self->key, row);
  return g_steal_pointer (&game);
}

static gboolean
is_same_game (const KzSavedGame *game, const KzSavedGame *other)
{
  return game && g_str_equal (game->details.id, other->details.id) &&
         kz_game_tree_includes (other->tree, game->tree);
}

/* Returns whether the present game became the previous one. */
static gboolean
replace (KzSession *self, const KzSavedGame *game, gboolean is_new)
{
  g_autoptr (KzSavedGame) present = put_away (self, FALSE);
  gboolean kept = present && !is_same_game (present, game);

  self->was_reset = is_new && (self->was_reset || kept);
  if (kept || is_same_game (self->previous, game))
    set_previous (self, kept ? g_steal_pointer (&present) : NULL);
  load (self, game, !is_new);
  return kept;
}

/* Starts a new game after the moves of `opening`. Returns whether the present one was put away. */
gboolean
kz_session_start (KzSession *self, const KzRecord *opening, const KzSeat seats[2])
{
  g_autoptr (KzSavedGame) game = kz_saved_game_begin (opening, seats);

  return replace (self, game, TRUE);
}

/* For a game as the library has it. */
void
kz_session_open (KzSession *self, const KzSavedGame *game)
{
  gboolean kept = replace (self, game, FALSE);

  g_signal_emit (self, signals[OPENED], 0, game->tree->current.n_played, kept);
}

/* The same with no word to the player, for a game that is still being played. */
void
kz_session_switch (KzSession *self, const KzSavedGame *game)
{
  replace (self, game, FALSE);
}

static void
recognise (KzDatabase *db, gpointer data)
{
  Question *question = data;

  g_clear_pointer (&question->found, kz_saved_game_free);
  if (question->is_list)
    question->found = kz_kept_games_find_line (db, &question->game->tree->current,
                                               question->opening.may_continue);
  else
    kz_kept_games_recall (db, question->game);
}

/* Returns whether `list` goes on from the present game. */
static gboolean
go_on_with (KzSession *self, const KzRecord *list)
{
  int n_known = kz_game_get_tree (kz_match_get_game (self->match))->current.n_moves;

  if (!kz_match_continue (self->match, list))
    return FALSE;
  g_signal_emit (self, signals[CONTINUED], 0, list->n_moves - n_known);
  return TRUE;
}

/* Of two records with the same moves, the one that is being opened says who played them. */
static void
take_caption (KzGameDetails *details, const KzGameDetails *opened)
{
  const KzSeat *seats = opened->seats;

  if (details->seats[KZ_WHITE].kind != KZ_SEAT_PERSON ||
      details->seats[KZ_BLACK].kind != KZ_SEAT_PERSON ||
      (!seats[KZ_WHITE].name && !seats[KZ_BLACK].name))
    return;
  memcpy (details->seats, seats, sizeof details->seats);
  details->date = opened->date;
}

/* Without the library's answer, the game opens as it came. */
static void
on_recognised (gpointer owner, gpointer data, const GError *error)
{
  const Question *question = data;
  KzSavedGame *game = question->found ? question->found : question->game;
  KzSession *self = owner;

  if (question->found) {
    game->tree->current.n_played = game->tree->current.n_moves;
    take_caption (&game->details, &question->game->details);
  }
  kz_session_open (self, game);
  if (question->found)
    go_on_with (self, &question->game->tree->current);
  for (KzColor color = KZ_WHITE; question->opening.has_seats && color <= KZ_BLACK; color++)
    kz_match_set_seat (self->match, color, question->opening.seats[color]);
}

/* Opens a record as the game that the library knows it for, if it does. */
gboolean
kz_session_open_entry (KzSession *self, const KzEntry *entry, KzOpening opening, GError **error)
{
  gboolean is_list = !entry->saved && !entry->source;
  KzSavedGame *game;
  Question *question;

  if (is_list && opening.may_continue && go_on_with (self, &entry->record))
    return TRUE;
  if (!(game = kz_entry_to_game (entry, error)))
    return FALSE;
  question = g_new (Question, 1);
  *question = (Question){ game, .is_list = is_list, .opening = opening };
  kz_store_read (self->store,
                 (KzStoreJob){ recognise, question, question_free, on_recognised, self });
  return TRUE;
}

/* For a game that the player has deleted. If it is on the board, an empty one takes its place. */
void
kz_session_forget (KzSession *self, const KzSavedGame *game)
{
  g_autoptr (KzSavedGame) present = kz_match_save (self->match);

  KzRecord empty = kz_record_new (game->tree->current.rules, NULL);
  g_autoptr (KzSavedGame) fresh = kz_saved_game_begin (&empty, present->details.seats);

  self->was_reset = FALSE;
  set_previous (self, NULL);
  if (is_same_game (present, game))
    load (self, fresh, TRUE);
  else
    kz_session_find_previous (self);
}

gboolean
kz_session_has_previous (KzSession *self)
{
  return self->previous != NULL;
}

/* Returns to the previous game. The present one goes to the back of the queue. */
void
kz_session_go_back (KzSession *self)
{
  g_autoptr (KzSavedGame) previous = NULL;

  g_return_if_fail (self->previous != NULL);
  previous = kz_saved_game_copy (self->previous);
  set_previous (self, NULL);
  kz_saved_game_free (put_away (self, TRUE));
  self->was_reset = FALSE;
  load (self, previous, TRUE);
}

gboolean
kz_session_can_undo (KzSession *self)
{
  return undoes_reset (self) || kz_viewer_can_step (self->viewer, -1);
}

/* Returns whether it went back to the previous game. */
gboolean
kz_session_undo (KzSession *self)
{
  gboolean goes_back = undoes_reset (self);

  if (goes_back)
    kz_session_go_back (self);
  else
    kz_viewer_step (self->viewer, -1);
  return goes_back;
}

KzMatch *
kz_session_get_match (KzSession *self)
{
  return self->match;
}

KzStore *
kz_session_get_store (KzSession *self)
{
  return self->store;
}

KzViewer *
kz_session_get_viewer (KzSession *self)
{
  return self->viewer;
}

/* NULL in a game without numbers. */
KzTurnMessage *
kz_session_get_message (KzSession *self)
{
  return self->message;
}

KzPlayerStats *
kz_session_get_stats (KzSession *self)
{
  return self->stats;
}

static void
kz_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, kz_session_has_previous (KZ_SESSION (object)));
}

static void
kz_session_finalize (GObject *object)
{
  KzSession *self = KZ_SESSION (object);

  g_clear_object (&self->message);
  g_object_unref (self->viewer);
  g_object_unref (self->match);
  g_object_unref (self->stats);
  g_object_unref (self->store);
  kz_saved_game_free (self->previous);
  g_free (self->key);

  G_OBJECT_CLASS (kz_session_parent_class)->finalize (object);
}

static void
kz_session_class_init (KzSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = kz_session_get_property;
  object_class->finalize = kz_session_finalize;
  has_previous_property = KZ_BOOLEAN_PROPERTY ("has-previous");
  g_object_class_install_property (object_class, 1, has_previous_property);
  signals[OPENED] = KZ_SIGNAL_NEW (klass, "opened", 2, G_TYPE_INT, G_TYPE_BOOLEAN);
  signals[CONTINUED] = KZ_SIGNAL_NEW (klass, "continued", 1, G_TYPE_INT);
}

static void
kz_session_init (KzSession *self)
{
  self->key = g_uuid_string_random ();
}

static void
read_state (GKeyFile *file, gpointer data, KzDamage *damage)
{
  KzSession *self = data;
  g_autoptr (GPtrArray) games = kz_state_read_games (file, self->game, damage);
  KzSavedGame *present = games->pdata[0];

  self->must_rewrite = games->len > 1 || damage->n_lost > 0;
  /* The file may be rewritten before the library has read it. */
  for (guint i = 0; self->must_rewrite && i < games->len; i++) {
    g_autofree char *key = g_uuid_string_random ();

    if (i > 0 || (present && kz_saved_game_has_play (present)))
      kz_store_put (self->store, key,
                    kz_state_game_to_row (games->pdata[i], g_get_real_time () - i));
  }
  /* Two programs that resume an empty board play two games. A friend's is found by its id. */
  if (present && !kz_saved_game_has_play (present) &&
      present->details.seats[KZ_WHITE].kind != KZ_SEAT_FRIEND &&
      present->details.seats[KZ_BLACK].kind != KZ_SEAT_FRIEND)
    kz_make_id (present->details.id);
  if (present)
    kz_match_load (self->match, present, TRUE);
}

/* Resumes the stored game, or else begins one between two people under `rules`. */
KzSession *
kz_session_new (const KzRules *rules, GSettings *settings, KzStore *store, int pause_ms)
{
  KzSession *self = g_object_new (KZ_TYPE_SESSION, NULL);

  self->game = rules->game;
  self->store = g_object_ref (store);
  self->stats = kz_player_stats_new (store);
  self->match = kz_match_new (rules, settings, pause_ms);
  self->viewer = kz_viewer_new (self->match, store);
  kz_store_load (store, self->game, KZ_SAVED_GAME_VERSION, read_state, self);
  if (self->must_rewrite) {
    g_autoptr (KzSavedGame) game = kz_match_save (self->match);

    save_state (self, game);
  }
  if (rules->numbered)
    self->message = kz_turn_message_new (self->match, settings);
  look_around (self);
  kz_listen (kz_match_get_game (self->match), "edited", save, self);
  kz_listen (self->match, "notify::details", save, self);
  kz_listen (self->match, "ended", count_result, self);
  return self;
}
