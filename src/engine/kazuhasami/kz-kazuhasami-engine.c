#include "kz-kazuhasami-engine.h"

typedef struct {
  const KzRules *rules;
  GCancellable *cancellable;
  gint64 deadline;
  guint64 max_nodes;
  guint64 nodes;
  gboolean stopped;
} Search;

/* Alpha-beta on the count of stones. */
static int
score_move (Search *search, KzPosition position, KzMove move, int depth, int alpha, int beta)
{
  KzColor mover = position.to_move;

  search->rules->apply (&position, move, NULL);
  if (++search->nodes % 256 == 0)
    search->stopped |= search->nodes > search->max_nodes ||
                       g_get_monotonic_time () > search->deadline ||
                       g_cancellable_is_cancelled (search->cancellable);
  if (depth == 1)
    return kz_position_lead (&position, mover);

  KzMove replies[KZ_MAX_MOVES];
  int n_replies = kz_rules_list_moves (search->rules, &position, replies);

  for (int i = 0; i < n_replies && beta > alpha && !search->stopped; i++) {
    int score = -score_move (search, position, replies[i], depth - 1, -beta, -alpha);

    beta = MIN (beta, score);
  }
  return beta;
}

static gboolean
deepen (Search *search, const KzPosition *position, const KzLimits *limits, KzVerdict *verdict)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (limits->seed);
  KzMove moves[KZ_MAX_MOVES];
  int n_moves = kz_rules_list_moves (search->rules, position, moves);
  int first = g_rand_int_range (rand, 0, n_moves);
  int empties = kz_count_bits (~kz_position_occupied (position));

  for (int depth = 1; depth <= empties; depth++) {
    KzVerdict next = { .score = -KZ_CELLS - 1, .depth = depth, .exact = depth == empties };

    for (int i = 0; i < n_moves; i++) {
      KzMove move = moves[(first + i) % n_moves];
      int score = score_move (search, *position, move, depth, next.score, KZ_CELLS);

      if (score > next.score) {
        next.score = score;
        next.move = move;
      }
    }
    if (limits->rival)
      next.rival_score = score_move (search, *position, *limits->rival, depth, -KZ_CELLS, KZ_CELLS);
    if (search->stopped && depth > 1)
      break;
    *verdict = next;
  }
  verdict->nodes = search->nodes;
  return !g_cancellable_is_cancelled (search->cancellable);
}

gboolean
kz_kazuhasami_choose (const KzRules *rules, const KzPosition *position, const KzLimits *limits,
                      KzVerdict *verdict)
{
  Search search = { rules, limits->cancellable, limits->level ? G_MAXINT64 : limits->deadline,
                    limits->level ? KZ_BIT (4 * limits->level) : G_MAXUINT64 };

  return deepen (&search, position, limits, verdict);
}

gboolean
kz_kazuhasami_solve (const KzRules *rules, const KzPosition *position, const KzLimits *limits,
                     KzVerdict *verdict)
{
  Search search = { rules, limits->cancellable, G_MAXINT64, G_MAXUINT64 };

  return deepen (&search, position, limits, verdict);
}
