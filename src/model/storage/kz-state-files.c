#include "kz-state-files.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

static const char *const games[] = { "kazuhasami", "reversi", "concentration", "minesweeper" };

/* Holds until it is closed. With it, a temporary file is never another program's work in hand. */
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

/* Removes the temporary files of writers that were killed. */
static void
sweep (const char *folder)
{
  int lock = lock_folder (folder);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; dir && (name = g_dir_read_name (dir));) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    if (g_regex_match_simple ("^([a-z]+\\.state|statistics)\\.[A-Z0-9]{6}$", name, 0, 0))
      g_unlink (path);
  }
  unlock (lock);
}

static void
state_file_free (gpointer data)
{
  KzStateFile *file = data;

  g_free (file->path);
  g_free (file->text);
  g_clear_error (&file->error);
  g_free (file);
}

/* A KzStateFile for each game, by its id. */
GHashTable *
kz_state_files_read (const char *folder)
{
  GHashTable *files = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, state_file_free);

  sweep (folder);
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++) {
    KzStateFile *file = g_new0 (KzStateFile, 1);

    file->path = g_strdup_printf ("%s/%s.state", folder, games[i]);
    if (g_file_test (file->path, G_FILE_TEST_EXISTS))
      g_file_get_contents (file->path, &file->text, &file->size, &file->error);
    g_hash_table_insert (files, (gpointer) games[i], file);
  }
  return files;
}

/* Replaces the file whole, or not at all. */
gboolean
kz_state_file_write (const char *path, const char *text, GError **error)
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
