#include "kz-concentration-page.h"

#include <glib/gi18n.h>

#include "common/kz-button.h"
#include "common/kz-player-card.h"
#include "common/kz-widgets.h"
#include "kz-card-table.h"
#include "kz-properties.h"

#define BEAT_MS 750

struct _KzConcentrationPage {
  KzPage parent_instance;

  GSettings *settings;
  KzCardGame *game;

  KzCardTable *table;
  GtkDropDown *deck;
  GtkDropDown *lucky_bonus;
};

G_DEFINE_FINAL_TYPE (KzConcentrationPage, kz_concentration_page, KZ_TYPE_PAGE)

static void
on_turn_ended (KzConcentrationPage *self, const KzCardTurn *turn)
{
  if (turn->shuffled && !kz_concentration_is_over (kz_card_game_get_state (self->game)))
    kz_page_say (KZ_PAGE (self), _ ("Whirl! The cards are shuffled."));
}

static void
on_card_activated (KzConcentrationPage *self, int place)
{
  const KzConcentration *state = kz_card_game_get_state (self->game);
  KzPage *page = KZ_PAGE (self);

  kz_notice_dismiss (kz_page_get_notice (page));
  if (kz_card_game_choose (self->game, place))
    return;
  if (kz_concentration_is_over (state))
    kz_page_say (page, _ ("The game is over"));
  else if (state->players[state->to_move] != KZ_CARD_PLAYER_PERSON)
    kz_page_say (page, _ ("It is the computer’s turn"));
  else
    kz_page_say (page, _ ("Choose a card that lies face down"));
}

static KzDeck
chosen_deck (KzConcentrationPage *self)
{
  return g_settings_get_enum (self->settings, "concentration-deck");
}

static int
chosen_bonus (KzConcentrationPage *self)
{
  return g_settings_get_enum (self->settings, "concentration-lucky-bonus");
}

static void
reset (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KzConcentrationPage *self = data;
  gboolean fresh = kz_card_game_is_fresh (self->game);

  kz_card_game_deal (self->game, chosen_deck (self), chosen_bonus (self));
  kz_page_tell_of_reset (KZ_PAGE (self), !fresh);
}

static void
go_back (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  kz_card_game_go_back (KZ_CONCENTRATION_PAGE (data)->game);
  kz_page_tell_of_going_back (data);
}

static void
on_options_changed (KzConcentrationPage *self)
{
  const KzConcentration *state = kz_card_game_get_state (self->game);

  if (state->deck == chosen_deck (self) && state->lucky_bonus == chosen_bonus (self))
    return;
  if (kz_card_game_is_fresh (self->game))
    reset (NULL, NULL, self);
  else
    kz_page_tell_of_next_game (KZ_PAGE (self));
}

static void
update_hold (KzConcentrationPage *self)
{
  kz_card_game_set_held (self->game, !kz_page_is_seen (KZ_PAGE (self)));
}

static void
kz_concentration_page_dispose (GObject *object)
{
  g_clear_object (&KZ_CONCENTRATION_PAGE (object)->game);
  g_clear_object (&KZ_CONCENTRATION_PAGE (object)->settings);
  G_OBJECT_CLASS (kz_concentration_page_parent_class)->dispose (object);
}

static void
kz_concentration_page_class_init (KzConcentrationPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kz_concentration_page_dispose;
  kz_install_field (klass, "game", KZ_TYPE_CARD_GAME, offsetof (KzConcentrationPage, game));

  g_type_ensure (KZ_TYPE_BUTTON);
  g_type_ensure (KZ_TYPE_CARD_TABLE);
  g_type_ensure (KZ_TYPE_PLAYER_CARD);
  gtk_widget_class_set_template_from_resource (widget_class, KZ_RESOURCES
                                               "/concentration/kz-concentration-page.ui");
  gtk_widget_class_bind_template_child (widget_class, KzConcentrationPage, table);
  gtk_widget_class_bind_template_child (widget_class, KzConcentrationPage, deck);
  gtk_widget_class_bind_template_child (widget_class, KzConcentrationPage, lucky_bonus);
  gtk_widget_class_bind_template_callback (widget_class, update_hold);
}

static void
kz_concentration_page_init (KzConcentrationPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  kz_drop_down_set_up (self->deck, _ ("Deck"));
  kz_drop_down_set_up (self->lucky_bonus, _ ("Lucky number"));
}

KzPage *
kz_concentration_page_new (const char *game, const KzServices *services)
{
  static const GActionEntry actions[] = { { "reset", reset },
                                          { "go-back", go_back },
                                          { "undo", go_back } };
  KzConcentrationPage *self = g_object_new (KZ_TYPE_CONCENTRATION_PAGE, NULL);

  self->settings = g_object_ref (services->settings);
  self->game = kz_card_game_new (services->store, BEAT_MS);
  kz_notify_properties (self);
  kz_page_bind_status (KZ_PAGE (self), self->game, self->game);
  kz_card_table_set_game (self->table, self->game);
  kz_bind_choice (self->deck, self->settings, "concentration-deck");
  kz_bind_choice (self->lucky_bonus, self->settings, "concentration-lucky-bonus");
  kz_page_set_board (KZ_PAGE (self), kz_card_table_get_grid (self->table));
  kz_page_add_actions (KZ_PAGE (self), actions, G_N_ELEMENTS (actions), self);
  kz_page_bind_action (KZ_PAGE (self), "go-back", self->game, "has-previous");
  kz_page_bind_action (KZ_PAGE (self), "undo", self->game, "undoes-reset");

  g_signal_connect_swapped (kz_card_table_get_grid (self->table), "activated",
                            G_CALLBACK (on_card_activated), self);
  g_signal_connect_object (self->game, "turn-ended", G_CALLBACK (on_turn_ended), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::concentration-deck",
                           G_CALLBACK (on_options_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::concentration-lucky-bonus",
                           G_CALLBACK (on_options_changed), self, G_CONNECT_SWAPPED);
  return KZ_PAGE (self);
}
