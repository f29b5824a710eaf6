#include "kz-card-painter.h"

#include <math.h>

/* In widths of the card's place. */
#define INSET 0.07
#define CORNER 0.09

static void
trace (cairo_t *cr, double x, double y, double width, double height, double inset)
{
  kz_paint_rounded (cr, x + width * inset, y + width * inset, width * (1 - 2 * inset),
                    height - 2 * width * inset, width * CORNER);
}

/* Adds the edge of a card in `area` to the path. */
void
kz_paint_card_outline (cairo_t *cr, const GdkRectangle *area)
{
  trace (cr, area->x, area->y, area->width, area->height, INSET);
}

static void
draw_back (cairo_t *cr, double width, double height)
{
  cairo_pattern_t *blue = cairo_pattern_create_linear (0, 0, width, height);
  double pitch = width / 6;

  kz_paint_add_stop (blue, 0, 0x3672cf, 1);
  kz_paint_add_stop (blue, 1, 0x1b3f85, 1);
  trace (cr, 0, 0, width, height, INSET + 0.045);
  cairo_clip_preserve (cr);
  kz_paint_fill_with (cr, blue);

  kz_paint_color (cr, 0xffffff, 0.22);
  cairo_set_line_width (cr, MAX (width / 70, 1));
  for (int i = -12; i <= 12; i++) {
    for (int slope = -1; slope <= 1; slope += 2) {
      cairo_move_to (cr, width / 2 + i * pitch - slope * height / 2, 0);
      cairo_rel_line_to (cr, slope * height, height);
    }
  }
  cairo_stroke (cr);
}

static void
draw_whirl (cairo_t *cr, double x, double y, double radius)
{
  const int n_points = 90;

  for (int i = 0; i <= n_points; i++) {
    double along = (double) i / n_points;

    cairo_line_to (cr, x + radius * along * cos (along * 5.5 * G_PI),
                   y + radius * along * sin (along * 5.5 * G_PI));
  }
  cairo_set_line_width (cr, radius * 0.18);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);
}

static void
draw_star (cairo_t *cr, double x, double y, double radius)
{
  for (int i = 0; i < 10; i++) {
    double reach = i % 2 ? radius * 0.45 : radius;

    cairo_line_to (cr, x + reach * sin (i * G_PI / 5), y - reach * cos (i * G_PI / 5));
  }
  kz_paint_color (cr, 0xc88800, 1);
  cairo_fill (cr);
}

/* A KzSpriteFunc. */
void
kz_paint_card (cairo_t *cr, GtkWidget *widget, int face, double width, double height)
{
  static const guint32 inks[KZ_FACES] = { 0x3d3846, 0x1a5fb4, 0x1b7a43, 0xc01c28, 0x613583,
                                          0xb34700, 0x0b7285, 0xa3216f, 0x241f31 };
  int plain = face % KZ_CARD_LUCKY;

  kz_paint_color (cr, 0x000000, 0.3);
  trace (cr, 0, width * 0.025, width, height, INSET);
  cairo_fill (cr);
  kz_paint_color (cr, 0xfcfbf7, 1);
  trace (cr, 0, 0, width, height, INSET);
  cairo_fill (cr);

  if (plain == KZ_CARD_BACK) {
    draw_back (cr, width, height);
    return;
  }
  kz_paint_color (cr, kz_look_get ().high_contrast ? 0x000000 : inks[plain], 1);
  if (plain == KZ_FACE_WHIRL)
    draw_whirl (cr, width / 2, height / 2, width * 0.32);
  else
    kz_paint_number (cr, widget, plain, width / 2, height / 2, width * 0.62);
  if (face >= KZ_CARD_LUCKY)
    draw_star (cr, width * 0.24, width * 0.25, width * 0.12);
}
