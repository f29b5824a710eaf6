/* Following the text from start to end: which cues are in force at each mention, and what later
 * words do to earlier mentions. */

#include "kz-reply-private.h"

/* How many mentions back a confirmation or an option's name can reach. */
#define MAX_REACH 16

/* The cues that a heading hands down to the lines below it. */
#define HANDED_DOWN                                                                                \
  (KZ_CUE_ANSWER | KZ_CUE_MAYBE | KZ_CUE_YOU | KZ_CUE_ASIDE | KZ_CUE_EFFECT | KZ_CUE_NEXT |        \
   KZ_CUE_IF)

#define TOKEN(index) (&g_array_index (reader->tokens, KzToken, index))
#define MENTION(index) (&g_array_index (reader->mentions, KzMention, index))

typedef struct {
  const KzPosition *position;
  GArray *tokens;
  GArray *mentions;
  int n_weighed;

  guint lead;      /* the cues in force at this point of the sentence */
  guint heading;   /* the cues that each line of this section starts with */
  guint line_cues; /* of the words on this line */
  gboolean section_used;
  gboolean line_used; /* the line has a mention */
  int line_start;     /* token */
  int label;          /* of the option being described */
  int round;          /* second thoughts so far */
  int n_withdrawn;    /* mentions that no withdrawal need look at again */
  int n_doubted;      /* the same for words of indecision */
  int sentence;
  gboolean move_named; /* a whole move has been chosen, or stated prominently */
} Reader;

static KzContext
context_of (const Reader *reader)
{
  guint next = reader->n_weighed + 1;

  return (KzContext){ reader->position,
                      reader->tokens,
                      reader->lead,
                      reader->line_start,
                      next < reader->mentions->len ? MENTION (next)->first : -1,
                      reader->move_named };
}

/* An example lasts to the end of its sentence; talk of another turn may end sooner. */
static guint
example_cue (const Reader *reader)
{
  return reader->lead & KZ_CUE_NEXT ? 0 : reader->lead & KZ_CUE_ASIDE;
}

/* Brings the cues in force up to date with one more word. */
static void
follow_word (Reader *reader, guint cues, gboolean starts_line)
{
  if (cues & KZ_CUE_TURN)
    reader->lead &= KZ_CUE_ME | example_cue (reader);
  if (cues & KZ_CUE_ANSWER && (starts_line || (cues & KZ_CUE_ME && !reader->move_named)))
    reader->lead &= example_cue (reader);
  if (cues & KZ_CUE_ME)
    reader->lead &= KZ_CUE_IF | KZ_CUE_ASIDE | KZ_CUE_NEXT | KZ_CUE_ANSWER;
  if (cues & KZ_CUE_ANSWER && !(reader->lead & KZ_CUE_YOU))
    reader->lead &= KZ_CUE_ME | KZ_CUE_ASIDE | KZ_CUE_NEXT | KZ_CUE_IF |
                    kz_color_cue (kz_opponent (reader->position->to_move));
  if (cues & KZ_CUE_VERB) {
    reader->lead &= ~KZ_CUE_EFFECT;
    if (!((reader->lead | cues) & (KZ_CUE_ME | KZ_CUE_WHITE | KZ_CUE_BLACK)))
      cues &= ~KZ_CUE_VERB;
  }
  reader->lead |= cues;
  reader->line_cues |= cues;
}

/* Whether only "and" or a comma parts two moves from the hand: a list, whatever its verb. */
static gboolean
continues_list (const Reader *reader, const KzMention *mention)
{
  const KzMention *previous = MENTION (MAX (reader->n_weighed - 1, 0));
  guint64 hand = reader->position->hands[reader->position->to_move];

  if (reader->n_weighed == 0 || previous->weight < KZ_WEIGHT_CANDIDATE ||
      mention->weight < KZ_WEIGHT_CANDIDATE || !kz_mention_is_whole (previous) ||
      !kz_mention_is_whole (mention) || !kz_stone_in (hand, previous->stone) ||
      !kz_stone_in (hand, mention->stone) || kz_mention_includes (previous, mention))
    return FALSE;
  for (int i = previous->last + 1; i < mention->first; i++) {
    const KzToken *token = TOKEN (i);

    if (token->kind == KZ_TOKEN_UNKNOWN || token->kind >= KZ_TOKEN_STOP ||
        token->cues & ~KZ_CUES_OF_NAMING)
      return FALSE;
  }
  return TRUE;
}

static void
follow_mention (Reader *reader, KzMention *mention)
{
  guint lead = reader->lead;

  mention->round = reader->round;
  mention->label = reader->label;
  mention->sentence = reader->sentence;
  mention->answers = (lead & KZ_CUE_ANSWER) != 0;
  mention->concludes = mention->answers && lead & KZ_CUE_RETHINK;
  mention->listed = TOKEN (reader->line_start)->kind == KZ_TOKEN_BULLET;
  mention->refers = (lead | TOKEN (mention->last + 1)->cues) & KZ_CUE_SAME ||
                    (TOKEN (mention->last + 1)->kind == KZ_TOKEN_MARK &&
                     TOKEN (mention->last + 2)->cues & KZ_CUE_SAME);
  if (mention->on_board) {
    gboolean doubtful = reader->heading & (KZ_CUE_IF | KZ_CUE_MAYBE | KZ_CUE_ASIDE);

    mention->weight = doubtful ? KZ_WEIGHT_CANDIDATE : KZ_WEIGHT_CHOSEN;
  } else {
    KzContext context = context_of (reader);

    kz_reply_weigh (&context, mention);
    if (continues_list (reader, mention))
      mention->weight = MENTION (reader->n_weighed - 1)->weight = KZ_WEIGHT_CANDIDATE;
  }

  if (kz_mention_is_whole (mention) && mention->weight != KZ_WEIGHT_ASIDE) {
    reader->move_named |= mention->weight == KZ_WEIGHT_CHOSEN ||
                          (mention->weight == KZ_WEIGHT_STATED && mention->prominent);
    /* One verb makes one choice. */
    reader->lead &= ~(KZ_CUES_OF_CHOICE | KZ_CUE_NOT | KZ_CUE_ME);
    reader->heading &= ~KZ_CUE_ANSWER;
  }
  reader->line_used = reader->section_used = TRUE;
  reader->n_weighed++;
}

static gboolean
is_option (const KzMention *mention)
{
  return mention->weight >= KZ_WEIGHT_CANDIDATE && !mention->withdrawn;
}

static void
choose (Reader *reader, KzMention *mention)
{
  if (!mention || mention->weight == KZ_WEIGHT_CHOSEN)
    return;
  mention->weight = KZ_WEIGHT_CHOSEN;
  mention->round = reader->round;
  reader->move_named = TRUE;
}

/* The recent whole move with this label. If none has a label, their order counts. */
static KzMention *
find_option (const Reader *reader, int label)
{
  KzMention *by_label = NULL;
  KzMention *by_order = NULL;
  gboolean labelled = FALSE;
  int count = 0;

  for (int i = MAX (reader->n_weighed - MAX_REACH, 0); i < reader->n_weighed; i++) {
    KzMention *mention = MENTION (i);

    if (!kz_mention_is_whole (mention) || !is_option (mention))
      continue;
    labelled |= mention->label != 0;
    if (mention->label == label && !(by_label && by_label->sentence == mention->sentence))
      by_label = mention;
    if (++count == label)
      by_order = mention;
  }
  return labelled ? by_label : count > 1 ? by_order : NULL;
}

/* "That's the one" chooses the latest option. "Your turn" does so if it is the only one. */
static void
confirm (Reader *reader, gboolean only_if_alone)
{
  KzMention *latest = NULL;
  int count = 0;

  for (int i = MAX (reader->n_weighed - MAX_REACH, 0); i < reader->n_weighed; i++) {
    if (is_option (MENTION (i)) && (kz_mention_is_whole (MENTION (i)) || !only_if_alone) &&
        (kz_mention_is_whole (MENTION (i)) || count == 0)) {
      latest = MENTION (i);
      count += kz_mention_is_whole (latest);
    }
  }
  if (!reader->move_named && (!only_if_alone || count == 1))
    choose (reader, latest);
}

/* "Either is fine" puts the options on one level, if there are several. */
static void
level_options (Reader *reader)
{
  for (int i = MAX (reader->n_weighed - MAX_REACH, 0);
       i < reader->n_weighed && find_option (reader, 2); i++)
    MENTION (i)->weight = MIN (MENTION (i)->weight, KZ_WEIGHT_CANDIDATE);
}

static void
follow_label (Reader *reader, int index)
{
  KzMention label = { KZ_UNSAID, KZ_UNSAID, KZ_UNSAID, index, index };
  KzMention *option = find_option (reader, TOKEN (index)->value);
  KzContext context = context_of (reader);

  context.lead &= ~KZ_CUE_MAYBE;
  if (kz_reply_weigh_words (&context, &label) == KZ_WEIGHT_CHOSEN && !(context.lead & KZ_CUE_YOU)) {
    choose (reader, option);
  } else {
    reader->label = option ? 0 : TOKEN (index)->value;
    reader->lead |= KZ_CUE_MAYBE;
  }
}

/* Whether a small number is the name of an option that was listed before. */
static gboolean
is_label (const Reader *reader, const KzMention *mention)
{
  const KzMention *option;

  if (kz_mention_has_cell (mention) || mention->stone < 1 || mention->stone > 9)
    return FALSE;
  option = find_option (reader, mention->stone);
  return option && option->label && option->stone != mention->stone && !mention->named;
}

static void
follow_second_thoughts (Reader *reader, guint cues)
{
  if (cues & KZ_CUE_CONFIRM && !(cues & kz_color_cue (reader->position->to_move)) &&
      !(reader->lead & (KZ_CUE_YOU | KZ_CUE_IF | KZ_CUE_NOT)))
    confirm (reader,
             (cues & (KZ_CUE_YOU | kz_color_cue (kz_opponent (reader->position->to_move)))) != 0);
  if (cues == (KZ_CUE_UNDECIDED | KZ_CUE_OR))
    level_options (reader);
  if (cues & KZ_CUE_RETHINK) {
    reader->round++;
    reader->move_named = FALSE;
  }
  /* Indecision weakens a bare mention. After a second thought, it undoes even a choice. */
  for (; cues & KZ_CUE_UNDECIDED && reader->n_doubted < reader->n_weighed; reader->n_doubted++) {
    KzMention *mention = MENTION (reader->n_doubted);

    if (mention->weight == KZ_WEIGHT_STATED && !mention->emphasised)
      mention->weight = KZ_WEIGHT_CANDIDATE;
  }
  for (; cues & KZ_CUE_UNDECIDED && reader->n_withdrawn < reader->n_weighed &&
         MENTION (reader->n_withdrawn)->round < reader->round;
       reader->n_withdrawn++) {
    KzMention *mention = MENTION (reader->n_withdrawn);

    mention->withdrawn =
        cues & KZ_CUE_RETHINK || (mention->weight == KZ_WEIGHT_CHOSEN && !mention->answers);
  }
}

static void
end_clause (Reader *reader)
{
  guint ended = KZ_CUE_NOT | KZ_CUE_EFFECT | KZ_CUE_OR | KZ_CUE_SAME;

  if (!(reader->lead & KZ_CUE_IF))
    ended |= KZ_CUE_YOU;
  if (!example_cue (reader))
    ended |= KZ_CUE_ASIDE;
  reader->lead &= ~ended | reader->heading;
}

/* A line that ends in a colon, or is short and has no mention, is a heading for those below. */
static void
end_line (Reader *reader, int index)
{
  int last = index - 1;
  gboolean empty = index == reader->line_start;

  while (last > reader->line_start && TOKEN (last)->kind == KZ_TOKEN_MARK)
    last--;
  if (empty) {
    if (reader->section_used)
      reader->heading = reader->label = 0;
  } else if ((!reader->line_used || TOKEN (last)->kind == KZ_TOKEN_COLON) &&
             TOKEN (reader->line_start)->kind != KZ_TOKEN_BULLET) {
    gboolean is_heading = TOKEN (last)->kind == KZ_TOKEN_COLON ||
                          (TOKEN (last)->kind < KZ_TOKEN_STOP && index - reader->line_start < 10);

    reader->heading = is_heading ? reader->lead & reader->line_cues & HANDED_DOWN : 0;
    reader->section_used = FALSE;
  }
  reader->line_start = index + 1;
  reader->line_used = FALSE;
  reader->line_cues = 0;
  reader->lead = reader->heading;
}

/* Weighs the mentions, and returns the number of second thoughts. */
int
kz_reply_follow (const KzPosition *position, GArray *tokens, GArray *mentions)
{
  Reader state = { position, tokens, mentions };
  Reader *reader = &state;

  for (int i = 0; i < (int) tokens->len; i++) {
    const KzToken *token = TOKEN (i);

    reader->sentence += token->kind >= KZ_TOKEN_STOP;
    if (reader->n_weighed < (int) mentions->len && MENTION (reader->n_weighed)->first == i) {
      if (is_label (reader, MENTION (reader->n_weighed))) {
        follow_label (reader, i);
        MENTION (reader->n_weighed++)->weight = KZ_WEIGHT_ASIDE;
      } else {
        follow_mention (reader, MENTION (reader->n_weighed));
      }
    } else if (token->kind == KZ_TOKEN_WORD) {
      follow_second_thoughts (reader, token->cues);
      follow_word (reader, token->cues,
                   i == reader->line_start + (TOKEN (reader->line_start)->kind == KZ_TOKEN_MARK));
    } else if (token->kind == KZ_TOKEN_LABEL) {
      follow_label (reader, i);
    } else if (token->kind == KZ_TOKEN_BULLET && token->value) {
      reader->label = token->value;
    } else if (token->kind == KZ_TOKEN_COMMA) {
      end_clause (reader);
    } else if (token->kind == KZ_TOKEN_NEWLINE) {
      end_line (reader, i);
    } else if (token->kind >= KZ_TOKEN_STOP) {
      reader->lead = 0;
    }
  }
  return reader->round;
}
