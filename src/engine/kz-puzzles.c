#include "kz-puzzles.h"

#include "kz-puzzle-text.h"
#include "kz-puzzles-resources.h"

#define PATH "/io/github/kazuhasami/Kazuhasami/engine/puzzles.tsv"

/* A prime, so that the days go through all that are easy enough. */
#define DAILY_STRIDE 419

/* The file is the miner's, and a test proves it. */
static gpointer
load (gpointer unused)
{
  g_autoptr (GBytes) bytes =
      g_resource_lookup_data (kz_puzzles_get_resource (), PATH, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return kz_puzzles_from_table (g_bytes_get_data (bytes, NULL), NULL);
}

/* The easiest come first. They last for ever. */
const KzPuzzle *
kz_puzzles_list (int *n_puzzles)
{
  static GOnce once = G_ONCE_INIT;
  GArray *puzzles = g_once (&once, load, NULL);

  *n_puzzles = puzzles->len;
  return &g_array_index (puzzles, KzPuzzle, 0);
}

/* NULL if there is none. */
const KzPuzzle *
kz_puzzles_find (const char *id)
{
  int n_puzzles;
  const KzPuzzle *puzzles = kz_puzzles_list (&n_puzzles);

  for (int i = 0; i < n_puzzles; i++) {
    if (g_str_equal (puzzles[i].id, id))
      return &puzzles[i];
  }
  return NULL;
}

/* It is the same for all players, so it is never one of the hardest. */
const KzPuzzle *
kz_puzzles_get_daily (const GDate *date)
{
  int n_puzzles;
  const KzPuzzle *puzzles = kz_puzzles_list (&n_puzzles);

  while (puzzles[n_puzzles - 1].difficulty > KZ_DAILY_DIFFICULTY)
    n_puzzles--;
  return &puzzles[(guint64) g_date_get_julian (date) * DAILY_STRIDE % n_puzzles];
}
