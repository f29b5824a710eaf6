/* Reversi in SGF and in GGF, which has the same syntax: "(;GM[2]SZ[8];B[fe]…)". */

#include "kz-sgf.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kz-error.h"
#include "kz-text.h"

/* Longer than any value that is needed whole. */
#define VALUE_LENGTH 200

typedef struct {
  KzDraft draft;
  KzPosition setup; /* SGF's added stones, over the standard start */
  char *names[2];
  char *date;
  GError *error;
} Game;

/* The "(" of the first game, or NULL. */
const char *
kz_sgf_find (const char *text)
{
  for (; (text = strchr (text, '(')); text++) {
    const char *p = text + 1 + strspn (text + 1, " \n");

    if (*p != ';')
      continue;
    p += 1 + strspn (p + 1, " \n");
    if (g_ascii_isupper (p[0]) && (p[1] == '[' || (p[1] && p[2] == '[')))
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

static void
check_setup (Game *game)
{
  kz_check_start (game->setup.stones[KZ_BLACK], game->setup.stones[KZ_WHITE], game->setup.to_move,
                  &game->error);
}

static void
read_move (Game *game, KzColor color, const char *value)
{
  static const char *const passes[] = { "pass", "pa", "ps", "tt", "--", NULL };
  g_autofree char *written = kz_text_excerpt (value, "/\n"); /* GGF adds a score and a time */
  KzDraft *draft = &game->draft;

  if (draft->record.n_moves == 0)
    check_setup (game);
  if (game->error)
    return;
  if (*written == '\0' || kz_text_match_word (written, passes) == strlen (written)) {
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
  g_autofree char *size = kz_text_excerpt (value, " \n");
  int cell = 0;

  if (!kz_check_board_size (size, &game->error))
    return;
  game->setup = (KzPosition){ .to_move = KZ_BLACK };
  for (const char *p = value + strlen (size); *p; p++) {
    KzColor color = *p == 'O' ? KZ_WHITE : KZ_BLACK;

    if (g_ascii_isspace (*p))
      continue;
    if (cell >= KZ_CELLS)
      game->setup.to_move = color;
    else if (*p != '-')
      game->setup.stones[color] |= KZ_BIT (cell);
    cell++;
  }
  check_setup (game);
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

static void
read_setup (Game *game, char what, const char *value)
{
  int cell = parse_cell (value);

  if (cell == KZ_OFF_BOARD || game->draft.record.n_moves > 0) {
    kz_refuse_start (&game->error);
    return;
  }
  kz_position_turn (&game->setup, what == 'W' ? KZ_WHITE : KZ_BLACK, KZ_BIT (cell));
  if (what == 'E')
    game->setup.stones[KZ_BLACK] &= ~KZ_BIT (cell);
}

static void
keep_text (char **field, const char *value)
{
  g_free (*field);
  *field = kz_text_excerpt (value, "\n");
}

static void
read_property (Game *game, const char *name, const char *value)
{
  static const char *const reversi[] = { "2", "othello", "reversi", NULL };
  g_autofree char *excerpt = NULL;

  if (g_str_equal (name, "PB") || g_str_equal (name, "PW"))
    keep_text (&game->names[name[1] == 'W' ? KZ_WHITE : KZ_BLACK], value);
  else if (g_str_equal (name, "DT"))
    keep_text (&game->date, value);
  if (game->error)
    return;

  excerpt = kz_text_excerpt (value, "\n");
  if (g_str_equal (name, "B") || g_str_equal (name, "W"))
    read_move (game, *name == 'W' ? KZ_WHITE : KZ_BLACK, value);
  else if (g_str_equal (name, "GM") && kz_text_match_word (value, reversi) != strlen (value))
    kz_fail (&game->error, _ ("The file holds another game than Reversi (GM[%s])"), excerpt);
  else if (g_str_equal (name, "SZ"))
    kz_check_board_size (excerpt, &game->error);
  else if (g_str_equal (name, "TY"))
    read_type (game, excerpt);
  else if (g_str_equal (name, "BO"))
    read_board (game, value);
  else if (g_str_equal (name, "AB") || g_str_equal (name, "AW") || g_str_equal (name, "AE"))
    read_setup (game, name[1], value);
  else if (g_str_equal (name, "PL") && game->draft.record.n_moves == 0)
    game->setup.to_move = g_ascii_toupper (*value) == 'W' ? KZ_WHITE : KZ_BLACK;
}

/* Copies the start of the value that opens at `p`, and returns its "]" or the text's end. */
static const char *
take_value (const char *p, GString *value)
{
  g_string_truncate (value, 0);
  for (p++; *p && *p != ']'; p = g_utf8_next_char (p)) {
    if (*p == '\\' && p[1])
      p++;
    if (value->len < VALUE_LENGTH)
      g_string_append_unichar (value, g_utf8_get_char (p));
  }
  g_strstrip (value->str);
  return p;
}

/* Follows the main line, which ends at the first ")", and skips the variations after it. */
static const char *
read_tree (const char *p, Game *game)
{
  g_autoptr (GString) name = g_string_new (NULL);
  g_autoptr (GString) value = g_string_new (NULL);
  gboolean main_line = TRUE;
  gboolean named = FALSE; /* a value has followed the name, and more may */
  int depth = 0;

  for (; *p; p++) {
    if (g_ascii_isalpha (*p)) {
      if (named)
        g_string_truncate (name, 0);
      g_string_append_c (name, g_ascii_toupper (*p));
      named = FALSE;
    } else if (*p == '[') {
      p = take_value (p, value);
      if (*p == '\0')
        break;
      if (main_line)
        read_property (game, name->str, value->str);
      named = TRUE;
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

void
kz_sgf_read (const char *text, GPtrArray *entries)
{
  while (entries->len <= KZ_MAX_GAMES && (text = kz_sgf_find (text))) {
    Game game = { 0 };

    kz_draft_init (&game.draft, &kz_rules_reversi, NULL);
    game.setup = game.draft.position;
    text = read_tree (text, &game);
    if (!game.error)
      check_setup (&game);
    kz_entries_add (entries, &game.draft.record,
                    kz_title_new (game.names[KZ_BLACK], game.names[KZ_WHITE], game.date),
                    game.error);
    g_free (game.names[KZ_WHITE]);
    g_free (game.names[KZ_BLACK]);
    g_free (game.date);
  }
}
