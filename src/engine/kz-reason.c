#include "kz-reason.h"

#define CORNERS G_GUINT64_CONSTANT (0x8100000000000081)

/* A capture explains a loss if it is worth at least this part of it. */
#define EXPLAINED_SHARE 0.5

/* Stones within so many of 1 or 64 are extreme, while a hand has a real choice. */
#define EXTREME_STONES 8
#define LEAST_HAND 5

/* In Reversi, turning many stones is no merit until so few cells are empty. */
#define REVERSI_COUNTING_EMPTIES 6

/* A threat or a plan to turn fewer stones is not worth naming. */
#define LEAST_THREAT 2

/* The first moves of a line: the mover's, the reply, and the mover's next. One that the line does
 * not have, as after a pass, turns nothing and has KZ_OFF_BOARD for its cell. */
typedef struct {
  KzReason move, reply, next;
  KzPosition after; /* the first */
} Outline;

static KzReason
play (const KzRules *rules, KzPosition *position, KzMove move)
{
  KzChain chain;

  rules->apply (position, move, &chain);
  return (KzReason){ KZ_REASON_NONE, move, kz_chain_turned (&chain),
                     kz_count_bits (kz_chain_turned (&chain)) };
}

static Outline
outline (const KzRules *rules, KzPosition position, const KzLine *line)
{
  KzColor mover = position.to_move;
  Outline first = { .reply.move.cell = KZ_OFF_BOARD, .next.move.cell = KZ_OFF_BOARD };
  int n_used = 0;

  first.move = play (rules, &position, line->move);
  first.after = position;
  if (n_used < line->n_continuation && position.to_move != mover)
    first.reply = play (rules, &position, line->continuation[n_used++]);
  if (n_used < line->n_continuation && position.to_move == mover)
    first.next = play (rules, &position, line->continuation[n_used]);
  return first;
}

static KzReason
because (KzReasonKind kind, KzReason fact)
{
  fact.kind = kind;
  return fact;
}

static guint64
corner_of (KzMove move)
{
  return move.cell == KZ_OFF_BOARD ? 0 : KZ_BIT (move.cell) & CORNERS;
}

static gboolean
captures_count (const KzRules *rules, const KzPosition *position)
{
  return rules->numbered ||
         kz_count_bits (~kz_position_occupied (position)) <= REVERSI_COUNTING_EMPTIES;
}

static gboolean
is_extreme (const KzPosition *position, KzMove move)
{
  guint64 hand = position->hands[position->to_move];

  if (kz_count_bits (hand) < LEAST_HAND)
    return FALSE;
  return move.stone <= EXTREME_STONES ? kz_next_bit (hand, 0) == move.stone - 1
                                      : move.stone > KZ_STONES - EXTREME_STONES &&
                                            kz_next_bit (hand, move.stone) == KZ_STONES;
}

static KzPosition
for_other_side (KzPosition position)
{
  position.to_move = kz_opponent (position.to_move);
  return position;
}

/* A turned stone is worth two of the difference. Each count is set against that in the best line.
 */
KzReason
kz_reason_against (const KzRules *rules, const KzPosition *position, const KzLine *played,
                   const KzLine *best)
{
  Outline bad = outline (rules, *position, played);
  Outline good = outline (rules, *position, best);
  KzPosition waiting = for_other_side (*position);
  double loss = best->score - played->score;
  int allowed = bad.reply.n_turned - good.reply.n_turned;
  int missed = good.move.n_turned - bad.move.n_turned;
  gboolean explained =
      captures_count (rules, position) && 2 * (allowed + missed) >= EXPLAINED_SHARE * loss;
  KzReason capture = allowed >= missed ? because (KZ_REASON_PUNISHED, bad.reply)
                                       : because (KZ_REASON_MISSES_CAPTURE, good.move);

  if (loss <= 0)
    return (KzReason){ KZ_REASON_NONE };
  if (explained && MAX (allowed, missed) > 1)
    return capture;
  if (corner_of (bad.reply.move) & ~rules->legal_cells (&waiting) && !corner_of (good.reply.move))
    return because (KZ_REASON_GIVES_CORNER, bad.reply);
  if (corner_of (best->move) && !corner_of (played->move) &&
      corner_of (bad.next.move) != corner_of (best->move))
    return because (KZ_REASON_MISSES_CORNER, good.move);
  if (explained)
    return capture;
  if (is_extreme (position, played->move) && !is_extreme (position, best->move) && missed >= 0)
    return because (KZ_REASON_SPENDS_EXTREME, bad.move);
  return (KzReason){ KZ_REASON_NONE };
}

static KzReason
find_biggest_capture (const KzRules *rules, const KzPosition *position)
{
  KzMove moves[KZ_MAX_MOVES];
  int n_moves = kz_rules_list_moves (rules, position, moves);
  KzReason biggest = { KZ_REASON_NONE };

  for (int i = 0; i < n_moves; i++) {
    KzPosition next = *position;
    KzReason capture = play (rules, &next, moves[i]);

    if (capture.n_turned > biggest.n_turned)
      biggest = capture;
  }
  return biggest;
}

KzReason
kz_reason_for (const KzRules *rules, const KzPosition *position, const KzLine *line)
{
  Outline first = outline (rules, *position, line);
  KzPosition waiting = for_other_side (*position);
  int gain = captures_count (rules, position) ? first.move.n_turned - first.reply.n_turned : 0;

  if (corner_of (line->move) && gain <= 1)
    return because (KZ_REASON_TAKES_CORNER, first.move);
  if (gain > 0)
    return because (KZ_REASON_CAPTURES, first.move);
  if (!rules->numbered)
    return (KzReason){ KZ_REASON_NONE };

  KzReason threat = find_biggest_capture (rules, &waiting);

  if (threat.n_turned >= find_biggest_capture (rules, &first.after).n_turned + LEAST_THREAT)
    return because (KZ_REASON_DEFENDS, threat);
  if (first.next.n_turned >= first.reply.n_turned + LEAST_THREAT &&
      first.next.n_turned > find_biggest_capture (rules, position).n_turned)
    return because (KZ_REASON_PREPARES, first.next);
  return (KzReason){ KZ_REASON_NONE };
}
