#include "kz-friend-list.h"

#include <glib/gi18n.h>

#include "common/kz-compat.h"
#include "common/kz-page.h"
#include "common/kz-widgets.h"
#include "kz-friend-text.h"
#include "kz-signal.h"

#define MAX_HEIGHT 220

struct _KzFriendList {
  AdwBin parent_instance;

  GtkListBox *rows; /* each is named after its game's id */
};

G_DEFINE_FINAL_TYPE (KzFriendList, kz_friend_list, ADW_TYPE_BIN)

static void
on_activated (KzFriendList *self, GtkWidget *row)
{
  /* The action may take this list away. */
  g_autoptr (KzFriendList) kept = g_object_ref (self);
  gboolean is_in_dialog = !gtk_widget_get_ancestor (row, KZ_TYPE_PAGE);

  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "friend-game",
                                  g_variant_new_string (gtk_widget_get_name (row)));
  if (is_in_dialog)
    kz_dialog_close (GTK_WIDGET (kept));
}

static void
show_row (KzFriendList *self, int index, const KzFriendship *friendship)
{
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_row_at_index (self->rows, index));
  g_autofree char *state = kz_friendship_describe (friendship);
  g_autofree char *game = kz_invitation_describe (&friendship->invitation);
  g_autofree char *details = g_strjoin (" · ", kz_friendship_get_name (friendship), game, NULL);

  if (!row)
    gtk_list_box_append (self->rows, row = kz_text_row_new ("", ""));
  g_object_set (row, "title", state, "subtitle", details, "name", friendship->game->details.id,
                "activatable", TRUE, NULL);
}

/* The rows are kept, so that the focus stays. */
static void
update (KzFriendList *self, KzFriends *friends)
{
  g_autoptr (GPtrArray) friendships = kz_friends_list (friends);
  int n_rows = 0;

  for (guint i = 0; i < friendships->len; i++) {
    const KzFriendship *friendship = friendships->pdata[i];

    if (!kz_friendship_is_over (friendship) || friendship->mine.again ||
        kz_friendship_is_offered_rematch (friendship))
      show_row (self, n_rows++, friendship);
  }
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->rows, n_rows));)
    gtk_list_box_remove (self->rows, GTK_WIDGET (row));
  gtk_widget_set_visible (GTK_WIDGET (self), n_rows > 0);
}

static void
kz_friend_list_class_init (KzFriendListClass *klass)
{
}

static void
kz_friend_list_init (KzFriendList *self)
{
  self->rows = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "margin-top",
                             3, "margin-bottom", 6, "margin-start", 12, "margin-end", 12, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->rows), "boxed-list");
  kz_set_name (self->rows, _ ("Games with Friends"));
  kz_listen (self->rows, "row-activated", on_activated, self);
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->rows,
                                                   "hscrollbar-policy", GTK_POLICY_NEVER,
                                                   "propagate-natural-height", TRUE,
                                                   "max-content-height", MAX_HEIGHT, NULL));
}

GtkWidget *
kz_friend_list_new (KzFriends *friends)
{
  KzFriendList *self = g_object_new (KZ_TYPE_FRIEND_LIST, NULL);

  kz_listen (friends, "changed", update, self);
  update (self, friends);
  return GTK_WIDGET (self);
}
