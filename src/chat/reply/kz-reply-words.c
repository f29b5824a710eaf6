/* The reader's vocabulary. The longest entry that fits wins, so a long entry can overrule a short
 * one ("your turn" against "turn"), and an entry in several rows has the cues of them all. */

#include <string.h>

#include "kz-reply-private.h"

#define MAX_WORD_BYTES 64
/* Tells a word without cues from the mere beginning of a longer word. */
#define IS_WORD (1U << 31)

/* clang-format off */
static const struct {
  guint cues;
  const char *words;
} vocabulary[] = {
  /* Words that neither join nor separate, and phrases that only look like cues. */
  { 0,
    "the|a|c|d|e|an|my|last|remaining|empty|corner|edge|why not|you're right|next to|so far|"
    "with that|there is|there are|there's|it's|that's|and|requested format|format you asked|"
    "which|left|right|top|bottom|centre|center|middle|side|end|gap|hole|namely|i.e.|be|open|free|"
    "it'll|with|over to|の|が|です|最後の|残りの|空き|角|隅|中央|手持ちの|持ち|それなら|それでは|"
    "では私|ならでは|一番|一手|一気|一度|一緒|一方|十分|四隅|例の|いやあ|いやー|いやはや|行き|"
    "行い|行う|行っ|行く|進行|実行|列挙|案内|案外|布石|定石|以下|次のとおり|次の通り|次のよう|"
    "ここで|ここから|と|指定の形式|ておきます|予想外|で|問題ない|ですね|置く|打つ|から|確か|やや|"
    "やすい|やって|やる|いかが|面白|空白|さあ|じゃあ|まあ|なあ|とはいえ|といえ|あった|あって|"
    "いやつ|間違いな|により|次第|かな|あたり|辺り" },

  { KZ_CUE_LINK, "at|on|onto|to|in|into|@|->|=>|goes|go|going on|lands|down|→|を|に|へ|には|←" },
  { KZ_CUE_STONE,
    "stone|number|piece|disc|disk|tile|value|num|#|番号|石|数字|番|駒|ナンバー|選ぶのは|使うのは" },
  { KZ_CUE_CELL,
    "cell|square|position|pos|location|coordinate|coordinates|coords|spot|placement|where|target|"
    "destination|field|space|マス|マス目|位置|場所|座標|配置先|置き場所|着地点|地点|セル|ところ|"
    "所" },
  { KZ_CUE_ROW, "row|r|行|行目|段|段目|縦" },
  { KZ_CUE_COLUMN, "column|col|c|列|列目|横" },
  { KZ_CUE_UNIT,
    "stones|discs|pieces|flips|moves|points|cells|squares|steps|times|options|candidates|ways|"
    "more|black stones|of your|st|nd|rd|th|%|手|手目|個|枚|つ|連鎖|点|通り|番目|回|方向|ターン|"
    "ターン目|か所|箇所|案|行|行目|列|列目|段|段目|位|秒" },
  { KZ_CUE_COUNTER,
    "move|turn|step|round|chain|score|total|count|rank|move #|thought for|第|ターン|手数|手番|"
    "合計|順位|評価|ステップ|上から|左から" },
  { KZ_CUE_OPTION, "option|candidate|plan|choice|alternative|案|候補|プラン|選択肢" },
  { KZ_CUE_WHITE, "white|white's|w|白|⚪|○" },
  { KZ_CUE_BLACK, "black|black's|b|黒|⚫|●" },
  { KZ_CUE_OR, "or|either|vs|versus|または|もしくは|あるいは|それとも|か|や" },
  { KZ_CUE_SAME,
    "it|there|same|ここ|そこ|これを|それを|この石|その石|このマス|そのマス|同じ|そのまま" },

  { KZ_CUE_ME,
    "i|i'll|i'm|i've|i'd|me|we|we'll|let's|let me|i'll try|let's try|私|わたし|僕|ぼく|俺|"
    "こちらは|当方" },
  { KZ_CUE_YOU,
    "you|you'll|you're|you've|you'd|opponent|opponent's|your move|your turn|your last|your best|"
    "your next|your options|they|あなたが|あなたは|あなたの手|あなたの番|あなたなら|あなたへ|"
    "あなた:|相手が|相手は|相手の手|相手に|そちらが|そちらは|黒さん|白さん" },
  { KZ_CUE_VERB,
    "play|plays|playing|place|places|placing|put|puts|putting|set|sets|setting|choose|chooses|"
    "choosing|chose|chosen|pick|picks|picking|picked|select|selects|selecting|selected|use|uses|"
    "using|take|takes|taking|drop|drops|dropping|go with|going with|go for|going for|start with|"
    "respond|responds|reply with|answer with|spend|tuck|slot|slide|commit|settled on|decided|"
    "claim|grab|recommend|lock in|deploy|reuse|block with|continue with|strike|move my|occupy|"
    "occupying|fill|filling|lay|laying|land|insert|moving|switching to|answering|responding|"
    "replying|grabbing|claiming|sliding|slotting|tucking|spending|change|changing" },
  { KZ_CUE_ME | KZ_CUE_VERB, "i like|i'd like|i prefer|i want|i'll go|i go|i placed" },
  { KZ_CUE_ME | KZ_CUE_ANSWER,
    "my move|my choice|my pick|my answer|my reply|my response|my next move|i meant|i mean|"
    "here is my move|私の手|私の一手|私の選択|私の着手" },
  { KZ_CUE_ANSWER,
    "black's move|decision|answer|selection|best move is|typo|best:|easy choice|verdict|pick:|"
    "play:|winner|今回の手|着手|指し手|選んだ手|回答|答え|打つ手は|選択:|手:|おすすめは|最善手は|"
    "最善は|◎|✅|🥇|本命|決定:|採用:" },
  { KZ_CUE_ANSWER | KZ_CUE_RETHINK,
    "final answer|final move|final choice|final:|conclusion|corrected move|revised move|"
    "make that|make it|better move is|switching to|or rather|結論|最終回答|最終決定|最終的に|"
    "最終的な|正:|正しくは|訂正後|修正後|変更後|訂正:" },
  { KZ_CUE_MAYBE,
    "could|might|may|can|maybe|perhaps|possibly|consider|considered|considering|thought about|"
    "thinking about|looked at|looking at|tempted|was going to|almost|nearly|first idea|"
    "first thought|first instinct|initially|originally|at first|what about|how about|try|trying|"
    "options|candidates|alternatives|alternatively|alternative|another|other|possible|"
    "possibilities|choices|runner-up|i'd love|would have|should i|shall i|check|checking|wanted|"
    "test|testing|evaluate|evaluating|imagine|say|means|notation|was planning|tempting|one idea|"
    "hoped|hoping|like|obvious|natural move|available|legal cells|remaining stones|no|normally|"
    "usually|ordinarily|backup|fallback|written|choosing between|torn between|🥈|🥉|候補|選択肢|"
    "検討|予備|次善|他に|ほかに|他の|別案|代案|次点|当初|最初は|比較|選べる番号は|入力可能マスは|"
    "普通なら|本来|一度は" },
  { KZ_CUE_IF,
    "if|suppose|supposing|unless|had i|should you|in case|otherwise|whether|もし|仮に|仮の" },
  { KZ_CUE_NOT,
    "not|don't|won't|can't|cannot|couldn't|wouldn't|shouldn't|never|instead of|rather than|avoid|"
    "avoiding|reject|rejected|skip|than|forget|unable|no longer|didn't|doesn't|isn't|refuse|"
    "beats|over|unlike|mistakenly|wrongly|accidentally|incorrectly|i said|i tried|neither|nor|"
    "changing my move from|passed on|decided against|skipped|avoided|dismissed|❌|✗|誤:|訂正前|"
    "修正前|変更前|誤って|間違えて|×|✕|✖|🚫" },
  { KZ_CUE_ASIDE,
    "example|e.g.|for instance|such as|format|syntax|template|例|例えば|たとえば|形式|書式" },
  { KZ_CUE_ASIDE | KZ_CUE_NEXT,
    "next turn|next time|future|later|afterwards|after that|follow up|follow-up|eventually|"
    "threatening|threaten|threatens|previous|previously|earlier|last turn|last move was|"
    "last time|history|recap|tip|hint|expect|predict|in that case|prepares|preparing|prepare|"
    "sets up|set up|eyeing|planning to|my plan|aiming|following move|the idea of|次の番|次回|"
    "その後|そのとき|その時|その場合|将来|後で|あとで|いずれは|前回|前の手|直前の手|棋譜|履歴|"
    "予想|ヒント|アドバイス|前のターン|前の番|前手|先ほどは|さっきは" },
  { KZ_CUE_NEXT,
    "next|then|my next move|keeps|saves|leaves|opens|allows|enables|still have|line is|"
    "continuation|variation|sequence|should that|次|続いて|今後|ちなみに|読み筋|想定|あれば|"
    "なければ|場合は|ダメなら|だめなら|無理なら|流れ|残る|残った" },
  { KZ_CUE_EFFECT,
    "flipped|captured|sandwich|sandwiches|sandwiched|sandwiching|trap|traps|trapping|bracket|"
    "brackets|turning|your|beside|next to|adjacent to|touches|anchor|against|keep|keeping|save|"
    "saving|hold|holding|leaves|leaving|block|blocks|blocking|between|反転|返る|返す|返せる|"
    "返した|返し|挟|獲得|連鎖|選べる|入力可能|温存" },
  { KZ_CUE_EFFECT | KZ_CUE_COUNTER,
    "flip|flips|flipping|capture|captures|capturing|get|gets|gain|gains|gives me|win|wins|"
    "winning|nets|convert|converts|lose|steal|steals" },
  { KZ_CUE_TURN,
    "but|so|however|therefore|thus|instead|now|this turn|this time|for now|for later|in the end|"
    "ultimately|finally|hence|instead i|though|ので|ため|ですが|ますが|ましたが|けど|でも|しかし|"
    "そこで|よって|なので|今回|今は|まずは|ここは|では" },

  { KZ_CUE_IS_CHOSEN,
    "is my move|is my choice|is better|would be best|is clearly|is stronger|it is.|final.|final!|"
    "is what i|is where i|is a better|✅|置きます|置き|置いて|置く!|置く.|置くことに|置こう|"
    "置くよ|置くね|置くぞ|置くぜ|置かせて|おきます|置いた!|打ちます|打ち|打って|打つ!|打つ.|"
    "打とう|打つよ|打たせて|指します|セット|配置|着手|投入|選びます|選び|選んで|選択|使います|"
    "使い|使って|使用し|にします|とします|にしましょう|にしよう|にする.|で行き|でいき|でお願い|"
    "で勝負|に決め|に決定|で決まり|で確定|を採用|に変更|に変え|が最善|がベスト|の方が|のほうが|"
    "置くのが最善|置くのが良|置きました|の間違いでした|入れます|を採用します|にしておき|"
    "にしました|採用|で進め|に差し替え|の手を採用|の手を選|の手にし|置くしか|打つしか" },
  { KZ_CUE_IS_MAYBE,
    "would|could|might|is tempting|looks tempting|is possible|was also|also|flips only|"
    "does nothing|flips nothing|doesn't|does not|is too|but|is a|looks|seems|was|feels|means|"
    "and check|is fine|is decent|works too|gives away|lets you|allows|opens up|risks|leaves|"
    "would have been|置けば|置くと|置いたら|置くなら|置いた場合|置く場合|置いても|置く手|"
    "置くのも|置くか|置く案|置ける|置けます|打てば|打つと|打ったら|打つなら|打っても|打つ手|"
    "打つのも|打つか|使えば|使うと|使っても|選ぶと|選べば|なら|だと|では|の場合|も考え|もあり|"
    "も有力|も候補|も魅力|も良|も検討|が候補|が有力|はどう|はいかが|かもしれ|置いてみると|"
    "置くとし|置こうか|というのは|とは|は可能|でも良|でもよ|でもいい|という手|の手も|も捨て|"
    "も悪く|もいい|も面白|も空い|置きたいの|打ちたいの|置きたくな|使いたいの|置いていたら|"
    "置き換え|選択肢|ません|ない|に決めかけ|置きかけ|でも" },
  { KZ_CUE_IS_REFUSED,
    "is not|isn't|was illegal|wasn't|doesn't work|is out|is a bad|loses|fails|would be a mistake|"
    "would be a blunder|❌|ではなく|でなく|じゃなく|ではありません|の代わり|のかわり|より|はやめ|"
    "をやめ|は避け|を避け|見送|却下|置けない|置けず|置かず|置かない|置きません|打てない|打たず|"
    "打ちません|使えない|使わず|選べません|は反則|は無効|は誤り|は間違|置きたいところ|置いてしま|"
    "選んでしま|置くのは悪手|は悪手|は危険|はだめ|はダメ|は損|置くより|打つより|置くと見せかけ|"
    "つもりはありません|不採用|採用せず|じゃなかった|じゃない|ではない" },
  { KZ_CUE_IS_REFUSED | KZ_CUE_RETHINK,
    "is already|is taken|is occupied|is gone|has already|使用済|埋まって|は既に|はすでに|"
    "には既に|にはすでに|はもう|と思いましたが|と言いたいところ" },
  { KZ_CUE_IS_ASIDE,
    "next turn|next time|later|next|last turn|earlier|can wait|afterwards|soon|in our last game|"
    "のように|のような|の形式|という形|予定|が狙い目|温存|を残|は残|取ってお|に置かれ|に打たれ|"
    "置かれ|打たれ|置いてき|打ってき|置いてく|打ってく|置きましたね|打ってください|残し|用に|"
    "という流れ|は次の|という書き方|と書|といった形" },

  { KZ_CUE_IS_ASIDE | KZ_CUE_EFFECT,
    "の隣|の右|の左|の上|の下|の横|の真上|の真下|の斜め|のすぐ|の近く|のそば|の間|を挟|を返|が返|"
    "を裏返|がひっくり|を反転|が反転|を白に|を黒に|が白に|が黒に" },
  { KZ_CUE_IS_TOPIC | KZ_CUE_CELL, "置くのは|打つのは" },
  { KZ_CUE_IS_TOPIC, "is|are|は|も|という|といった|など|って" },

  { KZ_CUE_CONFIRM,
    "that's the one|that's my move|go with that|going with that|play that|do that|do it|play it|"
    "that's the best|that's what i'll do|lock it in|これで決まり|これでいき|この手で|この手を指|"
    "そうしよう|これだ|これを指|それでいき|その手で" },
  { KZ_CUE_CONFIRM | KZ_CUE_YOU, "your turn|your move|over to you|あなたの番" },
  { KZ_CUE_CONFIRM | KZ_CUE_WHITE, "white to move|白の番" },
  { KZ_CUE_CONFIRM | KZ_CUE_BLACK, "black's turn|black to move|黒の番" },
  { KZ_CUE_UNDECIDED | KZ_CUE_OR,
    "either is|either one|either works|either will|either would|both are|どちらでも|どっちでも" },
  { KZ_CUE_RETHINK | KZ_CUE_ME, "then let's|let me change" },
  { KZ_CUE_UNDECIDED,
    "let me think|need more time|need to think|a moment|not sure|undecided|before i move|"
    "before moving|before i commit|ready when|which one|which would|which do|which should|"
    "which of|who goes first|shall we begin|shall we start|first board|still calculating|"
    "could you clarify|can you check|考えさせ|考え中|迷って|迷い|悩み|決めかね|どちら|どれ|"
    "確認させ|でよろしい|合っていますか|準備ができ|お待ちください|時間をください" },
  { KZ_CUE_RETHINK,
    "wait|actually|oops|sorry|hold on|on reflection|instead|correction|my mistake|my bad|hmm|"
    "better:|edit:|update:|meant|i meant|i mean|whoops|typo|apologies|no wait|nope|that fails|"
    "no, no|just kidding|joking|try again|let me redo|いや|やはり|やっぱり|すみません|失礼|"
    "ごめん|申し訳|おっと|待って|よく見ると|改めて|差し替え|代わりに|修正|いえ|あっ|あ,|おや|ん?|"
    "間違|待てよ|変更|冗談|よく考え|見直" },
  { KZ_CUE_RETHINK | KZ_CUE_UNDECIDED,
    "scratch that|disregard|let me reconsider|let me rethink|withdraw|think again|訂正し|取り消|"
    "撤回|やり直|考え直|今のはなし|やめます|やっぱりなし" },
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
