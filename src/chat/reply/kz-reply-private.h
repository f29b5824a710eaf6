/* What the stages of the reader hand to each other; docs/reply-reader.md explains them. */

#pragma once

#include "kz-reading.h"

/* In normalised text, every kind of emphasis and of red is this character. */
#define KZ_MARK '*'

/* A stone, row or column that the text did not give. */
#define KZ_UNSAID G_MININT

/* What a word means to the reader. A word may have several cues, or none. */
typedef enum {
  /* Words that tell what a number is. */
  KZ_CUE_LINK = 1 << 0, /* "17 at [3,4]" */
  KZ_CUE_STONE = 1 << 1,
  KZ_CUE_CELL = 1 << 2,
  KZ_CUE_ROW = 1 << 3,
  KZ_CUE_COLUMN = 1 << 4,
  KZ_CUE_UNIT = 1 << 5,    /* "3 stones" */
  KZ_CUE_COUNTER = 1 << 6, /* "turn 3" */
  KZ_CUE_OPTION = 1 << 7,  /* "plan B" */
  KZ_CUE_WHITE = 1 << 8,
  KZ_CUE_BLACK = 1 << 9,
  KZ_CUE_OR = 1 << 10,
  KZ_CUE_SAME = 1 << 11, /* "there": the other half of the move was named before */

  /* Words that govern what follows them. */
  KZ_CUE_ME = 1 << 12,
  KZ_CUE_YOU = 1 << 13,
  KZ_CUE_VERB = 1 << 14,   /* a choice, if the subject is the writer */
  KZ_CUE_ANSWER = 1 << 15, /* a choice */
  KZ_CUE_MAYBE = 1 << 16,
  KZ_CUE_IF = 1 << 17,
  KZ_CUE_NOT = 1 << 18,
  KZ_CUE_ASIDE = 1 << 19,  /* another turn, or an example */
  KZ_CUE_NEXT = 1 << 20,   /* another turn, if a move has been named */
  KZ_CUE_EFFECT = 1 << 21, /* what a move does to other stones */
  KZ_CUE_TURN = 1 << 22,   /* "but", "so": ends the reach of the words before */

  /* Words that judge what stands before them. */
  KZ_CUE_IS_CHOSEN = 1 << 23,
  KZ_CUE_IS_MAYBE = 1 << 24,
  KZ_CUE_IS_REFUSED = 1 << 25,
  KZ_CUE_IS_ASIDE = 1 << 26,
  KZ_CUE_IS_TOPIC = 1 << 27, /* "is", "は": it is being talked about */

  /* Words about earlier sentences. */
  KZ_CUE_CONFIRM = 1 << 28, /* with a player's cue, "your turn": a move has been made */
  KZ_CUE_RETHINK = 1 << 29,
  KZ_CUE_UNDECIDED = 1 << 30, /* with KZ_CUE_RETHINK, "scratch that" */
} KzCue;

#define KZ_CUES_OF_NAMING (KZ_CUE_SAME - 1)
#define KZ_CUES_OF_CHOICE (KZ_CUE_VERB | KZ_CUE_ANSWER)

typedef enum {
  KZ_TOKEN_WORD,    /* listed in the tables */
  KZ_TOKEN_UNKNOWN, /* any other word, or a number that is not a stone's */
  KZ_TOKEN_NUMBER,
  KZ_TOKEN_CELL,
  KZ_TOKEN_LABEL, /* the name of an option; `value` counts from 1 */
  KZ_TOKEN_BOARD, /* a stone or a cell that an echoed board shows as the move */
  KZ_TOKEN_MARK,
  KZ_TOKEN_COLON,
  KZ_TOKEN_BULLET,
  KZ_TOKEN_COMMA, /* this and all below end a clause */
  KZ_TOKEN_STOP,  /* this and all below end a sentence */
  KZ_TOKEN_QUESTION,
  KZ_TOKEN_NEWLINE,
} KzTokenKind;

typedef enum {
  KZ_SCRIPT_NONE,
  KZ_SCRIPT_LATIN,
  KZ_SCRIPT_JAPANESE,
} KzScript;

typedef struct {
  KzTokenKind kind;
  guint cues;
  int value; /* a number's, a label's, or the character of a one-character word */
  int row;
  int column;
  KzScript script; /* of an unlisted word */
} KzToken;

typedef enum {
  KZ_WEIGHT_REFUSED,   /* "not 17 at [3,4]" */
  KZ_WEIGHT_ASIDE,     /* a recap, a forecast, an example */
  KZ_WEIGHT_CANDIDATE, /* "17 at [3,4] would flip two" */
  KZ_WEIGHT_STATED,    /* "17 at [3,4]" */
  KZ_WEIGHT_CHOSEN,    /* "I play 17 at [3,4]" */
} KzWeight;

/* A move, or half of one, that the text names. */
typedef struct {
  int stone;
  int row;
  int column;
  int first; /* token */
  int last;
  gboolean named;    /* each half follows a word such as "Number:" or "Cell:" */
  gboolean oblique;  /* a half that an unlisted word governs: "17 guards [3,4]" */
  gboolean on_board; /* read from an echoed board */
  gboolean emphasised;
  gboolean prominent; /* emphasised, or alone on its line */
  gboolean refers;    /* it has a word such as "there" for its other half */
  gboolean answers;   /* it follows "MOVE:" or the like */
  gboolean concludes; /* it follows "Final answer", which counts as a second thought */
  gboolean listed;    /* its line begins with a bullet */
  int sentence;
  int label;          /* of the option that it belongs to, or 0 */
  int round;          /* how many second thoughts came before it */
  gboolean withdrawn; /* the text took it back */
  KzWeight weight;
} KzMention;

/* The different mentions that weigh the most. */
typedef struct {
  KzWeight weight;
  int round;
  int length;
  KzMention items[KZ_REPLY_MAX_READINGS];
} KzChoices;

/* Where in the text a mention stands. */
typedef struct {
  const KzPosition *position;
  GArray *tokens;
  guint lead;          /* the cues in force before it */
  int line_start;      /* token */
  int next_mention;    /* token, or -1 */
  gboolean move_named; /* a whole move has been chosen, or stated prominently */
} KzContext;

static inline guint
kz_color_cue (KzColor color)
{
  return color == KZ_WHITE ? KZ_CUE_WHITE : KZ_CUE_BLACK;
}

static inline gboolean
kz_mention_has_stone (const KzMention *mention)
{
  return mention->stone != KZ_UNSAID;
}

static inline gboolean
kz_mention_has_cell (const KzMention *mention)
{
  return mention->row != KZ_UNSAID;
}

static inline gboolean
kz_mention_is_whole (const KzMention *mention)
{
  return kz_mention_has_stone (mention) && kz_mention_has_cell (mention);
}

/* Whether `move` has all that `part` names. */
static inline gboolean
kz_mention_includes (const KzMention *move, const KzMention *part)
{
  return (!kz_mention_has_stone (part) || part->stone == move->stone) &&
         (!kz_mention_has_cell (part) || (part->row == move->row && part->column == move->column));
}

static inline gboolean
kz_stone_in (guint64 stones, int stone)
{
  return stone >= 1 && stone <= KZ_STONES && stones & KZ_STONE_BIT (stone);
}

static inline gboolean
kz_stone_is_played (const KzPosition *position, int stone)
{
  return kz_stone_in (~(position->hands[KZ_WHITE] | position->hands[KZ_BLACK]), stone);
}

/* The number that stands on a cell; 0 if it is empty or off the board. */
static inline int
kz_stone_at (const KzPosition *position, int row, int column)
{
  int cell = kz_cell_at (row, column);

  return cell == KZ_OFF_BOARD ? 0 : position->numbers[cell];
}

char *kz_reply_remove_template (const char *text);
char *kz_reply_normalise (const char *plain);
int kz_reply_read_digits (const char **text);
gsize kz_reply_match_word (const char *text, guint *cues);
gsize kz_reply_match_numeral (const char *text, int *value);
void kz_tokens_add (GArray *tokens, KzTokenKind kind, guint cues, int value);
KzToken *kz_tokens_before (GArray *tokens, int index);
guint kz_tokens_cues_before (GArray *tokens, int index);
const char *kz_reply_scan_bullet (const char *line, GArray *tokens);
const char *kz_reply_scan_token (const char *line, const char *text, GArray *tokens);
int kz_reply_read_board (const KzPosition *position, char **lines, gboolean quoted, GArray *tokens);
GArray *kz_reply_tokenise (const KzPosition *position, char *plain, gboolean *own_prompt);
GArray *kz_reply_find_mentions (const KzPosition *position, GArray *tokens);
KzWeight kz_reply_weigh_words (const KzContext *context, const KzMention *mention);
void kz_reply_weigh (const KzContext *context, KzMention *mention);
int kz_reply_follow (const KzPosition *position, GArray *tokens, GArray *mentions);
KzChoices kz_reply_decide (const KzPosition *position, GArray *mentions);
