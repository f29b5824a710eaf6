#include "kz-progress-groups.h"

#include <glib/gi18n.h>
#include <math.h>

#include "common/kz-compat.h"
#include "common/kz-widgets.h"
#include "kz-history-graph.h"
#include "kz-idea.h"
#include "kz-practice.h"
#include "kz-progress.h"

#define RATING_LINES 4

static GtkWidget *
add_group (GtkBox *box, const char *title, const char *description, GtkWidget *graph)
{
  GtkWidget *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, "description", description, NULL);

  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), graph);
  gtk_box_append (box, group);
  return group;
}

static void
add_accuracy (GtkBox *box, GArray *accuracies)
{
  g_autofree char *title = g_strdup_printf (
      _ ("Your Accuracy: %d%%"), (int) g_array_index (accuracies, double, accuracies->len - 1));

  add_group (box, title, _ ("From the finished games that you have reviewed"),
             kz_history_graph_new (accuracies, (KzScale){ 0, 100, 25 },
                                   _ ("Graph of your accuracy over time")));
}

/* In whole hundreds. */
static KzScale
fit_scale (const GArray *ratings)
{
  int low = G_MAXINT, high = 0;

  for (guint i = 0; i < ratings->len; i++) {
    low = MIN (low, (int) g_array_index (ratings, double, i) / 100);
    high = MAX (high, (int) g_array_index (ratings, double, i) / 100);
  }

  int step = (high - low) / RATING_LINES + 1;

  return (KzScale){ 100 * low, 100 * (low + RATING_LINES * step), 100 * step };
}

static void
practise (GtkWidget *button, gpointer set)
{
  GtkWindow *root = GTK_WINDOW (gtk_widget_get_root (button));
  /* With an older libadwaita, a dialog is a window of its own. */
  GtkWindow *window = GTK_IS_APPLICATION_WINDOW (root) ? root : gtk_window_get_transient_for (root);

  gtk_widget_activate_action (GTK_WIDGET (window), "win.practise", "i", GPOINTER_TO_INT (set));
  kz_dialog_close (button);
}

static void
add_weakest (GtkWidget *group, KzTheme theme)
{
  GtkWidget *row = kz_text_row_new (kz_theme_name (theme), _ ("Your weakest theme"));
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Practise"), "valign", GTK_ALIGN_CENTER, NULL);

  kz_set_description (button, kz_theme_name (theme));
  g_signal_connect (button, "clicked", G_CALLBACK (practise),
                    GINT_TO_POINTER (KZ_SET_THEMES + theme));
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), row);
}

static void
add_rating (GtkBox *box, const KzProgress *progress)
{
  const KzSkill *skill = &progress->skill;
  g_autofree char *title =
      g_strdup_printf (_ ("Your Puzzle Rating: %d"), (int) lround (skill->rating));
  g_autofree char *description =
      g_strdup_printf (ngettext ("From %d first try with no help",
                                 "From %d first tries with no help", skill->n_rated),
                       skill->n_rated);
  GtkWidget *graph = kz_history_graph_new (progress->ratings, fit_scale (progress->ratings),
                                           _ ("Graph of your puzzle rating over time"));
  GtkWidget *group = add_group (box, title, description, graph);

  if (skill->weakest != KZ_N_THEMES) {
    add_weakest (group, skill->weakest);
    gtk_widget_set_margin_top (graph, 12);
  }
}

static void
on_read (gpointer box, const KzProgress *progress)
{
  if (progress->accuracies->len > 0)
    add_accuracy (box, progress->accuracies);
  if (progress->ratings->len > 0)
    add_rating (box, progress);
  gtk_widget_set_visible (box, gtk_widget_get_first_child (box) != NULL);
}

void
kz_progress_groups_fill (GtkBox *box, KzStore *store, const char *game)
{
  kz_progress_read (store, game, on_read, box);
}
