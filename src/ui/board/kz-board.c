#include "kz-board.h"

#include <glib/gi18n.h>

#include "common/kz-compat.h"
#include "common/kz-sounds.h"
#include "kz-names.h"

/* Enough to speak two moves and a result. */
#define SPEAKING_SECONDS 12

struct _KzBoard {
  AdwBin parent_instance;

  KzGame *game;
  KzGridView *grid;
  KzAnimator *animator;
  KzBoardPainter *painter;
  /* The stones that a move changes lie on two small layers, so that its frames repaint little. */
  GtkWidget *resting;
  GtkWidget *motion;
  GSettings *settings;
  KzPreview *last; /* NULL before the first move */
  KzOverlay overlay;
  int held; /* the focused cell while it keeps its old name, or KZ_OFF_BOARD */
  guint held_source;
};

G_DEFINE_FINAL_TYPE (KzBoard, kz_board, ADW_TYPE_BIN)

static void
fill_scene (KzBoard *self, KzScene *scene)
{
  const KzRecord *record = kz_game_get_record (self->game);

  *scene = (KzScene){ record->rules,
                      .playable = record->rules->legal_cells (kz_game_get_position (self->game)),
                      .last_placed = self->last ? KZ_BIT (self->last->move.cell) : 0 };
  kz_animator_fill_scene (self->animator, scene);
  if (!scene->in_motion) {
    scene->overlay = self->overlay;
    scene->last_turned = self->last ? kz_chain_turned (&self->last->chain) : 0;
  }
  if (record->rules->numbered || !g_settings_get_boolean (self->settings, "show-move-numbers"))
    return;
  for (int i = 0; i < record->n_played; i++)
    scene->position.numbers[record->moves[i].cell] = kz_record_move_number (record, i);
}

static void
paint_board (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  KzBoard *self = data;
  GdkRectangle first = kz_grid_view_get_cell_area (self->grid, 0);
  KzScene scene;

  fill_scene (self, &scene);
  kz_board_painter_draw (self->painter, cr, GTK_WIDGET (area), &scene, first.x, first.width);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  if (kz_animator_is_busy (KZ_BOARD (data)->animator))
    kz_paint_flat (area, cr, width, height, paint_board, data);
  else
    paint_board (area, cr, width, height, data);
}

static guint64
find_sandwich_ends (const KzScene *scene)
{
  guint64 ends = 0;

  for (guint i = 0; scene->in_motion && i < scene->in_motion->sandwiches->len; i++) {
    const KzSandwich *sandwich = &g_array_index (scene->in_motion->sandwiches, KzSandwich, i);

    if (sandwich->turned)
      ends |= KZ_BIT (sandwich->origin) | KZ_BIT (sandwich->end);
  }
  return ends;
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
  KZ_FOR_EACH_BIT (cell, get_layer_cells (self, layer, &scene) |
                             (layer == self->resting ? find_sandwich_ends (&scene) : 0)) {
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
paint_layer (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  KzBoard *self = data;
  GtkWidget *layer = GTK_WIDGET (area);
  GdkRectangle first = kz_grid_view_get_cell_area (self->grid, 0);
  GdkRectangle place = find_layer (self, layer);
  KzScene scene;

  fill_scene (self, &scene);
  cairo_translate (cr, first.x - place.x, first.y - place.y);
  if (layer == self->resting)
    kz_board_painter_draw_step (cr, &scene, first.width);
  kz_board_painter_draw_stones (self->painter, cr, layer, &scene,
                                get_layer_cells (self, layer, &scene), first.width);
}

static void
draw_layer (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  if (GTK_WIDGET (area) == KZ_BOARD (data)->resting)
    kz_paint_flat (area, cr, width, height, paint_layer, data);
  else
    paint_layer (area, cr, width, height, data);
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

/* The place, and the stone on it. */
GString *
kz_board_name_cell (const KzRules *rules, const KzPosition *position, int cell)
{
  GString *name = name_place (rules, cell);

  if (kz_position_occupied (position) & KZ_BIT (cell))
    g_string_append_printf (name, ", %s",
                            position->stones[KZ_WHITE] & KZ_BIT (cell) ? _ ("white") : _ ("black"));
  if (position->numbers[cell])
    g_string_append_printf (name, " %d", position->numbers[cell]);
  return name;
}

static void
add_remark (GString *text, const char *remark)
{
  g_string_append_printf (text, "%s%s", text->len ? ", " : "", remark);
}

static void
add_expected_move (KzBoard *self, GString *text, int index)
{
  const KzGhost *ghost = &self->overlay.insight.ghosts[index];
  g_autofree char *remark =
      g_strdup_printf (_ ("expected move %d: %s %s"), index + 1, kz_color_name (ghost->color),
                       kz_game_get_rules (self->game)->format (ghost->move).text);

  add_remark (text, remark);
}

static void
describe_cell (KzBoard *self, int cell)
{
  const KzInsight *insight = &self->overlay.insight;
  guint64 stone = kz_position_occupied (kz_game_get_position (self->game)) & KZ_BIT (cell);
  g_autoptr (GString) text = g_string_new (self->overlay.values[cell]);

  if (self->last && kz_chain_turned (&self->last->chain) & stone)
    add_remark (text, _ ("just turned"));
  if (self->overlay.threatened & KZ_BIT (cell))
    add_remark (text, _ ("threatened"));
  if (insight->safe & stone)
    add_remark (text, _ ("safe"));
  if (insight->doomed & stone)
    add_remark (text, _ ("will probably change hands"));
  if (insight->at_stake & KZ_BIT (cell))
    add_remark (text, _ ("at stake"));
  if (insight->pointed & KZ_BIT (cell))
    add_remark (text, _ ("pointed at"));
  for (int i = 0; i < insight->n_ghosts && !stone; i++) {
    if (insight->ghosts[i].move.cell == cell)
      add_expected_move (self, text, i);
  }
  kz_grid_view_describe_cell (self->grid, cell, text->str);
}

static void
release_name (KzBoard *self)
{
  g_clear_handle_id (&self->held_source, g_source_remove);
  self->held = KZ_OFF_BOARD;
}

static void
name_cells (KzBoard *self)
{
  const KzRules *rules = kz_game_get_rules (self->game);
  const KzPosition *position = kz_game_get_position (self->game);
  guint64 playable = rules->legal_cells (position);

  if (self->held != kz_grid_view_get_focused (self->grid))
    release_name (self);
  for (int cell = 0; cell < KZ_CELLS; cell++) {
    g_autoptr (GString) name = kz_board_name_cell (rules, position, cell);

    if (cell == self->held)
      continue;
    if (playable & KZ_BIT (cell))
      g_string_append_printf (name, ", %s", _ ("playable"));
    if (self->overlay.most_turned[cell] > 0)
      g_string_append_printf (name, _ (", turns up to %d"), self->overlay.most_turned[cell]);
    if (self->last && cell == self->last->move.cell)
      g_string_append_printf (name, ", %s", _ ("last move"));
    kz_grid_view_name_cell (self->grid, cell, name->str);
    describe_cell (self, cell);
  }
}

static gboolean
on_spoken (gpointer data)
{
  KzBoard *self = data;

  self->held_source = 0;
  release_name (self);
  name_cells (self);
  return G_SOURCE_REMOVE;
}

/* Orca stops speaking when the focused cell is renamed, so a quick reply would cut the player's own
 * move short. That stone keeps its name until the focus leaves; if it has turned, only for a while.
 */
static void
hold_name (KzBoard *self, int focused)
{
  self->held = focused;
  if (!self->held_source && kz_chain_turned (&self->last->chain) & KZ_BIT (focused))
    self->held_source = g_timeout_add_seconds (SPEAKING_SECONDS, on_spoken, self);
}

static void
on_step_shown (KzBoard *self, int step)
{
  /* With no motion all steps come at once, and only the last is heard. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      (step == 0 || kz_animator_is_busy (self->animator) || step == self->last->chain.n_steps))
    kz_sound_play (self->settings, step ? KZ_SOUND_TURN : KZ_SOUND_PLACE, MAX (step - 1, 0));
}

static void
follow_game (KzBoard *self)
{
  g_clear_pointer (&self->last, kz_preview_free);
  self->last = kz_preview_of_last_move (kz_game_get_record (self->game));
  self->overlay = (KzOverlay){ 0 };
  kz_grid_view_redraw (self->grid);
}

/* "" before the first move. */
char *
kz_board_describe_last_move (KzBoard *self)
{
  g_autofree char *turning = self->last ? kz_preview_describe_as_played (self->last) : NULL;

  return !self->last
             ? g_strdup ("")
             : g_strdup_printf ("%s %s" KZ_REASON_SEPARATOR "%s", kz_color_name (self->last->mover),
                                kz_game_get_rules (self->game)->format (self->last->move).text,
                                turning);
}

static void
on_stone_placed (KzBoard *self, int cell, int stone, int color)
{
  g_autoptr (GString) text = name_place (kz_game_get_rules (self->game), cell);
  g_autofree char *turning = NULL;
  int focused = kz_grid_view_get_focused (self->grid);

  follow_game (self);
  if (KZ_CAN_ANNOUNCE && focused >= 0 && focused != cell &&
      kz_position_occupied (kz_game_get_position (self->game)) & KZ_BIT (focused))
    hold_name (self, focused);
  turning = kz_preview_describe_as_played (self->last);
  g_string_append_printf (text, ", %s", kz_color_name (color));
  if (stone)
    g_string_append_printf (text, " %d", stone);
  g_string_append_printf (text, ". %s", turning);
  /* A focused cell's new name is read anyway. */
  kz_announce (GTK_WIDGET (self), cell == focused ? turning : text->str);
}

static void
on_jumped (KzBoard *self)
{
  const KzRecord *record = kz_game_get_record (self->game);
  g_autofree char *place =
      g_strdup_printf (_ ("Move %d"), kz_record_move_number (record, record->n_played) -
                                          kz_game_is_over (self->game));

  follow_game (self);
  release_name (self);
  kz_announce_state (GTK_WIDGET (self), "place", place);
}

static void
kz_board_dispose (GObject *object)
{
  KzBoard *self = KZ_BOARD (object);

  release_name (self);
  g_clear_object (&self->settings);
  g_clear_object (&self->animator);
  g_clear_object (&self->game);
  g_clear_pointer (&self->painter, kz_board_painter_free);
  g_clear_pointer (&self->last, kz_preview_free);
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
  self->held = KZ_OFF_BOARD;

  self->grid = kz_grid_view_new (_ ("Board"), (KzGridShape){ KZ_SIDE, KZ_SIDE, 1, KZ_BOARD_MARGIN },
                                 draw, self);
  gtk_overlay_set_child (GTK_OVERLAY (overlay), GTK_WIDGET (self->grid));
  g_signal_connect_swapped (overlay, "get-child-position", G_CALLBACK (place_overlay), self);
  self->resting = add_layer (self, overlay);
  self->motion = add_layer (self, overlay);
  adw_bin_set_child (ADW_BIN (self), overlay);
}

/* Its owner must set an overlay after each change of the game. */
KzBoard *
kz_board_new (KzGame *game, GSettings *settings)
{
  KzBoard *self = g_object_new (KZ_TYPE_BOARD, NULL);

  self->game = g_object_ref (game);
  self->settings = g_object_ref (settings);
  /* Before the animator's, whose signals need the last move. */
  g_signal_connect_object (game, "stone-placed", G_CALLBACK (on_stone_placed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "jumped", G_CALLBACK (on_jumped), self, G_CONNECT_SWAPPED);
  self->animator = kz_animator_new (game, GTK_WIDGET (self), settings);
  g_signal_connect_object (self->animator, "frame", G_CALLBACK (gtk_widget_queue_draw),
                           self->motion, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->animator, "stage-changed", G_CALLBACK (on_stage_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->animator, "step-shown", G_CALLBACK (on_step_shown), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::show-move-numbers", G_CALLBACK (kz_grid_view_redraw),
                           self->grid, G_CONNECT_SWAPPED);
  follow_game (self);
  return self;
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

/* Its preview must last until the next call, or the next change of the game. */
void
kz_board_set_overlay (KzBoard *self, const KzOverlay *overlay)
{
  self->overlay = *overlay;
  name_cells (self);
  if (!kz_animator_is_busy (self->animator))
    kz_grid_view_redraw (self->grid);
}
