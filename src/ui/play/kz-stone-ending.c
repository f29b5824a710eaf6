#include "kz-stone-ending.h"

#include <glib/gi18n.h>

#include "kz-names.h"
#include "learn/kz-daily-button.h"

static int
find_longest_chain (const KzRecord *line, int first)
{
  KzPosition position = kz_record_position (line, first);
  int longest = 0;

  for (int i = first; i < line->n_played; i++) {
    KzChain chain;

    line->rules->apply (&position, line->moves[i], &chain);
    longest = MAX (longest, chain.n_steps);
  }
  return longest;
}

/* The figures below name only a person's opponent. */
static gboolean
has_no_person_but_ai (const KzGameDetails *details)
{
  KzColor color;

  return !kz_game_details_find_player (details, &color) &&
         (kz_seat_is_ai (details->seats[KZ_WHITE]) || kz_seat_is_ai (details->seats[KZ_BLACK]));
}

/* From the side of `color`. */
static char *
describe (const KzSavedGame *game, KzOutcome outcome, KzColor color)
{
  const KzRecord *line = &game->tree->current;
  const char *unrated = kz_describe_unrated (kz_why_unrated (game));
  GString *text = g_string_new (NULL);

  if (outcome.end == KZ_END_RESIGNATION)
    g_string_printf (text, _ ("%s resigned"), kz_color_name (kz_opponent (outcome.winner)));
  else
    g_string_printf (text, _ ("%d stones to %d"), outcome.counts[color],
                     outcome.counts[kz_opponent (color)]);
  if (line->rules->numbered && outcome.end == KZ_END_BOARD) {
    g_string_append_c (text, '\n');
    g_string_append_printf (text, _ ("Longest chain %d"),
                            find_longest_chain (line, game->details.n_dealt));
  }
  for (KzColor side = KZ_WHITE; side <= KZ_BLACK && has_no_person_but_ai (&game->details); side++) {
    g_autofree char *player = kz_describe_seat (game->details.seats[side]);

    g_string_append_printf (text, "\n%s: %s", kz_color_name (side), player);
  }
  if (unrated)
    g_string_append_printf (text, "\n%s", unrated);
  return g_string_free (text, FALSE);
}

/* The card for a game that is over. `won` tells whether a person has. */
GtkWidget *
kz_stone_ending_new (KzSession *session, gboolean *won)
{
  g_autoptr (KzSavedGame) game = kz_match_save (kz_session_get_match (session));
  KzOutcome outcome = kz_game_get_own_outcome (kz_match_get_game (kz_session_get_match (session)));
  KzEnding *ending = g_object_new (KZ_TYPE_ENDING, NULL);
  KzColor color;
  gboolean has_player = kz_game_details_find_player (&game->details, &color);
  int rank = has_player ? game->details.seats[kz_opponent (color)].rank : 0;
  gboolean lost = has_player && kz_outcome_lead (outcome, color) < 0;
  g_autofree char *text = describe (game, outcome, has_player ? color : outcome.winner);
  g_autofree char *heading = outcome.margin == 0 ? g_strdup (_ ("A draw"))
                             : has_player
                                 ? g_strdup (lost ? _ ("You lose") : _ ("You win"))
                                 : g_strdup_printf (_ ("%s wins"), kz_color_name (outcome.winner));

  *won = outcome.margin > 0 && game->details.seats[outcome.winner].kind == KZ_SEAT_PERSON;
  kz_ending_set_stats (ending, kz_session_get_stats (session), TRUE);
  kz_ending_tell (ending, *won, heading, text);
  kz_ending_add_button (ending, _ ("Rematch"), "game.rematch");
  if (lost && rank > 1)
    kz_ending_add_button (ending, _ ("Easier Rank"), "game.easier-rank");
  else if (!lost && rank > 0 && rank < KZ_TOP_RANK)
    kz_ending_add_button (ending, _ ("Next Rank"), "game.next-rank");
  kz_ending_add_button (ending, _ ("Review"), "game.review");
  if (game->tree->current.rules->numbered)
    gtk_box_append (GTK_BOX (ending), kz_daily_button_new (kz_session_get_store (session)));
  return GTK_WIDGET (ending);
}
