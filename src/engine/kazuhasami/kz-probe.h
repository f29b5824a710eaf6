#pragma once

#include "kz-position.h"

/* The probes of a batch follow from one position, their source, with this many empty cells. */
#define KZ_SOURCE_EMPTIES 6
#define KZ_PROBE_EMPTIES 4
#define KZ_MAX_PROBES 32

#define KZ_EVERY_BYTE 0x01010101u

/* A question about the ending that a move and a reply leave of the source. Each byte of `firsts`
 * and `seconds` names two of its empty cells, for the next two moves. */
typedef struct {
  guint64 own; /* in the ending, as the source's side to move sees it */
  guint64 other;
  KzMove move;
  KzMove reply;
  guint32 firsts;
  guint32 seconds;
} KzProbe;

/* In the answer, a byte has bit 0 set if the lower stone on its first cell reaches the goal against
 * both stones on its second, and bit 4 if the higher does. */
#define KZ_PROBE_ANSWERS 0x11111111u

typedef struct {
  int n_probes;
  KzProbe probes[KZ_MAX_PROBES];
  guint32 answers[KZ_MAX_PROBES];
} KzBatch;
