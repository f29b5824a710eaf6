#include "kz-rank-graph.h"

#include <glib/gi18n.h>

#include "common/kz-paint.h"
#include "common/kz-widgets.h"
#include "kz-seat.h"

#define LEFT 32
#define PADDING 12
#define RANKS_A_LINE 5

static double
height_of (double rank, int height)
{
  return height - PADDING - (height - 2 * PADDING) * rank / KZ_TOP_RANK;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const GArray *ranks = data;
  double pitch = (width - LEFT - 2.0 * PADDING) / MAX (ranks->len - 1, 1);

  kz_paint_table (cr, 0, 0, width, height, 10);
  for (int rank = RANKS_A_LINE; rank <= KZ_TOP_RANK; rank += RANKS_A_LINE) {
    kz_paint_color (cr, 0xffffff, 0.9);
    kz_paint_number (cr, GTK_WIDGET (area), rank, LEFT / 2.0, height_of (rank, height), 11);
    kz_paint_color (cr, 0xffffff, 0.25);
    cairo_rectangle (cr, LEFT, (int) height_of (rank, height), width - LEFT - PADDING, 1);
    cairo_fill (cr);
  }
  kz_paint_color (cr, 0xffffff, 1);
  for (guint i = 0; i < ranks->len; i++)
    cairo_line_to (cr, LEFT + PADDING + i * pitch,
                   height_of (g_array_index (ranks, double, i), height));
  cairo_stroke (cr);
  for (guint i = 0; i < ranks->len; i++)
    kz_paint_circle (cr, LEFT + PADDING + i * pitch,
                     height_of (g_array_index (ranks, double, i), height), MIN (pitch / 3, 3.5));
  cairo_fill (cr);
}

GtkWidget *
kz_rank_graph_new (GArray *ranks)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", 150, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_IMG, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, g_array_ref (ranks),
                                  (GDestroyNotify) g_array_unref);
  kz_set_name (area, _ ("Graph of your rank over time"));
  kz_look_watch (area);
  return area;
}
