#include "kz-export.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kz-position-text.h"

#define PGN_WIDTH 79

static const char *const suffixes[] = { "pgn", "sgf", "ggf" };

typedef struct {
  GString *text;
  const KzGameTree *tree;
  const KzRecord *record; /* its moves up to the cursor are the main line */
  const char *const *names;
  const char *date;
  GHashTable *comments; /* of GString, by place */
  gboolean finished, resigned;
  int lead;             /* Black's at the end, with the empty cells for the winner */
  gboolean interrupted; /* PGN's next move needs a number, whoever makes it */
} Game;

/* A point on the way through the tree. */
typedef struct {
  KzDraft draft;
  KzColor due; /* the side to move, or the one that must first pass */
  int number;  /* of Black's last turn */
  gboolean on_main_line;
} Place;

const char *
kz_export_suffix (KzExportFormat format)
{
  return suffixes[format];
}

gboolean
kz_export_find (const char *suffix, KzExportFormat *format)
{
  for (KzExportFormat each = KZ_EXPORT_PGN; each <= KZ_EXPORT_GGF; each++) {
    if (g_ascii_strcasecmp (suffix, suffixes[each]) == 0) {
      *format = each;
      return TRUE;
    }
  }
  return FALSE;
}

static Place
find_start (const Game *game)
{
  Place place = { .due = game->record->start.to_move, .on_main_line = TRUE };

  kz_draft_init (&place.draft, game->record->rules, &game->record->start);
  return place;
}

static void
play (Place *place, KzMove move)
{
  place->due = kz_opponent (place->draft.position.to_move);
  kz_draft_play (&place->draft, move, "", NULL);
}

static gboolean
ends_main_line (const Game *game, const Place *place)
{
  return place->on_main_line && place->draft.record.n_moves == game->record->n_played;
}

/* The moves that have followed, with the main line's first. */
static int
list_moves (const Game *game, const Place *place, KzMove moves[KZ_CELLS])
{
  int index = place->draft.record.n_moves, n_moves = 0;
  g_autoptr (GArray) ways = kz_game_tree_list_from (game->tree, &place->draft.record, index);
  gboolean has_main = place->on_main_line && index < game->record->n_moves;

  if (has_main)
    moves[n_moves++] = game->record->moves[index];
  for (guint i = 0; i < ways->len; i++) {
    KzMove move = g_array_index (ways, KzRecord, i).moves[index];

    if (!has_main || !kz_move_equal (move, moves[0]))
      moves[n_moves++] = move;
  }
  return n_moves;
}

static void
free_comment (gpointer comment)
{
  g_string_free (comment, TRUE);
}

static GHashTable *
gather_comments (const KzGameTree *tree, const char *const names[2])
{
  GHashTable *comments = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_comment);

  for (guint i = 0; i < tree->remarks->len; i++) {
    const KzRemark *remark = &g_array_index (tree->remarks, KzRemark, i);
    GString *comment = g_hash_table_lookup (comments, remark->place);

    if (comment)
      g_string_append_c (comment, '\n');
    else
      g_hash_table_insert (comments, remark->place, comment = g_string_new (NULL));
    if (remark->speaker != KZ_SPEAKER_COMMENT)
      g_string_append_printf (
          comment,
          "%s: ", remark->speaker <= KZ_SPEAKER_BLACK ? names[remark->speaker] : _ ("The model"));
    g_string_append (comment, remark->text);
  }
  return comments;
}

/* NULL if nothing was said there. */
static const char *
find_comment (const Game *game, const Place *place)
{
  g_autofree char *moves =
      kz_record_format_moves (&place->draft.record, 0, place->draft.record.n_moves);
  const GString *comment = g_hash_table_lookup (game->comments, moves);

  return comment ? comment->str : NULL;
}

static KzMoveText
name_cell (int cell)
{
  return kz_rules_reversi.format ((KzMove){ 0, cell });
}

/* `value` on one line, with a backslash before each of `special`. */
static void
append_escaped (GString *text, const char *value, const char *special)
{
  for (; *value; value++) {
    if (strchr (special, *value))
      g_string_append_c (text, '\\');
    g_string_append_c (text, g_ascii_iscntrl (*value) ? ' ' : *value);
  }
}

static void
append_tag (GString *text, const char *name, const char *value)
{
  g_string_append_printf (text, "[%s \"", name);
  append_escaped (text, value ? value : "?", "\\\"");
  g_string_append (text, "\"]\n");
}

static void
append_wrapped (GString *text, const char *word)
{
  gsize column = 0;

  while (text->str[text->len - 1 - column] != '\n')
    column++;

  if (column > 0)
    g_string_append_c (text, column + 1 + strlen (word) > PGN_WIDTH ? '\n' : ' ');
  g_string_append (text, word);
}

/* Rows from row 8, with P for White and p for Black. */
static char *
format_fen (const KzPosition *position)
{
  GString *fen = g_string_new (NULL);

  for (int row = KZ_SIDE - 1; row >= 0; row--) {
    for (int cell = KZ_CELL (row, 0); cell < KZ_CELL (row, KZ_SIDE); cell++) {
      if (kz_position_occupied (position) & KZ_BIT (cell))
        g_string_append_c (fen, position->stones[KZ_WHITE] & KZ_BIT (cell) ? 'P' : 'p');
      else if (fen->len > 0 && g_ascii_isdigit (fen->str[fen->len - 1]))
        fen->str[fen->len - 1]++;
      else
        g_string_append_c (fen, '1');
    }
    g_string_append_c (fen, row > 0 ? '/' : ' ');
  }
  g_string_append (fen, position->to_move == KZ_WHITE ? "w - - 0 1" : "b - - 0 1");
  return g_string_free (fen, FALSE);
}

/* A comment has no escapes. It stays on one line, where nothing in it can pass for a tag. */
static void
write_pgn_comment (Game *game, const Place *place)
{
  const char *comment = find_comment (game, place);
  g_autoptr (GString) word = NULL;

  if (!comment)
    return;
  word = g_string_new ("{");
  append_escaped (word, comment, "");
  g_string_replace (word, "}", "｝", 0);
  append_wrapped (game->text, g_string_append_c (word, '}')->str);
  game->interrupted = TRUE;
}

static void
write_pgn_turn (Game *game, Place *place, const char *name)
{
  gboolean is_black = place->due == KZ_BLACK;
  g_autoptr (GString) word = g_string_new (NULL);

  place->number += is_black || place->number == 0;
  if (is_black || game->interrupted)
    g_string_printf (word, "%d%s ", place->number, is_black ? "." : "...");
  append_wrapped (game->text, g_string_append (word, name)->str);
  place->due = kz_opponent (place->due);
  game->interrupted = FALSE;
}

static void
write_pgn_move (Game *game, Place *place, KzMove move)
{
  write_pgn_turn (game, place, name_cell (move.cell).text);
  play (place, move);
}

static void write_pgn_line (Game *game, Place place);

static void
write_pgn_variation (Game *game, Place place, KzMove move, gboolean with_comment)
{
  place.on_main_line = FALSE;
  append_wrapped (game->text, "(");
  game->interrupted = TRUE;
  write_pgn_move (game, &place, move);
  if (with_comment)
    write_pgn_comment (game, &place);
  write_pgn_line (game, place);
  append_wrapped (game->text, ")");
  game->interrupted = TRUE;
}

/* A variation stands for the move before it, so what goes on from the main line's end repeats that
 * move. */
static void
write_pgn_line (Game *game, Place place)
{
  KzMove moves[KZ_CELLS], later[KZ_CELLS];

  for (int n_moves;
       !ends_main_line (game, &place) && (n_moves = list_moves (game, &place, moves)) > 0;) {
    Place before;

    if (place.due != place.draft.position.to_move)
      write_pgn_turn (game, &place, "--");
    before = place;
    write_pgn_move (game, &place, moves[0]);
    write_pgn_comment (game, &place);
    if (ends_main_line (game, &place) && list_moves (game, &place, later) > 0)
      write_pgn_variation (game, before, moves[0], FALSE);
    for (int i = 1; i < n_moves; i++)
      write_pgn_variation (game, before, moves[i], TRUE);
  }
}

/* With `filler` where the date is not known, and dots in its day. */
static char *
fill_date (const char *date, const char *filler)
{
  return g_strdelimit (g_strconcat (date, filler + strlen (date), NULL), "-", '.');
}

static void
write_pgn (Game *game)
{
  GString *text = game->text;
  g_autofree char *date = fill_date (game->date, "????.??.?? 00:00:00");
  g_auto (GStrv) day_and_time = g_strsplit (date, " ", 2);
  g_autofree char *result = game->finished ? g_strdup_printf ("%d-%d", (KZ_CELLS + game->lead) / 2,
                                                              (KZ_CELLS - game->lead) / 2)
                                           : g_strdup ("*");
  g_autofree char *fen = format_fen (&game->record->start);
  Place start = find_start (game);

  append_tag (text, "Event", NULL);
  append_tag (text, "Site", NULL);
  append_tag (text, "Date", day_and_time[0]);
  append_tag (text, "Round", NULL);
  append_tag (text, "Black", game->names[KZ_BLACK]);
  append_tag (text, "White", game->names[KZ_WHITE]);
  append_tag (text, "Result", result);
  /* NBoard refuses a game without these. */
  append_tag (text, "Time", day_and_time[1]);
  append_tag (text, "BlackElo", "0");
  append_tag (text, "WhiteElo", "0");
  if (game->resigned)
    append_tag (text, "Termination", "resignation");
  if (!kz_record_has_standard_start (game->record)) {
    append_tag (text, "SetUp", "1");
    append_tag (text, "FEN", fen);
  }
  g_string_append_c (text, '\n');
  game->interrupted = TRUE;
  write_pgn_comment (game, &start);
  /* With no move before them, undone moves can only be the main line. */
  start.on_main_line = game->record->n_played > 0;
  write_pgn_line (game, start);
  append_wrapped (text, result);
}

static void
append_property (GString *text, const char *name, const char *value)
{
  if (!value)
    return;
  g_string_append_printf (text, "%s[", name);
  append_escaped (text, value, "\\]");
  g_string_append_c (text, ']');
}

static void
append_points (GString *text, const char *name, guint64 cells)
{
  if (cells)
    g_string_append (text, name);
  KZ_FOR_EACH_BIT (cell, cells)
    g_string_append_printf (text, "[%c%c]", 'a' + KZ_COLUMN (cell), 'a' + KZ_ROW (cell));
}

static void
write_sgf_comment (Game *game, const Place *place)
{
  const char *comment = find_comment (game, place);
  g_autoptr (GString) value = g_string_new (comment);

  g_string_replace (value, "\\", "\\\\", 0);
  g_string_replace (value, "]", "\\]", 0);
  if (comment)
    g_string_append_printf (game->text, "C[%s]", value->str);
}

static void
write_sgf_move (Game *game, Place *place, KzMove move)
{
  if (place->draft.record.n_moves % 10 == 0)
    g_string_append_c (game->text, '\n');
  append_points (game->text, place->draft.position.to_move == KZ_BLACK ? ";B" : ";W",
                 KZ_BIT (move.cell));
  play (place, move);
  write_sgf_comment (game, place);
}

/* The first branch is the main line, so an empty one ends that before the moves that were undone.
 */
static void
write_sgf_line (Game *game, Place place)
{
  KzMove moves[KZ_CELLS];
  int n_moves;

  while ((n_moves = list_moves (game, &place, moves)) == 1 && !ends_main_line (game, &place))
    write_sgf_move (game, &place, moves[0]);
  if (n_moves > 0 && ends_main_line (game, &place)) {
    g_string_append (game->text, "\n(;)");
    place.on_main_line = FALSE;
  }
  for (int i = 0; i < n_moves; i++) {
    Place branch = place;

    branch.on_main_line &= i == 0;
    g_string_append (game->text, "\n(");
    write_sgf_move (game, &branch, moves[i]);
    write_sgf_line (game, branch);
    g_string_append_c (game->text, ')');
  }
}

/* Readers differ on whether the first four stones go without saying, so they are always given. */
static void
write_sgf (Game *game)
{
  GString *text = game->text;
  g_autofree char *date = *game->date ? g_strndup (game->date, strcspn (game->date, " ")) : NULL;
  Place place = find_start (game);
  const KzPosition *start = &game->record->start;
  KzPosition standard;

  kz_rules_reversi.start (&standard);
  g_string_append (text, "(;GM[2]FF[4]CA[UTF-8]SZ[8]");
  append_property (text, "PB", game->names[KZ_BLACK]);
  append_property (text, "PW", game->names[KZ_WHITE]);
  append_property (text, "DT", date);
  if (game->resigned)
    g_string_append_printf (text, "RE[%c+R]", game->lead > 0 ? 'B' : 'W');
  else if (game->finished && game->lead != 0)
    g_string_append_printf (text, "RE[%c+%d]", game->lead > 0 ? 'B' : 'W', ABS (game->lead));
  else if (game->finished)
    g_string_append (text, "RE[0]");
  g_string_append_c (text, '\n');
  append_points (text, "AB", start->stones[KZ_BLACK]);
  append_points (text, "AW", start->stones[KZ_WHITE]);
  append_points (text, "AE", kz_position_occupied (&standard) & ~kz_position_occupied (start));
  append_property (text, "PL", start->to_move == KZ_BLACK ? "B" : "W");
  write_sgf_comment (game, &place);
  write_sgf_line (game, place);
  g_string_append_c (text, ')');
}

/* It has no place for variations or comments. */
static void
write_ggf (Game *game)
{
  GString *text = game->text;
  g_autofree char *date =
      *game->date ? g_strdelimit (g_strdelimit (g_strdup (game->date), "-", '.'), " ", '_') : NULL;
  g_autofree char *start = kz_position_to_text (game->record->rules, &game->record->start);
  Place place = find_start (game);

  g_string_append (text, "(;GM[Othello]PC[Kazuhasami]");
  append_property (text, "DT", date);
  /* GGF has no escapes. */
  for (int side = KZ_BLACK; side >= KZ_WHITE; side--) {
    g_autofree char *name = g_strdup (game->names[side]);

    append_property (text, side == KZ_BLACK ? "PB" : "PW", g_strdelimit (name, "[]\\", '_'));
  }
  if (game->finished)
    g_string_append_printf (text, "RE[%+d.000%s]", game->lead, game->resigned ? ":r" : "");
  else
    g_string_append (text, "RE[?]");
  g_string_append (text, "TI[0]TY[8]BO[8");
  g_strdelimit (start, "X", '*');
  for (int cell = 0; cell < KZ_CELLS; cell += KZ_SIDE)
    g_string_append_printf (text, " %.8s", start + cell);
  g_string_append_printf (text, "%s]", start + KZ_CELLS);
  for (int i = 0; i < game->record->n_played; i++) {
    KzColor side = place.draft.position.to_move;

    if (place.due != side)
      append_property (text, side == KZ_BLACK ? "W" : "B", "PA");
    append_property (text, side == KZ_BLACK ? "B" : "W",
                     name_cell (game->record->moves[i].cell).text);
    play (&place, game->record->moves[i]);
  }
  g_string_append (text, ";)");
}

/* A game of Reversi, from any start. Its main line ends at the cursor. `names` are by KzColor. */
char *
kz_export (const KzSavedGame *saved, KzExportFormat format, const char *const names[2])
{
  static void (*const writers[]) (Game *) = { write_pgn, write_sgf, write_ggf };
  const KzRecord *record = &saved->tree->current;
  const char *date = saved->details.date.text;
  KzOutcome outcome = kz_game_tree_get_outcome (saved->tree, record, record->n_played);
  KzPosition end = kz_record_position (record, record->n_played);
  g_autoptr (GHashTable) comments = gather_comments (saved->tree, names);
  Game game = { g_string_new (NULL),
                saved->tree,
                record,
                names,
                g_str_equal (date, KZ_DATE_UNKNOWN) ? "" : date,
                comments,
                outcome.end != KZ_END_NONE,
                outcome.end == KZ_END_RESIGNATION,
                kz_position_final_score (&end, KZ_BLACK) };

  if (game.resigned) {
    /* Scores that add up to 64 differ by an even number. */
    game.lead = kz_outcome_lead (outcome, KZ_BLACK);
    game.lead += game.lead % 2;
  }
  writers[format](&game);
  return g_string_free (g_string_append_c (game.text, '\n'), FALSE);
}
