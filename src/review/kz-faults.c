#include "kz-faults.h"

#include "kz-safety.h"

/* Weights, in stones, of what cannot be read off the stones' fates. */
#define BESIDE_CORNER 3.5
#define OPEN_EDGE 1.5
#define OPEN_CELL 1.1
#define OPEN_STONE 1.3
#define EXTREME_STONE 2.0
#define BARE_STONE 0.8

/* A stone within so many of 1 or 64 is extreme, against one so much nearer the middle, while the
 * hand has so many. */
#define EXTREME_STONES 10
#define PLAINER_BY 6
#define LEAST_HAND 4

/* Smaller differences in the number of moves, or of safe stones, are not worth naming. */
#define LEAST_MOVES 2
#define LEAST_GROUND 3

/* A loss of moves or of ground counts at least this much, however far off it is. */
#define LEAST_DISCOUNT 0.4

typedef struct {
  const KzOutline *played, *best;
  KzFact fact;
} Case;

static void
offer (Case *c, KzFactKind kind, KzMove move, guint64 cells, double weight)
{
  kz_fact_offer (&c->fact, (KzFact){ kind, move, cells, .weight = weight });
}

static KzFactKind
name_capture (const KzOutline *played, const KzPly *reply)
{
  KzPosition waiting = played->before;

  waiting.to_move = kz_opponent (waiting.to_move);
  if (reply->turned & KZ_BIT (played->plies[0].move.cell))
    return KZ_FACT_EXPOSES_ITSELF;
  if (kz_rules_check (played->rules, &waiting, reply->move) == KZ_FAULT_NONE &&
      kz_rules_try (played->rules, &waiting, reply->move) == reply->turned)
    return KZ_FACT_IGNORES_THREAT;
  return reply->n_steps > 1 ? KZ_FACT_ALLOWS_CHAIN : KZ_FACT_ALLOWS_CAPTURE;
}

static gboolean
follows_both (const Case *c)
{
  const KzPly *reply = kz_outline_get_reply (c->played), *other = kz_outline_get_reply (c->best);

  return reply && other && kz_move_equal (reply->move, other->move);
}

/* After the better move the reply must be another and turn fewer, and so must any stone there. */
static void
find_capture (Case *c)
{
  const KzPly *reply = kz_outline_get_reply (c->played);
  const KzPly *other = kz_outline_get_reply (c->best);
  int n_turned = reply ? kz_count_bits (reply->turned) : 0;

  if (reply && !follows_both (c) && n_turned > c->best->exposure.most[reply->move.cell] &&
      n_turned > (other ? kz_count_bits (other->turned) : 0))
    offer (c, name_capture (c->played, reply), reply->move, reply->turned,
           kz_outline_weigh (c->best, c->played, reply->turned));
}

static void
find_later_capture (Case *c)
{

  double share = 1;

  for (int i = 2; i < c->played->n_quoted; i++) {
    const KzPly *ply = &c->played->plies[i];

    if (ply->is_movers)
      continue;
    share *= KZ_DISCOUNT;
    if (!kz_outline_matches (c->best, ply))
      offer (c, KZ_FACT_ALLOWS_LATER, ply->move, ply->turned,
             share * kz_outline_weigh (c->best, c->played, ply->turned));
  }
}

static void
find_open_stone (Case *c)
{
  int cell = c->played->plies[0].move.cell;

  if (kz_outline_stands_open (c->played) && !kz_outline_stands_open (c->best))
    offer (c, KZ_FACT_STANDS_OPEN, c->played->exposure.by[cell], KZ_BIT (cell), OPEN_STONE);
}

static gboolean
is_wiped_out (const KzOutline *outline)
{
  return !outline->plies[outline->n_plies - 1].after.stones[outline->before.to_move];
}

static void
find_wipe_out (Case *c)
{
  const KzPly *last = &c->played->plies[c->played->n_plies - 1];

  if (is_wiped_out (c->played) && !is_wiped_out (c->best))
    offer (c, KZ_FACT_WIPED_OUT, last->move, last->turned, KZ_CELLS);
}

static guint64
find_opponents_safe (const KzOutline *outline, int ply)
{
  const KzPosition *after = &outline->plies[ply].after;

  return kz_find_safe_stones (outline->rules, after) &
         after->stones[kz_opponent (outline->before.to_move)];
}

static void
find_safety (Case *c)
{
  const KzPly *reply = kz_outline_get_reply (c->played);
  guint64 safe = find_opponents_safe (c->played, reply ? 1 : 0);
  guint64 anyway = find_opponents_safe (c->best, kz_outline_get_reply (c->best) ? 1 : 0);
  guint64 cells = safe & ~c->played->safe;

  if (reply && !follows_both (c) && kz_count_bits (cells) > 1 && !(cells & anyway) &&
      kz_count_bits (safe) > kz_count_bits (anyway) + 1)
    offer (c, KZ_FACT_ALLOWS_SAFETY, reply->move, cells,
           KZ_DISCOUNT * kz_outline_weigh (c->best, c->played, cells));
}

static int
count_opponents_corners (const KzOutline *outline)
{
  const KzPosition *end = &outline->plies[outline->n_plies - 1].after;

  return kz_count_bits (end->stones[kz_opponent (outline->before.to_move)] & KZ_CORNERS);
}

static void
find_corner (Case *c)
{

  if (count_opponents_corners (c->played) <= count_opponents_corners (c->best))
    return;
  KZ_FOR_EACH_BIT (corner, KZ_CORNERS) {
    const KzPly *taken = kz_outline_quote_cell (c->played, corner);
    const KzPly *other = kz_outline_find_cell (c->best, corner);
    gboolean opened = (c->played->replies & ~c->best->replies & KZ_BIT (corner)) != 0;

    if (taken && !taken->is_movers && (!other || other->is_movers))
      offer (c, opened ? KZ_FACT_OPENS_CORNER : KZ_FACT_LOSES_CORNER, (KzMove){ 0, corner },
             KZ_BIT (corner), kz_weigh_corner (c->played->rules) / (opened ? 1 : 2));
  }
}

/* The empty corner that the first move is next to, as a set. */
static guint64
find_corner_beside (const KzOutline *outline)
{
  return kz_cells_around (KZ_BIT (outline->plies[0].move.cell)) & KZ_CORNERS &
         ~kz_position_occupied (&outline->after);
}

static void
find_corner_neighbour (Case *c)
{
  guint64 corner = find_corner_beside (c->played);
  const KzPly *taken = corner ? kz_outline_find_cell (c->played, kz_next_bit (corner, 0)) : NULL;

  if (corner && !find_corner_beside (c->best) && !(taken && taken->is_movers))
    offer (c, KZ_FACT_BESIDE_CORNER, (KzMove){ 0, kz_next_bit (corner, 0) }, corner, BESIDE_CORNER);
}

static void
find_opened_cell (Case *c)
{
  const KzOutline *played = c->played;
  const KzPly *reply = kz_outline_get_reply (played), *other = kz_outline_get_reply (c->best);
  guint64 open_anyway = c->best->replies | kz_find_playable (played->rules, &played->before,
                                                             kz_opponent (played->before.to_move));
  guint64 cell = reply ? KZ_BIT (reply->move.cell) & ~open_anyway : 0;

  if (played->rules->numbered && cell & KZ_EDGES &&
      !(other && KZ_BIT (other->move.cell) & KZ_EDGES))
    offer (c, KZ_FACT_OPENS_EDGE, reply->move, cell, OPEN_EDGE);
  else if (cell && !played->rules->numbered)
    offer (c, KZ_FACT_OPENS_CELL, reply->move, cell, OPEN_CELL);
}

static int
distance_from_ends (int stone)
{
  return MIN (stone - 1, KZ_STONES - stone);
}

static void
find_spent_stone (Case *c)
{
  const KzPly *spent = &c->played->plies[0], *instead = &c->best->plies[0];
  const KzPosition *before = &c->played->before;
  int distance = distance_from_ends (spent->move.stone);

  for (const KzPly *ply = instead + 1; ply < instead + c->best->n_quoted; ply++) {
    if (ply->move.stone == spent->move.stone &&
        kz_count_bits (ply->turned) > MAX (kz_count_bits (spent->turned), 1) &&
        !kz_outline_matches (c->played, ply))
      offer (c, KZ_FACT_SPENDS_NEEDED, ply->move, ply->turned,
             kz_outline_weigh (c->best, c->played, ply->turned));
  }
  /* On the same cell, the stone is all the difference. */
  if (distance < EXTREME_STONES &&
      distance_from_ends (instead->move.stone) >= MAX (distance + PLAINER_BY, EXTREME_STONES) &&
      kz_count_bits (before->hands[before->to_move]) >= LEAST_HAND)
    offer (c, KZ_FACT_SPENDS_EXTREME, spent->move, KZ_BIT (spent->move.cell),
           EXTREME_STONE * (1 + (spent->move.cell == instead->move.cell)));
}

static void
find_given_moves (Case *c)
{
  int n_given = kz_count_bits (c->played->replies), n_anyway = kz_count_bits (c->best->replies);

  if (n_given - n_anyway >= LEAST_MOVES)
    kz_fact_offer (&c->fact,
                   (KzFact){ KZ_FACT_GIVES_MOVES, c->played->plies[0].move, c->played->replies,
                             n_anyway, kz_weigh_choices (n_given, n_anyway) });
}

static void
compare_choices (Case *c, int index, double share)
{
  const KzRules *rules = c->played->rules;
  KzColor mover = c->played->before.to_move;
  const KzPly *ply = &c->played->plies[index];
  guint64 left = kz_find_playable (rules, &ply->after, mover);
  int n_left = kz_count_bits (left);
  int n_kept = kz_count_bits (kz_find_playable (rules, &c->best->plies[index].after, mover));

  if (left && n_kept - n_left >= LEAST_MOVES)
    kz_fact_offer (&c->fact,
                   (KzFact){ index == 1 ? KZ_FACT_LOSES_MOVES : KZ_FACT_SQUEEZED, ply->move, left,
                             n_kept, share * kz_weigh_choices (n_kept, n_left) });
}

static void
compare_ground (Case *c, int index, double share)
{
  guint64 safe = find_opponents_safe (c->played, index);
  int n_anyway = kz_count_bits (find_opponents_safe (c->best, index));
  int more = kz_count_bits (safe) - n_anyway;

  if (index > 1 && more >= LEAST_GROUND)
    kz_fact_offer (&c->fact, (KzFact){ KZ_FACT_LOSES_GROUND, c->played->plies[index].move, safe,
                                       n_anyway, share * more });
}

/* Sets the lines side by side wherever the opponent has just moved in both. */
static void
find_slow_loss (Case *c)
{
  double share = KZ_DISCOUNT;

  for (int i = 1; i < MIN (c->played->n_quoted, c->best->n_quoted); i++) {
    if (c->played->plies[i].is_movers || c->best->plies[i].is_movers)
      continue;
    compare_choices (c, i, share);
    compare_ground (c, i, share);
    share = MAX (share * KZ_DISCOUNT, LEAST_DISCOUNT);
  }
}

static guint64
find_bared (const KzOutline *outline)
{
  return outline->plies[0].turned & kz_find_frontier (&outline->after);
}

static void
find_bared_stones (Case *c)
{
  guint64 bared = find_bared (c->played);
  int n_anyway = kz_count_bits (find_bared (c->best));
  int more = kz_count_bits (bared) - n_anyway;

  if (more > 0 && !kz_outline_counts_stones (c->played))
    kz_fact_offer (&c->fact, (KzFact){ KZ_FACT_BARES_STONES, c->played->plies[0].move, bared,
                                       n_anyway, BARE_STONE * (more + 0.5) });
}

/* It names no cause, so it is the last resort. */
static void
find_lost_stones (Case *c, double least)
{
  guint64 cells = 0;

  if (c->fact.kind != KZ_FACT_NONE || !c->played->exact || !c->best->exact)
    return;
  KZ_FOR_EACH_BIT (cell, kz_position_occupied (&c->played->before)) {
    if (c->played->owners[cell] < 0 && c->best->owners[cell] > 0)
      cells |= KZ_BIT (cell);
  }
  if (cells)
    c->fact = (KzFact){ KZ_FACT_LOSES_STONES, c->played->plies[0].move, cells, .weight = least };
}

KzFact
kz_find_fault (const KzOutline *played, const KzOutline *best, double least)
{
  Case c = { played, best, { .weight = least } };

  if (kz_outline_counts_stones (played)) {
    find_capture (&c);
    find_later_capture (&c);
  }
  find_corner (&c);
  find_safety (&c);
  find_opened_cell (&c);
  if (played->rules->numbered) {
    find_spent_stone (&c);
    find_open_stone (&c);
  } else {
    find_wipe_out (&c);
    find_corner_neighbour (&c);
    find_given_moves (&c);
    find_slow_loss (&c);
    find_bared_stones (&c);
  }
  find_lost_stones (&c, least);
  return c.fact;
}
