#include "kz-widgets.h"

/* A screen reader hears of the text only if it differs. */
static void
set_accessible_text (gpointer widget, GtkAccessibleProperty property, const char *key,
                     const char *text)
{
  const char *known = g_object_get_data (widget, key);

  if (g_str_equal (known ? known : "", text))
    return;
  g_object_set_data_full (widget, key, g_strdup (text), g_free);
  gtk_accessible_update_property (widget, property, text, -1);
}

void
kz_set_name (gpointer widget, const char *name)
{
  set_accessible_text (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, "kz-name", name);
}

/* What kz_set_name () has set, or NULL. */
const char *
kz_get_name (gpointer widget)
{
  return g_object_get_data (widget, "kz-name");
}

void
kz_set_description (gpointer widget, const char *description)
{
  set_accessible_text (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "kz-description", description);
}

/* The same text again would be laid out again. */
void
kz_set_text (GtkLabel *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
}

/* With no text, the label is hidden. */
void
kz_show_text (GtkLabel *label, const char *text)
{
  kz_set_text (label, text ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text && *text);
}

/* Screen readers meet the button inside it. */
void
kz_menu_button_set_name (GtkMenuButton *button, const char *name)
{
  GtkWidget *inner = gtk_widget_get_first_child (GTK_WIDGET (button));

  gtk_accessible_reset_relation (GTK_ACCESSIBLE (inner), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  kz_set_name (button, name);
  kz_set_name (inner, name);
  gtk_widget_set_tooltip_text (inner, name);
}

void
kz_set_class (gpointer widget, const char *css_class, gboolean present)
{
  (present ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, css_class);
}

void
kz_unparent_children (GtkWidget *widget)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (widget));)
    gtk_widget_unparent (child);
}

/* Allocates a child, but never less than it needs. Does nothing with NULL or a hidden child. */
void
kz_place (GtkWidget *child, int x, int y, int width, int height)
{
  int least;

  if (!child || !gtk_widget_should_layout (child))
    return;
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  width = MAX (width, least);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
  gtk_widget_size_allocate (child, &(GtkAllocation){ x, y, width, MAX (height, least) }, -1);
}

static void
set_up_choice (GtkListItemFactory *factory, GtkListItem *item, gpointer fit)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               GPOINTER_TO_INT (fit) == KZ_CHOICE_WHOLE
                                                   ? PANGO_ELLIPSIZE_NONE
                                                   : PANGO_ELLIPSIZE_END,
                                               NULL));
}

static void
bind_choice (GtkListItemFactory *factory, GtkListItem *item, gpointer fit)
{
  const char *text = gtk_string_object_get_string (gtk_list_item_get_item (item));

  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)), text);
}

/* Sets how a drop-down or a combo row of strings shows its choice. Its list stays as it is. */
void
kz_fit_choice (gpointer chooser, KzChoiceFit fit)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkListItemFactory) former = NULL;
  g_autoptr (GtkListItemFactory) of_list = NULL;

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_choice), GINT_TO_POINTER (fit));
  g_signal_connect (factory, "bind", G_CALLBACK (bind_choice), GINT_TO_POINTER (fit));
  g_object_get (chooser, "factory", &former, "list-factory", &of_list, NULL);
  g_object_set (chooser, "list-factory", of_list ? of_list : former, "factory", factory, NULL);
}

/* Names a drop-down of strings, and lets its button be narrower than its choice. */
void
kz_drop_down_set_up (GtkDropDown *drop_down, const char *name)
{
  GtkWidget *widget = GTK_WIDGET (drop_down);
  GtkWidget *button = gtk_widget_get_first_child (widget);

  kz_fit_choice (drop_down, KZ_CHOICE_CUT);
  /* Newer versions of GTK would name it after its choice. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  kz_set_name (widget, name);
  kz_set_name (button, name);
  /* On the drop-down itself, it would also show over the open list. */
  gtk_widget_set_tooltip_text (button, name);
}

/* The measure function of a widget that fits itself to whatever it gets. */
void
kz_measure_nothing (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = 0;
}

static gboolean
choice_to_index (GValue *value, GVariant *variant, gpointer choices)
{
  guint index = 0;

  while (!g_str_equal (((GStrv) choices)[index], g_variant_get_string (variant, NULL)))
    index++;
  g_value_set_uint (value, index);
  return TRUE;
}

static GVariant *
index_to_choice (const GValue *value, const GVariantType *type, gpointer choices)
{
  guint index = g_value_get_uint (value);

  return index < g_strv_length (choices) ? g_variant_new_string (((GStrv) choices)[index]) : NULL;
}

/* Binds a drop-down or a combo row to an enumerated key, in the schema's order. */
void
kz_bind_choice (gpointer chooser, GSettings *settings, const char *key)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettingsSchemaKey) definition = NULL;
  g_autoptr (GVariant) range = NULL;
  g_autoptr (GVariant) choices = NULL;

  /* Where room is short, a row's subtitle wraps instead. */
  if (ADW_IS_COMBO_ROW (chooser))
    kz_fit_choice (chooser, KZ_CHOICE_WHOLE);
  g_object_get (settings, "settings-schema", &schema, NULL);
  definition = g_settings_schema_get_key (schema, key);
  range = g_settings_schema_key_get_range (definition);
  g_variant_get (range, "(&sv)", NULL, &choices);
  g_settings_bind_with_mapping (settings, key, chooser, "selected", G_SETTINGS_BIND_DEFAULT,
                                choice_to_index, index_to_choice,
                                g_variant_dup_strv (choices, NULL), (GDestroyNotify) g_strfreev);
}

/* A row whose texts are never taken for markup. */
GtkWidget *
kz_text_row_new (const char *title, const char *subtitle)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  return row;
}

void
kz_status_page_show_error (AdwStatusPage *page, const char *title, const char *problem)
{
  g_autofree char *cause = g_markup_escape_text (problem, -1);

  g_object_set (page, "icon-name", "dialog-warning-symbolic", "title", title, "description", cause,
                NULL);
}
