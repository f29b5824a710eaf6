#include "kz-reversi-engine.h"

#include "kz-reversi-board.h"

typedef struct {
  const KzLimits *limits;
  gint64 deadline;
  guint64 nodes;
  gboolean stopped;
} Search;

static int search (Search *s, const KzPosition *position, int depth, int alpha, int beta);

static int
score_move (Search *s, const KzPosition *position, int cell, int depth, int alpha, int beta)
{
  KzPosition next = *position;

  kz_rules_reversi.apply (&next, (KzMove){ 0, cell }, NULL);
  return next.to_move == position->to_move ? search (s, &next, depth - 1, alpha, beta)
                                           : -search (s, &next, depth - 1, -beta, -alpha);
}

static int
search (Search *s, const KzPosition *position, int depth, int alpha, int beta)
{
  KzReversiBoard board = kz_reversi_board (position);
  guint64 moves = kz_rules_reversi.legal_cells (position);

  if (++s->nodes % 64 == 0)
    s->stopped = g_get_monotonic_time () > s->deadline ||
                 g_cancellable_is_cancelled (s->limits->cancellable);
  if (!moves)
    return kz_reversi_final_score (board);
  if (depth == 0)
    return kz_count_bits (moves) - 8 + 8 * kz_count_bits (board.own & KZ_REVERSI_CORNERS) -
           8 * kz_count_bits (board.other & KZ_REVERSI_CORNERS);
  while (moves && alpha < beta && !s->stopped) {
    int score = score_move (s, position, kz_reversi_take_cell (&moves), depth, alpha, beta);

    alpha = MAX (alpha, score);
  }
  return alpha;
}

static gboolean
deepen (const KzPosition *position, const KzLimits *limits, int max_depth, gint64 deadline,
        KzVerdict *verdict)
{
  Search s = { limits, deadline };
  int empties = KZ_CELLS - kz_count_bits (kz_position_occupied (position));
  guint64 moves = kz_rules_reversi.legal_cells (position);

  for (int depth = 1; depth <= MIN (max_depth, empties) && !s.stopped; depth++) {
    KzVerdict found = { .score = -99, .depth = depth, .exact = depth == empties };

    KZ_FOR_EACH_BIT (cell, moves) {
      int score = score_move (&s, position, cell, depth, -64, 64);

      if (score > found.score) {
        found.score = score;
        found.move.cell = cell;
      }
      if (limits->rival && limits->rival->cell == cell)
        found.rival_score = score;
    }
    if (!s.stopped)
      *verdict = found;
  }
  verdict->nodes = s.nodes;
  return !g_cancellable_is_cancelled (limits->cancellable);
}

gboolean
kz_reversi_choose (const KzRules *rules, const KzPosition *position, const KzLimits *limits,
                   KzVerdict *verdict)
{
  return limits->level ? deepen (position, limits, limits->level, G_MAXINT64, verdict)
                       : deepen (position, limits, KZ_CELLS, limits->deadline, verdict);
}

gboolean
kz_reversi_solve (const KzRules *rules, const KzPosition *position, const KzLimits *limits,
                  KzVerdict *verdict)
{
  return deepen (position, limits, KZ_CELLS, G_MAXINT64, verdict);
}

guint64
kz_reversi_perft (const KzPosition *position, int depth)
{
  guint64 moves = kz_rules_reversi.legal_cells (position);
  guint64 leaves = 0;

  if (depth <= 0 || !moves)
    return 1;
  KZ_FOR_EACH_BIT (cell, moves) {
    KzPosition next = *position;

    kz_rules_reversi.apply (&next, (KzMove){ 0, cell }, NULL);
    leaves += kz_reversi_perft (&next, depth - (next.to_move == position->to_move ? 2 : 1));
  }
  return leaves;
}
