/* Learns the Kazuhasami networks by self-play: the one for the rule "line" from nothing, and then
 * the one for "each" from that. One thread and no clock, so a seed always gives the same file. */

#include <math.h>

#include "kz-gradient.h"

#define BATCH 256
#define GAMES_PER_BATCH 2
#define REMEMBERED_GAMES 2048
#define LEARNING_RATE 0.007f
#define WEIGHT_DECAY 0.03f

/* Weights that every cell uses at once must move more slowly. */
#define GATE_PACE 0.15f
#define LAYER_PACE 0.05f

#define REPORTS 16

/* In fixed point, this keeps a cell's sum of rows and a scaled gate within 16 bits. */
#define MAX_WEIGHT 3.9f

typedef struct {
  KzNet net;
  KzWeights weights;
  KzWeights momentum;
  KzWeights variance;
  KzGradient gradient;
  gint16 packed[KZ_NET_WEIGHTS];
  KzLesson lessons[REMEMBERED_GAMES * KZ_CELLS];
} Trainer;

static void
randomize (float *weights, gsize size, double spread, GRand *rand)
{
  for (gsize i = 0; i < size / sizeof (float); i++)
    weights[i] = g_rand_double_range (rand, -spread, spread);
}

/* The gates start at zero, and those that look over the edge stay so. */
static void
start_weights (KzWeights *weights, GRand *rand)
{
  KzLayers *layers = &weights->layers;

  randomize ((float *) weights->rows, KZ_ROW_GATES * sizeof weights->rows[0], 0.05, rand);
  randomize (weights->rows[KZ_ROW_MOVE_OUTPUT], sizeof weights->rows[0], 0.4, rand);
  randomize ((float *) layers->top, sizeof layers->top, 0.08, rand);
  randomize (layers->top_value, sizeof layers->top_value, 0.05, rand);
  randomize (layers->pool_value[0], sizeof layers->pool_value[0], 0.2, rand);
  for (int phase = 1; phase < KZ_PHASES; phase++)
    memcpy (layers->pool_value[phase], layers->pool_value[0], sizeof layers->pool_value[0]);
}

/* One step of Adam, with decay. */
KZ_KERNEL void
adjust (Trainer *trainer, int first, int end, float rate)
{
  for (int i = first; i < end; i++) {
    /* The tiny term keeps unused weights' averages out of the slow denormal range. */
    float slope = trainer->gradient.slopes.all[i] + 1e-12f;
    float momentum = 0.9f * trainer->momentum.all[i] + 0.1f * slope;
    float variance = 0.995f * trainer->variance.all[i] + 0.005f * slope * slope;
    float weight = trainer->weights.all[i];

    weight -= rate * (momentum / sqrtf (variance + 0.01f) + WEIGHT_DECAY * weight);
    weight = MAX (weight, -MAX_WEIGHT);
    trainer->weights.all[i] = MIN (weight, MAX_WEIGHT);
    trainer->momentum.all[i] = momentum;
    trainer->variance.all[i] = variance;
  }
}

/* Adjusts the weights, and gives them to the network as the file will hold them. */
KZ_KERNEL void
descend (Trainer *trainer, float rate)
{
  adjust (trainer, 0, KZ_ROW_GATES * KZ_WIDE, rate);
  adjust (trainer, KZ_ROW_GATES * KZ_WIDE, KZ_ROWS * KZ_WIDE, rate * GATE_PACE);
  adjust (trainer, KZ_ROWS * KZ_WIDE, KZ_NET_WEIGHTS, rate * LAYER_PACE);
  for (int i = 0; i < KZ_NET_WEIGHTS; i++) {
    float scaled = trainer->weights.all[i] * KZ_WEIGHT_ONE;

    trainer->packed[i] = GINT16_TO_LE ((gint32) (scaled + copysignf (0.5f, scaled)));
  }
  kz_net_unpack (&trainer->net, trainer->packed);
}

KZ_VECTORIZE (descend, (Trainer * trainer, float rate), trainer, rate);

static void
report (KzGradient *gradient, const KzRules *rules, int games, int n_lessons)
{
  g_print ("%s: %d games, value error %.3f stones, policy loss %.4f\n", rules->flip_rule, games,
           sqrt (gradient->value_error / n_lessons), gradient->policy_loss / n_lessons);
  gradient->value_error = gradient->policy_loss = 0;
}

static void
train (Trainer *trainer, const KzRules *rules, int n_games, GRand *rand)
{
  int n_batches = n_games / GAMES_PER_BATCH;
  int report_every = MAX (n_batches / REPORTS, 1);
  int games = 0;

  for (int batch = 0; batch < n_batches; batch++) {
    float left = 1 - (float) batch / n_batches;
    float warmth = MIN (batch + 1, 100) / 100.0f;

    for (int i = 0; i < GAMES_PER_BATCH; i++, games++)
      kz_selfplay (&trainer->net, rules, rand,
                   &trainer->lessons[games % REMEMBERED_GAMES * KZ_CELLS]);

    /* Early games go stale fast, so only the latest quarter of them is drawn on. */
    int fresh = MIN (games / 4 + 1, REMEMBERED_GAMES) * KZ_CELLS;

    memset (&trainer->gradient.slopes, 0, sizeof trainer->gradient.slopes);
    for (int i = 0; i < BATCH; i++) {
      gsize lesson = (gsize) games * KZ_CELLS - 1 - g_rand_int_range (rand, 0, fresh);

      kz_gradient_add (&trainer->gradient, &trainer->net, &trainer->weights,
                       &trainer->lessons[lesson % G_N_ELEMENTS (trainer->lessons)]);
    }
    descend_for[kz_vectors_best ()](trainer, LEARNING_RATE * warmth * left);
    if ((batch + 1) % report_every == 0)
      report (&trainer->gradient, rules, games, report_every * BATCH);
  }
}

int
main (int argc, char **argv)
{
  int seed = 1, line_games = 96000, each_games = 16000;
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Seed of all random choices", "N" },
    { "line-games", 0, 0, G_OPTION_ARG_INT, &line_games, "Games under the rule line", "N" },
    { "each-games", 0, 0, G_OPTION_ARG_INT, &each_games, "Games under the rule each", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("OUTPUT");
  g_autoptr (GError) error = NULL;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) || argc != 2) {
    g_printerr ("%s\n", error ? error->message : "Name one file to write the weights to");
    return 2;
  }

  static Trainer trainer;
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GByteArray) file = g_byte_array_new ();

  start_weights (&trainer.weights, rand);
  descend_for[kz_vectors_best ()](&trainer, 0);
  train (&trainer, &kz_rules_line, line_games, rand);
  g_byte_array_append (file, (guint8 *) trainer.packed, sizeof trainer.packed);
  train (&trainer, &kz_rules_each, each_games, rand);
  g_byte_array_append (file, (guint8 *) trainer.packed, sizeof trainer.packed);
  if (!g_file_set_contents (argv[1], (char *) file->data, file->len, &error)) {
    g_printerr ("%s\n", error->message);
    return 1;
  }
  return 0;
}
