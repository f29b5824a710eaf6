/* Echoed boards: finding them, and the stone that is new or marked in them. */

#include <string.h>

#include "kz-reply-private.h"

/* A board may have lost its line breaks. */
#define MAX_ENTRIES KZ_CELLS
/* A board with more new stones than this is of another position. */
#define MAX_NEW_STONES 2
/* Between rows; a board copied from a web page has them. */
#define MAX_BLANK_LINES 2

typedef struct {
  int stone;
  int row; /* as written in an empty cell */
  int column;
  gboolean plain; /* a bare number, which may be a row's label */
  gboolean marked;
} Entry;

typedef struct {
  int n_entries;
  Entry entries[MAX_ENTRIES + 2];
} Row;

typedef struct {
  int n_found;
  KzToken found[KZ_CELLS];
} Findings;

typedef struct {
  Findings marked_stones;
  Findings new_stones;
  Findings marked_cells;
} Board;

static const Entry blank = { KZ_UNSAID, KZ_UNSAID, KZ_UNSAID };

/* Moves past the next character if it is one of `set`. */
static gboolean
take (const char **text, const char *set)
{
  if (!**text || !g_utf8_strchr (set, -1, g_utf8_get_char (*text)))
    return FALSE;
  *text = g_utf8_next_char (*text);
  return TRUE;
}

static gboolean
read_entry (const char **text, Entry *entry)
{
  if (take (text, "wb白黒⚪⚫○●◯")) {
    const char *number = *text;

    if (take (&number, ":"))
      take (&number, " ");
    entry->marked |= take (&number, "*");
    if (g_ascii_isdigit (*number)) {
      entry->stone = kz_reply_read_digits (&number);
      *text = number;
    }
  } else if (g_ascii_isdigit (**text)) {
    int value = kz_reply_read_digits (text);

    if (take (text, ",")) {
      take (text, " ");
      entry->row = value;
      entry->column = g_ascii_isdigit (**text) ? kz_reply_read_digits (text) : KZ_UNSAID;
      return entry->column != KZ_UNSAID;
    }
    entry->stone = value;
    entry->plain = !take (text, "wb");
  } else if (take (text, ".-_")) {
    while (take (text, ".-_"))
      ;
  } else {
    return take (text, "・·□⬜⬛🟩🟢＿ー—+空");
  }
  return TRUE;
}

/* Reads a line that holds nothing but cells, even a miscopied one of the wrong length. */
static gboolean
read_row (const char *text, Row *row)
{
  gboolean ruled = strchr (text, '|') != NULL;
  gboolean field_empty = FALSE;
  gboolean marked = FALSE;
  gboolean closing = FALSE; /* the next mark closes the one before the last entry */

  row->n_entries = 0;
  while (*text) {
    Entry *last = row->n_entries ? &row->entries[row->n_entries - 1] : NULL;
    Entry entry = blank;
    const char *start = text;

    if (row->n_entries > MAX_ENTRIES)
      return FALSE;
    if (ruled && take (&text, "|")) {
      if (field_empty) {
        entry.marked = marked;
        row->entries[row->n_entries++] = entry;
      }
      field_empty = TRUE;
      marked = closing = FALSE;
    } else if (take (&text, "*【")) {
      if (last && *text == ']')
        last->marked = TRUE;
      else if (!closing || *start != KZ_MARK)
        marked = TRUE;
      closing = FALSE;
    } else if (last && take (&text, "←")) {
      last->marked |= row->n_entries < KZ_SIDE;
      if (row->n_entries >= KZ_SIDE)
        return TRUE; /* a remark follows */
    } else if (take (&text, "行") || take (&text, " []()】<>&:")) {
      continue;
    } else if (read_entry (&text, &entry)) {
      closing = marked || entry.marked;
      entry.marked = closing;
      row->entries[row->n_entries++] = entry;
      marked = field_empty = FALSE;
    } else {
      return FALSE;
    }
  }
  return row->n_entries >= KZ_SIDE - 1;
}

static gboolean
is_heading (const Row *row)
{
  for (int i = 0; i < KZ_SIDE; i++) {
    const Entry *entry = &row->entries[row->n_entries - KZ_SIDE + i];

    if (!entry->plain || entry->stone != i)
      return FALSE;
  }
  return TRUE;
}

/* Takes off the row's label, and returns the row's index if the line tells it. */
static int
identify_row (Row *row)
{
  int index = KZ_UNSAID;

  if (row->n_entries == KZ_SIDE + 1 && row->entries[0].plain && row->entries[0].stone < KZ_SIDE) {
    index = row->entries[0].stone;
    row->n_entries--;
    memmove (row->entries, row->entries + 1, KZ_SIDE * sizeof (Entry));
  }
  for (int i = 0; i < row->n_entries && index == KZ_UNSAID; i++)
    index = row->entries[i].row;
  return index;
}

static void
note (Findings *findings, int stone, int row, int column)
{
  if (findings->n_found < KZ_CELLS)
    findings->found[findings->n_found++] = (KzToken){ KZ_TOKEN_BOARD, 0, stone, row, column };
}

static void
compare_row (const KzPosition *position, const Entry *entries, int row, Board *board)
{
  if (row < 0 || row >= KZ_SIDE)
    return;
  for (int column = 0; column < KZ_SIDE; column++) {
    const Entry *entry = &entries[column];
    int standing = kz_stone_at (position, row, column);

    if (entry->stone == KZ_UNSAID) {
      if (entry->marked && !standing)
        note (&board->marked_cells, KZ_UNSAID, row, column);
    } else if (entry->stone != standing) {
      if (entry->marked)
        note (&board->marked_stones, entry->stone, row, column);
      /* An old stone in a new place is a slip of copying. */
      else if (!standing && !kz_stone_is_played (position, entry->stone))
        note (&board->new_stones, entry->stone, row, column);
    }
  }
}

/* If `lines` begin with a board, adds what it shows of the move to `tokens` and returns how many
 * lines it has. In a board that is `quoted` from a prompt, only a mark counts. */
int
kz_reply_read_board (const KzPosition *position, char **lines, gboolean quoted, GArray *tokens)
{
  const Findings *findings;
  Board board;
  Row row;
  const char *rows[KZ_SIDE];
  int n_rows = 0;
  int n_lines = 0;
  int index = -1;

  for (int i = 0; n_rows < KZ_SIDE && lines[i] && i <= n_lines + MAX_BLANK_LINES; i++) {
    if (n_rows > 0 && !*lines[i])
      continue;
    if (!read_row (lines[i], &row))
      break;
    if ((row.n_entries >= KZ_SIDE && is_heading (&row)) || strstr (lines[i], "---")) {
      n_lines = MAX (n_lines, 1);
      break;
    }
    rows[n_rows++] = lines[i];
    n_lines = i + 1;
  }

  board.marked_stones.n_found = board.new_stones.n_found = board.marked_cells.n_found = 0;
  for (int i = 0; i < n_rows; i++) {
    int told;

    read_row (rows[i], &row);
    told = identify_row (&row);
    index = told != KZ_UNSAID ? told : n_rows == KZ_SIDE ? i : index < 0 ? -1 : index + 1;
    if (row.n_entries == KZ_SIDE)
      compare_row (position, row.entries, index, &board);
    for (int j = 0; j < KZ_SIDE && row.n_entries == KZ_CELLS; j++)
      compare_row (position, row.entries + j * KZ_SIDE, j, &board);
  }

  if (board.marked_stones.n_found)
    findings = &board.marked_stones;
  else if (board.new_stones.n_found && !quoted)
    findings = &board.new_stones;
  else
    findings = &board.marked_cells;
  if (findings->n_found <= MAX_NEW_STONES)
    g_array_append_vals (tokens, findings->found, findings->n_found);
  return n_lines;
}
