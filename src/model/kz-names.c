#include "kz-names.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "kz-text.h"

const char *
kz_color_name (KzColor color)
{
  return color == KZ_WHITE ? _ ("White") : _ ("Black");
}

/* It lasts for ever. */
const char *
kz_seat_name (KzSeat seat)
{
  static const char *const kinds[KZ_N_SEAT_KINDS] = {
    [KZ_SEAT_PERSON] = N_ ("Person"),  [KZ_SEAT_CHAT] = N_ ("Chat AI"),
    [KZ_SEAT_MODEL] = N_ ("AI Model"), [KZ_SEAT_MCP] = N_ ("AI App"),
    [KZ_SEAT_FRIEND] = N_ ("Friend"),
  };
  g_autofree char *rank = g_strdup_printf (_ ("Rank %d"), seat.rank);

  return seat.kind == KZ_SEAT_COMPUTER ? g_intern_string (rank)
         : seat.name                   ? seat.name
                                       : _ (kinds[seat.kind]);
}

/* "You" for the one person of a game, and the colour for each of two. */
const char *
kz_side_name (const KzGameDetails *details, KzColor color)
{
  KzColor player;

  if (details->seats[color].kind != KZ_SEAT_PERSON || details->seats[color].name)
    return kz_seat_name (details->seats[color]);
  return kz_game_details_find_player (details, &player) ? _ ("You") : kz_color_name (color);
}

/* For a player of Concentration, as the results have it. It lasts as long as `id`. */
const char *
kz_card_player_name (const char *id)
{
  static const char *const names[][2] = {
    { "person", N_ ("Person") },   { "level-1", N_ ("Level 1") }, { "level-2", N_ ("Level 2") },
    { "level-3", N_ ("Level 3") }, { "level-4", N_ ("Level 4") }, { "level-5", N_ ("Level 5") },
    { "perfect", N_ ("Perfect") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    if (g_str_equal (id, names[i][0]))
      return _ (names[i][1]);
  }
  return id;
}

/* A rank with its band. */
char *
kz_rank_describe (int rank)
{
  static const char *const bands[] = { N_ ("Beginner"), N_ ("Casual"), N_ ("Skilled"),
                                       N_ ("Expert"), N_ ("Master") };

  return g_strdup_printf ("%s · %s", kz_seat_name ((KzSeat){ KZ_SEAT_COMPUTER, rank }),
                          _ (bands[(rank - 1) * G_N_ELEMENTS (bands) / KZ_TOP_RANK]));
}

char *
kz_describe_turning (const KzChain *chain)
{
  int n_turned = kz_count_bits (kz_chain_turned (chain));

  if (n_turned == 0)
    return g_strdup (_ ("Turns nothing"));
  if (chain->n_steps > 2)
    return g_strdup_printf (_ ("Turns %d stones in a chain of %d"), n_turned, chain->n_steps);
  return g_strdup_printf (ngettext ("Turns %d stone", "Turns %d stones", n_turned), n_turned);
}

/* The flip rule, or the game if it has none. */
const char *
kz_rule_name (const KzRules *rules)
{
  return !rules->numbered    ? _ ("Reversi")
         : rules->turns_each ? _ ("Stone by Stone")
                             : _ ("All or Nothing");
}

static const char *
name_assist (KzAssist assist)
{
  return assist == KZ_ASSIST_SHORTLIST ? _ ("helped by the engine")
         : assist == KZ_ASSIST_FACTS   ? _ ("given facts")
                                       : _ ("given no help");
}

/* With its help, if it is a language model. */
char *
kz_describe_seat (KzSeat seat)
{
  /* Translators: a language model, and the help that it had. */
  return seat.has_assist ? g_strdup_printf (C_ ("model", "%s, %s"), kz_seat_name (seat),
                                            name_assist (seat.assist))
                         : g_strdup (kz_seat_name (seat));
}

/* For an opponent as the results have it. */
char *
kz_describe_opponent (const char *opponent)
{
  g_autofree char *name = NULL;
  KzSeat seat;

  if (g_str_equal (opponent, KZ_OPPONENT_NONE))
    return g_strdup (_ ("Games Without a Person"));
  if (g_str_equal (opponent, KZ_OPPONENT_MIXED))
    return g_strdup (_ ("With a Change of Players"));
  if (g_str_equal (opponent, KZ_OPPONENT_PERSON))
    return g_strdup (_ ("Between Two People"));
  if (!kz_seat_from_opponent (opponent, &seat)) {
    name = kz_text_bound_name (kz_card_player_name (opponent));
    return g_strdup_printf (_ ("Against %s"), name);
  }
  if (!seat.has_assist)
    return g_strdup_printf (_ ("Against %s"), kz_seat_name (seat));
  /* Translators: a language model, and the help that it had. */
  return g_strdup_printf (_ ("Against %s, %s"), kz_seat_name (seat), name_assist (seat.assist));
}

char *
kz_describe_tally (KzTally tally)
{
  gboolean one_person = kz_opponent_faces_player (tally.opponent);

  return g_strdup_printf (
      one_person ? _ ("Games %d · Wins %d · Losses %d · Draws %d")
                 : _ ("Games %d · First player won %d · Second player won %d · Draws %d"),
      tally.wins + tally.losses + tally.draws, tally.wins, tally.losses, tally.draws);
}

/* How it ended, for the player if one side was theirs. */
char *
kz_describe_game (const KzSavedGame *game)
{
  KzOutcome outcome = kz_game_tree_get_last_outcome (game->tree);
  KzColor color;

  if (!outcome.end || outcome.margin == 0 || game->details.reseated ||
      !kz_game_details_find_player (&game->details, &color))
    return kz_describe_line (game->tree, &game->tree->current);
  if (outcome.end == KZ_END_RESIGNATION)
    return g_strdup (outcome.winner == color ? _ ("You won by resignation") : _ ("You resigned"));
  return g_strdup_printf (outcome.winner == color ? _ ("You won, %d–%d") : _ ("You lost, %d–%d"),
                          outcome.counts[color], outcome.counts[kz_opponent (color)]);
}

/* NULL if it was rated, or is not of a kind that could be. */
const char *
kz_describe_unrated (KzUnrated why)
{
  switch (why) {
  case KZ_UNRATED_RESEATED:
    return _ ("Not rated: a side changed hands.");
  case KZ_UNRATED_START:
    return _ ("Not rated: it began from a set position.");
  case KZ_UNRATED_COACH:
    return _ ("Not rated: the coach is on.");
  case KZ_UNRATED_HINTS:
    return _ ("Not rated: the engine helped you.");
  case KZ_UNRATED_UNDO:
    return _ ("Not rated: a move was taken back.");
  default:
    return NULL;
  }
}

/* `time` is in microseconds since 1970. */
char *
kz_format_date (gint64 time)
{
  g_autoptr (GDateTime) date =
      time > 0 ? g_date_time_new_from_unix_local (time / G_USEC_PER_SEC) : NULL;

  return date ? g_date_time_format (date, "%Y-%m-%d %H:%M") : g_strdup ("");
}

char *
kz_describe_result (const char *winner, int winners_score, int losers_score)
{
  if (winners_score == losers_score)
    return g_strdup_printf (_ ("A draw, %d–%d"), winners_score, losers_score);
  /* Translators: the winner, the margin, and the two scores. */
  return g_strdup_printf (_ ("%s wins by %d, %d–%d"), winner, winners_score - losers_score,
                          winners_score, losers_score);
}

/* For a game that is over. */
char *
kz_describe_outcome (KzOutcome outcome)
{
  if (outcome.end == KZ_END_RESIGNATION)
    return g_strdup_printf (_ ("%s wins by resignation"), kz_color_name (outcome.winner));
  return kz_describe_result (kz_color_name (outcome.winner), outcome.counts[outcome.winner],
                             outcome.counts[kz_opponent (outcome.winner)]);
}

char *
kz_format_duration (int milliseconds)
{
  int seconds = milliseconds / 1000;

  return g_strdup_printf ("%d:%02d", seconds / 60, seconds % 60);
}

/* How a line of `tree` ends, undone moves included. */
char *
kz_describe_line (const KzGameTree *tree, const KzRecord *line)
{
  KzOutcome outcome = kz_game_tree_get_outcome (tree, line, line->n_moves);
  int n_moves = kz_record_move_number (line, line->n_moves) - 1;

  if (outcome.end)
    return kz_describe_outcome (outcome);
  return g_strdup_printf (
      ngettext ("Unfinished, after %d move", "Unfinished, after %d moves", n_moves), n_moves);
}
