/* The files from which the four games resume. All of this blocks. */

#pragma once

#include <glib.h>

typedef struct {
  char *path;
  char *text; /* as it was at start-up; NULL if there is none */
  gsize size;
  GError *error; /* why a file that is there could not be read */
} KzStateFile;

GHashTable *kz_state_files_read (const char *folder);
gboolean kz_state_file_write (const char *path, const char *text, GError **error);
