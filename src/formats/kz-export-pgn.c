#include <string.h>

#include "kz-export-walk.h"

#define PGN_WIDTH 79

static void
append_tag (GString *text, const char *name, const char *value)
{
  g_string_append_printf (text, "[%s \"", name);
  kz_append_escaped (text, value ? value : "?", "\\\"");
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
write_comment (KzExport *game, const KzExportPlace *place)
{
  const char *comment = kz_export_find_comment (game, place);
  g_autoptr (GString) word = NULL;

  if (!comment)
    return;
  word = g_string_new ("{");
  kz_append_escaped (word, comment, "");
  g_string_replace (word, "}", "｝", 0);
  append_wrapped (game->text, g_string_append_c (word, '}')->str);
  game->interrupted = TRUE;
}

static void
write_turn (KzExport *game, KzExportPlace *place, const char *name)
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
write_move (KzExport *game, KzExportPlace *place, KzMove move)
{
  write_turn (game, place, kz_export_name_cell (move.cell).text);
  kz_export_play (place, move);
}

static void write_line (KzExport *game, KzExportPlace place);

static void
write_variation (KzExport *game, KzExportPlace place, KzMove move, gboolean with_comment)
{
  place.on_main_line = FALSE;
  append_wrapped (game->text, "(");
  game->interrupted = TRUE;
  write_move (game, &place, move);
  if (with_comment)
    write_comment (game, &place);
  write_line (game, place);
  append_wrapped (game->text, ")");
  game->interrupted = TRUE;
}

/* A variation stands for the move before it, so what goes on from the main line's end repeats that
 * move. */
static void
write_line (KzExport *game, KzExportPlace place)
{
  KzMove moves[KZ_CELLS], later[KZ_CELLS];

  for (int n_moves; !kz_export_ends_main_line (game, &place) &&
                    (n_moves = kz_export_list_moves (game, &place, moves)) > 0;) {
    KzExportPlace before;

    if (place.due != place.draft.position.to_move)
      write_turn (game, &place, "--");
    before = place;
    write_move (game, &place, moves[0]);
    write_comment (game, &place);
    if (kz_export_ends_main_line (game, &place) && kz_export_list_moves (game, &place, later) > 0)
      write_variation (game, before, moves[0], FALSE);
    for (int i = 1; i < n_moves; i++)
      write_variation (game, before, moves[i], TRUE);
  }
}

/* With `filler` where the date is not known, and dots in its day. */
static char *
fill_date (const char *date, const char *filler)
{
  return g_strdelimit (g_strconcat (date, filler + strlen (date), NULL), "-", '.');
}

void
kz_write_pgn (KzExport *game)
{
  GString *text = game->text;
  g_autofree char *date = fill_date (game->date, "????.??.?? 00:00:00");
  g_auto (GStrv) day_and_time = g_strsplit (date, " ", 2);
  g_autofree char *result = game->finished ? g_strdup_printf ("%d-%d", (KZ_CELLS + game->lead) / 2,
                                                              (KZ_CELLS - game->lead) / 2)
                                           : g_strdup ("*");
  g_autofree char *fen = format_fen (&game->record->start);
  KzExportPlace start = kz_export_find_start (game);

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
  write_comment (game, &start);
  /* With no move before them, undone moves can only be the main line. */
  start.on_main_line = game->record->n_played > 0;
  write_line (game, start);
  append_wrapped (text, result);
}
