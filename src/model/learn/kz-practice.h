#pragma once

#include "kz-exercise.h"
#include "kz-saved-game.h"
#include "kz-store.h"

/* The player's way through the puzzles, and what the library keeps of it.
 *
 * Properties: set; title, which is notified for each new puzzle; progress, the player's rating;
 * standing, what this puzzle does to the rating and the streak. */
#define KZ_TYPE_PRACTICE (kz_practice_get_type ())
G_DECLARE_FINAL_TYPE (KzPractice, kz_practice, KZ, PRACTICE, GObject)

/* Where the puzzles come from. A KzTheme's set is KZ_SET_THEMES plus the theme. */
enum {
  KZ_SET_MIXED,
  KZ_SET_DAILY,
  KZ_SET_OWN,
  KZ_SET_THEMES,
  KZ_N_SETS = KZ_SET_THEMES + KZ_N_THEMES,
};

const char *kz_set_title (int set);

KzPractice *kz_practice_new (KzStore *store, int pause_ms);
KzExercise *kz_practice_get_exercise (KzPractice *self);
void kz_practice_refresh (KzPractice *self);
void kz_practice_choose_set (KzPractice *self, int set);
void kz_practice_step (KzPractice *self, int direction);
KzSavedGame *kz_practice_dup_game (KzPractice *self);
