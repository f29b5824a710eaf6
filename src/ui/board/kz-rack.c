#include "kz-rack.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "common/kz-widgets.h"
#include "kz-kazuhasami.h"
#include "kz-signal.h"
#include "kz-stone-painter.h"

#define SLOTS (KZ_STONES / 2)
#define PACKED_HEIGHT 96 /* three rows for a finger */
#define LARGEST 64
#define DRAG_DISTANCE 14

/* In slots. */
#define STONE_RADIUS 0.4
#define LONGEST_SIDE 1.3

/* Stones must be so much larger to be worth a last row that is not full. */
#define WORTH_A_GAP 1.12

struct _KzRack {
  GtkWidget parent_instance;

  KzColor color;
  GtkWidget *sockets;
  GtkWidget *buttons[SLOTS];
  KzStoneNote notes[SLOTS];
  gboolean packed;
  gboolean dragging;
  guint64 hand;
  int picked; /* a slot */
  KzSprites *stones;

  int columns;
  GdkRectangle first; /* the first slot's place */
};

G_DEFINE_FINAL_TYPE (KzRack, kz_rack, GTK_TYPE_WIDGET)

static guint picked_signal, dragged_signal;

static int
stone_in (KzRack *self, int slot)
{
  return 2 * slot + (self->color == KZ_WHITE ? 1 : 2);
}

static gboolean
holds (KzRack *self, int slot)
{
  return slot >= 0 && slot < SLOTS && self->hand & KZ_STONE_BIT (stone_in (self, slot));
}

static int
slot_of (KzRack *self, gpointer button)
{
  int slot = 0;

  while (self->buttons[slot] != button)
    slot++;
  return slot;
}

/* In a packed rack the last half of the stones close up, so that they can be larger. They grow
 * only this once. */
static gboolean
is_closed_up (KzRack *self)
{
  return self->packed && kz_count_bits (self->hand) <= SLOTS / 2;
}

static GdkRectangle
place_of (KzRack *self, int slot)
{
  GdkRectangle place = self->first;
  int index = is_closed_up (self)
                  ? kz_count_bits (self->hand & (KZ_STONE_BIT (stone_in (self, slot)) - 1))
                  : slot;

  place.x += index % self->columns * place.width;
  place.y += index / self->columns * place.height;
  return place;
}

/* The key is the stone's number. */
static void
draw_stone_sprite (cairo_t *cr, GtkWidget *widget, int key, double width, double height)
{
  kz_paint_stone (cr, widget, kz_stone_owner (key), key, width / 2, height / 2,
                  MIN (width, height) * STONE_RADIUS);
}

/* The notes lie above and below the stone's number. */
static void
draw_stone (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  KzRack *self = data;
  int slot = slot_of (self, gtk_widget_get_parent (GTK_WIDGET (area)));
  const KzStoneNote *note = &self->notes[slot];
  int size = MIN (width, height);
  /* How far they can reach from the middle. */
  double right = MIN (width / 2.0, size * 0.56), top = MIN (height / 2.0, size * 0.56);
  double badge = MIN ((top - size * 0.15) / 2, size * 0.18),
         tag = MIN (top - size * 0.19, size * 0.33);

  kz_sprites_paint (self->stones, cr, GTK_WIDGET (area), stone_in (self, slot),
                    &(GdkRectangle){ 0, 0, width, height });
  if (note->n_turned > 0)
    kz_paint_badge (cr, GTK_WIDGET (area), note->n_turned, width / 2.0 + right - badge,
                    height / 2.0 - top + badge, badge - 0.5);
  if (*note->value)
    kz_paint_tag (cr, GTK_WIDGET (area), note->value, note->is_best ? KZ_BLUE : 0, width / 2.0,
                  height / 2.0 + top - tag / 2, tag);
}

static void
draw_sockets (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  KzRack *self = data;

  kz_paint_color (cr, 0x808080, 0.16);
  for (int slot = 0; slot < SLOTS; slot++) {
    GdkRectangle place = place_of (self, slot);

    if (!holds (self, slot) && !is_closed_up (self))
      kz_paint_circle (cr, place.x + place.width / 2.0, place.y + place.height / 2.0,
                       MIN (place.width, place.height) * 0.1);
  }
  cairo_fill (cr);
}

static void
on_toggled (KzRack *self, GtkToggleButton *button)
{
  gboolean active = gtk_toggle_button_get_active (button);

  gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_CHECKED, active, -1);
  if (!active)
    return;
  self->picked = slot_of (self, button);
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (button));
  g_signal_emit (self, picked_signal, 0);
}

static void
pick_slot (KzRack *self, int slot)
{
  if (holds (self, slot))
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->buttons[slot]), TRUE);
}

/* Picks the next stone that is left, in strides of `stride` slots. */
static void
stride_over (KzRack *self, int stride)
{
  int slot = self->picked + stride;

  while (slot >= 0 && slot < SLOTS && !holds (self, slot))
    slot += stride;
  pick_slot (self, slot);
}

/* The rack is one stop for Tab, and the arrows pick. */
static gboolean
kz_rack_focus (GtkWidget *widget, GtkDirectionType direction)
{
  KzRack *self = KZ_RACK (widget);
  int sign = direction == GTK_DIR_UP || direction == GTK_DIR_LEFT ? -1 : 1;

  if (!gtk_widget_get_focus_child (widget))
    return self->hand && gtk_widget_grab_focus (self->buttons[self->picked]);
  if (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD)
    return FALSE;
  if (direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT || !is_closed_up (self))
    stride_over (self,
                 sign * (direction == GTK_DIR_UP || direction == GTK_DIR_DOWN ? self->columns : 1));
  else
    for (int i = 0; i < self->columns; i++)
      stride_over (self, sign);
  return TRUE;
}

/* It fits itself to any size. */
static void
kz_rack_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                 int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = 0;
  *natural = orientation == GTK_ORIENTATION_VERTICAL ? PACKED_HEIGHT : 0;
}

/* Takes the number of columns that gives the largest stones. */
static void
arrange (KzRack *self, int width, int height)
{
  int n_places = is_closed_up (self) ? SLOTS / 2 : SLOTS;
  double best = -1;

  for (int columns = 2; columns <= SLOTS / 2; columns++) {
    int rows = (n_places + columns - 1) / columns;
    int size = MIN (MIN (width / columns, height / rows), LARGEST);
    int longest = size * LONGEST_SIDE;
    int across = MIN (width / columns, longest), down = MIN (height / rows, longest);
    double worth = n_places % columns ? size / WORTH_A_GAP : size;

    if (worth <= best)
      continue;
    best = worth;
    self->columns = columns;
    self->first =
        (GdkRectangle){ (width - across * columns) / 2, (height - down * rows) / 2, across, down };
  }
}

static void
kz_rack_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  KzRack *self = KZ_RACK (widget);

  arrange (self, width, height);
  kz_place (self->sockets, 0, 0, width, height);
  for (int slot = 0; slot < SLOTS; slot++) {
    GdkRectangle place = place_of (self, slot);

    kz_place (self->buttons[slot], place.x, place.y, place.width, place.height);
  }
}

static void
tell_of_drag (KzRack *self, GtkGestureDrag *drag, gboolean dropped)
{
  double x, y, dx, dy;

  gtk_gesture_drag_get_start_point (drag, &x, &y);
  gtk_gesture_drag_get_offset (drag, &dx, &dy);
  g_signal_emit (self, dragged_signal, 0, x + dx, y + dy, dropped);
}

static void
on_drag_update (KzRack *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x, y;

  gtk_gesture_drag_get_start_point (drag, &x, &y);
  for (int slot = 0; slot < SLOTS && !self->dragging && hypot (dx, dy) > DRAG_DISTANCE; slot++) {
    GdkRectangle place = place_of (self, slot);

    if (holds (self, slot) && gdk_rectangle_contains_point (&place, x, y)) {
      self->dragging = TRUE;
      gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);
      gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grabbing");
      pick_slot (self, slot);
    }
  }
  if (self->dragging)
    tell_of_drag (self, drag, FALSE);
}

static void
stop_dragging (KzRack *self)
{
  self->dragging = FALSE;
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
}

static void
on_drag_end (KzRack *self, double dx, double dy, GtkGestureDrag *drag)
{
  gboolean drops = self->dragging;

  stop_dragging (self);
  if (drops)
    tell_of_drag (self, drag, TRUE);
}

static void
kz_rack_dispose (GObject *object)
{
  kz_unparent_children (GTK_WIDGET (object));
  g_clear_pointer (&KZ_RACK (object)->stones, kz_sprites_free);
  G_OBJECT_CLASS (kz_rack_parent_class)->dispose (object);
}

static void
kz_rack_class_init (KzRackClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kz_rack_dispose;
  widget_class->measure = kz_rack_measure;
  widget_class->size_allocate = kz_rack_size_allocate;
  widget_class->focus = kz_rack_focus;
  gtk_widget_class_set_css_name (widget_class, "rack");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_RADIO_GROUP);
  picked_signal = KZ_SIGNAL_NEW (klass, "picked", 0);
  dragged_signal =
      KZ_SIGNAL_NEW (klass, "dragged", 3, G_TYPE_DOUBLE, G_TYPE_DOUBLE, G_TYPE_BOOLEAN);
}

static void
kz_rack_init (KzRack *self)
{
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());

  gtk_event_controller_set_propagation_phase (drag, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (stop_dragging), self);
  gtk_widget_add_controller (GTK_WIDGET (self), drag);
  self->columns = 1;
  self->stones = kz_sprites_new (draw_stone_sprite);
}

static GtkWidget *
new_picture (KzRack *self, GtkDrawingAreaDrawFunc draw)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, self, NULL);
  kz_look_watch (area);
  return area;
}

KzRack *
kz_rack_new (KzColor color)
{
  KzRack *self = g_object_new (KZ_TYPE_RACK, NULL);

  self->color = color;
  self->hand = G_MAXUINT64; /* no hand is this one */
  kz_set_name (self, color == KZ_WHITE ? _ ("White’s stones") : _ ("Black’s stones"));
  self->sockets = new_picture (self, draw_sockets);
  gtk_widget_set_parent (self->sockets, GTK_WIDGET (self));
  for (int slot = 0; slot < SLOTS; slot++) {
    g_autofree char *name = g_strdup_printf (_ ("Stone %d"), stone_in (self, slot));

    /* A click leaves the focus on the board, so that the keys still work there. */
    self->buttons[slot] =
        g_object_new (GTK_TYPE_TOGGLE_BUTTON, "accessible-role", GTK_ACCESSIBLE_ROLE_RADIO,
                      "css-name", "stone", "child", new_picture (self, draw_stone), "group",
                      self->buttons[0], "focus-on-click", FALSE, NULL);
    kz_set_name (self->buttons[slot], name);
    g_signal_connect_swapped (self->buttons[slot], "toggled", G_CALLBACK (on_toggled), self);
    gtk_widget_set_parent (self->buttons[slot], GTK_WIDGET (self));
  }
  return self;
}

/* The slot of the stone that is nearest to the middle number, or -1. */
static int
find_most_ordinary (KzRack *self)
{
  for (int distance = 0; distance < SLOTS / 2; distance++) {
    if (holds (self, SLOTS / 2 + distance))
      return SLOTS / 2 + distance;
    if (holds (self, SLOTS / 2 - 1 - distance))
      return SLOTS / 2 - 1 - distance;
  }
  return -1;
}

/* A new hand picks its most ordinary stone, since the lowest and the highest are worth saving. */
void
kz_rack_set_hand (KzRack *self, guint64 hand)
{
  if (self->hand == hand)
    return;
  self->hand = hand;
  for (int slot = 0; slot < SLOTS; slot++)
    gtk_widget_set_visible (self->buttons[slot], holds (self, slot));
  pick_slot (self, find_most_ordinary (self));
  gtk_widget_queue_draw (self->sockets);
}

/* Whether the player can pick. Screen readers are told of each button's own state only. */
void
kz_rack_set_open (KzRack *self, gboolean open)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self), open);
  for (int slot = 0; slot < SLOTS; slot++)
    gtk_widget_set_sensitive (self->buttons[slot], open);
}

void
kz_rack_set_packed (KzRack *self, gboolean packed)
{
  self->packed = packed;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (self->sockets);
}

/* `notes` is indexed by the stone's number. */
void
kz_rack_set_notes (KzRack *self, const KzStoneNote *notes)
{
  for (int slot = 0; slot < SLOTS; slot++) {
    const KzStoneNote *note = &notes[stone_in (self, slot)];
    g_autoptr (GString) description = NULL;

    if (memcmp (&self->notes[slot], note, sizeof *note) == 0)
      continue;
    self->notes[slot] = *note;
    description = g_string_new (note->value);
    if (note->n_turned > 0) {
      g_string_append (description, description->len ? ", " : "");
      g_string_append_printf (description,
                              ngettext ("Turns %d stone", "Turns %d stones", note->n_turned),
                              note->n_turned);
    }
    kz_set_description (self->buttons[slot], description->str);
    gtk_widget_queue_draw (gtk_widget_get_first_child (self->buttons[slot]));
  }
}

int
kz_rack_get_picked (KzRack *self)
{
  return stone_in (self, self->picked);
}

/* `stone` must be of the rack's colour. */
void
kz_rack_pick (KzRack *self, int stone)
{
  pick_slot (self, (stone - 1) / 2);
}

/* Picks the next higher (+1) or lower (-1) stone, if there is one. */
void
kz_rack_step (KzRack *self, int direction)
{
  stride_over (self, direction);
}
