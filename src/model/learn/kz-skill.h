/* How good the player is at puzzles, and which one fits next. */

#pragma once

#include "kz-attempts.h"

typedef struct {
  double rating;
  int n_rated;
  KzTheme weakest; /* KZ_N_THEMES until a theme has had a few tries */
} KzSkill;

KzSkill kz_skill_of (const GArray *attempts, GArray *ratings);
const KzPuzzle *kz_choose_puzzle (double rating, guint64 themes, GHashTable *tried,
                                  const GArray *shown);
