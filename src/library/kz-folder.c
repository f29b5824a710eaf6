#include "kz-folder.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

char *
kz_data_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "kazuhasami", NULL);
}

/* Holds until it is closed. With it, no other writer has work in hand. */
static int
lock_folder (const char *folder)
{
  int lock = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (lock >= 0)
    flock (lock, LOCK_EX);
  return lock;
}

static void
unlock (int lock)
{
  if (lock >= 0)
    close (lock);
}

/* Replaces the file whole, or not at all. */
gboolean
kz_folder_write (const char *path, const char *text, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  gboolean written;
  int lock;

  /* If this fails, so does the writing, which names the cause. */
  g_mkdir_with_parents (folder, 0700);
  lock = lock_folder (folder);
  written = g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, error);
  unlock (lock);
  return written;
}

void
kz_folder_remove_unchanged (const char *path, GBytes *contents)
{
  g_autofree char *folder = g_path_get_dirname (path), *text = NULL;
  int lock = lock_folder (folder);
  gsize size;

  if (g_file_get_contents (path, &text, &size, NULL) && size == g_bytes_get_size (contents) &&
      memcmp (text, g_bytes_get_data (contents, NULL), size) == 0)
    g_unlink (path);
  unlock (lock);
}

/* Removes the temporary files of writers that were killed. */
void
kz_folder_sweep (const char *folder)
{
  int lock = lock_folder (folder);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; dir && (name = g_dir_read_name (dir));) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    if (g_regex_match_simple ("(\\.state|\\.pending|^statistics)\\.[A-Z0-9]{6}$", name, 0, 0))
      g_unlink (path);
  }
  unlock (lock);
}
