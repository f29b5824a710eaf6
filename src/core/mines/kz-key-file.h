#pragma once

#include <glib.h>

/* A key's value if it is a plain number from 0 to `max`. Otherwise 0, and `valid` is cleared.
 * GKeyFile's own getters let signs, overflow and trailing text through. */
static inline guint32
kz_key_file_get_number (GKeyFile *file, const char *group, const char *key, guint32 max,
                        gboolean *valid)
{
  g_autofree char *text = g_key_file_get_value (file, group, key, NULL);
  guint64 number = 0;

  if (!text || !g_ascii_string_to_unsigned (text, 10, 0, max, &number, NULL))
    *valid = FALSE;
  return number;
}
