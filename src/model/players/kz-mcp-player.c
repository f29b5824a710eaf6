/* What is said to an application is for a model to read, so it is not translated. */

#include "kz-mcp-player.h"

#include <glib/gi18n-lib.h>

#include "kz-ai-settings.h"
#include "kz-mcp-host.h"
#include "kz-mcp-texts.h"
#include "kz-review-prompt.h"
#include "kz-schedule.h"
#include "kz-signal.h"
#include "kz-text.h"
#include "kz-worker.h"

/* A review must end before its call is overdue. */
#define REVIEW_S (KZ_LINK_WAIT_S / 2)

#define MAX_UNHEARD_BYTES 8000

/* Each call is a paid request, so the assistant of a person who has gone is told to stop. */
#define PATIENCE_S 300

struct _KzMcpPlayer {
  KzPlayer parent_instance;

  KzMcpHost *host;
  GCancellable *briefing;
  KzMcpCall *briefed; /* whose position is being written */
  KzMcpCall *moving;  /* whose move the match is about to play */
  KzRecord expected;  /* the game with that move played */

  GCancellable *reviewing;

  /* What the assistant has been told. */
  gboolean knows_rules, knows_end;
  GString *unheard;     /* the opponent's words, as lines */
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

static const KzRecord *
get_record (KzMcpPlayer *self)
{
  return kz_game_get_own_record (kz_player_get_game (self));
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

static const char *
name_color (KzMcpPlayer *self)
{
  return kz_message_color (get_color (self), KZ_LANGUAGE_ENGLISH);
}

/* How the game stands, for one who cannot move now. Some applications take calls that are all alike
 * for a loop, so each gets another `attempt`. */
static char *
describe_wait (KzMcpPlayer *self)
{
  if (get_outcome (self).end)
    return kz_mcp_describe_end (get_outcome (self), get_color (self));
  return g_strdup_printf (
      "It is not your turn yet: you play %s, and %s. Call wait_for_turn with \"attempt\": %d.",
      name_color (self),
      kz_game_is_looking (kz_player_get_game (self))     ? "the person is in a review"
      : get_position (self)->to_move == get_color (self) ? "the game is paused in the window"
                                                         : "your opponent is to move",
      self->n_waits + 2);
}

/* Every result that tells how the game stands ends in what has been said since the last. */
static void
tell (KzMcpPlayer *self, KzMcpCall *call, gboolean refused, const char *text)
{
  g_autofree char *words = kz_text_tail (self->unheard->str, MAX_UNHEARD_BYTES);
  gboolean is_japanese =
      kz_settings_get_language (kz_player_get_settings (self)) == KZ_LANGUAGE_JAPANESE;

  kz_mcp_call_answer (call, refused, "%s%s%s%s%s", text, *words ? "\n\n" : "", words,
                      *words ? "You can answer with the tool say." : "",
                      is_japanese ? "\nWrite what you say to the person in Japanese." : "");
  g_string_truncate (self->unheard, 0);
}

static void
keep_waiting (KzMcpPlayer *self, KzMcpCall *call)
{
  gint64 now = g_get_monotonic_time ();
  g_autofree char *state = NULL;

  if (!kz_mcp_call_is_overdue (call) && self->unheard->len == 0) {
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
    tell (self, call, FALSE, state);
    return;
  }
  self->stopped_at = now;
  self->is_dismissed = TRUE;
  kz_mcp_call_answer (call, FALSE,
                      "The person seems to be away: nothing has happened for five minutes. Stop "
                      "waiting now, and call no tool until the person asks you to go on.");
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
  g_autofree char *turn =
      kz_mcp_describe_turn (conversation, tool == KZ_TOOL_GET_POSITION || !self->knows_rules);
  g_autofree char *text = g_strconcat (
      tool == KZ_TOOL_PLAY_MOVE
          ? "Your move was not played: the person has changed the position. Choose again.\n"
          : "",
      turn, NULL);

  self->knows_rules = self->is_choosing = TRUE;
  self->position = *get_position (self);
  self->assist = MAX (conversation->assist, self->assist);
  tell (self, call, tool == KZ_TOOL_PLAY_MOVE, text);
  kz_mcp_host_offer_again (self->host);
}

/* Gives the position to one whose turn it is. Its advice may take a search. */
static void
brief (KzMcpPlayer *self, KzMcpCall *call)
{
  KzConversation conversation = { .assist = get_assist (self),
                                  .talk = kz_settings_get_manner (kz_player_get_settings (self)) };

  kz_conversation_begin_turn (&conversation, get_record (self));
  self->briefed = g_object_ref (call);
  kz_work_start (&self->briefing,
                 (KzWork){ find_advice, g_memdup2 (&conversation, sizeof conversation), g_free,
                           on_prepared, self });
}

/* Gives the position to one who cannot move, with no advice: that would be for the other side. */
static void
show_position (KzMcpPlayer *self, KzMcpCall *call)
{
  g_autofree char *state = describe_wait (self);
  g_autofree char *scene = kz_mcp_describe_scene (get_record (self), kz_mcp_call_get (call)->tool ==
                                                                         KZ_TOOL_GET_POSITION);
  g_autofree char *text = g_strconcat (state, "\n\n", g_strchomp (scene), NULL);

  self->knows_end = get_outcome (self).end;
  tell (self, call, FALSE, text);
}

static void
play (KzMcpPlayer *self, KzMcpCall *call)
{
  const KzToolCall *given = kz_mcp_call_get (call);
  g_autofree char *remark = kz_reply_dup_remark (given->comment);
  KzAnswer answer = { .remark = remark,
                      .name = *given->client ? given->client : NULL,
                      .has_assist = TRUE,
                      .assist = MAX (self->assist, get_assist (self)) };
  g_autofree char *fault = kz_mcp_read_move (get_record (self), given->move, &answer.move);

  kz_player_note_usage (self, (KzUsage){ 1, fault != NULL });
  if (fault) {
    kz_mcp_call_answer (call, TRUE, "%s", fault);
    return;
  }
  self->is_choosing = FALSE;
  self->assist = KZ_ASSIST_NONE;
  self->moving = g_object_ref (call);
  self->expected = *get_record (self);
  self->expected.moves[self->expected.n_played++] = answer.move;
  kz_player_answer (self, &answer);
}

static void
say (KzMcpPlayer *self, KzMcpCall *call)
{
  KzGame *game = kz_player_get_game (self);
  g_autofree char *remark = kz_reply_dup_remark (kz_mcp_call_get (call)->comment);
  guint n_before = kz_game_get_tree (game)->remarks->len;

  if (remark)
    kz_game_add_remark (game, get_record (self), (KzSpeaker) get_color (self), remark);
  if (kz_game_get_tree (game)->remarks->len > n_before)
    kz_mcp_call_answer (call, FALSE, "The person can read it now.");
  else
    kz_mcp_call_answer (call, TRUE, "Nothing was shown. To make a move, call play_move.");
}

static void
try_move (KzMcpPlayer *self, KzMcpCall *call, gboolean is_asked)
{
  KzMove move = { 0 };
  g_autofree char *fault =
      is_asked ? kz_mcp_read_move (get_record (self), kz_mcp_call_get (call)->move, &move)
               : describe_wait (self);
  g_autofree char *trial = fault ? NULL : kz_mcp_describe_trial (get_record (self), move);

  /* The game then counts as played with facts. */
  if (trial)
    self->assist = MAX (self->assist, KZ_ASSIST_FACTS);
  kz_mcp_call_answer (call, !trial, "%s", trial ? trial : fault);
}

typedef struct {
  KzMcpCall *call;
  KzStudy *study;
} Review;

static void
review_free (gpointer data)
{
  Review *review = data;

  /* This reaches only a call whose review was cancelled. */
  kz_mcp_call_answer (review->call, TRUE, "The review was interrupted. Call review_game again.");
  g_object_unref (review->call);
  g_free (review->study);
  g_free (review);
}

static void
study_game (gpointer data, GCancellable *cancellable, GError **error)
{
  KzStudy *study = ((Review *) data)->study;
  gint64 deadline = g_get_monotonic_time () + REVIEW_S * G_TIME_SPAN_SECOND;

  while (!study->finished && g_get_monotonic_time () < deadline &&
         !g_cancellable_is_cancelled (cancellable))
    kz_study_step (study, &(KzMeans){ cancellable });
}

static void
on_studied (gpointer self, gpointer data, const GError *error)
{
  Review *review = data;
  g_autofree char *summary = kz_review_summary_new (review->study);

  tell (self, review->call, FALSE, g_strchomp (summary));
}

/* During the game it would be the engine's help. */
static void
review_game (KzMcpPlayer *self, KzMcpCall *call)
{
  KzRecord record = *get_record (self);

  if (!get_outcome (self).end) {
    kz_mcp_call_answer (call, TRUE, "The game is not over, so there is no review yet.");
    return;
  }
  record.n_moves = record.n_played;
  kz_work_start (&self->reviewing,
                 (KzWork){ study_game,
                           g_memdup2 (&(Review){ g_object_ref (call), kz_study_new (&record, 0) },
                                      sizeof (Review)),
                           review_free, on_studied, self });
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
  if (tool == KZ_TOOL_SAY) {
    say (self, call);
  } else if (tool == KZ_TOOL_TRY_MOVE) {
    try_move (self, call, is_asked);
  } else if (tool == KZ_TOOL_REVIEW_GAME) {
    review_game (self, call);
  } else if (is_asked && tool == KZ_TOOL_PLAY_MOVE && !is_late) {
    play (self, call);
  } else if (is_asked && !self->briefed) {
    brief (self, call);
  } else if (tool == KZ_TOOL_PLAY_MOVE) {
    g_autofree char *state = describe_wait (self);

    kz_mcp_call_answer (call, TRUE, "Your move was not played. %s", state);
  } else if (!is_asked &&
             (tool == KZ_TOOL_GET_POSITION || (get_outcome (self).end && !self->knows_end))) {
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
  const KzRecord *record = get_record (self);
  g_autofree char *end = get_outcome (self).end ? describe_wait (self) : NULL;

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
  const GArray *remarks = kz_game_get_tree (kz_player_get_game (self))->remarks;

  if (news == KZ_NEWS_REMARK) {
    const KzRemark *last = &g_array_index (remarks, KzRemark, remarks->len - 1);

    if (last->speaker == (KzSpeaker) kz_opponent (get_color (self)))
      g_string_append_printf (self->unheard, "Your opponent said: %s\n", last->text);
    /* Words that come with a move are told with it. */
    return;
  }
  self->knows_end &= news == KZ_NEWS_SAID;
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
  kz_cancel (&KZ_MCP_PLAYER (object)->reviewing);
  g_clear_object (&KZ_MCP_PLAYER (object)->host);
  G_OBJECT_CLASS (kz_mcp_player_parent_class)->dispose (object);
}

static void
kz_mcp_player_finalize (GObject *object)
{
  g_string_free (KZ_MCP_PLAYER (object)->unheard, TRUE);
  G_OBJECT_CLASS (kz_mcp_player_parent_class)->finalize (object);
}

static void
kz_mcp_player_class_init (KzMcpPlayerClass *klass)
{
  KzPlayerClass *player_class = KZ_PLAYER_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kz_mcp_player_dispose;
  G_OBJECT_CLASS (klass)->finalize = kz_mcp_player_finalize;
  player_class->traits =
      KZ_TRAIT_MOVES_ALONE | KZ_TRAIT_WAITS_UNSEEN | KZ_TRAIT_CONNECTS | KZ_TRAIT_LISTENS;
  player_class->ask = ask;
  player_class->withdraw = withdraw;
  player_class->hear = hear;
  player_class->describe_turn = describe_turn;
}

static void
kz_mcp_player_init (KzMcpPlayer *self)
{
  self->unheard = g_string_new (NULL);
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
