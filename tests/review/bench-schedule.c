/* Times the review of games between ranks, on all cores.
 *
 * Usage: bench-schedule line|each|reversi GAMES [BUDGET]
 *
 * With a BUDGET of 1 ms, what is left is the work that a review never skips. */

#include <stdlib.h>
#include <time.h>

#include "review-test.h"

typedef struct {
  double clock, processor;
} Seconds;

static Seconds
since (Seconds start)
{
  return (Seconds){ (double) g_get_monotonic_time () / G_USEC_PER_SEC - start.clock,
                    (double) clock () / CLOCKS_PER_SEC - start.processor };
}

static Seconds
time_step (KzStudy *study)
{
  Seconds start = since ((Seconds){ 0 });

  kz_study_step (study, &(KzMeans){ 0 });
  return since (start);
}

int
main (int argc, char **argv)
{
  if (argc < 3) {
    g_printerr ("Usage: %s line|each|reversi GAMES [BUDGET]\n", argv[0]);
    return 2;
  }
  g_print ("Seconds by the clock (and of the processor)\n");
  for (int game = 0; game < atoi (argv[2]); game++) {
    KzRecord record = play_sample (argv[1], game, 1);
    g_autoptr (KzStudy) study = kz_study_new (&record, 0);
    Seconds start = since ((Seconds){ 0 }), first, longest = { 0 }, all;

    if (argc > 3)
      study->budget = MAX (atoi (argv[3]), 1);
    first = time_step (study);
    while (!study->finished) {
      Seconds step = time_step (study);

      longest = step.processor > longest.processor ? step : longest;
    }
    all = since (start);
    g_print ("first step %.2f (%.2f), longest %.1f (%.1f), all %.1f (%.1f)\n", first.clock,
             first.processor, longest.clock, longest.processor, all.clock, all.processor);
  }
  return 0;
}
