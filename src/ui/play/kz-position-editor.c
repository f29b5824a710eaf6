#include "kz-position-editor.h"

#include <glib/gi18n.h>

#include "board/kz-board.h"
#include "common/kz-compat.h"
#include "common/kz-widgets.h"
#include "kz-position-text.h"
#include "kz-signal.h"

struct _KzPositionEditor {
  GtkBox parent_instance;

  KzScene scene;
  KzBoardPainter *painter;
  KzGridView *grid;

  GtkLabel *note;
  AdwBin *place;
  GtkDropDown *to_move;
};

G_DEFINE_FINAL_TYPE (KzPositionEditor, kz_position_editor, GTK_TYPE_BOX)

static guint chosen_signal;

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  KzPositionEditor *self = data;
  GdkRectangle first = kz_grid_view_get_cell_area (self->grid, 0);

  kz_board_painter_draw (self->painter, cr, GTK_WIDGET (area), &self->scene, first.x, first.width);
}

static void
show_position (KzPositionEditor *self)
{
  for (int cell = 0; cell < KZ_CELLS; cell++) {
    g_autoptr (GString) name = kz_board_name_cell (self->scene.rules, &self->scene.position, cell);

    kz_grid_view_name_cell (self->grid, cell, name->str);
  }
  kz_grid_view_redraw (self->grid);
}

static void
on_activated (KzPositionEditor *self, int cell)
{
  KzPosition *position = &self->scene.position;

  if (position->stones[KZ_WHITE] & KZ_BIT (cell))
    position->stones[KZ_WHITE] &= ~KZ_BIT (cell);
  else
    kz_position_turn (position, position->stones[KZ_BLACK] & KZ_BIT (cell) ? KZ_WHITE : KZ_BLACK,
                      KZ_BIT (cell));
  show_position (self);
}

static void
on_clear (KzPositionEditor *self)
{
  self->scene.rules->start (&self->scene.position);
  show_position (self);
}

static void
on_start (KzPositionEditor *self)
{
  KzRecord record = kz_record_new (self->scene.rules, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  self->scene.position.to_move = gtk_drop_down_get_selected (self->to_move);
  /* A start is checked as it is read. */
  text = kz_position_to_text (record.rules, &self->scene.position);
  if (!kz_start_from_text (record.rules, text, &record.start, &error)) {
    gtk_label_set_text (self->note, error->message);
    kz_set_class (self->note, "error", TRUE);
    kz_announce (GTK_WIDGET (self), error->message);
    return;
  }
  g_signal_emit (self, chosen_signal, 0, &record);
  kz_dialog_close (GTK_WIDGET (self));
}

static void
kz_position_editor_finalize (GObject *object)
{
  kz_board_painter_free (KZ_POSITION_EDITOR (object)->painter);
  G_OBJECT_CLASS (kz_position_editor_parent_class)->finalize (object);
}

static void
kz_position_editor_class_init (KzPositionEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kz_position_editor_finalize;
  chosen_signal = KZ_SIGNAL_NEW (klass, "chosen", 1, G_TYPE_POINTER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KZ_RESOURCES "/play/kz-position-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, KzPositionEditor, note);
  gtk_widget_class_bind_template_child (widget_class, KzPositionEditor, place);
  gtk_widget_class_bind_template_child (widget_class, KzPositionEditor, to_move);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
}

static void
kz_position_editor_init (KzPositionEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  kz_drop_down_set_up (self->to_move, _ ("Side to move"));
  self->painter = kz_board_painter_new ();
  self->grid = kz_grid_view_new (_ ("Position"),
                                 (KzGridShape){ KZ_SIDE, KZ_SIDE, 1, KZ_BOARD_MARGIN }, draw, self);
  adw_bin_set_child (self->place, GTK_WIDGET (self->grid));
  g_signal_connect_swapped (self->grid, "activated", G_CALLBACK (on_activated), self);
}

GtkWidget *
kz_position_editor_new (const KzPosition *position)
{
  KzPositionEditor *self = g_object_new (KZ_TYPE_POSITION_EDITOR, NULL);

  self->scene = (KzScene){ &kz_rules_reversi, *position };
  gtk_drop_down_set_selected (self->to_move, position->to_move);
  show_position (self);
  return GTK_WIDGET (self);
}
