#pragma once

#include <glib.h>

/* A regular expression to keep in a static variable, compiled at its first use. Case is ignored,
 * and ^ and $ match at every line.
 *
 * It matches bytes, since on characters GLib validates the whole text again for every match. So a
 * class holds only ASCII, and \w, \s and \b are of no use. */
typedef struct {
  const char *source;
  GRegex *regex;
} KzPattern;

/* `match` is the caller's to free, with g_autoptr (). */
#define KZ_FOR_EACH_MATCH(match, pattern, text)                                                    \
  for (kz_pattern_match (pattern, text, &(match)); g_match_info_matches (match);                   \
       g_match_info_next (match, NULL))

GRegex *kz_pattern_get (KzPattern *pattern);
gboolean kz_pattern_match (KzPattern *pattern, const char *text, GMatchInfo **match);
char *kz_pattern_replace (KzPattern *pattern, const char *text, const char *replacement);
gboolean kz_group_is_set (const GMatchInfo *match, int group);
int kz_group_number (const GMatchInfo *match, int group);
int kz_group_start (const GMatchInfo *match, int group);
int kz_group_end (const GMatchInfo *match, int group);
