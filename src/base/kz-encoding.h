/* Bytes into text, by ICU. */

#pragma once

#include <glib.h>

char *kz_encoding_decode (GBytes *bytes, gboolean *doubtful, GError **error);
gboolean kz_encoding_refuse (GError **error);
