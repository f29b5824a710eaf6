/* What a model thinks aloud before it answers. */

#include "kz-reasoning.h"

#include "kz-pattern.h"

#define NAME                                                                                       \
  "(?:[a-z]{1,12}[:_-])?(?:think(?:ing)?|thoughts?|reason(?:ing)?|reflection|scratch_?pad|"        \
  "analysis|monologue|思考)(?:[_-]?(?:process|content|block))?"
#define LEFT "(?:<|&lt;|\\\\<|◁)"
#define RIGHT "(?:>|&gt;|\\\\>|▷)"

enum {
  GROUP_OPENS = 1,
  GROUP_CLOSES_IF_OPEN,
};

/* clang-format off */
static KzPattern boundary = {
  "(" LEFT NAME "(?: [^<>\\n]{0,80}(?<!/))?" RIGHT "|\\[think(?:ing)?\\]|<\\|(?:begin_of|start)_" NAME "\\|>"
  "|<\\|channel\\|?>(?:analysis|thought)|(?-i:\\Aanalysis(?=[A-Z\\x80-\\xff])|assistantanalysis)"
  "|<details[^<>]{0,80}>[ \\r\\n]{0,9}<summary>[^<>]{0,9}(?:think|thought|reason|思考))"
  "|(</details>)"
  "|" LEFT "/" NAME " ?" RIGHT "|\\[/think(?:ing)?\\]|<\\|end(?:_of)?_" NAME "\\|>"
  "|<\\|channel\\|>final(?:<\\|message\\|>)?|(?-i:assistantfinal)|<channel\\|>|^\\.\\.\\.done thinking\\."
};
/* clang-format on */

/* Reasoning that is never closed runs to the end, and reasoning that was never opened began at the
 * start. */
char *
kz_reasoning_remove (const char *reply)
{
  g_autoptr (GMatchInfo) match = NULL;
  GString *kept = g_string_new (NULL);
  gboolean reasoning = FALSE;
  int from = 0;

  KZ_FOR_EACH_MATCH (match, &boundary, reply) {
    gboolean opens = kz_group_is_set (match, GROUP_OPENS);
    int start, end;

    if (kz_group_is_set (match, GROUP_CLOSES_IF_OPEN) && !reasoning)
      continue;
    g_match_info_fetch_pos (match, 0, &start, &end);
    if (!reasoning && opens)
      g_string_append_c (g_string_append_len (kept, reply + from, start - from), '\n');
    else if (!reasoning)
      g_string_truncate (kept, 0);
    reasoning = opens;
    from = end;
  }
  if (!reasoning)
    g_string_append (kept, reply + from);
  return g_string_free (kept, FALSE);
}
