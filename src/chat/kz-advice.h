/* What a language model is told beyond the position. */

#pragma once

#include <gio/gio.h>

#include "kz-seat.h"

#define KZ_MAX_CAPTURES 8
#define KZ_MAX_SHORTLIST 5

/* What holds for each of some stones on one cell. The counts are over the whole chain. */
typedef struct {
  int cell;
  guint64 stones; /* as in a hand, where they follow each other */
  guint64 turned; /* cells */
  int reply;      /* the most that the opponent's next move can turn */
} KzFact;

typedef struct {
  KzAssist assist;
  int n_captures;
  KzFact captures[KZ_MAX_CAPTURES]; /* the largest first */
  int n_shortlist;
  KzFact shortlist[KZ_MAX_SHORTLIST]; /* one stone each, in the order of their cells */
} KzAdvice;

KzMove kz_fact_get_move (const KzFact *fact);
gboolean kz_advice_find (KzAdvice *advice, const KzRules *rules, const KzPosition *position,
                         KzAssist assist, GCancellable *cancellable);
