/* Least squares by stochastic gradient descent. There are far more weights than a short run could
 * learn one by one, so a code shares its parameters with its mirror image and its negative, and
 * the stages lie on straight lines between a few knots. */

#include "kz-reversi-learner.h"

#include <math.h>

#define KNOTS 5
#define TERMS (KZ_REVERSI_PATTERNS + 3)

#define EPOCHS 3

/* A parameter's rate starts at RATE, and has halved when it has been seen 3 * PATIENCE times. */
#define RATE 0.008F
#define PATIENCE 300.0F

/* The part that keeps its sign when the colours are swapped is the smaller, so it learns slower. */
#define EVEN_SHARE 0.5F

typedef struct {
  float common; /* to all stages; changes sign with the colours, like `odd` */
  float odd[KNOTS];
  float even[KNOTS];
  float seen;
} Parameters;

typedef struct {
  int index; /* of the parameters */
  float sign;
} Link;

/* Where a stage lies between two knots. */
typedef struct {
  int knot;
  float before;
  float after;
} Blend;

struct KzReversiLearner {
  const KzReversiKernel *kernel;
  Link links[KZ_REVERSI_STAGE_SIZE];
  Parameters *parameters;
  int n_parameters;
};

KzReversiLearner *
kz_reversi_learner_new (void)
{
  KzReversiLearner *learner = g_new0 (KzReversiLearner, 1);
  g_autofree int *mirrored = g_new (int, KZ_REVERSI_STAGE_SIZE);
  g_autofree int *negated = g_new (int, KZ_REVERSI_STAGE_SIZE);

  learner->kernel = kz_reversi_kernel_get_fastest ();
  kz_reversi_find_twins (mirrored, negated);
  for (int i = 0; i < KZ_REVERSI_STAGE_SIZE; i++) {
    int same = MIN (i, mirrored[i]);
    int opposite = MIN (negated[i], mirrored[negated[i]]);
    int first = MIN (same, opposite);

    learner->links[i] = (Link){ first == i ? learner->n_parameters++ : learner->links[first].index,
                                (same < opposite) - (same > opposite) };
  }
  learner->parameters = g_new0 (Parameters, learner->n_parameters);
  return learner;
}

void
kz_reversi_learner_free (KzReversiLearner *learner)
{
  g_free (learner->parameters);
  g_free (learner);
}

static Blend
blend_of (int stage)
{
  float place = (stage + 0.5F) * (KNOTS - 1) / KZ_REVERSI_STAGES;
  int knot = (int) place;

  return (Blend){ knot, knot + 1 - place, place - knot };
}

static float
weight_of (const KzReversiLearner *learner, Link link, Blend blend)
{
  const Parameters *p = &learner->parameters[link.index];
  int k = blend.knot;

  return link.sign * (p->common + blend.before * p->odd[k] + blend.after * p->odd[k + 1]) +
         blend.before * p->even[k] + blend.after * p->even[k + 1];
}

/* Returns by how much the evaluation falls short of the sample's score. */
static float
find_error (const KzReversiLearner *learner, const KzReversiSample *sample, Link links[TERMS],
            Blend *blend)
{
  guint64 moves = learner->kernel->find_moves (sample->board);
  guint64 replies = learner->kernel->find_moves (kz_reversi_pass (sample->board));
  float error = sample->score;
  KzReversiNode node;
  int n = 0;

  kz_reversi_node_init (&node, sample->board);
  for (; n < KZ_REVERSI_PATTERNS; n++)
    links[n] = learner->links[kz_reversi_geometry.zero_weights[n] + node.codes.of_pattern[n]];
  links[n++] = learner->links[KZ_REVERSI_OWN_MOBILITY + kz_reversi_mobility (moves)];
  links[n++] = learner->links[KZ_REVERSI_OTHER_MOBILITY + kz_reversi_mobility (replies)];
  links[n++] = learner->links[KZ_REVERSI_TEMPO + node.empties];
  *blend = blend_of (kz_reversi_stage (node.empties));
  for (int i = 0; i < n; i++)
    error -= weight_of (learner, links[i], *blend);
  return error;
}

/* The root of the mean square error, in stones. */
double
kz_reversi_learner_measure (KzReversiLearner *learner, const KzReversiSample *samples,
                            guint n_samples)
{
  double sum = 0;

  for (guint i = 0; i < n_samples; i++) {
    Link links[TERMS];
    Blend blend;
    double error = find_error (learner, &samples[i], links, &blend);

    sum += error * error;
  }
  return sqrt (sum / n_samples) / KZ_REVERSI_STONE;
}

static void
learn (KzReversiLearner *learner, const KzReversiSample *sample, float rate)
{
  Link links[TERMS];
  Blend blend;
  float error = find_error (learner, sample, links, &blend);

  for (int i = 0; i < TERMS; i++) {
    Parameters *p = &learner->parameters[links[i].index];
    float change = rate * error / sqrtf (1 + p->seen / PATIENCE);
    float odd = change * links[i].sign;
    float even = change * EVEN_SHARE;

    p->seen++;
    p->common += odd;
    p->odd[blend.knot] += odd * blend.before;
    p->odd[blend.knot + 1] += odd * blend.after;
    p->even[blend.knot] += even * blend.before;
    p->even[blend.knot + 1] += even * blend.after;
  }
}

static void
shuffle (GArray *samples, GRand *rand)
{
  KzReversiSample *all = &g_array_index (samples, KzReversiSample, 0);

  for (guint i = 1; i < samples->len; i++) {
    int place = g_rand_int_range (rand, 0, i + 1);
    KzReversiSample displaced = all[place];

    all[place] = all[i];
    all[i] = displaced;
  }
}

/* Goes on from the present weights. Leaves the samples shuffled. */
void
kz_reversi_learner_fit (KzReversiLearner *learner, GArray *samples, GRand *rand)
{
  for (int i = 0; i < learner->n_parameters; i++)
    learner->parameters[i].seen = 0;
  for (int epoch = 0; epoch < EPOCHS; epoch++) {
    shuffle (samples, rand);
    for (guint i = 0; i < samples->len; i++)
      learn (learner, &g_array_index (samples, KzReversiSample, i),
             RATE * (EPOCHS - epoch) / EPOCHS);
  }
}

void
kz_reversi_learner_export (const KzReversiLearner *learner, KzReversiWeights *weights)
{
  for (int stage = 0; stage < KZ_REVERSI_STAGES; stage++) {
    for (int i = 0; i < KZ_REVERSI_STAGE_SIZE; i++) {
      long weight = lroundf (weight_of (learner, learner->links[i], blend_of (stage)));

      weights->stages[stage][i] = CLAMP (weight, -G_MAXINT8, G_MAXINT8);
    }
  }
}
