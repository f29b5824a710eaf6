#include "kz-properties.h"

typedef struct {
  GCallback get;
  gsize offset; /* if there is no `get` */
} Source;

#define SOURCE g_quark_from_static_string ("kz-property-source")

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const Source *source = g_param_spec_get_qdata (pspec, SOURCE);

  if (!source->get)
    g_value_set_object (value, G_STRUCT_MEMBER (gpointer, object, source->offset));
  else if (G_VALUE_HOLDS_BOOLEAN (value))
    g_value_set_boolean (value, ((gboolean (*) (gpointer)) source->get) (object));
  else if (G_VALUE_HOLDS_INT (value))
    g_value_set_int (value, ((int (*) (gpointer)) source->get) (object));
  else if (G_VALUE_HOLDS_STRING (value))
    g_value_take_string (value, ((char *(*) (gpointer)) source->get) (object));
  else
    g_value_set_object (value, ((gpointer (*) (gpointer)) source->get) (object));
}

static void
install (GObjectClass *klass, const char *name, GType type, Source source)
{
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GParamSpec *pspec;

  if (type == G_TYPE_BOOLEAN)
    pspec = g_param_spec_boolean (name, NULL, NULL, FALSE, flags);
  else if (type == G_TYPE_INT)
    pspec = g_param_spec_int (name, NULL, NULL, G_MININT, G_MAXINT, 0, flags);
  else if (type == G_TYPE_STRING)
    pspec = g_param_spec_string (name, NULL, NULL, NULL, flags);
  else
    pspec = g_param_spec_object (name, NULL, NULL, type, flags);
  g_param_spec_set_qdata_full (pspec, SOURCE, g_memdup2 (&source, sizeof source), g_free);
  klass->get_property = get_property;
  g_object_class_install_property (klass, 1, pspec);
}

void
kz_install_property (gpointer klass, const char *name, GType type, GCallback get)
{
  install (klass, name, type, (Source){ .get = get });
}

void
kz_install_field (gpointer klass, const char *name, GType type, gsize offset)
{
  install (klass, name, type, (Source){ .offset = offset });
}

void
kz_notify_properties (gpointer object)
{
  guint n_properties;
  g_autofree GParamSpec **properties =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (object), &n_properties);

  for (guint i = 0; i < n_properties; i++) {
    if (g_param_spec_get_qdata (properties[i], SOURCE))
      g_object_notify_by_pspec (object, properties[i]);
  }
}
