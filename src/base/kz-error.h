#pragma once

#include <glib.h>

#define KZ_ERROR (kz_error_quark ())

typedef enum {
  KZ_ERROR_INVALID, /* a text or file that cannot be read */
  KZ_ERROR_TOO_NEW, /* a file from a later version, which must be left alone */
  KZ_ERROR_CORRUPT, /* a database that is damaged */
  KZ_ERROR_ILLEGAL_MOVE,
  KZ_ERROR_BUSY, /* a database that is locked, or a game that is announcing a move */
} KzError;

GQuark kz_error_quark (void);
gboolean kz_fail (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
char *kz_explain_failed_write (const char *path, gboolean is_full);
