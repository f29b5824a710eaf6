#include "kz-button.h"

struct _KzButton {
  GtkButton parent_instance;

  char *text;
  char *icon;
  gboolean compact;
};

G_DEFINE_FINAL_TYPE (KzButton, kz_button, GTK_TYPE_BUTTON)

enum {
  PROP_TEXT = 1,
  PROP_ICON,
  PROP_COMPACT,
};

static void
show_face (KzButton *self)
{
  gboolean as_icon = self->compact && self->icon;

  if (as_icon)
    gtk_button_set_icon_name (GTK_BUTTON (self), self->icon);
  else
    gtk_button_set_label (GTK_BUTTON (self), self->text);
  /* Its words must not keep the window from growing narrow enough for its icon. */
  if (self->icon && !as_icon)
    gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self))),
                             PANGO_ELLIPSIZE_END);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), as_icon ? self->text : NULL);
  /* GTK names a button after its child, which has just changed. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, self->text,
                                  -1);
}

static void
kz_button_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KzButton *self = KZ_BUTTON (object);

  if (id == PROP_COMPACT) {
    self->compact = g_value_get_boolean (value);
  } else {
    char **field = id == PROP_TEXT ? &self->text : &self->icon;

    g_free (*field);
    *field = g_value_dup_string (value);
  }
  if (self->text)
    show_face (self);
}

static void
kz_button_finalize (GObject *object)
{
  g_free (KZ_BUTTON (object)->text);
  g_free (KZ_BUTTON (object)->icon);
  G_OBJECT_CLASS (kz_button_parent_class)->finalize (object);
}

static void
kz_button_class_init (KzButtonClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = kz_button_set_property;
  object_class->finalize = kz_button_finalize;
  g_object_class_install_property (object_class, PROP_TEXT,
                                   g_param_spec_string ("text", NULL, NULL, NULL, flags));
  g_object_class_install_property (object_class, PROP_ICON,
                                   g_param_spec_string ("icon", NULL, NULL, NULL, flags));
  g_object_class_install_property (object_class, PROP_COMPACT,
                                   g_param_spec_boolean ("compact", NULL, NULL, FALSE, flags));
}

static void
kz_button_init (KzButton *self)
{
}
