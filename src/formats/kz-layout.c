/* What a page or a messenger does to a list of moves of either game. */

#include "kz-layout.h"

#include <string.h>

#include "kz-pattern.h"

#define MAX_BLOCKS 8
#define MAX_TABLE_LINE 400

/* clang-format off */
/* Dates, times, addresses and ids, whose parts may look like moves or their numbers. */
static KzPattern stamp = {
  "(?<![a-z0-9])(?:[0-9]{4}[-/.][0-9]{1,2}[-/.][0-9]{1,2}(?![0-9])(?:[T_](?=[0-9]))?"
  "|[0-9]{1,2}[/.][0-9]{1,2}[/.](?:19|20)[0-9]{2}(?![0-9])|[0-9]{4}年[0-9]{1,2}月[0-9]{1,2}日"
  "|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|id\"?[:= ] ?(?!(?:[a-h][1-8]){3})[a-z0-9]{4,40}+"
  "|[a-z][a-z0-9._-]{0,40}@[a-z][a-z0-9.-]{0,60}"
  "|https?://(?:(?!(?:[a-h][1-8]){3})[!-~])++)"
  "|(?<![0-9,@])[0-9]{1,2}:[0-9]{2}(?::[0-9]{2}(?:\\.[0-9]{1,9})?)?(?![0-9]| ?@)(?:Z| ?[ap]m(?![a-z]))?"
};
static KzPattern wrapped_cell = { "((?:[a-h][1-8][ ,]?|pa|--|\\A)[a-h]) ?\\n\\n?(?:> )?([1-8])(?![0-9.):]|手)" };
static KzPattern wrapped_move = {
  "(?|([0-9] ?@) ?\\n([0-9],)|([0-9]) ?\\n(@[0-9],)|(@[0-9]) ?\\n(,[0-9])|(@[0-9],) ?\\n([0-9](?![0-9.):]| ?@|手)))"
};
static KzPattern numbered_move = {
  "(?<![a-z0-9.:@+-])(?<!@[0-9],)(?<!@[0-9], )([0-9]{1,2})(?:[.):]|手目)?[ |,;\"]{0,8}(?:(?:black|white|[bw]|黒|白|●|○)[ |,;:\"]{0,6})?"
  "(?<![0-9])(?=[a-h][1-8]|pa|ps|--|パス|[0-9]{1,2} ?@)"
};
/* clang-format on */

/* The part of a line from one move number to the next. */
typedef struct {
  int number;
  const char *text;
  int length;
} Piece;

typedef struct {
  int n_pieces;
  Piece pieces[MAX_BLOCKS];
} Row;

static Row
split_row (const char *line, int length)
{
  g_autofree char *copy = g_strndup (line, length <= MAX_TABLE_LINE ? length : 0);
  g_autoptr (GMatchInfo) match = NULL;
  Row row = { 0 };

  KZ_FOR_EACH_MATCH (match, &numbered_move, copy) {
    int start = row.n_pieces > 0 ? kz_group_start (match, 0) : 0;

    if (row.n_pieces == MAX_BLOCKS)
      return (Row){ 0 };
    if (row.n_pieces > 0)
      row.pieces[row.n_pieces - 1].length -= length - start;
    row.pieces[row.n_pieces++] =
        (Piece){ kz_group_number (match, 1), line + start, length - start };
  }
  return row;
}

static int
compare_pieces (gconstpointer a, gconstpointer b)
{
  return ((const Piece *) a)->number - ((const Piece *) b)->number;
}

static const char *
next_line (const char *line)
{
  line += strcspn (line, "\n");
  return line + (*line == '\n');
}

/* Copies the line; or, if it begins a table whose numbers run down one block and then down the
 * next, all of that in order. Returns what follows. */
static const char *
copy_in_order (GString *text, const char *line)
{
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  Row top = split_row (line, strcspn (line, "\n"));
  const char *end = next_line (line);
  int number = top.pieces[0].number;

  while (top.n_pieces > 1 && *end) {
    const char *below = end + (*end == '\n');
    Row row = split_row (below, strcspn (below, "\n"));

    if (row.n_pieces == 0 || row.pieces[0].number <= number ||
        row.pieces[0].number >= top.pieces[1].number)
      break;
    number = row.pieces[0].number;
    g_array_append_vals (pieces, row.pieces, row.n_pieces);
    end = next_line (below);
  }
  if (pieces->len == 0) {
    g_string_append_len (text, line, end - line);
    return end;
  }
  g_array_prepend_vals (pieces, top.pieces, top.n_pieces);
  g_array_sort (pieces, compare_pieces);
  for (guint i = 0; i < pieces->len; i++) {
    const Piece *piece = &g_array_index (pieces, Piece, i);

    g_string_append_c (g_string_append_len (text, piece->text, piece->length), '\n');
  }
  return end;
}

/* A text from kz_text_fold () without its stamps, its moves whole and its tables in one block. */
char *
kz_layout_undo (const char *folded)
{
  g_autofree char *plain = kz_pattern_replace (&stamp, folded, "~");
  g_autofree char *cells = kz_pattern_replace (&wrapped_cell, plain, "\\1\\2 ");
  g_autofree char *moves = kz_pattern_replace (&wrapped_move, cells, "\\1\\2");
  GString *text = g_string_sized_new (strlen (moves));

  for (const char *line = moves; *line;)
    line = copy_in_order (text, line);
  return g_string_free (text, FALSE);
}
