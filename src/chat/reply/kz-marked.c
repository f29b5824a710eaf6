#include "kz-marked.h"

#include "kz-pattern.h"

/* Whatever was fenced comes to stand on a line of its own, after this. */
#define FENCED "final move:"

/* clang-format off */
#define PAD "[ *_]{0,6}"
#define GAP "[ *_\\n]{0,12}"
#define NUMBER "(-?[0-9]{1,12})"
#define STONE "(?:stone |石)?" PAD "(?:[wb]:?|白|黒)?" PAD NUMBER "(?:番)?"
#define LINK PAD "(?:@|at|on|→|->|を|,)" PAD
#define CELL "[[(]?" PAD NUMBER PAD "," PAD NUMBER PAD "[])]?"
#define MOVE "[[(]?" STONE LINK CELL "(?:に(?:置きます|置く)?|です)?"
#define LABEL "(?:^[ #>*_]{0,9}|(^- )" PAD "|[.!] " PAD ")(?:(" FENCED ")|(?:(?:(?:my |the )?final )?(?:move|answer)(?: is)?" \
              "|最終回答|回答|答え|着手)" PAD ":|final answer(?: is)?)"

#define ANSWER_NAME "(?:(?:final|best|my|chosen|selected|next)[_ -]?)?(?:answer|move)"
#define ACTION_NAME "(?:(?:final|my)[_ -]?)?(?:play|action|choice|decision)"
#define FIELD(names) "(?:<(?:" names ")>|\"(?:" names ")\"[ ]?:| (?:" names ")=[\"'])[ \\n\"]{0,40}"
#define STONE_FIELD FIELD ("stone|number|piece") NUMBER
#define ROW_FIELD FIELD ("row") NUMBER
#define COLUMN_FIELD FIELD ("col|column") NUMBER
#define CELL_FIELD FIELD ("cell|position|square") "[[(]?[ \\n]{0,40}" NUMBER ",[ \\n]{0,40}" NUMBER

static KzPattern fences[] = {
  { "<" ANSWER_NAME ">[ \\n]{0,9}(?:move:)?([^<>]{1,80})</" ANSWER_NAME ">" },
  { "\"" ANSWER_NAME "\" ?: ?\"(?:move:)?([^\"\\n]{1,80})\"(?=[^}]{0,4000}\\})" },
  /* These may also hold a verb, or a reason. */
  { "\"" ACTION_NAME "\" ?: ?\"(?:move:)?( ?[0-9][^\"\\n]{1,20})\"(?=[^}]{0,4000}\\})" },
  { "<" ACTION_NAME ">[ \\n]{0,9}(?:move:)?( ?[0-9][^<>]{1,20})</" ACTION_NAME ">" },
  { "<(?:" ANSWER_NAME "|" ACTION_NAME ") (?:value|move)=[\"']([^\"'<>]{1,80})[\"'] ?/?>" },
  { "\\\\boxed\\{(?:\\\\[a-z]{1,9}\\{)?(?:move:)?((?:[^{}]|\\{[^{}]{0,80}\\}){1,80})\\}" },
  { "<\\|begin_of_box\\|>(?:move:)?([^<>]{1,80})<\\|end_of_box\\|>" },
};
static KzPattern stone_field = { STONE_FIELD };
static KzPattern row_field = { ROW_FIELD };
static KzPattern column_field = { COLUMN_FIELD };
static KzPattern cell_field = { CELL_FIELD };
static KzPattern last_remark = { "\\A" PAD "\\([^()?\\n]{0,200}\\)[ *_.\\n]*+\\z" };
static KzPattern answer = { "(?:" LABEL GAP "|(\\A[ *_#>\\n]{0,40}))" MOVE "(?![0-9]|[,.][0-9])" };
/* clang-format on */

enum {
  GROUP_LISTED = 1,
  GROUP_FENCED,
  GROUP_BARE,
  GROUP_STONE,
};

/* Reads the field's numbers if the text has it just once. */
static gboolean
read_field (KzPattern *field, const char *text, int *values, int n_values)
{
  g_autoptr (GMatchInfo) match = NULL;

  if (!kz_pattern_match (field, text, &match))
    return FALSE;
  for (int i = 0; i < n_values; i++)
    values[i] = kz_group_number (match, i + 1);
  return !g_match_info_next (match, NULL);
}

/* Rewrites the answers of XML, JSON and LaTeX as lines, which outlast normalising. */
char *
kz_marked_unwrap (const char *plain)
{
  char *text;
  int move[3];

  if (read_field (&stone_field, plain, move, 1) &&
      (read_field (&cell_field, plain, move + 1, 2) ||
       (read_field (&row_field, plain, move + 1, 1) &&
        read_field (&column_field, plain, move + 2, 1))))
    text = g_strdup_printf ("%s\n" FENCED " %d@%d,%d\n", plain, move[0], move[1], move[2]);
  else
    text = g_strdup (plain);

  for (gsize i = 0; i < G_N_ELEMENTS (fences); i++) {
    g_autofree char *before = text;

    text = kz_pattern_replace (&fences[i], before, "\n" FENCED " \\1\n");
  }
  return text;
}

static gboolean
says_nothing (const char *text)
{
  for (; *text; text = g_utf8_next_char (text)) {
    if (*text == '?' || g_unichar_isalnum (g_utf8_get_char (text)))
      return FALSE;
  }
  return TRUE;
}

/* Finds the last marked answer, or the move that is the whole text. */
gboolean
kz_marked_find (const char *normalised, KzMarked *marked)
{
  g_autoptr (GMatchInfo) match = NULL;
  gboolean listed = FALSE;
  gboolean bare = FALSE;
  int end = -1;

  KZ_FOR_EACH_MATCH (match, &answer, normalised) {
    *marked =
        (KzMarked){ kz_group_number (match, GROUP_STONE), kz_group_number (match, GROUP_STONE + 1),
                    kz_group_number (match, GROUP_STONE + 2),
                    .fenced = kz_group_is_set (match, GROUP_FENCED) };
    listed = kz_group_is_set (match, GROUP_LISTED);
    bare = kz_group_is_set (match, GROUP_BARE);
    end = kz_group_end (match, 0);
  }
  if (end < 0)
    return FALSE;
  marked->closing = says_nothing (normalised + end);
  if (bare)
    return marked->closing;
  marked->fenced |= marked->closing || kz_pattern_match (&last_remark, normalised + end, NULL);
  marked->closing &= !listed;
  return TRUE;
}
