#include "kz-paint.h"

#include <string.h>

#include "kz-paths.h"

/* As the key "board-style" has them. */
typedef enum {
  STYLE_FELT,
  STYLE_WOOD,
  STYLE_HIGH_CONTRAST,
} Style;

/* Every sprite asks for the look, too often to read the key each time. */
static Style chosen_style;

static void
read_style (GSettings *settings)
{
  chosen_style = g_settings_get_enum (settings, "board-style");
}

static GSettings *
follow_settings (void)
{
  static GSettings *settings;

  if (!settings) {
    settings = kz_settings_new ();
    g_signal_connect (settings, "changed::board-style", G_CALLBACK (read_style), NULL);
    read_style (settings);
  }
  return settings;
}

KzLook
kz_look_get (void)
{
  static const KzLook looks[][2] = {
    [STYLE_FELT] = { { FALSE, FALSE, 0x21854f, 0x196e40, 0x2a302d },
                     { TRUE, FALSE, 0x1c7044, 0x155a36, 0x101412 } },
    [STYLE_WOOD] = { { FALSE, FALSE, 0x96633a, 0x7d4f2b, 0x3a2617 },
                     { TRUE, FALSE, 0x7d5130, 0x643e22, 0x1c120a } },
    [STYLE_HIGH_CONTRAST] = { { FALSE, TRUE, 0x0b3a82, 0x0b3a82, 0x000000 },
                              { TRUE, TRUE, 0x0b3a82, 0x0b3a82, 0x000000 } },
  };
  AdwStyleManager *system = adw_style_manager_get_default ();

  follow_settings ();
  return looks[adw_style_manager_get_high_contrast (system) ? STYLE_HIGH_CONTRAST : chosen_style]
              [adw_style_manager_get_dark (system)];
}

/* Redraws `widget` whenever the look changes. */
void
kz_look_watch (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (follow_settings (), "changed::board-style",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

static double
channel (guint32 rgb, int shift)
{
  return (rgb >> shift & 0xff) / 255.0;
}

void
kz_paint_color (cairo_t *cr, guint32 rgb, double alpha)
{
  cairo_set_source_rgba (cr, channel (rgb, 16), channel (rgb, 8), channel (rgb, 0), alpha);
}

void
kz_paint_add_stop (cairo_pattern_t *pattern, double offset, guint32 rgb, double alpha)
{
  cairo_pattern_add_color_stop_rgba (pattern, offset, channel (rgb, 16), channel (rgb, 8),
                                     channel (rgb, 0), alpha);
}

/* Fills the path, and takes `pattern`. */
void
kz_paint_fill_with (cairo_t *cr, cairo_pattern_t *pattern)
{
  cairo_set_source (cr, pattern);
  cairo_fill (cr);
  cairo_pattern_destroy (pattern);
}

void
kz_paint_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

void
kz_paint_rounded (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
kz_paint_cross (cairo_t *cr, double x, double y, double reach)
{
  cairo_move_to (cr, x - reach, y - reach);
  cairo_line_to (cr, x + reach, y + reach);
  cairo_move_to (cr, x + reach, y - reach);
  cairo_line_to (cr, x - reach, y + reach);
}

/* Draws bold text in the widget's font, `size` pixels high. A digit would be centred on the point,
 * and all else has that baseline. */
void
kz_paint_text (cairo_t *cr, GtkWidget *widget, const char *text, double x, double y, double size)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, "0");
  PangoFontDescription *font = pango_font_description_new ();
  PangoRectangle ink, logical;

  pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  pango_font_description_set_absolute_size (font, MAX (size, 1) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
  pango_layout_get_extents (layout, &ink, NULL);
  ink.y -= pango_layout_get_baseline (layout);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_extents (layout, NULL, &logical);
  ink.y += pango_layout_get_baseline (layout);
  cairo_move_to (cr, x - logical.width / 2.0 / PANGO_SCALE,
                 y - (ink.y + ink.height / 2.0) / PANGO_SCALE);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

void
kz_paint_number (cairo_t *cr, GtkWidget *widget, int number, double x, double y, double size)
{
  char text[16];

  g_snprintf (text, sizeof text, "%d", number);
  kz_paint_text (cr, widget, text, x, y, size);
}

/* The ground that all four games are played on. */
void
kz_paint_table (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  KzLook look = kz_look_get ();
  cairo_pattern_t *ground = cairo_pattern_create_linear (0, y, 0, y + height);

  kz_paint_add_stop (ground, 0, look.table_top, 1);
  kz_paint_add_stop (ground, 1, look.table_bottom, 1);
  kz_paint_rounded (cr, x, y, width, height, radius);
  kz_paint_fill_with (cr, ground);
}

static cairo_surface_t *
new_picture (int width, int height, int scale)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width * scale, height * scale);

  cairo_surface_set_device_scale (surface, scale, scale);
  return surface;
}

/* GTK replays an area's drawing whenever anything above it changes. This leaves it only one picture
 * to copy. */
void
kz_paint_flat (GtkDrawingArea *area, cairo_t *cr, int width, int height,
               GtkDrawingAreaDrawFunc draw, gpointer data)
{
  cairo_surface_t *surface =
      new_picture (width, height, gtk_widget_get_scale_factor (GTK_WIDGET (area)));
  cairo_t *canvas = cairo_create (surface);

  draw (area, canvas, width, height, data);
  cairo_destroy (canvas);
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_paint (cr);
  cairo_surface_destroy (surface);
}

/* All that a picture depends on, besides its key. */
typedef struct {
  int width, height, scale;
  KzLook look;
} Conditions;

struct KzSprites {
  KzSpriteFunc draw;
  Conditions conditions;
  GHashTable *surfaces;
};

KzSprites *
kz_sprites_new (KzSpriteFunc draw)
{
  KzSprites *sprites = g_new0 (KzSprites, 1);

  sprites->draw = draw;
  sprites->surfaces =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);
  return sprites;
}

void
kz_sprites_free (KzSprites *sprites)
{
  g_hash_table_unref (sprites->surfaces);
  g_free (sprites);
}

void
kz_sprites_paint (KzSprites *sprites, cairo_t *cr, GtkWidget *widget, int key,
                  const GdkRectangle *area)
{
  Conditions now = { area->width, area->height, gtk_widget_get_scale_factor (widget),
                     kz_look_get () };
  cairo_surface_t *surface;

  if (memcmp (&now, &sprites->conditions, sizeof now) != 0)
    g_hash_table_remove_all (sprites->surfaces);
  sprites->conditions = now;
  surface = g_hash_table_lookup (sprites->surfaces, GINT_TO_POINTER (key));
  if (!surface) {
    cairo_t *canvas;

    surface = new_picture (now.width, now.height, now.scale);
    canvas = cairo_create (surface);
    sprites->draw (canvas, widget, key, now.width, now.height);
    cairo_destroy (canvas);
    g_hash_table_insert (sprites->surfaces, GINT_TO_POINTER (key), surface);
  }
  cairo_set_source_surface (cr, surface, area->x, area->y);
  gdk_cairo_rectangle (cr, area);
  cairo_fill (cr);
}
