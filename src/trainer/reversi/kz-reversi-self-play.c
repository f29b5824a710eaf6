/* Self-play searches with no selective pruning and orders the root by itself. Its games thus
 * depend on the weights and the seed alone, and not on how the engine's search is tuned. */

#include "kz-reversi-self-play.h"

#include "kz-rules.h"

#define EXACT_EMPTIES 12
#define MAX_RANDOM_OPENING 12

/* One move in so many is random, since a search must judge bad positions too. */
#define EXPLORE_ONE_IN 14

/* TD(lambda): how much of a position's label comes from the next position's. */
#define LAMBDA 0.75F

typedef struct {
  KzReversiNode next;
  int guess;
} Choice;

typedef struct {
  KzReversiSample sample;
  gboolean followed; /* whether the best move was played */
  gboolean passed;   /* whether the opponent then had to pass */
} Ply;

static int
list_choices (const KzReversiKernel *kernel, KzReversiWorker *worker, const KzReversiNode *node,
              Choice *choices)
{
  guint64 moves = kernel->find_moves (node->board);
  int n_choices = 0;

  KZ_FOR_EACH_BIT (cell, moves) {
    Choice choice;
    int place = n_choices++;

    kz_reversi_node_play (node, cell, kernel->find_flips (node->board, cell), &choice.next);
    choice.guess =
        -kernel->search (worker, &choice.next, 0, -KZ_REVERSI_INFINITY, KZ_REVERSI_INFINITY);
    for (; place > 0 && choices[place - 1].guess < choice.guess; place--)
      choices[place] = choices[place - 1];
    choices[place] = choice;
  }
  g_assert (n_choices > 0);
  return n_choices;
}

/* The index of the first choice with the best score. */
static int
find_best (const KzReversiKernel *kernel, KzReversiWorker *worker, const Choice *choices,
           int n_choices, int depth, int *score)
{
  int step = depth == choices[0].next.empties ? KZ_REVERSI_FINAL_STEP : 1;
  int best = 0;

  *score = -KZ_REVERSI_INFINITY;
  for (int i = 0; i < n_choices; i++) {
    const KzReversiNode *next = &choices[i].next;

    if (i == 0 || -kernel->search (worker, next, depth, -*score - step, -*score) > *score) {
      *score = -kernel->search (worker, next, depth, -KZ_REVERSI_INFINITY, -*score);
      best = i;
    }
  }
  return best;
}

static void
label_plies (Ply *plies, int n_plies, GArray *samples)
{
  for (int i = n_plies - 1; i >= 0; i--) {
    KzReversiSample *sample = &plies[i].sample;

    if (i + 1 < n_plies && plies[i].followed) {
      float later = plies[i].passed ? plies[i + 1].sample.score : -plies[i + 1].sample.score;

      sample->score += LAMBDA * (later - sample->score);
    }
    g_array_append_val (samples, *sample);
  }
}

/* Plays one game and appends its positions, as KzReversiSample. */
void
kz_reversi_self_play (const KzReversiWeights *weights, int depth, GRand *rand, GArray *samples)
{
  const KzReversiKernel *kernel = kz_reversi_kernel_get_fastest ();
  int n_random = g_rand_int_range (rand, 2, MAX_RANDOM_OPENING + 1);
  /* A position's depth of search only grows in a game, so old entries never change a score. */
  g_autoptr (KzReversiTable) table = kz_reversi_table_new (1 << 18);
  KzReversiWorker worker = {
    .weights = weights, .table = table, .midgame = KZ_REVERSI_CERTAIN, .endgame = KZ_REVERSI_CERTAIN
  };
  Choice choices[KZ_CELLS];
  Ply plies[KZ_CELLS];
  int n_plies = 0;
  KzPosition start;
  KzReversiNode node;

  kz_rules_reversi.start (&start);
  kz_reversi_node_init (&node, kz_reversi_board (&start));
  while (kernel->find_moves (node.board)) {
    int n_choices = list_choices (kernel, &worker, &node, choices);
    int plies_ahead = node.empties <= EXACT_EMPTIES ? node.empties : depth;
    int score;
    int best = find_best (kernel, &worker, choices, n_choices, plies_ahead - 1, &score);
    gboolean explores = n_plies < n_random || g_rand_int_range (rand, 0, EXPLORE_ONE_IN) == 0;
    int played = explores ? g_rand_int_range (rand, 0, n_choices) : best;
    gboolean passed = !kernel->find_moves (choices[played].next.board);

    plies[n_plies++] = (Ply){ { node.board, score }, played == best, passed };
    if (passed)
      kz_reversi_node_pass (&choices[played].next, &node);
    else
      node = choices[played].next;
  }
  label_plies (plies, n_plies, samples);
}
