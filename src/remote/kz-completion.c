#include "kz-completion.h"

#include <string.h>

#include "kz-json.h"
#include "kz-pattern.h"
#include "kz-reasoning.h"
#include "kz-reply.h"
#include "kz-text.h"

/* Room for a whole reply in one event, with its escapes. */
#define MAX_IDLE_BYTES (4 * KZ_REPLY_MAX_BYTES)

KzCompletion *
kz_completion_new (void)
{
  KzCompletion *self = g_new0 (KzCompletion, 1);

  self->content = g_string_new (NULL);
  self->reasoning = g_string_new (NULL);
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
    "error.message", "0.error.message", "choices.0.error.message", "error", "message", "detail"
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

static void
append (KzCompletion *self, GString *text, const char *piece)
{
  if (!piece || !*piece)
    return;
  self->idle_bytes = 0;
  if (self->content->len + self->reasoning->len + strlen (piece) > KZ_REPLY_MAX_BYTES)
    close_as (self, KZ_COMPLETION_TOO_LONG, NULL);
  else
    g_string_append (text, piece);
}

static void
read_message (KzCompletion *self, JsonNode *message)
{
  const char *reasoning = kz_json_find_string (message, "reasoning_content");
  JsonArray *parts = kz_json_find_array (message, "content");

  append (self, self->reasoning,
          reasoning && *reasoning ? reasoning : kz_json_find_string (message, "reasoning"));
  append (self, self->content, kz_json_find_string (message, "content"));
  for (guint i = 0; parts && i < json_array_get_length (parts); i++) {
    JsonNode *part = json_array_get_element (parts, i);

    if (g_strcmp0 (kz_json_find_string (part, "type"), "text") == 0)
      append (self, self->content, kz_json_find_string (part, "text"));
  }
}

static void
read_usage (KzCompletion *self, JsonNode *root)
{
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

static void
read_finish (KzCompletion *self, const char *reason)
{
  static const char *const cuts[] = {
    "length", "max_tokens", "model_length", "content_filter", "error", "abort", NULL,
  };

  if (!reason || !*reason || self->closed)
    return;
  if (g_strv_contains (cuts, reason))
    close_as (self, KZ_COMPLETION_TRUNCATED, g_strdup (reason));
  else
    self->state = KZ_COMPLETION_FINISHED;
}

/* An event's data, or a whole body. */
static void
read_json (KzCompletion *self, const GString *text)
{
  g_autoptr (JsonNode) root =
      kz_json_parse (text->str, text->len, KZ_JSON_MAX_MESSAGE_VALUES, NULL);
  JsonNode *message = kz_json_find (root, "choices.0.message");
  JsonNode *delta = kz_json_find (root, "choices.0.delta");

  if (kz_json_find (root, "error") || kz_json_find (root, "0.error") ||
      kz_json_find (root, "choices.0.error")) {
    close_as (self, KZ_COMPLETION_FAILED, kz_find_complaint (text->str, text->len));
  } else if (!root || !(self->is_stream || message)) {
    /* To skip a broken event would leave a hole in the reply. */
    close_as (self, KZ_COMPLETION_FOREIGN, kz_find_complaint (text->str, text->len));
  } else {
    read_message (self, delta ? delta : message);
    read_usage (self, root);
    read_finish (self, kz_json_find_string (root, "choices.0.finish_reason"));
  }
}

static void
end_event (KzCompletion *self)
{
  if (g_str_has_prefix (self->event->str, "[DONE]"))
    close_as (self, KZ_COMPLETION_FINISHED, NULL);
  else if (self->event->len > 0)
    read_json (self, self->event);
  g_string_truncate (self->event, 0);
}

static void
end_line (KzCompletion *self)
{
  const char *line = self->line->str;
  const char *end = line + self->line->len;

  if (g_str_has_prefix (line, KZ_BYTE_ORDER_MARK))
    line += strlen (KZ_BYTE_ORDER_MARK);
  if (line == end) {
    end_event (self);
  } else if (g_str_has_prefix (line, "data:")) {
    self->is_stream = TRUE;
    line += strlen ("data:");
    line += strspn (line, " ");
    g_string_append_len (self->event, line, end - line);
  } else if (g_str_has_prefix (line, "error:")) {
    line += strlen ("error:");
    close_as (self, KZ_COMPLETION_FAILED, kz_find_complaint (line, end - line));
  } else if (*line != ':') {
    g_string_append_c (g_string_append_len (self->body, line, end - line), '\n');
  }
  /* Once events have begun, only JSON between them is worth keeping: it may be an error. */
  if (self->is_stream && *self->body->str != '{')
    g_string_truncate (self->body, 0);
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
  last = kz_json_parse (self->event->str, self->event->len, KZ_JSON_MAX_MESSAGE_VALUES, NULL);
  if (!self->closed && (last || g_str_has_prefix (self->event->str, "[DONE]")))
    end_event (self);
  if (self->closed || self->body->len == 0)
    return;
  read_json (self, self->body);
  if (!self->closed && !self->is_stream)
    close_as (self, KZ_COMPLETION_FINISHED, NULL);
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
