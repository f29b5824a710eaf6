#include "kz-grid-view.h"

#include "kz-paint.h"
#include "kz-signal.h"
#include "kz-widgets.h"

#define SMALLEST_CELL 8

struct _KzGridView {
  GtkWidget parent_instance;

  KzGridLayout layout;
  GtkWidget *area;
  GPtrArray *cells;

  int cursor; /* the cell that has or gets the focus */
  int pointed;
  int tapped;
  graphene_point_t pointer;
  gboolean by_touch; /* the latest press */
  gboolean long_pressed;

  GtkAdjustment *adjustments[2]; /* by orientation; NULL unless it can scroll */
  gboolean centres_cursor;       /* at the next allocation */
};

G_DEFINE_FINAL_TYPE_WITH_CODE (KzGridView, kz_grid_view, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

enum {
  ACTIVATED,
  MARKED,
  MIDDLE_CLICKED,
  POINTED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
point_at (KzGridView *self, int cell)
{
  if (self->pointed == cell)
    return;
  self->pointed = cell;
  g_signal_emit (self, signals[POINTED], 0);
}

static gboolean
is_touch (gpointer controller)
{
  GdkDevice *device = gtk_event_controller_get_current_event_device (controller);

  return device && gdk_device_get_source (device) == GDK_SOURCE_TOUCHSCREEN;
}

/* GTK repeats the last motion after a layout; that must not take the cell from the keyboard. */
static void
on_motion (KzGridView *self, double x, double y, GtkEventController *controller)
{
  graphene_point_t point = GRAPHENE_POINT_INIT (x, y);

  if (is_touch (controller) || graphene_point_equal (&point, &self->pointer))
    return;
  self->pointer = point;
  point_at (self, kz_grid_layout_find_cell (&self->layout, x, y));
}

static void
on_leave (KzGridView *self)
{
  self->pointer = GRAPHENE_POINT_INIT (-1, -1);
  if (!self->by_touch)
    point_at (self, -1);
}

static void
on_pressed (KzGridView *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  int cell = kz_grid_layout_find_cell (&self->layout, x, y);
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));

  self->by_touch = is_touch (gesture);
  self->long_pressed = FALSE;
  if (cell >= 0 && button == GDK_BUTTON_SECONDARY)
    g_signal_emit (self, signals[MARKED], 0, cell);
  else if (cell >= 0 && button == GDK_BUTTON_MIDDLE)
    g_signal_emit (self, signals[MIDDLE_CLICKED], 0, cell);
}

static void
on_long_pressed (KzGridView *self, double x, double y)
{
  int cell = kz_grid_layout_find_cell (&self->layout, x, y);

  /* On a board with nothing to mark, it is only a slow tap. */
  self->long_pressed = g_signal_has_handler_pending (self, signals[MARKED], 0, FALSE);
  if (cell >= 0)
    g_signal_emit (self, signals[MARKED], 0, cell);
}

/* A finger cannot hover, so a tap points as well. */
void
kz_grid_view_activate (KzGridView *self, int cell, gboolean by_touch)
{
  gboolean first_tap = by_touch && cell != self->tapped;

  self->cursor = cell;
  self->tapped = by_touch ? cell : -1;
  if (by_touch)
    point_at (self, cell);
  g_signal_emit (self, signals[ACTIVATED], 0, cell, first_tap);
}

static void
on_clicked (KzGridView *self, GtkWidget *button)
{
  guint cell;

  if (!self->long_pressed && g_ptr_array_find (self->cells, button, &cell))
    kz_grid_view_activate (self, cell, self->by_touch);
  self->long_pressed = FALSE;
}

/* With the cells around it, whose numbers tell of it. */
static void
scroll_to_cursor (KzGridView *self)
{
  GdkRectangle area = kz_grid_view_get_cell_area (self, self->cursor);

  if (!self->adjustments[0] || !self->adjustments[1])
    return;
  gtk_adjustment_clamp_page (self->adjustments[0], area.x - area.width, area.x + 2 * area.width);
  gtk_adjustment_clamp_page (self->adjustments[1], area.y - area.height, area.y + 2 * area.height);
}

static void
move_cursor (KzGridView *self, int across, int down)
{
  kz_grid_view_set_cursor (self, kz_grid_layout_step (&self->layout, self->cursor, across, down));
  gtk_window_set_focus_visible (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), TRUE);
  point_at (self, self->cursor);
}

/* A button would swallow a second Enter while it shows the first, so the keys are handled here. */
static gboolean
on_key (KzGridView *self, guint key, guint code, GdkModifierType state)
{
  int far = self->cells->len;

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  switch (key) {
  case GDK_KEY_Left:
  case GDK_KEY_KP_Left:
    move_cursor (self, -1, 0);
    break;
  case GDK_KEY_Right:
  case GDK_KEY_KP_Right:
    move_cursor (self, 1, 0);
    break;
  case GDK_KEY_Up:
  case GDK_KEY_KP_Up:
    move_cursor (self, 0, -1);
    break;
  case GDK_KEY_Down:
  case GDK_KEY_KP_Down:
    move_cursor (self, 0, 1);
    break;
  case GDK_KEY_Home:
  case GDK_KEY_KP_Home:
    move_cursor (self, -far, 0);
    break;
  case GDK_KEY_End:
  case GDK_KEY_KP_End:
    move_cursor (self, far, 0);
    break;
  case GDK_KEY_Page_Up:
  case GDK_KEY_KP_Page_Up:
    move_cursor (self, 0, -far);
    break;
  case GDK_KEY_Page_Down:
  case GDK_KEY_KP_Page_Down:
    move_cursor (self, 0, far);
    break;
  case GDK_KEY_Return:
  case GDK_KEY_KP_Enter:
  case GDK_KEY_space:
    scroll_to_cursor (self);
    kz_grid_view_activate (self, self->cursor, FALSE);
    break;
  case GDK_KEY_Menu:
  case GDK_KEY_f:
  case GDK_KEY_F:
    scroll_to_cursor (self);
    g_signal_emit (self, signals[MARKED], 0, self->cursor);
    break;
  default:
    return FALSE;
  }
  return TRUE;
}

static gboolean
kz_grid_view_grab_focus (GtkWidget *widget)
{
  KzGridView *self = KZ_GRID_VIEW (widget);

  return gtk_widget_grab_focus (self->cells->pdata[self->cursor]);
}

/* The whole grid is one stop for Tab. */
static gboolean
kz_grid_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  KzGridView *self = KZ_GRID_VIEW (widget);
  gboolean leaving = gtk_widget_get_focus_child (widget) != NULL;

  point_at (self, leaving ? -1 : self->cursor);
  if (!leaving)
    scroll_to_cursor (self);
  return !leaving && gtk_widget_grab_focus (widget);
}

static void
kz_grid_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  KzGridShape shape = KZ_GRID_VIEW (widget)->layout.shape;

  *minimum = *natural = SMALLEST_CELL * MAX (shape.rows, shape.columns);
}

static void
allocate_row (GtkWidget *row, int width, int height, int baseline)
{
  const KzGridLayout *layout = &KZ_GRID_VIEW (gtk_widget_get_parent (row))->layout;
  int index = 0;

  for (GtkWidget *cell = gtk_widget_get_first_child (row); cell;
       cell = gtk_widget_get_next_sibling (cell), index++)
    kz_place (cell, layout->turned ? 0 : index * layout->cell_width,
              layout->turned ? index * layout->cell_height : 0, layout->cell_width,
              layout->cell_height);
}

/* Along one axis: moves the `start` of a board of this `length` to where it is scrolled. */
static void
scroll (KzGridView *self, GtkOrientation axis, int room, int length, int cursor_at, int *start)
{
  GtkAdjustment *adjustment = self->adjustments[axis];

  if (!adjustment)
    return;
  g_signal_handlers_block_by_func (adjustment, gtk_widget_queue_allocate, self);
  gtk_adjustment_configure (adjustment,
                            self->centres_cursor ? cursor_at - room / 2.0
                                                 : gtk_adjustment_get_value (adjustment),
                            0, MAX (length, room), self->layout.cell_width, room * 0.9, room);
  g_signal_handlers_unblock_by_func (adjustment, gtk_widget_queue_allocate, self);
  if (length > room)
    *start = -(int) gtk_adjustment_get_value (adjustment);
}

static void
fit (KzGridView *self, int width, int height)
{
  GdkRectangle *bounds = &self->layout.bounds;
  GdkRectangle before = *bounds, cursor;

  kz_grid_layout_fit (&self->layout, width, height);
  cursor = kz_grid_view_get_cell_area (self, self->cursor);
  self->centres_cursor |= bounds->width != before.width || bounds->height != before.height;
  scroll (self, GTK_ORIENTATION_HORIZONTAL, width, bounds->width, cursor.x + cursor.width / 2,
          &bounds->x);
  scroll (self, GTK_ORIENTATION_VERTICAL, height, bounds->height, cursor.y + cursor.height / 2,
          &bounds->y);
  self->centres_cursor = FALSE;
}

static void
kz_grid_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  KzGridView *self = KZ_GRID_VIEW (widget);
  const GdkRectangle *bounds = &self->layout.bounds;
  int columns = self->layout.shape.columns;
  GtkWidget *row = self->area;

  fit (self, width, height);
  kz_place (self->area, bounds->x, bounds->y, bounds->width, bounds->height);
  for (int first = 0; (row = gtk_widget_get_next_sibling (row)); first += columns) {
    GdkRectangle span = kz_grid_view_get_cell_area (self, first);
    GdkRectangle last = kz_grid_view_get_cell_area (self, first + columns - 1);

    gdk_rectangle_union (&span, &last, &span);
    kz_place (row, bounds->x + span.x, bounds->y + span.y, span.width, span.height);
  }
}

static void
set_adjustment (KzGridView *self, GtkOrientation axis, GtkAdjustment *adjustment)
{
  if (self->adjustments[axis])
    g_signal_handlers_disconnect_by_data (self->adjustments[axis], self);
  g_clear_object (&self->adjustments[axis]);
  if (!adjustment)
    return;
  self->adjustments[axis] = g_object_ref_sink (adjustment);
  g_signal_connect_swapped (adjustment, "value-changed", G_CALLBACK (gtk_widget_queue_allocate),
                            self);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

static void
kz_grid_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    set_adjustment (KZ_GRID_VIEW (object), id - PROP_HADJUSTMENT, g_value_get_object (value));
}

static void
kz_grid_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object (value, KZ_GRID_VIEW (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
kz_grid_view_dispose (GObject *object)
{
  KzGridView *self = KZ_GRID_VIEW (object);

  set_adjustment (self, GTK_ORIENTATION_HORIZONTAL, NULL);
  set_adjustment (self, GTK_ORIENTATION_VERTICAL, NULL);
  kz_unparent_children (GTK_WIDGET (self));
  g_clear_pointer (&self->cells, g_ptr_array_unref);
  G_OBJECT_CLASS (kz_grid_view_parent_class)->dispose (object);
}

static void
kz_grid_view_class_init (KzGridViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = kz_grid_view_set_property;
  object_class->get_property = kz_grid_view_get_property;
  object_class->dispose = kz_grid_view_dispose;
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  widget_class->measure = kz_grid_view_measure;
  widget_class->size_allocate = kz_grid_view_size_allocate;
  widget_class->focus = kz_grid_view_focus;
  widget_class->grab_focus = kz_grid_view_grab_focus;
  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);

  signals[ACTIVATED] = KZ_SIGNAL_NEW (klass, "activated", 2, G_TYPE_INT, G_TYPE_BOOLEAN);
  signals[MARKED] = KZ_SIGNAL_NEW (klass, "marked", 1, G_TYPE_INT);
  signals[MIDDLE_CLICKED] = KZ_SIGNAL_NEW (klass, "middle-clicked", 1, G_TYPE_INT);
  signals[POINTED] = KZ_SIGNAL_NEW (klass, "pointed", 0);
}

static gpointer
listen (KzGridView *self, gpointer controller, const char *signal, GCallback callback)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (controller, signal, callback, self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  return controller;
}

static void
kz_grid_view_init (KzGridView *self)
{
  gpointer motion =
      listen (self, gtk_event_controller_motion_new (), "motion", G_CALLBACK (on_motion));

  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  listen (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (on_key));
  gtk_gesture_single_set_button (
      listen (self, gtk_gesture_click_new (), "pressed", G_CALLBACK (on_pressed)), 0);
  gtk_gesture_single_set_touch_only (
      listen (self, gtk_gesture_long_press_new (), "pressed", G_CALLBACK (on_long_pressed)), TRUE);

  self->cells = g_ptr_array_new ();
  self->area = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role",
                             GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_set_parent (self->area, GTK_WIDGET (self));
  kz_look_watch (self->area);
}

KzGridView *
kz_grid_view_new (const char *name, KzGridShape shape, GtkDrawingAreaDrawFunc draw, gpointer data)
{
  KzGridView *self = g_object_new (KZ_TYPE_GRID_VIEW, "hexpand", TRUE, "vexpand", TRUE, NULL);

  kz_set_name (self, name);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw, data, NULL);
  kz_grid_view_set_shape (self, shape);
  return self;
}

static void
add_row (KzGridView *self)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_ROW, NULL);

  gtk_widget_set_layout_manager (row,
                                 gtk_custom_layout_new (NULL, kz_measure_nothing, allocate_row));
  gtk_widget_set_parent (row, GTK_WIDGET (self));
  for (int column = 0; column < self->layout.shape.columns; column++) {
    GtkWidget *cell = g_object_new (GTK_TYPE_BUTTON, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_GRID_CELL, "css-name", "boardcell", NULL);

    g_signal_connect_swapped (cell, "clicked", G_CALLBACK (on_clicked), self);
    gtk_box_append (GTK_BOX (row), cell);
    g_ptr_array_add (self->cells, cell);
  }
}

/* A window under a dialog has a focus, but GTK 4.8 clears its chain of focus children. */
static gboolean
holds_focus (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;

  return focus && gtk_widget_is_ancestor (focus, widget);
}

void
kz_grid_view_set_shape (KzGridView *self, KzGridShape shape)
{
  gboolean focused = holds_focus (GTK_WIDGET (self));
  KzGridShape before = self->layout.shape;

  if (shape.smallest != before.smallest)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->layout.shape = shape;
  if (shape.rows == before.rows && shape.columns == before.columns)
    return;
  for (GtkWidget *row; (row = gtk_widget_get_next_sibling (self->area));)
    gtk_widget_unparent (row);
  g_ptr_array_set_size (self->cells, 0);
  self->centres_cursor = TRUE;
  self->cursor = (shape.rows - 1) / 2 * shape.columns + (shape.columns - 1) / 2;
  self->pointed = self->tapped = -1;
  for (int row = 0; row < shape.rows; row++)
    add_row (self);
  if (focused)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* Where the draw function must put a cell. */
GdkRectangle
kz_grid_view_get_cell_area (KzGridView *self, int cell)
{
  return kz_grid_layout_get_cell_area (&self->layout, cell);
}

/* Where the drawing area lies in the widget. */
GdkRectangle
kz_grid_view_get_bounds (KzGridView *self)
{
  return self->layout.bounds;
}

/* How wide the board would be in a space. */
int
kz_grid_view_get_width_in (KzGridView *self, int width, int height)
{
  KzGridLayout layout = self->layout;

  kz_grid_layout_fit (&layout, width, height);
  return layout.bounds.width;
}

void
kz_grid_view_name_cell (KzGridView *self, int cell, const char *name)
{
  kz_set_name (self->cells->pdata[cell], name);
}

/* The cell that the pointer, the arrow keys or a finger went to last, or -1. */
int
kz_grid_view_get_pointed (KzGridView *self)
{
  return self->pointed;
}

/* The cell that has the focus, or -1. */
int
kz_grid_view_get_focused (KzGridView *self)
{
  return gtk_widget_is_focus (self->cells->pdata[self->cursor]) ? self->cursor : -1;
}

/* Moves the keyboard's place in the grid, as for a hint. */
void
kz_grid_view_set_cursor (KzGridView *self, int cell)
{
  self->cursor = cell;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  scroll_to_cursor (self);
}

void
kz_grid_view_redraw (KzGridView *self)
{
  gtk_widget_queue_draw (self->area);
}

/* Points as the pointer would at a place in the widget. Returns the cell there, or -1. */
int
kz_grid_view_point (KzGridView *self, double x, double y)
{
  point_at (self, kz_grid_layout_find_cell (&self->layout, x, y));
  return self->pointed;
}

void
kz_grid_view_describe_cell (KzGridView *self, int cell, const char *description)
{
  kz_set_description (self->cells->pdata[cell], description);
}
