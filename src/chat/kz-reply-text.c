/* Normalising: from Markdown, HTML, LaTeX and wide characters to plain lower-case text. */

#include <string.h>

#include "kz-reply-private.h"
#include "kz-text.h"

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
    char utf8[8] = { 0 };
    g_autofree char *plain = NULL;

    if (c == 0 || c > G_MAXINT || !g_unichar_validate (c))
      return NULL;
    g_unichar_to_utf8 (c, utf8);
    plain = kz_text_to_plain (utf8);
    for (const char *p = plain; *p; p = g_utf8_next_char (p))
      put_plain (writer->out, g_utf8_get_char (p));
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
  case '\n':
    writer->tildes = NOT_STRUCK;
    put (out, "\n");
    return text + 1;
  default:
    return NULL;
  }
}

char *
kz_reply_normalise (const char *reply)
{
  g_autofree char *plain = kz_text_to_plain (reply);
  const char *text = plain;
  Writer writer = { g_string_new (NULL), NOT_STRUCK, NOT_STRUCK };

  while (*text) {
    const char *end = read_markup (&writer, text);

    if (!end)
      put_plain (writer.out, g_utf8_get_char (text));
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
