/* Lays out the topics of How to Play. */

#include "kz-help.h"

#include <glib/gi18n.h>

#include "board/kz-board-painter.h"

#define CELL_SIZE 52

#define KZ_TYPE_HELP_SECTION (kz_help_section_get_type ())
G_DECLARE_FINAL_TYPE (KzHelpSection, kz_help_section, KZ, HELP_SECTION, GtkBox)

struct _KzHelpSection {
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkLabel *text;
  GtkDrawingArea *picture;
  GtkLabel *caption;
};

G_DEFINE_FINAL_TYPE (KzHelpSection, kz_help_section, GTK_TYPE_BOX)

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
  scene->overlay.preview = picture->preview =
      kz_preview_new (diagram->rules, &scene->position, move);
  scene->rules = diagram->rules;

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

static void
kz_help_section_class_init (KzHelpSectionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KZ_RESOURCES "/dialogs/kz-help-section.ui");
  gtk_widget_class_bind_template_child (widget_class, KzHelpSection, heading);
  gtk_widget_class_bind_template_child (widget_class, KzHelpSection, text);
  gtk_widget_class_bind_template_child (widget_class, KzHelpSection, picture);
  gtk_widget_class_bind_template_child (widget_class, KzHelpSection, caption);
}

static void
kz_help_section_init (KzHelpSection *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
new_section (const KzHelpTopic *topic)
{
  KzHelpSection *self = g_object_new (KZ_TYPE_HELP_SECTION, NULL);
  const KzDiagram *diagram = &topic->diagram;

  gtk_label_set_text (self->heading, _ (topic->heading));
  gtk_label_set_text (self->text, _ (topic->text));
  if (diagram->rules) {
    Picture *picture = picture_new (diagram);

    g_object_set (self->picture, "content-width", diagram->columns * CELL_SIZE, "content-height",
                  diagram->rows * CELL_SIZE, "visible", TRUE, NULL);
    gtk_drawing_area_set_draw_func (self->picture, draw_picture, picture, picture_free);
    kz_look_watch (GTK_WIDGET (self->picture));
    gtk_label_set_text (self->caption, picture->preview->reasons);
  }
  return GTK_WIDGET (self);
}

GtkWidget *
kz_help_new (const KzHelpTopic *topics)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  gtk_widget_add_css_class (column, "help");
  for (const KzHelpTopic *topic = topics; topic->heading; topic++)
    gtk_box_append (GTK_BOX (column), new_section (topic));
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", column, "hscrollbar-policy",
                       GTK_POLICY_NEVER, NULL);
}
