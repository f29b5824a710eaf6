#include "kz-rules.h"

#include <glib/gi18n-lib.h>

const KzRules *const kz_all_rules[] = { &kz_rules_line, &kz_rules_each, &kz_rules_reversi, NULL };

/* The rules with these names, or NULL. With no `flip_rule`, the game's default. */
const KzRules *
kz_rules_find (const char *game, const char *flip_rule)
{
  for (int i = 0; kz_all_rules[i]; i++) {
    const KzRules *rules = kz_all_rules[i];

    if (g_strcmp0 (game, rules->game) == 0 &&
        (!flip_rule || !rules->flip_rule || g_str_equal (flip_rule, rules->flip_rule)))
      return rules;
  }
  return NULL;
}

gboolean
kz_rules_is_over (const KzRules *rules, const KzPosition *position)
{
  return rules->legal_cells (position) == 0;
}

KzFault
kz_rules_check (const KzRules *rules, const KzPosition *position, KzMove move)
{
  return kz_rules_is_over (rules, position) ? KZ_FAULT_GAME_OVER : rules->check (position, move);
}

/* Fills `moves` in reading order, lowest stone first, and returns how many there are. */
int
kz_rules_list_moves (const KzRules *rules, const KzPosition *position, KzMove moves[KZ_MAX_MOVES])
{
  guint64 cells = rules->legal_cells (position);
  int n_moves = 0;

  KZ_FOR_EACH_BIT (cell, cells) {
    if (!rules->numbered)
      moves[n_moves++] = (KzMove){ 0, cell };
    KZ_FOR_EACH_BIT (bit, position->hands[position->to_move])
      moves[n_moves++] = (KzMove){ bit + 1, cell };
  }
  return n_moves;
}

/* The game must not be over. */
KzMove
kz_rules_random_move (const KzRules *rules, const KzPosition *position, GRand *rand)
{
  KzMove moves[KZ_MAX_MOVES];

  return moves[g_rand_int_range (rand, 0, kz_rules_list_moves (rules, position, moves))];
}

/* The fault's name in JSON. */
const char *
kz_fault_id (KzFault fault)
{
  static const char *const ids[] = {
    [KZ_FAULT_NONE] = "none",
    [KZ_FAULT_GAME_OVER] = "game-over",
    [KZ_FAULT_NO_SUCH_STONE] = "no-such-stone",
    [KZ_FAULT_STONE_NOT_YOURS] = "stone-not-yours",
    [KZ_FAULT_STONE_USED] = "stone-used",
    [KZ_FAULT_CELL_OFF_BOARD] = "cell-off-board",
    [KZ_FAULT_CELL_OCCUPIED] = "cell-occupied",
    [KZ_FAULT_CELL_NOT_ADJACENT] = "cell-not-adjacent",
    /* Scripts know one name for a cell that is empty but out of reach. */
    [KZ_FAULT_CELL_NOT_CENTRAL] = "cell-not-adjacent",
    [KZ_FAULT_TURNS_NOTHING] = "turns-nothing",
  };

  return ids[fault];
}

/* The fault in a few words, for the player. */
const char *
kz_fault_describe (KzFault fault)
{
  static const char *const texts[] = {
    [KZ_FAULT_GAME_OVER] = N_ ("The game is over"),
    [KZ_FAULT_NO_SUCH_STONE] = N_ ("There is no such stone"),
    [KZ_FAULT_STONE_NOT_YOURS] = N_ ("That stone belongs to the other side"),
    [KZ_FAULT_STONE_USED] = N_ ("That stone has already been played"),
    [KZ_FAULT_CELL_OFF_BOARD] = N_ ("That cell is off the 8×8 board"),
    [KZ_FAULT_CELL_OCCUPIED] = N_ ("That cell is already occupied"),
    [KZ_FAULT_CELL_NOT_ADJACENT] = N_ ("A stone must touch another stone"),
    [KZ_FAULT_CELL_NOT_CENTRAL] = N_ ("The first stone goes on one of the four centre cells"),
    [KZ_FAULT_TURNS_NOTHING] = N_ ("A move must turn at least one stone"),
  };

  g_return_val_if_fail (fault != KZ_FAULT_NONE, "");
  return _ (texts[fault]);
}

/* The cells that a legal move would turn, through its whole chain. */
guint64
kz_rules_try (const KzRules *rules, const KzPosition *position, KzMove move)
{
  KzPosition after = *position;
  KzChain chain;

  rules->apply (&after, move, &chain);
  return kz_chain_turned (&chain);
}
