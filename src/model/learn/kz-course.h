#pragma once

#include "kz-exercise.h"
#include "kz-store.h"

/* The way through the lessons or the puzzles, and the progress that the library keeps of it.
 *
 * Properties: title, progress. */
#define KZ_TYPE_COURSE (kz_course_get_type ())
G_DECLARE_FINAL_TYPE (KzCourse, kz_course, KZ, COURSE, GObject)

/* A course goes through one set: these, or the puzzles of a difficulty from 1. */
#define KZ_SET_LESSONS (-1)
#define KZ_SET_DAILY 0

KzCourse *kz_course_new (KzStore *store, int set, int pause_ms);
KzExercise *kz_course_get_exercise (KzCourse *self);
void kz_course_choose_set (KzCourse *self, int set);
void kz_course_step (KzCourse *self, int direction);
gboolean kz_course_is_at_last (KzCourse *self);
