#pragma once

#include "kz-attempts.h"
#include "kz-game.h"
#include "kz-lessons.h"

/* One lesson or puzzle at a time, on a game of its own.
 *
 * Properties: state, task, feedback.
 * Emits solved (gboolean helped); and attempted (KzAttemptResult) for the first thing that decides
 * a puzzle. */
#define KZ_TYPE_EXERCISE (kz_exercise_get_type ())
G_DECLARE_FINAL_TYPE (KzExercise, kz_exercise, KZ, EXERCISE, GObject)

typedef enum {
  KZ_EXERCISE_ASKING,
  KZ_EXERCISE_PLAYING, /* by itself */
  KZ_EXERCISE_FAILED,
  KZ_EXERCISE_SOLVED,
  KZ_EXERCISE_EMPTY,
} KzExerciseState;

KzExercise *kz_exercise_new (int pause_ms);
KzGame *kz_exercise_get_game (KzExercise *self);
void kz_exercise_set_lesson (KzExercise *self, const KzLesson *lesson);
void kz_exercise_set_puzzle (KzExercise *self, const KzPuzzle *puzzle);
void kz_exercise_clear (KzExercise *self, const char *task);
gboolean kz_exercise_has_solved_itself (KzExercise *self);
guint64 kz_exercise_get_idea_cells (KzExercise *self);
KzExerciseState kz_exercise_get_state (KzExercise *self);
gboolean kz_exercise_shows_aids (KzExercise *self);
KzColor kz_exercise_get_color (KzExercise *self);
const KzMove *kz_exercise_get_miss (KzExercise *self);
int kz_exercise_get_hinted_cell (KzExercise *self);

gboolean kz_exercise_try (KzExercise *self, KzMove move, GError **error);
void kz_exercise_retry (KzExercise *self);
void kz_exercise_hint (KzExercise *self);
void kz_exercise_show_solution (KzExercise *self);
