#include "kz-judge.h"

KzJudge *
kz_judge_new (const KzNet *net)
{
  KzJudge *judge = g_aligned_alloc0 (1, sizeof *judge, G_ALIGNOF (KzJudge));

  judge->net = net;
  judge->vectors = kz_vectors_best ();
  return judge;
}

void
kz_judge_free (KzJudge *judge)
{
  g_aligned_free (judge);
}

static const KzActivations *
evaluate (KzJudge *judge, const KzState *state)
{
  KzActivations *activations = &judge->activations[kz_state_empties (state) % 2];

  kz_net_evaluate_again (judge->net, state, judge->vectors, activations);
  return activations;
}

/* The expected final difference for the side to move. Exact if the game is over. */
float
kz_judge_estimate (KzJudge *judge, const KzState *state)
{
  guint64 key = kz_state_key (state);
  gsize slot = key % KZ_JUDGE_SLOTS;
  guint32 check = key >> 32 | 1;

  if (!state->hand)
    return kz_state_lead (state);
  if (judge->known[slot].check != check) {
    judge->known[slot].check = check;
    judge->known[slot].value = evaluate (judge, state)->value;
  }
  return judge->known[slot].value;
}

/* The same for the side that plays `move`. */
float
kz_judge_move (KzJudge *judge, const KzState *state, KzMove move)
{
  KzState next;

  kz_state_play (state, move, &next);
  return -kz_judge_estimate (judge, &next);
}

/* As kz_policy_rate (). */
int
kz_judge_rate_moves (KzJudge *judge, const KzState *state, KzCandidate moves[KZ_MAX_MOVES])
{
  return kz_policy_rate (judge->net, state, judge->vectors, evaluate (judge, state), moves);
}
