#include "kz-side-game-layout.h"

#include "kz-widgets.h"

#define ENDING_WIDTH 250
#define WIDEST_ENDING 460
#define ROOM_FOR_BOTH 620
#define GAP 12
/* Leaves room for the ending's outline. */
#define EDGE 4

struct _KzSideGameLayout {
  GtkWidget parent_instance;

  KzGridView *grid;
  GtkWidget *ending;
  gboolean compact;
  guint compact_source;
};

G_DEFINE_FINAL_TYPE (KzSideGameLayout, kz_side_game_layout, GTK_TYPE_WIDGET)

static gboolean
is_narrow (int width, int height)
{
  return width < ROOM_FOR_BOTH || width < height;
}

static void
follow_size (gpointer data)
{
  KzSideGameLayout *self = data;

  g_clear_handle_id (&self->compact_source, g_source_remove);
  self->compact = is_narrow (gtk_widget_get_width (data), gtk_widget_get_height (data));
  if (self->ending)
    g_object_set (self->ending, "compact", self->compact, NULL);
}

static void
kz_side_game_layout_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                             int *minimum, int *natural, int *minimum_baseline,
                             int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, -1, minimum, natural, NULL,
                      NULL);
}

static int
measure_ending (KzSideGameLayout *self, int *width)
{
  int least, height;

  gtk_widget_measure (self->ending, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  *width = MAX (*width, least);
  gtk_widget_measure (self->ending, GTK_ORIENTATION_VERTICAL, *width, &height, NULL, NULL, NULL);
  return height;
}

static void
kz_side_game_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  KzSideGameLayout *self = KZ_SIDE_GAME_LAYOUT (widget);
  GtkWidget *board = gtk_widget_get_first_child (widget);
  gboolean narrow = is_narrow (width, height);
  int across = narrow ? MIN (width - 2 * EDGE, WIDEST_ENDING) : ENDING_WIDTH;
  int down = self->ending ? measure_ending (self, &across) : 0;

  if (narrow != self->compact && !self->compact_source)
    self->compact_source = g_idle_add_once (follow_size, self);
  if (!self->ending) {
    kz_place (board, 0, 0, width, height);
  } else if (narrow) {
    kz_place (board, 0, 0, width, height - down - GAP);
    kz_place (self->ending, (width - across) / 2, height - down - EDGE, across, down);
  } else {
    int column = GAP + across + EDGE;
    int board_width = kz_grid_view_get_width_in (self->grid, width - column, height);
    /* The board moves no further from the middle than it must. */
    int room = MIN (width, 2 * (width - column) - board_width);

    kz_place (board, (room - board_width) / 2, 0, board_width, height);
    kz_place (self->ending, (room + board_width) / 2 + GAP, MAX ((height - down) / 2, 0), across,
              down);
  }
}

static void
kz_side_game_layout_dispose (GObject *object)
{
  g_clear_handle_id (&KZ_SIDE_GAME_LAYOUT (object)->compact_source, g_source_remove);
  kz_unparent_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (kz_side_game_layout_parent_class)->dispose (object);
}

static void
kz_side_game_layout_class_init (KzSideGameLayoutClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kz_side_game_layout_dispose;
  GTK_WIDGET_CLASS (klass)->measure = kz_side_game_layout_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = kz_side_game_layout_size_allocate;
}

static void
kz_side_game_layout_init (KzSideGameLayout *self)
{
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
}

/* `grid` lies in the one child that a template has given it. */
void
kz_side_game_layout_set_grid (KzSideGameLayout *self, KzGridView *grid)
{
  self->grid = grid;
}

/* Returns the ending to fill, if it has just appeared; else NULL. */
KzEnding *
kz_side_game_layout_set_over (KzSideGameLayout *self, gboolean over)
{
  if (over == (self->ending != NULL))
    return NULL;
  if (over) {
    self->ending = g_object_new (KZ_TYPE_ENDING, "compact", self->compact, NULL);
    gtk_widget_set_parent (self->ending, GTK_WIDGET (self));
    return KZ_ENDING (self->ending);
  }
  if (gtk_widget_get_focus_child (self->ending))
    gtk_widget_grab_focus (GTK_WIDGET (self->grid));
  g_clear_pointer (&self->ending, gtk_widget_unparent);
  return NULL;
}
