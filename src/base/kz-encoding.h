/* Bytes into text, by ICU. */

#pragma once

#include <glib.h>

char *kz_encoding_decode (GBytes *bytes, gboolean *doubtful, GError **error);
char *kz_encoding_decode_as (GBytes *bytes, const char *encoding);
gboolean kz_encoding_refuse (GError **error);
