/* Reading one token of normalised text. Each reader returns the end of what it read, or NULL. */

#include <string.h>

#include "kz-reply-private.h"

#define TOKEN(index) (&g_array_index (tokens, KzToken, index))

void
kz_tokens_add (GArray *tokens, KzTokenKind kind, guint cues, int value)
{
  KzToken token = { kind, cues, value, KZ_UNSAID, KZ_UNSAID };

  g_array_append_val (tokens, token);
}

/* The last token before `index` that is not a mark or a colon. */
KzToken *
kz_tokens_before (GArray *tokens, int index)
{
  for (int i = index - 1; i >= 0 && i >= index - 4; i--) {
    if (TOKEN (i)->kind != KZ_TOKEN_MARK && TOKEN (i)->kind != KZ_TOKEN_COLON)
      return TOKEN (i);
  }
  return NULL;
}

guint
kz_tokens_cues_before (GArray *tokens, int index)
{
  KzToken *token = kz_tokens_before (tokens, index);

  return token ? token->cues : 0;
}

static void
add_cell (GArray *tokens, int row, int column)
{
  KzToken token = { KZ_TOKEN_CELL, 0, KZ_UNSAID, row, column };

  g_array_append_val (tokens, token);
}

static gboolean
starts_with (const char *text, const char *prefix)
{
  return strncmp (text, prefix, strlen (prefix)) == 0;
}

static const char *
skip_padding (const char *text)
{
  for (int i = 0; i < 4 && (*text == ' ' || *text == KZ_MARK); i++)
    text++;
  return text;
}

static gboolean
read_coordinate (const char **text, int *value)
{
  const char *p = skip_padding (*text);
  gboolean negative = *p == '-';

  p += negative;
  if (g_ascii_isdigit (*p))
    *value = kz_reply_read_digits (&p);
  else
    return FALSE;
  *value = negative ? -*value : *value;
  *text = p;
  return TRUE;
}

/* "[3,4]", "(3, 4)", "[3][4]", or "3,4" where it is not part of a list of numbers. Returns the end,
 * or NULL. */
static const char *
read_cell (const char *line, const char *text, GArray *tokens)
{
  gboolean bracketed = *text == '[' || *text == '(';
  gboolean expected = kz_tokens_cues_before (tokens, tokens->len) & (KZ_CUE_LINK | KZ_CUE_CELL);
  const char *p = text + bracketed;
  int row;
  int column;

  if ((!bracketed && !g_ascii_isdigit (p[*p == '-' && expected])) || !read_coordinate (&p, &row))
    return NULL;
  p = skip_padding (p);
  if (bracketed && starts_with (p, "]["))
    p += 2;
  else if (*p == ',' || (*p == '-' && (bracketed || expected)))
    p++;
  else
    return NULL;
  if (!bracketed && *p == ' ' && !expected)
    return NULL;
  if (!read_coordinate (&p, &column))
    return NULL;

  if (bracketed) {
    p = skip_padding (p);
    if ((*p != ']' && *p != ')') || (!expected && MAX (row, column) > KZ_SIDE + 2))
      return NULL;
    p++;
  } else if ((*p == ',' && g_ascii_isdigit (p[1])) ||
             (text - line > 1 && text[-1] == ',' && g_ascii_isdigit (text[-2])) ||
             (MAX (row, column) > 9 && (text == line || text[-1] != '@'))) {
    return NULL;
  }
  add_cell (tokens, row, column);
  return p;
}

/* Scores, ranges, sums and comparisons: "3-1", "1~64", "2.5", "10 < 20". */
static const char *
read_number (const char *text, GArray *tokens)
{
  int value = kz_reply_read_digits (&text);
  gboolean alone = TRUE;

  for (;;) {
    const char *sign = skip_padding (text);
    const char *next = starts_with (sign, "対") || starts_with (sign, "×") ? g_utf8_next_char (sign)
                       : *sign && strchr ("-~<>+x", *sign)                 ? sign + 1
                                                                           : NULL;

    next = next ? skip_padding (next) : *text == '.' ? text + 1 : NULL;
    if (!next || !g_ascii_isdigit (*next))
      break;
    kz_reply_read_digits (&next);
    if (*next == '@' || (*next == ',' && g_ascii_isdigit (next[1])))
      break;
    text = next;
    alone = FALSE;
  }
  kz_tokens_add (tokens, alone ? KZ_TOKEN_NUMBER : KZ_TOKEN_UNKNOWN, 0, value);
  return text;
}

/* Numbers in words are common in idioms ("this one", "一手"), so they need a telling neighbour. */
static const char *
read_numeral (const char *text, GArray *tokens)
{
  const guint naming = KZ_CUE_STONE | KZ_CUE_ROW | KZ_CUE_COLUMN;
  guint after = 0;
  int value;
  gsize length = kz_reply_match_numeral (text, &value);

  if (length == 0 || kz_reply_match_word (text, &after) >= length)
    return NULL;
  after = 0;
  kz_reply_match_word (skip_padding (text + length), &after);
  if (value < 10 && !((kz_tokens_cues_before (tokens, tokens->len) | after) & naming) &&
      !(after & KZ_CUE_LINK &&
        (value > 1 || kz_tokens_cues_before (tokens, tokens->len) & KZ_CUE_VERB)))
    return NULL;
  kz_tokens_add (tokens, KZ_TOKEN_NUMBER, 0, value);
  return text + length;
}

/* "The second" and "後者" name an option. */
static const char *
read_ordinal (const char *text, GArray *tokens)
{
  static const char *const ordinals[][6] = {
    { "the first", "the former", "前者", "1つ目", "一つ目", "1番目" },
    { "the second", "the latter", "後者", "2つ目", "二つ目", "2番目" },
    { "the third", "3つ目", "三つ目", "3番目" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (ordinals); i++) {
    for (gsize j = 0; j < G_N_ELEMENTS (*ordinals) && ordinals[i][j]; j++) {
      const char *end;

      if (*text != *ordinals[i][j] || !starts_with (text, ordinals[i][j]))
        continue;
      end = text + strlen (ordinals[i][j]);
      kz_tokens_add (tokens, KZ_TOKEN_LABEL, 0, i + 1);
      return end;
    }
  }
  return NULL;
}

static const char *
read_word (const char *text, GArray *tokens)
{
  guint cues = 0;
  gsize length = kz_reply_match_word (text, &cues);
  const char *next = skip_padding (text + length);
  const KzToken *last = kz_tokens_before (tokens, tokens->len);

  if (length == 0)
    return NULL;
  /* か and や are parts of many words; they mean "or" only between stones or cells. */
  if (cues == KZ_CUE_OR && length == strlen ("か") && !g_ascii_isalpha (*text) &&
      !(last && (last->kind == KZ_TOKEN_NUMBER || last->kind == KZ_TOKEN_CELL)))
    return NULL;
  /* "MOVE:" is the line that the prompt asks for. */
  if (length == 4 && starts_with (text, "move") && (*next == ':' || *next == '='))
    cues = KZ_CUE_ANSWER;
  kz_tokens_add (tokens, KZ_TOKEN_WORD, cues,
                 g_utf8_next_char (text) == text + length ? g_utf8_get_char (text) : 0);
  /* Some verdicts count only at the end of a clause, and the clause still ends. */
  return text + length - (cues & KZ_CUE_IS_CHOSEN && strchr (".!,", text[length - 1]));
}

static const char *
read_other (const char *text, GArray *tokens)
{
  gunichar c = g_utf8_get_char (text);
  const char *end = g_utf8_next_char (text);
  const KzToken *last = tokens->len ? TOKEN (tokens->len - 1) : NULL;

  if (c == KZ_MARK) {
    kz_tokens_add (tokens, KZ_TOKEN_MARK, 0, 0);
  } else if (c == ':' || c == '=' || c == 0x3011 /* 】 */) {
    kz_tokens_add (tokens, KZ_TOKEN_COLON, 0, 0);
  } else if (c == ',' || c == 0x2014 /* — */ || c == 0x2026 /* … */ || (c == '.' && *end == '.')) {
    if (!last || last->kind != KZ_TOKEN_COMMA)
      kz_tokens_add (tokens, KZ_TOKEN_COMMA, 0, 0);
    end += strspn (end, ".");
  } else if (c == '.' || c == '!' || c == ';' || c == '?') {
    kz_tokens_add (tokens, c == '?' ? KZ_TOKEN_QUESTION : KZ_TOKEN_STOP, 0, 0);
  } else if (g_ascii_isalpha (*text)) {
    while (g_ascii_isalpha (*end))
      end++;
    kz_tokens_add (tokens, KZ_TOKEN_UNKNOWN, 0, 0);
    TOKEN (tokens->len - 1)->script = KZ_SCRIPT_LATIN;
  } else if (g_unichar_isalpha (c) && (!last || last->script != KZ_SCRIPT_JAPANESE)) {
    kz_tokens_add (tokens, KZ_TOKEN_UNKNOWN, 0, 0);
    TOKEN (tokens->len - 1)->script = KZ_SCRIPT_JAPANESE;
  }
  return end;
}

/* Moves past "-", "2." or "b)" at the start of a line. */
const char *
kz_reply_scan_bullet (const char *line, GArray *tokens)
{
  const char *p = line + strspn (line, "#>| *(");
  int label = *p >= 'a' && *p <= 'e' ? *p - 'a' + 1 : *p >= '1' && *p <= '9' ? *p - '0' : 0;

  if (*p == '-' || starts_with (p, "・") || starts_with (p, "•")) {
    kz_tokens_add (tokens, KZ_TOKEN_BULLET, 0, 0);
    return g_utf8_next_char (p);
  }
  if (label && g_ascii_isdigit (p[0]) && g_ascii_isdigit (p[1]) && p[2] == '.' && p[3] == ' ') {
    kz_tokens_add (tokens, KZ_TOKEN_BULLET, 0, 0);
    return p + 3;
  }
  if (label && (p[1] == ')' || (p[1] == '.' && !g_ascii_isdigit (p[2])) ||
                (g_ascii_isalpha (*p) && *skip_padding (p + 1) == '|') ||
                (g_ascii_isalpha (*p) && *p != 'b' && p[1] == ':'))) {
    kz_tokens_add (tokens, KZ_TOKEN_BULLET, 0, label);
    return p[1] == '|' ? p + 1 : p + 2;
  }
  return line;
}

const char *
kz_reply_scan_token (const char *line, const char *text, GArray *tokens)
{
  const char *end = read_cell (line, text, tokens);
  if (!end)
    end = read_ordinal (text, tokens);
  if (!end)
    end = g_ascii_isdigit (*text) ? read_number (text, tokens) : read_numeral (text, tokens);
  if (!end)
    end = read_word (text, tokens);
  return end ? end : read_other (text, tokens);
}
