#include "kz-stone-layout.h"

#include "common/kz-widgets.h"
#include "kz-properties.h"

#define GAP 6
#define SIDE_GAP 18
#define LEAST_WIDTH 330
#define LEAST_HEIGHT 470
#define WIDE_ENOUGH 740
#define LEAST_SIDE 170
#define REVIEW_WIDTH 360
#define NARROW_REVIEW_HEIGHT 170

struct _KzStoneLayout {
  GtkWidget parent_instance;

  GtkWidget *slots[KZ_N_SLOTS];
  KzColor to_move;
  gboolean unfolded; /* a narrow layout shows the message in the rack's place */
  gboolean narrow;
  guint notify_source;
};

static void kz_stone_layout_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (KzStoneLayout, kz_stone_layout, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      kz_stone_layout_buildable_init))

enum {
  PROP_TO_MOVE = 1,
  PROP_UNFOLDED,
};

static gboolean
is_filled (KzStoneLayout *self, KzSlot slot)
{
  return self->slots[slot] && gtk_widget_get_visible (self->slots[slot]);
}

static gboolean
is_shown (KzStoneLayout *self, KzSlot slot)
{
  gboolean reviewing = self->slots[KZ_SLOT_REVIEW] != NULL;

  if (!is_filled (self, slot))
    return FALSE;
  switch (slot) {
  case KZ_SLOT_WHITE_RACK:
  case KZ_SLOT_BLACK_RACK:
    return !reviewing && (!self->narrow || (!self->unfolded && (slot == KZ_SLOT_WHITE_RACK) ==
                                                                   (self->to_move == KZ_WHITE)));
  case KZ_SLOT_MESSAGE:
    return !reviewing && (!self->narrow || self->unfolded);
  case KZ_SLOT_WHITE_CARD:
  case KZ_SLOT_BLACK_CARD:
  case KZ_SLOT_TOOLS:
  case KZ_SLOT_BUTTONS:
    return !reviewing;
  default:
    return TRUE;
  }
}

static int
natural_size (KzStoneLayout *self, KzSlot slot, GtkOrientation orientation)
{
  int natural = 0;

  if (is_shown (self, slot))
    gtk_widget_measure (self->slots[slot], orientation, -1, NULL, &natural, NULL, NULL);
  return natural;
}

static int
width_of (KzStoneLayout *self, KzSlot slot)
{
  return natural_size (self, slot, GTK_ORIENTATION_HORIZONTAL);
}

static int
height_of (KzStoneLayout *self, KzSlot slot)
{
  return natural_size (self, slot, GTK_ORIENTATION_VERTICAL);
}

static void
place (KzStoneLayout *self, KzSlot slot, int x, int y, int width, int height)
{
  if (is_shown (self, slot))
    kz_place (self->slots[slot], x, y, width, height);
}

/* A height with the gap that goes with it. */
static int
spaced (int height)
{
  return height > 0 ? height + GAP : 0;
}

/* Room for the reasons, which must not move the board as they come and go. */
static int
reasons_height (KzStoneLayout *self)
{
  g_autoptr (PangoLayout) line = gtk_widget_create_pango_layout (self->slots[KZ_SLOT_REASONS], "0");
  int height;

  pango_layout_get_pixel_size (line, NULL, &height);
  return (self->narrow ? 2 : 1) * height + 4;
}

static void
place_side (KzStoneLayout *self, KzSlot card, KzSlot rack, int x, int y, int width, int height)
{
  int above = spaced (height_of (self, card));

  place (self, card, x, y, width, above - GAP);
  place (self, rack, x, y + above, width, height - above);
}

static void
allocate_wide (KzStoneLayout *self, int width, int height)
{
  gboolean reviewing = is_shown (self, KZ_SLOT_REVIEW);
  int reasons = reasons_height (self);
  int steps = height_of (self, KZ_SLOT_STEPS);
  int message = is_shown (self, KZ_SLOT_MESSAGE)
                    ? CLAMP (height / 5 - 60, MAX (60, height_of (self, KZ_SLOT_MESSAGE)), 240)
                    : 0;
  int buttons = height_of (self, KZ_SLOT_BUTTONS);
  int below = reasons + steps + spaced (message) + spaced (buttons);
  int board = MIN (height - below,
                   width - (reviewing ? REVIEW_WIDTH + SIDE_GAP : 2 * (LEAST_SIDE + SIDE_GAP)));
  int side = CLAMP (MIN (board * 44 / 100, (width - board) / 2 - SIDE_GAP), LEAST_SIDE,
                    is_shown (self, KZ_SLOT_WHITE_RACK) ? width : 240);
  int span = board + (reviewing ? REVIEW_WIDTH + SIDE_GAP : 2 * (side + SIDE_GAP));
  int left = (width - span) / 2;
  int x = reviewing ? left : left + side + SIDE_GAP;
  int top = (height - below - board) / 2;
  int y = top + board;

  place_side (self, KZ_SLOT_WHITE_CARD, KZ_SLOT_WHITE_RACK, left, top, side, board);
  place (self, KZ_SLOT_BOARD, x, top, board, board);
  place_side (self, KZ_SLOT_BLACK_CARD, KZ_SLOT_BLACK_RACK, x + board + SIDE_GAP, top, side, board);
  place (self, KZ_SLOT_REVIEW, x + board + SIDE_GAP, top, REVIEW_WIDTH, board + below);

  place (self, KZ_SLOT_REASONS, reviewing ? x : 0, y, reviewing ? board : width, reasons);
  y += reasons;
  place (self, KZ_SLOT_STEPS, x + (board - width_of (self, KZ_SLOT_STEPS)) / 2, y,
         width_of (self, KZ_SLOT_STEPS), steps);
  place (self, KZ_SLOT_TOOLS, left + span - MAX (side, width_of (self, KZ_SLOT_TOOLS)), y,
         MAX (side, width_of (self, KZ_SLOT_TOOLS)), steps);
  y += spaced (steps);
  place (self, KZ_SLOT_MESSAGE, left, y, span, message);
  place (self, KZ_SLOT_BUTTONS, 0, y + spaced (message), width, buttons);
}

static void
allocate_narrow (KzStoneLayout *self, int width, int height)
{
  int cards = spaced (height_of (self, KZ_SLOT_WHITE_CARD));
  int reasons = reasons_height (self);
  int steps = height_of (self, KZ_SLOT_STEPS);
  int buttons = height_of (self, KZ_SLOT_BUTTONS);
  int room = height - cards - reasons - steps - spaced (buttons);
  /* The tray under the board holds the rack, the message or the review. */
  int tray = is_shown (self, KZ_SLOT_REVIEW)     ? MAX (NARROW_REVIEW_HEIGHT, room / 3)
             : is_filled (self, KZ_SLOT_MESSAGE) ? room / 4
                                                 : 0;
  int board = MIN (width, room - spaced (tray));
  int tools = width_of (self, KZ_SLOT_TOOLS);
  int y = tray ? 0 : (room - board) / 2;

  if (tray)
    tray = room - board - GAP;
  place (self, KZ_SLOT_WHITE_CARD, 0, y, (width - GAP) / 2, cards - GAP);
  place (self, KZ_SLOT_BLACK_CARD, (width + GAP) / 2, y, (width - GAP) / 2, cards - GAP);
  y += cards;
  place (self, KZ_SLOT_BOARD, (width - board) / 2, y, board, board);
  place (self, KZ_SLOT_REASONS, 0, y + board, width, reasons);
  y += board + reasons;
  place (self, KZ_SLOT_WHITE_RACK, 0, y, width, tray);
  place (self, KZ_SLOT_BLACK_RACK, 0, y, width, tray);
  place (self, KZ_SLOT_MESSAGE, 0, y, width, tray);
  place (self, KZ_SLOT_REVIEW, 0, y, width, tray);
  y += spaced (tray);
  place (self, KZ_SLOT_STEPS, 0, y, width - spaced (tools), steps);
  place (self, KZ_SLOT_TOOLS, width - tools, y, tools, steps);
  place (self, KZ_SLOT_BUTTONS, 0, y + spaced (steps), width, buttons);
}

static void
tell_of_narrowness (gpointer data)
{
  KZ_STONE_LAYOUT (data)->notify_source = 0;
  kz_notify_properties (data);
}

static void
kz_stone_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  KzStoneLayout *self = KZ_STONE_LAYOUT (widget);
  gboolean narrow = width < WIDE_ENOUGH || width < height;

  /* The children change their sizes for it, which they may not do during an allocation. */
  if (self->narrow != narrow && !self->notify_source)
    self->notify_source = g_idle_add_once (tell_of_narrowness, self);
  self->narrow = narrow;
  for (KzSlot slot = 0; slot < KZ_N_SLOTS; slot++) {
    GtkWidget *child = self->slots[slot];
    gboolean shown = is_shown (self, slot);

    if (!child || gtk_widget_get_child_visible (child) == shown)
      continue;
    gtk_widget_set_child_visible (child, shown);
    gtk_accessible_update_state (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_STATE_HIDDEN, !shown, -1);
  }
  (narrow ? allocate_narrow : allocate_wide) (self, width, height);
}

static void
kz_stone_layout_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? LEAST_WIDTH : LEAST_HEIGHT;
}

static void
kz_stone_layout_dispose (GObject *object)
{
  g_clear_handle_id (&KZ_STONE_LAYOUT (object)->notify_source, g_source_remove);
  kz_unparent_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (kz_stone_layout_parent_class)->dispose (object);
}

static gboolean
is_narrow (KzStoneLayout *self)
{
  return self->narrow;
}

static void
kz_stone_layout_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_TO_MOVE)
    KZ_STONE_LAYOUT (object)->to_move = g_value_get_int (value);
  else
    KZ_STONE_LAYOUT (object)->unfolded = g_value_get_boolean (value);
  gtk_widget_queue_allocate (GTK_WIDGET (object));
}

static void
add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  static const char *const names[KZ_N_SLOTS] = { "white-card", "white-rack", "board", "black-card",
                                                 "black-rack", "reasons",    "steps", "tools",
                                                 "message",    "buttons",    "review" };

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
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = kz_stone_layout_set_property;
  object_class->dispose = kz_stone_layout_dispose;
  widget_class->measure = kz_stone_layout_measure;
  widget_class->size_allocate = kz_stone_layout_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  kz_install_property (klass, "narrow", G_TYPE_BOOLEAN, G_CALLBACK (is_narrow));
  g_object_class_install_property (
      object_class, PROP_TO_MOVE,
      g_param_spec_int ("to-move", NULL, NULL, KZ_WHITE, KZ_BLACK, KZ_WHITE, flags));
  g_object_class_install_property (object_class, PROP_UNFOLDED,
                                   g_param_spec_boolean ("unfolded", NULL, NULL, FALSE, flags));
}

static void
kz_stone_layout_init (KzStoneLayout *self)
{
}

/* Puts a widget, or NULL, in a slot. */
void
kz_stone_layout_set (KzStoneLayout *self, KzSlot slot, gpointer child)
{
  GtkWidget *next = NULL;

  g_clear_pointer (&self->slots[slot], gtk_widget_unparent);
  self->slots[slot] = child;
  for (KzSlot later = slot + 1; later < KZ_N_SLOTS && !next; later++)
    next = self->slots[later];
  if (child)
    gtk_widget_insert_before (child, GTK_WIDGET (self), next);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
