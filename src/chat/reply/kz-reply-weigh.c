/* Weighing: how firmly the words around a mention make it the writer's move. */

#include "kz-kazuhasami.h"
#include "kz-reply-private.h"

/* How many tokens after a mention may hold the verdict on it. */
#define MAX_VERDICT_DISTANCE 12

#define VERDICTS (KZ_CUE_IS_CHOSEN | KZ_CUE_IS_MAYBE | KZ_CUE_IS_REFUSED | KZ_CUE_IS_ASIDE)

#define TOKEN(index) (&g_array_index (context->tokens, KzToken, index))

/* The first word after the mention that judges it; `distance` counts the words before that. */
static guint
find_verdict (const KzContext *context, const KzMention *mention, int *distance)
{
  int end = mention->last + MAX_VERDICT_DISTANCE;
  guint inside = 0;

  *distance = 0;
  for (int i = mention->first; i < mention->last; i++)
    inside |= TOKEN (i)->cues & KZ_CUE_IS_CHOSEN;
  for (int i = mention->last + 1; i < end && TOKEN (i)->kind < KZ_TOKEN_STOP; i++) {
    const KzToken *token = TOKEN (i);

    /* "の隣" and "を返す" are about the word just before them. */
    if (token->cues & VERDICTS && (!(token->cues & KZ_CUE_EFFECT) || i == mention->last + 1))
      return token->cues & VERDICTS;
    if (token->cues & KZ_CUE_OR && *distance == 0)
      return KZ_CUE_OR;
    if (token->kind == KZ_TOKEN_COMMA && !(TOKEN (i + 1)->cues & (VERDICTS | KZ_CUE_OR)))
      break;
    if (i == context->next_mention)
      break;
    if (token->kind == KZ_TOKEN_UNKNOWN || token->cues & KZ_CUE_EFFECT)
      (*distance)++;
  }
  return inside;
}

static gboolean
is_asked (const KzContext *context, const KzMention *mention)
{
  KzTokenKind end = context->lead & KZ_CUES_OF_CHOICE ? KZ_TOKEN_COMMA : KZ_TOKEN_STOP;

  for (int i = mention->last; i < mention->last + 2 * MAX_VERDICT_DISTANCE; i++) {
    if (TOKEN (i)->kind >= end)
      return TOKEN (i)->kind == KZ_TOKEN_QUESTION;
  }
  return FALSE;
}

/* Whether the mention opens its line and is about all of its sentence. */
static gboolean
is_alone (const KzContext *context, const KzMention *mention)
{
  int n_words = 0;

  if (mention->first - context->line_start >= 8)
    return FALSE;
  for (int i = context->line_start; i < mention->first; i++)
    n_words += TOKEN (i)->kind == KZ_TOKEN_UNKNOWN;
  for (int i = mention->last + 1; TOKEN (i)->kind < KZ_TOKEN_STOP; i++) {
    if (TOKEN (i)->kind == KZ_TOKEN_UNKNOWN || i >= mention->last + 4)
      return FALSE;
  }
  return n_words < 2;
}

/* Whether the sentence goes on to say something about the mention: "17 at [3,4] is legal". */
static gboolean
is_topic (const KzContext *context, const KzMention *mention)
{
  int next = mention->last + 1 + (TOKEN (mention->last + 1)->cues == KZ_CUE_LINK);

  return !mention->emphasised && TOKEN (next)->cues & KZ_CUE_IS_TOPIC;
}

/* What the words alone say. */
KzWeight
kz_reply_weigh_words (const KzContext *context, const KzMention *mention)
{
  guint lead = context->lead;
  int distance;
  guint verdict = find_verdict (context, mention, &distance);

  /* In "I play 17 at [3,4] to attack later", the verdict is on something else. */
  if (distance > (lead & KZ_CUES_OF_CHOICE ? 0 : 2))
    verdict = 0;
  if (lead & KZ_CUE_ASIDE || verdict & KZ_CUE_IS_ASIDE ||
      (lead & KZ_CUE_NEXT && context->move_named))
    return KZ_WEIGHT_ASIDE;
  if (lead & KZ_CUE_NOT || verdict & KZ_CUE_IS_REFUSED)
    return KZ_WEIGHT_REFUSED;
  if (lead & KZ_CUE_IF && (lead & KZ_CUE_YOU || context->move_named))
    return KZ_WEIGHT_ASIDE;
  if (lead & (KZ_CUE_IF | KZ_CUE_OR) || verdict & KZ_CUE_OR || is_asked (context, mention))
    return KZ_WEIGHT_CANDIDATE;
  if (verdict & KZ_CUE_IS_CHOSEN)
    return KZ_WEIGHT_CHOSEN;
  if (lead & KZ_CUE_MAYBE || (verdict & KZ_CUE_IS_MAYBE && !(lead & KZ_CUES_OF_CHOICE)))
    return KZ_WEIGHT_CANDIDATE;
  if (lead & KZ_CUES_OF_CHOICE ||
      (mention->named && kz_mention_is_whole (mention) &&
       TOKEN (mention->first - (mention->first > 0))->kind == KZ_TOKEN_COLON))
    return KZ_WEIGHT_CHOSEN;
  return is_topic (context, mention) ? KZ_WEIGHT_CANDIDATE : KZ_WEIGHT_STATED;
}

/* The position tells a recap or a forecast from a move, whatever the words. It never favours a
 * mention for being legal. */
static KzWeight
weigh_against_board (const KzContext *context, const KzMention *mention)
{
  const KzPosition *position = context->position;
  KzWeight weight = kz_reply_weigh_words (context, mention);
  guint lead = context->lead;
  gboolean chosen = weight == KZ_WEIGHT_CHOSEN;
  gboolean answer = chosen && lead & KZ_CUE_ANSWER && !(lead & KZ_CUE_EFFECT);
  gboolean played = kz_stone_is_played (position, mention->stone);
  gboolean theirs = kz_stone_in (G_MAXUINT64, mention->stone) &&
                    kz_stone_owner (mention->stone) != position->to_move;
  int standing = kz_stone_at (position, mention->row, mention->column);

  if (weight <= KZ_WEIGHT_ASIDE)
    return weight;
  if (mention->oblique && (kz_mention_has_cell (mention) || !chosen || lead & KZ_CUES_OF_CHOICE))
    return KZ_WEIGHT_ASIDE;
  /* The stone stands there already. */
  if (standing && standing == mention->stone) {
    if (theirs || !chosen || lead & KZ_CUE_EFFECT)
      return KZ_WEIGHT_ASIDE;
    return answer ? KZ_WEIGHT_CHOSEN : KZ_WEIGHT_STATED;
  }
  /* Advice or a forecast for the opponent. */
  if (lead & KZ_CUE_YOU &&
      (theirs || !kz_mention_has_stone (mention) || (!chosen && !(lead & KZ_CUE_ME))))
    return KZ_WEIGHT_ASIDE;
  if (theirs && lead & kz_color_cue (kz_opponent (position->to_move)) && !(lead & KZ_CUE_ME))
    return played || context->move_named ? KZ_WEIGHT_ASIDE : MIN (weight, KZ_WEIGHT_STATED);
  /* So is the opponent's stone after the choice, unless the writer claims it. */
  if (theirs &&
      ((lead & KZ_CUE_NEXT && !chosen) ||
       (context->move_named && !(lead & (KZ_CUE_ME | KZ_CUE_RETHINK)) && !mention->named)))
    return KZ_WEIGHT_ASIDE;
  /* A stone that is flipped, not placed. */
  if (lead & KZ_CUE_EFFECT &&
      ((played && (theirs || standing)) || !kz_mention_is_whole (mention)) &&
      !(chosen && !(lead & KZ_CUES_OF_CHOICE)))
    return KZ_WEIGHT_ASIDE;
  return weight;
}

void
kz_reply_weigh (const KzContext *context, KzMention *mention)
{
  mention->emphasised = TOKEN (mention->last + 1)->kind == KZ_TOKEN_MARK;
  mention->prominent = mention->emphasised || is_alone (context, mention);
  mention->weight = weigh_against_board (context, mention);
}
