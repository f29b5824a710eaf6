#include "kz-game-row.h"

#include <glib/gi18n.h>

#include "common/kz-paint.h"
#include "kz-names.h"
#include "kz-signal.h"

struct _KzGameRow {
  AdwActionRow parent_instance;

  KzGameItem *item;
  GtkDrawingArea *picture;
};

G_DEFINE_FINAL_TYPE (KzGameRow, kz_game_row, ADW_TYPE_ACTION_ROW)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer record)
{
  KzPosition end = kz_record_position (record, ((KzRecord *) record)->n_moves);
  double size = (width - 4.0) / KZ_SIDE;

  kz_paint_table (cr, 0, 0, width, height, 4);
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
    kz_paint_color (cr, color == KZ_WHITE ? 0xffffff : 0x101010, 1);
    KZ_FOR_EACH_BIT (cell, end.stones[color]) {
      int row = KZ_ROW (cell);

      kz_paint_circle (cr, 2 + (KZ_COLUMN (cell) + 0.5) * size, 2 + (row + 0.5) * size,
                       size * 0.45);
    }
    cairo_fill (cr);
  }
}

static void
on_review (KzGameRow *self)
{
  g_signal_emit_by_name (self, "review");
}

static void
on_export (KzGameRow *self)
{
  g_signal_emit_by_name (self, "export");
}

static void
on_delete (KzGameRow *self)
{
  g_signal_emit_by_name (self, "delete");
}

static void
kz_game_row_finalize (GObject *object)
{
  g_object_unref (KZ_GAME_ROW (object)->item);
  G_OBJECT_CLASS (kz_game_row_parent_class)->finalize (object);
}

static void
kz_game_row_class_init (KzGameRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kz_game_row_finalize;
  KZ_SIGNAL_NEW (klass, "review", 0);
  KZ_SIGNAL_NEW (klass, "export", 0);
  KZ_SIGNAL_NEW (klass, "delete", 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KZ_RESOURCES "/library/kz-game-row.ui");
  gtk_widget_class_bind_template_child (widget_class, KzGameRow, picture);
  gtk_widget_class_bind_template_callback (widget_class, on_review);
  gtk_widget_class_bind_template_callback (widget_class, on_export);
  gtk_widget_class_bind_template_callback (widget_class, on_delete);
}

static void
kz_game_row_init (KzGameRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kz_game_row_new (KzGameItem *item)
{
  KzGameRow *self = g_object_new (KZ_TYPE_GAME_ROW, NULL);
  const KzSavedGame *game = kz_game_item_get_game (item);
  KzRecord *record = &game->tree->current;
  g_autofree char *date = kz_format_date (kz_game_item_get_time (item));
  g_autofree char *outcome = kz_describe_game (game);
  /* Translators: who played White, and who Black. */
  g_autofree char *players =
      g_strdup_printf (_ ("%s vs %s"), kz_side_name (&game->details, KZ_WHITE),
                       kz_side_name (&game->details, KZ_BLACK));
  g_autofree char *details = g_strdup_printf (
      "%s\n%s · %s", players, record->rules->numbered ? _ ("Kazuhasami") : _ ("Reversi"), date);

  self->item = g_object_ref (item);
  g_object_set (self, "title", outcome, "subtitle", details, NULL);
  gtk_drawing_area_set_draw_func (self->picture, draw, record, NULL);
  return GTK_WIDGET (self);
}

KzGameItem *
kz_game_row_get_item (KzGameRow *self)
{
  return self->item;
}
