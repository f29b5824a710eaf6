/* Learns the Kazuhasami networks by self-play: the one for the rule "line" from nothing, and then
 * the one for "each" from that. There is no clock, and each share of a step has its own seed, so a
 * seed gives the same file on any number of threads, and however often the run is resumed. */

#include <math.h>

#include "kz-error.h"
#include "kz-gradient.h"
#include "kz-stop.h"

/* In a step, each share plays one game and learns from so many remembered positions. */
#define SHARES 4
#define LESSONS_PER_SHARE 256
#define REMEMBERED_GAMES 2048

#define WARMING_STEPS 100

/* Weights that every cell uses at once must move more slowly. The limits keep a cell's sums within
 * 16 bits. */
typedef struct {
  int first, end;
  float pace, decay, limit;
} Family;

#define FIRST_GATE (KZ_ROW_GATES * KZ_WIDE)
#define FIRST_OF_TOP (KZ_ROWS * KZ_WIDE)

static const Family families[] = {
  { 0, FIRST_GATE, 1, 0.015f, 3.9f },
  { FIRST_GATE, FIRST_OF_TOP, 0.4f, 0.04f, 1.49f },
  { FIRST_OF_TOP, KZ_NET_WEIGHTS, 0.04f, 0.015f, 3.9f },
};

#define STEPS_PER_REPORT 2000

/* The rate of learning falls to zero within each stage. */
typedef struct {
  int games;
  int each; /* the flip rule */
  int nodes;
  float rate;
} Stage;

enum {
  LINE,
  EACH,
  SEARCHED_LINE,
  SEARCHED_EACH,
  STAGES
};

/* All that a checkpoint holds. */
typedef struct {
  int seed;
  Stage stages[STAGES];
  int stage;
  int step;
  KzWeights weights[2]; /* by flip rule */
  KzWeights momentum;
  KzWeights variance;
  KzLesson lessons[REMEMBERED_GAMES][KZ_CELLS];
} Progress;

typedef struct {
  Progress progress;
  KzNet net;
  gint16 packed[2][KZ_NET_WEIGHTS];
  KzGradient gradients[SHARES];
  KzLesson games[SHARES][KZ_CELLS];
  atomic_int next_share;
} Trainer;

static void
randomize (float *weights, gsize size, double spread, GRand *rand)
{
  for (gsize i = 0; i < size / sizeof (float); i++)
    weights[i] = g_rand_double_range (rand, -spread, spread);
}

/* The gates start at zero, and the one that looks over the edge stays so. */
static void
start_weights (KzWeights *weights, GRand *rand)
{
  KzOutputs *outputs = &weights->outputs;

  randomize ((float *) weights->rows, KZ_ROW_GATES * sizeof weights->rows[0], 0.05, rand);
  randomize (weights->rows[KZ_ROW_MOVE_OUTPUT], sizeof weights->rows[0], 0.3, rand);
  randomize ((float *) weights->top, sizeof weights->top, 0.06, rand);
  randomize (outputs->top_value, sizeof outputs->top_value, 0.05, rand);
  randomize (outputs->pool_value[0], sizeof outputs->pool_value[0], 0.14, rand);
  for (int phase = 1; phase < KZ_PHASES; phase++)
    memcpy (outputs->pool_value[phase], outputs->pool_value[0], sizeof outputs->pool_value[0]);
}

/* One step of Adam, with decay. Leaves the gradients empty. */
KZ_KERNEL void
adjust (Trainer *trainer, float *restrict weights, Family family, float rate)
{
  Progress *progress = &trainer->progress;

  for (int i = family.first; i < family.end; i++) {
    /* The tiny term keeps unused weights' averages out of the slow denormal range. */
    float slope = 1e-12f;

    for (int share = 0; share < SHARES; share++) {
      slope += trainer->gradients[share].slopes.all[i];
      trainer->gradients[share].slopes.all[i] = 0;
    }

    float momentum = 0.9f * progress->momentum.all[i] + 0.1f * slope;
    float variance = 0.995f * progress->variance.all[i] + 0.005f * slope * slope;
    float weight = weights[i];

    weight -= family.pace * rate * (momentum / sqrtf (variance + 0.01f) + family.decay * weight);
    weight = MAX (weight, -family.limit);
    weights[i] = MIN (weight, family.limit);
    progress->momentum.all[i] = momentum;
    progress->variance.all[i] = variance;
  }
}

KZ_KERNEL void
descend (Trainer *trainer, float *restrict weights, float rate)
{
  for (gsize i = 0; i < G_N_ELEMENTS (families); i++)
    adjust (trainer, weights, families[i], rate);
}

KZ_VECTORIZE (descend, (Trainer * trainer, float *restrict weights, float rate), trainer, weights,
              rate);

static gpointer
work_on_shares (gpointer data)
{
  Trainer *trainer = data;
  const Progress *progress = &trainer->progress;
  const Stage *stage = &progress->stages[progress->stage];
  int games = progress->step * SHARES;
  /* Early games go stale fast, so only the latest quarter of them is drawn on. */
  int fresh = MIN (games / 4, REMEMBERED_GAMES);

  for (int share = trainer->next_share++; share < SHARES; share = trainer->next_share++) {
    guint32 seeds[] = { progress->seed, progress->stage, games + share };
    g_autoptr (GRand) rand = g_rand_new_with_seed_array (seeds, G_N_ELEMENTS (seeds));

    kz_selfplay (&trainer->net, stage->each ? &kz_rules_each : &kz_rules_line, stage->nodes, rand,
                 trainer->games[share]);
    for (int i = 0; i < LESSONS_PER_SHARE && fresh > 0; i++) {
      int game = (games - 1 - g_rand_int_range (rand, 0, fresh)) % REMEMBERED_GAMES;
      KzLesson lesson = progress->lessons[game][g_rand_int_range (rand, 0, KZ_CELLS)];

      if (i % 2)
        kz_lesson_mirror (&lesson);
      kz_gradient_add (&trainer->gradients[share], &trainer->net, &progress->weights[stage->each],
                       &lesson);
    }
  }
  return NULL;
}

static void
take_step (Trainer *trainer, int n_steps, int threads)
{
  Progress *progress = &trainer->progress;
  const Stage *stage = &progress->stages[progress->stage];
  KzWeights *weights = &progress->weights[stage->each];
  float left = 1 - (float) progress->step / n_steps;
  float warmth = (float) MIN (progress->step, WARMING_STEPS) / WARMING_STEPS;

  kz_weights_pack (weights, trainer->packed[0]);
  kz_net_unpack (&trainer->net, trainer->packed[0]);
  trainer->next_share = 0;
  kz_run_together (work_on_shares, trainer, MIN (threads, SHARES));
  memcpy (progress->lessons[progress->step * SHARES % REMEMBERED_GAMES], trainer->games,
          sizeof trainer->games);
  descend_for[kz_vectors_best ()](trainer, weights->all, stage->rate * warmth * left);
  progress->step++;
}

static void
report (Trainer *trainer)
{
  const Progress *progress = &trainer->progress;
  KzGradient *gradient = &trainer->gradients[0];

  g_print ("stage %d: %d games, value error %.3f stones, policy loss %.4f\n", progress->stage + 1,
           progress->step * SHARES, sqrt (gradient->value_error / MAX (gradient->n_lessons, 1)),
           gradient->policy_loss / MAX (gradient->n_lessons, 1));
  gradient->value_error = gradient->policy_loss = gradient->n_lessons = 0;
}

/* Writes the weights as they are so far, and the checkpoint if there is one. */
static gboolean
save (Trainer *trainer, const char *output, const char *checkpoint, GError **error)
{
  for (int each = 0; each < 2; each++)
    kz_weights_pack (&trainer->progress.weights[each], trainer->packed[each]);
  return g_file_set_contents (output, (char *) trainer->packed, sizeof trainer->packed, error) &&
         (!checkpoint || g_file_set_contents (checkpoint, (char *) &trainer->progress,
                                              sizeof trainer->progress, error));
}

/* The stages that the checkpoint has not begun may have changed. */
static gboolean
resume (Progress *progress, const char *checkpoint, GError **error)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (checkpoint, FALSE, error);
  const Progress *saved = file ? (gconstpointer) g_mapped_file_get_contents (file) : NULL;
  Stage stages[STAGES];

  if (!file)
    return FALSE;
  if (g_mapped_file_get_length (file) != sizeof *saved || saved->stage < 0 ||
      saved->stage >= STAGES || saved->step < 0)
    return kz_fail (error, "%s is not a checkpoint of this trainer", checkpoint);

  gboolean same = saved->seed == progress->seed;

  for (int i = 0; i <= saved->stage; i++)
    same &= saved->stages[i].games == progress->stages[i].games;
  if (!same)
    return kz_fail (error, "%s is from a run with other options", checkpoint);
  memcpy (stages, progress->stages, sizeof stages);
  memcpy (progress, saved, sizeof *progress);
  memcpy (progress->stages, stages, sizeof stages);
  return TRUE;
}

/* Takes the network for "line" from a file of weights, in place of the first stage. */
static gboolean
skip_line (Progress *progress, const char *path, GError **error)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, error);

  if (!file)
    return FALSE;
  if (g_mapped_file_get_length (file) != 2 * sizeof (gint16[KZ_NET_WEIGHTS]))
    return kz_fail (error, "%s is not a file of weights", path);
  kz_weights_unpack (&progress->weights[0], (gconstpointer) g_mapped_file_get_contents (file));
  progress->stage = EACH;
  return TRUE;
}

/* Only what a file holds is carried over, so that skipping the first stage changes nothing. */
static void
begin_each (Trainer *trainer)
{
  Progress *progress = &trainer->progress;

  kz_weights_pack (&progress->weights[0], trainer->packed[0]);
  for (int each = 0; each < 2; each++)
    kz_weights_unpack (&progress->weights[each], trainer->packed[0]);
  memset (&progress->momentum, 0, sizeof progress->momentum);
  memset (&progress->variance, 0, sizeof progress->variance);
}

static gboolean
train (Trainer *trainer, int threads, const char *line_from, const char *output,
       const char *checkpoint, GError **error)
{
  Progress *progress = &trainer->progress;
  g_autoptr (GRand) rand = g_rand_new_with_seed (progress->seed);

  start_weights (&progress->weights[0], rand);
  if (line_from && !skip_line (progress, line_from, error))
    return FALSE;
  if (checkpoint && g_file_test (checkpoint, G_FILE_TEST_EXISTS) &&
      !resume (progress, checkpoint, error))
    return FALSE;
  for (; progress->stage < STAGES; progress->stage++, progress->step = 0) {
    int n_steps = progress->stages[progress->stage].games / SHARES;

    if (progress->stage == EACH && progress->step == 0)
      begin_each (trainer);
    while (progress->step < n_steps) {
      take_step (trainer, n_steps, threads);
      if (progress->step % STEPS_PER_REPORT != 0 && progress->step < n_steps)
        continue;
      report (trainer);
      if (!save (trainer, output, checkpoint, error))
        return FALSE;
    }
  }
  return save (trainer, output, NULL, error);
}

int
main (int argc, char **argv)
{
  static Trainer trainer;
  Stage *stages = trainer.progress.stages;
  int threads = g_get_num_processors ();
  g_autofree char *line_from = NULL;
  g_autofree char *checkpoint = NULL;
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_INT, &trainer.progress.seed, "Seed of all random choices", "N" },
    { "line-games", 0, 0, G_OPTION_ARG_INT, &stages[LINE].games, "Games under the rule line", "N" },
    { "line-from", 0, 0, G_OPTION_ARG_FILENAME, &line_from,
      "Take the network for line from these weights", "FILE" },
    { "each-games", 0, 0, G_OPTION_ARG_INT, &stages[EACH].games, "Games under the rule each", "N" },
    { "searched-games", 0, 0, G_OPTION_ARG_INT, &stages[SEARCHED_LINE].games,
      "Games with a search, under each rule", "N" },
    { "threads", 0, 0, G_OPTION_ARG_INT, &threads, "Threads (all cores)", "N" },
    { "checkpoint", 0, 0, G_OPTION_ARG_FILENAME, &checkpoint,
      "Save progress here, and resume from it", "FILE" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("OUTPUT");
  g_autoptr (GError) error = NULL;

  trainer.progress.seed = 1;
  stages[LINE] = (Stage){ 240000, FALSE, 0, 0.007f };
  stages[EACH] = (Stage){ 240000, TRUE, 0, 0.005f };
  stages[SEARCHED_LINE] = (Stage){ 0, FALSE, 100, 0.0005f };
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) || argc != 2) {
    g_printerr ("%s\n", error ? error->message : "Name one file to write the weights to");
    return 2;
  }
  stages[SEARCHED_EACH] = stages[SEARCHED_LINE];
  stages[SEARCHED_EACH].each = TRUE;
  if (!train (&trainer, threads, line_from, argv[1], checkpoint, &error)) {
    g_printerr ("%s\n", error->message);
    return 1;
  }
  return 0;
}
