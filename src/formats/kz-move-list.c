/* A typed list of Kazuhasami moves. Any text may stand above and below it, so long as it holds
 * nothing like a move. Between moves only numbers, labels, comments and punctuation may. */

#include "kz-move-list.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kz-error.h"
#include "kz-layout.h"
#include "kz-pattern.h"
#include "kz-position-text.h"
#include "kz-text.h"

#define LABEL_LENGTH 24

#define WHOLE_MOVE "\\d ?@ ?[[(]? ?\\d{1,9} ?, ?\\d"
/* Not an address or a time of day, as a title may have. */
#define PART_OF_MOVE "(?<!\\d)\\d{1,9} ?@(?! ?(?:[a-z]|\\d\\d?(?::|[ap]m)))|@ ?[[(]? ?\\d ?,"
/* A move whose @ is missing or mistyped. */
#define MISSPELT_MOVE "(?<![a-z\\d])\\d\\d?[^\\d,\\n]{1,4}\\d ?, ?\\d(?!\\d)"
#define NUMBERED_MOVE "^\\d\\d?(?:\\.|手目| ) ?\\d\\d? ?@"
#define RULE "(?<![a-z])(?:flip[ _-]?)?(?:rules?|ルール)[ *\"]{0,3}"
#define ROW "(?:-|[wb]\\d{1,9})(?:, ?(?:-|[wb]\\d{1,9})){5,9}"

/* clang-format off */
static KzPattern whole_move = { WHOLE_MOVE };
static KzPattern sign_of_list = { PART_OF_MOVE "|" MISSPELT_MOVE "|" RULE ": ?(?:line|each)[ \\n]*+\\z" };
static KzPattern first_move = { NUMBERED_MOVE "|" PART_OF_MOVE "|" MISSPELT_MOVE };
static KzPattern unfinished_move = { PART_OF_MOVE "|" MISSPELT_MOVE "|^\\d\\d?(?:\\.|手目)? ?\\d?\\d?$" };
static KzPattern leading_number = { "\\A\\d\\d?(?![\\d/]|[-:]\\d|, ?[a-z]| moves)" };
/* A known rule counts wherever it stands, and any other word where a line or a speaker's turn begins. */
static KzPattern rule = {
  "(?|" RULE "(?:[:=-]|is|は)?[ *`\"[]{0,3}(line|each)(?![a-z])|(?<![a-z])(line|each) (?:rule|ルール)"
  "|(?:^[^a-z0-9\\n]{0,4}|: ?)" RULE "[:=] ?(?![ *`\"[]{0,3}(?:line|each)(?![a-z]))([^ ,.;)\\n]+))"
};
static KzPattern numbered_board = { "(?:start ?: ?)?(" ROW "(?:/ ?" ROW "){3,12}+[^ \\n]{0,200}(?: [wb](?![a-z]))?)" };
/* clang-format on */

static const char *const fillers[] = { "white", "black", "w",  "b",    "move", "turn", "no", "then",
                                       "and",   "白",    "黒", "先手", "後手", "第",   "番", NULL };
static const char *const number_marks[] = { ".", ")", ":", "]", "手目", "手", NULL };

/* The start of the first match, or NULL. */
static const char *
find (KzPattern *pattern, const char *text)
{
  g_autoptr (GMatchInfo) match = NULL;

  return kz_pattern_match (pattern, text, &match) ? text + kz_group_start (match, 0) : NULL;
}

/* Whether the text has a whole move or a position, or else any sign of a list. */
gboolean
kz_move_list_detect (const char *text, gboolean whole)
{
  return whole ? find (&whole_move, text) || find (&numbered_board, text)
               : find (&sign_of_list, text) != NULL;
}

static gboolean
take (const char **p, char character)
{
  const char *next = *p + (**p == ' ');

  if (*next != character)
    return FALSE;
  *p = next + 1;
  return TRUE;
}

static gboolean
take_number (const char **p, int *number)
{
  const char *next = *p + (**p == ' ');

  if (!g_ascii_isdigit (*next))
    return FALSE;
  for (*number = 0; g_ascii_isdigit (*next); next++)
    *number = MIN (*number * 10 + *next - '0', 9999);
  *p = next;
  return TRUE;
}

static gboolean
take_number_mark (const char **p)
{
  const char *next = *p + (**p == ' ');
  gsize length = kz_text_match_word (next, number_marks);

  if (length > 0)
    *p = next + length;
  return length > 0;
}

/* Reads what follows a stone's "@". `next_number` is the number that the next move would have. */
static gboolean
take_cell (const char **p, int next_number, int *cell)
{
  char closer = take (p, '[') ? ']' : take (p, '(') ? ')' : '\0';
  const char *after;
  gboolean spaced;
  int row, column;

  if (!take_number (p, &row) || !take (p, ','))
    return FALSE;
  spaced = **p == ' ';
  if (!take_number (p, &column))
    return FALSE;
  *cell = kz_cell_at (row, column);
  if (closer)
    return take (p, closer);

  /* In "5@3, 2@4,4" and "1. 5@3, 2. 8@4,4", the 2 belongs to the next move. */
  after = *p;
  if (!spaced)
    return *after != '@';
  return !take (&after, '@') &&
         !(column == next_number && take_number_mark (&after) && strchr (after, '@'));
}

/* The length of a speaker's name and its colon, as in a chat, or 0. */
static gsize
label_length (const char *p)
{
  for (gsize i = 0; i < LABEL_LENGTH && !strchr ("\n@,", p[i]); i++) {
    if (p[i] == ':')
      return i + 1;
  }
  return 0;
}

/* The length of a remark in brackets or after "#" that holds no move, or 0. */
static gsize
comment_length (const char *p)
{
  gsize length;

  if (*p == '#' && p[1] == ' ') {
    length = strcspn (p, "@\n");
    return p[length] == '@' ? 0 : length;
  }
  if ((*p != '(' && *p != '{') || g_ascii_isdigit (p[1]))
    return 0;
  length = 1 + strcspn (p + 1, "(){}@\n");
  return p[length] == ')' || p[length] == '}' ? length + 1 : 0;
}

static const char *
skip_filler (const char *p)
{
  while (*p && *p != '@' && !g_ascii_isdigit (*p)) {
    gsize length = comment_length (p);

    /* kz_layout_undo () leaves "~" for a time, and some messengers put no colon after the name. */
    if (g_str_has_prefix (p, "~ ") && g_unichar_isalpha (g_utf8_get_char (p + 2)))
      length = 2 + strcspn (p + 2, " @:\n");
    if (length == 0 && !g_unichar_isalpha (g_utf8_get_char (p)))
      length = g_utf8_next_char (p) - p;
    if (length == 0)
      length = kz_text_match_word (p, fillers);
    if (length == 0)
      length = label_length (p);
    if (length == 0)
      break;
    p += length;
  }
  return p;
}

static gboolean
refuse_cut_off (const KzDraft *draft, const char *p, GError **error)
{
  g_autofree char *written = kz_text_excerpt (p, "\n");

  return kz_draft_refuse_cut_off (draft, written, error);
}

/* People number each move, or each pair; Markdown lets every item be 1. */
static gboolean
number_fits (const KzDraft *draft, int number)
{
  int n_moves = draft->record.n_moves;

  return number == n_moves + 1 || number == n_moves / 2 + 1 || number == 1;
}

/* Plays the move at `*p`, which may have a number before it. */
static gboolean
take_move (const char **p, KzDraft *draft, GError **error)
{
  const char *start = *p;
  g_autofree char *whole = NULL;
  g_autofree char *written = NULL;
  KzMove move = { 0 };
  int number = 0;

  if (!take_number (p, &move.stone))
    return refuse_cut_off (draft, start, error);
  if (!take (p, '@')) {
    gboolean marked = take_number_mark (p);

    number = move.stone;
    *p = skip_filler (*p);
    if (!(marked || number_fits (draft, number)) || !take_number (p, &move.stone) || !take (p, '@'))
      return refuse_cut_off (draft, start, error);
  }
  if (!take_cell (p, number ? number + 1 : -1, &move.cell))
    return refuse_cut_off (draft, start, error);

  whole = g_strdelimit (g_strndup (start, *p - start), "\n", ' ');
  written = kz_text_excerpt (whole, "");
  if (number && !number_fits (draft, number))
    return kz_draft_refuse (draft, written,
                            _ ("Its number does not follow from the moves before it"), error);
  return kz_draft_play (draft, move, written, error);
}

/* Text below the list: it may not begin like a move, nor hold one. */
static gboolean
check_ending (const char *p, const KzDraft *draft, GError **error)
{
  gboolean over = kz_rules_is_over (draft->record.rules, &draft->position);
  const char *part = find (&unfinished_move, p);

  if (!over && (*p == '@' || find (&leading_number, p)))
    part = p;
  return !part || refuse_cut_off (draft, part, error);
}

const KzRules *
kz_find_flip_rule (const char *name, GError **error)
{
  g_autofree char *word = kz_text_excerpt (name, "\n");
  g_autofree char *lower = g_ascii_strdown (word, -1);
  const KzRules *rules = kz_rules_find (kz_rules_line.game, lower);

  if (!rules)
    kz_fail (error, _ ("The flip rule “%s” is unknown: use line or each"), word);
  return rules;
}

static gboolean
read_rule (const char *text, const KzRules **rules, GError **error)
{
  g_autoptr (GMatchInfo) match = NULL;
  const KzRules *earlier = NULL;

  KZ_FOR_EACH_MATCH (match, &rule, text) {
    g_autofree char *name = g_match_info_fetch (match, 1);

    *rules = kz_find_flip_rule (name, error);
    if (!*rules)
      return FALSE;
    if (earlier && earlier != *rules)
      return kz_fail (error, _ ("The text names both flip rules"));
    earlier = *rules;
  }
  return TRUE;
}

static gboolean
read_start (const char *text, KzPosition *position, GError **error)
{
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *written = NULL;

  if (!kz_pattern_match (&numbered_board, text, &match))
    return TRUE;
  written = g_match_info_fetch (match, 1);
  if (g_match_info_next (match, NULL))
    return kz_fail (error, _ ("The text has more than one starting position"));
  return kz_start_from_text (&kz_rules_line, written, position, error);
}

/* Asked after every move, so it does not measure the text as a pattern would. */
static gboolean
has_at_sign_after_digit (const char *p)
{
  for (const char *at = strchr (p, '@'); at; at = strchr (at + 1, '@')) {
    if (at - p >= 1 && g_ascii_isdigit (at[at - p >= 2 && at[-1] == ' ' ? -2 : -1]))
      return TRUE;
  }
  return FALSE;
}

/* Adds the moves of `text` to `draft`. */
gboolean
kz_move_list_read (const char *text, KzDraft *draft, GError **error)
{
  const char *p = find (&first_move, text);

  if (!p)
    return TRUE;
  do {
    if (!take_move (&p, draft, error))
      return FALSE;
    p = skip_filler (p);
  } while ((g_ascii_isdigit (*p) || *p == '@') && has_at_sign_after_digit (p));

  if (find (&whole_move, p)) {
    g_autofree char *written = kz_text_excerpt (p, " \n");

    return kz_draft_refuse (draft, written, _ ("This is not a move"), error);
  }
  return check_ending (p, draft, error);
}

/* Adds the game of a text from kz_text_fold (), with the rule and the start that it names. */
void
kz_move_list_read_game (const char *folded, GPtrArray *entries)
{
  g_autofree char *without_start = kz_pattern_replace (&numbered_board, folded, "");
  g_autofree char *without_rule = kz_pattern_replace (&rule, without_start, ":");
  g_autofree char *moves = kz_layout_undo (without_rule);
  const KzRules *rules = &kz_rules_line;
  KzDraft draft = { 0 };
  GError *error = NULL;
  KzPosition position;

  rules->start (&position);
  if (read_rule (folded, &rules, &error) && read_start (folded, &position, &error)) {
    kz_draft_init (&draft, rules, &position);
    kz_move_list_read (moves, &draft, &error);
  }
  kz_entries_add (entries, &draft.record, error);
}
