#include "kz-mine-game.h"

#include <glib/gi18n-lib.h>

#include "kz-key-file.h"
#include "kz-names.h"
#include "kz-properties.h"
#include "kz-put-away.h"
#include "kz-signal.h"
#include "kz-thinker.h"

#define GAME "minesweeper"

const KzMineBoard kz_mine_boards[KZ_MINE_BOARDS] = {
  { "9x9-8", 9, 9, 8 },       { "9x9-9", 9, 9, 9 },   { "9x9-10", 9, 9, 10 },
  { "9x9-11", 9, 9, 11 },     { "9x9-12", 9, 9, 12 }, { "16x16-40", 16, 16, 40 },
  { "30x16-99", 30, 16, 99 },
};

typedef struct {
  KzMines mines;
  const KzMineBoard *board;
  int milliseconds; /* until the clock last started */
  int n_hints;
} Round;

/* The first opening, on its way through a worker thread. */
typedef struct {
  KzMines mines;
  int cell;
} Laying;

struct _KzMineGame {
  GObject parent_instance;

  KzStore *store;
  KzStanding *standing;
  Round round;
  GQueue previous;
  gboolean was_reset; /* and no cell has been opened since */
  gboolean held;
  gint64 clock_started;
  guint tick; /* set while the clock runs */
  GCancellable *laying;
};

G_DEFINE_FINAL_TYPE (KzMineGame, kz_mine_game, G_TYPE_OBJECT)

enum {
  CHANGED,
  FAILED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

/* The board's index, or -1. */
int
kz_mine_board_find (const char *id)
{
  for (int i = 0; i < KZ_MINE_BOARDS; i++) {
    if (g_strcmp0 (id, kz_mine_boards[i].id) == 0)
      return i;
  }
  return -1;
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
format_counter (KzMineGame *self)
{
  return g_strdup_printf (_ ("Mines: %d"), kz_mines_counter (&self->round.mines));
}

static char *
describe_state (KzMineGame *self)
{
  const KzMines *mines = &self->round.mines;
  g_autofree char *clock = format_clock (self);

  switch (mines->state) {
  case KZ_MINES_READY:
    return g_strdup (_ ("Open any cell: the first is always safe"));
  case KZ_MINES_PLAYING:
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
undoes_reset (KzMineGame *self)
{
  return self->was_reset;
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
  GKeyFile *file = kz_key_file_new ();

  g_key_file_set_integer (file, KZ_FILE_GROUP, "Milliseconds", round->milliseconds);
  g_key_file_set_integer (file, KZ_FILE_GROUP, "Hints", round->n_hints);
  kz_mines_save (&round->mines, file);
  return file;
}

static void
commit (KzMineGame *self)
{
  g_autoptr (GKeyFile) file = NULL;

  stop_clock (self);
  if (!self->held && self->round.mines.state == KZ_MINES_PLAYING) {
    self->clock_started = g_get_monotonic_time ();
    on_tick (self);
  }
  file = write_round (&self->round);
  kz_put_away_write (&self->previous, file);
  kz_store_save (self->store, GAME, file);
  kz_notify_properties (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

static KzResult
get_result (const Round *round)
{
  gboolean won = round->mines.state == KZ_MINES_WON;
  /* A game with hints sets no best time. */
  KzResult result = { GAME, round->board->id, .lead = won ? 1 : -1,
                      .milliseconds =
                          won && round->n_hints == 0 ? MAX (round->milliseconds, 1) : 0 };

  g_snprintf (result.origin, sizeof result.origin, "%u", round->mines.seed);
  return result;
}

static void
commit_opening (KzMineGame *self)
{
  stop_clock (self);
  self->was_reset = FALSE;
  if (is_over (self))
    kz_standing_count (self->standing, get_result (&self->round), NULL);
  commit (self);
}

static void
lay (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Laying *laying = data;

  g_task_return_boolean (task, kz_mines_lay (&laying->mines, laying->cell, cancellable));
}

static void
on_laid (GObject *source, GAsyncResult *result, gpointer data)
{
  KzMineGame *self = data;
  GTask *task = G_TASK (result);

  if (g_cancellable_is_cancelled (g_task_get_cancellable (task)))
    return;
  g_clear_object (&self->laying);
  if (!g_task_propagate_boolean (task, NULL)) {
    g_signal_emit (self, signals[FAILED], 0);
    return;
  }
  self->round.mines = ((Laying *) g_task_get_task_data (task))->mines;
  commit_opening (self);
}

static void
start_laying (KzMineGame *self, int cell)
{
  Laying *laying = g_new (Laying, 1);
  g_autoptr (GTask) task = NULL;

  *laying = (Laying){ self->round.mines, cell };
  self->laying = g_cancellable_new ();
  task = g_task_new (NULL, self->laying, on_laid, self);
  g_task_set_task_data (task, laying, g_free);
  g_task_run_in_thread (task, lay);
}

static void
kz_mine_game_dispose (GObject *object)
{
  KzMineGame *self = KZ_MINE_GAME (object);

  kz_cancel (&self->laying);
  stop_clock (self);
  g_clear_object (&self->store);
  g_clear_object (&self->standing);
  kz_put_away_clear (&self->previous);
  G_OBJECT_CLASS (kz_mine_game_parent_class)->dispose (object);
}

static void
kz_mine_game_class_init (KzMineGameClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kz_mine_game_dispose;
  kz_install_property (klass, "status", G_TYPE_STRING, G_CALLBACK (describe_state));
  kz_install_property (klass, "counter", G_TYPE_STRING, G_CALLBACK (format_counter));
  kz_install_property (klass, "clock", G_TYPE_STRING, G_CALLBACK (format_clock));
  kz_install_property (klass, "playing", G_TYPE_BOOLEAN, G_CALLBACK (is_playing));
  kz_install_property (klass, "over", G_TYPE_BOOLEAN, G_CALLBACK (is_over));
  kz_install_property (klass, "undoes-reset", G_TYPE_BOOLEAN, G_CALLBACK (undoes_reset));
  kz_install_property (klass, "has-previous", G_TYPE_BOOLEAN,
                       G_CALLBACK (kz_mine_game_has_previous));
  signals[CHANGED] = KZ_SIGNAL_NEW (klass, "changed", 0);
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
  g_autofree char *id = NULL;
  Round round;

  if (!kz_key_file_read_count (file, KZ_FILE_GROUP, "Milliseconds", &round.milliseconds, error) ||
      !kz_key_file_read_count (file, KZ_FILE_GROUP, "Hints", &round.n_hints, error))
    return FALSE;
  if (kz_mines_load (&round.mines, file))
    id = g_strdup_printf ("%dx%d-%d", round.mines.width, round.mines.height, round.mines.n_mines);
  if (kz_mine_board_find (id) < 0)
    return kz_key_file_refuse ("Mines", error);
  round.board = &kz_mine_boards[kz_mine_board_find (id)];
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
}

static Round
new_round (const KzMineBoard *board, gboolean no_guess)
{
  Round round = { .board = board };

  kz_mines_init (&round.mines, board->width, board->height, board->n_mines, no_guess,
                 g_random_int ());
  return round;
}

/* The game starts held. */
KzMineGame *
kz_mine_game_new (KzStore *store)
{
  KzMineGame *self = g_object_new (KZ_TYPE_MINE_GAME, NULL);

  self->store = g_object_ref (store);
  self->standing = kz_standing_new (store);
  self->round = new_round (&kz_mine_boards[kz_mine_board_find ("9x9-10")], TRUE);
  if (kz_store_load (store, GAME, 1, resume, self))
    commit (self);
  if (is_over (self))
    kz_standing_look_up (self->standing, get_result (&self->round));
  return self;
}

const KzMines *
kz_mine_game_get_state (KzMineGame *self)
{
  return &self->round.mines;
}

const KzMineBoard *
kz_mine_game_get_board (KzMineGame *self)
{
  return self->round.board;
}

/* Returns whether there was a game in progress. */
static gboolean
put_away (KzMineGame *self, gboolean as_latest)
{
  kz_cancel (&self->laying);
  stop_clock (self);
  if (is_playing (self))
    kz_put_away_add (&self->previous, write_round (&self->round), as_latest);
  return is_playing (self);
}

void
kz_mine_game_start (KzMineGame *self, const KzMineBoard *board, gboolean no_guess)
{
  self->was_reset |= put_away (self, TRUE);
  self->round = new_round (board, no_guess);
  commit (self);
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

/* Opens a closed cell, or around an open one. Returns whether that is possible. */
gboolean
kz_mine_game_open (KzMineGame *self, int cell)
{
  KzMines *mines = &self->round.mines;

  if (mines->state == KZ_MINES_READY && !mines->cells[cell].flag) {
    if (!self->laying)
      start_laying (self, cell);
    return TRUE;
  }
  if (!(mines->cells[cell].open ? kz_mines_chord : kz_mines_open) (mines, cell))
    return FALSE;
  commit_opening (self);
  return TRUE;
}

gboolean
kz_mine_game_flag (KzMineGame *self, int cell)
{
  if (self->laying || !kz_mines_toggle_flag (&self->round.mines, cell))
    return FALSE;
  commit (self);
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
  self->held = held;
  if (self->round.mines.state == KZ_MINES_PLAYING)
    commit (self);
}
