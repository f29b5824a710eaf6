#include "kz-net.h"

/* Four of the largest messages through the largest gates take a sum from here to -64. */
#define FLOOR (-16 * KZ_WEIGHT_ONE)

/* `weights` are little-endian: the rows, the top and the outputs. */
void
kz_net_unpack (KzNet *net, const gint16 weights[KZ_NET_WEIGHTS])
{
  for (int row = 0; row < KZ_ROWS; row++, weights += KZ_WIDE) {
    gint16 gain = row >= KZ_ROW_GATES ? KZ_GATE_GAIN : 1;
    gint16 copy[KZ_WIDE];

    for (int i = 0; i < KZ_WIDE; i++)
      copy[i] = GINT16_FROM_LE (weights[i]) * gain;
    memcpy (net->rows[row], copy, sizeof copy);
  }
  for (int unit = 0; unit < KZ_WIDE; unit++) {
    for (int i = 0; i < KZ_POOL_WIDE; i++, weights++)
      net->top[unit][i] = GINT16_FROM_LE (*weights);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (net->output_weights); i++)
    net->output_weights[i] = GINT16_FROM_LE (weights[i]) * (1.0f / KZ_WEIGHT_ONE);
}

/* A file of weights holds the network for the rule "line" and then the one for "each". */
gboolean
kz_net_read (KzNet *net, const KzRules *rules, gconstpointer file, gsize size)
{
  if (size != 2 * sizeof (gint16[KZ_NET_WEIGHTS]))
    return FALSE;
  kz_net_unpack (net, (const gint16 *) file + (rules->turns_each ? KZ_NET_WEIGHTS : 0));
  return TRUE;
}

KZ_KERNEL void
write_message (gint16 *restrict message, const gint16 *restrict sum, int count)
{
  for (int i = 0; i < count; i++) {
    gint16 unit = MAX (sum[i], 0);

    unit = MIN (unit, KZ_MAX_MESSAGE);
    message[i] = unit * KZ_MESSAGE_GAIN;
  }
}

/* `changed` has a bit for each feature that is not what it was in the cell's last sum. */
KZ_KERNEL void
run_first_layer (const KzNet *restrict net, KzActivations *restrict out, gsize cell, guint changed)
{
  gint16 sum[KZ_WIDE] = { 0 };

  if (kz_count_bits (changed) > KZ_CELL_FEATURES / 2) {
#pragma GCC unroll 16
    for (int feature = 0; feature < KZ_CELL_FEATURES; feature++)
      kz_add_row (sum, net->rows[out->features.cell_rows[feature][cell]]);
  } else {
    kz_add_row (sum, out->first[cell]);
    for (; changed; changed &= changed - 1) {
      const gint16 *now = net->rows[out->features.cell_rows[kz_lowest_bit (changed)][cell]];
      const gint16 *was = net->rows[out->summed_rows[kz_lowest_bit (changed)][cell]];

      for (int i = 0; i < KZ_WIDE; i++)
        sum[i] += now[i] - was[i];
    }
  }
  for (int i = 0; i < KZ_WIDE; i++)
    out->first[cell][i] = sum[i];
  write_message (out->messages[0][KZ_MARGIN + cell], sum, KZ_WIDE);
}

KZ_KERNEL void
renew_first_layer (const KzNet *restrict net, KzActivations *restrict out)
{
  guint16 changed[KZ_CELLS] = { 0 };
  guint64 stale = ~out->summed_cells;

#pragma GCC unroll 16
  for (int feature = 0; feature < KZ_CELL_FEATURES; feature++) {
    for (int cell = 0; cell < KZ_CELLS; cell++)
      changed[cell] |=
          -(out->features.cell_rows[feature][cell] != out->summed_rows[feature][cell]) &
          1 << feature;
  }
  for (guint64 cells = stale & out->features.active; cells; cells &= cells - 1)
    changed[kz_lowest_bit (cells)] = G_MAXUINT16;
  for (int cell = 0; cell < KZ_CELLS; cell++)
    stale |= (guint64) (changed[cell] != 0) << cell;
  for (guint64 cells = stale & out->features.active; cells; cells &= cells - 1)
    run_first_layer (net, out, kz_lowest_bit (cells), changed[kz_lowest_bit (cells)]);
  for (guint64 cells = out->summed_cells & ~out->features.active; cells; cells &= cells - 1) {
    for (int round = 0; round < KZ_ROUNDS; round++)
      memset (out->messages[round][KZ_MARGIN + kz_lowest_bit (cells)], 0,
              sizeof out->messages[0][0]);
  }
  memcpy (out->summed_rows, out->features.cell_rows, sizeof out->summed_rows);
  out->summed_cells = out->features.active;
}

KZ_KERNEL void
add_gated (gint16 *restrict sum, const gint16 *restrict gate, const gint16 *restrict message)
{
  for (int i = 0; i < KZ_WIDE; i++)
    sum[i] += (gint16) (gate[i] * message[i] >> 16);
}

/* Nothing in training stops a unit that is off from sinking further, so a floor keeps it from
 * wrapping round. */
KZ_KERNEL void
add_neighbours (gint16 *restrict sum, const KzNet *restrict net, const KzActivations *restrict out,
                int round, gsize cell)
{
#pragma GCC unroll 8
  for (int d = 0; d < KZ_DIRECTIONS; d++) {
    add_gated (sum,
               (net->rows + KZ_ROW_GATES + (gsize) round * KZ_GATES)[out->features.gates[d][cell]],
               (out->messages[round] + cell)[KZ_MARGIN + kz_strides[d]]);
    for (int i = 0; d % 4 == 3 && i < KZ_WIDE; i++)
      sum[i] = MAX (sum[i], FLOOR);
  }
}

/* A gate joins like units only. The next message has its halves swapped, so that units mix. */
KZ_KERNEL void
run_first_round (const KzNet *restrict net, KzActivations *restrict out)
{
  for (guint64 cells = out->features.active; cells; cells &= cells - 1) {
    gsize cell = kz_lowest_bit (cells);
    gint16 *message = out->messages[1][KZ_MARGIN + cell];
    gint16 sum[KZ_WIDE] = { 0 };

    kz_add_row (sum, out->first[cell]);
    add_neighbours (sum, net, out, 0, cell);
    for (int i = 0; i < KZ_WIDE; i++)
      out->last[cell][i] = sum[i];
    write_message (message, sum + KZ_WIDE / 2, KZ_WIDE / 2);
    write_message (message + KZ_WIDE / 2, sum, KZ_WIDE / 2);
  }
}

/* Finishes the cells of one kind, and sums them. */
KZ_KERNEL void
run_last_round (const KzNet *restrict net, KzActivations *restrict out, guint64 cells,
                const gint16 *restrict own_gate, gint16 *restrict pool)
{
  gint32 total[KZ_WIDE] = { 0 };

  for (; cells; cells &= cells - 1) {
    gsize cell = kz_lowest_bit (cells);
    gint16 sum[KZ_WIDE] = { 0 };

    kz_add_row (sum, out->last[cell]);
    add_neighbours (sum, net, out, 1, cell);
    add_gated (sum, own_gate, out->messages[1][KZ_MARGIN + cell]);
    for (int i = 0; i < KZ_WIDE; i++) {
      gint16 unit = MAX (sum[i], 0);

      out->last[cell][i] = unit;
      total[i] += unit;
    }
  }
  for (int i = 0; i < KZ_WIDE; i++)
    pool[i] = MIN (total[i] >> KZ_POOL_SHIFT, G_MAXINT16);
}

KZ_KERNEL void
run_top (const KzNet *restrict net, KzActivations *restrict out, const gint16 *restrict pool)
{
  const KzOutputs *outputs = &net->outputs;
  gint32 hands[KZ_WIDE] = { 0 };
  gint32 board[KZ_WIDE];
  float parts[KZ_WIDE] = { 0 };

  /* Eight rows at a time, which cannot overflow, are summed in 16 bits. */
  for (int first = 0; first < out->features.n_global_rows; first += 8) {
    gint16 sum[KZ_WIDE] = { 0 };

#pragma GCC unroll 8
    for (int j = first; j < first + 8; j++) {
      if (j < out->features.n_global_rows)
        kz_add_row (sum, net->rows[out->features.global_rows[j]]);
    }
    for (int i = 0; i < KZ_WIDE; i++)
      hands[i] += sum[i];
  }
  for (int i = 0; i < KZ_WIDE; i++) {
    gint32 sum = 0;

    for (int j = 0; j < KZ_POOL_WIDE; j++)
      sum += net->top[i][j] * pool[j];
    board[i] = sum;
  }
  for (int j = 0; j < KZ_POOL_WIDE; j++)
    out->pool[j] = pool[j] * (1.0f / KZ_WEIGHT_ONE);
  for (int i = 0; i < KZ_WIDE; i++)
    out->top[i] = kz_rectify (hands[i] * (KZ_POOL_SCALE / KZ_WEIGHT_ONE) +
                              board[i] * (1.0f / KZ_WEIGHT_ONE / KZ_WEIGHT_ONE));

  kz_add_products (parts, out->top, outputs->top_value, KZ_WIDE);
  for (int j = 0; j < KZ_POOL_WIDE; j += KZ_WIDE)
    kz_add_products (parts, out->pool + j, outputs->pool_value[out->features.phase] + j, KZ_WIDE);
  out->value = kz_fold (parts) / KZ_POOL_SCALE;
}

KZ_KERNEL void
run (const KzNet *restrict net, const KzState *state, KzActivations *restrict out)
{
  const guint64 cells[KZ_CELL_KINDS] = { out->features.legal, state->own, state->other };
  _Alignas(64) gint16 pool[KZ_POOL_WIDE];

  renew_first_layer (net, out);
  run_first_round (net, out);
  for (gsize part = 0; part < KZ_CELL_KINDS; part++)
    run_last_round (net, out, cells[part], net->rows[KZ_ROW_OWN_GATES + part],
                    pool + part * KZ_WIDE);
  run_top (net, out, pool);
  out->value += kz_state_lead (state);
}

KZ_VECTORIZE (run, (const KzNet *restrict net, const KzState *state, KzActivations *restrict out),
              net, state, out);

/* The expected final difference for the side to move, in a game that is not over. */
float
kz_net_evaluate (const KzNet *net, const KzState *state, KzVectors vectors,
                 KzActivations *activations)
{
  memset (activations->messages, 0, sizeof activations->messages);
  memset (activations->summed_rows, 0, sizeof activations->summed_rows);
  activations->summed_cells = 0;
  return kz_net_evaluate_again (net, state, vectors, activations);
}

/* The same, for `activations` that are all zero or are left from this network. The more alike the
 * two positions are, the less there is to do. */
float
kz_net_evaluate_again (const KzNet *net, const KzState *state, KzVectors vectors,
                       KzActivations *activations)
{
  kz_features_find (&activations->features, state, vectors);
  run_for[vectors](net, state, activations);
  return activations->value;
}

/* The expected final difference for the side that plays `move`. Exact if that ends the game.
 * `activations` are as for kz_net_evaluate_again (). */
float
kz_net_judge_move (const KzNet *net, const KzState *state, KzMove move, KzVectors vectors,
                   KzActivations *activations)
{
  KzState next;

  kz_state_play (state, move, &next);
  return next.hand ? -kz_net_evaluate_again (net, &next, vectors, activations)
                   : -kz_state_lead (&next);
}
