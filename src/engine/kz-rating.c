/* Keeps a belief for every quarter of a rank. Each game weighs it by how well that rank explains
 * the margin, and then blurs it a little, since players change. */

#include "kz-rating.h"

#include <math.h>

#include "kz-seat.h"

#define STEPS_PER_RANK 4
#define STEPS ((KZ_TOP_RANK - 1) * STEPS_PER_RANK + 1)

/* A newcomer is taken to be weak: each rank is so much less likely than the one below. */
#define RARITY 0.8

/* One rank more adds this many standard deviations to the margin. */
#define EDGE 0.6

/* People have odd games, so the margin follows Student's t, with these degrees of freedom. */
#define FREEDOM 4

/* Beyond its margin, a win or a loss counts as so many standard deviations. */
#define RESULT 0.2

/* The share of a belief that moves to each neighbouring step with a game, and to anywhere. */
#define DRIFT 0.3
#define LEAP 0.002

static double
rank_at (int step)
{
  return 1 + (double) step / STEPS_PER_RANK;
}

/* The standard deviation of the margin, in stones, between players of about this rank. */
static double
spread (const KzRules *rules, double rank)
{
  double lowest = rules->numbered ? 13 : 20;
  double highest = rules->numbered && !rules->turns_each ? 3.5 : 12;

  return lowest * pow (highest / lowest, (rank - 1) / (KZ_TOP_RANK - 1));
}

static double
likelihood (const KzRules *rules, double rank, KzRatedGame game)
{
  double deviation = spread (rules, (rank + game.opponent) / 2);
  int result = (game.margin > 0) - (game.margin < 0);
  double miss = game.margin / deviation + RESULT * result - EDGE * (rank - game.opponent);

  return pow (1 + miss * miss / FREEDOM, -(FREEDOM + 1) / 2.0) / deviation;
}

static void
normalize (double beliefs[STEPS])
{
  double sum = 0;

  for (int i = 0; i < STEPS; i++)
    sum += beliefs[i];
  for (int i = 0; i < STEPS; i++)
    beliefs[i] /= sum;
}

static void
learn (double beliefs[STEPS], const KzRules *rules, KzRatedGame game)
{
  double below = beliefs[0];

  for (int i = 0; i < STEPS; i++) {
    double here = beliefs[i];
    double above = i + 1 < STEPS ? beliefs[i + 1] : here;

    beliefs[i] = (here + DRIFT * (below + above - 2 * here) + LEAP / STEPS) *
                 likelihood (rules, rank_at (i), game);
    below = here;
  }
  normalize (beliefs);
}

KzRating
kz_rating_estimate (const KzRules *rules, const KzRatedGame *games, int n_games)
{
  double beliefs[STEPS];
  double mean = 0, square = 0;

  for (int i = 0; i < STEPS; i++)
    beliefs[i] = pow (RARITY, rank_at (i));
  normalize (beliefs);
  for (int i = 0; i < n_games; i++)
    learn (beliefs, rules, games[i]);
  for (int i = 0; i < STEPS; i++) {
    mean += beliefs[i] * rank_at (i);
    square += beliefs[i] * rank_at (i) * rank_at (i);
  }
  return (KzRating){ mean, sqrt (square - mean * mean), lround (mean) };
}
