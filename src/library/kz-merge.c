#include "kz-merge.h"

#include <glib/gi18n-lib.h>

#include "kz-kept-games.h"
#include "kz-notes.h"
#include "kz-results.h"

/* Whether the row has what its table needs, with numbers as SQLite will give them back. */
static gboolean
complete (KzRow *row)
{
  static const char *const optional[] = { "seats", "line", NULL };
  static const char *const times[] = { "created", "played", "changed", "place", "time", NULL };
  static const char *const counts[] = { "lead",   "milliseconds", "rated", "wins",
                                        "losses", "draws",        NULL };

  for (const char *const *column = kz_table_columns (row->table); *column; column++) {
    const char *text = kz_row_get (row, *column);
    gint64 number = kz_row_get_number (row, *column);

    if (g_strv_contains (times, *column))
      kz_row_set_number (row, *column, CLAMP (number, -G_MAXINT64 / 2, G_MAXINT64 / 2));
    else if (g_strv_contains (counts, *column))
      kz_row_set_number (row, *column, CLAMP (number, -G_MAXINT / 4, G_MAXINT / 4));
    else if (text ? !g_utf8_validate (text, -1, NULL)
                  : row->table != KZ_TABLE_GAMES && !g_strv_contains (optional, *column))
      return FALSE;
  }
  return row->table != KZ_TABLE_GAMES ||
         (kz_row_get (row, "id") && kz_row_get (row, "origin") && kz_row_get (row, "game"));
}

static gboolean
merge_game (KzMerge *merge, KzRow *row)
{
  KzArrival arrival = merge->only_adds && !kz_row_get (row, "text")
                          ? KZ_ARRIVAL_KNOWN
                          : kz_kept_games_merge (merge->db, row);

  merge->n_added += arrival == KZ_ARRIVAL_NEW;
  merge->n_deleted += arrival == KZ_ARRIVAL_DELETED;
  return arrival != KZ_ARRIVAL_UNREADABLE;
}

/* May change `row`. */
void
kz_merge_row (KzMerge *merge, KzRow *row)
{
  gboolean whole = (!row->sum || kz_row_is_whole (row)) && complete (row);

  if (whole && row->table == KZ_TABLE_GAMES)
    whole = merge_game (merge, row);
  else if (whole && row->table == KZ_TABLE_NOTES)
    kz_notes_merge (merge->db, row);
  else if (whole && !(row->table == KZ_TABLE_CLEARED && merge->only_adds))
    kz_results_merge (merge->db, row);
  merge->n_taken += whole;
  merge->n_lost += !whole;
}

/* For an import. NULL if nothing was left out. */
char *
kz_merge_describe_left_out (const KzMerge *merge)
{
  GString *text = g_string_new (NULL);

  if (merge->n_lost > 0)
    g_string_append (text, _ ("The file is damaged; all that could be read of it is taken."));
  if (merge->n_lost > 0 && merge->n_deleted > 0)
    g_string_append_c (text, ' ');
  if (merge->n_deleted > 0)
    g_string_append_printf (text,
                            ngettext ("%d game that you deleted here stays deleted.",
                                      "%d games that you deleted here stay deleted.",
                                      merge->n_deleted),
                            merge->n_deleted);
  return g_string_free (text, text->len == 0);
}
