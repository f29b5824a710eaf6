#include "kz-pending.h"

#include "kz-archive.h"
#include "kz-error.h"
#include "kz-folder.h"
#include "kz-salvage.h"

#define SUFFIX ".pending"

/* A later change with the same key takes the place of an earlier. */
char *
kz_pending_path (const char *folder, const char *key)
{
  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_MD5, key, -1);

  return g_strconcat (folder, "/", name, SUFFIX, NULL);
}

/* Takes `cause`. */
static void
set_aside (const char *path, GError *cause, GPtrArray *news)
{
  g_auto (KzDamage) damage = { 1, cause };
  g_autofree char *aside = kz_set_aside (path, NULL);

  if (aside)
    g_ptr_array_add (news, kz_damage_describe (&damage, aside));
}

/* Returns the contents of the files that were merged, by path. */
GHashTable *
kz_pending_merge (KzMerge *merge, const char *folder, GPtrArray *news)
{
  GHashTable *merged =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; dir && (name = g_dir_read_name (dir));) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    g_autoptr (GError) error = NULL;
    g_autoptr (GBytes) contents = NULL;
    char *text;
    gsize size;

    if (!g_str_has_suffix (name, SUFFIX) || !g_file_get_contents (path, &text, &size, NULL))
      continue;
    contents = g_bytes_new_take (text, size);
    if (kz_archive_merge (merge, contents, &error))
      g_hash_table_insert (merged, g_steal_pointer (&path), g_steal_pointer (&contents));
    else if (!g_error_matches (error, KZ_ERROR, KZ_ERROR_TOO_NEW))
      set_aside (path, g_steal_pointer (&error), news);
  }
  return merged;
}

/* Once the library has them for good. */
void
kz_pending_remove (GHashTable *merged)
{
  GHashTableIter files;
  gpointer path, contents;

  g_hash_table_iter_init (&files, merged);
  while (g_hash_table_iter_next (&files, &path, &contents))
    kz_folder_remove_unchanged (path, contents);
}
