#include "kz-board-painter.h"

#include <math.h>

/* In cells. */
#define STONE_RADIUS 0.41

#define RED 0xff5a4f
#define LAST_MOVE 0xff8a2b

struct KzBoardPainter {
  KzSprites *stones;
  KzSprites *boards;
};

/* One call's worth of what every step needs. The origin is the first cell's corner. */
typedef struct {
  KzBoardPainter *painter;
  cairo_t *cr;
  GtkWidget *widget;
  const KzScene *scene;
  int size;
} Brush;

static void
draw_stone_sprite (cairo_t *cr, GtkWidget *widget, int key, double width, double height)
{
  kz_paint_stone (cr, widget, key % 2, key / 2, width / 2, height / 2, width * STONE_RADIUS);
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

  kz_paint_color (cr, look.high_contrast ? 0x000000 : look.dark ? 0x101412 : 0x2a302d, 1);
  kz_paint_rounded (cr, 0, 0, width, height, margin * 0.6);
  cairo_fill (cr);
  kz_paint_table (cr, margin, margin, inner, inner, 2);
  if (margin > 0)
    draw_axes (cr, widget, key % 2 ? &kz_rules_line : &kz_rules_reversi, margin, size);

  kz_paint_color (cr, look.high_contrast ? 0xffffff : 0x06301a, look.high_contrast ? 1 : 0.6);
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

static double
centre_x (const Brush *brush, int cell)
{
  int column = KZ_COLUMN (cell);
  return (column + 0.5) * brush->size;
}

static double
centre_y (const Brush *brush, int cell)
{
  int row = KZ_ROW (cell);
  return (row + 0.5) * brush->size;
}

static GdkRectangle
area_of (const Brush *brush, int cell)
{
  return (GdkRectangle){ KZ_COLUMN (cell) * brush->size, KZ_ROW (cell) * brush->size, brush->size,
                         brush->size };
}

static void
draw_playable (const Brush *brush, int cell)
{
  GdkRectangle area = area_of (brush, cell);

  kz_paint_color (brush->cr, 0x6cf59a, 0.2);
  cairo_rectangle (brush->cr, area.x + 1, area.y + 1, area.width - 1, area.height - 1);
  cairo_fill (brush->cr);
  kz_paint_color (brush->cr, 0xffffff, kz_look_get ().high_contrast ? 1 : 0.45);
  kz_paint_circle (brush->cr, centre_x (brush, cell), centre_y (brush, cell), brush->size * 0.065);
  cairo_fill (brush->cr);
}

static void
draw_stone (const Brush *brush, int cell, KzColor color, int number)
{
  GdkRectangle area = area_of (brush, cell);

  kz_sprites_paint (brush->painter->stones, brush->cr, brush->widget, number * 2 + color, &area);
}

/* A landing stone shrinks into place; a turning one rises, narrows to its edge and widens again. */
static void
draw_moving_stone (const Brush *brush, int cell, KzColor color)
{
  const KzScene *scene = brush->scene;
  gboolean turning = (scene->turning & KZ_BIT (cell)) != 0;
  double lift = 1 + (turning ? 0.16 * sin (scene->progress * G_PI) : 0.3 * (1 - scene->progress));
  double narrowing = turning ? MAX (fabs (cos (scene->progress * G_PI)), 0.04) : 1;

  cairo_save (brush->cr);
  cairo_translate (brush->cr, centre_x (brush, cell), centre_y (brush, cell));
  cairo_scale (brush->cr, lift * narrowing, lift);
  cairo_translate (brush->cr, -centre_x (brush, cell), -centre_y (brush, cell));
  draw_stone (brush, cell, turning && scene->progress < 0.5 ? kz_opponent (color) : color,
              scene->position.numbers[cell]);
  cairo_restore (brush->cr);
}

/* Sets a line that is `width` cells wide. */
static void
set_pen (const Brush *brush, guint32 color, double width, gboolean dashed)
{
  double dash = brush->size * 0.1;

  kz_paint_color (brush->cr, color, 1);
  cairo_set_line_width (brush->cr, MAX (brush->size * width, 2));
  cairo_set_dash (brush->cr, &dash, dashed ? 1 : 0, 0);
}

static void
draw_ring (const Brush *brush, int cell, guint32 color, gboolean dashed)
{
  set_pen (brush, color, 0.06, dashed);
  kz_paint_circle (brush->cr, centre_x (brush, cell), centre_y (brush, cell),
                   brush->size * (STONE_RADIUS + 0.025));
  cairo_stroke (brush->cr);
  cairo_set_dash (brush->cr, NULL, 0, 0);
}

/* Four corners, so that it differs from the rings by shape as well. */
static void
draw_brackets (const Brush *brush, int cell, guint32 color)
{
  set_pen (brush, color, 0.055, FALSE);
  for (int corner = 0; corner < 4; corner++) {
    double dx = (corner & 1 ? 1 : -1) * brush->size;
    double dy = (corner & 2 ? 1 : -1) * brush->size;

    cairo_move_to (brush->cr, centre_x (brush, cell) + dx * 0.26,
                   centre_y (brush, cell) + dy * 0.45);
    cairo_rel_line_to (brush->cr, dx * 0.19, 0);
    cairo_rel_line_to (brush->cr, 0, -dy * 0.19);
  }
  cairo_stroke (brush->cr);
}

static void
draw_sandwich_lines (const Brush *brush, const KzPreview *preview)
{
  GArray *sandwiches = preview->sandwiches;

  /* The lines must not show through the stone that is only previewed. */
  cairo_save (brush->cr);
  cairo_set_fill_rule (brush->cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_rectangle (brush->cr, 0, 0, KZ_SIDE * brush->size, KZ_SIDE * brush->size);
  kz_paint_circle (brush->cr, centre_x (brush, preview->move.cell),
                   centre_y (brush, preview->move.cell), brush->size * STONE_RADIUS);
  cairo_clip (brush->cr);
  for (guint i = 0; i < sandwiches->len; i++) {
    const KzSandwich *sandwich = &g_array_index (sandwiches, KzSandwich, i);

    set_pen (brush, sandwich->turned ? KZ_GOLD : RED, sandwich->turned ? 0.12 : 0.06, FALSE);
    cairo_move_to (brush->cr, centre_x (brush, sandwich->origin),
                   centre_y (brush, sandwich->origin));
    cairo_line_to (brush->cr, centre_x (brush, sandwich->end), centre_y (brush, sandwich->end));
    cairo_stroke (brush->cr);
  }
  cairo_restore (brush->cr);
}

static void
draw_preview (const Brush *brush, const KzPreview *preview)
{
  cairo_t *cr = brush->cr;
  GdkRectangle area = area_of (brush, preview->move.cell);
  double corner = brush->size * 0.32;
  double badge = MAX (brush->size * 0.16, 6);
  guint64 outside = 0;

  cairo_save (cr);
  gdk_cairo_rectangle (cr, &area);
  cairo_clip (cr);
  cairo_push_group (cr);
  draw_stone (brush, preview->move.cell, preview->mover, preview->move.stone);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, preview->move.stone ? 0.78 : 0.5); /* a number must stay legible */
  cairo_restore (cr);

  for (guint i = 0; i < preview->sandwiches->len; i++)
    outside |= g_array_index (preview->sandwiches, KzSandwich, i).outside;
  KZ_FOR_EACH_BIT (cell, outside & ~kz_chain_turned (&preview->chain)) {
    draw_ring (brush, cell, RED, TRUE);
    kz_paint_circle (cr, centre_x (brush, cell) + corner, centre_y (brush, cell) - corner, badge);
    cairo_fill (cr);
    set_pen (brush, 0xffffff, 0.035, FALSE);
    kz_paint_cross (cr, centre_x (brush, cell) + corner, centre_y (brush, cell) - corner,
                    badge * 0.42);
    cairo_stroke (cr);
  }
  for (int step = 0; step < preview->chain.n_steps; step++) {
    KZ_FOR_EACH_BIT (cell, preview->chain.steps[step]) {
      draw_ring (brush, cell, KZ_GOLD, FALSE);
      if (preview->sandwiches->len > 0)
        kz_paint_badge (cr, brush->widget, step + 1, centre_x (brush, cell) + corner,
                        centre_y (brush, cell) - corner, badge);
    }
  }
}

static void
draw_stones (const Brush *brush, guint64 cells)
{
  const KzScene *scene = brush->scene;

  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
    KZ_FOR_EACH_BIT (cell, scene->position.stones[color] & cells) {
      if ((scene->landing | scene->turning) & KZ_BIT (cell))
        draw_moving_stone (brush, cell, color);
      else
        draw_stone (brush, cell, color, scene->position.numbers[cell]);
    }
  }
}

/* Draws only the stones on `cells`, with the first cell's corner at the origin. */
void
kz_board_painter_draw_stones (KzBoardPainter *painter, cairo_t *cr, GtkWidget *widget,
                              const KzScene *scene, guint64 cells, int cell_size)
{
  draw_stones (&(Brush){ painter, cr, widget, scene, cell_size }, cells);
}

/* Draws all but the changing stones from the origin, with a frame `margin` pixels wide. */
void
kz_board_painter_draw (KzBoardPainter *painter, cairo_t *cr, GtkWidget *widget,
                       const KzScene *scene, int margin, int cell_size)
{
  const Brush brush = { painter, cr, widget, scene, cell_size };
  int side = KZ_SIDE * cell_size + 2 * margin;

  kz_sprites_paint (painter->boards, cr, widget, margin * 2 + scene->rules->numbered,
                    &(GdkRectangle){ 0, 0, side, side });
  cairo_translate (cr, margin, margin);
  KZ_FOR_EACH_BIT (cell, scene->playable)
    draw_playable (&brush, cell);
  if (scene->last_cell != KZ_OFF_BOARD)
    draw_brackets (&brush, scene->last_cell, LAST_MOVE);
  if (scene->preview)
    draw_sandwich_lines (&brush, scene->preview);
  draw_stones (&brush, ~scene->changing);
  if (scene->preview)
    draw_preview (&brush, scene->preview);
  if (scene->advised_cell != KZ_OFF_BOARD)
    draw_ring (&brush, scene->advised_cell, 0x6fd0ff, FALSE);
}
