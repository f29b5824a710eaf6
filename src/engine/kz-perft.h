#pragma once

#include "kz-rules.h"

typedef struct {
  guint64 leaves;
  guint64 turned; /* by the last ply's moves; Kazuhasami only */
} KzPerft;

KzPerft kz_perft (const KzRules *rules, const KzPosition *position, int depth);
