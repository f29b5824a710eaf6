#pragma once

#include <adwaita.h>

#include "kz-grid-layout.h"

/* A board: a drawing area, under a grid of transparent cells that take the pointer, the keyboard
 * and screen readers. It keeps its proportions, in the middle of the space it gets. In a
 * GtkScrolledWindow it scrolls where its shape's smallest cells do not fit.
 *
 * Signals:
 *   activated (int cell, gboolean first_tap): a click, a tap, Enter or Space
 *   marked (int cell): a right click, a long touch, F or the Menu key
 *   middle-clicked (int cell)
 *   pointed (): see kz_grid_view_get_pointed () */
#define KZ_TYPE_GRID_VIEW (kz_grid_view_get_type ())
G_DECLARE_FINAL_TYPE (KzGridView, kz_grid_view, KZ, GRID_VIEW, GtkWidget)

KzGridView *kz_grid_view_new (const char *name, KzGridShape shape, GtkDrawingAreaDrawFunc draw,
                              gpointer data);
void kz_grid_view_set_shape (KzGridView *self, KzGridShape shape);
GdkRectangle kz_grid_view_get_cell_area (KzGridView *self, int cell);
GdkRectangle kz_grid_view_get_bounds (KzGridView *self);
int kz_grid_view_get_width_in (KzGridView *self, int width, int height);
void kz_grid_view_name_cell (KzGridView *self, int cell, const char *name);
void kz_grid_view_activate (KzGridView *self, int cell, gboolean by_touch);
int kz_grid_view_get_pointed (KzGridView *self);
int kz_grid_view_get_focused (KzGridView *self);
void kz_grid_view_set_cursor (KzGridView *self, int cell);
void kz_grid_view_redraw (KzGridView *self);
int kz_grid_view_point (KzGridView *self, double x, double y);
void kz_grid_view_describe_cell (KzGridView *self, int cell, const char *description);
