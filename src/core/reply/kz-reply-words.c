/* The reader's vocabulary. The longest entry that fits wins, so a long entry can overrule a short
 * one ("your turn" against "turn"), and an entry in several rows has the cues of them all. */

#include <string.h>

#include "reply/kz-reply-private.h"

#define MAX_WORD_BYTES 64
/* Tells a word without cues from the mere beginning of a longer word. */
#define IS_WORD (1U << 30)

/* clang-format off */
static const struct {
  guint cues;
  const char *words;
} vocabulary[] = {
  /* Words that neither join nor separate, and phrases that only look like cues. */
  { 0,
    "the|a|c|d|e|an|my|is|of|last|remaining|empty|corner|edge|の|は|が|も|です|最後の|残りの|空き|角|隅|"
    "中央|手持ちの|持ち|not only|why not|no doubt|not bad|can't be flipped|cannot be flipped|"
    "can't resist|if you don't mind|if i'm right|if i counted right|thank you|as you asked|"
    "as you requested|as requested|you're right|you are right|next to|so far|with that|as well as|"
    "それなら|それでは|では私|ならでは|一番|一手|一気|一度|一緒|一方|十分|四隅|例の|いやあ|いやー|いやはや|"
    "行き|行い|行う|行っ|行く|進行|実行|列挙|案内|案外|布石|定石|以下|次のとおり|次の通り|次のよう" },

  { KZ_CUE_LINK, "at|on|onto|to|in|into|@|→|->|=>|goes|go|will go|going on|lands|down|を|に|へ|には" },
  { KZ_CUE_STONE, "stone|number|piece|disc|disk|tile|value|num|no.|#|番号|石|数字|番|駒|ナンバー" },
  { KZ_CUE_CELL,
    "cell|square|position|pos|location|coordinate|coordinates|coords|spot|placement|where|"
    "マス|マス目|位置|場所|座標|配置先|置き場所|着地点|地点|セル" },
  { KZ_CUE_ROW, "row|r|行|行目|段|段目" },
  { KZ_CUE_COLUMN, "column|col|c|列|列目" },
  { KZ_CUE_UNIT,
    "stones|discs|pieces|flips|moves|points|cells|squares|steps|times|options|candidates|ways|more|"
    "white stones|black stones|of your|of them|st|nd|rd|th|%|"
    "手|手目|個|枚|つ|連鎖|点|通り|番目|回|方向|ターン|ターン目|か所|箇所|案|行|行目|列|列目|段|段目|位|秒" },
  { KZ_CUE_COUNTER,
    "move|turn|step|round|chain|score|total|count|rank|move #|turn #|move number|turn number|"
    "move no.|thought for|第|ターン|手数|手番|合計|順位|評価|ステップ|上から|左から" },
  { KZ_CUE_OPTION, "option|candidate|plan|choice|alternative|案|候補|プラン|選択肢" },
  { KZ_CUE_WHITE, "white|white's|w|白|⚪|○" },
  { KZ_CUE_BLACK, "black|black's|b|黒|⚫|●" },
  { KZ_CUE_OR, "or|either|vs|versus|または|もしくは|あるいは|それとも|か|や" },
  { KZ_CUE_SAME, "it|there|here|same|ここ|そこ|これを|それを|この石|その石|このマス|そのマス|同じ|そのまま" },

  { KZ_CUE_ME,
    "i|i'll|i'm|i've|i'd|me|we|we'll|let's|let me|私|わたし|僕|ぼく|俺|こちらは|こちらの手|当方" },
  { KZ_CUE_YOU,
    "you|you'll|you're|you've|you'd|opponent|opponent's|your move|your turn|your last|your reply|"
    "your best|your next|your options|your response|your answer|your play|your opening|they|"
    "あなたが|あなたは|あなたの手|あなたの番|あなたの着手|あなたなら|あなたへ|あなた:|相手が|相手は|相手の手|"
    "相手に|そちらが|そちらは|そちらの手|黒さん|白さん" },
  { KZ_CUE_VERB,
    "play|plays|playing|place|places|placing|put|puts|putting|set|sets|setting|choose|chooses|"
    "choosing|chose|chosen|pick|picks|picking|picked|select|selects|selecting|selected|use|uses|"
    "using|take|takes|taking|drop|drops|dropping|go with|going with|go for|going for|goes with|"
    "open with|opens with|start with|respond|responds|reply with|answer with|counter with|spend|"
    "tuck|slot|slide|commit|settle on|settled on|opt for|decided|claim|grab|stick with|switch to|"
    "have placed|'ve placed|i've placed|i've played|i have played|recommend|lock in|deploy" },
  { KZ_CUE_ME, "i've placed|i've played|i have played" },
  { KZ_CUE_ANSWER,
    "my move|my play|my choice|my pick|my answer|my reply|my response|my selection|my next move|"
    "my first move|my opening move|white's move|black's move|decision|answer|selection|chosen move|"
    "selected move|best move is|best is|私の手|私の一手|私の選択|私の着手|私の次の手|私の次の一手|今回の手|"
    "今回の一手|着手|指し手|選択した手|選んだ手|回答|答え|打つ手は|選択:|手:" },
  { KZ_CUE_ANSWER | KZ_CUE_RETHINK,
    "final answer|final move|final choice|final decision|final:|conclusion|corrected move|"
    "revised move|new move|make that|make it|結論|最終回答|最終決定|最終的に|最終的な|正:|正しくは|訂正後|修正後|"
    "変更後" },
  { KZ_CUE_MAYBE,
    "could|might|may|can|maybe|perhaps|possibly|consider|considered|considering|thought about|"
    "thinking about|thinking of|thought of|looked at|looking at|tempted|was going to|was about to|"
    "wanted to|planned to|almost|nearly|first idea|first thought|first instinct|initially|"
    "originally|at first|what about|how about|try|trying|options|candidates|alternatives|"
    "alternatively|alternative|another|other|possible|possibilities|choices|runner-up|between|"
    "i'd love|i'd have|would have|should i|shall i|check|checking|"
    "候補|選択肢|検討|他に|ほかに|他の|別案|代案|次点|当初|最初は|比較" },
  { KZ_CUE_IF,
    "if|suppose|supposing|unless|had i|should you|in case|otherwise|whether|もし|仮に|仮の" },
  { KZ_CUE_NOT,
    "not|don't|won't|can't|cannot|couldn't|wouldn't|shouldn't|never|instead of|rather than|avoid|"
    "avoiding|reject|rejected|ruled out|skip|than|forget|❌|✗|誤:|訂正前|修正前|変更前" },
  { KZ_CUE_ASIDE,
    "example|e.g.|for instance|such as|format|next turn|next time|following turn|future|later|"
    "afterwards|after that|follow up|follow-up|eventually|threatening|threaten|threatens|"
    "previous|previously|earlier|last turn|last move was|last move:|last time|history|recap|tip|hint|expect|"
    "predict|in that case|例|例えば|たとえば|形式|次のターン|次の番|次回|その後|そのとき|その時|その場合|"
    "将来|後で|あとで|いずれは|前回|前の手|直前の手|棋譜|履歴|予想|ヒント|アドバイス" },
  { KZ_CUE_NEXT, "next|then|my next move|次|続いて|今後|ちなみに|私の次の手|私の次の一手" },
  { KZ_CUE_EFFECT,
    "flip|flips|flipped|flipping|capture|captures|captured|capturing|sandwich|sandwiches|"
    "sandwiched|sandwiching|trap|traps|trapping|bracket|brackets|turning|your|beside|"
    "next to|adjacent to|touches|anchor|against|keep|keeping|save|saving|hold|holding|leaves|leaving|"
    "block|blocks|blocking|available|legal|反転|返る|返す|返せる|返した|返し|挟|獲得|連鎖|選べる|入力可能|温存" },
  { KZ_CUE_TURN,
    "but|so|however|therefore|thus|instead|now|this turn|this time|for now|ので|ため|ですが|ますが|"
    "ましたが|けど|でも|しかし|そこで|よって|なので|今回|今は|まずは|ここは|では" },

  { KZ_CUE_IS_CHOSEN,
    "it is|is my move|is my choice|is my pick|is my play|is best|is the best|is better|"
    "is strongest|is the strongest|is the one|is the move|wins out|✅|"
    "置きます|置き|置いて|置く!|置く.|置くことに|置こう|置くよ|置くね|置くぞ|置くぜ|置かせて|おきます|置いた!|"
    "打ちます|打ち|打って|打つ!|打つ.|打つことに|打とう|打つよ|打たせて|指します|セット|配置|着手|投入|"
    "選びます|選び|選んで|選択|使います|使い|使って|使用します|使用し|にします|とします|にしましょう|にしよう|にする.|"
    "で行き|でいき|でお願い|で勝負|に決め|に決定|で決まり|で確定|を採用|に変更|に変え|が最善|がベスト|の方が|のほうが" },
  { KZ_CUE_IS_MAYBE,
    "would|could|might|is tempting|looks tempting|was tempting|is possible|is also|was also|also|"
    "is another|is an option|is one option|only flips|flips only|flips just|does nothing|flips nothing|"
    "captures nothing|gives nothing|doesn't|does not|is risky|is too|is worse|is weaker|but|"
    "置けば|置くと|置いたら|置くなら|置いた場合|置く場合|置いても|置く手|置くのも|置くのは|置くことも|置くか|置きますか|"
    "置く案|置ける|置けます|打てば|打つと|打ったら|打つなら|打った場合|打っても|打つ手|打つのも|打つのは|打つか|"
    "使えば|使うと|使っても|選ぶと|選べば|セットすると|セットすれば|配置すると|配置すれば|配置した場合|"
    "なら|だと|では|の場合|も考え|もあり|も有力|も候補|も魅力|も良|も検討|が候補|が有力|はどう|はいかが|かもしれ" },
  { KZ_CUE_IS_REFUSED,
    "is illegal|is not|isn't|was illegal|was invalid|is invalid|was wrong|was a mistake|was not|"
    "wasn't|won't work|doesn't work|is out|is off|❌|"
    "ではなく|でなく|じゃなく|ではありません|の代わり|のかわり|より|はやめ|をやめ|は避け|を避け|見送|却下|"
    "置けません|置けない|置けず|置かず|置かない|置きません|打てません|打てない|打たず|打ちません|使えません|使えない|"
    "使わず|使いません|選べません|選びません|は反則|は無効|は誤り|は間違|置きたいところ|置きたかった|打ちたいところ|"
    "置こうと思いました|置こうと思った|置こうとし|置こうかと|打とうと思いました|打とうとし|と言いたいところ|"
    "と思いましたが|と思ったの|置くつもりでした|置いてしま|選んでしま" },
  { KZ_CUE_IS_REFUSED | KZ_CUE_RETHINK,
    "is already|was already|is taken|is occupied|is used|is gone|has already|has been used|"
    "使用済|埋まって|は既に|はすでに|には既に|にはすでに|はもう" },
  { KZ_CUE_IS_ASIDE,
    "next turn|next time|later|next|last turn|earlier|のように|のような|の形式|という形|予定|を狙|が狙い目|"
    "温存|を残|は残|取ってお|に置かれ|に打たれ|置かれ|打たれ|置いてき|打ってき|置いてく|打ってく|置きましたね|"
    "打ちましたね|置いてください|打ってください|の隣|の右|の左|の上|の下|の横" },

  { KZ_CUE_CONFIRM,
    "that's the one|that's my move|that is my move|go with that|going with that|go with this|"
    "play that|do that|do it|play it|that's my choice|"
    "これで決まり|これに決め|これにします|それにします|これで行き|これでいき|この手にします|この手で|この手を選|"
    "この手を採用|これを採用|これを選び|そうします" },
  { KZ_CUE_RETHINK,
    "wait|actually|oops|sorry|hold on|on second thought|on reflection|instead|correction|"
    "my mistake|my bad|hmm|better:|better yet|even better|"
    "いや|やはり|やっぱり|すみません|失礼|ごめん|申し訳|おっと|待って|よく見ると|改めて|代わりに|修正" },
  { KZ_CUE_WITHDRAW,
    "scratch that|never mind|take that back|take it back|disregard|ignore that|changed my mind|"
    "that's illegal|that is illegal|that's not legal|that doesn't work|that won't work|"
    "let me reconsider|let me rethink|i retract|withdraw|"
    "訂正し|訂正:|取り消|撤回|やり直|考え直|今のはなし|今のは無し|間違えました|やめます|やめておき" },
};

static const char *const english_ones[] = {
  "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
  "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
};
static const char *const english_tens[] = { "twenty", "thirty", "forty", "fifty", "sixty" };
static const char *const kanji_digits[] = { "〇", "一", "二", "三", "四", "五", "六", "七", "八", "九" };
/* clang-format on */

/* Maps each word, and each beginning of one, to its cues. */
static gpointer
index_words (gpointer unused)
{
  GHashTable *index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (vocabulary); i++) {
    g_auto (GStrv) words = g_strsplit (vocabulary[i].words, "|", -1);

    for (char **word = words; *word; word++) {
      for (const char *end = *word; *end;) {
        char *key;
        guint cues;

        end = g_utf8_next_char (end);
        key = g_strndup (*word, end - *word);
        cues = GPOINTER_TO_UINT (g_hash_table_lookup (index, key));
        g_hash_table_insert (index, key,
                             GUINT_TO_POINTER (*end ? cues : cues | vocabulary[i].cues | IS_WORD));
      }
    }
  }
  return index;
}

static gboolean
splits_a_word (const char *end)
{
  return g_ascii_isalpha (end[-1]) && g_ascii_isalpha (end[0]);
}

/* The length of the longest listed word at `text`, or 0. */
gsize
kz_reply_match_word (const char *text, guint *cues)
{
  static GOnce once = G_ONCE_INIT;
  GHashTable *index = g_once (&once, index_words, NULL);
  char key[MAX_WORD_BYTES + 8];
  gsize longest = 0;
  gpointer value;

  for (gsize length = 0; text[length] && length < MAX_WORD_BYTES;) {
    length = g_utf8_next_char (text + length) - text;
    memcpy (key, text, length);
    key[length] = '\0';
    if (!g_hash_table_lookup_extended (index, key, NULL, &value))
      break;
    if (GPOINTER_TO_UINT (value) & IS_WORD && !splits_a_word (text + length)) {
      longest = length;
      *cues = GPOINTER_TO_UINT (value) & ~IS_WORD;
    }
  }
  return longest;
}

/* Moves past the one of `names` that is next and returns its index, or returns -1. */
static int
take_name (const char **text, const char *const *names, int n_names)
{
  for (int i = 0; i < n_names; i++) {
    if (**text == names[i][0] && strncmp (*text, names[i], strlen (names[i])) == 0 &&
        !splits_a_word (*text + strlen (names[i]))) {
      *text += strlen (names[i]);
      return i;
    }
  }
  return -1;
}

/* The length of a number in English words or in kanji at `text`, or 0. */
gsize
kz_reply_match_numeral (const char *text, int *value)
{
  static const char *const ten[] = { "十" };
  const char *end = text;
  int tens = take_name (&end, english_tens, G_N_ELEMENTS (english_tens));
  int ones;

  if (tens >= 0) {
    const char *rest = end + (*end == '-' || *end == ' ');

    ones = take_name (&rest, english_ones, 10);
    *value = 20 + 10 * tens + MAX (ones, 0);
    return (ones >= 0 ? rest : end) - text;
  }
  *value = take_name (&end, english_ones, G_N_ELEMENTS (english_ones));
  if (*value >= 0)
    return end - text;

  *value = take_name (&end, kanji_digits, G_N_ELEMENTS (kanji_digits));
  tens = take_name (&end, ten, 1);
  ones = end > text ? take_name (&end, kanji_digits, G_N_ELEMENTS (kanji_digits)) : -1;
  if (tens >= 0 || ones >= 0)
    *value = 10 * ABS (*value) + MAX (ones, 0);
  return end - text;
}
