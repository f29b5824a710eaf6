#pragma once

#include "kz-fact.h"
#include "kz-lines.h"

#define KZ_CORNERS G_GUINT64_CONSTANT (0x8100000000000081)
#define KZ_EDGES G_GUINT64_CONSTANT (0xff818181818181ff)

/* What is further off teaches less: it counts this much for each move of each side. */
#define KZ_DISCOUNT 0.7

/* One move of a line, played out. */
typedef struct {
  KzMove move;
  gboolean is_movers;
  guint64 turned;
  int n_steps;
  KzPosition after;
} KzPly;

/* What one side could turn with its next move. */
typedef struct {
  guint64 cells;       /* with one move or another */
  KzPly biggest;       /* only `move` and `turned` */
  int most[KZ_CELLS];  /* by the cell played */
  KzMove by[KZ_CELLS]; /* for each of `cells`, a move that turns it */
} KzReach;

/* A line with all that the facts about it rest on. One with no plies stands for not moving. */
typedef struct {
  const KzRules *rules;
  KzPosition before, after; /* its first move */
  gboolean exact;
  int n_plies;
  int n_quoted; /* of the plies, those that are sure enough to be named */
  KzPly plies[1 + KZ_MAX_CONTINUATION];
  guint64 replies; /* the cells that the opponent can play next */
  KzReach exposure;
  guint64 safe;
  float owners[KZ_CELLS];
} KzOutline;

void kz_outline_init (KzOutline *self, const KzRules *rules, const KzPosition *position,
                      const KzLine *line);
const KzPly *kz_outline_get_reply (const KzOutline *self);
const KzPly *kz_outline_find_cell (const KzOutline *self, int cell);
const KzPly *kz_outline_quote_cell (const KzOutline *self, int cell);
gboolean kz_outline_matches (const KzOutline *self, const KzPly *capture);
guint64 kz_outline_get_own (const KzOutline *self);
gboolean kz_outline_counts_stones (const KzOutline *self);
double kz_outline_weigh (const KzOutline *better, const KzOutline *worse, guint64 cells);
KzReach kz_find_reach (const KzRules *rules, const KzPosition *position, KzColor color);
guint64 kz_find_playable (const KzRules *rules, const KzPosition *position, KzColor color);
guint64 kz_find_frontier (const KzPosition *position);
gboolean kz_outline_stands_open (const KzOutline *self);
double kz_weigh_corner (const KzRules *rules);
double kz_weigh_choices (int more, int fewer);
void kz_fact_offer (KzFact *chosen, KzFact fact);
