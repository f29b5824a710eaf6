#include "kz-games-view.h"

#include <glib/gi18n.h>

#include "common/kz-compat.h"
#include "common/kz-notice.h"
#include "common/kz-widgets.h"
#include "kz-files.h"
#include "kz-game-row.h"
#include "kz-names.h"
#include "kz-signal.h"

#define GAMES_AT_A_TIME 30

struct _KzGamesView {
  GtkBox parent_instance;

  KzStore *store;
  GStrv opponents;     /* as in the drop-down, after its first choice */
  KzGameFilter filter; /* for the next page */
  guint n_searches;
  gboolean has_more;
  GSList *deleted; /* hidden rows, latest first */

  GtkDropDown *game, *opponent;
  GtkStringList *opponent_names;
  GtkToggleButton *unfinished;
  KzNotice *notice;
  AdwStatusPage *nothing;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (KzGamesView, kz_games_view, GTK_TYPE_BOX)

typedef struct {
  KzGameFilter filter;
  guint search;
  GPtrArray *games;
  GStrv opponents;
} Page;

typedef struct {
  gint64 row;
  KzSavedGame *game; /* to bring back; NULL to delete */
} Change;

static void
page_clear (Page *page)
{
  g_clear_pointer (&page->games, g_ptr_array_unref);
  g_clear_pointer (&page->opponents, g_strfreev);
}

static void
page_free (gpointer page)
{
  page_clear (page);
  g_free (page);
}

static void
change_free (gpointer change)
{
  kz_saved_game_free (((Change *) change)->game);
  g_free (change);
}

static void
apply_change (KzDatabase *db, gpointer data)
{
  const Change *change = data;

  if (change->game)
    kz_kept_games_restore (db, change->row, change->game);
  else
    kz_kept_games_delete (db, change->row);
}

static void
set_deleted (KzGamesView *self, KzGameRow *row, gboolean deleted)
{
  const KzKeptGame *kept = kz_game_row_get_kept (row);
  Change change = { kept->row, deleted ? NULL : kz_saved_game_copy (kept->game) };

  if (deleted)
    g_signal_emit_by_name (self, "deleting", kept->game);
  kz_store_write (self->store, NULL,
                  (KzStoreJob){ apply_change, g_memdup2 (&change, sizeof change), change_free });
  g_signal_emit_by_name (self, "changed", kept->game);
  gtk_widget_set_visible (GTK_WIDGET (row), !deleted);
}

static void
tell_of_deletions (KzGamesView *self)
{
  int n_games = g_slist_length (self->deleted);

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
  self->deleted = g_slist_prepend (self->deleted, g_object_ref (row));
  set_deleted (self, row, TRUE);
  tell_of_deletions (self);
}

static void start_over (KzGamesView *self);

static void
undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KzGamesView *self = KZ_GAMES_VIEW (widget);
  g_autoptr (KzGameRow) row = self->deleted ? self->deleted->data : NULL;

  if (!row)
    return;
  self->deleted = g_slist_delete_link (self->deleted, self->deleted);
  set_deleted (self, row, FALSE);
  tell_of_deletions (self);
  if (!gtk_widget_get_parent (GTK_WIDGET (row)))
    start_over (self);
}

static void
on_exported (gpointer self, gboolean saved, const char *failure)
{
  if (saved || failure)
    kz_notice_show (KZ_GAMES_VIEW (self)->notice, saved ? KZ_NOTICE_BRIEF : KZ_NOTICE_PROBLEM, "%s",
                    saved ? _ ("Game saved") : failure);
}

static void
on_export (KzGamesView *self, KzGameRow *row)
{
  kz_files_choose_and_save (GTK_WIDGET (self), kz_game_row_get_kept (row)->game, on_exported);
}

static void
on_row_activated (KzGamesView *self, KzGameRow *row)
{
  g_signal_emit_by_name (self, "chosen", kz_game_row_get_kept (row)->game);
  kz_dialog_close (GTK_WIDGET (self));
}

static void
fetch (KzDatabase *db, gpointer data)
{
  Page *page = data;

  page_clear (page);
  page->games = kz_kept_games_list (db, &page->filter);
  page->opponents = kz_kept_games_list_opponents (db);
}

static int
compare_opponents (gconstpointer a, gconstpointer b)
{
  const char *first = *(char *const *) a, *second = *(char *const *) b;
  int by_rank = kz_seat_rank (first) - kz_seat_rank (second);

  return by_rank ? by_rank : g_strcmp0 (first, second);
}

static void
offer_opponents (KzGamesView *self, GStrv opponents)
{
  qsort (opponents, g_strv_length (opponents), sizeof *opponents, compare_opponents);
  self->opponents = opponents;
  for (char **opponent = opponents; *opponent; opponent++)
    gtk_string_list_take (self->opponent_names, kz_describe_opponent (*opponent, TRUE));
}

static void
on_fetched (gpointer owner, gpointer data, const GError *error)
{
  KzGamesView *self = owner;
  Page *page = data;

  if (page->search != self->n_searches)
    return;
  gtk_widget_set_visible (GTK_WIDGET (self->nothing),
                          error || (page->games->len == 0 && !page->filter.before_row));
  if (error) {
    kz_status_page_show_error (self->nothing, _ ("The Library Cannot Be Read"), error);
    return;
  }
  if (!self->opponents)
    offer_opponents (self, g_steal_pointer (&page->opponents));
  self->has_more = page->games->len == GAMES_AT_A_TIME;
  while (page->games->len > 0) {
    KzKeptGame *kept = g_ptr_array_steal_index (page->games, 0);
    GtkWidget *row = kz_game_row_new (kept);

    self->filter.before_time = kept->played;
    self->filter.before_row = kept->row;
    g_signal_connect_swapped (row, "export", G_CALLBACK (on_export), self);
    g_signal_connect_swapped (row, "delete", G_CALLBACK (on_delete), self);
    gtk_list_box_append (self->list, row);
  }
}

static void
ask_for_page (KzGamesView *self)
{
  Page page = { self->filter, ++self->n_searches };

  self->has_more = FALSE;
  kz_store_read (self->store, (KzStoreJob){ fetch, g_memdup2 (&page, sizeof page), page_free,
                                            on_fetched, self });
}

static void
on_scrolled (KzGamesView *self, GtkAdjustment *place)
{
  if (self->has_more &&
      gtk_adjustment_get_value (place) + 2 * gtk_adjustment_get_page_size (place) >=
          gtk_adjustment_get_upper (place))
    ask_for_page (self);
}

static void
start_over (KzGamesView *self)
{
  const char *games[] = { NULL, kz_rules_line.game, kz_rules_reversi.game };
  guint game = gtk_drop_down_get_selected (self->game);
  guint opponent = gtk_drop_down_get_selected (self->opponent);

  if (!self->store)
    return;
  self->filter =
      (KzGameFilter){ games[game],
                      opponent > 0 ? g_intern_string (self->opponents[opponent - 1]) : NULL,
                      gtk_toggle_button_get_active (self->unfinished), .limit = GAMES_AT_A_TIME };
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->list, 0));)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  ask_for_page (self);
}

static void
kz_games_view_dispose (GObject *object)
{
  KzGamesView *self = KZ_GAMES_VIEW (object);

  self->store = NULL;
  self->has_more = FALSE;
  g_clear_slist (&self->deleted, g_object_unref);
  g_clear_pointer (&self->opponents, g_strfreev);
  G_OBJECT_CLASS (kz_games_view_parent_class)->dispose (object);
}

static void
kz_games_view_class_init (KzGamesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kz_games_view_dispose;
  KZ_SIGNAL_NEW (klass, "chosen", 1, G_TYPE_POINTER);
  KZ_SIGNAL_NEW (klass, "deleting", 1, G_TYPE_POINTER);
  KZ_SIGNAL_NEW (klass, "changed", 1, G_TYPE_POINTER);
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
  gtk_widget_class_bind_template_callback (widget_class, start_over);
  gtk_widget_class_bind_template_callback (widget_class, on_scrolled);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
kz_games_view_init (KzGamesView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  kz_drop_down_set_up (self->game, _ ("Game"));
  kz_drop_down_set_up (self->opponent, _ ("Opponent"));
  gtk_string_list_append (self->opponent_names, _ ("Any Opponent"));
}

/* `store` must outlive the view. */
GtkWidget *
kz_games_view_new (KzStore *store)
{
  KzGamesView *self = g_object_new (KZ_TYPE_GAMES_VIEW, NULL);

  self->store = store;
  start_over (self);
  return GTK_WIDGET (self);
}
