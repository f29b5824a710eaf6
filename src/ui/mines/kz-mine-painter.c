#include "kz-mine-painter.h"

#include <math.h>

#define CURSOR_SIZE 32

/* All that the window may show or say of a cell. */
KzTile
kz_tile_at (const KzMines *mines, int cell)
{
  KzMinesCell place = mines->cells[cell];
  gboolean lost = mines->state == KZ_MINES_LOST;

  if (place.open)
    return place.number;
  if (place.flag)
    return lost && !place.mine ? KZ_TILE_WRONG_FLAG : KZ_TILE_FLAG;
  if (lost && place.mine)
    return cell == mines->exploded ? KZ_TILE_EXPLODED : KZ_TILE_MINE;
  return KZ_TILE_CLOSED;
}

/* These two draw in a unit square. */
static void
draw_flag (cairo_t *cr)
{
  cairo_move_to (cr, 0.36, 0.2);
  cairo_line_to (cr, 0.78, 0.37);
  cairo_line_to (cr, 0.36, 0.54);
  cairo_close_path (cr);
  kz_paint_color (cr, 0xf5413d, 1);
  cairo_fill_preserve (cr);
  cairo_move_to (cr, 0.36, 0.2);
  cairo_line_to (cr, 0.36, 0.8);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  kz_paint_color (cr, 0xffffff, 1);
  cairo_set_line_width (cr, 0.055);
  cairo_stroke (cr);
}

static void
draw_mine (cairo_t *cr, guint32 color, double spikes)
{
  kz_paint_color (cr, color, 1);
  kz_paint_circle (cr, 0.5, 0.5, 0.21);
  cairo_fill (cr);
  for (int i = 0; i < 8; i++) {
    cairo_move_to (cr, 0.5, 0.5);
    cairo_rel_line_to (cr, spikes * cos (i * G_PI_4), spikes * sin (i * G_PI_4));
  }
  cairo_set_line_width (cr, 0.07);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);
}

static void
draw_ground (cairo_t *cr, KzTile tile, double size)
{
  KzLook look = kz_look_get ();
  double gap = MAX (round (size / 30), 0.5);
  double side = size - 2 * gap;

  if (tile >= KZ_TILE_CLOSED && tile <= KZ_TILE_WRONG_FLAG) {
    kz_paint_table (cr, gap, gap, side, side, size * 0.12);
    return;
  }
  kz_paint_color (cr, tile == KZ_TILE_EXPLODED ? 0xe01b24 : look.dark ? 0x3a3d3b : 0xf1eee4, 1);
  kz_paint_rounded (cr, gap, gap, side, side, size * 0.12);
  cairo_fill (cr);
}

/* A KzSpriteFunc. */
void
kz_paint_tile (cairo_t *cr, GtkWidget *widget, int tile, double width, double height)
{
  static const guint32 inks[2][KZ_TILE_CLOSED] = {
    { 0x241f31, 0x1a5fb4, 0x1b7a43, 0xc01c28, 0x613583, 0x9c3f00, 0x0b7285, 0x241f31, 0x5e5c64 },
    { 0xffffff, 0x8ec1ff, 0x8ff0a4, 0xff938c, 0xdcaaf0, 0xffbe6f, 0x7fe3ee, 0xffffff, 0xc0bfbc },
  };
  KzLook look = kz_look_get ();

  draw_ground (cr, tile, width);
  if (tile > 0 && tile < KZ_TILE_CLOSED) {
    kz_paint_color (cr, inks[look.dark][look.high_contrast ? 0 : tile], 1);
    kz_paint_number (cr, widget, tile, width / 2, height / 2, width * 0.62);
  }

  cairo_scale (cr, width, height);
  if (tile == KZ_TILE_MINE)
    draw_mine (cr, inks[look.dark][0], 0.3);
  if (tile == KZ_TILE_EXPLODED)
    draw_mine (cr, 0xffffff, 0.42);
  if (tile == KZ_TILE_FLAG || tile == KZ_TILE_WRONG_FLAG)
    draw_flag (cr);
  if (tile == KZ_TILE_WRONG_FLAG) {
    kz_paint_color (cr, 0xf6c932, 1);
    cairo_set_line_width (cr, 0.09);
    kz_paint_cross (cr, 0.5, 0.5, 0.3);
    cairo_stroke (cr);
  }
}

/* The pointer of flag mode: a flag that points with the foot of its pole. */
GdkCursor *
kz_flag_cursor_new (void)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, CURSOR_SIZE, CURSOR_SIZE);
  cairo_t *cr = cairo_create (surface);
  int stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels = NULL;
  g_autoptr (GdkTexture) texture = NULL;
  g_autoptr (GdkCursor) fallback = gdk_cursor_new_from_name ("crosshair", NULL);

  cairo_scale (cr, CURSOR_SIZE, CURSOR_SIZE);
  kz_paint_color (cr, 0x000000, 1);
  cairo_rectangle (cr, 0.3, 0.15, 0.12, 0.7);
  cairo_fill (cr);
  draw_flag (cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  pixels = g_bytes_new (cairo_image_surface_get_data (surface), (gsize) stride * CURSOR_SIZE);
  cairo_surface_destroy (surface);
  texture = gdk_memory_texture_new (CURSOR_SIZE, CURSOR_SIZE, GDK_MEMORY_DEFAULT, pixels, stride);
  return gdk_cursor_new_from_texture (texture, CURSOR_SIZE * 36 / 100, CURSOR_SIZE * 8 / 10,
                                      fallback);
}
