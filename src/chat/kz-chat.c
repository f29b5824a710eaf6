/* What we say to a chat AI. No text here shows a move that could be played, because an AI may echo
 * any of it. */

#include "kz-chat.h"

#include <string.h>

#define IN_LANGUAGE(english, japanese) (language == KZ_LANGUAGE_JAPANESE ? (japanese) : (english))

/* Shorter wordings, such as "MOVE" and a board row's W and B, are not ours alone. */
#define MIN_WORDING_BYTES 12

/* clang-format off */
static const char *const basic_rules[] = {
  [KZ_LANGUAGE_ENGLISH] =
    "Let's play Kazuhasami, a game of sandwiching numbered stones. These are the rules.\n"
    "- The board is 8×8 and starts empty. A cell is [row,column], each counted 0 to 7 from the top left.\n"
    "- White holds the odd stones 1 to 63 and Black the even stones 2 to 64. Each is used once. White starts, turns alternate, and nobody passes.\n"
    "- A move puts any stone of your hand on an empty cell that touches a stone of either colour, diagonals included. The first move goes on one of the four centre cells. A move need not flip anything.\n"
    "- From the new stone, look in all eight directions. An unbroken run of enemy stones that ends at a stone of your colour is sandwiched.\n",
  [KZ_LANGUAGE_JAPANESE] =
    "番号つきの石を挟み合うゲーム「数挟み」で対戦しましょう。ルールは次のとおりです。\n"
    "・盤は8×8で、最初は空です。マスは[行,列]で表し、左上から0～7で数えます。\n"
    "・白は1～63の奇数、黒は2～64の偶数の石を持ち、どの石も一度しか使えません。白が先手で交互に打ち、パスはありません。\n"
    "・手番では好きな持ち石を1つ、盤上の石（色は問いません）に縦・横・斜めで接する空きマスに置きます。初手は中央の4マスのどれかです。何も返せないマスにも置けます。\n"
    "・置いた石から8方向を見て、相手の石が切れ目なく並んだ先に自分の色の石があれば、その並びを挟んだことになります。\n",
};

static const char *const line_rule[] = {
  [KZ_LANGUAGE_ENGLISH] =
    "- A sandwiched run flips only if every number in it lies between the numbers at its two ends. If even one does not, none of the run flips.\n"
    "- Example: a line reads W:11 B:20 B:60, and White adds a stone at its right end. With 61 it becomes W:11 W:20 W:60 W:61. With 31 it becomes W:11 B:20 B:60 W:31, because 60 is not between 11 and 31.\n",
  [KZ_LANGUAGE_JAPANESE] =
    "・挟んだ並びは、その番号がすべて両端の番号の間にあるときだけ返ります。1つでも外れていれば、その並びは1つも返りません。\n"
    "・例：W:11 B:20 B:60 と並んだ右隣に白が打つとします。61なら W:11 W:20 W:60 W:61 になります。31なら、60が11と31の間にないので W:11 B:20 B:60 W:31 となり、何も返りません。\n",
};

static const char *const each_rule[] = {
  [KZ_LANGUAGE_ENGLISH] =
    "- In a sandwiched run, each stone whose number lies between the numbers at the two ends flips. The others stay as they are.\n"
    "- Example: a line reads W:11 B:20 B:60, and White adds a stone at its right end. With 61 it becomes W:11 W:20 W:60 W:61. With 31 it becomes W:11 W:20 B:60 W:31, because only 20 is between 11 and 31.\n",
  [KZ_LANGUAGE_JAPANESE] =
    "・挟んだ並びのうち、番号が両端の番号の間にある石だけが返ります。それ以外の石はそのままです。\n"
    "・例：W:11 B:20 B:60 と並んだ右隣に白が打つとします。61なら W:11 W:20 W:60 W:61 になります。31なら、11と31の間にある20だけが返り W:11 W:20 B:60 W:31 になります。\n",
};

static const char *const closing_rules[] = {
  [KZ_LANGUAGE_ENGLISH] =
    "- A flipped stone keeps its number and sandwiches in its turn, as if just placed, so flips can chain. Each step of a chain is judged on the board as it was before that step. Moving into a sandwich is safe.\n"
    "- After 64 moves, the colour with more stones wins; equal counts are a draw.\n"
    "- On the board, W is a white stone and B a black one, with its number. An empty cell shows its coordinates.\n\n",
  [KZ_LANGUAGE_JAPANESE] =
    "・返った石は番号を保ったまま色が変わり、いま置いた石と同じように次の起点になります（連鎖）。連鎖の各段は、その段の直前の盤面でまとめて判定します。相手の石の間に自分から置いても返されません。\n"
    "・64手で終わり、石の多い色の勝ちです。同数なら引き分けです。\n"
    "・盤面のWは白、Bは黒の石で、数字はその番号です。空きマスには座標が書いてあります。\n\n",
};

static const char *const faults[][2] = {
  [KZ_FAULT_NO_SUCH_STONE] = {
    "there is no stone with that number; the stones run from 1 to 64",
    "その番号の石はありません（石は1～64です）" },
  [KZ_FAULT_STONE_NOT_YOURS] = {
    "that stone is your opponent's; White has the odd numbers and Black the even ones",
    "その番号は相手の石です（白は奇数、黒は偶数です）" },
  [KZ_FAULT_STONE_USED] = {
    "that stone has already been played",
    "その番号の石は使用済みです" },
  [KZ_FAULT_CELL_OFF_BOARD] = {
    "that cell is off the board; rows and columns run from 0 to 7",
    "そのマスは盤の外です（行も列も0～7です）" },
  [KZ_FAULT_CELL_OCCUPIED] = {
    "that cell already holds a stone",
    "そのマスにはすでに石があります" },
  [KZ_FAULT_CELL_NOT_ADJACENT] = {
    "that cell does not touch any stone",
    "そのマスはどの石にも接していません" },
  [KZ_FAULT_CELL_NOT_CENTRAL] = {
    "the first move must go on one of the four centre cells",
    "初手は中央の4マスにしか置けません" },
};
/* clang-format on */

static void
append_request (GString *text, KzLanguage language)
{
  g_string_append (
      text,
      IN_LANGUAGE ("Choose one move, and end your reply with a line of the form "
                   "\"MOVE: number@row,column\".\n",
                   "手を1つ選び、返答の最後に「MOVE: 番号@行,列」の形の1行を書いてください。\n"));
}

/* The example is a stone of the opponent's, so it is never a legal answer. */
static void
append_example (GString *text, const KzRules *rules, const KzMove *last_move, KzLanguage language)
{
  KzMove move = last_move ? *last_move : (KzMove){ 2, KZ_CELL (5, 6) };

  g_string_append_printf (
      text,
      IN_LANGUAGE ("For example, your opponent would write stone %d on [%d,%d] as \"MOVE: %s\".\n",
                   "例えば、相手が%dを[%d,%d]に置く手なら「MOVE: %s」と書きます。\n"),
      move.stone, KZ_ROW (move.cell), KZ_COLUMN (move.cell), rules->format (move).text);
}

/* The turn message, with what a chat AI needs around it. `last_move` is NULL at the start. */
char *
kz_chat_prompt_new (const KzRules *rules, const KzPosition *position, const KzMove *last_move,
                    gboolean with_rules, KzLanguage language)
{
  g_autofree char *message = kz_message_new (rules, position, language);
  GString *text = g_string_new (NULL);

  if (with_rules) {
    g_string_append (text, basic_rules[language]);
    g_string_append (text, rules->turns_each ? each_rule[language] : line_rule[language]);
    g_string_append (text, closing_rules[language]);
  }
  if (last_move)
    g_string_append_printf (
        text, IN_LANGUAGE ("The last move was %s's %s.\n", "直前の手は、%sの %s でした。\n"),
        kz_message_color (kz_opponent (position->to_move), language),
        rules->format (*last_move).text);
  g_string_append (text, message);
  if (!kz_rules_is_over (rules, position)) {
    g_string_append_c (text, '\n');
    append_request (text, language);
    append_example (text, rules, last_move, language);
  }
  return g_string_free (text, FALSE);
}

/* What to send back for a reply that gave no legal move; NULL if it gave one. */
char *
kz_chat_correction_new (const KzRules *rules, const KzPosition *position, const KzReply *reply,
                        KzLanguage language)
{
  GString *text;

  if (reply->result == KZ_REPLY_MOVE)
    return NULL;

  text = g_string_new (NULL);
  if (reply->result == KZ_REPLY_ILLEGAL) {
    g_string_append_printf (
        text, IN_LANGUAGE ("Your move %s is illegal: %s.\n", "あなたの手 %s は反則です。%s。\n"),
        reply->readings[0].text.text, faults[reply->readings[0].fault][language]);
  } else if (reply->result == KZ_REPLY_AMBIGUOUS) {
    g_string_append (text, IN_LANGUAGE ("Your reply can be read as more than one move.\n",
                                        "返答から複数の手が読み取れ、1つに決められません。\n"));
  } else {
    g_string_append (
        text, IN_LANGUAGE ("I could not read a move in your reply. It needs a number and a cell.\n",
                           "返答から手を読み取れませんでした。番号とマスの両方が必要です。\n"));
  }
  g_string_append_printf (
      text,
      IN_LANGUAGE ("The board has not changed, and it is still your turn, as %s.\n",
                   "盤面は変わっておらず、引き続き%sのあなたの番です。\n"),
      kz_message_color (position->to_move, language));
  kz_message_append_choices (text, rules, position, language);
  append_request (text, language);
  return g_string_free (text, FALSE);
}

/* A line's letters alone: what stays the same from turn to turn, and under quotation marks. */
static char *
wording_new (const char *line)
{
  GString *wording = g_string_new (NULL);

  for (const char *p = line; *p; p = g_utf8_next_char (p)) {
    if (g_unichar_isalpha (g_utf8_get_char (p)))
      g_string_append_unichar (wording, g_unichar_tolower (g_utf8_get_char (p)));
  }
  return g_string_free (wording, FALSE);
}

/* Takes `text`. */
static void
add_wordings (GHashTable *wordings, char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (int i = 0; lines[i]; i++)
    g_hash_table_add (wordings, wording_new (lines[i]));
  g_free (text);
}

static void
add_wordings_of_turn (GHashTable *wordings, const KzRules *rules, KzColor side, KzLanguage language)
{
  KzMove move = { 1, KZ_CELL (3, 3) };
  KzPosition position = { .to_move = side };
  KzPosition full = { .stones = { G_MAXUINT64 } };
  KzReply reply = { .result = KZ_REPLY_NONE };

  add_wordings (wordings, kz_chat_prompt_new (rules, &position, &move, TRUE, language));
  add_wordings (wordings, kz_chat_prompt_new (rules, &full, NULL, TRUE, language));
  add_wordings (wordings, kz_chat_correction_new (rules, &position, &reply, language));
  reply.result = KZ_REPLY_AMBIGUOUS;
  add_wordings (wordings, kz_chat_correction_new (rules, &position, &reply, language));
  reply.result = KZ_REPLY_ILLEGAL;
  for (KzFault fault = KZ_FAULT_NO_SUCH_STONE; fault <= KZ_FAULT_CELL_NOT_CENTRAL; fault++) {
    reply.readings[0].fault = fault;
    add_wordings (wordings, kz_chat_correction_new (rules, &position, &reply, language));
  }
}

/* Writes every kind of text once for each side, so that the list cannot fall out of date. */
static gpointer
collect_wordings (gpointer unused)
{
  GHashTable *wordings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (const KzRules *const *rules = kz_all_rules; *rules; rules++) {
    for (int i = 0; i < 4 && (*rules)->numbered; i++)
      add_wordings_of_turn (wordings, *rules, i / 2, i % 2);
  }
  return wordings;
}

/* Whether a prompt or a correction, of any turn and language, has this line. */
gboolean
kz_chat_is_own_line (const char *line)
{
  static GOnce once = G_ONCE_INIT;
  GHashTable *wordings = g_once (&once, collect_wordings, NULL);
  g_autofree char *wording = wording_new (line);

  return strlen (wording) >= MIN_WORDING_BYTES && g_hash_table_contains (wordings, wording);
}
