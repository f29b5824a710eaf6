#include "kz-result-seats.h"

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
KzResultSeats
kz_result_seats_from_text (const char *text, const char *opponent, int lead)
{
  g_autoptr (GVariant) value =
      g_utf8_validate (text, -1, NULL)
          ? g_variant_parse (G_VARIANT_TYPE (SEATS_TYPE), text, NULL, NULL, NULL)
          : NULL;
  KzResultSeats seats = { { kz_seat_id ((KzSeat){ KZ_SEAT_PERSON }), opponent },
                          .white_lead = lead };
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
