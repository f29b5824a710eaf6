#include "kz-error.h"

#include <glib/gi18n-lib.h>

G_DEFINE_QUARK (kz - error - quark, kz_error)

/* Sets a KZ_ERROR_INVALID and returns FALSE. */
gboolean
kz_fail (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (KZ_ERROR, KZ_ERROR_INVALID, format, args));
  va_end (args);
  return FALSE;
}

/* GLib's own words name its calls and its temporary files. */
char *
kz_explain_failed_write (const char *path, gboolean is_full)
{
  g_autofree char *folder = g_path_get_dirname (path), *shown = g_filename_display_name (folder);

  return g_strdup_printf (is_full ? _ ("The disk that holds %s is full.")
                                  : _ ("Nothing can be written in the folder %s."),
                          shown);
}
