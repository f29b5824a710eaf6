#include "kz-kazuhasami.h"

#include <string.h>

#define ODD_STONES G_GUINT64_CONSTANT (0x5555555555555555)
#define CENTRE G_GUINT64_CONSTANT (0x0000001818000000)

static void
start (KzPosition *position)
{
  *position = (KzPosition){ .hands = { ODD_STONES, ~ODD_STONES }, .to_move = KZ_WHITE };
}

static guint64
legal_cells (const KzPosition *position)
{
  guint64 occupied = kz_position_occupied (position);

  return occupied ? kz_cells_around (occupied) : CENTRE;
}

static KzFault
check (const KzPosition *position, KzMove move)
{
  guint64 occupied = kz_position_occupied (position);

  if (move.stone < 1 || move.stone > KZ_STONES)
    return KZ_FAULT_NO_SUCH_STONE;
  if (kz_stone_owner (move.stone) != position->to_move)
    return KZ_FAULT_STONE_NOT_YOURS;
  if (!(position->hands[position->to_move] & KZ_STONE_BIT (move.stone)))
    return KZ_FAULT_STONE_USED;
  if (move.cell < 0 || move.cell >= KZ_CELLS)
    return KZ_FAULT_CELL_OFF_BOARD;
  if (occupied & KZ_BIT (move.cell))
    return KZ_FAULT_CELL_OCCUPIED;
  if (!(legal_cells (position) & KZ_BIT (move.cell)))
    return occupied ? KZ_FAULT_CELL_NOT_ADJACENT : KZ_FAULT_CELL_NOT_CENTRAL;
  return KZ_FAULT_NONE;
}

static guint64
stones_outside (const KzPosition *position, const KzSandwich *sandwich)
{
  int low = MIN (position->numbers[sandwich->origin], position->numbers[sandwich->end]);
  int high = MAX (position->numbers[sandwich->origin], position->numbers[sandwich->end]);
  guint64 outside = 0;

  KZ_FOR_EACH_BIT (cell, sandwich->run) {
    if (position->numbers[cell] < low || position->numbers[cell] > high)
      outside |= KZ_BIT (cell);
  }
  return outside;
}

/* What one chain step turns. The board is only read, so that no sandwich affects another. */
static guint64
judge_step (const KzRules *rules, const KzPosition *position, guint64 origins, int step,
            GArray *sandwiches)
{
  guint64 turned = 0;

  KZ_FOR_EACH_BIT (origin, origins) {
    for (int direction = 0; direction < KZ_DIRECTIONS; direction++) {
      KzSandwich sandwich = { .step = step, .origin = origin };

      sandwich.end =
          kz_position_find_run (position, position->to_move, origin, direction, &sandwich.run);
      if (sandwich.end == KZ_OFF_BOARD)
        continue;
      sandwich.outside = stones_outside (position, &sandwich);
      if (rules->turns_each || sandwich.outside == 0)
        sandwich.turned = sandwich.run & ~sandwich.outside;
      turned |= sandwich.turned;
      if (sandwiches)
        g_array_append_val (sandwiches, sandwich);
    }
  }
  return turned;
}

static void
play (const KzRules *rules, KzPosition *position, KzMove move, KzChain *chain, GArray *sandwiches)
{
  KzColor mover = position->to_move;
  guint64 origins = KZ_BIT (move.cell);
  int step = 0;

  position->stones[mover] |= origins;
  position->hands[mover] &= ~KZ_STONE_BIT (move.stone);
  position->numbers[move.cell] = move.stone;
  while ((origins = judge_step (rules, position, origins, step, sandwiches))) {
    kz_position_turn (position, mover, origins);
    if (chain)
      chain->steps[step] = origins;
    step++;
  }
  if (chain)
    chain->n_steps = step;
  position->to_move = kz_opponent (mover);
}

static void
apply_line (KzPosition *position, KzMove move, KzChain *chain)
{
  play (&kz_rules_line, position, move, chain, NULL);
}

static void
apply_each (KzPosition *position, KzMove move, KzChain *chain)
{
  play (&kz_rules_each, position, move, chain, NULL);
}

static KzMoveText
format (KzMove move)
{
  KzMoveText result;
  int length = 0;

  if (move.stone)
    length = g_snprintf (result.text, sizeof result.text, "%d@", move.stone);
  g_snprintf (result.text + length, sizeof result.text - length, "%d,%d", KZ_ROW (move.cell),
              KZ_COLUMN (move.cell));
  return result;
}

static const char *
parse (const char *text, KzMove *move)
{
  gsize digits = strspn (text, "0123456789");
  const char *at = text + digits;

  if (digits < 1 || digits > 2 || at[0] != '@' || !g_ascii_isdigit (at[1]) || at[2] != ',' ||
      !g_ascii_isdigit (at[3]))
    return NULL;
  *move = (KzMove){ g_ascii_strtoll (text, NULL, 10), kz_cell_at (at[1] - '0', at[3] - '0') };
  return at + 4;
}

/* Every KzSandwich that a legal move makes, in the order of the chain, turned or not. */
GArray *
kz_kazuhasami_explain (const KzRules *rules, const KzPosition *position, KzMove move)
{
  GArray *sandwiches = g_array_new (FALSE, FALSE, sizeof (KzSandwich));
  KzPosition after = *position;

  play (rules, &after, move, NULL, sandwiches);
  return sandwiches;
}

#define KAZUHASAMI_RULES                                                                           \
  .game = "kazuhasami", .numbered = TRUE, .row_names = "01234567", .column_names = "01234567",     \
  .move_separator = " ", .start = start, .legal_cells = legal_cells, .check = check,               \
  .format = format, .parse = parse

const KzRules kz_rules_line = { KAZUHASAMI_RULES, .flip_rule = "line", .apply = apply_line };
const KzRules kz_rules_each = { KAZUHASAMI_RULES, .flip_rule = "each", .turns_each = TRUE,
                                .apply = apply_each };
