#pragma once

#include "kz-engine.h"
#include "kz-schedule.h"

static const KzMeans repeatable = { .repeatable = TRUE };

/* A whole game of one rank against itself, after two random moves. */
static inline KzRecord
play_game (const KzRules *rules, int rank, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  KzPosition position;

  rules->start (&position);

  KzRecord record = kz_record_new (rules, &position);

  while (!kz_rules_is_over (rules, &position)) {
    KzLimits limits = kz_limits_for_rank (rank);
    KzVerdict verdict = { kz_rules_random_move (rules, &position, rand) };

    limits.seed = g_rand_int (rand);
    if (record.n_moves >= 2)
      kz_engine_choose (rules, &position, &limits, &verdict);
    kz_record_play (&record, verdict.move);
    rules->apply (&position, verdict.move, NULL);
  }
  return record;
}

/* For the benchmarks: one of a series of games of `line`, `each` or `reversi` at several ranks. */
static inline KzRecord
play_sample (const char *name, int game, guint32 seed)
{
  static const int ranks[] = { 2, 5, 8, 11, 14 };
  const KzRules *rules = kz_rules_find ("kazuhasami", name);

  return play_game (rules ? rules : &kz_rules_reversi, ranks[game % G_N_ELEMENTS (ranks)],
                    seed + game);
}

/* The same time for each position, from the end backwards. */
static inline KzStudy *
study_evenly (const KzRecord *record, int first, int milliseconds)
{
  KzStudy *study = kz_study_new (record, first);

  for (int i = study->end - 1; i >= first; i--)
    kz_study_deepen (study, i, milliseconds, &repeatable);
  return study;
}

static inline void
add_for_all_rules (const char *path, GTestDataFunc test)
{
  for (const KzRules *const *rules = kz_all_rules; *rules; rules++) {
    g_autofree char *name =
        g_strconcat (path, "/", (*rules)->numbered ? (*rules)->flip_rule : (*rules)->game, NULL);

    g_test_add_data_func (name, *rules, test);
  }
}
