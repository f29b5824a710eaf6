#include "kz-stone-layout.h"

#include "common/kz-widgets.h"
#include "kz-properties.h"

#define GAP 6
#define SIDE_GAP 14
#define LEAST_WIDTH 330
#define LEAST_HEIGHT 470
#define WIDE_ENOUGH 740
#define LEAST_SIDE 170
#define STACKED_SIDE 216
#define PANEL_WIDTH 310
#define WIDE_ENOUGH_FOR_PANEL 920
#define WELCOME_WIDTH 440

/* In a column. */
#define RACK_HEIGHT_OVER_PANEL 90
#define PANEL_HEIGHT 92
#define TALL_PANEL_HEIGHT 140
#define MESSAGE_HEIGHT 38

struct _KzStoneLayout {
  GtkWidget parent_instance;

  GtkWidget *slots[KZ_N_SLOTS];
  KzSlot front; /* a rack, or the message: what a column shows under the board */
  gboolean narrow, stacked;
  guint notify_source;
};

static void kz_stone_layout_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (KzStoneLayout, kz_stone_layout, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      kz_stone_layout_buildable_init))

static gboolean
is_filled (KzStoneLayout *self, KzSlot slot)
{
  return self->slots[slot] && gtk_widget_get_visible (self->slots[slot]);
}

static gboolean
is_shown (KzStoneLayout *self, KzSlot slot)
{
  gboolean ended = is_filled (self, KZ_SLOT_ENDING);

  if (!is_filled (self, slot))
    return FALSE;
  if (slot == KZ_SLOT_WHITE_RACK || slot == KZ_SLOT_BLACK_RACK)
    return !ended && (!self->narrow || slot == self->front);
  /* A column with a panel and controls has no room for it. */
  return slot != KZ_SLOT_OTHER_HAND ||
         (self->narrow && !ended &&
          !(is_filled (self, KZ_SLOT_PANEL) && is_filled (self, KZ_SLOT_STEPS)));
}

static int
width_of (KzStoneLayout *self, KzSlot slot)
{
  int natural = 0;

  if (is_shown (self, slot))
    gtk_widget_measure (self->slots[slot], GTK_ORIENTATION_HORIZONTAL, -1, NULL, &natural, NULL,
                        NULL);
  return natural;
}

/* `width` may be -1. */
static int
height_at (KzStoneLayout *self, KzSlot slot, int width)
{
  int least_width, natural = 0;

  if (!is_shown (self, slot))
    return 0;
  gtk_widget_measure (self->slots[slot], GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL,
                      NULL);
  gtk_widget_measure (self->slots[slot], GTK_ORIENTATION_VERTICAL,
                      width < 0 ? -1 : MAX (width, least_width), NULL, &natural, NULL, NULL);
  return natural;
}

static int
height_of (KzStoneLayout *self, KzSlot slot)
{
  return height_at (self, slot, -1);
}

static void
place (KzStoneLayout *self, KzSlot slot, int x, int y, int width, int height)
{
  if (is_shown (self, slot))
    kz_place (self->slots[slot], x, y, width, height);
}

/* A size with the gap that goes with it. */
static int
spaced (int size)
{
  return size > 0 ? size + GAP : 0;
}

/* Room for the reasons, which must not move the board as they come and go. */
static int
reasons_height (KzStoneLayout *self)
{
  PangoFontMetrics *font =
      pango_context_get_metrics (gtk_widget_get_pango_context (GTK_WIDGET (self)), NULL, NULL);
  int height = PANGO_PIXELS (pango_font_metrics_get_height (font));

  pango_font_metrics_unref (font);
  return self->narrow ? height * 7 / 4 + 2 : height + 10;
}

static void
place_board (KzStoneLayout *self, int x, int y, int size)
{
  int width = MIN (MAX (size - 2 * GAP, LEAST_WIDTH - 2 * GAP), WELCOME_WIDTH);
  int height = height_at (self, KZ_SLOT_WELCOME, width);

  place (self, KZ_SLOT_BOARD, x, y, size, size);
  /* It ends above the centre cells. */
  place (self, KZ_SLOT_WELCOME, x + (size - width) / 2, y + size * 35 / 100 - height, width,
         height);
}

/* The steps lie as near to `middle` as the others allow. */
static void
place_controls (KzStoneLayout *self, int left, int y, int width, int middle)
{
  int extras = width_of (self, KZ_SLOT_EXTRAS), steps = width_of (self, KZ_SLOT_STEPS);
  int tools = width_of (self, KZ_SLOT_TOOLS), height = height_of (self, KZ_SLOT_STEPS);

  place (self, KZ_SLOT_EXTRAS, left, y, extras, height);
  place (self, KZ_SLOT_STEPS,
         MAX (MIN (middle - steps / 2, left + width - tools - steps - 2), left + extras + 2), y,
         steps, height);
  place (self, KZ_SLOT_TOOLS, left + width - tools, y, tools, height);
}

static void
place_side (KzStoneLayout *self, KzSlot card, int x, int y, int width, int height)
{
  int above = spaced (height_of (self, card));

  place (self, card, x, y, width, above - GAP);
  place (self, card + 1, x, y + above, width, height - above);
}

static void
place_sides (KzStoneLayout *self, int left, int right, int top, int width, int height)
{
  int card = spaced (height_of (self, KZ_SLOT_WHITE_CARD));
  int share = is_shown (self, KZ_SLOT_WHITE_RACK) ? (height + GAP) / 2 : card;

  place_side (self, KZ_SLOT_WHITE_CARD, left, top, width, self->stacked ? share - GAP : height);
  if (self->stacked)
    place_side (self, KZ_SLOT_BLACK_CARD, left, top + share, width, height - share);
  else
    place_side (self, KZ_SLOT_BLACK_CARD, right, top, width, height);
  place (self, KZ_SLOT_ENDING, self->stacked || self->front == KZ_SLOT_WHITE_RACK ? left : right,
         top + (self->stacked ? 2 : 1) * card + GAP, width, 0);
}

static void
allocate_wide (KzStoneLayout *self, int width, int height)
{
  int panel = is_shown (self, KZ_SLOT_PANEL) ? PANEL_WIDTH + SIDE_GAP : 0;
  int reasons = reasons_height (self);
  int steps = height_of (self, KZ_SLOT_STEPS);
  int message = is_shown (self, KZ_SLOT_MESSAGE) ? CLAMP (height / 5 - 60, 66, 240) : 0;
  int buttons = height_of (self, KZ_SLOT_BUTTONS);
  int below = reasons + steps + spaced (message) + spaced (buttons);
  int n_sides = self->stacked ? 1 : 2, least_side = self->stacked ? STACKED_SIDE : LEAST_SIDE;
  int board = MIN (height - below, width - panel - n_sides * (least_side + SIDE_GAP));
  int side = CLAMP (MIN (board * 44 / 100, (width - panel - board) / n_sides - SIDE_GAP),
                    least_side, is_filled (self, KZ_SLOT_WHITE_RACK) ? width : 240);
  int span = board + n_sides * (side + SIDE_GAP);
  int left = (width - span - panel) / 2;
  int x = left + side + SIDE_GAP;
  int top = self->stacked ? 0 : (height - below - board) / 2;
  int above = self->stacked ? height - below : board;
  int y = top + above + reasons;

  place_sides (self, left, x + board + SIDE_GAP, top, side,
               above + (self->stacked ? reasons - GAP : 0));
  place_board (self, x, top + (above - board) / 2, board);
  place (self, KZ_SLOT_REASONS, self->stacked ? x : left, top + (above + board) / 2,
         self->stacked ? board : span, reasons);
  place_controls (self, left, y, span, x + board / 2);
  y += spaced (steps);
  place (self, KZ_SLOT_MESSAGE, left, y, span, message);
  place (self, KZ_SLOT_BUTTONS, left, y + spaced (message), span, buttons);
  place (self, KZ_SLOT_PANEL, left + span + SIDE_GAP, top, PANEL_WIDTH, above + below);
}

/* The tray under the board holds a rack, the ending or the message. */
static int
least_tray (KzStoneLayout *self, int width, gboolean over_panel)
{
  int white, black;

  if (is_shown (self, KZ_SLOT_ENDING))
    return height_at (self, KZ_SLOT_ENDING, width);
  if (!is_filled (self, KZ_SLOT_WHITE_RACK))
    return 0;
  if (over_panel)
    return RACK_HEIGHT_OVER_PANEL;
  /* Both, lest the board change its size with each turn. */
  gtk_widget_measure (self->slots[KZ_SLOT_WHITE_RACK], GTK_ORIENTATION_VERTICAL, width, NULL,
                      &white, NULL, NULL);
  gtk_widget_measure (self->slots[KZ_SLOT_BLACK_RACK], GTK_ORIENTATION_VERTICAL, width, NULL,
                      &black, NULL, NULL);
  return MAX (white, black);
}

static void
allocate_column (KzStoneLayout *self, int width, int height, gboolean with_panel)
{
  int cards = spaced (height_of (self, KZ_SLOT_WHITE_CARD));
  int other = height_of (self, KZ_SLOT_OTHER_HAND), reasons = reasons_height (self);
  int steps = spaced (height_of (self, KZ_SLOT_STEPS));
  int buttons = width_of (self, KZ_SLOT_BUTTONS);
  int strip = is_shown (self, KZ_SLOT_MESSAGE) ? MESSAGE_HEIGHT : 0;
  int room = height - cards - other - reasons - steps - spaced (strip);
  int tray = least_tray (self, width, with_panel);
  int panel = !with_panel ? 0 : steps && cards ? PANEL_HEIGHT : TALL_PANEL_HEIGHT;
  int board = MIN (width, room - tray - spaced (panel));
  int spare = room - tray - spaced (panel) - board;
  int more = tray && !is_shown (self, KZ_SLOT_ENDING) ? MIN (spare, width / 2 - tray + 20) : 0;
  int y = with_panel ? 0 : (spare - MAX (more, 0)) / 2;

  tray += MAX (more, 0);
  panel += with_panel ? spare - MAX (more, 0) : 0;
  place (self, KZ_SLOT_WHITE_CARD, 0, y, (width - GAP) / 2, cards - GAP);
  place (self, KZ_SLOT_BLACK_CARD, (width + GAP) / 2, y, (width - GAP) / 2, cards - GAP);
  place (self, KZ_SLOT_OTHER_HAND, 0, y + cards - 2, width, other);
  y += cards + other;
  place_board (self, (width - board) / 2, y, board);
  place (self, KZ_SLOT_REASONS, 0, y + board, width, reasons);
  y += board + reasons;
  place (self, KZ_SLOT_WHITE_RACK, 0, y, width, tray);
  place (self, KZ_SLOT_BLACK_RACK, 0, y, width, tray);
  place (self, KZ_SLOT_ENDING, 0, y, width, tray);
  if (self->front == KZ_SLOT_MESSAGE && !is_shown (self, KZ_SLOT_ENDING)) {
    place (self, KZ_SLOT_MESSAGE, 0, y, width, tray);
    place (self, KZ_SLOT_BUTTONS, 0, y + tray + GAP, width, strip);
  } else {
    place (self, KZ_SLOT_MESSAGE, 0, y + tray + GAP, width - spaced (buttons), strip);
    place (self, KZ_SLOT_BUTTONS, width - buttons, y + tray + GAP, buttons, strip);
  }
  y += tray + spaced (strip);
  if (with_panel)
    place (self, KZ_SLOT_PANEL, 0, y + GAP, width, panel);
  place_controls (self, 0, y + spaced (panel) + GAP, width, width / 2);
}

static void
tell_of_shape (gpointer data)
{
  KZ_STONE_LAYOUT (data)->notify_source = 0;
  kz_notify_properties (data);
}

static void
choose_shape (KzStoneLayout *self, int width, int height)
{
  gboolean has_panel = is_filled (self, KZ_SLOT_PANEL);
  gboolean narrow = width < (has_panel ? WIDE_ENOUGH_FOR_PANEL : WIDE_ENOUGH) || width < height;
  gboolean stacked = !narrow && has_panel && width - PANEL_WIDTH < height * 8 / 5;

  /* The children change their sizes for it, which they may not do during an allocation. */
  if ((self->narrow != narrow || self->stacked != stacked) && !self->notify_source)
    self->notify_source = g_idle_add_once (tell_of_shape, self);
  self->narrow = narrow;
  self->stacked = stacked;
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
  gboolean has_panel = is_filled (self, KZ_SLOT_PANEL);

  choose_shape (self, width, height);
  if (!self->narrow) {
    allocate_wide (self, width, height);
  } else if (has_panel && width >= LEAST_WIDTH + SIDE_GAP + PANEL_WIDTH + GAP && width > height) {
    allocate_column (self, width - PANEL_WIDTH - SIDE_GAP, height, FALSE);
    place (self, KZ_SLOT_PANEL, width - PANEL_WIDTH, 0, PANEL_WIDTH, height);
  } else {
    allocate_column (self, width, height, has_panel);
  }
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

static gboolean
is_compact (KzStoneLayout *self)
{
  return self->narrow || self->stacked;
}

static void
add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  static const char *const names[KZ_N_SLOTS] = { "white-card", "white-rack", "board",
                                                 "welcome",    "black-card", "black-rack",
                                                 "other-hand", "ending",     "reasons",
                                                 "extras",     "steps",      "tools",
                                                 "message",    "buttons",    "panel" };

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
  widget_class->measure = kz_stone_layout_measure;
  widget_class->size_allocate = kz_stone_layout_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  kz_install_property (klass, "narrow", G_TYPE_BOOLEAN, G_CALLBACK (is_narrow));
  kz_install_property (klass, "compact", G_TYPE_BOOLEAN, G_CALLBACK (is_compact));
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

/* Which rack, or the message, a column shows under the board. The ending takes that rack's side. */
void
kz_stone_layout_set_front (KzStoneLayout *self, KzSlot slot)
{
  if (self->front != slot)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  self->front = slot;
}
