/* Read-only properties, and setters that notify one only if its value is another. */

#pragma once

#include <glib-object.h>

#define KZ_READABLE (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)
#define KZ_BOOLEAN_PROPERTY(name) g_param_spec_boolean (name, NULL, NULL, FALSE, KZ_READABLE)
#define KZ_INT_PROPERTY(name)                                                                      \
  g_param_spec_int (name, NULL, NULL, G_MININT, G_MAXINT, 0, KZ_READABLE)
#define KZ_STRING_PROPERTY(name) g_param_spec_string (name, NULL, NULL, NULL, KZ_READABLE)
#define KZ_POINTER_PROPERTY(name) g_param_spec_pointer (name, NULL, NULL, KZ_READABLE)
#define KZ_OBJECT_PROPERTY(name, type) g_param_spec_object (name, NULL, NULL, type, KZ_READABLE)

/* For a gboolean too. */
static inline void
kz_set_int (gpointer object, GParamSpec *property, int *field, int value)
{
  if (*field == value)
    return;
  *field = value;
  g_object_notify_by_pspec (object, property);
}

static inline void
kz_take_string (gpointer object, GParamSpec *property, char **field, char *value)
{
  g_autofree char *old = *field;

  *field = value;
  if (g_strcmp0 (old, value) != 0)
    g_object_notify_by_pspec (object, property);
}
