#include "kz-concentration-page.h"

#include <glib/gi18n.h>

#include "common/kz-button.h"
#include "common/kz-dialog-watch.h"
#include "common/kz-player-card.h"
#include "common/kz-side-game-layout.h"
#include "common/kz-sounds.h"
#include "kz-card-table.h"
#include "kz-concentration-new-game.h"
#include "kz-names.h"

#define BEAT_MS 750

/* As in the settings. The first two are the person's seat. */
#define FIRST_ALTERNATES 2

struct _KzConcentrationPage {
  KzPage parent_instance;

  GSettings *settings;
  KzCardGame *game;
  int n_pairs_in_a_row;

  KzCardTable *table;
  KzSideGameLayout *stage;
  KzPlayerCard *first, *second;
  GtkWidget *lucky, *rules;
  GtkLabel *lucky_number, *lucky_bonus;
};

G_DEFINE_FINAL_TYPE (KzConcentrationPage, kz_concentration_page, KZ_TYPE_PAGE)

/* The seat of the one person who plays a computer, or -1. */
static int
find_player (const KzConcentration *state)
{
  gboolean first = state->players[0] == KZ_CARD_PLAYER_PERSON;
  gboolean second = state->players[1] == KZ_CARD_PLAYER_PERSON;

  return first == second ? -1 : second;
}

/* A seat, or -1 for a draw. */
static int
find_winner (const KzConcentration *state)
{
  int lead = kz_concentration_score (state, 0) - kz_concentration_score (state, 1);

  return lead == 0 ? -1 : lead < 0;
}

static gboolean
has_person_won (const KzConcentration *state)
{
  int winner = find_winner (state);

  return winner >= 0 && state->players[winner] == KZ_CARD_PLAYER_PERSON;
}

static void
fill_ending (KzConcentrationPage *self, KzEnding *ending)
{
  const KzConcentration *state = kz_card_game_get_state (self->game);
  int winner = find_winner (state), player = find_player (state);
  int seat = player >= 0 ? player : MAX (winner, 0);
  g_autofree char *heading = winner < 0 ? g_strdup (_ ("A draw"))
                             : player >= 0
                                 ? g_strdup (winner == player ? _ ("You win") : _ ("You lose"))
                                 : g_strdup_printf (_ ("%s wins"), kz_card_game_name_seat (winner));
  g_autofree char *details =
      g_strdup_printf (_ ("Points: %d to %d"), kz_concentration_score (state, seat),
                       kz_concentration_score (state, !seat));

  kz_ending_set_stats (ending, kz_card_game_get_stats (self->game), TRUE);
  kz_ending_tell (ending, has_person_won (state), heading, details);
  kz_ending_add_button (ending, C_ ("Concentration", "Rematch"), "game.rematch");
  if (player >= 0 && state->players[!player] != KZ_CARD_PLAYER_PERFECT)
    kz_ending_add_button (ending, _ ("Next Level"), "game.next-level");
}

static void
show_lucky_number (KzConcentrationPage *self, const KzConcentration *state)
{
  g_autofree char *number = g_strdup_printf ("★%d", state->lucky_number);
  g_autofree char *points = g_strdup_printf (_ ("%d pts"), 1 + state->lucky_bonus);
  g_autofree char *meaning = g_strdup_printf (_ ("The lucky number is %d: its pairs score %d."),
                                              state->lucky_number, 1 + state->lucky_bonus);

  gtk_widget_set_visible (self->lucky, state->lucky_bonus > 0);
  gtk_label_set_text (self->lucky_number, number);
  gtk_label_set_text (self->lucky_bonus, points);
  gtk_widget_set_tooltip_text (self->lucky, meaning);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->lucky_number),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, meaning, -1);
}

static void
offer_players (KzPlayerCard *card, int seat)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (KzCardPlayer player = 0; player <= KZ_CARD_PLAYER_PERFECT; player++) {
    g_autofree char *action = g_strdup_printf ("game.seat-%d(%d)", seat, player);

    g_menu_append (menu, kz_card_player_name (kz_card_player_get_seat (player)), action);
  }
  kz_player_card_set_up (card, kz_card_game_name_seat (seat), G_MENU_MODEL (menu));
}

static void
choose_player (GSimpleAction *action, GVariant *player, gpointer self)
{
  kz_card_game_set_player (KZ_CONCENTRATION_PAGE (self)->game,
                           g_str_has_suffix (g_action_get_name (G_ACTION (action)), "1"),
                           CLAMP (g_variant_get_int32 (player), 0, KZ_CARD_PLAYER_PERFECT));
}

static void
show_seat (KzConcentrationPage *self, const KzConcentration *state, int seat)
{
  KzCardPlayer player = state->players[seat];

  kz_player_card_show (
      seat == 0 ? self->first : self->second,
      player != KZ_CARD_PLAYER_PERSON ? kz_card_player_name (kz_card_player_get_seat (player))
      : find_player (state) == seat   ? _ ("You")
                                      : kz_card_game_name_seat (seat),
      kz_concentration_score (state, seat),
      seat == (kz_concentration_is_over (state) ? find_winner (state) : state->to_move), FALSE);
  kz_page_set_action_state (KZ_PAGE (self), seat == 0 ? "seat-0" : "seat-1",
                            g_variant_new_int32 (player));
}

static void
on_changed (KzConcentrationPage *self)
{
  const KzConcentration *state = kz_card_game_get_state (self->game);
  KzEnding *ending = kz_side_game_layout_set_over (self->stage, kz_concentration_is_over (state));

  g_autofree char *status = kz_card_game_describe (self->game);
  g_autofree char *rules = kz_card_game_describe_rules (self->game);

  g_object_set (self, "status", status, "result", kz_concentration_is_over (state), "subtitle",
                kz_card_game_name_deck (self->game), NULL);
  gtk_label_set_text (GTK_LABEL (self->rules), rules);
  show_seat (self, state, 0);
  show_seat (self, state, 1);
  kz_page_enable_action (KZ_PAGE (self), "go-back", kz_card_game_has_previous (self->game));
  kz_page_enable_action (KZ_PAGE (self), "undo", kz_card_game_undoes_reset (self->game));
  if (ending)
    fill_ending (self, ending);
  if (kz_card_game_is_fresh (self->game))
    self->n_pairs_in_a_row = 0;
  gtk_widget_set_visible (self->rules, !kz_concentration_is_over (state));
  show_lucky_number (self, state);
}

static void
on_card_shown (KzConcentrationPage *self)
{
  kz_sound_play (self->settings, KZ_SOUND_TURN, self->n_pairs_in_a_row);
}

static void
on_turn_ended (KzConcentrationPage *self, const KzCardTurn *turn)
{
  const KzConcentration *state = kz_card_game_get_state (self->game);

  self->n_pairs_in_a_row = turn->points > 0 ? self->n_pairs_in_a_row + 1 : 0;
  if (kz_concentration_is_over (state)) {
    kz_sound_play (self->settings, has_person_won (state) ? KZ_SOUND_WIN : KZ_SOUND_END, 0);
    return;
  }
  if (turn->points > 0)
    kz_sound_play (self->settings, KZ_SOUND_PLACE, 0);
  if (turn->shuffled)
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
deal (KzConcentrationPage *self, KzDeck deck, int lucky_bonus, const KzCardPlayer *players)
{
  gboolean fresh = kz_card_game_is_fresh (self->game);

  kz_card_game_deal (self->game, deck, lucky_bonus, players);
  kz_page_tell_of_reset (KZ_PAGE (self), !fresh);
}

static void
reset (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  deal (self, chosen_deck (self), chosen_bonus (self), NULL);
}

static void
start (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KzConcentrationPage *self = data;
  KzCardPlayer players[2] = { KZ_CARD_PLAYER_PERSON, KZ_CARD_PLAYER_PERSON };
  int seat = g_settings_get_enum (self->settings, "concentration-first");

  if (seat == FIRST_ALTERNATES)
    seat = find_player (kz_card_game_get_state (self->game)) == 0;
  players[!seat] = g_settings_get_enum (self->settings, "concentration-opponent");
  deal (self, chosen_deck (self), chosen_bonus (self), players);
}

/* `levels_up` makes the person's opponent stronger. */
static void
play_again (KzConcentrationPage *self, int levels_up)
{
  const KzConcentration *state = kz_card_game_get_state (self->game);
  KzCardPlayer players[2] = { state->players[0], state->players[1] };
  int seat = find_player (state);

  if (seat >= 0) {
    KzCardPlayer opponent = MIN (players[!seat] + levels_up, KZ_CARD_PLAYER_PERFECT);

    seat ^= g_settings_get_enum (self->settings, "concentration-first") == FIRST_ALTERNATES;
    players[seat] = KZ_CARD_PLAYER_PERSON;
    players[!seat] = opponent;
    if (levels_up > 0)
      g_settings_set_enum (self->settings, "concentration-opponent", opponent);
  }
  deal (self, state->deck, state->lucky_bonus, players);
}

static void
rematch (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  play_again (self, 0);
}

static void
next_level (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  play_again (self, 1);
}

static void
ask (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  kz_concentration_ask_for_new_game (data, KZ_CONCENTRATION_PAGE (data)->settings);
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
follow_speed (KzConcentrationPage *self)
{
  static const double slowness[] = { 1.5, 1, 0.6 };
  double factor = slowness[g_settings_get_enum (self->settings, "animation-speed")];

  kz_card_game_set_beat (self->game, BEAT_MS * factor);
  kz_card_table_set_slowness (self->table, factor);
}

static void
update_hold (KzConcentrationPage *self)
{
  kz_card_game_set_held (self->game, !kz_page_is_in_front (KZ_PAGE (self)));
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

  g_type_ensure (KZ_TYPE_BUTTON);
  g_type_ensure (KZ_TYPE_CARD_TABLE);
  g_type_ensure (KZ_TYPE_PLAYER_CARD);
  g_type_ensure (KZ_TYPE_SIDE_GAME_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, KZ_RESOURCES
                                               "/concentration/kz-concentration-page.ui");
  gtk_widget_class_bind_template_child (widget_class, KzConcentrationPage, table);
  gtk_widget_class_bind_template_child (widget_class, KzConcentrationPage, stage);
  gtk_widget_class_bind_template_child (widget_class, KzConcentrationPage, rules);
  gtk_widget_class_bind_template_child (widget_class, KzConcentrationPage, first);
  gtk_widget_class_bind_template_child (widget_class, KzConcentrationPage, second);
  gtk_widget_class_bind_template_child (widget_class, KzConcentrationPage, lucky);
  gtk_widget_class_bind_template_child (widget_class, KzConcentrationPage, lucky_number);
  gtk_widget_class_bind_template_child (widget_class, KzConcentrationPage, lucky_bonus);
  gtk_widget_class_bind_template_callback (widget_class, update_hold);
}

static void
kz_concentration_page_init (KzConcentrationPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  kz_page_watch_dialogs (KZ_PAGE (self));
}

KzPage *
kz_concentration_page_new (const char *game, KzSessions *sessions)
{
  static const GActionEntry actions[] = {
    { "new-game", ask },
    { "start", start },
    { "reset", reset },
    { "rematch", rematch },
    { "next-level", next_level },
    { "go-back", go_back },
    { "undo", go_back },
    { "seat-0", choose_player, "i", "0" },
    { "seat-1", choose_player, "i", "0" },
  };
  KzConcentrationPage *self = g_object_new (KZ_TYPE_CONCENTRATION_PAGE, NULL);

  self->settings = g_object_ref (kz_sessions_get_settings (sessions));
  self->game = g_object_ref (kz_sessions_get_cards (sessions));
  offer_players (self->first, 0);
  offer_players (self->second, 1);
  kz_card_table_set_game (self->table, self->game);
  kz_side_game_layout_set_grid (self->stage, kz_card_table_get_grid (self->table));

  kz_page_set_board (KZ_PAGE (self), kz_card_table_get_grid (self->table));
  kz_page_add_actions (KZ_PAGE (self), actions, G_N_ELEMENTS (actions), self);

  g_signal_connect_swapped (kz_card_table_get_grid (self->table), "activated",
                            G_CALLBACK (on_card_activated), self);
  g_signal_connect_object (self->game, "turn-ended", G_CALLBACK (on_turn_ended), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::concentration-deck",
                           G_CALLBACK (on_options_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::concentration-lucky-bonus",
                           G_CALLBACK (on_options_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::animation-speed", G_CALLBACK (follow_speed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "card-shown", G_CALLBACK (on_card_shown), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "notify::state", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  follow_speed (self);
  on_changed (self);
  return KZ_PAGE (self);
}
