/* The small files of the player's folder. All of this blocks. */

#pragma once

#include <glib.h>

char *kz_data_folder (void);
gboolean kz_folder_write (const char *path, const char *text, GError **error);
void kz_folder_remove_unchanged (const char *path, GBytes *contents);
void kz_folder_sweep (const char *folder);
