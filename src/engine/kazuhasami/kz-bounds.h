#pragma once

#include <stdatomic.h>

#include "kz-position.h"

typedef struct {
  gint8 lower;
  gint8 upper;
} KzRange;

/* What the solver knows of a position's score. */
typedef struct {
  KzRange proved;
  KzRange sketched; /* by a search of the likely moves only, so it may be wrong */
  guint8 stone;     /* with `cell`, the last move that reached a goal; 0 if none has */
  guint8 cell;
  guint8 empties;
} KzBounds;

/* A table of them that threads share without locks. */
typedef struct KzBoundsTable KzBoundsTable;

KzBoundsTable *kz_bounds_table_new (int empties);
void kz_bounds_table_prefetch (KzBoundsTable *table, guint64 key);
KzBounds kz_bounds_table_get (KzBoundsTable *table, guint64 key);
void kz_bounds_table_put (KzBoundsTable *table, guint64 key, KzBounds bounds);
