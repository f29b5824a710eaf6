/* A model's Markdown as plain text. Only marks that come in pairs or begin a line are marks. */

#include "kz-markdown.h"

#include "kz-pattern.h"

#define BETWEEN(mark, other)                                                                       \
  "(?<![a-z0-9" other "])" mark "(?! )([^" other "\\n]{1,400})(?<! )" mark "(?![a-z0-9" other "])"

/* In order. Every repeat that could fail is bounded, which keeps the time linear. */
/* clang-format off */
static struct {
  KzPattern pattern;
  const char *replacement;
} rewrites[] = {
  /* Fences, rules, and the line under a table's heading. */
  { { "^ {0,9}(?:(?:```|~~~)[a-z]{0,20}|[-*_=|:][-*_=|: ]{2,200})$\\n?" }, "" },
  { { "^ {0,9}(?:#{1,6} |(?:> ){1,4})" }, "" },
  { { "^( {0,9})[-*+] " }, "\\1• " },
  { { "!?\\[([^][\\n]{1,200})\\]\\(https?:[^() \\n]{1,500}\\)" }, "\\1" },
  /* The original's message asks for red text. */
  { { "<(span|font|mark)(?: [^<>\\n]{0,200})?>([^\\n]{0,400}?)</\\1>" }, "\\2" },
  { { "~~[^~\\n]{1,400}~~ ?" }, "" },
  { { "`([^`\\n]{1,400})`" }, "\\1" },
  { { "\\*{2,3}+(?! )([^\\n]{1,400}?)(?<! )\\*{2,3}+" }, "\\1" },
  { { BETWEEN ("\\*", "*") }, "\\1" },
  { { BETWEEN ("_{1,2}", "_") }, "\\1" },
  { { "\\n{3,}+" }, "\n\n" },
};
/* clang-format on */

char *
kz_markdown_remove (const char *text)
{
  char *plain = g_strdup (text);

  for (gsize i = 0; i < G_N_ELEMENTS (rewrites); i++) {
    g_autofree char *before = plain;

    plain = kz_pattern_replace (&rewrites[i].pattern, before, rewrites[i].replacement);
  }
  return plain;
}
