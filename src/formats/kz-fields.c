#include "kz-fields.h"

#include <string.h>

#include "kz-pattern.h"

/* clang-format off */
#define COLOR "(?:black|white|黒番?|白番?)"
#define LABEL "(?:" COLOR "[ _]?(?:player|name)|player ?[12]?|name|user(?:name)?|handle|opponent|winner|round|year|date|time|event|site|server|table|room|id|rating|result|score|対局者|対局日|日付|大会|結果)"
#define IS " ?[:=] ?"
static KzPattern field = { "^ ?(?:(" COLOR ")|" LABEL ")" IS "([^ \\n]{1,40}) ?$" };
static KzPattern plain_field = { "\\A ?(?:" LABEL IS "|" COLOR IS "(?!pass|パス|resign)[^0-9\\n]{3,}$)" };
static KzPattern bare_list = { "^(?! ?" COLOR IS ").{0,40}?(?<![a-z0-9])(?:[a-h][1-8][ ,.0-9]{0,6}){3}" };
static KzPattern few_cells = { "\\A(?:[a-h][1-8]){2,3}\\z" };
static KzPattern many_cells = { "(?:[a-h][1-8]){4}" };
/* clang-format on */

/* Whether the line around `p` is a field that nobody could take for a move. */
static gboolean
is_plain_field (const char *text, const char *p)
{
  g_autofree char *line = NULL;

  while (p > text && p[-1] != '\n')
    p--;
  line = g_strndup (p, strcspn (p, "\n"));
  return kz_pattern_match (&plain_field, line, NULL);
}

/* After a colour, a move may stand as well as a name. In a text with a list of its own, it is a
 * name among other fields, and so are a few cells in one word below the list, since a side makes
 * one move at a time. */
static gboolean
names_player (const char *text, const GMatchInfo *match, const char *value, int list_end)
{
  int start = kz_group_start (match, 0), end = kz_group_end (match, 0);

  if (list_end < 0)
    return FALSE;
  return (start > 0 && is_plain_field (text, text + start - 1)) ||
         (text[end] && is_plain_field (text, text + end + 1)) ||
         (list_end <= start && kz_pattern_match (&few_cells, value, NULL));
}

/* Writes over the values, so that they read as words. */
void
kz_fields_blot (char *folded)
{
  g_autofree char *text = NULL;
  g_autoptr (GMatchInfo) match = NULL, list = NULL;
  int list_end;

  if (!kz_pattern_match (&field, folded, NULL))
    return;
  text = g_strdup (folded);
  list_end = kz_pattern_match (&bare_list, text, &list) ? kz_group_end (list, 0) : -1;
  KZ_FOR_EACH_MATCH (match, &field, text) {
    g_autofree char *value = g_match_info_fetch (match, 2);

    if (!kz_pattern_match (&many_cells, value, NULL) &&
        (!kz_group_is_set (match, 1) || names_player (text, match, value, list_end)))
      memset (folded + kz_group_start (match, 2), 'z', strlen (value));
  }
}
