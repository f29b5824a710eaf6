#include "kz-diagram.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kz-error.h"
#include "kz-pattern.h"
#include "kz-text.h"

#define BLACK_MARKS "X*B#0"
#define WHITE_MARKS "OW1"

/* How far from a board its side to move may be named, and how far apart numbered rows may be. */
#define REACH 160
/* So many rows are meant for a board. */
#define MIN_ROWS 3

/* clang-format off */
#define CELL "[-._+XO*BW#]"
#define SIDE "(black|white|黒|白|[XO*BW#01])"
#define TO_MOVE "(?:'s|’s)? ?(?:to move|to play|turn|move(?![ s:])|(?:の)?(?:手)?番|先)"

static KzPattern one_line = {
  "(?:(?:BO)?\\[ ?8 )?(?<![a-z])(" CELL "{64}|[-.01]{64}|(?:" CELL "{8} ?[ /,] ?){7}" CELL "{8}|(?:" CELL "[ ,] ?){63}" CELL ")"
  "(?:[,:;]? ?" SIDE "(?:" TO_MOVE ")?(?:(?![a-z0-9]|" CELL "{2})|(?=[a-h][1-8]))|(?!" CELL "))"
  "|(" CELL "{40,}+|(?:" CELL "{6,10}[ /]){6,12}+)"
};
#define FEN_ROW "[-XO*PD1-8]{1,8}"
static KzPattern fen = {
  "(?<![a-z0-9/])((?:" FEN_ROW "/){7}" FEN_ROW ")(?![a-z0-9/])(?: ([BWXO])(?![a-z0-9])(?: - - [0-9]+ [0-9]+| - -)?)?"
};
static KzPattern only_moves = { "\\A(?:[a-h][1-8]|pa|ps|pp|[-;, ])*$" };
static KzPattern row = {
  "^(?:> )?(?:\\|? ?([1-8])[:)]? ?)?(?:((?:\\| ?" CELL "? ?){8})(?=\\|)(?!\\| ?" CELL "? ?\\|)"
  "|(?:\\| ?|\\[ ?8 )?(" CELL "{8}(?![a-z]|" CELL ")|(?:" CELL " ){7}" CELL "(?![a-z]| ?" CELL "(?![a-z:]))))"
};
static KzPattern named_side = {
  "(?|(?<![a-z])" SIDE TO_MOVE "|(?:turn|to move|to play|side|next|player|手番) ?(?::|=|は) ?" SIDE "(?![a-z0-9]))"
};
static KzPattern lone_side = { "\\A[ |8]{0,4}(?:\\n[-+| a-h]{15,60})?[ \\n]{1,3}(black|white|[XO*BW#])[]; ]{0,2}$" };

/* A stone before a cell's name tells who moves there. */
static KzPattern black_glyph = { "(?:●|⚫|⬤)(?![a-h][1-8])" };
static KzPattern white_glyph = { "(?:○|◯|〇|⚪)(?![a-h][1-8])" };
static KzPattern empty_glyph = { "・|·|□|ー|–|−|🟩|🟢" };
static KzPattern bar_glyph = { "│|┃" };
/* clang-format on */

/* Spells the cells of a text from kz_text_fold () in ASCII. */
char *
kz_diagram_fold (const char *folded)
{
  g_autofree char *first = kz_pattern_replace (&black_glyph, folded, "X");
  g_autofree char *second = kz_pattern_replace (&white_glyph, first, "O");
  g_autofree char *third = kz_pattern_replace (&empty_glyph, second, "-");

  return kz_pattern_replace (&bar_glyph, third, "|");
}

/* A board that is being read. */
typedef struct {
  KzDiagram diagram;
  char marks[2]; /* how each colour is spelt */
  int n_rows;
  guint labels; /* a bit for each numbered row */
} Board;

static void
put_cell (Board *board, int cell, char written)
{
  char mark = g_ascii_toupper (written);
  KzColor color = strchr (WHITE_MARKS, mark) ? KZ_WHITE : KZ_BLACK;

  if (!strchr (BLACK_MARKS WHITE_MARKS, mark))
    return;
  /* Beside X, a * may mark a legal move. */
  board->diagram.broken |= board->marks[color] && board->marks[color] != mark;
  board->marks[color] = mark;
  board->diagram.position.stones[color] |= KZ_BIT (cell);
}

static void
put_cells (Board *board, int cell, const GMatchInfo *match, int group)
{
  const char *text = g_match_info_get_string (match);
  int start = kz_group_start (match, group);
  int end = kz_group_end (match, group);
  gboolean ruled = text[start] == '|';

  for (int i = start + ruled; i < end && cell < KZ_CELLS; i++) {
    if (ruled && text[i] == '|') {
      cell++;
    } else if (!strchr (" /,", text[i])) {
      put_cell (board, cell, text[i]);
      cell += !ruled;
    }
  }
}

static void
take_side (KzDiagram *diagram, const GMatchInfo *match, int group)
{
  const char *side = g_match_info_get_string (match) + kz_group_start (match, group);
  gboolean white = strchr (WHITE_MARKS, g_ascii_toupper (*side)) || g_str_has_prefix (side, "白");

  diagram->position.to_move = white ? KZ_WHITE : KZ_BLACK;
  diagram->has_side = TRUE;
}

static gboolean
has_both_colors (const Board *board)
{
  return board->marks[KZ_WHITE] && board->marks[KZ_BLACK];
}

/* In a line "id;cells;b;remark", only a last field of nothing but moves is left to be played. */
static void
take_other_fields (KzDiagram *diagram, const char *text)
{
  g_autofree char *rest = g_strndup (text + diagram->end, strcspn (text + diagram->end, "\n"));

  if (!kz_pattern_match (&only_moves, rest, NULL))
    diagram->end += strlen (rest);
  if (diagram->start > 0 && text[diagram->start - 1] == ';') {
    for (int left = REACH; left > 0 && diagram->start > 0 && text[diagram->start - 1] != '\n';
         left--)
      diagram->start--;
  }
}

/* As in chess: rows from row 8, digits for empty cells, and capitals for White. */
static void
find_fens (const char *text, GArray *diagrams)
{
  g_autoptr (GMatchInfo) match = NULL;

  KZ_FOR_EACH_MATCH (match, &fen, text) {
    Board board = { { kz_group_start (match, 0), kz_group_end (match, 0), .is_fen = TRUE } };
    g_autofree char *rows = g_match_info_fetch (match, 1);
    int row_index = KZ_SIDE - 1, column = 0;

    for (const char *p = rows; *p; p++) {
      if (*p == '/') {
        board.diagram.broken |= column != KZ_SIDE;
        row_index--;
        column = 0;
      } else if (g_ascii_isdigit (*p)) {
        column += *p - '0';
      } else if (column++ < KZ_SIDE) {
        put_cell (&board, KZ_CELL (row_index, column - 1),
                  strchr ("PD", *p)   ? 'O'
                  : strchr ("pd", *p) ? 'X'
                                      : *p);
      }
    }
    board.diagram.broken |= column != KZ_SIDE;
    if (kz_group_is_set (match, 2))
      take_side (&board.diagram, match, 2);
    if (strpbrk (rows, "PDpd12345678") && kz_position_occupied (&board.diagram.position))
      g_array_append_val (diagrams, board.diagram);
  }
}

static void
find_lines (const char *text, GArray *diagrams)
{
  g_autoptr (GMatchInfo) match = NULL;

  KZ_FOR_EACH_MATCH (match, &one_line, text) {
    Board board = { { kz_group_start (match, 0), kz_group_end (match, 0),
                      .broken = kz_group_is_set (match, 3) } };

    put_cells (&board, 0, match, board.diagram.broken ? 3 : 1);
    if (kz_group_is_set (match, 2))
      take_side (&board.diagram, match, 2);
    if (kz_group_is_set (match, 2) && text[kz_group_end (match, 1)] == ';')
      take_other_fields (&board.diagram, text);
    /* Anything else is a ruler or a banner. */
    if (has_both_colors (&board) ||
        (board.diagram.has_side && board.diagram.position.stones[KZ_BLACK] != G_MAXUINT64 &&
         kz_position_occupied (&board.diagram.position)))
      g_array_append_val (diagrams, board.diagram);
  }
}

static void
end_rows (Board *board, GArray *diagrams)
{
  board->diagram.broken |= board->n_rows != KZ_SIDE || (board->labels && board->labels != 0xff);
  if (board->n_rows >= MIN_ROWS && has_both_colors (board))
    g_array_append_val (diagrams, board->diagram);
  *board = (Board){ 0 };
}

/* Whether a row that begins at `start` goes on with `board`. */
static gboolean
continues (const Board *board, const char *text, int start, gboolean labelled)
{
  const char *gap = text + board->diagram.end;
  int length = start - board->diagram.end;

  if (length > REACH || labelled != (board->labels != 0))
    return FALSE;
  if (labelled)
    return board->n_rows < KZ_SIDE;
  return (board->n_rows < KZ_SIDE && (int) strspn (gap, "-+|= \n") >= length) || length == 1;
}

static void
find_rows (const char *text, GArray *diagrams)
{
  g_autoptr (GMatchInfo) match = NULL;
  Board board = { 0 };

  KZ_FOR_EACH_MATCH (match, &row, text) {
    gboolean labelled = kz_group_is_set (match, 1);
    int index;

    if (board.n_rows == 0 || !continues (&board, text, kz_group_start (match, 0), labelled)) {
      end_rows (&board, diagrams);
      board.diagram.start = kz_group_start (match, 0);
    }
    index = labelled ? kz_group_number (match, 1) - 1 : MIN (board.n_rows, KZ_SIDE);
    board.labels |= labelled << index;
    put_cells (&board, KZ_CELL (index, 0), match, kz_group_is_set (match, 2) ? 2 : 3);
    board.diagram.end = kz_group_end (match, 0);
    board.n_rows++;
  }
  end_rows (&board, diagrams);
}

static gboolean
find_side (KzDiagram *diagram, KzPattern *pattern, const char *text, int from, int to)
{
  g_autofree char *part = g_strndup (text + from, to - from);
  g_autoptr (GMatchInfo) match = NULL;

  if (kz_pattern_match (pattern, part, &match))
    take_side (diagram, match, 1);
  return diagram->has_side;
}

/* A text names the sides either above all its boards or below them. */
static void
find_sides (const char *text, GArray *diagrams)
{
  KzDiagram *all = (KzDiagram *) diagrams->data;
  int length = strlen (text);
  gboolean above = TRUE;

  for (guint i = 0; i < diagrams->len; i++) {
    KzDiagram *diagram = &all[i];
    int from = MAX (diagram->start - REACH, i > 0 ? all[i - 1].end : 0);
    int to = MIN (diagram->end + REACH, i + 1 < diagrams->len ? all[i + 1].start : length);

    above =
        above && !diagram->has_side && find_side (diagram, &named_side, text, from, diagram->start);
    if (!diagram->has_side && !find_side (diagram, &lone_side, text, diagram->end, to))
      find_side (diagram, &named_side, text, diagram->start, to);
  }
}

static int
compare_starts (gconstpointer a, gconstpointer b)
{
  return ((const KzDiagram *) a)->start - ((const KzDiagram *) b)->start;
}

/* Every KzDiagram of a text from kz_diagram_fold (), in order. */
GArray *
kz_diagrams_find (const char *text)
{
  GArray *diagrams = g_array_new (FALSE, FALSE, sizeof (KzDiagram));
  guint n_kept = 0;

  find_fens (text, diagrams);
  find_lines (text, diagrams);
  find_rows (text, diagrams);
  g_array_sort (diagrams, compare_starts);
  /* The start of a board on one line also looks like a row. */
  for (guint i = 0; i < diagrams->len; i++) {
    KzDiagram *all = (KzDiagram *) diagrams->data;

    if (n_kept == 0 || all[i].start >= all[n_kept - 1].end)
      all[n_kept++] = all[i];
  }
  g_array_set_size (diagrams, n_kept);
  find_sides (text, diagrams);
  return diagrams;
}

gboolean
kz_diagram_check (const KzDiagram *diagram, gboolean needs_side, GError **error)
{
  if (diagram->broken)
    return kz_fail (error, _ ("A position is 64 cells of X, O and -, and then X or O to move"));
  return diagram->has_side || !needs_side ||
         kz_fail (error,
                  _ ("The position does not say who is to move: add X or O after its 64 cells"));
}

/* Reads a text that is one position, with or without its side to move. */
gboolean
kz_diagram_parse (const char *text, KzDiagram *diagram, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *folded = kz_text_fold (valid);
  g_autofree char *plain = kz_diagram_fold (folded);
  g_autoptr (GArray) diagrams = kz_diagrams_find (plain);

  *diagram =
      diagrams->len == 1 ? g_array_index (diagrams, KzDiagram, 0) : (KzDiagram){ .broken = TRUE };
  return kz_diagram_check (diagram, FALSE, error);
}
