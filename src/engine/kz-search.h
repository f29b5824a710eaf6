/* What all searches take and give. Scores are final differences in stones, for the side to move. */

#pragma once

#include <gio/gio.h>

#include "kz-rules.h"

#define KZ_NO_DEADLINE G_MAXINT64

/* What one player's searches keep for the next; see kz_memory_new (). */
typedef struct KzMemory KzMemory;

typedef struct {
  /* 1 to 19: limited by nodes, on one thread, and repeated by the seed. 0: full strength. */
  int rank;
  gint64 deadline; /* at full strength, on the clock of g_get_monotonic_time () */
  guint64 nodes;   /* at full strength, about how many to search at most; 0 for any number */
  int threads;     /* at least 1 */
  guint32 seed;
  GCancellable *cancellable; /* may be NULL */
  KzMemory *memory;          /* may be NULL; only choosing at full strength and pondering use it */
} KzLimits;

typedef struct {
  KzMove move;
  double score;
  gboolean exact;
  int depth;
  guint64 nodes;
} KzVerdict;

/* Searches a position whose side to move has a move. Returns FALSE if it was cancelled.
 * Searches share no state but a memory, so that several can run at once. */
typedef gboolean KzSearchFunc (const KzRules *rules, const KzPosition *position,
                               const KzLimits *limits, KzVerdict *verdict);

/* Fills the memory in `limits` while the other side, which has a move, is to make it. */
typedef void KzPonderFunc (const KzRules *rules, const KzPosition *position,
                           const KzLimits *limits);

#define KZ_MAX_CONTINUATION 23

/* A move, what it is worth, and the play that is expected after it. */
typedef struct {
  KzMove move;
  double score;
  gboolean exact;
  int n_continuation;
  KzMove continuation[KZ_MAX_CONTINUATION]; /* a forced pass is not a move */
} KzLine;

typedef enum {
  KZ_SCOPE_BEST,   /* the best move */
  KZ_SCOPE_CELLS,  /* every playable cell, with its best stone */
  KZ_SCOPE_STONES, /* every stone of the hand at one cell; in Reversi, that cell */
  KZ_SCOPE_GIVEN,  /* only the given moves */
} KzScope;

#define KZ_MAX_GIVEN 32

/* Which moves get a line: those of the scope, and the given ones besides. All must be legal. */
typedef struct {
  KzScope scope;
  int cell; /* for KZ_SCOPE_STONES */
  int n_given;
  KzMove given[KZ_MAX_GIVEN];
} KzQuery;

#define KZ_MAX_REPORTED (KZ_CELLS + KZ_MAX_GIVEN)

/* A line for all that a query asks for, the best first, and no move twice. */
typedef struct {
  int n_lines;
  KzLine lines[KZ_MAX_REPORTED];
  guint64 nodes;
} KzReport;

/* Like KzSearchFunc, but always at full strength. It ends at the limits, or when every line is
 * exact. */
typedef gboolean KzAnalyseFunc (const KzRules *rules, const KzPosition *position,
                                const KzQuery *query, const KzLimits *limits, KzReport *report);

void kz_report_add (KzReport *report, const KzLine *line);
const KzLine *kz_report_find (const KzReport *report, KzMove move);
gboolean kz_report_is_exact (const KzReport *report);
