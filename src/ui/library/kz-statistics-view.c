#include "kz-statistics-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "common/kz-compat.h"
#include "common/kz-widgets.h"
#include "kz-names.h"
#include "kz-player-stats.h"
#include "kz-rank-graph.h"

struct _KzStatisticsView {
  AdwBin parent_instance;

  KzStore *store;
  const KzGameInfo *game;

  AdwStatusPage *nothing;
  GtkWidget *page;
  AdwPreferencesGroup *rank, *tallies;
};

G_DEFINE_FINAL_TYPE (KzStatisticsView, kz_statistics_view, ADW_TYPE_BIN)

typedef struct {
  const char *game;
  GArray *tallies;
  GArray *ranks;         /* after each rated game */
  GPtrArray *best_times; /* an array of KzResult for each tally */
} Figures;

static void
figures_clear (Figures *figures)
{
  g_clear_pointer (&figures->ranks, g_array_unref);
  g_clear_pointer (&figures->tallies, g_array_unref);
  g_clear_pointer (&figures->best_times, g_ptr_array_unref);
}

static void
figures_free (gpointer figures)
{
  figures_clear (figures);
  g_free (figures);
}

static void
fetch (KzDatabase *db, gpointer data)
{
  Figures *figures = data;
  g_autoptr (GArray) rated = kz_results_list_rated (db, figures->game, KZ_RATED_GAMES);

  figures_clear (figures);
  figures->ranks = g_array_new (FALSE, FALSE, sizeof (double));
  for (guint n_games = 1; n_games <= rated->len; n_games++)
    g_array_append_vals (figures->ranks,
                         (double[]){ kz_rate_player (rated, n_games, figures->game).rank }, 1);
  figures->tallies = kz_results_list_tallies (db, figures->game);
  figures->best_times = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  for (guint i = 0; i < figures->tallies->len; i++)
    g_ptr_array_add (figures->best_times,
                     kz_results_list_best (db, figures->game,
                                           g_array_index (figures->tallies, KzTally, i).opponent));
}

static GtkWidget *
new_solo_row (KzStatisticsView *self, KzTally tally, const GArray *best)
{
  g_autofree char *board = self->game->name_board (tally.opponent);
  g_autoptr (GString) text = g_string_new (NULL);
  GtkWidget *row;

  g_string_printf (text, _ ("Games %d · Wins %d · Losses %d"), tally.wins + tally.losses,
                   tally.wins, tally.losses);
  if (best->len == 0)
    return kz_row_new (board, text->str);
  row = adw_expander_row_new ();
  for (guint i = 0; i < best->len; i++) {
    const KzResult *result = &g_array_index (best, KzResult, i);
    g_autofree char *time = kz_format_duration (result->milliseconds);
    g_autofree char *title = g_strdup_printf ("%u.  %s", i + 1, time);
    g_autofree char *date = kz_format_date (result->time);

    if (i == 0)
      g_string_append_printf (text, _ (" · Best time %s"), time);
    adw_expander_row_add_row (ADW_EXPANDER_ROW (row), kz_row_new (title, date));
  }
  g_object_set (row, "use-markup", FALSE, "title", board, "subtitle", text->str, NULL);
  return row;
}

static GtkWidget *
new_duel_row (KzStatisticsView *self, KzTally tally)
{
  g_autofree char *title =
      kz_describe_opponent (tally.opponent, kz_rules_find (self->game->id, NULL) != NULL);
  g_autofree char *subtitle = kz_describe_tally (tally);

  return kz_row_new (title, subtitle);
}

static void
show_results (KzStatisticsView *self, gboolean any)
{
  gtk_widget_set_visible (self->page, any);
  gtk_widget_set_visible (GTK_WIDGET (self->nothing), !any);
}

static void
show_rank (KzStatisticsView *self, GArray *ranks)
{
  g_autofree char *rank =
      kz_seat_describe (kz_seat_for_rank (lround (g_array_index (ranks, double, ranks->len - 1))));
  g_autofree char *title = g_strdup_printf (_ ("Your Strength: %s"), rank);

  g_object_set (self->rank, "title", title, "visible", TRUE, NULL);
  adw_preferences_group_add (self->rank, kz_rank_graph_new (ranks));
}

static void
on_fetched (gpointer owner, gpointer data, const GError *error)
{
  KzStatisticsView *self = owner;
  const Figures *figures = data;

  show_results (self, !error && figures->tallies->len > 0);
  if (error) {
    kz_status_page_show_error (self->nothing, _ ("The Library Cannot Be Read"), error);
    return;
  }
  if (figures->ranks->len > 0)
    show_rank (self, figures->ranks);
  for (guint i = 0; i < figures->tallies->len; i++) {
    KzTally tally = g_array_index (figures->tallies, KzTally, i);

    adw_preferences_group_add (self->tallies,
                               self->game->name_board
                                   ? new_solo_row (self, tally, figures->best_times->pdata[i])
                                   : new_duel_row (self, tally));
  }
}

static void
clear (KzDatabase *db, gpointer game)
{
  kz_results_clear (db, game);
}

static void
on_answer (gpointer data, const char *response)
{
  KzStatisticsView *self = data;

  if (!g_str_equal (response, "confirm"))
    return;
  kz_store_write (self->store, NULL, (KzStoreJob){ clear, (gpointer) self->game->id });
  show_results (self, FALSE);
}

static void
ask_to_clear (KzStatisticsView *self)
{
  g_autofree char *body = g_strdup_printf (
      _ ("All results of %s will be deleted for good. No game is deleted."), _ (self->game->title));

  kz_ask (GTK_WIDGET (self), _ ("Clear the Statistics?"), body, _ ("C_lear"), NULL, on_answer);
}

static void
kz_statistics_view_class_init (KzStatisticsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KZ_RESOURCES "/library/kz-statistics-view.ui");
  gtk_widget_class_bind_template_child (widget_class, KzStatisticsView, nothing);
  gtk_widget_class_bind_template_child (widget_class, KzStatisticsView, page);
  gtk_widget_class_bind_template_child (widget_class, KzStatisticsView, tallies);
  gtk_widget_class_bind_template_child (widget_class, KzStatisticsView, rank);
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
  Figures figures = { game->id };

  self->store = store;
  self->game = game;
  adw_status_page_set_description (self->nothing, _ (game->title));
  adw_preferences_group_set_title (self->tallies, _ (game->title));
  kz_store_read (store, (KzStoreJob){ fetch, g_memdup2 (&figures, sizeof figures), figures_free,
                                      on_fetched, self });
  return GTK_WIDGET (self);
}
