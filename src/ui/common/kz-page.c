#include "kz-page.h"

#include <glib/gi18n.h>

#include "kz-compat.h"
#include "kz-signal.h"
#include "kz-widgets.h"

#define MARGIN 8

typedef struct {
  GSimpleActionGroup *actions;
  GtkLabel *status;
  KzNotice *notice;
  GtkWidget *board;
  gboolean seen;
} KzPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (KzPage, kz_page, GTK_TYPE_BOX)

static guint seen_changed_signal;

static KzPagePrivate *
private_of (gpointer page)
{
  return kz_page_get_instance_private (page);
}

static gboolean
kz_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (private_of (widget)->board);
}

static GdkSurface *
get_surface (GtkWidget *widget)
{
  return gtk_native_get_surface (gtk_widget_get_native (widget));
}

static void
update_seen (GtkWidget *widget)
{
  gboolean seen = gtk_widget_get_mapped (widget) &&
                  !kz_toplevel_is_hidden (GDK_TOPLEVEL (get_surface (widget)));

  if (private_of (widget)->seen == seen)
    return;
  private_of (widget)->seen = seen;
  g_signal_emit (widget, seen_changed_signal, 0);
}

static void
kz_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (kz_page_parent_class)->map (widget);
  g_signal_connect_swapped (get_surface (widget), "notify::state", G_CALLBACK (update_seen),
                            widget);
  update_seen (widget);
}

static void
kz_page_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (get_surface (widget), update_seen, widget);
  GTK_WIDGET_CLASS (kz_page_parent_class)->unmap (widget);
  update_seen (widget);
}

static void
kz_page_finalize (GObject *object)
{
  g_object_unref (private_of (object)->actions);
  G_OBJECT_CLASS (kz_page_parent_class)->finalize (object);
}

static void
kz_page_class_init (KzPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kz_page_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = kz_page_grab_focus;
  GTK_WIDGET_CLASS (klass)->map = kz_page_map;
  GTK_WIDGET_CLASS (klass)->unmap = kz_page_unmap;
  seen_changed_signal = KZ_SIGNAL_NEW (klass, "seen-changed", 0);
}

static void
kz_page_init (KzPage *self)
{
  KzPagePrivate *priv = private_of (self);
  GtkWidget *line = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-name",
                                  "statusline", "homogeneous", TRUE, NULL);

  priv->actions = g_simple_action_group_new ();
  priv->status = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                               "justify", GTK_JUSTIFY_CENTER, NULL);
  priv->notice = g_object_new (KZ_TYPE_NOTICE, NULL);
  g_object_bind_property (priv->notice, "visible", priv->status, "visible",
                          G_BINDING_INVERT_BOOLEAN);
  gtk_box_append (GTK_BOX (line), GTK_WIDGET (priv->status));
  gtk_box_append (GTK_BOX (line), GTK_WIDGET (priv->notice));
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "margin-start", MARGIN, "margin-end",
                MARGIN, "margin-bottom", MARGIN, NULL);
  gtk_box_append (GTK_BOX (self), line);
}

/* `board` lies within `content`, and takes the focus for the page. */
void
kz_page_set_content (KzPage *self, GtkWidget *content, GtkWidget *board)
{
  private_of (self)->board = board;
  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_append (GTK_BOX (self), content);
}

/* Whether this is the page shown, in a window that is not minimised. */
gboolean
kz_page_is_seen (KzPage *self)
{
  return private_of (self)->seen;
}

void
kz_page_add_actions (KzPage *self, const GActionEntry *entries, int n_entries, gpointer data)
{
  g_action_map_add_action_entries (G_ACTION_MAP (private_of (self)->actions), entries, n_entries,
                                   data);
}

void
kz_page_enable (KzPage *self, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (
                                   G_ACTION_MAP (private_of (self)->actions), action)),
                               enabled);
}

GActionGroup *
kz_page_get_actions (KzPage *self)
{
  return G_ACTION_GROUP (private_of (self)->actions);
}

/* While the notice shows, it stands in the status's place. */
KzNotice *
kz_page_get_notice (KzPage *self)
{
  return private_of (self)->notice;
}

void
kz_page_set_status (KzPage *self, const char *text, gboolean is_result)
{
  GtkLabel *status = private_of (self)->status;

  if (g_str_equal (gtk_label_get_text (status), text))
    return;
  gtk_label_set_text (status, text);
  kz_set_class (status, "result", is_result);
  kz_announce (GTK_WIDGET (self), text);
}

/* Shows a brief notice. */
void
kz_page_say (KzPage *self, const char *text)
{
  kz_notice_show (kz_page_get_notice (self), KZ_NOTICE_BRIEF, "%s", text);
}

void
kz_page_tell_of_reset (KzPage *self, gboolean can_go_back)
{
  kz_notice_dismiss (kz_page_get_notice (self));
  if (!can_go_back)
    return;
  kz_page_say (self, _ ("New game"));
  kz_notice_add_button (kz_page_get_notice (self), _ ("Undo Reset"), "game.go-back");
}

/* For an option that was changed in the middle of a game. */
void
kz_page_tell_of_next_game (KzPage *self)
{
  kz_page_say (self, _ ("This applies to the next game"));
  kz_notice_add_button (kz_page_get_notice (self), _ ("Start It Now"), "game.reset");
}
