/* Text as people save and type it. */

#include "kz-text.h"

#include <string.h>

#define EXCERPT_LENGTH 24

/* Pango takes quadratic time to wrap a word or a row of spaces, and draws a tower of marks over
 * other lines. */
#define MAX_UNBROKEN_CHARS 100
#define MAX_SPACES 40
#define MAX_STACKED_MARKS 8
#define ZERO_WIDTH_SPACE 0x200b

static void
append_space (GString *folded)
{
  if (folded->len > 0 && !g_ascii_isspace (folded->str[folded->len - 1]))
    g_string_append_c (folded, ' ');
}

/* The ASCII mark that a Japanese keyboard gives this one for, or 0. */
static char
fold_punctuation (gunichar character)
{
  switch (character) {
  case U'、':
    return ',';
  case U'「':
  case U'【':
    return '[';
  case U'」':
  case U'】':
    return ']';
  default:
    return '\0';
  }
}

/* The value of a circled number, or -1. */
static int
circled_value (gunichar c)
{
  static const int ranges[][3] = {
    { 0x2460, 1, 20 }, { 0x3251, 21, 35 }, { 0x32b1, 36, 50 },
    { 0x24ea, 0, 0 },  { 0x24eb, 11, 20 }, { 0x24f5, 1, 10 },
    { 0x2776, 1, 10 }, { 0x2780, 1, 10 },  { 0x278a, 1, 10 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (ranges); i++) {
    int value = (int) c - ranges[i][0] + ranges[i][1];

    if (value >= ranges[i][1] && value <= ranges[i][2])
      return value;
  }
  return -1;
}

/* Joins a voicing mark to its kana, and drops any other mark. */
static void
append_mark (GString *plain, gunichar mark)
{
  const char *last = g_utf8_find_prev_char (plain->str, plain->str + plain->len);
  gunichar voiced;

  if (last && g_unichar_iswide (mark) &&
      g_unichar_compose (g_utf8_get_char (last), mark, &voiced)) {
    g_string_truncate (plain, last - plain->str);
    g_string_append_unichar (plain, voiced);
  }
}

static void
append_plain_form (GString *plain, gunichar character)
{
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
  gsize n_parts = g_unichar_fully_decompose (character, TRUE, parts, G_N_ELEMENTS (parts));
  /* A circled number must not run into the digits beside it. */
  gboolean apart = g_unichar_type (character) == G_UNICODE_OTHER_NUMBER;
  gboolean ascii = TRUE;

  for (gsize i = 0; i < n_parts; i++)
    ascii &= parts[i] < 0x80;
  if (apart && plain->len > 0 && g_ascii_isdigit (plain->str[plain->len - 1]))
    g_string_append_c (plain, ' ');
  if (circled_value (character) >= 0)
    g_string_append_printf (plain, "%d", circled_value (character));
  else if (g_unichar_ismark (parts[0]))
    append_mark (plain, parts[0]);
  else if (!ascii)
    g_string_append_unichar (plain, n_parts == 1 ? parts[0] : character);
  for (gsize i = 0; ascii && circled_value (character) < 0 && i < n_parts; i++)
    g_string_append_c (plain, parts[i]);
  if (apart)
    g_string_append_c (plain, ' ');
}

/* `text` with the plain form of every wide, narrow or circled character, "\n" for every line break
 * and nothing invisible. g_utf8_normalize () is quadratic in a run of combining marks. */
char *
kz_text_to_plain (const char *text)
{
  GString *plain = g_string_sized_new (strlen (text));

  for (const char *p = text; *p; p = g_utf8_next_char (p)) {
    gunichar character = g_utf8_get_char (p);

    if (character == '\r' && p[1] == '\n')
      continue;
    if (character == '\r' || character == 0x2028 || character == 0x2029)
      g_string_append_c (plain, '\n');
    else if (character < 0x80)
      g_string_append_c (plain, character);
    else if (character == U'～') /* Windows writes this for the wave dash */
      g_string_append (plain, "〜");
    else if (g_unichar_type (character) != G_UNICODE_FORMAT)
      append_plain_form (plain, character);
  }
  return g_string_free (plain, FALSE);
}

/* The plain form of `text`, with ASCII punctuation, single spaces and no indentation. */
char *
kz_text_fold (const char *text)
{
  g_autofree char *plain = kz_text_to_plain (text);
  GString *folded = g_string_sized_new (strlen (plain));

  for (const char *p = plain; *p; p = g_utf8_next_char (p)) {
    gunichar character = g_utf8_get_char (p);

    if (character != '\n' && (g_unichar_isspace (character) || g_unichar_iscntrl (character)))
      append_space (folded);
    else if (fold_punctuation (character))
      g_string_append_c (folded, fold_punctuation (character));
    else
      g_string_append_len (folded, p, g_utf8_next_char (p) - p);
  }
  return g_string_free (folded, FALSE);
}

/* The start of `text`, up to one of `stops`, short enough to quote in a message. */
char *
kz_text_excerpt (const char *text, const char *stops)
{
  const char *end = text;
  g_autofree char *start = NULL;

  for (int i = 0; i < EXCERPT_LENGTH && !strchr (stops, *end); i++)
    end = g_utf8_next_char (end);
  start = g_strndup (text, end - text);
  return g_strchomp (kz_text_bound (start, EXCERPT_LENGTH));
}

/* All of `text`, or else “…” and its end. */
char *
kz_text_tail (const char *text, gsize max_bytes)
{
  gsize length = strlen (text);

  return length <= max_bytes
             ? g_strdup (text)
             : g_strconcat ("…", g_utf8_find_next_char (text + length - max_bytes, NULL), NULL);
}

/* The length of the one of `words` that begins `text` as a whole word in any case, or 0. */
gsize
kz_text_match_word (const char *text, const char *const *words)
{
  for (; *words; words++) {
    gsize length;

    if (g_ascii_tolower (*text) != **words)
      continue;
    length = strlen (*words);
    if (g_ascii_strncasecmp (text, *words, length) == 0 &&
        !(g_ascii_isalpha (*text) && g_ascii_isalpha (text[length])))
      return length;
  }
  return 0;
}

static gboolean
sets_direction (gunichar c)
{
  return c == 0x061c || c == 0x200e || c == 0x200f || (c >= 0x202a && c <= 0x202e) ||
         (c >= 0x2066 && c <= 0x206f);
}

static gunichar
tame_control (gunichar c)
{
  if (c == '\r' || c == 0x2028 || c == 0x2029)
    return '\n';
  return g_unichar_iscntrl (c) && c != '\n' && c != '\t' ? ' ' : c;
}

/* Whether a line can surely be broken next to `c`. `solid` is the last character that is no space.
 * A space alone is not enough: none breaks after “(” or before “!”. */
static gboolean
allows_break (gunichar solid, gunichar previous, gunichar c)
{
  if (c == '\n' || c == ZERO_WIDTH_SPACE)
    return TRUE;
  if (g_unichar_break_type (c) == G_UNICODE_BREAK_IDEOGRAPHIC &&
      g_unichar_break_type (previous) == G_UNICODE_BREAK_IDEOGRAPHIC)
    return TRUE;
  return previous == ' ' && g_unichar_isalnum (c) &&
         g_unichar_break_type (solid) != G_UNICODE_BREAK_OPEN_PUNCTUATION;
}

/* Text from outside, made fit to show and to keep: valid UTF-8 of at most `max_chars` characters,
 * of which the last is “…” if it was cut. It has no direction marks, and no control characters but
 * line feeds and tabs. An endless word gets zero-width spaces. A second call changes nothing. */
char *
kz_text_bound (const char *text, gsize max_chars)
{
  g_autofree char *valid = text ? g_utf8_make_valid (text, -1) : NULL;
  gsize n_chars = 0, n_unbroken = 0, n_marks = 0, n_spaces = 0;
  gunichar solid = '\n', previous = '\n';
  GString *bounded;

  if (!valid)
    return NULL;
  bounded = g_string_new (NULL);
  for (const char *p = valid; *p && n_chars <= max_chars; p = g_utf8_next_char (p)) {
    gunichar c = tame_control (g_utf8_get_char (p));
    gboolean is_mark = g_unichar_ismark (c) || g_unichar_iszerowidth (c);

    if (sets_direction (c) || (p[0] == '\r' && p[1] == '\n') ||
        (is_mark && n_marks == MAX_STACKED_MARKS) || (c == ' ' && n_spaces == MAX_SPACES))
      continue;
    n_marks = is_mark ? n_marks + 1 : 0;
    n_spaces = c == ' ' || is_mark ? n_spaces + (c == ' ') : 0;
    if (allows_break (solid, previous, c)) {
      n_unbroken = 0;
    } else if (n_unbroken >= MAX_UNBROKEN_CHARS && !is_mark) {
      g_string_append_unichar (bounded, ZERO_WIDTH_SPACE);
      n_chars++;
      n_unbroken = 1;
    }
    g_string_append_unichar (bounded, c);
    n_chars++;
    n_unbroken++;
    previous = c;
    solid = c == ' ' || is_mark ? solid : c;
  }
  if (n_chars > max_chars) {
    const char *end = g_utf8_offset_to_pointer (bounded->str, MAX (max_chars, 1) - 1);

    g_string_append (g_string_truncate (bounded, end - bounded->str), max_chars > 0 ? "…" : "");
  }
  return g_string_free (bounded, FALSE);
}

/* The same for the name of a player, a model or a game: one line, with no space around it. */
char *
kz_text_bound_name (const char *text)
{
  g_autofree char *whole = kz_text_bound (text, G_MAXSIZE);

  return whole ? kz_text_bound (g_strstrip (g_strdelimit (whole, "\n\t", ' ')), KZ_MAX_NAME_CHARS)
               : NULL;
}
