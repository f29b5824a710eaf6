#include "kz-selfplay.h"

#include <math.h>

#include "kazuhasami/kz-solver.h"
#include "kazuhasami/kz-tree.h"
#include "kz-engine.h"

/* How much of the later surprises in a game counts towards a value and a fate: TD(lambda). */
#define LAMBDA 0.75f
#define FATE_LAMBDA 0.8f

#define MAX_RANDOM_OPENING 8

/* From this count of empty cells down, values are exact. */
#define SOLVED_EMPTIES 7

#define TREE_BYTES (1 << 20)

/* One game in this many has a careless side, so that lopsided positions are learned too. */
#define CARELESS_GAMES 12

/* A softmax. */
void
kz_merits_to_shares (KzCandidate *moves, int n_moves)
{
  float best = moves[0].merit;
  float total = 0;

  for (int i = 1; i < n_moves; i++)
    best = MAX (best, moves[i].merit);
  for (int i = 0; i < n_moves; i++) {
    /* In double, so that the last bit of a C library's result does not reach the float. */
    moves[i].merit = exp (MAX (moves[i].merit - best, -30.0));
    total += moves[i].merit;
  }
  for (int i = 0; i < n_moves; i++)
    moves[i].merit /= total;
}

static guint64
mirror_hand (guint64 hand)
{
  guint64 mirrored = 0;

  KZ_FOR_EACH_BIT (bit, hand)
    mirrored |= KZ_STONE_BIT (KZ_STONES - bit);
  return mirrored;
}

/* The game is the same with its numbers counted from the other end, so a lesson holds twice. */
void
kz_lesson_mirror (KzLesson *lesson)
{
  KzState *state = &lesson->state;

  KZ_FOR_EACH_BIT (cell, state->own | state->other)
    state->numbers[cell] = KZ_STONES + 1 - state->numbers[cell];
  state->hand = mirror_hand (state->hand);
  state->other_hand = mirror_hand (state->other_hand);
  for (int i = 0; i < lesson->n_tried; i++)
    lesson->tried[i].stone = KZ_STONES + 1 - lesson->tried[i].stone;
}

/* Roughly Gumbel noise, with which the best moves are a sample in proportion to their shares. */
static float
noise (guint64 seed)
{
  guint64 bits = kz_scramble (seed);

  return 0.7f * (kz_lowest_bit (bits | KZ_BIT (20)) + (guint32) (bits >> 48) / 65536.0f);
}

/* Mostly what the policy likes. The last move is any move, so that none is overlooked for good. */
static void
choose_tries (const KzNet *net, KzLesson *lesson, GRand *rand)
{
  KzActivations activations;
  KzCandidate moves[KZ_MAX_MOVES];
  guint64 seed = (guint64) g_rand_int (rand) * KZ_MAX_MOVES;

  kz_net_evaluate (net, &lesson->state, kz_vectors_best (), &activations);
  memset (lesson->fates, 0, sizeof lesson->fates);
  KZ_FOR_EACH_BIT (cell, activations.features.active)
    lesson->fates[cell] = kz_guess_fate (&net->outputs, &activations, cell);

  int n_moves = kz_policy_rate (net, &lesson->state, kz_vectors_best (), &activations, moves);
  int any = g_rand_int_range (rand, 0, n_moves);
  KzCandidate wild = moves[any];

  moves[any] = moves[--n_moves];
  for (int i = 0; i < n_moves; i++)
    moves[i].merit += noise (seed + i);
  n_moves = kz_candidates_keep_best (moves, n_moves, KZ_TRIED - 1);
  moves[n_moves++] = wild;
  memcpy (lesson->tried, moves, n_moves * sizeof *moves);
  lesson->n_tried = n_moves;
}

/* Looks one move ahead. Returns which try was best. */
static int
judge_tries (const KzNet *net, KzLesson *lesson, float values[KZ_TRIED])
{
  KzActivations activations = { 0 };
  int best = 0;

  for (int i = 0; i < lesson->n_tried; i++) {
    values[i] = kz_net_judge_move (net, &lesson->state, kz_candidate_move (lesson->tried[i]),
                                   kz_vectors_best (), &activations);
    lesson->tried[i].merit = values[i] / KZ_STONES_PER_MERIT;
    if (values[i] > values[best])
      best = i;
  }
  kz_merits_to_shares (lesson->tried, lesson->n_tried);
  lesson->value = values[best];
  return best;
}

static float
solve (const KzNet *net, const KzState *state)
{
  KzLimits limits = kz_limits_for_nodes (0);
  KzSurvey survey = { 1, { KZ_ANY_MOVE } };

  kz_solver_solve (net, state, &limits, FALSE, &survey);
  return survey.lines[0].score;
}

static KzLine
search (const KzNet *net, const KzState *state, int nodes)
{
  KzLimits limits = kz_limits_for_nodes (nodes);
  KzSurvey survey = { 1, { KZ_ANY_MOVE } };

  kz_tree_search (net, state, &limits, TREE_BYTES, FALSE, &survey);
  return survey.lines[0];
}

/* A surprise is measured from the move that was played, so a random move misleads no lesson. */
static void
look_back_at_values (KzLesson lessons[KZ_CELLS], const float expected[KZ_CELLS])
{
  for (int ply = KZ_CELLS - SOLVED_EMPTIES - 1; ply >= 0; ply--)
    lessons[ply].value += LAMBDA * (-lessons[ply + 1].value - expected[ply]);
}

/* Replaces each guess at a fate by a blend of the later ones, up to the next random move. */
static void
look_back_at_fates (KzLesson lessons[KZ_CELLS], guint64 random_plies, const KzState *end)
{
  for (int cell = 0; cell < KZ_CELLS; cell++) {
    float later = end->own & KZ_BIT (cell) ? 1 : -1;

    for (int ply = KZ_CELLS - 1; ply >= 0; ply--) {
      float guess = lessons[ply].fates[cell];
      float fate = random_plies & KZ_BIT (ply) ? guess : -later;

      lessons[ply].fates[cell] = fate;
      later = guess + FATE_LAMBDA * (fate - guess);
    }
  }
}

/* Plays one game, and makes a lesson of each position. Moves and values come from a search of so
 * many `nodes`, or with none from looking one move ahead. */
void
kz_selfplay (const KzNet *net, const KzRules *rules, int nodes, GRand *rand,
             KzLesson lessons[KZ_CELLS])
{
  int opening = g_rand_int_range (rand, 1, MAX_RANDOM_OPENING + 1);
  int careless = g_rand_int_range (rand, 0, 2 * CARELESS_GAMES);
  double carelessness = g_rand_double (rand);
  float expected[KZ_CELLS];
  guint64 random_plies = 0;
  KzPosition start;

  rules->start (&start);

  KzState state = kz_state_from_position (rules, &start);

  for (int ply = 0; ply < KZ_CELLS; ply++) {
    KzLesson *lesson = &lessons[ply];
    float values[KZ_TRIED] = { 0 };

    lesson->state = state;
    choose_tries (net, lesson, rand);

    KzLine played = { kz_candidate_move (lesson->tried[judge_tries (net, lesson, values)]) };

    played.score = lesson->value;
    if (ply >= KZ_CELLS - SOLVED_EMPTIES) {
      lesson->value = solve (net, &state);
    } else if (nodes > 0) {
      played = search (net, &state, nodes);
      lesson->value = played.score;
    }
    if (ply < opening || g_rand_double (rand) < (ply % 2 == careless ? carelessness : 0.01)) {
      played = (KzLine){ kz_candidate_move (lesson->tried[lesson->n_tried - 1]),
                         values[lesson->n_tried - 1] };
      random_plies |= KZ_BIT (ply);
    }
    expected[ply] = played.score;
    kz_state_play (&lesson->state, played.move, &state);
  }
  look_back_at_values (lessons, expected);
  look_back_at_fates (lessons, random_plies, &state);
}
