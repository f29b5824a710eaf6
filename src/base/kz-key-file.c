#include "kz-key-file.h"

#include <glib/gi18n-lib.h>

#include "kz-error.h"

GKeyFile *
kz_key_file_new (int version)
{
  GKeyFile *file = g_key_file_new ();

  g_key_file_set_integer (file, KZ_FILE_GROUP, "Version", version);
  return file;
}

/* Parses UTF-8 text and checks its version. */
GKeyFile *
kz_key_file_parse (const char *text, int newest_version, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *value = NULL;
  guint64 version;
  /* What was read before a bad line stays, and may show that the syntax is a later version's. */
  gboolean parsed = g_key_file_load_from_data (file, text, -1, G_KEY_FILE_NONE, NULL);

  value = kz_key_file_require (file, KZ_FILE_GROUP, "Version", error);
  if (!value)
    return NULL;
  if (!g_ascii_string_to_unsigned (value, 10, 1, G_MAXUINT64, &version, NULL)) {
    kz_key_file_refuse ("Version", error);
    return NULL;
  }
  if (version > (guint64) newest_version) {
    g_set_error (error, KZ_ERROR, KZ_ERROR_TOO_NEW,
                 _ ("The file is from a newer version of Kazuhasami (format %s)"), value);
    return NULL;
  }
  if (!parsed) {
    kz_fail (error, _ ("The file is damaged: a line is not of the form Key=value"));
    return NULL;
  }
  return g_steal_pointer (&file);
}

/* The value of a key that must be there, without the spaces around it. */
char *
kz_key_file_require (GKeyFile *file, const char *group, const char *key, GError **error)
{
  char *value = g_key_file_get_value (file, group, key, NULL);

  if (!value) {
    kz_key_file_refuse (key, error);
    return NULL;
  }
  return g_strstrip (value);
}

/* Sets an error that names `key`, and returns FALSE. */
gboolean
kz_key_file_refuse (const char *key, GError **error)
{
  return kz_fail (error, _ ("The file is damaged: “%s” is missing or wrong"), key);
}

/* A key's value if it is a plain number from 0 to `max`. Otherwise 0, and `valid` is cleared.
 * GKeyFile's own getters let signs, overflow and trailing text through. */
guint32
kz_key_file_get_number (GKeyFile *file, const char *group, const char *key, guint32 max,
                        gboolean *valid)
{
  g_autofree char *value = kz_key_file_require (file, group, key, NULL);
  guint64 number = 0;

  if (!value || !g_ascii_string_to_unsigned (value, 10, 0, max, &number, NULL))
    *valid = FALSE;
  return number;
}

/* Reads a number that must be there and has room to be added to. */
gboolean
kz_key_file_read_count (GKeyFile *file, const char *group, const char *key, int *count,
                        GError **error)
{
  gboolean valid = TRUE;

  *count = kz_key_file_get_number (file, group, key, KZ_MAX_COUNT, &valid);
  return valid || kz_key_file_refuse (key, error);
}
