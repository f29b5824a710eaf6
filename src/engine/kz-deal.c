#include "kz-deal.h"

#include <math.h>

#include "kz-engine.h"

/* A start is fair if a search finds neither side more than so many stones ahead. */
#define FAIR_SCORE 1.0

/* It must look fair too. */
#define FAIR_COUNT 8

/* A search that many times smaller picks a move, and another such sifts the starts. */
#define STEERING_PART 64
#define SIFTING_PART 8

typedef struct {
  const KzRules *rules;
  int n_moves;
  int n_random;  /* the first moves; the rest keep the score near zero */
  guint64 nodes; /* of the search that judges the start */
  GRand *rand;
  GCancellable *cancellable;
} Dealer;

static KzLimits
limit (const Dealer *dealer, int part)
{
  KzLimits limits = kz_limits_for_nodes (dealer->nodes / part);

  limits.cancellable = dealer->cancellable;
  return limits;
}

/* The side that is ahead gives its lead away, and the other plays its best. */
static KzMove
steer (const Dealer *dealer, const KzPosition *position)
{
  KzLimits limits = limit (dealer, STEERING_PART);
  KzReport report;
  const KzLine *fairest = report.lines;

  kz_engine_analyse (dealer->rules, position, &(KzQuery){ KZ_SCOPE_CELLS }, &limits, &report);
  for (int i = 1; i < report.n_lines; i++) {
    if (fabs (report.lines[i].score) < fabs (fairest->score))
      fairest = &report.lines[i];
  }
  return fairest->move;
}

static gboolean
scores_fair (const Dealer *dealer, const KzPosition *position, int part)
{
  KzLimits limits = limit (dealer, part);
  KzReport report;

  return kz_engine_analyse (dealer->rules, position, &(KzQuery){ KZ_SCOPE_BEST }, &limits,
                            &report) &&
         fabs (report.lines[0].score) <= FAIR_SCORE;
}

static gboolean
try_deal (const Dealer *dealer, KzDraft *draft)
{
  const KzRules *rules = dealer->rules;
  const KzPosition *position = &draft->position;

  kz_draft_init (draft, rules, NULL);
  for (int i = 0; i < dealer->n_moves; i++) {
    KzMove move = i < dealer->n_random ? kz_rules_random_move (rules, position, dealer->rand)
                                       : steer (dealer, position);

    kz_draft_play (draft, move, NULL, NULL);
    if (kz_rules_is_over (rules, position))
      return FALSE;
  }
  return position->to_move == draft->record.start.to_move &&
         ABS (kz_position_lead (position, KZ_WHITE)) <= FAIR_COUNT &&
         scores_fair (dealer, position, SIFTING_PART) && scores_fair (dealer, position, 1);
}

static gboolean
deal (Dealer dealer, guint32 seed, KzRecord *record)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  KzDraft draft;

  dealer.rand = rand;
  while (!g_cancellable_is_cancelled (dealer.cancellable)) {
    if (try_deal (&dealer, &draft)) {
      *record = draft.record;
      return TRUE;
    }
  }
  return FALSE;
}

gboolean
kz_deal_short_game (const KzRules *rules, guint32 seed, GCancellable *cancellable, KzRecord *record)
{
  KzRecord start = kz_record_new (rules, NULL);
  int empties = kz_count_bits (~kz_position_occupied (&start.start));

  return deal ((Dealer){ rules, empties - KZ_SHORT_GAME_EMPTIES, .n_random = 8,
                         .nodes = rules->numbered ? 6000 : 300000, .cancellable = cancellable },
               seed, record);
}

gboolean
kz_deal_opening (guint32 seed, GCancellable *cancellable, KzRecord *record)
{
  return deal ((Dealer){ &kz_rules_reversi, KZ_OPENING_MOVES, .n_random = KZ_OPENING_MOVES - 1,
                         .nodes = 300000, .cancellable = cancellable },
               seed, record);
}
