#include "kz-grid-layout.h"

#include <math.h>

#define WORTH_TURNING 1.2

static double
fit_cell (KzGridShape shape, int across, int down, int width, int height)
{
  return MIN (width / (across + 2 * shape.margin),
              height / (down * shape.tallness + 2 * shape.margin));
}

void
kz_grid_layout_fit (KzGridLayout *layout, int width, int height)
{
  KzGridShape shape = layout->shape;
  double upright = fit_cell (shape, shape.columns, shape.rows, width, height);
  double turned = fit_cell (shape, shape.rows, shape.columns, width, height);
  GdkRectangle last;

  if (shape.turns)
    layout->turned = turned > upright * WORTH_TURNING;
  /* Whole pixels keep the lines sharp. */
  layout->cell_width = MAX (MAX (shape.smallest, 1), (int) (layout->turned ? turned : upright));
  layout->cell_height = layout->cell_width * shape.tallness;
  layout->margin = layout->cell_width * shape.margin;
  last = kz_grid_layout_get_cell_area (layout, shape.rows * shape.columns - 1);
  layout->bounds.width = last.x + last.width + layout->margin;
  layout->bounds.height = last.y + last.height + layout->margin;
  layout->bounds.x = (width - layout->bounds.width) / 2;
  layout->bounds.y = (height - layout->bounds.height) / 2;
}

/* Within the board's bounds. */
GdkRectangle
kz_grid_layout_get_cell_area (const KzGridLayout *layout, int cell)
{
  int row = cell / layout->shape.columns;
  int column = cell % layout->shape.columns;

  return (GdkRectangle){ layout->margin + (layout->turned ? row : column) * layout->cell_width,
                         layout->margin + (layout->turned ? column : row) * layout->cell_height,
                         layout->cell_width, layout->cell_height };
}

/* The cell at a point of the space, or -1. */
int
kz_grid_layout_find_cell (const KzGridLayout *layout, double x, double y)
{
  int across = floor ((x - layout->bounds.x - layout->margin) / layout->cell_width);
  int down = floor ((y - layout->bounds.y - layout->margin) / layout->cell_height);
  int row = layout->turned ? across : down;
  int column = layout->turned ? down : across;

  if (row < 0 || row >= layout->shape.rows || column < 0 || column >= layout->shape.columns)
    return -1;
  return row * layout->shape.columns + column;
}

/* The cell so many to the right and down on the screen, or the last one in that direction. */
int
kz_grid_layout_step (const KzGridLayout *layout, int cell, int across, int down)
{
  KzGridShape shape = layout->shape;
  int row = cell / shape.columns + (layout->turned ? across : down);
  int column = cell % shape.columns + (layout->turned ? down : across);

  return CLAMP (row, 0, shape.rows - 1) * shape.columns + CLAMP (column, 0, shape.columns - 1);
}
