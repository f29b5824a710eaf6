/* Counts the game tree, to check the rules against known figures. */

#include "kz-perft.h"

#include "reversi/kz-reversi-engine.h"

static void
count_last_ply (const KzRules *rules, const KzPosition *position, KzPerft *total)
{
  guint64 hand = position->hands[position->to_move];
  guint64 on_board = ~(position->hands[KZ_WHITE] | position->hands[KZ_BLACK]);
  /* Only a cell that makes a sandwich can turn anything. */
  guint64 cells = kz_rules_reversi.legal_cells (position);

  total->leaves += (guint64) kz_count_bits (rules->legal_cells (position)) * kz_count_bits (hand);
  while (cells && hand) {
    /* Stones with no number of the board between them turn the same stones. */
    int lowest = kz_next_bit (hand, 0);
    int limit = kz_next_bit (on_board, lowest);
    guint64 alike = limit < KZ_STONES ? hand & (KZ_BIT (limit) - 1) : hand;

    KZ_FOR_EACH_BIT (cell, cells) {
      KzPosition next = *position;

      rules->apply (&next, (KzMove){ lowest + 1, cell }, NULL);
      total->turned += (guint64) kz_count_bits (alike) *
                       kz_count_bits (position->stones[next.to_move] & ~next.stones[next.to_move]);
    }
    hand &= ~alike;
  }
}

static void
count (const KzRules *rules, const KzPosition *position, int depth, KzPerft *total)
{
  guint64 cells = rules->legal_cells (position);

  if (depth == 0 || cells == 0) {
    total->leaves++;
    return;
  }
  if (depth == 1) {
    count_last_ply (rules, position, total);
    return;
  }
  KZ_FOR_EACH_BIT (cell, cells) {
    KZ_FOR_EACH_BIT (bit, position->hands[position->to_move]) {
      KzPosition next = *position;

      rules->apply (&next, (KzMove){ bit + 1, cell }, NULL);
      count (rules, &next, depth - 1, total);
    }
  }
}

/* A finished game is one leaf at every later depth. */
KzPerft
kz_perft (const KzRules *rules, const KzPosition *position, int depth)
{
  KzPerft total = { 0, 0 };

  if (rules->numbered)
    count (rules, position, depth, &total);
  else
    total.leaves = kz_reversi_perft (position, depth);
  return total;
}
