/* What a language model is told beyond the position. */

#pragma once

#include <gio/gio.h>

#include "kz-seat.h"

#define KZ_MAX_CAPTURES 8
#define KZ_MAX_THREATS 4
#define KZ_MAX_QUIET 4
#define KZ_MAX_SHORTLIST 5

/* What holds for each of some stones on one cell. The counts are over the whole chain. */
typedef struct {
  int cell;
  guint64 stones;  /* as in a hand, where they follow each other */
  guint64 turned;  /* cells */
  int reply;       /* the most that the opponent's next move can turn */
  KzMove rebuttal; /* one move that does, if that is more than 0 */
  guint64 exposed; /* the cells that any next move can turn */
} KzTip;

typedef struct {
  KzAssist assist;
  int n_captures;
  KzTip captures[KZ_MAX_CAPTURES]; /* the largest first */
  int n_shortlist;
  KzTip shortlist[KZ_MAX_SHORTLIST]; /* one stone each, in the order of their cells */
  int n_threats;
  KzTip threats[KZ_MAX_THREATS]; /* the opponent's captures if it could move now, with no reply */
  int n_quiet;
  KzTip quiet[KZ_MAX_QUIET]; /* moves that turn nothing, and whose stone no reply can turn */
} KzAdvice;

KzTip kz_tip_find (const KzRules *rules, const KzPosition *position, KzMove move);
KzMove kz_tip_get_move (const KzTip *fact);
gboolean kz_advice_find (KzAdvice *advice, const KzRules *rules, const KzPosition *position,
                         KzAssist assist, GCancellable *cancellable);
