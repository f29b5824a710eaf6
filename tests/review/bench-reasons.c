/* Prints the reasons for the moves of games between ranks, and how many mistakes get one.
 *
 * Usage: bench-reasons line|each|reversi GAMES MILLISECONDS [SEED]
 *
 * The searches count nodes, so a run repeats. */

#include <locale.h>
#include <stdlib.h>

#include "kz-quality.h"
#include "kz-why-text.h"
#include "review-test.h"

int
main (int argc, char **argv)
{

  int n_mistakes = 0, n_explained = 0, n_uncaused = 0, n_moves = 0, n_hints = 0;

  setlocale (LC_ALL, "");
  if (argc < 4) {
    g_printerr ("Usage: %s line|each|reversi GAMES MILLISECONDS [SEED]\n", argv[0]);
    return 2;
  }

  for (int game = 0; game < atoi (argv[2]); game++) {
    KzRecord record = play_sample (argv[1], game, argc > 4 ? atoi (argv[4]) : 1);
    const KzRules *rules = record.rules;
    g_autoptr (KzStudy) study = study_evenly (&record, 0, atoi (argv[3]));

    g_print ("Game %d\n", game + 1);
    for (int i = 0; i < record.n_moves; i++) {
      const KzAppraisal *appraisal = kz_study_get (study, i);
      const KzLine *best = kz_appraisal_get_best (appraisal);
      KzWhy why = kz_why_bad (rules, &appraisal->position, &appraisal->played, best);
      KzWhy why_good = kz_why_good (rules, &appraisal->position, best);
      g_autofree char *reason = kz_why_to_text (&why), *hint = kz_why_to_text (&why_good);
      double loss = kz_appraisal_get_loss (appraisal);

      n_moves++;
      n_hints += hint != NULL;
      g_print ("%2d hint  %s\n", i + 1, hint ? hint : "-");
      if (kz_quality_of_loss (loss) < KZ_QUALITY_MISTAKE)
        continue;
      n_mistakes++;
      n_explained += reason != NULL;
      n_uncaused += why.fault.kind == KZ_FACT_LOSES_STONES && why.merit.kind == KZ_FACT_NONE;
      g_print ("%2d %5.1f %s\n", i + 1, -loss, reason ? reason : "-");
    }
  }
  g_print ("%d of %d mistakes have a reason, %d only by the end of the lines; "
           "%d of %d best moves have one\n",
           n_explained, n_mistakes, n_uncaused, n_hints, n_moves);
  return 0;
}
