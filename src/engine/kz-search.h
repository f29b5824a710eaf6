/* What all searches take and give. */

#pragma once

#include <gio/gio.h>

#include "kz-rules.h"

#define KZ_LEVELS 6

typedef struct {
  /* 1 to 5: limited by nodes, on one thread, and repeated by the seed. 0: full strength until the
   * deadline. */
  int level;
  gint64 deadline; /* for level 0, on the clock of g_get_monotonic_time () */
  int threads;     /* at least 1 */
  guint32 seed;
  GCancellable *cancellable; /* may be NULL */
  /* For level 0, a legal move to score beside the best one and as deeply. May be NULL. */
  const KzMove *rival;
} KzLimits;

/* Scores are final differences in stones, for the side to move. */
typedef struct {
  KzMove move;
  double score;
  double rival_score; /* at most `score`, and equal to it if the rival is `move` */
  gboolean exact;     /* of both scores */
  int depth;
  guint64 nodes;
} KzVerdict;

/* Searches a position whose side to move has a move. Returns FALSE if it was cancelled.
 * Searches share no state, so that several can run at once. */
typedef gboolean KzSearchFunc (const KzRules *rules, const KzPosition *position,
                               const KzLimits *limits, KzVerdict *verdict);
