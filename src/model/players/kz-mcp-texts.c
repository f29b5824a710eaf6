#include "kz-mcp-texts.h"

#include "kz-chat.h"

#define HOW_TO_MOVE                                                                                \
  "Choose one move, and give it to play_move as number@row,column, with what you say as \"comment\"."

char *
kz_mcp_describe_end (KzOutcome outcome, KzColor color)
{
  int lead = kz_outcome_lead (outcome, color);

  return g_strdup_printf (
      "The game is over%s: White %d, Black %d. You played %s and %s. You may call review_game and say. Call wait_for_turn only if the person wants to go on talking.",
      outcome.end == KZ_END_RESIGNATION ? ", by resignation" : "", outcome.counts[KZ_WHITE],
      outcome.counts[KZ_BLACK], kz_message_color (color, KZ_LANGUAGE_ENGLISH),
      lead > 0   ? "won"
      : lead < 0 ? "lost"
                 : "drew");
}

/* The conversation must be prepared. */
char *
kz_mcp_describe_turn (const KzConversation *conversation, gboolean with_rules)
{
  const KzRecord *record = &conversation->record;
  g_autofree char *briefing = kz_chat_briefing_new (
      record, &conversation->advice, &conversation->talk, with_rules, KZ_LANGUAGE_ENGLISH);

  return g_strdup_printf (
      "It is your turn, as %s.\n\n%s" HOW_TO_MOVE,
      kz_message_color (kz_record_position (record, record->n_played).to_move, KZ_LANGUAGE_ENGLISH),
      briefing);
}

char *
kz_mcp_describe_scene (const KzRecord *record, gboolean with_rules)
{
  GString *text = g_string_new (NULL);

  if (with_rules)
    kz_chat_append_rules (text, record->rules, TRUE, KZ_LANGUAGE_ENGLISH);
  kz_chat_append_scene (text, record, KZ_LANGUAGE_ENGLISH);
  return g_string_free (text, FALSE);
}

/* For a legal move at the cursor. */
char *
kz_mcp_describe_trial (const KzRecord *record, KzMove move)
{
  KzPosition position = kz_record_position (record, record->n_played);
  KzTip tip = kz_tip_find (record->rules, &position, move);
  GString *text = g_string_new (NULL);

  record->rules->apply (&position, move, NULL);
  g_string_printf (text, "%s would flip ", record->rules->format (move).text);
  kz_chat_append_turned (text, &position, tip.turned);
  if (tip.reply > 0) {
    g_string_append_printf (
        text, ".\nThe largest reply, %s, would flip %d.\nYour stones that some reply could flip: ",
        record->rules->format (tip.rebuttal).text, tip.reply);
    kz_chat_append_turned (text, &position, tip.exposed);
  } else {
    g_string_append (text, ".\nNo reply could flip anything");
  }
  g_string_append (text, ".\nNothing was played, and it is still your turn.");
  return g_string_free (text, FALSE);
}

/* Returns what is wrong with the move, or NULL once it has set `move`. */
char *
kz_mcp_read_move (const KzRecord *record, const char *written, KzMove *move)
{
  KzPosition position = kz_record_position (record, record->n_played);
  g_autofree char *line = g_strconcat ("MOVE: ", written, NULL);
  KzReply reply = kz_reply_read (record->rules, &position, line);
  GString *text;

  if (reply.sure) {
    *move = reply.readings[0].move;
    return NULL;
  }
  /* Nobody is at hand to confirm an unsure move. */
  if (reply.result == KZ_REPLY_MOVE)
    reply.result = KZ_REPLY_NONE;
  text = g_string_new (NULL);
  kz_chat_append_fault (text, record->rules, &position, &reply, KZ_LANGUAGE_ENGLISH);
  return g_string_free (g_string_append (text, HOW_TO_MOVE), FALSE);
}
