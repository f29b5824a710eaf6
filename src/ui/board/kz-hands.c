#include "kz-hands.h"

#include <glib/gi18n.h>

#include "common/kz-compat.h"
#include "kz-names.h"
#include "kz-preview.h"
#include "kz-quality.h"
#include "kz-signal.h"

/* Two digits that come within this time are one number. */
#define TYPING_TIME (1200 * G_TIME_SPAN_MILLISECOND)

struct _KzHands {
  GObject parent_instance;

  KzPage *page; /* owns this */
  KzGame *game;
  KzRack *racks[2];
  gboolean updating;

  int tens; /* the digit that may be the first of two, or 0 */
  gint64 tens_time;
  int picked_before_tens;
};

G_DEFINE_FINAL_TYPE (KzHands, kz_hands, G_TYPE_OBJECT)

static guint picked_signal;

static KzRack *
rack_to_move (KzHands *self)
{
  return self->racks[kz_game_get_position (self->game)->to_move];
}

static gboolean
can_pick (KzHands *self)
{
  return gtk_widget_get_sensitive (GTK_WIDGET (rack_to_move (self)));
}

/* Follows the game. The side to move can pick only if `open`. */
void
kz_hands_set_open (KzHands *self, gboolean open)
{
  const KzPosition *position = kz_game_get_position (self->game);

  self->updating = TRUE;
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
    GtkWidget *rack = GTK_WIDGET (self->racks[color]);
    gboolean picks = open && color == position->to_move;

    if (!picks && gtk_widget_get_focus_child (rack))
      gtk_widget_grab_focus (GTK_WIDGET (self->page));
    kz_rack_set_hand (self->racks[color], position->hands[color]);
    kz_rack_set_open (self->racks[color], picks);
  }
  self->updating = FALSE;
}

static void
forget_typing (KzHands *self)
{
  self->tens = 0;
}

static void
on_picked (KzHands *self, KzRack *rack)
{
  g_autofree char *name = g_strdup_printf (_ ("Stone %d"), kz_rack_get_picked (rack));

  if (self->updating)
    return;
  if (!gtk_widget_get_focus_child (GTK_WIDGET (rack)))
    kz_announce_state (GTK_WIDGET (self->page), "stone", name);
  g_signal_emit (self, picked_signal, 0);
}

static gboolean
on_scroll (KzHands *self, double dx, double dy)
{
  for (int i = 0; can_pick (self) && i < ABS (dy); i++)
    kz_rack_step (rack_to_move (self), dy > 0 ? 1 : -1);
  return TRUE;
}

/* Returns why the stone cannot be picked, if it cannot. */
static KzFault
try_to_pick (KzHands *self, int stone)
{
  const KzRules *rules = kz_game_get_rules (self->game);
  const KzPosition *position = kz_game_get_position (self->game);
  KzFault fault = kz_rules_check (
      rules, position, (KzMove){ stone, kz_next_bit (rules->legal_cells (position), 0) });

  if (fault == KZ_FAULT_NONE)
    kz_hands_pick (self, stone);
  return fault;
}

static void
type_digit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KzHands *self = data;
  int digit = CLAMP (g_variant_get_int32 (parameter), 0, 9);
  gboolean second = self->tens && g_get_monotonic_time () - self->tens_time < TYPING_TIME;
  int stone = second ? self->tens * 10 + digit : digit;
  KzFault fault;

  /* A leading zero says that one digit follows. */
  if (!can_pick (self) || stone == 0)
    return;
  if (!second)
    self->picked_before_tens = kz_hands_get_picked (self);
  self->tens = !second && digit * 10 <= KZ_STONES ? digit : 0;
  self->tens_time = g_get_monotonic_time ();

  fault = try_to_pick (self, stone);
  if (fault == KZ_FAULT_NONE || self->tens)
    return;
  kz_hands_pick (self, self->picked_before_tens);
  kz_notice_show (kz_page_get_notice (self->page), KZ_NOTICE_BRIEF, "%d: %s", stone,
                  kz_fault_describe (fault));
}

static void
step_stone (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  forget_typing (data);
  on_scroll (data, 0, g_variant_get_int32 (parameter) > 0 ? 1 : -1);
}

static void
kz_hands_dispose (GObject *object)
{
  g_clear_object (&KZ_HANDS (object)->game);
  G_OBJECT_CLASS (kz_hands_parent_class)->dispose (object);
}

static void
kz_hands_class_init (KzHandsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kz_hands_dispose;
  picked_signal = KZ_SIGNAL_NEW (klass, "picked", 0);
}

static void
kz_hands_init (KzHands *self)
{
}

static void
listen_to_wheel (KzHands *self, GtkWidget *widget)
{
  GtkEventController *wheel = gtk_event_controller_scroll_new (
      GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);

  g_signal_connect_object (wheel, "scroll", G_CALLBACK (on_scroll), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (widget, wheel);
}

/* The caller must give both racks a parent. The wheel works over `board` too. */
KzHands *
kz_hands_new (KzPage *page, KzGame *game, GtkWidget *board)
{
  static const GActionEntry actions[] = {
    { "type-digit", type_digit, "i" },
    { "step-stone", step_stone, "i" },
  };
  KzHands *self = g_object_new (KZ_TYPE_HANDS, NULL);

  self->page = page;
  self->game = g_object_ref (game);
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
    self->racks[color] = kz_rack_new (color);
    g_signal_connect_object (self->racks[color], "picked", G_CALLBACK (on_picked), self,
                             G_CONNECT_SWAPPED);
    listen_to_wheel (self, GTK_WIDGET (self->racks[color]));
  }
  listen_to_wheel (self, board);
  kz_page_add_actions (page, actions, G_N_ELEMENTS (actions), self);

  g_signal_connect_object (self->game, "notify::position", G_CALLBACK (forget_typing), self,
                           G_CONNECT_SWAPPED);
  return self;
}

GtkWidget *
kz_hands_get_rack (KzHands *self, KzColor color)
{
  return GTK_WIDGET (self->racks[color]);
}

int
kz_hands_get_picked (KzHands *self)
{
  return kz_rack_get_picked (rack_to_move (self));
}

void
kz_hands_pick (KzHands *self, int stone)
{
  kz_rack_pick (rack_to_move (self), stone);
}

/* Shows on each stone what it would do on a playable `cell`; with KZ_OFF_BOARD, nothing. `values`
 * may be NULL. */
void
kz_hands_show_notes (KzHands *self, int cell, gboolean with_counts, const KzReport *values)
{
  const KzPosition *position = kz_game_get_position (self->game);
  KzStoneNote notes[KZ_STONES + 1] = { 0 };

  KZ_FOR_EACH_BIT (bit, cell == KZ_OFF_BOARD ? 0 : position->hands[position->to_move]) {
    KzMove move = { bit + 1, cell };
    const KzLine *line = values ? kz_report_find (values, move) : NULL;
    g_autofree char *value = line ? kz_score_to_text (line->score, line->exact) : g_strdup ("");
    KzStoneNote *note = &notes[move.stone];

    note->n_turned =
        with_counts ? kz_count_bits (kz_rules_try (kz_game_get_rules (self->game), position, move))
                    : 0;
    note->is_best = line && line->score == values->lines[0].score;
    g_strlcpy (note->value, value, sizeof note->value);
  }
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++)
    kz_rack_set_notes (self->racks[color], notes);
}

/* A hand in one line, such as "Black: 2–12, 16". "" if it is empty. */
char *
kz_hands_describe (KzHands *self, KzColor color)
{
  const KzPosition *position = kz_game_get_position (self->game);
  KzPosition start;
  g_autofree char *stones = NULL;

  kz_game_get_rules (self->game)->start (&start);
  stones = kz_describe_stones (position->hands[color], start.hands[color]);
  return *stones ? g_strdup_printf (C_ ("hand", "%s: %s"), kz_color_name (color), stones)
                 : g_strdup ("");
}
