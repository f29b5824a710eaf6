#include "kz-games-view.h"

#include <glib/gi18n.h>

#include "common/kz-compat.h"
#include "common/kz-notice.h"
#include "common/kz-widgets.h"
#include "friend/kz-friend-list.h"
#include "kz-files.h"
#include "kz-game-row.h"
#include "kz-names.h"
#include "kz-signal.h"

struct _KzGamesView {
  GtkBox parent_instance;

  KzGameList *games;
  GStrv opponents; /* as in the drop-down, after its first choice */

  GtkDropDown *game, *opponent;
  GtkStringList *opponent_names;
  GtkToggleButton *unfinished;
  KzNotice *notice;
  AdwStatusPage *nothing;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (KzGamesView, kz_games_view, GTK_TYPE_BOX)

static void
tell_of_deletions (KzGamesView *self)
{
  int n_games;

  g_object_get (self->games, "n-deleted", &n_games, NULL);
  kz_notice_dismiss (self->notice);
  if (n_games == 0)
    return;
  kz_notice_show (self->notice, KZ_NOTICE_LASTING,
                  ngettext ("%d game deleted", "%d games deleted", n_games), n_games);
  kz_notice_add_button (self->notice, _ ("Undo"), "games.undo");
}

static void
on_delete (KzGamesView *self, KzGameRow *row)
{
  kz_game_list_delete (self->games, kz_game_row_get_item (row));
}

static void
undo (GtkWidget *self, const char *action, GVariant *parameter)
{
  kz_game_list_undo (KZ_GAMES_VIEW (self)->games);
}

static void
on_failed (KzGamesView *self, const char *cause)
{
  kz_notice_show (self->notice, KZ_NOTICE_PROBLEM, "%s", cause);
}

static void
on_saved (gpointer self, gboolean saved, const char *failure)
{
  if (saved)
    kz_notice_show (KZ_GAMES_VIEW (self)->notice, KZ_NOTICE_BRIEF, "%s", _ ("Saved"));
  else if (failure)
    on_failed (self, failure);
}

static void
on_export (KzGamesView *self, KzGameRow *row)
{
  kz_files_choose_and_save (GTK_WIDGET (self), kz_game_item_get_game (kz_game_row_get_item (row)),
                            on_saved);
}

static void
export_all (KzGamesView *self)
{
  kz_game_list_export (self->games);
}

static void
on_exported (KzGamesView *self, GBytes *archive)
{
  kz_files_choose_and_save_library (GTK_WIDGET (self), archive, on_saved);
}

static void
on_library_read (gpointer self, GBytes *archive, const char *failure)
{
  if (archive)
    kz_game_list_import (KZ_GAMES_VIEW (self)->games, archive);
  else
    on_failed (self, failure);
}

static void
import (KzGamesView *self)
{
  kz_files_choose_and_read_library (GTK_WIDGET (self), on_library_read);
}

static void
on_imported (KzGamesView *self, const char *report)
{
  gtk_drop_down_set_selected (self->game, 0);
  gtk_drop_down_set_selected (self->opponent, 0);
  gtk_toggle_button_set_active (self->unfinished, FALSE);
  kz_notice_show (self->notice, KZ_NOTICE_LASTING, "%s", report);
}

static void
choose (KzGamesView *self, KzGameRow *row, gboolean to_review)
{
  g_signal_emit_by_name (self, "chosen", kz_game_item_get_game (kz_game_row_get_item (row)),
                         to_review);
  kz_dialog_close (GTK_WIDGET (self));
}

static void
on_row_activated (KzGamesView *self, KzGameRow *row)
{
  choose (self, row, FALSE);
}

static void
on_review (KzGamesView *self, KzGameRow *row)
{
  choose (self, row, TRUE);
}

static GtkWidget *
new_row (gpointer item, gpointer self)
{
  GtkWidget *row = kz_game_row_new (item);

  g_signal_connect_swapped (row, "review", G_CALLBACK (on_review), self);
  g_signal_connect_swapped (row, "export", G_CALLBACK (on_export), self);
  g_signal_connect_swapped (row, "delete", G_CALLBACK (on_delete), self);
  return row;
}

static void
offer_opponents (KzGamesView *self)
{
  gtk_drop_down_set_selected (self->opponent, 0);
  gtk_string_list_splice (self->opponent_names, 1,
                          g_list_model_get_n_items (G_LIST_MODEL (self->opponent_names)) - 1, NULL);
  g_strfreev (self->opponents);
  g_object_get (self->games, "opponents", &self->opponents, NULL);
  for (char **opponent = self->opponents; *opponent; opponent++)
    gtk_string_list_take (self->opponent_names, kz_describe_opponent (*opponent));
}

static void
show_lack (KzGamesView *self)
{
  g_autofree char *problem = NULL;
  gboolean empty;

  g_object_get (self->games, "problem", &problem, "empty", &empty, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->nothing), problem || empty);
  if (problem)
    kz_status_page_show_error (self->nothing, _ ("The Library Cannot Be Read"), problem);
}

static void
on_scrolled (KzGamesView *self, GtkAdjustment *place)
{
  if (self->games && gtk_adjustment_get_value (place) + 2 * gtk_adjustment_get_page_size (place) >=
                         gtk_adjustment_get_upper (place))
    kz_game_list_fetch_more (self->games);
}

static void
on_filter_changed (KzGamesView *self)
{
  const char *games[] = { NULL, kz_rules_line.game, kz_rules_reversi.game };
  guint opponent = gtk_drop_down_get_selected (self->opponent);

  if (self->games)
    kz_game_list_set_filter (
        self->games,
        (KzGameFilter){ games[gtk_drop_down_get_selected (self->game)],
                        opponent > 0 ? g_intern_string (self->opponents[opponent - 1]) : NULL,
                        gtk_toggle_button_get_active (self->unfinished) });
}

static void
kz_games_view_dispose (GObject *object)
{
  KzGamesView *self = KZ_GAMES_VIEW (object);

  g_clear_object (&self->games);
  g_clear_pointer (&self->opponents, g_strfreev);
  G_OBJECT_CLASS (kz_games_view_parent_class)->dispose (object);
}

static void
kz_games_view_class_init (KzGamesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kz_games_view_dispose;
  KZ_SIGNAL_NEW (klass, "chosen", 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
  gtk_widget_class_install_action (widget_class, "games.undo", NULL, undo);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "games.undo",
                                       NULL);

  g_type_ensure (KZ_TYPE_NOTICE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KZ_RESOURCES "/library/kz-games-view.ui");
  gtk_widget_class_bind_template_child (widget_class, KzGamesView, game);
  gtk_widget_class_bind_template_child (widget_class, KzGamesView, opponent);
  gtk_widget_class_bind_template_child (widget_class, KzGamesView, opponent_names);
  gtk_widget_class_bind_template_child (widget_class, KzGamesView, unfinished);
  gtk_widget_class_bind_template_child (widget_class, KzGamesView, notice);
  gtk_widget_class_bind_template_child (widget_class, KzGamesView, nothing);
  gtk_widget_class_bind_template_child (widget_class, KzGamesView, list);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_scrolled);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, export_all);
  gtk_widget_class_bind_template_callback (widget_class, import);
}

static void
kz_games_view_init (KzGamesView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  kz_drop_down_set_up (self->game, _ ("Game"));
  kz_drop_down_set_up (self->opponent, _ ("Opponent"));
  gtk_string_list_append (self->opponent_names, _ ("Any Opponent"));
}

GtkWidget *
kz_games_view_new (KzSessions *sessions)
{
  KzGamesView *self = g_object_new (KZ_TYPE_GAMES_VIEW, NULL);

  gtk_box_prepend (GTK_BOX (self), kz_friend_list_new (kz_sessions_get_friends (sessions)));
  self->games = kz_game_list_new (sessions);
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (self->games), new_row, self, NULL);
  kz_listen (self->games, "notify::opponents", offer_opponents, self);
  kz_listen (self->games, "notify::n-deleted", tell_of_deletions, self);
  kz_listen (self->games, "notify::problem", show_lack, self);
  kz_listen (self->games, "notify::empty", show_lack, self);
  kz_listen (self->games, "exported", on_exported, self);
  kz_listen (self->games, "imported", on_imported, self);
  kz_listen (self->games, "failed", on_failed, self);
  return GTK_WIDGET (self);
}
