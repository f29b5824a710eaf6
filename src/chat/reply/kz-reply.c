/* Reads a reply in two tiers: a marked answer is sure unless the rest speaks against it, and
 * anything else is the prose reader's guess. */

#include "kz-reply.h"

#include "kz-chat.h"
#include "kz-game-tree.h"
#include "kz-markdown.h"
#include "kz-marked.h"
#include "kz-pattern.h"
#include "kz-reasoning.h"
#include "kz-reply-private.h"
#include "kz-text.h"

#define MENTION(index) (&g_array_index (mentions, KzMention, index))

/* The index of the last mention in words of `answer`, or the number of mentions. */
static guint
find_last (GArray *mentions, const KzMention *answer)
{
  for (guint i = mentions->len; i-- > 0;) {
    if (!MENTION (i)->on_board && kz_mention_is_whole (MENTION (i)) &&
        kz_mention_includes (answer, MENTION (i)))
      return i;
  }
  return mentions->len;
}

static gboolean
is_plain_choice (const KzMention *mention)
{
  return !mention->withdrawn &&
         (mention->weight == KZ_WEIGHT_CHOSEN ||
          (mention->weight == KZ_WEIGHT_STATED && kz_mention_is_whole (mention) &&
           (mention->named || (mention->prominent && !mention->listed))));
}

/* "I'll take your 47": a stone that is on the board already is a capture, and no choice. */
static gboolean
is_capture (const KzMention *mention, const KzPosition *position)
{
  return mention->stone > 0 && !kz_mention_has_cell (mention) && mention->stone <= KZ_STONES &&
         memchr (position->numbers, mention->stone, KZ_CELLS);
}

/* What the board shows, or the words choose, instead of the answer. A choice no longer counts once
 * the answer, or a second thought, has come after it. */
static const KzMention *
find_rival (GArray *mentions, const KzMention *answer, const KzPosition *position)
{
  guint mark = find_last (mentions, answer);
  const KzMention *rival = NULL;
  gboolean named = FALSE;

  for (guint i = 0; i < mentions->len; i++) {
    const KzMention *mention = MENTION (i);
    gboolean whole = kz_mention_is_whole (mention);

    if (i == mark) {
      if (rival && rival->round < mention->round - mention->concludes)
        rival = NULL;
    } else if (kz_mention_includes (answer, mention)) {
      if (whole && mention->weight == KZ_WEIGHT_REFUSED && i + 1 == mark)
        rival = mention;
      else if (whole && !mention->on_board && i < mark && mention->weight >= KZ_WEIGHT_CANDIDATE)
        rival = NULL;
      named |= whole;
    } else if (mention->on_board && mention->weight == KZ_WEIGHT_CHOSEN) {
      return mention;
    } else if (is_plain_choice (mention) && (whole || !named) && !is_capture (mention, position)) {
      rival = mention;
    }
  }
  return rival;
}

/* Lets the marked answer overrule the prose reader's `moves`. Returns whether it is sure. */
static gboolean
honour (const KzMarked *marked, GArray *mentions, int n_rounds, const KzPosition *position,
        KzChoices *moves)
{
  KzMention answer = { marked->stone, marked->row, marked->column };
  const KzMention *rival = find_rival (mentions, &answer, position);
  guint mark = find_last (mentions, &answer);
  gboolean agreed = moves->length == 1 && kz_mention_includes (&answer, &moves->items[0]);

  /* A line in the middle of a text may be an option, or be taken back further down. */
  if (!marked->closing)
    return agreed && !rival && marked->fenced && mark < mentions->len &&
           MENTION (mark)->round == n_rounds;
  if (!rival || moves->length < 2)
    *moves = (KzChoices){ .length = 1, .items = { answer } };
  for (int i = 1; i < moves->length; i++) {
    if (kz_mention_includes (&answer, &moves->items[i])) {
      moves->items[i] = moves->items[0];
      moves->items[0] = answer;
    }
  }
  return !rival;
}

static char *
normalise (const char *text)
{
  g_autofree char *said = kz_reasoning_remove (text);
  g_autofree char *own = kz_talk_remove_quotes (said);
  g_autofree char *plain = kz_text_to_plain (own);
  g_autofree char *unwrapped = kz_marked_unwrap (plain);

  return kz_reply_normalise (unwrapped);
}

/* The game must not be over, and `text` must be valid UTF-8 of at most KZ_REPLY_MAX_BYTES.
 * Time is linear in the size of `text`. */
KzReply
kz_reply_read (const KzRules *rules, const KzPosition *position, const char *text)
{
  g_autofree char *normalised = normalise (text);
  KzMarked marked;
  gboolean is_marked = kz_marked_find (normalised, &marked);
  gboolean own_prompt;
  g_autoptr (GArray) tokens = kz_reply_tokenise (position, normalised, &own_prompt);
  g_autoptr (GArray) mentions = kz_reply_find_mentions (position, tokens);
  int n_rounds = kz_reply_follow (position, tokens, mentions);
  KzChoices moves = kz_reply_decide (position, mentions);
  gboolean sure = is_marked && honour (&marked, mentions, n_rounds, position, &moves);
  KzReply reply = { KZ_REPLY_AMBIGUOUS };

  if (kz_chat_is_reflowed (text))
    return (KzReply){ KZ_REPLY_NONE, .own_prompt = TRUE };
  /* Legality is judged only now, so an illegal choice cannot give way to a legal mention. */
  for (int i = 0; i < moves.length; i++) {
    const KzMention *mention = &moves.items[i];
    KzReading *reading = &reply.readings[reply.n_readings++];

    reading->move = (KzMove){ mention->stone, kz_cell_at (mention->row, mention->column) };
    reading->fault = rules->check (position, reading->move);
    g_snprintf (reading->text.text, sizeof reading->text.text, "%d@%d,%d", mention->stone,
                mention->row, mention->column);
  }
  if (moves.length == 0) {
    reply.result = KZ_REPLY_NONE;
    reply.own_prompt = own_prompt;
  } else if (moves.length == 1) {
    reply.result = reply.readings[0].fault == KZ_FAULT_NONE ? KZ_REPLY_MOVE : KZ_REPLY_ILLEGAL;
    reply.sure = sure && reply.result == KZ_REPLY_MOVE;
  }
  return reply;
}

/* What a reply says besides its reasoning, its MOVE line and a copy of the board, as plain text
 * that is fit to show; or NULL. */
char *
kz_reply_dup_remark (const char *text)
{
  static KzPattern no_talk = {
    "(?:^[ #>*_`]{0,9}|(?<=[.!] |。)[*`]{0,3})move[*_ ]{0,3}(?::|：).*\\n?"
    "|^(?:[ *]{0,4}\\[(?:[0-7],[0-7]|[wb]:[0-9]{1,2})\\]){8}[ *]{0,4}$\\n?"
  };
  g_autofree char *said = kz_reasoning_remove (text);
  g_autofree char *words = kz_reply_remove_template (said);
  g_autofree char *rest = kz_pattern_replace (&no_talk, words, "");
  /* Marks take up room, so more is read than is kept. */
  g_autofree char *start = kz_text_bound (g_strstrip (rest), 2 * KZ_MAX_REMARK_LENGTH);
  g_autofree char *plain = kz_markdown_remove (start);
  g_autofree char *remark = kz_text_bound (g_strstrip (plain), KZ_MAX_REMARK_LENGTH);

  g_strstrip (remark);
  return *remark ? g_steal_pointer (&remark) : NULL;
}
