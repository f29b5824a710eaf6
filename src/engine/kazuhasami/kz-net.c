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

KZ_KERNEL void
run_first_layer (const KzNet *restrict net, KzActivations *restrict out, int cell)
{
  gint16 sum[KZ_WIDE] = { 0 };

#pragma GCC unroll 16
  for (int feature = 0; feature < KZ_CELL_FEATURES; feature++)
    kz_add_row (sum, net->rows[out->features.cell_rows[feature][cell]]);
  for (int i = 0; i < KZ_WIDE; i++) {
    gint16 message = MAX (sum[i], 0);

    message = MIN (message, KZ_MAX_MESSAGE);
    out->first[cell][i] = sum[i];
    out->messages[KZ_MARGIN + cell][i] = message * KZ_MESSAGE_GAIN;
  }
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
  float even[KZ_WIDE] = { 0 }, odd[KZ_WIDE] = { 0 }; /* two sums do not wait for each other */
  float parts[KZ_WIDE] = { 0 };

  for (int j = 0; j < out->features.n_global_rows; j++) {
    for (int i = 0; i < KZ_WIDE; i++)
      hands[i] += net->rows[out->features.global_rows[j]][i];
  }
  for (int j = 0; j < KZ_CELL_KINDS * KZ_WIDE; j += 2) {
    kz_add_scaled (even, layers->top[j], out->pool[j], KZ_WIDE);
    kz_add_scaled (odd, layers->top[j + 1], out->pool[j + 1], KZ_WIDE);
  }
  for (int i = 0; i < KZ_WIDE; i++)
    out->top[i] = kz_rectify (hands[i] * (KZ_POOL_SCALE / KZ_WEIGHT_ONE) + even[i] + odd[i]);

  kz_add_products (parts, out->top, layers->top_value, KZ_WIDE);
  for (int j = 0; j < KZ_CELL_KINDS * KZ_WIDE; j += KZ_WIDE)
    kz_add_products (parts, out->pool + j, layers->pool_value[out->features.phase] + j, KZ_WIDE);
  out->value = kz_fold (parts) / KZ_POOL_SCALE;
}

KZ_KERNEL void
run (const KzNet *restrict net, const KzState *state, KzActivations *restrict out)
{
  memset (out->messages, 0, sizeof out->messages);
  for (guint64 cells = out->features.active; cells; cells &= cells - 1)
    run_first_layer (net, out, kz_lowest_bit (cells));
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
  kz_features_find (&activations->features, state, vectors);
  run_for[vectors](net, state, activations);
  return activations->value;
}

/* The expected final difference for the side that plays `move`. Exact if that ends the game. */
float
kz_net_judge_move (const KzNet *net, const KzState *state, KzMove move, KzVectors vectors)
{
  KzActivations activations;
  KzState next;

  kz_state_play (state, move, &next);
  return next.hand ? -kz_net_evaluate (net, &next, vectors, &activations) : -kz_state_lead (&next);
}
