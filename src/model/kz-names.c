#include "kz-names.h"

#include <glib/gi18n-lib.h>
#include <math.h>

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
    { "chat", N_ ("Chat AI") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    if (g_str_equal (id, names[i][0]))
      return _ (names[i][1]);
  }
  return id;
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

char *
kz_describe_judgement (const KzRules *rules, const KzJudgement *judgement)
{
  g_autofree char *loss = kz_format_stones (judgement->loss, judgement->exact);

  if (judgement->loss < 0.05)
    return g_strdup_printf (_ ("%s is as good as any move"),
                            rules->format (judgement->played).text);
  /* Translators: the move played, the stones that it loses, and the best move. */
  return g_strdup_printf (_ ("%s loses %s; %s is better"), rules->format (judgement->played).text,
                          loss, rules->format (judgement->best).text);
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
