#include "kz-statistics-view.h"

#include <glib/gi18n.h>

#include "common/kz-compat.h"
#include "common/kz-widgets.h"
#include "kz-names.h"
#include "kz-signal.h"

#define GAMES_AT_A_TIME 50

struct _KzStatisticsView {
  AdwBin parent_instance;

  KzStatistics *statistics;
  const KzGameInfo *game;
  GArray *finished;
  guint n_unlisted; /* the oldest games */
  AdwPreferencesGroup *finished_group;
  GtkWidget *more;
};

G_DEFINE_FINAL_TYPE (KzStatisticsView, kz_statistics_view, ADW_TYPE_BIN)

static guint game_chosen_signal;

static GtkWidget *
new_row (const char *title, const char *subtitle)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  return row;
}

static GtkWidget *
new_solo_row (const char *board, KzTally tally)
{
  GString *text = g_string_new (NULL);
  g_autofree char *subtitle = NULL;

  g_string_printf (text, _ ("Games %d · Wins %d · Losses %d"), tally.wins + tally.losses,
                   tally.wins, tally.losses);
  if (tally.best_ms > 0) {
    g_autofree char *time = kz_format_duration (tally.best_ms);

    g_string_append_printf (text, _ (" · Best time %s"), time);
  }
  subtitle = g_string_free (text, FALSE);
  return new_row (board, subtitle);
}

static GtkWidget *
new_duel_row (const char *opponent, KzTally tally)
{
  gboolean watched = g_str_equal (opponent, KZ_OPPONENT_NONE);
  gboolean one_person = !watched && !g_str_equal (opponent, KZ_SEAT_PERSON);
  g_autofree char *title =
      one_person ? g_strdup_printf (_ ("Against %s"), kz_seat_name (opponent))
                 : g_strdup (watched ? _ ("Games Without a Person") : _ ("Between Two People"));
  g_autofree char *subtitle = g_strdup_printf (
      one_person ? _ ("Games %d · Wins %d · Losses %d · Draws %d")
                 : _ ("Games %d · First player won %d · Second player won %d · Draws %d"),
      tally.wins + tally.losses + tally.draws, tally.wins, tally.losses, tally.draws);

  return new_row (title, subtitle);
}

static void
on_game_activated (KzStatisticsView *self, GObject *row)
{
  g_signal_emit (self, game_chosen_signal, 0, g_object_get_data (row, "record"));
  kz_dialog_close (GTK_WIDGET (self));
}

static GtkWidget *
new_game_row (KzStatisticsView *self, KzFinishedGame *game)
{
  KzPosition end =
      kz_record_position (&game->game->lines->current, game->game->lines->current.n_moves);
  g_autofree char *result = kz_describe_final_position (&end);
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (game->time);
  g_autofree char *date = time ? g_date_time_format (time, "%Y-%m-%d %H:%M") : g_strdup ("");
  /* Translators: a date, and who played each side. */
  g_autofree char *details = g_strdup_printf (_ ("%s · White: %s · Black: %s"), date,
                                              kz_seat_name (game->game->details.seats[KZ_WHITE]),
                                              kz_seat_name (game->game->details.seats[KZ_BLACK]));
  GtkWidget *row = new_row (result, details);

  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                           "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                           NULL));
  g_object_set_data (G_OBJECT (row), "record", game->game);
  g_signal_connect_swapped (row, "activated", G_CALLBACK (on_game_activated), self);
  return row;
}

static void
list_more_games (KzStatisticsView *self)
{
  for (int i = 0; i < GAMES_AT_A_TIME && self->n_unlisted > 0; i++)
    adw_preferences_group_add (
        self->finished_group,
        new_game_row (self, &g_array_index (self->finished, KzFinishedGame, --self->n_unlisted)));
  gtk_widget_set_visible (self->more, self->n_unlisted > 0);
}

static void
show_nothing (KzStatisticsView *self)
{
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "kz-review-symbolic", "title",
                                   _ ("No Finished Games"), "description", _ (self->game->title),
                                   NULL));
}

static void
clear (KzStatisticsView *self)
{
  kz_statistics_clear (self->statistics, self->game->id);
  show_nothing (self);
}

static void
ask_to_clear (KzStatisticsView *self)
{
  g_autofree char *body = g_strdup_printf (
      _ ("All results and finished games of %s will be deleted for good."), _ (self->game->title));

  kz_confirm (GTK_WIDGET (self), _ ("Clear the Statistics?"), body, _ ("C_lear"),
              G_CALLBACK (clear));
}

static GtkWidget *
new_button (KzStatisticsView *self, const char *label, GCallback clicked)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  g_signal_connect_swapped (button, "clicked", clicked, self);
  return button;
}

static void
show_results (KzStatisticsView *self, GStrv opponents)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *tallies =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (self->game->title), "header-suffix",
                    new_button (self, _ ("Clear…"), G_CALLBACK (ask_to_clear)), NULL);

  for (int i = 0; opponents[i]; i++) {
    KzTally tally = kz_statistics_get_tally (self->statistics, self->game->id, opponents[i]);
    g_autofree char *board = self->game->name_board ? self->game->name_board (opponents[i]) : NULL;

    adw_preferences_group_add (tallies, board ? new_solo_row (board, tally)
                                              : new_duel_row (opponents[i], tally));
  }
  adw_preferences_page_add (page, tallies);

  self->finished_group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Finished Games"),
                                       "visible", self->n_unlisted > 0, NULL);
  self->more = new_button (self, _ ("Show More"), G_CALLBACK (list_more_games));
  gtk_widget_set_margin_top (self->more, 12);
  adw_preferences_group_add (self->finished_group, self->more);
  list_more_games (self);
  adw_preferences_page_add (page, self->finished_group);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (page));
}

static void
kz_statistics_view_finalize (GObject *object)
{
  g_object_unref (KZ_STATISTICS_VIEW (object)->statistics);
  g_array_unref (KZ_STATISTICS_VIEW (object)->finished);
  G_OBJECT_CLASS (kz_statistics_view_parent_class)->finalize (object);
}

static void
kz_statistics_view_class_init (KzStatisticsViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kz_statistics_view_finalize;
  game_chosen_signal = KZ_SIGNAL_NEW (klass, "game-chosen", 1, G_TYPE_POINTER);
}

static void
kz_statistics_view_init (KzStatisticsView *self)
{
}

KzStatisticsView *
kz_statistics_view_new (KzStatistics *statistics, const KzGameInfo *game)
{
  KzStatisticsView *self = g_object_new (KZ_TYPE_STATISTICS_VIEW, NULL);
  g_auto (GStrv) opponents = kz_statistics_list_opponents (statistics, game->id);

  self->statistics = g_object_ref (statistics);
  self->game = game;
  self->finished = kz_statistics_list_finished (statistics, game->id);
  self->n_unlisted = self->finished->len;
  if (opponents[0])
    show_results (self, opponents);
  else
    show_nothing (self);
  return self;
}
