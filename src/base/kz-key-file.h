#pragma once

#include <glib.h>

/* Every file that the program writes is a key file that opens with this group and a version. */
#define KZ_FILE_GROUP "Kazuhasami"

#define KZ_MAX_COUNT (G_MAXINT / 4)

GKeyFile *kz_key_file_new (int version);
GKeyFile *kz_key_file_parse (const char *text, int newest_version, GError **error);
char *kz_key_file_require (GKeyFile *file, const char *group, const char *key, GError **error);
gboolean kz_key_file_refuse (const char *key, GError **error);
guint32 kz_key_file_get_number (GKeyFile *file, const char *group, const char *key, guint32 max,
                                gboolean *valid);
gboolean kz_key_file_read_count (GKeyFile *file, const char *group, const char *key, int *count,
                                 GError **error);
