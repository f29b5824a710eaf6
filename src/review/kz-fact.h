#pragma once

#include "kz-rules.h"

/* Each fact is said of one move and its line, and is not so of the move that it is set against.
 * "The reply" is the opponent's next move in the line. */
typedef enum {
  KZ_FACT_NONE,

  /* Faults of a played move. */
  KZ_FACT_EXPOSES_ITSELF, /* `move`, the reply, turns `cells`, the placed stone among them */
  KZ_FACT_IGNORES_THREAT, /* `move`, the reply, turns `cells`, as it already threatened to */
  KZ_FACT_ALLOWS_CHAIN,   /* `move`, the reply, turns `cells` in several steps */
  KZ_FACT_ALLOWS_CAPTURE, /* `move`, the reply, turns `cells` */
  KZ_FACT_ALLOWS_LATER,   /* `move`, a later one of the opponent's, turns `cells` */
  KZ_FACT_STANDS_OPEN,    /* the opponent could turn the placed stone next, with `move` */
  KZ_FACT_WIPED_OUT,      /* the line ends with `move`, which leaves the mover no stone */
  KZ_FACT_ALLOWS_SAFETY,  /* `move`, the reply, makes the opponent's `cells` safe for good */
  KZ_FACT_OPENS_CORNER,   /* the opponent can play the corner `move` next, and gets it */
  KZ_FACT_LOSES_CORNER,   /* the opponent gets the corner `move` later */
  KZ_FACT_BESIDE_CORNER,  /* it is next to the empty corner `move` */
  KZ_FACT_OPENS_EDGE,     /* `move`, the reply, is on an edge cell that it made playable */
  KZ_FACT_OPENS_CELL,     /* `move`, the reply, is on a cell that it made playable */
  KZ_FACT_SPENDS_NEEDED,  /* its stone would later turn `cells`, as `move` of the other line */
  KZ_FACT_SPENDS_EXTREME, /* its stone is very high or very low */
  KZ_FACT_GIVES_MOVES,    /* the opponent can then play `cells`, more than `other_count` */
  KZ_FACT_LOSES_MOVES,    /* after `move`, the reply, only `cells` can be played */
  KZ_FACT_SQUEEZED,       /* the same after `move`, a later one of the opponent's */
  KZ_FACT_LOSES_GROUND,   /* after `move`, a later one, the opponent's safe stones are `cells` */
  KZ_FACT_BARES_STONES,   /* it turns `cells`, which are next to empty cells; see `other_count` */
  KZ_FACT_LOSES_STONES,   /* `cells` end as the opponent's; both lines are exact */

  /* Merits of a good move. */
  KZ_FACT_CAPTURES,      /* it turns `cells` */
  KZ_FACT_TAKES_CORNER,  /* it is on a corner */
  KZ_FACT_WINS_CORNER,   /* the mover gets the corner `move` later */
  KZ_FACT_TAKES_EDGE,    /* it is on the edge */
  KZ_FACT_TAKES_KEY,     /* it is on the cell of the other line's reply */
  KZ_FACT_STOPS_REPLY,   /* no stone turns anything from the cell of `move`, the other reply */
  KZ_FACT_MAKES_SAFE,    /* it makes the mover's `cells` safe for good */
  KZ_FACT_PROTECTS,      /* no reply can turn the mover's `cells` */
  KZ_FACT_GIVES_NOTHING, /* no reply can turn anything */
  KZ_FACT_STANDS_FIRM,   /* no reply can turn the placed stone */
  KZ_FACT_PREPARES,      /* `move`, a later one of the mover's, turns `cells` */
  KZ_FACT_THREATENS,     /* `move` would turn `cells`, if the mover could play again */
  KZ_FACT_FORCES_PASS,   /* the opponent has no move */
  KZ_FACT_LIMITS_MOVES,  /* the opponent can then play only `cells` */
  KZ_FACT_LEAVES_FEWEST, /* the same, and no other move leaves fewer */
  KZ_FACT_STAYS_INSIDE,  /* it turns `cells`, none of which is next to an empty cell */
  KZ_FACT_TURNS_LITTLE,  /* it turns one stone, `cells`, where another move turns more */
  KZ_FACT_GAINS_MOVES,   /* after `move`, the reply, `cells` can be played: more than now */
  KZ_FACT_ENDS_REGION,   /* it enters `cells`, an odd region, and the mover plays last there */
} KzFactKind;

typedef struct {
  KzFactKind kind;
  KzMove move;
  guint64 cells;
  int other_count; /* where a count is the point: the same count in the other line */
  double weight;   /* about how many stones it explains */
} KzFact;
