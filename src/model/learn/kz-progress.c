#include "kz-progress.h"

typedef struct {
  const char *game;
  KzProgressReadFunc done;
  KzProgress progress;
} Reading;

static void
reading_clear (Reading *reading)
{
  g_clear_pointer (&reading->progress.accuracies, g_array_unref);
  g_clear_pointer (&reading->progress.ratings, g_array_unref);
}

static void
reading_free (gpointer reading)
{
  reading_clear (reading);
  g_free (reading);
}

static void
fetch (KzDatabase *db, gpointer data)
{
  Reading *reading = data;
  g_autoptr (GHashTable) notes = kz_notes_list (db, KZ_NOTE_ATTEMPT);
  g_autoptr (GArray) attempts = kz_attempts_from_notes (notes);

  if (!g_str_equal (reading->game, kz_rules_line.game))
    g_array_set_size (attempts, 0);
  reading_clear (reading);
  reading->progress.accuracies = kz_notes_list_accuracies (db, reading->game);
  reading->progress.ratings = g_array_new (FALSE, FALSE, sizeof (double));
  reading->progress.skill = kz_skill_of (attempts, reading->progress.ratings);
}

static void
on_fetched (gpointer owner, gpointer data, const GError *error)
{
  Reading *reading = data;

  if (!error)
    reading->done (owner, &reading->progress);
}

/* `game` must last for ever. `done` is not called if the library cannot be read, or the object
 * `owner` is gone. */
void
kz_progress_read (KzStore *store, const char *game, KzProgressReadFunc done, gpointer owner)
{
  kz_store_read (store, (KzStoreJob){ fetch, g_memdup2 (&(Reading){ game, done }, sizeof (Reading)),
                                      reading_free, on_fetched, owner });
}
