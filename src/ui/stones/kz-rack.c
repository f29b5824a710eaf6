#include "kz-rack.h"

#include <glib/gi18n.h>

#include "common/kz-widgets.h"
#include "kz-kazuhasami.h"
#include "kz-signal.h"
#include "kz-stone-painter.h"

#define SLOTS (KZ_STONES / 2)
#define PADDING 3

/* In slots. */
#define STONE_RADIUS 0.4

struct _KzRack {
  GtkWidget parent_instance;

  KzColor color;
  GtkWidget *sockets;
  GtkWidget *buttons[SLOTS];
  int counts[SLOTS];
  guint64 hand;
  int picked; /* a slot */
  KzSprites *stones;

  int columns;
  GdkRectangle first; /* the first slot's place */
};

G_DEFINE_FINAL_TYPE (KzRack, kz_rack, GTK_TYPE_WIDGET)

static guint picked_signal;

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

static GdkRectangle
place_of (KzRack *self, int slot)
{
  GdkRectangle place = self->first;

  place.x += slot % self->columns * place.width;
  place.y += slot / self->columns * place.height;
  return place;
}

/* The key is the stone's number. */
static void
draw_stone_sprite (cairo_t *cr, GtkWidget *widget, int key, double width, double height)
{
  kz_paint_stone (cr, widget, kz_stone_owner (key), key, width / 2, height / 2,
                  MIN (width, height) * STONE_RADIUS);
}

static void
draw_stone (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  KzRack *self = data;
  int slot = slot_of (self, gtk_widget_get_parent (GTK_WIDGET (area)));
  double badge = MAX (MIN (width, height) * 0.19, 6);

  kz_sprites_paint (self->stones, cr, GTK_WIDGET (area), stone_in (self, slot),
                    &(GdkRectangle){ 0, 0, width, height });
  if (self->counts[slot] > 0)
    kz_paint_badge (cr, GTK_WIDGET (area), self->counts[slot], width - badge - 0.5, badge + 0.5,
                    badge);
}

static void
draw_sockets (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  KzRack *self = data;

  kz_paint_color (cr, 0x808080, 0.16);
  for (int slot = 0; slot < SLOTS; slot++) {
    GdkRectangle place = place_of (self, slot);

    if (!holds (self, slot))
      kz_paint_circle (cr, place.x + place.width / 2.0, place.y + place.height / 2.0,
                       place.width * 0.12);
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
  stride_over (self,
               sign * (direction == GTK_DIR_UP || direction == GTK_DIR_DOWN ? self->columns : 1));
  return TRUE;
}

/* Takes the number of columns that gives the largest stones. */
static void
kz_rack_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  static const int choices[] = { 4, 8, 11, 16 };
  KzRack *self = KZ_RACK (widget);

  self->first = (GdkRectangle){ 0 };
  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++) {
    int rows = (SLOTS + choices[i] - 1) / choices[i];
    int size = MIN ((width - 2 * PADDING) / choices[i], (height - 2 * PADDING) / rows);

    if (size <= self->first.width)
      continue;
    self->columns = choices[i];
    self->first =
        (GdkRectangle){ (width - size * choices[i]) / 2, (height - size * rows) / 2, size, size };
  }
  kz_place (self->sockets, 0, 0, width, height);
  for (int slot = 0; slot < SLOTS; slot++) {
    GdkRectangle place = place_of (self, slot);

    kz_place (self->buttons[slot], place.x, place.y, place.width, place.height);
  }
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
  widget_class->size_allocate = kz_rack_size_allocate;
  widget_class->focus = kz_rack_focus;
  gtk_widget_class_set_css_name (widget_class, "rack");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_RADIO_GROUP);
  picked_signal = KZ_SIGNAL_NEW (klass, "picked", 0);
}

static void
kz_rack_init (KzRack *self)
{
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

/* If the picked stone is gone, picks its nearest neighbour. */
void
kz_rack_set_hand (KzRack *self, guint64 hand)
{
  int picked = self->picked;

  if (self->hand == hand)
    return;
  self->hand = hand;
  for (int slot = 0; slot < SLOTS; slot++)
    gtk_widget_set_visible (self->buttons[slot], holds (self, slot));
  for (int distance = 0; distance < SLOTS && !holds (self, picked); distance++) {
    if (holds (self, self->picked + distance))
      picked = self->picked + distance;
    else if (holds (self, self->picked - distance))
      picked = self->picked - distance;
  }
  pick_slot (self, picked);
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

/* Shows how many stones each would turn. `counts` is indexed by the stone's number. */
void
kz_rack_set_counts (KzRack *self, const int *counts)
{
  for (int slot = 0; slot < SLOTS; slot++) {
    int count = counts[stone_in (self, slot)];
    g_autofree char *description = NULL;

    if (self->counts[slot] == count)
      continue;
    gtk_widget_queue_draw (gtk_widget_get_first_child (self->buttons[slot]));
    self->counts[slot] = count;
    description =
        count > 0 ? g_strdup_printf (ngettext ("Turns %d stone", "Turns %d stones", count), count)
                  : g_strdup ("");
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->buttons[slot]),
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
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
