/* What we say to a language model. It may echo any of it, so each kind of line has a fixed wording,
 * by which the reader knows it. */

#include "kz-chat.h"

#include <string.h>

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
    "- A flipped stone keeps its number and at once makes sandwiches of its own, as if just placed, so flips can chain. Each step of a chain is judged on the board as it was before that step. Moving into a sandwich is safe.\n"
    "- After 64 moves, the colour with more stones wins; equal counts are a draw.\n"
    "- On the board, W is a white stone and B a black one, with its number. An empty cell shows its coordinates.\n\n",
  [KZ_LANGUAGE_JAPANESE] =
    "・返った石は番号を保ったまま色が変わり、いま置いた石と同じように次の起点になります（連鎖）。連鎖の各段は、その段の直前の盤面でまとめて判定します。相手の石の間に自分から置いても返されません。\n"
    "・64手で終わり、石の多い色の勝ちです。同数なら引き分けです。\n"
    "・盤面のWは白、Bは黒の石で、数字はその番号です。空きマスには座標が書いてあります。\n\n",
};

/* For a model that has forgotten the first message, or never saw it. */
static const char *const short_rules[][2] = {
  [KZ_LANGUAGE_ENGLISH] = {
    "Kazuhasami in short: put one of your numbered stones on an empty cell next to any stone, diagonals included; it need not flip anything. In all eight directions, a run of enemy stones between it and another stone of yours is sandwiched. ",
    "Flipped stones keep their numbers and at once make sandwiches of their own, in a chain. More stones after 64 moves wins.\n"
    "On the board, W is White, B is Black, and an empty cell shows its [row,column], counted from 0.\n\n" },
  [KZ_LANGUAGE_JAPANESE] = {
    "「数挟み」のルールの要点：番号つきの持ち石を1つ、どれかの石に縦・横・斜めで接する空きマスに置き（何も返せなくても構いません）、自分の石との間で相手の石の並びを挟みます。",
    "返った石は番号を保ち、次の起点になります（連鎖）。64手の後、石の多い色の勝ちです。\n"
    "盤面のWは白、Bは黒の石で、空きマスには0から数えた[行,列]が書いてあります。\n\n" },
};

/* By language and `turns_each`. */
static const char *const short_flip_rules[][2] = {
  [KZ_LANGUAGE_ENGLISH] = {
    "It flips only if all its numbers lie between the two ends' numbers. ",
    "Those of its stones flip whose numbers lie between the two ends' numbers. " },
  [KZ_LANGUAGE_JAPANESE] = {
    "並びの番号がすべて両端の番号の間にあるときだけ返ります。",
    "並びのうち、番号が両端の番号の間にある石だけが返ります。" },
};

/* docs/chat.md has the engine's games that bear these out. */
static const char *const strategy[] = {
  [KZ_LANGUAGE_ENGLISH] =
    "What strong play shows:\n"
    "- Stones on an edge are seldom flipped, and corners never. About half of all good moves go on an edge.\n"
    "- Numbers near 1 or 64 are hard to flip, and middle numbers easy.\n"
    "- Four good moves in five flip nothing. A capture that allows as large a reply gains little.\n",
  [KZ_LANGUAGE_JAPANESE] =
    "強い打ち方のコツ：\n"
    "・辺の石はめったに返されず、隅の石は決して返されません。良い手の約半分は辺に置く手です。\n"
    "・1や64に近い番号は返されにくく、中ほどの番号は返されやすくなります。\n"
    "・良い手の8割は何も返しません。返しても、同じだけ返し返されるなら得になりません。\n",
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

static const char *
get_request (KzLanguage language)
{
  return KZ_IN_LANGUAGE (
      "Choose one move, and end your reply with a line of the form "
      "\"MOVE: number@row,column\".\n",
      "手を1つ選び、返答の最後に「MOVE: 番号@行,列」の形の1行を書いてください。\n");
}

static void
append_rules (GString *text, const KzRules *rules, gboolean in_full, KzLanguage language)
{
  const char *flip_rule = rules->turns_each ? each_rule[language] : line_rule[language];

  g_string_append (text, in_full ? basic_rules[language] : short_rules[language][0]);
  g_string_append (text, in_full ? flip_rule : short_flip_rules[language][rules->turns_each]);
  g_string_append (text, in_full ? closing_rules[language] : short_rules[language][1]);
}

/* "2 (20,22)": how many stones stand on `cells`, and their numbers. */
static void
append_turned (GString *text, const KzPosition *position, guint64 cells)
{
  guint64 stones = 0;

  KZ_FOR_EACH_BIT (cell, cells)
    stones |= KZ_STONE_BIT (position->numbers[cell]);
  g_string_append_printf (text, "%d", kz_count_bits (cells));
  if (cells) {
    g_string_append (text, " (");
    kz_message_append_stones (text, stones);
    g_string_append_c (text, ')');
  }
}

static void
append_last_move (GString *text, const KzRecord *record, const KzPosition *position,
                  KzLanguage language)
{
  KzPosition before = kz_record_position (record, record->n_played - 1);

  g_string_append_printf (text,
                          KZ_IN_LANGUAGE ("The last move was %s's %s.\nStones that it flipped: ",
                                          "直前の手は、%sの %s でした。\nその手で返った石の数："),
                          kz_message_color (before.to_move, language),
                          record->rules->format (*kz_record_last_move (record)).text);
  append_turned (text, position,
                 position->stones[before.to_move] & before.stones[position->to_move]);
  g_string_append_c (text, '\n');
}

static void
append_position (GString *text, const KzRules *rules, const KzPosition *position,
                 KzLanguage language)
{
  guint64 their_hand = position->hands[kz_opponent (position->to_move)];

  kz_message_append_turn (text, rules, position, language);
  if (their_hand) {
    g_string_append (text, KZ_IN_LANGUAGE ("Your opponent still holds ", "相手の残りの番号は、"));
    kz_message_append_stones (text, their_hand);
    g_string_append (text, KZ_IN_LANGUAGE (".\n", "です。\n"));
  }
  kz_message_append_count (text, position, language);
  g_string_append_c (text, '\n');
  kz_message_append_board (text, position);
}

static void
append_fact (GString *text, const KzPosition *position, const KzFact *fact, KzLanguage language)
{
  g_string_append (text, KZ_IN_LANGUAGE (" flips ", " で返る石の数："));
  append_turned (text, position, fact->turned);
  g_string_append_printf (
      text, KZ_IN_LANGUAGE ("; the largest reply flips %d\n", "、相手の応手で返る数：最大%d\n"),
      fact->reply);
}

static void
append_captures (GString *text, const KzPosition *position, const KzAdvice *advice,
                 KzLanguage language)
{
  if (advice->n_captures == 0) {
    g_string_append (text, KZ_IN_LANGUAGE ("No move of yours flips anything this turn.\n",
                                           "この手番では、どの手でも石は返りません。\n"));
    return;
  }
  g_string_append (
      text,
      KZ_IN_LANGUAGE (
          "Your largest captures, counted exactly with their chains. A range stands for each of your numbers in it.\n",
          "多く返せる手です（連鎖を含めて正確に数えてあります）。範囲内の持ち石なら、どれでも同じ結果です。\n"));
  for (const KzFact *fact = advice->captures; fact < advice->captures + advice->n_captures;
       fact++) {
    int lowest = kz_fact_get_move (fact).stone;
    int highest = KZ_STONES - __builtin_clzll (fact->stones);

    g_string_append_printf (text, KZ_IN_LANGUAGE ("- On [%d,%d], stone %d", "・[%d,%d]に%d"),
                            KZ_ROW (fact->cell), KZ_COLUMN (fact->cell), lowest);
    if (highest > lowest)
      g_string_append_printf (text, KZ_IN_LANGUAGE ("-%d", "～%d"), highest);
    append_fact (text, position, fact, language);
  }
}

static void
append_shortlist (GString *text, const KzRules *rules, const KzPosition *position,
                  const KzAdvice *advice, KzLanguage language)
{
  g_string_append (
      text,
      KZ_IN_LANGUAGE (
          "A strong engine suggests these moves, in no order of merit. Pick one, or play your own, and say why in a sentence or two.\n",
          "強いエンジンが挙げた候補手です（順番に意味はありません）。この中から選んでも、別の手でも構いません。理由をひとこと添えてください。\n"));
  for (const KzFact *fact = advice->shortlist; fact < advice->shortlist + advice->n_shortlist;
       fact++) {
    g_string_append_printf (text, KZ_IN_LANGUAGE ("- %s", "・%s"),
                            rules->format (kz_fact_get_move (fact)).text);
    append_fact (text, position, fact, language);
  }
}

/* The message for the turn at the cursor of `record`. It makes sense without any other. */
char *
kz_chat_prompt_new (const KzRecord *record, const KzAdvice *advice, gboolean with_rules,
                    KzLanguage language)
{
  const KzRules *rules = record->rules;
  KzPosition position = kz_record_position (record, record->n_played);
  GString *text;

  if (kz_rules_is_over (rules, &position))
    return kz_message_new (rules, &position, language);

  text = g_string_new (NULL);
  append_rules (text, rules, with_rules, language);
  if (record->n_played > 0)
    append_last_move (text, record, &position, language);
  append_position (text, rules, &position, language);
  if (advice->assist >= KZ_ASSIST_FACTS) {
    g_string_append_printf (text, "\n%s\n", strategy[language]);
    append_captures (text, &position, advice, language);
  }
  if (advice->n_shortlist > 0)
    append_shortlist (g_string_append_c (text, '\n'), rules, &position, advice, language);
  g_string_append_printf (text, "\n%s", get_request (language));
  return g_string_free (text, FALSE);
}

/* What to send back for a reply; NULL if its move is sure. */
char *
kz_chat_correction_new (const KzRules *rules, const KzPosition *position, const KzReply *reply,
                        KzLanguage language)
{
  GString *text;

  if (reply->sure)
    return NULL;

  text = g_string_new (NULL);
  if (reply->result == KZ_REPLY_ILLEGAL) {
    g_string_append_printf (
        text, KZ_IN_LANGUAGE ("Your move %s is illegal: %s.\n", "あなたの手 %s は反則です。%s。\n"),
        reply->readings[0].text.text, faults[reply->readings[0].fault][language]);
  } else if (reply->result == KZ_REPLY_MOVE) {
    g_string_append (text, KZ_IN_LANGUAGE ("I cannot be sure which move your reply means.\n",
                                           "返答からは、どの手に決めたのか確かめられません。\n"));
  } else if (reply->result == KZ_REPLY_AMBIGUOUS) {
    g_string_append (text, KZ_IN_LANGUAGE ("Your reply can be read as more than one move.\n",
                                           "返答から複数の手が読み取れ、1つに決められません。\n"));
  } else {
    g_string_append (
        text,
        KZ_IN_LANGUAGE ("I could not read a move in your reply. It needs a number and a cell.\n",
                        "返答から手を読み取れませんでした。番号とマスの両方が必要です。\n"));
  }
  g_string_append_printf (
      text,
      KZ_IN_LANGUAGE ("The board has not changed, and it is still your turn, as %s.\n",
                      "盤面は変わっておらず、引き続き%sのあなたの番です。\n"),
      kz_message_color (position->to_move, language));
  kz_message_append_choices (text, rules, position, language);
  g_string_append (text, get_request (language));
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
  KzRecord record = kz_record_new (rules, NULL);
  KzPosition position = { .to_move = side };
  KzPosition full = { .stones = { G_MAXUINT64 } };
  KzAdvice advice = { KZ_ASSIST_SHORTLIST, 0, { { .stones = 1 } }, 1, { { .stones = 1 } } };
  KzReply reply = { 0 };

  record.moves[0] = (KzMove){ 1, KZ_CELL (3, 3) };
  record.moves[1] = (KzMove){ 2, KZ_CELL (3, 4) };
  record.n_moves = record.n_played = 1 + side;
  add_wordings (wordings, kz_chat_prompt_new (&record, &advice, TRUE, language));
  advice.n_captures = 1;
  add_wordings (wordings, kz_chat_prompt_new (&record, &advice, FALSE, language));
  add_wordings (wordings, kz_message_new (rules, &position, language));
  add_wordings (wordings, kz_message_new (rules, &full, language));
  for (reply.result = KZ_REPLY_MOVE; reply.result <= KZ_REPLY_AMBIGUOUS; reply.result++) {
    for (KzFault fault = KZ_FAULT_NO_SUCH_STONE; fault <= KZ_FAULT_CELL_NOT_CENTRAL; fault++) {
      reply.readings[0].fault = fault;
      add_wordings (wordings, kz_chat_correction_new (rules, &position, &reply, language));
    }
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

/* Whether `text` is a prompt or a correction whose lines were broken anew on the way. */
gboolean
kz_chat_is_reflowed (const char *text)
{
  g_autofree char *trimmed = g_strchomp (g_strdup (text));
  g_autofree char *wording = wording_new (text);
  const char *last_line = strrchr (trimmed, '\n');
  gboolean ends_in_request = FALSE;

  for (KzLanguage language = KZ_LANGUAGE_ENGLISH; language <= KZ_LANGUAGE_JAPANESE; language++) {
    g_autofree char *request = wording_new (get_request (language));

    ends_in_request |= g_str_has_suffix (wording, request);
  }
  return ends_in_request && !(last_line && kz_chat_is_own_line (last_line));
}
