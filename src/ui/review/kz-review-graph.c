#include "kz-review-graph.h"

#include <glib/gi18n.h>
#include <math.h>

#include "board/kz-stone-painter.h"
#include "common/kz-widgets.h"
#include "kz-quality.h"
#include "kz-signal.h"

#define PADDING 8
#define AXIS_WIDTH 8
#define SCALE_STEP 8

struct _KzReviewGraph {
  GtkDrawingArea parent_instance;

  KzAnalysis *analysis;
  int current;
};

G_DEFINE_FINAL_TYPE (KzReviewGraph, kz_review_graph, GTK_TYPE_DRAWING_AREA)

static guint chosen_signal;

/* White's lead after `n_played` moves, if they are judged. */
static gboolean
find_lead (KzReviewGraph *self, int n_played, double *lead)
{
  return kz_study_get_outlook (kz_analysis_get_study (self->analysis), n_played, KZ_WHITE, lead);
}

/* Dealt moves are left out. */
static int
get_first (KzReviewGraph *self)
{
  return kz_analysis_get_study (self->analysis)->first;
}

/* The distance between two moves. */
static double
get_pitch (KzReviewGraph *self)
{
  return (gtk_widget_get_width (GTK_WIDGET (self)) - AXIS_WIDTH - PADDING) /
         (double) (kz_analysis_get_record (self->analysis)->n_moves - get_first (self));
}

/* The lead that the top of the graph stands for. */
static int
get_range (KzReviewGraph *self)
{
  double largest = 1, lead;

  for (int i = get_first (self); i <= kz_analysis_get_record (self->analysis)->n_moves; i++) {
    if (find_lead (self, i, &lead))
      largest = MAX (largest, fabs (lead));
  }
  return ceil (largest / SCALE_STEP) * SCALE_STEP;
}

static void
draw_background (cairo_t *cr, GtkWidget *widget, int width, int height, int range)
{
  kz_paint_table (cr, 0, 0, width, height, 8);
  kz_paint_color (cr, 0xffffff, 0.5);
  cairo_rectangle (cr, AXIS_WIDTH, floor (height / 2.0), width - AXIS_WIDTH - PADDING, 1);
  cairo_fill (cr);
  kz_paint_color (cr, 0xffffff, 0.85);
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
    g_autofree char *label = kz_outlook_to_text (color, range, TRUE);

    kz_paint_text (cr, widget, label, 40, color == KZ_WHITE ? 10 : height - 10, 11);
  }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  KzReviewGraph *self = KZ_REVIEW_GRAPH (area);
  graphene_point_t points[KZ_CELLS + 1] = { 0 };
  double middle = height / 2.0, lead;
  int range;

  if (!self->analysis)
    return;
  range = get_range (self);
  draw_background (cr, GTK_WIDGET (self), width, height, range);
  kz_paint_color (cr, KZ_BLUE, 1);
  cairo_rectangle (cr, AXIS_WIDTH + (self->current - get_first (self)) * get_pitch (self) - 1, 0, 2,
                   height);
  cairo_fill (cr);

  for (int i = get_first (self); i <= kz_analysis_get_record (self->analysis)->n_moves; i++) {
    if (!find_lead (self, i, &lead))
      continue;
    points[i] = GRAPHENE_POINT_INIT (AXIS_WIDTH + (i - get_first (self)) * get_pitch (self),
                                     middle - lead / range * (middle - PADDING));
    cairo_line_to (cr, points[i].x, points[i].y);
  }
  kz_paint_color (cr, 0xffffff, 1);
  cairo_set_line_width (cr, 2);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);

  kz_paint_color (cr, KZ_GOLD, 1);
  for (int i = 0; i < KZ_CELLS; i++) {
    const KzAppraisal *verdict = kz_analysis_get_verdict (self->analysis, i);

    if (verdict && kz_quality_of_loss (kz_appraisal_get_loss (verdict)) >= KZ_QUALITY_MISTAKE)
      kz_paint_circle (cr, points[i].x, points[i].y, 3);
  }
  cairo_fill (cr);
}

static void
on_dragged (GtkGestureDrag *gesture, double dx, double dy, KzReviewGraph *self)
{
  double start;
  int index;

  if (!self->analysis || !gtk_gesture_drag_get_start_point (gesture, &start, NULL))
    return;
  index = get_first (self) + round ((start + dx - AXIS_WIDTH) / get_pitch (self));
  g_signal_emit (self, chosen_signal, 0,
                 CLAMP (index, 0, kz_analysis_get_record (self->analysis)->n_moves));
}

static void
kz_review_graph_dispose (GObject *object)
{
  g_clear_object (&KZ_REVIEW_GRAPH (object)->analysis);
  G_OBJECT_CLASS (kz_review_graph_parent_class)->dispose (object);
}

static void
kz_review_graph_class_init (KzReviewGraphClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kz_review_graph_dispose;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  chosen_signal = KZ_SIGNAL_NEW (klass, "chosen", 1, G_TYPE_INT);
}

static void
kz_review_graph_init (KzReviewGraph *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect (drag, "drag-update", G_CALLBACK (on_dragged), self);
  g_signal_connect (drag, "drag-end", G_CALLBACK (on_dragged), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  kz_set_name (self, _ ("Graph of the expected result"));
  kz_look_watch (GTK_WIDGET (self));
}

/* `current` is the number of moves on the board. */
void
kz_review_graph_show (KzReviewGraph *self, KzAnalysis *analysis, int current)
{
  g_set_object (&self->analysis, analysis);
  self->current = current;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
