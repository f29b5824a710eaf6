#pragma once

#include <gdk/gdk.h>

typedef struct {
  int rows, columns;
  double tallness; /* a cell's height over its width */
  double margin;   /* around the cells, in cell widths */
  gboolean turns;  /* rows become columns where that makes the cells much larger; else they stay */
  int smallest;    /* a cell's width, even if the board then overflows its space */
} KzGridShape;

/* Where a board's cells lie, when it is as large as a space allows and in the middle of it. */
typedef struct {
  KzGridShape shape;
  int cell_width, cell_height, margin;
  GdkRectangle bounds; /* of the board, in the space */
  gboolean turned;
} KzGridLayout;

void kz_grid_layout_fit (KzGridLayout *layout, int width, int height);
GdkRectangle kz_grid_layout_get_cell_area (const KzGridLayout *layout, int cell);
int kz_grid_layout_find_cell (const KzGridLayout *layout, double x, double y);
int kz_grid_layout_step (const KzGridLayout *layout, int cell, int across, int down);
