/* From normalised text to tokens: words, stone numbers, cells, and what the boards show. */

#include <string.h>

#include "reply/kz-chat.h"
#include "reply/kz-reply-private.h"

#define MAX_TABLE_COLUMNS 12
/* How many tokens may stand between "row 3" and "column 4". */
#define MAX_AXIS_GAP 5

#define TOKEN(index) (&g_array_index (tokens, KzToken, index))

/* What the heading of each column of a table says of the numbers below it. */
typedef struct {
  gboolean open;
  guint cues[MAX_TABLE_COLUMNS];
} Table;

static void
add (GArray *tokens, KzTokenKind kind, guint cues, int value)
{
  KzToken token = { kind, cues, value, KZ_UNSAID, KZ_UNSAID };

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
  gsize length;

  p += negative;
  if (g_ascii_isdigit (*p))
    *value = kz_reply_read_digits (&p);
  else if ((length = kz_reply_match_numeral (p, value)))
    p += length;
  else
    return FALSE;
  *value = negative ? -*value : *value;
  *text = p;
  return TRUE;
}

/* The last token before `index` that is not a mark or a colon. */
static KzToken *
token_before (GArray *tokens, int index)
{
  for (int i = index - 1; i >= 0 && i >= index - 4; i--) {
    if (TOKEN (i)->kind != KZ_TOKEN_MARK && TOKEN (i)->kind != KZ_TOKEN_COLON)
      return TOKEN (i);
  }
  return NULL;
}

static guint
cues_before (GArray *tokens, int index)
{
  KzToken *token = token_before (tokens, index);

  return token ? token->cues : 0;
}

/* "[3,4]", "(3, 4)", "[3][4]", or "3,4" where it is not part of a list of numbers. Returns the end,
 * or NULL. */
static const char *
read_cell (const char *line, const char *text, GArray *tokens)
{
  gboolean bracketed = *text == '[' || *text == '(';
  gboolean expected = cues_before (tokens, tokens->len) & (KZ_CUE_LINK | KZ_CUE_CELL);
  const char *p = text + bracketed;
  KzToken cell = { KZ_TOKEN_CELL, 0, KZ_UNSAID };

  if ((!bracketed && !g_ascii_isdigit (*p)) || !read_coordinate (&p, &cell.row))
    return NULL;
  p = skip_padding (p);
  if (bracketed && starts_with (p, "]["))
    p += 2;
  else if (*p == ',' || (bracketed && *p == '-'))
    p++;
  else
    return NULL;
  if (!bracketed && *p == ' ' && !expected)
    return NULL;
  if (!read_coordinate (&p, &cell.column))
    return NULL;

  if (bracketed) {
    p = skip_padding (p);
    if ((*p != ']' && *p != ')') || (!expected && MAX (cell.row, cell.column) > KZ_SIDE + 2))
      return NULL;
    p++;
  } else if ((*p == ',' && g_ascii_isdigit (p[1])) ||
             (text - line > 1 && text[-1] == ',' && g_ascii_isdigit (text[-2])) ||
             (MAX (cell.row, cell.column) > 9 && (text == line || text[-1] != '@'))) {
    return NULL;
  }
  g_array_append_val (tokens, cell);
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
  add (tokens, alone ? KZ_TOKEN_NUMBER : KZ_TOKEN_UNKNOWN, 0, value);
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
  if (value < 10 && !((cues_before (tokens, tokens->len) | after) & naming) &&
      !(after & KZ_CUE_LINK && (value > 1 || cues_before (tokens, tokens->len) & KZ_CUE_VERB)))
    return NULL;
  add (tokens, KZ_TOKEN_NUMBER, 0, value);
  return text + length;
}

static const char *
read_word (const char *text, GArray *tokens)
{
  guint cues = 0;
  gsize length = kz_reply_match_word (text, &cues);
  const char *next = skip_padding (text + length);

  if (length == 0)
    return NULL;
  /* "MOVE:" is the line that the prompt asks for. */
  if (length == 4 && starts_with (text, "move") && (*next == ':' || *next == '='))
    cues = KZ_CUE_ANSWER;
  add (tokens, KZ_TOKEN_WORD, cues, length == 1 ? *text : 0);
  return text + length;
}

static const char *
read_other (const char *text, GArray *tokens)
{
  gunichar c = g_utf8_get_char (text);
  const char *end = g_utf8_next_char (text);

  if (c == KZ_MARK) {
    add (tokens, KZ_TOKEN_MARK, 0, 0);
  } else if (c == ':' || c == '=' || c == 0x3011 /* 】 */) {
    add (tokens, KZ_TOKEN_COLON, 0, 0);
  } else if (c == ',' || c == 0x2014 /* — */ || c == 0x2026 /* … */) {
    add (tokens, KZ_TOKEN_COMMA, 0, 0);
  } else if (c == '.' && *end == '.') {
    add (tokens, KZ_TOKEN_COMMA, 0, 0);
    end += strspn (end, ".");
  } else if (c == '.' || c == '!' || c == ';' || c == '?') {
    add (tokens, c == '?' ? KZ_TOKEN_QUESTION : KZ_TOKEN_STOP, 0, 0);
  } else if (g_ascii_isalpha (*text)) {
    while (g_ascii_isalpha (*end))
      end++;
    add (tokens, KZ_TOKEN_UNKNOWN, 0, 0);
  } else if (g_unichar_isalpha (c) &&
             (tokens->len == 0 || TOKEN (tokens->len - 1)->kind != KZ_TOKEN_UNKNOWN)) {
    add (tokens, KZ_TOKEN_UNKNOWN, 0, 0);
  }
  return end;
}

/* Moves past "-", "2." or "b)" at the start of a line. */
static const char *
read_bullet (const char *line, GArray *tokens)
{
  const char *p = line + strspn (line, "#>| *(");
  int label = *p >= 'a' && *p <= 'e' ? *p - 'a' + 1 : *p >= '1' && *p <= '9' ? *p - '0' : 0;

  if (*p == '-' || starts_with (p, "・") || starts_with (p, "•")) {
    add (tokens, KZ_TOKEN_BULLET, 0, 0);
    return g_utf8_next_char (p);
  }
  if (label && (p[1] == ')' || (p[1] == '.' && !g_ascii_isdigit (p[2])) ||
                (g_ascii_isalpha (*p) && *skip_padding (p + 1) == '|') ||
                (g_ascii_isalpha (*p) && *p != 'b' && p[1] == ':'))) {
    add (tokens, KZ_TOKEN_BULLET, 0, label);
    return p[1] == '|' ? p + 1 : p + 2;
  }
  return line;
}

static void
read_line (const char *line, Table *table, GArray *tokens)
{
  const guint kept = KZ_CUE_STONE | KZ_CUE_CELL | KZ_CUE_ROW | KZ_CUE_COLUMN | KZ_CUE_COUNTER |
                     KZ_CUE_OPTION | KZ_CUE_EFFECT | KZ_CUE_YOU;
  gboolean ruled = strchr (line, '|') != NULL;
  gboolean heading = ruled && !table->open && !strpbrk (line, "0123456789");
  const char *text = read_bullet (line, tokens);
  int column = text > line && *line == '|';

  if (!ruled || heading)
    *table = (Table){ .open = heading };
  while (*text) {
    guint n_tokens = tokens->len;
    const char *end;

    if (*text == '|') {
      column = MIN (column + 1, MAX_TABLE_COLUMNS - 1);
      /* A table reads like prose once each field is given its heading. */
      if (!heading && table->cues[column] && text[1])
        add (tokens, KZ_TOKEN_WORD, table->cues[column], 0);
      else
        add (tokens, KZ_TOKEN_COLON, 0, 0);
      text++;
      continue;
    }
    end = read_cell (line, text, tokens);
    if (!end)
      end = g_ascii_isdigit (*text) ? read_number (text, tokens) : read_numeral (text, tokens);
    if (!end)
      end = read_word (text, tokens);
    text = end ? end : read_other (text, tokens);
    if (heading && tokens->len > n_tokens && !(table->cues[column] & KZ_CUE_EFFECT)) {
      guint cues = TOKEN (n_tokens)->cues & kept;

      table->cues[column] = cues & KZ_CUE_EFFECT ? KZ_CUE_EFFECT : table->cues[column] | cues;
    }
  }
}

/* Which axis the number at `index` is on, if any: "row 3" or "3行". Uses up the axis's word. */
static guint
take_axis (GArray *tokens, int index)
{
  KzToken *before = token_before (tokens, index);
  KzToken *after = TOKEN (index + 1);
  KzToken *word = before && before->cues & (KZ_CUE_ROW | KZ_CUE_COLUMN) ? before
                  : after->cues & KZ_CUE_UNIT                           ? after
                                                                        : NULL;
  guint axis = word ? word->cues & (KZ_CUE_ROW | KZ_CUE_COLUMN) : 0;

  if (!axis || axis == (KZ_CUE_ROW | KZ_CUE_COLUMN))
    return 0;
  /* "上から3行目" counts from 1. */
  if (word == after && before && before->cues & KZ_CUE_COUNTER)
    TOKEN (index)->value--;
  word->cues = 0;
  return axis;
}

/* Joins "row 3" and "column 4", in either order, into a cell. */
static void
join_axes (GArray *tokens)
{
  int pending = -1;
  guint pending_axis = 0;

  for (int i = 0; i + 1 < (int) tokens->len; i++) {
    guint axis = TOKEN (i)->kind == KZ_TOKEN_NUMBER ? take_axis (tokens, i) : 0;

    if (!axis)
      continue;
    TOKEN (i)->kind = KZ_TOKEN_UNKNOWN;
    if (pending >= 0 && axis != pending_axis && i - pending <= MAX_AXIS_GAP + 2) {
      int row = TOKEN (axis == KZ_CUE_ROW ? i : pending)->value;
      int column = TOKEN (axis == KZ_CUE_ROW ? pending : i)->value;

      *TOKEN (pending) = (KzToken){ KZ_TOKEN_CELL, KZ_CUE_CELL, KZ_UNSAID, row, column };
      while (++pending <= i)
        *TOKEN (pending) = (KzToken){ KZ_TOKEN_WORD };
      pending = -1;
    } else {
      pending = i;
      pending_axis = axis;
    }
  }
}

/* Finds the options' names ("plan B", "案2"), and the numbers that count something. */
static void
classify_numbers (GArray *tokens)
{
  for (int i = 0; i + 2 < (int) tokens->len; i++) {
    KzToken *token = TOKEN (i);
    KzToken *next = TOKEN (i + 1 + (TOKEN (i + 1)->kind == KZ_TOKEN_MARK));
    gboolean is_letter = token->kind == KZ_TOKEN_WORD && token->value >= 'a' && token->value <= 'e';
    gboolean is_linked = next->cues & KZ_CUE_LINK;
    guint before = cues_before (tokens, i);
    guint adjacent = i ? TOKEN (i - 1)->cues : 0;

    if (is_letter && (adjacent | next->cues) & KZ_CUE_OPTION && next->kind != KZ_TOKEN_NUMBER &&
        (token->value != 'a' || adjacent & KZ_CUE_OPTION || next->cues & KZ_CUE_UNIT))
      *token = (KzToken){ KZ_TOKEN_LABEL, 0, token->value - 'a' + 1 };
    else if (token->kind != KZ_TOKEN_NUMBER)
      continue;
    else if (adjacent & KZ_CUE_OPTION && token->value <= 9 && next->kind != KZ_TOKEN_CELL &&
             !(is_linked && TOKEN (i + 2)->kind == KZ_TOKEN_CELL))
      token->kind = KZ_TOKEN_LABEL;
    else if (next->cues & KZ_CUE_UNIT || (before & KZ_CUE_COUNTER && !is_linked))
      token->kind = KZ_TOKEN_UNKNOWN;
  }
}

/* The tokens end with a newline. Lines of our own prompts are left out; `own_prompt` tells whether
 * there was little else. */
GArray *
kz_reply_tokenise (const KzPosition *position, const char *text, gboolean *own_prompt)
{
  g_autofree char *plain = kz_reply_normalise (text);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  GArray *tokens = g_array_new (FALSE, FALSE, sizeof (KzToken));
  Table table = { 0 };
  gboolean quoted = FALSE;
  int n_own = 0;
  int n_other = 0;

  g_ptr_array_add (lines, plain);
  for (char *p = plain; *p; p++) {
    if (*p == '\n') {
      *p = '\0';
      g_ptr_array_add (lines, p + 1);
    }
  }
  for (guint i = 0; i < lines->len;) {
    char **line = (char **) lines->pdata + i;
    int n_board_lines = kz_reply_read_board (position, line, quoted, tokens);

    if (n_board_lines > 0) {
      table.open = FALSE;
    } else if (kz_chat_is_own_line (*line)) {
      quoted = TRUE;
      n_own++;
    } else if ((*line)[strspn (*line, "> ")]) {
      read_line (*line, &table, tokens);
      quoted = FALSE;
      n_other++;
    }
    add (tokens, KZ_TOKEN_NEWLINE, 0, 0);
    i += MAX (n_board_lines, 1);
  }
  add (tokens, KZ_TOKEN_NEWLINE, 0, 0);
  join_axes (tokens);
  classify_numbers (tokens);
  *own_prompt = n_own >= 2 && n_own > 2 * n_other;
  return tokens;
}
