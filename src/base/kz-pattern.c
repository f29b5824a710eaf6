#include "kz-pattern.h"

GRegex *
kz_pattern_get (KzPattern *pattern)
{
  const GRegexCompileFlags flags =
      G_REGEX_OPTIMIZE | G_REGEX_RAW | G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_NEWLINE_LF;

  if (g_once_init_enter (&pattern->regex)) {
    GError *error = NULL;
    GRegex *regex = g_regex_new (pattern->source, flags, 0, &error);

    g_assert_no_error (error);
    g_once_init_leave (&pattern->regex, regex);
  }
  return pattern->regex;
}

/* `text` must outlive `match`, which may be NULL. */
gboolean
kz_pattern_match (KzPattern *pattern, const char *text, GMatchInfo **match)
{
  return g_regex_match (kz_pattern_get (pattern), text, 0, match);
}

/* `replacement` may name groups, as \1. */
char *
kz_pattern_replace (KzPattern *pattern, const char *text, const char *replacement)
{
  char *replaced = g_regex_replace (kz_pattern_get (pattern), text, -1, 0, replacement, 0, NULL);

  return replaced ? replaced : g_strdup (text);
}

/* In bytes; -1 if the group took no part. */
int
kz_group_start (const GMatchInfo *match, int group)
{
  int start = -1;

  g_match_info_fetch_pos (match, group, &start, NULL);
  return start;
}

int
kz_group_end (const GMatchInfo *match, int group)
{
  int end = -1;

  g_match_info_fetch_pos (match, group, NULL, &end);
  return end;
}

gboolean
kz_group_is_set (const GMatchInfo *match, int group)
{
  return kz_group_start (match, group) >= 0;
}

/* A huge number is capped. */
int
kz_group_number (const GMatchInfo *match, int group)
{
  g_autofree char *digits = g_match_info_fetch (match, group);
  gint64 number = g_ascii_strtoll (digits, NULL, 10);

  return CLAMP (number, -999999, 999999);
}
