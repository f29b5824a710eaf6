/* Weighing: how firmly the words around each mention make it the writer's move. */

#include "kz-kazuhasami.h"
#include "reply/kz-reply-private.h"

/* How many tokens after a mention may hold the verdict on it. */
#define MAX_VERDICT_DISTANCE 12
/* How many mentions back a confirmation or an option's name can reach. */
#define MAX_REACH 16

#define VERDICTS (KZ_CUE_IS_CHOSEN | KZ_CUE_IS_MAYBE | KZ_CUE_IS_REFUSED | KZ_CUE_IS_ASIDE)
#define CHOICE (KZ_CUE_VERB | KZ_CUE_ANSWER)
/* The cues that a heading hands down to the lines below it. */
#define HANDED_DOWN                                                                                \
  (KZ_CUE_ANSWER | KZ_CUE_MAYBE | KZ_CUE_YOU | KZ_CUE_ASIDE | KZ_CUE_EFFECT | KZ_CUE_NEXT |        \
   KZ_CUE_IF)

#define TOKEN(index) (&g_array_index (reader->tokens, KzToken, index))
#define MENTION(index) (&g_array_index (reader->mentions, KzMention, index))

typedef struct {
  const KzPosition *position;
  const KzMove *last_move;
  GArray *tokens;
  GArray *mentions;
  int n_weighed;

  guint lead;    /* the cues in force at this point of the sentence */
  guint heading; /* the cues that each line of this section starts with */
  gboolean section_used;
  gboolean line_used;  /* the line has a mention */
  int line_start;      /* token */
  int label;           /* of the option being described */
  int round;           /* second thoughts so far */
  int n_withdrawn;     /* mentions that no withdrawal need look at again */
  gboolean move_named; /* a whole move has been stated or chosen */
} Reader;

static guint
own_colour (const Reader *reader)
{
  return reader->position->to_move == KZ_WHITE ? KZ_CUE_WHITE : KZ_CUE_BLACK;
}

static guint
other_colour (const Reader *reader)
{
  return own_colour (reader) ^ (KZ_CUE_WHITE | KZ_CUE_BLACK);
}

/* Brings the cues in force up to date with one more word. */
static void
follow_word (Reader *reader, guint cues)
{
  if (cues & KZ_CUE_TURN)
    reader->lead &= KZ_CUE_ME | KZ_CUE_ASIDE | KZ_CUE_NEXT;
  if (cues & KZ_CUE_ME)
    reader->lead &= KZ_CUE_IF | KZ_CUE_ASIDE | KZ_CUE_NEXT | KZ_CUE_ANSWER;
  if (cues & KZ_CUE_ANSWER && !(reader->lead & KZ_CUE_YOU))
    reader->lead &= KZ_CUE_ME | KZ_CUE_ASIDE | KZ_CUE_NEXT | KZ_CUE_IF | other_colour (reader);
  if (cues & KZ_CUE_YOU && !(reader->lead & KZ_CUE_VERB))
    reader->lead &= ~(KZ_CUE_ME | KZ_CUE_ANSWER);
  if (cues & own_colour (reader))
    reader->lead &= ~other_colour (reader);
  if (cues & KZ_CUE_VERB) {
    reader->lead &= ~KZ_CUE_EFFECT;
    if (!(reader->lead & (KZ_CUE_ME | KZ_CUE_WHITE | KZ_CUE_BLACK)))
      cues &= ~KZ_CUE_VERB;
  }
  reader->lead |= cues & ~VERDICTS;
}

/* The first word after the mention that judges it. `distance` is how many other words came first.
 */
static guint
find_verdict (const Reader *reader, const KzMention *mention, int *distance)
{
  int next = reader->n_weighed + 1;
  int end = mention->last + MAX_VERDICT_DISTANCE;
  guint inside = 0;

  *distance = 0;
  for (int i = mention->first; i < mention->last; i++)
    inside |= TOKEN (i)->cues & KZ_CUE_IS_CHOSEN;
  for (int i = mention->last + 1; i < end && TOKEN (i)->kind < KZ_TOKEN_STOP; i++) {
    const KzToken *token = TOKEN (i);

    if (token->cues & VERDICTS)
      return token->cues & VERDICTS;
    if (token->cues & KZ_CUE_OR && *distance == 0)
      return KZ_CUE_OR;
    if (token->kind == KZ_TOKEN_COMMA && !(TOKEN (i + 1)->cues & (VERDICTS | KZ_CUE_OR)))
      break;
    if (next < (int) reader->mentions->len && MENTION (next)->first == i)
      break;
    if (token->kind == KZ_TOKEN_NUMBER || token->kind == KZ_TOKEN_CELL)
      *distance = MAX_VERDICT_DISTANCE;
    else if (token->kind == KZ_TOKEN_UNKNOWN || token->cues & KZ_CUE_EFFECT)
      (*distance)++;
  }
  return inside;
}

static gboolean
is_asked (const Reader *reader, const KzMention *mention)
{
  for (int i = mention->last; i < mention->last + MAX_VERDICT_DISTANCE; i++) {
    if (TOKEN (i)->kind >= KZ_TOKEN_COMMA)
      return TOKEN (i)->kind == KZ_TOKEN_QUESTION;
  }
  return FALSE;
}

static gboolean
is_prominent (const Reader *reader, const KzMention *mention)
{
  gboolean alone = mention->first - reader->line_start < 8;

  for (int i = MAX (mention->first - 3, 0); i <= mention->last + 1; i++) {
    if (TOKEN (i)->kind == KZ_TOKEN_MARK)
      return TRUE;
  }
  for (int i = mention->last + 1; alone && TOKEN (i)->kind < KZ_TOKEN_STOP; i++)
    alone = TOKEN (i)->kind != KZ_TOKEN_UNKNOWN && i < mention->last + 4;
  return alone;
}

/* What the words alone say. */
static KzWeight
weigh_words (const Reader *reader, const KzMention *mention)
{
  guint lead = reader->lead;
  int distance;
  guint verdict = find_verdict (reader, mention, &distance);

  /* In "I play 17 at [3,4] to attack later", the verdict is on something else. */
  if (distance > (lead & CHOICE ? 0 : 2) && !(verdict & KZ_CUE_IS_CHOSEN))
    verdict = 0;
  if (lead & KZ_CUE_ASIDE || verdict & KZ_CUE_IS_ASIDE ||
      (lead & KZ_CUE_NEXT && reader->move_named))
    return KZ_WEIGHT_ASIDE;
  if (lead & KZ_CUE_NOT || verdict & KZ_CUE_IS_REFUSED)
    return KZ_WEIGHT_REFUSED;
  if (lead & KZ_CUE_IF && (lead & KZ_CUE_YOU || reader->move_named))
    return KZ_WEIGHT_ASIDE;
  if (lead & (KZ_CUE_IF | KZ_CUE_OR) || verdict & KZ_CUE_OR || is_asked (reader, mention))
    return KZ_WEIGHT_CANDIDATE;
  if (verdict & KZ_CUE_IS_CHOSEN)
    return KZ_WEIGHT_CHOSEN;
  if (lead & KZ_CUE_MAYBE || (verdict & KZ_CUE_IS_MAYBE && !(lead & CHOICE)))
    return KZ_WEIGHT_CANDIDATE;
  if (lead & CHOICE || (mention->named && kz_mention_is_whole (mention) &&
                        TOKEN (mention->first - (mention->first > 0))->kind == KZ_TOKEN_COLON))
    return KZ_WEIGHT_CHOSEN;
  return KZ_WEIGHT_STATED;
}

/* The position tells a recap or a forecast from a move, whatever the words. It never favours a
 * mention for being legal. */
static KzWeight
weigh (const Reader *reader, const KzMention *mention)
{
  const KzPosition *position = reader->position;
  KzWeight weight = weigh_words (reader, mention);
  guint lead = reader->lead;
  gboolean chosen = weight == KZ_WEIGHT_CHOSEN;
  gboolean answer = chosen && lead & KZ_CUE_ANSWER && !(lead & KZ_CUE_EFFECT);
  gboolean played = kz_stone_is_played (position, mention->stone);
  gboolean theirs = kz_stone_in (G_MAXUINT64, mention->stone) &&
                    kz_stone_owner (mention->stone) != position->to_move;
  int standing = kz_stone_at (position, mention->row, mention->column);

  if (weight <= KZ_WEIGHT_ASIDE)
    return weight;
  if (standing && standing == mention->stone) {
    if (reader->last_move && reader->last_move->stone == standing)
      return answer && !(lead & KZ_CUE_YOU) ? KZ_WEIGHT_MISTAKEN : KZ_WEIGHT_ASIDE;
    if (theirs || !chosen || lead & KZ_CUE_EFFECT)
      return KZ_WEIGHT_ASIDE;
    return answer ? KZ_WEIGHT_CHOSEN : KZ_WEIGHT_STATED;
  }
  if (lead & KZ_CUE_YOU && !(lead & KZ_CUE_VERB && lead & KZ_CUE_ME && !theirs)) {
    if (theirs || played || !kz_mention_has_stone (mention) || !chosen)
      return KZ_WEIGHT_ASIDE;
  }
  if (theirs && lead & other_colour (reader) && !(lead & KZ_CUE_ME))
    return weight >= KZ_WEIGHT_STATED && !played ? KZ_WEIGHT_MISTAKEN : KZ_WEIGHT_ASIDE;
  if (lead & KZ_CUE_EFFECT && (played || standing || !kz_mention_is_whole (mention)) &&
      !(chosen && !(lead & CHOICE)))
    return KZ_WEIGHT_ASIDE;
  if (!chosen && (played || !kz_mention_has_stone (mention)) &&
      (standing || !kz_mention_has_cell (mention)) && !mention->named)
    return KZ_WEIGHT_ASIDE;
  return weight;
}

static void
follow_mention (Reader *reader, KzMention *mention)
{
  guint lead = reader->lead;
  guint inside = 0;

  /* The verb may stand between the halves: "with 17, I take [3,4]". */
  for (int i = mention->first + 1; i < mention->last; i++)
    inside |= TOKEN (i)->cues;
  if (inside & KZ_CUE_VERB && (inside | lead) & KZ_CUE_ME)
    follow_word (reader, (inside & (KZ_CUE_ME | KZ_CUE_MAYBE)) | KZ_CUE_VERB);

  mention->round = reader->round;
  mention->label = reader->label;
  mention->refers = (lead | TOKEN (mention->last + 1)->cues) & KZ_CUE_SAME ||
                    (TOKEN (mention->last + 1)->kind == KZ_TOKEN_MARK &&
                     TOKEN (mention->last + 2)->cues & KZ_CUE_SAME);
  if (mention->on_board) {
    gboolean doubtful = reader->heading & (KZ_CUE_IF | KZ_CUE_MAYBE | KZ_CUE_ASIDE);

    mention->weight = doubtful ? KZ_WEIGHT_CANDIDATE : KZ_WEIGHT_CHOSEN;
  } else {
    mention->prominent = is_prominent (reader, mention);
    mention->weight = weigh (reader, mention);
  }

  if (kz_mention_is_whole (mention) && mention->weight != KZ_WEIGHT_ASIDE) {
    reader->move_named |= mention->weight >= KZ_WEIGHT_STATED;
    /* One verb makes one choice. */
    reader->lead &= ~(CHOICE | KZ_CUE_NOT | KZ_CUE_ME);
    reader->heading &= ~KZ_CUE_ANSWER;
  }
  reader->line_used = reader->section_used = TRUE;
  reader->n_weighed++;
}

/* Makes a choice of the latest option with this label, or of the latest of any if `label` is 0. */
static void
confirm (Reader *reader, int label)
{
  for (int i = reader->n_weighed - 1; i >= MAX (reader->n_weighed - MAX_REACH, 0); i--) {
    KzMention *mention = MENTION (i);

    if (mention->weight < KZ_WEIGHT_CANDIDATE || mention->withdrawn ||
        (label && (mention->label != label || !kz_mention_is_whole (mention))))
      continue;
    mention->weight = KZ_WEIGHT_CHOSEN;
    mention->round = reader->round;
    reader->move_named = TRUE;
    return;
  }
}

static void
follow_label (Reader *reader, int index)
{
  KzMention label = { KZ_UNSAID, KZ_UNSAID, KZ_UNSAID, index, index };
  guint lead = reader->lead;

  reader->lead &= ~KZ_CUE_MAYBE;
  if (weigh_words (reader, &label) == KZ_WEIGHT_CHOSEN && !(lead & KZ_CUE_YOU)) {
    confirm (reader, TOKEN (index)->value);
  } else {
    reader->label = TOKEN (index)->value;
    reader->lead = lead | KZ_CUE_MAYBE;
  }
}

static void
follow_second_thoughts (Reader *reader, guint cues)
{
  if (cues & KZ_CUE_CONFIRM && !(reader->lead & (KZ_CUE_YOU | KZ_CUE_IF | KZ_CUE_NOT)))
    confirm (reader, 0);
  if (cues & (KZ_CUE_RETHINK | KZ_CUE_WITHDRAW)) {
    reader->round++;
    reader->move_named = FALSE;
  }
  for (; cues & KZ_CUE_WITHDRAW && reader->n_withdrawn < reader->n_weighed; reader->n_withdrawn++)
    MENTION (reader->n_withdrawn)->withdrawn = TRUE;
}

/* A line without a mention that ends in a colon, or is short, is a heading for those below. */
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
  } else if (!reader->line_used && TOKEN (reader->line_start)->kind != KZ_TOKEN_BULLET) {
    gboolean is_heading = TOKEN (last)->kind == KZ_TOKEN_COLON ||
                          (TOKEN (last)->kind < KZ_TOKEN_STOP && index - reader->line_start < 10);

    reader->heading = is_heading ? reader->lead & HANDED_DOWN : 0;
    if (is_heading && reader->lead & KZ_CUE_VERB && !(reader->lead & KZ_CUE_NOT))
      reader->heading |= KZ_CUE_ANSWER;
    reader->section_used = FALSE;
  }
  reader->line_start = index + 1;
  reader->line_used = FALSE;
  reader->lead = reader->heading;
}

void
kz_reply_weigh (const KzPosition *position, const KzMove *last_move, GArray *tokens,
                GArray *mentions)
{
  Reader state = { position, last_move, tokens, mentions };
  Reader *reader = &state;

  for (int i = 0; i < (int) tokens->len; i++) {
    const KzToken *token = TOKEN (i);

    if (reader->n_weighed < (int) mentions->len && MENTION (reader->n_weighed)->first == i) {
      follow_mention (reader, MENTION (reader->n_weighed));
    } else if (token->kind == KZ_TOKEN_WORD) {
      follow_second_thoughts (reader, token->cues);
      follow_word (reader, token->cues);
    } else if (token->kind == KZ_TOKEN_LABEL) {
      follow_label (reader, i);
    } else if (token->kind == KZ_TOKEN_BULLET && token->value) {
      reader->label = token->value;
    } else if (token->kind == KZ_TOKEN_COMMA) {
      reader->lead &= ~(KZ_CUE_NOT | KZ_CUE_EFFECT | KZ_CUE_OR | KZ_CUE_SAME);
      if (!(reader->lead & KZ_CUE_IF))
        reader->lead &= ~KZ_CUE_YOU | reader->heading;
    } else if (token->kind == KZ_TOKEN_NEWLINE) {
      end_line (reader, i);
    } else if (token->kind >= KZ_TOKEN_STOP) {
      reader->lead = 0;
    }
  }
}
