#pragma once

#include "common/kz-paint.h"
#include "kz-position.h"

#define KZ_GOLD 0xf6c932
#define KZ_BLUE 0x6fd0ff

void kz_paint_stone (cairo_t *cr, GtkWidget *widget, KzColor color, int number, double x, double y,
                     double radius);
void kz_paint_badge (cairo_t *cr, GtkWidget *widget, int number, double x, double y, double radius);
void kz_paint_tag (cairo_t *cr, GtkWidget *widget, const char *text, guint32 color, double x,
                   double y, double height);
