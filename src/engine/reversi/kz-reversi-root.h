#pragma once

#include "kz-reversi-kernel.h"
#include "kz-search.h"

/* What to search, and how hard. */
typedef struct {
  const KzReversiKernel *kernel;
  KzReversiBoard board;
  guint64 candidates; /* legal moves, at least one; a verdict is exact only if they are all */
  int rival;          /* one of them, or KZ_OFF_BOARD */
  int max_depth;      /* at or above the number of empty cells, the search ends exact */
  guint64 max_nodes;  /* for each thread */
  gint64 deadline;
  guint64 expected_nodes; /* sizes the table */
  int threads;
  /* Until the search reaches the end, each move is favoured by up to this many eighths of a stone,
   * drawn from `rand`. That also breaks ties. */
  int whim;
  GRand *rand;
  GCancellable *cancellable;
} KzReversiPlan;

gboolean kz_reversi_think (const KzReversiPlan *plan, KzVerdict *verdict);
