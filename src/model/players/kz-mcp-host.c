/* What is said here is for a model to read, so it is not translated. */

#include "kz-mcp-host.h"

#include "kz-ai-settings.h"
#include "kz-inquiry.h"
#include "kz-line-reader.h"
#include "kz-link.h"
#include "kz-mcp-player.h"
#include "kz-signal.h"
#include "kz-thinker.h"

#define HOW_TO_MOVE "\nHere you give your move with the tool play_move, in place of a MOVE line."

typedef enum {
  SILENT,   /* it has not called yet */
  WAITING,  /* for its turn */
  BRIEFING, /* its position is being written */
  MOVING,   /* the match has its move, and is about to play it */
  SERVED,
} Stage;

typedef struct {
  KzMcpHost *desk;
  GSocketConnection *connection;
  GCancellable *work;
  guint timer;
  Stage stage;
  KzToolCall call;
  KzColor color;
  KzRecord expected; /* while it is moving: the game with its move played */
} Caller;

/* What a seat's assistant has been told. */
typedef struct {
  gboolean knows_rules;
  gboolean is_choosing; /* a move for `position`, with `assist` */
  KzPosition position;
  KzAssist assist;
} Knowledge;

struct _KzMcpHost {
  GObject parent_instance;

  KzMatch *match;
  GSettings *settings;
  GSocketService *service;
  char *problem;
  GPtrArray *callers;
  Knowledge knowledge[2];
};

G_DEFINE_FINAL_TYPE (KzMcpHost, kz_mcp_host, G_TYPE_OBJECT)

static KzGame *
get_game (KzMcpHost *self)
{
  return kz_match_get_game (self->match);
}

static gboolean
has_seat (KzMcpHost *self, KzColor color)
{
  return KZ_IS_MCP_PLAYER (kz_match_get_player (self->match, color));
}

static gboolean
is_asked (KzMcpHost *self, KzColor color)
{
  return has_seat (self, color) &&
         kz_mcp_player_is_asked (KZ_MCP_PLAYER (kz_match_get_player (self->match, color)));
}

static gboolean
has_ended (KzMcpHost *self)
{
  return kz_game_is_over (get_game (self));
}

static const char *
name_color (KzColor color)
{
  return kz_message_color (color, KZ_LANGUAGE_ENGLISH);
}

G_GNUC_PRINTF (3, 4)
static void
reply (Caller *caller, gboolean refused, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  caller->stage = SERVED;
  g_clear_handle_id (&caller->timer, g_source_remove);
  kz_link_answer (caller->connection, refused, text);
}

/* How the game stands, for one who cannot move now. */
static char *
describe_wait (const Caller *caller)
{
  const KzPosition *position = kz_game_get_position (get_game (caller->desk));
  int lead = kz_position_lead (position, caller->color);

  if (has_ended (caller->desk))
    return g_strdup_printf ("The game is over: White %d, Black %d. You played %s and %s.",
                            kz_position_count (position, KZ_WHITE),
                            kz_position_count (position, KZ_BLACK), name_color (caller->color),
                            lead > 0   ? "won"
                            : lead < 0 ? "lost"
                                       : "drew");
  return g_strdup_printf ("It is not your turn yet: you play %s, and %s. Call wait_for_turn.",
                          name_color (caller->color),
                          kz_match_is_looking (caller->desk->match) ? "the person is in a review"
                          : position->to_move == caller->color ? "the game is paused in the window"
                                                               : "your opponent is to move");
}

static KzConversation
begin_conversation (KzMcpHost *self, KzAssist assist)
{
  KzConversation conversation = { .assist = assist };

  kz_conversation_begin_turn (&conversation, kz_game_get_record (get_game (self)));
  return conversation;
}

static void serve (Caller *caller);

static void
prepare (GTask *task, gpointer source, gpointer conversation, GCancellable *cancellable)
{
  g_task_return_boolean (task, kz_conversation_prepare (conversation, cancellable));
}

static void
on_prepared (GObject *source, GAsyncResult *result, gpointer data)
{
  const KzConversation *conversation = g_task_get_task_data (G_TASK (result));
  KzPosition position = kz_record_position (&conversation->record, conversation->record.n_played);
  Caller *caller = data;
  g_autofree char *prompt = NULL;
  Knowledge *knowledge;
  gboolean late;

  if (!g_task_propagate_boolean (G_TASK (result), NULL) || caller->stage != BRIEFING)
    return;
  if (!is_asked (caller->desk, caller->color) ||
      !kz_position_equal (&position, kz_game_get_position (get_game (caller->desk)))) {
    serve (caller);
    return;
  }
  knowledge = &caller->desk->knowledge[caller->color];
  late = caller->call.tool == KZ_TOOL_PLAY_MOVE;
  prompt = kz_conversation_prompt (
      conversation, caller->call.tool == KZ_TOOL_GET_POSITION || !knowledge->knows_rules,
      kz_settings_get_language (caller->desk->settings));
  *knowledge = (Knowledge){ TRUE, TRUE, position, MAX (conversation->assist, knowledge->assist) };
  reply (caller, late, "%sIt is your turn, as %s.\n\n%s" HOW_TO_MOVE,
         late ? "Your move was not played: the person has changed the position. Choose again.\n"
              : "",
         name_color (caller->color), prompt);
}

/* Gives the position to one whose turn it is. Its advice may take a search. */
static void
brief (Caller *caller)
{
  KzConversation conversation = begin_conversation (
      caller->desk, kz_settings_get_assist (caller->desk->settings, caller->color));
  g_autoptr (GTask) task = g_task_new (NULL, caller->work, on_prepared, caller);

  caller->stage = BRIEFING;
  g_task_set_task_data (task, g_memdup2 (&conversation, sizeof conversation), g_free);
  g_task_run_in_thread (task, prepare);
}

/* Gives the position to one who cannot move, with no advice: that would be for the other side. */
static void
show_position (Caller *caller, gboolean with_rules)
{
  KzConversation conversation = begin_conversation (caller->desk, KZ_ASSIST_NONE);
  g_autofree char *state = describe_wait (caller);
  g_autofree char *prompt = kz_conversation_prompt (
      &conversation, with_rules, kz_settings_get_language (caller->desk->settings));

  reply (caller, FALSE, "%s\n\n%s%s", state, prompt,
         has_ended (caller->desk) ? "" : "\nThat request for a move is not for you yet.");
}

static void
play (Caller *caller)
{
  KzMcpHost *self = caller->desk;
  Knowledge *knowledge = &self->knowledge[caller->color];
  KzAssist assist = MAX (knowledge->assist, kz_settings_get_assist (self->settings, caller->color));
  KzConversation conversation = begin_conversation (self, KZ_ASSIST_NONE);
  char *line = g_strconcat ("MOVE: ", caller->call.move, NULL);
  g_autoptr (GBytes) text = g_bytes_new_take (line, strlen (line));
  KzAnswer answer = { .remark = *caller->call.comment ? caller->call.comment : NULL,
                      .model = *caller->call.client ? caller->call.client : NULL,
                      .assist = (char *) kz_assist_id (assist) };

  kz_conversation_read (&conversation, text, NULL);
  if (!conversation.reply.sure) {
    g_autofree char *correction =
        kz_inquiry_write_correction (&conversation, kz_settings_get_language (self->settings));

    reply (caller, TRUE, "%s" HOW_TO_MOVE, correction);
    return;
  }
  answer.move = conversation.reply.readings[0].move;
  *knowledge = (Knowledge){ knowledge->knows_rules };
  caller->stage = MOVING;
  caller->expected = conversation.record;
  caller->expected.moves[caller->expected.n_played++] = answer.move;
  kz_mcp_player_answer (KZ_MCP_PLAYER (kz_match_get_player (self->match, caller->color)), &answer);
}

/* Each new turn tells whether the match has played the move, or has dropped it. */
static void
end_move (Caller *caller)
{
  const KzRecord *record = kz_game_get_record (get_game (caller->desk));
  const KzRecord *expected = &caller->expected;
  g_autofree char *end = has_ended (caller->desk) ? describe_wait (caller) : NULL;

  if (record->n_played == expected->n_played &&
      memcmp (record->moves, expected->moves, record->n_played * sizeof (KzMove)) == 0)
    reply (caller, FALSE, "You played %s. %s",
           record->rules->format (*kz_record_last_move (record)).text,
           end ? end : "Now call wait_for_turn.");
  else
    reply (caller, TRUE,
           "Your move was not played: the person has changed the game. Call wait_for_turn.");
}

/* With no side named, the assistant plays whichever of its seats is to move. */
static gboolean
find_seat (Caller *caller)
{
  KzColor to_move = kz_game_get_position (get_game (caller->desk))->to_move;
  const char *side = caller->call.side;

  for (int i = 0; i < 2; i++) {
    caller->color = i == 0 ? to_move : kz_opponent (to_move);
    if (has_seat (caller->desk, caller->color) &&
        (!*side || g_ascii_strcasecmp (side, kz_color_id (caller->color)) == 0))
      return TRUE;
  }
  return FALSE;
}

/* Whether the assistant chose its move for a position that the person has since taken away. */
static gboolean
is_late (const Caller *caller)
{
  const Knowledge *knowledge = &caller->desk->knowledge[caller->color];

  return knowledge->is_choosing &&
         !kz_position_equal (&knowledge->position, kz_game_get_position (get_game (caller->desk)));
}

static void
serve (Caller *caller)
{
  KzTool tool = caller->call.tool;

  if (!find_seat (caller)) {
    reply (caller, TRUE,
           "That side is not yours. Leave \"side\" out, or ask the person to choose \"AI App\" as "
           "its player.");
  } else if (is_asked (caller->desk, caller->color)) {
    (tool == KZ_TOOL_PLAY_MOVE && !is_late (caller) ? play : brief) (caller);
  } else if (tool == KZ_TOOL_PLAY_MOVE) {
    g_autofree char *state = describe_wait (caller);

    reply (caller, TRUE, "Your move was not played. %s", state);
  } else if (tool == KZ_TOOL_GET_POSITION || has_ended (caller->desk)) {
    show_position (caller, tool == KZ_TOOL_GET_POSITION);
  } else {
    caller->stage = WAITING;
  }
}

static void
serve_waiting (KzMcpHost *self)
{
  for (guint i = 0; i < self->callers->len; i++) {
    if (((Caller *) self->callers->pdata[i])->stage == WAITING)
      serve (self->callers->pdata[i]);
  }
}

static void
on_turn_began (KzMcpHost *self)
{
  for (guint i = 0; i < self->callers->len; i++) {
    if (((Caller *) self->callers->pdata[i])->stage == MOVING)
      end_move (self->callers->pdata[i]);
  }
}

static void
on_time_up (gpointer data)
{
  Caller *caller = data;
  g_autofree char *state = describe_wait (caller);

  caller->timer = 0;
  reply (caller, FALSE, "%s", caller->stage == WAITING ? state : "Not yet. Call wait_for_turn.");
}

static void
on_line (const char *line, gsize length, gpointer data)
{
  Caller *caller = data;
  KzMcpHost *self = caller->desk;

  if (line && caller->stage == SILENT && kz_link_read_call (line, &caller->call)) {
    caller->timer = g_timeout_add_once (KZ_LINK_WAIT_S * 1000, on_time_up, caller);
    serve (caller);
  } else {
    g_ptr_array_remove (self->callers, caller);
  }
  g_signal_emit_by_name (self, "changed");
}

static gboolean
on_incoming (KzMcpHost *self, GSocketConnection *connection)
{
  Caller *caller = g_new (Caller, 1);

  *caller = (Caller){ self, g_object_ref (connection), g_cancellable_new () };
  g_ptr_array_add (self->callers, caller);
  kz_read_lines (g_io_stream_get_input_stream (G_IO_STREAM (connection)), caller->work, on_line,
                 caller);
  return TRUE;
}

static void
caller_free (gpointer data)
{
  Caller *caller = data;

  kz_cancel (&caller->work);
  g_clear_handle_id (&caller->timer, g_source_remove);
  g_object_unref (caller->connection);
  kz_tool_call_clear (&caller->call);
  g_free (caller);
}

static void
kz_mcp_host_finalize (GObject *object)
{
  KzMcpHost *self = KZ_MCP_HOST (object);

  g_clear_pointer (&self->service, kz_link_stop_listening);
  g_ptr_array_unref (self->callers);
  g_object_unref (self->match);
  g_object_unref (self->settings);
  g_free (self->problem);
  G_OBJECT_CLASS (kz_mcp_host_parent_class)->finalize (object);
}

static void
kz_mcp_host_class_init (KzMcpHostClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kz_mcp_host_finalize;
  KZ_SIGNAL_NEW (klass, "changed", 0);
}

static void
kz_mcp_host_init (KzMcpHost *self)
{
  self->callers = g_ptr_array_new_with_free_func (caller_free);
}

KzMcpHost *
kz_mcp_host_new (KzMatch *match, GSettings *settings)
{
  KzMcpHost *self = g_object_new (KZ_TYPE_MCP_HOST, NULL);
  g_autoptr (GError) error = NULL;

  self->match = g_object_ref (match);
  self->settings = g_object_ref (settings);
  self->service = kz_link_listen (&error);
  if (self->service)
    g_signal_connect_object (self->service, "incoming", G_CALLBACK (on_incoming), self,
                             G_CONNECT_SWAPPED);
  else
    self->problem = g_strdup (error->message);
  g_signal_connect_object (match, "turn-began", G_CALLBACK (on_turn_began), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (match, "changed", G_CALLBACK (serve_waiting), self, G_CONNECT_SWAPPED);
  return self;
}

/* Why it cannot listen, or NULL. */
const char *
kz_mcp_host_get_problem (KzMcpHost *self)
{
  return self->problem;
}

/* The name, which may be empty, of an application that is connected to the seat; else NULL. */
const char *
kz_mcp_host_get_client (KzMcpHost *self, KzColor color)
{
  for (guint i = 0; i < self->callers->len; i++) {
    const Caller *caller = self->callers->pdata[i];

    if (caller->stage != SILENT &&
        (!*caller->call.side || g_ascii_strcasecmp (caller->call.side, kz_color_id (color)) == 0))
      return caller->call.client;
  }
  return NULL;
}
