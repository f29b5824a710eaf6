/* Normalising: from Markdown, HTML, LaTeX and wide characters to plain lower-case text. */

#include <string.h>

#include "kz-reply-private.h"

/* Looking no further for the end of a tag or a group keeps the time linear. */
#define MAX_MARKUP_BYTES 200
#define NOT_STRUCK G_MAXSIZE

typedef struct {
  const char *names; /* each between spaces */
  const char *text;
} Replacement;

static const Replacement tags[] = {
  { " b strong mark font span u ", "*" },
  { " br p div li ul ol h1 h2 h3 h4 table ", "\n" },
  { " tr ", "\n|" },
  { " /td /th ", "|" },
};

static const Replacement commands[] = {
  { " color textcolor colorbox mathbf textbf boldsymbol boxed ", "*" },
  { " to rightarrow longrightarrow mapsto ", "→" },
  { " cdot square ", "・" },
  { " quad qquad ", " " },
  { " lt gt le leq ", "<" },
};

static const Replacement entities[] = {
  { " nbsp quot emsp ensp ", " " },
  { " lt ", "<" },
  { " gt ", ">" },
  { " rarr ", "→" },
  { " apos ", "'" },
};

static const Replacement characters[] = {
  { "🔴🟥🔺🔻⭐★☆🌟🎯👉📍🆕❤⭕", "*" },
  { "\"`$“”「」『』", " " },
  { "{}", "" },
  { "‘’", "'" },
  { "、", ", " },
  { "。", ". " },
  { "\t│┃║", "|" },
  { "⇒➡➔➜⟶▶⇨", "→" },
  { "〜", "~" },
  { "−–‐‑", "-" },
  { "〔〈《⟨", "(" },
  { "〕〉》⟩", ")" },
  { "\u2028\u2029", "\n" },
};

typedef struct {
  GString *out;
  gsize tildes; /* where text that "~~" may strike out begins */
  gsize tag;    /* the same for <del> and its kin */
} Writer;

static gboolean
is_listed (const char *names, const char *name, gsize length)
{
  char key[24];

  if (length > sizeof key - 3)
    return FALSE;
  key[0] = key[length + 1] = ' ';
  key[length + 2] = '\0';
  for (gsize i = 0; i < length; i++)
    key[i + 1] = g_ascii_tolower (name[i]);
  return strstr (names, key) != NULL;
}

static const char *
look_up (const Replacement *table, gsize n_rows, const char *name, gsize length)
{
  for (gsize i = 0; i < n_rows; i++) {
    if (is_listed (table[i].names, name, length))
      return table[i].text;
  }
  return NULL;
}

/* Runs of spaces and of marks become one. */
static void
put (GString *out, const char *text)
{
  for (; text && *text; text++) {
    char last = out->len ? out->str[out->len - 1] : '\n';

    if (!(*text == ' ' && (last == ' ' || last == '\n')) && !(*text == KZ_MARK && last == KZ_MARK))
      g_string_append_c (out, *text);
  }
}

static void
put_plain (GString *out, gunichar c)
{
  char utf8[8] = { 0 };

  g_unichar_to_utf8 (g_unichar_tolower (c), utf8);
  if (!g_unichar_isalnum (c)) {
    for (gsize i = 0; i < G_N_ELEMENTS (characters); i++) {
      if (strstr (characters[i].names, utf8)) {
        put (out, characters[i].text);
        return;
      }
    }
  }
  put (out, c != '\n' && g_unichar_isspace (c) ? " " : utf8);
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

/* Works on one character at a time: g_utf8_normalize () is quadratic in a run of combining marks.
 */
static void
put_character (GString *out, gunichar c)
{
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
  gunichar voiced;

  if (circled_value (c) >= 0) {
    if (out->len && g_ascii_isdigit (out->str[out->len - 1]))
      put (out, " ");
    g_string_append_printf (out, "%d ", circled_value (c));
  } else if (g_unichar_ismark (c)) {
    const char *last = g_utf8_find_prev_char (out->str, out->str + out->len);

    if (last && g_unichar_iswide (c) && g_unichar_compose (g_utf8_get_char (last), c, &voiced)) {
      g_string_truncate (out, last - out->str);
      g_string_append_unichar (out, voiced);
    }
  } else if (g_unichar_type (c) != G_UNICODE_FORMAT) {
    gsize n_parts = g_unichar_fully_decompose (c, TRUE, parts, G_N_ELEMENTS (parts));

    put_plain (out, n_parts == 1 ? parts[0] : c);
  }
}

static gsize
name_length (const char *text)
{
  gsize length = 0;

  while (length < MAX_MARKUP_BYTES && g_ascii_isalnum (text[length]))
    length++;
  return length;
}

/* Just past the `close` that ends the markup opened at `text`, or NULL. */
static const char *
find_close (const char *text, char close)
{
  for (int i = 1; i < MAX_MARKUP_BYTES && text[i] && text[i] != text[0] && text[i] != '\n'; i++) {
    if (text[i] == close)
      return text + i + 1;
  }
  return NULL;
}

static void
strike (Writer *writer, gsize from)
{
  if (from < writer->out->len)
    g_string_truncate (writer->out, from);
  writer->tildes = writer->tag = NOT_STRUCK;
}

/* Each of these readers returns the end of its markup, or NULL if `text` is not such markup. */
static const char *
read_tag (Writer *writer, const char *text)
{
  gboolean closing = text[1] == '/';
  const char *name = text + 1 + closing;
  gsize length = name_length (name);
  const char *end = g_ascii_isalpha (*name) ? find_close (text, '>') : NULL;

  if (!end || !strchr (" />", name[length]))
    return NULL;
  if (!is_listed (" s del strike think thinking ", name, length))
    put (writer->out, look_up (tags, G_N_ELEMENTS (tags), text + 1, length + closing));
  else if (closing)
    strike (writer, writer->tag);
  else
    writer->tag = writer->out->len;
  if (closing && is_listed (tags[0].names, name, length))
    put (writer->out, "*");
  return end;
}

static const char *
read_command (Writer *writer, const char *text)
{
  const char *name = text + 1;
  const char *end = name;

  while (g_ascii_isalpha (*end))
    end++;
  if (end == name) {
    if (!*name || !strchr ("\\(),;!", *name))
      return name;
    put (writer->out, *name == '\\' ? "\n" : " ");
    return name + 1;
  }
  put (writer->out, look_up (commands, G_N_ELEMENTS (commands), name, end - name));
  /* These begin with an argument that is not text. */
  if (is_listed (" color textcolor colorbox begin end ", name, end - name) && *end == '{')
    return find_close (end, '}');
  return end;
}

static const char *
read_entity (Writer *writer, const char *text)
{
  const char *end = find_close (text, ';');
  const char *replacement;

  if (end && text[1] == '#') {
    gboolean hex = text[2] == 'x';
    guint64 c = g_ascii_strtoull (text + 2 + hex, NULL, hex ? 16 : 10);

    if (c == 0 || c > G_MAXINT || !g_unichar_validate (c))
      return NULL;
    put_character (writer->out, c);
    return end;
  }
  replacement = end ? look_up (entities, G_N_ELEMENTS (entities), text + 1, end - text - 2) : NULL;
  put (writer->out, replacement);
  return replacement ? end : NULL;
}

static const char *
read_markup (Writer *writer, const char *text)
{
  GString *out = writer->out;

  switch (text[0]) {
  case '<':
    return read_tag (writer, text);
  case '\\':
    return read_command (writer, text);
  case '&':
    return read_entity (writer, text);
  case '~':
    if (text[1] != '~')
      return NULL;
    if (writer->tildes == NOT_STRUCK)
      writer->tildes = out->len;
    else
      strike (writer, writer->tildes);
    return text + 2;
  case '*':
    if (text[1] != ' ' || (out->len && out->str[out->len - 1] != '\n'))
      return NULL;
    put (out, "-");
    return text + 1;
  case '\r':
  case '\n':
    writer->tildes = NOT_STRUCK;
    put (out, "\n");
    return text + (text[0] == '\r' && text[1] == '\n' ? 2 : 1);
  default:
    return NULL;
  }
}

char *
kz_reply_normalise (const char *text)
{
  Writer writer = { g_string_new (NULL), NOT_STRUCK, NOT_STRUCK };

  while (*text) {
    const char *end = read_markup (&writer, text);

    if (!end)
      put_character (writer.out, g_utf8_get_char (text));
    text = end ? end : g_utf8_next_char (text);
  }
  return g_string_free (writer.out, FALSE);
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
