/* SGF, and GGF, which has the same syntax. */

#include <string.h>

#include "kz-export-walk.h"
#include "kz-position-text.h"

static void
append_property (GString *text, const char *name, const char *value)
{
  if (!value)
    return;
  g_string_append_printf (text, "%s[", name);
  kz_append_escaped (text, value, "\\]");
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
write_comment (KzExport *game, const KzExportPlace *place)
{
  const char *comment = kz_export_find_comment (game, place);
  g_autoptr (GString) value = g_string_new (comment);

  g_string_replace (value, "\\", "\\\\", 0);
  g_string_replace (value, "]", "\\]", 0);
  if (comment)
    g_string_append_printf (game->text, "C[%s]", value->str);
}

static void
write_move (KzExport *game, KzExportPlace *place, KzMove move)
{
  if (place->draft.record.n_moves % 10 == 0)
    g_string_append_c (game->text, '\n');
  append_points (game->text, place->draft.position.to_move == KZ_BLACK ? ";B" : ";W",
                 KZ_BIT (move.cell));
  kz_export_play (place, move);
  write_comment (game, place);
}

/* The first branch is the main line, so an empty one ends that before the undone moves. */
static void
write_line (KzExport *game, KzExportPlace place)
{
  KzMove moves[KZ_CELLS];
  int n_moves;

  while ((n_moves = kz_export_list_moves (game, &place, moves)) == 1 &&
         !kz_export_ends_main_line (game, &place))
    write_move (game, &place, moves[0]);
  if (n_moves > 0 && kz_export_ends_main_line (game, &place)) {
    g_string_append (game->text, "\n(;)");
    place.on_main_line = FALSE;
  }
  for (int i = 0; i < n_moves; i++) {
    KzExportPlace branch = place;

    branch.on_main_line &= i == 0;
    g_string_append (game->text, "\n(");
    write_move (game, &branch, moves[i]);
    write_line (game, branch);
    g_string_append_c (game->text, ')');
  }
}

/* Readers differ on whether the first four stones go without saying, so they are always given. */
void
kz_write_sgf (KzExport *game)
{
  GString *text = game->text;
  g_autofree char *date = *game->date ? g_strndup (game->date, strcspn (game->date, " ")) : NULL;
  KzExportPlace place = kz_export_find_start (game);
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
  write_comment (game, &place);
  write_line (game, place);
  g_string_append_c (text, ')');
}

/* It has no place for variations or comments. */
void
kz_write_ggf (KzExport *game)
{
  GString *text = game->text;
  g_autofree char *date =
      *game->date ? g_strdelimit (g_strdelimit (g_strdup (game->date), "-", '.'), " ", '_') : NULL;
  g_autofree char *start = kz_position_to_text (game->record->rules, &game->record->start);
  KzExportPlace place = kz_export_find_start (game);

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
                     kz_export_name_cell (game->record->moves[i].cell).text);
    kz_export_play (&place, game->record->moves[i]);
  }
  g_string_append (text, ";)");
}
