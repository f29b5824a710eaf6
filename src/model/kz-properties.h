/* Read-only properties that are worked out when they are read, for templates to bind to. A class
 * that installs any has no get_property () of its own. */

#pragma once

#include <glib-object.h>

/* `get` takes the object, and returns a gboolean, an int, a string to be freed or a borrowed
 * object, as `type` says. */
void kz_install_property (gpointer klass, const char *name, GType type, GCallback get);
/* For an object that the instance keeps at `offset`. */
void kz_install_field (gpointer klass, const char *name, GType type, gsize offset);
/* Announces all of them. */
void kz_notify_properties (gpointer object);
