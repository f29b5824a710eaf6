#include "kz-rules.h"

#define INNER_COLUMNS G_GUINT64_CONSTANT (0x7e7e7e7e7e7e7e7e)

static void
start (KzPosition *position)
{
  *position = (KzPosition){ .to_move = KZ_BLACK };
  position->stones[KZ_WHITE] = KZ_BIT (KZ_CELL (3, 3)) | KZ_BIT (KZ_CELL (4, 4));
  position->stones[KZ_BLACK] = KZ_BIT (KZ_CELL (3, 4)) | KZ_BIT (KZ_CELL (4, 3));
}

static guint64
turned_from (const KzPosition *position, int cell)
{
  guint64 turned = 0;

  for (int direction = 0; direction < KZ_DIRECTIONS; direction++) {
    guint64 run;

    if (kz_position_find_run (position, position->to_move, cell, direction, &run) != KZ_OFF_BOARD)
      turned |= run;
  }
  return turned;
}

/* The cells just past a run of `enemies` that begins next to `own`, both ways along one axis. */
static guint64
past_runs (guint64 own, guint64 enemies, int shift)
{
  guint64 up = enemies & own << shift;
  guint64 down = enemies & own >> shift;

  for (int length = 1; length < KZ_SIDE - 2; length++) {
    up |= enemies & up << shift;
    down |= enemies & down >> shift;
  }
  return up << shift | down >> shift;
}

static guint64
legal_cells (const KzPosition *position)
{
  guint64 own = position->stones[position->to_move];
  guint64 enemies = position->stones[kz_opponent (position->to_move)];
  guint64 inner = enemies & INNER_COLUMNS; /* so that no run wraps around the edge */

  return (past_runs (own, inner, 1) | past_runs (own, inner, KZ_SIDE - 1) |
          past_runs (own, enemies, KZ_SIDE) | past_runs (own, inner, KZ_SIDE + 1)) &
         ~(own | enemies);
}

static KzFault
check (const KzPosition *position, KzMove move)
{
  if (move.stone != 0)
    return KZ_FAULT_NO_SUCH_STONE;
  if (move.cell < 0 || move.cell >= KZ_CELLS)
    return KZ_FAULT_CELL_OFF_BOARD;
  if (kz_position_occupied (position) & KZ_BIT (move.cell))
    return KZ_FAULT_CELL_OCCUPIED;
  return turned_from (position, move.cell) ? KZ_FAULT_NONE : KZ_FAULT_TURNS_NOTHING;
}

static void
apply (KzPosition *position, KzMove move, KzChain *chain)
{
  KzColor mover = position->to_move;
  guint64 turned = turned_from (position, move.cell);

  kz_position_turn (position, mover, turned | KZ_BIT (move.cell));
  if (chain) {
    chain->n_steps = 1;
    chain->steps[0] = turned;
  }
  position->to_move = kz_opponent (mover);
  if (legal_cells (position) == 0)
    position->to_move = mover;
}

static KzMoveText
format (KzMove move)
{
  return (KzMoveText){ { 'a' + KZ_COLUMN (move.cell), '1' + KZ_ROW (move.cell) } };
}

static const char *
parse (const char *text, KzMove *move)
{
  if (!g_ascii_isalpha (text[0]) || !g_ascii_isdigit (text[1]))
    return NULL;
  *move = (KzMove){ 0, kz_cell_at (text[1] - '1', g_ascii_tolower (text[0]) - 'a') };
  return text + 2;
}

const KzRules kz_rules_reversi = {
  .game = "reversi",
  .row_names = "12345678",
  .column_names = "abcdefgh",
  .move_separator = "",
  .start = start,
  .legal_cells = legal_cells,
  .check = check,
  .apply = apply,
  .format = format,
  .parse = parse,
};
