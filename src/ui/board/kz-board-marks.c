#include "kz-board-marks.h"

#include <math.h>

#define RED 0xff5a4f
#define ORANGE 0xff8a2b

/* From a cell's centre to a mark in its corner, in cells. */
#define CORNER 0.34

graphene_point_t
kz_brush_centre (const KzBrush *brush, int cell)
{
  int row = KZ_ROW (cell);

  return GRAPHENE_POINT_INIT ((KZ_COLUMN (cell) + 0.5) * brush->size, (row + 0.5) * brush->size);
}

/* Sets a line that is `width` cells wide. */
static void
set_pen (const KzBrush *brush, guint32 color, double width, gboolean dashed)
{
  double dash = brush->size * 0.1;

  kz_paint_color (brush->cr, color, 1);
  cairo_set_line_width (brush->cr, MAX (brush->size * width, 1.5));
  cairo_set_dash (brush->cr, &dash, dashed ? 1 : 0, 0);
}

static void
draw_ring (const KzBrush *brush, int cell, guint32 color, gboolean dashed)
{
  graphene_point_t at = kz_brush_centre (brush, cell);

  set_pen (brush, color, 0.055, dashed);
  kz_paint_circle (brush->cr, at.x, at.y, brush->size * (KZ_STONE_RADIUS + 0.015));
  cairo_stroke (brush->cr);
  cairo_set_dash (brush->cr, NULL, 0, 0);
}

static void
draw_brackets (const KzBrush *brush, int cell, guint32 color)
{
  graphene_point_t at = kz_brush_centre (brush, cell);

  set_pen (brush, color, 0.055, FALSE);
  for (int corner = 0; corner < 4; corner++) {
    double dx = (corner & 1 ? 1 : -1) * brush->size;
    double dy = (corner & 2 ? 1 : -1) * brush->size;

    cairo_move_to (brush->cr, at.x + dx * 0.26, at.y + dy * 0.45);
    cairo_rel_line_to (brush->cr, dx * 0.19, 0);
    cairo_rel_line_to (brush->cr, 0, -dy * 0.19);
  }
  cairo_stroke (brush->cr);
}

static void
draw_dog_ear (const KzBrush *brush, int cell)
{
  graphene_point_t at = kz_brush_centre (brush, cell);
  double side = brush->size * 0.3;

  kz_paint_color (brush->cr, ORANGE, 1);
  cairo_move_to (brush->cr, at.x - brush->size / 2.0 + 1, at.y - brush->size / 2.0 + 1);
  cairo_rel_line_to (brush->cr, side, 0);
  cairo_rel_line_to (brush->cr, -side, side);
  cairo_fill (brush->cr);
}

static void
draw_warning (const KzBrush *brush, int cell)
{
  graphene_point_t at = kz_brush_centre (brush, cell);
  double side = brush->size * 0.34, x = at.x - brush->size * 0.31, y = at.y + brush->size * 0.48;

  cairo_move_to (brush->cr, x - side / 2, y);
  cairo_rel_line_to (brush->cr, side, 0);
  cairo_rel_line_to (brush->cr, -side / 2, -side * 0.92);
  kz_paint_color (brush->cr, RED, 1);
  cairo_fill (brush->cr);
  kz_paint_color (brush->cr, 0x000000, 1);
  kz_paint_text (brush->cr, brush->widget, "!", x, y - side * 0.33, side * 0.68);
}

static void
draw_cross (const KzBrush *brush, int cell)
{
  graphene_point_t at = kz_brush_centre (brush, cell);
  double x = at.x + brush->size * CORNER, y = at.y - brush->size * CORNER,
         radius = brush->size * 0.15;

  draw_ring (brush, cell, RED, TRUE);
  kz_paint_circle (brush->cr, x, y, radius);
  cairo_fill (brush->cr);
  set_pen (brush, 0xffffff, 0.035, FALSE);
  kz_paint_cross (brush->cr, x, y, radius * 0.42);
  cairo_stroke (brush->cr);
}

/* A stone that is not placed: the felt shows through, and its edge is dashed. */
static void
draw_ghost (const KzBrush *brush, KzMove move)
{
  graphene_point_t at = kz_brush_centre (brush, move.cell);
  gboolean white = brush->scene->position.to_move == KZ_WHITE;

  kz_paint_circle (brush->cr, at.x, at.y, brush->size * (KZ_STONE_RADIUS - 0.05));
  kz_paint_color (brush->cr, white ? 0xffffff : 0x000000, white ? 0.6 : 0.42);
  cairo_fill_preserve (brush->cr);
  set_pen (brush, 0xffffff, 0.035, TRUE);
  cairo_stroke (brush->cr);
  cairo_set_dash (brush->cr, NULL, 0, 0);
  kz_paint_color (brush->cr, white ? 0x10241a : 0xffffff, 1);
  if (move.stone)
    kz_paint_number (brush->cr, brush->widget, move.stone, at.x, at.y, brush->size * 0.4);
}

/* Outlines the sandwiches that turn at `step`, or with -1 at any. */
void
kz_draw_sandwiches (const KzBrush *brush, const KzPreview *preview, int step)
{
  for (guint i = 0; i < preview->sandwiches->len; i++) {
    const KzSandwich *sandwich = &g_array_index (preview->sandwiches, KzSandwich, i);
    graphene_point_t from = kz_brush_centre (brush, sandwich->origin),
                     to = kz_brush_centre (brush, sandwich->end);
    double angle = atan2f (to.y - from.y, to.x - from.x), radius = brush->size * 0.46;

    if (!sandwich->turned || (step >= 0 && sandwich->step != step))
      continue;
    cairo_new_sub_path (brush->cr);
    cairo_arc (brush->cr, from.x, from.y, radius, angle + G_PI_2, angle + 3 * G_PI_2);
    cairo_arc (brush->cr, to.x, to.y, radius, angle - G_PI_2, angle + G_PI_2);
    cairo_close_path (brush->cr);
    kz_paint_color (brush->cr, KZ_GOLD, 0.3);
    if (step < 0)
      cairo_fill_preserve (brush->cr);
    set_pen (brush, KZ_GOLD, step < 0 ? 0.03 : 0.06, FALSE);
    cairo_stroke (brush->cr);
  }
}

static void
draw_effect (const KzBrush *brush, const KzPreview *preview)
{
  KZ_FOR_EACH_BIT (cell, preview->blocking)
    draw_cross (brush, cell);
  for (int step = 0; step < preview->chain.n_steps; step++) {
    char number[4];

    g_snprintf (number, sizeof number, "%d", step % 100 + 1);
    KZ_FOR_EACH_BIT (cell, preview->chain.steps[step]) {
      graphene_point_t at = kz_brush_centre (brush, cell);

      draw_ring (brush, cell, KZ_GOLD, FALSE);
      if (preview->chain.n_steps > 1)
        kz_paint_tag (brush->cr, brush->widget, number, 0, at.x + brush->size * CORNER,
                      at.y - brush->size * CORNER, MAX (brush->size * 0.28, 10));
    }
  }
}

static guint64
find_ghosts (const KzOverlay *overlay)
{
  guint64 cells = overlay->preview ? KZ_BIT (overlay->preview->move.cell) : 0;

  for (int i = 0; i < overlay->n_marks; i++)
    cells |= KZ_BIT (overlay->marks[i].move.cell);
  return cells;
}

static void
draw_playable (const KzBrush *brush, int cell, gboolean has_ghost)
{
  const KzOverlay *overlay = &brush->scene->overlay;
  graphene_point_t at = kz_brush_centre (brush, cell);

  kz_paint_color (brush->cr, 0x6cf59a, 0.2);
  cairo_rectangle (brush->cr, at.x - brush->size / 2.0 + 1, at.y - brush->size / 2.0 + 1,
                   brush->size - 1, brush->size - 1);
  cairo_fill (brush->cr);
  if (has_ghost || *overlay->values[cell])
    return;
  if (overlay->most_turned[cell] > 0) {
    kz_paint_badge (brush->cr, brush->widget, overlay->most_turned[cell], at.x, at.y,
                    MAX (brush->size * 0.16, 7));
    return;
  }
  kz_paint_color (brush->cr, 0xffffff, kz_look_get ().high_contrast ? 1 : 0.45);
  kz_paint_circle (brush->cr, at.x, at.y, brush->size * 0.065);
  cairo_fill (brush->cr);
}

void
kz_draw_marks_below (const KzBrush *brush)
{
  const KzScene *scene = brush->scene;
  guint64 ghosts = find_ghosts (&scene->overlay);

  KZ_FOR_EACH_BIT (cell, scene->playable)
    draw_playable (brush, cell, (ghosts & KZ_BIT (cell)) != 0);
  KZ_FOR_EACH_BIT (cell, scene->last_placed)
    draw_brackets (brush, cell, ORANGE);
  KZ_FOR_EACH_BIT (cell, scene->last_turned)
    draw_dog_ear (brush, cell);
  KZ_FOR_EACH_BIT (cell, scene->overlay.counted & ~ghosts)
    draw_ring (brush, cell, 0xffffff, TRUE);
  if (scene->overlay.preview && !scene->overlay.ghost_only)
    kz_draw_sandwiches (brush, scene->overlay.preview, -1);
}

/* `drawn` has the cells with a ghost already. */
static void
draw_mark (const KzBrush *brush, const KzMark *mark, guint64 drawn)
{
  graphene_point_t at = kz_brush_centre (brush, mark->move.cell);
  g_autofree char *text = NULL;

  if (!(drawn & KZ_BIT (mark->move.cell)))
    draw_ghost (brush, mark->move);
  if (mark->kind == KZ_MARK_ADVISED) {
    draw_ring (brush, mark->move.cell, KZ_BLUE, FALSE);
    return;
  }
  set_pen (brush, 0xffffff, 0.04, FALSE);
  cairo_rectangle (brush->cr, at.x - brush->size * 0.46, at.y - brush->size * 0.46,
                   brush->size * 0.92, brush->size * 0.92);
  cairo_stroke (brush->cr);
  /* Under another stone's ghost, it needs its number here. */
  text = drawn & KZ_BIT (mark->move.cell) && mark->move.stone
             ? g_strdup_printf ("%d%s", mark->move.stone, mark->grade)
             : g_strdup (mark->grade);
  kz_paint_tag (brush->cr, brush->widget, text, 0xffffff, at.x + brush->size * 0.2,
                at.y - brush->size * 0.38, MAX (brush->size * 0.3, 10));
}

void
kz_draw_marks_above (const KzBrush *brush)
{
  const KzOverlay *overlay = &brush->scene->overlay;
  guint64 drawn = overlay->preview ? KZ_BIT (overlay->preview->move.cell) : 0;

  if (overlay->preview)
    draw_ghost (brush, overlay->preview->move);
  if (overlay->preview && !overlay->ghost_only)
    draw_effect (brush, overlay->preview);
  for (int i = 0; i < overlay->n_marks; i++) {
    draw_mark (brush, &overlay->marks[i], drawn);
    drawn |= KZ_BIT (overlay->marks[i].move.cell);
  }
  KZ_FOR_EACH_BIT (cell, overlay->threatened)
    draw_warning (brush, cell);
  KZ_FOR_EACH_BIT (cell, brush->scene->playable) {
    graphene_point_t at = kz_brush_centre (brush, cell);

    if (*overlay->values[cell])
      kz_paint_tag (brush->cr, brush->widget, overlay->values[cell],
                    overlay->best_valued & KZ_BIT (cell) ? KZ_BLUE : 0, at.x,
                    at.y + (drawn & KZ_BIT (cell) ? brush->size * CORNER : 0),
                    MAX (brush->size * 0.3, 11));
  }
}
