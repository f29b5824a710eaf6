#pragma once

#include "common/kz-paint.h"
#include "mines/kz-mines.h"

/* What a cell shows. The values 0 to 8 are an open cell's number. */
typedef enum {
  KZ_TILE_CLOSED = KZ_MINES_MAX_NEIGHBOURS + 1,
  KZ_TILE_FLAG,
  KZ_TILE_WRONG_FLAG,
  KZ_TILE_MINE,
  KZ_TILE_EXPLODED,
} KzTile;

KzTile kz_tile_at (const KzMines *mines, int cell);
void kz_paint_tile (cairo_t *cr, GtkWidget *widget, int tile, double width, double height);
GdkCursor *kz_flag_cursor_new (void);
