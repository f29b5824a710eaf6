/* The lessons of lessons.ini, in the player's language. */

#pragma once

#include "kz-record.h"

typedef struct {
  char *id;
  char *title, *text, *right, *wrong; /* `wrong` may be NULL */
  KzRecord record;
  int turn;
  int reply_at_most;
  GStrv answers; /* NULL for any */
  gboolean shows_aids;
} KzLesson;

const KzLesson *kz_lessons_list (int *n_lessons);
gboolean kz_lesson_accepts (const KzLesson *lesson, KzMove move);
gboolean kz_lesson_refutes (const KzLesson *lesson, KzMove move, KzMove *reply);
