#pragma once

#include "kz-rules.h"

/* A position with its exact score for the side to move. */
typedef struct {
  const KzRules *rules;
  KzPosition position;
  int empties;
  int score;
} KzEnding;

GArray *kz_endings_load (const char *path, GError **error);
