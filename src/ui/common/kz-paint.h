/* Cairo helpers for the drawn boards. */

#pragma once

#include <adwaita.h>

/* The look that the system and the player ask for. */
typedef struct {
  gboolean dark;
  gboolean high_contrast;
  guint32 table_top, table_bottom, frame; /* colours */
} KzLook;

KzLook kz_look_get (void);
void kz_look_watch (GtkWidget *widget);

void kz_paint_color (cairo_t *cr, guint32 rgb, double alpha);
void kz_paint_add_stop (cairo_pattern_t *pattern, double offset, guint32 rgb, double alpha);
void kz_paint_fill_with (cairo_t *cr, cairo_pattern_t *pattern);
void kz_paint_circle (cairo_t *cr, double x, double y, double radius);
void kz_paint_rounded (cairo_t *cr, double x, double y, double width, double height, double radius);
void kz_paint_cross (cairo_t *cr, double x, double y, double reach);
void kz_paint_text (cairo_t *cr, GtkWidget *widget, const char *text, double x, double y,
                    double size);
void kz_paint_number (cairo_t *cr, GtkWidget *widget, int number, double x, double y, double size);
void kz_paint_flat (GtkDrawingArea *area, cairo_t *cr, int width, int height,
                    GtkDrawingAreaDrawFunc draw, gpointer data);
void kz_paint_table (cairo_t *cr, double x, double y, double width, double height, double radius);

/* Pictures that are drawn once at the screen's resolution, and then only copied. */
typedef struct KzSprites KzSprites;
typedef void (*KzSpriteFunc) (cairo_t *cr, GtkWidget *widget, int key, double width, double height);

KzSprites *kz_sprites_new (KzSpriteFunc draw);
void kz_sprites_free (KzSprites *sprites);
void kz_sprites_paint (KzSprites *sprites, cairo_t *cr, GtkWidget *widget, int key,
                       const GdkRectangle *area);
