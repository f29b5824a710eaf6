#include "kz-position-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kz-error.h"
#include "kz-kazuhasami.h"

char *
kz_position_to_text (const KzRules *rules, const KzPosition *position)
{
  const char *letters = rules->numbered ? "WB" : "OX";
  GString *text = g_string_new (NULL);

  for (int cell = 0; cell < KZ_CELLS; cell++) {
    KzColor color = position->stones[KZ_WHITE] & KZ_BIT (cell) ? KZ_WHITE : KZ_BLACK;

    if (rules->numbered && cell > 0)
      g_string_append_c (text, KZ_COLUMN (cell) == 0 ? '/' : ',');
    g_string_append_c (text, position->stones[color] & KZ_BIT (cell) ? letters[color] : '-');
    if (position->numbers[cell])
      g_string_append_printf (text, "%d", position->numbers[cell]);
  }
  g_string_append_printf (text, " %c", letters[position->to_move]);
  return g_string_free (text, FALSE);
}

/* Reads the start of an .obf line. */
static gboolean
read_plain (const char *text, KzPosition *position, GError **error)
{
  int cell = 0;

  for (; *text && *text != ';' && cell <= KZ_CELLS + 1; text++) {
    KzColor color = strchr ("Oo", *text) ? KZ_WHITE : KZ_BLACK;
    gboolean stone = strchr ("XxOo*", *text) != NULL;

    if (g_ascii_isspace (*text))
      continue;
    if (!stone && (cell >= KZ_CELLS || !strchr ("-.", *text)))
      break;
    if (cell >= KZ_CELLS)
      position->to_move = color;
    else if (stone)
      position->stones[color] |= KZ_BIT (cell);
    cell++;
  }
  return (cell == KZ_CELLS + 1 && (*text == '\0' || *text == ';')) ||
         kz_fail (error, _ ("A position is 64 cells of X, O and -, and then X or O to move"));
}

static gboolean
take_color (const char **text, KzColor *color)
{
  char letter = g_ascii_toupper (**text);

  if (letter != 'W' && letter != 'B')
    return FALSE;
  *color = letter == 'W' ? KZ_WHITE : KZ_BLACK;
  ++*text;
  return TRUE;
}

static gboolean
refuse_numbered (GError **error)
{
  return kz_fail (
      error,
      _ ("A position is 8 rows of 8 cells such as -,W21,B8, joined by /, and then W or B to move"));
}

/* Moves the stone that `text` names from its hand to `cell`. */
static gboolean
take_stone (const char **text, KzPosition *position, int cell, GError **error)
{
  KzColor color;
  guint64 stone;
  char *end;

  if (!take_color (text, &color) || !g_ascii_isdigit (**text))
    return refuse_numbered (error);
  stone = g_ascii_strtoull (*text, &end, 10);
  *text = end;
  if (stone < 1 || stone > KZ_STONES)
    return kz_fail (error, _ ("A position’s stones are numbered 1 to 64"));
  if (!(position->hands[kz_stone_owner (stone)] & KZ_STONE_BIT (stone)))
    return kz_fail (error, _ ("The position has stone %d twice"), (int) stone);
  position->hands[kz_stone_owner (stone)] &= ~KZ_STONE_BIT (stone);
  position->stones[color] |= KZ_BIT (cell);
  position->numbers[cell] = stone;
  return TRUE;
}

/* Turns alternate and nobody passes, so the side to move must hold half, rounded up. */
static gboolean
check_hands (const KzPosition *position, GError **error)
{
  int n_empty = kz_count_bits (~kz_position_occupied (position));
  int n_held = kz_count_bits (position->hands[position->to_move]);

  return n_held == (n_empty + 1) / 2 ||
         kz_fail (error,
                  _ ("The hands do not fill the position: the side to move holds %d, and needs %d"),
                  n_held, (n_empty + 1) / 2);
}

static gboolean
read_numbered (const KzRules *rules, const char *text, KzPosition *position, GError **error)
{
  rules->start (position);
  for (int cell = 0; cell < KZ_CELLS; cell++) {
    char separator = cell == KZ_CELLS - 1 ? ' ' : KZ_COLUMN (cell) == KZ_SIDE - 1 ? '/' : ',';

    if (*text == '-')
      text++;
    else if (!take_stone (&text, position, cell, error))
      return FALSE;
    if (*text != separator)
      return refuse_numbered (error);
    text += 1 + strspn (text + 1, " ");
  }
  if (!take_color (&text, &position->to_move) || *text)
    return refuse_numbered (error);
  return check_hands (position, error);
}

gboolean
kz_position_from_text (const KzRules *rules, const char *text, KzPosition *position, GError **error)
{
  *position = (KzPosition){ 0 };
  return rules->numbered ? read_numbered (rules, text, position, error)
                         : read_plain (text, position, error);
}

/* Makes a position one that a game can begin in: a side that has no move there passes at once. */
gboolean
kz_start_settle (const KzRules *rules, KzPosition *start, GError **error)
{
  if (kz_rules_is_over (rules, start))
    start->to_move = kz_opponent (start->to_move);
  return !kz_rules_is_over (rules, start) ||
         kz_fail (error, _ ("Neither side has a move in the starting position"));
}

gboolean
kz_start_from_text (const KzRules *rules, const char *text, KzPosition *start, GError **error)
{
  return kz_position_from_text (rules, text, start, error) && kz_start_settle (rules, start, error);
}
