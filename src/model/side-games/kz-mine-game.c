#include "kz-mine-game.h"

#include <glib/gi18n-lib.h>

#include "kz-key-file.h"
#include "kz-names.h"
#include "kz-notify.h"
#include "kz-put-away.h"
#include "kz-signal.h"
#include "kz-worker.h"

#define VERSION 1
#define GAME "minesweeper"

/* The search for a board that needs no guess is told of after one step, and given up after all. */
#define SEARCH_STEP_MS 250
#define SEARCH_STEPS 12

typedef struct {
  KzMines mines;
  int first;        /* the cell that was opened first, or -1 */
  int milliseconds; /* until the clock last started */
  int n_hints;
  gboolean retried; /* after a loss, which stays the result */
  gboolean paused;
} Round;

/* The first opening, on its way through a worker thread. */
typedef struct {
  KzMines mines;
  int cell;
  gboolean is_laid;
} Laying;

struct _KzMineGame {
  GObject parent_instance;

  KzStore *store;
  KzPlayerStats *stats;
  Round round;
  GQueue previous;
  gboolean was_reset; /* and no cell has been opened since */
  gboolean held;
  gint64 clock_started;
  guint tick; /* set while the clock runs */
  GCancellable *laying;
  guint search_timer;
  int n_search_steps;
};

G_DEFINE_FINAL_TYPE (KzMineGame, kz_mine_game, G_TYPE_OBJECT)

enum {
  PLAYED,
  FAILED,
  N_SIGNALS
};

enum {
  PROP_STATE = 1,
  PROP_STATUS,
  PROP_CLOCK,
  N_PROPS
};

static guint signals[N_SIGNALS];
static GParamSpec *properties[N_PROPS];

gboolean
kz_mine_board_parse (const char *id, KzMineBoard *board)
{
  g_auto (GStrv) words = g_strsplit_set (id, "x-", -1);
  guint64 numbers[3];

  if (g_strv_length (words) != G_N_ELEMENTS (numbers))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++) {
    if (!g_ascii_string_to_unsigned (words[i], 10, 1, G_MAXINT, &numbers[i], NULL))
      return FALSE;
  }
  *board = (KzMineBoard){ numbers[0], numbers[1], numbers[2] };
  return TRUE;
}

char *
kz_mine_board_name (const char *id)
{
  KzMineBoard board;

  if (!kz_mine_board_parse (id, &board))
    return g_strdup (id);
  /* Translators: a board's width, its height and its mines. */
  return g_strdup_printf (board.n_mines == 1 ? _ ("%d×%d, %d mine") : _ ("%d×%d, %d mines"),
                          board.width, board.height, board.n_mines);
}

static const char *
get_board_id (const KzMines *mines)
{
  g_autofree char *id = g_strdup_printf ("%dx%d-%d", mines->width, mines->height, mines->n_mines);

  return g_intern_string (id);
}

char *
kz_mine_game_name_board (KzMineGame *self)
{
  return kz_mine_board_name (get_board_id (&self->round.mines));
}

int
kz_mine_game_get_milliseconds (KzMineGame *self)
{
  gint64 running =
      self->tick ? (g_get_monotonic_time () - self->clock_started) / G_TIME_SPAN_MILLISECOND : 0;

  return MIN (self->round.milliseconds + running, KZ_MAX_COUNT);
}

static char *
format_clock (KzMineGame *self)
{
  return kz_format_duration (kz_mine_game_get_milliseconds (self));
}

static char *
describe_state (KzMineGame *self)
{
  const KzMines *mines = &self->round.mines;
  g_autofree char *clock = format_clock (self);

  switch (mines->state) {
  case KZ_MINES_READY:
    return g_strdup (self->n_search_steps > 0 ? _ ("Looking for a board that needs no guess…")
                                              : _ ("Open any cell: the first is always safe"));
  case KZ_MINES_PLAYING:
    if (self->round.retried)
      return g_strdup (_ ("Another try: it sets no time"));
    return g_strdup (mines->no_guess ? _ ("This board needs no guess")
                                     : _ ("This board may need a guess"));
  case KZ_MINES_WON:
    return g_strdup_printf (_ ("Cleared in %s"), clock);
  default:
    return g_strdup (_ ("That was a mine"));
  }
}

static gboolean
is_playing (KzMineGame *self)
{
  return self->round.mines.state == KZ_MINES_PLAYING;
}

static gboolean
is_lost (KzMineGame *self)
{
  return self->round.mines.state == KZ_MINES_LOST;
}

gboolean
kz_mine_game_can_undo (KzMineGame *self)
{
  return self->was_reset || is_lost (self);
}

gboolean
kz_mine_game_is_paused (KzMineGame *self)
{
  return is_playing (self) && self->round.paused;
}

gboolean
kz_mine_game_is_hidden (KzMineGame *self)
{
  return is_playing (self) && (self->round.paused || self->held);
}

static gboolean
is_over (KzMineGame *self)
{
  return self->round.mines.state >= KZ_MINES_WON;
}

static void
on_tick (gpointer data)
{
  KzMineGame *self = data;

  self->tick =
      g_timeout_add_once (1000 - kz_mine_game_get_milliseconds (self) % 1000, on_tick, self);
  g_object_notify (G_OBJECT (self), "clock");
}

static void
stop_clock (KzMineGame *self)
{
  self->round.milliseconds = kz_mine_game_get_milliseconds (self);
  g_clear_handle_id (&self->tick, g_source_remove);
}

static GKeyFile *
write_round (const Round *round)
{
  GKeyFile *file = kz_key_file_new (VERSION);

  g_key_file_set_integer (file, KZ_FILE_GROUP, "Milliseconds", round->milliseconds);
  g_key_file_set_integer (file, KZ_FILE_GROUP, "Hints", round->n_hints);
  if (round->first >= 0)
    g_key_file_set_integer (file, KZ_FILE_GROUP, "First", round->first);
  if (round->retried)
    g_key_file_set_boolean (file, KZ_FILE_GROUP, "Retried", TRUE);
  if (round->paused)
    g_key_file_set_boolean (file, KZ_FILE_GROUP, "Paused", TRUE);
  kz_mines_save (&round->mines, file);
  return file;
}

static void
commit (KzMineGame *self)
{
  g_autoptr (GKeyFile) file = NULL;

  stop_clock (self);
  if (is_playing (self) && !kz_mine_game_is_hidden (self)) {
    self->clock_started = g_get_monotonic_time ();
    on_tick (self);
  }
  file = write_round (&self->round);
  if (self->was_reset)
    g_key_file_set_boolean (file, KZ_FILE_GROUP, "WasReset", TRUE);
  kz_put_away_write (&self->previous, file);
  kz_store_save (self->store, GAME, file);
  for (int id = PROP_STATE; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static KzResult
get_result (const Round *round)
{
  gboolean won = round->mines.state == KZ_MINES_WON;
  /* A game with hints sets no best time. */
  KzResult result = { GAME, get_board_id (&round->mines), .lead = won ? 1 : -1,
                      .milliseconds =
                          won && round->n_hints == 0 ? MAX (round->milliseconds, 1) : 0 };

  g_snprintf (result.origin, sizeof result.origin, "%u", round->mines.seed);
  return result;
}

static void
commit_opening (KzMineGame *self, int n_open_before)
{
  stop_clock (self);
  self->was_reset = FALSE;
  if (is_over (self) && self->round.retried)
    kz_player_stats_look_up (self->stats, get_result (&self->round));
  else if (is_over (self))
    kz_player_stats_count (self->stats, get_result (&self->round));
  commit (self);
  g_signal_emit (self, signals[PLAYED], 0,
                 kz_mines_count_open (&self->round.mines) - n_open_before);
}

static void
stop_laying (KzMineGame *self)
{
  kz_cancel (&self->laying);
  g_clear_handle_id (&self->search_timer, g_source_remove);
  self->n_search_steps = 0;
}

static void
give_up_laying (KzMineGame *self)
{
  stop_laying (self);
  /* So that another click does not try the same layouts. */
  self->round.mines.seed = g_random_int ();
  commit (self);
  g_signal_emit (self, signals[FAILED], 0);
}

static gboolean
on_search_step (gpointer data)
{
  KzMineGame *self = data;

  if (++self->n_search_steps == SEARCH_STEPS)
    give_up_laying (self);
  else
    g_object_notify (data, "status");
  return G_SOURCE_CONTINUE;
}

static void
lay (gpointer data, GCancellable *cancellable, GError **error)
{
  Laying *laying = data;

  laying->is_laid = kz_mines_lay (&laying->mines, laying->cell, cancellable);
}

static void
on_laid (gpointer owner, gpointer data, const GError *error)
{
  const Laying *laying = data;
  KzMineGame *self = owner;

  if (!laying->is_laid) {
    give_up_laying (self);
    return;
  }
  stop_laying (self);
  self->round.mines = laying->mines;
  commit_opening (self, 0);
}

static void
start_laying (KzMineGame *self, int cell)
{
  Laying *laying = g_new (Laying, 1);

  *laying = (Laying){ self->round.mines, cell };
  self->round.first = cell;

  if (self->round.mines.no_guess)
    self->search_timer = g_timeout_add (SEARCH_STEP_MS, on_search_step, self);
  kz_work_start (&self->laying, (KzWork){ lay, laying, g_free, on_laid, self });
}

static void
kz_mine_game_dispose (GObject *object)
{
  KzMineGame *self = KZ_MINE_GAME (object);

  stop_laying (self);
  stop_clock (self);
  g_clear_object (&self->store);
  g_clear_object (&self->stats);
  kz_put_away_clear (&self->previous);
  G_OBJECT_CLASS (kz_mine_game_parent_class)->dispose (object);
}

static void
kz_mine_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  KzMineGame *self = KZ_MINE_GAME (object);

  if (id == PROP_STATE)
    g_value_set_pointer (value, &self->round.mines);
  else
    g_value_take_string (value, id == PROP_STATUS ? describe_state (self) : format_clock (self));
}

static void
kz_mine_game_class_init (KzMineGameClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kz_mine_game_dispose;
  G_OBJECT_CLASS (klass)->get_property = kz_mine_game_get_property;
  properties[PROP_STATE] = KZ_POINTER_PROPERTY ("state");
  properties[PROP_STATUS] = KZ_STRING_PROPERTY ("status");
  properties[PROP_CLOCK] = KZ_STRING_PROPERTY ("clock");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
  signals[PLAYED] = KZ_SIGNAL_NEW (klass, "played", 1, G_TYPE_INT);
  signals[FAILED] = KZ_SIGNAL_NEW (klass, "failed", 0);
}

static void
kz_mine_game_init (KzMineGame *self)
{
  self->held = TRUE;
}

static gboolean
read_round (GKeyFile *file, gpointer data, GError **error)
{
  gboolean has_first = TRUE;
  Round round;

  if (!kz_key_file_read_count (file, KZ_FILE_GROUP, "Milliseconds", &round.milliseconds, error) ||
      !kz_key_file_read_count (file, KZ_FILE_GROUP, "Hints", &round.n_hints, error))
    return FALSE;
  if (!kz_mines_load (&round.mines, file))
    return kz_key_file_refuse ("Mines", error);
  round.first =
      kz_key_file_get_number (file, KZ_FILE_GROUP, "First", KZ_MINES_MAX_CELLS, &has_first);
  if (!has_first)
    round.first = -1;
  round.retried = g_key_file_get_boolean (file, KZ_FILE_GROUP, "Retried", NULL);
  round.paused = g_key_file_get_boolean (file, KZ_FILE_GROUP, "Paused", NULL);
  *(Round *) data = round;
  return TRUE;
}

static void
resume (GKeyFile *file, gpointer data, KzDamage *damage)
{
  KzMineGame *self = data;
  GError *cause = NULL;
  Round scratch;

  if (!read_round (file, &self->round, &cause))
    kz_damage_note (damage, cause);
  kz_put_away_read (&self->previous, file, read_round, &scratch, damage);
  self->was_reset = kz_mine_game_has_previous (self) &&
                    g_key_file_get_boolean (file, KZ_FILE_GROUP, "WasReset", NULL);
}

static Round
new_round (KzMineBoard board, gboolean no_guess)
{
  Round round = { .first = -1 };

  kz_mines_init (&round.mines, board.width, board.height, board.n_mines, no_guess, g_random_int ());
  return round;
}

/* The game starts held. */
KzMineGame *
kz_mine_game_new (KzStore *store)
{
  KzMineGame *self = g_object_new (KZ_TYPE_MINE_GAME, NULL);

  self->store = g_object_ref (store);
  self->stats = kz_player_stats_new (store);
  self->round = new_round ((KzMineBoard){ 9, 9, 10 }, TRUE);
  if (kz_store_load (store, GAME, VERSION, resume, self))
    commit (self);
  if (is_over (self))
    kz_player_stats_look_up (self->stats, get_result (&self->round));
  return self;
}

const KzMines *
kz_mine_game_get_state (KzMineGame *self)
{
  return &self->round.mines;
}

KzPlayerStats *
kz_mine_game_get_stats (KzMineGame *self)
{
  return self->stats;
}

/* For a game that is over. */
char *
kz_mine_game_describe_end (KzMineGame *self)
{
  const KzMines *mines = &self->round.mines;
  g_autofree char *clock = format_clock (self);

  if (is_lost (self))
    return g_strdup_printf (_ ("%d of %d safe cells opened"), kz_mines_count_open (mines),
                            kz_mines_n_cells (mines) - mines->n_mines);
  return g_strdup_printf (self->round.retried       ? _ ("%s on another try, which does not count")
                          : self->round.n_hints > 0 ? _ ("%s with hints, so no best time")
                                                    : _ ("Time %s"),
                          clock);
}

/* Returns whether there was a game in progress. */
static gboolean
put_away (KzMineGame *self, gboolean as_latest)
{
  stop_laying (self);
  stop_clock (self);
  if (is_playing (self))
    kz_put_away_add (&self->previous, write_round (&self->round), as_latest);
  return is_playing (self);
}

/* `board` must be one that kz_mines_init () takes. */
void
kz_mine_game_start (KzMineGame *self, KzMineBoard board, gboolean no_guess)
{
  self->was_reset |= put_away (self, TRUE);
  self->round = new_round (board, no_guess);
  commit (self);
}

/* After "failed": makes the same first opening on a board that may need a guess. */
void
kz_mine_game_allow_guessing (KzMineGame *self)
{
  if (self->round.mines.state != KZ_MINES_READY || self->round.first < 0 ||
      self->round.first >= kz_mines_n_cells (&self->round.mines))
    return;
  stop_laying (self);
  self->round.mines.no_guess = FALSE;
  kz_mine_game_open (self, self->round.first);
}

gboolean
kz_mine_game_has_previous (KzMineGame *self)
{
  return self->previous.length > 0;
}

/* The present game goes to the back of the queue. */
void
kz_mine_game_go_back (KzMineGame *self)
{
  g_autoptr (GKeyFile) latest = g_queue_pop_head (&self->previous);

  g_return_if_fail (latest != NULL);
  put_away (self, FALSE);
  read_round (latest, &self->round, NULL);
  self->was_reset = FALSE;
  commit (self);
}

/* Takes back the opening that lost the game. */
void
kz_mine_game_take_back (KzMineGame *self)
{
  kz_mines_take_back (&self->round.mines);
  self->round.retried = TRUE;
  commit (self);
}

/* Starts the lost game again, from its first opening. */
void
kz_mine_game_try_again (KzMineGame *self)
{
  kz_mines_restart (&self->round.mines, self->round.first);
  self->round.retried = TRUE;
  self->round.milliseconds = 0;
  commit (self);
}

/* Opens a closed cell, or around an open one. Returns whether that is possible. */
gboolean
kz_mine_game_open (KzMineGame *self, int cell)
{
  KzMines *mines = &self->round.mines;
  int n_open = kz_mines_count_open (mines);

  if (mines->state == KZ_MINES_READY && !mines->cells[cell].flag) {
    if (!self->laying)
      start_laying (self, cell);
    return TRUE;
  }
  if (!(mines->cells[cell].open ? kz_mines_chord : kz_mines_open) (mines, cell))
    return FALSE;
  commit_opening (self, n_open);
  return TRUE;
}

gboolean
kz_mine_game_flag (KzMineGame *self, int cell)
{
  if (self->laying || !kz_mines_toggle_flag (&self->round.mines, cell))
    return FALSE;
  commit (self);
  g_signal_emit (self, signals[PLAYED], 0, 0);
  return TRUE;
}

gboolean
kz_mine_game_hint (KzMineGame *self, KzMinesHint *hint)
{
  if (!kz_mines_hint (&self->round.mines, hint))
    return FALSE;
  self->round.n_hints = MIN (self->round.n_hints + 1, KZ_MAX_COUNT);
  commit (self);
  return TRUE;
}

/* While the game is held, its clock stands still. */
void
kz_mine_game_set_held (KzMineGame *self, gboolean held)
{
  if (self->held == held)
    return;
  self->held = held;
  if (is_playing (self))
    commit (self);
}

void
kz_mine_game_set_paused (KzMineGame *self, gboolean paused)
{
  if (!is_playing (self) || self->round.paused == paused)
    return;
  self->round.paused = paused;
  commit (self);
}
