/* The marks on a stone game's board. There is one for each meaning, and none covers a number. */

#pragma once

#include "kz-scene.h"
#include "kz-stone-painter.h"

/* In cells. */
#define KZ_STONE_RADIUS 0.41

/* One call's worth of what every stroke needs. The origin is the first cell's corner. */
typedef struct {
  cairo_t *cr;
  GtkWidget *widget;
  const KzScene *scene;
  int size;
} KzBrush;

graphene_point_t kz_brush_centre (const KzBrush *brush, int cell);
void kz_draw_marks_below (const KzBrush *brush);
void kz_draw_marks_above (const KzBrush *brush);
void kz_draw_sandwiches (const KzBrush *brush, const KzPreview *preview, int step);
