#include "kz-note-reader.h"

typedef struct {
  char *prefix;
  KzNotesFunc done;
  GHashTable *notes;
} Reading;

static void
reading_free (gpointer data)
{
  Reading *reading = data;

  g_free (reading->prefix);
  g_hash_table_unref (reading->notes);
  g_free (reading);
}

static void
list_notes (KzDatabase *db, gpointer data)
{
  Reading *reading = data;

  g_hash_table_unref (reading->notes);
  reading->notes = kz_notes_list (db, reading->prefix);
}

static void
on_listed (gpointer owner, gpointer data, const GError *error)
{
  Reading *reading = data;

  reading->done (owner, reading->notes);
}

/* Reads the notes whose keys begin with `prefix`. Answers come in the order of asking, unless the
 * object `owner` is gone. */
void
kz_read_notes (KzStore *store, const char *prefix, KzNotesFunc done, gpointer owner)
{
  Reading reading = { g_strdup (prefix), done,
                      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free) };

  kz_store_read (store, (KzStoreJob){ list_notes, g_memdup2 (&reading, sizeof reading),
                                      reading_free, on_listed, owner });
}

void
kz_put_note (KzStore *store, const char *key, const char *text)
{
  kz_store_put (store, key, kz_note_to_row (key, text));
}
