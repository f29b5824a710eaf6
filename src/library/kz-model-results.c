#include "kz-model-results.h"

/* The column `seats`, in GVariant's text form: is_fair, white_lead, and each side with its usage.
 */
#define SEATS_TYPE "(bi(siiii)(siiii))"

/* A game in which a side changed hands is nobody's. */
KzResultSeats
kz_result_seats_of_game (const KzSavedGame *game)
{
  const KzSeat *seats = game->details.seats;

  if (game->details.reseated ||
      !(kz_seat_is_ai (seats[KZ_WHITE]) || kz_seat_is_ai (seats[KZ_BLACK])))
    return (KzResultSeats){ 0 };
  return (KzResultSeats){
    { kz_seat_to_opponent (seats[KZ_WHITE]), kz_seat_to_opponent (seats[KZ_BLACK]) },
    { seats[KZ_WHITE].usage, seats[KZ_BLACK].usage },
    kz_outcome_lead (kz_game_tree_get_last_outcome (game->tree), KZ_WHITE),
    kz_saved_game_has_fair_start (game) && !game->details.used_undo,
  };
}

/* NULL if no model played. */
char *
kz_result_seats_to_text (const KzResultSeats *seats)
{
  const KzUsage *white = &seats->usage[KZ_WHITE], *black = &seats->usage[KZ_BLACK];
  g_autoptr (GVariant) value = NULL;

  if (!seats->players[KZ_WHITE])
    return NULL;
  value = g_variant_ref_sink (g_variant_new (
      SEATS_TYPE, seats->is_fair, seats->white_lead, seats->players[KZ_WHITE], white->n_replies,
      white->n_illegal, white->tokens_in, white->tokens_out, seats->players[KZ_BLACK],
      black->n_replies, black->n_illegal, black->tokens_in, black->tokens_out));
  return g_variant_print (value, FALSE);
}

/* A result of an earlier version has only the person's opponent and lead. */
static KzResultSeats
read_seats (const char *text, const char *opponent, int lead)
{
  g_autoptr (GVariant) value =
      g_utf8_validate (text, -1, NULL)
          ? g_variant_parse (G_VARIANT_TYPE (SEATS_TYPE), text, NULL, NULL, NULL)
          : NULL;
  KzResultSeats seats = { { KZ_OPPONENT_PERSON, opponent }, .white_lead = lead };
  KzUsage *white = &seats.usage[KZ_WHITE], *black = &seats.usage[KZ_BLACK];

  if (value)
    g_variant_get (value, "(bi(&siiii)(&siiii))", &seats.is_fair, &seats.white_lead,
                   &seats.players[KZ_WHITE], &white->n_replies, &white->n_illegal,
                   &white->tokens_in, &white->tokens_out, &seats.players[KZ_BLACK],
                   &black->n_replies, &black->n_illegal, &black->tokens_in, &black->tokens_out);
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++)
    seats.players[color] = g_intern_string (seats.players[color]);
  seats.white_lead = CLAMP (seats.white_lead, -KZ_CELLS, KZ_CELLS);
  return seats;
}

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
    KzResultSeats seats =
        read_seats (kz_rows_text (rows, 0), kz_rows_text (rows, 1), sqlite3_column_int (rows, 2));

    add_side (records, &seats, KZ_WHITE);
    add_side (records, &seats, KZ_BLACK);
  }
  return records;
}
