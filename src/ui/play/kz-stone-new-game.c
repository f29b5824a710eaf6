#include "kz-stone-new-game.h"

#include <glib/gi18n.h>

#include "common/kz-compat.h"
#include "common/kz-new-game.h"
#include "common/kz-widgets.h"
#include "kz-ai-settings.h"
#include "kz-names.h"
#include "kz-signal.h"
#include "kz-text.h"

#define DATA_KEY "kz-stone-new-game"

/* As in the dialog. Reversi has no AI. */
typedef enum {
  OPPONENT_COMPUTER,
  OPPONENT_PERSON,
  OPPONENT_FRIEND,
  OPPONENT_AI
} Opponent;

/* As in the settings and the dialog. */
static const char *const routes[] = { "chat", "model", "mcp" };

#define ROUTE_MODEL 1

/* The page owns this, and keeps all of it alive. */
typedef struct {
  KzPage *page;
  KzMatch *match;
  KzStarter *starter;
  GSettings *settings;
} Beginning;

/* The dialog owns this. */
typedef struct {
  const KzRules *rules;
  GSettings *settings; /* its own, until Start is pressed */
  GtkBuilder *builder;
  KzColor setups[2]; /* of the models in its list */
} Form;

static void
start (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  kz_starter_start_as_set (((Beginning *) self)->starter);
}

static void
rematch (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *name = g_action_get_name (G_ACTION (action));

  kz_starter_rematch (((Beginning *) self)->starter,
                      g_str_equal (name, "next-rank") - g_str_equal (name, "easier-rank"));
}

static gpointer
find (Form *form, const char *id)
{
  return gtk_builder_get_object (form->builder, id);
}

static guint
get_selected (Form *form, const char *id)
{
  return adw_combo_row_get_selected (find (form, id));
}

static void
follow_choices (Form *form)
{
  static const char *const route_notes[] = { N_ ("By copy and paste"),
                                             N_ ("Through a model’s server"), N_ ("Through MCP") };
  static const char *const start_notes[] = { NULL, N_ ("An even position with 24 empty cells"),
                                             N_ ("Eight moves that leave the game even") };
  const char *start_note = start_notes[get_selected (form, "start")];
  Opponent opponent = get_selected (form, "opponent");
  guint route = get_selected (form, "route"), rank = get_selected (form, "rank");
  gboolean has_models = g_list_model_get_n_items (find (form, "models")) > 0;

  g_object_set (find (form, "rank"), "visible", opponent == OPPONENT_COMPUTER, NULL);
  g_object_set (find (form, "coach-row"), "visible", opponent == OPPONENT_COMPUTER, NULL);
  g_object_set (find (form, "route"), "visible", opponent == OPPONENT_AI, "subtitle",
                _ (route_notes[route]), NULL);
  g_object_set (find (form, "model"), "visible",
                opponent == OPPONENT_AI && route == ROUTE_MODEL && has_models, NULL);
  g_object_set (find (form, "color"), "visible", opponent != OPPONENT_PERSON, NULL);
  g_object_set (find (form, "start"), "subtitle", start_note ? _ (start_note) : "", NULL);
  g_object_set (find (form, "flip-rule"), "subtitle",
                get_selected (form, "flip-rule")
                    ? _ ("In a run, each stone within the range turns")
                    : _ ("A run turns only if all of it is within the range"),
                NULL);

  g_settings_set_string (form->settings, kz_settings_key (form->rules, "opponent"),
                         opponent == OPPONENT_AI       ? routes[route]
                         : opponent == OPPONENT_PERSON ? "person"
                         : opponent == OPPONENT_FRIEND ? "friend"
                         : rank > 0                    ? "computer"
                                                       : "match");
  if (rank > 0)
    g_settings_set_int (form->settings, kz_settings_key (form->rules, "rank"), rank);
  if (gtk_widget_get_visible (find (form, "model")))
    g_settings_set_string (form->settings, "opponent-model",
                           kz_color_id (form->setups[get_selected (form, "model")]));
}

static void
keep_choices (gpointer row, guint n_choices)
{
  GListModel *choices = adw_combo_row_get_model (row);

  gtk_string_list_splice (GTK_STRING_LIST (choices), n_choices,
                          g_list_model_get_n_items (choices) - n_choices, NULL);
}

/* `first` is the one that is offered. */
static void
list_models (Form *form, KzColor first)
{
  int n_models = 0;

  for (int i = 0; i < 2; i++) {
    KzColor setup = i == 0 ? first : kz_opponent (first);
    g_autofree char *name = kz_settings_dup_model (form->settings, setup);

    if (!kz_settings_have_model (form->settings, setup))
      continue;
    form->setups[n_models++] = setup;
    gtk_string_list_take (find (form, "models"), kz_text_bound_name (name));
  }
}

static void
select_opponent (Form *form)
{
  g_autofree char *kind =
      g_settings_get_string (form->settings, kz_settings_key (form->rules, "opponent"));

  gtk_string_list_append (find (form, "ranks"), _ ("Match My Strength"));
  for (int rank = 1; rank <= KZ_TOP_RANK; rank++)
    gtk_string_list_take (find (form, "ranks"), kz_rank_describe (rank));
  if (g_str_equal (kind, "computer"))
    adw_combo_row_set_selected (
        find (form, "rank"),
        g_settings_get_int (form->settings, kz_settings_key (form->rules, "rank")));
  if (g_str_equal (kind, "person"))
    adw_combo_row_set_selected (find (form, "opponent"), OPPONENT_PERSON);
  if (g_str_equal (kind, "friend"))
    adw_combo_row_set_selected (find (form, "opponent"), OPPONENT_FRIEND);
  for (guint i = 0; i < G_N_ELEMENTS (routes); i++) {
    if (g_str_equal (kind, routes[i])) {
      adw_combo_row_set_selected (find (form, "opponent"), OPPONENT_AI);
      adw_combo_row_set_selected (find (form, "route"), i);
    }
  }
}

static void
form_free (gpointer form)
{
  g_object_unref (((Form *) form)->builder);
  g_free (form);
}

static void
on_chosen (GObject *dialog)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (dialog)))
    follow_choices (g_object_get_data (dialog, DATA_KEY));
}

static void
ask (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const char *const rows[] = { "opponent", "rank", "route", "model", "start", "flip-rule" };
  Beginning *self = data;
  KzNewGame *dialog = kz_new_game_new (self->page, self->settings);
  Form *form = g_new (Form, 1);

  *form = (Form){ kz_game_get_rules (kz_match_get_game (self->match)),
                  kz_new_game_get_settings (dialog),
                  gtk_builder_new_from_resource (KZ_RESOURCES "/play/kz-stone-new-game.ui") };
  g_object_set_data_full (G_OBJECT (dialog), DATA_KEY, form, form_free);
  if (form->rules->numbered)
    keep_choices (find (form, "start"), KZ_START_OPENING);
  else
    keep_choices (find (form, "opponent"), OPPONENT_AI);
  gtk_widget_set_visible (find (form, "flip-rule"), form->rules->numbered);
  list_models (form, kz_starter_choose_setup (self->starter));
  select_opponent (form);
  kz_fit_choice (find (form, "opponent"), KZ_CHOICE_WHOLE);
  kz_fit_choice (find (form, "rank"), KZ_CHOICE_WHOLE);
  kz_fit_choice (find (form, "route"), KZ_CHOICE_WHOLE);
  g_settings_bind (form->settings, "coach", find (form, "coach"), "active",
                   G_SETTINGS_BIND_DEFAULT);
  kz_bind_choice (find (form, "flip-rule"), form->settings, "flip-rule");
  kz_bind_choice (find (form, "start"), form->settings, kz_settings_key (form->rules, "start"));
  kz_bind_choice (find (form, "color"), form->settings, kz_settings_key (form->rules, "color"));
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    kz_listen (find (form, rows[i]), "notify::selected", on_chosen, dialog);
  follow_choices (form);
  kz_new_game_present (dialog, find (form, "group"));
}

static void
on_started (KzPage *page, gboolean put_away)
{
  Beginning *self = g_object_get_data (G_OBJECT (page), DATA_KEY);
  gboolean has_chat = kz_match_has (self->match, KZ_TRAIT_READS_MESSAGE);

  if (kz_game_get_rules (kz_match_get_game (self->match))->numbered) {
    g_settings_set_boolean (self->settings, "show-welcome", FALSE);
    if (kz_match_has (self->match, KZ_TRAIT_MOVES_ALONE) && !has_chat)
      g_settings_set_boolean (self->settings, "show-message", FALSE);
  }
  if (!has_chat || put_away)
    kz_page_tell_of_reset (page, put_away);
}

void
kz_stone_new_game_add (KzPage *page, KzMatch *match, KzStarter *starter, GSettings *settings)
{
  static const GActionEntry actions[] = {
    { "new-game", ask },      { "start", start },         { "rematch", rematch },
    { "next-rank", rematch }, { "easier-rank", rematch },
  };
  Beginning *self = g_new (Beginning, 1);

  *self = (Beginning){ page, match, starter, settings };
  g_object_set_data_full (G_OBJECT (page), DATA_KEY, self, g_free);
  kz_page_add_actions (page, actions, G_N_ELEMENTS (actions), self);
  kz_listen (starter, "started", on_started, page);
}
