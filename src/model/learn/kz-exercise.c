#include "kz-exercise.h"

#include <glib/gi18n-lib.h>

#include "kz-error.h"
#include "kz-idea.h"
#include "kz-names.h"
#include "kz-notify.h"
#include "kz-signal.h"

struct _KzExercise {
  GObject parent_instance;

  KzGame *game;
  int pause_ms;
  const KzLesson *lesson; /* or else */
  KzPuzzle *puzzle;
  KzColor color;
  gboolean helped, attempted;

  KzExerciseState state;
  char *task, *feedback;
  gboolean has_miss;
  KzMove miss; /* a wrong try that was not played */
  int hinted_cell;
  guint64 idea_cells;

  /* After a pause, the reply is played if there is one, and the outcome is the state. */
  guint pause_source;
  gboolean has_reply;
  KzMove reply;
  KzExerciseState outcome;
  gboolean solves_itself;
};

G_DEFINE_FINAL_TYPE (KzExercise, kz_exercise, G_TYPE_OBJECT)

enum {
  PROP_STATE = 1,
  PROP_TASK,
  PROP_FEEDBACK,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint solved_signal, attempted_signal;

static const KzRecord *
get_start (KzExercise *self)
{
  return self->lesson ? &self->lesson->record : &self->puzzle->record;
}

static char *describe_task (KzExercise *self);

/* Takes `feedback`, which may be NULL. The state is notified even if it is the same, as after one
 * more wrong try. */
static void
set_state (KzExercise *self, KzExerciseState state, char *feedback)
{
  self->state = state;
  if (state != KZ_EXERCISE_EMPTY)
    kz_take_string (self, properties[PROP_TASK], &self->task, describe_task (self));
  kz_take_string (self, properties[PROP_FEEDBACK], &self->feedback, feedback);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STATE]);
  if (state == KZ_EXERCISE_SOLVED)
    g_signal_emit (self, solved_signal, 0, self->helped);
}

static void
note_attempt (KzExercise *self, KzAttemptResult result)
{
  if (!self->puzzle || self->attempted)
    return;
  self->attempted = TRUE;
  g_signal_emit (self, attempted_signal, 0, result);
}

static KzMove
find_solution (KzExercise *self)
{
  KzMove moves[KZ_MAX_MOVES];
  int index;

  if (self->puzzle)
    return kz_puzzle_solve (self->puzzle, kz_game_get_position (self->game)).move;
  index = kz_rules_list_moves (kz_game_get_rules (self->game), kz_game_get_position (self->game),
                               moves) -
          1;
  while (index > 0 && !kz_lesson_accepts (self->lesson, moves[index]))
    index--;
  return moves[index];
}

static char *
describe_success (KzExercise *self)
{
  if (self->lesson)
    return g_strdup (self->lesson->right);

  g_autofree char *idea =
      kz_puzzle_explain (self->puzzle, kz_game_get_record (self->game), &self->idea_cells);
  const char *cheer = self->solves_itself ? _ ("That is the solution.") : _ ("Solved!");

  return idea ? g_strdup_printf (C_ ("two sentences", "%s %s"), cheer, idea) : g_strdup (cheer);
}

static void play (KzExercise *self, KzMove move);

static void
on_pause_over (gpointer data)
{
  KzExercise *self = data;
  gboolean replies = self->has_reply;

  self->pause_source = 0;
  self->has_reply = FALSE;
  if (replies)
    kz_game_play (self->game, self->reply, NULL, NULL);
  if (self->outcome == KZ_EXERCISE_SOLVED)
    set_state (self, KZ_EXERCISE_SOLVED, describe_success (self));
  else if (self->outcome == KZ_EXERCISE_FAILED || !self->solves_itself)
    set_state (self, self->outcome, g_strdup (self->feedback));
  else if (replies)
    self->pause_source = g_timeout_add_once (self->pause_ms, on_pause_over, self);
  else
    play (self, find_solution (self));
}

/* Plays the pupil's move. Takes `feedback`. `reply` may be NULL. */
static void
play_with_reply (KzExercise *self, KzMove move, const KzMove *reply, KzExerciseState outcome,
                 char *feedback)
{
  self->state = KZ_EXERCISE_PLAYING;
  self->outcome = outcome;
  self->has_reply = reply != NULL;
  kz_game_play (self->game, move, NULL, NULL);
  set_state (self, KZ_EXERCISE_PLAYING, feedback);
  if (reply) {
    self->reply = *reply;
    self->pause_source = g_timeout_add_once (self->pause_ms, on_pause_over, self);
  } else {
    on_pause_over (self);
  }
}

/* Takes `feedback`. */
static void
note_miss (KzExercise *self, KzMove move, char *feedback)
{
  self->has_miss = TRUE;
  self->miss = move;
  set_state (self, KZ_EXERCISE_ASKING, feedback);
}

static void
play_in_lesson (KzExercise *self, KzMove move)
{
  KzMove reply;

  if (kz_lesson_accepts (self->lesson, move))
    play_with_reply (self, move, NULL, KZ_EXERCISE_SOLVED, NULL);
  else if (kz_lesson_refutes (self->lesson, move, &reply))
    play_with_reply (self, move, &reply, KZ_EXERCISE_FAILED,
                     g_strdup_printf (_ ("Then Black plays %s and turns your stones."),
                                      kz_rules_line.format (reply).text));
  else
    note_miss (self, move, g_strdup (self->lesson->wrong));
}

static char *
describe_failure (const KzPuzzle *puzzle, KzTry try)
{
  if (puzzle->goal == KZ_GOAL_TURN)
    return g_strdup_printf (_ ("That turns %d. Try again."), try.n_turned);
  if (puzzle->goal == KZ_GOAL_DEFEND)
    return g_strdup_printf (_ ("Then the reply %s turns %d stones."),
                            kz_rules_line.format (try.defence).text, try.n_lost);
  if (puzzle->goal == KZ_GOAL_BEST)
    return g_strdup (_ ("The review finds a much better move. Try again."));
  return try.score == 0 ? g_strdup (_ ("With best play, that only draws."))
                        : g_strdup_printf (_ ("With best play, that loses by %d."), -try.score);
}

static void
play_in_puzzle (KzExercise *self, KzMove move)
{
  KzTry try = kz_puzzle_try (self->puzzle, kz_game_get_position (self->game), move);
  const KzMove *defence = try.has_defence ? &try.defence : NULL;

  if (try.result != KZ_TRY_RIGHT)
    note_attempt (self, try.result == KZ_TRY_SOLVED ? KZ_ATTEMPT_SOLVED : KZ_ATTEMPT_MISSED);
  if (try.result == KZ_TRY_SOLVED)
    play_with_reply (self, move, defence, KZ_EXERCISE_SOLVED, NULL);
  else if (try.result == KZ_TRY_RIGHT)
    play_with_reply (self, move, defence, KZ_EXERCISE_ASKING,
                     self->solves_itself ? NULL : g_strdup (_ ("Right so far. Keep going.")));
  else if (defence || self->puzzle->goal == KZ_GOAL_WIN)
    play_with_reply (self, move, defence, KZ_EXERCISE_FAILED, describe_failure (self->puzzle, try));
  else
    note_miss (self, move, describe_failure (self->puzzle, try));
}

static void
play (KzExercise *self, KzMove move)
{
  self->has_miss = FALSE;
  self->hinted_cell = KZ_OFF_BOARD;
  (self->lesson ? play_in_lesson : play_in_puzzle) (self, move);
}

gboolean
kz_exercise_try (KzExercise *self, KzMove move, GError **error)
{
  KzFault fault =
      kz_rules_check (kz_game_get_rules (self->game), kz_game_get_position (self->game), move);

  if (self->state == KZ_EXERCISE_FAILED)
    kz_exercise_retry (self);
  else if (self->state == KZ_EXERCISE_ASKING && fault != KZ_FAULT_NONE)
    return kz_fail (error, "%s", kz_fault_describe (fault));
  else if (self->state == KZ_EXERCISE_ASKING)
    play (self, move);
  return TRUE;
}

void
kz_exercise_retry (KzExercise *self)
{
  if (!self->lesson && !self->puzzle)
    return;
  g_clear_handle_id (&self->pause_source, g_source_remove);
  self->has_miss = self->solves_itself = FALSE;
  self->hinted_cell = KZ_OFF_BOARD;
  self->state = KZ_EXERCISE_ASKING;
  self->color = kz_record_position (get_start (self), get_start (self)->n_moves).to_move;
  kz_game_load (self->game, kz_game_tree_new (get_start (self)));
  set_state (self, KZ_EXERCISE_ASKING, NULL);
}

static gboolean
can_help (KzExercise *self)
{
  return self->state == KZ_EXERCISE_ASKING || self->state == KZ_EXERCISE_FAILED;
}

/* Returns whether help can be given. */
static gboolean
prepare_help (KzExercise *self)
{
  if (self->state == KZ_EXERCISE_FAILED)
    kz_exercise_retry (self);
  if (!can_help (self))
    return FALSE;
  self->helped = TRUE;
  note_attempt (self, KZ_ATTEMPT_HELPED);
  return TRUE;
}

/* Gives the cell away, but not the stone. */
void
kz_exercise_hint (KzExercise *self)
{
  if (!prepare_help (self))
    return;
  self->has_miss = FALSE;
  self->hinted_cell = find_solution (self).cell;
  set_state (self, KZ_EXERCISE_ASKING,
             g_strdup_printf (_ ("Play at %s."),
                              kz_rules_line.format ((KzMove){ 0, self->hinted_cell }).text));
}

void
kz_exercise_show_solution (KzExercise *self)
{
  if (!prepare_help (self))
    return;
  self->solves_itself = TRUE;
  play (self, find_solution (self));
}

static void
begin (KzExercise *self, const KzLesson *lesson, const KzPuzzle *puzzle)
{
  g_free (self->puzzle);
  self->puzzle = g_memdup2 (puzzle, sizeof *puzzle);
  self->lesson = lesson;
  self->helped = self->attempted = FALSE;
  kz_exercise_retry (self);
}

void
kz_exercise_set_lesson (KzExercise *self, const KzLesson *lesson)
{
  begin (self, lesson, NULL);
}

void
kz_exercise_set_puzzle (KzExercise *self, const KzPuzzle *puzzle)
{
  begin (self, NULL, puzzle);
}

/* Leaves a bare board, with `task` to say why. */
void
kz_exercise_clear (KzExercise *self, const char *task)
{
  KzRecord bare = kz_record_new (&kz_rules_line, NULL);

  begin (self, NULL, NULL);
  g_clear_handle_id (&self->pause_source, g_source_remove);
  self->has_miss = FALSE;
  self->hinted_cell = KZ_OFF_BOARD;
  self->state = KZ_EXERCISE_EMPTY;
  kz_game_load (self->game, kz_game_tree_new (&bare));
  kz_take_string (self, properties[PROP_TASK], &self->task, g_strdup (task));
  set_state (self, KZ_EXERCISE_EMPTY, NULL);
}

gboolean
kz_exercise_has_solved_itself (KzExercise *self)
{
  return self->solves_itself;
}

/* The cells that the sentence after a puzzle is about. */
guint64
kz_exercise_get_idea_cells (KzExercise *self)
{
  return self->state == KZ_EXERCISE_SOLVED ? self->idea_cells : 0;
}

KzGame *
kz_exercise_get_game (KzExercise *self)
{
  return self->game;
}

KzExerciseState
kz_exercise_get_state (KzExercise *self)
{
  return self->state;
}

gboolean
kz_exercise_shows_aids (KzExercise *self)
{
  return self->lesson && self->lesson->shows_aids;
}

/* The pupil's. */
KzColor
kz_exercise_get_color (KzExercise *self)
{
  return self->color;
}

/* The last try, if it was wrong and was not played; else NULL. */
const KzMove *
kz_exercise_get_miss (KzExercise *self)
{
  return self->has_miss ? &self->miss : NULL;
}

/* KZ_OFF_BOARD if there is no hint. */
int
kz_exercise_get_hinted_cell (KzExercise *self)
{
  return self->hinted_cell;
}

static char *
describe_task (KzExercise *self)
{
  const KzPosition *position = kz_game_get_position (self->game);

  if (self->lesson)
    return g_strdup (self->lesson->text);
  if (self->puzzle->goal == KZ_GOAL_TURN)
    return g_strdup_printf (ngettext ("You are %s. Turn %d stone in one move.",
                                      "You are %s. Turn %d stones in one move.",
                                      self->puzzle->target),
                            kz_color_name (self->color), self->puzzle->target);
  if (self->puzzle->goal == KZ_GOAL_DEFEND)
    return g_strdup_printf (_ ("You are %s. Defend, so that no reply turns %d stones or more."),
                            kz_color_name (self->color), self->puzzle->target);
  if (self->puzzle->goal == KZ_GOAL_BEST)
    return g_strdup_printf (_ ("You are %s, and blundered here in your game. Find a better move."),
                            kz_color_name (self->color));
  return g_strdup_printf (
      _ ("You are %s. Win from here, against the best defence. White has %d stones and Black %d."),
      kz_color_name (self->color), kz_position_count (position, KZ_WHITE),
      kz_position_count (position, KZ_BLACK));
}

static void
kz_exercise_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  KzExercise *self = KZ_EXERCISE (object);
  const char *text = id == PROP_TASK ? self->task : self->feedback;

  if (id == PROP_STATE)
    g_value_set_int (value, self->state);
  else
    g_value_set_string (value, text ? text : "");
}

static void
kz_exercise_finalize (GObject *object)
{
  KzExercise *self = KZ_EXERCISE (object);

  g_clear_handle_id (&self->pause_source, g_source_remove);
  g_object_unref (self->game);
  g_free (self->puzzle);
  g_free (self->task);
  g_free (self->feedback);
  G_OBJECT_CLASS (kz_exercise_parent_class)->finalize (object);
}

static void
kz_exercise_class_init (KzExerciseClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kz_exercise_finalize;
  G_OBJECT_CLASS (klass)->get_property = kz_exercise_get_property;
  properties[PROP_STATE] = KZ_INT_PROPERTY ("state");
  properties[PROP_TASK] = KZ_STRING_PROPERTY ("task");
  properties[PROP_FEEDBACK] = KZ_STRING_PROPERTY ("feedback");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
  solved_signal = KZ_SIGNAL_NEW (klass, "solved", 1, G_TYPE_BOOLEAN);
  attempted_signal = KZ_SIGNAL_NEW (klass, "attempted", 1, G_TYPE_INT);
}

static void
kz_exercise_init (KzExercise *self)
{
  self->game = kz_game_new (&kz_rules_line);
  self->hinted_cell = KZ_OFF_BOARD;
  self->state = KZ_EXERCISE_EMPTY;
}

/* The other side takes `pause_ms` for a move. It does nothing until it has a lesson or a puzzle. */
KzExercise *
kz_exercise_new (int pause_ms)
{
  KzExercise *self = g_object_new (KZ_TYPE_EXERCISE, NULL);

  self->pause_ms = pause_ms;
  return self;
}
