#include "kz-export-walk.h"

#include <string.h>

KzExportPlace
kz_export_find_start (const KzExport *game)
{
  KzExportPlace place = { .due = game->record->start.to_move, .on_main_line = TRUE };

  kz_draft_init (&place.draft, game->record->rules, &game->record->start);
  return place;
}

void
kz_export_play (KzExportPlace *place, KzMove move)
{
  place->due = kz_opponent (place->draft.position.to_move);
  kz_draft_play (&place->draft, move, "", NULL);
}

gboolean
kz_export_ends_main_line (const KzExport *game, const KzExportPlace *place)
{
  return place->on_main_line && place->draft.record.n_moves == game->record->n_played;
}

/* The moves that have followed, with the main line's first. */
int
kz_export_list_moves (const KzExport *game, const KzExportPlace *place, KzMove moves[KZ_CELLS])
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

/* NULL if nothing was said there. */
const char *
kz_export_find_comment (const KzExport *game, const KzExportPlace *place)
{
  g_autofree char *moves =
      kz_record_format_moves (&place->draft.record, 0, place->draft.record.n_moves);
  const GString *comment = g_hash_table_lookup (game->comments, moves);

  return comment ? comment->str : NULL;
}

KzMoveText
kz_export_name_cell (int cell)
{
  return kz_rules_reversi.format ((KzMove){ 0, cell });
}

/* `value` on one line, with a backslash before each of `special`. */
void
kz_append_escaped (GString *text, const char *value, const char *special)
{
  for (; *value; value++) {
    if (strchr (special, *value))
      g_string_append_c (text, '\\');
    g_string_append_c (text, g_ascii_iscntrl (*value) ? ' ' : *value);
  }
}
