#include "kz-page.h"

#include <glib/gi18n.h>

#include "kz-compat.h"
#include "kz-notify.h"
#include "kz-signal.h"
#include "kz-widgets.h"

typedef struct {
  GSimpleActionGroup *actions;
  GtkWidget *status_line;
  GtkLabel *status;
  KzNotice *notice;
  GtkWidget *board;
  gboolean seen;
  char *subtitle;
  GMenuModel *menu;
} KzPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (KzPage, kz_page, GTK_TYPE_BOX)

enum {
  PROP_STATUS = 1,
  PROP_RESULT,
  PROP_SUBTITLE,
  PROP_MENU,
};

#define STATUS_HEIGHT 36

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

static GtkWidget *
get_content (GtkWidget *widget)
{
  return gtk_widget_get_first_child (widget);
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  int above = orientation == GTK_ORIENTATION_VERTICAL ? STATUS_HEIGHT : 0;

  gtk_widget_measure (get_content (widget), orientation, -1, minimum, natural, NULL, NULL);
  *minimum += above;
  *natural += above;
}

/* A long notice lies over the game's top, so that nothing moves for it. */
static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  kz_place (get_content (widget), 0, STATUS_HEIGHT, width, height - STATUS_HEIGHT);
  kz_place (private_of (widget)->status_line, 0, 0, width, STATUS_HEIGHT);
}

static void
kz_page_constructed (GObject *object)
{
  G_OBJECT_CLASS (kz_page_parent_class)->constructed (object);
  gtk_widget_insert_before (private_of (object)->status_line, GTK_WIDGET (object), NULL);
  gtk_widget_set_layout_manager (GTK_WIDGET (object),
                                 gtk_custom_layout_new (NULL, measure, allocate));
}

static void
kz_page_finalize (GObject *object)
{
  g_object_unref (private_of (object)->actions);
  g_free (private_of (object)->subtitle);
  g_clear_object (&private_of (object)->menu);
  G_OBJECT_CLASS (kz_page_parent_class)->finalize (object);
}

static void
kz_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KzPagePrivate *priv = private_of (object);

  if (id == PROP_STATUS) {
    kz_page_set_status (KZ_PAGE (object), g_value_get_string (value));
  } else if (id == PROP_RESULT) {
    kz_set_class (priv->status, "result", g_value_get_boolean (value));
  } else if (id == PROP_SUBTITLE) {
    kz_take_string (object, pspec, &priv->subtitle, g_value_dup_string (value));
  } else {
    g_set_object (&priv->menu, g_value_get_object (value));
  }
}

static void
kz_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SUBTITLE)
    g_value_set_string (value, private_of (object)->subtitle);
  else
    g_value_set_object (value, private_of (object)->menu);
}

static gboolean
leave_menu_alone (KzPage *self)
{
  return FALSE;
}

static void
kz_page_class_init (KzPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = kz_page_set_property;
  object_class->get_property = kz_page_get_property;
  object_class->constructed = kz_page_constructed;
  object_class->finalize = kz_page_finalize;
  klass->prepare_menu = leave_menu_alone;
  widget_class->grab_focus = kz_page_grab_focus;
  widget_class->map = kz_page_map;
  widget_class->unmap = kz_page_unmap;
  g_object_class_install_property (object_class, PROP_STATUS,
                                   g_param_spec_string ("status", NULL, NULL, "", flags));
  g_object_class_install_property (object_class, PROP_RESULT,
                                   g_param_spec_boolean ("result", NULL, NULL, FALSE, flags));
  g_object_class_install_property (
      object_class, PROP_SUBTITLE,
      g_param_spec_string ("subtitle", NULL, NULL, NULL,
                           flags | G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY));
  g_object_class_install_property (
      object_class, PROP_MENU,
      g_param_spec_object ("menu", NULL, NULL, G_TYPE_MENU_MODEL, flags | G_PARAM_READABLE));
  seen_changed_signal = KZ_SIGNAL_NEW (klass, "seen-changed", 0);

  g_type_ensure (KZ_TYPE_NOTICE);
  gtk_widget_class_set_template_from_resource (widget_class, KZ_RESOURCES "/common/kz-page.ui");
  gtk_widget_class_bind_template_child_private (widget_class, KzPage, status_line);
  gtk_widget_class_bind_template_child_private (widget_class, KzPage, status);
  gtk_widget_class_bind_template_child_private (widget_class, KzPage, notice);
}

static void
kz_page_init (KzPage *self)
{
  private_of (self)->actions = g_simple_action_group_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "map", G_CALLBACK (kz_page_speak), NULL);
}

/* `board` takes the focus for the page. */
void
kz_page_set_board (KzPage *self, gpointer board)
{
  private_of (self)->board = board;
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

/* Takes a floating `state`. */
void
kz_page_set_action_state (KzPage *self, const char *action, GVariant *state)
{
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (
                                 G_ACTION_MAP (private_of (self)->actions), action)),
                             state);
}

void
kz_page_enable_action (KzPage *self, const char *action, gboolean enabled)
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
kz_page_set_status (KzPage *self, const char *text)
{
  GtkLabel *status = private_of (self)->status;

  if (g_str_equal (gtk_label_get_text (status), text))
    return;
  gtk_label_set_text (status, text);
  kz_announce_state (GTK_WIDGET (self), "status", text);
}

/* Tells a screen reader how things stand, to a player who comes to the page. */
void
kz_page_speak (KzPage *self)
{
  kz_announce_state (GTK_WIDGET (self), "status", gtk_label_get_text (private_of (self)->status));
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
  kz_notice_add_button (kz_page_get_notice (self), _ ("Back to Previous Game"), "game.go-back");
}

void
kz_page_tell_of_going_back (KzPage *self)
{
  kz_page_say (self, _ ("Back in the previous game"));
}

/* For an option that was changed in the middle of a game. */
void
kz_page_tell_of_next_game (KzPage *self)
{
  kz_page_say (self, _ ("This applies to the next game"));
  kz_notice_add_button (kz_page_get_notice (self), _ ("Start It Now"), "game.reset");
}
