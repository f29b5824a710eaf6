#include "kz-help-picture.h"

#include "board/kz-board-painter.h"
#include "kz-quality.h"

#define CELL_SIZE 52

typedef struct {
  KzBoardPainter *painter;
  KzPreview *preview; /* may be NULL */
  KzScene scene;
} Picture;

static void
picture_free (gpointer data)
{
  Picture *picture = data;

  kz_board_painter_free (picture->painter);
  g_clear_pointer (&picture->preview, kz_preview_free);
  g_free (picture);
}

static void
add_stone (KzScene *scene, KzColor color, KzMove stone, char mark)
{
  guint64 cell = KZ_BIT (stone.cell);

  kz_position_turn (&scene->position, color, cell);
  scene->position.numbers[stone.cell] = stone.stone;
  scene->last_placed |= mark == 'L' ? cell : 0;
  scene->last_turned |= mark == 'T' ? cell : 0;
  scene->overlay.threatened |= mark == '!' ? cell : 0;
  scene->overlay.insight.safe |= mark == 'S' ? cell : 0;
  scene->overlay.insight.doomed |= mark == 'D' ? cell : 0;
  scene->overlay.insight.at_stake |= mark == 'K' ? cell : 0;
}

/* The previewed move goes into `previewed`, since it needs all the stones first. */
static void
add_cell (KzScene *scene, int cell, const char *word, KzMove *previewed)
{
  KzOverlay *overlay = &scene->overlay;
  char *rest;
  KzMove move = { g_ascii_strtoll (word + 1, &rest, 10), cell };

  switch (*word) {
  case 'w':
  case 'b':
    add_stone (scene, *word == 'w' ? KZ_WHITE : KZ_BLACK, move, *rest);
    break;
  case 'W':
  case 'B':
    overlay->insight.ghosts[overlay->insight.n_ghosts++] =
        (KzGhost){ move, *word == 'W' ? KZ_WHITE : KZ_BLACK };
    break;
  case '*':
    *previewed = move;
    break;
  case 'h':
    overlay->marks[overlay->n_marks++] = (KzMark){ KZ_MARK_ADVISED, move };
    break;
  case 'p':
    overlay->marks[overlay->n_marks++] =
        (KzMark){ KZ_MARK_PLAYED, move, kz_quality_mark (KZ_QUALITY_MISTAKE) };
    break;
  case 'o':
    scene->playable |= KZ_BIT (cell);
    overlay->most_turned[cell] = move.stone;
    break;
  case 'v':
    scene->playable |= KZ_BIT (cell);
    g_strlcpy (overlay->values[cell], word + 1, sizeof overlay->values[cell]);
    break;
  default:
    break;
  }
}

static Picture *
picture_new (const KzDiagram *diagram)
{
  g_auto (GStrv) words = g_strsplit (diagram->cells, " ", -1);
  Picture *picture = g_new0 (Picture, 1);
  KzScene *scene = &picture->scene;
  KzMove previewed = { 0, KZ_OFF_BOARD };

  picture->painter = kz_board_painter_new ();
  scene->rules = diagram->rules;
  for (int i = 0; words[i]; i++)
    add_cell (scene, KZ_CELL (i / diagram->columns, i % diagram->columns), words[i], &previewed);
  if (previewed.cell != KZ_OFF_BOARD)
    scene->overlay.preview = picture->preview =
        kz_preview_new (diagram->rules, &scene->position, previewed);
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

/* Returns what the previewed move does, in words, or NULL if there is none. */
char *
kz_help_picture_show (GtkDrawingArea *area, const KzDiagram *diagram)
{
  Picture *picture = picture_new (diagram);

  g_object_set (area, "content-width", diagram->columns * CELL_SIZE, "content-height",
                diagram->rows * CELL_SIZE, "visible", TRUE, NULL);
  gtk_drawing_area_set_draw_func (area, draw_picture, picture, picture_free);
  kz_look_watch (GTK_WIDGET (area));
  return picture->preview ? g_strdup (picture->preview->reasons) : NULL;
}
