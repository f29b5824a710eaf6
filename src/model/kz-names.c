#include "kz-names.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "kz-text.h"

const char *
kz_color_name (KzColor color)
{
  return color == KZ_WHITE ? _ ("White") : _ ("Black");
}

/* `id` is a seat's name in files, in any game. */
const char *
kz_seat_name (const char *id)
{
  static const char *const names[][2] = {
    { "person", N_ ("Person") },      { "level-1", N_ ("Computer 1") },
    { "level-2", N_ ("Computer 2") }, { "level-3", N_ ("Computer 3") },
    { "level-4", N_ ("Computer 4") }, { "level-5", N_ ("Computer 5") },
    { "level-6", N_ ("Computer 6") }, { "perfect", N_ ("Perfect") },
    { "chat", N_ ("Chat AI") },       { "model", N_ ("AI Model") },
    { "mcp", N_ ("AI App") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    if (g_str_equal (id, names[i][0]))
      return _ (names[i][1]);
  }
  if (kz_seat_rank (id) > 0) {
    g_autofree char *name = g_strdup_printf (_ ("Rank %d"), kz_seat_rank (id));

    return g_intern_string (name);
  }
  return id;
}

/* As a chooser offers it: a rank goes with its band. */
char *
kz_seat_describe (const char *id)
{
  static const char *const bands[] = { N_ ("Beginner"), N_ ("Casual"), N_ ("Skilled"),
                                       N_ ("Expert"), N_ ("Master") };

  if (!g_str_has_prefix (id, "rank-"))
    return g_strdup (kz_seat_name (id));
  return g_strdup_printf ("%s · %s", kz_seat_name (id),
                          _ (bands[(kz_seat_rank (id) - 1) * G_N_ELEMENTS (bands) / KZ_TOP_RANK]));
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
name_assist (const char *assist)
{
  return g_str_equal (assist, "shortlist") ? _ ("helped by the engine")
         : g_str_equal (assist, "facts")   ? _ ("given facts")
                                           : _ ("given no help");
}

/* For an opponent as the results have it.  */
char *
kz_describe_opponent (const char *opponent)
{
  g_auto (GStrv) parts = g_strsplit (opponent, ":", 3);
  g_autofree char *name = NULL;

  if (g_str_equal (opponent, KZ_OPPONENT_NONE))
    return g_strdup (_ ("Games Without a Person"));
  if (g_str_equal (opponent, KZ_OPPONENT_MIXED))
    return g_strdup (_ ("With a Change of Players"));
  if (g_str_equal (opponent, KZ_SEAT_PERSON))
    return g_strdup (_ ("Between Two People"));

  name = kz_text_bound_name (g_strv_length (parts) == 3 ? parts[2]
                                                        : kz_seat_name (parts[0] ? parts[0] : ""));
  if (g_strv_length (parts) < 2)
    return g_strdup_printf (_ ("Against %s"), name);
  /* Translators: a language model, and the help that it had. */
  return g_strdup_printf (_ ("Against %s, %s"), name, name_assist (parts[1]));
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
  const KzRecord *record = &game->lines->current;
  KzPosition end = kz_record_position (record, record->n_moves);
  KzColor color;

  if (!kz_record_is_finished (record) || game->details.reseated ||
      !kz_game_details_find_player (&game->details, &color) || kz_position_lead (&end, color) == 0)
    return kz_describe_outcome (record);
  return g_strdup_printf (
      kz_position_lead (&end, color) > 0 ? _ ("You won, %d–%d") : _ ("You lost, %d–%d"),
      kz_position_count (&end, color), kz_position_count (&end, kz_opponent (color)));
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

char *
kz_describe_final_position (const KzPosition *position)
{
  KzColor winner = kz_position_lead (position, KZ_WHITE) > 0 ? KZ_WHITE : KZ_BLACK;

  return kz_describe_result (kz_color_name (winner), kz_position_count (position, winner),
                             kz_position_count (position, kz_opponent (winner)));
}

char *
kz_format_duration (int milliseconds)
{
  int seconds = milliseconds / 1000;

  return g_strdup_printf ("%d:%02d", seconds / 60, seconds % 60);
}

char *
kz_format_stones (double stones, gboolean exact)
{
  return exact ? g_strdup_printf ("%.0f", fabs (stones)) : g_strdup_printf ("%.1f", fabs (stones));
}

/* How a line ends, undone moves included. */
char *
kz_describe_outcome (const KzRecord *line)
{
  KzPosition end = kz_record_position (line, line->n_moves);
  int n_moves = kz_record_move_number (line, line->n_moves) - 1;

  if (kz_rules_is_over (line->rules, &end))
    return kz_describe_final_position (&end);
  return g_strdup_printf (
      ngettext ("Unfinished, after %d move", "Unfinished, after %d moves", n_moves), n_moves);
}
