#include "kz-net.h"

/* `weights` are little-endian: the rows, then the layers. */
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
  for (gsize i = 0; i < G_N_ELEMENTS (net->layer_weights); i++)
    net->layer_weights[i] = GINT16_FROM_LE (weights[i]) * (1.0f / KZ_WEIGHT_ONE);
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
  for (int i = 0; i < KZ_WIDE; i++) {
    gint16 message = MAX (sum[i], 0);

    message = MIN (message, KZ_MAX_MESSAGE);
    out->first[cell][i] = sum[i];
    out->messages[KZ_MARGIN + cell][i] = message * KZ_MESSAGE_GAIN;
  }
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
  for (guint64 cells = out->summed_cells & ~out->features.active; cells; cells &= cells - 1)
    memset (out->messages[KZ_MARGIN + kz_lowest_bit (cells)], 0, sizeof out->messages[0]);
  memcpy (out->summed_rows, out->features.cell_rows, sizeof out->summed_rows);
  out->summed_cells = out->features.active;
}

KZ_KERNEL void
add_gated (gint16 *restrict sum, const gint16 *restrict gate, const gint16 *restrict message)
{
  for (int i = 0; i < KZ_WIDE; i++)
    sum[i] += (gint16) (gate[i] * message[i] >> 16);
}

/* Runs the second layer of some cells, and sums it. */
KZ_KERNEL void
run_second_layer (const KzNet *restrict net, KzActivations *restrict out, guint64 cells, int kind)
{
  gint32 pool[KZ_WIDE] = { 0 };

  for (; cells; cells &= cells - 1) {
    gsize cell = kz_lowest_bit (cells);
    gint16 sum[KZ_WIDE] = { 0 };

    kz_add_row (sum, out->first[cell]);
#pragma GCC unroll 8
    for (int d = 0; d < KZ_DIRECTIONS; d++)
      add_gated (sum, (net->rows + KZ_ROW_GATES)[out->features.gates[d][cell]],
                 (out->messages + cell)[KZ_MARGIN + kz_strides[d]]);
    for (int i = 0; i < KZ_WIDE; i++) {
      gint16 unit = MAX (sum[i], 0);

      out->second[cell][i] = unit;
      pool[i] += unit;
    }
  }
  for (int i = 0; i < KZ_WIDE; i++)
    out->pool[(kind - KZ_KIND_EMPTY) * KZ_WIDE + i] = pool[i] * (KZ_POOL_SCALE / KZ_WEIGHT_ONE);
}

KZ_KERNEL void
run_top (const KzNet *restrict net, KzActivations *restrict out)
{
  const KzLayers *layers = &net->layers;
  gint32 hands[KZ_WIDE] = { 0 };
  float board[KZ_WIDE] = { 0 };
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
  for (int j = 0; j < KZ_CELL_KINDS * KZ_WIDE; j++)
    kz_add_scaled (board, layers->top[j], out->pool[j], KZ_WIDE);
  for (int i = 0; i < KZ_WIDE; i++)
    out->top[i] = kz_rectify (hands[i] * (KZ_POOL_SCALE / KZ_WEIGHT_ONE) + board[i]);

  kz_add_products (parts, out->top, layers->top_value, KZ_WIDE);
  for (int j = 0; j < KZ_CELL_KINDS * KZ_WIDE; j += KZ_WIDE)
    kz_add_products (parts, out->pool + j, layers->pool_value[out->features.phase] + j, KZ_WIDE);
  out->value = kz_fold (parts) / KZ_POOL_SCALE;
}

KZ_KERNEL void
run (const KzNet *restrict net, const KzState *state, KzActivations *restrict out)
{
  renew_first_layer (net, out);
  run_second_layer (net, out, out->features.legal, KZ_KIND_EMPTY);
  run_second_layer (net, out, state->own, KZ_KIND_OWN);
  run_second_layer (net, out, state->other, KZ_KIND_OTHER);
  run_top (net, out);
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
