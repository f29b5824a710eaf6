#pragma once

#include <stdatomic.h>

#include "kz-position.h"

/* What the solver has proved of a position. */
typedef struct {
  gint8 lower;
  gint8 upper;
  guint8 stone; /* with `cell`, the move that reaches `lower`; 0 if none is known */
  guint8 cell;
  guint8 empties;
} KzBounds;

/* A table of them that threads share without locks. */
typedef struct KzBoundsTable KzBoundsTable;

KzBoundsTable *kz_bounds_table_new (int empties);
KzBounds kz_bounds_table_get (KzBoundsTable *table, guint64 key);
void kz_bounds_table_put (KzBoundsTable *table, guint64 key, KzBounds bounds);
