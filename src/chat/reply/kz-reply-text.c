/* Normalising: from Markdown, HTML, LaTeX and wide characters to plain lower-case text. */

#include "kz-pattern.h"
#include "kz-reply-private.h"

#define TAG(names) "<(?:" names ")(?:[ /][^<>\\n]{0,200})?>"

/* In order. Every repeat that could fail is bounded, which keeps the time linear. */
/* clang-format off */
static struct {
  KzPattern pattern;
  const char *replacement;
} rewrites[] = {
  { { "~~[^~\\n]{1,200}~~|<(s|del|strike)>.{0,200}?</\\1>" }, "" },
  { { "^ *\\* " }, "- " },
  { { TAG ("/?(?:b|strong|mark|font|span|u)") "|\\\\(?:color|textcolor|colorbox)(?:\\{[^{}]{0,40}\\})?"
      "|\\\\(?:mathbf|textbf|boldsymbol|boxed)|🔴|🟥|🔺|🔻|⭐|★|☆|🌟|🎯|👉|📍|🆕|❤|⭕" }, "*" },
  { { TAG ("br|p|div|li|ul|ol|h[1-4]|table") "|\\\\\\\\" }, "\n" },
  { { TAG ("tr") }, "\n|" },
  { { TAG ("/td|/th") "|\\t|│|┃|║" }, "|" },
  { { "\\\\(?:to|(?:long)?rightarrow|mapsto)(?![a-z])|&rarr;|⇒|➡|➔|➜|⟶|▶|⇨" }, "→" },
  { { "\\\\(?:cdot|square)" }, "・" },
  { { "\\\\(?:lt|gt|leq?)(?![a-z])|&[lg]t;" }, "<" },
  { { "\\\\(?:q?quad|[(),;! ])|&(?:nbsp|quot|e[mn]sp);|[\"`$]|“|”|「|」|『|』" }, " " },
  { { TAG ("/?[a-z][a-z0-9_]{0,20}") "|\\\\(?:begin|end)\\{[^{}]{0,40}\\}|\\\\[a-z]*+|[{}]" }, "" },
  { { "‘|’|&apos;|&#39;" }, "'" },
  { { "&#64;" }, "@" },
  { { "、" }, ", " },
  { { "。" }, ". " },
  { { "〜" }, "~" },
  { { "−|–|‐|‑" }, "-" },
  { { "〔|〈|《|⟨" }, "(" },
  { { "〕|〉|》|⟩" }, ")" },
  { { "^ ++|(?<= ) ++|(?<=\\*)\\*++" }, "" },
};
/* clang-format on */

/* Without the tokens of a chat template, such as <|im_end|>, which some servers let through. */
char *
kz_reply_remove_template (const char *text)
{
  /* clang-format off */
  static KzPattern token = {
    "(?:<(?:\\||｜)[^<>|\\n]{1,40}?(?:\\||｜)>|<(?:start|end)_of_turn>|<turn\\|>|<eo[st]>)(?:(?:assistant|user|model)$)?"
    "|\\[(?:end of text|eos)\\]|\\[e~\\["
  };
  /* clang-format on */

  return kz_pattern_replace (&token, text, "\n");
}

/* `plain` comes from kz_text_to_plain (). */
char *
kz_reply_normalise (const char *plain)
{
  g_autofree char *said = kz_reply_remove_template (plain);
  char *text = g_ascii_strdown (said, -1);

  for (gsize i = 0; i < G_N_ELEMENTS (rewrites); i++) {
    g_autofree char *before = text;

    text = kz_pattern_replace (&rewrites[i].pattern, before, rewrites[i].replacement);
  }
  return text;
}

/* Moves past a run of digits. A huge number is capped, and is still no stone and no cell. */
int
kz_reply_read_digits (const char **text)
{
  int value = 0;

  for (; g_ascii_isdigit (**text); (*text)++)
    value = MIN (value * 10 + (**text - '0'), 999999);
  return value;
}
