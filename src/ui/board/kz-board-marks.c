#include "kz-board-marks.h"

#include <math.h>

#define RED 0xf5413d
#define VIOLET 0xe08cff
#define INK 0x18181c

/* These are in cells. A small sign lies in a corner, where it is clear of the stone's number. */
#define CORNER 0.335
#define SIGN_RADIUS 0.15
#define RING_RADIUS 0.44
#define BAND_WIDTH 0.32
#define CHAIN_BAND_WIDTH 0.11
#define NUMBER_REACH 0.19 /* above and below the centre */

graphene_point_t
kz_brush_centre (const KzBrush *brush, int cell)
{
  int row = KZ_ROW (cell);

  return GRAPHENE_POINT_INIT ((KZ_COLUMN (cell) + 0.5) * brush->size, (row + 0.5) * brush->size);
}

/* `across` and `down` are -1 or 1. */
static graphene_point_t
find_corner (const KzBrush *brush, int cell, int across, int down)
{
  graphene_point_t at = kz_brush_centre (brush, cell);

  return GRAPHENE_POINT_INIT (at.x + across * CORNER * brush->size,
                              at.y + down * CORNER * brush->size);
}

/* Strokes the path with a line that is `width` cells wide. */
static void
stroke (const KzBrush *brush, guint32 color, double width)
{
  kz_paint_color (brush->cr, color, 1);
  cairo_set_line_width (brush->cr, MAX (brush->size * width, 1));
  cairo_stroke (brush->cr);
}

/* Fills the path, and edges it so that it shows on either stone. */
static void
fill_sign (const KzBrush *brush, guint32 color, guint32 edge)
{
  kz_paint_color (brush->cr, color, 1);
  cairo_fill_preserve (brush->cr);
  stroke (brush, edge, 0.02);
}

/* A cell within its lines, less `inset` pixels. */
static void
trace_cell (const KzBrush *brush, int cell, double inset)
{
  graphene_point_t at = kz_brush_centre (brush, cell);
  double side = brush->size - 1 - 2 * inset;

  cairo_rectangle (brush->cr, at.x + 0.5 - side / 2, at.y + 0.5 - side / 2, side, side);
}

static void
tint_cells (const KzBrush *brush, guint64 cells, guint32 color, double alpha)
{
  KZ_FOR_EACH_BIT (cell, cells)
    trace_cell (brush, cell, 0);
  kz_paint_color (brush->cr, color, alpha);
  cairo_fill (brush->cr);
}

static void
draw_frame (const KzBrush *brush, int cell)
{
  double width = MAX (round (brush->size * 0.04), 2);

  trace_cell (brush, cell, width / 2);
  stroke (brush, 0xffffff, width / brush->size);
}

static void
draw_ring (const KzBrush *brush, int cell, guint32 color)
{
  graphene_point_t at = kz_brush_centre (brush, cell);

  kz_paint_circle (brush->cr, at.x, at.y, brush->size * RING_RADIUS);
  stroke (brush, color, 0.085);
}

static void
draw_warning (const KzBrush *brush, int cell)
{
  graphene_point_t at = find_corner (brush, cell, -1, 1);
  double reach = brush->size * SIGN_RADIUS;

  cairo_move_to (brush->cr, at.x, at.y - reach);
  cairo_line_to (brush->cr, at.x + reach * 1.1, at.y + reach);
  cairo_line_to (brush->cr, at.x - reach * 1.1, at.y + reach);
  cairo_close_path (brush->cr);
  fill_sign (brush, RED, 0xffffff);
  kz_paint_text (brush->cr, brush->widget, "!", at.x, at.y + reach * 0.3, reach * 1.4);
}

static void
draw_cross (const KzBrush *brush, int cell)
{
  graphene_point_t at = find_corner (brush, cell, 1, -1);
  double radius = brush->size * SIGN_RADIUS;

  kz_paint_circle (brush->cr, at.x, at.y, radius);
  fill_sign (brush, RED, 0xffffff);
  kz_paint_cross (brush->cr, at.x, at.y, radius * 0.45);
  stroke (brush, 0xffffff, 0.04);
}

static void
draw_shield (const KzBrush *brush, int cell)
{
  graphene_point_t at = find_corner (brush, cell, 1, 1);
  double reach = brush->size * SIGN_RADIUS, side = reach * 0.85;

  cairo_move_to (brush->cr, at.x, at.y - reach);
  cairo_line_to (brush->cr, at.x + side, at.y - reach * 0.7);
  cairo_curve_to (brush->cr, at.x + side, at.y + reach * 0.3, at.x + side / 2, at.y + reach * 0.8,
                  at.x, at.y + reach * 1.05);
  cairo_curve_to (brush->cr, at.x - side / 2, at.y + reach * 0.8, at.x - side, at.y + reach * 0.3,
                  at.x - side, at.y - reach * 0.7);
  cairo_close_path (brush->cr);
  fill_sign (brush, 0x8ff0a4, INK);
}

/* A small stone of the colour that this one will take. */
static void
draw_next_owner (const KzBrush *brush, int cell)
{
  graphene_point_t at = find_corner (brush, cell, 1, 1);
  gboolean white = (brush->scene->position.stones[KZ_BLACK] & KZ_BIT (cell)) != 0;

  kz_paint_circle (brush->cr, at.x, at.y, brush->size * SIGN_RADIUS * 0.9);
  fill_sign (brush, white ? 0xffffff : 0x000000, white ? 0x000000 : 0xffffff);
}

/* A stone that is not placed: the board shows through, and its edge is dashed. */
static void
draw_ghost (const KzBrush *brush, KzMove move, KzColor color)
{
  graphene_point_t at = kz_brush_centre (brush, move.cell);
  double dash = brush->size * 0.1;

  kz_paint_circle (brush->cr, at.x, at.y, brush->size * (KZ_STONE_RADIUS - 0.03));
  kz_paint_color (brush->cr, color == KZ_WHITE ? 0xffffff : 0x000000,
                  color == KZ_WHITE ? 0.65 : 0.5);
  cairo_fill_preserve (brush->cr);
  cairo_set_dash (brush->cr, &dash, 1, 0);
  stroke (brush, 0xffffff, 0.035);
  cairo_set_dash (brush->cr, NULL, 0, 0);
  kz_paint_color (brush->cr, color == KZ_WHITE ? INK : 0xffffff, 1);
  if (move.stone)
    kz_paint_number (brush->cr, brush->widget, move.stone, at.x, at.y, brush->size * 0.4);
}

/* The gap between the stones on two cells that touch. */
static void
trace_link (const KzBrush *brush, int cell, int next, double width)
{
  graphene_point_t from = kz_brush_centre (brush, cell), to = kz_brush_centre (brush, next);
  double angle = atan2f (to.y - from.y, to.x - from.x);
  double spread = asin (width / 2 / KZ_STONE_RADIUS), radius = brush->size * KZ_STONE_RADIUS;

  cairo_new_sub_path (brush->cr);
  cairo_arc (brush->cr, from.x, from.y, radius, angle - spread, angle + spread);
  cairo_arc (brush->cr, to.x, to.y, radius, angle + G_PI - spread, angle + G_PI + spread);
  cairo_close_path (brush->cr);
}

static void
trace_band (const KzBrush *brush, const KzSandwich *sandwich, double width)
{
  int stride = (sandwich->end - sandwich->origin) / (kz_count_bits (sandwich->run) + 1);

  for (int cell = sandwich->origin; cell != sandwich->end; cell += stride)
    trace_link (brush, cell, cell + stride, width);
}

/* A band from end to end of each sandwich that turns at `step`, or with -1 at any, which goes round
 * the stones that turn. It lies only between stones, so it may be drawn over them. A chain's bands
 * are thin beside those of the move itself. */
void
kz_draw_sandwiches (const KzBrush *brush, const KzPreview *preview, int step)
{
  for (guint i = 0; i < preview->sandwiches->len; i++) {
    const KzSandwich *sandwich = &g_array_index (preview->sandwiches, KzSandwich, i);

    if (sandwich->turned && (step < 0 || sandwich->step == step))
      trace_band (brush, sandwich, step < 0 && sandwich->step > 0 ? CHAIN_BAND_WIDTH : BAND_WIDTH);
  }
  kz_paint_color (brush->cr, KZ_GOLD, 1);
  cairo_fill (brush->cr);
  KZ_FOR_EACH_BIT (cell, step < 0 ? kz_chain_turned (&preview->chain) : preview->chain.steps[step])
    draw_ring (brush, cell, KZ_GOLD);
}

/* A cell has room for one ghost: the previewed move's, else the first mark's, else the line's. */
static const KzMove *
find_ghost (const KzOverlay *overlay, int cell)
{
  if (overlay->preview && overlay->preview->move.cell == cell)
    return &overlay->preview->move;
  for (int i = 0; i < overlay->n_marks; i++) {
    if (overlay->marks[i].move.cell == cell)
      return &overlay->marks[i].move;
  }
  for (int i = 0; i < overlay->insight.n_ghosts; i++) {
    if (overlay->insight.ghosts[i].move.cell == cell)
      return &overlay->insight.ghosts[i].move;
  }
  return NULL;
}

static void
draw_playable (const KzBrush *brush, int cell)
{
  int most_turned = brush->scene->overlay.most_turned[cell];
  graphene_point_t at = kz_brush_centre (brush, cell);

  if (most_turned > 0) {
    kz_paint_badge (brush->cr, brush->widget, most_turned, at.x, at.y, MAX (brush->size * 0.16, 8));
    return;
  }
  kz_paint_color (brush->cr, 0xffffff, kz_look_get ().high_contrast ? 1 : 0.55);
  kz_paint_circle (brush->cr, at.x, at.y, brush->size * 0.075);
  cairo_fill (brush->cr);
}

void
kz_draw_marks_below (const KzBrush *brush)
{
  const KzScene *scene = brush->scene;
  const KzOverlay *overlay = &scene->overlay;

  tint_cells (brush, scene->last_placed, 0xffffff, kz_look_get ().high_contrast ? 0.75 : 0.55);
  tint_cells (brush, scene->last_turned, 0xffffff, 0.22);
  tint_cells (brush, overlay->insight.at_stake, VIOLET, 0.9);
  KZ_FOR_EACH_BIT (cell, scene->playable) {
    if (!*overlay->values[cell] && !find_ghost (overlay, cell))
      draw_playable (brush, cell);
  }
  KZ_FOR_EACH_BIT (cell, overlay->insight.pointed)
    draw_frame (brush, cell);
}

/* `across` is in cells from the centre. `down` is -1 for above a stone's number, 1 for below it,
 * and 0 for in its place. */
static void
draw_tag (const KzBrush *brush, int cell, const char *text, guint32 color, double across, int down)
{
  graphene_point_t at = kz_brush_centre (brush, cell);
  double height = MAX (brush->size * 0.29, 12);

  kz_paint_tag (brush->cr, brush->widget, text, color, at.x + across * brush->size,
                at.y + down * (NUMBER_REACH * brush->size + height / 2), height);
}

static void
draw_preview (const KzBrush *brush, const KzPreview *preview)
{
  draw_ghost (brush, preview->move, preview->mover);
  if (brush->scene->overlay.ghost_only)
    return;
  kz_draw_sandwiches (brush, preview, -1);
  KZ_FOR_EACH_BIT (cell, preview->chain.n_steps == 0 ? preview->blocking : 0)
    draw_cross (brush, cell);
}

/* `order` is from 1. A stone without a number has room for it in the middle. */
static void
draw_expected_move (const KzBrush *brush, const KzGhost *ghost, int order)
{
  int cell = ghost->move.cell;

  if (kz_position_occupied (&brush->scene->position) & KZ_BIT (cell) ||
      find_ghost (&brush->scene->overlay, cell) != &ghost->move)
    return;
  draw_ghost (brush, (KzMove){ ghost->move.stone ? ghost->move.stone : order, cell }, ghost->color);
  if (ghost->move.stone)
    draw_tag (brush, cell, (char[]){ '0' + order, '\0' }, 0, -CORNER, -1);
}

static void
draw_mark (const KzBrush *brush, const KzMark *mark)
{
  const KzMove *ghost = find_ghost (&brush->scene->overlay, mark->move.cell);
  g_autofree char *text = NULL;

  if (ghost == &mark->move)
    draw_ghost (brush, mark->move, brush->scene->position.to_move);
  if (mark->kind == KZ_MARK_ADVISED)
    return;
  /* Under another stone's ghost, it needs its number here. */
  text = ghost->stone == mark->move.stone ? g_strdup (mark->grade)
                                          : g_strdup_printf ("%d%s", mark->move.stone, mark->grade);
  draw_tag (brush, mark->move.cell, text, 0xffffff, CORNER - 0.07 * (g_utf8_strlen (text, -1) - 1),
            -1);
}

static void
draw_value (const KzBrush *brush, int cell)
{
  const KzOverlay *overlay = &brush->scene->overlay;

  draw_tag (brush, cell, overlay->values[cell], overlay->best_valued & KZ_BIT (cell) ? KZ_BLUE : 0,
            0, find_ghost (overlay, cell) ? 1 : 0);
}

void
kz_draw_marks_above (const KzBrush *brush)
{
  const KzScene *scene = brush->scene;
  const KzOverlay *overlay = &scene->overlay;
  const KzInsight *insight = &overlay->insight;
  guint64 in_line = 0;

  if (overlay->preview)
    draw_preview (brush, overlay->preview);
  for (int i = 0; i < overlay->n_marks; i++) {
    if (overlay->marks[i].kind == KZ_MARK_ADVISED)
      draw_ring (brush, overlay->marks[i].move.cell, KZ_BLUE);
  }
  for (int i = 0; i < insight->n_ghosts; i++) {
    draw_expected_move (brush, &insight->ghosts[i], i + 1);
    in_line |= KZ_BIT (insight->ghosts[i].move.cell);
  }
  for (int i = 0; i < overlay->n_marks; i++) {
    draw_mark (brush, &overlay->marks[i]);
    in_line &= ~KZ_BIT (overlay->marks[i].move.cell);
  }
  KZ_FOR_EACH_BIT (cell, overlay->threatened)
    draw_warning (brush, cell);
  KZ_FOR_EACH_BIT (cell, insight->safe & kz_position_occupied (&scene->position))
    draw_shield (brush, cell);
  KZ_FOR_EACH_BIT (cell, insight->doomed & kz_position_occupied (&scene->position))
    draw_next_owner (brush, cell);
  /* A value would be taken for that of the line's move. */
  KZ_FOR_EACH_BIT (cell, scene->playable & ~in_line) {
    if (*overlay->values[cell])
      draw_value (brush, cell);
  }
}
