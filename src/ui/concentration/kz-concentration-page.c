#include "kz-concentration-page.h"

#include <glib/gi18n.h>

#include "common/kz-names.h"
#include "common/kz-player-card.h"
#include "common/kz-widgets.h"
#include "kz-card-table.h"

#define BEAT_MS 750

struct _KzConcentrationPage {
  KzPage parent_instance;

  GSettings *settings;
  KzCardGame *game;
  KzPlayerCard *cards[2];
  GtkLabel *rules;
};

G_DEFINE_FINAL_TYPE (KzConcentrationPage, kz_concentration_page, KZ_TYPE_PAGE)

static const char *
name_seat (int seat)
{
  return seat == 0 ? _ ("Player 1") : _ ("Player 2");
}

static char *
describe_rules (const KzConcentration *state)
{
  static const char *const decks[] = {
    [KZ_DECK_A] = N_ ("Deck A: four each of 1–7, and two 0s."),
    [KZ_DECK_B] = N_ (
        "Deck B: four each of 1–7, and two Whirls. After a Whirl is shown, the table is shuffled."),
    [KZ_DECK_C] = N_ (
        "Deck C: four each of 1–7, a 0 and a Whirl, which are left over. After the Whirl is shown, the table is shuffled."),
    [KZ_DECK_D] =
        N_ ("Deck D: four each of 1–7, and a fifth card of two numbers. Two cards are left over."),
  };
  g_autofree char *lucky = g_strdup_printf (_ ("The lucky number is %d: its pairs score %d."),
                                            state->lucky_number, 1 + state->lucky_bonus);

  return g_strjoin (" ", _ (decks[state->deck]), _ ("A pair scores 1 and another turn."),
                    state->lucky_bonus ? lucky : NULL, NULL);
}

static char *
describe_state (const KzConcentration *state)
{
  int leader = kz_concentration_score (state, 1) > kz_concentration_score (state, 0);

  if (kz_concentration_is_over (state))
    return kz_describe_result (name_seat (leader), kz_concentration_score (state, leader),
                               kz_concentration_score (state, !leader));
  if (state->n_shown < 2)
    return g_strdup_printf (_ ("%s to move"), name_seat (state->to_move));
  return g_strdup (state->faces[state->shown[0]] == state->faces[state->shown[1]]
                       ? _ ("A pair!")
                       : _ ("No pair. Click to go on."));
}

static void
update (KzConcentrationPage *self)
{
  const KzConcentration *state = kz_card_game_get_state (self->game);
  gboolean over = kz_concentration_is_over (state);
  g_autofree char *status = describe_state (state);
  g_autofree char *rules = describe_rules (state);

  kz_page_set_status (KZ_PAGE (self), status, over);
  kz_page_enable (KZ_PAGE (self), "go-back", kz_card_game_has_previous (self->game));
  gtk_label_set_text (self->rules, rules);
  for (int seat = 0; seat < 2; seat++) {
    int score = kz_concentration_score (state, seat);
    KzPlayerState part = KZ_PLAYER_WAITING;

    if (over ? score > kz_concentration_score (state, !seat) : seat == state->to_move)
      part = over ? KZ_PLAYER_WINNER : KZ_PLAYER_TO_MOVE;
    kz_player_card_update (self->cards[seat], state->players[seat], score, part);
  }
}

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

static void
on_seat_chosen (KzConcentrationPage *self, int player, KzPlayerCard *card)
{
  kz_card_game_set_player (self->game, card == self->cards[1], player);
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
  kz_notice_dismiss (kz_page_get_notice (data));
  kz_card_game_go_back (KZ_CONCENTRATION_PAGE (data)->game);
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

static GtkWidget *
build_players (KzConcentrationPage *self)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);
  const char *players[KZ_CARD_PLAYER_PERFECT + 2] = { NULL };

  for (KzCardPlayer player = 0; player <= KZ_CARD_PLAYER_PERFECT; player++)
    players[player] = kz_seat_name (kz_card_player_id (player));
  for (int seat = 0; seat < 2; seat++) {
    self->cards[seat] =
        kz_player_card_new (name_seat (seat), seat == 0 ? "white" : "black", players);
    g_signal_connect_swapped (self->cards[seat], "seat-chosen", G_CALLBACK (on_seat_chosen), self);
    gtk_box_append (GTK_BOX (row), GTK_WIDGET (self->cards[seat]));
  }
  return row;
}

static GtkWidget *
build_options (KzConcentrationPage *self)
{
  const char *decks[] = { _ ("Deck A"), _ ("Deck B"), _ ("Deck C"), _ ("Deck D"), NULL };
  const char *bonuses[] = { _ ("Lucky Off"), _ ("Lucky +1"), _ ("Lucky +2"), NULL };
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER, NULL);

  gtk_box_append (GTK_BOX (row), kz_bind_choice (kz_drop_down_new (_ ("Deck"), decks),
                                                 self->settings, "concentration-deck"));
  gtk_box_append (GTK_BOX (row), kz_bind_choice (kz_drop_down_new (_ ("Lucky number"), bonuses),
                                                 self->settings, "concentration-lucky-bonus"));
  gtk_box_append (GTK_BOX (row), kz_button_new (_ ("Reset"), NULL, "game.reset"));
  return row;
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
  G_OBJECT_CLASS (klass)->dispose = kz_concentration_page_dispose;
}

static void
kz_concentration_page_init (KzConcentrationPage *self)
{
}

KzPage *
kz_concentration_page_new (const char *game, const KzServices *services)
{
  static const GActionEntry actions[] = { { "reset", reset }, { "go-back", go_back } };
  KzConcentrationPage *self = g_object_new (KZ_TYPE_CONCENTRATION_PAGE, NULL);
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  KzCardTable *table;

  self->settings = g_object_ref (services->settings);
  self->game = kz_card_game_new (services->store, services->statistics, BEAT_MS);
  table = kz_card_table_new (self->game);
  self->rules = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->rules), "reasons");
  gtk_box_append (GTK_BOX (column), kz_clamp_new (build_players (self), 480));
  gtk_box_append (GTK_BOX (column), GTK_WIDGET (table));
  gtk_box_append (GTK_BOX (column), GTK_WIDGET (self->rules));
  gtk_box_append (GTK_BOX (column), build_options (self));
  kz_page_set_content (KZ_PAGE (self), column, GTK_WIDGET (kz_card_table_get_grid (table)));
  kz_page_add_actions (KZ_PAGE (self), actions, G_N_ELEMENTS (actions), self);

  g_signal_connect_swapped (kz_card_table_get_grid (table), "activated",
                            G_CALLBACK (on_card_activated), self);
  g_signal_connect_object (self->game, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "turn-ended", G_CALLBACK (on_turn_ended), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::concentration-deck",
                           G_CALLBACK (on_options_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::concentration-lucky-bonus",
                           G_CALLBACK (on_options_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "seen-changed", G_CALLBACK (update_hold), NULL);
  update (self);
  return KZ_PAGE (self);
}
