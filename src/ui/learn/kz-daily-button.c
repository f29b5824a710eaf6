#include "kz-daily-button.h"

#include <glib/gi18n.h>

#include "common/kz-widgets.h"
#include "kz-note-reader.h"
#include "kz-practice.h"
#include "kz-streak.h"

static void
on_days_read (gpointer button, GHashTable *notes)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  KzStreak streak = kz_streak_count (notes, now);
  g_autofree char *days = kz_streak_describe (streak);
  g_autofree char *text = days ? g_strconcat (days, streak.has_today ? " ✓" : "", NULL) : NULL;

  kz_show_text (GTK_LABEL (gtk_widget_get_last_child (gtk_button_get_child (button))), text);
  kz_set_description (button, text ? text : "");
}

/* The library answers on its worker, so the first frame does not wait for it. */
static void
on_map (GtkWidget *button, KzStore *store)
{
  kz_read_notes (store, KZ_NOTE_DAILY, on_days_read, button);
}

GtkWidget *
kz_daily_button_new (KzStore *store)
{
  GtkBox *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                GTK_ALIGN_CENTER, NULL);
  GtkWidget *streak = g_object_new (GTK_TYPE_LABEL, "visible", FALSE, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", lines, "hexpand", TRUE, NULL);

  gtk_box_append (lines, gtk_label_new (kz_set_title (KZ_SET_DAILY)));
  gtk_box_append (lines, streak);
  gtk_widget_add_css_class (streak, "caption");
  kz_set_name (button, kz_set_title (KZ_SET_DAILY));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", KZ_SET_DAILY);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.practise");
  g_signal_connect (button, "map", G_CALLBACK (on_map), store);
  return button;
}
