/* Lays out the topics of How to Play. */

#include "kz-help.h"

#include <glib/gi18n.h>

#include "common/kz-widgets.h"
#include "stones/kz-board-painter.h"

#define CELL_SIZE 52

typedef struct {
  KzBoardPainter *painter;
  KzPreview *preview;
  KzScene scene;
} Picture;

static void
picture_free (gpointer data)
{
  Picture *picture = data;

  kz_board_painter_free (picture->painter);
  kz_preview_free (picture->preview);
  g_free (picture);
}

static Picture *
picture_new (const KzDiagram *diagram)
{
  g_auto (GStrv) cells = g_strsplit (diagram->cells, " ", -1);
  Picture *picture = g_new0 (Picture, 1);
  KzScene *scene = &picture->scene;
  KzMove move = { 0 };

  for (int i = 0; cells[i]; i++) {
    KzMove here = { g_ascii_strtoll (cells[i] + 1, NULL, 10),
                    KZ_CELL (i / diagram->columns, i % diagram->columns) };

    if (cells[i][0] == '*') {
      move = here;
    } else if (cells[i][0] != '.') {
      kz_position_turn (&scene->position, cells[i][0] == 'w' ? KZ_WHITE : KZ_BLACK,
                        KZ_BIT (here.cell));
      scene->position.numbers[here.cell] = here.stone;
    }
  }
  picture->painter = kz_board_painter_new ();
  scene->preview = picture->preview = kz_preview_new (diagram->rules, &scene->position, move);
  scene->rules = diagram->rules;
  scene->last_cell = scene->advised_cell = KZ_OFF_BOARD;
  return picture;
}

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  Picture *picture = data;

  kz_paint_rounded (cr, 0, 0, width, height, 6);
  cairo_clip (cr);
  kz_board_painter_draw (picture->painter, cr, GTK_WIDGET (area), &picture->scene, 0, CELL_SIZE);
}

static GtkWidget *
add_text (GtkWidget *column, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (column), label);
  return label;
}

static void
add_diagram (GtkWidget *column, const KzDiagram *diagram)
{
  Picture *picture = picture_new (diagram);
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", diagram->columns * CELL_SIZE,
                    "content-height", diagram->rows * CELL_SIZE, "halign", GTK_ALIGN_CENTER,
                    "margin-top", 4, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_picture, picture, picture_free);
  kz_set_name (area, _ ("Example"));
  kz_look_watch (area);
  gtk_box_append (GTK_BOX (column), area);
  g_object_set (add_text (column, picture->preview->reasons, "reasons"), "xalign", 0.5, "justify",
                GTK_JUSTIFY_CENTER, NULL);
}

GtkWidget *
kz_help_new (const KzHelpTopic *topics)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  gtk_widget_add_css_class (column, "help");
  for (const KzHelpTopic *topic = topics; topic->heading; topic++) {
    add_text (column, _ (topic->heading), "title-4");
    add_text (column, _ (topic->text), "body");
    if (topic->diagram.rules)
      add_diagram (column, &topic->diagram);
  }
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", column, "hscrollbar-policy",
                       GTK_POLICY_NEVER, NULL);
}
