#include "kz-model-results.h"

static void
record_free (gpointer data)
{
  KzModelRecord *record = data;

  g_array_unref (record->tallies);
  g_array_unref (record->rated);
  g_free (record);
}

/* This and the next add what they do not find. The names are interned. */
static KzModelRecord *
find_record (GPtrArray *records, const char *model)
{
  KzModelRecord *record;

  for (guint i = 0; i < records->len; i++) {
    record = records->pdata[i];
    if (record->total.opponent == model)
      return record;
  }
  record = g_new (KzModelRecord, 1);
  *record = (KzModelRecord){ { model },
                             .tallies = g_array_new (FALSE, FALSE, sizeof (KzTally)),
                             .rated = g_array_new (FALSE, FALSE, sizeof (KzResult)) };
  g_ptr_array_add (records, record);
  return record;
}

static KzTally *
find_tally (GArray *tallies, const char *opponent)
{
  guint i = 0;

  while (i < tallies->len && g_array_index (tallies, KzTally, i).opponent != opponent)
    i++;
  if (i == tallies->len)
    g_array_append_vals (tallies, &(KzTally){ opponent }, 1);
  return &g_array_index (tallies, KzTally, i);
}

static void
count (KzTally *tally, int lead)
{
  tally->wins += lead > 0;
  tally->losses += lead < 0;
  tally->draws += lead == 0;
}

static void
add_side (GPtrArray *records, const KzResultSeats *seats, KzColor color)
{
  KzResult result = { .opponent = seats->players[kz_opponent (color)],
                      .lead = color == KZ_WHITE ? seats->white_lead : -seats->white_lead };
  KzModelRecord *record;
  KzSeat seat;

  if (!kz_seat_from_opponent (seats->players[color], &seat) || !kz_seat_is_ai (seat))
    return;
  record = find_record (records, seats->players[color]);
  count (&record->total, result.lead);
  count (find_tally (record->tallies, result.opponent), result.lead);
  kz_usage_add (&record->usage, seats->usage[color]);
  if (seats->is_fair && kz_rank_from_id (result.opponent) > 0)
    g_array_append_val (record->rated, result);
}

/* Of KzModelRecord, in the order of their first games. */
GPtrArray *
kz_model_results_list (KzDatabase *db, const char *game)
{
  g_autoptr (KzRows) rows = kz_select (
      db,
      "SELECT coalesce (seats, ''), opponent, lead FROM results WHERE game = ? AND opponent NOT LIKE 'rank-%' ORDER BY time",
      "t", game);
  GPtrArray *records = g_ptr_array_new_with_free_func (record_free);

  while (kz_rows_next (db, rows)) {
    KzResultSeats seats = kz_result_seats_from_text (kz_rows_text (rows, 0), kz_rows_text (rows, 1),
                                                     sqlite3_column_int (rows, 2));

    add_side (records, &seats, KZ_WHITE);
    add_side (records, &seats, KZ_BLACK);
  }
  return records;
}
