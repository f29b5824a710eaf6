#pragma once

#include "kz-reversi-patterns.h"
#include "kz-reversi-table.h"

/* Final scores are even, so the searches that reach the end count in this step. */
#define KZ_REVERSI_FINAL_STEP (2 * KZ_REVERSI_STONE)
#define KZ_REVERSI_INFINITY (KZ_REVERSI_MAX_SCORE + KZ_REVERSI_FINAL_STEP)

/* With no more empty cells, a search to the end is always exact. */
#define KZ_REVERSI_SOLVER_EMPTIES 11

#if defined(__x86_64__)
#define KZ_REVERSI_HAS_AVX2
#endif

/* How sure a shallow search must be to stand in for a deep one. */
typedef enum {
  KZ_REVERSI_BOLD,
  KZ_REVERSI_CAREFUL,
  KZ_REVERSI_CERTAIN, /* it never does */
  KZ_REVERSI_CERTAINTIES,
} KzReversiCertainty;

/* One thread's part in a search. */
typedef struct KzReversiWorker KzReversiWorker;
struct KzReversiWorker {
  const KzReversiWeights *weights;
  KzReversiTable *table;
  gboolean shares_table;
  KzReversiCertainty midgame; /* for searches that end in the evaluation */
  KzReversiCertainty endgame; /* for those that reach the end of the game */

  gboolean (*should_stop) (KzReversiWorker *worker); /* asked every few hundred nodes; or NULL */
  gboolean stopped; /* from then on, scores mean nothing and are not stored */
  guint64 nodes;
  guint64 next_poll;
};

/* The inner loops, compiled once for each instruction set. All kernels give the same results. */
typedef struct {
  guint64 (*find_moves) (KzReversiBoard board);
  /* The stones that a move on an empty cell turns; none if it is illegal. */
  guint64 (*find_flips) (KzReversiBoard board, int cell);
  /* Fail-soft alpha-beta. Passes use no depth, so a depth of `empties` reaches the end; alpha and
   * beta must then be multiples of KZ_REVERSI_FINAL_STEP. */
  int (*search) (KzReversiWorker *worker, const KzReversiNode *node, int depth, int alpha,
                 int beta);
} KzReversiKernel;

const KzReversiKernel *kz_reversi_kernel_get_portable (void);
const KzReversiKernel *kz_reversi_kernel_get_fastest (void);

#ifdef KZ_REVERSI_HAS_AVX2
extern const KzReversiKernel kz_reversi_kernel_avx2;
#endif

/* The greatest possible final score that is not above `score`. */
static inline int
kz_reversi_floor_final (int score)
{
  return score & -KZ_REVERSI_FINAL_STEP;
}

static inline gboolean
kz_reversi_worker_poll (KzReversiWorker *worker)
{
  if (G_UNLIKELY (worker->nodes >= worker->next_poll)) {
    worker->next_poll = worker->nodes + 256;
    if (worker->should_stop && worker->should_stop (worker))
      worker->stopped = TRUE;
  }
  return worker->stopped;
}
