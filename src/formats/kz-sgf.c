/* Reversi in SGF and in GGF, which has the same syntax: "(;GM[2]SZ[8];B[fe]…)". */

#include "kz-sgf.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kz-annotations.h"
#include "kz-diagram.h"
#include "kz-error.h"
#include "kz-pattern.h"
#include "kz-text.h"
#include "kz-transcript.h"

/* Longer than any value that is needed whole. */
#define VALUE_LENGTH 400

#define SPACES " \t\r\n"

static const char *const setups[] = { "AB", "AW", "AE", "BO", NULL };
static const char *const comments[] = { "C", "GC", "N", NULL };

typedef struct {
  KzDraft draft;
  KzPosition setup; /* SGF's added stones, over the standard start */
  gboolean has_side;
  gboolean begun, resigned, is_annotated;
  KzColor loser;
  char *names[2];
  char *event;
  char *date;
  GError *error;
} Game;

/* The "(" of the first game, or NULL. */
const char *
kz_sgf_find (const char *text)
{
  for (; (text = strchr (text, '(')); text++) {
    const char *p = text + 1 + strspn (text + 1, SPACES);
    const char *name;

    if (*p != ';')
      continue;
    for (name = p += strspn (p, SPACES ";"); g_ascii_isalpha (*p); p++)
      continue;
    if (p > name && p[strspn (p, SPACES)] == '[')
      return text;
  }
  return NULL;
}

/* Reads SGF's "fe" and GGF's "f5". */
static int
parse_cell (const char *value)
{
  if (strlen (value) != 2)
    return KZ_OFF_BOARD;
  return kz_cell_at (g_ascii_isdigit (value[1]) ? value[1] - '1' : g_ascii_tolower (value[1]) - 'a',
                     g_ascii_tolower (value[0]) - 'a');
}

/* Ends the setup. After added stones, the first move tells whose turn it is. */
static void
begin (Game *game, KzColor first_mover)
{
  if (!game->has_side && !kz_position_equal (&game->setup, &game->draft.position))
    game->setup.to_move = first_mover;
  game->begun = TRUE;
  kz_draft_start (&game->draft, game->setup, &game->error);
}

static void
read_move (Game *game, KzColor color, const char *value)
{
  static const char *const passes[] = { "pass", "pa", "pp", "ps", "tt", "--", "@@@@", "@@", NULL };
  static const char *const endings[] = { "resigned", "resigns", "resign", NULL };
  g_autofree char *written = kz_text_excerpt (value, "/\n"); /* GGF adds a score and a time */
  KzDraft *draft = &game->draft;

  if (!game->begun)
    begin (game, color);
  if (game->error)
    return;
  if (game->resigned) {
    kz_draft_refuse (draft, written, kz_fault_describe (KZ_FAULT_GAME_OVER), &game->error);
  } else if (*written && kz_text_match_word (written, endings) == strlen (written)) {
    game->resigned = game->is_annotated = TRUE;
    game->loser = color;
  } else if (*written == '\0' || kz_text_match_word (written, passes) == strlen (written)) {
    if (color == draft->position.to_move &&
        !kz_rules_is_over (draft->record.rules, &draft->position))
      kz_draft_refuse (draft, _ ("pass"), _ ("A side that has a move cannot pass"), &game->error);
  } else if (color != draft->position.to_move &&
             !kz_rules_is_over (draft->record.rules, &draft->position)) {
    kz_draft_refuse (draft, written, _ ("It is the other side’s turn"), &game->error);
  } else {
    kz_draft_play (draft, (KzMove){ 0, parse_cell (written) }, written, &game->error);
  }
}

/* GGF's "8 -------- … *": the size, the cells and the side to move. */
static void
read_board (Game *game, const char *value)
{
  g_autofree char *size = kz_text_excerpt (value, SPACES);
  g_autofree char *cells = g_strdelimit (g_strdup (value + strlen (size)), SPACES, ' ');
  KzDiagram diagram;

  if (kz_check_board_size (size, &game->error) &&
      kz_diagram_parse (cells, &diagram, &game->error)) {
    game->setup = diagram.position;
    game->setup.to_move = diagram.has_side ? diagram.position.to_move : KZ_BLACK;
    game->has_side = diagram.has_side;
  }
}

/* GGF's type: a size among letters, of which "a" makes the fewest stones win. */
static void
read_type (Game *game, const char *value)
{
  const char *digits = value + strcspn (value, "0123456789");
  g_autofree char *size = g_strndup (digits, strspn (digits, "0123456789"));

  if (*size && kz_check_board_size (size, &game->error) && strchr (value, 'a'))
    kz_fail (&game->error, _ ("This is a game of %s, not of %s"), "anti-reversi", "reversi");
}

/* A value is a cell, or a rectangle such as "aa:bc". */
static void
read_setup (Game *game, char what, const char *value)
{
  g_autofree char *first = kz_text_excerpt (value, ":");
  int from = parse_cell (first);
  int to = strchr (value, ':') ? parse_cell (strchr (value, ':') + 1) : from;

  if (*value && (from == KZ_OFF_BOARD || to == KZ_OFF_BOARD)) {
    kz_fail (&game->error, _ ("An added stone (%s) is off the board"), first);
    return;
  }
  for (int cell = MIN (from, to); *value && cell <= MAX (from, to); cell++) {
    if ((KZ_COLUMN (cell) - KZ_COLUMN (from)) * (KZ_COLUMN (cell) - KZ_COLUMN (to)) > 0)
      continue;
    kz_position_turn (&game->setup, what == 'W' ? KZ_WHITE : KZ_BLACK, KZ_BIT (cell));
    if (what == 'E')
      game->setup.stones[KZ_BLACK] &= ~KZ_BIT (cell);
  }
}

static void
keep_text (char **field, const char *value)
{
  g_free (*field);
  *field = g_strdup (value);
}

/* In SGF's "W+R" or GGF's "-12.000:r". */
static gboolean
find_resigner (const char *name, const char *value, KzColor *loser)
{
  static KzPattern resignation = { "^[BW]\\+R|^[-+]?[0-9.]+:r" };

  *loser = *value == '-' || g_ascii_toupper (*value) == 'W' ? KZ_BLACK : KZ_WHITE;
  return g_str_equal (name, "RE") && kz_pattern_match (&resignation, value, NULL);
}

static void
read_property (Game *game, const char *name, const char *value)
{
  static const char *const reversi[] = { "2", "othello", "reversi", NULL };
  KzColor loser;
  g_autofree char *excerpt = NULL;

  if (g_str_equal (name, "PB") || g_str_equal (name, "PW"))
    keep_text (&game->names[name[1] == 'W' ? KZ_WHITE : KZ_BLACK], value);
  else if (g_str_equal (name, "EV") || g_str_equal (name, "DT"))
    keep_text (*name == 'E' ? &game->event : &game->date, value);
  game->is_annotated |=
      (*value && g_strv_contains (comments, name)) || find_resigner (name, value, &loser);
  if (game->error)
    return;

  excerpt = kz_text_excerpt (value, "\n");
  if (g_str_equal (name, "B") || g_str_equal (name, "W")) {
    read_move (game, *name == 'W' ? KZ_WHITE : KZ_BLACK, value);
  } else if (g_str_equal (name, "GM") && kz_text_match_word (value, reversi) != strlen (value)) {
    kz_fail (&game->error, _ ("The file holds another game than Reversi (GM[%s])"), excerpt);
  } else if (g_str_equal (name, "SZ")) {
    kz_check_board_size (excerpt, &game->error);
  } else if (g_str_equal (name, "TY")) {
    read_type (game, excerpt);
  } else if (game->begun && g_strv_contains (setups, name)) {
    kz_fail (&game->error, _ ("Stones are added or removed in the middle of the game"));
  } else if (g_str_equal (name, "BO")) {
    read_board (game, value);
  } else if (g_strv_contains (setups, name)) {
    read_setup (game, name[1], value);
  } else if (g_str_equal (name, "PL") && !game->begun) {
    game->setup.to_move = g_ascii_toupper (*value) == 'W' || *value == '2' ? KZ_WHITE : KZ_BLACK;
    game->has_side = TRUE;
  }
}

/* Only the capitals of a long name such as "AddBlack" count. Returns the name's end. */
static const char *
take_name (const char *p, GString *name)
{
  const char *start = p;

  g_string_truncate (name, 0);
  for (; g_ascii_isalpha (*p); p++) {
    if (g_ascii_isupper (*p))
      g_string_append_c (name, *p);
  }
  if (name->len == 0)
    g_string_ascii_up (g_string_append_len (name, start, p - start));
  return p;
}

/* Copies up to `limit` bytes of the value that opens at `p`. Returns its "]" or the text's end. */
static const char *
take_value (const char *p, gsize limit, GString *value)
{
  g_string_truncate (value, 0);
  for (p++; *p && *p != ']'; p = g_utf8_next_char (p)) {
    gboolean is_escaped = *p == '\\' && p[1];

    p += is_escaped;
    p += p[0] == '\r' && p[1] == '\n';
    /* An escaped line end only wraps the file. */
    if (value->len < limit && !(is_escaped && strchr ("\r\n", *p)))
      g_string_append_unichar (value, *p == '\r' ? '\n' : g_utf8_get_char (p));
  }
  g_strstrip (value->str);
  return p;
}

/* Follows the main line, which ends at the first ")". */
static const char *
read_tree (const char *p, Game *game)
{
  g_autoptr (GString) name = g_string_new (NULL);
  g_autoptr (GString) value = g_string_new (NULL);
  gboolean main_line = TRUE;
  int depth = 0;

  for (; *p; p++) {
    if (g_ascii_isalpha (*p)) {
      p = take_name (p, name) - 1;
    } else if (*p == '[') {
      p = take_value (p, VALUE_LENGTH, value);
      if (*p == '\0')
        break;
      if (main_line)
        read_property (game, name->str, value->str);
      game->is_annotated |= !main_line;
    } else if (*p == ';') {
      g_string_truncate (name, 0);
    } else if (*p == '(') {
      depth++;
    } else if (*p == ')') {
      main_line = FALSE;
      if (--depth == 0)
        return p + 1;
    }
  }
  if (!game->error)
    kz_draft_refuse_cut_off (&game->draft, "…", &game->error);
  return p;
}

/* The second reading of a game, whose main line is known to be sound. */
typedef struct {
  const char *next;
  KzGameTree *tree;
  gboolean on_main_line;
} Annotator;

/* A node's comment may have stood before its move. */
static gboolean
end_node (Annotator *self, Game *game, GString *comment, GError **error)
{
  const KzRecord *line = &game->draft.record;
  gboolean added = kz_game_tree_add (self->tree, line, error) &&
                   kz_add_comment (self->tree, line, line->n_moves, comment->str, error);

  g_string_truncate (comment, 0);
  if (game->resigned && self->on_main_line)
    kz_game_tree_resign (self->tree, line, game->loser, 1);
  return added;
}

static void
add_paragraph (GString *comment, const char *text)
{
  g_string_append_printf (comment, "%s%s", comment->len > 0 ? "\n" : "", text);
}

/* A variation is kept as far as it can be played, and then a comment says why it stops. */
static void
annotate_property (Annotator *self, Game *game, const char *name, GString *comment)
{
  g_autoptr (GString) value = g_string_new (NULL);
  g_autofree char *fault = NULL;
  KzColor loser;

  self->next = take_value (self->next, G_MAXSIZE, value);
  if (g_strv_contains (comments, name))
    add_paragraph (comment, value->str);
  else if (find_resigner (name, value->str, &loser))
    kz_game_tree_resign (self->tree, &self->tree->current, loser, 1);
  else if (game->begun && (g_str_equal (name, "B") || g_str_equal (name, "W") ||
                           (!self->on_main_line && g_strv_contains (setups, name))))
    read_property (game, name, value->str);
  if (!game->error)
    return;
  fault =
      g_strdup_printf (_ ("A variation cannot be played on from here. %s"), game->error->message);
  add_paragraph (comment, fault);
  g_clear_error (&game->error);
  game->begun = FALSE;
}

/* Reads from a "(" to its ")". `game` stands where the branch begins. */
static gboolean
annotate_branch (Annotator *self, Game game, int depth, GError **error)
{
  g_autoptr (GString) name = g_string_new (NULL);
  g_autoptr (GString) comment = g_string_new (NULL);
  gboolean goes_on = kz_check_nesting (depth, error);

  while (goes_on && *++self->next != ')') {
    if (g_ascii_isalpha (*self->next))
      self->next = take_name (self->next, name) - 1;
    else if (*self->next == '[')
      annotate_property (self, &game, name->str, comment);
    else if (*self->next == ';' || *self->next == '(')
      goes_on = end_node (self, &game, comment, error) &&
                (*self->next == ';' || annotate_branch (self, game, depth + 1, error));
    if (*self->next == ';')
      g_string_truncate (name, 0);
  }
  goes_on = goes_on && end_node (self, &game, comment, error);
  self->on_main_line = FALSE;
  return goes_on;
}

static gboolean
annotate (const char *source, KzGameTree *tree, GError **error)
{
  Game game = { .begun = TRUE };

  kz_draft_init (&game.draft, &kz_rules_reversi, &tree->current.start);
  return annotate_branch (&(Annotator){ source, tree, TRUE }, game, 0, error);
}

static const char *
read_game (const char *text, GPtrArray *entries)
{
  Game game = { 0 };
  const char *end;
  KzEntry *entry;

  kz_draft_init (&game.draft, &kz_rules_reversi, NULL);
  game.setup = game.draft.position;
  end = read_tree (text, &game);
  if (!game.error && !game.begun)
    begin (&game, KZ_BLACK);
  entry = kz_entries_add (entries, &game.draft.record, game.error);
  kz_entry_set_caption (
      entry, (KzCaption){ game.names[KZ_BLACK], game.names[KZ_WHITE], game.event, game.date });
  entry->opens_with_pass = game.draft.record.start.to_move != game.setup.to_move;
  entry->source = game.is_annotated ? g_strndup (text, end - text) : NULL;
  entry->annotate = annotate;
  g_free (game.names[KZ_WHITE]);
  g_free (game.names[KZ_BLACK]);
  g_free (game.event);
  g_free (game.date);
  return end;
}

/* Moves outside any game come of a lost or a stray bracket, which may have cut the game before
 * short. */
static void
read_between (const char *start, const char *end, GPtrArray *entries)
{
  static KzPattern move = { "(?<![a-z])(?:b|w|black|white) ?\\[[a-h][a-h1-8][]/]" };
  g_autofree char *text = g_strndup (start, end - start);
  KzEntry *last = entries->len > 0 ? entries->pdata[entries->len - 1] : NULL;
  GError *error = NULL;

  if (!kz_pattern_match (&move, text, NULL)) {
    kz_transcript_read_stray (start, end, entries);
    return;
  }
  kz_fail (&error, _ ("Moves stand outside the brackets of a game"));
  if (last && !last->error && !strstr (text, "GM["))
    last->error = error;
  else
    kz_entries_add_fault (entries, error);
}

void
kz_sgf_read (const char *text, GPtrArray *entries)
{
  while (*text && !kz_entries_are_full (entries)) {
    const char *game = kz_sgf_find (text);

    read_between (text, game ? game : strchr (text, '\0'), entries);
    text = game ? read_game (game, entries) : "";
  }
}
