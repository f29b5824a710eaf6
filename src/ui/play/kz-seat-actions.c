/* Changing who plays a side, and the pages that set a player up. */

#include "kz-seat-actions.h"

#include <glib/gi18n.h>

#include "ai/kz-mcp-setup.h"
#include "ai/kz-model-setup.h"
#include "common/kz-compat.h"
#include "kz-names.h"
#include "kz-signal.h"

#define DATA_KEY "kz-seat-actions"

static const char *const seat_actions[] = { [KZ_WHITE] = "white-seat", [KZ_BLACK] = "black-seat" };

/* The page owns this, and keeps all of it alive. */
typedef struct {
  KzPage *page;
  KzMatch *match;
  GSettings *settings;
  GtkWidget *dialog;  /* weak */
  gboolean is_new[2]; /* the player has just been chosen, and may need setting up */
  guint source;
} Seats;

static Seats *
seats_of (gpointer page)
{
  return g_object_get_data (page, DATA_KEY);
}

static void
append_seat (GMenu *menu, const char *label, KzColor color, KzSeat seat)
{
  g_autofree char *action = g_strdup_printf ("game.%s::%s", seat_actions[color], kz_seat_id (seat));

  g_menu_append (menu, label, action);
}

GMenuModel *
kz_seat_menu_new (const KzRules *rules, KzColor color)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) ranks = g_menu_new ();

  for (int rank = 1; rank <= KZ_TOP_RANK; rank++) {
    g_autofree char *label = kz_rank_describe (rank);

    append_seat (ranks, label, color, (KzSeat){ KZ_SEAT_COMPUTER, rank });
  }
  for (KzSeat seat = { 0 }; seat.kind <= KZ_SEAT_MCP; seat.kind++) {
    if (seat.kind == KZ_SEAT_COMPUTER)
      g_menu_append_submenu (menu, _ ("Computer"), G_MENU_MODEL (ranks));
    else if (kz_seat_fits (seat, rules))
      append_seat (menu, kz_seat_name (seat), color, seat);
  }
  return G_MENU_MODEL (menu);
}

static void
choose_seat (GSimpleAction *action, GVariant *id, gpointer data)
{
  Seats *self = data;
  KzColor color = g_str_equal (g_action_get_name (G_ACTION (action)), seat_actions[KZ_BLACK]);
  KzSeat seat;

  if (!kz_seat_parse (g_variant_get_string (id, NULL), &seat) ||
      !kz_seat_fits (seat, kz_game_get_rules (kz_match_get_game (self->match))))
    return;
  kz_notice_dismiss (kz_page_get_notice (self->page));
  kz_match_set_seat (self->match, color, seat);
}

static void look_for_setup_soon (KzPage *page);

static void
open_setup (Seats *self, KzColor color)
{
  KzSeat seat = kz_match_get_details (self->match)->seats[color];
  GtkWidget *page;

  if (seat.kind == KZ_SEAT_MODEL) {
    page = kz_model_setup_new (self->settings, kz_seat_get_setup (seat, color));
    kz_listen (page, "saved", kz_match_go_on, self->match);
  } else {
    page = kz_mcp_setup_new (self->settings, color);
  }
  g_set_weak_pointer (&self->dialog, page);
  kz_listen (page, "unmap", look_for_setup_soon, self->page);
  kz_dialog_present (
      kz_dialog_new (color == KZ_WHITE ? _ ("Set Up White") : _ ("Set Up Black"), page, 480, 590),
      GTK_WIDGET (self->page));
}

static void
set_up (GSimpleAction *action, GVariant *color, gpointer self)
{
  open_setup (self, g_variant_get_int32 (color) ? KZ_BLACK : KZ_WHITE);
}

/* One page at a time, and only over a window that is on the screen. */
static void
look_for_setup (gpointer data)
{
  Seats *self = data;

  self->source = 0;
  if (!gtk_widget_get_mapped (GTK_WIDGET (self->page)) ||
      (self->dialog && gtk_widget_get_mapped (self->dialog)))
    return;
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
    KzPlayer *player = kz_match_get_player (self->match, color);
    gboolean is_new = self->is_new[color];

    self->is_new[color] = FALSE;
    if (is_new && kz_player_has (player, KZ_TRAIT_COSTS) && !kz_player_get_name (player)) {
      open_setup (self, color);
      return;
    }
  }
}

static void
look_for_setup_soon (KzPage *page)
{
  if (!seats_of (page)->source)
    seats_of (page)->source = g_idle_add_once (look_for_setup, seats_of (page));
}

static void
follow_seat (Seats *self, KzColor color)
{
  const KzSeating *seating = kz_player_get_seating (kz_match_get_player (self->match, color));

  kz_page_set_action_state (self->page, seat_actions[color],
                            g_variant_new_string (kz_seat_id (seating->seat)));
  self->is_new[color] = !seating->resumed;
  look_for_setup_soon (self->page);
}

static void
on_seated (KzPage *page, GParamSpec *pspec)
{
  follow_seat (seats_of (page), g_str_equal (pspec->name, "white") ? KZ_WHITE : KZ_BLACK);
}

static void
seats_free (gpointer data)
{
  Seats *self = data;

  g_clear_handle_id (&self->source, g_source_remove);
  g_clear_weak_pointer (&self->dialog);
  g_free (self);
}

void
kz_seat_actions_add (KzPage *page, KzMatch *match, GSettings *settings)
{
  static const GActionEntry actions[] = { { "white-seat", choose_seat, "s", "''" },
                                          { "black-seat", choose_seat, "s", "''" },
                                          { "set-up", set_up, "i" } };
  Seats *self = g_new (Seats, 1);

  *self = (Seats){ page, match, settings };
  g_object_set_data_full (G_OBJECT (page), DATA_KEY, self, seats_free);
  kz_page_add_actions (page, actions, G_N_ELEMENTS (actions), self);
  kz_listen (match, "notify::white", on_seated, page);
  kz_listen (match, "notify::black", on_seated, page);
  g_signal_connect (page, "map", G_CALLBACK (look_for_setup_soon), NULL);
  follow_seat (self, KZ_WHITE);
  follow_seat (self, KZ_BLACK);
}
