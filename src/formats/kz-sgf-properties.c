#include "kz-sgf-properties.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kz-diagram.h"
#include "kz-error.h"
#include "kz-pattern.h"
#include "kz-text.h"

#define SPACES " \t\r\n"

/* Only the capitals of a long name such as "AddBlack" count. Returns the name's end. */
const char *
kz_sgf_take_name (const char *p, GString *name)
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
const char *
kz_sgf_take_value (const char *p, gsize limit, GString *value)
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

gboolean
kz_sgf_is_setup (const char *name)
{
  return g_strv_contains ((const char *[]){ "AB", "AW", "AE", "BO", NULL }, name);
}

gboolean
kz_sgf_is_comment (const char *name)
{
  return g_strv_contains ((const char *[]){ "C", "GC", "N", NULL }, name);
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
void
kz_sgf_begin (KzSgfGame *game, KzColor first_mover)
{
  if (!game->has_side && !kz_position_equal (&game->setup, &game->draft.position))
    game->setup.to_move = first_mover;
  game->begun = TRUE;
  kz_draft_start (&game->draft, game->setup, &game->error);
}

static void
read_move (KzSgfGame *game, KzColor color, const char *value)
{
  static const char *const passes[] = { "pass", "pa", "pp", "ps", "tt", "--", "@@@@", "@@", NULL };
  static const char *const endings[] = { "resigned", "resigns", "resign", NULL };
  g_autofree char *written = kz_text_excerpt (value, "/\n"); /* GGF adds a score and a time */
  KzDraft *draft = &game->draft;

  if (!game->begun)
    kz_sgf_begin (game, color);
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
read_board (KzSgfGame *game, const char *value)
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
read_type (KzSgfGame *game, const char *value)
{
  const char *digits = value + strcspn (value, "0123456789");
  g_autofree char *size = g_strndup (digits, strspn (digits, "0123456789"));

  if (*size && kz_check_board_size (size, &game->error) && strchr (value, 'a'))
    kz_fail (&game->error, _ ("This is a game of %s, not of %s"), "anti-reversi", "reversi");
}

/* A value is a cell, or a rectangle such as "aa:bc". */
static void
read_setup (KzSgfGame *game, char what, const char *value)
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
gboolean
kz_sgf_find_resigner (const char *name, const char *value, KzColor *loser)
{
  static KzPattern resignation = { "^[BW]\\+R|^[-+]?[0-9.]+:r" };

  *loser = *value == '-' || g_ascii_toupper (*value) == 'W' ? KZ_BLACK : KZ_WHITE;
  return g_str_equal (name, "RE") && kz_pattern_match (&resignation, value, NULL);
}

void
kz_sgf_read_property (KzSgfGame *game, const char *name, const char *value)
{
  static const char *const reversi[] = { "2", "othello", "reversi", NULL };
  KzColor loser;
  g_autofree char *excerpt = NULL;

  if (g_str_equal (name, "PB") || g_str_equal (name, "PW"))
    keep_text (&game->names[name[1] == 'W' ? KZ_WHITE : KZ_BLACK], value);
  else if (g_str_equal (name, "EV") || g_str_equal (name, "DT"))
    keep_text (*name == 'E' ? &game->event : &game->date, value);
  game->is_annotated |=
      (*value && kz_sgf_is_comment (name)) || kz_sgf_find_resigner (name, value, &loser);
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
  } else if (game->begun && kz_sgf_is_setup (name)) {
    kz_fail (&game->error, _ ("Stones are added or removed in the middle of the game"));
  } else if (g_str_equal (name, "BO")) {
    read_board (game, value);
  } else if (kz_sgf_is_setup (name)) {
    read_setup (game, name[1], value);
  } else if (g_str_equal (name, "PL") && !game->begun) {
    game->setup.to_move = g_ascii_toupper (*value) == 'W' || *value == '2' ? KZ_WHITE : KZ_BLACK;
    game->has_side = TRUE;
  }
}
