#include "kz-merits.h"

/* Weights, in stones, of what cannot be read off the stones' fates. */
#define EDGE 1.2
#define KEY_CELL 1.6
#define SAFE_STONE 0.7
#define NO_REPLY 1.3
#define FIRM_STONE 1.1
#define THREATENED_STONE 0.6
#define PASS 5.0
#define FEWEST_MOVES 1.4
#define INSIDE 1.5
#define ONE_STONE_ONLY 1.1
#define LAST_IN_REGION 2.5

/* Answering the fault explains this share of what the fault does. */
#define ANSWER_SHARE 0.6

/* Smaller differences are not worth naming, nor are more moves few, nor larger regions counted. */
#define LEAST_THREAT 2
#define LEAST_MOVES 2
#define FEW_MOVES 6
#define LARGEST_REGION 7

typedef struct {
  const KzOutline *best, *other;
  const KzFact *fault;
  KzMove move;
  KzFact fact;
} Case;

static void
offer (Case *c, KzFactKind kind, KzMove move, guint64 cells, double weight)
{
  kz_fact_offer (&c->fact, (KzFact){ kind, move, cells, .weight = weight });
}

static gboolean
starts_on (const KzOutline *outline, guint64 cells)
{
  return outline->n_plies > 0 && cells & KZ_BIT (outline->plies[0].move.cell);
}

static void
find_capture (Case *c)
{
  guint64 turned = c->best->plies[0].turned;

  if (kz_count_bits (turned) > kz_count_bits (c->other->plies[0].turned))
    offer (c, KZ_FACT_CAPTURES, c->move, turned, kz_outline_weigh (c->best, c->other, turned));
}

static void
find_later_capture (Case *c)
{

  double share = c->other->n_plies > 0 ? 1 : KZ_DISCOUNT;

  for (int i = 1; i < c->best->n_quoted; i++) {
    const KzPly *ply = &c->best->plies[i];

    if (!ply->is_movers)
      continue;
    share *= KZ_DISCOUNT;
    if (!kz_outline_matches (c->other, ply) &&
        !(c->fault->kind == KZ_FACT_SPENDS_NEEDED && kz_move_equal (ply->move, c->fault->move)))
      offer (c, KZ_FACT_PREPARES, ply->move, ply->turned,
             share * kz_outline_weigh (c->best, c->other, ply->turned));
  }
}

static int
count_own_corners (const KzOutline *outline)
{
  const KzPosition *end =
      outline->n_plies > 0 ? &outline->plies[outline->n_plies - 1].after : &outline->before;

  return kz_count_bits (end->stones[outline->before.to_move] & KZ_CORNERS);
}

static void
find_corner (Case *c)
{
  double weight = kz_weigh_corner (c->best->rules);

  if (starts_on (c->best, KZ_CORNERS) && !starts_on (c->other, KZ_CORNERS)) {
    const KzPly *later = kz_outline_find_cell (c->other, c->move.cell);

    /* A corner that the mover gets anyway only needed taking in time. */
    offer (c, KZ_FACT_TAKES_CORNER, c->move, KZ_BIT (c->move.cell),
           later && later->is_movers ? EDGE : weight);
  }
  if (count_own_corners (c->best) <= count_own_corners (c->other))
    return;
  KZ_FOR_EACH_BIT (corner, KZ_CORNERS & ~KZ_BIT (c->move.cell)) {
    const KzPly *taken = kz_outline_quote_cell (c->best, corner);
    const KzPly *other = kz_outline_find_cell (c->other, corner);

    if (taken && taken->is_movers && !(other && other->is_movers))
      offer (c, KZ_FACT_WINS_CORNER, (KzMove){ 0, corner }, KZ_BIT (corner), weight / 2);
  }
}

static void
find_place (Case *c)
{
  const KzPly *reply = kz_outline_get_reply (c->other);
  gboolean is_blamed = reply && kz_move_equal (reply->move, c->fault->move);
  double answer = is_blamed ? ANSWER_SHARE * c->fault->weight : 0;

  if (reply && reply->move.cell == c->move.cell)
    offer (c, KZ_FACT_TAKES_KEY, c->move, KZ_BIT (c->move.cell), MAX (KEY_CELL, answer));
  else if (is_blamed && reply->turned == c->fault->cells &&
           c->best->exposure.most[reply->move.cell] == 0)
    offer (c, KZ_FACT_STOPS_REPLY, reply->move, KZ_BIT (c->move.cell), answer);
  if (c->best->rules->numbered && starts_on (c->best, KZ_EDGES & ~KZ_CORNERS) &&
      !starts_on (c->other, KZ_EDGES))
    offer (c, KZ_FACT_TAKES_EDGE, c->move, KZ_BIT (c->move.cell), EDGE);
}

static void
find_safety (Case *c)
{
  guint64 safe = c->best->safe & kz_outline_get_own (c->best);
  guint64 anyway = c->other->safe & kz_outline_get_own (c->other);
  guint64 cells = safe & ~anyway;
  int more = kz_count_bits (safe) - kz_count_bits (anyway);

  if (more > 0 && !kz_rules_is_over (c->best->rules, &c->best->after))
    offer (
        c, KZ_FACT_MAKES_SAFE, c->move, cells,
        MAX (SAFE_STONE * (more + 1), KZ_DISCOUNT * kz_outline_weigh (c->best, c->other, cells)));
}

static void
find_defence (Case *c)
{
  const KzReach *left = &c->best->exposure, *danger = &c->other->exposure;
  guint64 cells = danger->cells & ~left->cells & kz_outline_get_own (c->best) &
                  kz_position_occupied (&c->best->before);

  if (!c->best->replies)
    return;
  if (kz_count_bits (left->cells) < kz_count_bits (danger->cells) || cells & c->fault->cells)
    offer (c, KZ_FACT_PROTECTS, c->move, cells,
           (c->other->n_plies > 0 ? 1 : KZ_DISCOUNT) * kz_outline_weigh (c->best, c->other, cells));
  if (danger->cells && !left->cells)
    offer (c, KZ_FACT_GIVES_NOTHING, c->move, KZ_BIT (c->move.cell), NO_REPLY);
  if (!kz_outline_stands_open (c->best) &&
      (c->other->n_plies > 0 ? kz_outline_stands_open (c->other)
                             : c->best->before.stones[c->best->after.to_move] != 0))
    offer (c, KZ_FACT_STANDS_FIRM, c->move, KZ_BIT (c->move.cell), FIRM_STONE);
}

static void
find_threat (Case *c)
{
  KzColor mover = c->best->before.to_move;
  KzPly threat = kz_find_reach (c->best->rules, &c->best->after, mover).biggest;
  KzPly anyway = kz_find_reach (c->best->rules, &c->other->after, mover).biggest;
  int more = kz_count_bits (threat.turned) - kz_count_bits (anyway.turned);

  if (more >= LEAST_THREAT && !(threat.turned & c->other->plies[0].turned))
    offer (c, KZ_FACT_THREATENS, threat.move, threat.turned, THREATENED_STONE * more);
}

static void
find_mobility (Case *c)
{
  int n_left = kz_count_bits (c->best->replies), n_anyway = kz_count_bits (c->other->replies);
  guint64 turned = c->best->plies[0].turned;

  if (n_left == 0 && n_anyway > 0 && !kz_rules_is_over (c->best->rules, &c->best->after))
    offer (c, KZ_FACT_FORCES_PASS, c->move, KZ_BIT (c->move.cell), PASS);
  if (n_left > 0 && c->fault->kind != KZ_FACT_GIVES_MOVES &&
      n_anyway - n_left >= (n_left <= FEW_MOVES ? 1 : LEAST_MOVES))
    kz_fact_offer (&c->fact, (KzFact){ KZ_FACT_LIMITS_MOVES, c->move, c->best->replies, n_anyway,
                                       kz_weigh_choices (n_anyway, n_left) });
  if (!(turned & kz_find_frontier (&c->best->after)) && !kz_outline_counts_stones (c->best) &&
      (c->other->n_plies == 0 || c->other->plies[0].turned & kz_find_frontier (&c->other->after)))
    offer (c, KZ_FACT_STAYS_INSIDE, c->move, turned, INSIDE);
}

static void
find_fewest_moves (Case *c)
{
  const KzOutline *best = c->best;
  int n_left = kz_count_bits (best->replies), least = n_left, most = n_left;

  KZ_FOR_EACH_BIT (cell, best->rules->legal_cells (&best->before)) {
    KzPosition after = best->before;

    best->rules->apply (&after, (KzMove){ 0, cell }, NULL);

    int n_moves =
        kz_count_bits (kz_find_playable (best->rules, &after, kz_opponent (best->before.to_move)));

    least = MIN (least, n_moves);
    most = MAX (most, n_moves);
  }
  if (n_left > 0 && n_left == least && most > least)
    offer (c, KZ_FACT_LEAVES_FEWEST, c->move, best->replies, FEWEST_MOVES);
}

static void
find_quiet_gain (Case *c)
{
  const KzOutline *best = c->best;
  const KzPly *reply = kz_outline_get_reply (best);
  KzColor mover = best->before.to_move;
  guint64 next = reply ? kz_find_playable (best->rules, &reply->after, mover) : 0;
  int n_now = kz_count_bits (best->rules->legal_cells (&best->before));
  KzReach reach = kz_find_reach (best->rules, &best->before, mover);

  if (reply && kz_count_bits (next) - n_now >= LEAST_MOVES)
    kz_fact_offer (&c->fact,
                   (KzFact){ KZ_FACT_GAINS_MOVES, reply->move, next, n_now,
                             KZ_DISCOUNT * kz_weigh_choices (kz_count_bits (next), n_now) });
  if (kz_count_bits (best->plies[0].turned) == 1 && kz_count_bits (reach.biggest.turned) > 1 &&
      !kz_outline_counts_stones (best))
    offer (c, KZ_FACT_TURNS_LITTLE, c->move, best->plies[0].turned, ONE_STONE_ONLY);
}

static gboolean
plays_last_in (const KzOutline *outline, guint64 region)
{
  for (int i = outline->n_plies - 1; i >= 0; i--) {
    if (region & KZ_BIT (outline->plies[i].move.cell))
      return outline->plies[i].is_movers;
  }
  return FALSE;
}

static void
find_parity (Case *c)
{
  guint64 empty = ~kz_position_occupied (&c->best->before), region = KZ_BIT (c->move.cell);

  while (kz_cells_around (region) & empty)
    region |= kz_cells_around (region) & empty;
  if (c->best->exact && (c->other->exact || c->other->n_plies == 0) && region != empty &&
      kz_count_bits (region) % 2 == 1 && kz_count_bits (region) <= LARGEST_REGION &&
      plays_last_in (c->best, region) && !plays_last_in (c->other, region))
    offer (c, KZ_FACT_ENDS_REGION, c->move, region, LAST_IN_REGION);
}

KzFact
kz_find_merit (const KzOutline *best, const KzOutline *other, const KzFact *fault, double least)
{
  Case c = { best, other, fault, best->plies[0].move, { .weight = least } };

  find_corner (&c);
  if (kz_outline_counts_stones (best)) {
    find_capture (&c);
    find_later_capture (&c);
  }
  find_safety (&c);
  find_place (&c);
  if (best->rules->numbered) {
    find_defence (&c);
    find_threat (&c);
  } else {
    find_mobility (&c);
    find_parity (&c);
  }
  /* With no one move to set it against, it is set against all. */
  if (!best->rules->numbered && other->n_plies == 0) {
    find_fewest_moves (&c);
    find_quiet_gain (&c);
  }
  return c.fact;
}
