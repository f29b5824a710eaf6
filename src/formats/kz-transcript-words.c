/* Finds the cell names in a text, and tells those of a list from those in a sentence. */

#include "kz-transcript-words.h"

#include <string.h>

#include "kz-rules.h"
#include "kz-text.h"

/* So many cells in a row are a list, whatever stands around them. */
#define SURELY_A_LIST 4

#define LIKE_DIGITS "BILSZbilsz"

static const char *const fillers[] = { "black", "white", "move", "moves", "then", "and",
                                       "黒",    "白",    "手目", "手",    "第",   NULL };
static const char *const passes[] = { "pass", "passes", "passed", "pa", "pp", "ps", "パス", NULL };

/* Short words that are no mistyped moves. */
static const char *const short_words[] = { "ah", "am", "an", "as", "at", "be", "by",
                                           "de", "do", "en", "et", "gg", "gl", "go",
                                           "ha", "he", "hf", "hi", "hm", "ai", NULL };

#define WORD(index) (&g_array_index (words, KzWord, index))

typedef struct {
  GArray *words;
  KzWord next;       /* the flags gathered for the next word */
  guint line_start;  /* the index of the line's first word */
  gboolean in_prose; /* of the line */
  /* A very short line below a lone move is a mistyped one, if moves go on in the next line. */
  const char *scrap;
  const char *scrap_above;
} Splitter;

static void
add_word (Splitter *splitter, const char *text, int cell, gboolean cut_off)
{
  KzWord word = splitter->next;

  word.text = text;
  word.cell = cell;
  word.cut_off = cut_off;
  word.heads_line = !splitter->in_prose;
  if (splitter->scrap_above) {
    KzWord scrap = { splitter->scrap_above, KZ_OFF_BOARD, .cut_off = TRUE, .odd = TRUE };

    g_array_append_val (splitter->words, scrap);
  }
  splitter->scrap = splitter->scrap_above = NULL;

  g_array_append_val (splitter->words, word);
  splitter->next = (KzWord){ 0 };
}

static void
add_odd_word (Splitter *splitter, const char *text, gboolean cut_off)
{
  splitter->next.odd = TRUE;
  add_word (splitter, text, KZ_OFF_BOARD, cut_off);
}

static void
add_prose (Splitter *splitter)
{
  splitter->next = (KzWord){ .after_prose = TRUE, .after_gap = splitter->next.after_gap };
  splitter->in_prose = TRUE;
}

/* In a sentence, an odd word is just a word, unless it follows a move and no word follows it. */
static void
end_line (Splitter *splitter)
{
  GArray *words = splitter->words;
  guint n_kept = splitter->line_start;
  gboolean after_prose = FALSE;

  for (guint i = splitter->line_start; i < words->len; i++) {
    KzWord word = *WORD (i);
    gboolean follows = n_kept > splitter->line_start && !word.after_prose && !after_prose;
    gboolean before_prose =
        i + 1 < words->len ? WORD (i + 1)->after_prose : splitter->next.after_prose;

    word.after_prose |= after_prose;
    word.in_prose = splitter->in_prose;
    word.starts_line = n_kept == splitter->line_start;
    after_prose = word.odd && splitter->in_prose && (!follows || before_prose);
    if (!after_prose)
      *WORD (n_kept++) = word;
  }
  splitter->line_start = g_array_set_size (words, n_kept)->len;
  splitter->in_prose = FALSE;
}

static gboolean
is_cell_like (const char *p)
{
  return g_ascii_isalpha (p[0]) && g_ascii_isdigit (p[1]);
}

static gboolean
is_cell (const char *p)
{
  return g_ascii_tolower (p[0]) >= 'a' && g_ascii_tolower (p[0]) <= 'h' && p[1] >= '1' &&
         p[1] <= '8';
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
    splitter->next.glued = g_ascii_isalnum (*p) != 0;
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
  gboolean split =
      next == p + 2 && *next >= '1' && *next <= '8' && !g_ascii_isalnum (next[1]) && next[1] != '.';

  if (!ends && (letter == 'b' || letter == 'w' || letter == 'x' || letter == 'o'))
    return;
  if (letter <= 'h' && !splitter->next.after_prose && splitter->words->len > 0 &&
      (ends || split || is_cell_like (next)))
    add_word (splitter, p, KZ_OFF_BOARD, TRUE);
  else
    add_prose (splitter);
}

/* Whether three moves stand in a row inside a word. */
static gboolean
holds_moves (const char *p, const char *end)
{
  for (; end - p >= 6; p++) {
    if (is_cell (p) && is_cell (p + 2) && is_cell (p + 4))
      return TRUE;
  }
  return FALSE;
}

/* Whether a word that begins like a move is a rating or a name: "R1640", "k9fan", "b2b:". */
static gboolean
is_name (const char *p, const char *end)
{
  const char *rest = p + 1 + strspn (p + 1, "0123456789");
  gsize n_letters = 0;

  while (g_ascii_isalpha (rest[n_letters]))
    n_letters++;
  if (holds_moves (p, end) || glued_pass_length (rest))
    return FALSE;
  return rest - p > 3 || n_letters >= 3 || (n_letters == 2 && !strchr (LIKE_DIGITS, rest[1])) ||
         *end == '_' ||
         (rest < end && !is_cell_like (rest) && (*end == ':' || g_ascii_tolower (*p) > 'j'));
}

/* Whether a word is a move with one wrong key: "cl", "cc3". Two capitals are initials, unless the
 * second looks like a digit. */
static gboolean
is_mistyped (const char *p, const char *end)
{
  if (end - p == 3)
    return is_cell (p + 1) && !strchr ("bwxo", g_ascii_tolower (*p));
  return end - p == 2 && g_ascii_tolower (*p) <= 'h' && !kz_text_match_word (p, short_words) &&
         (g_ascii_islower (*p) || strchr (LIKE_DIGITS, p[1]));
}

/* Takes a word of ASCII that is no filler. */
static const char *
take_word (Splitter *splitter, const char *p)
{
  const char *end = skip_alnum (p);
  gboolean cell_like = is_cell_like (p) && !is_name (p, end);
  gboolean coloured = strchr ("bwxo", g_ascii_tolower (*p)) && is_cell (p + 1) && end == p + 3;

  if (cell_like && end - p <= 3 && g_ascii_tolower (*p) > 'j')
    add_odd_word (splitter, p, FALSE);
  else if (cell_like || coloured)
    return take_cells (splitter, p + coloured);
  else if (end == p + 1)
    take_letter (splitter, p);
  else if (holds_moves (p, end))
    add_word (splitter, p, KZ_OFF_BOARD, TRUE);
  else if (*end == ':' && !splitter->in_prose)
    return end; /* one word and a colon name the speaker */
  else if (is_mistyped (p, end))
    add_odd_word (splitter, p, TRUE);
  else
    add_prose (splitter);
  /* The rest of a name such as "ann_b2" is no move. */
  while (*end == '_' && g_ascii_isalnum (end[1]) && !holds_moves (end, skip_alnum (end + 1)))
    end = skip_alnum (end + 1);
  return end;
}

/* Takes whatever begins with a letter of any script. */
static const char *
take_letters (Splitter *splitter, const char *p)
{
  const char *end = g_utf8_next_char (p);
  gsize length = glued_pass_length (p);

  splitter->next.after_pass |= length > 0;
  if (length || (length = kz_text_match_word (p, fillers)))
    return p + length;
  if (g_ascii_isalpha (*p))
    return take_word (splitter, p);
  /* Cyrillic has letters that look like a, c and e. */
  if (!g_unichar_iswide (g_utf8_get_char (p)) && g_ascii_isdigit (*end)) {
    add_odd_word (splitter, p, TRUE);
    return end + 1;
  }
  if (*end != ':' || splitter->in_prose)
    add_prose (splitter);
  /* The rest of a name such as "Müller2" is no move. */
  return g_unichar_iswide (g_utf8_get_char (p)) || is_cell (end) ? end : skip_alnum (end);
}

/* The length of a remark in brackets on one line, or 0. */
static gsize
comment_length (const char *p)
{
  gsize length = 1 + strcspn (p + 1, "(){}\n");

  return p[length] == ')' || p[length] == '}' ? length + 1 : 0;
}

/* The word of `line`, if that has just one of two or three characters and stands below a lone move.
 */
static const char *
find_scrap (const Splitter *splitter, const char *line)
{
  GArray *words = splitter->words;
  const KzWord *last = words->len > 0 ? WORD (words->len - 1) : NULL;
  const char *word = line + strspn (line, "0123456789.) ");
  gsize length = strcspn (word, "\n");

  if (!last || !last->starts_line || last->in_prose || splitter->next.after_prose ||
      splitter->next.after_gap)
    return NULL;
  return length >= 2 && length <= 3 && g_ascii_isalpha (*word) && !glued_pass_length (word) &&
                 !kz_text_match_word (word, fillers)
             ? word
             : NULL;
}

static const char *
take_next (Splitter *splitter, const char *p)
{
  gsize length = g_utf8_next_char (p) - p;

  if (g_unichar_isalpha (g_utf8_get_char (p)))
    return take_letters (splitter, p);
  if (*p >= '1' && *p <= '8' && g_ascii_isalpha (p[1]) && g_ascii_tolower (p[1]) <= 'h' &&
      !g_ascii_isalnum (p[2])) {
    /* A move the wrong way round, or a rank such as 3 dan. */
    if (g_ascii_tolower (p[1]) != 'd')
      add_odd_word (splitter, p, TRUE);
    length = 2;
  } else if (g_ascii_isdigit (*p)) {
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
    splitter->scrap_above = splitter->scrap;
    splitter->scrap = find_scrap (splitter, p + 1);
  }
  return p + length;
}

/* The number of words from `first` on that stand together on one line. */
static guint
run_length (GArray *words, guint first)
{
  guint end = first + 1;

  while (end < words->len && !WORD (end)->starts_line && !WORD (end)->after_prose)
    end++;
  return end - first;
}

/* Whether the run is an opening, as in a list of them with their names. */
static gboolean
is_opening (const KzWord *first, guint length)
{
  KzPosition position;

  kz_rules_reversi.start (&position);
  for (guint i = 0; i < length; i++) {
    KzMove move = { 0, first[i].cell };

    if (kz_rules_check (&kz_rules_reversi, &position, move) != KZ_FAULT_NONE)
      return FALSE;
    kz_rules_reversi.apply (&position, move, NULL);
  }
  return first->starts_line;
}

static void
mark_remarks (GArray *words, gboolean after_board)
{
  guint longest = 0;
  guint n_named_lines = 0;
  gboolean has_bare_line = after_board;
  gboolean in_list = FALSE;

  for (guint i = 0; i < words->len; i += run_length (words, i)) {
    longest = MAX (longest, run_length (words, i));
    has_bare_line |= !WORD (i)->in_prose && !WORD (i)->odd;
    n_named_lines += WORD (i)->in_prose && WORD (i)->starts_line && run_length (words, i) > 1;
  }
  for (guint i = 0; i < words->len;) {
    const KzWord *first = WORD (i);
    guint length = run_length (words, i);
    gboolean continues = in_list && length > 1 && !first->after_prose && !first->after_gap;
    gboolean heads_line = length > 1 && first->heads_line && first[1].glued;
    gboolean is_listed = length > 1 ? first[1].glued || n_named_lines > 1 : n_named_lines > 1;

    in_list = !first->in_prose || first->numbered || length >= SURELY_A_LIST || continues ||
              heads_line || (length == longest && (length > 1 || !has_bare_line)) ||
              (is_listed && is_opening (first, length));
    for (; length > 0; length--, i++) {
      WORD (i)->remark = !in_list;
      WORD (i)->after_list = i > 0 && !WORD (i - 1)->remark;
    }
  }
}

/* An array of KzWord that point into `text`. After a board, one cell in a sentence is no game. */
GArray *
kz_transcript_split (const char *text, gboolean after_board)
{
  Splitter splitter = { .words = g_array_new (FALSE, FALSE, sizeof (KzWord)) };

  while (*text)
    text = take_next (&splitter, text);
  end_line (&splitter);
  mark_remarks (splitter.words, after_board);
  return splitter.words;
}
