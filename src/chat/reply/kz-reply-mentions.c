/* Finding mentions: which number goes with which cell. */

#include "kz-kazuhasami.h"
#include "kz-reply-private.h"

/* A number and a cell further apart than this, by gap_cost (), do not belong together. */
#define MAX_COST 16
#define MIN_LIST_LENGTH 3

#define TOKEN(index) (&g_array_index (tokens, KzToken, index))
#define MENTION(index) (&g_array_index (mentions, KzMention, index))

static gboolean
is_filler (const KzToken *token)
{
  return token->kind == KZ_TOKEN_MARK ||
         (token->kind == KZ_TOKEN_WORD &&
          !(token->cues &
            ~(KZ_CUE_WHITE | KZ_CUE_BLACK | KZ_CUE_STONE | KZ_CUE_CELL | KZ_CUE_IS_TOPIC)));
}

/* Whether the token follows a name such as "Number:" or "場所は", even on the line above. */
static gboolean
is_named (GArray *tokens, int index, guint name)
{
  gboolean apart = FALSE;

  if (TOKEN (index)->cues & name)
    return TRUE;
  for (int i = index - 1; i >= 0 && i > index - 7; i--) {
    const KzToken *token = TOKEN (i);

    if (token->cues & name)
      return TRUE;
    if (token->kind == KZ_TOKEN_COMMA || token->kind == KZ_TOKEN_NEWLINE) {
      if (apart)
        break;
      apart = TRUE;
    } else if (!is_filler (token) && token->kind != KZ_TOKEN_COLON && token->cues != KZ_CUE_LINK) {
      break;
    }
  }
  return FALSE;
}

static gboolean
is_oblique (GArray *tokens, int index)
{
  int before = index > 1 && TOKEN (index - 1)->kind == KZ_TOKEN_MARK ? index - 2 : index - 1;

  return TOKEN (index + 1)->cues & KZ_CUE_IS_ASIDE ||
         (before >= 0 &&
          (TOKEN (before)->script == KZ_SCRIPT_LATIN || TOKEN (before)->cues == KZ_CUE_EFFECT));
}

/* Lists such as "2, 4, 6" and "[3,3][3,4][4,3]" say what is possible, not what is played. */
static void
drop_lists (GArray *tokens, KzTokenKind kind)
{
  for (int start = 0, end; start < (int) tokens->len; start = MAX (end, start + 1)) {
    int n_items = 0;

    for (end = start; TOKEN (end)->kind == kind && TOKEN (end + 1)->value != '@'; n_items++)
      end += 1 + (TOKEN (end + 1)->kind == KZ_TOKEN_COMMA);
    for (int i = start; i < end && n_items >= MIN_LIST_LENGTH; i++)
      *TOKEN (i) = (KzToken){ KZ_TOKEN_UNKNOWN };
  }
}

/* How loosely two halves are joined; 0 for "17 at [3,4]" and "[3,4]に17". */
static int
gap_cost (const KzPosition *position, GArray *tokens, const KzMention *a, const KzMention *b)
{
  int stone = kz_mention_has_stone (a) ? a->stone : b->stone;
  gboolean linked = FALSE;
  int cost = 0;

  if (a->on_board || b->on_board || kz_mention_is_whole (a) || kz_mention_is_whole (b) ||
      kz_mention_has_stone (a) == kz_mention_has_stone (b) || b->first - a->last > 2 * MAX_COST)
    return G_MAXINT;
  /* A half may only be a landmark: "17 below [3,4]", "[3,5]（20の隣）". */
  if ((b->oblique || TOKEN (a->last + 1)->cues & KZ_CUE_IS_ASIDE))
    return G_MAXINT;
  for (int i = a->last + 1; i < b->first; i++) {
    const KzToken *token = TOKEN (i);

    if (token->kind >= KZ_TOKEN_STOP && !(a->named && b->named))
      return G_MAXINT;
    if (token->cues & (KZ_CUE_IS_REFUSED | KZ_CUE_IS_MAYBE | KZ_CUE_NOT | KZ_CUE_RETHINK |
                       KZ_CUE_YOU | KZ_CUE_ASIDE | KZ_CUE_IS_ASIDE | KZ_CUE_OPTION))
      return G_MAXINT;
    if (token->cues & KZ_CUE_LINK)
      linked = TRUE;
    else if (token->kind >= KZ_TOKEN_COMMA || token->cues & (KZ_CUE_EFFECT | KZ_CUE_OR))
      cost += 3;
    else if (!is_filler (token))
      cost++;
  }
  if (cost == 0 && linked)
    return 1;
  return 2 + cost + (kz_stone_in (position->hands[position->to_move], stone) ? 0 : 3);
}

static void
join (KzMention *a, const KzMention *b)
{
  if (kz_mention_has_stone (b)) {
    a->stone = b->stone;
  } else {
    a->row = b->row;
    a->column = b->column;
  }
  a->last = b->last;
  a->named &= b->named;
  a->oblique = FALSE;
}

/* Joins neighbouring halves that cost at most `limit`. A stone and the cell that it stands on are
 * not in the way: "17 next to the 20 at [3,4], on [3,5]". */
static void
join_neighbours (const KzPosition *position, GArray *tokens, GArray *mentions, int limit)
{
  guint n_kept = 0;
  int open = -1;

  for (guint i = 0; i < mentions->len; i++) {
    KzMention mention = *MENTION (i);

    if (open >= 0 && gap_cost (position, tokens, MENTION (open), &mention) <= limit) {
      join (MENTION (open), &mention);
      continue;
    }
    if (!kz_mention_is_whole (&mention) ||
        kz_stone_at (position, mention.row, mention.column) != mention.stone)
      open = n_kept;
    *MENTION (n_kept++) = mention;
  }
  g_array_set_size (mentions, n_kept);
}

/* A small number that begins the line of a whole move, as in "① 17を[3,4]", is the line's bullet.
 */
static gboolean
is_bullet (GArray *tokens, const KzMention *mention, const KzMention *next)
{
  int before = mention->first - 1;

  while (before >= 0 && before > mention->first - 4 && TOKEN (before)->kind != KZ_TOKEN_NEWLINE &&
         (is_filler (TOKEN (before)) || TOKEN (before)->kind == KZ_TOKEN_COLON))
    before--;
  return !kz_mention_has_cell (mention) && mention->stone <= 9 && kz_mention_is_whole (next) &&
         next->first - mention->last < 5 &&
         (before < 0 || TOKEN (before)->kind == KZ_TOKEN_NEWLINE);
}

/* Whether a lone half is a stone on the board, or a cell with a stone on it. */
static gboolean
is_landmark (const KzPosition *position, const KzMention *mention)
{
  return !kz_mention_is_whole (mention) && (kz_stone_is_played (position, mention->stone) ||
                                            kz_stone_at (position, mention->row, mention->column));
}

/* "I use 41" and "41を使います" choose a stone, even one that is gone. */
static gboolean
has_verb (GArray *tokens, const KzMention *mention)
{
  guint cues = 0;

  for (int i = mention->first - 1; i >= 0 && i > mention->first - 7; i--) {
    cues |= TOKEN (i)->cues & (KZ_CUE_VERB | KZ_CUE_ANSWER);
    if (!is_filler (TOKEN (i)) && TOKEN (i)->kind != KZ_TOKEN_COLON &&
        !(TOKEN (i)->cues & (KZ_CUE_LINK | KZ_CUE_SAME)))
      break;
  }
  for (int i = mention->last + 1; i < mention->last + 5; i++) {
    cues |= TOKEN (i)->cues & KZ_CUE_IS_CHOSEN;
    if (!is_filler (TOKEN (i)) && !(TOKEN (i)->cues & KZ_CUE_LINK))
      break;
  }
  return cues != 0;
}

/* Removes the halves that only point at the board, so that the others can meet. */
static GArray *
without_landmarks (const KzPosition *position, GArray *tokens, GArray *mentions)
{
  GArray *kept = g_array_new (FALSE, FALSE, sizeof (KzMention));

  for (guint i = 0; i < mentions->len; i++) {
    const KzMention *mention = MENTION (i);

    if (i + 1 < mentions->len && is_bullet (tokens, mention, mention + 1))
      TOKEN (mention->first)->kind = KZ_TOKEN_BULLET;
    else if (!is_landmark (position, mention) || mention->named || has_verb (tokens, mention))
      g_array_append_vals (kept, mention, 1);
  }
  return kept;
}

/* In "17 at [3,4] or [3,5]", the lone half shares the other one. */
static void
share_across_or (GArray *tokens, GArray *mentions)
{
  for (guint i = 1; i < mentions->len; i++) {
    KzMention *a = MENTION (i - 1);
    KzMention *b = MENTION (i);
    KzMention *half = kz_mention_is_whole (a) ? b : a;
    const KzMention *whole = half == a ? b : a;
    guint cues = 0;

    for (int j = a->last + 1; j < b->first && b->first - a->last < 6; j++)
      cues |= TOKEN (j)->cues;
    if (!(cues & KZ_CUE_OR) || !kz_mention_is_whole (whole) || kz_mention_is_whole (half))
      continue;
    if (kz_mention_has_stone (half)) {
      half->row = whole->row;
      half->column = whole->column;
    } else {
      half->stone = whole->stone;
    }
  }
}

/* Whether a number is an enemy stone on the board, in a sentence that has named one from the hand:
 * "I reply with 49 and take the 24". */
static gboolean
is_prey (const KzPosition *position, GArray *tokens, GArray *mentions, int index)
{
  const KzMention *last = mentions->len ? MENTION (mentions->len - 1) : NULL;
  int stone = TOKEN (index)->value;

  if (!last || !kz_stone_in (position->hands[position->to_move], last->stone) ||
      index - last->last > 6 || !kz_stone_is_played (position, stone) ||
      kz_stone_owner (stone) == position->to_move)
    return FALSE;
  for (int i = last->last; i < index; i++) {
    if (TOKEN (i)->kind >= KZ_TOKEN_STOP)
      return FALSE;
  }
  return !(TOKEN (index + 1)->cues & KZ_CUE_LINK && TOKEN (index + 2)->kind == KZ_TOKEN_CELL);
}

/* The mentions in the order of the text, not yet weighed. */
GArray *
kz_reply_find_mentions (const KzPosition *position, GArray *tokens)
{
  static const int limits[] = { 2, 3, 4, 6, 8, 11, MAX_COST };
  g_autoptr (GArray) mentions = g_array_new (FALSE, FALSE, sizeof (KzMention));
  GArray *kept;

  drop_lists (tokens, KZ_TOKEN_CELL);
  drop_lists (tokens, KZ_TOKEN_NUMBER);
  for (int i = 0; i < (int) tokens->len; i++) {
    const KzToken *token = TOKEN (i);
    KzMention mention = { token->value, token->row, token->column, i, i };

    if (token->kind == KZ_TOKEN_BOARD)
      mention.on_board = TRUE;
    else if (token->kind == KZ_TOKEN_CELL ||
             (token->kind == KZ_TOKEN_NUMBER && !is_prey (position, tokens, mentions, i)))
      mention.named =
          is_named (tokens, i, token->kind == KZ_TOKEN_CELL ? KZ_CUE_CELL : KZ_CUE_STONE);
    else
      continue;
    mention.oblique = !mention.on_board && !mention.named && is_oblique (tokens, i);
    g_array_append_val (mentions, mention);
  }

  /* The tightest pairs first. */
  join_neighbours (position, tokens, mentions, 1);
  join_neighbours (position, tokens, mentions, 2);
  join_neighbours (position, tokens, mentions, 5);
  kept = without_landmarks (position, tokens, mentions);
  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++)
    join_neighbours (position, tokens, kept, limits[i]);
  share_across_or (tokens, kept);
  return kept;
}
