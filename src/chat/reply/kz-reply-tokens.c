/* From normalised text to tokens: words, stone numbers, cells, and what the boards show. */

#include <string.h>

#include "kz-chat.h"
#include "kz-reply-private.h"

#define MAX_TABLE_COLUMNS 12
/* How far apart the numbers of "row 3" and "column 4" may be, in tokens. */
#define MAX_AXIS_GAP 7

#define TOKEN(index) (&g_array_index (tokens, KzToken, index))

/* What the heading of each column of a table says of the numbers below it. */
typedef struct {
  gboolean open;
  guint cues[MAX_TABLE_COLUMNS];
} Table;

static Table
read_table_heading (const char *line)
{
  const guint kept = KZ_CUE_STONE | KZ_CUE_CELL | KZ_CUE_ROW | KZ_CUE_COLUMN | KZ_CUE_COUNTER |
                     KZ_CUE_OPTION | KZ_CUE_EFFECT | KZ_CUE_YOU | KZ_CUE_MAYBE;
  Table table = { .open = TRUE };
  int column = 0;

  for (const char *text = line; *text && column < MAX_TABLE_COLUMNS;) {
    guint cues = 0;
    gsize length = kz_reply_match_word (text, &cues);

    table.cues[column] |= cues & kept;
    column += *text == '|';
    if (length == 0)
      length = strspn (text, "abcdefghijklmnopqrstuvwxyz");
    text = length ? text + length : g_utf8_next_char (text);
  }
  return table;
}

/* A table reads like prose once each field is given its heading. */
static void
begin_field (const Table *table, int column, GArray *tokens)
{
  if (column < MAX_TABLE_COLUMNS && table->cues[column])
    kz_tokens_add (tokens, KZ_TOKEN_WORD, table->cues[column], 0);
  else if (column > 0)
    kz_tokens_add (tokens, KZ_TOKEN_COLON, 0, 0);
}

static void
read_line (const char *line, Table *table, GArray *tokens)
{
  const char *text;
  int column;

  if (!strchr (line, '|')) {
    *table = (Table){ 0 };
  } else if (!table->open && !strpbrk (line, "0123456789")) {
    *table = read_table_heading (line);
    return;
  }
  text = kz_reply_scan_bullet (line, tokens);
  column = text > line && *line == '|';
  begin_field (table, column, tokens);
  while (*text) {
    if (*text == '|') {
      text++;
      /* The bar that closes a row must not pass for the colon of a heading. */
      if (text[strspn (text, " ")])
        begin_field (table, ++column, tokens);
    } else {
      text = kz_reply_scan_token (line, text, tokens);
    }
  }
}

/* Which axis the number at `index` is on, if any: "row 3" or "3行". Uses up the axis's word. */
static guint
take_axis (GArray *tokens, int index)
{
  KzToken *before = kz_tokens_before (tokens, index);
  KzToken *after = TOKEN (index + 1);
  KzToken *word = before && before->cues & (KZ_CUE_ROW | KZ_CUE_COLUMN) ? before
                  : after->cues & KZ_CUE_UNIT                           ? after
                                                                        : NULL;
  guint axis = word ? word->cues & (KZ_CUE_ROW | KZ_CUE_COLUMN) : 0;

  if (!axis || axis == (KZ_CUE_ROW | KZ_CUE_COLUMN))
    return 0;
  /* The letter of "Option C: 17" is no column. */
  if (word == before && before->value == 'c' && before > TOKEN (0) &&
      before[-1].cues & KZ_CUE_OPTION)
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
    if (pending >= 0 && axis != pending_axis && i - pending <= MAX_AXIS_GAP) {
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

/* "Plan B", "B案", "I choose B.", "option 2". */
static gboolean
is_label (const KzToken *token, guint adjacent, const KzToken *next, gboolean is_placed)
{
  if (token->kind == KZ_TOKEN_NUMBER)
    return adjacent & KZ_CUE_OPTION && token->value <= 9 && next->kind != KZ_TOKEN_CELL &&
           !is_placed;
  if (token->kind != KZ_TOKEN_WORD || token->value < 'a' || token->value > 'e' ||
      next->kind == KZ_TOKEN_NUMBER)
    return FALSE;
  return adjacent & KZ_CUE_OPTION || next->kind == KZ_TOKEN_STOP ||
         next->cues & (KZ_CUE_LINK | KZ_CUE_IS_CHOSEN) ||
         (next->cues & KZ_CUE_OPTION && next->cues & KZ_CUE_UNIT);
}

/* "3 stones", "turn 3", "flips 2". A number that is put on a cell is a stone even after such a
 * word, unless it is the very number that the word calls for. */
static gboolean
is_count (int value, guint before, const KzToken *next, gboolean is_placed, int move_number)
{
  if (next->cues & KZ_CUE_UNIT)
    return TRUE;
  if (next->kind == KZ_TOKEN_WORD && next->value == '@')
    return FALSE;
  if (before & KZ_CUE_EFFECT)
    return value <= 9 && (before & KZ_CUE_COUNTER || !is_placed);
  return before & KZ_CUE_COUNTER && (!is_placed || value == move_number);
}

/* Tells the numbers that are no stones from those that may be. */
static void
classify_numbers (GArray *tokens, int move_number)
{
  for (int i = 0; i + 2 < (int) tokens->len; i++) {
    KzToken *token = TOKEN (i);
    const KzToken *next = TOKEN (i + 1 + (TOKEN (i + 1)->kind == KZ_TOKEN_MARK));
    gboolean is_placed =
        next->cues & KZ_CUE_LINK && next[1 + (next[1].kind == KZ_TOKEN_MARK)].kind == KZ_TOKEN_CELL;

    if (is_label (token, i ? TOKEN (i - 1)->cues : 0, next, is_placed))
      *token = (KzToken){ KZ_TOKEN_LABEL, 0,
                          token->value >= 'a' ? token->value - 'a' + 1 : token->value };
    else if (token->kind == KZ_TOKEN_NUMBER &&
             is_count (token->value, kz_tokens_cues_before (tokens, i), next, is_placed,
                       move_number))
      token->kind = KZ_TOKEN_UNKNOWN;
  }
}

/* Cuts up `plain`. The tokens end with a newline. Lines of our own prompts are left out;
 * `own_prompt` tells whether there was little else. */
GArray *
kz_reply_tokenise (const KzPosition *position, char *plain, gboolean *own_prompt)
{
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
    kz_tokens_add (tokens, KZ_TOKEN_NEWLINE, 0, 0);
    i += MAX (n_board_lines, 1);
  }
  kz_tokens_add (tokens, KZ_TOKEN_NEWLINE, 0, 0);
  join_axes (tokens);
  classify_numbers (tokens, kz_count_bits (kz_position_occupied (position)) + 1);
  *own_prompt = n_own >= 2 && n_own > 2 * n_other;
  return tokens;
}
