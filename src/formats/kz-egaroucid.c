#include "kz-egaroucid.h"

#include <glib/gi18n-lib.h>

#include "kz-error.h"

/* NULL unless it has a board with so many stones. */
static JsonObject *
find_board (JsonObject *game, int n_stones)
{
  char name[4];
  JsonNode *board;

  g_snprintf (name, sizeof name, "%d", n_stones);
  board = json_object_get_member (game, name);
  return board && JSON_NODE_HOLDS_OBJECT (board) &&
                 json_object_has_member (json_node_get_object (board), "board_player")
             ? json_node_get_object (board)
             : NULL;
}

/* -1 for anything but a whole number. */
static gint64
get_number (JsonObject *board, const char *name)
{
  JsonNode *node = json_object_get_member (board, name);

  return node && JSON_NODE_HOLDS_VALUE (node) && json_node_get_value_type (node) == G_TYPE_INT64
             ? json_node_get_int (node)
             : -1;
}

/* Its cells count from h8. */
static guint64
get_stones (JsonObject *board, const char *name)
{
  guint64 stones = 0;

  KZ_FOR_EACH_BIT (bit, (guint64) get_number (board, name))
    stones |= KZ_BIT (KZ_CELLS - 1 - bit);
  return stones;
}

static gboolean
begin (KzDraft *draft, JsonObject *board, int n_stones, GError **error)
{
  KzPosition start = { .to_move = get_number (board, "player") == 0 ? KZ_BLACK : KZ_WHITE };
  guint64 own = get_stones (board, "board_player"), other = get_stones (board, "board_opponent");

  if (own & other || kz_count_bits (own | other) != n_stones)
    return kz_fail (error, _ ("The game’s first board cannot be read"));
  start.stones[start.to_move] = own;
  start.stones[kz_opponent (start.to_move)] = other;
  return kz_draft_start (draft, start, error);
}

static void
play (KzDraft *draft, JsonObject *board, int n_stones, GError **error)
{
  gint64 bit = get_number (board, "policy");
  KzMove move = { 0, bit >= 0 && bit < KZ_CELLS ? KZ_CELLS - 1 - bit : KZ_OFF_BOARD };

  if (kz_count_bits (kz_position_occupied (&draft->position)) != n_stones - 1)
    kz_draft_refuse_cut_off (draft, "…", error);
  else
    kz_draft_play (draft, move,
                   move.cell == KZ_OFF_BOARD ? "?" : kz_rules_reversi.format (move).text, error);
}

/* Returns whether the object is such a game. */
gboolean
kz_egaroucid_read (JsonNode *object, KzCaption caption, GPtrArray *entries)
{
  JsonObject *game = json_node_get_object (object);
  KzDraft draft = { .record.rules = &kz_rules_reversi };
  GError *error = NULL;
  gboolean begun = FALSE;

  for (int n_stones = 1; n_stones <= KZ_CELLS && !error; n_stones++) {
    JsonObject *board = find_board (game, n_stones);

    if (board && begun)
      play (&draft, board, n_stones, &error);
    else if (board)
      begin (&draft, board, n_stones, &error);
    begun |= board != NULL;
  }
  if (begun)
    kz_entry_set_caption (kz_entries_add (entries, &draft.record, error), caption);
  return begun;
}
