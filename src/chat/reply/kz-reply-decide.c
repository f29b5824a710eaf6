/* Deciding: which of the weighed mentions are the reply's readings. */

#include "kz-kazuhasami.h"
#include "kz-reply-private.h"

/* How many earlier moves a lone half can refer to. */
#define MAX_RECENT 8

#define MENTION(index) (&g_array_index (mentions, KzMention, index))

typedef enum {
  SHAPE_WHOLE,
  SHAPE_STONE,
  SHAPE_CELL,
  N_SHAPES,
} Shape;

static Shape
shape_of (const KzMention *mention)
{
  return kz_mention_is_whole (mention)    ? SHAPE_WHOLE
         : kz_mention_has_stone (mention) ? SHAPE_STONE
                                          : SHAPE_CELL;
}

static int
find (const KzChoices *list, const KzMention *part)
{
  for (int i = 0; i < list->length; i++) {
    if (kz_mention_includes (&list->items[i], part))
      return i;
  }
  return -1;
}

static void
add (KzChoices *list, const KzMention *mention)
{
  if (find (list, mention) < 0 && list->length < KZ_REPLY_MAX_READINGS)
    list->items[list->length++] = *mention;
}

static void
consider (KzChoices *list, const KzMention *mention)
{
  gboolean rethought = mention->round > list->round && mention->weight >= KZ_WEIGHT_STATED;

  if (mention->weight <= KZ_WEIGHT_ASIDE || mention->withdrawn)
    return;
  if (list->length == 0 || mention->weight > list->weight ||
      (rethought && mention->weight == list->weight && !mention->on_board))
    *list = (KzChoices){ mention->weight, mention->round };
  if (mention->weight == list->weight || rethought)
    add (list, mention);
}

static KzMention
combine (const KzMention *stone, const KzMention *cell)
{
  KzMention whole = stone->first > cell->first ? *stone : *cell;

  whole.stone = stone->stone;
  whole.row = cell->row;
  whole.column = cell->column;
  return whole;
}

/* The one earlier move that a chosen half picks out: "58 it is". */
static const KzMention *
find_picked (const KzMention *half, const KzMention *recent, int n_recent, int *n_picked)
{
  const KzMention *picked = NULL;

  *n_picked = 0;
  for (int i = MAX (n_recent - MAX_RECENT, 0); i < n_recent; i++) {
    const KzMention *move = &recent[i % MAX_RECENT];

    if (move->weight >= KZ_WEIGHT_CANDIDATE && kz_mention_includes (move, half)) {
      *n_picked += !picked || !kz_mention_includes (picked, move);
      picked = move;
    }
  }
  return picked;
}

/* Gives a lone half the other half of an earlier move, where the text implies it. */
static void
complete (KzMention *half, const KzMention *recent, int n_recent)
{
  const KzMention *source = &recent[(n_recent - 1) % MAX_RECENT];
  gboolean chosen = half->weight == KZ_WEIGHT_CHOSEN;
  /* A bare move is open to doubt for the rest of its sentence. */
  gboolean close = source->sentence == half->sentence &&
                   (half->first - source->last <= 3 || source->weight == KZ_WEIGHT_STATED);
  int n_picked;
  const KzMention *picked = find_picked (half, recent, n_recent, &n_picked);

  if (picked) {
    if (!chosen || (n_picked > 1 && !half->refers))
      return;
    source = picked;
  } else if (source->weight >= KZ_WEIGHT_STATED && half->round > source->round) {
    /* "Sorry, make that 19." */
    half->weight = MAX (half->weight, KZ_WEIGHT_STATED);
  } else if (source->weight >= KZ_WEIGHT_STATED) {
    /* It may amend the move, or not: enough for a doubt. */
    if (half->weight < KZ_WEIGHT_STATED || (!chosen && !close))
      return;
  } else if (source->weight == KZ_WEIGHT_REFUSED ? source->sentence != half->sentence
                                                 : !chosen || !half->refers) {
    /* Neither "17 not on [3,4] but on [3,5]" nor "I put it on [3,5]". */
    return;
  }
  *half = kz_mention_has_stone (half) ? combine (half, source) : combine (source, half);
  half->prominent = FALSE;
  half->refers = TRUE;
}

/* Whether the mention beside a lone half is its other half, or goes on to name the whole move. */
static gboolean
has_partner (GArray *mentions, guint index)
{
  const KzMention *half = MENTION (index);

  for (guint i = index ? index - 1 : 1; i <= index + 1 && i < mentions->len; i += 2) {
    const KzMention *other = MENTION (i);

    if (other->weight >= KZ_WEIGHT_STATED && !other->on_board && other->round >= half->round &&
        shape_of (other) != shape_of (half) &&
        (!kz_mention_is_whole (other) || (i > index && kz_mention_includes (other, half))))
      return TRUE;
  }
  return FALSE;
}

static void
complete_from_earlier (GArray *mentions)
{
  KzMention recent[MAX_RECENT];
  int n_recent = 0;

  for (guint i = 0; i < mentions->len; i++) {
    KzMention *mention = MENTION (i);

    if (mention->on_board || mention->weight == KZ_WEIGHT_ASIDE)
      continue;
    if (!kz_mention_is_whole (mention) && mention->weight >= KZ_WEIGHT_CANDIDATE && n_recent > 0 &&
        !has_partner (mentions, i))
      complete (mention, recent, n_recent);
    if (kz_mention_is_whole (mention))
      recent[n_recent++ % MAX_RECENT] = *mention;
  }
}

/* A single move set in bold or on a line of its own is the writer's, even without a verb. */
static void
promote_prominent (GArray *mentions)
{
  KzMention *only = NULL;

  for (guint i = 0; i < mentions->len; i++) {
    KzMention *mention = MENTION (i);

    if (!kz_mention_is_whole (mention) || mention->weight < KZ_WEIGHT_CANDIDATE ||
        (only && kz_mention_includes (only, mention)))
      continue;
    if (mention->weight == KZ_WEIGHT_CHOSEN && !only && !mention->on_board)
      return;
    if (mention->weight == KZ_WEIGHT_STATED && mention->prominent && !mention->listed && !only)
      only = mention;
    else if (mention->weight != KZ_WEIGHT_CHOSEN && mention->prominent)
      return;
  }
  if (only)
    only->weight = KZ_WEIGHT_CHOSEN;
}

static gboolean
stands_out (const KzMention *half)
{
  return half->named || half->prominent;
}

/* Adds the moves that a stone and a cell make when they are named apart. */
static void
combine_halves (KzChoices *moves, const KzChoices *stones, const KzChoices *cells)
{
  KzWeight low = MIN (stones->weight, cells->weight);
  KzWeight high = MAX (stones->weight, cells->weight);
  gboolean rivalled = moves->length > 0 && moves->weight >= KZ_WEIGHT_STATED;

  if ((rivalled || (stones->length > 1 && cells->length > 1)) && low < KZ_WEIGHT_CHOSEN)
    return;
  for (int i = 0; i < stones->length; i++) {
    for (int j = 0; j < cells->length; j++) {
      KzMention whole = combine (&stones->items[i], &cells->items[j]);

      whole.weight =
          low >= KZ_WEIGHT_STATED || (whole.refers && high == KZ_WEIGHT_CHOSEN) ? high : low;
      if (high == KZ_WEIGHT_STATED && !stands_out (&stones->items[i]) &&
          !stands_out (&cells->items[j]))
        whole.weight = KZ_WEIGHT_CANDIDATE;
      whole.round = MIN (stones->round, cells->round);
      consider (moves, &whole);
    }
  }
}

/* A move stated after the choice, with no word to explain it, may be a change of mind. */
static void
add_afterthought (const KzPosition *position, GArray *mentions, KzChoices *moves)
{
  const KzMention *afterthought = NULL;
  int sentence = G_MAXINT;

  for (guint i = 0; i < mentions->len && moves->length == 1; i++) {
    const KzMention *mention = MENTION (i);

    if (!kz_mention_is_whole (mention) || mention->weight < KZ_WEIGHT_STATED)
      continue;
    if (kz_mention_includes (&moves->items[0], mention)) {
      afterthought = NULL;
      sentence = mention->sentence;
    } else if (mention->sentence >= sentence && !mention->listed &&
               (mention->refers || kz_stone_owner (mention->stone) == position->to_move)) {
      afterthought = mention;
    }
  }
  if (afterthought)
    add (moves, afterthought);
}

KzChoices
kz_reply_decide (const KzPosition *position, GArray *mentions)
{
  KzChoices lists[N_SHAPES] = { 0 };
  KzChoices *moves = &lists[SHAPE_WHOLE];

  complete_from_earlier (mentions);
  promote_prominent (mentions);

  for (guint i = 0; i < mentions->len; i++)
    consider (&lists[shape_of (MENTION (i))], MENTION (i));
  combine_halves (moves, &lists[SHAPE_STONE], &lists[SHAPE_CELL]);

  add_afterthought (position, mentions, moves);

  if (moves->length == 1 && moves->weight == KZ_WEIGHT_CANDIDATE)
    moves->length = 0;
  return *moves;
}
