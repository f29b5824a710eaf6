/* Finds the cell names in a text, and tells those of a list from those in a sentence. */

#include "kz-transcript-words.h"

#include <string.h>

#include "kz-text.h"

/* So many cells in a row are a list, whatever stands around them. */
#define SURELY_A_LIST 4

static const char *const fillers[] = { "black", "white", "move", "moves", "then", "and",
                                       "黒",    "白",    "手目", "手",    "第",   NULL };
static const char *const passes[] = { "pass", "passes", "passed", "pa", "ps", "パス", NULL };

typedef struct {
  GArray *words;
  KzWord next;       /* the flags gathered for the next word */
  guint line_start;  /* the index of the line's first word */
  gboolean in_prose; /* of the line */
} Splitter;

static void
add_word (Splitter *splitter, const char *text, int cell, gboolean cut_off)
{
  KzWord word = splitter->next;

  word.text = text;
  word.cell = cell;
  word.cut_off = cut_off;
  word.starts_line = splitter->words->len == splitter->line_start;
  g_array_append_val (splitter->words, word);
  splitter->next = (KzWord){ 0 };
}

static void
add_prose (Splitter *splitter)
{
  splitter->next = (KzWord){ .after_prose = TRUE, .after_gap = splitter->next.after_gap };
  splitter->in_prose = TRUE;
}

static void
end_line (Splitter *splitter)
{
  for (guint i = splitter->line_start; i < splitter->words->len; i++)
    g_array_index (splitter->words, KzWord, i).in_prose = splitter->in_prose;
  splitter->line_start = splitter->words->len;
  splitter->in_prose = FALSE;
}

static gboolean
is_cell_like (const char *p)
{
  return g_ascii_isalpha (p[0]) && g_ascii_isdigit (p[1]);
}

static const char *
skip_alnum (const char *p)
{
  while (g_ascii_isalnum (*p))
    p++;
  return p;
}

/* The length of a pass mark inside a word such as "h8PAa4", or 0. */
static gsize
glued_pass_length (const char *p)
{
  for (const char *const *pass = passes; *pass; pass++) {
    gsize length = strlen (*pass);

    if (g_ascii_strncasecmp (p, *pass, length) == 0 &&
        (is_cell_like (p + length) || !g_ascii_isalnum (p[length])))
      return length;
  }
  return 0;
}

/* Takes a word such as "f5d6c3". */
static const char *
take_cells (Splitter *splitter, const char *p)
{
  while (g_ascii_isalnum (*p)) {
    gsize length = glued_pass_length (p);

    if (length > 0) {
      splitter->next.after_pass = TRUE;
    } else if (is_cell_like (p)) {
      length = 1 + strspn (p + 1, "0123456789");
      add_word (splitter, p,
                length == 2 ? kz_cell_at (p[1] - '1', g_ascii_tolower (p[0]) - 'a') : KZ_OFF_BOARD,
                FALSE);
    } else {
      add_word (splitter, p, KZ_OFF_BOARD, TRUE);
      return skip_alnum (p);
    }
    p += length;
  }
  return p;
}

/* Takes a letter that stands alone: a word, a colour, or what is left of a move. */
static void
take_letter (Splitter *splitter, const char *p)
{
  const char *next = p + 1 + strspn (p + 1, " ,");
  gboolean ends = *next == '\0' || *next == '\n';
  char letter = g_ascii_tolower (*p);

  if (!ends && (letter == 'b' || letter == 'w' || letter == 'x' || letter == 'o'))
    return;
  if (letter <= 'h' && !splitter->next.after_prose && splitter->words->len > 0 &&
      (ends || is_cell_like (next)))
    add_word (splitter, p, KZ_OFF_BOARD, TRUE);
  else
    add_prose (splitter);
}

/* Takes whatever begins with a letter of any script. */
static const char *
take_letters (Splitter *splitter, const char *p)
{
  const char *end = g_ascii_isalpha (*p) ? skip_alnum (p) : g_utf8_next_char (p);
  gsize length;

  if (is_cell_like (p))
    return take_cells (splitter, p);
  if ((length = glued_pass_length (p)))
    splitter->next.after_pass = TRUE;
  if (length || (length = kz_text_match_word (p, fillers)))
    return p + length;
  if (end == p + 1)
    take_letter (splitter, p);
  else if (*end != ':' || splitter->in_prose)
    add_prose (splitter);
  return end; /* one word and a colon name the speaker */
}

/* The length of a remark in brackets on one line, or 0. */
static gsize
comment_length (const char *p)
{
  gsize length = 1 + strcspn (p + 1, "(){}\n");

  return p[length] == ')' || p[length] == '}' ? length + 1 : 0;
}

static const char *
take_next (Splitter *splitter, const char *p)
{
  gsize length = g_utf8_next_char (p) - p;

  if (g_unichar_isalpha (g_utf8_get_char (p)))
    return take_letters (splitter, p);
  if (g_ascii_isdigit (*p)) {
    length = strspn (p, "0123456789");
    splitter->next.numbered =
        length <= 2 && (p[length] == '.' || g_str_has_prefix (p + length, "手"));
  } else if (*p == '-') {
    length = strspn (p, "-");
    splitter->next.after_pass |= length == 2;
  } else if ((*p == '(' || *p == '{') && splitter->words->len > splitter->line_start) {
    length = MAX (comment_length (p), 1);
  } else if (*p == '\n') {
    end_line (splitter);
    splitter->next.after_gap |= p[1] == '\n';
    splitter->next.numbered = FALSE;
  }
  return p + length;
}

/* The number of words from `first` on that stand together on one line. */
static guint
run_length (GArray *words, guint first)
{
  guint end = first + 1;

  while (end < words->len && !g_array_index (words, KzWord, end).starts_line &&
         !g_array_index (words, KzWord, end).after_prose)
    end++;
  return end - first;
}

static void
mark_remarks (GArray *words)
{
  guint longest = 0;
  gboolean has_bare_line = FALSE;
  gboolean in_list = FALSE;

  for (guint i = 0; i < words->len; i += run_length (words, i)) {
    longest = MAX (longest, run_length (words, i));
    has_bare_line |= !g_array_index (words, KzWord, i).in_prose;
  }
  for (guint i = 0; i < words->len;) {
    const KzWord *first = &g_array_index (words, KzWord, i);
    guint length = run_length (words, i);
    gboolean continues = in_list && length > 1 && !first->after_prose && !first->after_gap;

    in_list = !first->in_prose || first->numbered || length >= SURELY_A_LIST || continues ||
              (length == longest && (length > 1 || !has_bare_line));
    for (; length > 0; length--)
      g_array_index (words, KzWord, i++).remark = !in_list;
  }
}

/* An array of KzWord that point into `text`. */
GArray *
kz_transcript_split (const char *text)
{
  Splitter splitter = { .words = g_array_new (FALSE, FALSE, sizeof (KzWord)) };

  while (*text)
    text = take_next (&splitter, text);
  end_line (&splitter);
  mark_remarks (splitter.words);
  return splitter.words;
}
