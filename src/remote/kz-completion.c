#include "kz-completion.h"

#include <string.h>

#include "kz-json.h"
#include "kz-pattern.h"
#include "kz-reasoning.h"
#include "kz-reply.h"
#include "kz-text.h"

/* Room for a whole reply in one event, with its escapes. */
#define MAX_IDLE_BYTES (4 * KZ_REPLY_MAX_BYTES)

/* Anything shorter than a move may well be said twice, like the digits of 11. */
#define MIN_REPEATED_BYTES 5

KzCompletion *
kz_completion_new (void)
{
  KzCompletion *self = g_new0 (KzCompletion, 1);

  self->content = g_string_new (NULL);
  self->reasoning = g_string_new (NULL);
  self->refusal = g_string_new (NULL);
  self->line = g_string_new (NULL);
  self->event = g_string_new (NULL);
  self->body = g_string_new (NULL);
  return self;
}

void
kz_completion_free (KzCompletion *self)
{
  g_string_free (self->content, TRUE);
  g_string_free (self->reasoning, TRUE);
  g_string_free (self->refusal, TRUE);
  g_string_free (self->line, TRUE);
  g_string_free (self->event, TRUE);
  g_string_free (self->body, TRUE);
  g_free (self->complaint);
  g_free (self);
}

/* The words of an error's body, in any of the shapes that servers give it; else the body itself. */
char *
kz_find_complaint (const char *body, gsize size)
{
  static const char *const paths[] = {
    "error.message", "0.error.message", "choices.0.error.message", "error", "error_message",
    "message",       "detail",
  };
  g_autoptr (GError) fault = NULL;
  g_autoptr (JsonNode) root = kz_json_parse (body, size, KZ_JSON_MAX_MESSAGE_VALUES, &fault);
  g_autofree char *plain = root ? json_to_string (root, FALSE) : g_utf8_make_valid (body, size);
  const char *words = NULL;

  if (fault && *plain == '{')
    return g_strdup_printf ("%s: %s", fault->message, g_strchomp (plain));
  for (gsize i = 0; i < G_N_ELEMENTS (paths) && !words; i++)
    words = kz_json_find_string (root, paths[i]);
  return g_strstrip (g_strdup (words ? words : plain));
}

/* Takes `complaint`. */
static void
close_as (KzCompletion *self, KzCompletionState state, char *complaint)
{
  self->state = state;
  self->closed = TRUE;
  g_free (self->complaint);
  self->complaint = complaint;
}

/* Takes `complaint`, about something that may be an error in a shape that we do not know. The reply
 * must then go on or be given a good end: [DONE] alone is no longer enough. */
static void
doubt (KzCompletion *self, char *complaint)
{
  g_free (self->complaint);
  self->complaint = complaint;
}

static void
append (KzCompletion *self, GString *text, const char *piece)
{
  if (!piece || !*piece || self->closed)
    return;
  self->idle_bytes = 0;
  if (self->content->len + self->reasoning->len + self->refusal->len + strlen (piece) >
      KZ_REPLY_MAX_BYTES) {
    close_as (self, KZ_COMPLETION_TOO_LONG, NULL);
    return;
  }
  g_string_append (text, piece);
  /* An earlier end was not this text's. */
  self->state = KZ_COMPLETION_OPEN;
  doubt (self, NULL);
}

static char *
dup_content (JsonNode *message)
{
  JsonArray *parts = kz_json_find_array (message, "content");
  GString *content = g_string_new (kz_json_find_string (message, "content"));

  for (guint i = 0; parts && i < json_array_get_length (parts); i++) {
    JsonNode *part = json_array_get_element (parts, i);

    if (g_strcmp0 (kz_json_find_string (part, "type"), "text") == 0)
      g_string_append (content, kz_json_find_string (part, "text") ?: "");
  }
  return g_string_free (content, FALSE);
}

static char *
dup_reasoning (JsonNode *message)
{
  const char *reasoning = kz_json_find_string (message, "reasoning_content");

  return g_strdup (reasoning && *reasoning ? reasoning : kz_json_find_string (message, "reasoning") ?: "");
}

static char *
dup_refusal (JsonNode *message)
{
  return g_strdup (kz_json_find_string (message, "refusal") ?: "");
}

/* Gateways repeat the whole text at the end, as a `message` or as the last `delta`. */
static void
read_text (KzCompletion *self, JsonNode *choice, char *(*dup_text) (JsonNode *), GString *text)
{
  g_autofree char *piece = dup_text (kz_json_find (choice, "delta"));
  g_autofree char *whole = dup_text (kz_json_find (choice, "message"));

  if (*piece) {
    self->has_deltas = TRUE;
    if (!kz_json_find (choice, "finish_reason") || text->len < MIN_REPEATED_BYTES ||
        !g_str_equal (piece, text->str))
      append (self, text, piece);
  } else if (g_str_has_prefix (whole, text->str)) {
    append (self, text, whole + text->len);
  } else if (!self->has_deltas) {
    append (self, text, whole);
  }
}

static void
read_usage (KzCompletion *self, JsonNode *root)
{
  self->is_ollama |= g_strcmp0 (kz_json_find_string (root, "system_fingerprint"), "fp_ollama") == 0;
  if (kz_json_find (root, "usage")) {
    self->tokens_in = kz_json_find_count (root, "usage.prompt_tokens");
    self->tokens_out = kz_json_find_count (root, "usage.completion_tokens");
  } else if (kz_json_find (root, "timings")) {
    /* What llama.cpp reports unasked. */
    self->tokens_in = kz_json_find_count (root, "timings.prompt_n") +
                      kz_json_find_count (root, "timings.cache_n");
    self->tokens_out = kz_json_find_count (root, "timings.predicted_n");
  }
}

/* Failures have too many names to list, so any end but these is one. */
static void
read_finish (KzCompletion *self, JsonNode *reason)
{
  static KzPattern good = {
    "\\A(?:stop(?:ped|_sequence)?|end(?:_(?:of_)?(?:turn|text))?|eo[st](?:_token)?|completed?|"
    "finish(?:ed)?|normal)\\z"
  };
  static KzPattern none_yet = { "\\A(?:null|none|finish_reason_unspecified)?\\z" };
  static KzPattern declining = { "refus|content_filter|safety|sensitive|prohibited|recitation" };
  const char *name = kz_json_find_string (reason, "");

  if (!reason || self->closed || (name && kz_pattern_match (&none_yet, name, NULL)))
    return;
  self->declined = name && kz_pattern_match (&declining, name, NULL);
  if (name && kz_pattern_match (&good, name, NULL))
    self->state = KZ_COMPLETION_FINISHED;
  else
    close_as (self, KZ_COMPLETION_TRUNCATED,
              name ? g_strdup (name) : json_to_string (reason, FALSE));
}

/* Some servers put an empty or false "error" in every event. */
static gboolean
is_set (JsonNode *node)
{
  g_autofree char *text = node ? json_to_string (node, FALSE) : NULL;

  return text &&
         !g_strv_contains ((const char *[]){ "\"\"", "false", "0", "{}", "[]", NULL }, text);
}

static gboolean
reports_error (JsonNode *root)
{
  static const char *const paths[] = {
    "error",      "errors",        "0.error",    "choices.0.error",       "choices.0.delta.error",
    "error_type", "error_message", "error_code", "base_resp.status_code",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++) {
    if (is_set (kz_json_find (root, paths[i])))
      return TRUE;
  }
  return g_strcmp0 (kz_json_find_string (root, "type"), "error") == 0 ||
         g_strcmp0 (kz_json_find_string (root, "object"), "error") == 0;
}

/* For an event with no choice: whether it is more than a count of tokens or a sign of life. */
static gboolean
is_unknown (JsonNode *root)
{
  return kz_json_find (root, "message") || kz_json_find (root, "detail") ||
         (is_set (root) && !kz_json_find (root, "choices") && !kz_json_find (root, "usage"));
}

static JsonNode *
parse (const GString *text)
{
  return kz_json_parse (text->str, text->len, KZ_JSON_MAX_MESSAGE_VALUES, NULL);
}

/* An event's data, or a whole body. */
static void
read_json (KzCompletion *self, const GString *text)
{
  g_autoptr (JsonNode) root = parse (text);
  JsonNode *choice = kz_json_find (root, "choices.0");

  if (reports_error (root)) {
    close_as (self, KZ_COMPLETION_FAILED, kz_find_complaint (text->str, text->len));
  } else if (!root || !(self->is_stream || kz_json_find (choice, "message"))) {
    /* To skip a broken event would leave a hole in the reply. */
    close_as (self, KZ_COMPLETION_FOREIGN, kz_find_complaint (text->str, text->len));
  } else if (!choice && is_unknown (root)) {
    doubt (self, kz_find_complaint (text->str, text->len));
  } else {
    read_text (self, choice, dup_reasoning, self->reasoning);
    read_text (self, choice, dup_content, self->content);
    read_text (self, choice, dup_refusal, self->refusal);
    read_usage (self, root);
    read_finish (self, kz_json_find (choice, "finish_reason"));
    /* OpenRouter may say "stop" for a provider's failure. */
    read_finish (self, kz_json_find (choice, "native_finish_reason"));
  }
}

/* `on_purpose`: the server has said that this is all. */
static void
conclude (KzCompletion *self, gboolean on_purpose)
{
  if (!self->closed && self->body->len > 0)
    read_json (self, self->body);
  if (self->closed)
    return;
  self->declined = self->refusal->len > 0;
  if (self->declined)
    close_as (self, KZ_COMPLETION_FAILED, g_strdup (self->refusal->str));
  else if (self->state == KZ_COMPLETION_OPEN && self->complaint)
    close_as (self, KZ_COMPLETION_FAILED, g_strdup (self->complaint));
  else if (on_purpose)
    close_as (self, KZ_COMPLETION_FINISHED, NULL);
}

static void
end_event (KzCompletion *self)
{
  GString *data = self->event;

  g_string_truncate (data, strlen (g_strchomp (data->str)));
  if (self->in_error_event)
    close_as (self, KZ_COMPLETION_FAILED, kz_find_complaint (data->str, data->len));
  else if (g_str_has_prefix (data->str, "[DONE]"))
    conclude (self, TRUE);
  else if (data->len > 0 && !g_str_equal (data->str, "null") && !self->in_ping_event)
    read_json (self, data);
  g_string_truncate (data, 0);
  self->in_ping_event = FALSE;
}

static void
end_line (KzCompletion *self)
{
  static KzPattern error_event = { "\\Aevent:.*(?:error|fail)" };
  static KzPattern ping_event = { "\\Aevent: *(?:ping|keep-?alive|heartbeat)" };
  static KzPattern idle = { "\\A(?:(?:event|id|retry)?:|[ \\t]*+\\z)" };
  g_autofree char *whole = g_utf8_make_valid (self->line->str, self->line->len);
  const char *line = whole;

  if (g_str_has_prefix (line, KZ_BYTE_ORDER_MARK))
    line += strlen (KZ_BYTE_ORDER_MARK);
  if (!*line) {
    end_event (self);
  } else if (g_str_has_prefix (line, "data:")) {
    self->is_stream = TRUE;
    line += strlen ("data:");
    g_string_append (self->event, line + strspn (line, " "));
  } else if (g_str_has_prefix (line, "error:")) {
    line += strlen ("error:");
    close_as (self, KZ_COMPLETION_FAILED, kz_find_complaint (line, strlen (line)));
  } else if (kz_pattern_match (&error_event, line, NULL)) {
    self->in_error_event = TRUE;
  } else if (kz_pattern_match (&ping_event, line, NULL)) {
    self->in_ping_event = TRUE;
  } else if (!kz_pattern_match (&idle, line, NULL)) {
    g_string_append_c (g_string_append (self->body, line), '\n');
  }
  /* JSON between the events is kept, to be read at the end. Other text can only be a bad sign. */
  if (self->is_stream && self->body->len > 0 && *self->body->str != '{') {
    doubt (self, kz_find_complaint (self->body->str, self->body->len));
    g_string_truncate (self->body, 0);
  }
  g_string_truncate (self->line, 0);
}

void
kz_completion_feed (KzCompletion *self, const char *data, gsize size)
{
  for (gsize i = 0; i < size && !self->closed; i++) {
    if (++self->idle_bytes > MAX_IDLE_BYTES)
      close_as (self, KZ_COMPLETION_TOO_LONG, NULL);
    else if (data[i] != '\n' && data[i] != '\r')
      g_string_append_c (self->line, data[i]);
    else if (data[i] == '\r' || !self->after_return)
      end_line (self);
    self->after_return = data[i] == '\r';
  }
}

/* No more bytes will come. A stream that was cut off stays open. */
void
kz_completion_end (KzCompletion *self)
{
  g_autoptr (JsonNode) last = NULL;

  if (!self->closed && self->line->len > 0)
    end_line (self);
  last = parse (self->event);
  if (!self->closed &&
      (last || self->in_error_event || g_str_has_prefix (self->event->str, "[DONE]")))
    end_event (self);
  conclude (self, !self->is_stream && self->body->len > 0);
}

/* What the model says, and what it only thinks, as valid UTF-8. */
void
kz_completion_split (const KzCompletion *self, char **text, char **reasoning)
{
  static KzPattern outer_tags = { "\\A<[^<>]{1,20}>|</[^<>]{1,20}>\\z" };
  g_autofree char *content = g_strstrip (g_strdup (self->content->str));
  g_autofree char *within = NULL;

  *text = g_strstrip (kz_reasoning_remove (content));
  /* Reasoning nearly always comes first. If not, the whole reply stands for it. */
  if (g_str_has_suffix (content, *text))
    content[strlen (content) - strlen (*text)] = '\0';
  within = kz_pattern_replace (&outer_tags, g_strchomp (content), "");
  *reasoning = g_strstrip (g_strconcat (self->reasoning->str, within, NULL));
}
