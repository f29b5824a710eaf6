#pragma once

#include "kz-exercise.h"
#include "kz-store.h"

/* The way through the lessons, and the progress that the library keeps of it.
 *
 * Properties: title, progress. */
#define KZ_TYPE_COURSE (kz_course_get_type ())
G_DECLARE_FINAL_TYPE (KzCourse, kz_course, KZ, COURSE, GObject)

KzCourse *kz_course_new (KzStore *store, int pause_ms);
KzExercise *kz_course_get_exercise (KzCourse *self);
void kz_course_step (KzCourse *self, int direction);
gboolean kz_course_is_at_last (KzCourse *self);
