/* Reads a chat AI's free text as a move. This file is the last stage: deciding. */

#include "reply/kz-reply-private.h"

#define MENTION(index) (&g_array_index (mentions, KzMention, index))

typedef enum {
  SHAPE_WHOLE,
  SHAPE_STONE,
  SHAPE_CELL,
  N_SHAPES,
} Shape;

/* The different mentions of one shape that weigh the most. */
typedef struct {
  KzWeight weight;
  int round;
  int length;
  KzMention items[KZ_REPLY_MAX_READINGS];
} Shortlist;

static Shape
shape_of (const KzMention *mention)
{
  return kz_mention_is_whole (mention)    ? SHAPE_WHOLE
         : kz_mention_has_stone (mention) ? SHAPE_STONE
                                          : SHAPE_CELL;
}

/* Whether `move` has all that `part` names. */
static gboolean
includes (const KzMention *move, const KzMention *part)
{
  return (!kz_mention_has_stone (part) || part->stone == move->stone) &&
         (!kz_mention_has_cell (part) || (part->row == move->row && part->column == move->column));
}

static int
find (const Shortlist *list, const KzMention *part)
{
  for (int i = 0; i < list->length; i++) {
    if (includes (&list->items[i], part))
      return i;
  }
  return -1;
}

static void
add (Shortlist *list, const KzMention *mention)
{
  if (find (list, mention) < 0 && list->length < KZ_REPLY_MAX_READINGS)
    list->items[list->length++] = *mention;
}

static void
consider (Shortlist *list, const KzMention *mention)
{
  gboolean rethought = mention->round > list->round && mention->weight >= KZ_WEIGHT_STATED;
  int index = find (list, mention);

  if (mention->weight == KZ_WEIGHT_REFUSED && index >= 0) {
    list->items[index] = list->items[--list->length];
    return;
  }
  if (mention->weight <= KZ_WEIGHT_ASIDE || mention->withdrawn)
    return;
  if (list->length == 0 || mention->weight > list->weight ||
      (rethought && mention->weight == KZ_WEIGHT_CHOSEN && !mention->on_board))
    *list = (Shortlist){ mention->weight, mention->round };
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

/* Gives a chosen half its other half from an earlier move: the candidate that it picks out ("58
 * there"), or the choice that it amends ("sorry, make that 19"). */
static void
complete_from_earlier (GArray *mentions)
{
  Shortlist recent = { 0 };

  for (guint i = 0; i < mentions->len; i++) {
    KzMention *mention = MENTION (i);
    const KzMention *source = NULL;
    const KzMention *next = i + 1 < mentions->len ? MENTION (i + 1) : NULL;
    int n_sources = 0;

    if (kz_mention_is_whole (mention)) {
      if (mention->weight >= KZ_WEIGHT_CANDIDATE && !mention->on_board)
        recent.items[recent.length++ % KZ_REPLY_MAX_READINGS] = *mention;
      continue;
    }
    if (mention->weight != KZ_WEIGHT_CHOSEN || mention->on_board || recent.length == 0 ||
        (next && next->weight >= KZ_WEIGHT_STATED && shape_of (next) != shape_of (mention) &&
         (!kz_mention_is_whole (next) || includes (next, mention))))
      continue;
    for (int j = 0; j < MIN (recent.length, KZ_REPLY_MAX_READINGS); j++) {
      if (includes (&recent.items[j], mention) &&
          !(source && includes (source, &recent.items[j]))) {
        source = &recent.items[j];
        n_sources++;
      }
    }
    if (n_sources != 1) {
      source = &recent.items[(recent.length - 1) % KZ_REPLY_MAX_READINGS];
      if (!mention->refers &&
          (source->round == mention->round || source->weight < KZ_WEIGHT_STATED))
        continue;
    }
    *mention =
        kz_mention_has_stone (mention) ? combine (mention, source) : combine (source, mention);
    recent.items[recent.length++ % KZ_REPLY_MAX_READINGS] = *mention;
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
        (only && includes (only, mention)))
      continue;
    if (mention->weight == KZ_WEIGHT_CHOSEN && !only && !mention->on_board)
      return;
    if (mention->weight == KZ_WEIGHT_STATED && mention->prominent && !only)
      only = mention;
    else if (mention->weight != KZ_WEIGHT_CHOSEN && mention->prominent)
      return;
  }
  if (only)
    only->weight = KZ_WEIGHT_CHOSEN;
}

/* Adds the moves that a stone and a cell make when they are named apart. */
static void
combine_halves (Shortlist *moves, const Shortlist *stones, const Shortlist *cells)
{
  KzWeight low = MIN (stones->weight, cells->weight);
  KzWeight high = MAX (stones->weight, cells->weight);
  gboolean rivalled = moves->length > 0 && moves->weight >= KZ_WEIGHT_STATED;

  if (rivalled && low < KZ_WEIGHT_CHOSEN)
    return;
  for (int i = 0; i < stones->length; i++) {
    for (int j = 0; j < cells->length; j++) {
      KzMention whole = combine (&stones->items[i], &cells->items[j]);

      whole.weight =
          low >= KZ_WEIGHT_STATED || (whole.refers && high == KZ_WEIGHT_CHOSEN) ? high : low;
      whole.round = MIN (stones->round, cells->round);
      consider (moves, &whole);
    }
  }
}

/* Whether the text chose half a move that is no part of the one move left. */
static gboolean
contradicts (const Shortlist *halves, const Shortlist *moves)
{
  return halves->length > 0 && halves->weight == KZ_WEIGHT_CHOSEN &&
         (moves->weight < KZ_WEIGHT_CHOSEN || halves->round > moves->round) &&
         find (moves, &halves->items[halves->length - 1]) < 0;
}

static Shortlist
decide (GArray *mentions)
{
  Shortlist lists[N_SHAPES] = { 0 };
  Shortlist *moves = &lists[SHAPE_WHOLE];
  const Shortlist *cells = &lists[SHAPE_CELL];

  complete_from_earlier (mentions);
  promote_prominent (mentions);
  for (guint i = 0; i < mentions->len; i++)
    consider (&lists[shape_of (MENTION (i))], MENTION (i));
  combine_halves (moves, &lists[SHAPE_STONE], cells);

  /* A cell marked on the board must be the one that the words name. */
  if (moves->length == 1 && cells->length == 1 && cells->items[0].on_board) {
    KzMention shown = combine (&moves->items[0], &cells->items[0]);

    add (moves, &shown);
  }
  if (moves->length == 1 &&
      (moves->weight == KZ_WEIGHT_CANDIDATE || contradicts (&lists[SHAPE_STONE], moves) ||
       contradicts (cells, moves)))
    moves->length = 0;
  return *moves;
}

/* The game must not be over, and `text` must be valid UTF-8 of at most KZ_REPLY_MAX_BYTES.
 * `last_move` is NULL at the start. Time is linear in the size of `text`. */
KzReply
kz_reply_read (const KzPosition *position, const KzMove *last_move, const char *text)
{
  gboolean own_prompt;
  g_autoptr (GArray) tokens = kz_reply_tokenise (position, text, &own_prompt);
  g_autoptr (GArray) mentions = kz_reply_find_mentions (position, tokens);
  KzReply reply = { KZ_REPLY_AMBIGUOUS };
  Shortlist moves;

  kz_reply_weigh (position, last_move, tokens, mentions);
  moves = decide (mentions);

  /* Legality is judged only now, so an illegal choice cannot give way to a legal mention. */
  for (int i = 0; i < moves.length; i++) {
    const KzMention *mention = &moves.items[i];
    KzReading *reading = &reply.readings[reply.n_readings++];

    reading->move = (KzMove){ mention->stone, kz_cell_at (mention->row, mention->column) };
    reading->fault = kz_rules_line.check (position, reading->move);
    g_snprintf (reading->text.text, sizeof reading->text.text, "%d@%d,%d", mention->stone,
                mention->row, mention->column);
  }
  if (moves.length == 0) {
    reply.result = KZ_REPLY_NONE;
    reply.own_prompt = own_prompt;
  } else if (moves.length == 1) {
    reply.result = reply.readings[0].fault == KZ_FAULT_NONE ? KZ_REPLY_MOVE : KZ_REPLY_ILLEGAL;
  }
  return reply;
}
