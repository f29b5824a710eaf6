/* Everything that one frame of a stone game's board shows. */

#pragma once

#include "kz-preview.h"
#include "kz-search.h"

#define KZ_MAX_MARKS 4
#define KZ_MAX_GHOSTS 8

typedef enum {
  KZ_MARK_ADVISED, /* a hint, a better move or a reply's reading */
  KZ_MARK_PLAYED,  /* the move that a review judges */
} KzMarkKind;

/* A move that is drawn and not played. */
typedef struct {
  KzMarkKind kind;
  KzMove move;
  const char *grade; /* of a played one */
} KzMark;

typedef struct {
  KzMove move;
  KzColor color;
} KzGhost;

/* What an explanation shows on the board. All zeroes are nothing. */
typedef struct {
  guint64 safe, doomed; /* stones that will stay, and that will probably change hands */
  guint64 at_stake;     /* the cells that a sentence is about */
  guint64 pointed;      /* the cell of a move that is pointed at elsewhere */
  int n_ghosts;
  KzGhost ghosts[KZ_MAX_GHOSTS]; /* the expected line, in order */
} KzInsight;

/* What is drawn besides the position. All zeroes are nothing. */
typedef struct {
  const KzPreview *preview;
  gboolean ghost_only; /* the preview tells nothing of its effect */
  int n_marks;
  KzMark marks[KZ_MAX_MARKS];
  KzInsight insight;
  guint64 threatened; /* stones */
  guint8 most_turned[KZ_CELLS];
  char values[KZ_CELLS][8];
  guint64 best_valued; /* cells */
} KzOverlay;

typedef struct {
  const KzRules *rules;
  KzPosition position;
  guint64 playable;
  guint64 last_placed, last_turned;
  KzOverlay overlay;

  /* In motion: `position` has these stones as they will be. */
  guint64 landing;
  guint64 turning;
  guint64 changing;           /* all that the move in hand lands or turns, at any step */
  const KzPreview *in_motion; /* that move, or NULL */
  int step;                   /* from 0; -1 while it lands */
  double progress;
} KzScene;
