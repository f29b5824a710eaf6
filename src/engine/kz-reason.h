/* Why a move is bad or good, as a fact that a player can check on the board. */

#pragma once

#include "kz-search.h"

typedef enum {
  KZ_REASON_NONE, /* there is no short reason: show the line, and claim nothing */

  /* Of a mistake. */
  KZ_REASON_PUNISHED,       /* `move`, the reply, turns `cells` */
  KZ_REASON_GIVES_CORNER,   /* `move`, the reply, takes a corner that the mistake opened */
  KZ_REASON_MISSES_CAPTURE, /* `move`, the best move, would have turned `cells` */
  KZ_REASON_MISSES_CORNER,  /* `move`, the best move, would have taken a corner */
  KZ_REASON_SPENDS_EXTREME, /* `move`, the mistake, spends the hand's lowest or highest stone */

  /* Of a good move. */
  KZ_REASON_CAPTURES,     /* `move`, the move itself, turns `cells` */
  KZ_REASON_TAKES_CORNER, /* `move`, the move itself, takes a corner */
  KZ_REASON_DEFENDS,      /* `move`, the other side's, was threatening to turn `cells` */
  KZ_REASON_PREPARES,     /* `move`, after the expected reply, turns `cells` */
} KzReasonKind;

typedef struct {
  KzReasonKind kind;
  KzMove move;
  guint64 cells; /* what `move` turns, through its whole chain */
  int n_turned;  /* how many those are */
} KzReason;

/* The lines are for `position`, which is before the move. */
KzReason kz_reason_against (const KzRules *rules, const KzPosition *position, const KzLine *played,
                            const KzLine *best);
KzReason kz_reason_for (const KzRules *rules, const KzPosition *position, const KzLine *line);
