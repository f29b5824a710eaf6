/* The days on which the puzzle of the day was solved. Each is a note with the local time. */

#pragma once

#include "kz-notes.h"

typedef struct {
  int n_days;
  gboolean has_today;
} KzStreak;

char *kz_streak_key (GDateTime *time);
KzStreak kz_streak_count (GHashTable *notes, GDateTime *now);
char *kz_streak_describe (KzStreak streak);
