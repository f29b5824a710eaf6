#include "kz-board-painter.h"

#include <math.h>

#include "kz-board-marks.h"

struct KzBoardPainter {
  KzSprites *stones;
  KzSprites *boards;
};

static void
draw_stone_sprite (cairo_t *cr, GtkWidget *widget, int key, double width, double height)
{
  kz_paint_stone (cr, widget, key % 2, key / 2, width / 2, height / 2, width * KZ_STONE_RADIUS);
}

static void
draw_axes (cairo_t *cr, GtkWidget *widget, const KzRules *rules, double margin, double size)
{
  kz_paint_color (cr, 0xffffff, kz_look_get ().high_contrast ? 1 : 0.8);
  for (int i = 0; i < KZ_SIDE; i++) {
    kz_paint_text (cr, widget, (char[]){ rules->column_names[i], '\0' }, margin + (i + 0.5) * size,
                   margin / 2, MAX (margin * 0.66, 9));
    kz_paint_text (cr, widget, (char[]){ rules->row_names[i], '\0' }, margin / 2,
                   margin + (i + 0.5) * size, MAX (margin * 0.66, 9));
  }
}

/* The key holds the margin and whose axes to write. */
static void
draw_board_sprite (cairo_t *cr, GtkWidget *widget, int key, double width, double height)
{
  KzLook look = kz_look_get ();
  int margin = key / 2;
  double inner = width - 2 * margin;
  double size = inner / KZ_SIDE;

  kz_paint_color (cr, look.frame, 1);
  kz_paint_rounded (cr, 0, 0, width, height, margin * 0.6);
  cairo_fill (cr);
  kz_paint_table (cr, margin, margin, inner, inner, 2);
  if (margin > 0)
    draw_axes (cr, widget, key % 2 ? &kz_rules_line : &kz_rules_reversi, margin, size);

  kz_paint_color (cr, look.high_contrast ? 0xffffff : 0x000000, look.high_contrast ? 1 : 0.4);
  for (int i = 1; i < KZ_SIDE; i++) {
    cairo_rectangle (cr, margin + i * size, margin, 1, inner);
    cairo_rectangle (cr, margin, margin + i * size, inner, 1);
  }
  cairo_fill (cr);
}

KzBoardPainter *
kz_board_painter_new (void)
{
  KzBoardPainter *painter = g_new (KzBoardPainter, 1);

  *painter =
      (KzBoardPainter){ kz_sprites_new (draw_stone_sprite), kz_sprites_new (draw_board_sprite) };
  return painter;
}

void
kz_board_painter_free (KzBoardPainter *painter)
{
  kz_sprites_free (painter->stones);
  kz_sprites_free (painter->boards);
  g_free (painter);
}

static void
draw_stone (KzBoardPainter *painter, const KzBrush *brush, int cell, KzColor color)
{
  GdkRectangle area = { KZ_COLUMN (cell) * brush->size, KZ_ROW (cell) * brush->size, brush->size,
                        brush->size };

  kz_sprites_paint (painter->stones, brush->cr, brush->widget,
                    brush->scene->position.numbers[cell] * 2 + color, &area);
}

/* A landing stone shrinks into place; a turning one rises, narrows to its edge and widens again. */
static void
draw_moving_stone (KzBoardPainter *painter, const KzBrush *brush, int cell, KzColor color)
{
  const KzScene *scene = brush->scene;
  graphene_point_t at = kz_brush_centre (brush, cell);
  gboolean turning = (scene->turning & KZ_BIT (cell)) != 0;
  double lift = 1 + (turning ? 0.16 * sin (scene->progress * G_PI) : 0.3 * (1 - scene->progress));
  double narrowing = turning ? MAX (fabs (cos (scene->progress * G_PI)), 0.04) : 1;

  cairo_save (brush->cr);
  cairo_translate (brush->cr, at.x, at.y);
  cairo_scale (brush->cr, lift * narrowing, lift);
  cairo_translate (brush->cr, -at.x, -at.y);
  draw_stone (painter, brush, cell, turning && scene->progress < 0.5 ? kz_opponent (color) : color);
  cairo_restore (brush->cr);
}

/* Draws only the stones on `cells`, with the first cell's corner at the origin. */
void
kz_board_painter_draw_stones (KzBoardPainter *painter, cairo_t *cr, GtkWidget *widget,
                              const KzScene *scene, guint64 cells, int cell_size)
{
  const KzBrush brush = { cr, widget, scene, cell_size };

  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
    KZ_FOR_EACH_BIT (cell, scene->position.stones[color] & cells)
      ((scene->landing | scene->turning) & KZ_BIT (cell) ? draw_moving_stone : draw_stone) (
          painter, &brush, cell, color);
  }
}

/* Draws the sandwiches of the step in motion, in the same way. */
void
kz_board_painter_draw_step (cairo_t *cr, const KzScene *scene, int cell_size)
{
  if (scene->in_motion && scene->step >= 0)
    kz_draw_sandwiches (&(KzBrush){ cr, NULL, scene, cell_size }, scene->in_motion, scene->step);
}

/* Draws all but the changing stones from the origin, with a frame `margin` pixels wide. */
void
kz_board_painter_draw (KzBoardPainter *painter, cairo_t *cr, GtkWidget *widget,
                       const KzScene *scene, int margin, int cell_size)
{
  const KzBrush brush = { cr, widget, scene, cell_size };
  int side = KZ_SIDE * cell_size + 2 * margin;

  kz_sprites_paint (painter->boards, cr, widget, margin * 2 + scene->rules->numbered,
                    &(GdkRectangle){ 0, 0, side, side });
  cairo_translate (cr, margin, margin);
  kz_draw_marks_below (&brush);
  kz_board_painter_draw_stones (painter, cr, widget, scene, ~scene->changing, cell_size);
  kz_draw_marks_above (&brush);
}
