#include "kz-error.h"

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
