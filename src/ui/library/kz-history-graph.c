#include "kz-history-graph.h"

#include <glib/gi18n.h>

#include "common/kz-paint.h"
#include "common/kz-widgets.h"

#define LEFT 40
#define PADDING 12

typedef struct {
  GArray *values;
  KzScale scale;
} History;

static void
history_free (gpointer history)
{
  g_array_unref (((History *) history)->values);
  g_free (history);
}

static double
height_of (KzScale scale, double value, int height)
{
  return height - PADDING - (height - 2 * PADDING) * (value - scale.low) / (scale.high - scale.low);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const GArray *values = ((History *) data)->values;
  KzScale scale = ((History *) data)->scale;
  double pitch = (width - LEFT - 2.0 * PADDING) / MAX (values->len - 1, 1);

  kz_paint_table (cr, 0, 0, width, height, 10);
  for (int value = scale.low + scale.step; value <= scale.high; value += scale.step) {
    kz_paint_color (cr, 0xffffff, 0.9);
    kz_paint_number (cr, GTK_WIDGET (area), value, LEFT / 2.0, height_of (scale, value, height),
                     11);
    kz_paint_color (cr, 0xffffff, 0.25);
    cairo_rectangle (cr, LEFT, (int) height_of (scale, value, height), width - LEFT - PADDING, 1);
    cairo_fill (cr);
  }
  kz_paint_color (cr, 0xffffff, 1);
  for (guint i = 0; i < values->len; i++)
    cairo_line_to (cr, LEFT + PADDING + i * pitch,
                   height_of (scale, g_array_index (values, double, i), height));
  cairo_stroke (cr);
  for (guint i = 0; i < values->len; i++)
    kz_paint_circle (cr, LEFT + PADDING + i * pitch,
                     height_of (scale, g_array_index (values, double, i), height),
                     MIN (pitch / 3, 3.5));
  cairo_fill (cr);
}

GtkWidget *
kz_history_graph_new (GArray *values, KzScale scale, const char *name)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", 150, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_IMG, NULL);
  History history = { g_array_ref (values), scale };
  g_autofree char *description =
      g_strdup_printf (_ ("From %.0f to %.0f"), g_array_index (values, double, 0),
                       g_array_index (values, double, values->len - 1));

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw,
                                  g_memdup2 (&history, sizeof history), history_free);
  kz_set_name (area, name);
  kz_set_description (area, description);
  kz_look_watch (area);
  return area;
}
