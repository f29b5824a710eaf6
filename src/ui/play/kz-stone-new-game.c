#include "kz-stone-new-game.h"

#include <glib/gi18n.h>

#include "common/kz-compat.h"
#include "common/kz-new-game.h"
#include "common/kz-widgets.h"
#include "kz-names.h"

#define DATA_KEY "kz-stone-new-game"

/* As in the settings. Reversi has the first three. */
enum {
  OPPONENT_MATCH,
  OPPONENT_COMPUTER,
  OPPONENT_PERSON,
  N_REVERSI_OPPONENTS
};

#define COLOR_ALTERNATE 2

/* The page owns this, and keeps all of it alive. */
typedef struct {
  KzPage *page;
  KzMatch *match;
  KzStarter *starter;
  GSettings *settings;
} Beginning;

static const KzRules *
get_rules (const Beginning *self)
{
  return kz_game_get_rules (kz_match_get_game (self->match));
}

/* The settings key of this game that ends in `name`. It lasts for ever. */
static const char *
key (const Beginning *self, const char *name)
{
  g_autofree char *whole = g_strjoin ("-", get_rules (self)->game, name, NULL);

  return g_intern_string (whole);
}

static int
get_choice (const Beginning *self, const char *name)
{
  return g_settings_get_enum (self->settings, key (self, name));
}

static KzColor
choose_color (const Beginning *self)
{
  const KzRecord *line = &kz_game_get_tree (kz_match_get_game (self->match))->current;
  const KzGameDetails *details = kz_match_get_details (self->match);
  KzColor color;

  if (get_choice (self, "color") != COLOR_ALTERNATE)
    return get_choice (self, "color");
  if (!kz_game_details_find_player (details, &color))
    return kz_record_new (line->rules, NULL).start.to_move;
  return line->n_moves > details->n_dealt + 1 ? kz_opponent (color) : color;
}

static void
start (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Beginning *self = data;
  KzPlan plan = { kz_choose_rules (get_rules (self)->game, self->settings),
                  .start = get_choice (self, "start") };
  g_autofree char *seat = g_settings_get_string (self->settings, key (self, "opponent"));
  int opponent = get_choice (self, "opponent");
  KzColor color = choose_color (self);

  plan.seats[color] = KZ_SEAT_PERSON;
  if (opponent != OPPONENT_MATCH)
    plan.seats[kz_opponent (color)] =
        opponent == OPPONENT_COMPUTER
            ? kz_seat_for_rank (g_settings_get_int (self->settings, key (self, "rank")))
            : g_intern_string (seat);
  kz_starter_start (self->starter, plan);
}

/* The rank of the computer that the player faces, or 0. */
static int
get_opponents_rank (const Beginning *self)
{
  const KzGameDetails *details = kz_match_get_details (self->match);
  KzColor color;

  return kz_game_details_find_player (details, &color)
             ? kz_seat_rank (details->seats[kz_opponent (color)])
             : 0;
}

/* `opponent` is as in a plan. */
static void
play_again (Beginning *self, gboolean with_other_opponent, const char *opponent)
{
  KzPlan plan = kz_plan_of_match (self->match);
  KzColor color;

  if (kz_game_details_find_player (kz_match_get_details (self->match), &color)) {
    opponent = with_other_opponent ? opponent : plan.seats[kz_opponent (color)];
    color = get_choice (self, "color") == COLOR_ALTERNATE ? kz_opponent (color) : color;
    plan.seats[color] = KZ_SEAT_PERSON;
    plan.seats[kz_opponent (color)] = opponent;
  }
  kz_starter_start (self->starter, plan);
}

static void
rematch (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  /* An opponent that was matched to the player is matched again. */
  play_again (
      self, get_opponents_rank (self) > 0 && kz_starter_was_matched (((Beginning *) self)->starter),
      NULL);
}

static void
next_rank (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Beginning *self = data;
  int rank = MIN (get_opponents_rank (self) + 1, KZ_TOP_RANK);

  g_settings_set_int (self->settings, key (self, "rank"), rank);
  play_again (self, TRUE, kz_seat_for_rank (rank));
}

static void
follow_opponent (GtkBuilder *builder)
{
  static const char *const notes[] = { N_ ("The computer, at your rank"),
                                       NULL,
                                       NULL,
                                       N_ ("By copy and paste"),
                                       N_ ("Through a model’s server"),
                                       N_ ("Through MCP") };
  GObject *row = gtk_builder_get_object (builder, "opponent");
  guint opponent = adw_combo_row_get_selected (ADW_COMBO_ROW (row));

  g_object_set (row, "subtitle", notes[opponent] ? _ (notes[opponent]) : "", NULL);
  g_object_set (gtk_builder_get_object (builder, "rank"), "visible", opponent == OPPONENT_COMPUTER,
                NULL);
  g_object_set (gtk_builder_get_object (builder, "color"), "visible", opponent != OPPONENT_PERSON,
                NULL);
}

static void
follow_start (AdwComboRow *row)
{
  static const char *const notes[] = { NULL, N_ ("An even position with 24 empty cells"),
                                       N_ ("Eight moves that leave the game even") };
  const char *note = notes[adw_combo_row_get_selected (row)];

  g_object_set (row, "subtitle", note ? _ (note) : "", NULL);
}

static void
keep_choices (gpointer row, guint n_choices)
{
  GListModel *choices = adw_combo_row_get_model (row);

  gtk_string_list_splice (GTK_STRING_LIST (choices), n_choices,
                          g_list_model_get_n_items (choices) - n_choices, NULL);
}

static gboolean
rank_to_index (GValue *value, GVariant *rank, gpointer unused)
{
  g_value_set_uint (value, g_variant_get_int32 (rank) - 1);
  return TRUE;
}

static GVariant *
index_to_rank (const GValue *value, const GVariantType *type, gpointer unused)
{
  return g_value_get_uint (value) < KZ_TOP_RANK ? g_variant_new_int32 (g_value_get_uint (value) + 1)
                                                : NULL;
}

static void
ask (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Beginning *self = data;
  KzNewGame *dialog = kz_new_game_new (self->page, self->settings);
  GSettings *settings = kz_new_game_get_settings (dialog);
  GtkBuilder *builder = gtk_builder_new_from_resource (KZ_RESOURCES "/play/kz-stone-new-game.ui");
  gpointer opponent = gtk_builder_get_object (builder, "opponent"),
           length = gtk_builder_get_object (builder, "start");
  gpointer flip_rule = gtk_builder_get_object (builder, "flip-rule");

  g_object_set_data_full (G_OBJECT (dialog), "builder", builder, g_object_unref);
  for (int rank = 1; rank <= KZ_TOP_RANK; rank++)
    gtk_string_list_take (GTK_STRING_LIST (gtk_builder_get_object (builder, "ranks")),
                          kz_seat_describe (kz_seat_for_rank (rank)));
  if (get_rules (self)->numbered)
    keep_choices (length, KZ_START_OPENING);
  else
    keep_choices (opponent, N_REVERSI_OPPONENTS);
  gtk_widget_set_visible (flip_rule, get_rules (self)->numbered);
  kz_bind_choice (flip_rule, settings, "flip-rule");
  kz_bind_choice (opponent, settings, key (self, "opponent"));
  kz_bind_choice (length, settings, key (self, "start"));
  kz_bind_choice (gtk_builder_get_object (builder, "color"), settings, key (self, "color"));
  g_settings_bind_with_mapping (settings, key (self, "rank"),
                                gtk_builder_get_object (builder, "rank"), "selected",
                                G_SETTINGS_BIND_DEFAULT, rank_to_index, index_to_rank, NULL, NULL);
  g_signal_connect_object (opponent, "notify::selected", G_CALLBACK (follow_opponent), builder,
                           G_CONNECT_SWAPPED);
  g_signal_connect (length, "notify::selected", G_CALLBACK (follow_start), NULL);
  follow_opponent (builder);
  follow_start (length);
  kz_new_game_present (dialog, gtk_builder_get_object (builder, "group"));
}

static void
on_started (KzPage *page, gboolean put_away)
{
  Beginning *self = g_object_get_data (G_OBJECT (page), DATA_KEY);
  const char *const *seats = kz_match_get_details (self->match)->seats;
  gboolean has_chat =
      g_str_equal (seats[KZ_WHITE], KZ_SEAT_CHAT) || g_str_equal (seats[KZ_BLACK], KZ_SEAT_CHAT);
  gboolean has_machine = !g_str_equal (seats[KZ_WHITE], KZ_SEAT_PERSON) ||
                         !g_str_equal (seats[KZ_BLACK], KZ_SEAT_PERSON);

  if (get_rules (self)->numbered) {
    g_settings_set_boolean (self->settings, "show-welcome", FALSE);
    if (has_machine && !has_chat)
      g_settings_set_boolean (self->settings, "show-message", FALSE);
  }
  if (!has_chat || put_away)
    kz_page_tell_of_reset (page, put_away);
}

static int
find_longest_chain (const KzRecord *line, int first)
{
  KzPosition position = kz_record_position (line, first);
  int longest = 0;

  for (int i = first; i < line->n_moves; i++) {
    KzChain chain;

    line->rules->apply (&position, line->moves[i], &chain);
    longest = MAX (longest, chain.n_steps);
  }
  return longest;
}

/* Fills the card for a game that is over. Returns whether a person has won. */
gboolean
kz_stone_ending_tell (KzPage *page, KzEnding *ending)
{
  Beginning *self = g_object_get_data (G_OBJECT (page), DATA_KEY);
  KzGame *game = kz_match_get_game (self->match);
  const KzGameDetails *details = kz_match_get_details (self->match);
  const KzPosition *end = kz_game_get_position (game);
  KzColor winner = kz_position_lead (end, KZ_WHITE) > 0 ? KZ_WHITE : KZ_BLACK, color;
  gboolean has_player = kz_game_details_find_player (details, &color),
           draw = kz_position_lead (end, winner) == 0;
  gboolean won = !draw && g_str_equal (details->seats[winner], KZ_SEAT_PERSON);
  g_autofree char *heading = draw         ? g_strdup (_ ("A draw"))
                             : has_player ? g_strdup (won ? _ ("You win") : _ ("You lose"))
                                          : g_strdup_printf (_ ("%s wins"), kz_color_name (winner));
  g_autoptr (GString) text = g_string_new (NULL);

  color = has_player ? color : winner;
  g_string_printf (text, _ ("%d stones to %d"), kz_position_count (end, color),
                   kz_position_count (end, kz_opponent (color)));
  if (get_rules (self)->numbered) {
    g_string_append_c (text, '\n');
    g_string_append_printf (text, _ ("Longest chain %d"),
                            find_longest_chain (kz_game_get_record (game), details->n_dealt));
  }
  kz_ending_tell (ending, won, heading, text->str);
  kz_ending_add_button (ending, _ ("Rematch"), "game.rematch");
  if (get_opponents_rank (self) > 0 && get_opponents_rank (self) < KZ_TOP_RANK)
    kz_ending_add_button (ending, _ ("Next Rank"), "game.next-rank");
  kz_ending_add_button (ending, _ ("Review"), "game.review");
  kz_announce (GTK_WIDGET (page), heading);
  return won;
}

void
kz_stone_new_game_add (KzPage *page, KzMatch *match, KzStarter *starter, GSettings *settings)
{
  static const GActionEntry actions[] = {
    { "new-game", ask }, { "start", start }, { "rematch", rematch }, { "next-rank", next_rank }
  };
  Beginning *self = g_new (Beginning, 1);

  *self = (Beginning){ page, match, starter, settings };
  g_object_set_data_full (G_OBJECT (page), DATA_KEY, self, g_free);
  kz_page_add_actions (page, actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_object (starter, "started", G_CALLBACK (on_started), page, G_CONNECT_SWAPPED);
}
