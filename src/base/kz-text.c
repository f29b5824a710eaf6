/* Text as people save and type it. */

#include "kz-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kz-error.h"

#define EXCERPT_LENGTH 24

static gboolean
starts_with (const char *data, gsize size, const char *mark, gsize mark_size)
{
  return size >= mark_size && memcmp (data, mark, mark_size) == 0;
}

/* UTF-16 or UTF-32, told by its mark or by the zero bytes of its ASCII characters; else NULL. */
static const char *
guess_wide_encoding (const char *data, gsize size)
{
  gsize zeros[2] = { 0, 0 };

  if (starts_with (data, size, "\xff\xfe\0\0", 4) || starts_with (data, size, "\0\0\xfe\xff", 4))
    return "UTF-32";
  if (starts_with (data, size, "\xff\xfe", 2) || starts_with (data, size, "\xfe\xff", 2))
    return "UTF-16";
  for (gsize i = 0; i < size; i++)
    zeros[i % 2] += data[i] == '\0';
  if (MAX (zeros[0], zeros[1]) <= size / 16)
    return NULL;
  return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

/* Western text has its high bytes one at a time; read as Shift_JIS, each would swallow the next
 * letter. */
static const char *
guess_legacy_encoding (const char *data, gsize size)
{
  gboolean pairs = FALSE;
  gboolean outside_euc = FALSE;

  for (gsize i = 0; i < size; i++) {
    guchar byte = data[i];

    if (byte >= 0x81 && byte <= 0x90)
      return "CP932";
    pairs |= byte >= 0x80 && i > 0 && (guchar) data[i - 1] >= 0x80;
    outside_euc |= byte >= 0x80 && byte <= 0xa0;
  }
  if (!pairs)
    return "WINDOWS-1252";
  return outside_euc ? "CP932" : "EUC-JP";
}

static char *
convert (const char *data, gsize size, const char *encoding)
{
  gsize length = 0;
  g_autofree char *text = g_convert (data, size, "UTF-8", encoding, NULL, &length, NULL);

  /* This also refuses a zero byte, which would hide all that follows it. */
  return text && g_utf8_validate_len (text, length, NULL) ? g_steal_pointer (&text) : NULL;
}

/* The bytes as UTF-8, from any encoding that players' editors write. */
char *
kz_text_decode (GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *wide = guess_wide_encoding (data, size);
  char *text;

  if (size == 0)
    return g_strdup ("");
  if (wide)
    text = convert (data, size, wide);
  else if (g_utf8_validate_len (data, size, NULL))
    text = g_strndup (data, size);
  else if (!(text = convert (data, size, guess_legacy_encoding (data, size))))
    text = convert (data, size, "WINDOWS-1252");

  if (!text)
    kz_fail (error, _ ("This is not text"));
  return text;
}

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
  case U'､':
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

/* Appends the ASCII form of a full-width or circled character, if it has one. */
static gboolean
append_ascii_form (GString *folded, gunichar character)
{
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
  gsize n_parts = g_unichar_fully_decompose (character, TRUE, parts, G_N_ELEMENTS (parts));
  /* A circled number must not run into the digits beside it. */
  gboolean apart = g_unichar_type (character) == G_UNICODE_OTHER_NUMBER;

  for (gsize i = 0; i < n_parts; i++) {
    if (parts[i] >= 0x80)
      return FALSE;
  }
  if (apart)
    append_space (folded);
  for (gsize i = 0; i < n_parts; i++)
    g_string_append_c (folded, parts[i]);
  if (apart)
    append_space (folded);
  return TRUE;
}

/* `text` with ASCII for every character that stands for it, "\n" for every line break, single
 * spaces and no indentation or invisible characters. */
char *
kz_text_fold (const char *text)
{
  GString *folded = g_string_sized_new (strlen (text));

  for (const char *p = text; *p; p = g_utf8_next_char (p)) {
    gunichar character = g_utf8_get_char (p);

    if (character == '\r' && p[1] == '\n')
      continue;
    if (character == '\n' || character == '\r' || character == 0x2028 || character == 0x2029)
      g_string_append_c (folded, '\n');
    else if (g_unichar_isspace (character) || g_unichar_iscntrl (character))
      append_space (folded);
    else if (character < 0x80)
      g_string_append_c (folded, character);
    else if (fold_punctuation (character))
      g_string_append_c (folded, fold_punctuation (character));
    else if (!g_unichar_iszerowidth (character) && !append_ascii_form (folded, character))
      g_string_append_unichar (folded, character);
  }
  return g_string_free (folded, FALSE);
}

/* The start of `text`, up to one of `stops`, short enough to quote in a message. */
char *
kz_text_excerpt (const char *text, const char *stops)
{
  const char *end = text;

  for (int i = 0; i < EXCERPT_LENGTH && !strchr (stops, *end); i++)
    end = g_utf8_next_char (end);
  return g_strchomp (g_strndup (text, end - text));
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
