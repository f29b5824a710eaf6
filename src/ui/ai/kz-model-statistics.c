/* The part of the statistics that compares language models. */

#include "kz-model-statistics.h"

#include <glib/gi18n.h>
#include <math.h>

#include "common/kz-widgets.h"
#include "kz-names.h"
#include "kz-player-stats.h"
#include "kz-signal.h"

static char *
describe_rank (const GArray *rated)
{
  guint n_games = MIN (rated->len, KZ_RATED_GAMES);
  g_autoptr (GArray) latest = g_array_new (FALSE, FALSE, sizeof (KzResult));
  g_autofree char *rank = NULL;

  if (n_games == 0)
    return g_strdup (_ ("No rank until it has played the computer"));
  g_array_append_vals (latest, &g_array_index (rated, KzResult, rated->len - n_games), n_games);
  rank = kz_rank_describe (lround (kz_rate_player (latest, n_games, kz_rules_line.game).rank));
  return g_strdup_printf (ngettext ("%s, from %u game", "%s, from %u games", n_games), rank,
                          n_games);
}

static char *
describe_record (const KzModelRecord *record)
{
  g_autofree char *tally = kz_describe_tally (record->total), *rank = describe_rank (record->rated);
  GString *text = g_string_new (NULL);
  KzUsage usage = record->usage;

  g_string_printf (text, "%s\n%s", tally, rank);
  if (usage.n_replies > 0)
    g_string_append_printf (g_string_append_c (text, '\n'), _ ("Illegal replies: %d of %d"),
                            usage.n_illegal, usage.n_replies);
  if (usage.tokens_in > 0 || usage.tokens_out > 0)
    g_string_append_printf (text, _ (" · %d + %d tokens"), usage.tokens_in, usage.tokens_out);
  return g_string_free (text, FALSE);
}

static GtkWidget *
new_opponent_row (KzTally tally, const char *model)
{
  g_autofree char *title = g_str_equal (tally.opponent, KZ_OPPONENT_PERSON)
                               ? g_strdup (_ ("Against You"))
                               : kz_describe_opponent (tally.opponent);
  g_autofree char *subtitle =
      kz_describe_tally ((KzTally){ model, tally.wins, tally.losses, tally.draws });

  return kz_text_row_new (title, subtitle);
}

static GtkWidget *
new_model_row (const KzModelRecord *record)
{
  GtkWidget *row = g_object_new (ADW_TYPE_EXPANDER_ROW, "use-markup", FALSE, NULL);
  g_autofree char *title = NULL, *subtitle = describe_record (record);
  KzSeat seat;

  kz_seat_from_opponent (record->total.opponent, &seat);
  title = kz_describe_seat (seat);
  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  for (guint i = 0; i < record->tallies->len; i++)
    adw_expander_row_add_row (
        ADW_EXPANDER_ROW (row),
        new_opponent_row (g_array_index (record->tallies, KzTally, i), record->total.opponent));
  return row;
}

static void
show_models (GtkListBox *list, GParamSpec *pspec, KzResultList *results)
{
  const GPtrArray *records = kz_result_list_get_models (results);

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (list, 0));)
    gtk_list_box_remove (list, GTK_WIDGET (row));
  for (guint i = 0; i < records->len; i++)
    gtk_list_box_append (list, new_model_row (records->pdata[i]));
  gtk_widget_set_visible (gtk_widget_get_ancestor (GTK_WIDGET (list), ADW_TYPE_PREFERENCES_GROUP),
                          records->len > 0);
}

/* It shows once `results` has a model's. */
AdwPreferencesGroup *
kz_model_statistics_new (KzResultList *results)
{
  AdwPreferencesGroup *group = g_object_new (
      ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Language Models"), "description",
      _ ("Wins and losses are the model’s. An illegal reply has an illegal move, or none."),
      "visible", FALSE, NULL);
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  adw_preferences_group_add (group, list);
  kz_listen (results, "notify::ranks", show_models, list);
  return group;
}
