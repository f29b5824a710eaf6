/* What is said to an application is for a model to read, so it is not translated. */

#include "kz-mcp-player.h"

#include <glib/gi18n-lib.h>

#include "kz-ai-settings.h"
#include "kz-inquiry.h"
#include "kz-mcp-host.h"
#include "kz-signal.h"
#include "kz-worker.h"

#define HOW_TO_MOVE "\nHere you give your move with the tool play_move, in place of a MOVE line."

/* Each call is a paid request, so the assistant of a person who has gone is told to stop. */
#define PATIENCE_S 300

struct _KzMcpPlayer {
  KzPlayer parent_instance;

  KzMcpHost *host;
  GCancellable *briefing;
  KzMcpCall *briefed; /* whose position is being written */
  KzMcpCall *moving;  /* whose move the match is about to play */
  KzRecord expected;  /* the game with that move played */

  /* What the assistant has been told. */
  gboolean knows_rules;
  gboolean is_choosing; /* a move for `position`, with `assist` */
  KzPosition position;
  KzAssist assist;
  int n_waits; /* in vain, since anything last happened */
  gint64 waiting_since, stopped_at;
  gboolean is_dismissed; /* it was told to stop, and has not called since */
};

G_DEFINE_FINAL_TYPE (KzMcpPlayer, kz_mcp_player, KZ_TYPE_PLAYER)

static KzColor
get_color (KzMcpPlayer *self)
{
  return kz_player_get_seating (KZ_PLAYER (self))->color;
}

static const KzPosition *
get_position (KzMcpPlayer *self)
{
  return kz_game_get_own_position (kz_player_get_game (self));
}

static KzOutcome
get_outcome (KzMcpPlayer *self)
{
  return kz_game_get_own_outcome (kz_player_get_game (self));
}

static KzLanguage
get_language (KzMcpPlayer *self)
{
  return kz_settings_get_language (kz_player_get_settings (self));
}

static const char *
name_color (KzMcpPlayer *self)
{
  return kz_message_color (get_color (self), KZ_LANGUAGE_ENGLISH);
}

static char *
describe_end (KzMcpPlayer *self)
{
  KzOutcome outcome = get_outcome (self);
  int lead = kz_outcome_lead (outcome, get_color (self));

  return g_strdup_printf ("The game is over%s: White %d, Black %d. You played %s and %s.",
                          outcome.end == KZ_END_RESIGNATION ? ", by resignation" : "",
                          outcome.counts[KZ_WHITE], outcome.counts[KZ_BLACK], name_color (self),
                          lead > 0   ? "won"
                          : lead < 0 ? "lost"
                                     : "drew");
}

/* How the game stands, for one who cannot move now. Some applications take calls that are all alike
 * for a loop, so each gets another `attempt`. */
static char *
describe_wait (KzMcpPlayer *self)
{
  if (get_outcome (self).end)
    return describe_end (self);
  return g_strdup_printf (
      "It is not your turn yet: you play %s, and %s. Call wait_for_turn with \"attempt\": %d.",
      name_color (self),
      kz_game_is_looking (kz_player_get_game (self))     ? "the person is in a review"
      : get_position (self)->to_move == get_color (self) ? "the game is paused in the window"
                                                         : "your opponent is to move",
      self->n_waits + 2);
}

static void
keep_waiting (KzMcpPlayer *self, KzMcpCall *call)
{
  gint64 now = g_get_monotonic_time ();
  g_autofree char *state = NULL;

  if (!kz_mcp_call_is_overdue (call)) {
    /* One who comes back after a while has been asked to. */
    if (self->stopped_at && now - self->stopped_at > KZ_LINK_WAIT_S * G_TIME_SPAN_SECOND)
      self->n_waits = self->stopped_at = 0;
    if (self->n_waits == 0)
      self->waiting_since = now;
    kz_mcp_call_put_off (call);
    return;
  }
  state = describe_wait (self);
  if (++self->n_waits * KZ_LINK_WAIT_S < PATIENCE_S &&
      now - self->waiting_since < PATIENCE_S * G_TIME_SPAN_SECOND) {
    kz_mcp_call_answer (call, FALSE, "%s", state);
    return;
  }
  self->stopped_at = now;
  self->is_dismissed = TRUE;
  kz_mcp_call_answer (call, FALSE,
                      "The person seems to be away: nothing has happened for five minutes. Stop "
                      "waiting now, and call no tool until the person asks you to go on.");
}

static KzConversation
begin_conversation (KzMcpPlayer *self, KzAssist assist)
{
  KzConversation conversation = { .assist = assist };

  kz_conversation_begin_turn (&conversation, kz_game_get_own_record (kz_player_get_game (self)));
  return conversation;
}

static KzAssist
get_assist (KzMcpPlayer *self)
{
  return kz_settings_get_assist (kz_player_get_settings (self), get_color (self));
}

static void
find_advice (gpointer conversation, GCancellable *cancellable, GError **error)
{
  kz_conversation_prepare (conversation, cancellable);
}

static void
on_prepared (gpointer owner, gpointer data, const GError *error)
{
  const KzConversation *conversation = data;
  KzMcpPlayer *self = owner;
  g_autoptr (KzMcpCall) call = g_steal_pointer (&self->briefed);
  KzTool tool = kz_mcp_call_get (call)->tool;
  g_autofree char *prompt = kz_conversation_prompt (
      conversation, tool == KZ_TOOL_GET_POSITION || !self->knows_rules, get_language (self));

  self->knows_rules = self->is_choosing = TRUE;
  self->position = *get_position (self);
  self->assist = MAX (conversation->assist, self->assist);
  kz_mcp_call_answer (
      call, tool == KZ_TOOL_PLAY_MOVE, "%sIt is your turn, as %s.\n\n%s" HOW_TO_MOVE,
      tool == KZ_TOOL_PLAY_MOVE
          ? "Your move was not played: the person has changed the position. Choose again.\n"
          : "",
      name_color (self), prompt);
  kz_mcp_host_offer_again (self->host);
}

/* Gives the position to one whose turn it is. Its advice may take a search. */
static void
brief (KzMcpPlayer *self, KzMcpCall *call)
{
  KzConversation conversation = begin_conversation (self, get_assist (self));

  self->briefed = g_object_ref (call);
  kz_work_start (&self->briefing,
                 (KzWork){ find_advice, g_memdup2 (&conversation, sizeof conversation), g_free,
                           on_prepared, self });
}

/* Gives the position to one who cannot move, with no advice: that would be for the other side. */
static void
show_position (KzMcpPlayer *self, KzMcpCall *call)
{
  KzConversation conversation = begin_conversation (self, KZ_ASSIST_NONE);
  g_autofree char *state = describe_wait (self);
  g_autofree char *prompt = kz_conversation_prompt (
      &conversation, kz_mcp_call_get (call)->tool == KZ_TOOL_GET_POSITION, get_language (self));

  if (get_outcome (self).end == KZ_END_RESIGNATION)
    kz_mcp_call_answer (call, FALSE, "%s", state);
  else
    kz_mcp_call_answer (call, FALSE, "%s\n\n%s%s", state, prompt,
                        get_outcome (self).end ? ""
                                               : "\nThat request for a move is not for you yet.");
}

static void
play (KzMcpPlayer *self, KzMcpCall *call)
{
  const KzToolCall *given = kz_mcp_call_get (call);
  KzConversation conversation = begin_conversation (self, KZ_ASSIST_NONE);
  char *line = g_strconcat ("MOVE: ", given->move, NULL);
  g_autoptr (GBytes) text = g_bytes_new_take (line, strlen (line));
  KzAnswer answer = { .remark = given->comment,
                      .name = *given->client ? given->client : NULL,
                      .has_assist = TRUE,
                      .assist = MAX (self->assist, get_assist (self)) };

  kz_conversation_read (&conversation, text, NULL);
  if (!conversation.reply.sure) {
    g_autofree char *correction = kz_inquiry_write_correction (&conversation, get_language (self));

    kz_mcp_call_answer (call, TRUE, "%s" HOW_TO_MOVE, correction);
    return;
  }
  answer.move = conversation.reply.readings[0].move;
  self->is_choosing = FALSE;
  self->assist = KZ_ASSIST_NONE;
  self->moving = g_object_ref (call);
  self->expected = conversation.record;
  self->expected.moves[self->expected.n_played++] = answer.move;
  kz_player_answer (self, &answer);
}

static gboolean
on_called (KzMcpPlayer *self, KzMcpCall *call, gboolean insists)
{
  KzTool tool = kz_mcp_call_get (call)->tool;
  gboolean is_asked = kz_player_get_state (KZ_PLAYER (self)) == KZ_PLAYER_THINKING && !self->moving;
  /* It chose its move for a position that the person has since taken away. */
  gboolean is_late = self->is_choosing && !kz_position_equal (&self->position, get_position (self));

  if (!kz_mcp_call_is_for (call, get_color (self)) ||
      (!insists && get_position (self)->to_move != get_color (self)))
    return FALSE;
  self->is_dismissed = FALSE;
  if (is_asked && tool == KZ_TOOL_PLAY_MOVE && !is_late) {
    play (self, call);
  } else if (is_asked && !self->briefed) {
    brief (self, call);
  } else if (tool == KZ_TOOL_PLAY_MOVE) {
    g_autofree char *state = describe_wait (self);

    kz_mcp_call_answer (call, TRUE, "Your move was not played. %s", state);
  } else if (!is_asked && (tool == KZ_TOOL_GET_POSITION || get_outcome (self).end)) {
    show_position (self, call);
  } else {
    keep_waiting (self, call);
  }
  return TRUE;
}

static void
ask (KzPlayer *player)
{
  kz_player_set_state (player, KZ_PLAYER_THINKING);
  kz_mcp_host_offer_again (KZ_MCP_PLAYER (player)->host);
}

/* By now the match has played the move, or has dropped it. */
static void
end_move (KzMcpPlayer *self, KzMcpCall *call)
{
  const KzRecord *record = kz_game_get_own_record (kz_player_get_game (self));
  g_autofree char *end = get_outcome (self).end ? describe_end (self) : NULL;

  if (record->n_played == self->expected.n_played &&
      memcmp (record->moves, self->expected.moves, record->n_played * sizeof (KzMove)) == 0)
    kz_mcp_call_answer (call, FALSE, "You played %s. %s",
                        record->rules->format (*kz_record_last_move (record)).text,
                        end ? end : "Now call wait_for_turn.");
  else
    kz_mcp_call_answer (
        call, TRUE,
        "Your move was not played: the person has changed the game. Call wait_for_turn.");
}

static void
withdraw (KzPlayer *player)
{
  KzMcpPlayer *self = KZ_MCP_PLAYER (player);
  g_autoptr (KzMcpCall) briefed = g_steal_pointer (&self->briefed);
  g_autoptr (KzMcpCall) moving = g_steal_pointer (&self->moving);

  kz_cancel (&self->briefing);
  if (briefed)
    kz_mcp_call_put_off (briefed);
  if (moving)
    end_move (self, moving);
}

static void
hear (KzPlayer *player, KzNews news)
{
  KzMcpPlayer *self = KZ_MCP_PLAYER (player);

  self->n_waits = self->stopped_at = 0;
  kz_mcp_host_offer_again (self->host);
}

static char *
describe_turn (KzPlayer *player, const char *side)
{
  if (kz_player_get_state (player) != KZ_PLAYER_THINKING)
    return KZ_PLAYER_CLASS (kz_mcp_player_parent_class)->describe_turn (player, side);
  return g_strdup_printf (KZ_MCP_PLAYER (player)->is_dismissed
                              ? _ ("%s to move: ask your AI app to go on")
                              : _ ("%s to move: waiting for the AI app"),
                          side);
}

static void
follow_calls (KzMcpPlayer *self)
{
  const char *client = kz_mcp_host_get_client (self->host, get_color (self));

  kz_player_set_name (self, client && !*client ? _ ("An assistant") : client);
}

static void
kz_mcp_player_dispose (GObject *object)
{
  g_clear_object (&KZ_MCP_PLAYER (object)->host);
  G_OBJECT_CLASS (kz_mcp_player_parent_class)->dispose (object);
}

static void
kz_mcp_player_class_init (KzMcpPlayerClass *klass)
{
  KzPlayerClass *player_class = KZ_PLAYER_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kz_mcp_player_dispose;
  player_class->traits = KZ_TRAIT_MOVES_ALONE | KZ_TRAIT_WAITS_UNSEEN | KZ_TRAIT_CONNECTS;
  player_class->ask = ask;
  player_class->withdraw = withdraw;
  player_class->hear = hear;
  player_class->describe_turn = describe_turn;
}

static void
kz_mcp_player_init (KzMcpPlayer *self)
{
}

KzPlayer *
kz_mcp_player_new (const KzSeating *seating)
{
  KzMcpPlayer *self = kz_player_construct (KZ_TYPE_MCP_PLAYER, seating);

  self->host = kz_mcp_host_get ();
  kz_listen (self->host, "called", on_called, self);
  kz_listen (self->host, "notify::calls", follow_calls, self);
  follow_calls (self);
  if (kz_mcp_host_get_problem (self->host)) {
    g_autofree char *problem = g_strdup_printf (_ ("AI apps cannot reach this window: %s"),
                                                kz_mcp_host_get_problem (self->host));

    kz_player_set_problem (self, problem);
  }
  return KZ_PLAYER (self);
}
