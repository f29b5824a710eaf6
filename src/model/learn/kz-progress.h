/* The player's accuracy and puzzle rating over time. */

#pragma once

#include "kz-skill.h"
#include "kz-store.h"

/* The arrays are of double, the oldest first. Only Kazuhasami has puzzles. */
typedef struct {
  GArray *accuracies; /* of each finished game that was reviewed */
  GArray *ratings;    /* after each first try */
  KzSkill skill;
} KzProgress;

typedef void (*KzProgressReadFunc) (gpointer owner, const KzProgress *progress);

void kz_progress_read (KzStore *store, const char *game, KzProgressReadFunc done, gpointer owner);
