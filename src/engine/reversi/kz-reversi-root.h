#pragma once

#include "kz-reversi-kernel.h"
#include "kz-search.h"

/* What to search, and how hard. */
typedef struct {
  const KzReversiKernel *kernel;
  KzReversiBoard board;
  guint64 candidates; /* legal moves, at least one */
  guint64 lined;      /* those that get a line even if they are not the best */
  gboolean in_full;   /* whether lines get a continuation */
  int max_depth;      /* at or above the number of empty cells, the search ends exact */
  guint64 max_nodes;  /* for each thread */
  gint64 deadline;
  KzReversiTable *table;  /* may be NULL; then the search makes one */
  guint64 expected_nodes; /* sizes that */
  int threads;
  /* Until the search reaches the end, each move is favoured by up to this many eighths of a stone,
   * drawn from `rand`. That also breaks ties. */
  int whim;
  GRand *rand;
  GCancellable *cancellable;
} KzReversiPlan;

/* Returns the depth that it reached. */
int kz_reversi_think (const KzReversiPlan *plan, KzReport *report);
