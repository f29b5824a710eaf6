/* What we say to a language model. It may echo any of it, so each kind of line has a fixed wording,
 * by which the reader knows it. */

#include "kz-chat.h"

#include <string.h>

/* Shorter wordings, such as "MOVE" and a board row's W and B, are not ours alone. */
#define MIN_WORDING_BYTES 12

/* Room for the request for a move, at a prompt's end. */
#define REQUEST_BYTES 200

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
    "・良い手の8割は何も返しません。返しても、同じだけ取り返されるなら得になりません。\n",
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

void
kz_chat_append_rules (GString *text, const KzRules *rules, gboolean in_full, KzLanguage language)
{
  const char *flip_rule = rules->turns_each ? each_rule[language] : line_rule[language];

  g_string_append (text, in_full ? basic_rules[language] : short_rules[language][0]);
  g_string_append (text, in_full ? flip_rule : short_flip_rules[language][rules->turns_each]);
  g_string_append (text, in_full ? closing_rules[language] : short_rules[language][1]);
}

/* "2 (20,22)": how many stones stand on `cells`, and their numbers. */
void
kz_chat_append_turned (GString *text, const KzPosition *position, guint64 cells)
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

/* The stones that the move at `index` turned. */
static void
append_effect (GString *text, const KzRecord *record, int index)
{
  KzPosition before = kz_record_position (record, index),
             after = kz_record_position (record, index + 1);

  kz_chat_append_turned (text, &after, after.stones[before.to_move] & before.stones[after.to_move]);
  g_string_append_c (text, '\n');
}

static void
append_last_move (GString *text, const KzRecord *record, KzLanguage language)
{
  int index = record->n_played - 1;

  if (index < 0)
    return;
  g_string_append_printf (text,
                          KZ_IN_LANGUAGE ("The last move was %s's %s.\nStones that it flipped: ",
                                          "直前の手は、%sの %s でした。\nその手で返った石の数："),
                          kz_message_color (kz_record_position (record, index).to_move, language),
                          record->rules->format (record->moves[index]).text);
  append_effect (text, record, index);
}

static void
append_own_move (GString *text, const KzRecord *record, KzLanguage language)
{
  int index = record->n_played - 2;

  if (index < 0)
    return;
  g_string_append_printf (text,
                          KZ_IN_LANGUAGE ("Your own previous move, %s, flipped ",
                                          "あなたの前回の手 %s で返った石の数："),
                          record->rules->format (record->moves[index]).text);
  append_effect (text, record, index);
}

/* The position at the cursor for one who is not asked to move: it offers no choice. */
void
kz_chat_append_scene (GString *text, const KzRecord *record, KzLanguage language)
{
  KzPosition position = kz_record_position (record, record->n_played);

  append_last_move (text, record, language);
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
    if (!position.hands[color])
      continue;
    g_string_append_printf (text, KZ_IN_LANGUAGE ("%s still holds ", "%sの残りの番号："),
                            kz_message_color (color, language));
    kz_message_append_stones (text, position.hands[color]);
    g_string_append_c (text, '\n');
  }
  kz_message_append_count (text, &position, language);
  g_string_append_c (text, '\n');
  kz_message_append_board (text, &position);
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
append_fact (GString *text, const KzPosition *position, const KzTip *fact, KzLanguage language)
{
  g_string_append (text, KZ_IN_LANGUAGE (" flips ", " で返る石の数："));
  kz_chat_append_turned (text, position, fact->turned);
  g_string_append_printf (
      text, KZ_IN_LANGUAGE ("; the largest reply flips %d\n", "、相手の応手で返る数：最大%d\n"),
      fact->reply);
}

/* "20-30", or the one stone. */
static void
append_range (GString *text, const KzTip *tip, KzLanguage language)
{
  int lowest = kz_tip_get_move (tip).stone;
  int highest = KZ_STONES - __builtin_clzll (tip->stones);

  g_string_append_printf (text, "%d", lowest);
  if (highest > lowest)
    g_string_append_printf (text, KZ_IN_LANGUAGE ("-%d", "～%d"), highest);
}

static void
append_threats (GString *text, const KzPosition *position, const KzTip *threats, int n_threats,
                KzLanguage language)
{
  g_string_append (text, n_threats == 0
                             ? KZ_IN_LANGUAGE ("None of your stones is threatened at present.\n",
                                               "いま狙われているあなたの石はありません。\n")
                             : KZ_IN_LANGUAGE ("Your stones that are threatened at present:\n",
                                               "いま狙われているあなたの石です。\n"));
  for (const KzTip *tip = threats; tip < threats + n_threats; tip++) {
    g_string_append_printf (
        text, KZ_IN_LANGUAGE ("- From [%d,%d], your opponent's ", "・相手が[%d,%d]に"),
        KZ_ROW (tip->cell), KZ_COLUMN (tip->cell));
    append_range (text, tip, language);
    g_string_append (text, KZ_IN_LANGUAGE (" would flip ", " を置くと返る数："));
    kz_chat_append_turned (text, position, tip->turned);
    g_string_append_c (text, '\n');
  }
}

static void
append_moves (GString *text, const KzRules *rules, const KzPosition *position, const KzTip *moves,
              int n_moves, KzLanguage language)
{
  for (const KzTip *tip = moves; tip < moves + n_moves; tip++) {
    g_string_append_printf (text, KZ_IN_LANGUAGE ("- %s", "・%s"),
                            rules->format (kz_tip_get_move (tip)).text);
    append_fact (text, position, tip, language);
  }
}

static void
append_captures (GString *text, const KzPosition *position, const KzTip *captures, int n_captures,
                 KzLanguage language)
{
  g_string_append (
      text,
      n_captures == 0
          ? KZ_IN_LANGUAGE ("No move of yours flips anything this turn.\n",
                            "この手番では、どの手でも石は返りません。\n")
          : KZ_IN_LANGUAGE (
                "Your largest captures, counted exactly with their chains. A range stands for each of your numbers in it.\n",
                "多く返せる手です（連鎖を含めて正確に数えてあります）。範囲内の持ち石なら、どれでも同じ結果です。\n"));
  for (const KzTip *tip = captures; tip < captures + n_captures; tip++) {
    g_string_append_printf (text, KZ_IN_LANGUAGE ("- On [%d,%d], stone ", "・[%d,%d]に"),
                            KZ_ROW (tip->cell), KZ_COLUMN (tip->cell));
    append_range (text, tip, language);
    append_fact (text, position, tip, language);
  }
}

/* With at most `most` of each kind. */
static void
append_facts (GString *text, const KzRules *rules, const KzPosition *position,
              const KzAdvice *advice, int most, KzLanguage language)
{
  g_string_append_printf (text, "\n%s\n", strategy[language]);
  append_threats (text, position, advice->threats, MIN (advice->n_threats, most), language);
  if (advice->n_quiet > 0)
    g_string_append (
        text, KZ_IN_LANGUAGE ("Some safe quiet moves, whose stone cannot be flipped at once:\n",
                              "置いた石がすぐには返されない、安全な手の例です。\n"));
  append_moves (text, rules, position, advice->quiet, MIN (advice->n_quiet, most), language);
  append_captures (text, position, advice->captures, MIN (advice->n_captures, most), language);
}

static void
append_shortlist (GString *text, const KzRules *rules, const KzPosition *position,
                  const KzAdvice *advice, KzLanguage language)
{
  g_string_append (
      text,
      KZ_IN_LANGUAGE (
          "A strong engine suggests these moves, in no order of merit. Pick one, or play your own.\n",
          "強いエンジンが挙げた候補手です（順番に意味はありません）。この中から選んでも、別の手でも構いません。\n"));
  append_moves (text, rules, position, advice->shortlist, advice->n_shortlist, language);
}

static GString *
write_briefing (const KzRecord *record, const KzAdvice *advice, int most_facts, const KzTalk *talk,
                gboolean with_rules, KzLanguage language)
{
  const KzRules *rules = record->rules;
  KzPosition position = kz_record_position (record, record->n_played);
  gboolean has_facts = advice->assist >= KZ_ASSIST_FACTS && most_facts > 0;
  GString *text = g_string_new (NULL);

  kz_chat_append_rules (text, rules, with_rules, language);
  if (has_facts)
    append_own_move (text, record, language);
  append_last_move (text, record, language);
  append_position (text, rules, &position, language);
  if (has_facts)
    append_facts (text, rules, &position, advice, most_facts, language);
  if (advice->n_shortlist > 0)
    append_shortlist (g_string_append_c (text, '\n'), rules, &position, advice, language);
  kz_talk_append (g_string_append_c (text, '\n'), talk, language);
  return text;
}

/* All of a prompt but how to give the move. Where room is short, the facts give way. */
char *
kz_chat_briefing_new (const KzRecord *record, const KzAdvice *advice, const KzTalk *talk,
                      gboolean with_rules, KzLanguage language)
{
  for (int most_facts = KZ_MAX_CAPTURES;; most_facts--) {
    GString *text = write_briefing (record, advice, most_facts, talk, with_rules, language);

    if (text->len < KZ_MAX_PROMPT_BYTES - REQUEST_BYTES || most_facts == 0)
      return g_string_free (text, FALSE);
    g_string_free (text, TRUE);
  }
}

/* The message for the turn at the cursor of `record`. It makes sense without any other. */
char *
kz_chat_prompt_new (const KzRecord *record, const KzAdvice *advice, const KzTalk *talk,
                    gboolean with_rules, KzLanguage language)
{
  KzPosition position = kz_record_position (record, record->n_played);
  g_autofree char *briefing = NULL;

  if (kz_rules_is_over (record->rules, &position))
    return kz_message_new (record->rules, &position, language);
  briefing = kz_chat_briefing_new (record, advice, talk, with_rules, language);
  return g_strconcat (briefing, get_request (language), NULL);
}

/* Asks the player of `reader` for words alone, at the game's cursor. */
char *
kz_chat_talk_new (const KzGameTree *tree, KzColor reader, const KzTalk *talk, KzLanguage language)
{
  const KzRecord *record = &tree->current;
  KzOutcome outcome = kz_game_tree_get_outcome (tree, record, record->n_played);
  int lead = kz_outcome_lead (outcome, reader);
  GString *text = g_string_new (NULL);

  kz_chat_append_rules (text, record->rules, FALSE, language);
  g_string_append_printf (
      text, KZ_IN_LANGUAGE ("You play %s in this game.\n", "この対局で、あなたは%sです。\n"),
      kz_message_color (reader, language));
  if (outcome.end)
    g_string_append (text, lead > 0   ? KZ_IN_LANGUAGE ("The game is over, and you won.\n",
                                                        "対局はあなたの勝ちで終わりました。\n")
                           : lead < 0 ? KZ_IN_LANGUAGE ("The game is over, and you lost.\n",
                                                        "対局はあなたの負けで終わりました。\n")
                                      : KZ_IN_LANGUAGE ("The game is over, in a draw.\n",
                                                        "対局は引き分けで終わりました。\n"));
  kz_chat_append_scene (text, record, language);
  kz_talk_append (g_string_append_c (text, '\n'), talk, language);
  g_string_append (
      text,
      KZ_IN_LANGUAGE (
          "Answer what your opponent said last. This is only talk, so give no move.\n",
          "対戦相手の最後の発言に答えてください。会話だけなので、着手は書かないでください。\n"));
  return g_string_free (text, FALSE);
}

/* Why a reply has no sure move, and what the legal ones are. */
void
kz_chat_append_fault (GString *text, const KzRules *rules, const KzPosition *position,
                      const KzReply *reply, KzLanguage language)
{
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
  kz_chat_append_fault (text, rules, position, reply, language);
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
  KzTalk talk = { 0 };

  record.moves[0] = (KzMove){ 1, KZ_CELL (3, 3) };
  record.moves[1] = (KzMove){ 2, KZ_CELL (3, 4) };
  record.moves[2] = (KzMove){ 3, KZ_CELL (4, 4) };
  record.n_moves = record.n_played = 2 + side;
  add_wordings (wordings, kz_chat_prompt_new (&record, &advice, &talk, TRUE, language));
  advice.n_captures = advice.n_threats = advice.n_quiet = 1;
  advice.threats[0] = advice.quiet[0] = advice.captures[0];
  for (talk.manner = KZ_MANNER_BRIEF; talk.manner <= KZ_MANNER_OWN; talk.manner++)
    add_wordings (wordings, kz_chat_prompt_new (&record, &advice, &talk, FALSE, language));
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
