#include "kz-upgrade.h"

#include "kz-seat.h"

static const char *const counts[] = { "wins", "losses", "draws" };

KzUpgrade
kz_upgrade_new (KzMerge *merge)
{
  return (KzUpgrade){ merge, g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free) };
}

void
kz_upgrade_clear (KzUpgrade *upgrade)
{
  g_hash_table_unref (upgrade->results);
}

/* Names the row's opponent as today, and returns its counts as in `counts`. */
static int *
find_counts (KzUpgrade *upgrade, KzRow *row)
{
  const char *game = kz_row_get (row, "game");
  g_autofree char *key = NULL;
  KzSeat seat;

  if (kz_rules_find (game, NULL) && kz_seat_parse_stored (kz_row_get (row, "opponent"), &seat))
    kz_row_set (row, "opponent", kz_seat_id (seat));
  key = g_strjoin (" ", game, kz_row_get (row, "opponent"), NULL);
  if (!g_hash_table_contains (upgrade->results, key))
    g_hash_table_insert (upgrade->results, g_strdup (key), g_new0 (int, G_N_ELEMENTS (counts)));
  return g_hash_table_lookup (upgrade->results, key);
}

/* Made from the row itself, so that it is the same on each computer that had the row. */
static void
name_origin (KzRow *row)
{
  g_autofree char *sum = kz_row_sum (row);

  kz_row_set (row, "origin", sum);
}

static void
upgrade_result (KzUpgrade *upgrade, KzRow *row)
{
  gint64 lead = kz_row_get_number (row, "lead");

  find_counts (upgrade, row)[lead > 0 ? 0 : lead < 0 ? 1 : 2]++;
  if (!kz_row_get (row, "origin"))
    name_origin (row);
}

/* Returns whether any game is left of it. */
static gboolean
upgrade_tally (KzUpgrade *upgrade, KzRow *row)
{
  int *known = find_counts (upgrade, row);
  gboolean any = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++) {
    gint64 count = MAX (kz_row_get_number (row, counts[i]), known[i]) - known[i];

    /* A level and its rank each have a tally, and a result is in only one. */
    known[i] -= CLAMP (kz_row_get_number (row, counts[i]), 0, known[i]);
    kz_row_set_number (row, counts[i], count);
    any |= count > 0;
  }
  name_origin (row);
  return any;
}

/* Merges a row of version 1. May change it. */
void
kz_upgrade_row (KzUpgrade *upgrade, KzRow *row)
{
  gboolean is_counted = (row->table == KZ_TABLE_RESULTS || row->table == KZ_TABLE_OLD_TALLIES) &&
                        kz_row_get (row, "game") && kz_row_get (row, "opponent");

  /* Nothing that was stored before is later than a deletion, of which the time was not kept. */
  if (row->table == KZ_TABLE_GAMES && kz_row_get (row, "text"))
    kz_row_set (row, "changed", kz_row_get (row, "played"));
  else if (row->table == KZ_TABLE_GAMES)
    kz_row_set_number (row, "changed", g_get_real_time ());
  else if (is_counted && row->table == KZ_TABLE_RESULTS)
    upgrade_result (upgrade, row);
  else if (is_counted && !upgrade_tally (upgrade, row))
    return;
  kz_merge_row (upgrade->merge, row);
}
