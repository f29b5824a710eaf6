#include "kz-story.h"

#include <math.h>

/* A move's accuracy halves with each so many stones that it loses. */
#define HALVING_LOSS 3.0

/* A lead of so many stones is taken to win three games in four: with no empty cells, and for each
 * of them. Only the order of the errors rests on it. */
#define CLEAR_LEAD 1.0
#define CLEAR_LEAD_FOR_EMPTY 0.1

/* The best move of a game is at least so far ahead of the next cell. */
#define LEAST_MARGIN 0.5

static double
chance_to_win (const KzAppraisal *appraisal, double score)
{
  double clear = CLEAR_LEAD + CLEAR_LEAD_FOR_EMPTY * kz_count_empties (&appraisal->position);

  return 1 / (1 + pow (3, -score / clear));
}

static double
measure_swing (const KzAppraisal *appraisal)
{
  if (kz_quality_of_loss (kz_appraisal_get_loss (appraisal)) <= KZ_QUALITY_GOOD)
    return 0;
  return chance_to_win (appraisal, kz_appraisal_get_best (appraisal)->score) -
         chance_to_win (appraisal, appraisal->played.score);
}

static double
measure_margin (const KzAppraisal *appraisal)
{
  if (appraisal->n_lines < 2 ||
      kz_quality_of_loss (kz_appraisal_get_loss (appraisal)) != KZ_QUALITY_BEST)
    return 0;
  return appraisal->played.score - appraisal->lines[1].score;
}

/* NULL unless a move there has been judged. */
static const KzAppraisal *
get_judged (const KzStudy *study, int index)
{
  return index < study->record.n_moves ? kz_study_get (study, index) : NULL;
}

/* The move for which `measure` is greatest and above `least`, or -1. */
static int
find_most (const KzStudy *study, double (*measure) (const KzAppraisal *), double least)
{
  int found = -1;

  for (int i = study->first; i < study->end; i++) {
    if (get_judged (study, i) && measure (get_judged (study, i)) > least) {
      least = measure (get_judged (study, i));
      found = i;
    }
  }
  return found;
}

KzStory
kz_story_of (const KzStudy *study)
{
  KzStory story = { .turning_point = find_most (study, measure_swing, 0),
                    .best_move = find_most (study, measure_margin, LEAST_MARGIN) };

  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
    double losses = 0, accuracies = 0;
    int n_moves = 0;

    for (int i = study->first; i < study->end; i++) {
      const KzAppraisal *appraisal = get_judged (study, i);

      if (!appraisal || appraisal->position.to_move != color)
        continue;

      double loss = kz_appraisal_get_loss (appraisal);

      n_moves++;
      losses += loss;
      accuracies += exp2 (-loss / HALVING_LOSS);
      story.sides[color].counts[kz_quality_of_loss (loss)]++;
    }
    story.sides[color].n_moves = n_moves;
    story.sides[color].mean_loss = losses / MAX (n_moves, 1);
    story.sides[color].accuracy = lround (100 * (n_moves > 0 ? accuracies / n_moves : 1));
  }
  return story;
}

/* Fills `indices` with the costliest moves that are less than good, worst first, and returns how
 * many there are. With no `color`, they are of both sides. */
int
kz_story_find_worst (const KzStudy *study, const KzColor *color, int *indices, int limit)
{
  guint64 left = 0;
  int n_found = 0;

  for (int i = study->first; i < study->end; i++) {
    const KzAppraisal *appraisal = get_judged (study, i);

    if (appraisal && (!color || appraisal->position.to_move == *color) &&
        kz_quality_of_loss (kz_appraisal_get_loss (appraisal)) > KZ_QUALITY_GOOD)
      left |= KZ_BIT (i);
  }
  while (left && n_found < limit) {
    int worst = kz_next_bit (left, 0);

    KZ_FOR_EACH_BIT (i, left) {
      if (kz_appraisal_get_loss (get_judged (study, i)) >
          kz_appraisal_get_loss (get_judged (study, worst)))
        worst = i;
    }
    indices[n_found++] = worst;
    left &= ~KZ_BIT (worst);
  }
  return n_found;
}
