#include "kz-mine-field.h"

#include <glib/gi18n.h>

#include "common/kz-widgets.h"
#include "kz-mine-painter.h"

/* In pixels: enough for a finger. */
#define SMALLEST_CELL 32

struct _KzMineField {
  AdwBin parent_instance;

  KzMineGame *game;
  KzGridView *grid;
  KzSprites *sprites;
  gboolean has_hint;
  KzMinesHint hint;
};

G_DEFINE_FINAL_TYPE (KzMineField, kz_mine_field, ADW_TYPE_BIN)

/* A game that is over takes no more taps, so all of it is shown, lying as it did. */
static KzGridShape
shape_of (const KzMines *mines)
{
  gboolean over = mines->state >= KZ_MINES_WON;

  return (KzGridShape){ mines->height, mines->width, 1, 0.16, !over, over ? 0 : SMALLEST_CELL };
}

static void
draw_hint (KzMineField *self, cairo_t *cr)
{
  GdkRectangle area = kz_grid_view_get_cell_area (self->grid, self->hint.cell);

  cairo_set_line_width (cr, MAX (area.width * 0.09, 2));
  kz_paint_color (cr, 0xffffff, 1);
  if (self->hint.is_mine)
    kz_paint_cross (cr, area.x + area.width / 2.0, area.y + area.height / 2.0, area.width * 0.27);
  else
    kz_paint_circle (cr, area.x + area.width / 2.0, area.y + area.height / 2.0, area.width * 0.33);
  cairo_stroke (cr);

  kz_paint_color (cr, 0xe5a50a, 1);
  for (int i = 0; i < self->hint.n_proof; i++) {
    area = kz_grid_view_get_cell_area (self->grid, self->hint.proof[i]);
    kz_paint_rounded (cr, area.x + area.width * 0.08, area.y + area.width * 0.08, area.width * 0.84,
                      area.height * 0.84, area.width * 0.1);
  }
  cairo_stroke (cr);
}

static void
draw (GtkDrawingArea *widget, cairo_t *cr, int width, int height, gpointer data)
{
  KzMineField *self = data;
  const KzMines *mines = kz_mine_game_get_state (self->game);

  kz_paint_color (cr,
                  mines->state == KZ_MINES_LOST  ? 0x8f1520
                  : mines->state == KZ_MINES_WON ? 0xe5b62a
                                                 : kz_look_get ().frame,
                  1);
  kz_paint_rounded (cr, 0, 0, width, height,
                    kz_grid_view_get_cell_area (self->grid, 0).width * 0.25);
  cairo_fill (cr);
  if (kz_mine_game_is_hidden (self->game))
    return;
  for (int cell = 0; cell < kz_mines_n_cells (mines); cell++) {
    GdkRectangle area = kz_grid_view_get_cell_area (self->grid, cell);

    kz_sprites_paint (self->sprites, cr, GTK_WIDGET (widget), kz_tile_at (mines, cell), &area);
  }
  if (self->has_hint)
    draw_hint (self, cr);
}

static void
on_changed (KzMineField *self)
{
  static const char *const words[] = {
    [KZ_TILE_CLOSED] = N_ ("closed"),          [KZ_TILE_FLAG] = N_ ("flag"),
    [KZ_TILE_WRONG_FLAG] = N_ ("wrong flag"),  [KZ_TILE_MINE] = N_ ("mine"),
    [KZ_TILE_EXPLODED] = N_ ("exploded mine"),
  };
  const KzMines *mines = kz_mine_game_get_state (self->game);

  self->has_hint = FALSE;
  kz_set_class (self, "hidden", kz_mine_game_is_hidden (self->game));
  kz_grid_view_set_shape (self->grid, shape_of (mines));
  for (int cell = 0; cell < kz_mines_n_cells (mines); cell++) {
    KzTile tile = kz_tile_at (mines, cell);
    char number[] = { '0' + tile, '\0' };
    const char *word = tile < KZ_TILE_CLOSED ? number : _ (words[tile]);
    g_autofree char *name = g_strdup_printf (
        _ ("Row %d, column %d, %s"), cell / mines->width + 1, cell % mines->width + 1,
        kz_mine_game_is_paused (self->game) ? _ ("hidden") : word);

    kz_grid_view_name_cell (self->grid, cell, name);
  }
  kz_grid_view_redraw (self->grid);
}

static void
kz_mine_field_dispose (GObject *object)
{
  g_clear_object (&KZ_MINE_FIELD (object)->game);
  g_clear_pointer (&KZ_MINE_FIELD (object)->sprites, kz_sprites_free);
  G_OBJECT_CLASS (kz_mine_field_parent_class)->dispose (object);
}

static void
kz_mine_field_class_init (KzMineFieldClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kz_mine_field_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "minefield");
}

static void
kz_mine_field_init (KzMineField *self)
{
  self->sprites = kz_sprites_new (kz_paint_tile);
}

/* Call this once, before anything else. */
void
kz_mine_field_set_game (KzMineField *self, KzMineGame *game)
{
  self->game = g_object_ref (game);
  self->grid =
      kz_grid_view_new (_ ("Minefield"), shape_of (kz_mine_game_get_state (game)), draw, self);
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->grid,
                                                   "focusable", FALSE, NULL));
  g_signal_connect_object (game, "notify::state", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  on_changed (self);
}

KzGridView *
kz_mine_field_get_grid (KzMineField *self)
{
  return self->grid;
}

void
kz_mine_field_show_hint (KzMineField *self, const KzMinesHint *hint)
{
  self->hint = *hint;
  self->has_hint = TRUE;
  kz_grid_view_set_cursor (self->grid, hint->cell);
  kz_grid_view_redraw (self->grid);
}
