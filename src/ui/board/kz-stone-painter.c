#include "kz-stone-painter.h"

typedef struct {
  guint32 highlight, body, shade, rim, ink;
} Colors;

static const Colors colors[2][2] = {
  { [KZ_WHITE] = { 0xffffff, 0xf4f3ef, 0xcfcec8, 0x9a9994, 0x1c1c20 },
    [KZ_BLACK] = { 0x5c5c64, 0x26262b, 0x0e0e10, 0x505057, 0xffffff } },
  /* High contrast */
  { [KZ_WHITE] = { 0xffffff, 0xffffff, 0xffffff, 0x000000, 0x000000 },
    [KZ_BLACK] = { 0x000000, 0x000000, 0x000000, 0xffffff, 0xffffff } },
};

/* A stone with its shadow, which reaches 1.2 radii from the centre. `number` may be 0. */
void
kz_paint_stone (cairo_t *cr, GtkWidget *widget, KzColor color, int number, double x, double y,
                double radius)
{
  gboolean high_contrast = kz_look_get ().high_contrast;
  const Colors *paint = &colors[high_contrast][color];
  double drop = radius * 0.08;
  cairo_pattern_t *shadow =
      cairo_pattern_create_radial (x, y + drop, radius * 0.85, x, y + drop, radius * 1.1);
  cairo_pattern_t *face =
      cairo_pattern_create_radial (x - radius * 0.35, y - radius * 0.5, 0, x, y, radius);

  kz_paint_add_stop (shadow, 0, 0x000000, 0.5);
  kz_paint_add_stop (shadow, 1, 0x000000, 0);
  kz_paint_circle (cr, x, y + drop, radius * 1.1);
  kz_paint_fill_with (cr, shadow);

  kz_paint_add_stop (face, 0, paint->highlight, 1);
  kz_paint_add_stop (face, 0.65, paint->body, 1);
  kz_paint_add_stop (face, 1, paint->shade, 1);
  kz_paint_circle (cr, x, y, radius);
  kz_paint_fill_with (cr, face);

  kz_paint_color (cr, paint->rim, high_contrast ? 1 : 0.7);
  cairo_set_line_width (cr, high_contrast ? 1.5 : 0.8);
  kz_paint_circle (cr, x, y, radius - 0.4);
  cairo_stroke (cr);

  kz_paint_color (cr, paint->ink, 1);
  if (number)
    kz_paint_number (cr, widget, number, x, y, radius * 1.08);
}

/* A small gold disc, with the number of stones that can be turned. */
void
kz_paint_badge (cairo_t *cr, GtkWidget *widget, int number, double x, double y, double radius)
{
  kz_paint_circle (cr, x, y, radius);
  kz_paint_color (cr, KZ_GOLD, 1);
  cairo_fill_preserve (cr);
  kz_paint_color (cr, 0x3d2f00, 1);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
  kz_paint_number (cr, widget, number, x, y, radius * (number < 10 ? 1.65 : 1.25));
}

/* A small plate with a text, centred on the point. A `color` of 0 makes it dark. */
void
kz_paint_tag (cairo_t *cr, GtkWidget *widget, const char *text, guint32 color, double x, double y,
              double height)
{
  double width = height * MAX (0.2 + 0.5 * g_utf8_strlen (text, -1), 1);

  kz_paint_rounded (cr, x - width / 2, y - height / 2, width, height, height * 0.18);
  kz_paint_color (cr, color ? color : 0x18181c, 1);
  cairo_fill (cr);
  kz_paint_color (cr, color ? 0x101010 : 0xffffff, 1);
  kz_paint_text (cr, widget, text, x, y, height * 0.8);
}
