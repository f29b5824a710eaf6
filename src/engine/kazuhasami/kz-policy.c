#include "kz-policy.h"

/* Rates every legal move without playing it. Going up through the hand at one cell, a move's
 * features change only where the stone passes a number nearby, so one running sum serves all. */

void
kz_policy_list_hand (const KzState *state, const KzFeatures *features, KzHandTerms *hand)
{
  int size = 0;

  for (int number = 1; number <= KZ_STONES; number++) {
    hand->below[number] = size;
    size += state->hand >> (number - 1) & 1;
  }
  hand->size = size;
  for (guint64 rest = state->hand; rest; rest &= rest - 1) {
    int stone = kz_lowest_bit (rest) + 1;
    int i = hand->below[stone];

    hand->stones[i] = stone;
    hand->rows[i][0] = KZ_ROW_MOVE_NUMBER + features->quarter * KZ_HAND + (stone - 1) / 2;
    hand->rows[i][1] = KZ_ROW_MOVE_RANK + features->ranks[0][stone];
    hand->rows[i][2] = KZ_ROW_MOVE_RANK + KZ_RANKS + features->ranks[1][stone];
  }
}

/* One chain stands for all stones that start it alike, though later steps can differ. */
static void
count_turns (const KzState *state, const KzHandTerms *hand, int cell, guint8 turns[KZ_HAND])
{
  guint64 cuts;
  guint64 turning = kz_state_turning_stones (state, cell, &cuts);

  memset (turns, 0, KZ_HAND);
  while (turning) {
    int stone = kz_lowest_bit (turning) + 1;
    guint64 later = cuts & -KZ_STONE_BIT (stone);
    guint64 alike = turning & ((later & -later) - 1);
    int count = kz_count_bits (kz_state_turned (state, (KzMove){ stone, cell }));

    turning &= ~alike;
    for (int i = hand->below[stone]; alike; alike &= alike - 1)
      turns[i++] = MIN (count, KZ_TURNS - 1);
  }
}

/* Each run beside the cell has KZ_STEPS rows: for any stone, and for the stones above the run's
 * first, lowest and highest numbers and above the stone that ends it. */
void
kz_policy_list_terms (const KzState *state, const KzFeatures *features, const KzHandTerms *hand,
                      int cell, KzCellTerms *terms)
{
  int n = 1;

  terms->steps[0].row = KZ_ROW_MOVE_SQUARE + features->phase * KZ_SQUARES + features->squares[cell];
  terms->steps[0].from = 0;
  for (int direction = 0; direction < KZ_DIRECTIONS; direction++) {
    const KzRuns *runs = &features->runs[direction];

    if (runs->kind[cell] < KZ_KIND_OWN)
      continue;

    int length = MIN (runs->length[cell], KZ_LENGTHS);
    int end =
        kz_end_type (runs->end_kind[cell], runs->end[cell], runs->low[cell], runs->high[cell]);
    int run = ((runs->kind[cell] - KZ_KIND_OWN) * KZ_LENGTHS + length - 1) * KZ_ENDS + end;
    int setting = features->runs[KZ_OPPOSITE (direction)].kind[cell] * KZ_SLANTS + direction % 2;
    int row = KZ_ROW_MOVE_STEPS + (run * KZ_KINDS * KZ_SLANTS + setting) * KZ_STEPS;
    const int numbers[KZ_STEPS] = { 1, runs->first[cell], runs->low[cell], runs->high[cell],
                                    MAX (runs->end[cell], 1) };
    const gboolean counts[KZ_STEPS] = { TRUE, TRUE, length > 1, length > 1, end >= KZ_END_INSIDE };

#pragma GCC unroll 5
    for (int step = 0; step < KZ_STEPS; step++) {
      terms->steps[n].row = row + step;
      terms->steps[n].from = hand->below[numbers[step]];
      n += counts[step];
    }
  }
  terms->n_steps = n;
  count_turns (state, hand, cell, terms->turns);
}

KZ_KERNEL float
merit (const KzNet *restrict net, const gint16 *restrict sum, const gint16 *restrict stone,
       int turns)
{
  gint32 total = 0;

  for (int i = 0; i < KZ_WIDE; i++) {
    gint16 unit = sum[i] + stone[i] + net->rows[KZ_ROW_MOVE_TURNS + turns][i];

    unit = MAX (unit, 0);
    total += unit * net->rows[KZ_ROW_MOVE_OUTPUT][i];
  }
  return total * (1.0f / KZ_WEIGHT_ONE / KZ_WEIGHT_ONE);
}

/* In halves, since GCC would clear a whole row with a slow string instruction. */
KZ_KERNEL void
clear_row (gint16 *row)
{
  memset (row, 0, KZ_WIDE / 2 * sizeof *row);
  memset (row + KZ_WIDE / 2, 0, KZ_WIDE / 2 * sizeof *row);
}

KZ_KERNEL void
rate (const KzNet *restrict net, const KzState *state, const KzActivations *restrict activations,
      KzCandidate *restrict moves)
{
  _Alignas(64) gint16 stones[KZ_HAND][KZ_WIDE];
  _Alignas(64) gint16 changes[KZ_HAND + 1][KZ_WIDE] = { 0 };
  KzHandTerms hand;

  kz_policy_list_hand (state, &activations->features, &hand);
  for (int i = 0; i < hand.size; i++) {
    for (int k = 0; k < KZ_WIDE; k++)
      stones[i][k] = net->rows[hand.rows[i][0]][k] + net->rows[hand.rows[i][1]][k] +
                     net->rows[hand.rows[i][2]][k];
  }
  for (guint64 cells = activations->features.legal; cells; cells &= cells - 1) {
    int cell = kz_lowest_bit (cells);
    gint16 sum[KZ_WIDE] = { 0 };
    KzCellTerms terms;

    kz_policy_list_terms (state, &activations->features, &hand, cell, &terms);
    for (int j = 0; j < terms.n_steps; j++)
      kz_add_row (changes[terms.steps[j].from], net->rows[terms.steps[j].row]);
    kz_add_row (sum, activations->last[cell]);
    for (int i = 0; i < hand.size; i++) {
      kz_add_row (sum, changes[i]);
      clear_row (changes[i]);
      *moves++ = (KzCandidate){ merit (net, sum, stones[i], terms.turns[i]), hand.stones[i], cell };
    }
  }
}

KZ_VECTORIZE (rate,
              (const KzNet *restrict net, const KzState *state,
               const KzActivations *restrict activations, KzCandidate *restrict moves),
              net, state, activations, moves);

/* Lists the legal moves of an evaluated state, by cell and then by stone, and counts them. */
int
kz_policy_rate (const KzNet *net, const KzState *state, KzVectors vectors,
                const KzActivations *activations, KzCandidate moves[KZ_MAX_MOVES])
{
  rate_for[vectors](net, state, activations, moves);
  return kz_count_bits (activations->features.legal) * kz_count_bits (state->hand);
}

/* Leaves the best moves at the front, in order, and counts them. The others are lost. */
int
kz_candidates_keep_best (KzCandidate *moves, int n_moves, int limit)
{
  int kept = 0;

  for (int i = 0; i < n_moves; i++) {
    KzCandidate move = moves[i];

    if (kept == limit && move.merit <= moves[kept - 1].merit)
      continue;
    kept += kept < limit;

    int place = kept - 1;

    for (; place > 0 && moves[place - 1].merit < move.merit; place--)
      moves[place] = moves[place - 1];
    moves[place] = move;
  }
  return kept;
}
