/* Finding mentions: which number goes with which cell. */

#include "reply/kz-reply-private.h"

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
          !(token->cues & ~(KZ_CUE_WHITE | KZ_CUE_BLACK | KZ_CUE_STONE | KZ_CUE_CELL)));
}

/* Whether the token follows a name such as "Number:" or "場所は". */
static gboolean
is_named (GArray *tokens, int index, guint name)
{
  for (int i = index; i >= 0 && i > index - 7; i--) {
    if (TOKEN (i)->cues & name)
      return TRUE;
    if (i < index && !is_filler (TOKEN (i)) && TOKEN (i)->kind != KZ_TOKEN_COLON &&
        !(TOKEN (i)->kind == KZ_TOKEN_COMMA && TOKEN (i)->kind != TOKEN (i + 1)->kind &&
          name == KZ_CUE_CELL))
      break;
  }
  return FALSE;
}

/* Lists such as "2, 4, 6" and "[3,3][3,4][4,3]" say what is possible, not what is played. */
static void
drop_lists (GArray *tokens)
{
  for (guint start = 0, end; start < tokens->len; start = end) {
    KzTokenKind kind = TOKEN (start)->kind;
    int length = 0;

    end = start + 1;
    if (kind != KZ_TOKEN_NUMBER && kind != KZ_TOKEN_CELL)
      continue;
    for (guint i = start; i < end + 3; i++) {
      if (TOKEN (i)->kind == kind) {
        end = i + 1;
        length++;
      } else if (TOKEN (i)->kind != KZ_TOKEN_COMMA && TOKEN (i)->kind != KZ_TOKEN_MARK) {
        break;
      }
    }
    if (length < MIN_LIST_LENGTH || TOKEN (end)->value == '@')
      continue;
    for (guint i = start; i < end; i++)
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
  for (int i = a->last + 1; i < b->first; i++) {
    const KzToken *token = TOKEN (i);

    if (token->kind >= KZ_TOKEN_STOP && !(a->named && b->named))
      return G_MAXINT;
    if (token->cues & (KZ_CUE_IS_REFUSED | KZ_CUE_IS_MAYBE | KZ_CUE_NOT | KZ_CUE_RETHINK |
                       KZ_CUE_YOU | KZ_CUE_ASIDE | KZ_CUE_OPTION))
      return G_MAXINT;
    if (token->cues & KZ_CUE_LINK)
      linked = TRUE;
    else if (token->kind >= KZ_TOKEN_COMMA || token->cues & (KZ_CUE_EFFECT | KZ_CUE_OR))
      cost += 3;
    else if (!is_filler (token))
      cost++;
    /* "I flip 20 by playing [3,4]" puts no 20 anywhere. */
    if (token->cues & (KZ_CUE_EFFECT | KZ_CUE_VERB | KZ_CUE_ME) &&
        kz_stone_is_played (position, stone) && (token->cues & ~KZ_CUE_VERB || a->first == i - 2) &&
        !(token->cues & KZ_CUE_LINK) && !a->named)
      return G_MAXINT;
  }
  if (cost == 0 && linked)
    return 1;
  return 2 + cost + (kz_stone_in (position->hands[position->to_move], stone) ? 0 : 3);
}

static gboolean
is_standing (const KzPosition *position, const KzMention *a, const KzMention *b)
{
  const KzMention *cell = kz_mention_has_cell (a) ? a : b;
  int stone = cell == a ? b->stone : a->stone;

  return stone != 0 && kz_stone_at (position, cell->row, cell->column) == stone;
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
}

/* Joins neighbouring halves that cost at most `limit`. A stone and the cell that it stands on are
 * not in the way: "17 next to the 20 at [3,4], on [3,5]". */
static void
join_neighbours (const KzPosition *position, GArray *tokens, GArray *mentions, int limit,
                 gboolean only_standing)
{
  guint n_kept = 0;
  int open = -1;

  for (guint i = 0; i < mentions->len; i++) {
    KzMention mention = *MENTION (i);

    if (open >= 0 && gap_cost (position, tokens, MENTION (open), &mention) <= limit &&
        (!only_standing || is_standing (position, MENTION (open), &mention))) {
      join (MENTION (open), &mention);
      continue;
    }
    if (!kz_mention_is_whole (&mention) || !is_standing (position, &mention, &mention))
      open = n_kept;
    *MENTION (n_kept++) = mention;
  }
  g_array_set_size (mentions, n_kept);
}

/* Removes the halves that only point at stones on the board, so that the others can meet. */
static void
drop_landmarks (const KzPosition *position, GArray *tokens, GArray *mentions)
{
  guint n_kept = 0;

  for (guint i = 0; i < mentions->len; i++) {
    const KzMention *mention = MENTION (i);
    gboolean landmark = kz_mention_has_stone (mention)
                            ? kz_stone_is_played (position, mention->stone)
                            : kz_stone_at (position, mention->row, mention->column) != 0;
    guint cues = 0;

    /* "I use 41" and "41を使います" choose a stone, even one that is gone. */
    for (int j = mention->first - 1; j >= 0 && j > mention->first - 5; j--) {
      cues |= TOKEN (j)->cues & (KZ_CUE_VERB | KZ_CUE_ANSWER);
      if (!is_filler (TOKEN (j)) && TOKEN (j)->kind != KZ_TOKEN_COLON &&
          !(TOKEN (j)->cues & KZ_CUE_LINK))
        break;
    }
    for (int j = mention->last + 1; j < mention->last + 5; j++) {
      cues |= TOKEN (j)->cues & KZ_CUE_IS_CHOSEN;
      if (!is_filler (TOKEN (j)) && !(TOKEN (j)->cues & KZ_CUE_LINK))
        break;
    }
    if (kz_mention_is_whole (mention) || !landmark || mention->named || cues)
      *MENTION (n_kept++) = *mention;
  }
  g_array_set_size (mentions, n_kept);
}

/* The mentions in the order of the text, not yet weighed. */
GArray *
kz_reply_find_mentions (const KzPosition *position, GArray *tokens)
{
  static const int limits[] = { 2, 3, 4, 6, 8, 11, MAX_COST };
  GArray *mentions = g_array_new (FALSE, FALSE, sizeof (KzMention));

  drop_lists (tokens);
  for (int i = 0; i < (int) tokens->len; i++) {
    const KzToken *token = TOKEN (i);
    KzMention mention = { token->value, token->row, token->column, i, i };

    if (token->kind == KZ_TOKEN_BOARD)
      mention.on_board = TRUE;
    else if (token->kind == KZ_TOKEN_NUMBER || token->kind == KZ_TOKEN_CELL)
      mention.named =
          is_named (tokens, i, token->kind == KZ_TOKEN_CELL ? KZ_CUE_CELL : KZ_CUE_STONE);
    else
      continue;
    g_array_append_val (mentions, mention);
  }

  /* The tightest pairs first. */
  join_neighbours (position, tokens, mentions, 1, TRUE);
  join_neighbours (position, tokens, mentions, 1, FALSE);
  join_neighbours (position, tokens, mentions, 7, TRUE);
  join_neighbours (position, tokens, mentions, 2, FALSE);
  join_neighbours (position, tokens, mentions, 5, FALSE);
  drop_landmarks (position, tokens, mentions);
  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++)
    join_neighbours (position, tokens, mentions, limits[i], FALSE);
  return mentions;
}
