#include "kz-board.h"

#include <glib/gi18n.h>

#include "common/kz-compat.h"
#include "common/kz-widgets.h"
#include "kz-names.h"

#define BANNER_MS 1100

struct _KzBoard {
  AdwBin parent_instance;

  KzGame *game;
  KzGridView *grid;
  KzAnimator *animator;
  KzBoardPainter *painter;
  /* The stones that a move changes lie on two small layers, so that its frames repaint little. */
  GtkWidget *resting;
  GtkWidget *motion;
  KzPreview *preview;
  int advised_cell;
  GtkLabel *banner;
  guint banner_timeout;
};

G_DEFINE_FINAL_TYPE (KzBoard, kz_board, ADW_TYPE_BIN)

static int
last_cell (KzBoard *self)
{
  const KzMove *last = kz_record_last_move (kz_game_get_record (self->game));

  return last ? last->cell : KZ_OFF_BOARD;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  KzBoard *self = data;
  GdkRectangle first = kz_grid_view_get_cell_area (self->grid, 0);
  KzScene scene = { .rules = kz_game_get_rules (self->game),
                    .last_cell = last_cell (self),
                    .advised_cell = self->advised_cell };

  kz_animator_fill_scene (self->animator, &scene);
  scene.playable = scene.rules->legal_cells (kz_game_get_position (self->game));
  if (!kz_animator_is_busy (self->animator))
    scene.preview = self->preview;
  if (scene.preview)
    scene.playable &= ~KZ_BIT (scene.preview->move.cell);
  kz_board_painter_draw (self->painter, cr, GTK_WIDGET (area), &scene, first.x, first.width);
}

static guint64
get_layer_cells (KzBoard *self, const GtkWidget *layer, const KzScene *scene)
{
  guint64 moving = scene->landing | scene->turning;

  return layer == self->motion ? moving : scene->changing & ~moving;
}

/* A layer's cells and the room that a lifted stone needs, in the grid's drawing area. */
static GdkRectangle
find_layer (KzBoard *self, GtkWidget *layer)
{
  GdkRectangle all = { 0 };
  KzScene scene;

  kz_animator_fill_scene (self->animator, &scene);
  KZ_FOR_EACH_BIT (cell, get_layer_cells (self, layer, &scene)) {
    GdkRectangle area = kz_grid_view_get_cell_area (self->grid, cell);
    int spill = layer == self->motion ? area.width / 6 : 0;

    area = (GdkRectangle){ area.x - spill, area.y - spill, area.width + 2 * spill,
                           area.height + 2 * spill };
    gdk_rectangle_union (&area, all.width ? &all : &area, &all);
  }
  return all;
}

static gboolean
place_overlay (KzBoard *self, GtkWidget *child, GdkRectangle *place)
{
  if (!GTK_IS_DRAWING_AREA (child))
    return FALSE;
  *place = find_layer (self, child);
  place->x += kz_grid_view_get_bounds (self->grid).x;
  place->y += kz_grid_view_get_bounds (self->grid).y;
  return TRUE;
}

static void
draw_layer (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  KzBoard *self = data;
  GtkWidget *layer = GTK_WIDGET (area);
  GdkRectangle first = kz_grid_view_get_cell_area (self->grid, 0);
  GdkRectangle place = find_layer (self, layer);
  KzScene scene;

  kz_animator_fill_scene (self->animator, &scene);
  cairo_translate (cr, first.x - place.x, first.y - place.y);
  kz_board_painter_draw_stones (self->painter, cr, layer, &scene,
                                get_layer_cells (self, layer, &scene), first.width);
}

static GtkWidget *
add_layer (KzBoard *self, GtkWidget *overlay)
{
  GtkWidget *layer = g_object_new (GTK_TYPE_DRAWING_AREA, "can-target", FALSE, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (layer), draw_layer, self, NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), layer);
  return layer;
}

static void
on_stage_changed (KzBoard *self)
{
  KzScene scene;

  kz_animator_fill_scene (self->animator, &scene);
  gtk_widget_queue_allocate (gtk_widget_get_parent (self->motion));
  gtk_widget_queue_draw (self->resting);
  gtk_widget_queue_draw (self->motion);
  if (!scene.turning)
    kz_grid_view_redraw (self->grid);
}

static GString *
name_place (const KzRules *rules, int cell)
{
  GString *name = g_string_new (NULL);

  g_string_printf (name, _ ("Row %c, column %c"), rules->row_names[KZ_ROW (cell)],
                   rules->column_names[KZ_COLUMN (cell)]);
  return name;
}

static void
name_cells (KzBoard *self)
{
  const KzRules *rules = kz_game_get_rules (self->game);
  const KzPosition *position = kz_game_get_position (self->game);
  guint64 playable = rules->legal_cells (position);

  for (int cell = 0; cell < KZ_CELLS; cell++) {
    g_autoptr (GString) name = name_place (rules, cell);

    if (kz_position_occupied (position) & KZ_BIT (cell))
      g_string_append_printf (
          name, ", %s", position->stones[KZ_WHITE] & KZ_BIT (cell) ? _ ("white") : _ ("black"));
    if (position->numbers[cell])
      g_string_append_printf (name, " %d", position->numbers[cell]);
    if (playable & KZ_BIT (cell))
      g_string_append_printf (name, ", %s", _ ("playable"));
    if (cell == last_cell (self))
      g_string_append_printf (name, ", %s", _ ("last move"));
    kz_grid_view_name_cell (self->grid, cell, name->str);
  }
}

static void
hide_banner (KzBoard *self)
{
  g_clear_handle_id (&self->banner_timeout, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self->banner), FALSE);
}

static void
on_banner_timeout (gpointer data)
{
  KZ_BOARD (data)->banner_timeout = 0;
  hide_banner (data);
}

static void
on_step_shown (KzBoard *self, int step)
{
  g_autofree char *text = g_strdup_printf (_ ("Chain %d"), step);

  hide_banner (self);
  gtk_label_set_text (self->banner, text);
  kz_set_class (self->banner, "long", step > 1);
  /* Away from the move, where the eye is. */
  gtk_widget_set_valign (GTK_WIDGET (self->banner),
                         KZ_ROW (last_cell (self)) < KZ_SIDE / 2 ? GTK_ALIGN_END : GTK_ALIGN_START);
  gtk_widget_set_visible (GTK_WIDGET (self->banner), TRUE);
  self->banner_timeout = g_timeout_add_once (BANNER_MS, on_banner_timeout, self);
}

static void
on_stone_placed (KzBoard *self, int cell, int stone, int color)
{
  const KzRules *rules = kz_game_get_rules (self->game);
  const KzPosition *before =
      kz_game_get_position_at (self->game, kz_game_get_record (self->game)->n_played - 1);
  g_autoptr (KzPreview) effect = kz_preview_new (rules, before, (KzMove){ stone, cell });
  g_autoptr (GString) text = name_place (rules, cell);

  g_string_append_printf (text, ", %s", kz_color_name (color));
  if (stone)
    g_string_append_printf (text, " %d", stone);
  g_string_append_printf (text, ". %s", effect->reasons);
  kz_announce (GTK_WIDGET (self), text->str);
  hide_banner (self);
}

static void
kz_board_dispose (GObject *object)
{
  KzBoard *self = KZ_BOARD (object);

  g_clear_handle_id (&self->banner_timeout, g_source_remove);
  g_clear_object (&self->animator);
  g_clear_object (&self->game);
  g_clear_pointer (&self->painter, kz_board_painter_free);
  g_clear_pointer (&self->preview, kz_preview_free);
  G_OBJECT_CLASS (kz_board_parent_class)->dispose (object);
}

static void
kz_board_class_init (KzBoardClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kz_board_dispose;
}

static void
kz_board_init (KzBoard *self)
{
  GtkWidget *overlay = gtk_overlay_new ();

  self->painter = kz_board_painter_new ();
  self->advised_cell = KZ_OFF_BOARD;
  self->grid = kz_grid_view_new (_ ("Board"), (KzGridShape){ KZ_SIDE, KZ_SIDE, 1, KZ_BOARD_MARGIN },
                                 draw, self);
  self->banner = g_object_new (GTK_TYPE_LABEL, "visible", FALSE, "can-target", FALSE, "halign",
                               GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->banner), "chain");
  gtk_overlay_set_child (GTK_OVERLAY (overlay), GTK_WIDGET (self->grid));
  g_signal_connect_swapped (overlay, "get-child-position", G_CALLBACK (place_overlay), self);
  self->resting = add_layer (self, overlay);
  self->motion = add_layer (self, overlay);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), GTK_WIDGET (self->banner));
  adw_bin_set_child (ADW_BIN (self), overlay);
}

/* Call this once, before anything else. */
void
kz_board_set_game (KzBoard *self, KzGame *game)
{
  self->game = g_object_ref (game);
  self->animator = kz_animator_new (game, GTK_WIDGET (self));
  g_signal_connect_object (self->animator, "frame", G_CALLBACK (gtk_widget_queue_draw),
                           self->motion, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->animator, "stage-changed", G_CALLBACK (on_stage_changed), self,
                           G_CONNECT_SWAPPED);
  /* A game without numbers has no chains to count. */
  if (kz_game_get_rules (game)->numbered)
    g_signal_connect_object (self->animator, "step-shown", G_CALLBACK (on_step_shown), self,
                             G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "stone-placed", G_CALLBACK (on_stone_placed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "jumped", G_CALLBACK (hide_banner), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "changed", G_CALLBACK (name_cells), self, G_CONNECT_SWAPPED);
  name_cells (self);
}

KzGridView *
kz_board_get_grid (KzBoard *self)
{
  return self->grid;
}

KzAnimator *
kz_board_get_animator (KzBoard *self)
{
  return self->animator;
}

/* Takes `preview`, which may be NULL. `advised_cell` may be KZ_OFF_BOARD. */
void
kz_board_set_marks (KzBoard *self, KzPreview *preview, int advised_cell)
{
  if (!preview && !self->preview && advised_cell == self->advised_cell)
    return;
  g_clear_pointer (&self->preview, kz_preview_free);
  self->preview = preview;
  self->advised_cell = advised_cell;
  kz_grid_view_redraw (self->grid);
}
