/* The turn message. The Japanese one is the original page's, byte for byte. */

#include "kz-message.h"

const char *
kz_message_color (KzColor color, KzLanguage language)
{
  return color == KZ_WHITE ? KZ_IN_LANGUAGE ("White", "白") : KZ_IN_LANGUAGE ("Black", "黒");
}

/* The line that counts both sides' stones. */
void
kz_message_append_count (GString *text, const KzPosition *position, KzLanguage language)
{
  g_string_append_printf (
      text, KZ_IN_LANGUAGE ("White has %d, Black has %d\n", "白は%d個、黒は%d個\n"),
      kz_position_count (position, KZ_WHITE), kz_position_count (position, KZ_BLACK));
}

static void
append_cell (GString *text, const KzPosition *position, int cell)
{
  if (position->numbers[cell])
    g_string_append_printf (text, "[%c:%d]", position->stones[KZ_WHITE] & KZ_BIT (cell) ? 'W' : 'B',
                            position->numbers[cell]);
  else
    g_string_append_printf (text, "[%d,%d]", KZ_ROW (cell), KZ_COLUMN (cell));
}

void
kz_message_append_stones (GString *text, guint64 stones)
{
  KZ_FOR_EACH_BIT (bit, stones)
    g_string_append_printf (text, "%s%d", bit > kz_next_bit (stones, 0) ? "," : "", bit + 1);
}

/* The two lines that list the legal stones and the legal cells. */
void
kz_message_append_choices (GString *text, const KzRules *rules, const KzPosition *position,
                           KzLanguage language)
{
  guint64 cells = rules->legal_cells (position);

  g_string_append (text, KZ_IN_LANGUAGE ("The numbers you can choose are ", "選べる番号は、"));
  kz_message_append_stones (text, position->hands[position->to_move]);
  g_string_append (text,
                   KZ_IN_LANGUAGE (".\nThe cells you can play are ", "です。\n入力可能マスは"));
  KZ_FOR_EACH_BIT (cell, cells)
    append_cell (text, position, cell);
  g_string_append (text, KZ_IN_LANGUAGE (".\n", "です。\n"));
}

/* The line that says whose turn it is, and then the choices. */
void
kz_message_append_turn (GString *text, const KzRules *rules, const KzPosition *position,
                        KzLanguage language)
{
  g_string_append_printf (
      text, KZ_IN_LANGUAGE ("Move %d: it is your turn, as %s\n", "%d手目、%sのあなたの番です\n"),
      kz_count_bits (kz_position_occupied (position)) + 1,
      kz_message_color (position->to_move, language));
  kz_message_append_choices (text, rules, position, language);
}

void
kz_message_append_board (GString *text, const KzPosition *position)
{
  for (int cell = 0; cell < KZ_CELLS; cell++) {
    append_cell (text, position, cell);
    if (KZ_COLUMN (cell) == KZ_SIDE - 1)
      g_string_append_c (text, '\n');
  }
}

char *
kz_message_new (const KzRules *rules, const KzPosition *position, KzLanguage language)
{
  GString *text = g_string_new (NULL);

  if (kz_rules_is_over (rules, position)) {
    kz_message_append_count (text, position, language);
    g_string_append (text,
                     KZ_IN_LANGUAGE ("All the stones have been played.", "石を使い切りました。"));
    return g_string_free (text, FALSE);
  }

  kz_message_append_turn (text, rules, position, language);
  g_string_append (
      text,
      KZ_IN_LANGUAGE (
          "The board is below. Show the cell you play next clearly, by colouring its text red.\n\n",
          "盤面は以下、あなたが次にセットするマスの文字に赤色を付けて分かり易く示してください。\n\n"));
  kz_message_append_board (text, position);
  return g_string_free (text, FALSE);
}

/* `message` with the count above it, unless it begins with the count already. */
char *
kz_message_add_count (const char *message, const KzPosition *position, KzLanguage language)
{
  GString *text = g_string_new (NULL);

  kz_message_append_count (text, position, language);
  if (g_str_has_prefix (message, text->str))
    g_string_truncate (text, 0);
  g_string_append (text, message);
  return g_string_free (text, FALSE);
}
