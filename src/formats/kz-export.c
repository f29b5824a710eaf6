#include "kz-export.h"

#include <string.h>

#include "kz-position-text.h"

#define PGN_WIDTH 79

static const char *const suffixes[] = { "pgn", "sgf", "ggf" };

/* A move, or a pass on KZ_OFF_BOARD. */
typedef struct {
  KzColor side;
  int cell;
} Turn;

typedef struct {
  const KzRecord *record;
  const char *names[2];
  GDateTime *date;
  int n_turns;
  Turn turns[2 * KZ_CELLS];
  gboolean finished, resigned;
  int lead; /* Black's at the end, with the empty cells for the winner */
} Game;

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

static void
list_turns (Game *game)
{
  const KzRecord *record = game->record;
  KzPosition position = record->start;

  for (int i = 0; i < record->n_played; i++) {
    if (i > 0 && game->turns[game->n_turns - 1].side == position.to_move)
      game->turns[game->n_turns++] = (Turn){ kz_opponent (position.to_move), KZ_OFF_BOARD };
    game->turns[game->n_turns++] = (Turn){ position.to_move, record->moves[i].cell };
    record->rules->apply (&position, record->moves[i], NULL);
  }
  game->finished = kz_rules_is_over (record->rules, &position);
  game->lead = kz_position_final_score (&position, KZ_BLACK);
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
  gsize column = strlen (strrchr (text->str, '\n') + 1);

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

static void
write_pgn (GString *text, const Game *game)
{
  g_autofree char *date =
      game->date ? g_date_time_format (game->date, "%Y.%m.%d") : g_strdup ("????.??.??");
  g_autofree char *result = game->finished ? g_strdup_printf ("%d-%d", (KZ_CELLS + game->lead) / 2,
                                                              (KZ_CELLS - game->lead) / 2)
                                           : g_strdup ("*");
  g_autofree char *time =
      game->date ? g_date_time_format (game->date, "%H:%M:%S") : g_strdup ("00:00:00");
  g_autofree char *start = format_fen (&game->record->start);
  int number = 0;

  append_tag (text, "Event", NULL);
  append_tag (text, "Site", NULL);
  append_tag (text, "Date", date);
  append_tag (text, "Round", NULL);
  append_tag (text, "Black", game->names[KZ_BLACK]);
  append_tag (text, "White", game->names[KZ_WHITE]);
  append_tag (text, "Result", result);
  /* NBoard refuses a game without these. */
  append_tag (text, "Time", time);
  append_tag (text, "BlackElo", "0");
  append_tag (text, "WhiteElo", "0");
  if (game->resigned)
    append_tag (text, "Termination", "resignation");
  if (!kz_record_has_standard_start (game->record)) {
    append_tag (text, "SetUp", "1");
    append_tag (text, "FEN", start);
  }
  g_string_append_c (text, '\n');
  for (const Turn *turn = game->turns; turn < game->turns + game->n_turns; turn++) {
    g_autoptr (GString) word = g_string_new (NULL);

    if (turn->side == KZ_BLACK || number == 0)
      g_string_printf (word, "%d%s ", ++number, turn->side == KZ_BLACK ? "." : "...");
    g_string_append (word, turn->cell == KZ_OFF_BOARD ? "--" : name_cell (turn->cell).text);
    append_wrapped (text, word->str);
  }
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

/* Readers differ on whether the first four stones go without saying, so they are always given. */
static void
write_sgf (GString *text, const Game *game)
{
  g_autofree char *date = game->date ? g_date_time_format (game->date, "%Y-%m-%d") : NULL;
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
  for (int i = 0; i < game->n_turns; i++) {
    const Turn *turn = &game->turns[i];

    if (i % 10 == 0)
      g_string_append_c (text, '\n');
    if (turn->cell != KZ_OFF_BOARD)
      append_points (text, turn->side == KZ_BLACK ? ";B" : ";W", KZ_BIT (turn->cell));
  }
  g_string_append_c (text, ')');
}

static void
write_ggf (GString *text, const Game *game)
{
  g_autofree char *date =
      game->date ? g_date_time_format (game->date, "%Y.%m.%d_%H:%M:%S.%Z") : NULL;
  g_autofree char *start = kz_position_to_text (game->record->rules, &game->record->start);

  g_string_append (text, "(;GM[Othello]PC[Kazuhasami]");
  append_property (text, "DT", date);
  /* GGF has no escapes. */
  for (int side = KZ_BLACK; side >= KZ_WHITE; side--) {
    g_autofree char *name = g_strdup (game->names[side] ? game->names[side] : "?");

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
  for (const Turn *turn = game->turns; turn < game->turns + game->n_turns; turn++)
    append_property (text, turn->side == KZ_BLACK ? "B" : "W",
                     turn->cell == KZ_OFF_BOARD ? "PA" : name_cell (turn->cell).text);
  g_string_append (text, ";)");
}

/* The moves of a Reversi record up to its cursor, from any start. `resignation` is the outcome if
 * it ended so; it, the names and `date` may be NULL.
 */
char *
kz_export (const KzRecord *record, const KzOutcome *resignation, KzExportFormat format,
           const char *black, const char *white, GDateTime *date)
{
  static void (*const writers[]) (GString *, const Game *) = { write_pgn, write_sgf, write_ggf };
  Game game = { record, { [KZ_WHITE] = white, [KZ_BLACK] = black }, date };
  GString *text;

  g_return_val_if_fail (record->rules == &kz_rules_reversi, NULL);
  text = g_string_new (NULL);
  list_turns (&game);
  if (resignation) {
    game.finished = game.resigned = TRUE;
    /* Scores that add up to 64 differ by an even number. */
    game.lead = kz_outcome_lead (*resignation, KZ_BLACK);
    game.lead += game.lead % 2;
  }
  writers[format](text, &game);
  return g_string_free (g_string_append_c (text, '\n'), FALSE);
}
