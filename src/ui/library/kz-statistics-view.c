#include "kz-statistics-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ai/kz-model-statistics.h"
#include "common/kz-compat.h"
#include "common/kz-widgets.h"
#include "kz-history-graph.h"
#include "kz-names.h"
#include "kz-progress-groups.h"
#include "kz-result-list.h"
#include "kz-signal.h"

struct _KzStatisticsView {
  AdwBin parent_instance;

  KzResultList *results;
  const KzGameInfo *game;

  AdwStatusPage *nothing;
  GtkWidget *page;
  AdwPreferencesGroup *rank, *tallies;
  GtkBox *progress;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (KzStatisticsView, kz_statistics_view, ADW_TYPE_BIN)

static GtkWidget *
new_solo_row (KzStatisticsView *self, KzTally tally, const GArray *best)
{
  g_autofree char *board = self->game->name_board (tally.opponent);
  g_autoptr (GString) text = g_string_new (NULL);
  GtkWidget *row;

  g_string_printf (text, _ ("Games %d · Wins %d · Losses %d"), tally.wins + tally.losses,
                   tally.wins, tally.losses);
  if (best->len == 0)
    return kz_text_row_new (board, text->str);
  row = adw_expander_row_new ();
  for (guint i = 0; i < best->len; i++) {
    const KzResult *result = &g_array_index (best, KzResult, i);
    g_autofree char *time = kz_format_duration (result->milliseconds);
    g_autofree char *title = g_strdup_printf ("%u.  %s", i + 1, time);
    g_autofree char *date = kz_format_date (result->time);

    if (i == 0)
      g_string_append_printf (text, _ (" · Best time %s"), time);
    adw_expander_row_add_row (ADW_EXPANDER_ROW (row), kz_text_row_new (title, date));
  }
  g_object_set (row, "use-markup", FALSE, "title", board, "subtitle", text->str, NULL);
  return row;
}

static GtkWidget *
new_duel_row (KzTally tally)
{
  g_autofree char *title = kz_describe_opponent (tally.opponent);
  g_autofree char *subtitle = kz_describe_tally (tally);

  return kz_text_row_new (title, subtitle);
}

static void
show_rank (KzStatisticsView *self, GArray *ranks)
{
  g_autofree char *rank = kz_rank_describe (lround (g_array_index (ranks, double, ranks->len - 1)));
  g_autofree char *title = g_strdup_printf (_ ("Your Strength: %s"), rank);

  g_object_set (self->rank, "title", title, "visible", TRUE, NULL);
  adw_preferences_group_add (self->rank,
                             kz_history_graph_new (ranks, (KzScale){ 0, KZ_TOP_RANK, 5 },
                                                   _ ("Graph of your rank over time")));
}

static GtkWidget *
new_row (gpointer item, gpointer data)
{
  KzStatisticsView *self = data;
  KzTally tally = kz_result_item_get_tally (item);

  return self->game->name_board ? new_solo_row (self, tally, kz_result_item_get_best_times (item))
                                : new_duel_row (tally);
}

static void
choose_page (KzStatisticsView *self)
{
  g_autofree char *problem = NULL;
  gboolean has_results = g_list_model_get_n_items (G_LIST_MODEL (self->results)) > 0, any;

  g_object_get (self->results, "problem", &problem, NULL);
  any = !problem && (has_results || gtk_widget_get_visible (GTK_WIDGET (self->progress)));
  gtk_widget_set_visible (GTK_WIDGET (self->tallies), has_results);
  gtk_widget_set_visible (self->page, any);
  gtk_widget_set_visible (GTK_WIDGET (self->nothing), !any);
}

static void
show_results (KzStatisticsView *self)
{
  g_autoptr (GArray) ranks = NULL;
  g_autofree char *problem = NULL;

  g_object_get (self->results, "ranks", &ranks, "problem", &problem, NULL);
  choose_page (self);
  if (problem)
    kz_status_page_show_error (self->nothing, _ ("The Library Cannot Be Used"), problem);
  else if (ranks && ranks->len > 0)
    show_rank (self, ranks);
}

static void
on_answer (gpointer self, const char *response)
{
  if (g_str_equal (response, "confirm"))
    kz_result_list_clear (KZ_STATISTICS_VIEW (self)->results);
}

static void
ask_to_clear (KzStatisticsView *self)
{
  g_autofree char *body = g_strdup_printf (
      _ ("All results of %s will be deleted for good. No game is deleted."), _ (self->game->title));

  kz_ask (GTK_WIDGET (self), _ ("Clear the Statistics?"), body, _ ("C_lear"), NULL, on_answer);
}

static void
kz_statistics_view_dispose (GObject *object)
{
  g_clear_object (&KZ_STATISTICS_VIEW (object)->results);
  G_OBJECT_CLASS (kz_statistics_view_parent_class)->dispose (object);
}

static void
kz_statistics_view_class_init (KzStatisticsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kz_statistics_view_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KZ_RESOURCES "/library/kz-statistics-view.ui");
  gtk_widget_class_bind_template_child (widget_class, KzStatisticsView, nothing);
  gtk_widget_class_bind_template_child (widget_class, KzStatisticsView, page);
  gtk_widget_class_bind_template_child (widget_class, KzStatisticsView, tallies);
  gtk_widget_class_bind_template_child (widget_class, KzStatisticsView, rank);
  gtk_widget_class_bind_template_child (widget_class, KzStatisticsView, progress);
  gtk_widget_class_bind_template_child (widget_class, KzStatisticsView, list);
  gtk_widget_class_bind_template_callback (widget_class, ask_to_clear);
}

static void
kz_statistics_view_init (KzStatisticsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* `store` must outlive the view. */
GtkWidget *
kz_statistics_view_new (KzStore *store, const KzGameInfo *game)
{
  KzStatisticsView *self = g_object_new (KZ_TYPE_STATISTICS_VIEW, NULL);

  self->results = kz_result_list_new (store, game->id);
  self->game = game;
  adw_status_page_set_description (self->nothing, _ (game->title));
  adw_preferences_group_set_title (self->tallies, _ (game->title));
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (self->page),
                            kz_model_statistics_new (self->results));
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (self->results), new_row, self, NULL);
  kz_listen (self->results, "notify", show_results, self);
  kz_listen (self->progress, "notify::visible", choose_page, self);
  kz_progress_groups_fill (self->progress, store, game->id);
  return GTK_WIDGET (self);
}
