/* The principal variation search over the pattern evaluation. It is part of each kernel, which
 * defines find_moves () and find_flips () first. */

#pragma once

#include "kz-reversi-solver-inline.h"

/* Below these depths, the trees are too small to split among threads. */
#define SHARE_MIDGAME_DEPTH 4
#define SHARE_ENDGAME_DEPTH (KZ_REVERSI_SOLVER_EMPTIES + 1)

#define PRUNE_DEPTH 3

/* One node's search of its moves. */
typedef struct {
  const KzReversiNode *node;
  int depth;
  int step; /* the width of a null window */
  int alpha;
  int beta;
  int best;
  int best_cell;
} Frame;

static int search (KzReversiWorker *worker, const KzReversiNode *node, int depth, int alpha,
                   int beta);

static inline int
search_pass (KzReversiWorker *worker, const KzReversiNode *node, int depth, int alpha, int beta)
{
  KzReversiNode next;

  if (!find_moves (kz_reversi_pass (node->board)))
    return final_score (node->board);
  kz_reversi_node_pass (node, &next);
  return -search (worker, &next, depth, -beta, -alpha);
}

static int
evaluate (KzReversiWorker *worker, const KzReversiNode *node)
{
  const gint8 *weights = worker->weights->stages[kz_reversi_stage (node->empties)];
  guint64 moves = find_moves (node->board);
  guint64 replies = find_moves (kz_reversi_pass (node->board));
  int score;

  worker->nodes++;
  if (!moves)
    return search_pass (worker, node, 0, -KZ_REVERSI_INFINITY, KZ_REVERSI_INFINITY);
  score = weights[KZ_REVERSI_OWN_MOBILITY + kz_reversi_mobility (moves)] +
          weights[KZ_REVERSI_OTHER_MOBILITY + kz_reversi_mobility (replies)] +
          weights[KZ_REVERSI_TEMPO + node->empties];
#pragma GCC unroll 46
  for (int i = 0; i < KZ_REVERSI_PATTERNS; i++)
    score += weights[kz_reversi_geometry.zero_weights[i] + node->codes.of_pattern[i]];
  /* Only a finished game may score the most. */
  return CLAMP (score, 1 - KZ_REVERSI_MAX_SCORE, KZ_REVERSI_MAX_SCORE - 1);
}

static int
search_last_ply (KzReversiWorker *worker, const KzReversiNode *node, guint64 moves, int beta)
{
  int best = -KZ_REVERSI_INFINITY;

  while (moves && best < beta) {
    int cell = kz_reversi_take_cell (&moves);
    KzReversiNode next;
    int score;

    kz_reversi_node_play (node, cell, find_flips (node->board, cell), &next);
    score = -evaluate (worker, &next);
    best = MAX (best, score);
  }
  return best;
}

/* How far a deep search's score may be from a shallow one's, but rarely. The standard deviations
 * are a rough fit to searches of self-play positions. */
static inline int
prune_margin (int empties, int depth, int shallow, KzReversiCertainty certainty)
{
  int deviation =
      depth == empties ? 52 - 2 * MIN (shallow, 8) : 36 - empties / 3 - MIN (shallow, 6);

  return deviation * (certainty == KZ_REVERSI_BOLD ? 11 : 20) / 10;
}

/* ProbCut: whether a shallow search is so far outside the null window that the deep one would be
 * outside it too. If so, sets the frame's best score. */
static gboolean
prune (KzReversiWorker *worker, Frame *frame, KzReversiCertainty certainty)
{
  const KzReversiNode *node = frame->node;
  /* Of the same parity, since the side that moves last looks better. */
  int shallow = frame->depth / (frame->step == 1 ? 4 : 6) * 2 + frame->depth % 2;
  int margin = prune_margin (node->empties, frame->depth, shallow, certainty);
  int high = frame->alpha + frame->step / 2 + 1 + margin;
  int low = frame->alpha + frame->step / 2 - margin;
  int guess = evaluate (worker, node);

  if (guess >= frame->beta && high < KZ_REVERSI_MAX_SCORE &&
      search (worker, node, shallow, high - 1, high) >= high)
    frame->best = frame->beta;
  else if (guess <= frame->alpha && low > -KZ_REVERSI_MAX_SCORE &&
           search (worker, node, shallow, low, low + 1) <= low)
    frame->best = frame->alpha;
  return frame->best > -KZ_REVERSI_INFINITY;
}

/* Rates a move by a shallow search, and by how small a tree it leaves. */
static int
rate_move (KzReversiWorker *worker, const Frame *frame, const Move *move)
{
  gboolean to_end = frame->step > 1;
  int depth = MAX (0, to_end ? (frame->depth - 14) / 3 : (frame->depth - 5) / 3);
  int hopeless = MAX (frame->alpha - 12 * KZ_REVERSI_STONE, -KZ_REVERSI_INFINITY);
  KzReversiNode next;

  kz_reversi_node_play (frame->node, move->cell, move->flips, &next);
  return -search (worker, &next, depth, -KZ_REVERSI_INFINITY, -hopeless) -
         count_replies (next.board) * (to_end ? 2 * KZ_REVERSI_STONE : KZ_REVERSI_STONE / 2);
}

/* Whether the table already shows that one of the moves reaches beta. If so, it is the best. */
static gboolean
recall_cutoff (KzReversiWorker *worker, Frame *frame, const Move *moves, int n_moves, int effort)
{
  guint64 keys[KZ_CELLS];

  for (int i = 0; i < n_moves; i++) {
    keys[i] = kz_reversi_key (kz_reversi_play (frame->node->board, moves[i].cell, moves[i].flips));
    __builtin_prefetch (kz_reversi_table_bucket (worker->table, keys[i]));
  }
  for (int i = 0; i < n_moves; i++) {
    KzReversiEntry entry = kz_reversi_table_find (worker->table, keys[i]);

    if (entry.effort >= effort - KZ_REVERSI_CERTAINTIES && -entry.upper >= frame->beta) {
      frame->best = -entry.upper;
      frame->best_cell = moves[i].cell;
      return TRUE;
    }
  }
  return FALSE;
}

static inline gboolean
is_shared (const KzReversiWorker *worker, const Frame *frame)
{
  return worker->shares_table &&
         frame->depth >= (frame->step == 1 ? SHARE_MIDGAME_DEPTH : SHARE_ENDGAME_DEPTH);
}

/* Searches one move. With `may_wait`, returns FALSE instead if another thread is searching it:
 * that is all that spreads the threads over the tree. */
static gboolean
try_move (KzReversiWorker *worker, Frame *frame, const Move *move, gboolean may_wait)
{
  gboolean first = frame->best == -KZ_REVERSI_INFINITY;
  int scout_beta = first ? frame->beta : frame->alpha + frame->step;
  _Atomic guint64 *busy = NULL;
  KzReversiNode next;
  int score;

  kz_reversi_node_play (frame->node, move->cell, move->flips, &next);
  if (is_shared (worker, frame)) {
    guint64 key = kz_reversi_key (next.board);

    busy = &worker->table->busy[key % KZ_REVERSI_BUSY_SLOTS];
    if (may_wait && !first && kz_reversi_load (busy) == key)
      return FALSE;
    kz_reversi_store (busy, key);
  }
  score = -search (worker, &next, frame->depth - 1, -scout_beta, -frame->alpha);
  if (busy)
    kz_reversi_store (busy, 0);
  if (score >= scout_beta && score < frame->beta)
    score = -search (worker, &next, frame->depth - 1, -frame->beta, -frame->alpha);

  if (score > frame->best) {
    /* Upper bounds say little about which move is best, so the first keeps its place. */
    if (first || score > frame->alpha)
      frame->best_cell = move->cell;
    frame->best = score;
    frame->alpha = MAX (frame->alpha, score);
  }
  return TRUE;
}

static inline gboolean
is_open (const KzReversiWorker *worker, const Frame *frame)
{
  return frame->best < frame->beta && !worker->stopped;
}

static void
try_moves (KzReversiWorker *worker, Frame *frame, guint64 cells, int effort)
{
  Move moves[KZ_CELLS];
  int n_moves = 0, n_waiting = 0;
  gboolean looks_ahead = frame->depth >= (frame->step == 1 ? 5 : KZ_REVERSI_SOLVER_EMPTIES + 1);

  do {
    int cell = kz_reversi_take_cell (&cells);

    moves[n_moves++] = (Move){ find_flips (frame->node->board, cell), cell, 0 };
  } while (cells);
  if (looks_ahead && recall_cutoff (worker, frame, moves, n_moves, effort))
    return;
  for (int i = 0; i < n_moves && n_moves > 1; i++)
    moves[i].promise = rate_move (worker, frame, &moves[i]);

  for (int i = 0; i < n_moves && is_open (worker, frame); i++) {
    const Move *move = pick_move (moves + i, n_moves - i);

    if (!try_move (worker, frame, move, TRUE))
      moves[n_waiting++] = *move;
    /* Another thread may have found meanwhile that a waiting move is good enough. */
    if (is_shared (worker, frame) && is_open (worker, frame) &&
        recall_cutoff (worker, frame, moves, n_waiting, effort))
      return;
  }
  for (int i = 0; i < n_waiting && is_open (worker, frame); i++)
    try_move (worker, frame, &moves[i], FALSE);
}

static int
search_with_table (KzReversiWorker *worker, Frame *frame, guint64 moves)
{
  const KzReversiNode *node = frame->node;
  KzReversiCertainty certainty = frame->step == 1                            ? worker->midgame
                                 : node->empties > KZ_REVERSI_SOLVER_EMPTIES ? worker->endgame
                                                                             : KZ_REVERSI_CERTAIN;
  int effort = effort_of (frame->depth, certainty);
  int alpha = frame->alpha;
  guint64 key = kz_reversi_key (node->board);
  KzReversiEntry entry = kz_reversi_table_find (worker->table, key);
  int score;

  if (settles (entry, effort, alpha, frame->beta, &score))
    return score;
  if (certainty != KZ_REVERSI_CERTAIN && frame->depth >= PRUNE_DEPTH &&
      frame->beta - alpha == frame->step && prune (worker, frame, certainty))
    return frame->best;

  /* The best move of a much shallower search is no better a guess than the usual order. */
  if (entry.effort > 0 && entry.effort >= effort / 2 && moves & KZ_BIT (entry.cell)) {
    try_move (worker, frame, &(Move){ find_flips (node->board, entry.cell), entry.cell, 0 }, FALSE);
    moves ^= KZ_BIT (entry.cell);
  }
  if (moves && is_open (worker, frame))
    try_moves (worker, frame, moves, effort);
  remember (worker, key, effort, alpha, frame->beta, frame->best, frame->best_cell);
  return frame->best;
}

static int
search (KzReversiWorker *worker, const KzReversiNode *node, int depth, int alpha, int beta)
{
  gboolean to_end = depth == node->empties;
  Frame frame = { node,        depth, to_end ? KZ_REVERSI_FINAL_STEP : 1,
                  alpha,       beta,  -KZ_REVERSI_INFINITY,
                  KZ_OFF_BOARD };
  guint64 moves;

  if (depth == 0)
    return evaluate (worker, node);
  if (to_end && beta - alpha == frame.step && depth >= 3 && depth <= KZ_REVERSI_SOLVER_EMPTIES)
    return solve (worker, node->board, depth, alpha);
  worker->nodes++;
  if (kz_reversi_worker_poll (worker))
    return alpha;
  moves = find_moves (node->board);
  if (!moves)
    return search_pass (worker, node, depth, alpha, beta);
  if (depth == 1)
    return search_last_ply (worker, node, moves, beta);
  if (to_end) {
    int bound = bound_by_stability (node->board, depth, alpha);

    if (bound <= alpha)
      return bound;
  }
  return search_with_table (worker, &frame, moves);
}
