#include "kz-stone-layout.h"

#include "common/kz-widgets.h"
#include "kz-notify.h"

#define GAP 6
#define SIDE_GAP 12
#define LEAST_WIDTH 330
#define LEAST_HEIGHT 470
#define LEAST_SIDE 136
#define LEAST_PANEL 280
#define WIDE_ENOUGH 980

/* In a column. */
#define TIGHT_GAP 3
#define LEAST_RACK 84
#define GOOD_BOARD 322
#define RACK_YIELD 6 /* for a good board, where the lines of a script are tall */
#define LEAST_MESSAGE 32
#define PANEL_BELOW 200
#define PANEL_BELOW_EXERCISE 80

typedef enum {
  PANEL_BESIDE,
  PANEL_BELOW_ALL,
  PANEL_SLIDING,
} PanelPlace;

struct _KzStoneLayout {
  GtkWidget parent_instance;

  GtkWidget *slots[KZ_N_SLOTS];
  KzSlot front; /* a rack, or the message: what a column shows under the board */
  gboolean panel_open, spares_message, keeps_message_room;
  int width, height;
  gboolean is_column;
  PanelPlace panel_place;
  gboolean narrow, sliding; /* as they were last notified */
  guint notify_source;
};

static void kz_stone_layout_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (KzStoneLayout, kz_stone_layout, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      kz_stone_layout_buildable_init))

enum {
  PROP_NARROW = 1,
  PROP_SLIDING,
  PROP_PANEL_OPEN,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static gboolean
is_filled (KzStoneLayout *self, KzSlot slot)
{
  return self->slots[slot] && gtk_widget_get_visible (self->slots[slot]);
}

static gboolean
has_message_room (KzStoneLayout *self)
{
  return is_filled (self, KZ_SLOT_MESSAGE) || self->keeps_message_room;
}

/* An exercise's panel is always in view. In a column, it takes the rack's place too when open. */
static gboolean
is_raised (KzStoneLayout *self)
{
  return self->panel_place == PANEL_BELOW_ALL && self->panel_open &&
         !is_filled (self, KZ_SLOT_CONTROLS);
}

static gboolean
is_shown (KzStoneLayout *self, KzSlot slot)
{
  gboolean is_covered = self->panel_place == PANEL_SLIDING && self->panel_open;

  switch (slot) {
  case KZ_SLOT_WHITE_RACK:
  case KZ_SLOT_BLACK_RACK:
    return !self->is_column || (slot == self->front && !is_covered && !is_raised (self));
  case KZ_SLOT_OTHER_HAND:
    return self->is_column;
  case KZ_SLOT_REASONS:
    return !is_covered;
  case KZ_SLOT_MESSAGE:
  case KZ_SLOT_BUTTONS:
    return !is_covered || self->spares_message;
  case KZ_SLOT_PANEL:
    return is_covered || self->panel_place != PANEL_SLIDING;
  default:
    return TRUE;
  }
}

static int
measure_slot (KzStoneLayout *self, KzSlot slot, GtkOrientation orientation)
{
  int natural = 0;

  if (is_filled (self, slot))
    gtk_widget_measure (self->slots[slot], orientation, -1, NULL, &natural, NULL, NULL);
  return natural;
}

static int
height_of (KzStoneLayout *self, KzSlot slot)
{
  return measure_slot (self, slot, GTK_ORIENTATION_VERTICAL);
}

static void
place (KzStoneLayout *self, KzSlot slot, int x, int y, int width, int height)
{
  if (is_shown (self, slot))
    kz_place (self->slots[slot], x, y, width, height);
}

/* A size with the gap that goes with it. */
static int
spaced (int size, int gap)
{
  return size > 0 ? size + gap : 0;
}

/* Room for so many tenths of a line, whatever text comes and goes there. */
static int
lines (KzStoneLayout *self, int tenths)
{
  PangoFontMetrics *font =
      pango_context_get_metrics (gtk_widget_get_pango_context (GTK_WIDGET (self)), NULL, NULL);
  int height = PANGO_PIXELS (pango_font_metrics_get_height (font));

  pango_font_metrics_unref (font);
  return height * tenths / 10;
}

static void
place_side (KzStoneLayout *self, KzSlot card, int x, int y, int width, int height)
{
  int above = spaced (height_of (self, card), GAP);

  place (self, card, x, y, width, above - GAP);
  place (self, card + 1, x, y + above, width, height - above);
}

static void
allocate_page (KzStoneLayout *self, int width, int height)
{
  int panel = CLAMP (width / 4, LEAST_PANEL, 380), room = width - panel - SIDE_GAP;
  int reasons = lines (self, 16), controls = height_of (self, KZ_SLOT_CONTROLS);
  int message = has_message_room (self) ? CLAMP (height / 4 - 80, 82, 220) : 0;
  int buttons = message ? MAX (controls, height_of (self, KZ_SLOT_BUTTONS)) : 0;
  int below = reasons + controls + spaced (message, GAP) + spaced (buttons, GAP);
  int board = MIN (height - below, room - 2 * (LEAST_SIDE + SIDE_GAP));
  int side = MAX (MIN (board * 42 / 100, (room - board) / 2 - SIDE_GAP), LEAST_SIDE);
  int span = board + 2 * (side + SIDE_GAP);
  int left = (room - span) / 2, top = (height - below - board) / 2;
  int y = top + board + reasons;

  place_side (self, KZ_SLOT_WHITE_CARD, left, top, side, board);
  place (self, KZ_SLOT_BOARD, left + side + SIDE_GAP, top, board, board);
  place_side (self, KZ_SLOT_BLACK_CARD, left + span - side, top, side, board);
  place (self, KZ_SLOT_REASONS, left, top + board, span, reasons);
  place (self, KZ_SLOT_CONTROLS, left + side + SIDE_GAP, y, board, controls);
  y += spaced (controls, GAP);
  place (self, KZ_SLOT_MESSAGE, left, y, span, message);
  place (self, KZ_SLOT_BUTTONS, left, y + spaced (message, GAP), span, buttons);
  place (self, KZ_SLOT_PANEL, left + span + SIDE_GAP, top, panel, board + below);
}

/* All of a column but its board, at the least. */
static int
measure_column (KzStoneLayout *self)
{
  gboolean has_racks = is_filled (self, KZ_SLOT_WHITE_RACK);

  return spaced (height_of (self, KZ_SLOT_WHITE_CARD), TIGHT_GAP) + lines (self, 17) +
         (has_racks ? lines (self, 8) + LEAST_RACK : 0) +
         (has_message_room (self) ? LEAST_MESSAGE + TIGHT_GAP : 0) +
         spaced (height_of (self, KZ_SLOT_CONTROLS), TIGHT_GAP);
}

/* The message has a strip beside its buttons or, in front, the rack's place. */
static void
place_tray (KzStoneLayout *self, int y, int width, int rack, int strip)
{
  int buttons = measure_slot (self, KZ_SLOT_BUTTONS, GTK_ORIENTATION_HORIZONTAL);
  int below = y + rack + TIGHT_GAP;

  place (self, KZ_SLOT_WHITE_RACK, 0, y, width, rack);
  place (self, KZ_SLOT_BLACK_RACK, 0, y, width, rack);
  if (self->front == KZ_SLOT_MESSAGE) {
    place (self, KZ_SLOT_MESSAGE, 0, y, width, rack);
    place (self, KZ_SLOT_BUTTONS, 0, below, width, strip);
  } else {
    place (self, KZ_SLOT_MESSAGE, 0, below, width - buttons - GAP, strip);
    place (self, KZ_SLOT_BUTTONS, width - buttons, below, buttons, strip);
  }
}

static int
least_panel_below (KzStoneLayout *self)
{
  return is_filled (self, KZ_SLOT_CONTROLS) ? PANEL_BELOW : PANEL_BELOW_EXERCISE;
}

static void
allocate_column (KzStoneLayout *self, int width, int height)
{
  gboolean has_racks = is_filled (self, KZ_SLOT_WHITE_RACK);
  int cards = spaced (height_of (self, KZ_SLOT_WHITE_CARD), TIGHT_GAP);
  int other = has_racks ? lines (self, 8) : 0, reasons = lines (self, 17);
  int controls = height_of (self, KZ_SLOT_CONTROLS);
  int strip = has_message_room (self) ? LEAST_MESSAGE : 0;
  int least =
      measure_column (self) + (self->panel_place == PANEL_BELOW_ALL ? least_panel_below (self) : 0);
  int yield = has_racks ? CLAMP (GOOD_BOARD - (height - least), 0, RACK_YIELD) : 0;
  int board = MIN (width, height - least + yield), spare = height - least - board;
  int rack = has_racks ? MIN (LEAST_RACK + spare, MAX (width / 2, LEAST_RACK)) : 0;
  int tray = cards + other + board + reasons, end = tray + rack + spaced (strip, TIGHT_GAP);
  int bottom = self->panel_place == PANEL_BELOW_ALL ? end + TIGHT_GAP : height - controls;

  place (self, KZ_SLOT_WHITE_CARD, 0, 0, (width - GAP) / 2, cards - TIGHT_GAP);
  place (self, KZ_SLOT_BLACK_CARD, (width + GAP) / 2, 0, (width - GAP) / 2, cards - TIGHT_GAP);
  place (self, KZ_SLOT_OTHER_HAND, 0, cards - 1, width, other);
  place (self, KZ_SLOT_BOARD, (width - board) / 2, cards + other, board, board);
  place (self, KZ_SLOT_REASONS, 0, tray - reasons, width, reasons);
  place_tray (self, tray, width, rack, strip);
  place (self, KZ_SLOT_CONTROLS, 0, bottom, width, controls);
  if (self->panel_place == PANEL_BELOW_ALL) {
    bottom = is_raised (self) ? tray : bottom + spaced (controls, GAP);
    place (self, KZ_SLOT_PANEL, 0, bottom, width, height - bottom);
  } else if (self->panel_place == PANEL_SLIDING) {
    int top = tray - reasons + TIGHT_GAP;

    place (self, KZ_SLOT_PANEL, 0, top, width,
           (self->spares_message && strip ? tray + rack : bottom - TIGHT_GAP) - top);
  }
}

static void
tell_of_shape (gpointer data)
{
  KzStoneLayout *self = data;

  self->notify_source = 0;
  kz_set_int (self, properties[PROP_NARROW], &self->narrow, self->is_column);
  kz_set_int (self, properties[PROP_SLIDING], &self->sliding, self->panel_place == PANEL_SLIDING);
}

static void
choose_shape (KzStoneLayout *self, int width, int height)
{
  gboolean is_landscape = width > height;

  self->is_column = width < WIDE_ENOUGH || !is_landscape;
  if (!self->is_column || (is_landscape && width >= LEAST_WIDTH + SIDE_GAP + LEAST_PANEL))
    self->panel_place = PANEL_BESIDE;
  /* An exercise cannot do without its text. The message, which can be folded, has no say. */
  else if (!is_filled (self, KZ_SLOT_CONTROLS) ||
           height >= width * 4 / 5 + 2 * PANEL_BELOW + LEAST_RACK)
    self->panel_place = PANEL_BELOW_ALL;
  else
    self->panel_place = PANEL_SLIDING;
  /* The children change their sizes for it, which they may not do during an allocation. */
  if ((self->narrow != self->is_column || self->sliding != (self->panel_place == PANEL_SLIDING)) &&
      !self->notify_source)
    self->notify_source = g_idle_add_once (tell_of_shape, self);
  for (KzSlot slot = 0; slot < KZ_N_SLOTS; slot++) {
    GtkWidget *child = self->slots[slot];
    gboolean shown = is_shown (self, slot);

    if (!is_filled (self, slot) || gtk_widget_get_child_visible (child) == shown)
      continue;
    gtk_widget_set_child_visible (child, shown);
    gtk_accessible_update_state (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_STATE_HIDDEN, !shown, -1);
  }
}

static void
kz_stone_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  KzStoneLayout *self = KZ_STONE_LAYOUT (widget);

  if (width != self->width || height != self->height || is_filled (self, KZ_SLOT_MESSAGE))
    self->keeps_message_room = FALSE;
  self->width = width;
  self->height = height;
  choose_shape (self, width, height);
  if (!self->is_column) {
    allocate_page (self, width, height);
  } else if (self->panel_place == PANEL_BESIDE) {
    allocate_column (self, width - LEAST_PANEL - SIDE_GAP, height);
    place (self, KZ_SLOT_PANEL, width - LEAST_PANEL, 0, LEAST_PANEL, height);
  } else {
    allocate_column (self, width, height);
  }
}

static void
kz_stone_layout_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? LEAST_WIDTH : LEAST_HEIGHT;
}

static void
kz_stone_layout_unmap (GtkWidget *widget)
{
  KZ_STONE_LAYOUT (widget)->keeps_message_room = FALSE;
  gtk_widget_queue_allocate (widget);
  GTK_WIDGET_CLASS (kz_stone_layout_parent_class)->unmap (widget);
}

static void
kz_stone_layout_dispose (GObject *object)
{
  g_clear_handle_id (&KZ_STONE_LAYOUT (object)->notify_source, g_source_remove);
  kz_unparent_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (kz_stone_layout_parent_class)->dispose (object);
}

static void
kz_stone_layout_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  KzStoneLayout *self = KZ_STONE_LAYOUT (object);

  g_value_set_boolean (value, id == PROP_NARROW    ? self->narrow
                              : id == PROP_SLIDING ? self->sliding
                                                   : self->panel_open);
}

static void
kz_stone_layout_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KzStoneLayout *self = KZ_STONE_LAYOUT (object);

  self->panel_open = g_value_get_boolean (value);
  if (self->panel_place == PANEL_BESIDE)
    return;
  /* So that it can take the focus at once. */
  if (self->panel_open) {
    gtk_widget_set_child_visible (self->slots[KZ_SLOT_PANEL], TRUE);
    gtk_accessible_reset_state (GTK_ACCESSIBLE (self->slots[KZ_SLOT_PANEL]),
                                GTK_ACCESSIBLE_STATE_HIDDEN);
  }
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  static const char *const names[KZ_N_SLOTS] = { "white-card", "white-rack", "board",
                                                 "black-card", "black-rack", "other-hand",
                                                 "reasons",    "controls",   "message",
                                                 "buttons",    "panel" };

  for (KzSlot slot = 0; slot < KZ_N_SLOTS; slot++) {
    if (g_strcmp0 (type, names[slot]) == 0)
      kz_stone_layout_set (KZ_STONE_LAYOUT (buildable), slot, child);
  }
}

static void
kz_stone_layout_buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = add_child;
}

static void
kz_stone_layout_class_init (KzStoneLayoutClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = kz_stone_layout_dispose;
  object_class->get_property = kz_stone_layout_get_property;
  object_class->set_property = kz_stone_layout_set_property;
  widget_class->measure = kz_stone_layout_measure;
  widget_class->size_allocate = kz_stone_layout_size_allocate;
  widget_class->unmap = kz_stone_layout_unmap;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  properties[PROP_NARROW] = KZ_BOOLEAN_PROPERTY ("narrow");
  properties[PROP_SLIDING] = KZ_BOOLEAN_PROPERTY ("sliding");
  properties[PROP_PANEL_OPEN] =
      g_param_spec_boolean ("panel-open", NULL, NULL, FALSE, KZ_READABLE | G_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
kz_stone_layout_init (KzStoneLayout *self)
{
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
}

/* Fills a slot, once. */
void
kz_stone_layout_set (KzStoneLayout *self, KzSlot slot, gpointer child)
{
  GtkWidget *next = NULL;

  self->slots[slot] = child;
  for (KzSlot later = slot + 1; later < KZ_N_SLOTS && !next; later++)
    next = self->slots[later];
  gtk_widget_insert_before (child, GTK_WIDGET (self), next);
}

/* Which rack, or the message, a column shows under the board. */
void
kz_stone_layout_set_front (KzStoneLayout *self, KzSlot slot)
{
  if (self->front != slot && self->is_column)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  self->front = slot;
}

gboolean
kz_stone_layout_is_sliding (KzStoneLayout *self)
{
  return self->sliding;
}

/* Whether a sliding panel leaves the message's strip in view. */
void
kz_stone_layout_spare_message (KzStoneLayout *self, gboolean spared)
{
  if (self->spares_message != spared)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  self->spares_message = spared;
}

/* For a message that goes without the player's asking: the board does not grow into its room while
 * it is being looked at. */
void
kz_stone_layout_keep_message_room (KzStoneLayout *self)
{
  self->keeps_message_room = gtk_widget_get_mapped (GTK_WIDGET (self));
}
